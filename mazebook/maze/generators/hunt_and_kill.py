"""Hunt-and-kill: winding corridors like depth-first search, with a shorter solution."""

from heapq import heappop, heappush

from mazebook.core.rng import Stream, pick
from mazebook.maze.generators.steps import OPEN, Graph, Steps


def hunt_and_kill(graph: Graph, random: Stream) -> Steps:
    """Walk until stuck, then go on from the first free cell that touches the maze."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    touching: list[int] = []  # a heap, so that the hunt never scans
    cell = int(random() * len(neighbors))
    while True:
        free[cell] = False
        if choices := [other for other in neighbors[cell] if free[other]]:
            chosen = choices.pop(int(random() * len(choices)))
            for other in choices:
                heappush(touching, other)
            yield OPEN, cell, chosen
            cell = chosen
            continue
        while not free[cell]:
            if not touching:
                return
            cell = heappop(touching)
        yield OPEN, pick(random, [other for other in neighbors[cell] if not free[other]]), cell
