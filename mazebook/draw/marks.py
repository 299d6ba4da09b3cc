"""Things that stand in a maze's corridors and carry its rules: doors, keys, arrows and ladders."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazebook.draw.figure import Fill, Stroke
from mazebook.draw.look import Look
from mazebook.geometry import Box, Floats, Path, turned

COLORS = ("#1c62b9", "#c96a00", "#1d8444", "#8340b3", "#c2307f", "#7a5230")
"""For things that go in pairs. None is the answer's red, and each is dark enough to bear white."""
DISC = Path.panel(Box(-1, -1, 1, 1), 1)


class Mark(NamedTuple):
    """In the figure's points."""

    what: str
    """As a finding names it: "the star door"."""
    layers: Sequence[Fill | Stroke]
    center: Floats
    radius_pt: float
    """A pencil runs over all that lies within it, so it must touch no wall."""
    on_route: bool = False
    solved: Sequence[Fill | Stroke] = ()
    """What a key shows over its line instead."""


def ink(look: Look, pair: int | None = None) -> str:
    """The colour of one pair, or of marks that have no pairs."""
    palette = look.palette
    return palette.accent if pair is None or palette.gray else COLORS[pair % len(COLORS)]


def pointing(path: Path, heading: Floats) -> Path:
    """Turned so that what pointed to the right points this way."""
    return Path(path.ops, path.points @ np.array([heading, -turned(heading)]))
