from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from mazebook import InputError, make_maze
from mazebook.kinds.making import make_puzzle, size_of
from mazebook.maze.grids.grid import OUTSIDE
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.making.gates import choices, resolved_gates
from mazebook.maze.making.recipe import GATES, Recipe
from mazebook.maze.shapes.shape import Shape, silhouette
from tests.maze.tilings import LATTICES, WALLED_GRIDS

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


@pytest.mark.slow
@pytest.mark.parametrize("name", WALLED_GRIDS)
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


@pytest.mark.slow
@pytest.mark.parametrize("name", WALLED_GRIDS)
@pytest.mark.parametrize(("kind", "axis"), [("top-bottom", 1), ("left-right", 0)])
def test_the_route_runs_from_one_end_of_a_shape_to_the_other(name, kind, axis, some_shapes):
    for shape in some_shapes:
        grid, recipe = sized(grid=name, shape=shape, gates=kind)
        gates = choices(grid, recipe)
        assert shares(grid, gates.starts, axis).max() < 0.2, shape
        assert shares(grid, gates.finishes, axis).min() > 0.8, shape


@pytest.mark.parametrize("name", WALLED_GRIDS)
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


def ends_of(**keys):
    """The column and row, from 1, of the start and the finish, and whether each has a gap."""
    puzzle = make_maze(**keys)._single.book.sheets[0].puzzle
    places = puzzle.grid.centers[puzzle.solution[[0, -1]]] + 0.5
    return places.tolist(), [gate.edge is not None for gate in (puzzle.start, puzzle.finish)]


@pytest.mark.parametrize(
    ("gates", "places", "gaps"),
    [
        ({"start": "Top Right"}, [[9, 1], [1, 7]], [True, True]),
        ({"start": [1, 4], "finish": "6, 3"}, [[1, 4], [6, 3]], [True, False]),
        ({"start": "centre", "finish": "bottom-right"}, [[5, 4], [9, 7]], [False, True]),
        ({"start": [2, 2], "finish": [8, 6]}, [[2, 2], [8, 6]], [False, False]),
    ],
)
def test_a_gate_is_where_it_was_put(gates, places, gaps):
    assert ends_of(size="9x7", gates=gates) == (places, gaps)


def test_gates_on_one_side_or_round_a_corner_keep_apart():
    for seed in range(8):
        (a, b), _ = ends_of(size=12, gates={"start": "left", "finish": "left"}, seed=seed)
        assert (a[0], b[0]) == (1, 1)
        assert abs(a[1] - b[1]) >= 4
        (a, b), _ = ends_of(size=12, gates={"start": "top", "finish": "right"}, seed=seed)
        assert (a[1], b[0]) == (1, 12)
        assert a[0] <= 6 <= b[1]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (
            {"gates": {"finish": [13, 2]}},
            r"the finish \[13, 2\] is not a cell of this maze, which has 12 col",
        ),
        ({"gates": {"start": [1, 12]}, "shape": "heart"}, r"the start \[1, 12\] is not a cell"),
        ({"gates": {"start": [6, 6]}, "shape": "ring"}, r"the start \[6, 6\] is not a cell"),
        ({"gates": {"start": [1, 1], "finish": "top-left"}}, "fall in one cell"),
        ({"gates": {"start": "tpo"}}, 'unknown place "tpo".*top'),
        ({"gates": {"chamber": 11}}, "no room for a chamber 11 cells wide; use 10 or less"),
        ({"gates": {"chamber": 3, "finish": "left"}}, "a chamber holds the start or the finish"),
        ({"gates": {"chamber": 3}, "generator": "eller"}, "cannot go round a chamber"),
    ],
)
def test_a_place_that_is_not_there_is_refused_by_name(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(size=12, **keys)


@pytest.mark.parametrize("name", WALLED_GRIDS)
def test_a_chamber_is_one_cell_with_room_for_its_picture(name, assert_sound):
    maze = make_maze(size=8 if name == "polar" else 14, grid=name, gates={"chamber": 5})
    sheet = maze._single.book.sheets[0]
    assert_sound(sheet.puzzle)
    assert maze.solution[-1] == len(sheet.puzzle.grid) - 1
    assert sheet.figure.markers[-1].width > 2.2 * sheet.figure.scale
    assert make_maze(**maze.recipe) == maze
