from contextlib import ExitStack

import pytest

from mazebook.app.serve import follow
from tests.app.serve.previews import Running, previewing
from tests.output.site.conftest import browser  # noqa: F401


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Starts a preview of this config, with these files beside it."""
    monkeypatch.setattr(follow, "HEAD_START_S", 0)
    with ExitStack() as stack:

        def start(config, files=None):
            running = Running(tmp_path / "Zoë's mazes")
            for name, text in {"book.yaml": config, **(files or {})}.items():
                running.save(text, name)
            return stack.enter_context(previewing(running))

        yield start
