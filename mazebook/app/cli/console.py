"""The commands show progress and warnings on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from mazebook.core.workers import Progress, no_progress

PATIENCE_S = 0.4
"""Work that is over sooner shows no bar."""
LOG_EVERY_S = 2.0


def warn(warnings: Iterable[object]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


@contextmanager
def progress_bar(quiet: bool) -> Iterator[Progress]:
    """Show a bar in a terminal, or an occasional line in a log."""
    if quiet:
        yield no_progress
        return
    last = time.monotonic()
    bar: Any = None

    def log(stage: str, done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last > LOG_EVERY_S:
            last = time.monotonic()
            print(f"{stage}: {done:,}/{total:,}", file=sys.stderr)

    def draw(stage: str, done: int, total: int) -> None:
        nonlocal bar
        if bar is None and time.monotonic() - last > PATIENCE_S:
            bar = stack.enter_context(_bar())
            bar.add_task(stage)
        if bar is not None:
            bar.update(bar.task_ids[0], description=stage, completed=done, total=total)

    with ExitStack() as stack:
        yield draw if sys.stderr.isatty() else log


def _bar() -> Any:
    from rich import progress
    from rich.console import Console

    columns = progress.TextColumn("{task.description}"), progress.BarColumn(), progress.MofNCompleteColumn()
    return progress.Progress(*columns, console=Console(stderr=True), transient=True)
