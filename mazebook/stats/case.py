"""One thing to measure: a generator on a grid, from its top left to its bottom right cell."""

from dataclasses import dataclass

from mazebook.maze.generators.steps import Graph
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import TILINGS, Size, cell_estimate, make_grid
from mazebook.maze.making.gates import choices
from mazebook.maze.making.recipe import Recipe


@dataclass(frozen=True)
class Case:
    generator: str
    size: Size
    grid: str = "square"

    @property
    def recipe(self) -> Recipe:
        return Recipe(self.size, self.generator, self.grid, gates="corners")

    @property
    def cell_estimate(self) -> int:
        """For refusing a request before any grid is built."""
        return cell_estimate(self.grid, self.size)

    def built(self) -> tuple[Grid, Graph]:
        grid = make_grid(self.grid, self.size)
        gates = choices(grid, self.recipe)
        return grid, Graph(grid.neighbors, grid.columns, gates.starts[0].cell, gates.finishes[0].cell)


def spelled_out(size: Size, grid: str) -> Size:
    """One spelling for each grid, so that `12` and `12x12` draw the same sample."""
    return Size(size.rings) if TILINGS[grid].rings else Size(*size.both)
