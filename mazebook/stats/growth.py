"""How the mean length grows with the size of the maze."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, hypot, log, sqrt
from statistics import NormalDist, fmean, linear_regression

from mazebook.stats.study import Result


@dataclass(frozen=True)
class Growth:
    """The fit mean = factor × n ^ exponent, where n is the square root of the number of cells."""

    generator: str
    factor: float
    exponent: float
    margin: float | None
    """Half of the exponent's 95% interval, from sampling noise alone; None if no mean has a known noise."""
    results: tuple[Result, ...]

    def mean_at(self, n: float) -> float:
        return float(self.factor * n**self.exponent)


def side(result: Result) -> float:
    return sqrt(result.cells)


def growths(results: Sequence[Result]) -> list[Growth]:
    """One for each generator that was measured on two different numbers of cells or more."""
    names = dict.fromkeys(result.case.generator for result in results)
    series = ([result for result in results if result.case.generator == name] for name in names)
    return [_fit(each) for each in series if len({result.cells for result in each}) > 1]


def _fit(results: list[Result]) -> Growth:
    """Least squares on logarithms. Every size counts alike, since the curve is only nearly a power."""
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
