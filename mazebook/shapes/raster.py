"""Outlines to bitmaps, in arithmetic that gives the same pixels on every machine."""

import numpy as np

from mazebook.geometry import Bools, Box, Floats, Ints

SIDE_PX = 600


def fill(polygons: list[Floats], side_px: int, margin_px: int = 0) -> Bools:
    """The inside by the non-zero winding rule, scaled so that the longer side is `side_px`."""
    box = Box.around(np.concatenate(polygons))
    scale = side_px / max(box.width, box.height)
    width, height = (max(1, round(side * scale)) + 2 * margin_px for side in (box.width, box.height))
    placed = [(polygon - box.center) * scale + (width / 2, height / 2) for polygon in polygons]
    a = np.concatenate(placed)
    b = np.concatenate([np.roll(polygon, -1, axis=0) for polygon in placed])

    first, last = (np.ceil(end[:, 1] - 0.5).astype(np.int64) for end in (a, b))
    counts = np.abs(last - first)
    edge = np.repeat(np.arange(len(a)), counts)
    row = np.minimum(first, last)[edge] + np.arange(len(edge)) - np.repeat(counts.cumsum() - counts, counts)
    a, b = a[edge], b[edge]
    x = a[:, 0] + (row + 0.5 - a[:, 1]) / (b[:, 1] - a[:, 1]) * (b[:, 0] - a[:, 0])
    winding = np.zeros((height + 1, width + 1), dtype=np.int16)
    column = np.clip(np.ceil(x - 0.5).astype(np.int64), 0, width)
    np.add.at(winding, (np.clip(row, 0, height), column), np.sign(last - first)[edge])
    inside: Bools = winding.cumsum(axis=1, dtype=np.int16)[:height, :width] != 0
    return inside


def grown(bitmap: Bools, radius_px: int) -> Bools:
    """Wider all round, by an octagon: steps that alternate between four neighbours and eight."""
    for step in range(radius_px):
        wide = bitmap.copy()
        wide[:, 1:] |= bitmap[:, :-1]
        wide[:, :-1] |= bitmap[:, 1:]
        source = wide.copy() if step % 2 else bitmap
        wide[1:] |= source[:-1]
        wide[:-1] |= source[1:]
        bitmap = wide
    return bitmap


def cropped(bitmap: Bools) -> Bools:
    rows, columns = np.flatnonzero(bitmap.any(axis=1)), np.flatnonzero(bitmap.any(axis=0))
    return bitmap[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def pieces(bitmap: Bools) -> tuple[Ints, Ints]:
    """A label for each pixel (0 is the background) and the area of each label."""
    from scipy import ndimage

    labels = ndimage.label(bitmap)[0].astype(np.int64)
    return labels, np.bincount(labels.ravel())


def holes(bitmap: Bools) -> tuple[Ints, Ints]:
    """As `pieces`, for the background that the outside cannot reach."""
    labels, _ = pieces(~np.pad(bitmap, 1))
    labels = np.maximum(labels[1:-1, 1:-1] - 1, 0)
    return labels, np.bincount(labels.ravel())


def solid(bitmap: Bools, gaps_px: tuple[int, ...]) -> Bools:
    """A line drawing filled in, though its outline may have gaps up to twice the last of `gaps_px` wide.

    Bridging gaps also blunts the outline, so the least that keeps the inside from leaking away is used.
    """
    fills = [_sealed(bitmap, gap_px) for gap_px in gaps_px]
    return next(each for each in fills if each.sum() >= fills[-1].sum() * 0.8)


def _sealed(bitmap: Bools, gap_px: int) -> Bools:
    closed = grown(np.pad(bitmap, gap_px + 1), gap_px)
    return ~grown(~(closed | (holes(closed)[0] > 0)), gap_px)
