"""Binary tree: an open top row and right column, and a strong diagonal grain."""

from mazebook.core.rng import Stream
from mazebook.maze.generators.steps import OPEN, Graph, Steps


def binary_tree(graph: Graph, random: Stream) -> Steps:
    """Every cell opens upward or to the right."""
    columns = graph.columns
    for cell in range(columns - 1):
        random()  # a cell with one way still draws: the stream is part of the format
        yield OPEN, cell, cell + 1
    for cell in range(columns, len(graph.neighbors)):
        goes_up = random() < 0.5 or (cell + 1) % columns == 0
        yield OPEN, cell, cell - columns if goes_up else cell + 1
