"""These rules come from the topics of maths. Each lists what fits it, with the near misses of each item."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, Self

from mazebook.core.notation import plain
from mazebook.core.signs import Signs
from mazebook.kinds.maths.measures import HOUR, PLACES, cents, euros, misreadings, on_clock, price
from mazebook.kinds.maths.parts import percent
from mazebook.kinds.maths.pools import longest
from mazebook.kinds.maths.sums import Number, Writer, bracketed, figure, over, places_in, stacked
from mazebook.kinds.rule.criteria import LEAST_FITTING, Calculated, Miss
from mazebook.kinds.squares import by_age

Item = tuple[str, list[Miss]]

OPERATIONS: dict[str, tuple[str, Callable[[Any, Any], Number]]] = {
    "add": ("+", operator.add),
    "subtract": ("−", operator.sub),
    "multiply": ("×", operator.mul),
    "divide": ("÷", Fraction),
}
CLOCK_TIMES = {"o-clock": 0, "quarter-past": 15, "half-past": 30, "quarter-to": 45}
USUAL_AGE = 10
MOST_OF_A_SORT = 40
CHARACTERS_ACROSS, CLOCKS_ACROSS = 64, 5
"""So many can be read in one row of squares on a usual page."""


def number_in(text: str) -> Fraction | None:
    """Read a whole number, a decimal, a fraction or a percentage."""
    if not re.fullmatch(r"-?([0-9]{1,4}/[1-9][0-9]{0,2}|[0-9]{1,4}(\.[0-9]{1,4})?%?)", text):
        return None
    return Fraction(text.removesuffix("%")) / (100 if "%" in text else 1)


def _misses(right: Number, others: Iterable[tuple[str, Number]]) -> list[Miss]:
    return [Miss(text, 1 if value > right else -1) for text, value in others if value != right]


def _sums(
    total: Number, name: str, numbers: Sequence[Number], step: Number, write: Writer = bracketed
) -> Iterator[Item]:
    """Yield sums of two of the numbers that make the total. A miss is out by a step or two, or by a sign."""
    sign, work = OPERATIONS[name]
    allowed = set(numbers)
    undo = {"add": operator.sub, "subtract": operator.add, "multiply": Fraction, "divide": operator.mul}[name]
    firsts = allowed | {total * b for b in numbers} if name == "divide" else allowed
    pairs = [(a, b) for b in numbers if (a := undo(total, b)) in firsts]

    def text(a: Number, b: Number) -> str:
        return f"{write(a).strip('()') if sign in '+−' else write(a)} {sign} {write(b)}"

    for a, b in pairs[:: len(pairs) // MOST_OF_A_SORT + 1]:
        if name == "divide":
            near = [(a + b * by, b) for by in (-2, -1, 1, 2) if (a + b * by) * a > 0]
        else:
            near = [each for by in (-2, -1, 1, 2) for each in ((a + by * step, b), (a, b + by * step))]
            near = [each for each in near if {*each} <= allowed]
        if total < 0:
            near = [(-a, -b), (-a, b), (b, a), *near[:3]]
        near = [each for each in near if total < 0 or work(*each) > 0]
        others = [(text(*each), work(*each)) for each in near if name != "divide" or each[0] % each[1] == 0]
        yield text(a, b), _misses(total, (each for each in others if len(each[0]) == len(text(a, b))))


def _equals(rule: "Facts", age: int) -> Iterator[Item]:
    total: int = rule.value
    by_default = ("add", "subtract", "multiply", "divide")[: 4 if age >= 12 else 2]
    for name in rule.using or by_default:
        if name == "divide":
            top = 12 if age >= 10 else min(max(144 // abs(total), 4), 10)
        else:
            top = max(abs(total) // 2, 12) if name == "multiply" else abs(total) + by_age({3: 9, 11: 12}, age)
        top = rule.up_to or top
        numbers = [
            each for each in range(-top if total < 0 else 1, top + 1) if abs(each) > (name == "divide")
        ]
        for text, misses in _sums(total, name, numbers, 1):
            if age >= 11 or name in ("multiply", "divide") or "(" not in text:
                yield text, misses


def _forms(rule: "Facts", age: int) -> Iterator[Item]:
    """Yield a number as fractions and bars, and for older pupils as a decimal, a percentage and sums."""
    value, age = number_in(rule.value), age if "/" in rule.value else max(age, 9)
    assert value
    p, q = value.as_integer_ratio()
    for times in range(1, min(by_age({3: 6, 8: 10, 11: 12}, age), max(100 // q, 2)) + 1):
        top, bottom = p * times, q * times
        near = [
            (top + 1, bottom),
            (top - 1, bottom),
            (top, bottom + q),
            (top, bottom - q),
            (top + 1, bottom + 1),
        ]
        near = [(a, b) for a, b in near if 0 < a != b > 1]
        yield stacked(top, bottom), _misses(value, ((stacked(a, b), Fraction(a, b)) for a, b in near))
        if age <= 9 and top < bottom <= 12:
            bars = ((f"[bar {a}/{b}]", Fraction(a, b)) for a, b in near if a < b <= 12)
            yield f"[bar {top}/{bottom}]", _misses(value, bars)
        if age >= 10 and bottom <= 12:
            parts = [Fraction(each, bottom) for each in range(1, bottom)]
            yield from [*_sums(value, "add", parts, parts[0], over(bottom))][:2]
    if age < 9 or places_in(value) > 2:
        return
    step = Fraction(1, 10 ** places_in(value))
    slips = [value / 10, Fraction(f"{p}.{q}"), Fraction(f"0.{q}"), value + step]
    writers: list[Writer] = [figure, lambda each: figure(each, 2), lambda each: percent(each * 100)]
    for write in writers:
        yield write(value), _misses(value, ((write(each), each) for each in slips))
    decimals = [Fraction(each, 10) for each in range(1, 40) if each % 10]
    for name in ("add", "subtract") if age >= 10 else ():
        yield from [*_sums(value, name, decimals, decimals[0], figure)][:4]


def _money(rule: "Facts", age: int) -> Iterator[Item]:
    total = int(rule.value * 100)
    wanted = by_age({3: 100, 8: 10, 9: 5, 11: 1}, age) if total > 100 else by_age({3: 10, 7: 5, 9: 1}, age)
    step = next(
        (each for each in (100, 10, 5) if each <= wanted and total % each == 0 < total // each - 4), 1
    )
    write = cents if total <= 100 else euros if step == 100 else price
    yield from _sums(total, "add", range(step, total, step), step if total < 50 else max(step, 10), write)


def _factors(rule: "Facts", age: int) -> Iterator[Item]:
    number: int = rule.value
    others = [each for each in range(2, number + 9) if number % each]
    for factor in (each for each in range(1, number + 1) if number % each == 0):
        near = sorted(others, key=lambda each: abs(each - factor))[:8]
        yield str(factor), [Miss(str(each), each - factor) for each in near]


def _rounding(rule: "Facts", age: int) -> Iterator[Item]:
    """Yield numbers that round to the value. A miss is as far beyond halfway as its item is within."""
    step, value = rule.step, rule.value
    unit = Fraction(1) if step >= 10 else step / by_age({3: 10, 13: 100}, age)
    count, low, high = int(step / unit), value - step / 2, value + step / 2
    for at in range(0, count, count // 100 * 2 + 1):
        number = low + at * unit
        beyond = 2 * (low if number < value else high) - unit - number
        yield figure(number), _misses(number, [(figure(beyond), beyond)])


def _clocks(rule: "Facts", age: int) -> Iterator[Item]:
    """Yield clocks that show a time of any hour. A single time comes once for each way to misread it."""

    def clock(minutes: int) -> str:
        return f"[clock {on_clock(minutes)}]"

    if rule.value not in CLOCK_TIMES:
        hour, minute = map(int, rule.value.split(":"))
        time = hour * HOUR + minute
        wrong = [each for each in (*misreadings(time), time + 30, time + 15, time - 5) if each % 5 == 0]
        misses = [Miss(each, 0) for each in dict.fromkeys(map(clock, wrong)) if each != clock(time)]
        yield from [(clock(time), misses)] * len(misses)
        return
    minute = CLOCK_TIMES[rule.value]
    others = [each for each in range(0, HOUR, 30 if age < 6 and minute % 30 == 0 else 15) if each != minute]
    for hour in range(1, 13):
        yield clock(hour * HOUR + minute), [Miss(clock(hour * HOUR + each), 0) for each in others]


_ITEMS = {"money": _money, "factors_of": _factors, "rounds_to": _rounding, "time": _clocks}


@lru_cache(maxsize=64)
def _items(rule: "Facts") -> list[Item]:
    make = _ITEMS.get(rule.topic) or (_forms if isinstance(rule.value, str) else _equals)
    found = [item for item in make(rule, rule.age or USUAL_AGE) if item[1]]
    return found if rule.topic == "time" else [*dict(found).items()]


@dataclass(frozen=True)
class Facts(Calculated):
    topic: str
    """This is the key of the rule that has the value."""
    value: Any
    """A number that is not whole is kept as it was written under `equals`, since the instruction says it."""
    using: tuple[str, ...] = ()
    up_to: int | None = None
    nearest: Fraction | None = None
    age: int | None = None
    signs: Signs = field(default_factory=Signs)

    @property
    def written(self) -> object:
        keys = {self.topic: self.value, "using": [*self.using], "up_to": self.up_to}
        keys |= {"nearest": self.nearest, "age": self.age}
        return {
            key: figure(each) if isinstance(each, Fraction) else each for key, each in keys.items() if each
        }

    @property
    def step(self) -> Fraction:
        """Numbers are rounded to this, which unless it is given is the value's last place that is not 0."""
        return self.nearest or next(each for each in PLACES if each <= 1000 and self.value % each == 0)

    def for_age(self, age: int) -> Self:
        aged = replace(self, age=self.age or age)
        return aged if len(aged.fitting) >= LEAST_FITTING else self

    def with_signs(self, signs: Signs) -> Self:
        return replace(self, signs=signs)

    def printed(self, label: str) -> str:
        return self.signs.printed(label)

    @property
    def fitting(self) -> Sequence[str]:
        return [text for text, _ in _items(self)]

    def misses(self, item: str) -> list[Miss]:
        return dict(_items(self))[item]

    @property
    def widest(self) -> Sequence[str]:
        return longest(
            each for text, misses in _items(self) for each in (text, *(miss.text for miss in misses))
        )

    @property
    def most_columns(self) -> float:
        if self.topic == "time":
            return CLOCKS_ACROSS
        return CHARACTERS_ACROSS / max(len(re.sub(r"\d+/", "", plain(each))) for each in self.fitting)

    @property
    def phrase(self) -> tuple[str, str]:
        if self.value in CLOCK_TIMES:
            return f"rule_{self.value.replace('-', '_')}", ""
        if self.topic == "money":
            amount = int(self.value * 100)
            return "rule_equals", self.printed((cents if amount < 100 else euros)(amount))
        it = f"{figure(self.value)} ({PLACES[self.step]})" if self.topic == "rounds_to" else str(self.value)
        return f"rule_{self.topic}", self.printed(it.replace("-", "−"))
