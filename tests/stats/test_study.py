import tracemalloc
from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest
from scipy import stats

from mazebook.core.errors import InputError
from mazebook.maze.grids.registry import Size
from mazebook.stats import sampling
from mazebook.stats import study as study_module
from mazebook.stats.sampling import Case, Tally, of_distribution, of_sample
from mazebook.stats.study import Result, Study, growths, possible_generators, run
from tests.maze.tilings import LATTICES


@pytest.mark.parametrize(
    ("generator", "length", "length_sd", "dead_ends", "dead_ends_sd"),
    [
        ("dfs", 152.95, 48.08, 0.1053, 0.0092),
        ("hunt-and-kill", 77.69, 19.38, 0.1001, 0.0088),
        ("kruskal", 57.33, 10.05, 0.3030, 0.0136),
        ("prim", 43.86, 4.01, 0.3230, 0.0140),
        ("wilson", 60.53, 11.63, 0.2905, 0.0137),
        ("sidewinder", 47.47, 4.54, 0.2737, 0.0133),
    ],
)
def test_matches_an_independent_simulation(generator, length, length_sd, dead_ends, dead_ends_sd):
    (result,) = run(Study([generator], [Size(20)], samples=200))
    assert result.sampled.mean == pytest.approx(length, abs=4 * length_sd / sqrt(200))
    assert result.sampled.sd == pytest.approx(length_sd, rel=0.25)
    assert result.tally.dead_end_share == pytest.approx(dead_ends, abs=4 * dead_ends_sd / sqrt(200))


@pytest.mark.parametrize("grid", LATTICES)
def test_every_possible_generator_runs_on_every_grid(grid):
    results = run(Study(possible_generators(grid), [Size(2), Size(5, 3)], grid, samples=5))
    assert len(results) >= 10
    for result in results:
        assert result.tally.samples == 5
        assert 2 <= result.sampled.shortest <= result.sampled.longest <= result.cells


def test_jobs_and_batches_change_nothing(monkeypatch):
    study = Study(["dfs", "prim"], [Size(6, 5)], samples=301, seed="jobs")
    alone = run(study)
    monkeypatch.setattr(study_module, "POOL_CELLS", 0)
    monkeypatch.setattr(sampling, "BATCH_CELLS", 1000)
    assert run(study, jobs=2) == alone


def test_a_sample_depends_on_its_seed_and_not_on_its_company():
    (alone,) = run(Study(["dfs"], [Size(8)], samples=50, seed="a"))
    assert run(Study(["prim", "dfs", "dfs"], [Size(4), Size(8, 8), Size(8)], samples=50, seed="a"))[3:] == [
        alone
    ]
    assert run(Study(["dfs"], [Size(8)], samples=50, seed="b")) != [alone]


def test_memory_does_not_grow_with_the_samples():
    def peak(samples):
        tracemalloc.start()
        sampling.tally(Case("dfs", Size(3, 3)), "0", range(samples))
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # The first call builds the grid. Keeping one pointer for each maze would then add 24,000 bytes.
    _, few, many = peak(1), peak(100), peak(3100)
    assert many < few + 8000


def test_progress_rises_to_the_total(monkeypatch):
    monkeypatch.setattr(sampling, "BATCH_CELLS", 500)
    reports = []
    run(Study(["dfs", "prim"], [Size(4)], samples=40), progress=lambda *report: reports.append(report))
    done = [report[1] for report in reports]
    assert len(done) > 4
    assert done == sorted(set(done))
    assert reports[-1] == ("Sampling", 80, 80)


@pytest.mark.parametrize(
    ("study", "message"),
    [
        (Study(["dfs"], [Size(5)], samples=0), "--samples: 0 .* from 1 to 10,000,000"),
        (Study(["dfs"], [Size(5)], samples=10**7 + 1), "from 1 to 10,000,000"),
        (Study(["dfs"], [Size(1000)], samples=10**6), "use at most 10,000$"),
        (Study(["dfs"], [Size(1001)], samples=1), "--size: .* limit of 1,000,000"),
        (Study(["dfs"], [Size(n) for n in range(2, 23)], samples=1), "limit of 20"),
        (Study(["eller"], [Size(5)], "hex", samples=1), "--generator: .* needs the square grid"),
        (Study(["prim"], [Size(5)], exact=True), "no exact method for prim, only for dfs"),
        (Study(["dfs"], [Size(5)], "hex", exact=True), "needs the square grid"),
        (Study(["wilson"], [Size(65)], exact=True), "reaches 4,096 cells"),
        (Study(["dfs"], [Size(20)], exact=True), r"fit .* not an exact result.* about 152\.6 cells"),
        (Study(["dfs"], [Size(20, 9)], exact=True), "does not cover other rectangles"),
        (Study(["dfs"], [Size(600)], exact=True), "past the n = "),
    ],
)
def test_refuses_before_any_work(study, message):
    reports = []
    with pytest.raises(InputError, match=message):
        run(study, progress=lambda *report: reports.append(report))
    assert not reports


@pytest.mark.parametrize("samples", [2, 7, 20, 500])
def test_a_sample_agrees_with_scipy(samples):
    random = Random(samples).random
    lengths = [10 + int(90 * random() ** 3) for _ in range(samples)]
    summary = of_sample(Counter(lengths))
    assert summary.mean == pytest.approx(np.mean(lengths))
    assert summary.sd == pytest.approx(np.std(lengths, ddof=1))
    assert summary.skew == pytest.approx(stats.skew(lengths), abs=1e-9)
    assert summary.ci95 == pytest.approx(tuple(stats.ttest_1samp(lengths, 0).confidence_interval()))
    assert (summary.shortest, summary.longest) == (min(lengths), max(lengths))
    for percentile, length in summary.quantiles.items():
        assert length == np.percentile(lengths, percentile, method="inverted_cdf")


def test_a_distribution_has_no_correction_and_no_interval():
    summary = of_distribution({3: Fraction(1, 2), 7: Fraction(1, 2)})
    assert (summary.mean, summary.sd, summary.skew, summary.ci95) == (5, 2, 0, None)


def test_what_cannot_be_known_is_none():
    one, alike = of_sample({9: 1}), of_sample({9: 5})
    assert (one.mean, one.sd, one.skew, one.ci95) == (9, None, None, None)
    assert (alike.sd, alike.skew, alike.ci95) == (0, None, (9, 9))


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
