"""Multi-head: many short depth-first runs, so corridors wind but branch often."""

from itertools import islice

from mazebook.core.rng import Stream
from mazebook.maze.generators.dfs import grow
from mazebook.maze.generators.steps import Graph, Steps

RUN = 15


def multi_head(graph: Graph, random: Stream) -> Steps:
    """Each head in the queue grows by at most RUN cells, and those cells join the queue."""
    neighbors = graph.neighbors
    free = [True] * len(neighbors)
    heads = [int(random() * len(neighbors))]
    for head in heads:
        grew = 0
        for step in islice(grow(neighbors, head, free, random), RUN):
            grew += 1
            heads.append(step[2])
            yield step
        if grew == RUN:
            heads.append(head)  # it was cut short, and may be the only way into a cell beside it
