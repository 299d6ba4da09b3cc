"""What a tiling provides."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Cells:
    """Clockwise outlines, laid end to end in `corners`; neighbours share their corners exactly."""

    corners: Floats
    counts: Ints
    centers: Floats
    concentric: bool = False
    """An edge whose ends are equally far from the origin is an arc."""

    @classmethod
    def alike(cls, centers: Floats, outline: Floats) -> Self:
        """Cells with the same number of corners, from an outline (or one each) about the centre."""
        corners = centers[:, None] + outline
        return cls(corners.reshape(-1, 2), np.full(len(centers), corners.shape[1]), centers)

    def only(self, keep: Bools) -> "Cells":
        corners = self.corners[np.repeat(keep, self.counts)]
        return Cells(corners, self.counts[keep], self.centers[keep], self.concentric)


@dataclass(frozen=True)
class Tiling:
    cells: Callable[[int, int], Cells]
    """From columns and rows, or from the number of rings and one that is ignored."""
    pitch: tuple[float, float] = (1.0, 1.0)
    """The width of a column and the height of a row."""
    mirrors_per_column: int = 2
    """How many upright lines of symmetry pass through each column."""
    cells_per_site: int = 1
    doorway: float = 1.0
    """The narrowest place that a pencil must pass. A shorter edge is always a wall."""
    least_cells_per_em: float = 12
    """Below this, letters cut from the tiling cannot be read."""
    rings: bool = False
    square: bool = False
    """Rows and columns at right angles, which some generators and weaving need."""
    follows_outline: bool = False
    """Its cells are made from each shape's outline, which is therefore always smooth."""

    @property
    def cell_side(self) -> float:
        """The side of a square that has the area of one column of one row."""
        return round(float(np.sqrt(self.pitch[0] * self.pitch[1])), 2)


def sites(columns: int, rows: int) -> tuple[Ints, Ints]:
    """The column and the row of every cell, in reading order."""
    row, column = np.divmod(np.arange(columns * rows), columns)
    return column, row
