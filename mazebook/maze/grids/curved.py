"""A grid that spells out each edge's curve and door, so that its cells can be merged, moved or cut freely."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np

from mazebook.core.geometry import Bools, Box, Floats, Ints, along, turned
from mazebook.maze.grids.grid import OUTSIDE, Grid, Links

ACROSS = np.array([(0, -1), (-1, 0), (1, 0), (0, 1)])


@dataclass(frozen=True, eq=False)
class CurvedGrid(Grid):
    """Its edges may be any curves, and two cells may share several, of which the first has their door."""

    cubics: Floats
    bends: Bools
    doors: Floats
    headings: Floats
    has_door: Bools
    """For the rim: whether a gate here would lead into the open."""
    beyond: Floats
    """Points on the outline of what is printed with the maze and outside it."""
    corners: Floats
    """Two opposite ones of the box round all that."""

    PLACES: ClassVar[tuple[str, ...]] = ("centers", "points", "cubics", "doors", "beyond", "corners")
    """The fields that move with the grid."""
    OF_EDGES: ClassVar[tuple[str, ...]] = (
        *("ends", "sides", "arcs", "cubics", "bends", "doors", "headings", "has_door"),
    )

    @cached_property
    def passable(self) -> Bools:
        return self.has_door

    @property
    def curved(self) -> Bools:
        return self.bends

    @property
    def obstacles(self) -> Floats:
        return self.beyond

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

    def quarter_turned(self) -> Self:
        places: dict[str, Any] = {name: -turned(getattr(self, name)) for name in (*self.PLACES, "headings")}
        return replace(self, **places)

    def in_order(self) -> Self:
        """With the edges as `Grid` wants them, and without those that have one cell on both sides."""
        a, b = self.sides.T
        is_rim = b == OUTSIDE
        back = (~is_rim & (a > b))[:, None]
        mended: dict[str, Any] = {name: getattr(self, name) for name in self.OF_EDGES} | {
            "sides": (sides := np.where(back, self.sides[:, ::-1], self.sides)),
            "ends": np.where(back, self.ends[:, ::-1], self.ends),
            "cubics": np.where(back[..., None], self.cubics[:, ::-1], self.cubics),
            "headings": np.where(back, -self.headings, self.headings),
        }
        order = np.lexsort((~self.has_door, sides[:, 1], sides[:, 0], is_rim))
        kept = order[(a != b)[order]]
        return replace(self, **{name: values[kept] for name, values in mended.items()})


def spelled_out(grid: Grid) -> CurvedGrid:
    if isinstance(grid, CurvedGrid):
        return grid
    edges = np.arange(len(grid.sides))
    return CurvedGrid(
        *(grid.centers, grid.points, grid.ends, grid.sides, grid.arcs, grid.doorway),
        columns=0,
        cubics=grid.curves(edges),
        bends=grid.curved,
        doors=grid.middles(edges),
        headings=grid.normals(edges),
        has_door=grid.passable,
        beyond=grid.obstacles,
        corners=np.reshape(grid.box, (2, 2)),
    )
