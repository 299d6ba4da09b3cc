from collections import Counter
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from scipy import stats

from mazebook.stats.summary import of_distribution, of_sample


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
