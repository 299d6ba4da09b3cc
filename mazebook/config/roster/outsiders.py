"""Rows that stand among the pupils and are not pupils: marks, dates, staff, test accounts and repeats."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazebook.config.roster import labels
from mazebook.config.roster.candidate import Candidate
from mazebook.config.roster.figures import figure_rows
from mazebook.config.roster.table import Row

Verdicts = Iterator[tuple[Candidate, str]]


def outsiders(
    candidates: Sequence[Candidate], header: Row | None, totals: Sequence[int]
) -> dict[Candidate, str]:
    """The rows to leave out, each with the reason. `totals` are the lines of totals already left out."""
    roles = _roles(candidates, header)
    found = {each: "has a role that is not a pupil's" for each, role in roles.items() if role != "pupil"}
    # A row that the list itself calls a pupil is one, whatever its name looks like.
    figures = figure_rows([each for each in candidates if each not in roles], totals)
    found |= dict.fromkeys(figures, "holds marks, dates or totals")
    for rule in (_under_headings, _staff_by_name):
        found |= rule([each for each in candidates if each not in found and each not in roles])
    for rule in (_test_accounts, _nameless, _repeats):
        found |= rule([each for each in candidates if each not in found])
    return found


def _roles(candidates: Sequence[Candidate], header: Row | None) -> dict[Candidate, str]:
    """It takes header and content: "Role" may cast a play, and "Collected by" may say "Parent"."""
    for column in range(max((len(each.row.cells) for each in candidates), default=0)):
        if header and not labels.heads_roles(header.cell(column)):
            continue
        cells = {each: each.row.cell(column) for each in candidates if each.row.cell(column)}
        roles = {
            each: role
            for each, cell in cells.items()
            if cell not in each.name and (role := labels.school_role(cell))
        }
        marks_only_staff = header and 2 * len(cells) < len(candidates)
        if roles and 3 * len(roles) >= 2 * len(cells) and ("pupil" in roles.values() or marks_only_staff):
            return roles
    return {}


def _under_headings(candidates: Sequence[Candidate]) -> Verdicts:
    """Headings such as "Girls" and "Staff", and the adults below the latter, up to an empty line."""
    adults: list[Candidate] = []
    above = None
    for each in candidates:
        heads_adults = labels.is_staff_heading(each.words)
        if len(each.row.filled) == 1 and (heads_adults or labels.is_group_heading(each.words)):
            yield each, "is a heading"
            above = each if heads_adults else None
        elif above and each.row.line == above.row.line + 1:
            adults.append(above := each)
    if 2 * len(adults) < len(candidates):
        yield from ((each, "is under a heading for staff") for each in adults)


def _staff_by_name(candidates: Sequence[Candidate]) -> Verdicts:
    """Where many have a title, this is a list of adults, or of a school that writes "Miss" and "Master"."""
    titled = [each for each in candidates if labels.has_title(each.name)]
    if 2 * len(titled) < len(candidates) and not any(each.name.startswith("Master ") for each in candidates):
        yield from ((each, "looks like a member of staff") for each in titled)
    yield from ((each, "is marked as staff") for each in candidates if labels.is_marked_staff(each.name))


def _test_accounts(candidates: Sequence[Candidate]) -> Verdicts:
    """A list of nothing else is somebody's trial, unless a system has given its one account an id."""
    tests = [each for each in candidates if labels.is_test_account(each.words)]
    if len(tests) < len(candidates) or (len(tests) == 1 and tests[0].id):
        yield from ((each, "is a test account") for each in tests)


def _nameless(candidates: Sequence[Candidate]) -> Verdicts:
    """Due dates go above the pupils and averages below. Any other such row has lost its pupil's name."""
    lines = [each.row.line for each in candidates if each.name]
    for each in candidates:
        is_outside = bool(lines) and not lines[0] < each.row.line < lines[-1]
        if not each.name and (len(each.row.filled) == 1 or (is_outside and not each.identity + each.level)):
            yield each, "has no name"


def _repeats(candidates: Sequence[Candidate]) -> Verdicts:
    """Exports have a row for each of a pupil's sections, contacts or visits to a meeting."""
    is_log = all(any(map(labels.is_visit, each.row.cells)) for each in candidates)
    known = sorted(
        (each for each in candidates if each.name and (each.identity or is_log)),
        key=lambda each: (each.name, each.identity),
    )
    for before, each in pairwise(known):
        if (before.name, before.identity, before.level) == (each.name, each.identity, each.level):
            yield each, f"repeats the pupil of line {before.row.line}"
