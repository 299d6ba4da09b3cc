"""Plain walls. Those in a straight line are one stroke."""

import numpy as np

from mazebook.core.geometry import Bools, Ints, Path, dot, snapped, turned, unit
from mazebook.maze.draw.styles.style import Style
from mazebook.maze.grids.grid import Grid


def _in_line(grid: Grid) -> tuple[Ints, Ints, Bools]:
    """The straight edges in order along their lines, their ends, and which ones carry on from the last."""
    edges = np.flatnonzero(~grid.curved)
    # Points are numbered in reading order, so this turns every edge of a line the same way.
    ends = np.sort(grid.ends[edges], axis=1)
    first = grid.points[ends[:, 0]]
    direction = unit(grid.points[ends[:, 1]] - first)
    slope = snapped(direction[:, 0], 1024) * 4096 + snapped(direction[:, 1], 1024)
    order = np.lexsort((ends[:, 0], snapped(dot(first, turned(direction)), 64), slope))
    ends, slope = ends[order], slope[order]
    carries_on = np.concatenate([[False], (ends[1:, 0] == ends[:-1, 1]) & (slope[1:] == slope[:-1])])
    return edges[order], ends, carries_on


def walls(grid: Grid, closed: Bools) -> Path:
    edges, ends, carries_on = grid.derived(_in_line)
    drawn = closed[edges]
    joined = drawn & carries_on & np.roll(drawn, 1)
    runs = np.column_stack([ends[drawn & ~joined, 0], ends[drawn & ~np.roll(joined, -1), 1]])
    arcs = grid.curves(np.flatnonzero(closed & grid.curved))
    return Path.join([Path.segments(grid.points[runs]), Path.curves(arcs)])


LINES = Style(walls, crisp=True)
