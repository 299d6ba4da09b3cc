from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from mazebook.grids.grid import OUTSIDE
from mazebook.grids.registry import TILINGS, Size, make_grid
from mazebook.kinds.making import make_puzzle, size_of
from mazebook.puzzles.gates import choices, resolved_gates
from mazebook.puzzles.recipe import GATES, Recipe
from mazebook.shapes.shape import Shape, silhouette
from tests.tilings import LATTICES

PX = 12


def sized(**settings):
    """At the size of an easy maze, but unselected, which is quicker."""
    recipe = Recipe(**settings)
    recipe = replace(recipe, size=size_of(replace(recipe, difficulty="easy")))
    return make_grid(recipe.grid, recipe.size, recipe.shape), recipe


def outside_of(grid):
    """A test of whether points can be reached from the page's margin without crossing the rim."""
    corner = np.array(grid.box[:2]) - 2
    image = Image.new("1", (round((grid.box.width + 4) * PX), round((grid.box.height + 4) * PX)), 1)
    for edge, middle in zip(grid.rim, grid.middles(grid.rim), strict=True):
        a, b = grid.points[grid.ends[edge]]
        ImageDraw.Draw(image).line(((np.array([a, middle, b]) - corner) * PX).round().ravel().tolist(), 0)
    regions = ndimage.label(np.asarray(image))[0]
    return lambda points: (
        regions[tuple(((points - corner) * PX).round().astype(int).T[::-1])] == regions[0, 0]
    )


def shares(grid, gates, axis):
    """How far across the maze these gates are, from 0 to 1."""
    along = grid.centers[:, axis]
    return (along[[gate.cell for gate in gates]] - along.min()) / np.ptp(along)


@pytest.mark.parametrize("name", TILINGS)
def test_every_gate_is_a_wide_gap_to_the_true_outside(name, some_shapes, assert_sound):
    for shape in some_shapes:
        grid, recipe = sized(grid=name, shape=shape)
        is_outside = outside_of(grid)
        for kind in GATES:
            gates = choices(grid, replace(recipe, gates=kind))
            gaps = [gate for gate in gates.starts + gates.finishes if gate.edge is not None]
            edges = np.array([gate.edge for gate in gaps])
            assert grid.sides[edges].tolist() == [[gate.cell, OUTSIDE] for gate in gaps]
            assert grid.passable[edges].all(), (shape, kind)
            assert is_outside(grid.middles(edges) + grid.normals(edges) * 0.2).all(), (shape, kind)
            assert_sound(make_puzzle(replace(recipe, gates=kind)))


@pytest.mark.parametrize("name", TILINGS)
@pytest.mark.parametrize(("kind", "axis"), [("top-bottom", 1), ("left-right", 0)])
def test_the_route_runs_from_one_end_of_a_shape_to_the_other(name, kind, axis, some_shapes):
    for shape in some_shapes:
        grid, recipe = sized(grid=name, shape=shape, gates=kind)
        gates = choices(grid, recipe)
        assert shares(grid, gates.starts, axis).max() < 0.2, shape
        assert shares(grid, gates.finishes, axis).min() > 0.8, shape


@pytest.mark.parametrize("name", TILINGS)
@pytest.mark.parametrize("text", ["Olivia", "Jill", "Ty", "li Bo"])
def test_through_text_the_route_runs_from_the_first_letter_to_the_last(name, text):
    grid, recipe = sized(grid=name, shape=Shape("text", text))
    gates, outline = choices(grid, recipe), silhouette(recipe.shape)
    first, last = (
        max(part.ink.box.width for part in outline.parts if part.letter == letter) / outline.bitmap.shape[1]
        for letter in (0, len(text) - 1)
    )
    assert shares(grid, gates.starts, 0).max() < first
    assert shares(grid, gates.finishes, 0).min() > 1 - last


@pytest.mark.parametrize(
    ("kind", "starts", "finishes"),
    [
        ("auto", [0, 1, 2, 3, 4], [10, 11, 12, 13, 14]),
        ("left-right", [0, 5, 10], [4, 9, 14]),
        ("corners", [0], [14]),
        ("center", [0, 1, 2, 3, 4], [7]),
    ],
)
def test_the_gates_of_a_rectangle_of_squares(kind, starts, finishes):
    gates = choices(make_grid("square", Size(5, 3)), Recipe(gates=kind))
    assert ([gate.cell for gate in gates.starts], [gate.cell for gate in gates.finishes]) == (
        starts,
        finishes,
    )
    assert (gates.finishes[0].edge is None) == (kind == "center")


def test_auto_goes_to_the_centre_of_a_disc_and_along_a_wide_shape():
    disc = make_puzzle(Recipe(Size(6), grid="polar"))
    assert (disc.finish.edge, disc.maze.grid.centers[disc.finish.cell].tolist()) == (None, [0, 0])
    assert resolved_gates(*sized(grid="polar", shape=Shape("named", "ring"))) == "top-bottom"
    assert resolved_gates(*sized(shape=Shape("emoji", "🚗"))) == "left-right"


@pytest.mark.parametrize("seed", "abcde")
def test_farthest_gates_have_the_longest_route_between_any_two_rim_cells(seed, steps_from):
    puzzle = make_puzzle(Recipe(Size(9, 7), "kruskal", gates="farthest", seed=seed))
    rim = puzzle.maze.grid.sides[puzzle.maze.grid.rim, 0]
    assert len(puzzle.solution) == steps_from(puzzle.maze, rim)[:, rim].max() + 1


@pytest.mark.parametrize("name", LATTICES)
@pytest.mark.parametrize("kind", GATES)
def test_the_smallest_grids_have_two_gates(name, kind, assert_sound):
    for size in Size(2), Size(3), Size(2, 6), Size(6, 2):
        assert_sound(make_puzzle(Recipe(size, grid=name, gates=kind)))
