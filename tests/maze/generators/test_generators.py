import inspect
import sys
from collections import Counter
from itertools import combinations
from math import sqrt
from statistics import mean

import numpy as np
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.stats import chisquare

from mazebook.core.rng import stream
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.generators.steps import CLOSE, OPEN, Graph
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.solving.solve import solve

# Mean and standard deviation over 20,000 mazes of 20x20 from a separate implementation:
# cells on the solution from corner to corner, then dead ends in percent.
UNIFORM = (60.53, 11.63, 29.05, 1.37)
FIGURES = {
    "dfs": (152.95, 48.08, 10.53, 0.92),
    "hunt-and-kill": (77.69, 19.38, 10.01, 0.88),
    "kruskal": (57.33, 10.05, 30.30, 1.36),
    "prim": (43.86, 4.01, 32.30, 1.40),
    "sidewinder": (47.47, 4.54, 27.37, 1.33),
    "wilson": UNIFORM,
    "aldous-broder": UNIFORM,
    "origin-shift": UNIFORM,
}


def graph(columns, rows):
    return Graph(make_grid("square", Size(columns, rows)).neighbors, columns, 0, columns * rows - 1)


def mazes(name, columns, rows, count):
    random = stream("test", name)
    return [GENERATORS[name].carve(graph(columns, rows), random) for _ in range(count)]


def steps(name, side=12):
    return list(GENERATORS[name].steps(graph(side, side), stream("steps")))


def passages(links):
    return tuple(sorted((a, b) for a, around in enumerate(links) for b in around if a < b))


def is_tree(pairs, count):
    matrix = coo_array((np.ones(len(pairs)), tuple(np.array(pairs).T)), shape=(count, count))
    return len(pairs) == count - 1 and connected_components(matrix, directed=False)[0] == 1


def dead_end_percent(sample):
    return mean(100 * sum(len(around) == 1 for around in links) / len(links) for links in sample)


def test_no_name_stands_for_two():
    names = [*GENERATORS, *(alias for each in GENERATORS.values() for alias in each.aliases)]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("name", GENERATORS)
def test_every_cell_is_reached_by_one_way(name):
    for columns, rows in [(2, 2), (2, 9), (9, 2), (7, 11)]:
        for links in mazes(name, columns, rows, 3):
            assert is_tree(passages(links), columns * rows)
            assert set(passages(links)) <= set(passages(graph(columns, rows).neighbors))


@pytest.mark.parametrize("name", GENERATORS)
def test_steps_join_neighbours_and_close_only_what_is_open(name):
    opened = set()
    for action, a, b in steps(name):
        assert b in graph(12, 12).neighbors[a]
        if action in (OPEN, CLOSE):
            assert (frozenset((a, b)) in opened) == (action == CLOSE)
            opened ^= {frozenset((a, b))}
    assert len(opened) == 143


@pytest.mark.parametrize("name", GENERATORS)
def test_no_recursion(name):
    ground, limit = graph(40, 40), sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 25)
    try:
        links = GENERATORS[name].carve(ground, stream("deep"))
    finally:
        sys.setrecursionlimit(limit)
    assert is_tree(passages(links), 1600)


@pytest.mark.parametrize("name", FIGURES)
def test_solution_length_and_dead_ends_match_the_figures(name):
    length, length_sd, dead_ends, dead_ends_sd = FIGURES[name]
    count = 80 if GENERATORS[name].uniform else 200
    sample = mazes(name, 20, 20, count)
    lengths = [len(solve(links, 0, 399)) for links in sample]
    assert mean(lengths) == pytest.approx(length, abs=4 * length_sd / sqrt(count))
    assert dead_end_percent(sample) == pytest.approx(dead_ends, abs=4 * dead_ends_sd / sqrt(count))


@pytest.fixture(scope="module")
def all_of_3x3():
    return {pairs for pairs in combinations(passages(graph(3, 3).neighbors), 8) if is_tree(pairs, 9)}


@pytest.mark.parametrize("name", [*(name for name, each in GENERATORS.items() if each.uniform), "prim"])
def test_the_uniform_generators_are_uniform_and_the_test_can_tell(name, all_of_3x3):
    counts = Counter(map(passages, mazes(name, 3, 3, 192 * 25)))
    assert len(all_of_3x3) == 192
    assert set(counts) <= all_of_3x3
    assert (chisquare([counts[maze] for maze in all_of_3x3]).pvalue > 0.001) == GENERATORS[name].uniform


def test_depth_first_solutions_on_3x3_have_their_exact_distribution():
    counts = Counter(len(solve(links, 0, 8)) for links in mazes("dfs", 3, 3, 2400))
    assert chisquare([counts[5], counts[7], counts[9]], [1400, 700, 300]).pvalue > 0.001


def test_hunt_and_kill_goes_on_from_the_first_free_cell_that_touches_the_maze():
    neighbors, carved = graph(12, 12).neighbors, steps("hunt-and-kill")
    at = carved[0][1]
    seen, hunts = {at}, 0
    for _, a, b in carved:
        if set(neighbors[at]) <= seen:
            hunts += 1
            assert b == min(other for cell in seen for other in neighbors[cell] if other not in seen)
        else:
            assert a == at
        seen.add(at := b)
    assert hunts > 3


def test_solution_first_carves_its_solution_first():
    route = solve(GENERATORS["solution-first"].carve(graph(12, 12), stream("steps")), 0, 143)
    assert [b for _, _, b in steps("solution-first")[: len(route) - 1]] == route[1:]


def test_origin_shift_moves_the_origin_to_every_cell_and_then_stops():
    origins = [b for action, _, b in steps("origin-shift")[143:] if action != CLOSE]
    assert {0, *origins} == set(range(144))
    assert origins.count(origins[-1]) == 1


@pytest.mark.parametrize("name", ["multi-head", "growing-tree"])
def test_the_mixed_generators_lie_between_depth_first_and_prim(name):
    assert FIGURES["dfs"][2] + 1 < dead_end_percent(mazes(name, 20, 20, 40)) < FIGURES["prim"][2] - 1


def test_binary_tree_opens_every_cell_either_up_or_right():
    (links,) = mazes("binary-tree", 20, 20, 1)
    ways = [(cell - 20 in links[cell], cell + 1 in links[cell]) for cell in range(400) if cell != 19]
    assert all(up != right for up, right in ways)
    assert sum(up for up, _ in ways) == pytest.approx(399 / 2, abs=4 * 19 / 2)


def test_eller_finishes_each_row_before_the_next():
    rows = [min(a, b) // 12 for _, a, b in steps("eller")]
    assert rows == sorted(rows)


def test_division_has_a_wall_right_across_with_one_gap():
    for links in mazes("division", 15, 9, 10):
        gaps = Counter(a % 15 for a, b in passages(links) if b == a + 1)
        assert 1 in gaps.values()
