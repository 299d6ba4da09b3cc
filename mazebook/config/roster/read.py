"""A class list is read here from top to bottom. Every row becomes a pupil, a warning or a problem."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mazebook.config.document import key_name
from mazebook.config.roster.layout import COLUMN_KEYS, NO_PUPILS, Layout, understood
from mazebook.config.roster.names import NOTE, Naming
from mazebook.config.roster.pupils import (
    ClassList,
    Pupil,
    level_fault,
    name_fault,
    text_size_fault,
    text_size_in,
    turkish_among,
)
from mazebook.config.roster.rows import ROWS_SEARCHED
from mazebook.config.roster.typed import recipients
from mazebook.config.roster.words import LEVELS, NAME_ROLES, looks_like_name, role_of
from mazebook.core.errors import (
    InputError,
    Problem,
    in_file,
)
from mazebook.core.placeholders import mark_name
from mazebook.core.tables import Row, Table, plain, quoted, read_table

MAX_PUPILS = 5000


def class_table(file: Path | bytes, encoding: str | None = None) -> Table:
    def has_names(sheet: Sequence[Row]) -> bool:
        return any(role_of(cell) in NAME_ROLES for row in sheet[:ROWS_SEARCHED] for cell in row.filled)

    table = read_table(file, encoding, recipients, has_names)
    _refuse_crowd(len(table.rows) - ROWS_SEARCHED)
    return table


def read_class_list(
    file: Path | bytes,
    shown_as: str,
    name_column: str | None = None,
    level_column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
    name_order: str | None = None,
    own_levels: Collection[str] = (),
    text_size_column: str | None = None,
) -> ClassList:
    """Read a class list.

    Its columns are chosen by header, by number from 1 or by letter; a name may be "First + Last".
    """
    given = dict(zip(COLUMN_KEYS, (name_column, level_column, id_column, text_size_column), strict=True))
    try:
        table = class_table(file, encoding)
        choices = {key: each for key, each in given.items() if each is not None}
        layout = understood(table, shown_as, choices, name_order, own_levels)
        layout.reading.refuse_doubts()
        _refuse_faults(layout, table, own_levels)
    except InputError as error:
        raise InputError(*(replace(problem, file=shown_as) for problem in error.problems)) from None
    pupils = pupils_of(layout, own_levels)
    notes = (*table.notes, *layout.reading.warnings, *_remarks(pupils, layout.naming))
    return ClassList(tuple(pupils), tuple(f"{shown_as}: " + note for note in notes))


def _refuse_crowd(count: int) -> None:
    if count > MAX_PUPILS:
        raise InputError(f"this list is over the limit of {MAX_PUPILS:,} pupils; split it")


def _refuse_faults(layout: Layout, table: Table, own_levels: Collection[str]) -> None:
    body = layout.reading.body
    _refuse_crowd(len(body))
    faults = ((row, fault) for row in body for fault in faults_of(row, layout, table, own_levels))
    if problems := [Problem(fault, line=row.line) for row, fault in faults if fault]:
        raise InputError(*problems)
    if not body:
        raise InputError(NO_PUPILS)


def pupils_of(layout: Layout, own_levels: Collection[str]) -> list[Pupil]:
    """Return a pupil for each row of the body, whatever its faults."""
    header, body = layout.reading.header, layout.reading.body
    headers, pupils = header.cells if header else (), []
    marks = {mark_name(text): at for at, text in reversed([*enumerate(headers)]) if text}
    for row, is_turkish in zip(body, turkish_among([*map(layout.name_of, body)], headers), strict=True):
        (name, given), (seed, level) = layout.naming.of(row), layout.seed_and_level(row)
        usual, id = LEVELS.get(plain(level)), layout.id_of(row) or None
        group = level if usual or key_name(level) in own_levels else ""
        cells = {mark: row.cell(at) for mark, at in marks.items()}
        size_pt = text_size_in(layout.text_size_of(row)) or 0
        pupils.append(Pupil(name, usual, id, row.line, given, seed, group, cells, is_turkish, size_pt))
    return pupils


def faults_of(row: Row, layout: Layout, table: Table, own_levels: Collection[str]) -> Iterator[str | None]:
    if name := layout.name_of(row):
        yield name_fault(name, table.is_encoding_guessed)
    else:
        yield f"{row} has no name; " + in_file("add it or delete the row")
    yield level_fault(layout.seed_and_level(row)[1], own_levels)
    yield text_size_fault(layout.text_size_of(row))
    # A comma in a name without quotes pushes the rest of the name into the next column.
    header, after_name = layout.reading.header, max(each.index for each in layout.naming.columns) + 1
    is_long = header and row.source and table.separator == "," and any(row.cells[len(header.cells) :])
    if is_long and looks_like_name(row.cell(after_name)):
        cure = 'put a name that has a comma in quotes, as in "Lee, Ann"'
        yield f"{row} has more cells than the header; " + in_file(cure)


def _remarks(pupils: Sequence[Pupil], naming: Naming) -> Iterator[str]:
    # Nothing shows where the family name begins in "Ana de la Cruz", so such a name cannot be turned.
    if naming.order and not naming.given and (naming.order == "family-first") != naming.family_first:
        whole = [each for each in pupils if " " in each.name and "," not in each.name + each.seed_name]
        for pupil in whole[:1]:
            yield (
                f"name_order cannot turn a name in one cell: {quoted(pupil.name)} is printed as written, "
                f"and {quoted(pupil.first_name)} is the first name; if not, put the names in two columns"
            )
    for pupil in (each for each in pupils if NOTE.search(each.seed_name)):
        yield f"line {pupil.line} has a note after the name, which is printed as {quoted(pupil.name)}"
    for name, count in Counter(pupil.name for pupil in pupils).items():
        if count > 1:
            yield f"{quoted(name)} is listed {count} times and counts as {count} pupils"
    for id, count in Counter(pupil.id for pupil in pupils if pupil.id).items():
        if count > 1:
            yield f"{count} pupils share the id {quoted(id)}"
