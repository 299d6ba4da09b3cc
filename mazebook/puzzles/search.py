"""A bounded search among a kind's candidates for the difficulty or effort that was asked for."""

from typing import NamedTuple

from mazebook.analysis.effort import Grade
from mazebook.grids.grid import Grid
from mazebook.puzzles.levels import LEVELS, Spread, spread
from mazebook.puzzles.maker import Candidate, Maker
from mazebook.puzzles.recipe import Recipe

ATTEMPTS_PER_SAMPLE = 5
UNBOUNDED = 1 << 30


class Goal(NamedTuple):
    low: int
    high: int
    target: int | None = None
    traps: int = 0

    def miss(self, grade: Grade) -> tuple[int, int]:
        """How far outside the goal, and then how far from its target."""
        outside = (
            max(self.low - grade.effort, grade.effort - self.high, 0) + max(self.traps - grade.traps, 0) * 4
        )
        return outside, abs(grade.effort - self.target) if self.target else 0


class Found(NamedTuple):
    candidate: Candidate
    miss: tuple[int, int]
    seen: list[int]
    """Every effort that the search met."""


def _goal(maker: Maker, grid: Grid, recipe: Recipe, known: Spread | None) -> Goal:
    if recipe.effort:
        slack = max(1, recipe.effort // 40)
        return Goal(recipe.effort - slack, recipe.effort + slack, recipe.effort)
    level, efforts = LEVELS[recipe.difficulty], known or spread(maker, grid, recipe)
    return Goal(
        efforts.at(level.low) if level.low else 0,
        efforts.at(level.high) if level.high < 100 else UNBOUNDED,
        None if recipe.percentile is None else efforts.at(recipe.percentile),
        efforts.median_traps if level.needs_traps else 0,
    )


def search(maker: Maker, grid: Grid, recipe: Recipe, known: Spread | None = None) -> Found:
    """The first maze that meets the goal, or else the nearest. It is bounded by attempts, never by time."""
    if recipe.difficulty == "any" and not recipe.effort:
        return Found(next(maker.candidates(grid, recipe, 0)), (0, 0), [])
    goal, sample = _goal(maker, grid, recipe, known), maker.sample_size(grid, recipe)
    best: Found | None = None
    seen: list[int] = []
    for attempt in range(sample * ATTEMPTS_PER_SAMPLE):
        for candidate in maker.candidates(grid, recipe, attempt):
            seen.append(candidate.grade.effort)
            miss = goal.miss(candidate.grade)
            if best is None or miss < best.miss:
                best = Found(candidate, miss, seen)
        assert best
        outside, off_target = best.miss
        # Within 0.5% of the target will do at once, and a quarter of a percent more with each attempt.
        near_enough = not outside and off_target * 400 <= (goal.target or 0) * (attempt + 2)
        hopeless = recipe.effort and attempt >= sample and off_target * 3 > recipe.effort
        if near_enough or hopeless:
            break
    assert best
    return best
