"""mazebook check, as a user runs it."""

import json
import subprocess
import sys

from typer.testing import CliRunner

from mazebook.cli.app import app
from tests.proof.books import written

SMALL = {"paper": "a6", "front_matter": [], "pages": [{"size": 5, "count": 12}]}


def check(config, *flags):
    return CliRunner().invoke(
        app, ["check", str(config), "-o", str(config.parent / "out"), "--jobs=1", *flags]
    )


def with_css(folder, css):
    (folder / "own").mkdir()
    (folder / "own" / "custom.css").write_text(css)
    return written(folder, templates="own", **SMALL)


def test_a_sound_book_passes_on_two_cores(tmp_path):
    config = written(tmp_path, answers="separate", booklet=True, outputs=["svg"], **SMALL)
    command = [sys.executable, "-m", "mazebook", "check", config, "-o", tmp_path / "out", "--jobs=2"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("Passed: 0 errors and 0 warnings in book.pdf, answers.pdf, booklet.pdf")
    assert (tmp_path / "out" / "mazes" / "001.svg").exists()


def test_a_template_that_hides_the_mazes_fails(tmp_path):
    config = with_css(tmp_path, ".page .figure { margin-left: 500pt }")
    done = check(config, "--json")
    report = json.loads(done.stdout)
    assert (done.exit_code, report["ok"]) == (1, False)
    first = report["findings"][0]
    assert first.keys() == {"rule", "severity", "file", "page", "message"}
    assert (first["severity"], first["file"], first["page"]) == ("error", "book.pdf", 1)


def test_warnings_pass_and_a_long_list_is_cut_short(tmp_path):
    done = check(with_css(tmp_path, "footer { font-size: 5pt }"), "--quiet")
    lines = done.stdout.splitlines()
    assert (done.exit_code, len(lines)) == (0, 11)
    assert lines[0].startswith("warning: book.pdf, page 1: type-size: the text")
    assert lines[-1] == "warning: type-size: 5 more; --json lists them all"
