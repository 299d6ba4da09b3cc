"""Which row is the header, and which rows above or among the pupils are not pupils."""

from collections.abc import Sequence

from mazebook.config.roster.table import Row
from mazebook.config.roster.words import NAME_ROLES, is_summary, is_title, plain, role_of

_ROWS_SEARCHED = 20


def find_header(rows: Sequence[Row], wanted: Sequence[str]) -> Row | None:
    """The row near the top that is most like a header. `wanted` are headers that the config names."""
    scored = [(_score(row, wanted), row) for row in rows[:_ROWS_SEARCHED]]
    score, best = max(scored, key=lambda pair: pair[0])
    if score:
        return best
    body = [row for row in rows if not is_aside(row)]
    return body[0] if len(body) > 2 and _heads_numbers(body[0], body[1:]) else None


def _score(row: Row, wanted: Sequence[str]) -> int:
    roles = [role for role in map(role_of, row.filled) if role]
    asked = sum(plain(cell) in wanted for cell in row.filled)
    names = sum(role in NAME_ROLES for role in roles)
    # "Teacher, Ms Okafor" and "Class, 3B" have one known word each, and are titles.
    if not (asked or names or "level" in roles or "id" in roles or len(roles) > 1):
        return 0
    return 100 * asked + 10 * bool(names) + len(roles)


def _heads_numbers(first: Row, rest: Sequence[Row]) -> bool:
    """A header in unknown words still shows itself by having words above a column of numbers."""
    return any(
        len(cell) > 2 and not _has_digit(cell) and all(_has_digit(row.cell(column)) for row in rest)
        for column, cell in enumerate(first.cells)
        if len(first.filled) > 1 and not any(map(_has_digit, first.cells))
    )


def _has_digit(text: str) -> bool:
    return any(character.isdigit() for character in text)


def is_aside(row: Row) -> bool:
    """A title, a heading between groups, a ruled line or a total."""
    first, *others = row.filled
    if is_summary(first) or not any(character.isalnum() for cell in row.filled for character in cell):
        return True
    if first.startswith("# ") or role_of(first) == "other":
        return len(others) > 0 or is_title(first)
    return is_title(first) and not first.lstrip("#").isdigit() and (not others or not first[0].isdigit())
