from pathlib import Path
from textwrap import dedent

import pytest

from mazebook.config.load import load_config
from mazebook.core.errors import InputError


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Reads text or bytes as book.yaml, in an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def read(content, **options):
        Path("book.yaml").write_bytes(dedent(content).encode() if isinstance(content, str) else content)
        return load_config(Path("book.yaml"), **options)

    return read


@pytest.fixture
def refusal(load):
    """The lines that a bad config is refused with."""

    def lines(content):
        with pytest.raises(InputError) as caught:
            load(content)
        return str(caught.value).split("\n")

    return lines
