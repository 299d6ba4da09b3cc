"""Real Chromium, and the galleries that it is shown. Pages are opened from disk unless a test serves them."""

import os
import shutil
from pathlib import Path

import pytest

from tests.site import playground as playing
from tests.site.chromium import BLANK, Chromium
from tests.site.galleries import CLASS_LIST, CLOSED, DESKTOP, OPEN, shared

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The first is the same engine without its windows, and opens a page in a third of the time."""
RUNNING = pytest.StashKey[Chromium]()


@pytest.fixture(scope="session")
def gallery(tmp_path_factory):
    return shared(tmp_path_factory, "open", OPEN)


@pytest.fixture(scope="session")
def class_gallery(tmp_path_factory):
    return shared(tmp_path_factory, "closed", CLOSED, {"class.csv": CLASS_LIST.encode()})


@pytest.fixture(scope="session")
def playground(tmp_path_factory):
    return shared(tmp_path_factory, "playground", playing.CONFIG)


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
def chromium(pytestconfig):
    if RUNNING not in pytestconfig.stash:
        program = next(filter(None, map(shutil.which, PROGRAMS)), None)
        if not program:
            unavailable("there is no chromium on PATH")
        try:
            from playwright.sync_api import sync_playwright
        except ImportError:
            unavailable("playwright is not installed")
        pytestconfig.stash[RUNNING] = Chromium(sync_playwright(), program)
    return pytestconfig.stash[RUNNING]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Chromium ends with this folder's tests, since a process can run only one Playwright at a time."""
    try:
        return (yield)
    finally:
        stash = item.config.stash
        if RUNNING in stash and not (nextitem and nextitem.path.parent == item.path.parent):
            stash[RUNNING].running.close()
            del stash[RUNNING]


@pytest.fixture(scope="module")
def browser(chromium):
    return chromium.browser


@pytest.fixture
def visit(chromium):
    """Opens an address with only this `stored`. A console error or a request to another host fails the test.

    Scripts, routes and clocks must be set up in `before`, which gets a tab that no other test will see.
    """
    own, lent = [], []

    def open_page(address, before=None, stored=None, **device):
        device = {**DESKTOP, "reduced_motion": "reduce", **device}
        if before:
            own.append(page := chromium.new_tab(device))
            before(page)
        else:
            lent.append((page := chromium.spare_tab(device), device))
        if stored:
            page.goto(BLANK)
            page.evaluate("entries => Object.assign(localStorage, entries) && null", stored)
        page.goto(address)
        return page

    chromium.faults.clear()
    yield open_page
    for page in own:
        page.context.close()
    for page, device in lent:
        chromium.put_back(page, device)
    assert chromium.faults == []
