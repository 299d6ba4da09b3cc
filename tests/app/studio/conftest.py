from contextlib import ExitStack

import pytest

from tests.app.studio.studios import BOOK, running
from tests.output.site.conftest import axe, browser  # noqa: F401
from tests.waiting import PATIENCE_S


@pytest.fixture
def studio(tmp_path):
    """Starts a studio on this config, with these files beside it. With None, it has no book open."""
    with ExitStack() as stack:

        def start(config=BOOK, files=None):
            (folder := tmp_path / "Zoë's mazes").mkdir()
            for name, content in {"book.yaml": config, **(files or {})}.items():
                if content is not None:
                    (folder / name).parent.mkdir(exist_ok=True)
                    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
            return stack.enter_context(running(folder, None if config is None else folder / "book.yaml"))

        yield start


@pytest.fixture
def tab(browser):  # noqa: F811
    """Opens a studio. A script's error, or a request to anywhere else, fails the test."""
    from tests.app.studio.editors import LAPTOP, expect

    context, faults = browser.new_context(viewport=LAPTOP, reduced_motion="reduce"), []
    context.set_default_timeout(PATIENCE_S * 1000)
    expect.set_options(timeout=PATIENCE_S * 1000)

    def open_tab(client, language="en"):
        context.set_extra_http_headers({"Accept-Language": language})
        page, home = context.new_page(), (client.address.partition("?")[0], "data:")
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("response", lambda reply: reply.url.startswith(home) or faults.append(reply.url))
        page.goto(client.address)
        return page

    yield open_tab
    context.close()
    assert faults == []
