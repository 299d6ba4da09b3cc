"""Put a finished build's files in the place of the last one's.

Every step is a rename. While they go on, the new ledger lies in the state folder as the plan, so that the
next build can finish the job of one that was killed.
"""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from mazebook.core.errors import BuildError
from mazebook.core.interrupts import uninterrupted
from mazebook.output.ledger import Ledger, digest_of, ledger_json, obstacle, read_ledger
from mazebook.output.saving import patiently

STATE = ".mazebook"
LEDGER, PLAN, DRAFT = (f"{STATE}/{name}.json" for name in ("ledger", "plan", "draft"))
NEW, OLD, EDITED = (f"{STATE}/{name}" for name in ("new", "old", "edited"))


@dataclass(frozen=True)
class _Changes:
    arrivals: list[str]
    removals: list[str]
    warnings: list[str]


def swap(folder: Path, before: Ledger, after: Ledger) -> list[str]:
    """The files that differ are in NEW. Returns a warning for each file that the user had edited."""
    changes = _prepared(folder, before, after)
    for name in (*changes.arrivals, *changes.removals):
        if (folder / name).exists():
            _duplicate(folder / name, folder / OLD / name)
    (folder / DRAFT).write_text(ledger_json(after), "utf-8")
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
    """Refuses to replace the user's own files, and keeps a copy of any of ours that they edited."""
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
