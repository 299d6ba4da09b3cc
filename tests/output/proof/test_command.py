"""mazebook check, as a user runs it."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from mazebook.app.cli.app import app
from mazebook.output.proof.run import proof
from tests.output.proof.books import built, written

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


def test_the_builds_warnings_are_findings(tmp_path):
    config = written(tmp_path, paper="a6", pages=[{"size": 80}], answers="none")
    done = check(config)
    warning, verdict = done.stdout.splitlines()
    assert "too narrow for a pencil" in warning
    assert verdict.startswith("Passed: 0 errors and 1 warning ")
    assert [each["rule"] for each in json.loads(check(config, "--json").stdout)["findings"]] == ["build"]


@pytest.mark.parametrize("kept", [0, 0.01, 0.3, 0.7, 0.99])
def test_a_pdf_that_is_cut_short_is_a_finding(tmp_path, kept):
    result = built(tmp_path, pages=[{"size": 4}])
    whole = (result.folder / "book.pdf").read_bytes()
    (result.folder / "book.pdf").write_bytes(whole[: int(len(whole) * kept)])
    assert [(each.rule, each.file) for each in proof(result.book, result.folder).findings] == [
        ("file", "book.pdf")
    ]
