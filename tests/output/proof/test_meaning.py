"""Pages that can be walked through and are wrong all the same, whether a file was spoiled or drawn badly."""

from dataclasses import replace

import numpy as np
import pytest

from mazebook.core.geometry import Path, along
from mazebook.core.resources import shipped
from mazebook.kinds.registry import KINDS
from mazebook.maze.draw import markers
from mazebook.maze.draw.figure import Stroke
from mazebook.output.proof.run import proof
from tests.output.proof.books import built, editing, line, mazes_of, paint, placed

BARE = {"version": 2, "front_matter": [], "answers": "none"}
INKS = pytest.mark.parametrize("ink", ["color", "black"])
EVERY_KIND = [
    *({"kind": kind, "age": 6} for kind in KINDS if kind != "reveal"),
    {"kind": "reveal", "picture": "heart"},
    {"shape": "🐢", "size": 12},
]


def findings(result):
    return proof(result.book, result.folder).findings


def pages_with(rule, found):
    return {each.page for each in found if each.rule == rule and each.severity == "error"}


def redrawn(monkeypatch, change):
    """Every kind draws its figures wrongly, for the page and for the proof alike."""
    for kind in KINDS.values():

        class WrongInk(kind.ink):
            def figure(self):
                return change(super().figure(), self)

        monkeypatch.setattr(type(kind), "ink", WrongInk)


def across_an_arrow(puzzle):
    edge = puzzle.grid.edges_between(np.array(puzzle.arrows[:1]))
    return along(puzzle.grid.curves(edge), np.linspace(0, 1, 5))


@INKS
def test_a_wall_that_is_printed_across_an_arrow_is_found(tmp_path, ink):
    pages = [{"kind": "one-way", "size": size} for size in (6, 20)]
    result = built(tmp_path, **BARE, ink=ink, pages=pages)
    assert findings(result) == ()
    with editing(result.folder / "book.pdf") as pdf:
        for sheet, maze in zip(result.book.sheets, mazes_of(result), strict=True):
            wall = placed(sheet.figure, maze["puzzle"], across_an_arrow(sheet.puzzle))
            paint(pdf, sheet.number, line(wall, sheet.printed_as(False)[1].wall_pt))
    assert pages_with("maze-sign", found := findings(result)) == {1, 2}
    assert not any("templates" in each.message for each in found)


@INKS
def test_a_wall_that_is_drawn_across_an_arrow_is_found_and_not_blamed_on_templates(
    tmp_path, monkeypatch, ink
):
    def walled(figure, drawn):
        drawing = drawn.drawing
        wall = drawing.placed(Path.polyline(across_an_arrow(drawing.puzzle)))
        stroke = Stroke(wall, drawing.look.palette.wall, drawing.sizes.wall_pt)
        return replace(figure, layers=(stroke, *figure.layers))

    redrawn(monkeypatch, walled)
    (tmp_path / "own").mkdir()
    pages = [{"kind": "one-way", "size": size} for size in (6, 20)]
    found = findings(built(tmp_path, **BARE, ink=ink, templates="own", pages=pages))
    assert pages_with("maze-sign", found) == {1, 2}
    assert not any("templates" in each.message for each in found)


@INKS
def test_an_answer_on_the_puzzles_own_page_is_found_for_every_kind(tmp_path, monkeypatch, ink):
    redrawn(monkeypatch, lambda figure, _: replace(figure, layers=figure.layers + figure.answer))
    found = findings(built(tmp_path, **BARE, ink=ink, pages=EVERY_KIND))
    assert pages_with("maze-answer", found) == set(range(1, len(EVERY_KIND) + 1))


def test_a_pale_dot_in_each_cell_of_the_route_is_found_for_every_kind(tmp_path):
    (tmp_path / "own").mkdir()
    result = built(tmp_path, **BARE, templates="own", pages=EVERY_KIND)
    assert findings(result) == ()
    with editing(result.folder / "book.pdf") as pdf:
        for sheet, maze in zip(result.book.sheets, mazes_of(result), strict=True):
            route = sheet.puzzle.grid.centers[sheet.puzzle.solution] + 0.2
            dots = (f"{x:.1f} {y:.1f} 4 4 re f" for x, y in placed(sheet.figure, maze["puzzle"], route))
            paint(pdf, sheet.number, "1 1 0.8 rg " + " ".join(dots))
    found = findings(result)
    assert {each.page for each in found if "the templates" in each.message} == set(
        range(1, len(EVERY_KIND) + 1)
    )


@pytest.mark.parametrize(
    ("language", "wording", "wrong"),
    [
        ("en", {}, set()),
        (
            "en",
            {"rule": "Keep to {what}, and off square numbers!"},
            set(),
        ),
        ("en", {"rule_even": "odd numbers", "rule_multiples": "multiples of 4"}, {1, 3}),
        ("de", {"rule_odd": "gerade Zahlen", "rule_equals": "Felder, die 1{it} ergeben"}, {2, 4}),
    ],
    ids=["stock", "own words", "swapped", "German"],
)
def test_an_instruction_is_read_and_held_to_the_squares(tmp_path, language, wording, wrong):
    rules = "even", "odd", {"multiples_of": 3}, {"equals": 7}
    pages = [{"rule": rule, "size": 5, "text": "Prime numbers are lava!"} for rule in rules]
    found = findings(built(tmp_path, **BARE, language=language, wording=wording, pages=pages))
    assert pages_with("maze-instruction", found) == {each.page for each in found} == wrong


def test_templates_that_print_another_rule_or_none_are_found(tmp_path):
    (tmp_path / "own").mkdir()
    stock = (shipped("templates") / "puzzle.html").read_text("utf-8")
    (tmp_path / "own/puzzle.html").write_text(
        stock.replace("{{ sheet.text }}", "Step on odd numbers."), "utf-8"
    )
    pages = [{"rule": "even", "size": 5}, {"kind": "one-way", "size": 6}, {"size": 4}]
    found = findings(built(tmp_path, **BARE, templates="own", pages=pages))
    assert [(each.page, each.rule, each.severity) for each in found] == [
        (1, "maze-instruction", "error"),
        (2, "maze-instruction", "warning"),
    ]


def test_an_arrow_that_is_drawn_far_from_its_gate_is_found(tmp_path, monkeypatch):
    pages = [{"shape": "🐼", "age": 7}, {"shape": "🐼", "age": 7, "markers": "none"}]
    assert findings(built(tmp_path / "right", **BARE, pages=pages)) == ()
    aimed = markers.aimed

    def slid(*given):
        aim = aimed(*given)
        return aim._replace(center=aim.center + aim.outward * 120)

    monkeypatch.setattr(markers, "aimed", slid)
    found = findings(built(tmp_path / "wrong", **BARE, pages=pages))
    assert [each.page for each in found if "no arrow stands at the gate" in each.message] == [1]
