"""Difficulty levels are relative to a recipe, and stars are not."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.maker import Maker, grades_of
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.effort import Grade


class Level(NamedTuple):
    low: float
    high: float
    """A level lies between two percentiles of the recipe's own efforts, with room for a sample's error."""
    columns: int
    rows: int
    """A maze of this level has these columns and rows when no size is given."""
    needs_traps: bool = False

    def percentile(self, share: float) -> float:
        """Return the percentile so far through the band, short of extremes that a search seldom meets."""
        low, high = max(self.low, 1), min(self.high, 99.6)
        return round(low + (high - low) * share, 2)


LEVELS = {
    "beginner": Level(0, 3.5, 6, 8),
    "easy": Level(10, 22, 10, 13),
    "medium": Level(43, 57, 18, 23),
    "hard": Level(78, 88, 28, 36, needs_traps=True),
    "expert": Level(98, 100, 40, 52, needs_traps=True),
}
FIENDISH = "fiendish"
"""This lies above the levels, and is no band of a sample: such mazes are built in a way of their own."""
DIFFICULTIES = ("any", *LEVELS, FIENDISH)
STAR_EFFORTS = (30, 80, 220, 480)
"""These are the least effort for two, three, four and five stars."""
ENOUGH_FAIR = 100
MOST_SAMPLES = 4
"""Where few mazes are fair, a sample grows up to this many times, until it has enough of them."""


def level_of(difficulty: str) -> Level:
    """Return the level whose size suits a difficulty: the middle one for "any", and the last for fiendish."""
    return LEVELS.get(difficulty, LEVELS["expert" if difficulty == FIENDISH else "medium"])


def unselected(recipe: Recipe) -> Recipe:
    """Return a recipe with the same candidates, and nothing to choose among them by."""
    return replace(
        recipe, difficulty=FIENDISH if recipe.difficulty == FIENDISH else "any", percentile=None, effort=None
    )


@dataclass(frozen=True)
class Spread:
    efforts: list[int]
    """They are in rising order."""
    median_traps: int

    def at(self, percentile: float) -> int:
        return self.efforts[min(len(self.efforts) - 1, int(len(self.efforts) * percentile / 100))]


def spread(maker: Maker, grid: Grid, recipe: Recipe, mazes: int | None = None) -> Spread:
    """Return the efforts of unselected mazes. The seed is fixed, so all books share the same bands."""
    plain = replace(unselected(recipe), seed="calibration")
    return grid.derived(_sampled, maker, plain, mazes or maker.sampling(grid, recipe).attempts)


def _sampled(grid: Grid, maker: Maker, recipe: Recipe, mazes: int) -> Spread:
    """Return the spread of the candidates without a flaw, if there are any."""
    sampling = maker.sampling(grid, recipe)
    graded = sampling.grades or partial(grades_of, partial(maker.candidates, grid, recipe))
    sound: list[Grade] = []
    every: list[Grade] = []
    for attempts in (range(mazes), *(range(at, at + 1) for at in range(mazes, mazes * MOST_SAMPLES))):
        for grade, flaw in graded(attempts):
            every.append(grade)
            if not flaw:
                sound.append(grade)
        if len(sound) >= min(ENOUGH_FAIR, len(every) * mazes // attempts.stop):
            break
    grades = sound or every
    efforts, traps = (sorted(each) for each in zip(*grades, strict=True))
    rare = len(efforts) * sampling.rarest // 100
    return Spread(
        [min(max(each, efforts[rare]), efforts[-1 - rare]) for each in efforts], traps[len(traps) // 2]
    )
