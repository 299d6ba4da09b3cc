"""Every folder shares these boxes, paths and vectors. y runs downward."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Point = tuple[float, float]

PT_PER_IN = 72.0
PT_PER_MM = 72 / 25.4

STEPS_IN_A_CURVE = 6
QUARTER = 0.5523
"""A quarter circle's control points lie this far from its ends, in radii."""
BEND = 0.448
"""A quarter circle's control points lie this far from its corner, in radii."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Floats) -> Self:
        return cls(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())

    @classmethod
    def centered(cls, center: Point, width: float, height: float) -> Self:
        x, y = center
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def overlap(self, other: "Box") -> "Box":
        """Return the part that two boxes share. It is inside out if they do not meet."""
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def union(self, *others: "Box") -> "Box":
        left, top, right, bottom = zip(self, *others, strict=True)
        return Box(min(left), min(top), max(right), max(bottom))


@dataclass(frozen=True, eq=False)
class Path:
    """A path has a letter in `ops` for each command (Move, Line, cubic Curve and Z), which `points` feed."""

    ops: str
    points: Floats

    @classmethod
    def polyline(cls, points: Floats | list[Point], closed: bool = False) -> Self:
        return cls("M" + "L" * (len(points) - 1) + ("Z" if closed else ""), np.asarray(points, dtype=float))

    @classmethod
    def panel(cls, box: Box, radius: float = 0) -> Self:
        """Return a box, with round corners if they have a radius."""
        left, top, right, bottom = box
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)], dtype=float)
        if not radius:
            return cls.polyline(corners, closed=True)
        ways = np.array([(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]) * radius
        points = [
            (corner - come, corner - come * BEND, corner + go * BEND, corner + go)
            for corner, come, go in zip(corners, ways, ways[1:], strict=False)
        ]
        return cls("MCLCLCLCZ", np.concatenate(points))

    @classmethod
    def segments(cls, ends: Floats) -> Self:
        """Return separate straight lines, from an array of shape (n, 2, 2)."""
        return cls("ML" * len(ends), ends.reshape(-1, 2))

    @classmethod
    def curves(cls, controls: Floats) -> Self:
        """Return separate cubic curves, from an array of shape (n, 4, 2)."""
        return cls("MC" * len(controls), controls.reshape(-1, 2))

    @classmethod
    def join(cls, paths: Iterable["Path"]) -> Self:
        parts = list(paths)
        if len(parts) == 1:
            return cls(parts[0].ops, parts[0].points)
        points = np.concatenate([np.empty((0, 2)), *(part.points for part in parts)])
        return cls("".join(part.ops for part in parts), points)

    @cached_property
    def box(self) -> Box:
        return Box.around(np.concatenate(self.flattened()) if "C" in self.ops else self.points)

    def moved(self, scale: float, x: float, y: float) -> "Path":
        return Path(self.ops, self.points * scale + (x, y) if x or y else self.points * scale)

    def pointing(self, heading: Floats) -> "Path":
        """Return it turned about the origin, so that what pointed to the right points this way."""
        return Path(self.ops, self.points @ np.array([heading, -turned(heading)]))

    def fitted(self, into: Box) -> "Path":
        """Return it as large as fits in a box, and centred there."""
        box = self.box
        scale = min(into.width / box.width, into.height / box.height)
        return self.moved(scale, *(np.array(into.center) - np.array(box.center) * scale))

    def cubics(self) -> Floats:
        """Return each line and curve of a path without closed parts as a cubic, in an array of (n, 4, 2)."""
        ops = np.array(list(self.ops))
        lasts = np.where(ops == "C", 3, 1).cumsum() - 1
        a, b = self.points[lasts[ops == "L"] - 1], self.points[lasts[ops == "L"]]
        lines = np.stack([a, (2 * a + b) / 3, (a + 2 * b) / 3, b], axis=1)
        return np.concatenate([lines, self.points[lasts[ops == "C", None] + np.arange(-3, 1)]])

    def flattened(self, steps_in_a_curve: int = STEPS_IN_A_CURVE) -> list[Floats]:
        """Return a polyline for each subpath."""
        ops = np.frombuffer(self.ops.replace("Z", "").encode(), dtype="S1")
        if "C" in self.ops:
            is_curve = ops == b"C"
            last, steps = (is_curve * 2 + 1).cumsum() - 1, is_curve * (steps_in_a_curve - 1) + 1
            controls = self.points[last[is_curve, None] + np.arange(-3, 1)].repeat(steps_in_a_curve, axis=0)
            t = (np.arange(len(controls)) % steps_in_a_curve + 1) / steps_in_a_curve
            points, ops = self.points[last].repeat(steps, axis=0), ops.repeat(steps)
            points[ops == b"C"] = along(controls, t)
        else:
            points = self.points.copy()
        return [points[a:b] for a, b in pairwise([*np.flatnonzero(ops == b"M").tolist(), len(ops)])]


DISC = Path.panel(Box(-1, -1, 1, 1), 1)


def recorded(draw: Callable[[Any], object], glyphs: object = None) -> Path:
    """Return what `draw` draws with the fontTools pen that it is given."""
    pen = _recording_pen()(glyphs)
    pen.ops, pen.points = [], []
    draw(pen)
    return Path("".join(pen.ops), np.array(pen.points, dtype=float).reshape(-1, 2))


@cache
def _recording_pen() -> type:
    from fontTools.pens.basePen import BasePen

    def recorder(op: str) -> Any:
        def record(pen: Any, *given: Point) -> None:
            pen.ops.append(op)
            pen.points.extend(given)

        return record

    # BasePen turns quadratic curves and composite glyphs into these four calls.
    calls = {"_moveTo": "M", "_lineTo": "L", "_curveToOne": "C", "_closePath": "Z"}
    return type("Recorder", (BasePen,), {call: recorder(op) for call, op in calls.items()})


def length(vectors: Floats) -> Floats:
    # A square root is rounded the same way everywhere, and hypot is not.
    lengths: Floats = np.sqrt(vectors[..., 0] * vectors[..., 0] + vectors[..., 1] * vectors[..., 1])
    return lengths


def dot(a: Floats, b: Floats) -> Floats:
    products: Floats = a[..., 0] * b[..., 0] + a[..., 1] * b[..., 1]
    return products


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(length(vectors), 1e-12)[..., None]


def turned(vectors: Floats) -> Floats:
    """Return vectors after a quarter turn anticlockwise on the page.

    Along an outline that runs clockwise, they then point outward.
    """
    return np.stack([vectors[..., 1], -vectors[..., 0]], axis=-1)


def axis_of(vectors: Floats) -> Floats:
    """Return unit vectors at twice the angle, which are the same for a way and for its opposite."""
    x, y = np.moveaxis(unit(vectors), -1, 0)
    return np.stack([x * x - y * y, 2 * x * y], axis=-1)


def travelled(line: Floats) -> Floats:
    """Return how far along a polyline each of its points is."""
    return np.concatenate([[0], length(np.diff(line, axis=0)).cumsum()])


def points_at(stops: Floats, line: Floats, distances: Floats) -> Floats:
    """Return the points that are so far along a polyline, whose `travelled` is `distances`."""
    return np.column_stack([np.interp(stops, distances, each) for each in line.T])


def blossom(controls: Floats, *parameters: Floats | float) -> Floats:
    """Take de Casteljau's steps on cubics of shape (n, 4, 2), with a parameter for each step."""
    points = np.ascontiguousarray(controls.transpose(1, 2, 0))  # NumPy is slow along a short last axis
    for t in map(np.ravel, parameters):
        points = points[:-1] * (1 - t) + points[1:] * t
    return np.ascontiguousarray(points[0].T)


def along(controls: Floats, t: Floats | float) -> Floats:
    return blossom(controls, t, t, t)


def part(controls: Floats, a: Floats, b: Floats) -> Floats:
    """Return each cubic cut down to the stretch from parameter a to b."""
    steps = ((a, a, a), (a, a, b), (a, b, b), (b, b, b))
    return np.stack([blossom(controls, *step) for step in steps], axis=1)


def snapped(values: Floats, steps: int = 4096) -> Ints:
    """Return whole numbers for comparing coordinates, whatever the last bits of a machine's sine are.

    The odd offset keeps the round values that tilings produce away from the rounding boundary.
    """
    return np.floor(values * steps + 0.4142135).astype(np.int64)


def groups(pairs: Ints, count: int) -> Ints:
    """Number `count` things from 0, so that those which the pairs connect share a number."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    links = coo_array((np.ones(len(pairs), dtype=bool), (pairs[:, 0], pairs[:, 1])), shape=(count, count))
    return connected_components(links, directed=False)[1].astype(np.int64)
