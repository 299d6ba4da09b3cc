"""Hexagons with a point at the top, every other row shifted right."""

import numpy as np

from mazebook.maze.grids.tiling import Cells, Tiling, sites

SIDE = float(np.sqrt(1 / 3))
OUTLINE = np.array([(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]) * (0.5, SIDE / 2)


def cells(columns: int, rows: int) -> Cells:
    column, row = sites(columns, rows)
    return Cells.alike(np.column_stack([column + 0.5 + row % 2 / 2, SIDE + row * 1.5 * SIDE]), OUTLINE)


HEX = Tiling(cells, pitch=(1, 1.5 * SIDE), doorway=SIDE)
