"""Which row is the header, and which rows above or among the pupils are titles and totals."""

import re
from collections import Counter
from collections.abc import Sequence

from mazebook.config.roster.table import Row
from mazebook.config.roster.words import (
    HONORIFIC,
    NAME_ROLES,
    Role,
    is_also_a_name,
    is_summary,
    is_title,
    is_usual_header,
    looks_like_name,
    plain,
    reads_as_person,
    role_of,
)

_ROWS_SEARCHED = 20
_NO_MARK = re.compile("abs(?:ent)?|excused|exempt|missing|late|ill|sick|none|n a|tb[acd]|new|unknown")


def find_header(rows: Sequence[Row], wanted: Sequence[str]) -> Row | None:
    """The row near the top that is most like a header. `wanted` are headers that the config names."""
    top = rows[:_ROWS_SEARCHED]
    # A word that fills its column, as "Student" fills a column of roles, is no header.
    counts = Counter(cell for row in top for cell in set(row.filled))
    values = {cell for cell, count in counts.items() if count > 1 and count * 2 > len(top)}
    body, _ = without_asides(rows, may_open_with_titles=True)
    scored = [
        (_score([cell for cell in row.filled if cell not in values], wanted), row)
        for row in top
        if any(plain(cell) in wanted for cell in row.filled) or not _is_pupil(row, body)
    ]
    score, best = max(scored, key=lambda pair: pair[0], default=(0, None))
    if score:
        return best
    return body[0] if len(body) > 2 and _heads_numbers(body[0], body[1:]) else None


def _score(cells: list[str], wanted: Sequence[str]) -> int:
    roles = [role for role in map(role_of, set(cells)) if role]
    asked = sum(plain(cell) in wanted for cell in cells)
    names = sum(role in NAME_ROLES for role in roles)
    if not (asked or make_a_header(roles)):
        return 0
    return 100 * asked + 10 * bool(names) + len(roles)


def make_a_header(roles: Sequence[Role]) -> bool:
    # "Teacher, Ms Okafor" and "Class, 3B" have one known word each, and are titles.
    return len(roles) > 1 or any(role != "other" for role in roles)


def doubtful_word(row: Row) -> str | None:
    """A header word of the row, if it has none but those that are names too: Julia Child, or Ime."""
    known = [cell for cell in row.filled if role_of(cell)]
    is_a_pair = {cell.lower() for cell in known} in ({"first", "last"}, {"ho", "ten"})
    return known[0] if known and all(map(is_also_a_name, known)) and not is_a_pair else None


def _is_pupil(row: Row, body: Sequence[Row]) -> bool:
    word = doubtful_word(row)
    if word is None or (is_usual_header(word) and len(row.filled) == 1):
        return False
    if any(each.line < row.line and len(each.filled) == len(row.filled) for each in body[:_ROWS_SEARCHED]):
        return True
    opens_the_list = is_usual_header(word) and word == row.filled[0]
    return not (opens_the_list or stands_out(row, [each for each in body if each.line > row.line]))


def stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether a cell is unlike its column: a word above numbers, whole names, or a few repeated values."""
    for column, cell in enumerate(row.cells):
        values = list(filter(None, (each.cell(column) for each in below)))
        if not any(map(str.isalpha, cell)) or cell in values or "@" in cell:
            continue
        if not looks_like_name(cell):
            unlike = [value for value in values if not any(map(str.isalpha, value))]
        elif 2 * len(set(values)) <= len(values) and len(row.filled) > 1:
            unlike = values
        else:
            unlike = [each for each in values if not looks_like_name(each) or (" " in each and role_of(cell))]
        if 2 * len(unlike) > len(values):
            return True
    return False


def _heads_numbers(first: Row, rest: Sequence[Row]) -> bool:
    """A header in unknown words still shows itself by having words above a column of numbers."""
    if len(first.filled) < 2 or any(map(_has_digit, first.cells)):
        return False
    return any(
        len(cell) > 2
        and not _NO_MARK.fullmatch(plain(cell))
        and "@" not in cell
        and all(_has_digit(row.cell(column)) for row in rest)
        for column, cell in enumerate(first.cells)
    )


def _has_digit(text: str) -> bool:
    return any(character.isdigit() for character in text)


def without_asides(rows: Sequence[Row], may_open_with_titles: bool) -> tuple[list[Row], list[Row]]:
    """The rows of pupils, and the rest: titles, headings between groups, ruled lines and totals."""
    # Where most rows open with "Year 3", that is a column and not a title.
    is_a_column = 2 * sum(len(row.filled) > 1 and _could_be_title(row) for row in rows) > len(rows)
    has_pairs = 2 * sum(map(_is_pair, rows)) > len(rows)
    body: list[Row] = []
    asides: list[Row] = []
    for row in rows:
        at_top = may_open_with_titles and not body and not (is_a_column and len(row.filled) > 1)
        is_person = reads_as_person(row.filled[0]) or (
            has_pairs and _is_pair(row) and reads_as_person(", ".join(row.filled))
        )
        is_aside = not is_person and (_is_aside(row) or (at_top and _could_be_title(row)))
        (asides if is_aside else body).append(row)
    return body, asides


def _is_pair(row: Row) -> bool:
    """Whether this could be a family name and a given name."""
    return len(row.filled) == 2 and all(
        looks_like_name(cell) and not HONORIFIC.search(cell) for cell in row.filled
    )


def _could_be_title(row: Row) -> bool:
    first, *others = row.filled
    if others:
        return role_of(first) == "other" or (is_title(first) and not first[0].isdigit())
    return is_title(first)


def _is_aside(row: Row) -> bool:
    """Stricter than for the top of the list, since Sum, Grade and Register are also surnames."""
    first, *others = row.filled
    if not any(character.isalnum() for cell in row.filled for character in cell):
        return True
    if is_summary(first) and (others or first.lower() != "sum"):
        return not any(looks_like_name(cell) and not role_of(cell) for cell in others)
    opens_as_title = is_title(first.split()[0]) or first.endswith(":") or _has_digit(first)
    return not others and is_title(first) and opens_as_title
