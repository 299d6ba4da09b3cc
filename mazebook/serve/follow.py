"""Build again after each change: first the pages to look at, then the whole output folder."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from traceback import format_exc

from mazebook.book.making import BuildTools
from mazebook.config.files import Folder
from mazebook.config.load import load_config
from mazebook.errors import MazebookError
from mazebook.memo import Memo
from mazebook.pipeline.run import Built, build
from mazebook.serve.preview import preview_of
from mazebook.serve.shelf import Shelf
from mazebook.serve.watch import POLL_S, Watched
from mazebook.workers import Progress, Workers

HEAD_START_S = 1.0
"""For the browser to load the preview, before the slow outputs compete with it."""
FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2", ".ttc")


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


class _Superseded(BaseException):
    """Like Ctrl-C, it must pass through code that catches every Exception."""


def follow(session: Session) -> Iterator[News]:
    """Goes on until `session.stop` is set."""
    memo = Memo()
    while not session.stop.is_set():
        watched, failure, is_complete = Watched(session.config), "", False
        try:
            yield from _build_once(session, watched, memo)
            is_complete = True
        except _Superseded:
            pass
        except MazebookError as error:
            failure = str(error)
        except Exception:  # the next edit may well get round it, so the preview stays up
            failure = f"mazebook has met a fault of its own:\n{format_exc()}"
        if not is_complete:
            session.workers.close()  # they may still be busy with what is no longer wanted
        if failure:
            session.shelf.fail(failure)
            yield Failed(failure)
        if any(file.suffix.lower() in FONT_SUFFIXES for file in watched.wait(session.stop, bool(failure))):
            memo = Memo()
            session.workers.close()
            _clear_caches()


def _build_once(session: Session, watched: Watched, memo: Memo) -> Iterator[News]:
    began, check = time.monotonic(), _checkpoint(watched, session.stop)
    session.workers.while_waiting = check
    config = load_config(session.config, folder=Folder(session.config.parent, session.allow_outside, watched))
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


def _checkpoint(watched: Watched, stop: Event) -> Callable[[], None]:
    """Ends a build that a newer edit has made useless. It is cheap enough to call often."""
    due = 0.0

    def check() -> None:
        nonlocal due
        if time.monotonic() >= due:
            if stop.is_set() or watched.changed():
                raise _Superseded
            due = time.monotonic() + POLL_S

    return check


@contextmanager
def _at_each_page(check: Callable[[], None]) -> Iterator[None]:
    """Layout is one long call, which can be left only where it reports its progress."""

    def on_record(record: logging.LogRecord) -> bool:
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


def _clear_caches() -> None:
    """A font is known by its path, in every cache of glyphs and of what is drawn with them."""
    for name, module in list(sys.modules.items()):
        if name.startswith("mazebook."):
            for value in list(vars(module).values()):
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()
