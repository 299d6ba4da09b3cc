"""Read a class list from top to bottom. Every row becomes a pupil, a note or a problem."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mazebook.config.document import key_name
from mazebook.config.roster.body import body_of, doubts
from mazebook.config.roster.candidate import Candidate
from mazebook.config.roster.files import read_table
from mazebook.config.roster.header import find_header
from mazebook.config.roster.layout import Layout, layout_of
from mazebook.config.roster.outsiders import outsiders
from mazebook.config.roster.pupils import (
    ClassList,
    Pupil,
    level_fault,
    name_and_level,
    name_fault,
    turkish_among,
    whole_id,
)
from mazebook.config.roster.table import Row, Table, quoted
from mazebook.config.roster.words import LEVELS, is_summary, looks_like_name, plain
from mazebook.errors import InputError, Problem

MAX_PUPILS = 5000
_EMPTY = "there are no pupils in this list; write one name on each line"


def read_class_list(
    file: Path | bytes,
    shown_as: str,
    name_column: str | None = None,
    level_column: str | None = None,
    id_column: str | None = None,
    encoding: str | None = None,
    name_order: str | None = None,
    own_levels: Collection[str] = (),
) -> ClassList:
    """Columns are chosen by header, by number from 1 or by letter; a name may be "First + Last"."""
    given = {"name_column": name_column, "level_column": level_column, "id_column": id_column}
    choices = {key: each for key, each in given.items() if each is not None}
    try:
        table = read_table(file, encoding)
        try:
            return _read(table, choices, name_order, shown_as, own_levels)
        except InputError:
            # Only now: a "£" or "½" in another column is no reason to doubt names that read well.
            if table.second_guess:
                with suppress(InputError):
                    return _read(table.second_guess(), choices, name_order, shown_as, own_levels)
            raise
    except InputError as error:
        raise InputError(*(replace(problem, file=shown_as) for problem in error.problems)) from None


def _read(
    table: Table, choices: dict[str, str], name_order: str | None, file: str, own_levels: Collection[str]
) -> ClassList:
    if not table.rows:
        raise InputError(_EMPTY)
    table, notes = _levels_apart(table, own_levels), list(table.notes)
    parts = (plain(part) for choice in choices.values() for part in {choice, *choice.split("+")})
    wanted = [word for word in parts if (len(word) > 2 or not word.isascii()) and not word.isdigit()]
    header = find_header(table.rows, wanted)
    body, left_out = body_of(table.rows, header)
    if not body:
        raise InputError(_EMPTY)
    if len(table.rows) == 1 and not choices:
        body = _along_one_line(body[0], notes)
    if len(body) > MAX_PUPILS:
        raise InputError(f"{len(body):,} rows are over the limit of {MAX_PUPILS:,} pupils; split the list")
    guesses = doubts(header, body, wanted)
    layout = layout_of(header, body, choices, name_order, file, guesses, own_levels)
    candidates = [_candidate(row, layout) for row in body]
    others = outsiders(candidates, header, [row.line for row, _ in left_out if is_summary(row.filled[0])])
    left_out += [(each.row, reason) for each, reason in others.items()]
    for row, reason in sorted(left_out, key=lambda pair: pair[0].line):
        notes.append(f"line {row.line} {reason} and was left out: {row}")
    pupils = _pupils([each for each in candidates if each not in others], header, layout, table)
    notes += [*guesses, *_unordered(pupils, layout), *_repeats(pupils)]
    return ClassList(tuple(pupils), tuple(f"{file}: {note}" for note in notes))


def _levels_apart(table: Table, own_levels: Collection[str]) -> Table:
    """A typed list has the config's own levels in the lines of the names: "Ann Lee (Red)"."""

    def apart(row: Row) -> Row:
        parts = re.fullmatch(r"(.+?)(?: [-–—] |: | \()([^()]+)\)?", row.cell(0))
        return Row(row.line, parts.groups()) if parts and key_name(parts[2]) in own_levels else row

    if not own_levels or any(len(row.cells) > 1 for row in table.rows):
        return table
    return replace(table, rows=tuple(map(apart, table.rows)), separator=None)


def _along_one_line(row: Row, notes: list[str]) -> list[Row]:
    """A class typed as "Ana Reed, Bo Lind, Cy Ode". Two single words are one pupil's names."""
    cells = row.filled
    if not all(map(looks_like_name, cells)):
        return [row]
    if len(cells) > 2 or (len(cells) == 2 and all(" " in cell for cell in cells)):
        notes.append(f"has only one line, which was read as {len(cells)} pupils; if not, set name_column")
        return [Row(row.line, (cell,)) for cell in cells]
    if len(halves := cells[0].split(", ")) == 2 and all(" " in half for half in halves):
        notes.append(f"{row} was read as one pupil; if it is two, put each on a line")
    return [row]


def _seed_name_and_level(row: Row, layout: Layout) -> tuple[str, str]:
    return name_and_level(" ".join(filter(None, map(row.cell, layout.seed))))


def _candidate(row: Row, layout: Layout) -> Candidate:
    level = row.cell(layout.level) or _seed_name_and_level(row, layout)[1]
    return Candidate(row, layout.naming.of(row)[0], whole_id(row.cell(layout.id)), level)


def _pupils(candidates: Sequence[Candidate], header: Row | None, layout: Layout, table: Table) -> list[Pupil]:
    pupils, problems = [], []
    turkish = turkish_among([each.name for each in candidates], header.cells if header else ())
    for each, is_turkish in zip(candidates, turkish, strict=True):
        row = each.row
        nameless = f"{row} has no name; add it or delete the row"
        faults = [
            name_fault(each.name, table.read_as_western) if each.name else nameless,
            _overflow(row, header, layout) if table.separator == "," else None,
            level_fault(each.level, layout.own_levels),
        ]
        problems += [Problem(fault, line=row.line) for fault in faults if fault]
        given, seed_name = layout.naming.of(row)[1], _seed_name_and_level(row, layout)[0]
        has_level = plain(each.level) in LEVELS or key_name(each.level) in layout.own_levels
        cells = {mark: row.cell(column) for mark, column in layout.marks.items()}
        level, group = LEVELS.get(plain(each.level)), each.level * has_level
        pupils.append(
            Pupil(each.name, level, each.id or None, row.line, given, seed_name, group, cells, is_turkish)
        )
    if problems:
        raise InputError(*problems)
    if not pupils:
        raise InputError(_EMPTY)
    return pupils


def _overflow(row: Row, header: Row | None, layout: Layout) -> str | None:
    """A comma in an unquoted name pushes the rest of the name into the next column."""
    if header is None or not any(row.cells[len(header.cells) :]):
        return None
    if not looks_like_name(row.cell(max(column.index for column in layout.naming.columns) + 1)):
        return None
    return f'{row} has more cells than the header; put a name that has a comma in quotes, as in "Lee, Ann"'


def _unordered(pupils: Sequence[Pupil], layout: Layout) -> list[str]:
    """Nothing shows where the family name begins in "Ana de la Cruz", so such a name cannot be turned."""
    naming = layout.naming
    if naming.given or not naming.order or (naming.order == "family-first") == naming.family_first:
        return []
    whole = [pupil for pupil in pupils if " " in pupil.name and "," not in pupil.name + pupil.seed_name]
    return [
        f"name_order cannot turn a name in one cell: {quoted(pupil.name)} is printed as written, with "
        f"{quoted(pupil.first_name)} as the first name; if that is wrong, put the names in two columns"
        for pupil in whole[:1]
    ]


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
