"""A kind that the rest of mazebook has never heard of gets a solver, a grade, keys, a proof and a player.

Its state is more than its cell: the finish is locked until the far corner has been visited.
"""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from mazebook import InputError, make_maze
from mazebook.core.geometry import Box, Path
from mazebook.kinds.kind import Facts, Kind, Sign
from mazebook.kinds.maze import PlainMaze
from mazebook.kinds.registry import KINDS
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Fill
from mazebook.maze.solving.solve import distances
from mazebook.maze.solving.states import StateGraph
from mazebook.output.proof.run import proof
from tests import books
from tests.output.proof.books import built, copied, editing, line, mazes_of, paint, placed


class Errand(PlainMaze):
    title, keys, instruction, examples = "Errand", ("generator",), "how_stuck", {}
    passages, examples_for = Kind.passages, Kind.examples_for

    def candidates(self, grid, recipe, attempt):
        yield self.candidate(next(super().candidates(grid, recipe, attempt)).puzzle())

    def rules(self, puzzle):
        count, links = len(puzzle.grid), puzzle.maze.links()
        before = [[other + count * (other == count - 1) for other in around] for around in links]
        after = [[other + count for other in around] for around in links]
        return StateGraph(before + after, [*range(count)] * 2, puzzle.start.cell, puzzle.finish.cell + count)

    def parcel(self, puzzle, look, sizes):
        corners = puzzle.grid.centers[-1] + [(0.25, 0.25), (0.4, 0.25), (0.4, 0.4), (0.25, 0.4)]
        path = Drawing(puzzle, look, sizes).placed(Path.polyline(corners, closed=True))
        return Sign("the parcel", Fill(path, look.palette.accent), Box(*path.box))

    def figure(self, puzzle, look, sizes):
        figure = super().figure(puzzle, look, sizes)
        return replace(figure, layers=(*figure.layers, self.parcel(puzzle, look, sizes).shape))

    def facts(self, puzzle, look, sizes, is_key):
        return Facts(None if is_key else puzzle, [self.parcel(puzzle, look, sizes)])


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(KINDS, "errand", Errand())


def test_it_is_solved_by_its_own_rules_and_a_cell_may_come_twice():
    for seed in range(5):
        errand, plain = (make_maze(kind=kind, size=6, seed=seed, version=1) for kind in ("errand", "maze"))
        links = [[a + b - cell for a, b in plain.passages if cell in (a, b)] for cell in range(36)]
        steps = distances(links, 35)
        assert len(errand.solution) == steps[plain.solution[0]] + steps[plain.solution[-1]] + 1
        assert {tuple(sorted(step)) for step in pairwise(errand.solution)} <= set(errand.passages)
        assert errand.passages == plain.passages
        assert errand.id != plain.id
        assert make_maze(**errand.recipe) == errand


def test_the_shared_search_gives_it_levels():
    easy, expert = (make_maze(kind="errand", size=6, difficulty=level) for level in ("easy", "expert"))
    assert easy.effort < expert.effort


def test_its_walls_and_its_signs_are_proved(tmp_path):
    result = built(tmp_path, front_matter=[], pages=[{"kind": "errand", "size": 6}])
    assert proof(result.book, result.folder).findings == ()
    with editing((folder := copied(result, tmp_path)) / "book.pdf") as pdf:
        figure, place = result.book.sheets[0].figure, mazes_of(result)[0]["puzzle"]
        over = placed(figure, place, result.book.sheets[0].puzzle.grid.centers[-1] + [(0.2, 0.3), (0.4, 0.3)])
        paint(pdf, place["page"], line(over, figure.scale * 0.2, "1 1 1"))
    (finding,) = proof(result.book, folder).findings
    assert finding.message.startswith("in maze 1 the parcel is wrong or missing")


def test_the_player_is_given_its_states_and_its_instruction(tmp_path):
    output = books.built(tmp_path, "pages: [{kind: errand, size: 4}]", only="site")
    page = output.text(f"site/maze/{output.mazes[0]['id']}/index.html")
    board = json.loads(re.search(r'type="application/json"[^>]*>(.*?)</script>', page)[1])
    assert board["centers"][:32] == board["centers"][32:]
    assert 31 in board["oneWay"][1::2]
    assert board["finish"] >= 16
    assert "At a dead end" in page


def test_a_key_that_it_cannot_use_is_refused_with_those_that_it_can():
    with pytest.raises(
        InputError, match=r'braid: "kind: errand" cannot use "braid".* can use size,.* generator'
    ):
        make_maze(kind="errand", braid=0.5)
