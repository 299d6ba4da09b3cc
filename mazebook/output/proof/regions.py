"""Connected regions of a picture that is divided into cells."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from mazebook.core.geometry import Bools, Floats, Ints, groups

Labels = NDArray[np.int32]


@dataclass(frozen=True, eq=False)
class CellMap:
    cells: Labels
    """The cell that each pixel's centre is in, or -1 outside them all."""
    seams: Bools
    """The pixels that are in another cell than the one to their left or above them."""


def cell_map(lines: Floats, sides: Ints, shape: tuple[int, int]) -> CellMap:
    """From each edge as a polyline in pixels, clockwise round the first of its two cells."""
    a, b = lines[:, :-1].reshape(-1, 2), lines[:, 1:].reshape(-1, 2)
    first, last = (np.ceil(ends[:, 1] - 0.5).astype(np.int64) for ends in (a, b))
    # Along a row of pixels, each edge that is crossed changes the cell by the difference of its sides.
    change = np.repeat(sides[:, 1] - sides[:, 0], lines.shape[1] - 1) * np.sign(last - first)
    counts = np.abs(last - first)
    line = np.repeat(np.arange(len(a)), counts)
    rows = np.arange(len(line)) + (np.minimum(first, last) - (counts.cumsum() - counts))[line]
    a, b = a[line], b[line]
    x = a[:, 0] + (b[:, 0] - a[:, 0]) * (rows + 0.5 - a[:, 1]) / (b[:, 1] - a[:, 1])
    cells = np.zeros(shape, dtype=np.int32)
    cells[:, 0] = -1
    np.add.at(cells, (rows, np.ceil(x - 0.5).astype(np.int64)), change[line].astype(np.int32))
    np.cumsum(cells, axis=1, out=cells)
    seams = np.zeros(shape, dtype=bool)
    seams[:, 1:] = cells[:, 1:] != cells[:, :-1]
    seams[1:] |= cells[1:] != cells[:-1]
    return CellMap(cells, seams)


def at(picture: NDArray[np.generic], points: Floats) -> NDArray[np.int64]:
    x, y = np.moveaxis(points.astype(np.int64), -1, 0)
    values: Ints = picture[y, x].astype(np.int64)
    return values


def rooms(free: Bools, cells: CellMap) -> Labels:
    """Numbers the stretches of free pixels within each cell from 1. Seams belong to none."""
    labels = np.empty(free.shape, dtype=np.int32)
    ndimage.label(free & ~cells.seams, output=labels)
    return labels


@dataclass(frozen=True, eq=False)
class Pieces:
    """The stretches of free pixels within each cell, seams included, and where they run on into the next."""

    labels: Labels
    merged: Ints
    """The piece that each label is part of. Label 0, which is ink, has a piece to itself."""
    contacts: Ints
    """Pairs of pieces that touch."""
    contact_cells: Ints

    def at(self, points: Floats) -> Ints:
        return self.merged[at(self.labels, points)]


def pieces(free: Bools, cells: CellMap) -> Pieces:
    """The picture's outermost pixels must not be seams."""
    labels = rooms(free, cells)
    flat, width = labels.ravel(), labels.shape[1]
    seams, count = np.flatnonzero(free & cells.seams), int(labels.max()) + 1
    flat[seams] = np.arange(count, count + len(seams))
    pairs = np.concatenate([np.column_stack([seams, seams + step]) for step in (1, -1, width, -width)])
    pairs = pairs[free.ravel()[pairs[:, 1]]]
    sides = cells.cells.ravel()[pairs].astype(np.int64)
    within = sides[:, 0] == sides[:, 1]
    merged = groups(flat[pairs[within]].astype(np.int64), count + len(seams))
    contacts = merged[flat[pairs[~within]]]
    _, first = np.unique(contacts[:, 0] * len(merged) + contacts[:, 1], return_index=True)
    return Pieces(labels, merged, contacts[first], sides[~within][first])


def eroded(free: Bools, radius_px: int) -> Bools:
    """Where the middle of a tip of this radius can be. The tip is an octagon."""
    for step in range(radius_px):
        before, free = free, free.copy()
        free[1:] &= before[:-1]
        free[:-1] &= before[1:]
        before = free.copy() if step % 2 else before
        free[:, 1:] &= before[:, :-1]
        free[:, :-1] &= before[:, 1:]
    return free


def paint_disc(picture: Bools, center: Floats, radius_px: float, value: bool) -> None:
    left, top = np.maximum(center - radius_px, 0).astype(int)
    window = picture[top : int(center[1] + radius_px) + 1, left : int(center[0] + radius_px) + 1]
    y, x = np.indices(window.shape) + 0.5
    window[np.hypot(x + left - center[0], y + top - center[1]) <= radius_px] = value
