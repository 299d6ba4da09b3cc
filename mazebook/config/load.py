"""Read a config, and report everything that is wrong with it in one go."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from mazebook.config.checks import locate, problems_in, warnings_in
from mazebook.config.document import MAX_BYTES, Document, Location, read_document
from mazebook.config.entry import Entry
from mazebook.config.fields import InvalidError
from mazebook.config.files import Folder, read_text
from mazebook.config.settings import Settings
from mazebook.config.values import parse_seed
from mazebook.errors import InputError, Problem, blaming, suggestion


@dataclass(frozen=True)
class Config:
    """A config that has been read and checked."""

    name: str
    settings: Settings
    document: Document
    folder: Folder

    @property
    def warnings(self) -> list[Problem]:
        return self.document.warnings + [self.document.problem(*each) for each in warnings_in(self.settings)]

    def problem(self, key: str, message: str) -> Problem:
        """About a key of the book."""
        return self.document.problem((key,), message)

    def in_entry(self, index: int, problem: Problem) -> Problem:
        """Give a place in the file to a problem that so far has only an entry's key."""
        return self.document.problem(locate(self.settings, index, problem.key), problem.message)


def load_config(
    file: Path, seed: str | None = None, allow_outside: bool = False, folder: Folder | None = None
) -> Config:
    """`seed` replaces the book's. A caller that passes `folder` learns what was read even if loading fails."""
    document = read_document(read_text(file, str(file), MAX_BYTES), str(file))
    if seed is not None and isinstance(document.data, dict):
        with blaming("--seed"):
            document.data["seed"] = parse_seed(seed)
    return checked(document, folder or Folder(file.parent, allow_outside), file.stem)


def checked(document: Document, folder: Folder, name: str) -> Config:
    if not isinstance(document.data, dict):
        message = 'a config is a list of "key: value" lines; "mazebook init" writes one to start from'
        raise InputError(document.problem((), message))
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
        # A finding about a key that was set aside would only repeat its fault.
        unsound = {where[-1] for where in faulty}
        found = (each for each in problems_in(settings) if not _mentions(each, unsound, faulty))
        problems += [document.problem(*each) for each in found]
    if problems or not settings:
        raise InputError(*sorted(problems, key=lambda each: (each.file != document.file, each.line or 0)))
    return Config(name, settings, document, folder)


def _mentions(finding: tuple[Location, str], unsound: set[str | int], faulty: list[Location]) -> bool:
    where, message = finding
    needs = {"reroll": "count", "percentile": "difficulty", "qr": "site", "stock": "ink", "print": "title"}
    about = {needs.get(str(where[-1])), *(key for key in ("roster", "max_pages") if key in message)}
    return where in faulty or bool(about & unsound)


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
            inner = (int(part) if part.isdecimal() else part for part in (each.key or "").split(".") if part)
            yield each if each.file else document.problem((*where, *inner), each.message)
    elif detail["type"] == "extra_forbidden":
        yield document.problem(where, _unknown_key(where))
    elif where == ("pages",):
        yield document.problem(where, 'a book needs a list of entries under "pages:", such as "- count: 10"')
    else:
        yield document.problem(
            where, 'expected keys, such as "size: 12x16"; check the colon and the space after it'
        )


def _unknown_key(where: Location) -> str:
    key, in_entry = str(where[-1]), len(where) > 1
    here, there = (Entry, Settings) if in_entry else (Settings, Entry)
    if key in there.model_fields:
        place = (
            "the book; move it to the top, with no indent"
            if in_entry
            else "an entry; move it under defaults or pages"
        )
        return f'"{key}" is a key of {place}'
    if ":" in key:
        return f'unknown key "{key}"; a space must follow the colon'
    return f'unknown key "{key}"; {suggestion(key, here.model_fields)}'
