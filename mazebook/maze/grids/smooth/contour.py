"""Cells in bands that follow the outline inward."""

import numpy as np

from mazebook.core.geometry import Bools, Floats, length, points_at, travelled
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.chains import rings
from mazebook.maze.shapes.raster import Labels

# In cells.
BLUR = 0.4
"""It rounds the creases where bands from two sides meet."""
LEAST_THICKNESS = 0.3
"""Half of it. The middle of a shape that is thinner goes to the band round it."""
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
    """From 0 at the rim."""
    bands = depth.astype(np.int32)
    is_sure = (depth - bands >= LEAST_THICKNESS) & (bands > 0)
    near_sure = raster.depth(~is_sure) <= (LEAST_THICKNESS + 0.12) * cell_px
    level = raster.spread(bands * is_sure) if is_sure.any() else bands * 0
    fitted: Labels = np.where(near_sure & (level >= bands), bands, np.maximum(bands - 1, 0)).astype(np.int32)
    return fitted


def _sites(depth: Floats, strips: Labels, cell_px: float) -> Floats:
    """Rows and columns, evenly along each band. Where its two sides nearly meet, one row serves both."""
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
    """With a third coordinate that puts points of different strips far from each other."""
    rows, columns = points.astype(int).T
    return np.column_stack([points, strips[rows, columns] * 1e5])


def _with_narrows(sites: Floats, roomy: Bools, strips: Labels, cell_px: float) -> Floats:
    """With more along any strip that the blur has made too shallow to get its own."""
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
    """Each moved to the middle of its cell, which evens out the cells and straightens the walls."""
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
