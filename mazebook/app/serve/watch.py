"""Notice when a file that a build has read is changed.

The files are few, some may not exist yet, and which they are is known only as the build reads them. So they
are polled, each against its state just before it was read, and no edit can fall between two builds.
"""

import time
from collections.abc import Callable, Hashable
from pathlib import Path

from mazebook.output.earlier import theme_files

POLL_S = 0.05

Pause = Callable[[float], bool]
"""Lets that many seconds pass, and says whether it is time to stop."""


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
    """Stands in for `Folder.used`. A folder is watched with everything in it."""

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
        """`or_beside` also counts a new file or folder beside the config, which may be what it lacked."""
        found = [path for path, state in self._states.items() if _contents(path) != state]
        if _state(self._config) != self._config_state:
            found.append(self._config)
        if or_beside and _state(self._config.parent) != self._beside:
            found.append(self._config.parent)
        return found

    def saved(self) -> list[Path]:
        """The changed files, after a moment's wait for any that an editor has emptied and not yet filled."""
        if not all(map(_is_filled, self.changed())):
            time.sleep(POLL_S)
        return self.changed()
