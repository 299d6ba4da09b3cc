"""Eller's algorithm: made a row at a time, with a texture much like Kruskal's."""

from mazebook.core.disjoint import unite
from mazebook.core.rng import Stream, pick
from mazebook.maze.generators.steps import OPEN, Graph, Steps

ACROSS = 0.5
DOWN = 0.4


def eller(graph: Graph, random: Stream) -> Steps:
    """Join some neighbours in a row, then carry every region down at least once."""
    count, columns = len(graph.neighbors), graph.columns
    leaders = list(range(count))
    for first in range(0, count, columns):
        is_last = first + columns == count
        for cell in range(first, first + columns - 1):
            if (is_last or random() < ACROSS) and unite(leaders, cell, cell + 1):
                yield OPEN, cell, cell + 1
        if is_last:
            return
        regions: dict[int, list[int]] = {}
        for cell in range(first, first + columns):
            leader = cell
            while leaders[leader] != leader:
                leader = leaders[leader]
            regions.setdefault(leader, []).append(cell)
        for leader, cells in regions.items():
            for cell in [cell for cell in cells if random() < DOWN] or [pick(random, cells)]:
                leaders[cell + columns] = leader
                yield OPEN, cell, cell + columns
