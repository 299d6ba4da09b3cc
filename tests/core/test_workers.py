"""Jobs are built-in functions here, because a spawned worker cannot import a test module."""

import multiprocessing
import operator
import os
import time
from itertools import count

import pytest

from mazebook.core.errors import BuildError, InputError, Problem
from mazebook.core.fonts.emoji import find_emoji
from mazebook.core.workers import JOBS_AHEAD, Workers, core_count


@pytest.fixture(scope="module")
def workers():
    with Workers(2) as pool:
        yield pool


def test_one_job_stays_in_this_process():
    assert list(Workers(1).map(operator.call, [os.getpid])) == [os.getpid()]


def test_two_jobs_are_this_process_and_one_more():
    others = len(multiprocessing.active_children())
    with Workers(2) as pool:
        assert os.getpid() not in set(pool.map(operator.call, [os.getpid] * 4, backlog=4))
        pool.map(time.sleep, [60])
        assert list(pool.map(operator.call, [os.getpid] * 2)) == [os.getpid()] * 2
        assert len(multiprocessing.active_children()) == others + 1


def test_an_error_in_this_process_waits_its_turn():
    with Workers(2) as pool:
        results = pool.map(time.sleep, [0.1, -1])
        assert next(results) is None
        with pytest.raises(ValueError, match="non-negative"):
            next(results)


def test_results_come_in_order(workers):
    jobs = range(2 * JOBS_AHEAD + 1)
    assert list(workers.map(operator.neg, jobs)) == [-job for job in jobs]


@pytest.mark.parametrize("count", [0, 1, 33, 1000])
def test_batches_give_every_result_in_order(workers, count):
    assert list(workers.map_in_batches(operator.neg, range(count))) == [-job for job in range(count)]


def test_only_so_many_jobs_are_taken_ahead(workers):
    endless = count()
    assert next(workers.map(abs, endless)) == 0
    assert next(endless) <= JOBS_AHEAD + 1


def test_an_input_error_arrives_whole(workers):
    with pytest.raises(InputError) as caught:
        list(workers.map(find_emoji, ["saurapod"], backlog=1))
    (problem,) = caught.value.problems
    assert isinstance(problem, Problem)
    assert 'did you mean "sauropod"' in problem.message


def test_a_dead_worker_is_a_build_error():
    with Workers(2) as pool, pytest.raises(BuildError, match="--jobs 1"):
        list(pool.map(os._exit, [1], backlog=1))


def test_closing_ends_workers_in_mid_job_and_the_pool_can_start_again():
    before = set(multiprocessing.active_children())
    with Workers(2) as pool:
        pool.map(time.sleep, [60, 60])
        started = set(multiprocessing.active_children()) - before
        pool.close()
        assert started
        assert all(process.exitcode not in (None, 0) for process in started)
        assert list(pool.map(abs, [-1])) == [1]


def test_a_wait_can_be_given_up():
    with Workers(2) as pool, pytest.raises(ZeroDivisionError):
        pool.while_waiting = lambda: 1 / 0
        next(pool.map(time.sleep, [60], backlog=1))


def test_no_more_workers_than_cores():
    assert 1 <= core_count() <= os.cpu_count()


def test_a_job_is_sent_as_it_was_when_it_was_given():
    # A thread that packed it later would race with this one, which goes on filling cached properties.
    with Workers(2) as pool:
        busy = pool.map(time.sleep, [0.1], backlog=1)
        lengths = pool.map(len, [job := {"a": 1}], backlog=1)
        job["b"] = 2
        assert [*busy, *lengths] == [None, 1]
