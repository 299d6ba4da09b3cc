"""A grid whose cells were fitted to a picture."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from mazebook.geometry import Bools, Box, Floats, Ints, along, dot, snapped, turned
from mazebook.grids.grid import OUTSIDE, Grid, Links

ASKEW = 80
"""In 256ths, the least cosine between a gate's heading and the way that it should face."""
ACROSS = np.array([(0, -1), (-1, 0), (1, 0), (0, 1)])


@dataclass(frozen=True, eq=False)
class FittedGrid(Grid):
    """Its edges may be any curves, and two cells may share several, of which the first has their door."""

    cubics: Floats
    bends: Bools
    doors: Floats
    headings: Floats
    has_door: Bools
    """For the rim: whether a gate here would lead into the open."""
    borders: Bools
    """The inner edges that follow a line of the picture."""
    shores: Bools
    """The edges of the rim that go round an eye or another island."""
    tiling_doorway: float
    beyond: Floats
    """Points on the outline of the parts of the picture that are not maze."""
    frame: Floats
    """Where the picture's corners (0, 0), (1, 0) and (0, 1) lie."""
    corners: Floats
    """Two opposite ones of the box round the picture."""

    @cached_property
    def passable(self) -> Bools:
        return self.has_door

    @property
    def curved(self) -> Bools:
        return self.bends

    @property
    def usual_doorway(self) -> float:
        return self.tiling_doorway

    @property
    def obstacles(self) -> Floats:
        return self.beyond

    @cached_property
    def heavy(self) -> Bools:
        """The edges that draw the picture: its outline and its large borders."""
        outline: Bools = (self.sides[:, 1] == OUTSIDE) & ~self.shores
        return outline | self.borders

    @cached_property
    def box(self) -> Box:
        rim = self.cubics[self.rim]
        return Box.around(np.concatenate([self.corners, *(along(rim, t) for t in (0, 0.25, 0.5, 0.75))]))

    @cached_property
    def plain_neighbors(self) -> Links:
        def is_plain(cell: int, around: list[int]) -> bool:
            return len(around) == 4 and np.allclose(self.centers[around] - self.centers[cell], ACROSS)

        edges = np.bincount(self.sides[self.sides >= 0])
        return [
            each * bool(edges[cell] == 4 and is_plain(cell, each)) for cell, each in enumerate(self.neighbors)
        ]

    def curves(self, edges: Ints) -> Floats:
        return self.cubics[edges]

    def middles(self, edges: Ints) -> Floats:
        return self.doors[edges]

    def normals(self, edges: Ints) -> Floats:
        return self.headings[edges]

    def walls(self, opened: Bools) -> Bools:
        closed = ~opened
        closed[: self.inner_count] = ~np.isin(self._keys, self._keys[opened[: self.inner_count]])
        return closed

    def gates_instead_of(self, edges: Ints, facing: Floats) -> Ints:
        return self.rim[
            self.has_door[self.rim] & (snapped(dot(self.headings[self.rim], facing), 256) > ASKEW)
        ]

    def on_picture(self, points: Floats) -> Floats:
        """Where points of the artwork lie on the grid."""
        placed: Floats = self.frame[0] + points @ (self.frame[1:] - self.frame[0])
        return placed

    def quarter_turned(self) -> Self:
        names = "centers", "points", "cubics", "doors", "headings", "beyond", "frame", "corners"
        places: dict[str, Any] = {name: -turned(getattr(self, name)) for name in names}
        return replace(self, **places)
