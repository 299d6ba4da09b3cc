from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from mazebook.maze.grids.registry import Size
from mazebook.stats.exact import UNIFORM, exact
from mazebook.stats.exact_uniform import uniform_mean, uniform_mean_fraction
from mazebook.stats.sampling import Case, of_sample, tally
from tests.maze.tilings import WALLED_GRIDS


def mean_over_every_route(graph):
    """Each self-avoiding route weighs as many mazes as contain it, which Kirchhoff's theorem counts."""
    count = len(graph.neighbors)
    laplacian = np.diag([float(len(around)) for around in graph.neighbors])
    for cell, around in enumerate(graph.neighbors):
        laplacian[cell, around] = -1
    mazes = cells = 0
    routes = [[graph.start]]
    while routes:
        route = routes.pop()
        if route[-1] == graph.finish:
            rest = [cell for cell in range(count) if cell not in route]
            weight = round(np.linalg.det(laplacian[np.ix_(rest, rest)]))
            mazes, cells = mazes + weight, cells + weight * len(route)
        else:
            routes += [[*route, other] for other in graph.neighbors[route[-1]] if other not in route]
    return Fraction(cells, mazes)


def lengths_of_every_maze(graph):
    """With no algebra: let every cell point at a neighbour, and keep the choices that lead to the finish."""

    def length_from(cell, arrows):
        for length in range(1, len(arrows) + 1):
            if cell == graph.finish:
                return length
            cell = arrows[cell]
        return 0

    options = [[cell] if cell == graph.finish else around for cell, around in enumerate(graph.neighbors)]
    trees = (each for each in product(*options) if all(length_from(cell, each) for cell in range(len(each))))
    return [length_from(graph.start, arrows) for arrows in trees]


def test_agrees_with_all_192_mazes_of_three_by_three():
    case = Case("wilson", Size(3, 3))
    lengths = lengths_of_every_maze(case.built()[1])
    assert len(lengths) == 192
    assert exact(case).fraction == Fraction(sum(lengths), 192) == Fraction(21, 4)


@pytest.mark.parametrize(
    ("grid", "size"),
    [
        ("square", Size(2, 2)),
        ("square", Size(2, 3)),
        ("square", Size(6, 3)),
        ("square", Size(5, 5)),
        ("hex", Size(4, 3)),
        ("triangle", Size(7, 4)),
        ("polar", Size(2)),
        ("polar", Size(3)),
        ("octagon", Size(3, 3)),
        ("organic", Size(4, 4)),
    ],
)
def test_agrees_with_a_sum_over_every_route(grid, size):
    built, graph = Case("wilson", size, grid).built()
    expected = mean_over_every_route(graph)
    assert uniform_mean_fraction(built, graph.start, graph.finish) == expected
    assert uniform_mean(built, graph.start, graph.finish) == pytest.approx(expected, rel=1e-12)


def test_known_values():
    assert exact(Case("wilson", Size(4, 4))).fraction == Fraction(24123, 3136)
    assert exact(Case("wilson", Size(10, 10))).mean == pytest.approx(25.093150, abs=1e-6)


def test_floating_point_does_not_mind_which_way_the_grid_lies():
    wide, tall = exact(Case("wilson", Size(30, 12))), exact(Case("wilson", Size(12, 30)))
    assert wide.fraction is None
    assert wide.mean == pytest.approx(tall.mean, abs=1e-7)


@pytest.mark.parametrize(
    "case",
    [Case(name, Size(5, 4)) for name in UNIFORM] + [Case("wilson", Size(7), grid) for grid in WALLED_GRIDS],
    ids=lambda case: f"{case.generator}-{case.grid}-{case.size}",
)
def test_the_generators_agree(case):
    sampled = of_sample(tally(case, "uniform", range(800)).lengths)
    assert abs(sampled.mean - exact(case).mean) < 4 * sampled.standard_error
