"""Each topic has sorts of question, and each sort has the ages at which schools teach it."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from mazebook.kinds.maths import algebra, measures, operations, parts
from mazebook.kinds.maths.sums import Make

OLDEST = 14


class Sort(NamedTuple):
    make: Make
    first_age: int = OLDEST + 1
    """With no age, it is asked only on request."""
    last_age: int = OLDEST
    option: str = ""

    def suits(self, age: int) -> bool:
        return self.first_age <= age <= self.last_age


class Topic(NamedTuple):
    usual_age: int
    """An entry with no age gets this one's questions."""
    options: tuple[str, ...]
    """It has these beside `age` and `ask`."""
    sorts: Mapping[str, Sort]
    groundwork: tuple[Sort, ...] = ()
    """Pupils who are too young for the topic get these, which lead up to it. The youngest count pictures."""

    @property
    def first_age(self) -> int:
        return min(each.first_age for each in self.sorts.values())

    def makes(self, age: int, options: Container[str] = ()) -> list[Make]:
        """Return what is asked at an age. An option that belongs to one sort alone asks for that sort."""
        if wanted := [each.make for each in self.sorts.values() if each.option in options]:
            return wanted
        found = [each.make for each in (*self.sorts.values(), *self.groundwork) if each.suits(age)]
        return found or [operations.count]


_DOUBLES = Sort(operations.double, 3, 5), Sort(operations.groups, 5, 5)
TOPICS = {
    "count": Topic(
        4,
        ("numbers", "steps"),
        {
            "pictures": Sort(operations.count, 3, 6, "numbers"),
            "steps": Sort(operations.count_on, 7, option="steps"),
        },
    ),
    "add": Topic(8, ("numbers", "carry", "pictures"), {"sums": Sort(operations.add, 3)}),
    "subtract": Topic(8, ("numbers", "carry", "pictures"), {"sums": Sort(operations.subtract, 3)}),
    "multiply": Topic(
        8,
        ("numbers", "tables"),
        {"sums": Sort(operations.multiply, 6), "missing": Sort(algebra.missing_factor)},
        _DOUBLES,
    ),
    "divide": Topic(
        8,
        ("numbers", "tables"),
        {"sums": Sort(operations.divide, 6), "remainders": Sort(operations.remainder)},
        (Sort(parts.half_of, 5, 5),),
    ),
    "negatives": Topic(
        12,
        ("up_to",),
        {
            "steps": Sort(operations.through_zero, 8, 9),
            "below-zero": Sort(operations.below_zero, 8, 12),
            "add": Sort(operations.add_negative, 11),
            "subtract": Sort(operations.subtract_negative, 11),
            "multiply": Sort(operations.multiply_negative, 12),
            "divide": Sort(operations.divide_negative, 12),
            "two-steps": Sort(operations.two_negative_steps, 13),
        },
        (Sort(operations.count_back, 5, 7),),
    ),
    "decimals": Topic(
        10,
        ("places", "up_to"),
        {
            "bars": Sort(parts.tenths, 7, 8),
            "convert": Sort(parts.as_decimal, 8, 9),
            "add": Sort(parts.add_decimals, 8),
            "subtract": Sort(parts.subtract_decimals, 9),
            "tens": Sort(parts.shift, 9, 12),
            "multiply": Sort(parts.multiply_decimals, 10),
            "divide": Sort(parts.divide_decimals, 11),
        },
        (Sort(operations.tens_and_ones, 5, 7),),
    ),
    "fractions": Topic(
        10,
        ("denominators",),
        {
            "bars": Sort(parts.bar, 5, 8),
            "of": Sort(parts.fraction_of, 6, 9),
            "equivalent": Sort(parts.equivalent, 8, 9),
            "convert": Sort(parts.improper),
            "add": Sort(parts.add_fractions, 8),
            "subtract": Sort(parts.subtract_fractions, 8),
            "multiply": Sort(parts.multiply_fractions, 10),
            "divide": Sort(parts.divide_fractions, 11),
        },
    ),
    "percentages": Topic(
        11,
        ("percents", "up_to"),
        {
            "bars": Sort(parts.percent_bar, 8, 9),
            "convert": Sort(parts.as_percent, 9, 9),
            "of": Sort(parts.percent_of, 8),
            "increase": Sort(parts.percent_change, 12),
            "reverse": Sort(parts.percent_reversed),
        },
        (Sort(parts.half_of, 5, 6), Sort(parts.bar, 5, 7), Sort(parts.fraction_of, 7, 7)),
    ),
    "money": Topic(
        8,
        ("up_to",),
        {
            "coins": Sort(measures.coins, 5, 7),
            "add": Sort(measures.total, 5, 11),
            "change": Sort(measures.change, 6, 12),
            "multiply": Sort(measures.cost_of_several, 9),
            "divide": Sort(measures.cost_of_one, 10),
            "percentages": Sort(measures.sale, 11),
        },
    ),
    "time": Topic(
        7,
        ("minutes",),
        {
            "clocks": Sort(measures.clock, 4, 8),
            "later": Sort(measures.later, 8),
            "durations": Sort(measures.duration, 9),
            "convert": Sort(measures.in_minutes, 9),
        },
    ),
    "rounding": Topic(
        9,
        ("nearest",),
        {"nearest": Sort(measures.nearest, 7, option="nearest"), "figures": Sort(measures.significant, 13)},
        (Sort(operations.count_on, 5, 6),),
    ),
    "factors": Topic(
        10,
        ("up_to",),
        {
            "missing": Sort(algebra.missing_factor, 7, 8),
            "multiples": Sort(operations.a_multiple, 8, 10),
            "factors": Sort(operations.a_factor, 9, 11),
            "primes": Sort(operations.a_prime_factor, 10),
            "hcf": Sort(operations.highest_common_factor, 11),
            "lcm": Sort(operations.lowest_common_multiple, 11),
        },
        (Sort(operations.count_on, 5, 6),),
    ),
    "powers": Topic(
        12,
        ("bases",),
        {
            "squares": Sort(algebra.square, 9, 12),
            "higher": Sort(algebra.higher_power, 9),
            "add": Sort(algebra.sum_of_powers, 9),
            "negatives": Sort(algebra.negative_base, 13),
            "laws": Sort(algebra.index_laws, 13),
            "standard-form": Sort(algebra.standard_form, 13),
            "roots": Sort(algebra.root),
        },
        (Sort(operations.double, 5, 6), Sort(operations.groups, 5, 7), Sort(algebra.times_itself, 7, 8)),
    ),
    "order": Topic(
        11,
        ("up_to",),
        {
            "no-brackets": Sort(algebra.precedence, 8),
            "brackets": Sort(algebra.brackets, 8),
            "squares": Sort(algebra.with_squares, 11),
        },
        (Sort(algebra.in_a_row, 5, 7),),
    ),
    "equations": Topic(
        12,
        ("up_to", "negatives"),
        {
            "missing": Sort(algebra.missing_term, 5, 9),
            "times": Sort(algebra.missing_factor, 7, 9),
            "one-step": Sort(algebra.one_step, 10, 12),
            "two-steps": Sort(algebra.two_steps, 11),
            "brackets": Sort(algebra.bracket_equation),
            "both-sides": Sort(algebra.both_sides, 14),
        },
    ),
}
