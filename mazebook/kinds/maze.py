"""The plain maze: find the way between the walls.

It is carved, graded and solved by `puzzles.carving`, which is many times faster than going by its rules.
"""

from collections.abc import Iterator
from dataclasses import replace
from types import MappingProxyType

from mazebook.analysis.states import StateGraph
from mazebook.draw.drawing import Drawing
from mazebook.draw.figure import Figure
from mazebook.draw.look import Look
from mazebook.draw.measures import Measures, measures
from mazebook.draw.walls import lines_to_follow, walled_figure
from mazebook.errors import Problem
from mazebook.geometry import Ints
from mazebook.grids.grid import Grid
from mazebook.grids.registry import Size
from mazebook.kinds.kind import Example, Facts, Kind, Sign
from mazebook.puzzles import carving
from mazebook.puzzles.maker import Candidate
from mazebook.puzzles.puzzle import WalledPuzzle
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.sizing import size_with_cells
from mazebook.puzzles.trail import Trail, lay_trail

_SMALL = Recipe(Size(7), difficulty="hard", seed="example")
_ROUND = Recipe(Size(4), grid="polar", difficulty="medium", seed="example")
_WOVEN = Recipe(Size(5), weave=1, difficulty="expert", seed="bridges")


class PlainMaze(Kind[WalledPuzzle]):
    title = "Maze"
    keys = (
        *("generator", "grid", "shape", "outline", "gates", "braid", "weave"),
        *("corridor", "style", "wall", "markers", "trail", "art", "rotate", "decorate", "scene"),
    )
    examples = MappingProxyType(
        {
            "plain": Example("how_route", _SMALL, solved=False),
            "solved": Example("how_stuck", _SMALL),
            "center": Example("how_center", _ROUND),
            "bridges": Example("how_bridges", _WOVEN, style="tubes"),
        }
    )

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        return carving.carving_conflicts(recipe)

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        return size_with_cells(recipe, columns, rows, capped)

    def sample_size(self, grid: Grid, recipe: Recipe) -> int:
        return carving.sample_size(grid, recipe)

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        return carving.carved(grid, recipe, attempt)

    def rules(self, puzzle: WalledPuzzle) -> StateGraph:
        return StateGraph(puzzle.maze.links(), range(len(puzzle.grid)), puzzle.start.cell, puzzle.finish.cell)

    def passages(self, puzzle: WalledPuzzle) -> Ints:
        return puzzle.maze.passages

    def with_trail(self, puzzle: WalledPuzzle, trail: Trail) -> WalledPuzzle:
        return replace(puzzle, trail=lay_trail(puzzle, trail))

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        return measures(grid, recipe, look, width_pt, height_pt)

    def figure(self, puzzle: WalledPuzzle, look: Look, sizes: Measures) -> Figure:
        return walled_figure(puzzle, look, sizes)

    def facts(self, puzzle: WalledPuzzle, look: Look, sizes: Measures, is_key: bool) -> Facts:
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

    def json_fields(self, puzzle: WalledPuzzle) -> dict[str, object]:
        return {"crossings": puzzle.maze.crossings}

    def examples_for(self, puzzle: WalledPuzzle) -> Iterator[str]:
        yield from ("plain", "solved")
        if puzzle.finish.edge is None:
            yield "center"
        if puzzle.maze.crossings:
            yield "bridges"

    def described(self, puzzle: WalledPuzzle) -> str:
        return "woven" if puzzle.maze.crossings else puzzle.recipe.grid.removeprefix("square")
