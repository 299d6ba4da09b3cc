"""Real Chromium, and the galleries that it is shown. Pages are opened from disk unless a test serves them."""

import os
import shutil
from pathlib import Path

import pytest

from tests.output.site import legible as seeing
from tests.output.site import playground as playing
from tests.output.site.chromium import BLANK, Chromium
from tests.output.site.galleries import CLASS_LIST, CLOSED, DESKTOP, OPEN, ROADS, shared

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The first is the same engine without its windows, and opens a page in a third of the time."""
HERE = Path(__file__).parent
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
def legible(tmp_path_factory):
    return shared(tmp_path_factory, "legible", seeing.CONFIG)


@pytest.fixture(scope="session")
def roads(tmp_path_factory):
    return shared(tmp_path_factory, "roads", ROADS)


@pytest.fixture(scope="session")
def axe():
    program = Path(__file__).parents[3] / ".ci/js/node_modules/axe-core/axe.min.js"
    if not program.exists():
        unavailable("axe-core is not installed; run .ci/js/check")
    return program.read_text("utf-8")


def unavailable(reason):
    if os.environ.get("MAZEBOOK_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{reason}, and MAZEBOOK_REQUIRE_BROWSER=1 forbids skipping")
    pytest.skip(reason)


def started(config):
    if RUNNING not in config.stash:
        program = next(filter(None, map(shutil.which, PROGRAMS)), None)
        if not program:
            unavailable("there is no chromium on PATH")
        try:
            from playwright.sync_api import sync_playwright
        except ImportError:
            unavailable("playwright is not installed")
        config.stash[RUNNING] = Chromium(sync_playwright(), program)
    return config.stash[RUNNING]


def stop(config):
    if RUNNING in config.stash:
        config.stash[RUNNING].running.close()
        del config.stash[RUNNING]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Chromium ends with this folder's tests, so that no others run inside Playwright's event loop."""
    try:
        return (yield)
    finally:
        if not (nextitem and nextitem.path.parent == HERE):
            stop(item.config)


@pytest.fixture(scope="module")
def browser(request):
    """The preview server's tests use it too."""
    yield started(request.config).browser
    if request.path.parent != HERE:
        stop(request.config)


@pytest.fixture
def visit(pytestconfig):
    """Opens an address with only this `stored`. A console error or a request to another host fails the test.

    Scripts, routes and clocks must be set up in `before`, which gets a tab that no other test will see.
    """
    chromium, own, lent = started(pytestconfig), [], []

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
