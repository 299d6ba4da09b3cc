from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse.csgraph import shortest_path

from mazebook.maze.solving.solve import distances, solve, solve_from_both_ends

seeded = settings(derandomize=True, deadline=None, database=None)


@seeded
@given(st.data())
def test_both_solvers_find_the_one_route_of_a_tree(graphs, data):
    links, start, finish = data.draw(graphs(most_loops=0))
    assert solve(links, start, finish) == solve_from_both_ends(links, start, finish) != []


@seeded
@given(st.data())
def test_with_loops_both_find_a_route_as_short_as_scipy_does(graphs, data):
    links, start, finish = data.draw(graphs(most_loops=12))
    matrix = np.zeros((len(links), len(links)))
    for cell, around in enumerate(links):
        matrix[cell, around] = 1
    steps = shortest_path(matrix, unweighted=True, indices=start)
    assert distances(links, start) == steps.tolist()
    for route in solve(links, start, finish), solve_from_both_ends(links, start, finish):
        assert (route[0], route[-1], len(route)) == (start, finish, steps[finish] + 1)
        assert all(b in links[a] for a, b in pairwise(route))


@pytest.mark.parametrize("solver", [solve, solve_from_both_ends])
def test_no_route_and_no_distance(solver):
    links = [[1], [0], [3], [2]]
    assert solver(links, 0, 3) == []
    assert solver(links, 2, 2) == [2]
