"""Read a class list from top to bottom. Every row becomes a pupil, a note or a problem."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mazebook.config.roster import columns as find
from mazebook.config.roster.files import read_table
from mazebook.config.roster.header import find_header, without_asides
from mazebook.config.roster.pupils import ClassList, Pupil, level_fault, name_and_level, name_fault
from mazebook.config.roster.table import Row, Table, quoted
from mazebook.config.roster.words import LEVELS, looks_like_name, plain
from mazebook.errors import InputError, Problem

MAX_PUPILS = 5000
_EMPTY = "there are no pupils in this list; write one name on each line"


@dataclass(frozen=True)
class _Layout:
    names: tuple[int, ...]
    level: int | None
    id: int | None


def read_class_list(
    file: Path,
    shown_as: str,
    name_column: str | None = None,
    level_column: str | None = None,
    id_column: str | None = None,
) -> ClassList:
    """Columns are chosen by header, by number from 1 or by letter; a name may be "First + Last"."""
    choices = {"name_column": name_column, "level_column": level_column, "id_column": id_column}
    try:
        table = read_table(file)
        notes = list(table.notes)
        pupils = _read(
            table, {key: each for key, each in choices.items() if each is not None}, shown_as, notes
        )
    except InputError as error:
        raise InputError(*(replace(problem, file=shown_as) for problem in error.problems)) from None
    return ClassList(tuple(pupils), tuple(f"{shown_as}: {note}" for note in notes))


def _read(table: Table, choices: dict[str, str], file: str, notes: list[str]) -> list[Pupil]:
    if not table.rows:
        raise InputError(_EMPTY)
    wanted = [plain(part) for choice in choices.values() for part in {choice, *choice.split("+")}]
    header = find_header(table.rows, [word for word in wanted if len(word) > 2 and not word.isdigit()])
    body = _body(table.rows, header, notes)
    if not body:
        raise InputError(_EMPTY)
    if len(body) > MAX_PUPILS:
        raise InputError(f"{len(body):,} rows are over the limit of {MAX_PUPILS:,} pupils; split the list")
    layout = _layout(find.columns_of(header, body), choices, file, notes)
    pupils, problems = [], []
    for row in body:
        name, level = name_and_level(" ".join(filter(None, map(row.cell, layout.names))))
        level = row.cell(layout.level) or level
        if not name and len(row.filled) == 1:
            notes.append(f"line {row.line} has no name and was left out: {row}")
            continue
        nameless = f"{row} has no name; add it or delete the row"
        faults = [
            name_fault(name, table.encoding_guessed) if name else nameless,
            _overflow(row, header, layout) if table.separator == "," else None,
            level_fault(level),
        ]
        problems += [Problem(fault, line=row.line) for fault in faults if fault]
        pupils.append(Pupil(name, LEVELS.get(plain(level)), row.cell(layout.id) or None, row.line))
    if problems:
        raise InputError(*problems)
    if not pupils:
        raise InputError(_EMPTY)
    notes += _repeats(pupils)
    return pupils


def _body(rows: Sequence[Row], header: Row | None, notes: list[str]) -> list[Row]:
    left_out: dict[Row, str] = {}
    if header:
        words = list(map(plain, header.filled))
        left_out = {row: "is above the header" for row in rows if row.line < header.line}
        rows = [row for row in rows if row.line > header.line]
        left_out |= {row: "repeats the header" for row in rows if list(map(plain, row.filled)) == words}
    body, asides = without_asides([row for row in rows if row not in left_out], header is None)
    left_out |= dict.fromkeys(asides, "looks like a title or a total")
    for row in sorted(left_out, key=lambda row: row.line):
        notes.append(f"line {row.line} {left_out[row]} and was left out: {row}")
    return body


def _layout(columns: list[find.Column], choices: dict[str, str], file: str, notes: list[str]) -> _Layout:
    problems: list[Problem] = []
    picked: dict[str, list[find.Column]] = {}
    for key, choice in choices.items():
        try:
            picked[key] = find.chosen(columns, key, choice)
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    free = [column for column in columns if not any(column in each for each in picked.values())]
    names = picked.get("name_column") or find.name_columns(free, file, notes)
    free = [column for column in free if column not in names]
    level = picked["level_column"][0] if "level_column" in picked else find.level_column(free, notes)
    id = picked["id_column"][0] if "id_column" in picked else find.id_column(free)
    return _Layout(
        tuple(each.index for each in names), level.index if level else None, id.index if id else None
    )


def _overflow(row: Row, header: Row | None, layout: _Layout) -> str | None:
    """A comma in an unquoted name pushes the rest of the name into the next column."""
    if header is None or not any(row.cells[len(header.cells) :]):
        return None
    if not looks_like_name(row.cell(max(layout.names) + 1)):
        return None
    return f'{row} has more cells than the header; put a name that has a comma in quotes, as in "Lee, Ann"'


def _repeats(pupils: Sequence[Pupil]) -> list[str]:
    names = Counter(pupil.name for pupil in pupils)
    ids = Counter(pupil.id for pupil in pupils if pupil.id)
    return [
        *(
            f"{quoted(name)} is listed {n} times and counts as {n} pupils"
            for name, n in names.items()
            if n > 1
        ),
        *(f"{n} pupils share the id {quoted(id)}" for id, n in ids.items() if n > 1),
    ]
