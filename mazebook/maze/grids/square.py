"""Squares."""

import numpy as np

from mazebook.maze.grids.tiling import Cells, Tiling, sites

OUTLINE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


def cells(columns: int, rows: int) -> Cells:
    return Cells.alike(np.column_stack(sites(columns, rows)).astype(float) + 0.5, OUTLINE)


SQUARE = Tiling(cells, square=True)
