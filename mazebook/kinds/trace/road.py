"""A road as a puzzle: its line, and a grid whose cells are stations along it."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

import numpy as np

from mazebook.core.geometry import Box, Floats, dot, points_at, snapped, travelled, turned, unit
from mazebook.maze.grids.grid import OUTSIDE, Grid
from mazebook.maze.making.puzzle import Puzzle

STATION = 0.7
"""About how far apart they are, in widths of the road: near enough to follow the tightest bend."""


@dataclass(frozen=True, eq=False)
class Line:
    points: Floats

    @cached_property
    def _distances(self) -> Floats:
        return travelled(self.points)

    @property
    def length(self) -> float:
        return float(self._distances[-1])

    def at(self, distances: Floats) -> Floats:
        return points_at(distances, self.points, self._distances)

    def heading(self, distances: Floats) -> Floats:
        return unit(self.at(distances + 0.1) - self.at(distances - 0.1))

    def stops(self, spacing: float) -> Floats:
        """Distances at about this spacing, with both ends among them."""
        return np.linspace(0, self.length, int(snapped(np.array(self.length / spacing + 1.5), 1)))

    def stretch(self, first: float, last: float) -> Floats:
        # A step of next to no length would be rounded to any direction, and the end of a stroke with it.
        within = self.points[(first + 0.08 < self._distances) & (self._distances < last - 0.08)]
        return np.concatenate([self.at(np.array([first])), within, self.at(np.array([last]))])

    @cached_property
    def crossings(self) -> list[tuple[float, float]]:
        """How far along it is when it first comes to each, and when it comes again."""
        stops = self.stops(STATION / 2)
        points = self.at(stops)
        steps = np.diff(points, axis=0)
        sides = dot(points[None] - points[:-1, None], turned(steps)[:, None]) > 0
        straddles = sides[:, :-1] != sides[:, 1:]
        middles = (stops[:-1] + stops[1:]) / 2
        return [(first, again) for first, again in middles[np.argwhere(np.triu(straddles & straddles.T, 2))]]


@dataclass(frozen=True, eq=False)
class Stations(Grid):
    band: Box
    """The room that the road was given, which it need not fill."""

    @cached_property
    def box(self) -> Box:
        return self.band


def stations(line: Line, band: Box) -> Stations:
    stops = line.stops(STATION)
    count = len(stops)
    cuts = np.concatenate([stops[:1], (stops[:-1] + stops[1:]) / 2, stops[-1:]])
    middles, aside = line.at(cuts), turned(line.heading(cuts)) / 2
    left, right, cells = np.arange(count + 1), np.arange(count + 1) + count + 1, np.arange(count)
    banks = np.column_stack([left[:-1], left[1:], right[1:], right[:-1]]).reshape(-1, 2)
    across = np.column_stack([left, right])
    ends = [across[1:-1], across[:1, ::-1], banks, across[-1:]]
    owners = np.concatenate([[0], cells.repeat(2), [count - 1]])
    sides = [np.column_stack([cells[:-1], cells[1:]]), np.column_stack([owners, owners * 0 + OUTSIDE])]
    return Stations(
        centers=line.at(stops),
        points=np.concatenate([middles + aside, middles - aside]),
        ends=np.concatenate(ends),
        sides=np.concatenate(sides),
        arcs=np.zeros(count - 1 + len(owners), dtype=bool),
        doorway=1.0,
        columns=0,
        band=band,
    )


@dataclass(frozen=True, eq=False, kw_only=True)
class Road(Puzzle):
    line: Line


def name_of(grid: Grid) -> str:
    """A road that is turned or mirrored is another exercise, so it has another name."""
    places = snapped(grid.centers - grid.centers[0], 32)
    return sha256(f"trace {places.tolist()}".encode()).hexdigest()[:12]
