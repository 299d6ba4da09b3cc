"""Prim's algorithm: many short dead ends that radiate from one cell, and a direct solution."""

from mazebook.core.rng import Stream
from mazebook.maze.generators.steps import OPEN, Graph, Steps


def prim(graph: Graph, random: Stream) -> Steps:
    """Open a random edge of the frontier."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    first = int(random() * len(neighbors))
    free[first] = False
    frontier = [(OPEN, first, other) for other in neighbors[first]]
    while frontier:
        index = int(random() * len(frontier))  # rng.take, written out to save the call
        step = frontier[index]
        frontier[index] = frontier[-1]
        frontier.pop()
        cell = step[2]
        if free[cell]:
            free[cell] = False
            yield step
            for other in neighbors[cell]:
                if free[other]:
                    frontier.append((OPEN, cell, other))
