"""What the kinds that have walls share."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from math import isqrt, sqrt
from typing import TypeVar

import numpy as np

from mazebook.core.errors import InputError, Problem, refuse
from mazebook.core.geometry import DISC, Ints, Path, snapped
from mazebook.core.rng import Stream, stream
from mazebook.kinds.kind import Facts, Kind, Sign
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Figure, Fill
from mazebook.maze.draw.look import Look, Palette
from mazebook.maze.draw.marks import Mark, radius_in
from mazebook.maze.draw.measures import Measures, measures
from mazebook.maze.draw.outlines import least_room_in
from mazebook.maze.draw.walls import lines_to_follow, walled_figure
from mazebook.maze.grids.chamber import with_chamber
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.grids.registry import TILINGS, Size, cell_estimate
from mazebook.maze.making import carving
from mazebook.maze.making.carving import generated
from mazebook.maze.making.gates import Gate, choices, farthest_apart
from mazebook.maze.making.maker import Candidate
from mazebook.maze.making.places import place_conflicts
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import Places, Recipe
from mazebook.maze.making.sizing import size_with_cells
from mazebook.maze.shapes.shape import RECTANGLE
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
