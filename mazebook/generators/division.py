"""Recursive division: long straight walls, and rooms within rooms."""

from mazebook.generators.steps import CLOSE, OPEN, Graph, Steps
from mazebook.rng import Stream


def division(graph: Graph, random: Stream) -> Steps:
    """Open everything, then split each room across its longer side by a wall with one gap."""
    columns = graph.columns
    yield from ((OPEN, a, b) for a, around in enumerate(graph.neighbors) for b in around if a < b)
    rooms = [(0, columns, len(graph.neighbors) // columns)]
    while rooms:
        corner, width, height = rooms.pop()
        if width == 1 or height == 1:
            continue
        if width > height or (width == height and random() < 0.5):
            before = 1 + int(random() * (width - 1))
            across, along, span = 1, columns, height
            rooms += [(corner + before, width - before, height), (corner, before, height)]
        else:
            before = 1 + int(random() * (height - 1))
            across, along, span = columns, 1, width
            rooms += [(corner + before * columns, width, height - before), (corner, width, before)]
        gap = int(random() * span)
        for index in range(span):
            if index != gap:
                cell = corner + before * across + index * along
                yield CLOSE, cell - across, cell
