"""Letters that no font has are traced back to the pupil, story or setting that has them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mazebook.book.book import Book
from mazebook.config.document import Location
from mazebook.config.roster import Pupil
from mazebook.core.errors import Problem
from mazebook.core.fonts.catalog import cure, described, script_of
from mazebook.core.placeholders import marks_in

PRINTED_KEYS = {
    "title",
    "subtitle",
    "author",
    "year",
    "text",
    "level",
    "chapter",
    "wording",
    "blurb",
    "badge",
}
MOST_NAMED = 5


def unprintable(book: Book, letters: str) -> list[Problem]:
    """Return one problem for each class list, story and setting that has any of the letters."""
    found = [
        *_in_class_lists(book, letters),
        *_in_columns(book, letters),
        *_in_stories(book, letters),
        *_in_settings(book, letters),
    ]
    explained = {script_of(letter) for _, lacking in found for letter in lacking}
    # What is left comes from a template, or is the capital of a letter that some font has.
    if rest := "".join(letter for letter in letters if script_of(letter) not in explained):
        found.append((Problem(f'in "{rest[:20]}"'), rest))
    return [
        replace(where, message=f"no font has {described(lacking)} {where.message}; {cure(lacking)}")
        for where, lacking in found
    ]


def _among(letters: str, text: str) -> str:
    return "".join(dict.fromkeys(each for each in text if each in letters))


def _in_class_lists(book: Book, letters: str) -> Iterator[tuple[Problem, str]]:
    lists: dict[str, dict[Pupil, None]] = defaultdict(dict)
    for spec in (sheet.spec for sheet in book.sheets):
        roster = book.settings.entries[spec.entry].roster
        if roster and spec.pupil and _among(letters, spec.pupil.name):
            lists[roster.file][spec.pupil] = None
    for file, pupils in lists.items():
        names = [f'"{pupil.name}" (row {pupil.line})' for pupil in pupils]
        more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
        where = f"in the {'names' if len(names) > 1 else 'name'} {', '.join(names[:MOST_NAMED])}{more}"
        lacking = _among(letters, "".join(pupil.name for pupil in pupils))
        yield Problem(where, file, next(iter(pupils)).line), lacking


def _in_columns(book: Book, letters: str) -> Iterator[tuple[Problem, str]]:
    """Yield a problem for the first printed cell of a class list that has any of the letters."""
    for spec in (sheet.spec for sheet in book.sheets):
        roster, pupil = book.settings.entries[spec.entry].roster, spec.pupil
        if roster and pupil:
            marks = sorted(marks_in(spec.heading.title + spec.heading.text) - {"name", "first_name"})
            text = " ".join([*(pupil.cells.get(mark, "") for mark in marks), spec.handout.group])
            if lacking := _among(letters, text):
                yield Problem(_quoted(text, lacking), roster.file, pupil.line), lacking
                return


def _in_stories(book: Book, letters: str) -> Iterator[tuple[Problem, str]]:
    for story in dict.fromkeys(book.stories):
        if lacking := _among(letters, story.text):
            line = story.text.count("\n", 0, story.text.index(lacking[0])) + 1
            yield Problem(_quoted(story.text, lacking), story.name, line), lacking


def _in_settings(book: Book, letters: str) -> Iterator[tuple[Problem, str]]:
    document = book.config.document
    for where, text in _texts(document.data, ()):
        if PRINTED_KEYS.intersection(where) and (lacking := _among(letters, text)):
            yield document.problem(where, _quoted(text, lacking)), lacking


def _texts(data: Any, where: Location) -> Iterator[tuple[Location, str]]:
    if isinstance(data, str):
        yield where, data
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _texts(value, (*where, key))


def _quoted(text: str, lacking: str) -> str:
    """Quote the first word that cannot be printed."""
    word = next(word for word in re.split("[ \n]", text) if lacking[0] in word)
    at = max(0, word.index(lacking[0]) - 15)
    return f'in "{word[at : at + 30]}"'
