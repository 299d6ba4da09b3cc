"""Configs and pages as people type and save them."""

import json
from pathlib import Path

import pytest

from mazebook.core.values import Paper, Ramp
from mazebook.maze.grids.registry import Size

PAGES = "\npages: [{count: 1}]"
BOOK = "title: Zoë’s café\npages:\n  - size: 8x10\n    generator: [dfs, prim]\n    count: 2\n"
STORY = "# Zoë’s café\n\n- one\n- two\n"

SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no-break spaces": lambda text: text.replace("  ", "\xa0\xa0").replace("- ", "-\xa0").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_config_reads_the_same_however_it_was_saved(load, way):
    assert load(SAVED[way](BOOK)).settings == load(BOOK).settings


@pytest.mark.parametrize("way", SAVED)
def test_a_page_reads_the_same_however_it_was_saved(load, way):
    Path("Story.MD").write_bytes(SAVED[way](STORY))
    assert load("pages: [{page: Story.MD}, {}]").settings.pages[0].page[0].text == STORY


def test_a_page_loses_its_control_characters(load):
    Path("story.md").write_text("\x1b[32m#\xa0Hi\x1b[0m\0")
    assert load("pages: [{page: story.md}, {}]").settings.pages[0].page[0].text == "# Hi"


def test_lines_are_counted_rightly_in_a_windows_file(refusal):
    (line,) = refusal((BOOK + "    grid: hx").replace("\n", "\r\n").encode("utf-16"))
    assert line.startswith("book.yaml:6: ")


@pytest.mark.parametrize(
    "text",
    [
        f"```yaml\n{BOOK}```\n",
        f"---\n{BOOK}...\n",
        BOOK + "defaults:\n  # size: 5\n",
        BOOK.replace(": ", ":\t"),
    ],
)
def test_what_surrounds_the_settings_does_not_matter(load, text):
    assert load(text).settings == load(BOOK).settings


@pytest.mark.parametrize("text", ["1984", "No", "1:30", "010", "0x10", "1.10", "2026-01-01", "None"])
def test_text_is_kept_as_typed(load, text):
    settings = load(f"title: {text}\nseed: {text}{PAGES}").settings
    assert (settings.title, settings.seed) == (text, text)


@pytest.mark.parametrize(
    ("written", "key", "value"),
    [
        *((f"size: {text}", "size", Ramp(*[Size(12, 16)] * 2)) for text in ("12 x 16", "12×16", "12X16")),
        ("size: 5 .. 8x9", "size", Ramp(Size(5, 5), Size(8, 9))),
        ("Difficulty: Hard", "difficulty", Ramp("hard", "hard")),
        ("difficulty: easy…expert", "difficulty", Ramp("easy", "expert")),
        ("generator: Kruskal's", "generator", "kruskal"),
        ("generator: “dsu”", "generator", "kruskal"),
        ("generator: hunt_and_kill", "generator", "hunt-and-kill"),
        ("generator: backtracker", "generator", "dfs"),
        ("gates: centre", "gates", "center"),
        ("braid: 30%", "braid", Ramp(0.3, 0.3)),
        ("braid: 0,3", "braid", Ramp(0.3, 0.3)),
        ("effort: 80..1,200", "effort", Ramp(80, 1200)),
        ("age: 6-8", "age", Ramp(7, 7)),
        ("per-page: 4", "per_page", 4),
        ("title: {number}", "title", "{number}"),
    ],
)
def test_spellings_in_an_entry(load, written, key, value):
    assert getattr(load(f"pages:\n- {written}").settings.pages[0], key) == (value,)


@pytest.mark.parametrize(
    ("written", "key", "value"),
    [
        ("paper: US Letter", "paper", Paper(612, 792)),
        ("paper: 6x9in landscape", "paper", Paper(648, 432)),
        ("paper: 8.5” x 11”", "paper", Paper(612, 792)),
        ("colours: {wall: #f00, answer: Navy}", "colors", {"wall": "#ff0000", "answer": "#000080"}),
        ("colors:\n  accent: #00FF00", "colors", {"accent": "#00ff00"}),
        ("ink: colour", "ink", "color"),
        ("ink: black and white", "ink", "black"),
        ("language: Español", "language", "es"),
        ("stars: No", "stars", False),
        ("answers: no", "answers", "none"),
        ("outputs: SVG, pdf", "outputs", ("svg", "pdf")),
        ("front_matter: none", "front_matter", ()),
    ],
)
def test_spellings_in_a_book(load, written, key, value):
    assert getattr(load(written + PAGES).settings, key) == value


def test_a4_is_210_by_297_mm(load):
    assert load("paper: A4" + PAGES).settings.paper.height_pt == pytest.approx(841.89, abs=0.01)


def test_json_is_a_config_even_with_an_escaped_emoji(load):
    text = json.dumps({"pages": [{"shape": {"emoji": "🦕"}}]}, indent="\t")
    assert load(text).settings.pages[0].shape[0].value == "🦕"


def test_anchors_and_merges_share_settings(load):
    first, second = load("pages:\n- &a {size: 5, grid: hex}\n- {<<: *a, size: 6}").settings.pages
    assert (second.grid, second.size[0].first) == (first.grid, Size(6))


def test_an_entrys_effort_replaces_the_default_difficulty(load):
    plain, own = load("defaults: {difficulty: hard}\npages: [{}, {effort: 90}]").settings.entries
    assert (plain.difficulty[0].first, own.difficulty[0].first) == ("hard", "any")


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        ("1,000, 2,000", ["1,000", "2,000"]),
        ("1,000,2,000", ["1,000", "2,000"]),
        ("999, 12,500, £1,250,000", ["999", "12,500", "£1,250,000"]),
        ("1,000 + 1, 2,500 − 1", ["1,000 + 1", "2,500 − 1"]),
        ("0,5, 1,25, 2", ["0,5", "1,25", "2"]),
        ("100,200,300", ["100", "200", "300"]),
        ("007,008", ["007", "008"]),
        ("2,4, 6, 8", ["2", "4", "6", "8"]),
    ],
)
def test_a_number_with_a_comma_in_it_is_one_item(load, typed, items):
    config = load(f"pages:\n  - rule: {{right: [{typed}], wrong: [a, b]}}")
    assert list(config.settings.entries[0]["rule"][0].right) == items
