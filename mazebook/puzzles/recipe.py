"""What to make: every setting that decides a maze, and none that decides how it looks."""

from dataclasses import dataclass

from mazebook.grids.registry import Size
from mazebook.shapes.shape import RECTANGLE, Shape

PLAIN = "maze"
"""The kind of a recipe that names none."""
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
    kind: str = PLAIN
