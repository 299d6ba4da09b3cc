"""These questions are about whole numbers: counting, the four operations, negatives and factors."""

from collections.abc import Sequence
from math import gcd, lcm

from mazebook.kinds.maths.mistakes import TABLE_LENGTH, adding, dividing, multiplying, subtracting
from mazebook.kinds.maths.sums import THINGS, Dice, Sum, bracketed, figure

LAST_PICTURED_AGE = 6
MOST_PICTURES, MOST_IN_A_SUM = 12, 10
LONGEST_PRODUCT = len("(−72) ÷ (−8)")
"""One longer question would make the type of a whole sheet smaller."""


def count(dice: Dice) -> Sum:
    number = dice.whole(*dice.option("numbers", {3: (1, 5), 4: (1, 7), 5: (2, 10), 6: (4, 12)}))
    return Sum(dice.pick(THINGS) * number, number, [each for each in (number - 1, number + 1) if each])


def _sequence(first: int, step: int, mistakes: Sequence[int] = (), is_signed: bool = False) -> Sum:
    """Pupils go on in ones, skip a step, count the last number as part of the step, or turn round."""
    text, last = ", ".join(figure(first + step * at) for at in range(3)), first + 2 * step
    right, way, is_round = last + step, 1 if step > 0 else -1, step % 5 == 0
    by_ones = [last + way] if abs(step) <= 5 or step == 10 else []
    miscounted = [] if is_round or abs(step) < 3 else [right - way, right + way]
    likely = [*mistakes, *by_ones, *miscounted, right + step, *([last - step] if step < 0 else [])]
    return Sum(f"{text}, ?", right, likely, slip=5 if is_round else 1, is_signed=is_signed)


def count_on(dice: Dice) -> Sum:
    steps = {3: (1,), 5: (2, 10), 6: (2, 5, 10), 7: (2, 3, 5, 10), 8: (3, 4, 6, 8), 9: (6, 7, 8, 9, 25)}
    step = dice.pick(dice.option("steps", steps | {11: (12, 13, 15, 17, 19, 25)}))
    return _sequence(step * dice.whole(0, 7) + (dice.whole(0, step - 1) if dice.age > 7 else 0), step)


def count_back(dice: Dice) -> Sum:
    step = dice.pick(dice.aged({5: (1,), 7: (1, 2, 5, 10)}))
    return _sequence(step * dice.whole(4, dice.aged({5: 12, 6: 20, 7: 10})), -step)


def _pictured(dice: Dice, a: int, sign: str, b: int) -> str:
    most = a + b if sign == "+" else a
    if dice.option("pictures", {3: True, LAST_PICTURED_AGE + 1: False}) and b and a and most <= MOST_IN_A_SUM:
        return f"[sum {a} {sign} {b} {THINGS[(a * 5 + b * 3) % len(THINGS)]}]"
    return f"{a} {sign} {b}"


_FROM_EIGHT = {8: (25, 299), 9: (120, 999), 10: (450, 4999), 12: (1500, 9999)}


def add(dice: Dice) -> Sum | None:
    span = dice.option("numbers", {3: (1, 3), 4: (1, 4), 5: (1, 7), 6: (2, 9), 7: (6, 49)} | _FROM_EIGHT)
    a, b = dice.whole(*span), dice.whole(*span)
    columns = zip(reversed(str(a)), reversed(str(b)), strict=False)
    if dice.options.get("carry") == all(int(x) + int(y) < 10 for x, y in columns):
        return None
    if "numbers" not in dice.options and a + b > dice.aged({3: 5, 4: 7, 5: 8, 6: MOST_IN_A_SUM, 7: 20_000}):
        return None
    return Sum(_pictured(dice, a, "+", b), a + b, adding(a, b), slip=1 if a + b <= 40 else 10)


def subtract(dice: Dice) -> Sum | None:
    span = dice.option("numbers", {3: (1, 5), 4: (1, 6), 5: (1, 8), 6: (2, 10), 7: (6, 70)} | _FROM_EIGHT)
    b, a = sorted((dice.whole(*span), dice.whole(*span)))
    columns = zip(reversed(str(a)), reversed(str(b)), strict=False)
    if a == b or dice.options.get("carry") == all(x >= y for x, y in columns):
        return None
    return Sum(_pictured(dice, a, "−", b), a - b, subtracting(a, b), slip=1 if a - b <= 40 else 10)


def double(dice: Dice) -> Sum:
    a = dice.whole(1, dice.aged({3: 4, 4: 5}))
    return Sum(_pictured(dice, a, "+", a), 2 * a, [2 * a - 1, 2 * a + 1, a])


def groups(dice: Dice) -> Sum:
    size, times = dice.pick(dice.aged({5: (1, 2, 3, 5), 6: (2, 3, 4, 5)})), dice.whole(3, 4)
    return Sum(
        " + ".join([str(size)] * times), size * times, [size * (times - 1), size * (times + 1), size + times]
    )


def tens_and_ones(dice: Dice) -> Sum:
    tens, ones = dice.whole(1, dice.aged({5: 2, 6: 9})), dice.whole(1, 9)
    right = tens * 10 + ones
    return Sum(
        f"{tens * 10} + {ones}",
        right,
        [ones * 10 + tens, tens * 100 + ones, tens + ones, (tens + ones) * 10],
        slip=10,
    )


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
    slip = 1 if a * b <= 12 else 2 if max(a, b) <= TABLE_LENGTH else 10
    return Sum(f"{a} × {b}", a * b, multiplying(a, b), slip=slip)


def divide(dice: Dice) -> Sum:
    a, b = factor_pair(dice)
    return Sum(f"{a * b} ÷ {b}", a, dividing(a * b, b))


def remainder(dice: Dice) -> Sum | None:
    a, b = factor_pair(dice)
    left = dice.whole(1, b - 1)
    return Sum(f"Remainder of {a * b + left} ÷ {b}", left, [b - left, left + b, a]) if b > 2 else None


def through_zero(dice: Dice) -> Sum:
    step = dice.whole(1, dice.aged({8: 3, 9: 6}))
    last = dice.whole(-step - 3, step - 1)
    return _sequence(last + 2 * step, -step, [step - last, last - step + 1, last - step - 1], is_signed=True)


def _sizes(dice: Dice) -> tuple[int, int]:
    top = dice.option("up_to", {8: 8, 9: 10, 10: 15, 11: 12, 12: 20, 13: 30, 14: 60})
    return dice.whole(1, top), dice.whole(1, top)


def _signed_sum(a: int, sign: str, b: int) -> Sum | None:
    """Return a sum whose mistakes are a move the wrong way, a dropped sign, and both."""
    right, other = (a + b, a - b) if sign == "+" else (a - b, a + b)
    if not right or min(a, b, right) > 0:
        return None
    return Sum(
        f"{figure(a)} {sign} {bracketed(b)}",
        right,
        [other, -right, -other] if b < 0 else [-right, -other, other],
        is_signed=True,
    )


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


def _signed_product(dice: Dice, a: int, sign: str, b: int, slip: int) -> Sum | None:
    """Pupils get the sign wrong, or add where they should multiply."""
    text, right = f"{bracketed(a)} {sign} {bracketed(b)}", a * b if sign == "×" else a // b
    if len(text) > LONGEST_PRODUCT and "up_to" not in dice.options:
        return None
    return Sum(text, right, [-right, a + b] if sign == "×" else [-right], slip=slip, is_signed=True)


def multiply_negative(dice: Dice) -> Sum | None:
    a, b = _signed_pair(dice)
    return _signed_product(dice, a, "×", b, slip=b)


def divide_negative(dice: Dice) -> Sum | None:
    a, b = _signed_pair(dice)
    return _signed_product(dice, a * b, "÷", b, slip=1)


def two_negative_steps(dice: Dice) -> Sum:
    a, b, c = dice.whole(2, 9), dice.whole(2, 9), -dice.whole(2, 9)
    sign, way = dice.pick((("+", 1), ("−", -1)))
    right = a + way * b * c
    mistakes = [a - way * b * c, (a + way * b) * c, -right, -(a + way * b) * c]
    return Sum(f"{a} {sign} {b} × {bracketed(c)}", right, mistakes, slip=b, is_signed=True)


def _composite(dice: Dice) -> tuple[int, int]:
    top = dice.option("up_to", {7: 30, 9: 48, 10: 72, 11: 60, 12: 100, 13: 150, 14: 200})
    factor = dice.whole(3, min(TABLE_LENGTH + dice.age // 13 * 6, top // 3))
    return factor, top // factor


def a_factor(dice: Dice) -> Sum | None:
    """Pupils give a multiple, go by the last digit, or take a number that only shares a factor with it."""
    factor, most = _composite(dice)
    number = factor * dice.whole(2, most)
    others = [each for each in range(2, factor + 7) if number % each]
    others.sort(key=lambda each: (each != number % 10, gcd(each, number) == 1, abs(each - factor)))
    if sum(each < factor for each in others) < 2:  # It would be the least of any answers.
        return None
    return Sum(f"A factor of\xa0{number}", factor, [others[0], 2 * number, *others], slip=0)


def a_multiple(dice: Dice) -> Sum:
    """Pupils give a factor, a number that ends in the same digit, or one from the next table."""
    factor, most = _composite(dice)
    times = dice.whole(3, most)
    right = factor * times
    factors = [each for each in range(factor - 1, 1, -1) if factor % each == 0]
    alike = [right // 10 * 10 + factor % 10 + by for by in (0, 10, -10)]
    mistakes = [*factors[:1], *alike, right + times, right - times, right + 1, right - 1]
    return Sum(f"A multiple of\xa0{factor}", right, [each for each in mistakes if each % factor], slip=0)


def a_prime_factor(dice: Dice) -> Sum | None:
    """Pupils take a factor that is not prime, such as 1, or a prime that is not a factor."""
    prime, (_, most) = dice.pick(dice.aged({10: (3, 5, 7), 12: (3, 5, 7, 11, 13, 17)})), _composite(dice)
    number = prime * dice.whole(4, max(most, 6))
    is_prime = {each: each > 1 and all(each % low for low in range(2, each)) for each in range(1, prime + 19)}
    others = [each for each in is_prime if is_prime[each] != (number % each == 0)]
    others.sort(key=lambda each: (is_prime[each], abs(each - prime) + 4 * (each == 1)))
    if number > dice.options.get("up_to", number) or sum(each < prime for each in others) < 2:
        return None
    return Sum(f"A prime factor of\xa0{number}", prime, others, slip=0)


def highest_common_factor(dice: Dice) -> Sum | None:
    factor, most = _composite(dice)
    a, b = factor * dice.whole(2, min(most, 9)), factor * dice.whole(2, min(most, 9))
    right = gcd(a, b)
    if a >= b or right == a:
        return None
    of_either = [each for each in range(2, a + 1) if not (a % each and b % each)]
    lesser = [each for each in reversed(of_either) if right % each == 0]
    nearest = sorted(of_either, key=lambda each: abs(each - right))
    return Sum(f"HCF of {a}\xa0and\xa0{b}", right, [*lesser[:1], lcm(a, b), *nearest])


def lowest_common_multiple(dice: Dice) -> Sum | None:
    top = dice.option("up_to", {11: 60, 12: 100, 13: 150, 14: 200})
    a, b = (dice.whole(2, max(top // 6, 8)) for _ in range(2))
    right = lcm(a, b)
    if a >= b or right == b or right > top or (dice.age > 11 and gcd(a, b) == 1):
        return None
    return Sum(f"LCM of {a}\xa0and\xa0{b}", right, [a * b, gcd(a, b), 2 * right, 2 * b, b, a + b], slip=a)
