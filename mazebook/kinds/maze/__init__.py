"""In the plain maze one finds the way between the walls.

It is carved, graded and solved by `maze.making.carving`, which is many times faster than going by its rules.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from mazebook.core.errors import Problem
from mazebook.kinds.kind import Example
from mazebook.kinds.walled import (
    LOOK_KEYS,
    MAZE_KEYS,
    PLAIN_EXAMPLE,
    ROAD_EXAMPLE,
    ROAD_KEYS,
    WalledKind,
    has_roads,
)
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making import carving
from mazebook.maze.making import fiendish as fiendish
from mazebook.maze.making.levels import FIENDISH
from mazebook.maze.making.maker import Candidate, Sampling, grades_of
from mazebook.maze.making.recipe import THROUGH, Places, Recipe
from mazebook.maze.solving.effort import Grade

_ROUND = Recipe(Size(4), grid="polar", difficulty="medium", seed="example")
_INSIDE = Recipe(Size(5), gates=Places("center", "bottom"), difficulty="hard", seed="example")
_WOVEN = Recipe(Size(5), weave=1, difficulty="expert", seed="bridges")
_BRIDGED = Recipe(Size(6, 5), grid="roads", weave=1, seed="bridges")


def _grades(grid: Grid, recipe: Recipe, attempts: range) -> Iterator[tuple[Grade, int]]:
    """Grade the mazes of several attempts together where that is quicker."""
    is_simple = carving.is_spanning_tree(recipe) and recipe.gates != THROUGH
    if is_simple and len(attempts) > 1 and len(grid) < carving.CELLS_TOGETHER:
        return carving.graded_together(grid, recipe, attempts)
    return grades_of(partial(carving.carved, grid, recipe), attempts)


class PlainMaze(WalledKind):
    keys = (
        *MAZE_KEYS,
        *("tone", "braid", "one_route", "weave", "fair", "trail", "decoys"),
        *LOOK_KEYS,
        "material",
        *ROAD_KEYS,
    )
    examples = (
        PLAIN_EXAMPLE,
        ROAD_EXAMPLE,
        Example("solved", "how_stuck", PLAIN_EXAMPLE.recipe),
        Example("dead ends", "how_stuck", replace(ROAD_EXAMPLE.recipe, seed="dead ends"), solved=False),
        Example("center", "how_center", _ROUND, explains=lambda puzzle: puzzle.finish.edge is None),
        Example("inside", "how_inside", _INSIDE, explains=lambda puzzle: puzzle.start.edge is None),
        Example(
            "bridges", "how_bridges", _WOVEN, style="tubes", explains=lambda puzzle: puzzle.maze.crossings
        ),
        Example("road bridges", "how_bridges", _BRIDGED, explains=lambda puzzle: puzzle.maze.crossings),
    )

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        found = fiendish.conflicts(recipe) if recipe.difficulty == FIENDISH else []
        return found + super().conflicts(recipe)

    def instruction(self, recipe: Recipe, words: Mapping[str, str], text: str) -> str:
        return words["under_bridges"] if recipe.weave and has_roads(recipe) and not text else ""

    def sampling(self, grid: Grid, recipe: Recipe) -> Sampling:
        if recipe.difficulty == FIENDISH:
            return Sampling(fiendish.sample_size(grid))
        return Sampling(carving.sample_size(grid, recipe), grades=partial(_grades, grid, recipe))

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        if recipe.difficulty == FIENDISH:
            return iter([fiendish.built(grid, recipe, attempt)])
        return carving.carved(grid, recipe, attempt)
