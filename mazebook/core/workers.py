"""Workers run independent jobs on several cores.

The process that asks is one of them: while it waits for a result, it does a job that no other has begun. So
two cores need only one more process, with its imports and its memory.

Each process has a pipe of its own. ProcessPoolExecutor shares one, and waits for ever when a process ends
halfway through sending a result. The workers of loky and Pebble outlive a parent that is killed, and print
tracebacks if Ctrl-C comes while they start.
"""

import multiprocessing
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from multiprocessing.process import BaseProcess
from pathlib import Path
from queue import SimpleQueue
from secrets import token_hex
from traceback import format_exc
from typing import Any, Generic, Self, TypeVar

from mazebook.core.errors import BuildError
from mazebook.core.process import collect_seldom, uninterrupted

Job = TypeVar("Job")
Result = TypeVar("Result")
Pipe = Any
"""The class of a pipe's end differs between systems."""

Progress = Callable[[str, int, int], None]
"""A progress report is told the name of a stage, how much of it is done and how much there is."""

JOBS_AHEAD = 256
BATCHES_FOR_A_CORE, LARGEST_BATCH = 16, 8
"""Batches stay small, so that the cores end together and a build can be cancelled soon."""
TICK_S = 0.05


def no_progress(stage: str, done: int, total: int) -> None:
    """Report nothing, for a caller that wants no progress report."""


def counted(results: Iterable[Result], progress: Progress, stage: str, total: int) -> Iterator[Result]:
    """Yield the results, and report each to `progress` as one more of `total`."""
    for done, result in enumerate(results, 1):
        progress(stage, done, total)
        yield result


def core_count() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Past eight workers, layout in the main process is what a build waits for.
    return min(usable, 8)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yield a temporary folder, which is removed even if this process is a worker that gets killed."""
    try:
        with tempfile.TemporaryDirectory(prefix=_scratch_prefix(), ignore_cleanup_errors=True) as folder:
            yield Path(folder)
    except OSError as error:
        # Without a folder that it can write to, tempfile names those that it tried.
        where = f" {tempfile.tempdir}" if tempfile.tempdir else ""
        raise BuildError(
            f"cannot write to the temporary folder{where}: {error.strerror}; "
            "free some space there, or set TMPDIR to another folder"
        ) from None


def _scratch_prefix(process: BaseProcess | None = None) -> str:
    return f"mazebook-{(process or multiprocessing.current_process()).name}-"


def _remove_scratch(process: BaseProcess | None = None) -> None:
    with suppress(OSError):
        for folder in Path(tempfile.gettempdir()).glob(f"{_scratch_prefix(process)}*"):
            shutil.rmtree(folder, ignore_errors=True)


@dataclass
class _Task(Generic[Result]):
    call: Callable[[], Result]
    future: Future[Result] = field(default_factory=Future)

    @property
    def is_waiting(self) -> bool:
        return not (self.future.running() or self.future.done())

    def done_here(self) -> bool:
        """Do it in this process, unless a worker has begun it. An error keeps until its turn."""
        if not self.future.cancel():
            return False
        self.future = Future()
        try:
            self.future.set_result(self.call())
        except Exception as error:
            self.future.set_exception(error)
        return True


_Queue = SimpleQueue[tuple[bytes, Future[Any]] | None]


class Workers:
    """This pool starts its processes when first used, always by `spawn`. With one job it has none."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self.while_waiting: Callable[[], object] = bool
        """This is called now and then while a result is awaited. It can give up the wait by raising."""
        self._processes: list[tuple[BaseProcess, Pipe, threading.Thread]] = []
        self._queue = _Queue()
        self._busy: list[Future[Any]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        """End the processes, in mid-job if need be. A later `map` starts new ones."""
        with uninterrupted():
            for future in self._busy:
                future.cancel()
            for process, _, _ in self._processes:
                process.kill()
                self._queue.put(None)
            for process, pipe, feeder in self._processes:
                feeder.join()
                process.join()
                pipe.close()
                _remove_scratch(process)
            self._processes, self._queue, self._busy = [], _Queue(), []

    def map(self, work: Callable[[Job], Result], jobs: Iterable[Job], backlog: int = 0) -> Iterator[Result]:
        """Return the results in order. The work starts now, and only so many jobs are held at a time.

        This process joins in only while more than `backlog` are waiting, as it may need imports first.
        """
        if self.jobs == 1:
            return map(work, jobs)
        tasks = (self._submitted(partial(work, job)) for job in jobs)
        return self._in_order(deque(islice(tasks, JOBS_AHEAD)), tasks, backlog)

    def map_in_batches(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
        """Do what `map` does, but send several jobs at a time, since a worker waits for each sending."""
        if self.jobs == 1:
            return map(work, jobs)
        size = min(len(jobs) // (self.jobs * BATCHES_FOR_A_CORE) + 1, LARGEST_BATCH)
        batches = (jobs[at : at + size] for at in range(0, len(jobs), size))
        return chain.from_iterable(self.map(partial(_each, work), batches))

    def start_early(self, count: int, preparation: Callable[[], object]) -> None:
        """Start processes until there are `count`, if so many may run. Each runs `preparation` first."""
        with uninterrupted():
            while len(self._processes) < min(count, self.jobs - 1):
                self._start_process(preparation)

    def _submitted(self, call: Callable[[], Result]) -> _Task[Result]:
        # It is pickled now, since this thread goes on to change what it refers to, such as cached properties.
        task, pickled = _Task(call), pickle.dumps(call)
        with uninterrupted():
            self._busy = [*(future for future in self._busy if not future.done()), task.future]
            self.start_early(len(self._busy), bool)
            self._queue.put((pickled, task.future))
        return task

    def _in_order(
        self, ahead: deque[_Task[Result]], later: Iterator[_Task[Result]], backlog: int
    ) -> Iterator[Result]:
        while ahead:
            while not ahead[0].future.done():
                waiting = [*islice((task for task in ahead if task.is_waiting), backlog + 1)]
                if len(waiting) <= backlog or not waiting[0].done_here():
                    wait([ahead[0].future], TICK_S)
                self.while_waiting()
            yield ahead.popleft().future.result()
            ahead.extend(islice(later, 1))

    def _start_process(self, preparation: Callable[[], object]) -> None:
        context = multiprocessing.get_context("spawn")
        try:
            ours, theirs = context.Pipe()
            process = context.Process(
                target=_serve, args=(theirs, preparation), name=token_hex(8), daemon=True
            )
            with theirs, _ctrl_c_blocked():
                process.start()
        except OSError as error:
            raise BuildError(f"cannot start a worker: {error.strerror}; try again with --jobs 1") from None
        feeder = threading.Thread(target=_feed, args=(ours, self._queue), daemon=True)
        feeder.start()
        self._processes.append((process, ours, feeder))


def _each(work: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
    return [*map(work, jobs)]


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Hide Ctrl-C from a process that is started now, which would otherwise print a traceback."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # starting it later would clear the mask
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _feed(pipe: Pipe, queue: _Queue) -> None:
    """Hand one process its jobs, one at a time, until the queue says to stop."""
    for call, future in iter(queue.get, None):
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(_answer(pipe, call))
            except Exception as error:
                future.set_exception(error)


def _answer(pipe: Pipe, call: bytes) -> Any:
    try:
        pipe.send_bytes(call)
        result, error = pipe.recv()
    except (EOFError, OSError):
        raise BuildError(
            "a worker process died, perhaps for lack of memory; try again with --jobs 1"
        ) from None
    if error:
        raise error
    return result


def _serve(parent: Pipe, preparation: Callable[[], object]) -> None:
    """Do the jobs that the parent sends. A worker leaves Ctrl-C to the parent, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
    collect_seldom()
    preparation()
    with suppress(EOFError, OSError):
        while True:
            call = pickle.loads(parent.recv_bytes())
            try:
                parent.send((call(), None))
            except Exception as error:
                error.add_note(f"In a worker:\n{format_exc()}")
                parent.send((None, error))


def exit_with_parent() -> None:
    """Wait for the parent process to end, and then end this one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        _remove_scratch()
        os._exit(1)
