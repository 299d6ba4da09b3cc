"""Edits change what they are for, and leave the rest of the text as it was typed."""

import json
import random
import re
from copy import deepcopy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from mazebook.app.studio.editing import Edit, edited
from mazebook.config.document import read_document
from mazebook.core.errors import InputError
from mazebook.core.resources import shipped

BOOK = """\
# My book
Title:   'It''s mine'     # as on the cover
seed: 007
colours:
  wall: #102030  # navy

pages:
  # the first
  - chapter: One   # opens here
    size: [8x10,  9]
    markers: {start: 🐭,   finish: 🧀}
    # count: 3

  - text: |
      Line one
      # not a comment

    count: 2

  - {size: 5}  # last
"""


def edit(text, do, path, value=None, to=0):
    return edited(text, Edit(do=do, path=path, value=value, to=to), "book.yaml")


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (("set", ["title"], "Zoë's"), "'It''s mine'     #", "'Zoë''s'         #"),
        (("set", ["seed"], "a: b"), "007", '"a: b"'),
        (("set", ["colors", "wall"], "red"), "#102030  #", "red      #"),
        (("set", ["colors", "fill"], "#fff"), "# navy\n", '# navy\n  fill: "#fff"\n'),
        (("set", ["paper"], "a4"), "# navy\n", "# navy\npaper: a4\n"),
        (("set", ["cover", "badge"], "New"), "# navy\n", "# navy\ncover:\n  badge: New\n"),
        (("set", ["pages", 0, "size", 1], "1,0"), " 9]", ' "1,0"]'),
        (("set", ["pages", 0, "markers", "finish"], "🍌"), "🧀", "🍌"),
        (("set", ["pages", 0, "markers", "size"], "2cm"), "🧀", "🧀, size: 2cm"),
        (("set", ["pages", 0, "grid"], "hex"), "🧀}\n", "🧀}\n    grid: hex\n"),
        (("set", ["pages", 1, "text"], "a\nb"), "|\n      Line one\n      # not a comment", '"a\\nb"'),
        (("set", ["pages", 2, "levels", "Red"], {}), "{size: 5}  #", "{size: 5, levels: {Red: {}}}  #"),
        (("set", ["pages", 1, "count", "x"], "1"), "count: 2", "count: {x: 1}"),
        (("remove", ["seed"]), "seed: 007\n", ""),
        (("remove", ["title"]), "Title:   'It''s mine'     #", "#"),
        (("remove", ["pages", 0, "markers", "start"]), "start: 🐭,   ", ""),
        (("remove", ["pages", 0, "chapter"]), "- chapter: One   # opens here\n    ", "# opens here\n  - "),
        (("remove", ["pages", 2, "size"]), "{size: 5}  #", "{}         #"),
        (("remove", ["pages", 2]), "\n  - {size: 5}  # last\n", ""),
        (("insert", ["pages", 0, "size", 2], "7"), " 9]", " 9, 7]"),
        (("insert", ["pages", 1], {"a": "1", "b": "2"}), "count: 3\n", "count: 3\n\n  - a: 1\n    b: 2\n"),
        (("insert_all", ["pages", 3], [{"a": "1"}, {"b": "2"}]), "last\n", "last\n\n  - a: 1\n\n  - b: 2\n"),
        (("insert_all", ["pages", 0, "size", 1], ["6", "7"]), " 9]", " 6, 7, 9]"),
        (("copy", ["pages", 2]), "# last\n", "# last\n\n  - {size: 5}  # last\n"),
        (("move", ["pages", 0, "size", 0], None, 1), "[8x10,  9]", "[9,  8x10]"),
    ],
)
def test_only_the_stretch_of_the_change_is_rewritten(change, old, new):
    assert BOOK.count(old) == 1
    assert edit(BOOK, *change) == BOOK.replace(old, new)


def test_an_entry_moves_with_its_comments_and_back():
    moved = edit(BOOK, "move", ["pages", 0], to=2)
    assert moved.endswith("# last\n\n" + BOOK[BOOK.index("  # the first") : BOOK.index("\n  - text")])
    assert edit(moved, "move", ["pages", 2], to=0) == BOOK


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.rstrip(),
        lambda text: f"```yaml\n{text}```\n",
        lambda text: f"---\n{text}...\n",
        lambda text: text.replace("\n  - ", "\n\xa0\xa0- "),
    ],
)
def test_a_file_stays_as_its_editor_saved_it(as_saved):
    assert edit(as_saved(BOOK), "set", ["paper"], "a4") == as_saved(edit(BOOK, "set", ["paper"], "a4"))


def test_a_changed_line_keeps_its_own_ending():
    text = "title: A\r\npaper: a4\nseed: 1\r\n"
    assert edit(text, "set", ["paper"], "a5") == text.replace("a4", "a5")


def test_json_stays_json():
    text = '{\n "title": "A",\n "pages": [{"size": 4}]\n}\n'
    text = edit(text, "set", ["pages", 0, "markers", "start"], "🐭")
    text = edit(text, "set", ["pages", 0, "size"], "5x5")
    text = edit(text, "insert", ["pages", 1], {"text": "Zoë\n👩‍💻"})
    pages = [{"size": "5x5", "markers": {"start": "🐭"}}, {"text": "Zoë\n👩‍💻"}]
    assert json.loads(text) == {"title": "A", "pages": pages}


def test_anchors_stay_and_what_would_break_them_is_refused():
    text = "pages:\n- &small\n  size: &n 5\n- *small\n- {<<: *small, count: *n}\n"
    assert edit(text, "set", ["pages", 0, "size"], "6") == text.replace("5", "6")
    assert edit(text, "set", ["pages", 1, "age"], "4") == text.replace("- *small", "- {size: 5, age: 4}")
    assert edit(text, "set", ["pages", 2, "size"], "4") == text.replace("*n}", "*n, size: 4}")
    for change in (("remove", ["pages", 0]), ("remove", ["pages", 2, "size"]), ("move", ["pages", 0], 0, 2)):
        with pytest.raises(InputError, match="make it under Text"):
            edit(text, *change)


@pytest.mark.parametrize("path", [["pages", 3, "size"], ["pages", -1], ["pages", "x", 0], ["seed", 0], [0]])
def test_a_place_that_is_not_there_is_refused(path):
    with pytest.raises(InputError, match="no longer in the config"):
        edit(BOOK, "set", path, "5")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text() | st.text(" \n\t#:-,[]{}&*!|>'\"%@`?~\\\xa0aé👩‍🚀", max_size=6))
def test_any_text_reads_back_in_another_parser(text):
    book = "title: x\nsubtitle: 'x'\npages: [{title: x}]\n"
    for path in (["title"], ["subtitle"], ["pages", 0, "title"]):
        book = edit(book, "set", path, text)
    assert yaml.load(book, yaml.BaseLoader) == {"title": text, "subtitle": text, "pages": [{"title": text}]}


def random_change(data, chance):
    """Made on `data`, and returned as an edit."""
    path, parent = [], data
    while True:
        key = chance.choice([*parent] if isinstance(parent, dict) else range(len(parent)))
        key = "pages" if parent is data and chance.random() < 0.7 else key
        goes_on = isinstance(parent[key], dict | list) and parent[key] and chance.random() < 0.8
        if not goes_on and key != "pages":
            break
        path, parent = [*path, key], parent[key]
    value = chance.choice(["7", "a, b: #c", ["x", "y"], {"start": "🐭"}, {}])
    do = chance.choice(["set", "remove", "new"] + ["copy", "move"] * isinstance(parent, list))
    if do == "remove" and (path != ["pages"] or len(parent) > 1):
        del parent[key]
        return do, [*path, key]
    if do == "move":
        parent.insert(to := chance.randrange(len(parent)), parent.pop(key))
        return do, [*path, key], None, to
    if do in ("copy", "new") and isinstance(parent, list):
        parent.insert(key, deepcopy(parent[key] if do == "copy" else value))
        return "copy" if do == "copy" else "insert", [*path, key], value
    key = f"key{chance.randrange(99)}" if do == "new" else key
    parent[key] = deepcopy(value)
    return "set", [*path, key], value


SAMPLES = {file.stem: file.read_text("utf-8") for file in sorted(shipped("configs").glob("*.yaml"))}
SAMPLES |= {"own": BOOK, "json": json.dumps(yaml.load(SAMPLES["starter"], yaml.BaseLoader), indent=1)}


@pytest.mark.parametrize("name", SAMPLES)
def test_many_edits_in_a_row_do_what_they_say_and_keep_the_comments(name):
    text, chance = SAMPLES[name], random.Random(name)
    data = read_document(text, name).data
    for _ in range(30):
        change = random_change(data, chance)
        after = edit(text, *change)
        assert read_document(after, name).data == data
        if not (change[0] == "remove" and isinstance(change[1][-1], int)):
            comments = re.findall(r"(?<!\S)# (?!not a comment).*", text)
            assert all(each in after for each in comments), change
        text = after
