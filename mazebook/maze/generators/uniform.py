"""These generators wander at random, and make every possible maze equally likely."""

from mazebook.core.rng import Stream
from mazebook.maze.generators.steps import CLOSE, OPEN, WALK, Graph, Steps


def wilson(graph: Graph, random: Stream) -> Steps:
    """Wander from each free cell until the maze is met, and carve that walk without its loops."""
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


def origin_shift(graph: Graph, random: Stream) -> Steps:
    """Point the origin at a neighbour, which takes over. Every cell's arrow leads toward the origin.

    It stops when every cell has been the origin. A fixed number of steps would leave part of the first tree
    as it was.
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
