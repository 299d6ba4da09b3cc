"""Regular octagons, with a small square wherever four of them meet."""

import numpy as np

from mazebook.maze.grids.tiling import Cells, Tiling, sites

SIDE = float(np.sqrt(2) - 1)
A, B = SIDE / 2, 0.5
LARGE = np.array([(-A, -B), (A, -B), (B, -A), (B, A), (A, B), (-A, B), (-B, A), (-B, -A)])
SMALL = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)]) * (B - A)


def cells(columns: int, rows: int) -> Cells:
    large = Cells.alike(np.column_stack(sites(columns, rows)).astype(float) + 0.5, LARGE)
    small = Cells.alike(np.column_stack(sites(columns - 1, rows - 1)).astype(float) + 1, SMALL)
    return Cells(
        np.concatenate([large.corners, small.corners]),
        np.concatenate([large.counts, small.counts]),
        np.concatenate([large.centers, small.centers]),
    )


OCTAGON = Tiling(cells, cells_per_site=2, doorway=SIDE)
