"""These tools turn part of a page into pixels, and find colours, connected regions and stripes in them."""

import re
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import product
from math import ceil

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from mazebook.core.geometry import Bools, Box, Floats, Ints, groups
from mazebook.maze.draw.colors import rgb
from mazebook.maze.draw.export import png, svg
from mazebook.maze.draw.figure import Figure
from mazebook.output.pdf.page_images import page_bitmap

Pixels = NDArray[np.uint8]
"""Each pixel of each row has red, green, blue and an unused byte."""


Labels = NDArray[np.int32]

WIDEST = 0.5
"""A band that is broader than this share of the narrowest doorway is no stripe, but a floor of another tint.
"""
SHORTEST = 0.6
"""A narrow patch that is shorter than this share is a speck, or the corner of a broad one."""
LEAST_CONTRAST = 6
"""A stripe differs from its sides by this much of 255, in red, green or blue."""


def rendered(page: pdfium.PdfPage, box: Box, px_per_pt: float, smooth: bool = True) -> Pixels:
    """Return a box of the page as PDFium draws it. Without `smooth`, no colours are blended."""
    size = ceil(box.width * px_per_pt), ceil(box.height * px_per_pt)
    # PDFium would also draw what lies beyond the paper's edge.
    paper = np.subtract((0, 0, *page.get_size()), box[:2] * 2) * px_per_pt
    clip = Box(*np.clip(paper, 0, size * 2))
    pixels: Pixels = page_bitmap(page, box, size, (px_per_pt, px_per_pt), clip, smooth).to_numpy()
    return pixels


def painted(figure: Figure, width_px: int, shape: tuple[int, ...], smooth: bool = True) -> Image.Image:
    """Return the figure as resvg draws it, in RGBA, cut or padded to the shape of a page's pixels."""
    # resvg rounds a drawing's size and stretches it to that, so the size is given in whole pixels.
    text = svg(replace(figure, height_pt=shape[0] * figure.width_pt / width_px), inline=True).plain
    for side, size_px in (("width", width_px), ("height", shape[0])):
        text = re.sub(f' {side}="[^"]*"', f' {side}="{size_px}"', text, count=1)
    drawn = Image.open(BytesIO(png(text, width_px, smooth))).convert("RGBA")
    return drawn.crop((0, 0, shape[1], shape[0]))


def colored(pixels: Pixels, color: str, within: int = 2) -> Bools:
    """Say which pixels have this colour, give or take the rounding of its numbers in the PDF."""
    found = np.ones(pixels.shape[:2], dtype=bool)
    for channel, share in enumerate(rgb(color)):
        low = max(round(share * 255) - within, 0)
        # Bytes wrap round, so one comparison tests both ends of the range.
        found &= pixels[..., channel] - np.uint8(low) <= min(round(share * 255) + within, 255) - low
    return found


def is_among(pixels: Pixels, others: Pixels, asked: Bools, within: int = 3) -> Bools:
    """Say which of the `asked` pixels have the colour that `others` paints there, or a pixel away."""
    rows, columns = np.nonzero(asked)
    colors, padded = pixels[rows, columns, :3].astype(np.int16), np.pad(others, ((1, 1), (1, 1), (0, 0)))
    found = np.zeros_like(asked)
    for down, across in product((1, 0, 2), repeat=2):
        near = padded[rows + down, columns + across]
        is_same = (near[:, 3] > 0) & (np.abs(near[:, :3] - colors) <= within).all(axis=1)
        found[rows[is_same], columns[is_same]] = True
        rows, columns, colors = rows[~is_same], columns[~is_same], colors[~is_same]
    return found


@dataclass(frozen=True, eq=False)
class CellMap:
    cells: Labels
    """Each pixel has the cell that its centre is in, or -1 outside them all."""
    seams: Bools
    """A seam is a pixel in another cell than the pixel to its left or the one above it."""


def cell_map(lines: Floats, sides: Ints, shape: tuple[int, int]) -> CellMap:
    """Map the cells from their edges. Each is a polyline in pixels, clockwise round its first cell."""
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
    """Return the picture's values at these points."""
    x, y = np.moveaxis(points.astype(np.int64), -1, 0)
    values: Ints = picture[y, x].astype(np.int64)
    return values


def rooms(free: Bools, cells: CellMap) -> Labels:
    """Number the stretches of free pixels within each cell from 1. Seams belong to none."""
    labels = np.empty(free.shape, dtype=np.int32)
    ndimage.label(free & ~cells.seams, output=labels)
    return labels


@dataclass(frozen=True, eq=False)
class Pieces:
    """A piece is a stretch of free pixels within one cell, its seams included."""

    labels: Labels
    merged: Ints
    """Each label is part of this piece. Label 0, which is ink, has a piece to itself."""
    contacts: Ints
    """These pairs of pieces touch, across the edge between two cells."""
    contact_cells: Ints

    def at(self, points: Floats) -> Ints:
        return self.merged[at(self.labels, points)]


def pieces(free: Bools, cells: CellMap) -> Pieces:
    """Divide the free pixels into pieces. The picture's outermost pixels must not be seams."""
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
    """Return where the middle of a pencil's tip of this radius can be. The tip is an octagon."""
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


def stripes_on(pixels: Pixels, bare: Bools, doorway_px: float) -> Bools:
    """Return the `bare` pixels that lie in a long, narrow band, darker or lighter than both its sides."""
    narrow, window = np.zeros_like(bare), 2 * round(doorway_px * WIDEST / 2) + 1
    for channel in np.moveaxis(pixels[..., :3], 2, 0):
        if not bare.any() or np.ptp(channel[bare]) < LEAST_CONTRAST:
            continue
        # Walls and signs may hide part of a broad band, so they count as part of any band beside them.
        for shades in (channel * bare, ~channel * bare):
            narrow |= ndimage.grey_closing(shades, (window, window)) - shades >= LEAST_CONTRAST
    narrow &= bare
    if not narrow.any():
        return narrow
    narrow = _without_edges(narrow, bare & ~narrow, pixels, window * 3 // 4)
    labels, _ = ndimage.label(narrow, np.ones((3, 3)))
    lengths = [np.hypot(*(each.stop - each.start for each in box)) for box in ndimage.find_objects(labels)]
    is_long: Bools = np.array([0, *lengths]) >= doorway_px * SHORTEST
    return is_long[labels]


def _without_edges(narrow: Bools, broad: Bools, pixels: Pixels, reach_px: int) -> Bools:
    """Leave out the pixels within reach of a broad area of their own colour, as they are its edge."""
    colors, is_broad, width = pixels.reshape(-1, 4)[:, :3], broad.ravel().copy(), narrow.shape[1]
    left = np.flatnonzero(narrow)
    for _ in range(reach_px):
        beside = np.clip(left[:, None] + (1, -1, width, -width), 0, narrow.size - 1)
        joins = (is_broad[beside] & (colors[beside] == colors[left, None]).all(axis=2)).any(axis=1)
        is_broad[left[joins]], left = True, left[~joins]
    return narrow & ~is_broad.reshape(narrow.shape)
