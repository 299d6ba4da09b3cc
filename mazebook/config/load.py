"""A config is read and checked here, and everything that is wrong with it is reported in one go."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mazebook.config.checks import RELIES_ON, locate, problems_in
from mazebook.config.document import MAX_BYTES, Document, Location, read_document
from mazebook.config.entry import Entry
from mazebook.config.levels import level_names
from mazebook.config.settings import Settings
from mazebook.config.warnings import warnings_in
from mazebook.core.errors import (
    InputError,
    Problem,
    blaming,
    in_file,
)
from mazebook.core.files import Folder, read_text
from mazebook.core.keys import Key
from mazebook.core.readers import unknown_key
from mazebook.core.values import parse_seed


@dataclass(frozen=True)
class LoadedConfig:
    """This config has been read and checked."""

    name: str
    settings: Settings
    document: Document
    folder: Folder

    @property
    def warnings(self) -> list[Problem]:
        found = [self.document.problem(*each) for each in warnings_in(self.settings)]
        return list(dict.fromkeys(self.folder.warnings + self.document.warnings + found))

    def problem(self, key: str, message: str) -> Problem:
        """Return a problem at the line of one of the book's keys."""
        return self.document.problem((key,), message)

    def in_entry(self, index: int, problem: Problem, level: str | None = None) -> Problem:
        """Give a place in the file to a problem that so far has only an entry's key."""
        return self.document.problem(locate(self.settings, index, problem.key, level), problem.message)


def load_config(
    file: Path, seed: str | None = None, allow_outside: bool = False, folder: Folder | None = None
) -> LoadedConfig:
    """Read a config, with `seed` in place of the book's.

    A caller's `folder` learns what was read, even if this fails.
    """
    folder = folder or Folder(file.parent, allow_outside)
    document = read_document(read_text(file, str(file), folder.warnings, MAX_BYTES), str(file))
    if seed is not None and isinstance(document.data, dict):
        with blaming("--seed"):
            document.data["seed"] = parse_seed(seed)
    return checked(document, folder, file.stem)


def checked(document: Document, folder: Folder, name: str) -> LoadedConfig:
    """Return the document's settings, or raise an InputError with all of its problems."""
    if not isinstance(document.data, dict):
        message = 'a config is a list of "key: value" lines; "mazebook init" writes one to start from'
        raise InputError(document.problem((), message))
    reading = _Reading(document, replace(folder, levels=level_names(document.data)))
    settings = reading.settings()
    problems = [*document.problems, *reading.problems]
    if settings:
        found = (each for each in problems_in(settings) if not _follows_from(each[0], reading.faulty))
        problems += [document.problem(*each) for each in found]
    if problems or not settings:
        raise InputError(*sorted(problems, key=lambda each: (each.file != document.file, each.line or 0)))
    return LoadedConfig(name, settings, document, reading.folder)


def _follows_from(where: Location, faulty: set[Location]) -> bool:
    """Say whether a finding may be true only because a faulty key was set aside."""
    places = (where[:-1], ("defaults",), ())
    needed = ((*place, key) for key in RELIES_ON.get(str(where[-1]), ()) for place in places)
    return not faulty.isdisjoint((where, *needed))


class _Reading:
    """A faulty key is reported and set aside, so that the rest can still be checked against each other."""

    def __init__(self, document: Document, folder: Folder) -> None:
        self.document, self.folder = document, folder
        self.problems: list[Problem] = []
        self.faulty: set[Location] = set()

    def settings(self) -> Settings | None:
        """Return the settings, or None if there is no list of entries."""
        data = dict(self.document.data)
        defaults, pages = data.pop("defaults", None), data.pop("pages", None)
        given = self._keys(data, (), Settings.KEYS)
        if defaults is not None:  # it is None if all its lines are commented out
            given["defaults"] = Entry(self._keys(defaults, ("defaults",), Entry.KEYS))
        if isinstance(pages, list):
            entries = (Entry(self._keys(each, ("pages", at), Entry.KEYS)) for at, each in enumerate(pages))
            return Settings({**given, "pages": tuple(entries)})
        if isinstance(pages, dict) and pages:
            message = 'each entry starts with a plain hyphen and a space, as in "- count: 10"'
            self.problems.append(
                replace(self.document.problem(("pages", next(iter(pages))), message), key="pages")
            )
        else:
            self._refuse(
                ("pages",),
                "a book needs a list of entries" + in_file(' under "pages:", such as "- count: 10"', ""),
            )
        return None

    def _keys(self, data: Any, where: Location, keys: Mapping[str, Key[Any]]) -> dict[str, Any]:
        if not isinstance(data, dict):
            self._refuse(
                where, 'expected keys, such as "size: 12x16"; check the colon and the space after it'
            )
            return {}
        given = {}
        for name, value in data.items():
            if name not in keys:
                self._refuse((*where, name), _unknown_key(name, bool(where), "pages" in self.document.data))
                continue
            try:
                given[name] = keys[name].reader(value, self.folder)
            except InputError as error:
                self.faulty.add((*where, name))
                self.problems += [self.document.placed(each, (*where, name)) for each in error.problems]
        return given

    def _refuse(self, where: Location, message: str) -> None:
        self.faulty.add(where)
        self.problems.append(self.document.problem(where, message))


def _unknown_key(key: str, in_entry: bool, has_pages: bool) -> str:
    of_a_book = (*Settings.KEYS, "defaults", "pages")
    here, there = (Entry.KEYS, of_a_book) if in_entry else (of_a_book, Entry.KEYS)
    if key in there and (has_pages or key != "page"):
        place = (
            "the book; move it to the top, with no indent"
            if in_entry
            else "an entry; move it under defaults or pages"
        )
        return f'"{key}" is a key of {place}'
    if key == "chamber":
        return "a chamber is a part of gates; write gates: {chamber: 4}"
    return unknown_key(key, here)
