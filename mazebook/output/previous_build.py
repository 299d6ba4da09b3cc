"""The previous build lies in the output folder. This module reads it, and tells which mazes have changed."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

from mazebook.book.book import Book
from mazebook.book.manifest import mask_hashes, stem
from mazebook.book.sheets import Sheet
from mazebook.book.spec import drawn_shape
from mazebook.config.recipes import recipe_entry, written
from mazebook.config.upgrade import LATEST
from mazebook.core.errors import InputError, Problem
from mazebook.core.tables import plain
from mazebook.output.folder import STATE, digest, digest_of
from mazebook.version import __version__

Record = dict[str, Any]
"""A manifest has one of these for each maze."""
LONGEST_STEM = 50
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


def theme_files(theme: Path) -> Iterator[Path]:
    """Yield every file that could be a template, skipping output folders, which may lie among them."""
    for parent, folders, files in os.walk(theme):
        folders[:] = [name for name in folders if not (name[0] == "." or Path(parent, name, STATE).exists())]
        yield from (Path(parent, name) for name in files if name[0] != ".")


def stamp_of(book: Book) -> str:
    """Return a digest that changes whenever anything that the outputs are made from does."""
    config, theme = book.config, book.theme.folder
    data = {key: value for key, value in config.document.data.items() if key != "outputs"}
    templates = {}
    for file in theme_files(theme) if theme else ():
        with suppress(InputError, OSError):  # a link out of the folder is an error only if it is used
            templates[os.path.relpath(file, theme)] = digest_of(config.folder.find(str(file)))
    used = sorted({digest_of(file) or "" for file in config.folder.used} - {"", *templates.values()})
    return digest(json.dumps([__version__, data, templates, used], sort_keys=True).encode())


def reprint_stem(full_name: str) -> str:
    """Return how the names of the files that hold one pupil's sheets begin."""
    return "-".join(["pupil", *plain(full_name)[:LONGEST_STEM].split()])


def _stored(file: Path) -> dict[str, Any]:
    """Read a JSON file. Return nothing for a link, which mazebook never writes."""
    return dict(json.loads(file.read_text("utf-8"))) if file.is_file() and not file.is_symlink() else {}


@dataclass(frozen=True)
class PreviousBuild:
    """This is what an output folder's manifest says. An older mazebook wrote no version or seed."""

    folder: Path
    mazes: list[Record] = field(default_factory=list)
    version: object = None
    seed: object = None

    def data_of(self, maze: Record) -> dict[str, Any]:
        """Return the maze's JSON, or nothing if that is missing or damaged."""
        try:
            return _stored(self.folder / f"{stem(maze['number'])}.json")
        except _UNREADABLE:
            return {}


def previous_build(folder: Path) -> PreviousBuild:
    """Read the folder's manifest. One that is missing, damaged or another program's has no mazes."""
    try:
        manifest = _stored(folder / "manifest.json")
        mazes = [
            {
                **maze,
                "number": int(maze["number"]),
                "recipe": dict(maze["recipe"]),
                "other_papers": {name: dict(each) for name, each in maze.get("other_papers", {}).items()},
            }
            for maze in manifest["mazes"]
        ]
        return PreviousBuild(folder, mazes, manifest.get("version"), manifest.get("seed"))
    except _UNREADABLE:
        return PreviousBuild(folder)


class Changes:
    """The changes set the book's mazes against the previous build's. A maze that only moved is the same."""

    def __init__(self, book: Book, previous: PreviousBuild) -> None:
        self.book, self.previous = book, previous
        by_id: dict[str, list[Record]] = {}
        for maze in previous.mazes:
            by_id.setdefault(str(maze.get("id")), []).append(maze)
        self.new: list[Sheet] = []
        for sheet in book.sheets if previous.mazes else ():
            alike = by_id.get(sheet.puzzle.id, [])
            if same := next((maze for maze in alike if self._is_same(sheet, maze)), None):
                alike.remove(same)
            else:
                self.new.append(sheet)
        self.lost = sorted(
            (maze for each in by_id.values() for maze in each), key=lambda maze: maze["number"]
        )

    def _is_same(self, sheet: Sheet, maze: Record) -> bool:
        """Compare the maze's own file, if it is still there, since an id leaves out gates and trail."""
        puzzle, data = sheet.puzzle, self.previous.data_of(maze)
        if not data:
            return maze.get("solution_length") == len(puzzle.solution)
        trail = [[cell, label] for cell, label in puzzle.plain_trail.items()]
        return (data.get("solution"), data.get("trail")) == (puzzle.solution.tolist(), trail)

    @property
    def summary(self) -> str:
        """Return a sentence for the end of a build, or nothing if no maze is new."""
        return (
            f"New since the last build: {mazes_in_words(sheet.number for sheet in self.new)}."
            if self.new
            else ""
        )

    def refuse_unstated_version(self) -> None:
        """Refuse to change mazes that may date from when a config with no version was version 1."""
        if self.lost and not self.previous.version and "version" not in self.book.settings.given:
            mazes = mazes_in_words(maze["number"] for maze in self.lost)
            message = (
                f"a config that names no version gets version {LATEST}'s defaults, which would change "
                f'{mazes} of the book in {self.previous.folder}; add the line "version: 1" to keep that '
                f'book as it is, or "version: {LATEST}" to have fairer mazes and true outlines'
            )
            raise InputError(self.book.config.problem("version", message))

    def warnings(self) -> list[Problem]:
        """Warn of the mazes that have changed although their author may not have meant them to."""
        return [*self._changed_masks(), *self._side_effects(), *self._old_reprints()]

    def _old_reprints(self) -> Iterator[Problem]:
        """Warn of each pupil's own file that is left behind, if that pupil's mazes have changed."""
        stems = {reprint_stem(str(maze["name"])) for maze in self.lost if "name" in maze}
        for file in sorted(self.previous.folder.glob("pupil-*.pdf")) if stems else ():
            if re.sub(r"(-\d+)?(\.v\d+)?\.pdf$", "", file.name) in stems or file.stem in stems:
                yield Problem(f"{file} was kept, but this pupil's mazes have changed since the last build")

    def _changed_masks(self) -> Iterator[Problem]:
        """Warn of each image or font that gives another silhouette than it did."""
        for shape, mask in mask_hashes(self.book.sheets).items():
            alike = (maze for maze in self.previous.mazes if written(shape) in maze["recipe"].values())
            if any(maze.get("mask") != mask for maze in alike):
                yield Problem(
                    f'"{shape}" gives another silhouette than in the last build, so its mazes have changed'
                )

    def _side_effects(self) -> Iterator[Problem]:
        """Warn where an edit to one maze replaced its whole entry, whose seeds follow from all its keys."""
        settings = self.book.settings
        if self.previous.seed not in (None, settings.seed):
            return
        new, replaced = set(self.new), self._reseeded()
        by_entry = sorted(self.book.sheets, key=lambda sheet: sheet.spec.entry)
        for index, together in groupby(by_entry, lambda sheet: sheet.spec.entry):
            entry, sheets = settings.entries[index], list(together)
            before: dict[Sheet, Record] = {sheet: replaced[sheet] for sheet in sheets if sheet in replaced}
            was_asked = entry.seed or all(sheet.spec.reroll.number in entry.reroll for sheet in before)
            if new.issuperset(sheets) and not was_asked and (seed := _seed_that_keeps(sheets, before)):
                mazes = mazes_in_words(sheet.number for sheet in before)
                place = 'in place of its "reroll"' if entry.reroll and not entry.roster else "in the entry"
                message = (
                    f"an edit has replaced every maze of this entry; to keep {mazes} as before, "
                    f"write this line {place}: seed: {seed}"
                )
                yield self.book.config.in_entry(index, Problem(message))

    def _reseeded(self) -> dict[Sheet, Record]:
        """Pair each new maze with a lost one that differs from it by its seed alone, if there is one."""
        avoided, masks = self.book.settings.avoided.ids, mask_hashes(self.new)
        lost: dict[str, list[Record]] = {}
        for maze in self.lost:
            if str(maze.get("id")) not in avoided:
                alike = _all_but_seed(maze["recipe"], maze.get("name"), maze.get("mask"))
                lost.setdefault(alike, []).append(maze)
        pairs = {}
        for sheet in self.new:
            recipe, pupil = sheet.puzzle.recipe, sheet.spec.pupil
            key = _all_but_seed(recipe_entry(recipe), pupil and pupil.name, masks.get(drawn_shape(recipe)))
            if lost.get(key) and (maze := lost[key].pop(0))["recipe"].get("seed") != recipe.seed:
                pairs[sheet] = maze
        return pairs


def _all_but_seed(recipe: Record, pupil: object, mask: object) -> str:
    return json.dumps([{**recipe, "seed": None}, pupil, mask], sort_keys=True)


def _seed_that_keeps(sheets: Sequence[Sheet], before: dict[Sheet, Record]) -> str:
    """Return the `seed` that brings the mazes back: one for a class, or else one for each maze."""
    if sheets[0].spec.pupil:
        return str(next(iter(before.values())).get("class_seed", ""))
    seeds = (
        str(before[sheet]["recipe"].get("seed")) if sheet in before else sheet.puzzle.recipe.seed
        for sheet in sheets
    )
    return f"[{', '.join(seed if seed.isalnum() else json.dumps(seed) for seed in seeds)}]"


def mazes_in_words(numbers: Iterable[int]) -> str:
    """Return such words as "maze 3" or "mazes 1, 4 to 9 and 12"."""
    ordered, parts = sorted(numbers), list[str]()
    for _, run in groupby(enumerate(ordered), lambda each: each[1] - each[0]):
        row = [str(number) for _, number in run]
        parts += [f"{row[0]} to {row[-1]}"] if len(row) > 2 else row
    if len(ordered) == 1:
        return f"maze {parts[0]}"
    return "mazes " + " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
