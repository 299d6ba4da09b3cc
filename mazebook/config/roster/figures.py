"""The rows of a gradebook that hold marks, dates and averages. Some are labelled with people's names."""

import re
from collections.abc import Iterator, Sequence

from mazebook.config.roster import labels
from mazebook.config.roster.candidate import Candidate

_NUMBER = re.compile(r"(\d+(?:[.,]\d+)?) ?%?")


def figure_rows(candidates: Sequence[Candidate], totals: Sequence[int]) -> list[Candidate]:
    """`totals` are the lines of totals that have already been left out."""
    lettered = [each for each in candidates if any(map(str.isalpha, each.name))]
    wordless = [each for each in candidates if each.name and not any(map(str.isalpha, each.name))]
    # Where most names are numbers, the teacher has chosen to print numbers.
    sure = wordless if len(lettered) >= len(wordless) else []
    people: list[Candidate] = []
    doubtful: list[Candidate] = []
    for each in lettered:
        if labels.is_figures(each.words):
            sure.append(each)
        else:
            (doubtful if labels.may_be_figures(each.words) else people).append(each)
    # Figures stand above or below the class, once each.
    edge = {
        each.words: each
        for each in doubtful
        if people and not people[0].row.line < each.row.line < people[-1].row.line
    }
    lines = {*totals, *(each.row.line for each in sure)}
    return sure + [each for each in edge.values() if _is_figures(each, people, lines, edge)]


def _is_figures(
    doubtful: Candidate, people: Sequence[Candidate], figure_lines: set[int], edge: dict[str, Candidate]
) -> bool:
    """Max, Min, Mean and Date are names too, so the word alone is never enough."""
    row = doubtful.row
    if doubtful.identity or doubtful.level or not any(re.search(r"\d", cell) for cell in row.cells):
        return False
    if not labels.is_given_name(doubtful.words):
        return True
    if not _adds_up(doubtful, people):
        return False
    lacks_id = all(each.identity for each in people)
    lacks_surname = all(" " in each.name for each in people)
    is_one_of_a_pair = all(word in edge and _adds_up(edge[word], people) for word in ("max", "min"))
    return (
        is_one_of_a_pair
        or any(people[-1].row.line < line < row.line for line in figure_lines)
        or (lacks_id and (lacks_surname or row.line < people[0].row.line))
        or (lacks_surname and row.line - 1 in figure_lines)
    )


def _adds_up(doubtful: Candidate, people: Sequence[Candidate]) -> bool:
    """A true "Max" or "Sum" is above some pupil's number and below none, and a true "Min" the reverse."""
    sign = -1 if doubtful.words == "min" else 1
    gaps = [sign * gap for gap in _gaps(doubtful, people)]
    return bool(gaps) and min(gaps) >= 0 and max(gaps) > 0


def _gaps(doubtful: Candidate, people: Sequence[Candidate]) -> Iterator[float]:
    for column, cell in enumerate(doubtful.row.cells):
        if (own := _number(cell)) is not None:
            others = (_number(each.row.cell(column)) for each in people)
            yield from (own - other for other in others if other is not None)


def _number(cell: str) -> float | None:
    found = _NUMBER.fullmatch(cell)
    return float(found[1].replace(",", ".")) if found else None
