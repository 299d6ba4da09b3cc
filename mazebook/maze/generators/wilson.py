"""Wilson's algorithm: every possible maze is equally likely."""

from mazebook.core.rng import Stream
from mazebook.maze.generators.steps import OPEN, WALK, Graph, Steps


def wilson(graph: Graph, random: Stream) -> Steps:
    """From each free cell, wander until the maze is met, and carve that walk without its loops."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    free[int(random() * len(neighbors))] = False
    last_exit = [0] * len(neighbors)  # keeping only the last exit from each cell erases the loops
    for first in range(len(neighbors)):
        cell = first
        while free[cell]:
            around = neighbors[cell]
            other = last_exit[cell] = around[int(random() * len(around))]
            yield WALK, cell, other
            cell = other
        cell = first
        while free[cell]:
            free[cell] = False
            yield OPEN, cell, last_exit[cell]
            cell = last_exit[cell]
