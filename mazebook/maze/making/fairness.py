"""A maze is fair if its route winds, forks and leaves the rim."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Ints
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.making.gates import choices
from mazebook.maze.making.levels import FIENDISH
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import THROUGH, Recipe
from mazebook.maze.shapes.shape import Shape, tone_of
from mazebook.maze.solving.effort import Routes
from mazebook.maze.solving.solve import distances

DETOUR_TENTHS = 13
"""A route is at least this many tenths of the fewest steps between its gates with no walls."""
FIELD = 1 << 20
"""This is more than any maze has cells, so that three counts can share one number."""
SURELY_SUBJECT, SUBJECT_SHARES = 0.7, (0.45, 0.15)
"""A toned maze's subject is its cells of this interest, but at most and at least these shares of all."""
THROUGH_THE_SUBJECT = 0.18
"""A route passes this share of the subject's cells, if its generator makes long routes at all."""


class Faults(NamedTuple):
    """Each fault is how many cells would have to change to mend it. All are 0 in a fair maze."""

    direct: int
    forkless: int
    along_rim: int
    """In a toned maze, all that is not the subject counts as the rim."""

    def __str__(self) -> str:
        said = "runs almost straight to the finish", "has no fork", "keeps mostly to the rim"
        return " and ".join(words for words, fault in zip(said, self, strict=True) if fault)


class Referee:
    """A referee judges many routes on one grid, all of which end in one of the `finishes`."""

    def __init__(
        self, grid: Grid, finishes: tuple[int, ...], subject: Shape | None, is_long: bool, winds: bool
    ) -> None:
        """With `winds`, the shape itself makes every route wind, and keeps it near the rim."""
        self.detour_tenths = 10 if winds else DETOUR_TENTHS
        self.neighbors, self.columns, self.finishes = grid.neighbors, grid.columns, finishes
        on_rim = np.zeros(len(grid), dtype=bool)
        on_rim[grid.sides[grid.rim, 0]] = True
        has_inside = (len(grid) - on_rim.sum()) * 4 >= len(grid) and not winds
        self.least_inside = 0
        """A route needs so many cells off the rim. If this is 0, it needs half of its own."""
        if subject:
            interest = tone_of(subject).at(grid.centers / max(grid.box), tone_of(subject).interest)
            most, least = np.sort(interest)[[-int(len(grid) * share) for share in SUBJECT_SHARES]]
            on_rim = interest < np.clip(SURELY_SUBJECT, most, least)
            inside = int((~on_rim).sum())
            self.least_inside = int(inside * THROUGH_THE_SUBJECT) if is_long else isqrt(inside)
        self.on_rim: list[bool] = (on_rim & has_inside).tolist()
        self.steps_from: dict[int, dict[int, int]] = {}

    def fewest_steps(self, start: int, finish: int) -> int:
        if columns := self.columns:
            return abs(start // columns - finish // columns) + abs(start % columns - finish % columns)
        if start not in self.steps_from:
            steps = distances(self.neighbors, start)
            self.steps_from[start] = {cell: steps[cell] for cell in self.finishes}
        return self.steps_from[start][finish]

    def tallies(self, links: Links) -> list[int]:
        """Return a number for each cell.

        Their sum along a route holds three counts: its cells, those on the rim, and its forks.
        """
        return [
            1 + FIELD * (on_rim + FIELD * (len(around) > 2))
            for on_rim, around in zip(self.on_rim, links, strict=True)
        ]

    def judged(self, links: Links, start: int, finish: int, tally: int) -> Faults:
        forks, on_rim, cells = tally // FIELD**2, tally // FIELD % FIELD, tally % FIELD
        least_steps = (self.fewest_steps(start, finish) * self.detour_tenths + 9) // 10
        along_rim = max((self.least_inside or (cells + 1) // 2) - (cells - on_rim), 0)
        return Faults(max(least_steps - (cells - 1), 0), forks == (len(links[finish]) > 2), along_rim)

    def faults(self, links: Links, route: Sequence[int]) -> Faults:
        on_rim, forks = sum(self.on_rim[cell] for cell in route), sum(len(links[cell]) > 2 for cell in route)
        return self.judged(links, route[0], route[-1], len(route) + FIELD * (on_rim + FIELD * forks))

    def flaws(self, routes: Routes, starts: Ints, finishes: Ints) -> list[int]:
        """Return the sum of each route's faults, for all at once."""
        forest = routes.forest
        is_fork, on_rim = forest.is_fork, np.tile(self.on_rim, len(forest.firsts))
        tally = routes.sums(1 + FIELD * (on_rim + FIELD * is_fork.astype(np.int64)))
        forks, rim_cells, cells = tally // FIELD**2, tally // FIELD % FIELD, tally % FIELD
        fewest = np.array([*map(self.fewest_steps, starts.ravel().tolist(), finishes.ravel().tolist())])
        direct = np.maximum((fewest * self.detour_tenths + 9) // 10 - (cells - 1), 0)
        forkless = forks == is_fork[(finishes + forest.firsts[:, None]).ravel()]
        along_rim = np.maximum((self.least_inside or (cells + 1) // 2) - (cells - rim_cells), 0)
        return list((direct + forkless + along_rim).tolist())


def referee(grid: Grid, recipe: Recipe) -> Referee:
    finishes = tuple(gate.cell for gate in choices(grid, recipe).finishes)
    subject = recipe.shape.subject
    is_long = recipe.generator == "dfs" and not recipe.braid and recipe.difficulty != FIENDISH
    winds = recipe.shape.is_joined or (recipe.gates == THROUGH and recipe.shape.kind == "text")
    return grid.derived(Referee, finishes, subject, bool(subject) and is_long, winds)


def faults_of(puzzle: WalledPuzzle) -> Faults:
    return referee(puzzle.grid, puzzle.recipe).faults(puzzle.maze.links(), puzzle.solution.tolist())
