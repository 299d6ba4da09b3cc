"""Roads are judged from their JSON alone: its points and its passages."""

import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import shortest_path

from mazebook.kinds.making import make_puzzle, maze_json
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe

YOUNGEST = [Size(5), Size(5, 6), Size(6, 7), Size(4, 6), Size(6, 4)]


def made(size, seed, **more):
    return make_puzzle(Recipe(size, grid="roads", fair=True, seed=str(seed), **more))


def read(puzzle):
    data = json.loads(maze_json(puzzle))
    around = {}
    for a, b in data["passages"]:
        around.setdefault(a, []).append(b)
        around.setdefault(b, []).append(a)
    return data, around


def steps_from(data, place):
    a, b = np.array(data["passages"]).T
    links = coo_array((np.ones(len(a)), (a, b)), shape=(len(data["cells"]),) * 2)
    return shortest_path(links.tocsr(), directed=False, indices=place)


@pytest.mark.parametrize("size", [*YOUNGEST, Size(10, 12), Size(20, 25)], ids=str)
@pytest.mark.parametrize("weave", [0, 0.8])
def test_roads_are_one_tree_with_clear_forks_and_no_stub(size, weave):
    for seed in range(4):
        data, around = read(made(size, seed, weave=weave))
        steps = steps_from(data, data["start"])
        assert np.isfinite(steps[[*around]]).all()
        assert len(data["passages"]) == len(around) - 1 < len(data["cells"]) - 1
        assert steps[data["finish"]] == len(data["solution"]) - 1
        assert max(map(len, around.values())) == 3
        cells = np.array(data["cells"])
        for place, others in around.items():
            if len(others) == 2:
                one, other = cells[others] - cells[place]
                assert one @ other < 0, "a hairpin"
            if len(others) == 1 and place not in (data["start"], data["finish"]):
                assert len(around[others[0]]) == 2, "a dead end of one step"


@pytest.mark.parametrize("size", YOUNGEST, ids=str)
def test_the_youngest_have_two_to_four_wrong_turns(size):
    for seed in range(12):
        data, around = read(made(size, seed))
        route = data["solution"]
        assert 2 <= sum(other not in route for place in route for other in around[place]) <= 4


def test_a_route_winds_and_the_smallest_size_has_mazes_for_a_class():
    puzzles = [made(Size(5), seed) for seed in range(60)]
    assert len({each.id for each in puzzles}) >= 35
    assert {each.grid.goal_side(each.finish.cell) for each in puzzles} == {-1, 1}
    assert min(len(made(Size(10, 12), seed).solution) for seed in range(10)) >= 2 * 12


def test_a_bridge_crosses_a_straight_road_and_the_route_goes_both_over_and_under():
    over = under = 0
    for seed in range(12):
        data, around = read(made(Size(10, 12), seed, weave=0.8))
        cells, route = np.array(data["cells"]), data["solution"]
        assert data["crossings"]
        for deck, a, b in data["crossings"]:
            assert b in around[a] and not {a, b} & {*around[deck]}
            assert np.allclose(cells[[a, b]].mean(axis=0), cells[deck], atol=0.01)
            assert np.allclose(cells[around[deck]].mean(axis=0), cells[deck], atol=0.01)
            over += deck in route
            under += a in route and b in route
    assert over and under


SMALL = Recipe(Size(7, 9), grid="roads", fair=True)
RECIPES = {
    "plain": SMALL,
    "youngest": replace(SMALL, size=Size(5)),
    "easy without a size": replace(SMALL, size=None, difficulty="easy"),
    "effort": replace(SMALL, effort=70),
    "braid and weave": replace(SMALL, braid=0.5, weave=0.7),
    "one-way": replace(SMALL, kind="one-way"),
    "keys": replace(SMALL, kind="keys").with_options(keys=2),
    "which": replace(SMALL, kind="which").with_options(starts=3),
    "collect": replace(SMALL, kind="collect").with_options(items=4, hazards=1),
}
PINNED = {
    "plain": ("7x9", "d84ab8e05b59", 55),
    "youngest": ("5", "1f56837ac72c", 24),
    "easy without a size": ("8x9", "7858806a4a1e", 66),
    "effort": ("7x9", "3fde78b1eb89", 70),
    "braid and weave": ("7x9", "53381ade94b7", 56),
    "one-way": ("7x9", "d47585c3211c", 54),
    "keys": ("7x9", "114f36e4b3f9", 96),
    "which": ("7x9", "152afec4a6df", 21),
    "collect": ("7x9", "34c0e886fba4", 65),
}


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_gives_the_roads_that_it_always_has(name):
    puzzle = make_puzzle(RECIPES[name])
    assert (str(puzzle.recipe.size), puzzle.id, puzzle.grade.effort) == PINNED[name]
