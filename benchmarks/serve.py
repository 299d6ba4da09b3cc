"""How soon `mazebook serve` shows an edit, in Chromium. Run it with `python -m benchmarks serve`."""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from playwright.sync_api import Browser, sync_playwright

from benchmarks.running import Row

BOOK = """
version: 2
title: A hundred mazes
seed: benchmark
site: {site}
pages:
  - {{size: 30x40, seed: edit {edit}, title: Edit number {edit}}}
  - {{size: 30x40, count: 99}}
"""
PAUSES_S = (0.3, 0.8, 1.3, 1.8, 2.3)
"""Between one edit showing and the next, so that edits fall in every stage of writing the other outputs."""
PATIENCE_S = 600


def _delays_s(browser: Browser, site: bool) -> list[float]:
    """From saving the config to the open page showing the new maze."""
    with TemporaryDirectory() as folder:
        config = Path(folder, "book.yaml")
        config.write_text(BOOK.format(site=site, edit=0))
        command = [sys.executable, "-m", "mazebook", "serve", config.name, "--port", "0"]
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                (address,) = re.findall(r"http://\S+", server.stdout.readline())
                urlopen(f"{address}book.pdf", timeout=PATIENCE_S).close()
                page = browser.new_page()
                page.goto(address)
                delays = []
                for edit, pause_s in enumerate(PAUSES_S, 1):
                    began = time.monotonic()
                    config.write_text(BOOK.format(site=site, edit=edit))
                    with page.expect_event("load", timeout=PATIENCE_S * 1000):
                        pass
                    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
                    delays.append(time.monotonic() - began)
                    assert page.evaluate(f"document.body.textContent.includes('Edit number {edit}')")
                    time.sleep(pause_s)
                page.close()
                return delays
            finally:
                server.terminate()


def measure() -> list[Row]:
    results = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for shown, site in (("the site", True), ("book.html", False)):
            delays = _delays_s(browser, site)
            result = f"{median(delays):.2f} s; slowest of {len(delays)}, {max(delays):.2f} s"
            results.append((f"One entry of 100 mazes edited, until serve shows {shown}", result, "2 s"))
    return results
