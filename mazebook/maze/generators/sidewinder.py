"""Sidewinder: an open top row, and a solution that never turns back up."""

from mazebook.core.rng import Stream
from mazebook.maze.generators.steps import OPEN, Graph, Steps


def sidewinder(graph: Graph, random: Stream) -> Steps:
    """Carve a run to the right, then open one of its cells upward."""
    columns = graph.columns
    for cell in range(columns - 1):
        yield OPEN, cell, cell + 1
    for first in range(columns, len(graph.neighbors), columns):
        run_start, last = first, first + columns - 1
        for cell in range(first, last + 1):
            if cell != last and random() < 0.5:
                yield OPEN, cell, cell + 1
            else:
                chosen = run_start + int(random() * (cell + 1 - run_start))
                yield OPEN, chosen, chosen - columns
                run_start = cell + 1
