"""Rows that stand among the pupils and are not pupils: marks, dates, staff, test accounts and repeats."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

from mazebook.config.roster import labels
from mazebook.config.roster.table import Row
from mazebook.config.roster.words import plain

Verdicts = Iterator[tuple["Candidate", str]]


@dataclass(frozen=True, eq=False)
class Candidate:
    row: Row
    name: str
    id: str
    level: str

    @cached_property
    def words(self) -> str:
        return plain(self.name)

    @cached_property
    def identity(self) -> str:
        """What only a person has: an id or an address."""
        return self.id or next((cell.casefold() for cell in self.row.cells if "@" in cell), "")


def outsiders(candidates: Sequence[Candidate], totals: Sequence[int]) -> dict[Candidate, str]:
    """The rows to leave out, each with the reason. `totals` are the lines of totals already left out."""
    roles = _roles(candidates)
    found = dict(_staff_by_role(roles))
    # A row that the list itself calls a pupil is one, whatever its name looks like.
    for rule in (partial(_figures, totals=totals), _under_headings, _staff_by_name):
        found |= rule([each for each in candidates if each not in found and each not in roles])
    for rule in (_test_accounts, _nameless, _repeats):
        found |= rule([each for each in candidates if each not in found])
    return found


def _roles(candidates: Sequence[Candidate]) -> dict[Candidate, str]:
    """A column of roles is known by what it holds: one headed "Role" may cast the school play."""
    for column in range(max((len(each.row.cells) for each in candidates), default=0)):
        cells = {each: each.row.cell(column) for each in candidates if each.row.cell(column)}
        roles = {
            each: role
            for each, cell in cells.items()
            if cell not in each.name and (role := labels.school_role(cell))
        }
        if "pupil" in roles.values() and 3 * len(roles) >= 2 * len(cells):
            return roles
    return {}


def _staff_by_role(roles: dict[Candidate, str]) -> Verdicts:
    return ((each, "has a role that is not a pupil's") for each, role in roles.items() if role != "pupil")


def _figures(candidates: Sequence[Candidate], totals: Sequence[int]) -> Verdicts:
    lettered = [each for each in candidates if any(map(str.isalpha, each.name))]
    # Where the names are all numbers, the teacher has chosen to print numbers.
    wordless = {each for each in candidates if each.name} - set(lettered)
    sure = wordless if len(lettered) >= len(wordless) else set()
    sure |= {each for each in lettered if labels.is_figures(each.words)}
    doubtful = [each for each in lettered if labels.may_be_figures(each.words)]
    people = [each for each in lettered if each not in sure and not labels.may_be_figures(each.words)]
    lines = {*totals, *(each.row.line for each in sure)}
    sure |= {each for each in doubtful if people and _is_figures(each, people, lines, doubtful)}
    return ((each, "holds marks, dates or totals") for each in sure)


def _is_figures(
    row: Candidate, people: Sequence[Candidate], figure_lines: set[int], doubtful: Sequence[Candidate]
) -> bool:
    """Max, Min, Mean and Date are names too, so the word alone is never enough."""
    line, first, last = row.row.line, people[0].row.line, people[-1].row.line
    others = [cell for cell in row.row.filled if cell not in row.name]
    if first < line < last or "@" in row.identity or row.level or not _adds_up(row, people):
        return False
    if not row.identity and all(each.identity for each in people) and others:
        return True
    if row.identity or not any(re.search(r"\d", cell) for cell in others):
        return False
    if any(last < each < line for each in figure_lines):
        return True
    has_company = bool({line - 1, line + 1} & {*figure_lines, *(each.row.line for each in doubtful)})
    is_unlike = all(" " in each.name for each in people)
    return is_unlike and (has_company or not labels.is_given_name(row.words))


def _adds_up(row: Candidate, people: Sequence[Candidate]) -> bool:
    """No pupil is above a true "Max" or below a true "Min"."""
    sign = {"max": 1, "min": -1}.get(row.words, 0)
    pairs = (
        (_number(cell), _number(each.row.cell(column)))
        for column, cell in enumerate(row.row.cells)
        for each in people
    )
    return all(sign * (own - other) >= 0 for own, other in pairs if own is not None and other is not None)


def _number(cell: str) -> float | None:
    found = re.fullmatch(r"(\d+(?:[.,]\d+)?) ?%?", cell)
    return float(found[1].replace(",", ".")) if found else None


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
    """A list of nothing else is somebody's trial."""
    tests = [each for each in candidates if labels.is_test_account(each.words)]
    if len(tests) < len(candidates):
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
