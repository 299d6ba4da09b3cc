"""When two answers are the same, and which wrong ones a list with none can borrow from its other rows."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

from mazebook.core.tables import plain
from mazebook.maze.making.questions import Question

BORROWED = 4
_PAIRS = [("True", "False"), ("Verdadero", "Falso"), ("Vrai", "Faux"), ("Wahr", "Falsch")]
TRUTHS = {word.lower(): word for pair in _PAIRS for word in pair}
"""A spreadsheet puts these into capitals."""
_OPPOSITES = {
    a.lower(): b
    for pair in (*_PAIRS, ("Yes", "No"), ("Oui", "Non"), ("Ja", "Nein"))
    for a, b in (pair, pair[::-1])
}
_NUMBER = re.compile(r"(-?)([^\d.-]{0,3}?)(-?)(?:(\d+) (?=\d+/))?(\d*\.?\d+)(?:/(0*[1-9]\d*))?( ?%)? ?(\D*)")
_ABOUT_FORM = re.compile(
    r"simpl|lowest|reduc|decimal|fraction|fraccion|percent|porcent|pourcent|prozent|bruch|kurz|mixed|improper"
    r"|round|redond|arrond|runde|place|figure|digit|\bd p\b|\bs f\b|writ|escri|ecri|schreib"
)
"""A question with such a word may ask how a number is written, and then 2/4 is wrong for 1/2."""


def opposite(answer: str) -> str | None:
    if not (other := _OPPOSITES.get(answer.lower())):
        return None
    return other.lower() if answer.islower() else other.upper() if answer.isupper() else other


def _spelled(answer: str) -> str:
    return re.sub("[−–—‐‑]", "-", answer).translate(str.maketrans("’‘×", "''*")).removeprefix("+")


def _values(answer: str) -> set[tuple[str, Fraction]]:
    """Return its unit with each number that it can mean. "1,500" can mean two."""
    text, found = _spelled(answer), set()
    for sign, fraction in (("½", "1/2"), ("¼", "1/4"), ("¾", "3/4"), ("⅓", "1/3"), ("⅔", "2/3")):
        text = re.sub(rf"(\d?){sign}", rf"\1 {fraction}", text).strip()
    for each in (re.sub(r"(?<=\d)[, ](?=\d{3}(?![\d/]))", "", text), text.replace(",", ".")):
        if number := _NUMBER.fullmatch(each):
            minus, before, minus_too, whole, top, bottom, percent, after = number.groups("")
            value = (int(whole or 0) + Fraction(top) / int(bottom or 1)) / (100 if percent else 1)
            found.add((before + after, -value if minus or minus_too else value))
    return found


def are_equal(first: str, second: str, question: str = "") -> bool:
    """Whether a pupil would be right with either, as with -5 and −5, or 0.5 and 0.50."""
    if _spelled(first) == _spelled(second):
        return True
    # Only the usual reading counts where both have two, or 1,500 would equal 1.5.
    ours, theirs = (sorted(_values(each), key=lambda value: -abs(value[1]))[:1] for each in (first, second))
    return bool(ours) and ours == theirs and not _ABOUT_FORM.search(plain(question))


def with_borrowed(questions: Sequence[Question]) -> list[Question]:
    """Give each question that has no wrong answer some of the others' right ones, those most like its own."""

    def meanings(answer: str) -> set[str]:
        return {part.strip().casefold() for part in re.split(r"[,;/] |;|\bor\b|(?<=\D)/", answer)}

    def borrowed(at: int, own: Question) -> tuple[str, ...]:
        # A word may have several rows and a meaning several words, and none of those is wrong for it.
        mine = {each for other in questions if other.text == own.text for each in meanings(other.right)}
        others = dict.fromkeys(each.right for each in (*questions[at + 1 :], *questions[:at]))
        alike = sorted(
            others,
            key=lambda each: (
                each[0].isdigit() != own.right[0].isdigit(),
                abs(len(each) - len(own.right)) // 4,
            ),
        )
        wrong = (
            each
            for each in alike
            if mine.isdisjoint(meanings(each)) and not (opposite(each) or are_equal(each, own.right))
        )
        return tuple(sorted(islice(wrong, BORROWED)))

    return [
        each if each.wrong else each._replace(wrong=borrowed(at, each)) for at, each in enumerate(questions)
    ]
