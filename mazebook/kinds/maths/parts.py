"""These questions are about parts of a whole: fractions, decimals and percentages."""

import operator
from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm

from mazebook.kinds.maths.sums import (
    Dice,
    Number,
    Sum,
    figure,
    fraction,
    gap,
    in_columns,
    over,
    places_in,
    stacked,
)

TENTH = Fraction(1, 10)
_BOTTOMS: dict[int, Sequence[int]] = {
    5: (2, 4),
    6: (2, 3, 4),
    7: (2, 3, 4, 5, 6, 8),
    8: (3, 4, 5, 6, 7, 8, 10),
    9: (3, 4, 5, 6, 7, 8, 9, 10, 12),
    10: (2, 3, 4, 5, 6, 8, 9, 10, 12),
}
LARGEST_BOTTOM = 30
"""No answer has a larger denominator, unless the teacher has chosen the denominators."""


def _bottom(dice: Dice) -> int:
    return dice.pick(dice.option("denominators", _BOTTOMS))


def _proper(dice: Dice) -> Fraction:
    """Return a fraction under one, whose denominator is one of the age's when it is in its lowest terms."""
    bottom = _bottom(dice)
    return Fraction(dice.pick([top for top in range(1, bottom) if gcd(top, bottom) == 1]), bottom)


def bar(dice: Dice) -> Sum:
    """Pupils count the unshaded parts, miscount the parts, or set the shaded against the rest."""
    bottom = dice.pick(dice.option("denominators", _BOTTOMS | {5: (2, 3, 4), 6: (2, 3, 4, 5, 6)}))
    top = dice.whole(1, bottom - 1)
    rest = bottom - top
    pairs = [(rest, bottom), (top, rest), (top, bottom + 1), (top + 1, bottom), (top - 1, bottom)]
    pairs += [(top, bottom - 1), (top + 1, bottom + 1), (top, bottom + 2), (top + 1, bottom + 2)]
    pairs = [(top, bottom), *((a, b) for a, b in pairs if 0 < a < b)]
    written: dict[Number, str] = {Fraction(a, b): stacked(a, b) for a, b in reversed(pairs)}
    values = [Fraction(*pair) for pair in pairs]
    return Sum(f"[bar {top}/{bottom}]", values[0], values, written.__getitem__, slip=0)


def half_of(dice: Dice) -> Sum:
    half = dice.whole(1, dice.aged({5: 6, 6: 10}))
    return Sum(f"{stacked(1, 2)} of {2 * half}", half, [half - 1, half + 1, 2 * half - 2])


def fraction_of(dice: Dice) -> Sum:
    part = _proper(dice) if dice.age > 7 else Fraction(1, _bottom(dice))
    top, bottom = part.as_integer_ratio()
    share = dice.whole(1 if dice.age < 7 else 2, dice.aged({5: 5, 8: 8, 9: 12}))
    total = share * bottom
    mistakes = [share, total - top * share, *([total - bottom, bottom] if top == 1 else [])]
    return Sum(f"{fraction(part)} of {total}", top * share, mistakes, slip=top)


def equivalent(dice: Dice) -> Sum | None:
    (top, bottom), times = _proper(dice).as_integer_ratio(), dice.whole(2, dice.aged({8: 4, 10: 8}))
    if bottom * times > dice.aged({8: 20, 9: 36, 10: 100}):
        return None
    added = top + bottom * times - bottom
    text = f"{stacked(top, bottom)} = {stacked('?', bottom * times)}"
    return Sum(text, top * times, [added, top, times], slip=top)


def improper(dice: Dice) -> Sum:
    part, whole = _proper(dice), dice.whole(1, 5)
    (top, bottom), right = part.as_integer_ratio(), whole + part
    mistakes = [top + Fraction(whole, bottom), whole + 1 - part, right + 1, right - 1]
    return Sum(f"{stacked(right.numerator, bottom)} = ?", right, mistakes, fraction, Fraction(1, bottom))


def _like_fractions(dice: Dice, sign: str) -> Sum | None:
    """Return a sum of fractions with one denominator, which its answers keep."""
    bottom = _bottom(dice)
    a, b = dice.whole(1, bottom - 1), dice.whole(1, bottom - 1)
    top, other = (a + b, a * b) if sign == "+" else (a - b, a + b)
    if not 0 < top < bottom:
        return None
    mistakes = [Fraction(top, 2 * bottom), Fraction(other, bottom)]
    text = f"{stacked(a, bottom)} {sign} {stacked(b, bottom)}"
    doubled, kept = over(2 * bottom), over(bottom)

    def write(number: Number) -> str:
        return doubled(number) if number == mistakes[0] and sign == "+" else kept(number)

    return Sum(text, Fraction(top, bottom), mistakes[sign != "+" :], write, Fraction(1, bottom))


def _misread_bottom(right: Number) -> list[Number]:
    """Return smaller answers for a unit fraction, below which no slip in the numerator can go."""
    return [Fraction(1, right.denominator + by) for by in (right.denominator, 2) if right.numerator == 1]


def _fraction_sum(dice: Dice, sign: str) -> Sum | None:
    if dice.age < 10:
        return _like_fractions(dice, sign)
    work = operator.add if sign == "+" else operator.sub
    a, b = _proper(dice), _proper(dice)
    (p, q), (r, s) = a.as_integer_ratio(), b.as_integer_ratio()
    common = lcm(q, s)
    if "denominators" not in dice.options and (
        q == s or common > dice.aged({10: max(q, s), 11: 24, 13: LARGEST_BOTTOM})
    ):
        return None
    first = dice.whole(*dice.aged({10: (0, 0), 12: (0, 2), 13: (1, 4)}))
    second = dice.whole(*dice.aged({10: (0, 0), 12: (0, 1), 14: (1, 3)}))
    wholes, right = work(first, second), work(first + a, second + b)
    if right <= 0 or right.denominator == 1:
        return None
    # Pupils work tops and bottoms alike, leave the tops unscaled, or take the smaller from the larger.
    tops, bottoms = abs(work(p, r)), abs(work(q, s)) or q
    parts = [Fraction(tops, bottoms), Fraction(tops, common), abs(work(a, b))]
    text = f"{fraction(first + a)} {sign} {fraction(second + b)}"
    mistakes = [wholes + each for each in parts] + [right + 1, right - 1] * (first > 0)
    return Sum(text, right, mistakes + _misread_bottom(right), fraction, Fraction(1, common))


def add_fractions(dice: Dice) -> Sum | None:
    return _fraction_sum(dice, "+")


def subtract_fractions(dice: Dice) -> Sum | None:
    return _fraction_sum(dice, "−")


def _product(dice: Dice, text: str, right: Fraction, mistakes: list[Number]) -> Sum | None:
    if right.denominator == 1 or (right.denominator > LARGEST_BOTTOM and "denominators" not in dice.options):
        return None
    likely = [each for each in mistakes if each.denominator <= 2 * LARGEST_BOTTOM]
    return Sum(text, right, likely + _misread_bottom(right), fraction, Fraction(1, right.denominator))


def multiply_fractions(dice: Dice) -> Sum | None:
    a, b, whole, times = _proper(dice), _proper(dice), dice.whole(1, 2), dice.whole(2, 9)
    (p, q), (r, s) = a.as_integer_ratio(), b.as_integer_ratio()
    mistakes: list[Number]
    if dice.age < 11:  # Pupils multiply the bottom as well, or instead, or add.
        b, mistakes = Fraction(times), [a, a / times, a + Fraction(times, q), a + times]
    elif dice.age < 13:  # They multiply crosswise, or add the tops or the bottoms.
        mistakes = [a / b, Fraction(p + r, q * s), Fraction(p * r, q + s), Fraction(p + r, q + s)]
    else:  # They leave the whole number as it is, or add it to the top.
        a, mistakes = whole + a, [whole + a * b, Fraction(whole + p, q) * b, (whole + a) / b]
    return _product(dice, f"{fraction(a)} × {fraction(b)}", a * b, mistakes)


def divide_fractions(dice: Dice) -> Sum | None:
    """Pupils multiply instead, turn the wrong fraction over, or turn both."""
    a = _proper(dice) + dice.whole(*dice.aged({11: (0, 0), 13: (0, 1), 14: (1, 3)}))
    b = _proper(dice) if dice.age > 11 else Fraction(dice.whole(2, 6))
    return _product(dice, f"{fraction(a)} ÷ {fraction(b)}", a / b, [a * b, b / a, 1 / (a * b)])


def _decimal(dice: Dice, places: int, most: int) -> Fraction:
    """Return a number under `most` whose last decimal place is not 0."""
    return Fraction(dice.whole(0, most * 10 ** (places - 1) - 1) * 10 + dice.whole(1, 9), 10**places)


def _places(dice: Dice) -> int:
    return dice.option("places", {8: 1, 10: 2, 13: 3})


def _digits(number: Fraction) -> int:
    """Return the number that is left when the decimal point is overlooked."""
    return int(number * 10 ** places_in(number))


def tenths(dice: Dice) -> Sum:
    top = dice.whole(1, 9)
    return Sum(f"[bar {top}/10]", top * TENTH, [1 - top * TENTH, top * TENTH**2], slip=TENTH)


def as_decimal(dice: Dice) -> Sum | None:
    bottom = dice.pick(dice.aged({8: (10,), 9: (2, 4, 5, 10, 100), 11: (4, 5, 8, 20, 25, 50)}))
    right = Fraction(top := dice.whole(1, bottom - 1), bottom)
    if bottom % 10 and right.denominator != bottom:
        return None
    mistakes = [Fraction(f"{top}.{bottom}")] * (top < 10) + [Fraction(f"0.{top}"), right / 10, right * 10]
    return Sum(f"{stacked(top, bottom)} = ?", right, mistakes, slip=TENTH ** places_in(right))


def _decimal_sum(dice: Dice, sign: str) -> Sum | None:
    places, most = _places(dice), dice.option("up_to", {8: 2, 9: 10, 11: 20, 13: 10})
    a, b = (_decimal(dice, dice.whole(max(places - dice.age // 10, 1), places), most) for _ in range(2))
    if sign == "−" and a < b:
        a, b = b, a
    work, column = (operator.add, operator.add) if sign == "+" else (operator.sub, gap)
    right, unit = work(a, b), TENTH ** max(places_in(a), places_in(b))
    if right.denominator == 1 or max(places_in(a), places_in(b)) < places:
        return None
    # Pupils line up the last digits, treat each side of the point by itself, or carry nothing.
    lined_up = abs(work(_digits(a), _digits(b))) * unit
    apart = Fraction(f"{work(int(a), int(b))}.{abs(work(_digits(a % 1), _digits(b % 1)))}")
    uncarried = in_columns(int(a / unit), int(b / unit), column) * unit
    mistakes = [apart, uncarried, *([lined_up] if right / 2 < lined_up < right * 2 else [])]
    return Sum(
        f"{figure(a)} {sign} {figure(b)}", right, mistakes, slip=1 if right > 5 and dice.toss() else TENTH
    )


def add_decimals(dice: Dice) -> Sum | None:
    return _decimal_sum(dice, "+")


def subtract_decimals(dice: Dice) -> Sum | None:
    return _decimal_sum(dice, "−")


def shift(dice: Dice) -> Sum | None:
    scale = dice.pick(dice.aged({9: (10, 100), 10: (10, 100, 1000)}))
    small = _decimal(dice, dice.whole(1, max(_places(dice), 2)), dice.pick((1, 10)))
    large = small * scale
    if dice.toss():
        text, right = f"{figure(small)} × {scale}", large
    else:
        text, right = f"{figure(large)} ÷ {scale}", small
    mistakes = [right * 10, right / 10, right * 100, right / 100]
    return Sum(text, right, mistakes, slip=0, moves_point=True) if len(figure(right)) <= 5 else None


def _decimal_factors(dice: Dice) -> tuple[Fraction, Fraction]:
    places = dice.option("places", {10: 1, 11: 2, 12: 1, 13: 2})
    a = _decimal(dice, dice.whole(1, places), dice.option("up_to", {10: 10, 11: 5, 12: 3, 13: 5}))
    return a, Fraction(dice.whole(2, 9), dice.aged({10: 1, 12: 10}))


def multiply_decimals(dice: Dice) -> Sum | None:
    a, b = _decimal_factors(dice)
    right = a * b
    if right.denominator == 1:
        return None
    apart = [Fraction(f"{int(a) * b}.{_digits(a % 1) * b}")] if b > 1 else [a + b]
    slip = b * TENTH ** places_in(a)
    return Sum(
        f"{figure(a)} × {figure(b)}", right, [right * 10, right / 10, *apart], slip=slip, moves_point=True
    )


def divide_decimals(dice: Dice) -> Sum:
    a, b = _decimal_factors(dice)
    return Sum(
        f"{figure(a * b)} ÷ {figure(b)}", a, [a * 10, a / 10], slip=TENTH ** places_in(a), moves_point=True
    )


_PERCENTS: dict[int, Sequence[Number]] = {
    7: (50,),
    8: (50, 25, 10),
    9: (50, 25, 10, 75),
    10: (10, 20, 25, 30, 40, 50, 75),
    11: (1, 5, 15, 20, 25, 30, 35, 40, 60, 70, 75, 80, 90),
    12: (2, 4, 5, 12, 15, 35, 45, 55, 60, 65, 85, 95),
    13: (3, 6, 8, 12, 15, 18, 24, 35, 45, 65, 110, 120, 125),
    14: (Fraction(5, 2), Fraction(25, 2), Fraction(35, 2), 7, 16, 22, 36, 48, 72, 105, 115, 140),
}


def percent(number: Number) -> str:
    return f"{figure(number)}%"


def share_of(dice: Dice) -> tuple[Number, int, Fraction]:
    """Return a percentage, an amount, and that percentage of it, which is a whole number."""
    rate = dice.pick(dice.option("percents", _PERCENTS))
    least = Fraction(rate, 100).denominator
    step = least if dice.age < 10 else lcm(least, 10)
    top = dice.option("up_to", {7: 40, 8: 60, 9: 100, 10: 200, 11: 400, 13: 600})
    amount = step * dice.whole(1, max(top // step, 1))
    return rate, amount, Fraction(rate * amount, 100)


def percent_bar(dice: Dice) -> Sum:
    bottom = dice.pick((2, 4, 5, 10, 10))
    right = 100 * (top := dice.whole(1, bottom - 1)) // bottom
    return Sum(f"[bar {top}/{bottom}]", right, [100 - right, 10 * top, top], percent, slip=10 - right % 10)


def percent_of(dice: Dice) -> Sum | None:
    """Pupils find the rest, stop at a tenth, divide by the percentage, or take it away as a number."""
    rate, amount, right = share_of(dice)
    tenth = Fraction(amount, 10)
    mistakes = [amount - right, Fraction(amount, rate), right + tenth, right - tenth, amount - rate]
    most = 4 * right if rate >= 100 else min(4 * right, Fraction(amount - 1))
    likely = [each for each in (*mistakes, 2 * right, right / 2) if right / 4 <= each <= most]
    likely = [10 * right, *likely] if rate < 10 else likely
    return Sum(f"{percent(rate)} of {amount}", right, likely) if amount != 100 else None


def percent_change(dice: Dice) -> Sum | None:
    rate, amount, part = share_of(dice)
    sign, way = dice.pick((("+", 1), ("−", -1)))
    if amount == 100 or rate >= 100 or rate.denominator > 1:
        return None
    mistakes = [amount + way * rate, amount - way * part, part, amount + way * part * 2]
    text = f"{amount} {sign} {percent(rate)} of {amount}"
    return Sum(text, amount + way * part, mistakes, slip=max(amount // 20, 1))


def percent_reversed(dice: Dice) -> Sum | None:
    rate, amount, part = share_of(dice)
    mistakes: list[Number] = [
        part * rate / 100,
        part * (200 - rate) / 100,
        part * 10,
        amount - part,
        2 * amount,
    ]
    return Sum(f"{percent(rate)} of ? = {part}", amount, mistakes, slip=10) if amount != 100 else None


def as_percent(dice: Dice) -> Sum:
    bottom = dice.pick(dice.aged({9: (2, 4, 10, 100), 11: (4, 5, 10, 20, 25, 50)}))
    top = dice.whole(1, bottom - 1)
    right = 100 * top // bottom
    if dice.toss():
        return Sum(f"{stacked(top, bottom)} = ?", right, [top, 100 - right, 10 * top % 100], percent, slip=5)
    mistakes: list[Number] = [Fraction(right, 10), right * 10, 100 - right]
    return Sum(f"{figure(Fraction(right, 100))} = ?", right, mistakes, percent, slip=10)
