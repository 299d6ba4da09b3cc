from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from mazebook.core.errors import InputError
from mazebook.maze.grids.registry import Size
from mazebook.stats.exact import fitted_dfs_mean
from mazebook.stats.exact_dfs import dfs_distribution
from mazebook.stats.sampling import Case, of_sample, tally


def every_run_of_the_search(columns, rows):
    """Follow every choice of a plain backtracker, pockets and all, until its stack reaches the finish."""
    chances = Counter()

    def follow(stack, seen, chance):
        x, y = stack[-1]
        if (x, y) == (columns - 1, rows - 1):
            chances[len(stack)] += chance
            return
        around = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
        free = [(a, b) for a, b in around if 0 <= a < columns and 0 <= b < rows and (a, b) not in seen]
        for cell in free:
            follow([*stack, cell], seen | {cell}, chance / len(free))
        if not free:
            follow(stack[:-1], seen, chance)

    follow([(0, 0)], {(0, 0)}, Fraction(1))
    return dict(chances)


@pytest.mark.parametrize(
    "size", [(1, 1), (1, 4), (2, 2), (2, 3), (3, 3), (7, 2), (3, 6), (4, 4), (5, 4), (4, 5)]
)
def test_agrees_with_every_run_of_the_search(size):
    assert dfs_distribution(*size) == every_run_of_the_search(*size)


def test_known_values():
    assert dfs_distribution(3, 3) == {5: Fraction(7, 12), 7: Fraction(7, 24), 9: Fraction(1, 8)}
    mean = sum(length * chance for length, chance in dfs_distribution(5, 5).items())
    assert mean == Fraction(172792765, 11943936)


@pytest.mark.parametrize("generator", ["dfs", "solution-first"])
def test_the_generator_draws_from_it(generator):
    samples, chances = 4000, dfs_distribution(6, 5)
    counts = tally(Case(generator, Size(6, 5)), "exact", range(samples)).lengths
    assert set(counts) <= set(chances)
    for length, chance in chances.items():
        assert abs(counts[length] - samples * chance) < 4 * sqrt(samples * chance) + 1


def test_a_long_strip_adds_up_and_is_in_order():
    chances = dfs_distribution(100, 2)
    assert sum(chances.values()) == 1
    assert list(chances) == list(range(101, 200, 2))


@pytest.mark.parametrize("size", [(8, 8), (2, 101), (0, 3), (-2, -2)])
def test_refuses_what_it_cannot_do(size):
    with pytest.raises(InputError, match="beyond the exact method"):
        dfs_distribution(*size)


def test_the_fit_is_near_a_sample():
    sampled = of_sample(tally(Case("dfs", Size(10, 10)), "fit", range(3000)).lengths)
    assert fitted_dfs_mean(10) == pytest.approx(sampled.mean, rel=0.03)
