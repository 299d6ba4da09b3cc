"""A grid and its open passages."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from mazebook.core.geometry import Bools, Ints
from mazebook.maze.grids.grid import Grid, Links, links_of, pairs_of, undirected


class Crossing(NamedTuple):
    """The passage from `a` to `b` runs under `cell`, which lies between them."""

    cell: int
    a: int
    b: int


@dataclass(frozen=True, eq=False)
class CarvedGrid:
    grid: Grid
    passages: Ints
    """Sorted pairs of cells, the lower first. They are neighbours, except at a crossing."""
    crossings: tuple[Crossing, ...] = ()

    @classmethod
    def from_links(cls, grid: Grid, links: Links, crossings: tuple[Crossing, ...] = ()) -> Self:
        """A link that only one of its cells lists is a passage too: a wall has no direction."""
        return cls(grid, undirected(pairs_of(links), len(links)), crossings)

    def links(self) -> Links:
        return links_of(self.passages, len(self.grid))

    def open_edges(self) -> Bools:
        """Which of the grid's edges are passages. The two edges over a tunnel are not."""
        pairs = self.passages
        if self.crossings:
            count = len(self.grid)
            pairs = pairs[
                ~np.isin(pairs[:, 0] * count + pairs[:, 1], [a * count + b for _, a, b in self.crossings])
            ]
        opened = np.zeros(len(self.grid.sides), dtype=bool)
        opened[self.grid.edges_between(pairs)] = True
        return opened
