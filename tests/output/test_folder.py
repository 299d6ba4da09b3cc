"""What a build does to an output folder that already has things in it."""

import json
import shutil
from threading import Event, Thread

import pytest

from mazebook.core.errors import BuildError
from mazebook.output import folder
from mazebook.output.folder import digest
from tests.output.projects import small_book, tree, visible


def test_a_rebuild_removes_its_stale_files_and_nobody_elses(project):
    project.build(small_book(count=3))
    own = {"notes.txt": b"a", "mazes/004.svg": b"b", "mazes/drafts/003.svg": b"c"}
    for name, data in own.items():
        project.write(project.output / name, data.decode())
    built = project.build(small_book(count=1))
    assert built.files == ("manifest.json", "mazes/001-answer.svg", "mazes/001.json", "mazes/001.svg")
    assert visible(project.output).keys() == {*built.files, *own}
    assert own.items() <= visible(project.output).items()


def test_a_folder_that_is_left_empty_goes_too(tmp_path):
    for name in ("site/maze/a/index.html", "book.html"):
        with folder.staging(tmp_path) as staged:
            staged.write("any", [(name, "text")])
    assert visible(tmp_path) == {"book.html": b"text"}


def test_unchanged_files_are_not_written_again(project):
    project.build(small_book())
    file = project.output / "mazes/001.svg"
    before = file.stat()
    project.build(small_book(count=3))
    assert (file.stat().st_ino, file.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


@pytest.mark.parametrize("name", ["manifest.json", "mazes", "mazes/001.svg", "mazes/001.svg/inner"])
def test_a_users_file_in_the_way_stops_the_build_and_stays(project, name):
    project.write(project.output / name, '{"mazes": [{"number": [], "recipe": 3}]}')
    before = visible(project.output)
    with pytest.raises(BuildError, match="is in the way"):
        project.build(small_book())
    assert visible(project.output) == before


@pytest.mark.parametrize("name", ["mazes", "manifest.json", ".mazebook", ".mazebook/new", ".mazebook/lock"])
def test_nothing_is_written_through_a_link(project, tmp_path, name):
    elsewhere = project.write(tmp_path / "elsewhere/kept.txt", "kept").parent
    link = project.output / name
    link.parent.mkdir(parents=True)
    link.symlink_to(elsewhere / "new" if name.endswith(("json", "lock")) else elsewhere)
    with pytest.raises(BuildError, match=r"mazebook did not (write|make)"):
        project.build(small_book())
    assert link.is_symlink()
    assert tree(elsewhere) == {"kept.txt": b"kept"}


@pytest.mark.parametrize("is_planned", [False, True])
def test_a_forged_ledger_removes_nothing_outside(project, is_planned):
    outside = project.write("kept.txt", "kept")
    record = {"output": "svg", "stamp": "", "sha256": digest(b"kept")}
    names = ["../kept.txt", str(outside), "link/kept.txt", "a/../../kept.txt", "a\0b", ""]
    project.write(project.output / ".mazebook/ledger.json", json.dumps(dict.fromkeys(names, record)))
    if is_planned:
        project.write(project.output / ".mazebook/plan.json", "{}")
    (project.output / "a").mkdir()
    (project.output / "link").symlink_to(project.folder)
    project.build(small_book())
    assert outside.read_text() == "kept"


def test_an_edited_file_is_never_lost(project):
    project.build(small_book())
    rewritten = project.write(project.output / "mazes/001.svg", "mine")
    stale = project.write(project.output / "mazes/002.svg", "mine too")
    first, second = project.build(small_book(count=1)).warnings
    copy = project.output / ".mazebook/edited/mazes/001.svg"
    assert rewritten.read_text("utf-8").startswith("<svg")
    assert (copy.read_text(), stale.read_text()) == ("mine", "mine too")
    assert str(copy) in first
    assert str(stale) in second


def test_an_output_that_has_lost_its_ledger_is_recognised(project):
    project.build(small_book())
    before = tree(project.output)
    shutil.rmtree(project.output / ".mazebook")
    project.build()
    assert tree(project.output) == before


def test_only_keeps_a_current_pdf_and_its_page_boxes(project):
    project.build(small_book(), only=None)
    before = visible(project.output)
    assert project.manifest["mazes"][1]["puzzle"]["page"] == 2
    project.build(only=["svg"])
    assert visible(project.output) == before
    project.build(small_book(more="paper: a5"), only=["svg"])
    assert not {"book.pdf", "book.html"} & visible(project.output).keys()
    assert project.manifest["mazes"][1]["puzzle"] is None


@pytest.mark.parametrize("name", ["theme/custom.css", "theme/banner.html", "story.md"])
def test_only_drops_what_an_edited_file_has_put_out_of_date(project, name):
    project.write("theme/custom.css", "p {}")
    project.write("story.md", "Once")
    project.build(small_book(more="theme: theme\nback_matter: [story.md]"), only=["html"])
    assert "book.html" in project.build().files
    project.write(name, "changed")
    assert "book.html" not in project.build().files


def test_an_output_among_the_templates_does_not_put_itself_out_of_date(project):
    project.build(small_book(more="templates: ."), only=["html"])
    assert "book.html" in project.build().files


def test_two_builds_take_turns(project, tmp_path):
    project.build(small_book("Second"), output=tmp_path / "alone")
    waiting = Event()

    def progress(stage, *_):
        if stage.startswith("Waiting"):
            waiting.set()

    second = Thread(target=project.build, kwargs={"progress": progress})
    with folder.staging(project.output) as first:
        first.write("svg", [("mazes/009.svg", "of the first build")])
        second.start()
        assert waiting.wait(120)
        assert visible(project.output) == {}
    second.join()
    assert tree(project.output) == tree(tmp_path / "alone")


def test_a_build_does_not_wait_for_ever(project, monkeypatch):
    monkeypatch.setattr(folder, "WAIT_S", 0)
    with folder.staging(project.output), pytest.raises(BuildError, match="another build is using"):
        project.build(small_book())
