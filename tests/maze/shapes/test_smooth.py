"""Mazes fitted to a true outline, measured with Shapely, which the fitting does not use."""

from random import Random

import numpy as np
import pytest
import shapely

from mazebook import InputError, make_maze
from mazebook.core.geometry import along
from mazebook.kinds.making import make_puzzle
from mazebook.maze.grids.registry import TILINGS, Size, make_grid
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.artwork import bundled_pictures
from mazebook.maze.shapes.shape import Shape
from tests.maze.tilings import WALLED_GRIDS

SAMPLE = Random(1).sample(sorted(bundled_pictures()), len(WALLED_GRIDS))
PINNED = {
    "square": "2ef149b329d7",
    "hex": "350fd7548e95",
    "organic": "e2f08d3039f7",
    "contour": "eb43f4ae7b9b",
}


def lines(grid, edges):
    return np.stack([along(grid.curves(edges), t) for t in np.linspace(0, 1, 13)], axis=1)


def size_on(grid, side):
    return Size(side // 2 if TILINGS[grid].rings else side)


@pytest.mark.parametrize("name", [name for name, tiling in WALLED_GRIDS.items() if not tiling.rings])
@pytest.mark.parametrize("side", [8, 21])
def test_a_circles_rim_is_within_half_a_percent_of_a_circle(name, side):
    grid = make_grid(name, Size(side), Shape("named", "circle", smooth=True))
    radii = np.hypot(*(lines(grid, grid.rim).reshape(-1, 2) - grid.box.center).T)
    assert radii == pytest.approx(grid.box.width / 2, rel=0.005)


@pytest.mark.parametrize(("name", "emoji"), [*zip(WALLED_GRIDS, SAMPLE, strict=True)])
def test_a_pencil_can_go_everywhere_and_only_by_the_passages(name, emoji):
    puzzle = make_puzzle(Recipe(size_on(name, 18), grid=name, shape=Shape("emoji", emoji, smooth=True)))
    grid, closed = puzzle.grid, puzzle.grid.walls(puzzle.maze.open_edges())
    walls = shapely.multilinestrings(lines(grid, np.flatnonzero(closed)))
    doors = grid.middles(grid.edges_between(puzzle.maze.passages))
    a, b = grid.centers[puzzle.maze.passages.T]
    ways = shapely.linestrings(np.stack([a, doors, b], axis=1))
    assert shapely.distance(ways, walls).min() > grid.doorway * 0.4
    assert len(puzzle.maze.passages) == len(grid) - 1

    rim = shapely.build_area(shapely.node(shapely.multilinestrings(lines(grid, grid.rim).round(6))))
    gates = np.array([puzzle.start.edge, puzzle.finish.edge])
    outside = shapely.points(grid.middles(gates) + grid.normals(gates) * 0.8)
    assert not shapely.Polygon(max(shapely.get_parts(rim), key=shapely.area).exterior).contains(outside).any()


def test_no_stub_of_wall_stands_on_the_rim():
    grid = make_grid("square", Size(17), Shape("named", "heart", smooth=True))
    inner = np.arange(grid.inner_count)
    on_rim = inner[np.isin(grid.ends[inner], grid.ends[grid.rim]).sum(axis=1) == 1]
    assert shapely.length(shapely.linestrings(lines(grid, on_rim))).min() > 0.55


def test_eyes_are_islands_and_a_shell_is_a_border_with_few_doors():
    cat, turtle = (make_grid("square", Size(24), Shape("emoji", each, smooth=True)) for each in "🐱🐢")
    eyes = shapely.polygonize(shapely.linestrings(lines(cat, np.flatnonzero(cat.shores))))
    left, right = sorted(shapely.get_coordinates(shapely.centroid(shapely.get_parts(eyes))).tolist())
    assert (left[0] + right[0], left[1]) == pytest.approx((cat.box.width, right[1]), abs=0.3)
    assert 0 < turtle.passable[turtle.borders].mean() < 0.4


def test_contour_walls_follow_the_outline():
    grid = make_grid("contour", Size(20), Shape("named", "circle"))
    ends = grid.points[grid.ends[: grid.inner_count]] - grid.box.center
    steps, spokes = (
        each / np.hypot(*each.T)[:, None] for each in (ends[:, 1] - ends[:, 0], ends.mean(axis=1))
    )
    outward = np.abs((steps * spokes).sum(axis=1))
    assert ((outward < 0.25) | (outward > 0.95)).mean() > 0.9


@pytest.mark.parametrize("name", PINNED)
def test_a_picture_gives_the_maze_that_it_always_has(name):
    assert make_maze(version=1, shape="🦖", outline="smooth", grid=name, age=7).id == PINNED[name]


def test_too_little_room_is_refused_with_a_size_that_will_do():
    with pytest.raises(InputError, match=r"use size (\d+) or more") as refusal:
        make_maze(shape="🦩", outline="smooth", size=5)
    assert make_maze(shape="🦩", outline="smooth", size=str(refusal.value).split()[-3]).solution


def test_too_many_cells_are_refused_with_the_way_round():
    with pytest.raises(InputError, match=r'22,500 with a smooth outline.*"outline: cells"'):
        make_maze(shape="heart", outline="smooth", size=151)


@pytest.mark.parametrize("size", [44, 48, 56])
def test_one_narrow_door_does_not_cost_a_word_its_first_or_last_letter(size):
    grid = make_grid("square", Size(size), Shape("text", "PLAY", smooth=True))
    assert np.ptp(grid.points[:, 0]) > 0.96 * size
