"""Sidewinder: an open top row, and a solution that never turns back up."""

from mazebook.generators.steps import OPEN, Graph, Steps
from mazebook.rng import Stream


def sidewinder(graph: Graph, random: Stream) -> Steps:
    """Carve a run to the right, then open one of its cells upward."""
    columns = graph.columns
    run_start = columns
    for cell in range(columns - 1):
        yield OPEN, cell, cell + 1
    for cell in range(columns, len(graph.neighbors)):
        if (cell + 1) % columns and random() < 0.5:
            yield OPEN, cell, cell + 1
        else:
            chosen = run_start + int(random() * (cell + 1 - run_start))
            yield OPEN, chosen, chosen - columns
            run_start = cell + 1
