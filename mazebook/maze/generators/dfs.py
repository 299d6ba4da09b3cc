"""Depth-first search: long winding corridors, few dead ends and a long solution."""

from typing import Any

from mazebook.core.rng import Stream
from mazebook.maze.generators.steps import OPEN, Graph, Steps
from mazebook.maze.grids.grid import Links


def dfs(graph: Graph, random: Stream) -> Steps:
    return grow(graph.neighbors, 0, [True] * len(graph.neighbors), random)


def dfs_parents(graph: Graph, random: Stream) -> list[int]:
    """The same maze as the cell that each was reached from, which is twice as quick to find."""
    neighbors, cell, forks = graph.neighbors, 0, list[int]()
    parent: list[Any] = [0] + [None] * (len(neighbors) - 1)
    while True:
        first = choices = None
        for other in neighbors[cell]:
            if parent[other] is None:
                if first is None:
                    first = other
                elif choices is None:
                    choices = [first, other]
                else:
                    choices.append(other)
        if choices:
            first = choices[int(random() * len(choices))]
            forks.append(cell)
        if first is not None:
            parent[first] = cell
            cell = first
        elif forks:
            cell = forks.pop()
        else:
            return parent


def grow(neighbors: Links, cell: int, free: list[bool], random: Stream) -> Steps:
    """Carve from `cell` into every free cell that it can reach. A forced move draws no number."""
    free[cell] = False
    forks: list[int] = []
    while True:
        # A plain loop: before Python 3.12 a comprehension costs a call, a third of the time here.
        choices = []
        for other in neighbors[cell]:
            if free[other]:
                choices.append(other)
        if not choices:
            if not forks:
                return
            cell = forks.pop()
            continue
        if len(choices) == 1:
            other = choices[0]
        else:
            other = choices[int(random() * len(choices))]
            forks.append(cell)
        free[other] = False
        yield OPEN, cell, other
        cell = other
