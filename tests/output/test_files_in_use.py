"""Windows refuses to rename or remove a file that another program has open. Here that is imitated."""

import errno
from collections import Counter
from pathlib import Path

import pytest

from mazebook.app.studio.config_file import ChangedError, ConfigFile
from mazebook.app.studio.uploads import keep
from mazebook.core.errors import BuildError
from mazebook.output.folder import staging
from mazebook.output.saving import patiently, write_whole


@pytest.fixture
def hold(monkeypatch):
    """Makes each file refuse this many renames or removals, and calls `meanwhile` in each wait."""

    def hold(times, methods=("replace", "unlink"), meanwhile=lambda: None):
        refused = Counter()

        def held(real):
            def change(path, *arguments, **options):
                refused[path] += 1
                if refused[path] <= times:
                    raise PermissionError(errno.EACCES, "Access is denied")
                return real(path, *arguments, **options)

            return change

        for name in methods:
            monkeypatch.setattr(Path, name, held(getattr(Path, name)))
        monkeypatch.setattr(patiently.retry, "sleep", lambda seconds: meanwhile())

    return hold


def put(folder, **files):
    with staging(folder) as staged:
        staged.write("any", files.items())


def texts(folder):
    return {file.name: file.read_text() for file in folder.iterdir() if file.is_file()}


def test_every_write_waits_for_a_file_that_is_briefly_open(tmp_path, hold):
    put(tmp_path, changed="old", stale="old")
    (tmp_path / "book.yaml").write_text("old")
    config = ConfigFile(tmp_path / "book.yaml")
    hold(5)
    put(tmp_path, changed="new", added="new")
    write_whole(tmp_path / "maze.svg", b"new")
    keep(tmp_path, "story.md", b"new")
    config.rewrite(config.revision, "new")
    assert texts(tmp_path) == dict.fromkeys(("changed", "added", "maze.svg", "story.md", "book.yaml"), "new")


def test_a_file_that_stays_open_is_reported_and_kept(tmp_path, hold):
    (tmp_path / "maze.svg").write_text("old")
    hold(1000, ["replace"])
    with pytest.raises(BuildError, match=r"maze\.svg: Access is denied"):
        write_whole(tmp_path / "maze.svg", b"new")
    assert texts(tmp_path) == {"maze.svg": "old"}


def test_what_the_holder_writes_to_the_config_is_not_overwritten(tmp_path, hold):
    (file := tmp_path / "book.yaml").write_text("old")
    config = ConfigFile(file)
    hold(1, ["replace"], lambda: file.write_text("theirs"))
    with pytest.raises(ChangedError):
        config.rewrite(config.revision, "mine")
    assert texts(tmp_path) == {"book.yaml": "theirs"}
