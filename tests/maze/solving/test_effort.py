import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazebook.maze.solving.effort import TreeGrader, measure

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def by_the_definition(links, start, finish):
    ways, queue = {finish: [finish]}, [finish]
    while queue:
        cell = queue.pop(0)
        for other in links[cell]:
            if other not in ways:
                ways[other] = [*ways[cell], other]
                queue.append(other)
    solution, depths = ways[start], {}
    for way in ways.values():
        aside = [cell for cell in way if cell not in solution]
        if aside and way[1] in solution:
            depths[aside[0]] = max(depths.get(aside[0], 0), len(aside))
    effort = len(solution) + sum(min(max(d - 3, 0), 12) for d in depths.values())
    return effort, sum(d > 3 for d in depths.values())


def corridor_with_branch(at, depth):
    """Cells 0 to 4 in a row, and a dead end of `depth` cells off one of them."""
    pairs = [(0, 1), (1, 2), (2, 3), (3, 4), (at, 5), *((cell, cell + 1) for cell in range(5, 4 + depth))]
    return [[a + b - cell for a, b in pairs if cell in (a, b)] for cell in range(5 + depth)]


@pytest.mark.parametrize(
    ("at", "depth", "grade"),
    [(2, 3, (5, 0)), (2, 4, (6, 1)), (2, 15, (17, 1)), (2, 40, (17, 1)), (0, 9, (5, 0)), (4, 9, (5, 0))],
)
def test_worked_examples(at, depth, grade):
    links = corridor_with_branch(at, depth)
    assert measure(links, 0, 4) == TreeGrader(links)(0, 4) == grade


@seeded
@given(st.data(), st.sampled_from([0, 8]))
def test_measure_is_the_definition_from_the_easier_end(graphs, data, most_loops):
    links, a, b = data.draw(graphs(most_loops))
    expected = tuple(map(min, by_the_definition(links, a, b), by_the_definition(links, b, a)))
    assert measure(links, a, b) == expected


@settings(seeded, max_examples=80)
@given(st.data())
def test_the_tree_grader_agrees_for_every_finish(graphs, data):
    links, start, _ = data.draw(graphs(most_loops=0))
    grade = TreeGrader(links)
    for finish in set(range(len(links))) - {start}:
        assert grade(start, finish) == measure(links, start, finish)
