"""A puzzle of any kind, and one that has walls."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from mazebook.core.geometry import Ints
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.passages import CarvedGrid
from mazebook.maze.solving.effort import Grade

UNGRADED = Grade(0, 0)


@dataclass(frozen=True, eq=False, kw_only=True)
class Puzzle:
    """A kind that needs more fields adds them in a subclass. A draft has no solution, grade or id yet."""

    recipe: Recipe
    """With its size resolved: it gives this puzzle again."""
    grid: Grid
    start: Gate
    finish: Gate
    labels: tuple[str, ...] = ()
    """The text of every cell, where that is part of the rules."""
    trail: Mapping[int, str] = field(default_factory=dict)
    """Letters to collect, by cell. They change neither the solution nor the grade nor the id."""
    solution: Ints = field(default_factory=lambda: np.empty(0, dtype=np.int64))
    """The cells in the order visited."""
    grade: Grade = UNGRADED
    id: str = ""
    on_target: bool = True
    """False if the search ran out of attempts and this is the nearest puzzle that it met."""

    @property
    def starts(self) -> tuple[Gate, ...]:
        """All that a solver is offered, of which `start` is the right one."""
        return (self.start,)

    @property
    def lettering(self) -> Mapping[int, str]:
        """All that is written in its cells."""
        return {cell: text for cell, text in enumerate(self.labels) if text} | dict(self.trail)

    def quarter_turned(self) -> Self:
        """The same puzzle, for drawing on its side."""
        return replace(self, grid=self.grid.derived(type(self.grid).quarter_turned))


@dataclass(frozen=True, eq=False, kw_only=True)
class WalledPuzzle(Puzzle):
    maze: CarvedGrid

    @property
    def gaps(self) -> Ints:
        """The edges of the rim that are open."""
        edges = [gate.edge for gate in (*self.starts, self.finish) if gate.edge is not None]
        return np.array(edges, dtype=np.int64)

    @property
    def stops(self) -> list[int]:
        """The cells in whose middle a line may begin or end."""
        return [gate.cell for gate in (self.start, self.finish) if gate.edge is None]

    @property
    def legs(self) -> list[Ints]:
        """The way from start to finish as unbroken lines, none of which visits a cell twice."""
        return [self.solution]

    @property
    def detours(self) -> list[Ints]:
        """What the solution walks there and back, each from the cell on a leg where it turns off."""
        return []

    def quarter_turned(self) -> Self:
        turned = super().quarter_turned()
        return replace(turned, maze=replace(self.maze, grid=turned.grid))
