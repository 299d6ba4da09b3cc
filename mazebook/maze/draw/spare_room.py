"""Markers and decorations stand in the room that a maze leaves empty."""

from collections.abc import Iterable
from math import ceil

import numpy as np

from mazebook.core.geometry import Box, Floats, Ints, Point, length
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.rim import rings_of
from mazebook.maze.shapes import raster

PX_PT = 2.5
STEPS = np.array([(0, 1), (1, 0), (1, 1), (1, -1)])
"""These steps, in rows and columns, lead to half of a pixel's neighbours."""


class SpareRoom:
    """Lengths are in points, with the grid's origin at (0, 0)."""

    def __init__(self, frame: Box, grid: Grid, scale: float, gap_pt: float) -> None:
        self.frame = frame
        shape = ceil(frame.height / PX_PT), ceil(frame.width / PX_PT)
        taken = raster.winding([self._px(ring * scale) for ring in grid.derived(rings_of)], shape) != 0
        x, y = np.clip(self._px(grid.obstacles * scale), 0, np.array(shape[::-1]) - 1).astype(int).T
        taken[y, x] = True
        taken = raster.grown(taken, ceil(gap_pt / PX_PT) + 1)
        self.taken = taken | raster.in_holes(taken)

    def _px(self, points: Floats) -> Floats:
        return (points - self.frame[:2]) / PX_PT

    def _places(self, rows: Ints, columns: Ints) -> Floats:
        return np.asarray((np.column_stack([columns, rows]) + 0.5) * PX_PT + self.frame[:2])

    def take(self, boxes: Iterable[Box], gap_pt: float) -> None:
        for box in boxes:
            (left, top), (right, bottom) = np.maximum(self._px(np.reshape(box.grown(gap_pt), (2, 2))), 0)
            self.taken[int(top) : ceil(bottom), int(left) : ceil(right)] = True

    def _sides_pt(self) -> Floats:
        """Return the side of the largest free square round each pixel."""
        from scipy import ndimage

        steps: Ints = np.asarray(ndimage.distance_transform_cdt(np.pad(~self.taken, 1), "chessboard"))[
            1:-1, 1:-1
        ]
        return np.asarray((2 * steps - 2) * PX_PT)

    def nearest(self, to: Box, width_pt: float, height_pt: float, toward: Point) -> Box | None:
        """Return the free box of this size that is nearest to another, if there is room for one.

        Of several that are about as near, it is the nearest to `toward`.
        """
        from scipy import ndimage

        window = [2 * ceil(side / PX_PT / 2) + 1 for side in (height_pt, width_pt)]
        places = self._places(*raster.where(ndimage.minimum_filter(~self.taken, window, mode="constant")))
        if not len(places):
            return None
        reach = np.array([to.width + width_pt, to.height + height_pt]) / 2
        gaps = length(np.maximum(np.abs(places - to.center) - reach, 0))
        places = places[gaps <= gaps.min() + PX_PT]
        return Box.centered(places[length(places - toward).argmin()].tolist(), width_pt, height_pt)

    def largest(self, most_pt: float) -> Box:
        """Return a free square of up to this side, in the middle of the widest space."""
        sides = self._sides_pt()
        places = self._places(*raster.where(sides == sides.max()))
        side_pt = min(float(sides.max()), most_pt)
        return Box.centered(places[len(places) // 3].tolist(), side_pt, side_pt)

    def way(self, start: Point, end: Point) -> Floats:
        """Return a short line between two points that keeps to the free room wherever it can."""
        from scipy.sparse import coo_array
        from scipy.sparse.csgraph import dijkstra

        cramped = np.pad(np.where(self.taken, 100, 1 + 4 * PX_PT / (self._sides_pt() + PX_PT).clip(1)), 1)
        costs, width = cramped.ravel(), cramped.shape[1]
        here = np.flatnonzero(costs)
        there = here + (STEPS @ (width, 1))[:, None]
        lengths = (costs[here] + costs[there]) * length(STEPS.astype(float))[:, None]
        is_step = costs[there] > 0
        ends = np.broadcast_to(here, there.shape)[is_step], there[is_step]
        within = np.clip(
            self._px(np.array([start, end])).astype(int), 0, np.array(self.taken.shape[::-1]) - 1
        )
        first, last = (within + 1) @ (1, width)
        steps = coo_array((lengths[is_step], ends), shape=(len(costs),) * 2)
        onward = dijkstra(steps, directed=False, indices=last, return_predecessors=True)[1]
        passed = [first]
        while passed[-1] != last:
            passed.append(onward[passed[-1]])
        rows, columns = np.divmod(passed, width)
        return self._places(rows - 1, columns - 1)
