"""The preview follows each edit: it makes the pages to look at first, and then the whole output folder."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from mazebook.app.serve.served_files import ServedFiles, preview_of
from mazebook.app.watch import POLL_S, Attempt, Rebuilder
from mazebook.book.making import BuildTools
from mazebook.core.errors import MazebookError
from mazebook.core.workers import Progress, Workers
from mazebook.output.build import Built, build
from mazebook.output.pdf.weasy import at_each_page

HEAD_START_S = 1.0
"""The browser has this long to load the preview before the slow outputs compete with it."""


@dataclass(frozen=True)
class Session:
    """A session is one run of `mazebook serve`."""

    config: Path
    allow_outside: bool
    served: ServedFiles
    workers: Workers
    progress_bar: Callable[[], AbstractContextManager[Progress]]
    stop: Event


@dataclass(frozen=True)
class Shown:
    """The browser can now load the edited book."""

    seconds: float


@dataclass(frozen=True)
class Failed:
    message: str


News = Shown | Built | Failed


def follow(session: Session) -> Iterator[News]:
    """Build after each edit and yield what happens, until `session.stop` is set."""
    rebuilder = Rebuilder(session.config, session.allow_outside)
    while not session.stop.wait(POLL_S):
        if not rebuilder.is_due():
            continue
        for news in rebuilder.run(session.workers, session.stop.wait, partial(_build_once, session)):
            if isinstance(news, MazebookError):
                session.served.fail(str(news))
                yield Failed(str(news))
            else:
                yield news


def _build_once(session: Session, attempt: Attempt) -> Iterator[News]:
    began, check, memo = time.monotonic(), attempt.check, attempt.memo
    config = attempt.load()
    with session.progress_bar() as bar:

        def progress(stage: str, done: int, total: int) -> None:
            bar(stage, done, total)
            check()

        session.served.show(preview_of(config, BuildTools(session.workers, progress, memo)))
    yield Shown(time.monotonic() - began)
    for _ in range(round(HEAD_START_S / POLL_S)):
        time.sleep(POLL_S)
        check()
    with at_each_page(check):
        built = build(config, session.served.folder, None, session.workers, lambda *_: check(), memo)
    session.served.complete(frozenset(built.files))
    yield built
