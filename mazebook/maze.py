"""A grid and its open passages."""

from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, Self

import numpy as np

from mazebook.geometry import Bools, Ints
from mazebook.grids.grid import Grid, Links, links_of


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
        count = len(links)
        a = np.repeat(np.arange(count), np.fromiter(map(len, links), np.int64, count))
        b = np.fromiter(chain.from_iterable(links), np.int64, len(a))
        return cls(grid, np.column_stack(np.divmod(np.sort((a * count + b)[a < b]), count)), crossings)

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
