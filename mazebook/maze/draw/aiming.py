"""Where an arrow stands to point through a gap in the rim, whatever the outline does round that gap."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Box, Floats, Path, along, dot, length, turned, unit
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import PANEL_MARGIN, Measures
from mazebook.maze.grids.grid import Grid

TILTS = np.radians([0, 10, -10, 20, -20, 30, -30, 40, -40, 50, -50, 60, -60])
"""An arrow may lean so far from the perpendicular to its gap."""
SHARES = (1, 0.85, 0.7, 0.55)
"""An arrow may shrink to these shares of its length."""
RETREATS = (0, 0.15, 0.3, 0.5, 0.75, 1, 1.5, 2)
"""An arrow may stand so many of its lengths farther from its gap than usual."""
SHRINKING_COST = 2.5
"""Shrinking by a share is as bad as retreating by so many times that share. A radian of tilt counts as 1."""
TOUCHING_COST = 8
"""Where no place is clear, crowding a wall is so many times as bad as pointing close past one."""
CLEARANCE = 0.6
"""An arrow keeps this share of the markers' usual gap between itself and any wall."""
SAMPLES = np.linspace(0, 1, 17)
_ANGLES = np.linspace(0, 2 * np.pi, 24, endpoint=False)
COMPASS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])


class Aim(NamedTuple):
    """The place of an arrow or a pin, in points from the grid's origin."""

    center: Floats
    outward: Floats
    """The direction from the gap to the centre."""
    length_pt: float


def main_axis(normal: Floats, sizes: Measures) -> int:
    """Returns the axis along which the room for a gate's markers was set aside: 0 for x and 1 for y."""
    return int(abs(normal[1]) >= abs(normal[0]) if sizes.gates == "farthest" else sizes.gates != "left-right")


def aimed(
    grid: Grid,
    edge: int,
    shape: Path,
    lengths_pt: Sequence[float],
    others: Iterable[Path],
    look: Look,
    sizes: Measures,
) -> Aim:
    """Returns the nearest, squarest and largest place that is clear, or else the least cramped.

    The shape is one unit long and has the gap on its left. Its length is the first of `lengths_pt` if
    there is room. It keeps clear of the `others` as it does of the walls.
    """
    edges, full_pt = np.array([edge]), lengths_pt[0]
    middle, normal = grid.middles(edges)[0] * sizes.scale, grid.normals(edges)[0]
    side, usual_pt = 1 - main_axis(normal, sizes), sizes.markers.gap_pt + sizes.rim_pt / 2
    if grid.columns:
        center = middle + normal * (usual_pt + full_pt / 2)
        low, high = np.reshape(grid.box, (2, 2))[:, side] * sizes.scale + (full_pt / 2, -full_pt / 2)
        center[side] = np.clip(center[side], low, high) if low < high else (low + high) / 2
        return Aim(center, normal, full_pt)

    margin_pt = sizes.markers.gap_pt * CLEARANCE + sizes.rim_pt / 2
    walls = _walls_round(grid, edge, (usual_pt + full_pt * (RETREATS[-1] + 2)) / sizes.scale) * sizes.scale
    walls = np.concatenate([walls, *(ring for each in others for ring in each.flattened())]) - middle
    # An arrow that the frame pushed into its own gap would close it.
    mouth = _points_on(grid.curves(edges)) * sizes.scale - middle
    avoided = np.concatenate([walls, mouth])
    jambs = grid.points[grid.ends[edge]] * sizes.scale
    lane_pt = min(margin_pt, float(length(jambs[1] - jambs[0])) * 0.3)
    outline = np.concatenate(shape.flattened())
    hull = (outline @ COMPASS).max(axis=0)
    low, high = np.reshape(_frame(grid, look, sizes), (2, 2))[:, side] - middle[side]

    def cost(choice: tuple[float, float, float]) -> float:
        tilt, length_pt, retreat = choice
        return round(abs(tilt) + (1 - length_pt / full_pt) * SHRINKING_COST + retreat, 6)

    def slide(center: Floats, outward: Floats, length_pt: float) -> Floats:
        """Returns the sideways step that brings the shape within the frame."""
        beside = (outline @ (outward[side], turned(outward)[side])) * length_pt + center[side]
        return np.asarray(np.eye(2)[side] * (max(low - beside.min(), 0) - max(beside.max() - high, 0)))

    tried: list[tuple[float, Aim]] = []
    for tilt, length_pt, retreat in sorted(product(TILTS.tolist(), lengths_pt, RETREATS), key=cost):
        outward = normal * np.cos(tilt) + turned(normal) * np.sin(tilt)
        center = outward * (usual_pt + retreat * full_pt + length_pt / 2)
        if (step := slide(center, outward, length_pt)).any():
            outward = unit(center := center + step)
            center += slide(center, outward, length_pt)
        around = (avoided - center) @ np.array([outward, turned(outward)]).T
        from_shape = (around @ COMPASS - hull * length_pt).max(axis=1)
        from_lane = length(walls - dot(walls, outward).clip(0, length(center))[:, None] * outward)
        lack_pt = max(
            (margin_pt - from_shape.min(initial=np.inf)) * TOUCHING_COST,
            lane_pt - from_lane.min(initial=np.inf),
            float(length(step)) / TOUCHING_COST,
        )
        aim = Aim(middle + center, outward, length_pt)
        if lack_pt <= 0:
            return aim
        tried.append((round(lack_pt / full_pt + cost((tilt, length_pt, retreat)) * 0.05, 6), aim))
    return min(tried, key=lambda each: each[0])[1]


def _points_on(curves: Floats) -> Floats:
    return along(np.repeat(curves, len(SAMPLES), axis=0), np.tile(SAMPLES, len(curves)))


def _walls_round(grid: Grid, edge: int, reach: float) -> Floats:
    """Returns points on the rest of the rim, and on whatever is printed outside it, near one edge."""
    middle, curves = grid.middles(np.array([edge]))[0], grid.curves(grid.rim[grid.rim != edge])
    spans = length(np.diff(curves, axis=1)).sum(axis=1)
    curves = curves[length(curves[:, 0] - middle) < reach + spans]
    points = np.concatenate([grid.obstacles, _points_on(curves)])
    return np.asarray(points[length(points - middle) < reach])


def _frame(grid: Grid, look: Look, sizes: Measures) -> Box:
    """Returns the box beyond which an arrow would make the figure too large for its room."""
    maze = Box(*np.multiply(grid.box, sizes.scale).tolist())
    margin_pt = PANEL_MARGIN * min(sizes.room) if look.palette.panel else 0
    return Box.centered(maze.center, *sizes.room).grown(-margin_pt).union(maze.grown(sizes.rim_pt / 2))
