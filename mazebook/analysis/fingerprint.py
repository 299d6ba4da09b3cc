"""A short name for a maze's walls that stays the same when the maze is turned or mirrored."""

from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from mazebook.geometry import dot, length, snapped, turned, unit
from mazebook.grids.grid import Grid
from mazebook.maze import CarvedGrid

Hashes = NDArray[np.uint64]


def mixed(values: Hashes) -> Hashes:
    """SplitMix64's finaliser: every bit of the input reaches every bit of the output."""
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))


def _views(grid: Grid) -> list[Hashes]:
    """A hash of each cell's position, for every way of holding the grid.

    The cells at one distance from the middle are the same set however the grid lies. Turning each
    of the smallest such set to face right, plain and mirrored, gives views that do not depend on it either.
    """
    spokes = grid.centers - grid.centers.mean(axis=0)
    distance = snapped(length(spokes), 256)
    values, counts = np.unique(distance[distance > 16], return_counts=True)
    views = []
    for axis in unit(spokes[distance == values[counts == counts.min()][-1]]):
        x, y = dot(spokes, axis), dot(spokes, turned(axis))
        views += [
            mixed(((snapped(x, 16) << 24) + snapped(y * flip, 16)).astype(np.uint64)) for flip in (1, -1)
        ]
    return views


def fingerprint(maze: CarvedGrid) -> str:
    a, b = maze.passages.T
    least = min(int(mixed(view[a] + view[b]).sum()) for view in maze.grid.derived(_views))
    return sha256(str(least).encode()).hexdigest()[:12]
