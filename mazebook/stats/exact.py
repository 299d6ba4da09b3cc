"""Some cases have an exact answer. This module says which, and picks the method."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import isqrt

from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids.registry import Size
from mazebook.stats.exact_dfs import LONGEST_SIDE, dfs_distribution, within_reach
from mazebook.stats.exact_uniform import uniform_mean, uniform_mean_fraction
from mazebook.stats.sampling import Case

DEPTH_FIRST = ("dfs", "solution-first")
"""From the top left cell, both of these lay their solution by the same walk."""
UNIFORM = tuple(name for name, generator in GENERATORS.items() if generator.uniform)

FRACTION_CELLS = 100
UNIFORM_CELLS = 4096
"""The method inverts a dense matrix with a row for each cell."""
FITTED_SIDES = range(8, 513)
SAMPLE_INSTEAD = "leave out --exact to sample it"


@dataclass(frozen=True)
class Exact:
    mean: float
    fraction: Fraction | None = None
    distribution: dict[int, Fraction] | None = None


def fitted_dfs_mean(side: int) -> float:
    """Estimate the mean of a square depth-first maze, by a curve through simulations. Nothing proves it."""
    return float(0.77 * side**1.75 + 0.35 * side)


def why_not_exact(case: Case) -> str | None:
    """Say why the case has no exact answer and what to do instead, or return None if it has one."""
    if case.generator in UNIFORM:
        if case.cell_estimate <= UNIFORM_CELLS:
            return None
        side = isqrt(UNIFORM_CELLS)
        return (
            f"{case.generator} {case.size} is beyond the exact method, which reaches {UNIFORM_CELLS:,} cells "
            f"({side}x{side} squares); {SAMPLE_INSTEAD}"
        )
    if case.generator not in DEPTH_FIRST:
        known = ", ".join(DEPTH_FIRST + UNIFORM)
        return f"there is no exact method for {case.generator}, only for {known}; {SAMPLE_INSTEAD}"
    if case.grid != "square":
        return f"the exact method for {case.generator} needs the square grid; {SAMPLE_INSTEAD}"
    return None if within_reach(*case.size.both) else _beyond_dfs(case)


def _beyond_dfs(case: Case) -> str:
    reach = ", ".join(f"{short}x{long}" for short, long in reversed(LONGEST_SIDE.items()) if short > 1)
    columns, rows = case.size.both
    fit = "A fit to sampled n by n mazes, not an exact result, is 0.77 n^1.75 + 0.35 n"
    if columns != rows:
        fit += "; it does not cover other rectangles"
    else:
        fit += f": about {fitted_dfs_mean(columns):,.1f} cells for {case.size}"
        if columns not in FITTED_SIDES:
            fit += f", which is past the n = {FITTED_SIDES[-1]} it was fitted to"
    return (
        f"{case.generator} {case.size} is beyond the exact method, which reaches {reach}; "
        f"{SAMPLE_INSTEAD}. {fit}"
    )


def exact(case: Case) -> Exact:
    """Work out the answer for a case to which `why_not_exact` has no objection."""
    return _uniform(case.size, case.grid) if case.generator in UNIFORM else _depth_first(case.size)


# The generators of one family share an answer, and a study asks for them one after another.
@lru_cache(maxsize=1)
def _depth_first(size: Size) -> Exact:
    distribution = dfs_distribution(*size.both)
    mean = sum((length * chance for length, chance in distribution.items()), Fraction())
    return Exact(float(mean), mean, distribution)


@lru_cache(maxsize=1)
def _uniform(size: Size, tiling: str) -> Exact:
    grid, graph = Case(UNIFORM[0], size, tiling).built()
    if len(grid) > FRACTION_CELLS:
        # The last digits depend on the machine's linear algebra library.
        return Exact(round(uniform_mean(grid, graph.start, graph.finish), 8))
    mean = uniform_mean_fraction(grid, graph.start, graph.finish)
    return Exact(float(mean), mean)
