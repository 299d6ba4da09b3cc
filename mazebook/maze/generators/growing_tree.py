"""Growing tree: halfway between depth-first search and Prim's, with corridors of middling length."""

from mazebook.core.rng import Stream, pick
from mazebook.maze.generators.steps import OPEN, Graph, Steps

NEWEST = 0.5


def growing_tree(graph: Graph, random: Stream) -> Steps:
    """Grow from the newest active cell half of the time, and otherwise from any."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    active = [int(random() * len(neighbors))]
    free[active[0]] = False
    while active:
        index = -1 if random() < NEWEST else int(random() * len(active))
        cell = active[index]
        if choices := [other for other in neighbors[cell] if free[other]]:
            other = pick(random, choices)
            free[other] = False
            active.append(other)
            yield OPEN, cell, other
        else:
            del active[index]
