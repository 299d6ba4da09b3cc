import pickle
import weakref

import numpy as np
import pytest
from scipy.spatial import KDTree

from mazebook.core.geometry import along
from mazebook.maze.grids.grid import OUTSIDE, CarvedGrid
from mazebook.maze.grids.registry import Size, cell_estimate, make_grid
from mazebook.maze.solving.solve import search
from tests.maze.tilings import LATTICES


@pytest.fixture(params=LATTICES)
def grid(request):
    return make_grid(request.param, Size(9))


def areas(grid):
    """Each cell's area, by the shoelace formula over its edges, arcs cut into chords."""
    curves = grid.curves(np.arange(len(grid.sides)))
    x, y = np.array([along(curves, t) for t in np.linspace(0, 1, 33)]).T
    swept = (x[:, :-1] * y[:, 1:] - x[:, 1:] * y[:, :-1]).sum(axis=1) / 2
    inner = slice(grid.inner_count)
    return np.bincount(grid.sides[:, 0], swept) - np.bincount(grid.sides[inner, 1], swept[inner], len(grid))


def test_square_cells_are_in_reading_order():
    grid = make_grid("square", Size(3, 2))
    assert grid.centers.tolist() == [[x + 0.5, y + 0.5] for y in range(2) for x in range(3)]
    assert grid.neighbors == [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]
    assert grid.box == (0, 0, 3, 2)


@pytest.mark.parametrize("name", LATTICES)
def test_every_size_is_one_piece_without_cracks(name):
    for size in Size(2), Size(3), Size(2, 7), Size(7, 2), Size(4, 5), Size(5, 4), Size(23, 18):
        grid = make_grid(name, size)
        assert len(grid.points) - len(grid.sides) + len(grid) == 1, size  # Euler's formula for a disc
        assert len(search(grid.neighbors, 0)[0]) == len(grid), size
        assert len(grid) <= cell_estimate(name, size) < 2 * len(grid)


def test_an_edge_faces_from_its_first_cell_to_its_second(grid):
    edges = np.arange(len(grid.sides))
    normals, middles = grid.normals(edges), grid.middles(edges)
    assert (((middles - grid.centers[grid.sides[:, 0]]) * normals).sum(axis=1) > 0).all()
    inner = grid.sides[:, 1] != OUTSIDE
    assert (((grid.centers[grid.sides[:, 1]] - middles) * normals).sum(axis=1)[inner] > 0).all()


def test_an_edge_is_found_from_its_cells_in_either_order(grid):
    pairs = grid.sides[: grid.inner_count]
    assert grid.edges_between(pairs[:, ::-1]).tolist() == list(range(grid.inner_count))


@pytest.mark.parametrize(
    ("name", "most"), [("square", {4}), ("hex", {6}), ("triangle", {3}), ("octagon", {4, 8})]
)
def test_cells_away_from_the_rim_have_their_tilings_neighbours(name, most):
    grid = make_grid(name, Size(8))
    inside = set(range(len(grid))) - set(grid.sides[grid.rim, 0].tolist())
    assert {len(grid.neighbors[cell]) for cell in inside} == most


def test_polar_cells_are_of_even_size_and_bounded_by_true_arcs():
    grid = make_grid("polar", Size(30))
    sizes = areas(grid)
    assert sizes.sum() == pytest.approx(np.pi * 30**2, rel=1e-3)
    assert sizes[1:].max() < 2.1 * sizes[1:].min()
    radii = np.hypot(*along(grid.curves(np.flatnonzero(grid.arcs)), 0.3).T)
    assert radii == pytest.approx(radii.round(), abs=1e-3)


def test_organic_cells_fill_their_rectangle_evenly_and_irregularly():
    grid = make_grid("organic", Size(20, 14))
    sizes = areas(grid)
    assert sizes.sum() == pytest.approx(20 * 14)
    assert 0.02 < sizes.std() < 0.2
    assert KDTree(grid.centers).query(grid.centers, 2)[0][:, 1].min() > 0.6


@pytest.mark.parametrize("name", LATTICES)
def test_a_way_through_is_exactly_an_edge_wide_enough_for_a_pencil(name):
    grid = make_grid(name, Size(14))
    inner = slice(grid.inner_count)
    widths = np.hypot(*np.diff(grid.points[grid.ends[inner]], axis=1)[:, 0].T)
    ways = np.array([b in grid.neighbors[a] for a, b in grid.sides[inner]])
    assert widths[ways].min() > 0.4
    assert ways.all() if name != "organic" else widths[~ways].max() < widths[ways].min()


def test_grids_from_another_process_are_shared_again(grid):
    one, other = (pickle.loads(pickle.dumps(grid)) for _ in range(2))
    assert one is other
    assert one.neighbors == grid.neighbors


def test_a_passage_between_cells_that_do_not_touch_opens_no_other_wall():
    grid = make_grid("square", Size(3))
    for apart in ([0, 4], [2, 3], [8, 8]):
        with pytest.raises(ValueError, match="share no edge"):
            CarvedGrid(grid, np.array([[0, 1], apart])).open_edges()


def test_a_link_listed_one_way_is_a_passage():
    maze = CarvedGrid.from_links(make_grid("square", Size(2)), [[1], [0], [0], [2]])
    assert maze.passages.tolist() == [[0, 1], [0, 2], [2, 3]]


def test_large_grids_and_what_was_worked_out_from_them_are_let_go():
    first = weakref.ref(make_grid("square", Size(700, 900)))
    assert first() is make_grid("square", Size(700, 900))
    grid = make_grid("square", Size(700, 901))
    assert first() is None

    def made(grid, number):
        return np.array([number])

    result = weakref.ref(grid.derived(made, 0))
    assert result() is grid.derived(made, 0)
    for number in range(1, 100):
        grid.derived(made, number)
    assert result() is None
