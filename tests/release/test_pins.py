"""A config without a version gives the mazes that the first release gave it.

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


def test_version_1_is_what_no_version_means(tmp_path):
    assert mazes_of({**BOOKS["ages on organic"], "version": 1}, tmp_path) == PINNED["ages on organic"]
