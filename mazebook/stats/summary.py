"""A distribution of lengths in a few numbers."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from math import sqrt

Weights = Mapping[int, int] | Mapping[int, Fraction]
"""For each length, a count of mazes or a chance."""

PERCENTILES = (5, 25, 50, 75, 95)


@dataclass(frozen=True)
class Summary:
    mean: float
    sd: float | None
    """None for a sample of one."""
    skew: float | None
    """None where every length is the same."""
    shortest: int
    longest: int
    quantiles: dict[int, int]
    """By percentile: the least length that at least so many of the mazes do not exceed."""
    standard_error: float | None = None
    margin: float | None = None
    """Half of the mean's 95% confidence interval."""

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
    """With Bessel's correction, and Student's interval for the mean."""
    from scipy.special import stdtrit

    samples, summary = sum(counts.values()), of_distribution(counts)
    if samples == 1:
        return replace(summary, sd=None)
    error = (summary.sd or 0) / sqrt(samples - 1)
    margin = error * float(stdtrit(samples - 1, 0.975))
    return replace(summary, sd=error * sqrt(samples), standard_error=error, margin=margin)
