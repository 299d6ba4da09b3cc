"""What to make: every setting that decides a maze, and none that decides how it looks."""

from dataclasses import dataclass

from mazebook.errors import Problem
from mazebook.generators.registry import GENERATORS
from mazebook.grids.registry import MAX_CELLS, TILINGS, Size, cell_estimate
from mazebook.shapes.shape import RECTANGLE, Shape

GATES = ("auto", "top-bottom", "left-right", "corners", "farthest", "center")


@dataclass(frozen=True)
class Recipe:
    size: Size | None = None
    """None leaves it to follow from the effort, or else from the difficulty."""
    generator: str = "dfs"
    grid: str = "square"
    shape: Shape = RECTANGLE
    gates: str = "auto"
    braid: float = 0.0
    weave: float = 0.0
    difficulty: str = "any"
    percentile: float | None = None
    """Where in the difficulty's band to aim, which is how a ramp rises within one level."""
    effort: int | None = None
    seed: str = "0"


def conflicts(recipe: Recipe) -> list[Problem]:
    """The settings that cannot work together, each with those that can."""
    generator, tiling = GENERATORS[recipe.generator], TILINGS[recipe.grid]
    found = []
    if generator.needs_rows and not (tiling.square and recipe.shape == RECTANGLE):
        ground = f'the shape "{recipe.shape}"' if tiling.square else f"the {recipe.grid} grid"
        others = ", ".join(name for name, each in GENERATORS.items() if not each.needs_rows)
        message = (
            f'"{recipe.generator}" needs the square grid and the rectangle shape; on {ground} use {others}'
        )
        found.append(Problem(message, key="generator"))
    if generator.needs_gates and recipe.gates == "farthest":
        others = ", ".join(name for name in GATES if name != "farthest")
        message = (
            f'"{recipe.generator}" needs its gates before it carves, so "farthest" cannot work; use {others}'
        )
        found.append(Problem(message, key="gates"))
    if recipe.weave and not tiling.square:
        message = f'passages cannot cross on the {recipe.grid} grid; use "grid: square" or "weave: 0"'
        found.append(Problem(message, key="weave"))
    if recipe.size and (cells := cell_estimate(recipe.grid, recipe.size, recipe.shape)) > MAX_CELLS:
        message = (
            f"{recipe.size} is {cells:,} cells, over the limit of {MAX_CELLS:,} in a maze; use a smaller size"
        )
        found.append(Problem(message, key="size"))
    return found
