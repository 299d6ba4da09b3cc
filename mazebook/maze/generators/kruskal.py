"""Kruskal's algorithm: an even texture of short dead ends, with no direction to it."""

from mazebook.core.disjoint import unite
from mazebook.core.rng import Stream, shuffle
from mazebook.maze.generators.steps import OPEN, Graph, Steps


def kruskal(graph: Graph, random: Stream) -> Steps:
    """Open shuffled edges wherever they join two separate regions."""
    edges = [(OPEN, a, b) for a, around in enumerate(graph.neighbors) for b in around if a < b]
    shuffle(random, edges)
    leaders = list(range(len(graph.neighbors)))
    for step in edges:
        if unite(leaders, step[1], step[2]):
            yield step
