import re

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mazebook.core.errors import InputError
from mazebook.core.images import load_picture
from mazebook.maze.grids import cutting
from mazebook.maze.grids.registry import TILINGS, Size, least_size, make_grid
from mazebook.maze.shapes.shape import Shape, silhouette
from mazebook.maze.solving.solve import search
from tests.maze.tilings import LATTICES


def hole_count(grid):
    """By Euler's formula. Paper that is closed in only by corners that touch counts as a hole."""
    return 1 - (len(grid.points) - len(grid.sides) + len(grid))


def smallest(grid, shape):
    return make_grid(grid, least_size(grid, Size(3), shape), shape)


def picture(folder, *boxes):
    image = Image.new("L", (600, 600), 255)
    for box in boxes:
        ImageDraw.Draw(image).rectangle(box, 0)
    image.save(folder / "boxes.png")
    return Shape("image", "boxes.png", load_picture(folder / "boxes.png", "boxes.png"))


@pytest.mark.parametrize(
    ("name", "share"),
    [("circle", np.pi / 4), ("diamond", 0.5), ("ring", np.pi / 4 * 0.84), ("hexagon", 0.6495)],
)
def test_size_is_the_longer_side_and_the_area_is_the_shapes(name, share):
    grid = make_grid("square", Size(41), Shape("named", name))
    assert max(grid.box.width, grid.box.height) == pytest.approx(41, abs=2)
    assert len(grid) == pytest.approx(41**2 * share, rel=0.05)


def test_columns_by_rows_is_a_box_that_the_shape_fits_in():
    box = make_grid("square", Size(40, 20), Shape("named", "circle")).box
    assert (box.width, box.height) == (20, 20)


@pytest.mark.parametrize("name", ["square", "hex", "triangle", "octagon", "polar"])
@pytest.mark.parametrize("side", [14, 15])
def test_a_heart_is_symmetrical(name, side):
    grid = make_grid(name, Size(side), Shape("named", "heart"))
    centers = (grid.centers - grid.centers.mean(axis=0)).round(3)
    assert {(x, y) for x, y in centers} == {(-x, y) for x, y in centers}


@pytest.mark.parametrize("name", LATTICES)
def test_the_smallest_ring_has_its_hole(name):
    assert hole_count(smallest(name, Shape("named", "ring"))) == 1


@pytest.mark.parametrize("name", LATTICES)
@pytest.mark.parametrize(("text", "parts", "counters"), [("Zoë", 5, 2), ("Jill Bé", 8, 3), ("O'Neil", 7, 2)])
def test_at_its_smallest_text_keeps_every_letter_dot_and_counter(name, text, parts, counters, monkeypatch):
    shape = Shape("text", text)
    size, fitted, real = least_size(name, Size(3), shape), [], cutting.letter_cells

    def watched(whole, *rest):
        fitted.append((whole, real(whole, *rest)))
        return fitted[-1][1]

    monkeypatch.setattr(cutting, "letter_cells", watched)
    tiling = TILINGS[name]
    grid = cutting.cut(
        tiling, silhouette(shape), size.columns * (2 if tiling.rings else 1) * tiling.cell_side
    )
    ((whole, owner),) = fitted
    assert set(owner.tolist()) == set(range(-1, parts))
    a, b = owner[whole.sides[: whole.inner_count]].T
    assert not ((a != b) & (a >= 0) & (b >= 0)).any(), "two parts have run together"
    assert hole_count(grid) >= counters
    assert len(search(grid.neighbors, 0)[0]) == len(grid) < (owner >= 0).sum() * 1.3


def test_the_dot_of_an_i_sits_on_a_stalk_one_cell_wide():
    for side in range(10, 30):
        rows = make_grid("square", Size(side + 2), Shape("text", "i")).centers[:, 1]
        widths = "".join("1" if count == 1 else "W" for count in np.unique(rows, return_counts=True)[1])
        assert re.fullmatch("1?W+1+W+", widths), side


def test_letters_are_joined_by_one_corridor_each():
    for side in range(16, 40):
        columns = make_grid("square", Size(side), Shape("text", "llll")).centers[:, 0]
        heights = "".join("1" if count == 1 else "T" for count in np.unique(columns, return_counts=True)[1])
        assert re.fullmatch("1?(T+1+){3}T+1?", heights), side


def test_separate_pieces_are_joined_by_the_shortest_corridor(tmp_path):
    grid = make_grid("square", Size(30), picture(tmp_path, (0, 0, 239, 239), (360, 0, 599, 239)))
    assert len(grid) == 2 * 12 * 12 + 6
    assert len(search(grid.neighbors, 0)[0]) == len(grid)


def test_a_small_piece_is_kept_or_the_size_is_refused(tmp_path):
    shape = picture(tmp_path, (0, 0, 499, 499), (560, 230, 599, 269))
    with pytest.raises(InputError, match="too fine"):
        make_grid("square", Size(6), shape)
    for side in range(8, 20):
        assert make_grid("square", Size(side), shape).box.width >= side * 0.9


@pytest.mark.parametrize("name", LATTICES)
@pytest.mark.parametrize(
    "shape",
    [Shape("text", "Émilie"), Shape("emoji", "🦒"), Shape("emoji", "🚲"), Shape("named", "star")],
    ids=str,
)
def test_too_fine_a_shape_is_refused_with_a_size_from_which_on_it_works(name, shape):
    with pytest.raises(InputError, match="too fine for size 2") as caught:
        make_grid(name, Size(2), shape)
    enough = int(re.search(r"use size (\d+) or more", str(caught.value))[1])
    for side in range(enough, enough + 3):
        grid = make_grid(name, Size(side), shape)
        assert len(search(grid.neighbors, 0)[0]) == len(grid)


@pytest.mark.slow
def test_a_shape_that_no_size_can_show_says_so(tmp_path):
    specks = [(x, y, x + 7, y + 7) for x in range(0, 600, 148) for y in range(0, 600, 148)]
    with pytest.raises(InputError, match="too fine for any size"):
        make_grid("square", Size(290), picture(tmp_path, *specks))
