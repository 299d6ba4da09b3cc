"""The manual's examples work, its links lead somewhere, and its reference leaves nothing out."""

import json
import re
from collections import Counter
from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from typer.main import get_command

import mazebook
from docs.key_tables import with_tables
from mazebook.app.cli.app import app
from mazebook.config.entry import Entry
from mazebook.config.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
MOST_MAZES = 6


def read(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(language):
    for page in PAGES:
        text = page.read_text("utf-8")
        for found in FENCED.finditer(text):
            if found[2] == language:
                line = text.count("\n", 0, found.start()) + 1
                yield pytest.param(dedent(found[3]), id=f"{page.name}:{line}")


def as_book(block):
    """An example may be a few book keys, a few entry keys or a few entries."""
    data = yaml.safe_load(block)
    if isinstance(data, list):
        return {"pages": data}
    if "pages" in data:
        return data
    entry = {key: data.pop(key) for key in [*data] if key in Entry.KEYS.keys() - Settings.KEYS}
    if "print" in data:
        return {"title": "Example", **data, "pages": [{"count": 32, "size": 6, **entry}]}
    return {**data, "pages": [entry]}


@pytest.mark.parametrize("block", [*blocks("yaml")])
def test_a_yaml_example_builds(authors_folder, block):
    if re.search(r"^jobs:", block, re.MULTILINE):  # a workflow for GitHub, which we can only parse
        assert yaml.safe_load(block)["jobs"]
        return
    if "class.xlsx" in block:
        write_workbook()
    book = as_book(block)
    file = Path("book.yaml")
    file.write_text(block if book == yaml.safe_load(block) else yaml.safe_dump(book), "utf-8")
    config = mazebook.load_config(file)
    assert [warning for warning in config.warnings if "seed" not in warning or "pages:" in block] == []
    # The example as written has been checked. A few mazes of each entry show that it builds.
    if "print" not in book:
        for entry in book["pages"]:
            if isinstance(entry.get("count"), int) and "reroll" not in entry:
                entry["count"] = min(entry["count"], MOST_MAZES)
        file.write_text(yaml.safe_dump(book), "utf-8")
    needs_pdf = book.keys() & {"print", "cover", "booklet"}
    result = mazebook.build_book(file, "out", only=["svg", "html", *["pdf"] * bool(needs_pdf)])
    assert Path("out/book.html") in result.files


def write_workbook():
    from openpyxl import Workbook

    workbook = Workbook()
    for row in (["No", "Known as", "Surname", "Maths set"], ["a1", "Zoë", "Marsh", "core"]):
        workbook.active.append(row)
    workbook.save("class.xlsx")


@pytest.mark.parametrize("block", [*blocks("python")])
def test_a_python_example_runs(authors_folder, block):
    exec(compile(block, "example.py", "exec"), {"__name__": "__main__"})


def test_the_json_examples_have_the_fields_that_a_build_writes(authors_folder):
    manifest, maze = (json.loads(found[3]) for found in FENCED.finditer(read("output.md")))
    Path("book.yaml").write_text(json.dumps({"pages": [manifest["mazes"][0]["recipe"]]}))
    mazebook.build_book("book.yaml", "out", only=["svg"])
    built = json.loads(Path("out/manifest.json").read_text())
    manifest["mazes"][0] |= {"puzzle": None, "answer": None}
    assert built == manifest
    assert json.loads(Path("out/mazes/001.json").read_text()).keys() == maze.keys()


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    links = re.findall(r'(?:\]\(|src="|href=")(?!\w+:)([^)"\s]+)', re.sub(r"`[^`\n]*`", "", prose(page)))
    broken = []
    for link in links:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_config_reference_has_the_tables_that_the_keys_give():
    text = read("config.md")
    assert text == with_tables(text), "run: python docs/key_tables.py"
    rows = Counter(re.findall(r"^\| `(\w+)` \|", text, re.MULTILINE))
    assert Counter([*Settings.KEYS, *Entry.KEYS]) <= rows


def test_the_examples_of_maths_are_those_that_the_topics_give():
    text = read("maths-topics.md")
    assert text == with_tables(text), "run: python docs/key_tables.py"
    for topic, key in Entry.KEYS["questions"].reader.parts["mix"].reader.parts.items():
        (row,) = re.findall(rf"^\| [^|]*`{topic}`[^|]*\|[^|]*\|[^|]*\|$", text, re.MULTILINE)
        ask = key.reader.parts.get("ask")
        names = {*key.reader.parts, *(ask.reader.names if ask else ())} - {"ask", "age"}
        assert names <= {*re.findall(r"`([\w-]+)`", row)}


def test_the_command_reference_has_every_option_of_every_command():
    sections = dict(re.findall(r"^## (\w+)\n(.*?)(?=^## |\Z)", read("commands.md"), re.MULTILINE | re.DOTALL))
    commands = get_command(app).commands
    assert sections.keys() == commands.keys()
    for name, command in commands.items():
        options = [each.opts for each in command.params if each.opts[0].startswith("-")]
        assert [each for each in options if not any(flag in sections[name] for flag in each)] == []


def test_the_api_reference_has_every_public_name():
    assert [name for name in mazebook.__all__ if f"`{name}" not in read("python-api.md")] == []
