"""Solution first: one long route from gate to gate, then the rest. It has no more lures than dfs."""

from itertools import pairwise

from mazebook.core.rng import Stream, shuffle
from mazebook.maze.generators.dfs import grow
from mazebook.maze.generators.steps import OPEN, Graph, Steps


def solution_first(graph: Graph, random: Stream) -> Steps:
    neighbors = graph.neighbors
    came_from = {}
    for _, cell, other in grow(neighbors, graph.start, [True] * len(neighbors), random):
        came_from[other] = cell
        if other == graph.finish:
            break
    route = [graph.finish]
    while route[-1] != graph.start:
        route.append(came_from[route[-1]])
    route.reverse()

    free = [True] * len(neighbors)
    for cell in route:
        free[cell] = False
    for cell, other in pairwise(route):
        yield OPEN, cell, other
    # Each growth fills a whole pocket, and every pocket touches the route.
    shuffle(random, route)
    for cell in route:
        yield from grow(neighbors, cell, free, random)
