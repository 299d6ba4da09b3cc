"""The plain maze: find the way between the walls.

It is carved, graded and solved by `puzzles.carving`, which is many times faster than going by its rules.
"""

from collections.abc import Iterator
from dataclasses import replace
from types import MappingProxyType

from mazebook.core.errors import Problem
from mazebook.kinds.kind import Example
from mazebook.kinds.walled import GROUND_KEYS, LOOK_KEYS, WalledKind
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making import carving
from mazebook.maze.making.fiendish import maze as fiendish
from mazebook.maze.making.levels import FIENDISH
from mazebook.maze.making.maker import Candidate
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import PLAIN, Places, Recipe
from mazebook.maze.making.trail import Trail, lay_trail
from mazebook.maze.solving.effort import Grade

_SMALL = Recipe(Size(7), difficulty="hard", seed="example")
_ROUND = Recipe(Size(4), grid="polar", difficulty="medium", seed="example")
_INSIDE = Recipe(Size(5), gates=Places("center", "bottom"), difficulty="hard", seed="example")
_WOVEN = Recipe(Size(5), weave=1, difficulty="expert", seed="bridges")


class PlainMaze(WalledKind[WalledPuzzle]):
    keys = (*GROUND_KEYS, "braid", "one_route", "weave", "fair", "trail", "decoys", *LOOK_KEYS)
    examples = MappingProxyType(
        {
            "plain": Example("how_route", _SMALL, solved=False),
            "solved": Example("how_stuck", _SMALL),
            "center": Example("how_center", _ROUND),
            "inside": Example("how_inside", _INSIDE),
            "bridges": Example("how_bridges", _WOVEN, style="tubes"),
        }
    )

    def can_be_fiendish(self, recipe: Recipe) -> bool:
        """A kind that is derived from this one has rules that the false branches know nothing of."""
        return recipe.kind == PLAIN

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        return (fiendish.conflicts(recipe) if recipe.difficulty == FIENDISH else []) + super().conflicts(
            recipe
        )

    def sample_size(self, grid: Grid, recipe: Recipe) -> int:
        return (
            fiendish.sample_size(grid) if recipe.difficulty == FIENDISH else super().sample_size(grid, recipe)
        )

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        if recipe.difficulty == FIENDISH:
            return iter([fiendish.built(grid, recipe, attempt)])
        return carving.carved(grid, recipe, attempt)

    def grades(self, grid: Grid, recipe: Recipe, attempts: range) -> Iterator[tuple[Grade, int]]:
        is_tree = recipe.kind == PLAIN and recipe.difficulty != FIENDISH and not recipe.braid
        if is_tree and len(attempts) > 1 and len(grid) < carving.CELLS_TOGETHER:
            return carving.graded_together(grid, recipe, attempts)
        return super().grades(grid, recipe, attempts)

    def with_trail(self, puzzle: WalledPuzzle, trail: Trail) -> WalledPuzzle:
        return replace(puzzle, trail=lay_trail(puzzle, trail))

    def examples_for(self, puzzle: WalledPuzzle) -> Iterator[str]:
        yield from ("plain", "solved")
        if puzzle.finish.edge is None:
            yield "center"
        if puzzle.start.edge is None:
            yield "inside"
        if puzzle.maze.crossings:
            yield "bridges"

    def described(self, puzzle: WalledPuzzle) -> list[tuple[str, str]]:
        if puzzle.maze.crossings:
            return [("trait", "woven")]
        return [] if puzzle.recipe.grid == "square" else [("grid", puzzle.recipe.grid)]
