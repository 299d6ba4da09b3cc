"""A puzzle knows its cells, its moves and its solution. A kind that needs more adds it in a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

import numpy as np

from mazebook.core.fonts.lines import emoji_in
from mazebook.core.geometry import Ints
from mazebook.core.notation import plain
from mazebook.maze.draw.look import Look
from mazebook.maze.grids.grid import CarvedGrid, Grid, Links, pairs_of, undirected
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.drawings import Art
from mazebook.maze.solving.effort import Grade
from mazebook.maze.solving.states import StateGraph

UNGRADED = Grade(0, 0)


@dataclass(frozen=True, eq=False, kw_only=True)
class Puzzle(ABC):
    """This is a puzzle of any kind. A draft is one that has no solution, grade or id yet."""

    pace: ClassVar[int] = 1
    """One move is as much work as this many cells of a plain maze."""
    asks_questions: ClassVar[bool] = False
    """Each cell must be read, so effort says little of the work, and no line may run through the cells."""

    recipe: Recipe
    """Its size is resolved, so it gives this puzzle again."""
    grid: Grid
    start: Gate
    finish: Gate
    labels: tuple[str, ...] = ()
    """Every cell has a text, where that is part of the rules."""
    trail: Mapping[int, str] = field(default_factory=dict)
    """These cells have letters to collect. They change neither the solution nor the grade nor the id."""
    solution: Ints = field(default_factory=lambda: np.empty(0, dtype=np.int64))
    """The solver visits these cells in order."""
    grade: Grade = UNGRADED
    id: str = ""
    on_target: bool = True
    """This is false if the search ran out of attempts, and settled for the nearest puzzle that it met."""

    @property
    def starts(self) -> tuple[Gate, ...]:
        """A solver is offered these, of which `start` is the right one."""
        return (self.start,)

    @property
    def lettering(self) -> Mapping[int, str]:
        """This is all that is written in its cells."""
        return {cell: text for cell, text in enumerate(self.labels) if text} | dict(self.trail)

    @property
    def plain_trail(self) -> dict[int, str]:
        """This is its trail as plain text, in the order of the cells."""
        return {cell: plain(text) for cell, text in sorted(self.trail.items())}

    @abstractmethod
    def moves(self) -> Links:
        """Return, for each cell, the cells that one move can lead to."""

    def rules(self) -> StateGraph:
        """Return the states and moves that the solver, the grader and the player go by."""
        return StateGraph(
            self.moves(), range(len(self.grid)), self.start.cell, self.finish.cell, self.pace * self.grid.pace
        )

    def passages(self) -> Ints:
        """Return the pairs of cells that are joined, one way or both."""
        return undirected(pairs_of(self.moves()), len(self.grid))

    def clues(self) -> Sequence[str]:
        """Return what a solver sees in each cell that the moves do not show. It goes into the id."""
        return self.labels

    def route_answers(self) -> tuple[str, ...]:
        """Return the answers along the route as plain text, if a teacher can mark it from those alone."""
        return ()

    def json_fields(self) -> dict[str, object]:
        """Return the fields of its JSON that not every kind has."""
        return {"labels": [*map(plain, self.labels)]} if self.labels else {}

    def pictures(self, look: Look) -> list[Art]:
        """Return its emoji and images: as its shape, at its gates, in its world, round it and in cells."""
        shape = self.recipe.shape.subject or self.recipe.shape
        subject = shape.picture or (shape.value if shape.kind == "emoji" else None)
        found = [subject if self.grid.is_irregular else None, look.markers.start, look.markers.finish]
        return [
            *filter(None, found),
            *look.scenario.pictures,
            *look.decorations,
            *emoji_in(" ".join(self.lettering.values())),
        ]

    def quarter_turned(self) -> Self:
        """Return the same puzzle, for drawing on its side."""
        return replace(self, grid=self.grid.derived(type(self.grid).quarter_turned))


@dataclass(frozen=True, eq=False, kw_only=True)
class WalledPuzzle(Puzzle):
    """This puzzle has walls between some of its cells, and passages between the others."""

    maze: CarvedGrid

    @property
    def gaps(self) -> Ints:
        """These edges of the rim are open."""
        edges = [gate.edge for gate in (*self.starts, self.finish) if gate.edge is not None]
        return np.array(edges, dtype=np.int64)

    @property
    def stops(self) -> list[int]:
        """A line may begin or end in the middle of these cells."""
        return [gate.cell for gate in (self.start, self.finish) if gate.edge is None]

    @property
    def legs(self) -> list[Ints]:
        """These unbroken lines lead from start to finish. None of them visits a cell twice."""
        return [self.solution]

    @property
    def detours(self) -> list[Ints]:
        """The solution walks these there and back, each from the cell on a leg where it turns off."""
        return []

    def moves(self) -> Links:
        return self.maze.links()

    def passages(self) -> Ints:
        return self.maze.passages

    def json_fields(self) -> dict[str, object]:
        return {"crossings": self.maze.crossings}

    def quarter_turned(self) -> Self:
        turned = super().quarter_turned()
        return replace(turned, maze=replace(self.maze, grid=turned.grid))
