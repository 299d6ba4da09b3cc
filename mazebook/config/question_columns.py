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
_TOPIC = re.compile(
    "(word|term|meaning|definition|translation|spelling|synonym|antonym|opposite|singular|plural|verb"
    "|country|capital|element|symbol|event|date|english|spanish|french|german"
    "|palabra|significado|pais|ingles|espanol|mot|sens|pays|capitale|anglais|francais"
    "|wort|bedeutung|land|hauptstadt|englisch|deutsch)s?"
)
"""What the first two columns of a list of facts or vocabulary are often called."""
_NUMBERINGS = ("", "n", "no", "nr")
SEARCHED_ROWS = 12


class Columns(NamedTuple):
    question: int
    right: int
    wrong: Sequence[int]
    first_row: int
    """The index of the first that holds a question."""
    header: Row | None = None
    doubtful: Row | None = None
    """A first question that could as well be headings."""

    @property
    def has_plural_heading(self) -> bool:
        heading = plain(self.header.cell(self.wrong[0])) if self.header and self.wrong else ""
        return heading.endswith(("s", "antworten"))

    @property
    def marks(self) -> tuple[str, ...]:
        """What may part several wrong answers in one cell. A comma needs a heading that is plural."""
        if len(self.wrong) != 1:
            return ()
        return (";", "|", ", ") if self.has_plural_heading else (";", "|")


def _role(cell: str) -> str | None:
    words = plain(re.sub(r"\(.*\)", "", cell))
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def _clear_role(cell: str) -> str | None:
    return _role(cell) if len(cell) > 1 and cell.lower() not in ("false", "faux") else None


def _is_label(cell: str) -> bool:
    return not re.search(r"[?=\d]|\w \w+ \w", cell) or bool(_role(cell))


def _come_again(cells: Sequence[str], row: Row, others: Sequence[Row]) -> bool:
    return any(other.filled[0] != row.filled[0] and set(cells) <= set(other.filled) for other in others)


def _is_header(row: Row, others: Sequence[Row]) -> bool:
    """Answers can read like headings: "Is it raining?, Question, Statement", or "2 + 2 = 4, Right, Wrong"."""
    first, *rest = row.filled
    if _role(first) == "question" and (len(first) > 1 or rest[0] == "A"):
        return True
    roles = set(map(_clear_role, row.filled))
    return len(roles - {None}) > 1 and _is_label(first) and not _come_again(rest, row, others)


def _names_topics(row: Row, others: Sequence[Row]) -> bool:
    """As "Country, Capital, Wrong" does. Only a first row can, and "Left, Right, Up" may be a question."""
    first, second, *rest = row.filled
    headings = [cell for cell in rest if _clear_role(cell) == "wrong" and not cell.islower()]
    if re.search(_ANSWER, plain(second)) and _role(second) == "right":
        headings.append(second)
    if _TOPIC.fullmatch(plain(first)) and _TOPIC.fullmatch(plain(second)):
        headings.append(second)
    return bool(headings) and _is_label(first) and not _come_again(headings, row, others)


def _could_be_header(row: Row, others: Sequence[Row]) -> bool:
    first, second, *rest = row.filled
    has_heading = any(_clear_role(each) and not _come_again([each], row, others) for each in (second, *rest))
    are_labels = all(_is_label(each) and any(map(str.isalpha, each)) for each in (first, second))
    return (has_heading or are_labels) and not _come_again([second], row, others)


def _named(header: Row, width: int, first_row: int) -> Columns:
    roles = [_role(header.cell(at)) for at in range(width)]
    for at in range(1, width):  # one heading may stand over all the wrong answers
        roles[at] = roles[at] or ("wrong" if roles[at - 1] == "wrong" and not header.cell(at) else None)
    if "question" not in roles and "right" in roles and (before := roles.index("right")):
        roles[before - 1] = roles[before - 1] or "question"
    missing = [role for role in ("question", "right") if role not in roles]
    unnamed = [at for at, role in enumerate(roles) if not role and plain(header.cell(at)) not in _NUMBERINGS]
    if "wrong" in roles and len(unnamed) == len(missing):
        for at, role in zip(unnamed, missing, strict=True):
            roles[at] = role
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
    top = rows[first] if len(rows[first].filled) > 1 else None
    header = top if top and _names_topics(top, rows) else None
    if header and any(map(_clear_role, header.filled)):
        return _named(header, width, first + 1)
    used = [column for column in range(width) if any(row.cell(column) for row in rows[first:])]
    first += bool(header)
    if len(used) > 3 and _counts_rows(rows[first:], used[0]):
        del used[0]
    doubtful = top if top and not header and _could_be_header(top, rows) else None
    return Columns(used[0], used[1] if len(used) > 1 else width, used[2:], first, header, doubtful)
