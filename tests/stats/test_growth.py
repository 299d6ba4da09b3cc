from collections import Counter
from statistics import fmean, stdev

import pytest

from mazebook.maze.grids.registry import Size
from mazebook.stats.case import Case
from mazebook.stats.growth import growths
from mazebook.stats.sampling import Tally
from mazebook.stats.study import Result, Study, run


def test_recovers_a_pure_power():
    results = [
        Result(Case("dfs", Size(n, n)), n * n, Tally(Counter({length: 2}), 0, 1), None)
        for n, length in [(4, 24), (9, 81), (25, 375)]
    ]
    (fit,) = growths(results)
    assert (fit.factor, fit.exponent, fit.margin) == pytest.approx((3, 1.5, 0))


def test_the_margin_matches_the_scatter_between_seeds():
    sizes = [Size(3), Size(4), Size(7)]
    fits = [growths(run(Study(["dfs"], sizes, samples=30, seed=str(seed))))[0] for seed in range(60)]
    assert fmean(fit.margin for fit in fits) == pytest.approx(
        1.96 * stdev(fit.exponent for fit in fits), rel=0.3
    )


def test_exact_uniform_means_grow_as_a_loop_erased_walk_does():
    (fit,) = growths(run(Study(["wilson"], [Size(12), Size(24)], exact=True)))
    assert fit.exponent == pytest.approx(5 / 4, abs=0.03)
    assert fit.margin is None


def test_needs_two_different_areas():
    assert growths(run(Study(["dfs"], [Size(3, 4), Size(4, 3)], samples=2))) == []
