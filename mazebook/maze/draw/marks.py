"""Marks stand in a maze's corridors and carry its rules: doors, keys, arrows and ladders."""

from collections.abc import Sequence
from typing import NamedTuple

from mazebook.core.geometry import Box, Floats
from mazebook.maze.draw.figure import Fill, Stroke
from mazebook.maze.draw.look import Look

COLORS = ("#1c62b9", "#c96a00", "#1d8444", "#8340b3", "#c2307f", "#7a5230")
"""Things that go in pairs have these colours. None is the answer's red, and each is dark enough to bear
white.
"""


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
