"""Run independent jobs on several cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Self, TypeVar

from mazebook.errors import BuildError

Job = TypeVar("Job")
Result = TypeVar("Result")

Progress = Callable[[str, int, int], None]
"""Told the name of a stage, how much of it is done and how much there is."""

JOBS_AHEAD = 256


def no_progress(stage: str, done: int, total: int) -> None:
    """The progress report of a caller that wants none."""


def core_count() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Past eight workers, layout in the main process is what a build waits for.
    return min(usable, 8)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()


class Workers:
    """A pool that starts at its first use, by `spawn` on every system. One job means no processes."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._pool: ProcessPoolExecutor | None = None
        self._others = set(multiprocessing.active_children())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        """End the processes, in mid-job if need be. A later `map` starts new ones."""
        if self._pool:
            for process in set(multiprocessing.active_children()) - self._others:
                process.terminate()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def map(self, work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Results in order. Work starts now, and a bounded number of jobs is held at a time."""
        if self.jobs == 1:
            return map(work, jobs)
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self.jobs, multiprocessing.get_context("spawn"), _serve_parent)
        pool = self._pool
        futures = (pool.submit(work, job) for job in jobs)
        try:
            return _in_order(deque(islice(futures, JOBS_AHEAD)), futures)
        except BrokenProcessPool:
            raise _dead_worker() from None


def _in_order(running: deque[Future[Result]], later: Iterator[Future[Result]]) -> Iterator[Result]:
    try:
        while running:
            yield running.popleft().result()
            running.extend(islice(later, 1))
    except BrokenProcessPool:
        raise _dead_worker() from None


def _dead_worker() -> BuildError:
    return BuildError("a worker process died, perhaps for lack of memory; try again with --jobs 1")
