import pytest

from mazebook.generators.registry import GENERATORS
from mazebook.generators.steps import Graph, replay
from mazebook.grids.registry import Size, make_grid
from mazebook.rng import stream


@pytest.mark.parametrize("name", [name for name, each in GENERATORS.items() if each.shortcut])
@pytest.mark.parametrize("size", [Size(2, 2), Size(2, 7), Size(13, 9)])
def test_a_shortcut_gives_the_maze_that_the_steps_do(name, size):
    grid, generator = make_grid("square", size), GENERATORS[name]
    graph = Graph(grid.neighbors, grid.columns, 0, len(grid) - 1)
    assert generator.carve(graph, stream(1)) == replay(generator.steps(graph, stream(1)), len(grid))
