"""Read a config, and report everything that is wrong with it in one go."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from mazebook.config.checks import RELIES_ON, locate, problems_in
from mazebook.config.document import MAX_BYTES, Document, Location, read_document
from mazebook.config.doubts import warnings_in
from mazebook.config.entry import Entry
from mazebook.config.levels import level_names
from mazebook.config.settings import Settings
from mazebook.core.errors import InputError, Problem, blaming
from mazebook.core.files import Folder, read_text
from mazebook.core.keys import InvalidError, unknown_key
from mazebook.core.values import parse_seed


@dataclass(frozen=True)
class LoadedConfig:
    """A config that has been read and checked."""

    name: str
    settings: Settings
    document: Document
    folder: Folder

    @property
    def warnings(self) -> list[Problem]:
        found = [self.document.problem(*each) for each in warnings_in(self.settings)]
        return list(dict.fromkeys(self.folder.warnings + self.document.warnings + found))

    def problem(self, key: str, message: str) -> Problem:
        """About a key of the book."""
        return self.document.problem((key,), message)

    def in_entry(self, index: int, problem: Problem, level: str | None = None) -> Problem:
        """Give a place in the file to a problem that so far has only an entry's key."""
        return self.document.problem(locate(self.settings, index, problem.key, level), problem.message)


def load_config(
    file: Path, seed: str | None = None, allow_outside: bool = False, folder: Folder | None = None
) -> LoadedConfig:
    """`seed` replaces the book's. A caller's `folder` learns what was read, even if loading fails."""
    folder = folder or Folder(file.parent, allow_outside)
    document = read_document(read_text(file, str(file), folder.warnings, MAX_BYTES), str(file))
    if seed is not None and isinstance(document.data, dict):
        with blaming("--seed"):
            document.data["seed"] = parse_seed(seed)
    return checked(document, folder, file.stem)


def checked(document: Document, folder: Folder, name: str) -> LoadedConfig:
    """The document's settings, or an InputError with all of its problems."""
    if not isinstance(document.data, dict):
        message = 'a config is a list of "key: value" lines; "mazebook init" writes one to start from'
        raise InputError(document.problem((), message))
    if document.data.get("defaults", {}) is None:  # all its lines are commented out
        del document.data["defaults"]
    folder = replace(folder, levels=level_names(document.data))
    problems, faulty = list(document.problems), list[Location]()
    settings = None
    # Faulty keys are set aside, so that the rest can still be checked against each other.
    while settings is None and ("pages",) not in faulty:
        try:
            settings = Settings.model_validate(document.data, context=folder)
        except ValidationError as error:
            for detail in error.errors():
                problems += _explained(detail, document)
                faulty.append(_set_aside(document.data, detail["loc"]))
    if settings:
        unsound = set(faulty)
        found = (each for each in problems_in(settings) if not _follows_from(each[0], unsound))
        problems += [document.problem(*each) for each in found]
    if problems or not settings:
        raise InputError(*sorted(problems, key=lambda each: (each.file != document.file, each.line or 0)))
    return LoadedConfig(name, settings, document, folder)


def _follows_from(where: Location, faulty: set[Location]) -> bool:
    """Whether a finding may be true only because a faulty key was set aside."""
    places = (where[:-1], ("defaults",), ())
    needed = ((*place, key) for key in RELIES_ON.get(str(where[-1]), ()) for place in places)
    return not faulty.isdisjoint((where, *needed))


def _set_aside(data: Any, where: Location) -> Location:
    *outer, last = where
    for part in outer:
        data = data[part]
    if isinstance(data, list):
        data[int(last)] = {}
    else:
        data.pop(last, None)
    return where


def _explained(detail: Any, document: Document) -> Iterator[Problem]:
    where, cause = detail["loc"], detail.get("ctx", {}).get("error")
    if isinstance(cause, InvalidError):
        for each in cause.problems:
            inner = (
                int(part) if part.isdecimal() and len(part) < 7 else part
                for part in (each.key or "").split(".")
                if part
            )
            yield each if each.file else document.problem((*where, *inner), each.message)
    elif detail["type"] == "extra_forbidden":
        yield document.problem(where, _unknown_key(where, "pages" in document.data))
    elif where == ("pages",) and isinstance(keys := document.data.get("pages"), dict) and keys:
        message = 'each entry starts with a plain hyphen and a space, as in "- count: 10"'
        yield replace(document.problem((*where, next(iter(keys))), message), key="pages")
    elif where == ("pages",):
        yield document.problem(where, 'a book needs a list of entries under "pages:", such as "- count: 10"')
    else:
        yield document.problem(
            where, 'expected keys, such as "size: 12x16"; check the colon and the space after it'
        )


def _unknown_key(where: Location, has_pages: bool) -> str:
    key, in_entry = str(where[-1]), len(where) > 1
    here, there = (Entry, Settings) if in_entry else (Settings, Entry)
    if key in there.model_fields and (has_pages or key != "page"):
        place = (
            "the book; move it to the top, with no indent"
            if in_entry
            else "an entry; move it under defaults or pages"
        )
        return f'"{key}" is a key of {place}'
    if key == "chamber":
        return "a chamber is a part of gates; write gates: {chamber: 4}"
    return unknown_key(key, here.model_fields)
