"""Marks stand in a maze's corridors and carry its rules: doors, keys, arrows and ladders."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Box, Floats
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Fill, Stroke
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.grids.rim import clearance, room_in
from mazebook.maze.making.puzzle import WalledPuzzle

COLORS = ("#1c62b9", "#c96a00", "#1d8444", "#8340b3", "#c2307f", "#7a5230")
"""Things that go in pairs have these colours. None is the answer's red, and each is dark enough to bear
white.
"""
LARGEST_PT = 32.0
"""No mark has a larger radius."""


class Mark(NamedTuple):
    """A mark's lengths are in the figure's points."""

    what: str
    """A finding of the proof names it so: "the star door"."""
    layers: Sequence[Fill | Stroke]
    center: Floats
    radius_pt: float
    """A pencil runs over all that lies within it, so it must touch no wall."""
    on_route: bool = False
    solved: Sequence[Fill | Stroke] = ()
    """An answer key shows these over its line instead."""

    @property
    def box(self) -> Box:
        return Box.centered(self.center.tolist(), 2 * self.radius_pt, 2 * self.radius_pt)


def ink(look: Look, pair: int | None = None) -> str:
    """Return the colour of one pair, or of marks that have no pairs."""
    palette = look.palette
    return palette.accent if pair is None or palette.gray else palette.readable(COLORS[pair % len(COLORS)])


def in_cell(drawing: Drawing[WalledPuzzle], cell: int) -> tuple[Floats, float]:
    """Return the centre and the radius of a mark that stands in one of the puzzle's `stops`."""
    grid = drawing.puzzle.grid
    return drawing.spots(grid.centers[[cell]])[0], radius_in(room_in(grid, cell), drawing.look, drawing.sizes)


def radius_in(room: float, look: Look, sizes: Measures) -> float:
    """Return the radius of a mark in a cell whose nearest edge is so far from its centre."""
    room_pt = (min(room, 0.55) - STYLES[look.style].sway * 0.3) * sizes.scale
    radius_pt = room_pt * 0.86 - sizes.wall_pt if sizes.tube else room_pt * 0.95 - sizes.rim_pt / 2
    return min(radius_pt, max(LARGEST_PT, look.text_size_pt * 1.2))


def in_passage(drawing: Drawing[WalledPuzzle], a: int, b: int) -> tuple[Floats, float, Floats]:
    """Return the centre and the radius of a mark between two cells, and the way from the first to
    the second.
    """
    grid, sizes = drawing.puzzle.grid, drawing.sizes
    edge = grid.edges_between(np.array([(a, b)]))
    radius_pt = sizes.corridor_pt / 2
    if not sizes.tube:
        bounds = np.flatnonzero(np.isin(grid.sides, (a, b)).sum(axis=1) == 1)
        room = min(clearance(grid, grid.middles(edge)[0], bounds), 0.5) - drawing.style.sway * 0.3
        radius_pt = (room * sizes.scale - sizes.rim_pt / 2) * 0.94
    radius_pt = min(radius_pt, LARGEST_PT)
    return drawing.spots(grid.middles(edge))[0], radius_pt, grid.normals(edge)[0] * (1 if a < b else -1)
