"""Copies of one grid laid out on a page as the floors of a building, the lowest at the bottom."""

from dataclasses import replace
from math import ceil
from typing import Any

import numpy as np

from mazebook.core.geometry import Box, Floats, snapped
from mazebook.maze.grids.curved import CurvedGrid, spelled_out
from mazebook.maze.grids.grid import OUTSIDE, Grid
from mazebook.maze.grids.smooth.grid import FittedGrid

PAGE = np.array([1, 1.22])
"""The proportions of the room that a puzzle usually has."""
GAP = 0.062
"""Between floors, of the longer side of them all. Each floor's number stands there."""


def _layout(floor: Box, count: int) -> tuple[Floats, float]:
    """How far each floor is moved, and the gap."""

    def extent(columns: int) -> Floats:
        return np.array([floor.width * columns, floor.height * ceil(count / columns)])

    columns = min(range(1, count + 1), key=lambda each: snapped(extent(each) / PAGE, 64).max())
    gap = max(0.9, round(float(extent(columns).max()) * GAP, 1))
    row, column = np.divmod(np.arange(count), columns)
    steps = snapped(np.array([floor.width + gap * 0.7, floor.height + gap]), 16) / 16
    return np.column_stack([column, row.max() - row]) * steps, gap


def nameplates(floor: Grid, count: int) -> list[Box]:
    """Over the left end of each floor."""
    shifts, gap = _layout(floor.box, count)
    side = min(gap, floor.box.width * 0.45)  # which leaves a narrow floor room for its gate
    plate = Box(0, -side * 0.66, side * 0.95, -side * 0.2).moved(*floor.box[:2])
    return [plate.moved(*shift) for shift in shifts.tolist()]


def stacked(floor: Grid, count: int) -> CurvedGrid:
    """Cell c of floor f is cell `f * len(floor) + c`."""
    shifts, one = _layout(floor.box, count)[0], spelled_out(floor)
    parts: dict[str, Any] = {name: np.concatenate([getattr(one, name)] * count) for name in one.OF_EDGES}
    for name in ("centers", "points", "cubics", "doors", "beyond", "corners"):
        parts[name] = np.concatenate([getattr(one, name) + shift for shift in shifts])
    storey = np.repeat(np.arange(count), len(one.sides))[:, None]
    parts["ends"] += storey * len(one.points)
    parts["sides"] += storey * len(one) * (parts["sides"] != OUTSIDE)
    parts["arcs"] &= False
    plates = np.concatenate([np.linspace(box[:2], box[2:], 8) for box in nameplates(floor, count)])
    parts["beyond"] = np.concatenate([parts["beyond"], plates])
    parts["corners"] = np.reshape(Box.around(np.concatenate([parts["corners"], plates])), (2, 2))
    if isinstance(one, FittedGrid):
        parts["repeats"] = shifts
    return replace(one, **parts).in_order()
