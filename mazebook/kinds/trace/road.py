"""This module shapes the middle line of each sort of road, and makes a puzzle of it.

Lines run from left to right, and lengths are in widths of the road. Each course is given the width and height
that its line may take, and a bend from 0 (gentle) to 1 (tight). The puzzle's cells are stations along the
line.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import (
    QUARTER,
    Box,
    Floats,
    along,
    dot,
    length,
    points_at,
    snapped,
    travelled,
    turned,
    unit,
)
from mazebook.core.rng import Stream
from mazebook.kinds.trace.pairs import pair_for
from mazebook.maze.draw.look import Look
from mazebook.maze.grids.grid import OUTSIDE, Grid, Links
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.shapes.drawings import Art

LEAST_SWING = {"wave": 1.9, "zigzag": 1.8}
"""A crest is this far along the page from the next trough, or a tall road would run into itself."""
LEAST_LOOP, LOOP_RADIUS = 3.7, 0.95
"""Loops are at least this far apart, and this radius leaves an eye in each."""
LANES = (1.3, 2.0)
"""The turns of a spiral are between these distances apart."""

_STEPS = np.linspace(0, 1, 25)[1:]


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share


def _smooth(start: tuple[float, float], *curves: list[tuple[float, float]]) -> Floats:
    """Return points along cubic curves, each of which begins where the last one ended."""
    points = [np.array([start], dtype=float)]
    for curve in curves:
        points.append(along(np.array([[points[-1][-1], *curve]]).repeat(len(_STEPS), axis=0), _STEPS))
    return np.concatenate(points)


def _swings(corners: Floats) -> Floats:
    """Return a line that is level at each of these points, as at a crest or a trough."""
    curves = (
        [(a + (x - a) * 0.56, b), (x - (x - a) * 0.56, y), (x, y)] for (a, b), (x, y) in pairwise(corners)
    )
    return _smooth(tuple(corners[0]), *curves)


def _corners(width: float, height: float, bend: float, random: Stream, path: str) -> Floats:
    """Return crests and troughs in turn."""
    least_step = min(LEAST_SWING[path], 1.2 + height * 0.3)
    most = max(int(width / least_step), 2)
    count = max(3 if most > 3 else 2, round(_between((most * 0.45, most), min(bend + random() * 0.15, 1))))
    step = width / count
    steepest = step * (step * 1.15 if path == "wave" else step * 0.85)
    reach = min(height, steepest) * _between((0.9 if height < 2 else 0.62, 1), bend) / 2
    slack = min(step - least_step, step * 0.25) / 2
    corners = []
    for at in range(count + 1):
        shift, rise = slack * (2 * random() - 1), reach * (1 - 0.3 * random() * random())
        corners.append((at * step + (shift if 0 < at < count else 0), -rise if at % 2 else rise))
    return np.array(corners)


def straight(width: float, height: float, bend: float, random: Stream) -> Floats:
    rise = min(height, width * 0.6) * (0.3 * random() + 0.7 * bend)
    return np.array([(0, 0), (width * _between((0.8, 1), min(bend + random() * 0.2, 1)), rise)])


def wave(width: float, height: float, bend: float, random: Stream) -> Floats:
    return _swings(_corners(width, height, bend, random, "wave"))


def zigzag(width: float, height: float, bend: float, random: Stream) -> Floats:
    return _corners(width, height, bend, random, "zigzag")


def loops(width: float, height: float, bend: float, random: Stream) -> Floats:
    """Return a line like a row of handwritten e's and l's."""
    most = max(int(width / LEAST_LOOP), 1)
    count = max(min(most, 2), round(_between((most * 0.5, most), min(bend + random() * 0.15, 1))))
    step, curves = width / count, list[list[tuple[float, float]]]()
    tallest = max(min(height, step * 1.5), 3)
    for at in range(count):
        tall = _between((max(tallest * 0.62, 2.8), tallest), 1 - (1 - bend * 0.7) * random())
        r = max(min(tall * (0.27 + 0.08 * random()), (step - 1.7) / 2), LOOP_RADIUS)
        x, y, pull = (at + 0.5) * step, r - tall, max(step * 0.42, r * 1.7)
        curves += [
            [(x - step / 2 + pull, 0), (x + r, y * 0.45), (x + r, y)],
            [(x + r, y - r * QUARTER), (x + r * QUARTER, -tall), (x, -tall)],
            [(x - r * QUARTER, -tall), (x - r, y - r * QUARTER), (x - r, y)],
            [(x - r, y * 0.45), (x + step / 2 - pull, 0), (x + step / 2, 0)],
        ]
    return _smooth((0, 0), *curves)


def clearing_radius(width: float, height: float) -> float:
    """Return the radius of a spiral's middle. It grows with the spiral, so its picture is never tiny."""
    return max(1.15, min(width, height) * 0.15)


def spiral(width: float, height: float, bend: float, random: Stream) -> Floats:
    """Return a line that goes over a few hills, and then round and round to the middle."""
    side = min(height, width - 0.5)
    inner = clearing_radius(width, height) + 0.8
    lane = _between((min(LANES[1], max(side / 3.6, LANES[0] + 0.15)), LANES[0]), bend)
    outer = (side + lane / 2) / 2 * _between((0.94, 0.985), random())
    wide = min(_between((1.05, 1.7), (bend + random()) / 2), max((width - 1) / (2 * outer - lane), 1))
    turns = (outer - inner) / lane
    shares = np.linspace(0, turns + 0.5, int(snapped(np.array(turns + 0.5), 96)))
    # The last half turn curls in to the middle.
    curl = np.maximum(shares - turns - 0.15, 0) / 0.35
    radii = np.maximum(outer - lane * shares, inner) * (1 - curl * curl)
    angles = shares * 2 * np.pi
    coil = np.column_stack([radii * np.sin(angles) * wide, -radii * np.cos(angles)]).round(5)
    middle = width - coil[:, 0].max()
    coil[:, 0] += middle
    free = max(middle - outer * wide * 0.9, 0.2)
    count = int(free / _between((4.5, 2.6), bend))
    dip = min(side * 0.6, free / max(count, 1)) * sqrt(_between((0.3, 1), random()))
    hills = [(free * at / count, dip * ((count - at) % 2) - outer) for at in range(count)]
    return np.concatenate([_swings(np.array([*(hills or [(0, -outer)]), (free, -outer)])), coil])


class Course(NamedTuple):
    """A course is one sort of road."""

    line: Callable[[float, float, float, Stream], Floats]
    least: tuple[int, int]
    """It needs this many columns and rows."""
    ends_within: bool = False
    """The finish is in a clearing among its turns."""


COURSES = {
    "straight": Course(straight, (4, 2)),
    "wave": Course(wave, (5, 2)),
    "zigzag": Course(zigzag, (5, 2)),
    "loops": Course(loops, (5, 4)),
    "spiral": Course(spiral, (7, 6), ends_within=True),
}


STATION = 0.7
"""Stations are about this far apart, which is near enough to follow the tightest bend."""


@dataclass(frozen=True, eq=False)
class Line:
    """This is the middle line of a road. A place on it goes by its distance from the start."""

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
        """Return distances at about this spacing, with both ends among them."""
        return np.linspace(0, self.length, int(snapped(np.array(self.length / spacing + 1.5), 1)))

    def stretch(self, first: float, last: float) -> Floats:
        # A step of next to no length would be rounded to any direction, and the end of a stroke with it.
        within = self.points[(first + 0.08 < self._distances) & (self._distances < last - 0.08)]
        return np.concatenate([self.at(np.array([first])), within, self.at(np.array([last]))])

    @cached_property
    def crossings(self) -> list[tuple[float, float]]:
        """The line is this far along when it first comes to each crossing, and when it comes again."""
        stops = self.stops(STATION / 2)
        points = self.at(stops)
        steps = np.diff(points, axis=0)
        sides = dot(points[None] - points[:-1, None], turned(steps)[:, None]) > 0
        straddles = sides[:, :-1] != sides[:, 1:]
        # Steps along one straight line straddle each other by rounding alone, however far apart they are.
        centers = points[:-1] + steps / 2
        straddles &= length(centers[None] - centers[:, None]) < length(steps).max() * 1.5
        middles = (stops[:-1] + stops[1:]) / 2
        return [(first, again) for first, again in middles[np.argwhere(np.triu(straddles & straddles.T, 2))]]


@dataclass(frozen=True, eq=False)
class Stations(Grid):
    band: Box
    """The road was given this room, which it need not fill."""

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

    def moves(self) -> Links:
        count = len(self.grid)
        return [[other for other in (cell - 1, cell + 1) if 0 <= other < count] for cell in range(count)]

    def pictures(self, look: Look) -> list[Art]:
        pair = pair_for(look.markers, self.recipe.seed)
        return [*filter(None, (pair.start, pair.finish)), *look.decorations]


def name_of(grid: Grid) -> str:
    """Return a road's id. One that is turned or mirrored is another exercise, so it has another id."""
    places = snapped(grid.centers - grid.centers[0], 32)
    return sha256(f"trace {places.tolist()}".encode()).hexdigest()[:12]
