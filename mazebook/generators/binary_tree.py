"""Binary tree: an open top row and right column, and a strong diagonal grain."""

from mazebook.generators.steps import OPEN, Graph, Steps
from mazebook.rng import Stream, pick


def binary_tree(graph: Graph, random: Stream) -> Steps:
    """Every cell opens upward or to the right."""
    columns = graph.columns
    for cell, around in enumerate(graph.neighbors):
        if choices := [other for other in around if other in (cell - columns, cell + 1)]:
            yield OPEN, cell, pick(random, choices)
