"""Recursive division: long straight walls, and rooms within rooms."""

from itertools import repeat

from mazebook.core.rng import Stream
from mazebook.maze.generators.steps import CLOSE, OPEN, Graph, Steps, applied
from mazebook.maze.grids.grid import Links


def division(graph: Graph, random: Stream) -> Steps:
    """Open everything, then split each room across its longer side by a wall with one gap."""
    count, columns = len(graph.neighbors), graph.columns
    for first in range(0, count, columns):
        row = range(first, first + columns)
        yield from zip(repeat(OPEN), row, row[1:])
        yield from zip(repeat(OPEN), row, range(first + columns, count))
    yield from _walls(graph, random)


def divided(graph: Graph, random: Stream) -> Links:
    """The same maze, without opening every edge one step at a time."""
    return applied(_walls(graph, random), list(map(list.copy, graph.neighbors)))


def _walls(graph: Graph, random: Stream) -> Steps:
    columns = graph.columns
    rooms = [(0, columns, len(graph.neighbors) // columns)]
    while rooms:
        corner, width, height = rooms.pop()
        if width > height or (width == height and random() < 0.5):
            before = 1 + int(random() * (width - 1))
            across, along, span = 1, columns, height
            if width - before > 1:  # a room one cell across is a finished corridor
                rooms.append((corner + before, width - before, height))
            if before > 1:
                rooms.append((corner, before, height))
        else:
            before = 1 + int(random() * (height - 1))
            across, along, span = columns, 1, width
            if height - before > 1:
                rooms.append((corner + before * columns, width, height - before))
            if before > 1:
                rooms.append((corner, width, before))
        first = corner + before * across
        gap = first + int(random() * span) * along
        for cell in range(first, first + span * along, along):
            if cell != gap:
                yield CLOSE, cell - across, cell
