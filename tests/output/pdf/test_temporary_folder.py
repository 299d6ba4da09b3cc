import errno
import os
import tempfile
import time
from pathlib import Path

import pytest

from mazebook.core.errors import BuildError
from mazebook.core.fonts.catalog import WIDEST
from mazebook.core.workers import Workers
from mazebook.output.pdf.weasy import lay_out_part, library
from tests.books import built

BOOK = "front_matter: []\nanswers: none\npages: [{size: 4}]"


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def test_ctrl_c_during_the_layout_leaves_nothing(tmp_path, temporary, monkeypatch):
    fonts = []

    def interrupted(*arguments, **options):
        fonts.extend(temporary.glob("*/*"))
        raise KeyboardInterrupt

    monkeypatch.setattr(library().Document, "write_pdf", interrupted)
    # The traceback is kept, and with it all that only the garbage collector would clear away.
    with pytest.raises(KeyboardInterrupt) as caught:
        built(tmp_path, BOOK, "pdf")
    assert fonts and caught.traceback
    assert not list(temporary.iterdir())


def test_a_worker_that_is_killed_during_the_layout_leaves_nothing(temporary):
    html = "<style>@font-face{font-family:a;src:url(font:0)}</style>" + "<p>word" * 100_000
    with Workers(2) as workers:
        workers.map(lay_out_part, [(html, [WIDEST.regular])])
        give_up = time.monotonic() + 120
        while not (fonts := list(temporary.glob("*/*"))) and time.monotonic() < give_up:
            time.sleep(0.02)
    assert fonts
    assert not list(temporary.iterdir())


def test_a_full_temporary_folder_is_named(tmp_path, temporary, monkeypatch):
    write_bytes = Path.write_bytes

    def full(file, data):
        if temporary in file.parents:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write_bytes(file, data)

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(BuildError, match=r"temporary folder .*temporary: No space.*TMPDIR"):
        built(tmp_path, BOOK, "pdf")
    assert not list(temporary.iterdir())
