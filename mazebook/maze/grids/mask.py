"""Cut a tiling to a silhouette."""

from math import ceil

import numpy as np

from mazebook.core.geometry import Bools, Box, Floats
from mazebook.maze.grids.grid import Grid, build_grid
from mazebook.maze.grids.joining import joined
from mazebook.maze.grids.letters import INKED, corridor_costs, letter_cells
from mazebook.maze.grids.tiling import Cells, Tiling
from mazebook.maze.shapes.silhouette import Silhouette

LEAST_CELLS = 6
LEAST_LIKENESS = 0.7
MOST_JOINING = 0.3


def cut(tiling: Tiling, shape: Silhouette, longer_side: float) -> Grid | None:
    """The grid, or None if cells of this size are too coarse to show the shape."""
    height_px, width_px = shape.bitmap.shape
    px_per_unit = max(width_px, height_px) / longer_side
    cell_px = tiling.cell_side * px_per_unit
    if shape.em_px and shape.em_px / cell_px < tiling.least_cells_per_em:
        return None
    cells, middle = covering(tiling, width_px / px_per_unit, height_px / px_per_unit)
    centers_px = (cells.centers - middle) * px_per_unit
    if shape.em_px:
        whole = build_grid(cells, tiling.doorway)
        part = letter_cells(whole, shape, centers_px, cell_px)
        keep = joined(whole, part >= 0, corridor_costs(shape, part, centers_px, cell_px))
    elif (inked := _inked(shape, centers_px, cell_px)) is not None:
        keep = joined(build_grid(cells, tiling.doorway), inked)
        if keep.sum() > inked.sum() * (1 + MOST_JOINING):
            return None
    else:
        return None
    return build_grid(cells.only(keep), tiling.doorway) if keep.sum() >= LEAST_CELLS else None


def covering(tiling: Tiling, width: float, height: float) -> tuple[Cells, Floats]:
    """Enough cells to lie under the shape, and the point among them where its middle goes."""
    if tiling.rings:
        return tiling.cells(ceil(np.sqrt(width * width + height * height) / 2) + 1, 0), np.zeros(2)
    column, row = tiling.pitch
    cells = tiling.cells(ceil(width / column - 0.01) + 2, ceil(height / row - 0.01) + 2)
    x, y = Box.around(cells.corners).center
    # On a mirror line of the tiling, so that a symmetrical shape stays so.
    step = column / tiling.mirrors_per_column
    return cells, np.array([int(x / step + 0.25) * step, y])


def _inked(shape: Silhouette, centers_px: Floats, cell_px: float) -> Bools | None:
    """The cells that are mostly ink; None if they lose a part, a hole or too much of the outline."""
    reach_px = cell_px / 2
    cover = np.zeros(len(centers_px))
    keep = np.zeros(len(centers_px), dtype=bool)
    for part in shape.parts:
        near = part.ink.near(centers_px, reach_px)
        if len(near) == 0 or part.ink.bitmap.sum() < cell_px * cell_px / 4:
            return None
        share = part.ink.coverage(centers_px[near], reach_px)
        cover[near] += share
        # A small part that straddles cells still gets one.
        keep[near[share.argmax()]] |= share.max() <= INKED
    keep |= cover > INKED
    for hole in (hole for part in shape.parts for hole in part.holes):
        if not (hole.coverage(centers_px[~keep], reach_px) > INKED).any():
            return None
    # The ink that kept cells hold, against those cells and the ink together.
    likeness = cover[keep].sum() / (keep.sum() + cover[~keep].sum())
    return keep if likeness >= LEAST_LIKENESS else None
