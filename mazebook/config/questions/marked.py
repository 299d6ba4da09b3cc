"""Lists in which a sign beside one option says that it is right, as in "London, *Paris, Rome"."""

import re
from dataclasses import replace

from mazebook.core.tables import Reading, Row

MARK = re.compile(
    r"(?i)^[*✓✔✅]\ufe0f? ?(?=[^*]+$)|(?<=[^*\s]) ?(?:[*✓✔✅]\ufe0f?|[(\[](?:correct|right)[)\]])$"
)


def put_marked_first(reading: Reading) -> None:
    """Move each row's marked answer to the first column of answers, unless a heading names the right one."""
    answers = sorted(at for at, role in reading.roles.items() if role != "question")
    marked = {row: [at for at in answers if MARK.search(row.cell(at))] for row in reading.body}
    places = [found[0] for found in marked.values() if len(found) == 1]
    if 2 * len(places) <= len(marked) or (reading.header and "right" in reading.roles.values()):
        return
    first = answers[0]
    if odd := next((row for row, found in marked.items() if len(found) != 1), None):
        cause = f"line {odd.line} does not mark one answer as right, as the others do"
        reading.doubts.append((cause, "put * before its right answer alone"))
    elif set(places) == {places[0]} != {first} and not reading.header:
        cause = "the marks are all in one column, so they could show right answers or mistakes, as in *goed"
        reading.doubts.append(
            (cause, 'remove the marks, and head the columns "Question", "Right" and "Wrong"')
        )
    moved = {row: _swapped(row, first, found[0]) for row, found in marked.items() if found}
    reading.rows = [moved.get(row, row) for row in reading.rows]
    reading.roles |= dict.fromkeys(answers, "wrong") | {first: "right"}
    if header := reading.header:
        headings = {at: reading.roles[at].capitalize() for at in answers}
        reading.header = replace(
            header, cells=tuple(headings.get(at, each) for at, each in enumerate(header.cells))
        )


def _swapped(row: Row, first: int, marked: int) -> Row:
    cells, stored = [*row.cells], [*map(row.value, range(len(row.cells)))]
    for each in (cells, stored):
        each[marked], each[first] = each[first], MARK.sub("", each[marked])
    return replace(row, cells=tuple(cells), stored=tuple(stored) if row.stored else ())
