import shlex
from pathlib import Path

import pytest

from mazebook.config.load import load_config


@pytest.mark.parametrize("kind", ["children", "book", "worksheets", "gallery"])
def test_each_kind_is_a_commented_config_with_a_fresh_seed(mazebook, kind):
    seeds = set()
    for folder in ("one", "my bücher/two"):
        status, out, _ = mazebook(f"init '{folder}' --kind {kind}")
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


def test_a_folder_that_cannot_be_made(mazebook):
    Path("taken").touch()
    status, _, err = mazebook("init taken")
    assert status == 1
    assert "name another folder" in err
