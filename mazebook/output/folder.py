"""A build changes the output folder all at once or not at all, and touches only files that it wrote.

The new files are staged in a hidden folder, and are then swapped in by renames alone. Meanwhile the new
ledger lies in that folder as the plan, so that the next build can finish the job of one that was killed.
"""

import errno
import json
import os
import re
import shutil
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from hashlib import file_digest, sha256
from pathlib import Path, PurePosixPath

from mazebook.core.errors import BuildError
from mazebook.core.process import uninterrupted
from mazebook.core.workers import Progress, no_progress
from mazebook.output.saving import patiently

Files = Iterable[tuple[str, bytes | str]]
"""Each file is its name within the output folder, and its content."""
Ledger = dict[str, dict[str, str]]
"""The ledger lists the files that mazebook wrote, each with its `output`, its book's `stamp` and its
`sha256`.
"""

_KEYS = ("output", "stamp", "sha256")
_LEADS_ELSEWHERE = re.compile(r"^\.|(^|/)\.*(/|$)|[\\:\0]")
_DIGITS = 24

STATE = ".mazebook"
LEDGER, PLAN, DRAFT = (f"{STATE}/{name}.json" for name in ("ledger", "plan", "draft"))
NEW, OLD, EDITED = (f"{STATE}/{name}" for name in ("new", "old", "edited"))

WAIT_S = 600
_CURES = {
    errno.ENOSPC: "free some space",
    errno.EDQUOT: "free some space",
    errno.EACCES: "check its permissions, close any of its files that are open",
    errno.EPERM: "check its permissions",
}


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:_DIGITS]


def digest_of(file: Path) -> str | None:
    """Return a file's digest, or None for a link, a folder or nothing: mazebook writes only plain files."""
    if file.is_symlink() or not file.is_file():
        return None
    with file.open("rb") as opened:
        return file_digest(opened, sha256).hexdigest()[:_DIGITS]


def is_plain_file(file: Path) -> bool:
    """Say whether this absolute path is a file, and reaches it through no link."""
    return file.resolve() == file and file.is_file()


def obstacle(folder: Path, subfolder: str) -> Path | None:
    """Return the link or the file that stands where this path needs a folder, if there is one."""
    for part in filter(None, subfolder.split("/")):
        folder /= part
        if folder.is_symlink() or (folder.exists() and not folder.is_dir()):
            return folder
    return None


def read_ledger(file: Path, folder: Path) -> Ledger:
    """Read a ledger. It can come from a stranger, so names that lead out of `folder` are dropped."""
    is_clear = cache(lambda subfolder: not obstacle(folder, subfolder))
    try:
        return {
            name: {key: str(record[key]) for key in _KEYS}
            for name, record in json.loads(file.read_text("utf-8")).items()
            if not _LEADS_ELSEWHERE.search(name) and is_clear(name.rpartition("/")[0])
        }
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {}


@dataclass(frozen=True)
class _Changes:
    arrivals: list[str]
    removals: list[str]
    warnings: list[str]


def swap(folder: Path, before: Ledger, after: Ledger) -> list[str]:
    """Put the files in NEW in place, and return a warning for each file that the user had edited."""
    changes = _prepared(folder, before, after)
    for name in (*changes.arrivals, *changes.removals):
        if (folder / name).exists():
            _duplicate(folder / name, folder / OLD / name)
    (folder / DRAFT).write_text(json.dumps(after, sort_keys=True), "utf-8")
    with uninterrupted():
        _move(folder / DRAFT, folder / PLAN)
        try:
            _carry_out(folder, changes)
        except OSError:
            _undo(folder, changes)
            raise
    return changes.warnings


def finish_killed_swap(folder: Path) -> list[str]:
    if not (folder / PLAN).exists():
        return []
    changes = _prepared(folder, read_ledger(folder / LEDGER, folder), read_ledger(folder / PLAN, folder))
    with uninterrupted():
        _carry_out(folder, changes)
    return changes.warnings


def tidy(folder: Path) -> None:
    """Remove the working files, unless a swap has still to be finished with them."""
    with uninterrupted(), suppress(OSError):
        if not (folder / PLAN).exists():
            shutil.rmtree(folder / NEW, ignore_errors=True)
            shutil.rmtree(folder / OLD, ignore_errors=True)
            (folder / DRAFT).unlink(missing_ok=True)


def _prepared(folder: Path, before: Ledger, after: Ledger) -> _Changes:
    """Work out the swap. Refuse to replace the user's own files, and copy any of ours that they edited."""
    # The manifest comes last, so that a program that watches it finds the files that it lists.
    arrivals = sorted((name for name in after if (folder / NEW / name).is_file()), key="manifest.json".__eq__)
    for subfolder in sorted({name.rpartition("/")[0] for name in arrivals}):
        if found := obstacle(folder, subfolder):
            raise _in_the_way(found)
    edited, removals, warnings = [], [], []
    for name in arrivals:
        if os.path.lexists(folder / name) and (now := digest_of(folder / name)) != after[name]["sha256"]:
            if not now or name not in before:
                raise _in_the_way(folder / name)
            if now != before[name]["sha256"]:
                edited.append(name)
    for name in edited:
        _duplicate(folder / name, folder / EDITED / name)
        warnings.append(f"{folder / name} had been edited; that version is now {folder / EDITED / name}")
    for name in sorted(before.keys() - after.keys()):
        if (now := digest_of(folder / name)) == before[name]["sha256"]:
            removals.append(name)
        elif now:
            warnings.append(f"{folder / name} is out of date, and was kept because it has been edited")
    return _Changes(arrivals, removals, warnings)


def _in_the_way(path: Path) -> BuildError:
    return BuildError(
        f"{path} is in the way and mazebook did not write it; move it, or choose another folder with -o"
    )


def _duplicate(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    patiently(partial(target.unlink, missing_ok=True))
    try:
        os.link(source, target)
    except OSError:  # a memory stick has no hard links
        shutil.copyfile(source, target)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    patiently(partial(source.replace, target))


def _remove_empty_parents(folder: Path, name: str) -> None:
    with suppress(OSError):
        for parent in PurePosixPath(name).parents[:-1]:
            (folder / parent).rmdir()


def _carry_out(folder: Path, changes: _Changes) -> None:
    for name in changes.arrivals:
        _move(folder / NEW / name, folder / name)
    for name in changes.removals:
        patiently((folder / name).unlink)
        _remove_empty_parents(folder, name)
    _move(folder / PLAN, folder / LEDGER)


def _undo(folder: Path, changes: _Changes) -> None:
    """Put the last build back, as when a PDF viewer on Windows holds one of its files open.

    New files return to NEW, so that the plan still holds if this fails too.
    """
    arrived = [name for name in changes.arrivals if not (folder / NEW / name).exists()]
    for name in arrived:
        _move(folder / name, folder / NEW / name)
    for name in (*changes.arrivals, *changes.removals):
        if not (folder / OLD / name).exists():
            _remove_empty_parents(folder, name)
        elif not (folder / name).exists():
            _move(folder / OLD / name, folder / name)
    patiently((folder / PLAN).unlink)


class Staging:
    """The staging collects a build's files out of sight."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.before = read_ledger(folder / LEDGER, folder)
        self.ledger: Ledger = {}
        self.stamp = ""
        """The stamp tells this book from any other, and is recorded with each file."""
        self.warnings: list[str] = []
        """These are about files that the user has edited."""

    def write(self, output: str, files: Files) -> None:
        """Stage an output's files. An unchanged one is left alone, so that nothing uploads it again."""
        for name, content in files:
            data = content.encode() if isinstance(content, str) else content
            new = digest(data)
            self.ledger[name] = {"output": output, "stamp": self.stamp, "sha256": new}
            if not (self.before.get(name, {}).get("sha256") == new == digest_of(self.folder / name)):
                staged = self.folder / NEW / name
                staged.parent.mkdir(parents=True, exist_ok=True)
                staged.write_bytes(data)

    def read(self, name: str) -> bytes:
        """Return the content that a file of the ledger will have."""
        staged = self.folder / NEW / name
        return (staged if staged.exists() else self.folder / name).read_bytes()

    def keep_all_but(self, outputs: Collection[str]) -> None:
        """Keep the files of the other outputs, if they show this very book."""
        for name, record in self.before.items():
            is_current = record["stamp"] == self.stamp and (self.folder / name).is_file()
            if is_current and record["output"] not in outputs:
                self.ledger.setdefault(name, record)


@contextmanager
def staging(folder: Path, progress: Progress = no_progress) -> Iterator[Staging]:
    """Wait for the folder, and yield its staging. Leaving without an error puts the new files in place."""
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
    """Make the hidden folder. It can come from a stranger, and a link in it would lead writes elsewhere."""
    # Another build may be removing its working files just now.
    with suppress(FileNotFoundError):
        for path in (state,) if state.is_symlink() else state.rglob("*"):
            if path.is_symlink() or path.is_fifo():
                raise BuildError(f"{path} is a link or a pipe that mazebook did not make; remove it")
    state.mkdir(parents=True, exist_ok=True)


@contextmanager
def _turn(folder: Path, progress: Progress) -> Iterator[None]:
    """Hold the folder's lock, so that builds take turns. The system frees the lock of a process that dies."""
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
