"""The wrong turns that tempt: deep ones that set off toward the gate more than the right way does."""

from collections.abc import Sequence
from itertools import pairwise

from mazebook.core.geometry import length, snapped
from mazebook.maze.grids.grid import Grid, Links

SHALLOW = 8
"""A lure's longest path has more cells than this."""
FINENESS = 4096
"""Distances are whole numbers of these parts of a cell."""


def distances_to(grid: Grid, gate: int) -> list[int]:
    """From each cell, in a straight line."""
    parts: list[int] = snapped(length(grid.centers - grid.centers[gate]), FINENESS).tolist()
    return parts


def lures_ahead(grid: Grid, links: Links, route: Sequence[int]) -> list[int]:
    """For each lure that is met on the way to the route's last cell, the step at which it forks off."""
    away, taken = distances_to(grid, route[-1]), set(route)
    return [
        step
        for step, (cell, onward) in enumerate(pairwise(route))
        for first in links[cell]
        if away[first] < away[onward] and first not in taken and _goes_on(links, first, taken, SHALLOW)
    ]


def count_lures(grid: Grid, links: Links, route: Sequence[int]) -> int:
    """From whichever end has fewer."""
    return min(len(lures_ahead(grid, links, way)) for way in (route, route[::-1]))


def _goes_on(links: Links, cell: int, taken: set[int], more: int) -> bool:
    """Whether some path leads on for so many more cells, through none that is taken."""
    if not more:
        return True
    taken.add(cell)
    found = any(other not in taken and _goes_on(links, other, taken, more - 1) for other in links[cell])
    taken.remove(cell)
    return found
