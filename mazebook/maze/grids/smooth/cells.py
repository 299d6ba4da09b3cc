"""A tiling cut to a floor, with room for a pencil in every cell."""

from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, along, length
from mazebook.maze.grids.grid import Grid
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.raster import Labels

# In cells.
STRAY = 0.78
"""So far from any other, a place with room is the middle of a new cell."""
STRAY_ROOM = 0.36

AMPLE_RADII = 1.45
"""Of a pencil. More room than this makes a place no better for a cell's middle."""


class CutCells(NamedTuple):
    labels: Labels
    """From 1, in reading order."""
    zones: Ints
    """The zone of each label."""
    middles: Floats
    """Of each label, in pixels."""


def labelled(grid: Grid, curves_px: Floats, shape: tuple[int, ...]) -> Labels:
    """The cell, from 1, that each pixel is in, given the grid's edges in pixels."""
    steps = 4 if grid.arcs.any() else 1
    lines = np.stack([along(curves_px, t) for t in np.linspace(0, 1, steps + 1)], axis=1).round(3) + 0.0004
    change = np.repeat(grid.sides[:, 1] - grid.sides[:, 0], steps)
    return raster.crossed(lines[:, :-1].reshape(-1, 2), lines[:, 1:].reshape(-1, 2), change, shape)


def cut_cells(
    tiles: Labels, zones: Labels, cell_px: int, radius_px: float, keep_cut: bool
) -> CutCells | None:
    """A cell is all that is nearest to a place where a pencil of this radius fits.

    So a sliver is shared out among its neighbours, and a wall that would meet the rim at a slant bends to
    meet it squarely. Tiles that nothing cuts stay as they are; with `keep_cut`, so do all that have room.
    """
    from scipy import ndimage

    pieces = raster.regions(np.where(zones > 0, tiles * (zones.max() + 1) + zones, 0).astype(np.int32))
    depth = raster.depth_up_to(~raster.seams(pieces), radius_px * AMPLE_RADII - 1) + 1
    hearts = raster.regions(pieces * _with_strays(depth >= radius_px, zones, cell_px))
    if not (count := int(hearts.max())):
        return None
    at = np.flatnonzero(hearts)
    first = at[np.unique(hearts.flat[at], return_index=True)[1]]
    piece, tile = pieces.flat[first], tiles.flat[first]
    is_whole = np.bincount(pieces.ravel())[piece] == np.bincount(tiles.ravel())[tile]
    stays = (is_whole | keep_cut) & (np.bincount(piece)[piece] == 1)
    own = np.zeros(pieces.max() + 1, dtype=np.int32)
    own[piece[stays]] = np.arange(1, count + 1)[stays]

    labels = own[pieces]
    for zone, window in enumerate(ndimage.find_objects(zones), 1):
        if window and (mine := zones[window] == zone)[hearts[window] > 0].any():
            nearest = raster.spread(hearts[window] * mine)
            labels[window] += nearest * (mine & (labels[window] == 0))
    labels = _in_one_piece(labels, first, zones > 0)
    return CutCells(labels, np.append(0, zones.flat[first]), _middles(hearts, depth, radius_px))


def _with_strays(roomy: Bools, zones: Labels, cell_px: int) -> Bools:
    """A neck may be wide enough and yet lie astride a line of the tiling. It gets cells of its own."""
    inside, stray_px = ~raster.seams(zones) & (zones > 0), STRAY * cell_px
    far, depth = raster.depth_up_to(~roomy, stray_px) > stray_px, raster.depth_up_to(inside, stray_px)
    depth = (raster.depth(inside) if (depth[far] > stray_px).any() else depth) + 1
    rows, columns = np.nonzero(far & (depth >= STRAY_ROOM * cell_px))
    places = np.column_stack([rows, columns])[np.argsort(-depth[rows, columns].round(), kind="stable")]
    while len(places):
        roomy[tuple(places[0])] = True
        places = places[length(places - places[0] + 0.0) > STRAY * cell_px]
    return roomy


def _in_one_piece(labels: Labels, hearts: Ints, floor: Bools) -> Labels:
    """What was nearest to a cell across a gap goes to the cell beside it, or else leaves the maze."""
    for last in (False, True):
        pieces = raster.regions(labels)
        labels = labels * (np.bincount(pieces.flat[hearts], minlength=pieces.max() + 1) > 0).take(pieces)
        if last or not (stray := floor & (labels == 0)).any():
            break
        labels = raster.spread_to(labels, stray)
    return labels


def _middles(hearts: Labels, depth: Floats, radius_px: float) -> Floats:
    """Deep in each cell, and of such places the nearest to its centre of gravity."""
    rows, columns = np.nonzero(hearts)
    owner, points = hearts[rows, columns], np.column_stack([columns, rows]) + 0.5
    sums = np.column_stack([np.bincount(owner, each) for each in points.T])
    centroids = sums / np.maximum(np.bincount(owner), 1)[:, None]
    merit = np.minimum(depth[rows, columns], radius_px * AMPLE_RADII) - 0.3 * length(
        points - centroids[owner]
    )
    order = np.lexsort((-merit.round(2), owner))
    return np.concatenate([np.zeros((1, 2)), points[order[np.unique(owner[order], return_index=True)[1]]]])
