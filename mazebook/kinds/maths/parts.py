"""These questions are about parts of a whole: fractions, decimals and percentages."""

import operator
from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm

from mazebook.kinds.maths.mistakes import adding, subtracting
from mazebook.kinds.maths.sums import (
    Dice,
    Number,
    Sum,
    figure,
    fraction,
    over,
    places_in,
    stacked,
)

SIMPLEST_FROM = 10
"""From this age, sums of fractions are answered in their lowest terms."""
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


def _shaded(top: int, bottom: int) -> str:
    return f"Shaded? [bar {top}/{bottom}]"


def bar(dice: Dice) -> Sum:
    """Pupils count the unshaded parts, set the shaded against those, count lines, or write it upside down."""
    bottom = dice.pick(dice.option("denominators", _BOTTOMS | {5: (2, 3, 4)}))
    top = dice.whole(1, bottom - 1)
    rest = bottom - top
    pairs = [
        (top, bottom),
        (rest, bottom),
        (top, rest),
        (top, bottom + 1),
        (bottom, top),
        (top, bottom - 1),
        (1, bottom),
    ]
    written: dict[Number, str] = {Fraction(a, b): stacked(a, b) for a, b in reversed(pairs)}
    values = [Fraction(*pair) for pair in pairs]
    return Sum(_shaded(top, bottom), values[0], values, written.__getitem__, slip=0)


def half_of(dice: Dice) -> Sum:
    half = dice.whole(1, dice.aged({5: 6, 6: 10}))
    return Sum(f"{stacked(1, 2)} of\xa0{2 * half}", half, [4 * half, half - 1, 2 * half - 2, half + 1])


def fraction_of(dice: Dice) -> Sum:
    part = _proper(dice) if dice.age > 7 else Fraction(1, _bottom(dice))
    top, bottom = part.as_integer_ratio()
    share = dice.whole(1 if dice.age < 7 else 2, dice.aged({5: 5, 8: 8, 9: 12}))
    total = share * bottom
    # Pupils stop at one share, find the rest, halve, take the bottom away or give it, or swap top and bottom.
    unit: list[Number] = [Fraction(total, 2), bottom, total - bottom, share - 1, share + 1]
    others: list[Number] = unit if top == 1 else [total / part, top * (share + 1), top * (share - 1)]
    mistakes: list[Number] = [share, *others[:2], total - top * share, *others[2:]]
    return Sum(f"{fraction(part)} of\xa0{total}", top * share, mistakes, slip=top)


def equivalent(dice: Dice) -> Sum | None:
    (top, bottom), times = _proper(dice).as_integer_ratio(), dice.whole(2, dice.aged({8: 4, 10: 8}))
    if bottom * times > dice.aged({8: 20, 9: 36, 10: 100}):
        return None
    added = top + bottom * times - bottom
    text = f"{stacked(top, bottom)} = {stacked('?', bottom * times)}"
    return Sum(text, top * times, [added, top, times, top * bottom, top + times], slip=top)


def improper(dice: Dice) -> Sum:
    part, whole = _proper(dice), dice.whole(1, 5)
    (top, bottom), right = part.as_integer_ratio(), whole + part
    mistakes = [top + Fraction(whole, bottom), whole + 1 - part, right + 1, right - 1]
    return Sum(f"{stacked(right.numerator, bottom)} = ?", right, mistakes, fraction, Fraction(1, bottom))


def _like_fractions(dice: Dice, sign: str) -> Sum | None:
    """Return a sum of fractions with one denominator, which its answers keep."""
    bottom = _bottom(dice)
    a, b = dice.whole(1, bottom - 1), dice.whole(1, bottom - 1)
    top, other = (a + b, a - b) if sign == "+" else (a - b, a + b)
    if not 0 < top < bottom:
        return None
    mistakes = [Fraction(top, 2 * bottom), Fraction(other, bottom), Fraction(a * b, bottom)]
    text = f"{stacked(a, bottom)} {sign} {stacked(b, bottom)}"
    doubled, kept = over(2 * bottom), over(bottom)

    def write(number: Number) -> str:
        return doubled(number) if number == mistakes[0] else kept(number)

    return Sum(
        text, Fraction(top, bottom), mistakes if sign == "+" else mistakes[1::-1], write, Fraction(1, bottom)
    )


def _fraction_sum(dice: Dice, sign: str) -> Sum | None:
    if dice.age < SIMPLEST_FROM:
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
    # Pupils work tops and bottoms alike, take the smaller from the larger, or scale one top or neither.
    tops, bottoms = abs(work(p, r)), abs(work(q, s)) or q
    parts = [Fraction(tops, bottoms), abs(work(a, b)), Fraction(tops, common)]
    parts += [abs(work(Fraction(p, common), b)), abs(work(a, Fraction(r, common))), Fraction(tops, min(q, s))]
    text = f"{fraction(first + a)} {sign} {fraction(second + b)}"
    mistakes = [wholes + each for each in parts]
    # They lose the whole that is carried or borrowed, or mistake the sign.
    mistakes[2:2] = [wholes + work(a, b) % 1]
    mistakes.append(first + a + (second + b) * (-1 if sign == "+" else 1))
    return Sum(text, right, mistakes, fraction, Fraction(1, common))


def add_fractions(dice: Dice) -> Sum | None:
    return _fraction_sum(dice, "+")


def subtract_fractions(dice: Dice) -> Sum | None:
    return _fraction_sum(dice, "−")


def _product(dice: Dice, text: str, right: Fraction, mistakes: list[Number]) -> Sum | None:
    if right.denominator == 1 or (right.denominator > LARGEST_BOTTOM and "denominators" not in dice.options):
        return None
    likely = [each for each in mistakes if each.denominator <= 2 * LARGEST_BOTTOM]
    if likely[:1] != mistakes[:1] and "denominators" not in dice.options:
        return None
    return Sum(text, right, likely, fraction, Fraction(1, right.denominator))


def multiply_fractions(dice: Dice) -> Sum | None:
    a, b, whole, times = _proper(dice), _proper(dice), dice.whole(1, 2), dice.whole(2, 9)
    (p, q), (r, s) = a.as_integer_ratio(), b.as_integer_ratio()
    mistakes: list[Number]
    if dice.age < 11:  # Pupils multiply the bottom as well, or instead, or add.
        b, mistakes = Fraction(times), [a, a / times, a + Fraction(times, q), a + times]
    elif dice.age < 13:  # They multiply crosswise, add, or cancel one bottom against the other.
        mistakes = [a / b, Fraction(p + r, q * s), Fraction(p * r, q + s), a + b, a * b * gcd(q, s)]
    else:  # They leave the whole number as it is, add it to the top, or drop it.
        a, mistakes = (
            whole + a,
            [whole + a * b, Fraction(whole + p, q) * b, a * b, (whole + a) / b, whole * a * b],
        )
    return _product(dice, f"{fraction(a)} × {fraction(b)}", a * b, mistakes)


def divide_fractions(dice: Dice) -> Sum | None:
    """Pupils multiply instead, turn the wrong fraction over or both, or leave the whole number as it is."""
    a = _proper(dice) + dice.whole(*dice.aged({11: (0, 0), 13: (0, 1), 14: (1, 3)}))
    b = _proper(dice) if dice.age > 11 else Fraction(dice.whole(2, 6))
    return _product(
        dice, f"{fraction(a)} ÷ {fraction(b)}", a / b, [a * b, b / a, int(a) + a % 1 / b, 1 / (a * b)]
    )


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
    return Sum(_shaded(top, 10), top * TENTH, [1 - top * TENTH, top * TENTH**2, top + TENTH], slip=TENTH)


def as_decimal(dice: Dice) -> Sum | None:
    bottom = dice.pick(dice.aged({8: (10,), 9: (2, 4, 5, 10, 100), 11: (4, 5, 8, 20, 25, 50)}))
    right = Fraction(top := dice.whole(1, bottom - 1), bottom)
    if bottom % 10 and right.denominator != bottom:
        return None
    mistakes = [Fraction(f"0.{top}"), right / 10, right * 10]
    if top < 10:
        mistakes.insert(0, Fraction(f"{top}.{bottom}"))
    return Sum(f"{stacked(top, bottom)} = ?", right, mistakes, slip=TENTH ** places_in(right))


def _decimal_sum(dice: Dice, sign: str) -> Sum | None:
    places, most = _places(dice), dice.option("up_to", {8: 2, 9: 10, 11: 20, 13: 10})
    a, b = (_decimal(dice, dice.whole(max(places - dice.age // 10, 1), places), most) for _ in range(2))
    if sign == "−" and a < b:
        a, b = b, a
    work, faults = (operator.add, adding) if sign == "+" else (operator.sub, subtracting)
    right, unit = work(a, b), TENTH ** max(places_in(a), places_in(b))
    if right.denominator == 1 or max(places_in(a), places_in(b)) < places:
        return None
    # Pupils line up the last digits, treat each side of the point by itself, or err as with whole numbers.
    lined_up = abs(work(_digits(a), _digits(b))) * unit
    apart = Fraction(f"{work(int(a), int(b))}.{abs(work(_digits(a % 1), _digits(b % 1)))}")
    mistakes = [apart, lined_up, *(each * unit for each in faults(int(a / unit), int(b / unit)))]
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
        text, right, others = f"{figure(small)} × {scale}", large, [small / scale, small]
        others.insert(0, int(small) * scale + small % 1)
    else:
        text, right, others = f"{figure(large)} ÷ {scale}", small, [large * scale, large]
    # Pupils move the point too far, too little or the wrong way, or only put zeros after a part.
    mistakes = [right * 10, right / 10, *others]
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
        f"{figure(a * b)} ÷ {figure(b)}",
        a,
        [a / 10, a * 10, a * b * b, a / 100 if b < 1 else a],
        slip=TENTH ** places_in(a),
        moves_point=True,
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
    return Sum(
        _shaded(top, bottom),
        right,
        [100 - right, 10 * top, top, top * 10 + bottom % 10],
        percent,
        slip=10 - right % 10,
    )


def percent_of(dice: Dice) -> Sum | None:
    rate, amount, right = share_of(dice)
    tenth, extra = Fraction(amount, 10), rate - 100
    mistakes: list[Number]
    if extra > 0:  # Pupils find only the extra, add a percentage as a number, or count the whole twice.
        mistakes = [right - amount, amount + extra, amount + rate, right + amount, 2 * amount - right]
    else:  # They take 5% as 0.5, divide by the percentage, find the rest, subtract, or stop at a tenth.
        mistakes = [10 * right if rate < 10 else right, Fraction(amount, rate), amount - right]
        if rate % 10 == 5:  # They find 5% as a fifth, or halve only once for a quarter.
            mistakes.append(2 * right if rate == 25 else right + tenth * 3 / 2)
        mistakes = [each for each in (*mistakes, amount - rate, tenth, rate) if 1 < each < amount]
    return Sum(f"{percent(rate)} of\xa0{amount}", right, mistakes) if amount != 100 else None


def percent_change(dice: Dice) -> Sum | None:
    rate, amount, part = share_of(dice)
    sign, way = dice.pick((("+", 1), ("−", -1)))
    if amount == 100 or rate >= 100 or rate.denominator > 1:
        return None
    mistakes: list[Number] = [
        amount + way * rate,
        part,
        amount - way * part,
        amount + way * Fraction(amount, rate),
    ]
    if rate < 10:
        mistakes.append(amount + way * part * 10)
    # With a formula in it, a label may break before its sign. It reads rightly nowhere else.
    text = f"${amount}$ {sign} {percent(rate)}\xa0of\xa0{amount}"
    return Sum(text, amount + way * part, mistakes, slip=max(amount // 20, 1))


def percent_reversed(dice: Dice) -> Sum | None:
    rate, amount, part = share_of(dice)
    mistakes: list[Number] = [
        part * rate / 100,
        part * (200 - rate) / 100,
        part * 10,
        part + 100 - rate,
        part * rate,
    ]
    return Sum(f"{percent(rate)} of ? = {part}", amount, mistakes, slip=10) if amount != 100 else None


def as_percent(dice: Dice) -> Sum:
    bottom = dice.pick(dice.aged({9: (2, 4, 10, 100), 11: (4, 5, 10, 20, 25, 50)}))
    top = dice.whole(1, bottom - 1)
    right = 100 * top // bottom
    if dice.toss():
        return Sum(
            f"{stacked(top, bottom)} = ?",
            right,
            [top, 10 * top + bottom % 10 if top < 10 else top, 100 - right, bottom],
            percent,
            slip=5,
        )
    mistakes: list[Number] = [Fraction(right, 10), right * 10, 100 - right]
    return Sum(f"{figure(Fraction(right, 100))} = ?", right, mistakes, percent, slip=10)
