from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy.sparse import coo_array
from scipy.sparse.csgraph import shortest_path

from mazebook.core.images import load_picture
from mazebook.maze.shapes.shape import NAMED, RECTANGLE, Shape


@pytest.fixture(scope="session")
def some_shapes(tmp_path_factory):
    """Every named shape, and one of each other kind."""
    file = tmp_path_factory.mktemp("shape") / "frame.png"
    image = Image.new("1", (600, 600), 1)
    ImageDraw.Draw(image).rectangle((0, 0, 399, 599), None, 0, 130)
    ImageDraw.Draw(image).rectangle((460, 200, 599, 399), 0)
    image.save(file)
    return [
        RECTANGLE,
        *(Shape("named", name) for name in NAMED),
        Shape("emoji", "🦕"),
        Shape("text", "Bö"),
        Shape("image", file.name, load_picture(file, file.name)),
    ]


@pytest.fixture(scope="session")
def steps_from():
    def steps_from(maze, cell):
        count = len(maze.grid)
        matrix = coo_array((np.ones(len(maze.passages)), tuple(maze.passages.T)), shape=(count, count))
        return shortest_path(matrix.tocsr(), directed=False, unweighted=True, indices=cell)

    return steps_from


@pytest.fixture(scope="session")
def assert_sound(steps_from):
    def assert_sound(puzzle):
        maze, route = puzzle.maze, puzzle.solution.tolist()
        passages = set(map(tuple, maze.passages.tolist()))
        steps = steps_from(maze, puzzle.start.cell)
        assert np.isfinite(steps).all()
        assert len(passages) == len(maze.passages)
        assert puzzle.recipe.braid or len(passages) == len(maze.grid) - 1
        tunnels = {(a, b) for _, a, b in maze.crossings}
        assert all(b in maze.grid.neighbors[a] for a, b in passages - tunnels)
        assert route[0] == puzzle.start.cell != puzzle.finish.cell == route[-1]
        assert len(route) == steps[route[-1]] + 1
        assert all((min(step), max(step)) in passages for step in pairwise(route))

    return assert_sound
