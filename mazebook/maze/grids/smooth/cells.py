"""A floor is cut into cells that each have room for a pencil: by a tiling, or in bands along its outline."""

from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, along, length, points_at, travelled
from mazebook.maze.grids.grid import Grid
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.chains import rings
from mazebook.maze.shapes.raster import Labels

# In cells.
STRAY = 0.78
"""A place with room that is this far from any other is the middle of a new cell."""
STRAY_ROOM = 0.36

AMPLE_RADII = 1.45
"""More room than this many radii of a pencil makes a place no better for a cell's middle."""


class CutCells(NamedTuple):
    labels: Labels
    """The cells are numbered from 1, in reading order."""
    zones: Ints
    """Each label lies in this zone."""
    middles: Floats
    """Each label has its middle here, in pixels."""
    tiles: Ints
    """Each label was cut from this tile."""


def labelled(grid: Grid, curves_px: Floats, shape: tuple[int, ...]) -> Labels:
    """Return the cell, from 1, that each pixel is in, given the grid's edges in pixels."""
    steps = 4 if grid.arcs.any() else 1
    lines = np.stack([along(curves_px, t) for t in np.linspace(0, 1, steps + 1)], axis=1).round(3) + 0.0004
    change = np.repeat(grid.sides[:, 1] - grid.sides[:, 0], steps)
    return raster.crossed(lines[:, :-1].reshape(-1, 2), lines[:, 1:].reshape(-1, 2), change, shape)


def cut_cells(
    tiles: Labels, zones: Labels, cell_px: int, radius_px: float, keep_cut: bool
) -> CutCells | None:
    """Make a cell of all that is nearest to a place where a pencil of this radius fits.

    So a sliver is shared out among its neighbours, and a wall that would meet the rim at a slant bends to
    meet it squarely. Tiles that nothing cuts stay as they are; with `keep_cut`, so do all that have room.
    """
    from scipy import ndimage

    floor = zones > 0
    cut = raster.Regions((tiles * (zones.max() + 1) + zones) * floor)
    pieces = cut.labels
    depth = raster.depth_up_to(~raster.seams(pieces), radius_px * AMPLE_RADII - 1)
    depth += 1
    found = raster.Regions(pieces * _with_strays(depth >= radius_px, zones, cell_px))
    hearts, first = found.labels, found.first_pixels
    if not (count := len(first)):
        return None
    piece, tile = pieces.flat[first], tiles.flat[first]
    is_whole = cut.areas[piece] == raster.areas_of(tiles)[tile]
    stays = (is_whole | keep_cut) & (np.bincount(piece)[piece] == 1)
    own = np.zeros(len(cut.areas), dtype=np.int32)
    own[piece[stays]] = np.arange(1, count + 1)[stays]

    labels = cut.painted(own)
    for zone, window in enumerate(ndimage.find_objects(zones), 1):
        if window and (seeds := hearts[window] * (mine := zones[window] == zone)).any():
            is_left = mine & (labels[window] == 0)
            np.copyto(labels[window], raster.spread_to(seeds, is_left), where=is_left)
    labels = _in_one_piece(labels, first, floor)
    own_zones, own_tiles = np.pad([zones.flat[first], tile], ((0, 0), (1, 0))).astype(np.int64)
    return CutCells(labels, own_zones, _middles(hearts, depth, radius_px), own_tiles)


def _with_strays(roomy: Bools, zones: Labels, cell_px: int) -> Bools:
    """Give cells of their own to a neck that is wide enough and yet lies astride a line of the tiling."""
    inside, stray_px = ~raster.seams(zones) & (zones > 0), STRAY * cell_px
    far = inside & ~raster.within(roomy, stray_px)
    if not far.any():
        return roomy
    depth = raster.depth_up_to(inside, stray_px)
    depth = raster.depth(inside) if (depth[far] > stray_px).any() else depth
    rows, columns = raster.where(far)
    depths = depth[rows, columns] + 1
    has_room = depths >= STRAY_ROOM * cell_px
    places = np.column_stack([rows, columns])[has_room][np.argsort(-depths[has_room].round(), kind="stable")]
    while len(places):
        roomy[tuple(places[0])] = True
        places = places[length(places - places[0] + 0.0) > STRAY * cell_px]
    return roomy


def _in_one_piece(labels: Labels, hearts: Ints, floor: Bools) -> Labels:
    """Give what was nearest to a cell across a gap to the cell beside it, or else take it from the maze."""
    at_hearts = np.zeros(labels.shape, dtype=bool)
    at_hearts.flat[hearts] = True
    for last in (False, True):
        pieces = raster.Regions(labels)
        labels = labels * pieces.painted(pieces.meet(at_hearts))
        if last or not (stray := floor & (labels == 0)).any():
            break
        labels = raster.spread_to(labels, stray)
    return labels


def _middles(hearts: Labels, depth: Floats, radius_px: float) -> Floats:
    """Return a place deep in each cell, and of such places the nearest to its centre of gravity."""
    rows, columns = raster.where(hearts > 0)
    owner, points = hearts[rows, columns], np.column_stack([columns, rows]) + 0.5
    sums = np.column_stack([np.bincount(owner, each) for each in points.T])
    centroids = sums / np.maximum(np.bincount(owner), 1)[:, None]
    merit = np.minimum(depth[rows, columns], radius_px * AMPLE_RADII) - 0.3 * length(
        points - centroids[owner]
    )
    merit, best = merit.round(2), np.full(len(centroids), -np.inf)
    np.maximum.at(best, owner, merit)
    tops = np.flatnonzero(merit == best[owner])
    return np.concatenate([np.zeros((1, 2)), points[tops[np.unique(owner[tops], return_index=True)[1]]]])


# In cells.
BLUR = 0.4
"""This rounds the creases where bands from two sides meet."""
LEAST_THICKNESS = 0.3
"""The middle of a shape that is less than twice this thick goes to the band round it."""
CELL_LENGTH = 1.2
"""Cells in neighbouring bands are staggered, so they must be longer than a door is wide."""
RELAXATIONS = 3
COARSE_PX = 3


def contour_cells(zones: Labels, cell_px: float) -> Labels:
    from scipy import ndimage

    sharp = raster.depth(~raster.seams(zones) & (zones > 0)) + 0.5
    depth = ndimage.gaussian_filter(sharp, BLUR * cell_px)
    depth = (depth / cell_px).round(3) * (zones > 0)
    bands = _bands(depth, cell_px)
    strips = raster.regions((bands + 1 + zones * (bands.max() + 1)) * (zones > 0))
    roomy = sharp >= LEAST_THICKNESS * cell_px
    sites = _relaxed(_with_narrows(_sites(depth, strips, cell_px), roomy, strips, cell_px), strips)
    seeds = np.zeros_like(zones)
    rows, columns = sites.astype(int).T
    seeds[rows, columns] = np.arange(1, len(sites) + 1)
    # Every other band is cut up at once, and no site of one is the nearest to a pixel of the next but one.
    cells = np.zeros_like(zones)
    for zone, window in enumerate(ndimage.find_objects(zones), 1):
        for parity in (0, 1) if window else ():
            mine = (zones[window] == zone) & (bands[window] % 2 == parity)
            if (seeds[window] * mine).any():
                cells[window] += raster.spread(seeds[window] * mine) * mine
    return np.where(zones > 0, cells + strips * (len(sites) + 1), 0).astype(np.int32)


def _bands(depth: Floats, cell_px: float) -> Labels:
    """Number the bands, from 0 at the rim."""
    bands = depth.astype(np.int32)
    is_sure = (depth - bands >= LEAST_THICKNESS) & (bands > 0)
    near_sure = raster.within(is_sure, (LEAST_THICKNESS + 0.12) * cell_px)
    level = raster.spread(bands * is_sure) if is_sure.any() else bands * 0
    fitted: Labels = np.where(near_sure & (level >= bands), bands, np.maximum(bands - 1, 0)).astype(np.int32)
    return fitted


def _sites(depth: Floats, strips: Labels, cell_px: float) -> Floats:
    """Return rows and columns evenly along each band.

    Where its two sides nearly meet, one row serves both.
    """
    sites: dict[int, list[Floats]] = {}
    for band in range(int(depth.max() - LEAST_THICKNESS) + 1):
        for ring in rings(depth[::2, ::2] >= band + LEAST_THICKNESS + 0.06):
            ring = np.concatenate([ring, ring[:1]])[:, ::-1] * 2 - 0.5
            along = travelled(ring)
            count = max(1, round(along[-1] / (CELL_LENGTH * cell_px)))
            stops = np.arange(count) * along[-1] / count
            for site in points_at(stops, ring, along).round():
                others = sites.setdefault(int(strips[int(site[0]), int(site[1])]), [])
                if not others or length(np.array(others) - site).min() > 0.8 * cell_px:
                    others.append(site)
    return np.array([site for strip, each in sites.items() if strip for site in each]).reshape(-1, 2)


def _apart(points: Floats, strips: Labels) -> Floats:
    """Return points with a third coordinate that puts points of different strips far from each other."""
    rows, columns = points.astype(int).T
    return np.column_stack([points, strips[rows, columns] * 1e5])


def _with_narrows(sites: Floats, roomy: Bools, strips: Labels, cell_px: float) -> Floats:
    """Add sites along any strip that the blur has made too shallow to get its own."""
    from scipy.spatial import KDTree

    places = _apart((np.argwhere(roomy[::COARSE_PX, ::COARSE_PX]) * COARSE_PX).astype(float), strips)
    if len(sites):
        places = places[KDTree(_apart(sites, strips)).query(places)[0] > CELL_LENGTH * cell_px]
    more = []
    while len(places):
        more.append(places[:1, :2])
        places = places[((places - places[0]) ** 2).sum(axis=1) > (CELL_LENGTH * cell_px) ** 2]
    return np.concatenate([sites, *more])


def _relaxed(sites: Floats, strips: Labels) -> Floats:
    """Move each site to the middle of its cell, which evens out the cells and straightens the walls."""
    from scipy.spatial import KDTree

    # The odd fractions break ties between two sites the same way everywhere.
    pixels = _apart(
        np.argwhere(strips[::COARSE_PX, ::COARSE_PX]) * COARSE_PX + np.array([0.0137, 0.0291]), strips
    )
    for _ in range(RELAXATIONS if len(sites) else 0):
        gaps, nearest = map(np.asarray, KDTree(_apart(sites, strips)).query(pixels))
        mine, owner = pixels[gaps < 1e4], nearest[gaps < 1e4]
        counts = np.maximum(np.bincount(owner, minlength=len(sites)), 1)
        middles = np.column_stack(
            [np.bincount(owner, each, len(sites)) / counts for each in mine.T[:2]]
        ).round()
        sites = np.where(
            (_apart(middles, strips)[:, 2] == _apart(sites, strips)[:, 2])[:, None], middles, sites
        )
    return sites
