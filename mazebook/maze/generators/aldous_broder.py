"""Aldous-Broder: every possible maze is equally likely, found by the slowest of walks."""

from mazebook.core.rng import Stream
from mazebook.maze.generators.steps import OPEN, WALK, Graph, Steps


def aldous_broder(graph: Graph, random: Stream) -> Steps:
    """Wander at random, and carve on entering a cell for the first time."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    cell = int(random() * len(neighbors))
    free[cell] = False
    waiting = len(neighbors) - 1
    while waiting:
        around = neighbors[cell]
        other = around[int(random() * len(around))]
        if free[other]:
            free[other] = False
            waiting -= 1
            yield OPEN, cell, other
        else:
            yield WALK, cell, other
        cell = other
