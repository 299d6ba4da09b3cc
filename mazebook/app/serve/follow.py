"""Build again after each change: first the pages to look at, then the whole output folder."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from mazebook.app.serve.served_files import Shelf, preview_of
from mazebook.app.serve.watch import POLL_S, Round, Rounds
from mazebook.book.making import BuildTools
from mazebook.core.errors import MazebookError
from mazebook.core.workers import Progress, Workers
from mazebook.output.build import Built, build

HEAD_START_S = 1.0
"""For the browser to load the preview, before the slow outputs compete with it."""


@dataclass(frozen=True)
class Session:
    config: Path
    allow_outside: bool
    shelf: Shelf
    workers: Workers
    progress_bar: Callable[[], AbstractContextManager[Progress]]
    stop: Event


@dataclass(frozen=True)
class Shown:
    seconds: float


@dataclass(frozen=True)
class Failed:
    message: str


News = Shown | Built | Failed


def follow(session: Session) -> Iterator[News]:
    """Goes on until `session.stop` is set."""
    rounds = Rounds(session.config, session.allow_outside)
    while not session.stop.wait(POLL_S):
        if not rounds.is_due():
            continue
        for news in rounds.run(session.workers, session.stop.wait, partial(_build_once, session)):
            if isinstance(news, MazebookError):
                session.shelf.fail(str(news))
                yield Failed(str(news))
            else:
                yield news


def _build_once(session: Session, this: Round) -> Iterator[News]:
    began, check, memo = time.monotonic(), this.check, this.memo
    config = this.load()
    with session.progress_bar() as bar:

        def progress(stage: str, done: int, total: int) -> None:
            bar(stage, done, total)
            check()

        session.shelf.show(preview_of(config, BuildTools(session.workers, progress, memo)))
    yield Shown(time.monotonic() - began)
    for _ in range(round(HEAD_START_S / POLL_S)):
        time.sleep(POLL_S)
        check()
    with _at_each_page(check):
        built = build(config, session.shelf.folder, None, session.workers, lambda *_: check(), memo)
    session.shelf.complete(frozenset(built.files))
    yield built


@contextmanager
def _at_each_page(check: Callable[[], None]) -> Iterator[None]:
    """Layout is one long call, which can be left only where it reports its progress."""

    def on_record(record: logging.LogRecord) -> bool:
        # WeasyPrint also reports while it is imported, and would never recover from being cut short there.
        if "Page" in record.getMessage():
            check()
        return False

    logger = logging.getLogger("weasyprint.progress")
    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addFilter(on_record)
    try:
        yield
    finally:
        logger.removeFilter(on_record)
        logger.setLevel(level)
