"""What each row and each column of a class list is."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from mazebook.config.roster import columns as find
from mazebook.config.roster import labels, rows
from mazebook.config.roster.names import Naming, naming_of
from mazebook.config.roster.pupils import name_and_level, whole_id
from mazebook.config.roster.seeds import SEED_HEADER
from mazebook.config.roster.typed import as_columns
from mazebook.config.roster.words import role_of
from mazebook.core.errors import (
    InputError,
    Problem,
    in_file,
)
from mazebook.core.tables import (
    INCLUDE,
    Column,
    Reading,
    Row,
    Table,
    is_included,
    marked_header,
    named_column,
    plain,
)
from mazebook.core.tables.rows import CONFIRM_TABLE

COLUMN_KEYS = ("name_column", "level_column", "id_column")
NO_COLUMN = "none"
"""As `level_column` or `id_column`, this says that the list has none."""
NO_PUPILS = "there are no pupils in this list; write one name on each line"


@dataclass(frozen=True)
class Layout:
    """What a class list's rows and columns were understood to be."""

    reading: Reading
    """Its roles are "name", "first name", "surname", "level" and "id"."""
    naming: Naming
    seed: Sequence[Column]
    """The text of these columns, joined, gives a pupil's mazes."""
    level: Column | None
    id: Column | None

    def name_of(self, row: Row) -> str:
        return self.naming.of(row)[0]

    def id_of(self, row: Row) -> str:
        return whole_id(row.value(self.id.index)) if self.id else ""

    def identity_of(self, row: Row) -> str:
        """Return what only a person has: an id, or else an address."""
        return self.id_of(row) or next((cell.casefold() for cell in row.cells if "@" in cell), "")

    def seed_and_level(self, row: Row) -> tuple[str, str]:
        seed, typed = name_and_level(" ".join(filter(None, (row.value(each.index) for each in self.seed))))
        return seed, (row.cell(self.level.index) if self.level else "") or typed


def understood(
    table: Table, file: str, choices: Mapping[str, str], name_order: str | None, own_levels: Collection[str]
) -> Layout:
    """Return the likeliest layout. What is uncertain about it is among its reading's doubts."""
    unwanted = {key for key in COLUMN_KEYS[1:] if choices.get(key, "").lower() == NO_COLUMN}
    choices = {key: each for key, each in choices.items() if key not in unwanted}
    reading = _reading(as_columns(table, own_levels), choices)
    columns = [each for each in reading.columns if each.header not in (INCLUDE, SEED_HEADER)]
    picked = _picked(columns, choices)
    level, id = (picked[key][0] if key in picked else None for key in ("level_column", "id_column"))
    seeks_level = "level_column" not in unwanted
    if seeks_level and not level:
        level = find.own_level_column(columns, own_levels, reading)
    names = seed = picked.get("name_column", [])
    free = [each for each in columns if each not in (level, id, *names)]
    if not names:
        names, seed = find.name_columns(free, reading, file)
        free = [each for each in free if each not in names]
    if seeks_level and not level:
        level = find.level_column(free, reading)
    if "id_column" not in unwanted and not id:
        id = find.id_column(free)
    naming = naming_of(names or columns[:1], name_order, chosen="name_column" in picked)
    if not (reading.header or name_order or choices) and _may_be_pairs(reading.body):
        cure = 'put "Name" above the list if it is one, and "Pupil,Pupil" if it is two'
        reading.doubts.append(("each line could be one pupil or two", cure))
    free = [each for each in free if each != id]
    unnamed = find.unnamed_level_column(free, reading) if seeks_level and not level else None
    roles = [(each, "first name" if naming.given else "name") for each in names]
    others = *((each, "surname") for each in naming.family), (level or unnamed, "level"), (id, "id")
    reading.roles = {column.index: role for column, role in (*roles, *others) if column}
    layout = Layout(reading, naming, seed, level, id)
    rows.by_name(reading, layout.name_of, layout.identity_of)
    return layout


def _may_be_pairs(body: Sequence[Row]) -> bool:
    """A whole list like "Amy Smith, Ben Lee" is seldom one of double surnames and double given names."""
    return len(body) > 1 and all(re.fullmatch(r"\w+ \w+, \w+ \w+", "\t".join(row.filled)) for row in body)


def _reading(all_rows: Sequence[Row], choices: Mapping[str, str]) -> Reading:
    parts = (plain(part) for choice in choices.values() for part in {choice, *choice.split("+")})
    wanted = [word for word in parts if (len(word) > 2 or not word.isascii()) and not word.isdigit()]
    header = marked_header(all_rows) or rows.find_header(all_rows, wanted)
    reading = Reading(header, [row for row in all_rows if row is not header])
    reading.left_out = {row: "" for row in reading.rows if is_included(row, header) is False}
    rows.leave_out(reading, rows.by_place(reading))
    if not (body := reading.body):
        raise InputError(NO_PUPILS)
    top, cure = header or body[0], ""
    if header:
        if not any(role_of(cell) or plain(cell) in wanted for cell in header.filled):
            cure = in_file("if it is a pupil, put a header above it")
    elif (word := rows.doubtful_word(top)) and not any(word in row.cells for row in body[1:]):
        cure = in_file(f"if it is a header, set name_column: {word}", CONFIRM_TABLE)
    elif len(top.filled) == 1 and labels.is_title(top.filled[0]):
        cure = in_file('if it is a title, put "Name" below it')
    if cure:
        reading.notes.append(
            f"line {top.line} was taken for {'the header' if header else 'a pupil'}: {top}; " + cure
        )
    return reading


def _picked(columns: Sequence[Column], choices: Mapping[str, str]) -> dict[str, list[Column]]:
    picked, problems = {}, list[Problem]()
    headers = [column.header.casefold() for column in columns]
    for key, choice in choices.items():
        is_joined = key == "name_column" and choice.strip().casefold() not in headers
        parts = choice.split("+") if is_joined else [choice]
        try:
            picked[key] = [named_column(columns, key, part.strip()) for part in parts]
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return picked
