"""A config of version 1 gives the mazes that the first release gave it.

If one of these fails, books that people have printed can no longer be rebuilt: undo the change, or make
it a default of a new config version.
"""

import json

import pytest

from tests.release.cases import BOOKS, GRIDS, PINS, gaps_of, mazes_of

PINNED = json.loads(PINS.read_text("utf-8"))


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_has_the_passages_gates_solutions_and_trails_that_it_had(name, tmp_path):
    assert mazes_of(BOOKS[name], tmp_path) == PINNED[name]


@pytest.mark.parametrize("grid", GRIDS)
def test_gates_open_the_same_edges(grid):
    assert gaps_of(grid) == PINNED[f"gaps on {grid}"]
