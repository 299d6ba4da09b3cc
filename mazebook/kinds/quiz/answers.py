"""Two answers may be written differently and mean the same. This module finds what an answer is worth."""

import re
from fractions import Fraction
from functools import lru_cache
from unicodedata import normalize

from mazebook.core import notation
from mazebook.core.tables import plain

_QUANTITY = re.compile(
    r"(-?)([^\d.-]{0,3}?)(-?)(?:(\d+) (?=\d+/))?(\d*\.?\d+)(?:/(0*[1-9]\d*))?( ?%)? ?(\D*)"
)
_ABOUT_FORM = re.compile(
    r"simpl|lowest|reduc|decimal|fraction|fraccion|percent|porcent|pourcent|prozent|bruch|kurz|mixed|improper"
    r"|round|redond|arrond|runde|place|figure|digit|\bd p\b|\bs f\b|writ|escri|ecri|schreib"
)
"""A question with such a word may ask how a number is written, and then 2/4 is wrong for 1/2."""
_SCRIPT = re.compile("([⁰¹²³⁴-⁹⁺⁻]+)|[₀-₉]+")
_RECURRING = re.compile(r"(\d+)[.,](\d*?)((?:\d\u0305)+|\d\u0307(?:\d*\d\u0307)?)(?![\d\u0305\u0307])")


def _unshifted(found: re.Match[str]) -> str:
    text = normalize("NFKC", found[0]).replace("−", "-")
    return ("^" if found[1] else "_") + (text if len(text) == 1 or text.isdecimal() else f"({text})")


def _as_fraction(recurring: re.Match[str]) -> str:
    whole, fixed, cycle = recurring[1], recurring[2], re.sub(r"\D", "", recurring[3])
    return f"{int(whole + fixed + cycle) - int(whole + fixed)}/{'9' * len(cycle)}{'0' * len(fixed)}"


@lru_cache(maxsize=16384)
def _spelled(answer: str) -> str:
    text = re.sub("[−–—‐‑]", "-", notation.plain(answer))
    return text.translate(str.maketrans("’‘×\xa0\u202f", "''*  ")).removeprefix("+")


@lru_cache(maxsize=16384)
def _as_formula(answer: str) -> str:
    """Return what is left of an answer without its spaces, which LaTeX ignores, and with x² as x^2."""
    return re.sub(r"(?<!\d) | (?!\d)", "", _SCRIPT.sub(_unshifted, _spelled(answer)))


@lru_cache(maxsize=16384)
def value_of(answer: str) -> tuple[str, Fraction] | None:
    """Return an answer's unit and number. "1,500" can mean two numbers, and the greater is the usual one."""
    text, found = _RECURRING.sub(_as_fraction, _spelled(answer)), []
    for sign, fraction in (("½", "1/2"), ("¼", "1/4"), ("¾", "3/4"), ("⅓", "1/3"), ("⅔", "2/3")):
        text = re.sub(rf"(\d?){sign}", rf"\1 {fraction}", text).strip()
    for each in (re.sub(r"(?<=\d)[, ](?=\d{3}(?![\d/]))", "", text), text.replace(",", ".")):
        if number := _QUANTITY.fullmatch(each):
            minus, before, minus_too, whole, top, bottom, percent, after = number.groups("")
            value = (int(whole or 0) + Fraction(top) / int(bottom or 1)) / (100 if percent else 1)
            found.append((before + after, -value if minus or minus_too else value))
    return max(found, key=lambda each: abs(each[1]), default=None)


def are_equal(first: str, second: str, question: str = "") -> bool:
    """Say whether a pupil would be right with either answer, as with -5 and −5, or 0.50 and [bar 1/2]."""
    if _spelled(first) == _spelled(second):
        return True
    if _as_formula(first) == _as_formula(second) and any(map(notation.has_marks, (first, second))):
        return True
    value = value_of(first)
    return (
        bool(value) and value == value_of(second) and not _ABOUT_FORM.search(plain(notation.plain(question)))
    )
