"""The rows below the header, without titles, totals and the tables that a report goes on to."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from mazebook.config.roster.header import doubtful_word, stands_out, without_asides
from mazebook.config.roster.labels import is_figures, is_staff_heading
from mazebook.config.roster.table import Row
from mazebook.config.roster.words import NAME_ROLES, is_title, is_usual_header, plain, role_of

LeftOut = list[tuple[Row, str]]
"""Rows, each with the reason."""


def body_of(rows: Sequence[Row], header: Row | None) -> tuple[list[Row], LeftOut]:
    reasons: dict[Row, str] = {}
    if header:
        words = list(map(plain, header.filled))
        reasons = {row: "is above the header" for row in rows if row.line < header.line}
        rows = [row for row in rows if row.line > header.line]
        reasons |= {row: "repeats the header" for row in rows if list(map(plain, row.filled)) == words}
        reasons = _later_tables(rows, header) | reasons
    else:
        reasons = dict.fromkeys(_above_the_class(rows), "is above the pupils")
    rest = [row for row in rows if row not in reasons]
    # A heading for staff stays for now, because it tells on the rows below it.
    asides = [row for row in without_asides(rest, header is None)[1] if not _heads_staff(row)]
    reasons |= dict.fromkeys(asides, "looks like a title or a total")
    return [row for row in rest if row not in reasons], list(reasons.items())


def _above_the_class(rows: Sequence[Row]) -> Sequence[Row]:
    """A gradebook with no header opens with titles and averages, and only its pupils have addresses."""
    above = list(takewhile(lambda row: not any("@" in cell for cell in row.cells), rows))
    is_opening = 0 < len(above) < min(len(rows), 7) and is_figures(plain(above[-1].filled[0]))
    return above if is_opening else []


def _heads_staff(row: Row) -> bool:
    return len(row.filled) == 1 and is_staff_heading(plain(row.filled[0]))


def _later_tables(rows: Sequence[Row], header: Row) -> dict[Row, str]:
    """A Teams report lists everyone again under other headers, once for each visit or raised hand."""
    names = [column for column, cell in enumerate(header.cells) if role_of(cell) in NAME_ROLES]
    if not names or len(header.filled) < 2:
        return {}
    reasons: dict[Row, str] = {}
    seen: set[tuple[str, ...]] = set()
    listed: set[tuple[str, ...]] = set()
    for above, row in pairwise([header, *rows]):
        name = tuple(map(row.cell, names))
        if name == tuple(map(header.cell, names)):
            reasons[row] = "is another header"
            if len(above.filled) == 1 and above.filled[0][0].isdigit():
                reasons[above] = "looks like a title or a total"
            # Under the same header again, it is the next class or page, which may have a second Sam.
            listed = set() if row.filled == header.filled else set(seen)
        elif name in listed:
            reasons[row] = "lists someone again in a later table"
        seen.add(name)
    return reasons


def doubts(header: Row | None, body: Sequence[Row], wanted: Sequence[str]) -> list[str]:
    """Warnings of a top row that could have been read the other way."""
    if header is None:
        top = body[0]
        if (word := doubtful_word(top)) and not any(word in row.cells for row in body[1:]):
            return [
                f"line {top.line} was taken for a pupil: {top}; if it is a header, set name_column: {word}"
            ]
        if len(top.filled) == 1 and is_title(top.filled[0]) and not _heads_staff(top):
            return [f'line {top.line} was taken for a pupil: {top}; if it is a title, put "Name" below it']
        return []
    word = doubtful_word(header)
    if word and is_usual_header(word):
        is_sure = len(header.filled) == 1 or stands_out(header, body)
    else:
        is_sure = not word and any(map(role_of, header.filled))
    if is_sure or any(plain(cell) in wanted for cell in header.filled):
        return []
    cure = "if it is a pupil, put a header above it"
    return [f"line {header.line} was taken for the header: {header}; {cure}"]
