"""Triangles that point down and up in turn, sized so that a circle of diameter 1 fits in each."""

import numpy as np

from mazebook.maze.grids.tiling import Cells, Tiling, sites

HALF_SIDE = float(np.sqrt(3) / 2)
POINTING_DOWN = np.array([(-HALF_SIDE, -0.5), (HALF_SIDE, -0.5), (0, 1)])


def cells(columns: int, rows: int) -> Cells:
    column, row = sites(columns, rows)
    points_up = (column + row) % 2
    centers = np.column_stack([(column + 1) * HALF_SIDE, row * 1.5 + 0.5 + points_up * 0.5])
    return Cells.alike(centers, POINTING_DOWN * (1 - 2 * points_up)[:, None, None])


TRIANGLE = Tiling(cells, pitch=(HALF_SIDE, 1.5), mirrors_per_column=1, least_cells_per_em=16)
