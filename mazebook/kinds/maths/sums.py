"""A sort of question throws `Dice` and returns a `Sum`, whose numbers are written as this module has it."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from mazebook.core.rng import Stream, pick
from mazebook.kinds.squares import by_age

T = TypeVar("T")
Number = int | Fraction
Writer = Callable[[Number], str]

THINGS = "🍎🥚🎈🍐🍋🍑🌷💧🔔🍊🍏"
"""Children count these. Each is one plain shape, in colour and as line art."""


def places_in(number: Number) -> int:
    """Return how many decimal places the number has, or 9 if they never end."""
    return next((places for places in range(9) if 10**places % number.denominator == 0), 9)


def figure(number: Number, least_places: int = 0) -> str:
    """Write a whole number or a decimal."""
    places = max(places_in(number), least_places)
    digits = str(abs(number.numerator) * 10**places // number.denominator).zfill(places + 1)
    return ("−" if number < 0 else "") + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)


def bracketed(number: Number) -> str:
    return f"({figure(number)})" if number < 0 else figure(number)


def stacked(top: object, bottom: object, whole: object = "") -> str:
    return rf"${whole}\frac{{{top}}}{{{bottom}}}$"


def fraction(number: Number) -> str:
    """Write a positive fraction in its lowest terms, as a mixed number if it is over one."""
    whole, top = divmod(number.numerator, number.denominator)
    return stacked(top, number.denominator, whole or "") if top else str(whole)


def over(*bottoms: int) -> Writer:
    """Return a writer of fractions that have the first of these denominators that will do."""

    def write(number: Number) -> str:
        bottom = next((each for each in bottoms if each % number.denominator == 0), number.denominator)
        return stacked(number * bottom, bottom)

    return write


def power(base: object, exponent: int) -> str:
    return f"${base}^{{{exponent}}}$".replace("−", "-")


class Sum(NamedTuple):
    text: str
    right: Number
    mistakes: Sequence[Number]
    """Pupils get these, the likeliest first. Those that are right or have another form are dropped later."""
    write: Writer = figure
    slip: Number = 1
    """Where mistakes are few, near slips are out by a few times this. With 0 there are none."""
    is_signed: bool = False
    """Its answers may be negative."""
    moves_point: bool = False
    """It asks where the decimal point goes, so its answers may be whole numbers and decimals together."""


class Dice(NamedTuple):
    """The dice make a question's choices, for an age and the options that a teacher has set."""

    random: Stream
    age: int
    options: Mapping[str, Any]

    def whole(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return pick(self.random, items)

    def toss(self) -> bool:
        return self.random() < 0.5

    def signed(self, number: int) -> int:
        return number if self.toss() else -number

    def aged(self, steps: dict[int, T]) -> T:
        return by_age(steps, self.age)

    def option(self, name: str, steps: dict[int, T]) -> T:
        """Return the option's value, or else the one that suits the age."""
        value: T = self.options[name] if name in self.options else self.aged(steps)
        return value


Make = Callable[[Dice], Sum | None]
"""It returns None when the numbers that it drew make a poor question."""
