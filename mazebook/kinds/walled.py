"""What the kinds that have walls share."""

from typing import TypeVar

from mazebook.draw.drawing import Drawing
from mazebook.draw.figure import Figure
from mazebook.draw.look import Look
from mazebook.draw.measures import Measures, measures
from mazebook.draw.walls import lines_to_follow, walled_figure
from mazebook.errors import Problem
from mazebook.geometry import Ints
from mazebook.grids.grid import Grid
from mazebook.grids.registry import Size
from mazebook.kinds.kind import Facts, Kind, Sign
from mazebook.puzzles import carving
from mazebook.puzzles.puzzle import WalledPuzzle
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.sizing import size_with_cells

W = TypeVar("W", bound=WalledPuzzle)

GROUND_KEYS = ("generator", "grid", "shape", "outline", "gates")
LOOK_KEYS = ("corridor", "style", "wall", "markers", "art", "rotate", "decorate", "scene")


class WalledKind(Kind[W]):
    def conflicts(self, recipe: Recipe) -> list[Problem]:
        return carving.carving_conflicts(recipe)

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        return size_with_cells(recipe, columns, rows, capped)

    def sample_size(self, grid: Grid, recipe: Recipe) -> int:
        return carving.sample_size(grid, recipe)

    def passages(self, puzzle: W) -> Ints:
        return puzzle.maze.passages

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        return measures(grid, recipe, look, width_pt, height_pt)

    def figure(self, puzzle: W, look: Look, sizes: Measures) -> Figure:
        return walled_figure(puzzle, look, sizes)

    def facts(self, puzzle: W, look: Look, sizes: Measures, is_key: bool) -> Facts:
        drawing = Drawing(puzzle, look, sizes)
        if not drawing.style.centered:
            return Facts(walls=drawing.puzzle)
        figure, lines = self.figure(puzzle, look, sizes), lines_to_follow(drawing)
        signs = [Sign("", layer, None) for layer in figure.layers + figure.answer * is_key]
        sought = {
            "a line to follow": lines,
            **({"the route": figure.route} if is_key and figure.route else {}),
        }
        window = lines.path.box.grown(lines.width_pt)
        return Facts(signs=[*(Sign(what, line, window) for what, line in sought.items()), *signs])

    def json_fields(self, puzzle: W) -> dict[str, object]:
        return {"crossings": puzzle.maze.crossings}
