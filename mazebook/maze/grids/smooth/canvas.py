"""Where a picture lies among pixels."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from mazebook.core.geometry import Bools, Floats, snapped
from mazebook.maze.shapes.artwork import Artwork


@dataclass(frozen=True, eq=False)
class Canvas:
    art: Artwork
    side: float
    """The picture's longer one, in units of the grid."""
    cell_px: int

    @property
    def margin_px(self) -> int:
        return ceil(self.cell_px * 0.7)

    def in_px(self, points: Floats) -> Floats:
        return points * self.cell_px + self.margin_px

    def in_units(self, points_px: Floats) -> Floats:
        return (points_px - self.margin_px) / self.cell_px

    def to_picture(self, points_px: Floats) -> Floats:
        within = 1.4 / self.cell_px / self.side
        return self.in_px(self.art.on_its_lines(self.in_units(points_px) / self.side, within) * self.side)

    def at(self, bitmap: Bools, points: Floats) -> Bools:
        """Beyond its edge a bitmap is as it is at the edge."""
        x, y = np.moveaxis(
            np.clip(snapped(self.in_px(points), 1), 0, np.array(bitmap.shape[::-1]) - 1), -1, 0
        )
        found: Bools = bitmap[y, x]
        return found
