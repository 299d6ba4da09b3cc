"""A bounded search looks among a kind's candidates for the difficulty or effort that was asked for."""

from typing import NamedTuple

from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.levels import LEVELS, Spread, spread
from mazebook.maze.making.maker import Candidate, Maker
from mazebook.maze.making.recipe import Recipe

ATTEMPTS_PER_SAMPLE = 5
UNBOUNDED = 1 << 30


class Miss(NamedTuple):
    """A miss is how a candidate falls short.

    The gravest way comes first, so that the least miss is the best.
    """

    wrong_effort: bool
    is_flawed: bool
    outside: int
    flaw: int
    off_target: int


class Goal(NamedTuple):
    low: int = 0
    high: int = UNBOUNDED
    target: int | None = None
    traps: int = 0
    tolerance: int = UNBOUNDED
    """The target may be missed by no more, even for the sake of fairness."""

    def miss(self, candidate: Candidate) -> Miss:
        effort, traps = candidate.grade
        outside = max(self.low - effort, effort - self.high, 0) + max(self.traps - traps, 0) * 4
        off_target = abs(effort - self.target) if self.target else 0
        return Miss(off_target > self.tolerance, candidate.flaw > 0, outside, candidate.flaw, off_target)


class Found(NamedTuple):
    candidate: Candidate
    miss: Miss
    seen: list[int]
    """The search met these efforts."""


def _goal(maker: Maker, grid: Grid, recipe: Recipe, known: Spread | None) -> Goal:
    if effort := recipe.effort:
        slack = max(1, effort // 40)
        return Goal(effort - slack, effort + slack, effort, tolerance=max(1, effort // 20))
    if not (level := LEVELS.get(recipe.difficulty)):
        return Goal()
    efforts = known or spread(maker, grid, recipe)
    return Goal(
        efforts.at(level.low) if level.low else 0,
        efforts.at(level.high) if level.high < 100 else UNBOUNDED,
        None if recipe.percentile is None else efforts.at(recipe.percentile),
        efforts.median_traps if level.needs_traps else 0,
    )


def search(maker: Maker, grid: Grid, recipe: Recipe, known: Spread | None = None) -> Found:
    """Return the first maze that meets the goal, or else the nearest. Attempts bound it, never time."""
    goal, sample = _goal(maker, grid, recipe, known), maker.sampling(grid, recipe).attempts
    takes_any = goal == Goal()
    best: Found | None = None
    seen: list[int] = []
    for attempt in range(sample * ATTEMPTS_PER_SAMPLE):
        for candidate in maker.candidates(grid, recipe, attempt):
            seen.append(candidate.grade.effort)
            miss = goal.miss(candidate)
            if best is None or miss < best.miss:
                best = Found(candidate, miss, seen)
            if takes_any and not miss.flaw:
                return best
        assert best
        miss = best.miss
        # Within 0.5% of the target will do at once, and a quarter of a percent more with each attempt.
        near_enough = miss.off_target * 400 <= (goal.target or 0) * (attempt + 2)
        hopeless = recipe.effort and attempt >= sample and miss.off_target * 3 > recipe.effort
        if (near_enough and not miss.outside and not miss.flaw) or hopeless:
            break
    assert best
    return best
