"""With Pango hidden, a real browser lays out the pages."""

import os
import shutil
import signal
import socket
import sys
from pathlib import Path
from select import select

import numpy as np
import pikepdf
import pytest
from scipy.ndimage import binary_dilation

import mazebook
from mazebook.output.pdf import browser
from mazebook.output.pdf.pango import find_pango
from tests.books import built
from tests.output.projects import Project, small_book
from tests.output.site.conftest import unavailable

BOOK = """title: Zoë's http-equiv mazes
author: Ann & Bo
seed: 1
theme: kids
language: fr
booklet: true
answers: separate
cover: true
front_matter: [title]
pages: [{count: 2, size: 6, per_page: 2, chapter: One, frame: 🌸, markers: {finish: dot.svg}}]
"""
DOT = {
    "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
}
ONE = "seed: 1\nfront_matter: []\nanswers: none\npages: [{size: 4}]\n"
needs_sh = pytest.mark.skipif(sys.platform == "win32", reason="its browser is a shell script")


@pytest.fixture
def hide_pango(tmp_path, monkeypatch):
    def hide():
        monkeypatch.setenv("MAZEBOOK_PANGO", str(tmp_path))
        find_pango.cache_clear()

    yield hide
    find_pango.cache_clear()


@pytest.fixture
def chromium():
    if not browser.find_browser():
        unavailable("there is no Chromium")


def test_the_pages_are_weasyprints_to_a_point_and_pass_the_proof(tmp_path, hide_pango, chromium, capsys):
    from mazebook.app.cli.app import app

    usual = built(tmp_path / "usual", BOOK, "pdf", DOT)
    hide_pango()
    other = built(tmp_path / "other", BOOK, "pdf", DOT)
    (warning,) = set(other.warnings) - set(usual.warnings)
    assert "laid out the pages" in warning and "MAZEBOOK_PANGO" in warning
    for name in ("book.pdf", "answers.pdf", "cover.pdf", "booklet.pdf"):
        words = [[page.replace(" ", "") for page in each.pages(name)] for each in (usual, other)]
        assert [sorted(page) for page in words[0]] == [sorted(page) for page in words[1]]
        for page in range(1, len(words[0]) + 1):
            inks = [each.pixels(page, name).min(axis=2) < 128 for each in (usual, other)]
            for ink, near in (inks, inks[::-1]):
                assert (ink & ~binary_dilation(near, np.ones((5, 5)))).sum() <= ink.sum() / 100
    for ours, theirs in zip(usual.mazes, other.mazes, strict=True):
        for side in ("puzzle", "answer"):
            assert theirs[side] == {**ours[side], "box": pytest.approx(ours[side]["box"], abs=0.15)}
    with pikepdf.open(other.folder / "book.pdf") as pdf:
        assert dict(pdf.docinfo) == {"/Title": "Zoë's http-equiv mazes", "/Author": "Ann & Bo"}
        assert pdf.Root.Lang == "fr"
    before = (other.folder / "book.pdf").read_bytes()
    arguments = ["check", str(tmp_path / "other/book.yaml"), "-o", str(other.folder), "--jobs", "1"]
    assert not app(arguments, standalone_mode=False)
    assert "Passed: 0 errors" in capsys.readouterr().out
    assert (other.folder / "book.pdf").read_bytes() == before


def test_the_site_and_a_single_maze_are_made_and_say_how(tmp_path, hide_pango, chromium):
    hide_pango()
    site = built(tmp_path, ONE, "site")
    assert (
        site.pages(f"site/maze/{site.mazes[0]['id']}/maze.pdf") == site.pages("site/book.pdf") == ["Maze 1"]
    )
    (maze := mazebook.make_maze(size=4)).save(tmp_path / "one.pdf")
    assert maze.warnings == site.warnings
    assert len(site.warnings) == 1


def themed(folder, html):
    files = {"theme/puzzle.html": '{% include "builtin/puzzle.html" %}' + html}
    return built(folder, f"{ONE}templates: theme", "pdf", files)


def test_a_template_can_run_no_script_and_lead_nowhere(tmp_path, hide_pango, chromium):
    hide_pango()
    (other := tmp_path / "other.html").write_text("another file")
    html = f'<script>document.write("ran")</script><META HTTP-EQUIV=refresh content="0;url={other.as_uri()}">'
    assert themed(tmp_path, html).pages() == ["Maze 1"]


def test_a_template_can_load_no_file_and_no_address(tmp_path, hide_pango, chromium):
    hide_pango()
    (other := tmp_path / "other.html").write_text("another file")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/"
        html = f'<link rel=preconnect href="{address}"><img src="{address}a.png"><img src="near.png">'
        with pytest.raises(mazebook.InputError) as caught:
            themed(tmp_path, f'{html}<iframe src="{other.as_uri()}"></iframe>')
        assert len(caught.value.problems) == 3
        assert f"{address}a.png" in str(caught.value) and "'near.png'" in str(caught.value)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_letter_that_no_font_has_is_named(tmp_path, hide_pango, chromium):
    hide_pango()
    with pytest.raises(mazebook.InputError, match=r"book.yaml:1: .*no font has.*\U00010900"):
        built(tmp_path, "pages: [{size: 4, title: a\U00010900}]\nfront_matter: []", "pdf")


def test_a_printers_files_are_refused_by_name(tmp_path, hide_pango):
    hide_pango()
    with pytest.raises(
        mazebook.BuildError, match=r"(?s)book.pdf and cover.pdf for KDP.*has no lib.*To install"
    ):
        built(tmp_path, "title: A\nprint: kdp\npages: [{count: 24, size: 5}]", "pdf")


def test_with_no_browser_either_the_error_has_the_cure_and_the_rest_works(tmp_path, hide_pango, monkeypatch):
    hide_pango()
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(
        mazebook.BuildError, match=r"(?s)needs Edge, Chrome.*has no lib.*To install it:\n.*pango"
    ):
        built(tmp_path, ONE, "pdf")
    assert "Maze 1" in built(tmp_path, ONE, "svg,html").text("book.html")
    monkeypatch.setenv("MAZEBOOK_BROWSER", "netscape")
    with pytest.raises(mazebook.BuildError, match="MAZEBOOK_BROWSER is netscape, which is no program"):
        built(tmp_path, ONE, "pdf")


@pytest.mark.parametrize(
    ("system", "program"),
    [
        ("darwin", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
        ("win32", "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe"),
    ],
)
def test_a_browser_is_found_in_its_usual_place(monkeypatch, system, program):
    monkeypatch.setenv("PROGRAMFILES(X86)", "C:/Program Files (x86)")
    monkeypatch.setattr(shutil, "which", {program: program}.get)
    monkeypatch.setattr(sys, "platform", system)
    assert browser.find_browser() == Path(program)


def pretend_browser(folder, script):
    (file := folder / "browser").write_text(f"#!/bin/sh\n{script}\n")
    file.chmod(0o755)
    return file


@needs_sh
@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("sleep 60", "made no PDF in 1 s"),
        ("echo no display; exit 3", r"(?s)status 3.*no display"),
        ("", "no PDF"),
    ],
)
def test_a_browser_that_hangs_or_fails_is_reported(tmp_path, monkeypatch, script, message):
    monkeypatch.setattr(browser, "TIME_LIMIT_S", 1 if "sleep" in script else 60)
    monkeypatch.setattr(browser, "RELAUNCH_S", 0)
    with pytest.raises(mazebook.BuildError, match=message):
        browser.print_to_pdf(pretend_browser(tmp_path, script), "")


PRINTS = """
for each; do case $each in --print-to-pdf=*) pdf=${each#*=};; --user-data-dir=*) profile=${each#*=};; esac
done
prints() { mkdir -p "$profile"; echo said; echo %PDF-1.4 page > "$pdf"; sleep 0.3; echo %%EOF >> "$pdf"; }
"""


@needs_sh
@pytest.mark.parametrize(
    "script",
    ["prints; sleep 600", "(sleep 0.2; prints; sleep 600) & exit 0", "prints; exit 1"],
    ids=["it stays", "it hands over to a copy that stays", "it crashes as it closes"],
)
def test_a_whole_pdf_is_taken_however_the_browser_ends(tmp_path, script):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as held:
        program = pretend_browser(tmp_path, f"exec 3> '{pipe}'{PRINTS}{script}")
        assert browser.print_to_pdf(program, "") == (b"%PDF-1.4 page\n%%EOF\n", "said\n")
        assert select([held], [], [], 60)[0], "a process of the browser still holds the pipe open"


@needs_sh
def test_a_pdf_that_is_cut_short_is_not_taken(tmp_path, monkeypatch):
    monkeypatch.setattr(browser, "RELAUNCH_S", 0)
    with pytest.raises(mazebook.BuildError, match="made no PDF"):
        browser.print_to_pdf(pretend_browser(tmp_path, f'{PRINTS}echo %PDF-1.4 page > "$pdf"'), "")


@needs_sh
def test_ctrl_c_ends_the_browser_and_its_helpers_and_leaves_no_profile(tmp_path, hide_pango):
    hide_pango()
    (temporary := tmp_path / "temporary").mkdir()
    os.mkfifo(pipe := tmp_path / "pipe")
    program = pretend_browser(tmp_path, f"(echo began; exec sleep 600) > '{pipe}' &\nwait")
    project = Project(tmp_path)
    project.write(project.config.name, small_book())
    variables = {**os.environ, "MAZEBOOK_BROWSER": str(program), "TMPDIR": str(temporary)}
    with project.start("--only", "pdf", "--jobs", "2", env=variables) as process, pipe.open() as held:
        assert held.readline() == "began\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert select([held], [], [], 60)[0], "the helper still holds the pipe open"
    assert not list(temporary.iterdir())
