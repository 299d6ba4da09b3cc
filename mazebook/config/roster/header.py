"""Which row is the header, and which rows above or among the pupils are not pupils."""

from collections import Counter
from collections.abc import Sequence

from mazebook.config.roster.table import Row
from mazebook.config.roster.words import NAME_ROLES, is_summary, is_title, looks_like_name, plain, role_of

_ROWS_SEARCHED = 20


def find_header(rows: Sequence[Row], wanted: Sequence[str]) -> Row | None:
    """The row near the top that is most like a header. `wanted` are headers that the config names."""
    top = rows[:_ROWS_SEARCHED]
    # A word that fills its column, as "Student" fills a column of roles, is no header.
    counts = Counter(cell for row in top for cell in set(row.filled))
    values = {cell for cell, count in counts.items() if count > 1 and count * 2 > len(top)}
    scored = [(_score([cell for cell in row.filled if cell not in values], wanted), row) for row in top]
    score, best = max(scored, key=lambda pair: pair[0])
    if score:
        return best
    body, _ = without_asides(rows, may_open_with_titles=True)
    return body[0] if len(body) > 2 and _heads_numbers(body[0], body[1:]) else None


def _score(cells: list[str], wanted: Sequence[str]) -> int:
    roles = [role for role in map(role_of, set(cells)) if role]
    asked = sum(plain(cell) in wanted for cell in cells)
    names = sum(role in NAME_ROLES for role in roles)
    # "Teacher, Ms Okafor" and "Class, 3B" have one known word each, and are titles.
    if not (asked or names or "level" in roles or "id" in roles or len(roles) > 1):
        return 0
    return 100 * asked + 10 * bool(names) + len(roles)


def _heads_numbers(first: Row, rest: Sequence[Row]) -> bool:
    """A header in unknown words still shows itself by having words above a column of numbers."""
    if len(first.filled) < 2 or any(map(_has_digit, first.cells)):
        return False
    return any(
        len(cell) > 2 and all(_has_digit(row.cell(column)) for row in rest)
        for column, cell in enumerate(first.cells)
    )


def _has_digit(text: str) -> bool:
    return any(character.isdigit() for character in text)


def without_asides(rows: Sequence[Row], may_open_with_titles: bool) -> tuple[list[Row], list[Row]]:
    """The rows of pupils, and the rest: titles, headings between groups, ruled lines and totals."""
    # Where most rows open with "Year 3", that is a column and not a title.
    is_a_column = 2 * sum(len(row.filled) > 1 and _could_be_title(row) for row in rows) > len(rows)
    body: list[Row] = []
    asides: list[Row] = []
    for row in rows:
        at_top = may_open_with_titles and not body and not (is_a_column and len(row.filled) > 1)
        (asides if _is_aside(row) or (at_top and _could_be_title(row)) else body).append(row)
    return body, asides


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
    if is_summary(first):
        return not any(looks_like_name(cell) and not role_of(cell) for cell in others)
    opens_as_title = is_title(first.split()[0]) or first.endswith(":") or _has_digit(first)
    return not others and is_title(first) and opens_as_title
