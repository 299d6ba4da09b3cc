"""What the gallery costs a visitor, in Chromium. Run it with `python -m benchmarks site`."""

import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import url2pathname

from playwright.sync_api import Browser, sync_playwright

from benchmarks.running import Row

GALLERY = """
version: 2
title: Five hundred mazes
seed: benchmark
pages:
  - count: 500
    size: 20x26
    grid: [square, hex, polar, triangle, organic]
    generator: [dfs, kruskal, prim]
"""
SCREENS = {"desktop": {"width": 1920, "height": 1080}, "phone": {"width": 390, "height": 844}}
RUNS = 5
# The second frame after the maze arrives begins only when the first, which paints it, is done.
STOPWATCH = """
window.shownAt = new Promise(resolve => new MutationObserver(() => {
  if (document.querySelector("#stage[aria-busy=false]"))
    requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] }));
window.longest = 0;
new PerformanceObserver(tasks => longest = Math.max(longest, ...tasks.getEntries().map(t => t.duration)))
  .observe({ type: "longtask" });
"""


def _index_bytes(browser: Browser, site: Path, screen: str) -> int:
    """Uncompressed, as the least helpful host would send them."""
    page = browser.new_page(viewport=SCREENS[screen])
    addresses = set()
    page.on("request", lambda request: addresses.add(request.url))
    page.goto((site / "index.html").as_uri(), wait_until="networkidle")
    page.close()
    files = [url2pathname(urlsplit(address).path) for address in addresses if address.startswith("file:")]
    return sum(Path(file).stat().st_size for file in files)


def _largest_maze_ms(browser: Browser, site: Path, difficulty: str) -> tuple[float, float]:
    """The median time from opening the page to a painted maze, and the longest that the page was busy."""
    times, pauses = [], []
    for seed in range(RUNS):
        page = browser.new_page(viewport=SCREENS["desktop"])
        page.add_init_script(STOPWATCH)
        page.goto(f"{site.as_uri()}/make/index.html?columns=450&rows=450&difficulty={difficulty}&seed={seed}")
        times.append(page.evaluate("shownAt"))
        pauses.append(page.evaluate("longest"))
        page.close()
    return median(times), max(pauses)


def measure() -> list[Row]:
    results = []
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        config, site = Path(folder, "gallery.yaml"), Path(folder, "out", "site")
        config.write_text(GALLERY)
        command = ["build", str(config), "-o", str(site.parent), "--only", "site", "--quiet"]
        subprocess.run([sys.executable, "-m", "mazebook", *command], check=True, stdout=subprocess.DEVNULL)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for screen in SCREENS:
            work = f"Index of a 500-maze gallery before scrolling, {screen}"
            results.append((work, f"{_index_bytes(browser, site, screen) / 1000:.0f} kB", "under 1 MB"))
        for difficulty, target in (("any", "1 s"), ("hard", "none")):
            shown, pause = _largest_maze_ms(browser, site, difficulty)
            result = f"{shown / 1000:.2f} s; longest pause " + (f"{pause:.0f} ms" if pause else "under 50 ms")
            results.append((f"A 450x450 dfs in the browser, difficulty {difficulty}", result, target))
    return results
