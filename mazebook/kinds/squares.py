"""What the kinds share that have no walls, and text in a rectangle of squares."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Generic, TypeVar

import numpy as np

from mazebook.core.errors import Problem
from mazebook.core.geometry import Box, Path
from mazebook.kinds.kind import Facts, Sign
from mazebook.maze.draw.colors import PALEST_GRAY, blend
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Fill, Inset, Layer, Stroke
from mazebook.maze.draw.labels import label_layers
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures, measures
from mazebook.maze.draw.styles.lines import walls
from mazebook.maze.grids.grid import OUTSIDE, Grid
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import Recipe

P = TypeVar("P", bound=Puzzle)

LINE_ON_DARK = 0.5
"""A thin light line closes up in dark ink."""
PALE = 0.21
"""The least share of an ink that printers hold."""
UP, DOWN = -1, 1
DECORATED_MARGIN = 0.145
"""Of the room's shorter side."""
USUAL_AGE = 8
"""Its range of numbers is that of an entry with no age."""


def by_age(steps: dict[int, int], age: int) -> int:
    """`steps` has the age from which each value holds. The first also holds below its age."""
    return steps[max((each for each in steps if each <= age), default=min(steps))]


def size_conflicts(recipe: Recipe, least: int, most: int, cells: str = "squares") -> list[Problem]:
    if not recipe.size or all(least <= side <= most for side in recipe.size.both):
        return []
    message = f'"kind: {recipe.kind}" cannot be {recipe.size}; use from {least} to {most} {cells} each way'
    return [Problem(message, key="size")]


def gate_at(grid: Grid, cell: int, facing: int) -> Gate:
    """In the top of a square of the first row, or in the bottom of one of the last."""
    edges = grid.rim[grid.sides[grid.rim, 0] == cell]
    return Gate(cell, int(edges[(grid.normals(edges)[:, 1] * facing).argmax()]))


def unwalled(look: Look) -> Look:
    """With a border in proportion, whatever the solver's age."""
    return replace(look, style="lines", wall_pt=None, weight=look.weight * 0.7)


def square_measures(grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
    """With decorations the squares leave a margin on two sides, unless large print needs all the room."""
    whole = measures(grid, recipe, look, width_pt, height_pt)
    if not look.scenery or look.text_size_pt:
        return whole
    margins_pt = 2 * DECORATED_MARGIN * min(whole.room)
    rooms = (width_pt - margins_pt, height_pt), (width_pt, height_pt - margins_pt)
    beside, between = (measures(grid, recipe, look, *room) for room in rooms)
    # Pictures at the gates have the rows above and below to themselves.
    smaller = beside if beside.scale > between.scale or look.markers.kind == "pictures" else between
    return sized_as(whole, smaller)


def sized_as(bare: Measures, drawn: Measures) -> Measures:
    """Pictures round the squares change no puzzle, so `fit` goes by the width that they have with none."""
    return replace(drawn, room=bare.room, usual_corridor_pt=bare.usual_corridor_pt)


def layers_of(signs: Iterable[Sign]) -> Iterator[Layer]:
    """Those in a row that have one pen become one layer, since each costs time in every file written."""

    def pen(layer: Layer) -> object:
        return id(layer) if isinstance(layer, Inset) else vars(layer) | {"path": None}

    for _, (first, *others) in groupby((sign.shape for sign in signs), pen):
        paths = [each.path for each in (first, *others) if not isinstance(each, Inset)]
        yield first if isinstance(first, Inset) else replace(first, path=Path.join(paths))


class SquareInk(ABC, Generic[P]):
    """The parts of a printed puzzle, each as a sign that the proof can look for."""

    def __init__(self, puzzle: P, look: Look, sizes: Measures) -> None:
        self.puzzle, self.look, self.palette, self.sizes = puzzle, look, look.palette, sizes
        self.drawing = Drawing(puzzle, look, sizes)
        self.middles = self.drawing.spots(puzzle.grid.centers)
        self.line_pt = max(min(0.4 + sizes.scale * 0.035, 3.2), look.least_line_pt)
        self.thin_pt = max(self.line_pt * 0.4, look.least_line_pt)

    @property
    def shading(self) -> str:
        """Under what a key's route passes. A tint of the answer's grey would be too pale to print."""
        palette = self.palette
        return blend(palette.letters or palette.wall if palette.gray else palette.answer, palette.floor, PALE)

    @abstractmethod
    def of_puzzle(self) -> list[Sign]: ...

    @abstractmethod
    def of_answer(self) -> list[Sign]: ...

    def facts(self, is_key: bool) -> Facts:
        """On the author's background, without which white signs could not be told from the paper."""
        room = Path.panel(Box(0, 0, *self.sizes.room))
        signs = self.of_puzzle() + (self.of_answer() if is_key else [])
        return Facts(signs=[Sign("", Fill(room, self.palette.floor), None), *signs])

    def place(self, cell: int) -> str:
        row, column = divmod(cell, self.puzzle.grid.columns)
        return f"row {row + 1}, column {column + 1}"

    def around(self, cell: int, width: float, height: float) -> Box:
        """From a size in squares."""
        x, y = self.middles[cell].tolist()
        return Box.centered((x, y), width * self.sizes.scale, height * self.sizes.scale)

    def sign(self, what: str, shape: Layer, cell: int, reach: float) -> Sign:
        return Sign(f"{what} in {self.place(cell)}", shape, self.around(cell, 2 * reach, 2 * reach))

    def label(self, what: str, text: str, room: Box, size_pt: float, color: str) -> list[Sign]:
        """Its letters are looked for, and the outlines of its pictures."""
        layers = label_layers(text, room, size_pt, color, self.look)
        return [Sign(what, layer, room if layer is layers[-1] else None) for layer in layers]

    def markers(self, layers: Iterable[Layer]) -> list[Sign]:
        """Pictures are only painted. An arrow shows where to begin or end, so it must be there."""
        return [
            Sign(
                "an arrow",
                each,
                each.path.box if isinstance(each, Fill) and each.color == self.palette.accent else None,
            )
            for each in layers
        ]

    def lines(self) -> Stroke:
        """Pale, so that nobody takes them for walls."""
        grid = self.puzzle.grid
        inner = self.drawing.placed(walls(grid, grid.sides[:, 1] != OUTSIDE))
        palette = self.palette
        color = palette.tint(palette.wall, LINE_ON_DARK) if palette.is_dark else palette.ground or PALEST_GRAY
        return Stroke(inner, color, self.thin_pt, "butt")

    def border(self) -> Sign:
        """With a gap at each gate that is in it."""
        grid, gates = self.puzzle.grid, (self.puzzle.start, self.puzzle.finish)
        closed = grid.sides[:, 1] == OUTSIDE
        closed[np.array([gate.edge for gate in gates if gate.edge is not None], dtype=int)] = False
        rim = self.drawing.placed(walls(grid, closed))
        return Sign("the border", Stroke(rim, self.palette.wall, self.sizes.rim_pt, "square"), rim.box)
