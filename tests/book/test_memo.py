import pytest

from mazebook.book.making import Memo
from mazebook.core.workers import Workers


@pytest.fixture
def doubled():
    memo = Memo()

    def work(number):
        run.done.append(number)
        return 2 * number

    def run(*numbers):
        return memo.map(work, [(each, each) for each in numbers], Workers(1))

    run.done, run.memo = [], memo
    return run


def test_each_job_is_done_once(doubled):
    assert list(doubled(1, 2, 1)) == [2, 4, 2]
    assert list(doubled(2, 3)) == [4, 6]
    assert doubled.done == [1, 2, 3]


def test_what_a_whole_build_did_not_use_is_forgotten(doubled):
    for numbers in ((1, 2), (2,), (1, 2)):
        list(doubled(*numbers))
        doubled.memo.forget_unused()
    assert doubled.done == [1, 2, 1]


def test_results_stay_with_their_keys_when_two_maps_overlap(doubled):
    first = doubled(1, 2, 3)
    assert list(doubled(2)) == [4]
    assert list(first) == [2, 4, 6]
