"""Outlines to bitmaps, in arithmetic that gives the same pixels on every machine."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazebook.geometry import Bools, Box, Floats, Ints

SIDE_PX = 600
Labels = NDArray[np.int32]
"""A number for each pixel, such as that of the region it is in."""


def fill(polygons: list[Floats], side_px: int, margin_px: int = 0) -> Bools:
    """The inside by the non-zero winding rule, scaled so that the longer side is `side_px`."""
    box = Box.around(np.concatenate(polygons))
    scale = side_px / max(box.width, box.height)
    width, height = (max(1, round(side * scale)) + 2 * margin_px for side in (box.width, box.height))
    placed = [(polygon - box.center) * scale + (width / 2, height / 2) for polygon in polygons]
    inside: Bools = winding(placed, (height, width)) != 0
    return inside


def winding(polygons: Sequence[Floats], shape: tuple[int, ...]) -> Labels:
    """How often the polygons, which are in pixels, wind round the centre of each pixel."""
    a = np.concatenate(polygons)
    b = np.concatenate([np.roll(polygon, -1, axis=0) for polygon in polygons])
    return crossed(a, b, np.ones(len(a), dtype=np.int64), shape)


def crossed(a: Floats, b: Floats, weights: Ints, shape: tuple[int, ...]) -> Labels:
    """For each pixel, the sum of the weights of the lines from a to b on its left: less those going up."""
    height, width = shape
    first, last = (np.ceil(end[:, 1] - 0.5).astype(np.int64) for end in (a, b))
    counts = np.abs(last - first)
    edge = np.repeat(np.arange(len(a)), counts)
    row = np.minimum(first, last)[edge] + np.arange(len(edge)) - np.repeat(counts.cumsum() - counts, counts)
    a, b = a[edge], b[edge]
    x = a[:, 0] + (row + 0.5 - a[:, 1]) / (b[:, 1] - a[:, 1]) * (b[:, 0] - a[:, 0])
    steps = np.zeros((height + 1, width + 1), dtype=np.int32)
    column = np.clip(np.ceil(x - 0.5).astype(np.int64), 0, width)
    change = (np.sign(last - first) * weights)[edge].astype(np.int32)
    np.add.at(steps, (np.where((row < 0) | (row >= height), height, row), column), change)
    sums: Labels = steps.cumsum(axis=1, dtype=np.int32)[:height, :width]
    return sums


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


def depth(bitmap: Bools) -> Floats:
    """How far each pixel is from the nearest that is off. It is exact, so every machine agrees."""
    from scipy import ndimage

    return np.asarray(ndimage.distance_transform_edt(bitmap))


def spread(labels: Labels) -> Labels:
    """With each 0 replaced by the nearest other label."""
    from scipy import ndimage

    rows, columns = np.asarray(
        ndimage.distance_transform_edt(labels == 0, return_distances=False, return_indices=True)
    )
    nearest: Labels = labels[rows, columns]
    return nearest


def seams(labels: Labels) -> Bools:
    """The pixels that have another label beside them, above or below."""
    found = np.zeros(labels.shape, dtype=bool)
    across, down = labels[:, 1:] != labels[:, :-1], labels[1:] != labels[:-1]
    found[:, 1:] |= across
    found[:, :-1] |= across
    found[1:] |= down
    found[:-1] |= down
    return found


def regions(labels: Labels) -> Labels:
    """A number from 1 for each connected stretch of one label, in reading order. 0 stays 0."""
    from scipy import ndimage

    # At twice the size, with a joint between two pixels wherever they are alike.
    joined = np.zeros((2 * len(labels) - 1, 2 * labels.shape[1] - 1), dtype=bool)
    joined[::2, ::2] = labels > 0
    joined[::2, 1::2] = (labels[:, 1:] == labels[:, :-1]) & (labels[:, 1:] > 0)
    joined[1::2, ::2] = (labels[1:] == labels[:-1]) & (labels[1:] > 0)
    return ndimage.label(joined)[0][::2, ::2].astype(np.int32)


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
