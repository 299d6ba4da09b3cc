"""The room that a maze leaves empty, for large markers and decorations."""

from collections.abc import Iterable
from math import ceil

import numpy as np

from mazebook.draw.outlines import outline
from mazebook.geometry import Box, Floats, Ints, Point, length
from mazebook.grids.grid import Grid
from mazebook.shapes import raster

PX_PT = 2.5


class SpareRoom:
    """Lengths are in points, with the grid's origin at (0, 0)."""

    def __init__(self, frame: Box, grid: Grid, scale: float, gap_pt: float) -> None:
        self.frame = frame
        shape = ceil(frame.height / PX_PT), ceil(frame.width / PX_PT)
        taken = raster.winding([self._px(ring * scale) for ring in outline(grid).flattened()], shape) != 0
        x, y = np.clip(self._px(grid.obstacles * scale), 0, np.array(shape[::-1]) - 1).astype(int).T
        taken[y, x] = True
        taken = raster.grown(taken, ceil(gap_pt / PX_PT) + 1)
        self.taken = taken | (raster.holes(taken)[0] > 0)

    def _px(self, points: Floats) -> Floats:
        return (points - self.frame[:2]) / PX_PT

    def take(self, boxes: Iterable[Box], gap_pt: float) -> None:
        for box in boxes:
            (left, top), (right, bottom) = np.maximum(self._px(np.reshape(box.grown(gap_pt), (2, 2))), 0)
            self.taken[int(top) : ceil(bottom), int(left) : ceil(right)] = True

    def _sides_pt(self) -> Floats:
        """Of the largest free square round each pixel."""
        from scipy import ndimage

        steps: Ints = np.asarray(ndimage.distance_transform_cdt(np.pad(~self.taken, 1), "chessboard"))[
            1:-1, 1:-1
        ]
        return np.asarray((2 * steps - 2) * PX_PT)

    def nearest(self, to: Point, side_pt: float) -> Box:
        """A free square of this side, or else as large as there is, as near to a point as it can be."""
        sides = self._sides_pt()
        side_pt = min(side_pt, float(sides.max()))
        places = (np.argwhere(sides >= side_pt)[:, ::-1] + 0.5) * PX_PT + self.frame[:2]
        return Box.centered(places[length(places - to).argmin()].tolist(), side_pt, side_pt)

    def largest(self, most_pt: float) -> Box:
        """A free square of up to this side, in the middle of the widest space."""
        sides = self._sides_pt()
        places = (np.argwhere(sides == sides.max())[:, ::-1] + 0.5) * PX_PT + self.frame[:2]
        side_pt = min(float(sides.max()), most_pt)
        return Box.centered(places[len(places) // 3].tolist(), side_pt, side_pt)
