"""A chamber is a room in the middle of a grid, made by merging cells."""

from dataclasses import replace

import numpy as np

from mazebook.core.errors import refuse
from mazebook.core.geometry import Bools, Box, Floats, dot, groups, length, snapped
from mazebook.maze.grids.curved import ACROSS, CurvedGrid, spelled_out
from mazebook.maze.grids.grid import OUTSIDE, Grid
from mazebook.maze.grids.tilings import Tiling


def middle_of(grid: Grid) -> Floats:
    return np.zeros(2) if grid.arcs.any() else np.array(Box.around(grid.centers).center)


def with_chamber(grid: Grid, tiling: Tiling, width: int) -> Grid:
    """Return the grid with a chamber as its last cell, as near to the middle as the shape allows."""
    if (found := _site(grid, tiling, width)) is None:
        widest = next((less for less in range(width - 1, 1, -1) if _site(grid, tiling, less)), None)
        cure = f"use {widest} or less, or a larger size" if widest else "use a larger size"
        raise refuse("gates", f"this maze has no room for a chamber {width} cells wide; {cure}")
    center, inside = found
    number = np.where(inside, (~inside).sum(), (~inside).cumsum() - 1)
    merged = replace(
        spelled_out(grid),
        centers=np.vstack([grid.centers[~inside], center]),
        sides=np.where(grid.sides == OUTSIDE, OUTSIDE, number[grid.sides]),
    ).in_order()
    return replace(merged, has_door=_few_doors(merged)).in_order()


def _site(grid: Grid, tiling: Tiling, width: int) -> tuple[Floats, Bools] | None:
    """Return a chamber's centre and its cells, with at least one cell between it and the rim all round."""
    from scipy.spatial import KDTree

    radius = width * tiling.cell_side / 2
    spots = grid.centers
    if tiling.square and width % 2 == 0:
        spots = spots + 0.5
    norm = np.inf if tiling.square else 2
    room = np.asarray(KDTree(grid.middles(grid.rim)).query(spots, p=norm)[0])
    free = spots[snapped(room - radius - 0.9 * tiling.cell_side, 256) >= 0]
    if not len(free):
        return None
    center = free[snapped(length(free - middle_of(grid)), 256).argmin()]
    inside = snapped(np.linalg.norm(grid.centers - center, norm, axis=1) - radius, 256) <= 0
    return None if inside[grid.sides[grid.rim, 0]].any() or inside.sum() < 2 else (center, inside)


def _few_doors(grid: CurvedGrid) -> Bools:
    """Keep one door on each side, so that it looks like a room, and one for any corner cut off."""
    chamber = len(grid) - 1
    own = grid.has_door & (grid.sides[:, 1] == chamber)
    has_door, edges = grid.has_door & ~own, np.flatnonzero(own)
    # Between two cells every edge opens together, and a single one makes the neatest door.
    is_single = np.bincount(grid.sides[grid.sides[:, 1] == chamber, 0])[grid.sides[edges, 0]] == 1
    spokes = grid.doors[edges] - grid.centers[chamber]
    for way in ACROSS:
        squarely = snapped(dot(spokes, way.astype(float)) / length(spokes) + is_single / 4, 256)
        has_door[edges[squarely.argmax()]] = True
    inner = slice(grid.inner_count)
    part = groups(grid.sides[inner][has_door[inner]], len(grid))
    parts, firsts = np.unique(part[grid.sides[edges, 0]], return_index=True)
    has_door[edges[firsts[parts != part[chamber]]]] = True
    # Two sides may have chosen the same neighbour, which has one door.
    doors = edges[has_door[edges]]
    has_door[np.delete(doors, np.unique(grid.sides[doors, 0], return_index=True)[1])] = False
    return np.asarray(has_door)
