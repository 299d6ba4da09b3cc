"""The output folder. A build changes it all at once or not at all, and touches only files that it wrote."""

import json
import os
import shutil
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath

from mazebook.errors import BuildError

STATE = ".mazebook"
"""Holds the ledger of our files, the lock, and the files of a build that is under way."""
LEDGER = "ledger.json"
WAIT_S = 600

Ledger = dict[str, dict[str, str]]
"""For each file: the `output` that it belongs to, the `stamp` of the book that it shows and its `sha256`."""


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:24]


class Staging:
    """Collects a build's files out of sight."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.area = folder, folder / STATE / "new"
        self.before = _read_ledger(folder / STATE / LEDGER)
        self.ledger: Ledger = {}
        self.stamp = ""
        self.spared: list[str] = []
        """Stale files that the user has edited, which are now theirs."""

    def write(self, output: str, name: str, content: bytes | str) -> None:
        data = content.encode() if isinstance(content, str) else content
        self.ledger[name] = {"output": output, "stamp": self.stamp, "sha256": _digest(data)}
        if not (self.before.get(name, {}).get("sha256") == _digest(data) and self._is_untouched(name)):
            (self.area / name).parent.mkdir(parents=True, exist_ok=True)
            (self.area / name).write_bytes(data)

    def keep_current(self, wanted: Callable[[str], bool]) -> None:
        """Keep the files of these outputs that show this very book."""
        for name, record in self.before.items():
            if wanted(record["output"]) and record["stamp"] == self.stamp and (self.folder / name).is_file():
                self.ledger.setdefault(name, record)

    def _is_untouched(self, name: str) -> bool:
        file = self.folder / name
        return file.is_file() and _digest(file.read_bytes()) == self.before[name]["sha256"]

    def _check_the_way(self) -> None:
        for name in self.ledger:
            target, staged = self.folder / name, self.area / name
            if not staged.exists():
                continue
            parents = [self.folder / parent for parent in PurePosixPath(name).parents[:-1]]
            blocked = [each for each in parents if each.is_symlink() or each.is_file()]
            is_strange = (
                name not in self.before and target.is_file() and target.read_bytes() != staged.read_bytes()
            )
            if blocked or is_strange or target.is_dir():
                raise BuildError(
                    f"{(blocked or [target])[0]} is in the way and mazebook did not write it; "
                    "move it, or choose another folder with -o"
                )

    def commit(self) -> None:
        self._check_the_way()
        stale = [name for name in self.before if name not in self.ledger and (self.folder / name).is_file()]
        self.spared = [name for name in stale if not self._is_untouched(name)]
        removals = [name for name in stale if name not in self.spared]
        self.area.mkdir(exist_ok=True)
        (self.folder / STATE / "ledger.new").write_text(json.dumps(self.ledger), "utf-8")
        (self.folder / STATE / "plan.new").write_text(json.dumps(removals), "utf-8")
        with _uninterrupted():
            (self.folder / STATE / "plan.new").replace(self.folder / STATE / "plan.json")
            try:
                _carry_out(self.folder)
            except OSError:
                _undo(self.folder)
                raise


def _inside(folder: Path, name: object) -> bool:
    """A ledger can come with a stranger's folder, so what it names is checked."""
    return (
        isinstance(name, str)
        and "\0" not in name
        and (folder / name).resolve().is_relative_to(folder.resolve())
    )


def _read_ledger(file: Path) -> Ledger:
    try:
        records = json.loads(file.read_text("utf-8")).items()
        keys = ("output", "stamp", "sha256")
        return {
            name: {key: str(record[key]) for key in keys}
            for name, record in records
            if _inside(file.parents[1], name)
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def _files(folder: Path) -> list[str]:
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _carry_out(folder: Path) -> None:
    """Move the staged files into place. If this is cut short, doing it again finishes the job."""
    state = folder / STATE
    removals = [
        name for name in json.loads((state / "plan.json").read_text("utf-8")) if _inside(folder, name)
    ]
    arrivals = sorted(_files(state / "new"), key=lambda name: name == "manifest.json")
    for name in (*removals, *arrivals):
        if (folder / name).is_file() and not (state / "old" / name).exists():
            (state / "old" / name).parent.mkdir(parents=True, exist_ok=True)
            try:
                os.link(folder / name, state / "old" / name)
            except OSError:  # a memory stick has no hard links
                shutil.copyfile(folder / name, state / "old" / name)
    for name in arrivals:
        _move(state / "new" / name, folder / name)
    for name in removals:
        (folder / name).unlink(missing_ok=True)
        for parent in PurePosixPath(name).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    if (state / "ledger.new").exists():
        (state / "ledger.new").replace(state / LEDGER)
    (state / "plan.json").unlink()


def _undo(folder: Path) -> None:
    """Put the last build back, as when a PDF viewer on Windows holds one of its files open."""
    state = folder / STATE
    before, waiting = _read_ledger(state / LEDGER), set(_files(state / "new"))
    for name in _read_ledger(state / "ledger.new").keys() - before.keys() - waiting:
        (folder / name).unlink(missing_ok=True)
    for name in set(_files(state / "old")) - waiting:
        with suppress(OSError):
            _move(state / "old" / name, folder / name)
    (state / "plan.json").unlink(missing_ok=True)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = {each: signal.signal(each, signal.SIG_IGN) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def _tidy(state: Path) -> None:
    for name in ("new", "old"):
        shutil.rmtree(state / name, ignore_errors=True)
    for name in ("ledger.new", "plan.new"):
        (state / name).unlink(missing_ok=True)


@contextmanager
def staging(folder: Path) -> Iterator[Staging]:
    """Builds into one folder take turns. Leaving without an error puts the new files in place."""
    from filelock import FileLock, Timeout

    state = folder / STATE
    try:
        if state.is_symlink():
            raise BuildError(f"{state} is a link; remove it")
        state.mkdir(parents=True, exist_ok=True)
        with FileLock(state / "lock", timeout=WAIT_S):
            if (state / "plan.json").exists():
                _carry_out(folder)  # a build was killed while it moved its files
            _tidy(state)
            try:
                yield (staged := Staging(folder))
                staged.commit()
            finally:
                _tidy(state)
    except Timeout:
        raise BuildError(
            f"another build is using {folder}; wait for it, or choose another folder with -o"
        ) from None
    except OSError as error:
        raise BuildError(
            f"cannot write to {folder}: {error.strerror}; free some space, close the files that are open "
            "in it, or choose another folder with -o"
        ) from None
