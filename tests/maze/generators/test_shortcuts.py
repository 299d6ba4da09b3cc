import pytest

from mazebook.core.rng import stream
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.generators.steps import Graph, replay
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.solving.solve import search


@pytest.mark.parametrize("name", [name for name, each in GENERATORS.items() if each.shortcut])
@pytest.mark.parametrize("size", [Size(2, 2), Size(2, 7), Size(13, 9)])
def test_a_shortcut_gives_the_maze_that_the_steps_do(name, size):
    grid, generator = make_grid("square", size), GENERATORS[name]
    graph = Graph(grid.neighbors, grid.columns, 0, len(grid) - 1)
    assert generator.carve(graph, stream(1)) == replay(generator.steps(graph, stream(1)), len(grid))


@pytest.mark.parametrize("name", [name for name, each in GENERATORS.items() if each.parents])
@pytest.mark.parametrize("tiling", ["square", "hex", "polar"])
def test_parents_are_those_of_the_maze_that_the_steps_give_and_take_as_many_draws(name, tiling):
    grid, generator = make_grid(tiling, Size(9)), GENERATORS[name]
    graph, one, other = Graph(grid.neighbors, grid.columns, 0, len(grid) - 1), stream(1), stream(1)
    assert generator.parents(graph, one) == search(replay(generator.steps(graph, other), len(grid)), 0)[1]
    assert one() == other()
