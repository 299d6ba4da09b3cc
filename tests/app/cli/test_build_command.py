import json
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def config(mazebook):
    Path("tiny.yaml").write_text(
        "title: X\nseed: 1\noutputs: [svg, html]\npaper: a6\npages: [{count: 2, size: 5}]"
    )


def files(folder="output/tiny"):
    found = (file for file in Path(folder).rglob("*") if file.is_file() and ".mazebook" not in file.parts)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def ids(folder):
    return {maze["id"] for maze in json.loads(files(folder)["manifest.json"])["mazes"]}


def test_the_outputs_go_to_a_folder_named_after_the_config(mazebook):
    status, out, _ = mazebook("build tiny.yaml")
    mazes = {f"mazes/00{number}{end}" for number in (1, 2) for end in (".json", ".svg", "-answer.svg")}
    assert status == 0
    assert "Built 2 mazes" in out
    assert files().keys() == {"book.html", "manifest.json", *mazes}


def test_only_overrides_the_outputs_and_keeps_those_that_are_current(mazebook):
    mazebook("build tiny.yaml")
    mazebook("build tiny.yaml --only PNG")
    assert {"book.html", "mazes/001.svg", "mazes/001.png"} <= files().keys()
    mazebook("build tiny.yaml --only html --seed 2")
    assert files().keys() == {"book.html", "manifest.json", "mazes/001.json", "mazes/002.json"}


def test_the_seed_flag_replaces_the_configs(mazebook):
    for folder, flag in (("a", ""), ("b", "--seed 1"), ("c", "--seed week-2")):
        assert mazebook(f"build tiny.yaml -o {folder} --quiet {flag}") == (0, "", "")
    assert ids("a") == ids("b")
    assert not ids("a") & ids("c")


def test_warnings_go_to_standard_error_even_when_quiet(mazebook):
    Path("tiny.yaml").write_text("title: Mazes #1\npages: [{size: 5}]")
    status, out, err = mazebook("build tiny.yaml --only svg --quiet")
    assert (status, out) == (0, "")
    assert err.startswith("warning: tiny.yaml:1: ")


@pytest.mark.parametrize(
    ("pages", "said"),
    [("[{grid: hx}]", 'did you mean "hex"'), ("[{size: 5, effort: 900}]", "out of reach")],
)
def test_bad_input_leaves_the_last_output_as_it_was(mazebook, pages, said):
    mazebook("build tiny.yaml")
    before = files()
    Path("tiny.yaml").write_text(f"pages: {pages}")
    status, out, err = mazebook("build tiny.yaml")
    assert (status, out, files()) == (2, "", before)
    assert err.startswith("tiny.yaml:1: pages[0].")
    assert said in err


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("missing.yaml", 2, 'cannot read "missing.yaml"'),
        (".", 2, "cannot read"),
        ("tiny.yaml --only pfd", 2, '--only: unknown output "pfd"; did you mean "pdf"?'),
        ("tiny.yaml --seed ''", 2, "--seed: "),
        ("tiny.yaml -o tiny.yaml", 1, "cannot write"),
    ],
)
def test_the_exit_status_tells_bad_input_from_failure(mazebook, line, status, said):
    ran = mazebook(f"build {line}")
    assert ran.status == status
    assert said in ran.err
