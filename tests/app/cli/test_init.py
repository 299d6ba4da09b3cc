import shlex
from pathlib import Path

import pytest

from mazebook.app.starters import STARTERS
from mazebook.config.load import load_config


@pytest.mark.parametrize("kind", ["children", "book", "pack", "worksheets", "gallery"])
def test_each_kind_is_a_commented_config_with_a_fresh_seed(mazebook, kind):
    seeds = set()
    for folder in ("one", "my bücher/two"):
        status, out, _ = mazebook(f"init '{folder}' --kind {kind}" + " --mazes 2" * (kind not in STARTERS))
        file = Path(folder, f"{kind}.yaml")
        assert status == 0
        assert shlex.split(out.splitlines()[-1])[-3:] == ["mazebook", "build", str(file)]
        assert file.read_text("utf-8").startswith("#")
        seeds.add(load_config(file).settings.seed)
    assert len(seeds) == 2


def test_a_config_is_never_overwritten(mazebook):
    Path("book.yaml").write_text("mine")
    status, _, err = mazebook("init")
    assert (status, Path("book.yaml").read_text()) == (2, "mine")
    assert "already there" in err


def test_a_class_list_is_kept(mazebook):
    Path("class.csv").write_text("Ada\n")
    assert "Kept class.csv" in mazebook("init --kind worksheets").out
    assert Path("class.csv").read_text() == "Ada\n"


def test_an_unknown_kind(mazebook):
    assert mazebook("init --kind galery") == (
        2,
        "",
        '--kind: unknown kind "galery"; did you mean "gallery"?\n',
    )


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (
            "--topic animls",
            '--topic: unknown topic "animls"; did you mean "animals"? There are animals, farm,',
        ),
        ("--topic football", "animals, farm, sea"),
        (
            "--topic sea --mazes 10 --print kdp",
            "--mazes: that makes too few pages for KDP; ask for 16 or more",
        ),
        ("--topic sea --mazes 20 --print lulu", "too few pages for Lulu; ask for 23 or more"),
        ("--topic sea --mazes 50 --print kdp --ink standard-color", "in standard color; ask for 57 or more"),
        ("--topic sea --ink standard-color", "--ink: only KDP has"),
        ("--kind pack --print kdp", "--print: a pack is a download"),
        ("--kind book --ages 4-8", '--ages: the kind "book" is for adults'),
        ("--kind children --ages adult", "--ages: a children’s book is for ages 3 to 13"),
        ("--ages 1-2", '--ages: "1-2" is not a span of ages'),
        ("--mazes 0", "--mazes: "),
        ("--mazes 5000", "200"),
        ("--language klingon", "--language: unknown language"),
        ("--after nowhere/manifest.json", "--after: "),
        ("--kind gallery --topic sea", "--topic is for a book"),
    ],
)
def test_a_request_that_cannot_be_met_says_what_would_do_and_writes_nothing(mazebook, flags, said):
    status, _, err = mazebook(f"init new {flags}")
    assert (status, Path("new").exists()) == (2, False)
    assert said in err


def test_the_topics_are_listed(mazebook):
    assert "fairy-tales" in mazebook("list topics").out


def test_a_folder_that_cannot_be_made(mazebook):
    Path("taken").touch()
    status, _, err = mazebook("init taken --mazes 1")
    assert status == 1
    assert "name another folder" in err
