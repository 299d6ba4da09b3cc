"""A grid whose cells were fitted to a picture."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, dot, snapped, turned
from mazebook.maze.grids.curved import CurvedGrid
from mazebook.maze.grids.grid import OUTSIDE

ASKEW = 80
"""In 256ths, the least cosine between a gate's heading and the way that it should face."""


@dataclass(frozen=True, eq=False)
class FittedGrid(CurvedGrid):
    borders: Bools
    """The inner edges that follow a line of the picture."""
    shores: Bools
    """The edges of the rim that go round an eye or another island."""
    tiling_doorway: float
    frame: Floats
    """Where the picture's corners (0, 0), (1, 0) and (0, 1) lie."""
    repeats: Floats = field(default_factory=lambda: np.zeros((1, 2)))
    """How far from that each copy of the picture lies."""

    is_irregular = True
    PLACES = (*CurvedGrid.PLACES, "frame")
    OF_EDGES = (*CurvedGrid.OF_EDGES, "borders", "shores")

    @property
    def usual_doorway(self) -> float:
        return self.tiling_doorway

    @cached_property
    def heavy(self) -> Bools:
        """The edges that draw the picture: its outline and its large borders."""
        outline: Bools = (self.sides[:, 1] == OUTSIDE) & ~self.shores
        return outline | self.borders

    def gates_instead_of(self, edges: Ints, facing: Floats) -> Ints:
        return self.rim[
            self.has_door[self.rim] & (snapped(dot(self.headings[self.rim], facing), 256) > ASKEW)
        ]

    def on_picture(self, points: Floats) -> Floats:
        """Where points of the artwork lie on the grid."""
        placed: Floats = self.frame[0] + points @ (self.frame[1:] - self.frame[0])
        return placed

    def in_picture(self, points: Floats) -> Floats:
        """Returns where points of the grid lie in the artwork."""
        return np.asarray((points - self.frame[0]) @ np.linalg.inv(self.frame[1:] - self.frame[0]))

    def quarter_turned(self) -> Self:
        return replace(super().quarter_turned(), repeats=-turned(self.repeats))
