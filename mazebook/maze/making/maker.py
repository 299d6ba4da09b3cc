"""What the search for a size, a level or an effort needs from a kind of puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.effort import Grade


class Candidate(NamedTuple):
    grade: Grade
    puzzle: Callable[[], Puzzle]
    """Solves it and gives it its id, which only the one that is chosen needs."""
    flaw: int = 0
    """How far it is from fair, or from fiendish, if the recipe asks for that. A flaw is a last resort."""


class Maker(ABC):
    rarest: int = 0
    """The percentage at each end of its spread that no level insists on, where each candidate is costly."""

    def can_be_fiendish(self, recipe: Recipe) -> bool:
        """Whether it has candidates of another build for "difficulty: fiendish"."""
        return False

    @abstractmethod
    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        """The size that suits whoever can do a plain maze of so many columns and rows.

        Without `capped` it may be finer than looks well, since an effort must be reached.
        """

    def grid(self, recipe: Recipe, size: Size) -> Grid:
        return self.arranged(make_grid(recipe.grid, size, recipe.shape), recipe)

    def arranged(self, grid: Grid, recipe: Recipe) -> Grid:
        """What it makes of a tiling that has been cut to its size and shape."""
        return grid

    def works_at(self, recipe: Recipe, size: Size) -> bool:
        """Whether a size that suits the shape has room for all that the recipe asks."""
        return True

    @abstractmethod
    def sample_size(self, grid: Grid, recipe: Recipe) -> int:
        """How many attempts show the recipe's spread of efforts."""

    @abstractmethod
    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        """At least one, from the stream of the recipe's seed and `attempt`. The first is the ungraded one.

        They must not depend on the level, the percentile or the effort: the search chooses by those.
        """

    def grades(self, grid: Grid, recipe: Recipe, attempts: range) -> Iterator[tuple[Grade, int]]:
        """The grade and the flaw of every candidate of these attempts, which is all that a sample needs."""
        return (
            (each.grade, each.flaw) for attempt in attempts for each in self.candidates(grid, recipe, attempt)
        )
