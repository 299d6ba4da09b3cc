"""The output folder. A build changes it all at once or not at all, and touches only files that it wrote."""

import errno
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mazebook.core.errors import BuildError
from mazebook.core.workers import Progress, no_progress
from mazebook.output.ledger import Ledger, digest, digest_of, read_ledger
from mazebook.output.swap import LEDGER, NEW, STATE, finish_killed_swap, swap, tidy

WAIT_S = 600
_CURES = {
    errno.ENOSPC: "free some space",
    errno.EDQUOT: "free some space",
    errno.EACCES: "check its permissions, close any of its files that are open",
    errno.EPERM: "check its permissions",
}


class Staging:
    """Collects a build's files out of sight."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.before = read_ledger(folder / LEDGER, folder)
        self.ledger: Ledger = {}
        self.stamp = ""
        self.warnings: list[str] = []
        """About files that the user has edited."""

    def write(self, output: str, name: str, content: bytes | str) -> None:
        """A file that would not change is left alone, so that its date stays and nothing uploads it again."""
        data = content.encode() if isinstance(content, str) else content
        new = digest(data)
        self.ledger[name] = {"output": output, "stamp": self.stamp, "sha256": new}
        if not (self.before.get(name, {}).get("sha256") == new == digest_of(self.folder / name)):
            staged = self.folder / NEW / name
            staged.parent.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(data)

    def write_all(self, output: str, files: Iterable[tuple[str, bytes | str]]) -> None:
        for name, content in files:
            self.write(output, name, content)

    def keep_current(self, wanted: Callable[[str], bool]) -> None:
        """Keep the files of these outputs that show this very book."""
        for name, record in self.before.items():
            if wanted(record["output"]) and record["stamp"] == self.stamp and (self.folder / name).is_file():
                self.ledger.setdefault(name, record)


@contextmanager
def staging(folder: Path, progress: Progress = no_progress) -> Iterator[Staging]:
    """Builds into one folder take turns. Leaving without an error puts the new files in place."""
    try:
        _make_state(folder / STATE)
        with _turn(folder, progress):
            warnings = finish_killed_swap(folder)
            tidy(folder)
            try:
                yield (staged := Staging(folder))
                staged.warnings = warnings + swap(folder, staged.before, staged.ledger)
            finally:
                tidy(folder)
    except OSError as error:
        cure = f"{_CURES[error.errno]}, or " if error.errno in _CURES else ""
        raise BuildError(
            f"cannot write to {folder}: {error.strerror or error}; {cure}choose another folder with -o"
        ) from None


def _make_state(state: Path) -> None:
    """It can come with a stranger's config, and a link in it would lead writes elsewhere."""
    # Another build may be removing its working files just now.
    with suppress(FileNotFoundError):
        for path in (state,) if state.is_symlink() else state.rglob("*"):
            if path.is_symlink() or path.is_fifo():
                raise BuildError(f"{path} is a link or a pipe that mazebook did not make; remove it")
    state.mkdir(parents=True, exist_ok=True)


@contextmanager
def _turn(folder: Path, progress: Progress) -> Iterator[None]:
    """The system frees the lock of a process that dies."""
    from filelock import FileLock, Timeout

    lock, began = FileLock(folder / STATE / "lock"), time.monotonic()
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            if (waited_s := time.monotonic() - began) > WAIT_S:
                raise BuildError(
                    f"another build is using {folder}; wait for it, or choose another folder with -o"
                ) from None
            progress("Waiting for another build of this folder", int(waited_s), WAIT_S)
    try:
        yield
    finally:
        lock.release()
