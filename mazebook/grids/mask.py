"""Cut a tiling to a silhouette, and join the pieces so that one maze runs through them all."""

from collections import deque
from math import ceil

import numpy as np

from mazebook.geometry import Bools, Box, Floats, Ints, snapped
from mazebook.grids.grid import Grid, build_grid
from mazebook.grids.tiling import Cells, Tiling
from mazebook.shapes.shape import Silhouette

LEAST_CELLS = 6
LEAST_LIKENESS = 0.7
LEAST_CELLS_PER_EM = 9
MOST_JOINING = 0.3


def cut(tiling: Tiling, shape: Silhouette, longer_side: float) -> Grid | None:
    """The grid, or None if cells of this size are too coarse to show the shape."""
    height_px, width_px = shape.bitmap.shape
    px_per_unit = max(width_px, height_px) / longer_side
    if shape.em_px and shape.em_px / px_per_unit < LEAST_CELLS_PER_EM * tiling.cell_side:
        return None
    cells, middle = _cover(tiling, width_px / px_per_unit, height_px / px_per_unit)
    cover = _coverage(shape, (cells.centers - middle) * px_per_unit, tiling.cell_side * px_per_unit / 2)
    keep = cover > 0.47
    # The ink that kept cells hold, against those cells and the ink together.
    likeness = cover[keep].sum() / max(keep.sum() + cover[~keep].sum(), 1e-9)
    if keep.sum() < LEAST_CELLS or likeness < LEAST_LIKENESS:
        return None
    joined = _joined(build_grid(cells, tiling.doorway), keep)
    if joined.sum() > keep.sum() * (1 + MOST_JOINING):
        return None
    return build_grid(cells.only(joined), tiling.doorway)


def _cover(tiling: Tiling, width: float, height: float) -> tuple[Cells, Floats]:
    """Enough cells to lie under the shape, and the point among them where its middle goes."""
    if tiling.rings:
        return tiling.cells(ceil(np.sqrt(width * width + height * height) / 2) + 1, 0), np.zeros(2)
    column, row = tiling.pitch
    cells = tiling.cells(ceil(width / column - 0.01) + 2, ceil(height / row - 0.01) + 2)
    x, y = Box.around(cells.corners).center
    # On a mirror line of the tiling, so that a symmetrical shape stays so.
    return cells, np.array([int(x / column * 2 + 0.25) * column / 2, y])


def _coverage(shape: Silhouette, centers_px: Floats, reach_px: float) -> Floats:
    """The share of a square round each centre that is ink."""
    size = np.array(shape.bitmap.shape[::-1])
    middle = snapped(centers_px, 64) / 64 + size / 2
    low, high = np.floor(middle - reach_px).astype(np.int64), np.ceil(middle + reach_px).astype(np.int64)
    (left, top), (right, bottom) = np.clip(low, 0, size).T, np.clip(high, 0, size).T
    ink = (
        shape.sums[bottom, right] - shape.sums[top, right] - shape.sums[bottom, left] + shape.sums[top, left]
    )
    share: Floats = ink / (high - low).prod(axis=1)
    return share


def _pieces(grid: Grid, keep: Bools) -> tuple[list[int], int]:
    """The piece of each kept cell (-1 for the rest), and how many pieces there are."""
    kept, piece, count = keep.tolist(), [-1] * len(grid), 0
    for first in np.flatnonzero(keep).tolist():
        if piece[first] < 0:
            piece[first], found = count, [first]
            for cell in found:
                for other in grid.neighbors[cell]:
                    if kept[other] and piece[other] < 0:
                        piece[other] = count
                        found.append(other)
            count += 1
    return piece, count


def _joined(grid: Grid, keep: Bools) -> Bools:
    """Grow every piece outward at once, then take the shortest meetings that link them all."""
    piece, count = _pieces(grid, keep)
    if count == 1:
        return keep
    came_from, steps = [-1] * len(grid), [0] * len(grid)
    queue = deque(np.flatnonzero(keep).tolist())
    while queue:
        cell = queue.popleft()
        for other in grid.neighbors[cell]:
            if piece[other] < 0:
                piece[other], came_from[other], steps[other] = piece[cell], cell, steps[cell] + 1
                queue.append(other)

    pairs: Ints = grid.sides[: grid.inner_count][grid.passable[: grid.inner_count]]
    pairs = pairs[np.ptp(np.array(piece)[pairs], axis=1) > 0]
    # Of equally short corridors the lowest wins, which joins letters along their baseline.
    order = np.lexsort((-snapped(grid.centers[pairs, 1]).sum(axis=1), np.array(steps)[pairs].sum(axis=1)))
    joined, group = keep.copy(), list(range(count))
    for pair in pairs[order].tolist():
        mine, theirs = (group[piece[cell]] for cell in pair)
        if mine != theirs:
            group = [mine if each == theirs else each for each in group]
            for cell in pair:
                while came_from[cell] >= 0:
                    joined[cell], cell = True, came_from[cell]
    return joined
