"""These generators need whole rows of squares."""

from itertools import repeat

from mazebook.core.disjoint import unite
from mazebook.core.rng import Stream, pick
from mazebook.maze.generators.steps import CLOSE, OPEN, Graph, Steps, applied
from mazebook.maze.grids.grid import Links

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


def sidewinder(graph: Graph, random: Stream) -> Steps:
    """Carve a run to the right, then open one of its cells upward."""
    columns = graph.columns
    for cell in range(columns - 1):
        yield OPEN, cell, cell + 1
    for first in range(columns, len(graph.neighbors), columns):
        run_start, last = first, first + columns - 1
        for cell in range(first, last + 1):
            if cell != last and random() < 0.5:
                yield OPEN, cell, cell + 1
            else:
                chosen = run_start + int(random() * (cell + 1 - run_start))
                yield OPEN, chosen, chosen - columns
                run_start = cell + 1


def binary_tree(graph: Graph, random: Stream) -> Steps:
    """Open every cell upward or to the right."""
    columns = graph.columns
    for cell in range(columns - 1):
        random()  # a cell with one way still draws: the stream is part of the format
        yield OPEN, cell, cell + 1
    for cell in range(columns, len(graph.neighbors)):
        goes_up = random() < 0.5 or (cell + 1) % columns == 0
        yield OPEN, cell, cell - columns if goes_up else cell + 1


def division(graph: Graph, random: Stream) -> Steps:
    """Open everything, then split each room across its longer side by a wall with one gap."""
    count, columns = len(graph.neighbors), graph.columns
    for first in range(0, count, columns):
        row = range(first, first + columns)
        yield from zip(repeat(OPEN), row, row[1:])
        yield from zip(repeat(OPEN), row, range(first + columns, count))
    yield from _dividing_walls(graph, random)


def divided(graph: Graph, random: Stream) -> Links:
    """Return the same maze, without opening every edge one step at a time."""
    return applied(_dividing_walls(graph, random), list(map(list.copy, graph.neighbors)))


def _dividing_walls(graph: Graph, random: Stream) -> Steps:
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
