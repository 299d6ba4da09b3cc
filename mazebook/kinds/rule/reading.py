"""The proof reads a grid's instruction and squares as a solver would, with no help from what filled them."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import isqrt
from pathlib import Path

from mazebook.core.notation import plain
from mazebook.core.words import LANGUAGES, read_words

Fits = Callable[[Fraction, Fraction], bool]


def _is_prime(value: Fraction) -> bool:
    return (
        value.denominator == 1 and value > 1 and all(value % each for each in range(2, isqrt(int(value)) + 1))
    )


MEANINGS: dict[str, Fits] = {
    "rule_even": lambda value, _: value % 2 == 0,
    "rule_odd": lambda value, _: value % 2 == 1,
    "rule_primes": lambda value, _: _is_prime(value),
    "rule_squares": lambda value, _: isqrt(abs(int(value))) ** 2 == value,
    "rule_multiples": lambda value, it: it > 0 and value % it == 0,
    "rule_equals": lambda value, it: value == it,
    "rule_factors_of": lambda value, it: value > 0 and it % value == 0,
    "rule_time": lambda value, it: value == it,
    "rule_o_clock": lambda value, _: value % 60 == 0,
    "rule_quarter_past": lambda value, _: value % 60 == 15,
    "rule_half_past": lambda value, _: value % 60 == 30,
    "rule_quarter_to": lambda value, _: value % 60 == 45,
}
"""For each phrase, this says whether a square's value fits it, given the number that the phrase has."""
_PLACES = ("hundredths", "tenths", "ones", "tens", "hundreds", "thousands")
_SIGNS = {"+": operator.add, "−": operator.sub}
_SIGNS |= dict.fromkeys("×·", operator.mul) | dict.fromkeys("÷:", operator.truediv)
_NUMBER = r"(−?[0-9]+(?:[.,][0-9]+)?)(?:(/|:|\sh\s)([0-9]+))?(\s?(?:%|¢|(?:p|ct?)\b))?"
_IT = rf"(?P<it>(?:[^\s\d−]{{1,4}} ?)?{_NUMBER})(?: [^\s\d]{{1,4}})??"
"""This is a number in an instruction, with its currency before or after it."""


def _number(text: str) -> Fraction:
    """Return a number's value. A time is in minutes, and a percentage or cents are hundredths."""
    found = re.search(_NUMBER, text)
    assert found, "every square of a rule about numbers has one"
    first, between, second, hundredths = found.groups()
    value = Fraction(first.replace("−", "-").replace(",", "."))
    if between:
        value = value / (int(second) or 1) if between == "/" else value % 12 * 60 + int(second)
    return value / 100 if hundredths else value


def _value(label: str) -> Fraction:
    first, *rest = re.split(f" ([{''.join(_SIGNS)}]) ", plain(label))
    return Fraction(_SIGNS[rest[0]](_number(first), _number(rest[1]))) if rest else _number(first)


def _rounds_to(step: Fraction) -> Fits:
    return lambda value, it: it - step / 2 <= value < it + step / 2


def _phrases() -> Iterator[tuple[str, Fits]]:
    """Yield a pattern for each of our phrases in each language, with its meaning."""
    folder = Path(__file__).parent
    words = {**read_words(folder / "words.yaml"), **read_words(folder.with_name("maths") / "words.yaml")}
    for language in LANGUAGES:
        for name, fits in MEANINGS.items():
            yield words[f"{language}.book.{name}"].replace("{it}", _IT), fits
        for power, place in enumerate(_PLACES, -2):
            it = rf"{_IT} \({plain(words[f'{language}.book.ask_{place}'])}\)"
            yield (
                words[f"{language}.book.rule_rounds_to"].replace("{it}", it),
                _rounds_to(Fraction(10) ** power),
            )


def named_squares(text: str, labels: Sequence[str]) -> list[set[int]]:
    """Return, for each rule that a text names in our own words, which of these labels fit it."""
    values = [*map(_value, labels)]
    found = (
        (fits, _number(named["it"]) if named.groups() else Fraction())
        for phrase, fits in _phrases()
        for named in re.finditer(rf"\b{phrase}(?!\w)", " ".join(text.split()), re.IGNORECASE)
    )
    return [{at for at, value in enumerate(values) if fits(value, it)} for fits, it in found]
