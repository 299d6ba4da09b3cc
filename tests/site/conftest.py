"""Real Chromium, and the galleries that it is shown. Pages are opened from disk unless a test serves them."""

import os
import shutil
from pathlib import Path

import pytest

from tests.site.galleries import CLASS_LIST, CLOSED, DESKTOP, OPEN, build

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="session")
def gallery(tmp_path_factory):
    return build(tmp_path_factory.mktemp("open"), OPEN)


@pytest.fixture(scope="session")
def class_gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("closed")
    (folder / "class.csv").write_text(CLASS_LIST)
    return build(folder, CLOSED)


@pytest.fixture(scope="session")
def axe():
    program = Path(__file__).parents[2] / ".ci/js/node_modules/axe-core/axe.min.js"
    if not program.exists():
        unavailable("axe-core is not installed; run .ci/js/check")
    return program.read_text("utf-8")


def unavailable(reason):
    if os.environ.get("MAZEBOOK_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{reason}, and MAZEBOOK_REQUIRE_BROWSER=1 forbids skipping")
    pytest.skip(reason)


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        unavailable("there is no chromium on PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        unavailable("playwright is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens an address in a fresh profile. The test fails on a console error or a request to another host."""
    contexts, faults = [], []

    def open_page(address, before=None, **device):
        context = browser.new_context(**{**DESKTOP, "reduced_motion": "reduce", **device})
        contexts.append(context)
        page = context.new_page()
        home = ("file:", "blob:", "data:", "http://127.0.0.1:")
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: line.type in ("error", "warning") and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))
        if before:
            before(page)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
