from contextlib import ExitStack

import pytest

from tests.serve.previews import Running, previewing
from tests.site.conftest import browser  # noqa: F401


@pytest.fixture
def serve(tmp_path):
    """Starts a preview of this config, with these files beside it."""
    with ExitStack() as stack:

        def start(config, files=None):
            running = Running(tmp_path / "Zoë's mazes")
            for name, text in {"book.yaml": config, **(files or {})}.items():
                running.save(text, name)
            return stack.enter_context(previewing(running))

        yield start
