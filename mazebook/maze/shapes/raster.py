"""Outlines become bitmaps here, in arithmetic that gives the same pixels on every machine."""

from collections.abc import Sequence
from functools import cache
from math import ceil, inf, nextafter, sqrt
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mazebook.core.geometry import Bools, Box, Floats, Ints, groups

SIDE_PX = 600
RINGS_PX = (1, 2, 3, 5, 8, 12, 17, 24)
NEAR_PX = RINGS_PX[-1]
Labels = NDArray[np.int32]
"""Each pixel has a number, such as that of the region it is in."""
Value = TypeVar("Value", bound=np.generic)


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
    height, width = bitmap.shape
    padded = np.zeros((height, width + radius_px), dtype=bool)
    padded[:, :width] = bitmap
    on = padded.ravel()
    for step in range(radius_px):
        _add_shifted(wide := on.copy(), on, 1)
        _add_shifted(wide, wide.copy() if step % 2 else on, padded.shape[1])
        on = wide
    return on.reshape(padded.shape)[:, :width]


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


def within(bitmap: Bools, reach_px: float) -> Bools:
    """Return the pixels that are no farther than this from one that is on. It is as exact as `depth`."""
    (height, width), reach = bitmap.shape, max(int(reach_px), 0)
    # With a margin between them the rows can lie end to end, which is several times quicker.
    source = np.zeros((height, width + reach), dtype=bool)
    source[:, :width] = bitmap
    on = source.ravel()
    found, wide, across = np.zeros_like(on), on.copy(), 1
    for down in range(reach, -1, -1):  # A disc is stamped row by row, from its narrowest to its widest.
        while sqrt(across * across + down * down) <= reach_px:
            _add_shifted(wide, on, across)
            across += 1
        _add_shifted(found, wide, down * source.shape[1])
    return found.reshape(source.shape)[:, :width] & (reach_px >= 0)


def _add_shifted(target: Bools, source: Bools, steps: int) -> None:
    """Switch on what is on in the source so many places before or after."""
    target[steps:] |= source[: -steps or None]
    target[: -steps or None] |= source[steps:]


def deep(bitmap: Bools, least_px: float) -> Bools:
    """Return the pixels whose `depth` is at least this."""
    return ~within(~bitmap, nextafter(least_px, -inf))


def depth_up_to(bitmap: Bools, most_px: float) -> Floats:
    """Return `depth` wherever that is `most_px` or less, and more elsewhere. It is many times quicker."""
    reach = ceil(most_px) + 1
    # The square of the distance within each column, and then the least over the columns to either side.
    (height, width), kind = bitmap.shape, np.min_scalar_type(2 * reach**2)
    on = np.ones((height, width + reach), dtype=np.uint8)
    on[:, :width] = bitmap
    steps, inside = on.astype(np.min_scalar_type(reach)), on.copy()
    for step in range(1, reach):
        inside[step:] &= on[:-step]
        inside[:-step] &= on[step:]
        steps += inside
    aside = np.square(steps, dtype=kind).ravel()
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
    rows *= labels.shape[1]
    rows += columns
    nearest: Labels = labels.take(rows)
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


def where(bitmap: Bools) -> tuple[Ints, Ints]:
    """Return the rows and the columns of the pixels that are on, several times sooner than `np.nonzero`."""
    return np.divmod(np.flatnonzero(bitmap), bitmap.shape[1])


def areas_of(labels: Labels, count: int = 0) -> Ints:
    """Return how many pixels each label has, for at least so many labels. It counts them by their runs."""
    flat = labels.ravel()
    firsts = np.append(0, np.flatnonzero(flat[1:] != flat[:-1]) + 1)
    return np.bincount(flat[firsts], np.diff(firsts, append=flat.size), count).astype(np.int64)


def seams(labels: Labels) -> Bools:
    """Return the pixels that have another label beside them, above or below."""
    flat, width = labels.ravel(), labels.shape[1]
    found = np.zeros(labels.size, dtype=bool)
    across, down = flat[1:] != flat[:-1], flat[width:] != flat[:-width]
    across[width - 1 :: width] = False
    for step, differs in ((1, across), (width, down)):
        found[step:] |= differs
        found[:-step] |= differs
    return found.reshape(labels.shape)


class Regions:
    """A region is a connected stretch of one label. They are numbered from 1 in reading order, and 0 stays 0.

    They are kept as runs along the rows, which are far fewer than the pixels.
    """

    def __init__(self, labels: Labels | Bools) -> None:
        flat, width = labels.ravel(), labels.shape[1]
        begins = np.ones(labels.size, dtype=bool)
        np.not_equal(flat[1:], flat[:-1], out=begins[1:])
        begins[::width] = True
        self.shape, self.firsts = labels.shape, np.flatnonzero(begins)
        self.lengths, own = np.diff(self.firsts, append=labels.size), flat[self.firsts]
        # Two runs that overlap do so where one begins.
        above = np.flatnonzero(begins[width:] | begins[:-width])
        above = above[flat[above] == flat[above + width]]
        overlaps = np.searchsorted(self.firsts, np.stack([above, above + width]), "right") - 1
        group = groups(overlaps.T, len(own))
        self.numbers: Ints = np.where(own > 0, (np.bincount(group, own > 0) > 0).cumsum()[group], 0)
        self.areas: Ints = np.bincount(self.numbers, self.lengths).astype(np.int64)

    @property
    def labels(self) -> Labels:
        return self.painted(np.arange(len(self.areas), dtype=np.int32))

    def painted(self, values: NDArray[Value]) -> NDArray[Value]:
        """Return a picture in which each region has its own of these values."""
        return np.repeat(values[self.numbers], self.lengths).reshape(self.shape)

    def overlaps(self, bitmap: Bools) -> Ints:
        """Return how many of the bitmap's pixels each region has."""
        counts = np.add.reduceat(bitmap.ravel(), self.firsts, dtype=np.int32)
        return np.bincount(self.numbers, counts).astype(np.int64)

    def meet(self, bitmap: Bools) -> Bools:
        """Say of each region whether it has any of the bitmap's pixels."""
        return np.bincount(self.numbers, np.logical_or.reduceat(bitmap.ravel(), self.firsts)) > 0

    @property
    def first_pixels(self) -> Ints:
        """Return the index of each region's first pixel, from region 1 on."""
        numbers, first_runs = np.unique(self.numbers, return_index=True)
        return self.firsts[first_runs[numbers > 0]]


def regions(labels: Labels) -> Labels:
    """Return the number of each pixel's region."""
    return Regions(labels).labels


def touching(bitmap: Bools, other: Bools) -> Bools:
    """Return those pieces of a bitmap, whole, that have a pixel of the other."""
    if not bitmap.any():
        return bitmap
    found = Regions(bitmap)
    return found.painted(found.meet(other)) & bitmap


def cropped(bitmap: Bools) -> Bools:
    rows, columns = np.flatnonzero(bitmap.any(axis=1)), np.flatnonzero(bitmap.any(axis=0))
    return bitmap[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def pieces(bitmap: Bools) -> tuple[Ints, Ints]:
    """Return a label for each pixel (0 is the background) and the area of each label."""
    found = Regions(bitmap)
    return found.painted(np.arange(len(found.areas))), found.areas


def holes(bitmap: Bools) -> tuple[Ints, Ints]:
    """Return what `pieces` does, for the background that the outside cannot reach."""
    around = Regions(~np.pad(bitmap, 1))
    areas = around.areas[1:].copy()
    areas[0] = bitmap.size - areas[1:].sum()
    return around.painted(np.arange(-1, len(areas)).clip(0))[1:-1, 1:-1], areas


def in_holes(bitmap: Bools, below_area: float = inf) -> Bools:
    """Return the background that the outside cannot reach, where a hole has less than this area."""
    around = Regions(~np.pad(bitmap, 1))
    is_hole = around.areas < below_area
    is_hole[:2] = False  # These are the bitmap and the outside.
    return around.painted(is_hole)[1:-1, 1:-1]


def solid(bitmap: Bools, gaps_px: tuple[int, ...]) -> Bools:
    """Return a line drawing filled in. Its outline may have gaps up to twice the last of `gaps_px`.

    Bridging gaps also blunts the outline, so the least that keeps the inside from leaking away is used.
    """
    fills = [_sealed(bitmap, gap_px) for gap_px in gaps_px]
    return next(each for each in fills if each.sum() >= fills[-1].sum() * 0.8)


def _sealed(bitmap: Bools, gap_px: int) -> Bools:
    closed = grown(np.pad(bitmap, gap_px + 1), gap_px)
    return shrunk(closed | in_holes(closed), gap_px)
