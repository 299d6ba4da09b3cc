"""A printed instruction read as a solver would read it, with no help from the code that filled the grid."""

import re
from collections.abc import Callable, Sequence

from mazebook.kinds.rule.words import WORDS

MEANINGS: dict[str, Callable[[int, int], bool]] = {
    "rule_even": lambda value, _: value % 2 == 0,
    "rule_odd": lambda value, _: value % 2 == 1,
    "rule_primes": lambda value, _: value > 1 and all(value % each for each in range(2, int(value**0.5) + 1)),
    "rule_squares": lambda value, _: round(value**0.5) ** 2 == value,
    "rule_multiples": lambda value, it: it > 0 and value % it == 0,
    "rule_equals": lambda value, it: value == it,
}
"""By the wording key of a phrase: whether a square's value fits it, with the number that the phrase has."""


def _value(label: str) -> int:
    return sum(map(int, re.findall("-?[0-9]+", label.replace(" ", "").replace("−", "-"))))


def named_squares(text: str, labels: Sequence[str]) -> list[set[int]]:
    """Returns, for each rule that the text names in our own words, which of these numbers or sums fit it."""
    phrases = [(key, phrase.replace("{it}", "([0-9]+)")) for key in MEANINGS for phrase in WORDS[key]]
    found = (
        (MEANINGS[key], int(named[1]) if named.groups() else 0)
        for key, phrase in phrases
        for named in re.finditer(rf"\b{phrase}\b", " ".join(text.split()), re.IGNORECASE)
    )
    return [{at for at, label in enumerate(labels) if fits(_value(label), it)} for fits, it in found]
