"""Chains are the lines between the regions of a picture of labels."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazebook.core.geometry import Bools, Floats, Ints, dot, turned, unit
from mazebook.maze.shapes.raster import Labels

TOLERANCE_PX = 0.12


class Chains(NamedTuple):
    """Each runs along the pixels' edges from one junction to the next, or right round a region."""

    points: Floats
    """The points of all the chains lie end to end."""
    stops: Ints
    """Each chain's points end here."""
    sides: Ints
    """Each chain has a label on its right and one on its left, and runs clockwise round the first."""

    @property
    def starts(self) -> Ints:
        return np.append(0, self.stops)[:-1]

    @property
    def owners(self) -> Ints:
        """Return the chain that each point is in."""
        return np.repeat(np.arange(len(self.stops)), self.stops - self.starts)

    @property
    def is_end(self) -> Bools:
        found = np.zeros(len(self.points), dtype=bool)
        found[self.starts] = found[self.stops - 1] = True
        return found

    def lines(self) -> list[Floats]:
        return np.split(self.points, self.stops[:-1]) if len(self.stops) else []

    def smoothed(self, passes: int) -> "Chains":
        """Return them without the pixels' steps. The ends stay where they are."""
        points, is_end = self.points, self.is_end[:, None]
        for _ in range(passes):
            between = (np.roll(points, 1, axis=0) + np.roll(points, -1, axis=0)) / 4 + points / 2
            points = np.where(is_end, points, between)
        return self._replace(points=points)


def chains(labels: Labels) -> Chains:
    """Find the chains. All round the picture the label is taken to be 0."""
    padded = np.pad(labels, 1)
    # The four pixels at each corner, clockwise from the top right. Way 0 leads right, 1 down, and so on.
    around = padded[:-1, 1:], padded[1:, 1:], padded[1:, :-1], padded[:-1, :-1]
    is_open = [around[way] != around[(way + 1) % 4] for way in range(4)]
    ways = sum(each.astype(np.uint8) << way for way, each in enumerate(is_open))
    degree = np.sum(is_open, axis=0, dtype=np.uint8).ravel()
    width = labels.shape[1] + 1
    walked = list(_walks(bytearray(np.asarray(ways).tobytes()), degree, width))
    corners = np.fromiter(chain.from_iterable(walk for _, walk in walked), np.int64)
    way, first = np.array([(way, walk[0]) for way, walk in walked], dtype=np.int64).reshape(-1, 2).T
    pixels = np.array([each[np.divmod(first, width)] for each in around], dtype=np.int64)
    sides = pixels[np.column_stack([(way + 1) % 4, way]), np.arange(len(way))[:, None]]
    return Chains(
        np.column_stack(np.divmod(corners, width)[::-1]).astype(float),
        np.cumsum([len(walk) for _, walk in walked], dtype=np.int64),
        sides,
    )


def _walks(ways: bytearray, degree: NDArray[np.uint8], width: int) -> Iterator[tuple[int, list[int]]]:
    """Return the first step and the corners of each chain.

    `ways` has a bit for each way that is still to be walked.
    """
    steps, is_junction = (1, width, -1, -width), (degree > 2).tobytes()
    # For each set of ways: those left when the last is taken, its step, and the way back from there.
    lasts = (max(left.bit_length() - 1, 0) for left in range(16))
    moves = [(left ^ 1 << way, steps[way], 1 << (way ^ 2)) for left, way in enumerate(lasts)]
    for first in (*np.flatnonzero(degree > 2).tolist(), *np.flatnonzero(degree == 2).tolist()):
        while ways[first]:
            corner, walk, first_way = first, [first], ways[first].bit_length() - 1
            while left := ways[corner]:
                ways[corner], step, back = moves[left]
                corner += step
                ways[corner] ^= back
                walk.append(corner)
                if is_junction[corner]:
                    break
            yield first_way, walk


def rings(bitmap: Bools, passes: int = 6) -> list[Floats]:
    """Return a bitmap's smoothed outlines, clockwise round what is on and the other way round holes."""
    found = chains(bitmap.astype(np.int32)).smoothed(passes)
    leaving: dict[tuple[float, ...], list[Floats]] = {}
    for line, (right, _) in zip(found.lines(), found.sides, strict=True):
        line = line if right else line[::-1]
        leaving.setdefault(tuple(line[0]), []).append(line)
    loops = []
    for first, unused in leaving.items():
        while unused:
            loop = [unused.pop()]
            while (end := tuple(loop[-1][-1])) != first:
                loop.append(leaving[end].pop())
            loops.append(np.concatenate([line[:-1] for line in loop]))
    return loops


def thinned(lines: Sequence[Floats], tolerance: float = TOLERANCE_PX) -> list[Floats]:
    """Drop the points that lie this near to the line between those that are kept (Douglas and Peucker).

    Shapely has this too, but where a maze's outline lies must not depend on its version.
    """
    if not lines:
        return []
    # End to end they are thinned together, and none affects the next, since their ends are kept.
    line, counts = np.concatenate(lines), np.array([len(each) for each in lines])
    keep, firsts = np.zeros(len(line), dtype=bool), counts.cumsum() - counts
    keep[[firsts, firsts + counts // 2, firsts + counts - 1]] = True
    while True:
        kept = np.flatnonzero(keep)
        piece = np.minimum(keep.cumsum() - 1, max(len(kept) - 2, 0))
        ends = line[kept]
        aside = turned(unit(np.diff(ends, axis=0, append=ends[-1:])))
        gaps = np.abs(dot(line - ends.take(piece, axis=0), aside.take(piece, axis=0)))
        worst = np.maximum.reduceat(gaps, kept[:-1] if len(kept) > 1 else kept)[piece]
        if not (far := (gaps == worst) & (gaps > tolerance)).any():
            return np.split(line[keep], np.searchsorted(kept, firsts[1:]))
        keep |= far
