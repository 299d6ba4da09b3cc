"""What the kinds that have walls share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from mazebook.core.errors import InputError, Problem
from mazebook.core.geometry import DISC, Ints, Path
from mazebook.kinds.kind import Facts, Kind, Sign
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Figure, Fill
from mazebook.maze.draw.look import Look, Palette
from mazebook.maze.draw.marks import Mark
from mazebook.maze.draw.measures import Measures, measures
from mazebook.maze.draw.walls import lines_to_follow, walled_figure
from mazebook.maze.grids.chamber import with_chamber
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import TILINGS, Size
from mazebook.maze.making import carving
from mazebook.maze.making.gates import choices
from mazebook.maze.making.places import place_conflicts
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import Places, Recipe
from mazebook.maze.making.sizing import size_with_cells
from mazebook.maze.solving.states import StateGraph

W = TypeVar("W", bound=WalledPuzzle)

GROWTH = (1.12, 1.25, 1.4, 1.6, 1.8, 2.1, 2.5)
GROUND_KEYS = ("generator", "grid", "shape", "outline", "gates")
LOOK_KEYS = ("corridor", "style", "wall", "markers", "art", "rotate", "decorate", "scene")


class WalledKind(Kind[W]):
    def conflicts(self, recipe: Recipe) -> list[Problem]:
        return carving.carving_conflicts(recipe) + place_conflicts(recipe)

    def arranged(self, grid: Grid, recipe: Recipe) -> Grid:
        if isinstance(recipe.gates, Places) and recipe.gates.chamber:
            return grid.derived(with_chamber, TILINGS[recipe.grid], recipe.gates.chamber)
        return grid

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        """Larger, if that has no room for a chamber or for the kind's rule."""
        first = size_with_cells(recipe, columns, rows, capped)
        larger = (size_with_cells(recipe, columns * more, rows * more, False) for more in GROWTH)
        return next((size for size in chain([first], larger) if self.works_at(recipe, size)), first)

    def works_at(self, recipe: Recipe, size: Size) -> bool:
        try:
            if isinstance(recipe.gates, Places):
                choices(self.grid(recipe, size), replace(recipe, size=size))
        except InputError:
            return False
        return True

    def sample_size(self, grid: Grid, recipe: Recipe) -> int:
        return carving.sample_size(grid, recipe)

    def rules(self, puzzle: W) -> StateGraph:
        return StateGraph(puzzle.maze.links(), range(len(puzzle.grid)), puzzle.start.cell, puzzle.finish.cell)

    def passages(self, puzzle: W) -> Ints:
        return puzzle.maze.passages

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        return measures(grid, recipe, look, width_pt, height_pt)

    def marks(self, drawing: Drawing[W]) -> Sequence[Mark]:
        return ()

    def figure(self, puzzle: W, look: Look, sizes: Measures) -> Figure:
        drawing = Drawing(puzzle, look, sizes)
        return self.drawn(drawing, self.marks(drawing))

    def drawn(self, drawing: Drawing[W], marks: Sequence[Mark]) -> Figure:
        """For the page and for the proof alike."""
        return walled_figure(drawing, marks)

    def facts(self, puzzle: W, look: Look, sizes: Measures, is_key: bool) -> Facts:
        drawing = Drawing(puzzle, look, sizes)
        marks = self.marks(drawing)
        walls = None if drawing.style.centered else drawing.puzzle
        sought = [
            *_signs(marks, is_key, look.palette.paper),
            *(_pins(drawing) if len(puzzle.starts) > 1 else ()),
        ]
        if walls and not sought:
            return Facts(walls)
        figure = self.drawn(drawing, marks)
        if not walls:
            window = (lines := lines_to_follow(drawing)).path.box.grown(lines.width_pt)
            sought.append(Sign("a line to follow", lines, window))
            if is_key and figure.route:
                sought.append(Sign("the route", figure.route, window))
        cleared = _cleared(marks, look.palette) if walls else ()
        under, over = ([Sign("", layer, None) for layer in each] for each in (figure.layers, figure.answer))
        return Facts(walls, [*sought, *under, *cleared, *over * is_key], marks)

    def json_fields(self, puzzle: W) -> dict[str, object]:
        return {"crossings": puzzle.maze.crossings}


def _signs(marks: Sequence[Mark], is_key: bool, paper: str) -> Iterator[Sign]:
    for mark in marks:
        layers = mark.solved if is_key and mark.on_route and mark.solved else mark.layers
        yield from (Sign(mark.what, layer, mark.box) for layer in layers if layer.color != paper)


def _cleared(marks: Sequence[Mark], palette: Palette) -> Iterator[Sign]:
    """A pencil runs over each mark, so no wall may be there, whatever the figure has drawn."""
    for mark in marks:
        yield Sign("", Fill(DISC.moved(mark.radius_pt, *mark.center), palette.floor), None)
        yield Sign(f"the way past {mark.what}", Fill(Path.join([]), palette.wall), mark.box)
    yield from (Sign("", layer, None) for mark in marks for layer in mark.layers)


def _pins(drawing: Drawing[WalledPuzzle]) -> Iterator[Sign]:
    """Among several gaps, only their markers tell which is which."""
    for layer in drawing.markers:
        if isinstance(layer, Fill) and layer.color == drawing.look.palette.accent:
            yield Sign("the marker of a gate", layer, layer.path.box)
