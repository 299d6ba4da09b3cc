from itertools import combinations

import numpy as np
import pytest
from scipy.spatial import KDTree

from mazebook.kinds.making import make_puzzle
from mazebook.maze.grids.grid import CarvedGrid
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.shape import Shape
from mazebook.maze.solving.fingerprint import fingerprint


def images(maze, onto):
    """The maze on the grid `onto`, in every turn and mirror image that fits there."""
    spokes, targets = (grid.centers @ [1, 1j] for grid in (maze.grid, onto))
    spokes, targets = spokes - spokes.mean(), targets - targets.mean()
    tree = KDTree(np.column_stack([targets.real, targets.imag]))
    for side in spokes, spokes.conj():
        for turn in range(12):
            turned = side * np.exp(2j * np.pi * turn / 12)
            misses, cells = tree.query(np.column_stack([turned.real, turned.imag]))
            if misses.max() < 1e-6:
                yield CarvedGrid(onto, np.unique(np.sort(cells[maze.passages]), axis=0))


@pytest.mark.parametrize(
    ("recipe", "symmetries"),
    [
        (Recipe(Size(8)), 8),
        (Recipe(Size(9), weave=1.0), 8),
        (Recipe(Size(6, 9), braid=0.5), 4),
        (Recipe(Size(6), grid="octagon"), 8),
        (Recipe(Size(6, 6), grid="hex"), 2),
        (Recipe(Size(7, 6), grid="triangle"), 4),
        (Recipe(Size(5), grid="polar"), 12),
        (Recipe(Size(15), shape=Shape("named", "heart")), 2),
        (Recipe(Size(15), shape=Shape("named", "ring")), 8),
    ],
)
def test_turning_and_mirroring_change_nothing(recipe, symmetries):
    maze = make_puzzle(recipe).maze
    others = list(images(maze, maze.grid))
    assert len({other.passages.tobytes() for other in others}) == symmetries
    assert set(map(fingerprint, others)) == {fingerprint(maze)}


def test_a_maze_on_its_side_is_the_same_maze():
    maze = make_puzzle(Recipe(Size(5, 8))).maze
    assert [fingerprint(each) for each in images(maze, make_grid("square", Size(8, 5)))] == [
        fingerprint(maze)
    ] * 4


def test_other_gates_are_the_same_maze():
    one, other = (make_puzzle(Recipe(Size(9), gates=gates)) for gates in ("top-bottom", "left-right"))
    assert one.start != other.start
    assert one.id == other.id


def test_walls_have_one_fingerprint_only_if_they_are_images_of_each_other():
    grid = make_grid("square", Size(3))
    mazes = [CarvedGrid(grid, np.array(pairs)) for pairs in combinations(grid.sides[:12].tolist(), 8)]
    kinds = [min(image.passages.tobytes() for image in images(maze, grid)) for maze in mazes]
    prints = list(map(fingerprint, mazes))
    assert len(set(kinds)) == len(set(prints)) == len(set(zip(kinds, prints, strict=True)))
