"""Origin shift: a maze at every moment, and in the end any maze as likely as any other."""

from mazebook.core.rng import Stream
from mazebook.maze.generators.steps import CLOSE, OPEN, WALK, Graph, Steps


def origin_shift(graph: Graph, random: Stream) -> Steps:
    """Every cell's arrow leads toward the origin. Point the origin at a neighbour, which takes over.

    It stops when every cell has been the origin. A fixed number of steps would leave part of the
    first tree as it was.
    """
    neighbors = graph.neighbors
    arrow = [-1] * len(neighbors)
    reached = [0]
    for cell in reached:
        for other in neighbors[cell]:
            if other and arrow[other] < 0:
                arrow[other] = cell
                reached.append(other)
                yield OPEN, cell, other

    origin, waiting = 0, len(neighbors) - 1
    fresh = [False] + [True] * waiting
    while waiting:
        around = neighbors[origin]
        cell = arrow[origin] = around[int(random() * len(around))]
        if arrow[cell] == origin:
            yield WALK, origin, cell
        else:
            yield CLOSE, cell, arrow[cell]
            yield OPEN, origin, cell
        origin = cell
        if fresh[cell]:
            fresh[cell] = False
            waiting -= 1
