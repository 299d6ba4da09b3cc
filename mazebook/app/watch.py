"""The preview and the studio watch a config and the files that it names, and start again after each edit.

The files are few, some may not exist yet, and which they are is known only as the build reads them. So they
are polled, each against its state just before it was read, and no edit can fall between two builds.
"""

import sys
import time
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from traceback import format_exc
from typing import TypeVar

from mazebook.book.making import Memo
from mazebook.config.load import LoadedConfig, load_config
from mazebook.core.errors import BuildError, MazebookError
from mazebook.core.files import Folder
from mazebook.core.workers import Workers
from mazebook.output.previous_build import theme_files

POLL_S = 0.05

Pause = Callable[[float], bool]
"""A pause lets that many seconds pass, and says whether it is time to stop."""

News = TypeVar("News")
FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2", ".ttc")


def _state(path: Path) -> Hashable:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _is_filled(path: Path) -> bool:
    try:
        return path.is_file() and path.stat().st_size > 0
    except OSError:
        return False


def _contents(path: Path) -> Hashable:
    return frozenset((file, _state(file)) for file in theme_files(path)) or _state(path)


class Watched(set[Path]):
    """This set stands in for `Folder.used`, and notes the state of each file that is added.

    A folder is watched with all that is in it.
    """

    def __init__(self, config: Path) -> None:
        super().__init__()
        self._config, self._config_state = config, _state(config)
        self._beside = _state(config.parent)
        self._states: dict[Path, Hashable] = {}

    def add(self, path: Path) -> None:
        if path not in self:
            self._states[path] = _contents(path)
            super().add(path)

    def changed(self, or_beside: bool = False) -> list[Path]:
        """Return the changed files.

        `or_beside` also counts a new file beside the config, since the config may have been missing it.
        """
        found = [path for path, state in self._states.items() if _contents(path) != state]
        if _state(self._config) != self._config_state:
            found.append(self._config)
        if or_beside and _state(self._config.parent) != self._beside:
            found.append(self._config.parent)
        return found

    def saved(self) -> list[Path]:
        """Return the changed files. If an editor has just emptied one, wait a moment for it to be filled."""
        if not all(map(_is_filled, self.changed())):
            time.sleep(POLL_S)
        return self.changed()


@dataclass(frozen=True)
class Attempt:
    """An attempt is one try at making the book from the files as they are now."""

    load: Callable[[], LoadedConfig]
    memo: Memo
    check: Callable[[], None]
    """This ends the attempt if a newer edit has made it useless. It is cheap enough to call often."""


class _Superseded(BaseException):
    """A newer edit has come. Like Ctrl-C, this must pass through code that catches every Exception."""


def own_fault() -> BuildError:
    """Return an error that reports the exception being handled, for a server that must outlive it."""
    return BuildError(f"mazebook has met a fault of its own:\n{format_exc()}")


class Rebuilder:
    """A rebuilder runs the attempts on one config, and keeps the mazes that each made for the next."""

    def __init__(self, config: Path, allow_outside: bool = False) -> None:
        self._config, self._allow_outside = config, allow_outside
        self._memo, self._watched = Memo(), Watched(config)
        self._has_ended = self._has_failed = False

    def is_due(self) -> bool:
        """Say whether the last attempt was dropped, or a file has changed since it began."""
        return not self._has_ended or bool(self._watched.changed(or_beside=self._has_failed))

    def run(
        self, workers: Workers, pause: Pause, work: Callable[[Attempt], Iterator[News]]
    ) -> Iterator[News | MazebookError]:
        """Yield what `work` yields in one attempt, or the error that ended it.

        The attempt is dropped if `pause` says to stop.
        """
        if any(file.suffix.lower() in FONT_SUFFIXES for file in self._watched.saved()):
            self._memo = Memo()
            workers.close()
            _clear_caches()
        self._watched, failure, is_complete = Watched(self._config), None, False
        folder = Folder(self._config.parent, self._allow_outside, self._watched)
        workers.while_waiting = check = _checkpoint(self._watched, pause)
        try:
            yield from work(Attempt(partial(load_config, self._config, folder=folder), self._memo, check))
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
    """Clear every cache in the package, since those of glyphs and drawings know a font only by its path."""
    for name, module in list(sys.modules.items()):
        if name.startswith("mazebook."):
            for value in list(vars(module).values()):
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()
