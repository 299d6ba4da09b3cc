"""This module works out what each row and each column of a class list is."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from mazebook.config.document import key_name
from mazebook.config.roster import rows
from mazebook.config.roster.names import Naming, naming_of
from mazebook.config.roster.pupils import SEED_HEADER, name_and_level, whole_id
from mazebook.config.roster.rows import make_a_header
from mazebook.config.roster.typed import as_columns
from mazebook.config.roster.words import (
    LEVEL_CHOICES,
    LEVELS,
    NO_LEVEL,
    PUPIL,
    Role,
    basic_role_of,
    is_group,
    is_heading,
    is_title,
    looks_like_name,
    role_of,
    school_role,
)
from mazebook.core.errors import InputError, Problem, in_file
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
    quoted,
)
from mazebook.core.tables.rows import CONFIRM_TABLE

COLUMN_KEYS = ("name_column", "level_column", "id_column", "text_size_column")
NO_COLUMN = "none"
"""As any column but that of the names, this says that the list has none."""
NO_PUPILS = "there are no pupils in this list; write one name on each line"


@dataclass(frozen=True)
class Layout:
    """A layout is what a class list's rows and columns were understood to be."""

    reading: Reading
    """Its roles are "name", "first name", "surname", "level", "id" and "text size"."""
    naming: Naming
    seed: Sequence[Column]
    """The text of these columns, joined, gives a pupil's mazes."""
    level: Column | None
    id: Column | None
    text_size: Column | None

    def text_size_of(self, row: Row) -> str:
        return row.cell(self.text_size.index) if self.text_size else ""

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
    level, id, text_size = (picked[key][0] if key in picked else None for key in COLUMN_KEYS[1:])
    seeks_level = "level_column" not in unwanted
    if seeks_level and not level:
        level = own_level_column(columns, own_levels, reading)
    names = seed = picked.get("name_column", [])
    free = [each for each in columns if each not in (level, id, text_size, *names)]
    if not names:
        names, seed = name_columns(free, reading, file)
        free = [each for each in free if each not in names]
    if seeks_level and not level:
        level = level_column(free, reading)
    if "id_column" not in unwanted and not id:
        id = id_column(free)
    naming = naming_of(names or columns[:1], name_order, chosen="name_column" in picked)
    if not (reading.header or name_order or choices) and _may_be_pairs(reading.body):
        cure = 'put "Name" above the list if it is one, and "Pupil,Pupil" if it is two'
        reading.doubts.append(("each line could be one pupil or two", cure))
    free = [each for each in free if each != id]
    unnamed = unnamed_level_column(free, reading) if seeks_level and not level else None
    roles = [(each, "first name" if naming.given else "name") for each in names]
    others = *((each, "surname") for each in naming.family), (level or unnamed, "level"), (id, "id")
    sizes = text_size or (None if "text_size_column" in unwanted else unnamed_size_column(free, reading))
    reading.roles = {column.index: role for column, role in (*roles, *others, (sizes, "text size")) if column}
    layout = Layout(reading, naming, seed, level, id, text_size)
    rows.by_name(reading, layout.name_of, layout.identity_of)
    return layout


def _may_be_pairs(body: Sequence[Row]) -> bool:
    """Say whether every line is like "Amy Smith, Ben Lee", which is seldom one pupil with double names."""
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
    elif len(top.filled) == 1 and is_title(top.filled[0]):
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


RoleOf = Callable[[str], Role | None]
_GROUPS = re.compile(r"\b(groups?|groupe|grupo|gruppe|set|table|team)\b")


def _headed(columns: Sequence[Column], role: Role, roles: RoleOf = role_of) -> list[Column]:
    return [column for column in columns if column.values and roles(column.header) == role]


def _mostly(column: Column, test: Callable[[str], object]) -> bool:
    return 2 * sum(map(bool, map(test, column.values))) > len(column.values)


def _holds_whole_names(column: Column) -> bool:
    return _mostly(column, lambda value: " " in value)


def name_columns(columns: Sequence[Column], reading: Reading, file: str) -> tuple[list[Column], list[Column]]:
    """Return the columns that are printed, and those whose text gives each pupil's mazes.

    Mazes follow from the basic headers alone, so that learning a language changes nobody's.
    """
    basic = list(columns)
    if not make_a_header([role for each in columns if (role := basic_role_of(each.header))]):
        basic = [
            replace(each, header="", values=(*filter(None, [each.header]), *each.values)) for each in basic
        ]
    seeding, by_index = Reading(None, []), {column.index: column for column in columns}
    seed = [by_index[each.index] for each in _names(basic, basic_role_of, seeding, file)]
    seed = [] if seeding.doubts else seed
    doubts, names = len(reading.doubts), _names(columns, role_of, reading, file)
    # "Name" beside "Nama" is a list in two languages. In Brazil, "Apelido" beside whole names is a nickname.
    is_whole = len(seed) == 1 and basic_role_of(seed[0].header) == "name" and _holds_whole_names(seed[0])
    if is_whole or (reading.doubts[doubts:] and any(basic_role_of(each.header) for each in seed)):
        del reading.doubts[doubts:]
        names = seed
    return names, seed if any(column in names for column in seed) else names


def _names(columns: Sequence[Column], roles: RoleOf, reading: Reading, file: str) -> list[Column]:
    names, firsts, lasts = (_headed(columns, role, roles) for role in ("name", "first", "last"))
    # A column headed "Student" may hold numbers, beside one headed "Name".
    names = [each for each in names if _mostly(each, looks_like_name)] or ([] if firsts or lasts else names)
    if len(firsts or names) > 1 or len({plain(each.header) for each in lasts}) < len(lasts):
        return _in_doubt([*names, *firsts, *lasts], reading, file)
    if firsts and lasts:
        return firsts + lasts
    if names and (part := firsts or lasts):
        words = {word for value in names[0].values for word in plain(value).split()}
        if not (
            _holds_whole_names(names[0])
            and _mostly(part[0], lambda value: set(plain(value).split()) <= words)
        ):
            return firsts + names[:1] + lasts  # "Name" is the surname beside "Vorname"
    free = [each for each in columns if each.values and roles(each.header) in (None, "last")]
    return names[:1] or firsts or _headed(columns, "nickname", roles)[:1] or _by_content(free, reading, file)


def _by_content(columns: Sequence[Column], reading: Reading, file: str) -> list[Column]:
    """Find the names by what the columns hold.

    A class or a house repeats, a remark is rare, and names differ.
    """
    wordy = [each for each in columns if _mostly(each, looks_like_name)]
    found = [each for each in wordy if not all(map(school_role, each.values))] or wordy
    most = max((len(set(each.values)) for each in found), default=0)
    found = [each for each in found if 2 * len(set(each.values)) > most]
    found = [each for each in found if max(len(value.encode()) for value in each.values) > 1] or found
    # Codes such as "Pupil 7" will do where nothing is more like a name.
    coded = (
        each for each in columns if not _holds_levels(each) and re.search(r"[^\W\d]", "".join(each.values))
    )
    if not (found := found or [*coded][:1]):
        reading.doubts.append(("no column holds names", f"write roster: {{file: {file}, name_column: A}}"))
        return []
    first, *others = found
    if not others:
        if first.header or len(wordy) > 1:
            reading.notes.append(
                f"names were taken from column {first}; "
                + in_file("if that is wrong, set name_column", CONFIRM_TABLE)
            )
        return found
    second = others[0]
    is_pair = len(others) == 1 and second.index == first.index + 1 and not (first.header or second.header)
    are_apart = any(map(_holds_whole_names, found)) or all(is_heading(each.values[0]) for each in found)
    if not is_pair or are_apart or is_group(second.values):
        return _in_doubt(found, reading, file)
    reading.notes.append(
        f"has no header, so columns {first} and {second} were read as first and last name; "
        + in_file(
            f'if that is wrong, set name_column to {first.letter} or to "{second.letter} + {first.letter}"',
            CONFIRM_TABLE,
        )
    )
    return found


def _in_doubt(found: Sequence[Column], reading: Reading, file: str) -> list[Column]:
    first, second, *_ = sorted(found, key=lambda each: not re.search(rf"\b({PUPIL})\b", plain(each.header)))
    both = f'"{first.letter} + {second.letter}"'
    cure = f"write roster: {{file: {file}, name_column: {first.letter}}}, or name_column: {both} for both"
    if is_group(second.values):
        cure += f"; or, if {second.letter} holds levels, {_levels_line(second)}"
    else:
        cure += '; or, if every cell is another pupil, head each column "Pupil"'
    reading.doubts.append((f"the names could be in column {' or '.join(map(str, found[:6]))}", cure))
    return [first]


def _levels_line(column: Column) -> str:
    names = [*{key_name(each): each for each in reversed(column.values)}.values()][::-1]
    return f"name them, as in levels: {{{', '.join(f'{name[:20]}: {{age: 7}}' for name in names[:4])}}}"


def _holds_levels(column: Column) -> bool:
    return 2 * sum(plain(value) in LEVELS for value in column.values) >= len(column.values) > 0


def own_level_column(columns: Sequence[Column], own: Collection[str], reading: Reading) -> Column | None:
    """Return the column that holds the levels which the config names. A header for levels settles a doubt."""

    def count(column: Column) -> int:
        return sum(key_name(value) in own for value in column.values)

    headed = [each for each in _headed(columns, "level") if count(each)]
    return _only(headed or [each for each in columns if 2 * count(each) >= len(each.values) > 0], reading)


def level_column(columns: Sequence[Column], reading: Reading) -> Column | None:
    """Return the column that holds the usual levels. A misspelt one under "Level" counts, to be refused."""
    headed = [
        column
        for column in _headed(columns, "level")
        if any(get_close_matches(plain(value), LEVELS, cutoff=0.75) for value in set(column.values))
    ]
    found = _only(headed or [*filter(_holds_levels, columns)], reading)
    if found and found.header and not headed:
        reading.notes.append(f"levels were taken from column {found}")
    return found


def unnamed_level_column(columns: Sequence[Column], reading: Reading) -> Column | None:
    """Return a column that seems to hold the school's own levels, which the config has not named."""
    filled = [each for each in columns if any(plain(value) not in NO_LEVEL for value in each.values)]
    groups = [
        each for each in filled if len({*map(key_name, each.values)}) > 1 and max(map(len, each.values)) > 1
    ]
    unheaded = [each for each in groups if not reading.header and is_group(each.values)]
    for column in _headed(filled, "level") or unheaded[:1]:
        reading.notes.append(
            f"column {column} was not used: {quoted(column.values[0])} is not a level; "
            + in_file(
                f"use {', '.join(LEVEL_CHOICES)}, or {_levels_line(column)}",
                "open the list and choose Level above it",
            )
        )
        return column
    return next((each for each in groups if _GROUPS.search(plain(each.header))), None)


_SIZES = re.compile(
    r"(text|font|type|print) ?size|large print|tamano de(l| la)? (letra|texto|fuente)|letra grande"
    r"|taille d(e|u|es|e la) (police|texte|caracteres)|gros caracteres|schriftgro(ss|ess)e|grossdruck"
)


def unnamed_size_column(columns: Sequence[Column], reading: Reading) -> Column | None:
    """Return a column that seems to hold sizes of type, which the config has not named."""
    for column in (each for each in columns if each.values and _SIZES.search(plain(each.header))):
        cure = f"for large print write text_size_column: {column.letter} beside the list's file, or else none"
        reading.notes.append(
            f"column {column} was not used; " + in_file(cure, "open the list and choose Large print above it")
        )
        return column
    return None


def _only(found: Sequence[Column], reading: Reading) -> Column | None:
    if len(found) > 1:
        cause = f"the levels could be in column {' or '.join(map(str, found))}"
        reading.doubts.append((cause, f"write level_column: {found[0].letter} beside the list's file"))
    return found[0] if found else None


def id_column(columns: Sequence[Column]) -> Column | None:
    """Return the column of ids.

    Only a header makes one, since a running number changes when a pupil leaves.
    """
    return next(iter(_headed(columns, "id")), None)
