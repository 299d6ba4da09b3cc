"""Absurd values are refused while the config is read, in few words, by a limit that the manual states."""

import json
from pathlib import Path

import pytest

from mazebook.config.entry import KIND_OPTIONS
from mazebook.core.fonts.catalog import FAMILIES

MANUAL = (Path(__file__).parents[2] / "docs/limits.md").read_text("utf-8")
LISTED = ("kind", "outline", "art", "rotate", "scene", "colors", "text_size", "level", *KIND_OPTIONS)
LISTED += ("world", "spot", "scenery", "tone", "material", "rating", "working")
OVER = {
    **{key: ({key: ["any"] * 1001}, "1,000") for key in LISTED},
    "decorate": ({"decorate": ["🌿🌞"] * 101}, "200"),
    "levels": ({"levels": {f"level {number}": {} for number in range(51)}}, "50"),
    "a level's name": ({"levels": {"x" * 201: {}}}, "200"),
    "tables": ({"questions": {"multiply": [2] * 1000}}, "999"),
    "rows of questions": ({"questions": "many.csv"}, "500"),
    "a way through": ({"gates": "through", "size": 900}, "10,000"),
    "a secret": ({"kind": "quiz", "secret": "A" * 31}, "30"),
    "a font": ({"shape": {"text": "A", "font": "vast.ttf"}}, "200 MB"),
    "a hidden picture's effort": ({"kind": "reveal", "effort": 25_001}, "25,000"),
}


def config(entry, **book):
    return json.dumps({**book, "pages": [entry]}, ensure_ascii=False)


@pytest.mark.parametrize("name", OVER)
def test_going_over_a_limit_names_it(refusal, name):
    entry, limit = OVER[name]
    Path("many.csv").write_text("Question,Right,Wrong\n" + "Two and two?,4,5\n" * 2000)
    with Path("vast.ttf").open("wb") as file:
        file.truncate(200_000_001)
    (line,) = refusal(config(entry))
    assert f" {limit}" in line and f" {limit}" in MANUAL


def test_a_list_of_the_first_release_may_be_of_any_length(load):
    assert len(load(config({"seed": [*range(6000)]})).settings.pages[0].seed) == 6000


@pytest.mark.parametrize("key", ["fair", "rotate", "text_size", "decorate", "frame", "wall", "braid"])
def test_a_pasted_page_is_not_echoed(refusal, key):
    (line,) = refusal(config({key: "lorem " * 30_000}))
    assert "lorem…" in line.replace(" …", "…") and len(line) < 250


def test_reading_a_list_stops_after_twenty_faults_and_says_so(refusal):
    *faults, last = refusal(config({"generator": [f"unheard of {number}" for number in range(10_000)]}))
    assert len(faults) == 20 and "generator[20]: reading stopped here" in last


def test_a_font_that_is_cut_short_is_refused(refusal):
    whole = FAMILIES["andika"].bold.read_bytes()
    Path("cut.ttf").write_bytes(whole[: len(whole) // 2])
    lines = refusal(config({"shape": {"text": "A", "font": "cut.ttf"}}, font="cut.ttf"))
    assert len(lines) == 2 and all('"cut.ttf" is cut short' in line for line in lines)
