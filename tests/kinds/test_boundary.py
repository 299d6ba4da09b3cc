"""A kind that the rest of mazebook has never heard of gets a solver, a grade, a proof and a player.

Its state is more than its cell: the finish is locked until the far corner has been visited.
"""

import json
import re
from itertools import pairwise

import pytest

from mazebook import InputError, make_maze
from mazebook.kinds.registry import KINDS
from mazebook.maze.solving.solve import distances
from mazebook.output.proof.run import proof
from tests import books
from tests.kinds.errand import Errand
from tests.output.proof.books import built, copied, editing, line, mazes_of, paint, placed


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
    assert "Fetch the parcel" in page


def test_a_key_that_it_cannot_use_is_refused_with_those_that_it_can():
    usable = "age, size, difficulty, effort, percentile, fit, seed, reroll, parcel, generator, and the keys"
    with pytest.raises(InputError, match=f'braid: "kind: errand" cannot use "braid".* can use {usable}'):
        make_maze(kind="errand", braid=0.5)
