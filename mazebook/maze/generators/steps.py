"""A generator is given a graph and yields steps, which add up to a maze."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mazebook.maze.grids.grid import Links


class Graph(NamedTuple):
    neighbors: Links
    """Each cell's neighbours are in rising order, which fixes what each random draw means."""
    columns: int
    """A row is this long, for the generators that need rows."""
    start: int
    finish: int


OPEN, CLOSE, WALK = range(3)

Step = tuple[int, int, int]
"""A step is (action, from, to). It opens or closes the edge between two cells, or walks along it."""
Steps = Iterator[Step]


def replay(steps: Iterable[Step], cell_count: int) -> Links:
    return applied(steps, [[] for _ in range(cell_count)])


def applied(steps: Iterable[Step], links: Links) -> Links:
    for action, a, b in steps:
        if action == OPEN:
            links[a].append(b)
            links[b].append(a)
        elif action == CLOSE:
            links[a].remove(b)
            links[b].remove(a)
    return links
