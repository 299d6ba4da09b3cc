"""What the mazes with a further rule share. Each is drafted by chance until one has what its rule needs."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from math import isqrt, sqrt
from typing import TypeVar

import numpy as np

from mazebook.core.errors import Problem, refuse
from mazebook.core.geometry import snapped
from mazebook.core.rng import Stream, stream
from mazebook.kinds.walled import W, WalledKind
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.marks import radius_in
from mazebook.maze.draw.measures import Measures
from mazebook.maze.draw.outlines import least_room_in
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.grids.registry import Size, cell_estimate
from mazebook.maze.making.carving import generated
from mazebook.maze.making.gates import Gate, choices, farthest_apart
from mazebook.maze.making.maker import Candidate
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.shape import RECTANGLE

T = TypeVar("T")

MOST_CELLS = 10_000
MOST_COLUMNS = 70
MOST_DRAFTS = 600
PROBES, LEAST_SUCCESSES = 60, 6
"""A size that mazebook picks must give a puzzle this often, so that the most drafts never run out."""
LETTER = 0.62
"""The type size on a sign, in cells."""
LEAST_ROOM = 0.38
"""From a cell's centre to its nearest edge, for a sign to stand there."""


class MarkedKind(WalledKind[W]):
    rarest = 7

    @abstractmethod
    def least_cells(self, recipe: Recipe) -> int:
        """With fewer there is no room for its rule."""

    @abstractmethod
    def needs(self, recipe: Recipe) -> str:
        """What there must be room for, as an error says it."""

    @abstractmethod
    def draft(self, grid: Grid, recipe: Recipe, random: Stream) -> W | None:
        """None if chance did not give a real puzzle this time."""

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        found = super().conflicts(recipe)
        if recipe.size and not found:
            cells = cell_estimate(recipe.grid, recipe.size, recipe.shape)
            if cells < self.least_cells(recipe):
                found.append(Problem(self.too_small(recipe), key="size"))
            elif cells > MOST_CELLS:
                message = f'"kind: {recipe.kind}" has at most {MOST_CELLS:,} cells; use a smaller size'
                found.append(Problem(message, key="size"))
        return found

    def too_small(self, recipe: Recipe) -> str:
        where = f"size {recipe.size}" + f' of the shape "{recipe.shape}"' * (recipe.shape != RECTANGLE)
        cure = "a larger size" + " or a bolder shape" * (recipe.shape != RECTANGLE)
        cure += "".join(f", or fewer {key}" for key, _ in recipe.own)
        return f'{where} has no room for {self.needs(recipe)}, which "kind: {recipe.kind}" needs; use {cure}'

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        fewer = self.thinning(columns)
        return self.large_enough(recipe, columns * fewer, rows * fewer, capped)

    def thinning(self, columns: float) -> float:
        """The rule adds work and its signs need room, so a large one has fewer cells than a plain maze."""
        return min(columns, 10 + (columns - 10) * 0.6, MOST_COLUMNS) / columns

    def large_enough(self, recipe: Recipe, columns: float, rows: float, capped: bool) -> Size:
        scale = max(1, sqrt(self.least_cells(recipe) * 1.3 / (columns * rows)))
        return super().size_like(recipe, columns * scale, rows * scale, capped)

    def works_at(self, recipe: Recipe, size: Size) -> bool:
        bare = replace(recipe, size=size, seed="", difficulty="any", percentile=None, effort=None)
        if self.conflicts(bare) or not super().works_at(recipe, size):
            return False
        return self.grid(recipe, size).derived(self._drafts_often, bare)

    def _drafts_often(self, grid: Grid, recipe: Recipe) -> bool:
        random = stream("probe")
        drafts = (self.draft(grid, recipe, random) for _ in range(PROBES))
        return len(list(islice(filter(None, drafts), LEAST_SUCCESSES))) == LEAST_SUCCESSES

    def sample_size(self, grid: Grid, recipe: Recipe) -> int:
        return max(45, min(120, 1400 // isqrt(len(grid))))

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        random = stream(recipe.seed, recipe.kind, attempt)
        yield self.candidate(self.first_sound(recipe, partial(self.draft, grid, recipe, random)))

    def first_sound(self, recipe: Recipe, drafting: Callable[[], T | None], most: int = MOST_DRAFTS) -> T:
        """Draft until chance succeeds, or refuse the size."""
        for _ in range(most):
            if draft := drafting():
                return draft
        raise refuse("size", self.too_small(recipe))

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        """A sign takes a whole cell, however narrow the doors."""
        sizes = super().measures(grid, recipe, look, width_pt, height_pt)
        if not (look.text_size_pt and self.has_labels):
            return replace(sizes, label_pt=sizes.scale * LETTER)
        radius_pt = radius_in(grid.derived(_least_room), look, sizes)
        return replace(sizes, label_pt=radius_pt * self.least_letter(recipe))

    def least_letter(self, recipe: Recipe) -> float:
        """In large print: the smallest type on its signs, in their radii."""
        return 1

    def examples_for(self, puzzle: W) -> Iterable[str]:
        return "plain", *self.examples


def carved_between_gates(grid: Grid, recipe: Recipe, random: Stream) -> tuple[Links, Gate, Gate]:
    """A maze with no loops, its start and its finish."""
    gates = choices(grid, recipe)
    start, finish = gates.draw(random)
    links = generated(grid, recipe, start.cell, finish.cell, random)
    return (links, *farthest_apart(links, gates.starts)) if gates.farthest else (links, start, finish)


def _least_room(grid: Grid) -> float:
    """Of the cells that could hold a sign."""
    cells = np.flatnonzero(grid.derived(roomy))
    return least_room_in(grid, cells) if len(cells) else 0


def roomy(grid: Grid) -> list[bool]:
    """Which cells could hold a sign."""
    room = grid.nearest_middles(np.arange(len(grid.sides)))
    return list(snapped(room - LEAST_ROOM, 256) >= 0)
