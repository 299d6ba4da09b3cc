"""In this kind, which only the tests know, the finish is locked until a parcel has been fetched."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from mazebook.core.geometry import Box, Path
from mazebook.core.keys import Key
from mazebook.core.readers import named, turns
from mazebook.kinds.ink import ExpectedInk, Sign
from mazebook.kinds.kind import example_of
from mazebook.kinds.walled import WalledInk, WalledKind
from mazebook.maze.draw.figure import Fill
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.carving import carved
from mazebook.maze.making.maker import Sampling, graded
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.states import StateGraph

PARCEL = Key(
    turns(named("place", ("last", "middle"))),
    "The cell in which the parcel lies.",
    default="last",
    lists={"parcel places": ("last", "middle")},
    implies_kind=True,
)


@dataclass(frozen=True, eq=False, kw_only=True)
class ErrandMaze(WalledPuzzle):
    parcel: int

    def rules(self):
        """Return two states for each cell: one without the parcel, and one with it."""
        count, links = len(self.grid), self.moves()
        before = [[other + count if other == self.parcel else other for other in around] for around in links]
        after = [[other + count for other in around] for around in links]
        return StateGraph(before + after, [*range(count)] * 2, self.start.cell, self.finish.cell + count)


class ErrandInk(WalledInk):
    def parcel(self):
        center = self.puzzle.grid.centers[self.puzzle.parcel]
        corners = center + [(0.25, 0.25), (0.4, 0.25), (0.4, 0.4), (0.25, 0.4)]  # noqa: RUF005
        path = self.drawing.placed(Path.polyline(corners, closed=True))
        return Sign("the parcel", Fill(path, self.palette.accent), Box(*path.box))

    def figure(self):
        figure = super().figure()
        return replace(figure, layers=(*figure.layers, self.parcel().shape))

    def expected(self, is_answer):
        return ExpectedInk(None if is_answer else self.puzzle, [self.parcel()])


class Errand(WalledKind):
    options = MappingProxyType({"parcel": PARCEL})
    keys = ("generator",)
    examples = (example_of(Recipe(Size(4), seed="example", kind="errand")),)
    ink = ErrandInk

    def sampling(self, grid, recipe):
        return Sampling(200)

    def candidates(self, grid, recipe, attempt):
        maze = next(carved(grid, recipe, attempt)).puzzle()
        parcel = len(grid) // 2 if recipe.option("parcel") == "middle" else len(grid) - 1
        yield graded(ErrandMaze(**vars(maze), parcel=parcel))
