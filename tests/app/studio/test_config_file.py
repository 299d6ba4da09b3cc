"""The config is never lost: not to another editor, a second tab, an undo or a failure."""

import os
import subprocess
import sys

import pytest

from mazebook.app.studio.config_file import ChangedError, ConfigFile
from mazebook.app.studio.editing import Edit
from mazebook.core.errors import BuildError, InputError
from tests.app.studio.studios import BOOK


@pytest.fixture
def file(tmp_path):
    (tmp_path / "book.yaml").write_text(BOOK)
    return ConfigFile(tmp_path / "book.yaml")


def retitle(file, title, typed_in="", revision=None):
    file.edit(revision or file.revision, [Edit(do="set", path=["title"], value=title)], typed_in)


def title(file):
    return file.contents()["data"]["title"]


def test_undo_and_redo_give_the_very_bytes_and_typing_is_one_step(file):
    retitle(file, "Second")
    second = file.path.read_bytes()
    for typed in ("T", "Th", "Third"):
        retitle(file, typed, "title")
    file.undo(file.revision)
    assert file.path.read_bytes() == second
    file.undo(file.revision)
    assert (file.path.read_text(), file.contents()["undo"]) == (BOOK, False)
    file.redo(file.revision)
    assert file.path.read_bytes() == second
    retitle(file, "Other")
    file.redo(file.revision)
    assert title(file) == "Other"


def test_a_change_made_elsewhere_is_neither_overwritten_nor_undone(file):
    retitle(file, "Second")
    seen = file.revision
    file.path.write_text(theirs := file.path.read_text() + "  - size: 9\n")
    for attempt in (lambda: retitle(file, "Third", revision=seen), lambda: file.rewrite(seen, BOOK)):
        with pytest.raises(ChangedError):
            attempt()
    retitle(file, "Third")
    for _ in range(3):
        file.undo(file.revision)
    assert file.path.read_text() == theirs


def test_nor_is_one_that_falls_during_the_save(file, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: file.path.write_text("title: Theirs\n"))
    with pytest.raises(ChangedError):
        retitle(file, "Ours")
    assert (title(file), os.listdir(file.path.parent)) == ("Theirs", ["book.yaml"])  # noqa: PTH208


def test_a_full_disk_or_a_refused_edit_leaves_it_as_it_was(file, monkeypatch):
    edits = [Edit(do="set", path=["title"], value="Second"), Edit(do="remove", path=["pages", 9])]
    with pytest.raises(InputError):
        file.edit(file.revision, edits)
    with pytest.raises(InputError, match="limit of 1 MB"):
        retitle(file, "x" * 10**6)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BuildError, match="No space"):
        retitle(file, "Second")
    assert [each.read_text() for each in file.path.parent.iterdir()] == [BOOK]


def test_a_kill_in_mid_save_leaves_it_whole(file):
    program = (
        "import os, sys, pathlib; from mazebook.app.studio.config_file import ConfigFile;"
        "os.fsync = lambda _: os._exit(9);"
        "file = ConfigFile(pathlib.Path(sys.argv[1])); file.rewrite(file.revision, 'title: Half')"
    )
    assert subprocess.run([sys.executable, "-c", program, file.path], check=False).returncode == 9
    assert file.path.read_text() == BOOK


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_it_keeps_its_encoding_line_endings_and_permissions(file, encoding):
    typed = BOOK.replace("Mine", "Zoë’s").replace("\n", "\r\n")
    file.path.write_bytes(typed.encode(encoding))
    file.path.chmod(0o640)
    retitle(file, "Début")
    assert file.path.read_bytes() == typed.replace("First", "Début").encode(encoding)
    assert file.path.stat().st_mode & 0o777 == 0o640
    retitle(file, "🦖")
    assert (title(file), "Zoë’s" in file.contents()["text"]) == ("🦖", True)


def test_a_link_out_of_the_folder_is_not_written_through(file, tmp_path):
    (tmp_path / "project").mkdir()
    (link := tmp_path / "project/book.yaml").symlink_to(file.path)
    with pytest.raises(InputError, match="link out of its folder"):
        retitle(ConfigFile(link), "Second")
    assert file.path.read_text() == BOOK
