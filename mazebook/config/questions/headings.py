"""The headings of a list of questions: which row they are, and what each says of its column."""

import re
from collections.abc import Sequence

from mazebook.core.tables import Column, Row, plain

_ANSWER = "(answers?|respuestas?|reponses?|antwort(en)?)"
_WRONG = "wrong|incorrect[a-z]*|distract[a-z]+|false|fals[ao]s?|erroneas?|mauvaises?|fausses?|faux|falsche?"
_RIGHT = "right|correct[aeo]?|bonne|juste|richtige?"
_OPTION = "options?|choices?|alternatives?|opcion(es)?|choix|proposition|auswahl"
_QUESTION = "questions?|preguntas?|fragen?|aufgaben?|problems?|prompt|sums?|statements?|clues?|q"
_HEADINGS = {
    "question": f"({_QUESTION})( ?text)?",
    "right": f"({_ANSWER} ?)?({_RIGHT})( ?({_ANSWER}|{_OPTION}))?( ?(key|letter|number|text|s))?"
    f"|{_ANSWER}( ?key)?|key|solution|solucion|losung",
    "wrong": rf"({_ANSWER} ?)?({_WRONG}|mistakes?)( ?({_ANSWER}|{_OPTION}))?( ?(\d+|[a-f]|s))?",
    "option": rf"({_ANSWER}|{_OPTION}) ?(\d|[a-f])|{_OPTION}",
}
_TOPIC = re.compile(
    "(word|term|meaning|definition|translation|spelling|synonym|antonym|opposite|singular|plural|verb"
    "|front|back|country|capital|element|symbol|event|date|english|spanish|french|german"
    "|palabra|significado|pais|ingles|espanol|mot|sens|pays|capitale|anglais|francais"
    "|wort|bedeutung|land|hauptstadt|englisch|deutsch)s?"
)
"""The first two columns of a list of facts or vocabulary are often called so."""
_ASIDE = re.compile(
    "(part of speech|pos|word class|type|gender|example|example sentence|sentence|note|comment|hint|topic"
    "|category|tag|unit|chapter|lesson|week|level|pronunciation|include|ejemplo|exemple|beispiel|wortart)s?"
    "|n[or]?"
)


def role_of(heading: str) -> str | None:
    """Kahoot and Blooket put their limits after a heading, as in "Answer 1 - max 75 characters"."""
    words = "" if heading.endswith("#") else plain(re.sub(r"\(.*?\)| [-–] .*", "", heading))
    return next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def says_key(heading: str) -> bool:
    """Whether a column names options by their place, as "Correct answer(s)" does in Kahoot."""
    return bool(re.search(r"(?i)\b(letter|number)\b|answer\(s\)", heading))


def is_label(cell: str) -> bool:
    return not re.search(r"[?=\d]|\w \w+ \w", cell)


def _are_topics(headings: Sequence[str]) -> bool:
    return all(_TOPIC.fullmatch(plain(each)) for each in headings)


def is_header(row: Row, rows: Sequence[Row], is_first: bool) -> bool:
    """Answers can read like headings, as in "2 + 2 = 4, Right, Wrong" and "Left, Right, Up"."""
    first, second, *rest = row.filled
    if (role_of(first) == "question" and len(first) > 1) or (first, second) == ("Q", "A"):
        return True
    comes_again = any(other.filled[0] != first and {second, *rest} <= set(other.filled) for other in rows)
    if comes_again or not (is_label(first) or role_of(first) or role_of(second) == "question"):
        return False
    words = [cell for cell in row.filled if len(cell) > 1 and cell.lower() not in ("false", "faux")]
    if len({*map(role_of, words)} - {None}) > 1:
        return True
    has_wrong = any(role_of(each) == "wrong" and not each.islower() for each in rest if each in words)
    return is_first and (
        _are_topics([first, second]) or has_wrong or bool(re.fullmatch(_ANSWER, plain(second)))
    )


def counts_rows(column: Column) -> bool:
    return all(value.rstrip(".)") == str(number) for number, value in enumerate(column.values, 1))


def roles_by_heading(columns: Sequence[Column]) -> dict[int, str]:
    """A column with an unknown heading is the question or the right answer, if no other can be."""
    roles = _known_roles(columns)
    unknown = [each for each in columns if each.index not in roles and not counts_rows(each)]
    unknown = [each for each in unknown if not _ASIDE.fullmatch(plain(each.header))]
    missing = [role for role in ("question", "right") if role not in roles.values()]
    if missing == ["question"]:
        answers_at = min(roles)
        unknown = [each for each in unknown if each.index < answers_at][-1:] or unknown
    if len(unknown) == len(missing) and ("option" not in roles.values() or "right" not in missing):
        roles |= {each.index: role for each, role in zip(unknown, missing, strict=True)}
    elif len(missing) == 2 and _are_topics([each.header for each in unknown[:2]]):
        roles |= in_order(unknown)
    return dict(sorted(roles.items()))


def in_order(columns: Sequence[Column]) -> dict[int, str]:
    roles = "question", "right", *["wrong"] * len(columns)
    return {column.index: role for column, role in zip(columns, roles, strict=False)}


def _known_roles(columns: Sequence[Column]) -> dict[int, str]:
    roles: dict[int, str] = {}
    has_letters = {"a", "b"} <= {plain(each.header) for each in columns}
    for column in columns:
        role, words = role_of(column.header), plain(column.header)
        if re.fullmatch("[a-f]", words):
            role = "option" if has_letters else {"a": "right"}.get(words)
        elif not column.header and roles.get(column.index - 1) in ("wrong", "option"):
            role = roles[column.index - 1]  # one heading may stand over all of them
        if role:
            roles[column.index] = role
    return roles
