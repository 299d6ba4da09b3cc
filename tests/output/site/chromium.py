"""One Chromium for all the site's tests, and tabs that are used again, since starting them costs the most."""

from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LEAN = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu", "--process-per-site"]
"""Fewer processes to start."""
HOME = ("file:", "blob:", "data:", "http://127.0.0.1:")
BLANK = Path(__file__).with_name("blank.html").as_uri()


class Chromium:
    def __init__(self, playwright, program):
        self.running = ExitStack()
        self.browser = self.running.enter_context(playwright).chromium.launch(
            executable_path=program, args=QUIET + LEAN
        )
        self.spare = defaultdict(list)
        self.faults = []
        """Console errors, and requests to another host."""

    def new_tab(self, device):
        page, faults = self.browser.new_context(**device).new_page(), self.faults
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: line.type in ("error", "warning") and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(HOME) or faults.append(request.url))
        return page

    def spare_tab(self, device):
        spare = self.spare[repr(device)]
        return spare.pop() if spare else self.new_tab(device)

    def put_back(self, page, device):
        """With nothing stored. A page saves its run as it is left, so it is left first."""
        if page.viewport_size != device["viewport"] or len(page.context.pages) > 1:
            page.context.close()
            return
        page.goto(BLANK)
        page.evaluate("localStorage.clear()")
        self.spare[repr(device)].append(page)
