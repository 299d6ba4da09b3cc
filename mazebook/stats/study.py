"""A study measures every generator at every size, and fits how the mean length grows with the size."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import exp, hypot, log, sqrt
from statistics import NormalDist, fmean, linear_regression

from mazebook.core.errors import InputError, Problem
from mazebook.core.workers import Progress, Workers, no_progress
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids.registry import TILINGS, Size
from mazebook.maze.making.carving import carving_conflicts
from mazebook.maze.making.recipe import Recipe
from mazebook.stats.exact import Exact, exact, why_not_exact
from mazebook.stats.sampling import Case, Summary, Tally, canonical_size, of_sample, running_tallies

MAX_SAMPLES = 10_000_000
MAX_CARVED_CELLS = 10_000_000_000
MAX_SIZES = 20
POOL_CELLS = 1_000_000
"""Fewer cells than this are carved before other processes would have started."""


@dataclass(frozen=True)
class Study:
    generators: Sequence[str]
    sizes: Sequence[Size]
    grid: str = "square"
    samples: int | None = None
    """With None, no mazes are sampled."""
    seed: str = "0"
    exact: bool = False

    @cached_property
    def cases(self) -> list[Case]:
        sizes = dict.fromkeys(canonical_size(size, self.grid) for size in self.sizes)
        return [Case(name, size, self.grid) for size in sizes for name in dict.fromkeys(self.generators)]

    @property
    def carved_cells(self) -> int:
        return (self.samples or 0) * sum(case.cell_estimate for case in self.cases)


@dataclass(frozen=True)
class Result:
    """A result is what was found for one case: a tally, an exact answer or both."""

    case: Case
    cells: int
    tally: Tally | None
    exact: Exact | None

    @cached_property
    def sampled(self) -> Summary | None:
        return of_sample(self.tally.lengths) if self.tally else None

    @property
    def chances(self) -> dict[int, Fraction]:
        """Return the exact chance of each length, or nothing if those are not known."""
        return (self.exact.distribution if self.exact else None) or {}

    @property
    def samples(self) -> int:
        return self.tally.samples if self.tally else 0

    @property
    def mean(self) -> float:
        """Return the exact mean if there is one, and otherwise the sample's."""
        known = self.exact or self.sampled
        assert known
        return known.mean


def possible_generators(grid: str) -> list[str]:
    return [name for name in GENERATORS if not carving_conflicts(Recipe(generator=name, grid=grid))]


def problems(study: Study) -> list[Problem]:
    """Return everything that stands in the study's way, without doing any of its work."""
    if TILINGS[study.grid].roads:
        return [
            Problem("no generator carves roads, so there is none to measure; use another grid", key="--grid")
        ]
    found = [
        replace(each, key=f"--{each.key}") for case in study.cases for each in carving_conflicts(case.recipe)
    ]
    if len(study.sizes) > MAX_SIZES:
        message = f"{len(study.sizes)} sizes are over the limit of {MAX_SIZES}; give fewer"
        found.append(Problem(message, key="--size"))
    if study.exact:
        found += [Problem(reason, key="--exact") for case in study.cases if (reason := why_not_exact(case))]
    if study.samples is not None and not 1 <= study.samples <= MAX_SAMPLES:
        message = f"{study.samples:,} is out of range; use a number from 1 to {MAX_SAMPLES:,}"
        found.append(Problem(message, key="--samples"))
    elif study.samples and study.carved_cells > MAX_CARVED_CELLS and not found:
        message = (
            f"{study.samples:,} samples would carve {study.carved_cells:,} cells, over the limit of "
            f"{MAX_CARVED_CELLS:,}; use at most {MAX_CARVED_CELLS * study.samples // study.carved_cells:,}"
        )
        found.append(Problem(message, key="--samples"))
    return found


def run(study: Study, jobs: int = 1, progress: Progress = no_progress) -> list[Result]:
    """Return the results size by size, in the order given."""
    if found := problems(study):
        raise InputError(*found)
    with Workers(jobs if study.carved_cells > POOL_CELLS else 1) as workers:
        tallies = _tallies(study, workers, progress) if study.samples else {}
    answers = _answers(study, progress) if study.exact else {}
    return [Result(case, len(case.built()[0]), tallies.get(case), answers.get(case)) for case in study.cases]


def _tallies(study: Study, workers: Workers, progress: Progress) -> dict[Case, Tally]:
    samples, tallies = study.samples or 0, {}
    progress("Sampling", 0, samples * len(study.cases))
    for finished, case in enumerate(study.cases):
        for tally in running_tallies(case, study.seed, samples, workers):
            tallies[case] = tally
            progress("Sampling", finished * samples + tally.samples, samples * len(study.cases))
    return tallies


def _answers(study: Study, progress: Progress) -> dict[Case, Exact]:
    answers: dict[Case, Exact] = {}
    progress("Solving exactly", 0, len(study.cases))
    for case in study.cases:
        answers[case] = exact(case)
        progress("Solving exactly", len(answers), len(study.cases))
    return answers


def by_size(results: Sequence[Result]) -> list[list[Result]]:
    sizes = dict.fromkeys(result.case.size for result in results)
    return [[result for result in results if result.case.size == size] for size in sizes]


@dataclass(frozen=True)
class Growth:
    """A growth is the fit mean = factor × n ^ exponent, where n is the square root of the number of cells."""

    generator: str
    factor: float
    exponent: float
    margin: float | None
    """This is half of the exponent's 95% interval from sampling noise, or None if no noise is known."""
    results: tuple[Result, ...]

    def mean_at(self, n: float) -> float:
        return float(self.factor * n**self.exponent)


def side(result: Result) -> float:
    return sqrt(result.cells)


def growths(results: Sequence[Result]) -> list[Growth]:
    """Fit the growth of each generator that was measured on two or more different numbers of cells."""
    names = dict.fromkeys(result.case.generator for result in results)
    series = ([result for result in results if result.case.generator == name] for name in names)
    return [_fit(each) for each in series if len({result.cells for result in each}) > 1]


def _fit(results: list[Result]) -> Growth:
    """Fit by least squares on logarithms. Every size counts alike, since the curve is only nearly a power."""
    xs = [log(side(result)) for result in results]
    slope, intercept = linear_regression(xs, [log(result.mean) for result in results])
    offsets = [x - fmean(xs) for x in xs]
    # The slope is a weighted sum of independent logarithms, whose errors are the means' relative errors.
    errors = [
        offset * result.sampled.standard_error / result.mean
        for offset, result in zip(offsets, results, strict=True)
        if result.sampled and result.sampled.standard_error is not None and not result.exact
    ]
    margin = NormalDist().inv_cdf(0.975) * hypot(*errors) / hypot(*offsets) ** 2 if errors else None
    return Growth(results[0].case.generator, exp(intercept), slope, margin, tuple(results))
