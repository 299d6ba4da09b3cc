"""Outlines become bitmaps here, in arithmetic that gives the same pixels on every machine."""

from collections.abc import Sequence
from functools import cache
from math import ceil

import numpy as np
from numpy.typing import NDArray

from mazebook.core.geometry import Bools, Box, Floats, Ints, groups

SIDE_PX = 600
RINGS_PX = (1, 2, 3, 5, 8, 12, 17, 24)
NEAR_PX = RINGS_PX[-1]
Labels = NDArray[np.int32]
"""Each pixel has a number, such as that of the region it is in."""


def fill(polygons: list[Floats], side_px: int, margin_px: int = 0) -> Bools:
    """Return the inside by the non-zero winding rule, scaled so that the longer side is `side_px`."""
    box = Box.around(np.concatenate(polygons))
    scale = side_px / max(box.width, box.height)
    width, height = (max(1, round(side * scale)) + 2 * margin_px for side in (box.width, box.height))
    placed = [(polygon - box.center) * scale + (width / 2, height / 2) for polygon in polygons]
    inside: Bools = winding(placed, (height, width)) != 0
    return inside


def winding(polygons: Sequence[Floats], shape: tuple[int, ...]) -> Labels:
    """Return how often the polygons, which are in pixels, wind round the centre of each pixel."""
    a = np.concatenate(polygons)
    b = np.concatenate([np.roll(polygon, -1, axis=0) for polygon in polygons])
    return crossed(a, b, np.ones(len(a), dtype=np.int64), shape)


def crossed(a: Floats, b: Floats, weights: Ints, shape: tuple[int, ...]) -> Labels:
    """Return for each pixel the sum of the weights of the lines on its left, less those that go up."""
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
    """Widen a bitmap all round by an octagon, in steps that alternate between four neighbours and eight."""
    for step in range(radius_px):
        wide = bitmap.copy()
        wide[:, 1:] |= bitmap[:, :-1]
        wide[:, :-1] |= bitmap[:, 1:]
        source = wide.copy() if step % 2 else bitmap
        wide[1:] |= source[:-1]
        wide[:-1] |= source[1:]
        bitmap = wide
    return bitmap


def shrunk(bitmap: Bools, radius_px: int) -> Bools:
    return ~grown(~bitmap, radius_px)


def bridged(bitmap: Bools, radius_px: int) -> Bools:
    """Fill the gaps that are no wider than twice the radius."""
    return shrunk(grown(bitmap, radius_px), radius_px)


def places(shape: tuple[int, ...]) -> Floats:
    """Return the column and the row of each pixel."""
    return np.moveaxis(np.indices(shape, dtype=float)[::-1], 0, -1)


def blurred(values: Floats, radius_px: int) -> Floats:
    """Return nearly a Gaussian blur of this radius, by running sums: an exponential rounds unalike."""
    for axis in (0, 1) * 3:
        rows = values.swapaxes(0, axis)
        sums = rows.take(np.arange(-radius_px - 1, len(rows) + radius_px), axis=0, mode="clip").cumsum(axis=0)
        values = ((sums[2 * radius_px + 1 :] - sums[: len(rows)]) / (2 * radius_px + 1)).swapaxes(0, axis)
    return values


def depth(bitmap: Bools) -> Floats:
    """Return how far each pixel is from the nearest that is off. It is exact, so every machine agrees."""
    from scipy import ndimage

    return np.asarray(ndimage.distance_transform_edt(bitmap))


def depth_up_to(bitmap: Bools, most_px: float) -> Floats:
    """Return `depth` wherever that is `most_px` or less, and more elsewhere. It is many times quicker."""
    reach = ceil(most_px) + 1
    # The square of the distance within each column, and then the least over the columns to either side.
    # With a margin between them the rows can lie end to end, which is several times quicker.
    (height, width), kind = bitmap.shape, np.min_scalar_type(2 * reach**2)
    on = np.ones((height, width + reach), dtype=np.uint8)
    on[:, :width] = bitmap
    squares, deep = on.astype(kind), on.copy()
    for step in range(1, reach):
        deep[step:] &= on[:-step]
        deep[:-step] &= on[step:]
        squares += deep
    aside = (squares * squares).ravel()
    least = aside.copy()
    for step in range(1, reach):
        aside += 2 * step - 1
        np.minimum(least[step:], aside[:-step], out=least[step:])
        np.minimum(least[:-step], aside[step:], out=least[:-step])
    return np.asarray(np.sqrt(least.reshape(on.shape)[:, :width], dtype=float))


def spread(labels: Labels) -> Labels:
    """Replace each 0 by the nearest other label."""
    from scipy import ndimage

    rows, columns = np.asarray(
        ndimage.distance_transform_edt(labels == 0, return_distances=False, return_indices=True)
    )
    nearest: Labels = labels.take(rows * labels.shape[1] + columns)
    return nearest


def spread_to(labels: Labels, wanted: Bools) -> Labels:
    """Spread labels to the wanted pixels only. It is many times quicker if they are few and near a label."""
    padded, filled = np.pad(labels, NEAR_PX), labels.copy()
    left = np.flatnonzero(wanted & (labels == 0))
    at = left + left // labels.shape[1] * 2 * NEAR_PX + (padded.shape[1] + 1) * NEAR_PX
    for steps in _steps_outward():
        if not len(left):
            return filled
        if len(left) * len(steps) > labels.size:
            break
        met = padded.take(at[:, None] + steps @ (1, padded.shape[1]))
        filled.flat[left] = first = met[np.arange(len(met)), (met != 0).argmax(axis=1)]
        left, at = left[first == 0], at[first == 0]
    return np.where(wanted, spread(labels), labels) if len(left) else filled


@cache
def _steps_outward() -> list[Ints]:
    """Return steps as x and y, in ever wider rings. Of two as long, the choice of `spread` comes first."""
    x, y = np.mgrid[-NEAR_PX : NEAR_PX + 1, -NEAR_PX : NEAR_PX + 1].reshape(2, -1)
    order = np.argsort(squares := x * x + y * y, kind="stable")
    stops = np.searchsorted(squares[order], np.square(RINGS_PX), "right")
    return np.split(np.column_stack([x, y])[order], stops)[:-1]


def seams(labels: Labels) -> Bools:
    """Return the pixels that have another label beside them, above or below."""
    found = np.zeros(labels.shape, dtype=bool)
    across, down = labels[:, 1:] != labels[:, :-1], labels[1:] != labels[:-1]
    found[:, 1:] |= across
    found[:, :-1] |= across
    found[1:] |= down
    found[:-1] |= down
    return found


def regions(labels: Labels) -> Labels:
    """Return a number from 1 for each connected stretch of one label, in reading order. 0 stays 0."""
    numbers, lengths = _runs(labels)
    return np.repeat(numbers.astype(np.int32), lengths).reshape(labels.shape)


def _runs(labels: Labels | Bools) -> tuple[Ints, Ints]:
    """Return the region and the length of each run of one label along a row, which are few."""
    begins = np.ones(labels.shape, dtype=bool)
    begins[:, 1:] = labels[:, 1:] != labels[:, :-1]
    firsts = np.flatnonzero(begins)
    # Two that overlap do so where one begins.
    above = np.flatnonzero((begins[1:] | begins[:-1]) & (labels[1:] == labels[:-1]))
    overlaps = np.searchsorted(firsts, np.stack([above, above + labels.shape[1]]), "right") - 1
    group, is_labelled = groups(overlaps.T, len(firsts)), labels.take(firsts) > 0
    numbers = (np.bincount(group, is_labelled) > 0).cumsum()[group] * is_labelled
    return numbers, np.diff(firsts, append=labels.size)


def cropped(bitmap: Bools) -> Bools:
    rows, columns = np.flatnonzero(bitmap.any(axis=1)), np.flatnonzero(bitmap.any(axis=0))
    return bitmap[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def pieces(bitmap: Bools) -> tuple[Ints, Ints]:
    """Return a label for each pixel (0 is the background) and the area of each label."""
    numbers, lengths = _runs(bitmap)
    return np.repeat(numbers, lengths).reshape(bitmap.shape), np.bincount(numbers, lengths).astype(np.int64)


def holes(bitmap: Bools) -> tuple[Ints, Ints]:
    """Return what `pieces` does, for the background that the outside cannot reach."""
    numbers, lengths = _runs(around := ~np.pad(bitmap, 1))
    numbers = np.maximum(numbers - 1, 0)
    areas = np.bincount(numbers, lengths).astype(np.int64)
    areas[0] -= around.size - bitmap.size
    return np.repeat(numbers, lengths).reshape(around.shape)[1:-1, 1:-1], areas


def solid(bitmap: Bools, gaps_px: tuple[int, ...]) -> Bools:
    """Return a line drawing filled in. Its outline may have gaps up to twice the last of `gaps_px`.

    Bridging gaps also blunts the outline, so the least that keeps the inside from leaking away is used.
    """
    fills = [_sealed(bitmap, gap_px) for gap_px in gaps_px]
    return next(each for each in fills if each.sum() >= fills[-1].sum() * 0.8)


def _sealed(bitmap: Bools, gap_px: int) -> Bools:
    closed = grown(np.pad(bitmap, gap_px + 1), gap_px)
    return shrunk(closed | (holes(closed)[0] > 0), gap_px)
