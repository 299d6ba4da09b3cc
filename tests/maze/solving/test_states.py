"""The general solver and grader, against counts of every walk and the plain maze's own."""

from random import Random

import numpy as np
import pytest

from mazebook.kinds.making import make_puzzle
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.fingerprint import rules_fingerprint
from mazebook.maze.solving.states import StateGraph


@pytest.mark.parametrize("seed", range(30))
def test_the_shortest_routes_are_the_first_walks_that_powers_of_the_matrix_count(seed):
    random = Random(seed)
    moves = [random.sample(range(12), random.randint(1, 3)) for _ in range(12)]
    matrix = np.array([[other in around for other in range(12)] for around in moves], dtype=int)
    walks = [np.linalg.matrix_power(matrix, steps)[0, 11] for steps in range(12)]
    graph, steps = StateGraph(moves, range(12), 0, 11), np.flatnonzero(walks)
    assert graph.shortest_solutions() == (walks[steps[0]] if len(steps) else 0)
    assert len(route := graph.route()) == (steps[0] + 1 if len(steps) else 0)
    assert matrix[route[:-1], route[1:]].all()


@pytest.mark.parametrize("settings", [{}, {"braid": 0.5}, {"weave": 1.0}, {"grid": "hex"}], ids=str)
def test_a_plain_mazes_rules_give_what_its_fast_path_does(settings):
    puzzle = make_puzzle(Recipe(Size(14), **settings))
    rules = puzzle.rules()
    assert (rules.route(), rules.grade()) == (puzzle.solution.tolist(), puzzle.grade)


def test_a_wrong_turn_counts_only_if_it_can_be_taken_from_both_ends():
    # 0 > 1 > 2 > 3, with 1 > 4 > 5 leading off and 7 > 6 > 2 leading in. Each move is three cells' work.
    moves = [[1], [2, 4], [3], [], [5], [], [2], [6]]
    assert StateGraph(moves, range(8), 0, 3, pace=3).grade() == (4 * 3 + (2 * 3 - 3), 1)
    assert StateGraph([*moves[:6], [], []], range(8), 0, 3, pace=3).grade() == (4 * 3, 0)


def test_an_id_covers_directions_ends_and_labels_but_not_mirroring():
    def name(moves, start=0, finish=3, labels="abcd"):
        return rules_fingerprint(
            make_grid("square", Size(2)), StateGraph(moves, range(4), start, finish), labels
        )

    moves = [[1], [3], [0], []]
    changed = (
        name([[1, 2], [3], [], []]),
        name(moves, start=2),
        name(moves, finish=1),
        name(moves, labels="abce"),
    )
    assert len({name(moves), *changed}) == 5
    assert name([[2], [0], [3], []], labels="acbd") == name(moves)
