"""A maze with its gates, its solution and its grade."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np

from mazebook.analysis.effort import Grade
from mazebook.analysis.fingerprint import fingerprint
from mazebook.analysis.solve import solve
from mazebook.errors import refuse
from mazebook.geometry import Ints
from mazebook.grids.registry import make_grid
from mazebook.maze import CarvedGrid
from mazebook.puzzles.gates import Gate
from mazebook.puzzles.levels import Spread, level_of, spread
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.search import search
from mazebook.puzzles.sizing import size_of


@dataclass(frozen=True, eq=False)
class Puzzle:
    recipe: Recipe
    """With its size resolved: it gives this puzzle again."""
    maze: CarvedGrid
    start: Gate
    finish: Gate
    solution: Ints
    grade: Grade
    id: str
    on_target: bool
    """False if the search ran out of attempts and this is the nearest maze that it met."""


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Carving makes millions of lists and no cycles; collecting among them would double its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def make_puzzle(recipe: Recipe, or_nearest: bool = False, known: Spread | None = None) -> Puzzle:
    """An effort that cannot be met within 5% is refused, unless `or_nearest` lets it give way.

    `known` is the recipe's `spread_of`, from a caller that has it already.
    """
    with _collector_paused():
        size = size_of(recipe)
        recipe = replace(recipe, size=size)
        grid = make_grid(recipe.grid, size, recipe.shape)
        found = search(grid, recipe, known)
        if recipe.effort and abs(found.grade.effort - recipe.effort) > max(1, recipe.effort / 20):
            if or_nearest:
                return replace(make_puzzle(replace(recipe, effort=found.grade.effort), True), on_target=False)
            low, high = np.percentile(found.seen, (2, 98)).round().astype(int)
            raise refuse(
                "effort",
                f"effort {recipe.effort} is out of reach for {recipe.generator} at size {size}, which gives "
                f"about {low} to {high}; ask for that, change the size, or leave the size out",
            )
        links, start, finish = found.candidate.links, found.start, found.finish
        maze = CarvedGrid.from_links(grid, links, found.candidate.crossings)
        solution = np.array(solve(links, start.cell, finish.cell))
        return Puzzle(
            recipe, maze, start, finish, solution, found.grade, fingerprint(maze), not found.miss[0]
        )


def spread_of(recipe: Recipe) -> Spread:
    with _collector_paused():
        size = size_of(recipe)
        return spread(make_grid(recipe.grid, size, recipe.shape), replace(recipe, size=size))


def typical_effort(recipe: Recipe) -> int:
    """The effort in the middle of the recipe's level, or its median if it has none."""
    share = 0 if recipe.difficulty == "expert" else 0.5  # few mazes reach the middle of the top band
    return spread_of(recipe).at(recipe.percentile or level_of(recipe.difficulty).percentile(share))
