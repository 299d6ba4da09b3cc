"""Voronoi cells of scattered points, relaxed until they are of similar size, like pebbles."""

import numpy as np

from mazebook.core.geometry import Floats, dot, snapped, turned
from mazebook.core.rng import stream
from mazebook.maze.grids.tiling import Cells, Tiling, sites

RELAXATIONS = 3
STEPS = 1024
"""Points are kept on a lattice this fine, so that no machine's rounding carries into the next round."""


def cells(columns: int, rows: int) -> Cells:
    random = stream("organic", columns, rows)
    scatter = np.array([random() for _ in range(2 * columns * rows)]).reshape(-1, 2)
    column, row = sites(columns, rows)
    # Staggered rows relax to five to seven sides; aligned ones would stay nearly square.
    points = np.column_stack([column + row % 2 * 0.3, row + column % 2 * 0.1]) + scatter * (0.68, 0.88) + 0.01
    for _ in range(RELAXATIONS):
        result = _voronoi(snapped(points, STEPS) / STEPS, columns, rows)
        points = result.centers
    return result


def _voronoi(points: Floats, width: int, height: int) -> Cells:
    """Cells about their centroids. Mirrored points beyond each side cut the cells off straight."""
    from scipy.spatial import Delaunay

    everything = [points]
    for axis, side in ((0, 0), (0, width), (1, 0), (1, height)):
        mirrored = points[np.abs(points[:, axis] - side) < 2.5]
        mirrored[:, axis] = 2 * side - mirrored[:, axis]
        everything.append(mirrored)
    scattered = np.concatenate(everything)
    # A cell's corners are the circumcentres of the triangles at its point: twice as fast as SciPy's Voronoi.
    triangles = Delaunay(scattered).simplices
    triangles = triangles[triangles.min(axis=1) < len(points)]
    triangle, which = np.nonzero(triangles < len(points))
    owner = triangles[triangle, which]
    corners = snapped(_circumcenters(scattered[triangles]), STEPS)[triangle] / STEPS
    spokes = corners - points[owner]
    order = np.lexsort((np.arctan2(spokes[:, 1], spokes[:, 0]), owner))
    corners, owner, counts = corners[order], owner[order], np.bincount(owner).astype(np.int64)

    following = np.arange(1, len(corners) + 1)
    following[counts.cumsum() - 1] -= counts
    a, b = corners - points[owner], corners[following] - points[owner]
    areas = a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]
    moments = np.column_stack([np.bincount(owner, areas * (a + b)[:, axis]) for axis in (0, 1)])
    centroids = points + moments / (3 * np.bincount(owner, areas))[:, None]
    return Cells(corners, counts, snapped(centroids, STEPS) / STEPS)


def _circumcenters(triangles: Floats) -> Floats:
    a, b = triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]
    across = turned(b) * dot(a, a)[:, None] - turned(a) * dot(b, b)[:, None]
    centers: Floats = triangles[:, 0] + across / (2 * dot(a, turned(b)))[:, None]
    return centers


ORGANIC = Tiling(cells, doorway=0.46, least_cells_per_em=14)
