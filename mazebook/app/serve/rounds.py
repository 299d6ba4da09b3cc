"""Work on a config again after each change to it or its files, and drop what is out of date."""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from traceback import format_exc
from typing import TypeVar

from mazebook.app.serve.watch import POLL_S, Pause, Watched
from mazebook.book.memo import Memo
from mazebook.config.load import LoadedConfig, load_config
from mazebook.core.errors import BuildError, MazebookError
from mazebook.core.files import Folder
from mazebook.core.workers import Workers

News = TypeVar("News")
FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2", ".ttc")


@dataclass(frozen=True)
class Round:
    """One attempt, on the files as they are now."""

    load: Callable[[], LoadedConfig]
    memo: Memo
    check: Callable[[], None]
    """Ends the round if a newer edit has made it useless. It is cheap enough to call often."""


class _Superseded(BaseException):
    """Like Ctrl-C, it must pass through code that catches every Exception."""


def own_fault() -> BuildError:
    """For the exception that is being handled, where a server must outlive it."""
    return BuildError(f"mazebook has met a fault of its own:\n{format_exc()}")


class Rounds:
    """The attempts on one config. What each has made is kept for the next."""

    def __init__(self, config: Path, allow_outside: bool = False) -> None:
        self._config, self._allow_outside = config, allow_outside
        self._memo, self._watched = Memo(), Watched(config)
        self._has_ended = self._has_failed = False

    def is_due(self) -> bool:
        """Whether the last round was dropped, or a file has changed since it began."""
        return not self._has_ended or bool(self._watched.changed(or_beside=self._has_failed))

    def run(
        self, workers: Workers, pause: Pause, work: Callable[[Round], Iterator[News]]
    ) -> Iterator[News | MazebookError]:
        """Yields the news of one round, or what ended it. The round is dropped if `pause` says to stop."""
        if any(file.suffix.lower() in FONT_SUFFIXES for file in self._watched.saved()):
            self._memo = Memo()
            workers.close()
            _clear_caches()
        self._watched, failure, is_complete = Watched(self._config), None, False
        folder = Folder(self._config.parent, self._allow_outside, self._watched)
        workers.while_waiting = check = _checkpoint(self._watched, pause)
        try:
            yield from work(Round(partial(load_config, self._config, folder=folder), self._memo, check))
            is_complete = True
        except _Superseded:
            pass
        except MazebookError as error:
            failure = error
        except Exception:  # the next edit may well get round it
            failure = own_fault()
        self._has_ended, self._has_failed = is_complete or bool(failure), bool(failure)
        if not is_complete:
            workers.close()  # they may still be busy with what is no longer wanted
        if failure:
            yield failure


def _checkpoint(watched: Watched, pause: Pause) -> Callable[[], None]:
    due = 0.0

    def check() -> None:
        nonlocal due
        if time.monotonic() >= due:
            if pause(0) or watched.changed():
                raise _Superseded
            due = time.monotonic() + POLL_S

    return check


def _clear_caches() -> None:
    """A font is known by its path, in every cache of glyphs and of what is drawn with them."""
    for name, module in list(sys.modules.items()):
        if name.startswith("mazebook."):
            for value in list(vars(module).values()):
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()
