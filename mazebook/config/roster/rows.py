"""These rules find a list's header, and the rows that are no pupils: titles, totals, staff and the like."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from mazebook.config.roster import words
from mazebook.config.roster.words import (
    HONORIFIC,
    LEVELS,
    NAME_ROLES,
    Role,
    has_digit,
    heads_roles,
    is_also_a_name,
    is_figures,
    is_given_name,
    is_heading,
    is_marked_staff,
    is_staff_heading,
    is_test_account,
    is_title_or_total,
    is_usual_header,
    looks_like_name,
    may_be_figures,
    may_be_title,
    may_head_numbers,
    reads_as_person,
    role_of,
    school_role,
)
from mazebook.core.tables import Reading, Row, is_included, plain

ROWS_SEARCHED = 20
Reasons = Iterator[tuple[Row, str]]


def find_header(rows: Sequence[Row], wanted: Sequence[str]) -> Row | None:
    """Return the row near the top that is most like a header. `wanted` are headers that the config names."""
    top = rows[:ROWS_SEARCHED]
    # A word that fills its column, as "Student" fills a column of roles, is no header.
    counts = Counter(cell for row in top for cell in set(row.filled))
    body = without_titles(top, may_open_with_titles=True)

    def score(row: Row) -> int:
        cells = {cell for cell in row.filled if counts[cell] == 1 or counts[cell] * 2 <= len(top)}
        roles = [role for role in map(role_of, cells) if role]
        if asked := sum(plain(cell) in wanted for cell in cells):
            return 100 * asked
        is_header = make_a_header(roles) and not _is_somebody(row, body)
        return (10 if any(role in NAME_ROLES for role in roles) else 0) + len(roles) if is_header else 0

    if (best := max(top, key=score, default=None)) and score(best):
        return best
    # A header in unknown words shows itself by single words above a column of numbers.
    if len(body) > 2 and len(body[0].filled) > 1 and not has_digit(str(body[0])):
        numbers = (at for at in range(len(body[0].cells)) if all(has_digit(row.cell(at)) for row in body[1:]))
        if any(may_head_numbers(body[0].cell(at)) for at in numbers):
            return body[0]
    return None


def make_a_header(roles: Sequence[Role]) -> bool:
    """Say whether these roles make a header. "Teacher, Ms Okafor" has one known word, and is a title."""
    return len(roles) > 1 or any(role != "other" for role in roles)


def doubtful_word(row: Row) -> str | None:
    """Return a header word of the row, if it has none but those that are names too: Julia Child, or Ime."""
    known = [cell for cell in row.filled if role_of(cell)]
    is_a_pair = {cell.lower() for cell in known} in ({"first", "last"}, {"ho", "ten"})
    return known[0] if known and all(map(is_also_a_name, known)) and not is_a_pair else None


def _is_somebody(row: Row, body: Sequence[Row]) -> bool:
    """Say whether a header word is a pupil's name.

    It heads a list only at the top, and if unlike what is below.
    """
    if not (word := doubtful_word(row)) or (is_usual_header(word) and len(row.filled) == 1):
        return False
    if any(each.line < row.line and len(each.filled) == len(row.filled) for each in body):
        return True
    below = [each for each in body if each.line > row.line]

    def stands_out(at: int, cell: str) -> bool:
        values = [*filter(None, (each.cell(at) for each in below))]
        unlike = sum(not looks_like_name(value) or (cell == word and " " in value) for value in values)
        return looks_like_name(cell) and 2 * unlike > len(values)

    opens_the_list = is_usual_header(word) and word == row.filled[0]
    return not (opens_the_list or any(stands_out(at, cell) for at, cell in enumerate(row.cells)))


def without_titles(rows: Sequence[Row], may_open_with_titles: bool) -> list[Row]:
    """Leave out titles, headings between groups, ruled lines and totals."""
    # Where most rows open with "Year 3", that is a column and not a title.
    is_a_column = 2 * sum(len(row.filled) > 1 and may_be_title(row.filled) for row in rows) > len(rows)
    body: list[Row] = []
    for row in rows:
        at_top = may_open_with_titles and not body and not (is_a_column and len(row.filled) > 1)
        is_title = is_title_or_total(row.filled) or (at_top and may_be_title(row.filled))
        if not is_title or reads_as_person(row.filled):
            body.append(row)
    return body


def leave_out(reading: Reading, reasons: Reasons) -> None:
    for row, reason in [*reasons]:
        if is_included(row, reading.header) is None:
            reading.left_out.setdefault(row, reason)


def by_place(reading: Reading) -> Reasons:
    """Yield the rows that are no pupils, whichever columns hold the names."""
    header, rows = reading.header, reading.rows
    if header:
        yield from ((row, "is above the header") for row in rows if row.line < header.line)
        yield from _later_tables(rows := [row for row in rows if row.line > header.line], header)
    else:  # Google Classroom opens with titles and averages, and only its pupils have addresses
        above = [*takewhile(lambda row: "@" not in "".join(row.cells), rows)]
        if 0 < len(above) < min(len(rows), 7) and is_figures(above[-1].filled[0]):
            yield from ((row, "is above the pupils") for row in above)
    pupils = set(without_titles(rows, not header))
    yield from ((row, "looks like a title or a total") for row in rows if row not in pupils)


def _later_tables(rows: Sequence[Row], header: Row) -> Reasons:
    """Yield the rows of a later table, as in a Teams report. The same header again only starts a new page."""
    names = [at for at, cell in enumerate(header.cells) if role_of(cell) in NAME_ROLES] or [0]
    seen, listed = set[tuple[str, ...]](), set[tuple[str, ...]]()
    for at, row in enumerate(rows):
        name = tuple(plain(row.cell(column)) for column in names)
        if any(name) and name == tuple(plain(header.cell(column)) for column in names):
            yield row, "is another header"
            if at and len(rows[at - 1].filled) == 1 and rows[at - 1].filled[0][0].isdigit():
                yield rows[at - 1], "looks like a title or a total"
            listed = set() if row.filled == header.filled else set(seen)
        elif name in listed:
            yield row, "lists someone again in a later table"
        seen.add(name)


def by_name(reading: Reading, name_of: Callable[[Row], str], identity_of: Callable[[Row], str]) -> None:
    """Leave out those that their names or roles show to be no pupils. An identity is an id or an address."""
    roles = _school_roles(reading, name_of)
    leave_out(
        reading, ((row, "has a role that is not a pupil's") for row, role in roles.items() if role != "pupil")
    )
    names = {row: name_of(row) for row in reading.body}
    unsaid = {row: name for row, name in names.items() if name and row not in roles}
    leave_out(reading, _figures(unsaid, reading, identity_of))
    leave_out(
        reading, _staff({row: name for row, name in unsaid.items() if row not in reading.left_out}, reading)
    )
    tests = [row for row in reading.body if is_test_account(names[row])]
    # A list of nothing else is somebody's trial.
    leave_out(reading, ((row, "is a test account") for row in tests if len(tests) < len(reading.body)))
    # Due dates go above the pupils and averages below. Any other such row has lost its pupil's name.
    lines = [row.line for row in reading.body if names[row]]
    outside = (row for row in names if lines and not lines[0] < row.line < lines[-1] and not identity_of(row))
    bare = (row for row in names if len(row.filled) == 1)
    leave_out(reading, ((row, "has no name") for row in (*outside, *bare) if not names[row]))
    leave_out(reading, _repeats(reading.body, names, identity_of))


def _school_roles(reading: Reading, name_of: Callable[[Row], str]) -> dict[Row, str]:
    """Return each row's role. Header and content must agree, since "Role" may cast a play."""
    body = reading.body
    for column in (each for each in reading.columns if heads_roles(each.header)):
        found = ((row, school_role(row.cell(column.index))) for row in body)
        roles = {row: role for row, role in found if role and row.cell(column.index) not in name_of(row)}
        marks_only_staff = reading.header and 2 * len(column.values) < len(body)
        if 3 * len(roles) >= 2 * len(column.values) and ("pupil" in roles.values() or marks_only_staff):
            return roles
    return {}


def _figures(names: dict[Row, str], reading: Reading, identity_of: Callable[[Row], str]) -> Reasons:
    """Yield the rows of marks.

    Max and Mean are names too, so they count only at the edge, beside a number.
    """
    wordless = [row for row, name in names.items() if not any(map(str.isalpha, name))]
    sure = {row for row, name in names.items() if is_figures(name)}
    sure.update(wordless if 2 * len(wordless) <= len(names) else ())  # or else pupils go by numbers
    people = [row.line for row, name in names.items() if row not in sure and not may_be_figures(name)]
    edge = [
        row
        for row, name in names.items()
        if may_be_figures(name) and people and not people[0] < row.line < people[-1]
        if has_digit("".join(row.cells)) and not identity_of(row)
        if LEVELS.keys().isdisjoint(map(plain, row.cells))
    ]
    called = [row for row in edge if is_given_name(names[row])]
    sure.update(row for row in edge if row not in called)
    totals = [row.line for row in (*sure, *reading.left_out) if people and row.line > people[-1]]
    sure.update(row for row in called if any(line < row.line for line in totals))
    called = [row for row in called if row not in sure and is_included(row, reading.header) is None]
    if len(called) > 1 or (called and all(identity_of(row) for row in names if row.line in people)):
        cause = f"{' and '.join(map(str, called))} could be pupils or marks"
        reading.doubts.append(
            (cause, 'delete those rows, or add a column "Include" that says yes beside them')
        )
    yield from ((row, "holds marks, dates or totals") for row in sure)


def _staff(names: dict[Row, str], reading: Reading) -> Reasons:
    """Yield the rows of adults.

    They stand between a heading such as "Staff" and an empty line, or are a few names with a title.
    """
    adults, last_line = [], None
    for row in reading.rows:
        if len(row.filled) == 1 and is_heading(row.filled[0]):
            yield row, "is a heading"
            last_line = row.line if is_staff_heading(row.filled[0]) else None
        elif row in names and last_line == row.line - 1:
            adults.append(row)
            last_line = row.line
    yield from ((row, "is under a heading for staff") for row in adults if 2 * len(adults) < len(names))
    titled = [row for row, name in names.items() if HONORIFIC.search(name)]
    if 2 * len(titled) < len(names) and not any(name.startswith("Master ") for name in names.values()):
        yield from ((row, "looks like a member of staff") for row in titled)
    yield from ((row, "is marked as staff") for row, name in names.items() if is_marked_staff(name))


def _repeats(rows: Sequence[Row], names: dict[Row, str], identity_of: Callable[[Row], str]) -> Reasons:
    """Yield the repeats.

    Exports have a row for each of a pupil's sections, contacts or visits to a meeting.
    """
    is_log, firsts = all(any(map(words.is_visit, row.cells)) for row in rows), dict[object, Row]()
    for row in (row for row in rows if names[row] and (identity_of(row) or is_log)):
        if (first := firsts.setdefault((names[row], identity_of(row)), row)) is not row:
            yield row, f"repeats the pupil of line {first.line}"
