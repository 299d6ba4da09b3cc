"""`mazebook maze` and the Python API make one maze here, with no book round it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mazebook.book.assemble import assemble
from mazebook.book.book import Book
from mazebook.book.making import BuildTools, Memo
from mazebook.book.pages.plan import Plan
from mazebook.book.unprintable import unprintable
from mazebook.config.document import Document, key_name
from mazebook.config.entry import Entry
from mazebook.config.load import checked
from mazebook.config.settings import Settings
from mazebook.core.errors import InputError, Problem
from mazebook.core.files import Folder
from mazebook.core.workers import Workers, no_progress
from mazebook.kinds.making import maze_json
from mazebook.maze.draw.export import png, svg, with_credit_line
from mazebook.output.saving import checked_suffix, write_whole

SUFFIXES = (".svg", ".pdf", ".png", ".json")
_BOOK_KEYS = {name: key for name, key in Settings.KEYS.items() if key.suits_one_maze}
ONE_MAZE_KEYS = {name: key for name, key in Entry.KEYS.items() if not key.books_only} | _BOOK_KEYS


@dataclass(frozen=True)
class Single:
    """A single maze is held as a book of one page."""

    book: Book
    as_flags: bool
    """Problems name a key as its flag."""

    @property
    def warnings(self) -> list[Problem]:
        return [_renamed(each, self.as_flags) for each in self.book.warnings]

    def content(self, suffix: str, answer: bool) -> bytes:
        sheet = self.book.sheets[0]
        if suffix == ".json":
            return maze_json(sheet.puzzle).encode()
        if suffix == ".pdf":
            return self._pdf(answer)
        drawn = svg(with_credit_line(sheet.own_figure), sheet.title)
        text = drawn.solved if answer else drawn.plain
        return png(text) if suffix == ".png" else text.encode()

    def _pdf(self, answer: bool) -> bytes:
        from mazebook.book.html.render import Stamp, render_pages
        from mazebook.output.pdf.document import finished_pdf
        from mazebook.output.pdf.layout import layout_warnings, start_layout

        loose = replace(self.book, is_loose=True, plan=Plan(self.book.pages[:1], []))
        html = render_pages(loose, loose.pages, for_pdf=True)
        html.stamps = {name: Stamp(stamp.figure, answer, stamp.under) for name, stamp in html.stamps.items()}
        done = finished_pdf(start_layout([html], Workers(1)), self.book.theme.palette.gray)
        if done.missing:
            problems = unprintable(self.book, done.missing)
            raise InputError(*(_renamed(each, self.as_flags) for each in problems))
        self.book.warnings.extend(Problem(str(each)) for each in (*done.warnings, *layout_warnings()))
        return done.pdf

    def save(self, file: Path, answer: bool = False) -> None:
        write_whole(file, self.content(checked_suffix(file, SUFFIXES), answer))


def _typed(value: Any) -> Any:
    """Return a Python value as the text that a config would hold."""
    if isinstance(value, Mapping):
        return {str(key): _typed(each) for key, each in value.items()}
    return [_typed(each) for each in value] if isinstance(value, list | tuple) else str(value)


def flag_of(key: str) -> str:
    return "--config-version" if key == "version" else "--" + key.replace("_", "-")


def _unsuited(given: Mapping[str, Any]) -> Iterator[Problem]:
    for name, value in given.items():
        takes_a_list = name in Entry.KEYS and Entry.KEYS[name].reader.listed == "whole"
        if name not in ONE_MAZE_KEYS and name in (*Entry.KEYS, *Settings.KEYS, "defaults", "pages"):
            yield Problem("this is for a book and not for one maze; use a config", key=name)
        elif isinstance(value, list) and not takes_a_list:
            example = ', such as "12x16"' if name == "size" else ""
            yield Problem(f"one maze takes one value, not a list; write it as text{example}", key=name)


def single(options: Mapping[str, Any], as_flags: bool = False, folder: Folder | None = None) -> Single:
    """Make a maze from entry keys, and from the book keys that affect its look.

    The files that they name may be anywhere, unless a `folder` is given.
    """
    given = {key_name(key): _typed(value) for key, value in options.items() if value is not None}
    if wrong := [_renamed(each, as_flags) for each in _unsuited(given)]:
        raise InputError(*wrong)
    book_keys = {key: given.pop(key) for key in _BOOK_KEYS if key in given}
    data = {**book_keys, "answers": "none", "front_matter": [], "pages": [{"seed": "0", **given}]}
    try:
        config = checked(Document(None, data), folder or Folder(Path(), allow_outside=True), "maze")
        return Single(assemble(config, BuildTools(Workers(1), no_progress, Memo())), as_flags)
    except InputError as error:
        raise InputError(*(_renamed(each, as_flags) for each in error.problems)) from None


def _renamed(problem: Problem, as_flag: bool) -> Problem:
    """Give a problem the name of the option as it was typed, in place of its place in the made-up config."""
    if problem.file:
        return problem
    key = (problem.key or "").removeprefix("pages[0]").lstrip(".")
    if as_flag and key:
        name, dot, part = key.partition(".")
        key = flag_of(name) + dot + part
    return replace(problem, key=key or None)
