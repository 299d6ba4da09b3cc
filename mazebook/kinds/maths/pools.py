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
LONGEST = 6
"""A wrong answer whose decimal point has moved has no more characters."""
PATIENCE = 60
"""A sort has run out when this many draws, and three more for each question so far, give nothing new."""


class _Ranked(tuple[str, ...]):
    """These wrong answers begin with `mistakes`, and the rest are near slips."""

    mistakes: tuple[str, ...]


class Question(NamedTuple):
    text: str
    right: str
    wrong: tuple[str, ...]

    @property
    def mistakes(self) -> tuple[str, ...]:
        """These wrong answers come of known mistakes, the likeliest first. A teacher's list names none."""
        return self.wrong.mistakes if isinstance(self.wrong, _Ranked) else ()


def _form(answer: str) -> tuple[bool, bool]:
    return "." in answer, "frac" in answer


def _digits(answer: str) -> int:
    return sum(map(str.isdigit, answer))


def _wrong_answers(drawn: Sum) -> _Ranked:
    """Return the likeliest mistakes that look like the right answer, and slips where those are too few."""
    right, least, most = drawn.write(drawn.right), *EACH_SIDE
    found, below, above = {drawn.right: right}, list[str](), list[str]()

    def offer(number: Number, room: int, is_as_long: bool = False) -> None:
        side = above if number > drawn.right else below
        if len(side) >= room or number in found or (number < 0 and not drawn.is_signed):
            return
        text = drawn.write(number)
        if is_as_long:
            is_alike = _digits(text) == _digits(right) and _digits(right) not in map(_digits, side)
        else:
            is_alike = _digits(text) <= _digits(right) + 1
        is_alike = len(text) <= LONGEST if drawn.moves_point else is_alike and _form(text) == _form(right)
        if is_alike and text not in found.values():
            side.append(text)
            found[number] = text

    for mistake in drawn.mistakes:
        if mistake or drawn.is_signed or right in ("1", "2"):
            offer(mistake, most)
    mistakes = tuple(found.values())[1:]
    slips = [each for times in (1, -1, 2, -2, 3, -3) if (each := drawn.right + times * drawn.slip)]
    # Fractions cancel, so that without this the right one would tend to be the longest.
    for slip in slips if "frac" in right else ():
        offer(slip, most, is_as_long=True)
    for room in least, most:
        for slip in slips if room == least or len(found) <= LEAST_WRONG else ():
            offer(slip, room)
    wrong = _Ranked([*found.values()][1:])
    wrong.mistakes = mistakes
    return wrong


@lru_cache(maxsize=512)
def pool(topic: str, make: Make, age: int, options: Options, size: int) -> tuple[Question, ...]:
    """Return up to `size` questions."""
    dice = Dice(stream(topic, age), age, dict(options))
    found: dict[str, Question] = {}
    fruitless = 0
    while len(found) < size and fruitless < PATIENCE + 3 * len(found):
        fruitless += 1
        drawn = make(dice)
        if drawn and drawn.text not in found:
            wrong = _wrong_answers(drawn)
            if wrong.mistakes and len(wrong) >= LEAST_WRONG:
                found[drawn.text] = Question(drawn.text, drawn.write(drawn.right), wrong)
                fruitless = 0
    return tuple(found.values())


def longest(labels: Iterable[str]) -> list[str]:
    """Return the labels for which no other of the same pattern has as much in every place."""
    patterns: dict[str, dict[tuple[int, ...], str]] = {}
    for label in labels:
        size = int if "[sum" in label or "[bar" in label else len
        pattern = re.sub(f"[{THINGS}]", "*", re.sub(r"\d+", "0", label))
        patterns.setdefault(pattern, {}).setdefault(tuple(map(size, re.findall(r"\d+", label))), label)
    return [
        label
        for alike in patterns.values()
        for sizes, label in alike.items()
        if not any(other != sizes and all(map(operator.le, sizes, other)) for other in alike)
    ]
