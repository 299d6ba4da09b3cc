"""These questions are about whole numbers: counting, the four operations, negatives and factors."""

import operator
from collections.abc import Sequence
from math import gcd, lcm

from mazebook.kinds.maths.sums import THINGS, Dice, Sum, bracketed, figure, gap, in_columns

TABLE_LENGTH = 12
LAST_PICTURED_AGE = 6
MOST_PICTURES = 12


def count(dice: Dice) -> Sum:
    number = dice.whole(*dice.option("numbers", {3: (1, 5), 4: (1, 7), 5: (2, 10), 6: (4, 12)}))
    return Sum(dice.pick(THINGS) * number, number, [each for each in (number - 1, number + 1) if each])


def _sequence(first: int, step: int, mistakes: Sequence[int] = (), is_signed: bool = False) -> Sum:
    text, last = ", ".join(figure(first + step * at) for at in range(3)), first + 2 * step
    by_ones, skipped = last + (1 if step > 0 else -1), last + 2 * step
    slip = 10 if step % 10 == 0 else 1
    if abs(step) > 5:  # Nobody goes on in ones from such steps.
        by_ones = last + step - slip
    return Sum(f"{text}, ?", last + step, [*mistakes, by_ones, skipped], slip=slip, is_signed=is_signed)


def count_on(dice: Dice) -> Sum:
    steps = {3: (1,), 5: (2, 10), 6: (2, 5, 10), 7: (2, 3, 5, 10), 8: (3, 4, 6, 8), 9: (6, 7, 8, 9, 25)}
    step = dice.pick(dice.option("steps", steps | {11: (12, 13, 15, 17, 19, 25)}))
    return _sequence(step * dice.whole(0, 7) + (dice.whole(0, step - 1) if dice.age > 7 else 0), step)


def count_back(dice: Dice) -> Sum:
    step = dice.pick(dice.aged({5: (1,), 7: (1, 2, 5, 10)}))
    return _sequence(step * dice.whole(4, dice.aged({5: 12, 6: 20, 7: 10})), -step)


def _pictured(dice: Dice, a: int, sign: str, b: int) -> str:
    most = a + b if sign == "+" else a
    if dice.option("pictures", {3: True, LAST_PICTURED_AGE + 1: False}) and b and a and most <= MOST_PICTURES:
        return f"[sum {a} {sign} {b} {THINGS[(a * 5 + b * 3) % len(THINGS)]}]"
    return f"{a} {sign} {b}"


def _miscounts(dice: Dice, answer: int) -> list[int]:
    """Return the slips of counting from the wrong finger, or of a carry that is lost or used twice.

    They are evenly spaced, or the right answer would be the one that is nearest to another.
    """
    slip = 1 if answer <= 40 else dice.pick((1, 10) if answer <= 600 else (10, 100))
    return [answer + slip * by for by in (-1, 1, -2, 2)]


_FROM_EIGHT = {8: (25, 299), 9: (120, 999), 10: (450, 4999), 12: (1500, 9999)}


def add(dice: Dice) -> Sum | None:
    span = dice.option("numbers", {3: (1, 3), 4: (1, 4), 5: (1, 7), 6: (2, 9), 7: (6, 49)} | _FROM_EIGHT)
    a, b = dice.whole(*span), dice.whole(*span)
    uncarried = in_columns(a, b, operator.add)
    columns = zip(reversed(str(a)), reversed(str(b)), strict=False)
    if dice.options.get("carry") == all(int(x) + int(y) < 10 for x, y in columns):
        return None
    if "numbers" not in dice.options and a + b > dice.aged({3: 5, 4: 7, 5: 10, 6: MOST_PICTURES, 7: 20_000}):
        return None
    return Sum(_pictured(dice, a, "+", b), a + b, [uncarried] * (a + b > 20) + _miscounts(dice, a + b))


def subtract(dice: Dice) -> Sum | None:
    span = dice.option("numbers", {3: (1, 5), 4: (1, 6), 5: (1, 9), 6: (2, 12), 7: (6, 70)} | _FROM_EIGHT)
    b, a = sorted((dice.whole(*span), dice.whole(*span)))
    smaller_from_larger = in_columns(a, b, gap)
    if a == b or dice.options.get("carry") == (smaller_from_larger == a - b):
        return None
    mistakes = [smaller_from_larger] if a > MOST_PICTURES else [b]
    return Sum(_pictured(dice, a, "−", b), a - b, mistakes + _miscounts(dice, a - b))


def double(dice: Dice) -> Sum:
    a = dice.whole(1, dice.aged({3: 4, 4: 5, 5: 6}))
    return Sum(_pictured(dice, a, "+", a), 2 * a, [2 * a - 1, 2 * a + 1, a, 2 * a + 2])


def groups(dice: Dice) -> Sum:
    size, times = dice.pick(dice.aged({5: (1, 2, 3, 5), 6: (2, 3, 4, 5)})), dice.whole(3, 4)
    return Sum(" + ".join([str(size)] * times), size * times, [size * (times - 1), size * (times + 1)])


def tens_and_ones(dice: Dice) -> Sum:
    tens, ones = dice.whole(1, dice.aged({5: 2, 6: 9})), dice.whole(1, 9)
    right = tens * 10 + ones
    return Sum(f"{tens * 10} + {ones}", right, [ones * 10 + tens, right - 10, right + 10])


_FACTORS: dict[int, tuple[Sequence[int], Sequence[int]]] = {
    6: (range(1, 11), (2, 5, 10)),
    7: (range(2, 11), (2, 3, 4, 5, 10)),
    8: (range(3, 11), range(3, 10)),
    9: (range(4, 13), (6, 7, 8, 9, 11, 12)),
    10: (range(13, 100), range(3, 10)),
    11: (range(14, 50), range(11, 20)),
    12: (range(21, 100), range(12, 30)),
    13: (range(24, 100), range(23, 100)),
    14: (range(104, 400), range(13, 50)),
}


def factor_pair(dice: Dice) -> tuple[int, int]:
    """Return two numbers to multiply, of which the second names the table."""
    if tables := dice.options.get("tables"):
        return dice.whole(1, TABLE_LENGTH), dice.pick(tables)
    if span := dice.options.get("numbers"):
        return dice.whole(*span), dice.whole(*span)
    a, b = map(dice.pick, dice.aged(_FACTORS))
    return (a + (a % 10 == 0), b + (b % 10 == 0)) if dice.age >= 10 else (a, b)


def multiply(dice: Dice) -> Sum:
    a, b = factor_pair(dice)
    right, (small, large) = a * b, sorted((a, b))
    if large <= TABLE_LENGTH:
        mistakes = [right - b, right + b, right - a, right + a]
    elif small < 10:  # The carry is lost, or added before the tens are multiplied.
        carry = large % 10 * small // 10
        mistakes = [right - 10 * carry, right + 10 * min(carry * (small - 1), large // 2)]
        mistakes += _miscounts(dice, right) if dice.toss() else [right + small * by for by in (-1, 1, -2, 2)]
    else:  # The crosswise products are left out, or a carry goes astray.
        mistakes = [a // 10 * (b // 10) * 100 + a % 10 * (b % 10), *_miscounts(dice, right)]
    return Sum(f"{a} × {b}", right, mistakes, slip=1 if right <= 12 else 2 if large <= TABLE_LENGTH else 10)


def divide(dice: Dice) -> Sum:
    a, b = factor_pair(dice)
    lost_zero = [int(str(a).replace("0", ""))] if a > 100 else []
    return Sum(f"{a * b} ÷ {b}", a, lost_zero + _miscounts(dice, a))


def remainder(dice: Dice) -> Sum | None:
    a, b = factor_pair(dice)
    left = dice.whole(1, b - 1)
    return Sum(f"Remainder of {a * b + left} ÷ {b}", left, [b - left, left + b]) if b > 2 else None


def through_zero(dice: Dice) -> Sum:
    step = dice.whole(1, dice.aged({8: 3, 9: 6}))
    last = dice.whole(-step - 3, step - 1)
    return _sequence(last + 2 * step, -step, [step - last], is_signed=True)


def _sizes(dice: Dice) -> tuple[int, int]:
    top = dice.option("up_to", {8: 8, 9: 10, 10: 15, 11: 12, 12: 20, 13: 30, 14: 60})
    return dice.whole(1, top), dice.whole(1, top)


def _signed_sum(a: int, sign: str, b: int) -> Sum | None:
    """Return a sum whose mistakes are a dropped sign, a move the wrong way, and zero counted as a step."""
    right, other = (a + b, a - b) if sign == "+" else (a - b, a + b)
    if not right or min(a, b, right) > 0:
        return None
    return Sum(f"{figure(a)} {sign} {bracketed(b)}", right, [-right, other, -other], is_signed=True)


def below_zero(dice: Dice) -> Sum | None:
    a, b = _sizes(dice)
    return _signed_sum(dice.signed(a), dice.pick("+−"), b)


def add_negative(dice: Dice) -> Sum | None:
    a, b = _sizes(dice)
    return _signed_sum(dice.signed(a), "+", -b)


def subtract_negative(dice: Dice) -> Sum | None:
    a, b = _sizes(dice)
    return _signed_sum(dice.signed(a), "−", -b)


def _signed_pair(dice: Dice) -> tuple[int, int]:
    top = dice.option("up_to", {12: 10, 13: 12, 14: 15})
    a, b = dice.pick(((-1, 1), (1, -1), (-1, -1), (-1, -1)))
    return a * dice.whole(2, top), b * dice.whole(2, top)


def multiply_negative(dice: Dice) -> Sum:
    a, b = _signed_pair(dice)
    right, beside = a * b, a * b + dice.signed(b)
    return Sum(f"{bracketed(a)} × {bracketed(b)}", right, [-right, beside, -beside], slip=b, is_signed=True)


def divide_negative(dice: Dice) -> Sum:
    a, b = _signed_pair(dice)
    beside = a + dice.signed(1)
    return Sum(f"{bracketed(a * b)} ÷ {bracketed(b)}", a, [-a, beside, -beside], is_signed=True)


def two_negative_steps(dice: Dice) -> Sum:
    a, b, c = dice.signed(dice.whole(2, 9)), dice.whole(2, 9), -dice.whole(2, 9)
    sign, way = dice.pick((("+", 1), ("−", -1)))
    right = a + way * b * c
    mistakes = [a - way * b * c, (a + way * b) * c, -right]
    return Sum(f"{figure(a)} {sign} {b} × {bracketed(c)}", right, mistakes, slip=b, is_signed=True)


def _composite(dice: Dice) -> tuple[int, int]:
    top = dice.option("up_to", {7: 30, 9: 48, 10: 72, 11: 60, 12: 100, 13: 150, 14: 200})
    factor = dice.whole(3, min(TABLE_LENGTH + dice.age // 13 * 6, top // 3))
    return factor, top // factor


def a_factor(dice: Dice) -> Sum:
    factor, most = _composite(dice)
    number = factor * dice.whole(2, most)
    others = sorted(range(2, factor + 7), key=lambda each: abs(each - factor))
    return Sum(f"A factor of {number}", factor, [each for each in others if number % each], slip=0)


def a_multiple(dice: Dice) -> Sum:
    factor, most = _composite(dice)
    right, step = factor * dice.whole(3, most), 2 - factor % 2
    beside = (right + step * by for by in (-1, 1, -2, 2, -3, 3))
    return Sum(f"A multiple of {factor}", right, [each for each in beside if each % factor], slip=0)


def a_prime_factor(dice: Dice) -> Sum | None:
    prime, (_, most) = dice.pick(dice.aged({10: (3, 5, 7), 12: (3, 5, 7, 11, 13, 17)})), _composite(dice)
    number = prime * dice.whole(4, max(most, 6))
    is_prime = {each: all(each % low for low in range(2, each)) for each in range(2, prime + 12)}
    # A pupil takes a factor that is not prime, or a prime that is not a factor.
    others = [each for each in is_prime if is_prime[each] != (number % each == 0) or each == 9]
    if number > dice.options.get("up_to", number):
        return None
    return Sum(f"A prime factor of {number}", prime, sorted(others, key=lambda n: abs(n - prime)), slip=0)


def highest_common_factor(dice: Dice) -> Sum | None:
    factor, most = _composite(dice)
    a, b = factor * dice.whole(2, min(most, 9)), factor * dice.whole(2, min(most, 9))
    right = gcd(a, b)
    if a >= b or right == a:
        return None
    of_either = [each for each in range(2, a + 1) if not (a % each and b % each)]
    lesser = [each for each in reversed(of_either) if right % each == 0]
    return Sum(f"HCF of {a} and {b}", right, [*lesser[:3], *sorted(of_either, key=lambda n: abs(n - right))])


def lowest_common_multiple(dice: Dice) -> Sum | None:
    top = dice.option("up_to", {11: 60, 12: 100, 13: 150, 14: 200})
    a, b = (dice.whole(2, max(top // 6, 8)) for _ in range(2))
    right = lcm(a, b)
    if a >= b or right == b or right > top or (dice.age > 11 and gcd(a, b) == 1):
        return None
    return Sum(f"LCM of {a} and {b}", right, [a * b, 2 * right, right - b, right - a, right + b], slip=a)
