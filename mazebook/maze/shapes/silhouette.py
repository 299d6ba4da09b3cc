"""A silhouette is a shape as a bitmap, and as the separate parts that a grid must not lose."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

import numpy as np

from mazebook.core.geometry import Bools, Box, Floats, Ints, Point, snapped
from mazebook.maze.shapes import raster


@dataclass(frozen=True, eq=False)
class Patch:
    bitmap: Bools
    middle: Point = (0, 0)
    """Its middle is this many pixels from the middle of the silhouette."""

    @property
    def box(self) -> Box:
        return Box.centered(self.middle, self.bitmap.shape[1], self.bitmap.shape[0])

    def moved(self, x: float, y: float) -> "Patch":
        return Patch(self.bitmap, (self.middle[0] + x, self.middle[1] + y))

    @cached_property
    def _sums(self) -> Ints:
        """Return a summed-area table, which gives the ink in any rectangle from four look-ups."""
        return np.pad(self.bitmap.cumsum(axis=0, dtype=np.int64).cumsum(axis=1), ((1, 0), (1, 0)))

    def near(self, centers_px: Floats, reach_px: float) -> Ints:
        """Return which of these points are within reach of the patch's box."""
        half = np.array(self.bitmap.shape[::-1]) / 2 + reach_px + 1
        return np.flatnonzero((snapped(np.abs(centers_px - self.middle) - half, 64) < 0).all(axis=1))

    def coverage(self, centers_px: Floats, reach_px: float) -> Floats:
        """Return the share of a square round each point that is ink."""
        size = np.array(self.bitmap.shape[::-1])
        at = snapped(centers_px - self.middle, 64) / 64 + size / 2
        low = np.floor(at - reach_px + 0.5).astype(np.int64)
        high = np.maximum(np.floor(at + reach_px + 0.5).astype(np.int64), low + 1)
        (left, top), (right, bottom) = (np.moveaxis(np.clip(end, 0, size), -1, 0) for end in (low, high))
        sums = self._sums
        ink = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        share: Floats = ink / (high - low).prod(axis=-1)
        return share


@dataclass(frozen=True, eq=False)
class Part:
    ink: Patch
    holes: tuple[Patch, ...] = ()
    letter: int = 0
    is_mark: bool = False
    """It is a dot or an accent, and not the body of a letter."""
    line: int = 0

    def moved(self, x: float, y: float) -> "Part":
        return replace(self, ink=self.ink.moved(x, y), holes=tuple(hole.moved(x, y) for hole in self.holes))


@dataclass(frozen=True, eq=False)
class Silhouette:
    bitmap: Bools
    parts: tuple[Part, ...]
    specks: int = 0
    """This many pieces of an image were too small to keep."""
    em_px: int | None = None
    """Text has type of this height. Thin type counts as smaller, since it needs finer cells."""
    baselines_px: tuple[float, ...] = ()
    """The letters of each line stand this far below the middle."""

    @property
    def digest(self) -> str:
        return sha256(repr(self.bitmap.shape).encode() + self.bitmap.tobytes()).hexdigest()[:16]


def parts_of(bitmap: Bools, least_hole_px: float) -> list[Part]:
    labels, areas = raster.pieces(bitmap)
    hollows, sizes = raster.holes(bitmap)
    holes: list[list[Patch]] = [[] for _ in areas]
    for label in np.flatnonzero(sizes[1:] > least_hole_px) + 1:
        hole = hollows == label
        # The pixel above the first of a hole belongs to the piece around it.
        holes[labels.flat[hole.argmax() - bitmap.shape[1]]].append(_patch(hole))
    return [Part(_patch(labels == label), tuple(holes[label])) for label in range(1, len(areas))]


def _patch(bitmap: Bools) -> Patch:
    ink = raster.cropped(bitmap)
    top, left = int(bitmap.any(axis=1).argmax()), int(bitmap.any(axis=0).argmax())
    spare_y, spare_x = (whole - part for whole, part in zip(bitmap.shape, ink.shape, strict=True))
    return Patch(ink.copy(), (left - spare_x / 2, top - spare_y / 2))
