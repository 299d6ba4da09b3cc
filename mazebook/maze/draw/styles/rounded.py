"""Walls that bend round their corners."""

from functools import partial

import numpy as np

from mazebook.core.geometry import Bools, Path, dot, length, part, unit
from mazebook.maze.draw.styles import lines
from mazebook.maze.draw.styles.style import Style
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.smooth.grid import FittedGrid

REACH = 0.46
"""How far from a corner its bend begins, in units of the grid."""
CIRCULAR = 0.58


def walls(grid: Grid, closed: Bools, rim_only: bool = False) -> Path:
    edges = np.flatnonzero(closed)
    curves, ends = grid.curves(edges), grid.ends[edges].ravel()
    leaving = unit(curves[:, [1, 2]] - curves[:, [0, 3]]).reshape(-1, 2)

    # A corner is a point where exactly two wall ends meet at an angle.
    order = np.argsort(ends, kind="stable")
    pairs = order[np.bincount(ends)[ends[order]] == 2].reshape(-1, 2)
    reach = REACH
    if isinstance(grid, FittedGrid):  # the picture's own lines keep their corners
        reach = grid.doorway / 2
        pairs = pairs[~np.isin(ends[pairs[:, 0]], grid.ends[grid.heavy | grid.shores])]
    one, other = pairs[dot(leaving[pairs[:, 0]], leaving[pairs[:, 1]]) > -0.99].T
    cut = np.zeros(len(ends))
    cut[one] = cut[other] = 1
    cut = cut.reshape(-1, 2) * (reach / np.maximum(length(curves[:, 3] - curves[:, 0]), 2 * reach))[:, None]
    kept = part(curves, cut[:, 0], 1 - cut[:, 1])

    tips, corners = kept[:, [0, 3]].reshape(-1, 2), grid.points[ends[one]]
    a, b = tips[one], tips[other]
    bends = np.stack([a, a + (corners - a) * CIRCULAR, b + (corners - b) * CIRCULAR, b], axis=1)
    whole = closed.copy()
    shown = edges >= grid.inner_count * rim_only
    whole[edges] = shown & ~cut.any(axis=1)
    shortened, arc = shown & cut.any(axis=1) & (cut.sum(axis=1) < 0.999), grid.curved[edges]
    return Path.join(
        [
            lines.walls(grid, whole),
            Path.segments(kept[shortened & ~arc][:, [0, 3]]),
            Path.curves(kept[shortened & arc]),
            Path.curves(bends[shown[one // 2] & shown[other // 2]]),
        ]
    )


ROUNDED = Style(walls, rim=partial(walls, rim_only=True))
