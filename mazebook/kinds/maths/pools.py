"""A pool holds different questions of one sort, with their wrong answers. It is the same on every machine."""

import operator
import re
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple

from mazebook.core.rng import stream
from mazebook.kinds.maths.sums import THINGS, Dice, Make, Number, Sum

Options = tuple[tuple[str, Hashable], ...]

LEAST_WRONG = 3
EACH_SIDE = 2, 3
"""So many wrong answers, at least and at most, are below the right one, and as many are above it."""
PATIENCE = 60
"""A sort has run out when this many draws, and three more for each question so far, give nothing new."""


class Question(NamedTuple):
    text: str
    right: str
    wrong: tuple[str, ...]


def _form(answer: str) -> tuple[bool, bool]:
    return "." in answer, "frac" in answer


def _wrong_answers(drawn: Sum) -> list[str]:
    """Return the likeliest mistakes that look like the right answer, and slips where those are too few."""
    right, least, most = drawn.write(drawn.right), *EACH_SIDE
    form, longest = _form(right), sum(map(str.isdigit, right)) + 1
    sides: tuple[list[str], list[str]] = [], []
    found = {drawn.right: right}

    def offer(number: Number, room: int) -> None:
        side = sides[number > drawn.right]
        is_possible = drawn.is_signed or number > 0 or (number == 0 and right in ("1", "2"))
        if is_possible and len(side) < room and number not in found:
            text = drawn.write(number)
            if _form(text) == form and sum(map(str.isdigit, text)) <= longest and text not in found.values():
                side.append(text)
                found[number] = text

    for mistake in drawn.mistakes:
        offer(mistake, most)
    for times in (1, -1, 2, -2, 3, -3) if drawn.slip else ():
        if len(sides[(times > 0) == (drawn.slip > 0)]) < most:
            offer(drawn.right + times * drawn.slip, least + (not min(map(len, sides)) and abs(times) == 3))
    return [*found.values()][1:]


@lru_cache(maxsize=512)
def pool(make: Make, age: int, options: Options, size: int) -> tuple[Question, ...]:
    """Return up to `size` questions."""
    dice = Dice(stream("pool", age), age, dict(options))
    found: dict[str, Question] = {}
    fruitless = 0
    while len(found) < size and fruitless < PATIENCE + 3 * len(found):
        fruitless += 1
        if (
            (drawn := make(dice))
            and drawn.text not in found
            and len(wrong := _wrong_answers(drawn)) >= LEAST_WRONG
        ):
            found[drawn.text], fruitless = Question(drawn.text, drawn.write(drawn.right), tuple(wrong)), 0
    return tuple(found.values())


def longest(labels: Iterable[str]) -> list[str]:
    """Return the labels for which no other of the same pattern has as much in every place."""
    patterns: dict[str, dict[tuple[int, ...], str]] = {}
    for label in labels:
        size = int if label.startswith(("[sum", "[bar")) else len
        pattern = re.sub(f"[{THINGS}]", "*", re.sub(r"\d+", "0", label))
        patterns.setdefault(pattern, {}).setdefault(tuple(map(size, re.findall(r"\d+", label))), label)
    return [
        label
        for alike in patterns.values()
        for sizes, label in alike.items()
        if not any(other != sizes and all(map(operator.le, sizes, other)) for other in alike)
    ]
