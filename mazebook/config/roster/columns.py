"""Which columns hold the name, the level and the id: as the config says, by header, or by content."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from mazebook.config.document import key_name
from mazebook.config.roster.labels import school_role
from mazebook.config.roster.table import Row, quoted
from mazebook.config.roster.words import (
    LEVEL_CHOICES,
    LEVELS,
    NO_LEVEL,
    Role,
    looks_like_name,
    plain,
    role_of,
)
from mazebook.errors import InputError, Problem


@dataclass(frozen=True)
class Column:
    index: int
    header: str
    values: tuple[str, ...]
    """The cells that hold something."""
    role: Role | None

    @property
    def letter(self) -> str:
        high, low = divmod(self.index, 26)
        return (chr(64 + high) if high else "") + chr(65 + low)

    def __str__(self) -> str:
        if self.header:
            return quoted(self.header)
        return f"{self.letter} ({quoted(self.values[0])}, …)" if self.values else self.letter


def columns_of(header: Row | None, body: Sequence[Row]) -> list[Column]:
    width = max(len(row.cells) for row in ([header, *body] if header else body))
    headers = [header.cell(index) if header else "" for index in range(width)]
    return [
        Column(index, text, tuple(filter(None, (row.cell(index) for row in body))), role_of(text))
        for index, text in enumerate(headers)
    ]


def chosen(columns: Sequence[Column], key: str, choice: str) -> list[Column]:
    """The columns that a setting names. A header wins over a letter, since "ID" could be either."""
    whole = [column for column in columns if column.header.casefold() == choice.strip().casefold() != ""]
    parts = choice.split("+") if key == "name_column" and not whole else [choice]
    return [_named(columns, key, part.strip()) for part in parts]


def _named(columns: Sequence[Column], key: str, choice: str) -> Column:
    found = (
        [column for column in columns if column.header.casefold() == choice.casefold() != ""]
        or [column for column in columns if plain(column.header) == plain(choice) != ""]
        or [column for column in columns if choice.upper() in (column.letter, str(column.index + 1))]
    )
    if len(found) == 1:
        return found[0]
    if found:
        letters = " and ".join(column.letter for column in found)
        message = f"columns {letters} are both headed {quoted(choice)}; choose one by its letter"
    else:
        headers = {column.header.lower(): column for column in columns if column.header}
        near = get_close_matches(choice.lower(), headers, n=1)
        listed = ", ".join(str(column) for column in columns if column.header or column.values)
        cure = f"did you mean {headers[near[0]]}?" if near else f"choose from {listed}"
        message = f"there is no column {quoted(choice)}; {cure}"
    raise InputError(Problem(message, key=key))


def _headed(columns: Sequence[Column], role: Role) -> list[Column]:
    return [column for column in columns if column.role == role and column.values]


def _mostly_names(column: Column) -> bool:
    return 2 * sum(map(looks_like_name, column.values)) > len(column.values)


def name_columns(columns: Sequence[Column], file: str, notes: list[str]) -> list[Column]:
    names, firsts, lasts = (_headed(columns, role) for role in ("name", "first", "last"))
    # A column headed "Student" may hold numbers, beside one headed "Name".
    names = [column for column in names if _mostly_names(column)] or ([] if firsts or lasts else names)
    if (
        (len(names) > 1 and not firsts)
        or len(firsts) > 1
        or len({plain(c.header) for c in lasts}) < len(lasts)
    ):
        raise _ambiguous([*names, *firsts, *lasts], file)
    if firsts and lasts:
        return firsts + lasts
    if names and (part := firsts or lasts) and not _includes(names[0], part[0]):
        # "Name" is the surname beside "Vorname", and the given name beside "Surname".
        return firsts + names[:1] + lasts
    return names[:1] or firsts or _headed(columns, "nickname")[:1] or _by_content(columns, file, notes)


def holds_whole_names(column: Column) -> bool:
    return sum(" " in value for value in column.values) * 2 > len(column.values)


def _includes(whole: Column, part: Column) -> bool:
    words = {word for value in whole.values for word in plain(value).split()}
    included = sum(set(plain(value).split()) <= words for value in part.values)
    return holds_whole_names(whole) and 2 * included > len(part.values)


def _by_content(columns: Sequence[Column], file: str, notes: list[str]) -> list[Column]:
    free = [each for each in columns if each.values and each.role in (None, "last")]
    wordy = [each for each in free if _mostly_names(each)]
    not_roles = [each for each in wordy if not all(map(school_role, each.values))]
    # Codes such as "Pupil 7" will do where nothing is more like a name.
    found = _most_varied(not_roles or wordy) or [each for each in free if _has_words(each)][:1]
    if not found:
        raise InputError("no column holds names; " + _how_to_choose(file, "A"))
    if len(found) == 1:
        if found[0].header or len(wordy) > 1:
            notes.append(f"names were taken from column {found[0]}; if that is wrong, set name_column")
        return found
    first, second, *more = found
    single_words = not any(map(holds_whole_names, found))
    if more or first.header or second.header or second.index != first.index + 1 or not single_words:
        raise _ambiguous(found, file)
    notes.append(
        f"has no header, so columns {first} and {second} were read as first and last name; "
        f'if that is wrong, set name_column to {first.letter} or to "{second.letter} + {first.letter}"'
    )
    return found


def _most_varied(columns: list[Column]) -> list[Column]:
    """A class, a house or "M" and "F" repeats, and a remark is rare; names differ and fill their column."""
    most = max((len(set(column.values)) for column in columns), default=0)
    varied = [column for column in columns if 2 * len(set(column.values)) > most]
    return [each for each in varied if max(len(value.encode()) for value in each.values) > 1] or varied


def _has_words(column: Column) -> bool:
    return not _mostly_levels(column) and any(re.search(r"[^\W\d]", value) for value in column.values)


def _mostly_levels(column: Column) -> bool:
    return 2 * sum(plain(value) in LEVELS for value in column.values) >= len(column.values) > 0


def _ambiguous(candidates: Sequence[Column], file: str) -> InputError:
    listed = " or ".join(map(str, candidates[:6]))
    first, second = candidates[:2]
    return InputError(
        f"the names could be in column {listed}; {_how_to_choose(file, first.letter)}, "
        f'or join two with name_column: "{first.letter} + {second.letter}"'
    )


def _how_to_choose(file: str, example: str) -> str:
    return f"choose by header, letter or number, as in roster: {{file: {file}, name_column: {example}}}"


def level_column(columns: Sequence[Column], notes: list[str]) -> Column | None:
    headed = _headed(columns, "level")
    found = [column for column in headed if any(map(_nearly_a_level, column.values))] or list(
        filter(_mostly_levels, columns)
    )
    if len(found) > 1:
        raise _which_levels(found)
    if found and found[0].header and found[0] not in headed:
        notes.append(f"levels were taken from column {found[0]}")
    if not found:
        # A school's own "Level" may be a reading level or a year, which is no reason to stop.
        notes += [
            f"column {column} was not used: {quoted(column.values[0])} is not a level; "
            f"the levels are {', '.join(LEVEL_CHOICES)}, or name your own with levels:"
            for column in headed
            if any(plain(value) not in NO_LEVEL for value in column.values)
        ]
    return found[0] if found else None


def own_level_column(columns: Sequence[Column], own: Collection[str]) -> Column | None:
    """The one that holds the levels which the config names. A header for levels settles a doubt."""

    def count(column: Column) -> int:
        return sum(key_name(value) in own for value in column.values)

    found = [each for each in _headed(columns, "level") if count(each)] or [
        each for each in columns if 2 * count(each) >= len(each.values) > 0
    ]
    if len(found) > 1:
        raise _which_levels(found)
    return found[0] if found else None


def _which_levels(found: Sequence[Column]) -> InputError:
    listed = " or ".join(map(str, found))
    return InputError(f"the levels could be in column {listed}; choose with level_column: {found[0].letter}")


def _nearly_a_level(value: str) -> bool:
    return bool(get_close_matches(plain(value), LEVELS, n=1, cutoff=0.75))


def id_column(columns: Sequence[Column]) -> Column | None:
    """Only a header makes an id: a running number changes when a pupil leaves."""
    return next(iter(_headed(columns, "id")), None)
