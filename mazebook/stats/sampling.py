"""Sampling carves many mazes, keeps only a tally of them, and sums that up in a few numbers."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import sqrt

from mazebook.core.rng import stream
from mazebook.core.workers import Workers
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.generators.steps import Graph
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import TILINGS, Size, cell_estimate, make_grid
from mazebook.maze.making.gates import choices
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.solve import solve

BATCH_CELLS = 100_000
"""A batch takes about a tenth of a second: long beside a message to a worker, short for a progress bar."""

Weights = Mapping[int, int] | Mapping[int, Fraction]
"""Weights give each length a count of mazes or a chance."""
PERCENTILES = (5, 25, 50, 75, 95)


@dataclass(frozen=True)
class Case:
    """A case is one thing to measure: a generator on a grid, from its top left to its bottom right cell."""

    generator: str
    size: Size
    grid: str = "square"

    @property
    def recipe(self) -> Recipe:
        return Recipe(self.size, self.generator, self.grid, gates="corners")

    @property
    def cell_estimate(self) -> int:
        """Estimate the number of cells, so that a request can be refused before any grid is built."""
        return cell_estimate(self.grid, self.size)

    def built(self) -> tuple[Grid, Graph]:
        grid = make_grid(self.grid, self.size)
        gates = choices(grid, self.recipe)
        return grid, Graph(grid.neighbors, grid.columns, gates.starts[0].cell, gates.finishes[0].cell)


def canonical_size(size: Size, grid: str) -> Size:
    """Return the one way to write this size, so that `12` and `12x12` draw the same sample."""
    return Size(size.rings) if TILINGS[grid].rings else Size(*size.both)


@dataclass(frozen=True)
class Tally:
    """A tally has whole numbers only, so that a sum does not depend on how the mazes were shared out."""

    lengths: Counter[int]
    """This counts the mazes that had each solution length."""
    dead_ends: int
    cells: int
    """Like `dead_ends`, this is the sum over all the mazes."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.lengths + other.lengths, self.dead_ends + other.dead_ends, self.cells + other.cells)

    @property
    def samples(self) -> int:
        return self.lengths.total()

    @property
    def dead_end_share(self) -> float:
        return self.dead_ends / self.cells


def tally(case: Case, seed: str, numbers: range) -> Tally:
    """Carve the mazes with these numbers.

    Each has its own stream, so a larger sample begins with the mazes of a smaller one.
    """
    _, graph = case.built()
    carve = GENERATORS[case.generator].carve
    lengths: Counter[int] = Counter()
    dead_ends = 0
    for number in numbers:
        links = carve(graph, stream(seed, case.generator, case.grid, case.size, number))
        lengths[len(solve(links, graph.start, graph.finish))] += 1
        dead_ends += list(map(len, links)).count(1)
    return Tally(lengths, dead_ends, len(numbers) * len(graph.neighbors))


def running_tallies(case: Case, seed: str, samples: int, workers: Workers) -> Iterator[Tally]:
    """Yield the total so far after each batch of mazes."""
    # Starting a stream costs about as much as carving twenty cells.
    step = max(1, BATCH_CELLS // (case.cell_estimate + 20))
    batches = (range(first, min(first + step, samples)) for first in range(0, samples, step))
    total = Tally(Counter(), 0, 0)
    for batch in workers.map(partial(tally, case, seed), batches):
        total += batch
        yield total


@dataclass(frozen=True)
class Summary:
    """A summary describes a distribution of lengths."""

    mean: float
    sd: float | None
    """A sample of one has no standard deviation."""
    skew: float | None
    """There is no skew where every length is the same."""
    shortest: int
    longest: int
    quantiles: dict[int, int]
    """Each percentile has the least length that at least so many of the mazes do not exceed."""
    standard_error: float | None = None
    margin: float | None = None
    """The margin is half of the mean's 95% confidence interval."""

    @property
    def ci95(self) -> tuple[float, float] | None:
        return None if self.margin is None else (self.mean - self.margin, self.mean + self.margin)


def of_distribution(weights: Weights) -> Summary:
    lengths = sorted(weights)
    total = sum(Fraction(weights[length]) for length in lengths)
    chances = [Fraction(weights[length]) / total for length in lengths]
    mean = sum(length * chance for length, chance in zip(lengths, chances, strict=True))
    second, third = (
        float(sum((length - mean) ** power * chance for length, chance in zip(lengths, chances, strict=True)))
        for power in (2, 3)
    )
    up_to = list(accumulate(chances))
    quantiles = {each: lengths[bisect_left(up_to, Fraction(each, 100))] for each in PERCENTILES}
    skew = third / (second * sqrt(second)) if second else None
    return Summary(float(mean), sqrt(second), skew, lengths[0], lengths[-1], quantiles)


def of_sample(counts: Mapping[int, int]) -> Summary:
    """Summarise a sample, with Bessel's correction and Student's interval for the mean."""
    from scipy.special import stdtrit

    samples, summary = sum(counts.values()), of_distribution(counts)
    if samples == 1:
        return replace(summary, sd=None)
    error = (summary.sd or 0) / sqrt(samples - 1)
    margin = error * float(stdtrit(samples - 1, 0.975))
    return replace(summary, sd=error * sqrt(samples), standard_error=error, margin=margin)
