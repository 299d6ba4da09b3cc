"""What users kept from the first release still works. That release wrote `stored/output` and the JSON."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mazebook
from mazebook.config.load import load_config
from mazebook.core.resources import shipped
from mazebook.output.build import build
from mazebook.output.proof.run import proof
from tests.books import Output

UPGRADE = "version: 1\n"


@pytest.fixture
def stored(tmp_path, monkeypatch):
    folder = Path(shutil.copytree(Path(__file__).with_name("stored"), tmp_path / "stored"))
    monkeypatch.chdir(folder)
    return Output(folder / "output", ())


def upgrade_copied_theme():
    """Take the changelog's steps for copies that use names which the manual never promised."""
    for name in ("contents", "how-to-play"):
        shutil.copy(shipped("templates") / f"pages/{name}.html", "copied-theme/pages")
    for file in Path("copied-theme").rglob("*.html"):
        file.write_text(file.read_text("utf-8").replace(".order.", ".spec."), "utf-8")


def rebuilt(more="", only=None, folder="again"):
    Path("changed.yaml").write_text(Path("book.yaml").read_text("utf-8") + UPGRADE + more, "utf-8")
    result = mazebook.build_book("changed.yaml", folder, only=only)
    return Output(result.folder, result.warnings)


def among(new, old):
    """Formats may gain fields."""
    return {key: new[key] for key in old}


def test_the_manifest_and_each_mazes_json_keep_every_field(stored):
    again = rebuilt()
    assert json.loads(again.text("manifest.json"))["format"] == 1
    for new, old in zip(again.mazes, stored.mazes, strict=True):
        assert among(again.data(new), stored.data(old)) == stored.data(old)
        # A key may be drawn otherwise, so its box may move.
        new["answer"]["box"] = old["answer"]["box"]
        new["recipe"] = among(new["recipe"], old["recipe"])
        assert among(new, old) == old


def test_a_stored_recipe_gives_its_maze(stored):
    for maze in stored.mazes:
        made = mazebook.make_maze(**maze["recipe"], version=1)
        assert (made.id, list(made.solution)) == (maze["id"], stored.data(maze)["solution"])


def test_a_stored_manifest_can_be_avoided(stored):
    again = rebuilt("avoid: output/manifest.json\n", ["svg"])
    assert len(again.mazes) == len(stored.mazes)
    assert not {maze["id"] for maze in again.mazes} & {maze["id"] for maze in stored.mazes}


def test_a_stored_book_is_not_changed_until_its_config_names_a_version(stored):
    before = {file: file.read_bytes() for file in stored.folder.rglob("*") if file.is_file()}
    with pytest.raises(mazebook.InputError, match=r'book.yaml:1: version: .*"version: 1".*"version: 2"'):
        mazebook.build_book("book.yaml", stored.folder, only=["svg"])
    assert {file: file.read_bytes() for file in before} == before
    old = [maze["id"] for maze in stored.mazes]
    assert [maze["id"] for maze in rebuilt("", ["svg"], stored.folder).mazes] == old
    assert json.loads(stored.text("manifest.json"))["version"] == 1


def test_a_stored_output_folder_is_known_as_our_own(stored):
    (stored.folder / "notes.txt").write_text("mine")
    Path("book.yaml").write_text("version: 2\npages: [{size: 4}]\noutputs: svg")
    assert mazebook.build_book("book.yaml", stored.folder).warnings == ()
    left = {file.name for file in stored.folder.rglob("*") if file.is_file()} - {"ledger.json", "lock"}
    assert left == {"notes.txt", "manifest.json", "001.json", "001.svg", "001-answer.svg"}


def test_every_documented_template_variable_holds_what_it_did(stored):
    html = rebuilt("templates: my-theme\n", ["html"]).text("book.html")
    assert re.findall("<!-- seen: (.*) -->", html) == json.loads(Path("seen.json").read_text("utf-8"))


@pytest.mark.parametrize("theme", ["my-theme", "copied-theme"])
def test_a_book_in_stored_templates_passes_its_proof(stored, theme):
    upgrade_copied_theme()
    config = Path("book.yaml").read_text("utf-8") + f"{UPGRADE}templates: {theme}\n"
    Path("themed.yaml").write_text(config, "utf-8")
    built = build(load_config(Path("themed.yaml")), Path("themed"))
    assert all(maze["puzzle"] and maze["answer"] for maze in Output(built.folder, ()).mazes)
    assert proof(built.book, built.folder).findings == ()


def test_copies_of_the_built_in_templates_print_what_they_did(stored):
    with pytest.raises(mazebook.InputError, match=r"how-to-play.html:\d+: 'features' is undefined"):
        rebuilt("templates: copied-theme\n", ["html"])
    upgrade_copied_theme()
    again = rebuilt("templates: copied-theme\n")
    assert again.pages() == stored.pages()
    assert again.pages("cover.pdf") == stored.pages("cover.pdf")


def test_a_stored_program_learns_what_it_did_after_the_upgrade_step(stored):
    Path("book.yaml").write_text(Path("book.yaml").read_text("utf-8") + UPGRADE, "utf-8")
    script = Path("script.py").read_text("utf-8")
    Path("script.py").write_text(script.replace("make_maze(size", "make_maze(version=1, size"), "utf-8")
    home = {**os.environ, "PYTHONPATH": str(Path(mazebook.__file__).parents[1])}
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, env=home, check=True)
    new, old = json.loads(done.stdout), json.loads(Path("learned.json").read_text("utf-8"))
    new["maze"][1] = among(new["maze"][1], old["maze"][1])
    assert new == old
