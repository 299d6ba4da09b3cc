"""A grid is a table as the studio shows it. Class lists and questions are both edited as one.

A file goes in and a grid comes out, with the reader's roles and ticks. A grid goes in and a CSV file comes
out, with the keys that make a build read it just so. Nothing is guessed here: the reader is asked.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import Field

from mazebook.core.errors import InputError, without_cure
from mazebook.core.message import Message
from mazebook.core.tables import INCLUDE, Column, Reading, Row, Table, named_column, plain
from mazebook.core.tables.read import csv_bytes
from mazebook.core.tables.rows import MAX_COLUMNS, MAX_ROWS

Keys = dict[str, str | list[str]]
"""These stand beside `file` in the config, and say how it is read."""

COLUMNS_IN_SIGHT = 6


class GridColumn(Message):
    heading: str = ""
    role: str = ""


class GridRow(Message):
    cells: list[str]
    is_ticked: bool = True
    reason: str = ""
    """This is why the reader left it out."""
    doubt: str = ""
    """This is a fault that only the original file shows, such as a comma that cut a cell in two."""
    name: str = ""
    seed: str = ""
    """The pupil of that name had this in the original file."""

    @property
    def is_blank(self) -> bool:
        return not any(map(str.strip, self.cells))


class Grid(Message):
    columns: list[GridColumn] = Field(max_length=MAX_COLUMNS)
    rows: list[GridRow] = Field(max_length=MAX_ROWS)
    keys: Keys = {}  # noqa: RUF012
    """The original file was read with these."""
    levels: list[str] = []  # noqa: RUF012
    """The teacher has accepted these words as levels."""

    @property
    def used(self) -> dict[int, GridRow]:
        """These are the rows that will be read, by their place in the grid."""
        return {at: row for at, row in enumerate(self.rows) if row.is_ticked and not row.is_blank}

    @property
    def roles(self) -> dict[int, str]:
        """A column that holds nothing has none, but a key such as C still counts an empty option."""
        filled = {at for row in self.used.values() for at, cell in enumerate(row.cells) if cell.strip()}
        filled |= {at for at, each in enumerate(self.columns) if each.role == "option"}
        return {at: each.role for at, each in enumerate(self.columns) if each.role and at in filled}

    def with_role(self, *roles: str) -> list[int]:
        return [at for role in roles for at, each in self.roles.items() if each == role]

    def headings(self, names: Mapping[str, str], renamed: Collection[str] = ()) -> list[str]:
        """Return the teacher's headings, but its role's name where a column has none or is to be renamed."""
        headings = [each.heading for each in self.columns]
        for role, name in names.items():
            places = self.with_role(role)
            for number, at in enumerate(places, 1):
                if role in renamed or not headings[at].strip():
                    headings[at] = f"{name} {number}" if len(places) > 1 else name
        return headings

    def written(self, headings: Sequence[str], **more: Mapping[int, str]) -> bytes:
        """Return the file. Every row is in it, and says whether it counts. `more` are further columns."""
        rows = [[*headings, INCLUDE, *more]]
        for at, row in enumerate(self.rows):
            if not row.is_blank:
                cells = [*row.cells, *[""] * len(headings)][: len(headings)]
                further = (each.get(at, "") for each in more.values())
                rows.append([*cells, "yes" if row.is_ticked else "no", *further])
        return csv_bytes(rows)


@dataclass
class Verdict:
    """A verdict is what a build would make of a grid."""

    rows: dict[int, dict[str, Any]] = field(default_factory=dict)
    """By its place, each row has what is `read` from it, and may have a `fault` or a `warning`."""
    faults: list[str] = field(default_factory=list)
    """These belong to no one row."""
    notes: list[str] = field(default_factory=list)
    levels: list[str] = field(default_factory=list)
    """The config has yet to name these."""
    keys: Keys = field(default_factory=dict)
    file: bytes = b""
    """There is none while anything is at fault."""


class TableEditor(NamedTuple):
    """A table editor opens one sort of file as a grid, and says what a build would make of a grid."""

    opened: Callable[[bytes, Keys, frozenset[str], bool], dict[str, Any]]
    """It is given the file, its keys, the config's levels, and whether the config already uses the file."""
    tried: Callable[[Grid, frozenset[str]], Verdict]


def grid_of(
    reading: Reading,
    keys: Keys,
    about: Callable[[Row], dict[str, str]],
    is_in_use: bool,
    hidden: Collection[str] = (),
) -> Grid:
    """Return the reading as a grid. The ticks stand for "Include", and `hidden` columns go too."""
    header = reading.header or Row(0, ())
    unseen = {plain(each) for each in (INCLUDE, *hidden)}
    filled = {at for row in (header, *reading.rows) for at, cell in enumerate(row.cells) if cell}
    places = [at for at in range(max(filled, default=0) + 1) if plain(header.cell(at)) not in unseen]
    # An export may have its levels out of sight. A list in use stays as it is, since keys may give letters.
    if reading.header and len(places) > COLUMNS_IN_SIGHT and not is_in_use:
        places.sort(key=lambda at: at not in reading.roles)
    columns = [GridColumn(heading=header.cell(at), role=reading.roles.get(at, "")) for at in places]
    rows = [
        GridRow(
            cells=[*map(row.cell, places)],
            is_ticked=row not in reading.left_out,
            reason=re.sub(r" of line \d+", " above", reading.left_out.get(row, "")),
            **({} if row in reading.left_out else about(row)),
        )
        for row in reading.rows
    ]
    return Grid(columns=columns, rows=rows, keys=keys)


def opening(grid: Grid, table: Table, reading: Reading) -> dict[str, Any]:
    """Return the grid with what the reader was unsure of. Its roles and ticks say the rest."""
    notes = [] if table.is_encoding_guessed else [*table.notes]
    notes += (without_cure(each) for each in reading.notes if each.startswith("line "))
    notes += (f"check this table, since {cause}" for cause, _ in reading.doubts)
    return {
        "grid": grid.model_dump(),
        "notes": notes,
        "isGuessed": table.is_encoding_guessed,
        "isCertain": not (table.notes or reading.warnings or reading.doubts),
    }


def name_of(columns: Sequence[Column], at: int) -> str:
    """Return what a key calls this column. A header is best, since it moves with its column."""
    for name in filter(None, (columns[at].header, columns[at].letter)):
        with suppress(InputError):
            if not re.search(r"[+{}]|^none$", name.lower()) and named_column(columns, "", name).index == at:
                return name
    return str(at + 1)


def without_original(row: Row) -> Row:
    """Return the row as the studio's own file will have it: its cells, and not how they were written."""
    return Row(row.line, row.cells)


def messages(error: InputError) -> list[str]:
    """Return its messages without the cures that are about files, since here a cell can be changed."""
    return [without_cure(each.message) for each in error.problems]


def first_of(faults: Iterable[str | None]) -> str:
    return without_cure(next(filter(None, faults), ""))
