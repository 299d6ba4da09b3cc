"""A bounded search among candidates and gate positions for the difficulty or effort that was asked for."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mazebook.analysis.effort import Grade
from mazebook.grids.grid import Grid
from mazebook.puzzles.candidates import Candidate, candidate, sample_size
from mazebook.puzzles.gates import Gate
from mazebook.puzzles.levels import LEVELS, Spread, spread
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


@dataclass(frozen=True)
class Found:
    candidate: Candidate
    grade: Grade
    start: Gate
    finish: Gate
    miss: tuple[int, int] = (0, 0)
    seen: list[int] = field(default_factory=list)
    """Every effort that the search met."""


def goal_of(grid: Grid, recipe: Recipe, known: Spread | None) -> Goal:
    if recipe.effort:
        slack = max(1, recipe.effort // 40)
        return Goal(recipe.effort - slack, recipe.effort + slack, recipe.effort)
    level, efforts = LEVELS[recipe.difficulty], known or spread(grid, recipe)
    return Goal(
        efforts.at(level.low) if level.low else 0,
        efforts.at(level.high) if level.high < 100 else UNBOUNDED,
        None if recipe.percentile is None else efforts.at(recipe.percentile),
        efforts.median_traps if level.needs_traps else 0,
    )


def search(grid: Grid, recipe: Recipe, known: Spread | None = None) -> Found:
    """The first maze that meets the goal, or else the nearest. It is bounded by attempts, never by time."""
    if recipe.difficulty == "any" and not recipe.effort:
        first = candidate(grid, recipe, 0)
        return Found(first, *next(first.graded()))
    goal, sample = goal_of(grid, recipe, known), sample_size(grid, recipe)
    best: Found | None = None
    seen: list[int] = []
    for attempt in range(sample * ATTEMPTS_PER_SAMPLE):
        maze = candidate(grid, recipe, attempt)
        for grade, start, finish in maze.graded():
            seen.append(grade.effort)
            miss = goal.miss(grade)
            if best is None or miss < best.miss:
                best = Found(maze, grade, start, finish, miss, seen)
        assert best
        outside, off_target = best.miss
        # Within 0.5% of the target will do at once, and a quarter of a percent more with each attempt.
        near_enough = not outside and off_target * 400 <= (goal.target or 0) * (attempt + 2)
        hopeless = recipe.effort and attempt >= sample and off_target * 3 > recipe.effort
        if near_enough or hopeless:
            break
    assert best
    return best
