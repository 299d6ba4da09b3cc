from itertools import product

import numpy as np
import pytest

from mazebook.core.rng import stream
from mazebook.kinds.making import grid_of
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.generators.steps import Graph
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.making import carving
from mazebook.maze.making.recipe import Places, Recipe
from mazebook.maze.shapes.shape import Shape
from mazebook.maze.solving.effort import Forest, Routes, measure
from mazebook.maze.solving.solve import search, solve


@pytest.mark.parametrize("size", [Size(2), Size(7, 6)])
def test_every_pair_of_cells_has_the_grade_and_the_length_that_the_definition_gives(size):
    grid = make_grid("square", size)
    graph = Graph(grid.neighbors, grid.columns, 0, 1)
    mazes = [GENERATORS[name].carve(graph, stream(name)) for name in ("dfs", "prim", "kruskal")]
    pairs = [(a, b) for a, b in product(range(len(grid)), repeat=2) if a != b]
    starts, finishes = np.array([pairs] * len(mazes)).transpose(2, 0, 1)
    routes = Routes(Forest([search(links, 0)[1] for links in mazes]), starts, finishes)
    assert routes.grades() == [measure(links, *pair) for links in mazes for pair in pairs]
    lengths = routes.sums(np.ones(len(grid) * len(mazes), dtype=np.int64))
    assert lengths.tolist() == [len(solve(links, *pair)) for links in mazes for pair in pairs]


@pytest.mark.parametrize(
    "recipe",
    [
        Recipe(Size(3), fair=True),
        Recipe(Size(20, 25)),
        Recipe(Size(6, 8), "sidewinder", fair=True),
        Recipe(Size(9), weave=0.6, fair=True),
        Recipe(Size(5), grid="polar", fair=True),
        Recipe(Size(7), "solution-first", grid="triangle", fair=True),
        Recipe(Size(8), grid="hex", gates="farthest", fair=True),
        Recipe(Size(9), gates=Places("center", "left"), fair=True),
        Recipe(Size(12), shape=Shape("named", "heart"), fair=True),
    ],
)
def test_a_sample_has_the_grades_and_flaws_of_its_candidates(recipe, monkeypatch):
    grid, attempts = grid_of(recipe), range(3, 15)
    monkeypatch.setattr(carving, "CELLS_TOGETHER", 5 * len(grid))
    alone = [(each.grade, each.flaw) for at in attempts for each in carving.carved(grid, recipe, at)]
    assert list(carving.graded_together(grid, recipe, attempts)) == alone
