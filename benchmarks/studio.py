"""How soon the studio shows a new book and a change, in Chromium. Run `python -m benchmarks studio`."""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.running import Row

BOOK = """
version: 2
title: A hundred mazes
seed: benchmark
pages:
  - {size: 30x40, count: 49, difficulty: easy..hard}
  - {size: 30x40, difficulty: hard, title: Edited}
  - {size: 30x40, count: 50, difficulty: hard..expert}
"""
TRIES = 7
NEW_BOOKS = {
    "children": ("animals", "vehicles", "space", "sea", "printed"),
    "adults": ("adults", "printed"),
}
"""These values are chosen on the first screen."""
NEW_BOOK_TRIES = 3
CHOOSING_MS = 3000
PATIENCE_MS = 600_000
SELECTED = "li:has(.spot.selected .tools) iframe.ready"


def _delay_s(page: Page, change: str, attempt: int) -> float:
    """From the last key or the click to the new page on the screen. It includes the pause after typing."""
    page.wait_for_timeout(1500)
    page.eval_on_selector(SELECTED, "frame => frame.classList.add('old')")
    began = time.monotonic()
    if change == "another maze":
        page.click(".spot.selected .tools button")
    else:
        page.fill(
            f"[data-key={change}] input", f"{29 - attempt}x40" if change == "size" else f"Try {attempt}"
        )
    page.wait_for_function(f"() => document.querySelector('{SELECTED}:not(.old)')")
    return time.monotonic() - began


@contextmanager
def _studio(page: Page, config: str = "") -> Iterator[None]:
    """Start a studio in an empty folder, with this config open if there is one, and show it."""
    command = [sys.executable, "-m", "mazebook", "studio", "--port", "0", "--no-browser"]
    with TemporaryDirectory() as folder:
        if config:
            Path(folder, "book.yaml").write_text(config)
            command.append("book.yaml")
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as studio:
            try:
                assert studio.stdout
                page.goto(re.findall(r"http://\S+", studio.stdout.readline())[0])
                yield
            finally:
                studio.terminate()


def _new_book_s(page: Page, choices: tuple[str, ...]) -> tuple[float, float]:
    """From the click in a fresh studio to the first maze on the screen, and until all the pages are there."""
    with _studio(page):
        for value in choices:
            page.check(f"#request [value={value}]")
        page.fill("#book-mazes", "50")
        page.wait_for_timeout(CHOOSING_MS)
        began = time.monotonic()
        page.click("#make")
        page.wait_for_function(f"() => document.querySelector('{SELECTED}')")
        first_s = time.monotonic() - began
        page.wait_for_selector("#extent:has-text('50 puzzles')")
        whole_s = time.monotonic() - began
        page.close()
        return first_s, whole_s


def _spread(delays: Sequence[float]) -> str:
    return f"{median(delays):.2f} s; slowest of {len(delays)}, {max(delays):.2f} s"


def measure() -> list[Row]:
    results = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))

        def new_page() -> Page:
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.set_default_timeout(PATIENCE_MS)
            return page

        for solvers, choices in NEW_BOOKS.items():
            first, whole = zip(
                *(_new_book_s(new_page(), choices) for _ in range(NEW_BOOK_TRIES)), strict=True
            )
            results.append(
                (f"A new book of 50 for {solvers} in the studio: first page", _spread(first), "5 s")
            )
            results.append((f"A new book of 50 for {solvers} in the studio: all pages", _spread(whole), ""))
        with _studio(page := new_page(), BOOK):
            page.click("#entries button:has-text('Edited')")
            page.wait_for_selector(SELECTED)
            for change in ("title", "size", "another maze"):
                delays = [_delay_s(page, change, attempt) for attempt in range(TRIES)]
                results.append((f"One entry of 100 mazes in the studio: {change}", _spread(delays), "1 s"))
    return results
