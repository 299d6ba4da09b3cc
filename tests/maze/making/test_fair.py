"""`fair`, judged from the maze's JSON by code that shares nothing with the search."""

import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import shortest_path

from mazebook import InputError, make_maze
from mazebook.kinds.making import make_puzzle
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.levels import LEVELS
from mazebook.maze.making.recipe import Places, Recipe
from mazebook.maze.shapes.shape import Shape
from tests.books import built
from tests.maze.tilings import LATTICES


def is_fair(passages, route, touching, rim):
    count = touching.max() + 1
    open_ground = coo_array((np.ones(len(touching)), tuple(touching.T)), shape=(count, count)).tocsr()
    fewest = shortest_path(open_ground, directed=False, unweighted=True, indices=route[0])[route[-1]]
    return bool(
        len(route) - 1 >= 1.3 * fewest - 1e-9
        and np.bincount(np.ravel(passages))[route[:-1]].max() >= 3
        and (np.isin(route, rim).mean() <= 0.5 or len(rim) > 0.75 * count)
    )


def puzzle_is_fair(puzzle):
    sides = puzzle.grid.sides
    rim = np.unique(sides[sides[:, 1] < 0, 0])
    return is_fair(puzzle.maze.passages, puzzle.solution, sides[sides[:, 1] >= 0], rim)


def squares_are_fair(data):
    cells = np.array(data["cells"])
    beside = np.isclose(np.abs(cells[:, None] - cells).sum(axis=2), 1)
    return is_fair(data["passages"], data["solution"], np.argwhere(beside), np.flatnonzero(beside.sum(1) < 4))


@pytest.mark.parametrize(
    "settings",
    [
        *({"grid": grid, "size": Size(3 if grid == "polar" else 6)} for grid in LATTICES),
        {"generator": "prim"},
        {"generator": "solution-first"},
        {"braid": 0.5},
        {"weave": 1},
        {"gates": "farthest"},
        {"gates": "center"},
        {"gates": Places((2, 2), "bottom-right")},
        {"gates": Places("left", "center", 3), "size": Size(7)},
        {"shape": Shape("named", "heart"), "size": Size(9)},
    ],
    ids=str,
)
def test_every_fair_maze_is_fair_and_one_that_was_fair_already_stays(settings):
    for seed in "abcdefgh":
        recipe = Recipe(**{"size": Size(5, 6), "seed": seed, **settings})
        first, fair = make_puzzle(recipe), make_puzzle(replace(recipe, fair=True))
        assert puzzle_is_fair(fair)
        assert ((fair.id, fair.start, fair.finish) == (first.id, first.start, first.finish)) == (
            puzzle_is_fair(first)
        )


def test_version_2_is_fair_at_the_youngest_ages_and_version_1_is_not(tmp_path):
    pages = "pages: [{count: 12, age: [3, 4], difficulty: [beginner, beginner, easy, easy, any, expert]}]"
    old, new = (built(tmp_path / version, f"version: {version}\n{pages}") for version in "12")
    assert sum(squares_are_fair(old.data(maze)) for maze in old.mazes) <= 4
    assert all(squares_are_fair(new.data(maze)) for maze in new.mazes)
    assert new.warnings == ()


@pytest.mark.parametrize("size", [Size(7, 9), Size(12)])
def test_the_levels_lie_at_their_percentiles_among_fair_mazes(size):
    unselected = (make_puzzle(Recipe(size, seed=str(seed))) for seed in range(400))
    sample = np.array([each.grade.effort for each in unselected if puzzle_is_fair(each)])
    bands = {"beginner": (0, 7), "easy": (4, 30), "medium": (33, 65), "hard": (68, 93), "expert": (94, 100)}
    efforts = []
    for level in LEVELS:
        made = [make_puzzle(Recipe(size, difficulty=level, fair=True, seed=seed)) for seed in "abcd"]
        assert all(map(puzzle_is_fair, made))
        efforts.append([each.grade.effort for each in made])
        assert all(bands[level][0] <= (sample < each).mean() * 100 <= bands[level][1] for each in efforts[-1])
    assert all(max(lower) < min(higher) for lower, higher in pairwise(efforts))


def test_a_class_gets_fair_mazes_of_one_effort(tmp_path):
    names = "Ann\nBen\nCai\nDev\nEve\nFay\n"
    book = built(
        tmp_path, "version: 2\npages: [{roster: a.txt, age: 4, difficulty: beginner}]", files={"a.txt": names}
    )
    assert all(squares_are_fair(book.data(maze)) for maze in book.mazes)
    assert np.ptp([maze["effort"] for maze in book.mazes]) <= 2
    assert book.warnings == ()


def test_a_grid_too_small_gives_the_nearest_and_says_so():
    [warning] = make_maze(size=2, fair=True).warnings
    assert "nearest to fair that was found: its route has no fork; use a larger size" in warning
    assert make_maze(size=2, fair=False).warnings == ()


def test_an_effort_that_no_fair_maze_has_is_met_with_a_warning():
    maze = make_maze(size="5x7", effort=7, fair=True)
    assert maze.effort == pytest.approx(7, abs=1)
    assert "use a higher effort" in maze.warnings[0]


@pytest.mark.parametrize("fair", ["", ", fair: false"])
def test_a_recipe_from_version_2_gives_its_maze_in_either_version(tmp_path, fair):
    book = built(tmp_path, f"version: 2\npages: [{{count: 3, size: 5, difficulty: beginner{fair}}}]")
    recipes = json.dumps([maze["recipe"] for maze in book.mazes])
    for version in "12":
        again = built(tmp_path / version, f"version: {version}\npages: {recipes}")
        assert list(map(again.data, again.mazes)) == list(map(book.data, book.mazes))


def test_it_moves_no_seed(tmp_path):
    one, other = (built(tmp_path / fair, f"pages: [{{size: 5, fair: {fair}}}]") for fair in ("true", "false"))
    assert one.mazes[0]["recipe"]["seed"] == other.mazes[0]["recipe"]["seed"]


def test_another_kind_refuses_it_by_name():
    with pytest.raises(InputError, match='"kind: jump" cannot use "fair"'):
        make_maze(kind="jump", fair=True)
