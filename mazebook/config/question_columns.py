"""Which columns of a teacher's list hold the question, its right answer and its wrong ones."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mazebook.config.roster.table import Row
from mazebook.config.roster.words import plain
from mazebook.errors import InputError, Problem

_ANSWER = "(answers?|respuestas?|reponses?|antwort(en)?)"
_WRONG = (
    r"wrong|incorrect\w*|distract\w+|false|fals[ao]s?|erroneas?|mauvaises?|fausses?|faux|falsche?|mistakes?"
)
_RIGHT = r"right|correct[aeo]?|bonne|juste|richtige?"
_QUESTION = "questions?|preguntas?|fragen?|aufgaben?|problems?|prompt|sums?|statements?|clues?|q"
_HEADINGS = {
    "question": rf"({_QUESTION})( ?text)?",
    "right": rf"({_ANSWER} ?)?({_RIGHT})( ?{_ANSWER})?|{_ANSWER}|solution|solucion|losung|a",
    "wrong": rf"({_ANSWER} ?)?({_WRONG})( ?{_ANSWER})?( ?(\d+|[a-e]|s))?",
}
SEARCHED_ROWS = 12


class Columns(NamedTuple):
    question: int
    right: int
    wrong: Sequence[int]
    first_row: int
    """The index of the first that holds a question."""
    header: Row | None = None

    @property
    def marks(self) -> tuple[str, ...]:
        """What may part several wrong answers in one cell. A comma needs a heading that is plural."""
        if len(self.wrong) != 1:
            return ()
        is_plural = self.header and plain(self.header.cell(self.wrong[0])).endswith(("s", "antworten"))
        return (";", "|", ", ") if is_plural else (";", "|")


def _role(cell: str) -> str | None:
    words = plain(re.sub(r"\(.*\)", "", cell))
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def _is_header(row: Row, others: Sequence[Row]) -> bool:
    """Answers can read like headings: "Is it raining?, Question, Statement", or "2 + 2 = 4, Right, Wrong"."""
    first, *rest = row.filled
    if _role(first) == "question" and (len(first) > 1 or rest[0] == "A"):
        return True
    roles = {_role(cell) for cell in row.filled if len(cell) > 1 and cell.lower() not in ("false", "faux")}
    is_label = not re.search(r"[?=\d]|\w \w+ \w", first) or _role(first)
    comes_again = any(other.filled[0] != first and set(rest) <= set(other.filled) for other in others)
    return len(roles - {None}) > 1 and bool(is_label) and not comes_again


def _named(header: Row, width: int, first_row: int) -> Columns:
    roles = [_role(header.cell(at)) for at in range(width)]
    for at in range(1, width):  # one heading may stand over all the wrong answers
        roles[at] = roles[at] or ("wrong" if roles[at - 1] == "wrong" and not header.cell(at) else None)
    if "question" not in roles and "right" in roles and (before := roles.index("right")):
        roles[before - 1] = roles[before - 1] or "question"
    if roles.count("question") != 1 or roles.count("right") != 1:
        message = (
            f"the headings {header} do not say which columns to use; "
            'call one "Question", one "Right" and each of the others "Wrong"'
        )
        raise InputError(Problem(message, line=header.line))
    wrong = [at for at, role in enumerate(roles) if role == "wrong"]
    return Columns(roles.index("question"), roles.index("right"), wrong, first_row, header)


def _counts_rows(rows: Sequence[Row], column: int) -> bool:
    return all(row.cell(column).rstrip(".)") == str(number) for number, row in enumerate(rows, 1))


def columns_of(rows: Sequence[Row]) -> Columns:
    """By their headings, or else in that order. Rows of one cell above them are a title."""
    width = max(len(row.cells) for row in rows)
    for at, row in enumerate(rows[:SEARCHED_ROWS]):
        if len(row.filled) > 1 and _is_header(row, rows):
            return _named(row, width, at + 1)
    first = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    used = [column for column in range(width) if any(row.cell(column) for row in rows[first:])]
    if len(used) > 3 and _counts_rows(rows[first:], used[0]):
        del used[0]
    return Columns(used[0], used[1] if len(used) > 1 else width, used[2:], first)
