"""The kinds that have no walls, and text in a rectangle of squares, share their limits and ink here."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import TypeVar

import numpy as np

from mazebook.core.errors import Problem
from mazebook.core.geometry import Box, Floats, Path
from mazebook.kinds.ink import ExpectedInk, Ink, P, Sign
from mazebook.maze.draw.colors import PALEST_GRAY, blend
from mazebook.maze.draw.figure import Fill, Inset, Layer, Stroke
from mazebook.maze.draw.labels import label_layers
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures, measures
from mazebook.maze.draw.styles import straight_walls
from mazebook.maze.grids.grid import OUTSIDE, Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.recipe import Recipe

T = TypeVar("T")

LINE_ON_DARK = 0.5
"""Lines have this tint on a dark ground, where a thin light line closes up."""
PALE = 0.21
"""Printers hold no smaller share of an ink."""
UP, DOWN = -1, 1
DECORATED_MARGIN = 0.145
"""Decorations get this share of the room's shorter side."""
USUAL_AGE = 8
"""An entry with no age gets this age's range of numbers."""


def by_age(steps: dict[int, T], age: int) -> T:
    """Return the value for an age. `steps` has the age at which each begins; the first holds below too."""
    return steps[max((each for each in steps if each <= age), default=min(steps))]


def size_within(sides: tuple[int, int], columns: float, rows: float) -> Size:
    """Return the nearest size that keeps to the least and the most squares along a side."""
    least, most = sides
    return Size(*(min(max(round(side), least), most) for side in (columns, rows)))


def size_conflicts(recipe: Recipe, sides: tuple[int, int], cells: str = "squares") -> list[Problem]:
    least, most = sides
    if not recipe.size or all(least <= side <= most for side in recipe.size.both):
        return []
    message = f'"kind: {recipe.kind}" cannot be {recipe.size}; use from {least} to {most} {cells} each way'
    return [Problem(message, key="size")]


def gate_at(grid: Grid, cell: int, facing: int) -> Gate:
    """Return the gate in the top of a square of the first row, or in the bottom of one of the last."""
    edges = grid.rim[grid.sides[grid.rim, 0] == cell]
    return Gate(cell, int(edges[(grid.normals(edges)[:, 1] * facing).argmax()]))


def unwalled(look: Look) -> Look:
    """Return the look with a border that is in proportion to the squares, whatever the solver's age."""
    return replace(look, style="lines", wall_pt=None, weight=look.weight * 0.7)


def square_measures(grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
    """Return measures that leave a margin on two sides for decorations, unless large print needs the room."""
    whole = measures(grid, recipe, look, width_pt, height_pt)
    if not look.shown_decorations or look.text_size_pt:
        return whole
    margins_pt = 2 * DECORATED_MARGIN * min(whole.room)
    rooms = (width_pt - margins_pt, height_pt), (width_pt, height_pt - margins_pt)
    beside, between = (measures(grid, recipe, look, *room) for room in rooms)
    # Pictures at the gates have the rows above and below to themselves.
    smaller = beside if beside.scale > between.scale or look.markers.kind == "pictures" else between
    return sized_as(whole, smaller)


def sized_as(bare: Measures, drawn: Measures) -> Measures:
    """Return `drawn` with the width that `fit` goes by taken from `bare`, so pictures change no puzzle."""
    return replace(drawn, room=bare.room, usual_corridor_pt=bare.usual_corridor_pt)


def layers_of(signs: Iterable[Sign]) -> Iterator[Layer]:
    """Yield one layer for each run of signs that have one pen, since a layer costs time in every file."""

    def pen(layer: Layer) -> object:
        return id(layer) if isinstance(layer, Inset) else vars(layer) | {"path": None}

    for _, (first, *others) in groupby((sign.shape for sign in signs), pen):
        paths = [each.path for each in (first, *others) if not isinstance(each, Inset)]
        yield first if isinstance(first, Inset) else replace(first, path=Path.join(paths))


class SquareInk(Ink[P]):
    """This draws a puzzle of squares. Each part is a sign, so the proof looks for all that is drawn."""

    def __init__(self, puzzle: P, look: Look, sizes: Measures) -> None:
        super().__init__(puzzle, look, sizes)
        self.line_pt = max(min(0.4 + sizes.scale * 0.035, 3.2), look.least_line_pt)
        self.thin_pt = max(self.line_pt * 0.4, look.least_line_pt)

    @cached_property
    def middles(self) -> Floats:
        return self.drawing.spots(self.puzzle.grid.centers)

    @property
    def shading(self) -> str:
        """This colour lies under the route. A tint of the answer's grey would be too pale to print."""
        palette = self.palette
        return blend(palette.letters or palette.wall if palette.gray else palette.answer, palette.floor, PALE)

    @abstractmethod
    def of_puzzle(self) -> list[Sign]: ...

    @abstractmethod
    def of_answer(self) -> list[Sign]: ...

    def expected(self, is_answer: bool) -> ExpectedInk:
        """Return the signs on the author's background, without which white ones would pass for paper."""
        background = Fill(Path.panel(Box(0, 0, *self.sizes.room)), self.palette.floor)
        signs = self.of_puzzle() + (self.of_answer() if is_answer else [])
        return ExpectedInk(signs=[Sign.painted(background), *signs])

    def place(self, cell: int) -> str:
        row, column = divmod(cell, self.puzzle.grid.columns)
        return f"row {row + 1}, column {column + 1}"

    def around(self, cell: int, width: float, height: float) -> Box:
        """Return the box about a cell's centre that is so many squares wide and high."""
        x, y = self.middles[cell].tolist()
        return Box.centered((x, y), width * self.sizes.scale, height * self.sizes.scale)

    def label(self, what: str, text: str, room: Box, size_pt: float, color: str) -> list[Sign]:
        """Return the signs of a text. The proof looks for its letters, or for its picture's outline."""
        layers = label_layers(text, room, size_pt, color, self.look)
        return [Sign(what, layer, room if layer is layers[-1] else None) for layer in layers]

    def markers(self, layers: Iterable[Layer]) -> list[Sign]:
        """Return the signs at the gates. An arrow must be there, and a picture is only painted."""
        return [
            Sign("an arrow", each, each.path.box)
            if isinstance(each, Fill) and each.color == self.palette.accent
            else Sign.painted(each)
            for each in layers
        ]

    def lines(self) -> Stroke:
        """Return the lines between the squares. They are pale, so that nobody takes them for walls."""
        grid, palette = self.puzzle.grid, self.palette
        inner = self.drawing.placed(straight_walls(grid, grid.sides[:, 1] != OUTSIDE))
        color = palette.tint(palette.wall, LINE_ON_DARK) if palette.is_dark else palette.ground or PALEST_GRAY
        return Stroke(inner, color, self.thin_pt, "butt")

    def border(self) -> Sign:
        """Return the border, with a gap at each gate that is in it."""
        grid, gates = self.puzzle.grid, (self.puzzle.start, self.puzzle.finish)
        closed = grid.sides[:, 1] == OUTSIDE
        closed[np.array([gate.edge for gate in gates if gate.edge is not None], dtype=int)] = False
        rim = self.drawing.placed(straight_walls(grid, closed))
        return Sign("the border", Stroke(rim, self.palette.wall, self.sizes.rim_pt, "square"), rim.box)
