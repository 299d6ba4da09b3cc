"""Some steps must not be disturbed, by Python's collector of cycles or by Ctrl-C."""

import gc
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


def collect_seldom() -> None:
    """Spare this process most collections. Importing and building make many objects and few cycles."""
    gc.set_threshold(300_000)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the collector. Among a maze's lists, for one, it would double the time of carving."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C and SIGTERM back until the block is over."""
    if threading.current_thread() is not threading.main_thread():
        yield  # Python runs handlers in the main thread only
        return
    held: list[int] = []
    handlers = {
        each: signal.signal(each, lambda number, _: held.append(number))
        for each in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)
        if held:
            signal.raise_signal(held[0])
