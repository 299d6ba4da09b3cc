"""A new kind is one folder and its line in the registry. This adds one to a copy of mazebook, and uses it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mazebook.core.resources import shipped
from tests.books import Output

CONFIG = """
title: Errands
language: de
site: true
front_matter: [how-to-play]
outputs: [pdf, site]
pages: [{parcel: middle, size: 5}]
"""
SESSION = """
import contextlib, io, json, sys
from mazebook.app.cli import main
from mazebook.app.studio.drawing import swatch_svg
from mazebook.app.studio.form import form
from mazebook.config.schema import json_schema

def run(line):
    sys.argv = ["mazebook", *line.split()]
    with contextlib.redirect_stdout(said := io.StringIO()), contextlib.redirect_stderr(said):
        try:
            main()
        except SystemExit as end:
            return end.code or 0, said.getvalue()
    return 0, said.getvalue()

lines = {
    "list": "list",
    "flag": "maze --parcel middle --size 5 -o one.json",
    "wrong": "maze --kind jump --parcel middle -o two.json",
    "build": "build book.yaml -o out",
    "check": "check book.yaml -o out",
}
found = {name: run(line) for name, line in lines.items()}
found |= {"schema": json_schema(), "form": form(), "swatch": swatch_svg("kind", "errand").decode()}
print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home, templates = tmp_path_factory.mktemp("new_kind"), shipped("templates")
    shutil.copytree(templates.parent / "mazebook", home / "mazebook")
    shutil.copytree(templates, home / "templates")
    shutil.copytree(Path(__file__).with_name("errand"), home / "mazebook/kinds/errand")
    registry = home / "mazebook/kinds/registry.py"
    with registry.open("a") as file:
        file.write('from mazebook.kinds.errand import Errand; KINDS["errand"] = Errand()\n')
    (home / "book.yaml").write_text(CONFIG)
    return home


@pytest.fixture(scope="module")
def said(home):
    environment = os.environ | {"PYTHONPATH": str(home)}
    done = subprocess.run([sys.executable, "-c", SESSION], cwd=home, env=environment, capture_output=True)
    assert not done.returncode, done.stderr.decode()
    return json.loads(done.stdout)


def test_the_commands_know_its_name_its_key_and_its_words(home, said):
    assert all(each in said["list"][1] for each in ("errand", "parcel places", "how_errand"))
    assert said["flag"][0] == 0
    assert json.loads((home / "one.json").read_text())["kind"] == "errand"
    assert said["wrong"][0] != 0
    assert "errand" in said["wrong"][1]


def test_the_schema_and_the_studio_offer_it(said):
    entry = said["schema"]["$defs"]["Entry"]["properties"]
    assert entry["parcel"]["description"] == "The cell in which the parcel lies."
    assert "errand" in json.dumps(entry["kind"])
    kind = said["form"]["kinds"]["errand"]
    assert (kind["title"], kind["impliedBy"]) == ("Errand", "parcel")
    fields = {field["key"]: field for section in said["form"]["entry"] for field in section["fields"]}
    assert [each["value"] for each in fields["parcel"]["names"]] == ["last", "middle"]
    assert "<svg" in said["swatch"]


def test_its_book_is_built_and_proved(home, said):
    assert (said["build"][0], said["check"][0]) == (0, 0), (said["build"], said["check"])
    (maze,) = json.loads((home / "out/manifest.json").read_text("utf-8"))["mazes"]
    assert (maze["recipe"]["kind"], maze["recipe"]["parcel"]) == ("errand", "middle")
    pages = Output(home / "out", ()).pages()
    assert "Das Ziel öffnet sich erst" in pages[0]
    assert any("Hol das Paket" in page for page in pages[1:])


def test_the_gallery_names_and_explains_it(home, said):
    site = home / "out/site"
    assert "Botengang" in (site / "index.html").read_text("utf-8")
    assert "Geh über das Paket" in (site / "instructions/index.html").read_text("utf-8")
    (page,) = site.glob("maze/*/index.html")
    assert "Hol das Paket" in page.read_text("utf-8")
