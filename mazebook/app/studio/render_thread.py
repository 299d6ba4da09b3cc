"""One thread makes and draws all the studio's mazes, since threads cannot share fonts and outlines.

Other threads submit tasks, which it does while it waits for an edit and between the steps of making a book.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

Result = TypeVar("Result")
OVERTIME_S = 0.5
"""A book that is being made waits this much longer for tasks that are queued, since someone is looking."""


class RenderThread:
    """This is the queue of the render thread's tasks. `Studio.run` is the thread itself."""

    def __init__(self) -> None:
        self._tasks: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._is_closed = False

    def submit(self, task: Callable[[], Result]) -> Future[Result]:
        future = Future[Result]()
        self._tasks.put((task, future))
        return future

    def close(self) -> None:
        self._is_closed = True

    def work_for(self, seconds: float) -> bool:
        """Do submitted tasks for this long, then those that still wait, and say whether it is closed."""
        end = time.monotonic() + seconds
        while not self._is_closed:
            try:
                task, future = self._tasks.get(timeout=max(end - time.monotonic(), 0))
            except Empty:
                break
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(task())
                except Exception as error:
                    future.set_exception(error)
            if time.monotonic() >= end + OVERTIME_S:
                break
        return self._is_closed
