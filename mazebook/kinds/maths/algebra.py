"""These questions are about powers, the order of operations, and equations."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from mazebook.kinds.maths.mistakes import ON_FINGERS, adding, dividing, subtracting
from mazebook.kinds.maths.operations import factor_pair
from mazebook.kinds.maths.sums import Dice, Number, Sum, bracketed, figure, power

LONGEST_EXPRESSION = 15


def times_itself(dice: Dice) -> Sum:
    base = dice.whole(2, dice.aged({7: 6, 8: 10}))
    times = 3 if base <= dice.aged({7: 3, 8: 5}) and dice.toss() else 2
    right = base**times
    return Sum(" × ".join([str(base)] * times), right, [base * times, right + base, right - base])


def _base(dice: Dice, steps: dict[int, tuple[int, int]]) -> int:
    return dice.whole(*dice.option("bases", steps))


def _power_of(base: int, exponent: int) -> Sum | None:
    """Pupils multiply by the exponent, swap the two, or multiply once too often or too seldom."""
    right, size = base**exponent, abs(base)
    if abs(right) > 10_000 or right == base * exponent:
        return None
    lower = base ** (exponent - 1)
    mistakes = [base * exponent]
    if base < 0:
        mistakes = [-right, *mistakes, size * exponent]
    elif exponent > 2:
        mistakes += [right * base, lower, exponent**size]
    else:  # They square each digit, or recall the wrong square.
        mistakes += [(size // 10 * 10) ** 2 + (size % 10) ** 2, (size + 1) ** 2, (size - 1) ** 2]
    return Sum(power(bracketed(base), exponent), right, mistakes, slip=lower, is_signed=base < 0)


def square(dice: Dice) -> Sum | None:
    return _power_of(_base(dice, {9: (2, 12), 11: (4, 15), 12: (7, 20)}), 2)


def higher_power(dice: Dice) -> Sum | None:
    base = _base(dice, {9: (2, 5), 10: (2, 10)})
    exponent = dice.whole(3, dice.aged({9: 3, 11: 5, 12: 8}))
    suits = dice.aged({9: 8, 12: 27, 13: 64}) <= base**exponent <= dice.aged({9: 350, 12: 750}) or base == 10
    return _power_of(base, exponent) if suits or "bases" in dice.options else None


def negative_base(dice: Dice) -> Sum | None:
    base, exponent = _base(dice, {13: (2, 12)}), dice.whole(2, 5)
    return _power_of(-base, exponent) if 8 < base**exponent <= 250 or (exponent == 2 and base > 2) else None


def sum_of_powers(dice: Dice) -> Sum | None:
    a, b = (_base(dice, {9: (2, 6), 10: (2, 9), 12: (2, 12)}) for _ in range(2))
    m, n = (dice.whole(2, dice.aged({9: 2, 11: 3, 13: 4})) if each < 6 else 2 for each in (a, b))
    sign, way = dice.pick((("+", 1), ("−", -1)))
    right = a**m + way * b**n
    mistakes = [a * m + way * b * n, a**m + way * b * n, a * m + way * b**n, (a + way * b) ** max(m, n)]
    suits = dice.age < 13 or max(m, n) > 2 or min(a, b) > 5
    likely = [each for each in (*mistakes, a**m - way * b**n) if each <= 4 * right]
    return Sum(f"{power(a, m)} {sign} {power(b, n)}", right, likely, slip=b) if right > 0 and suits else None


def index_laws(dice: Dice) -> Sum | None:
    """Pupils multiply or divide the exponents where they should add or subtract, or work the bases too."""
    base, m, n = _base(dice, {13: (2, 7)}), dice.whole(2, 9), dice.whole(2, 7)
    sign, exponent, other = ("×", m + n, m * n) if dice.toss() else ("÷", m - n, m // n)
    if exponent < 2 or base**exponent > dice.aged({13: 256, 14: 1024}):
        return None
    mistakes = [base**other, base * exponent, (base * base if sign == "×" else 1) ** exponent]
    mistakes += [base ** (exponent + 1), base ** (exponent - 1)]
    text = f"{power(base, m)} {sign} {power(base, n)}"
    return Sum(text, base**exponent, mistakes, slip=base ** (exponent - 1))


def standard_form(dice: Dice) -> Sum:
    number = dice.whole(1, 9) + Fraction(dice.whole(1, 9), 10)
    exponent = dice.pick(dice.aged({13: (2, 3), 14: (3, -1, -2)}))
    right = number * Fraction(10) ** exponent
    mistakes = [right * 10, number * 10 * exponent, right / 10, number / Fraction(10) ** exponent]
    return Sum(f"{figure(number)} × {power(10, exponent)}", right, mistakes, slip=0, moves_point=True)


def root(dice: Dice) -> Sum:
    base = _base(dice, {9: (2, 12), 12: (4, 20)})
    return Sum(rf"$\sqrt{{{base**2}}}$", base, [Fraction(base**2, 2), base - 1, base + 1, 2 * base])


def _worked(a: int | None, sign: str, b: int | None) -> int | None:
    """Return a result in whole numbers, if there is one. The only power is the square."""
    if a is None or b is None or (sign == "÷" and (not b or a % b)) or (sign == "^" and b != 2):
        return None
    return {"+": a + b, "−": a - b, "×": a * b, "÷": a // (b or 1), "^": a * a}[sign]


def _steps(tokens: Sequence[str]) -> Iterator[int | None]:
    """Yield the result of each step when they are taken in the right order. The last is the answer."""
    depths = [tokens[:at].count("(") - tokens[:at].count(")") for at in range(len(tokens))]
    for signs in "+−", "×÷", "^":
        if found := [at for at, token in enumerate(tokens) if token in signs and not depths[at]]:
            left, right = [*_steps(tokens[: found[-1]])], [*_steps(tokens[found[-1] + 1 :])]
            yield from (*left, *right, _worked(left[-1], tokens[found[-1]], right[-1]))
            return
    yield from _steps(tokens[1:-1]) if len(tokens) > 1 else [int(tokens[0])]


def _in_any_order(tokens: Sequence[str]) -> list[int | None]:
    """Return what numbers and signs can come to, first from left to right."""
    return [
        _worked(left, tokens[at], right)
        for at in range(len(tokens) - 2, 0, -2)
        for left in _in_any_order(tokens[:at])
        for right in _in_any_order(tokens[at + 1 :])
    ] or [int(tokens[0])]


def _expression(dice: Dice, patterns: dict[int, str]) -> Sum | None:
    """Fill in one of the age's patterns, in which n is a number, and p a multiple of the divisor d."""
    top = dice.option("up_to", {5: 5, 6: 9, 7: 15, 8: 6, 9: 9})
    divisor, pattern = dice.whole(2, min(top, 9)), dice.pick(dice.aged(patterns).split())
    given = {"d": str(divisor), "p": str(divisor * dice.whole(2, top))}
    tokens = [str(dice.whole(2, top)) if each == "n" else given.get(each, each) for each in pattern]
    steps = [each for each in _steps(tokens) if each is not None and abs(each) < 200]
    flat = [each for each in tokens if each not in "()"]
    if len(steps) < len(flat) or 0 in steps or (min(steps) < 0 and dice.age < 13):
        return None
    # Pupils go from left to right, overlook brackets, double for a square, or take some other order.
    orders, right, is_signed = _in_any_order(flat), steps[-1], min(steps) < 0
    tries = [orders[0], [*_steps(flat)][-1], [*_steps(_doubled(tokens))][-1], *orders]
    least = -500 if is_signed else 0
    mistakes = [each for each in tries if each and each != right and least < each < 500]
    if not mistakes and dice.age > 7:
        return None
    # They drop a sign, or stop a step early. The youngest miscount.
    mistakes += [abs(right), *(each for each in reversed(steps) if str(each) not in tokens)]
    if dice.age <= 7:
        mistakes += [right - 1, right + 1]
    text = re.sub("[+−×÷]", r" \g<0> ", "".join(tokens))
    if len(text) > LONGEST_EXPRESSION:
        return None
    text = re.sub(r"(\d+|\([^()]*\))\^2", lambda found: power(found[1], 2), text)
    return Sum(text, right, mistakes, is_signed=is_signed)


def _doubled(tokens: Sequence[str]) -> list[str]:
    return ["×" if each == "^" else each for each in tokens]


def in_a_row(dice: Dice) -> Sum | None:
    return _expression(dice, {5: "n+n+n n+n−n", 6: "n+n+n n+n−n n−n+n", 7: "n+n−n n−n+n n−n−n"})


def precedence(dice: Dice) -> Sum | None:
    patterns = {
        8: "n×n+n n×n−n n+n×n",
        9: "n+n×n p−n×n n×n−n n+p÷d",
        10: "n+n×n p−n×n n+p÷d p−p÷d p÷d×n p−n+n",
        11: "n+n×n−n n×n−n×n p−n×n n+p÷d p÷d+n×n",
        13: "n−n×n+n n×n−n×n p÷d−n×n n−p÷d×n",
    }
    return _expression(dice, patterns)


def brackets(dice: Dice) -> Sum | None:
    patterns = {
        8: "p−(n+n) p−(n−n) (n+n)×n",
        9: "(n+n)×n n×(n−n) p−(n+n) n×(n+n)",
        10: "(n+n)×n n×(p−n) p−(n−n) (p+p)÷d p÷(n−n)",
        12: "n+n×(n−n) p−(n+n)×n n×(n+n)−n (p−p)÷d+n",
    }
    return _expression(dice, patterns)


def with_squares(dice: Dice) -> Sum | None:
    return _expression(dice, {11: "n+n^2 n×n^2 p−n^2", 12: "n+n×n^2 n^2−n×n (n−n)^2+n n×(n−n)^2"})


def missing_term(dice: Dice) -> Sum | None:
    """Pupils work with the two numbers that they see, as the sign says, or err in undoing it."""
    top = dice.option("up_to", {5: 5, 6: 10, 7: 25, 8: 50, 9: 150})
    a, b = dice.whole(1, top), dice.whole(2, top)
    text, right, mistake = dice.pick(
        [
            (f"{a} + ? = {a + b}", b, 2 * a + b),
            (f"? + {a} = {a + b}", b, 2 * a + b),
            (f"{a + b} − ? = {a}", b, a),
            (f"? − {a} = {b}", a + b, abs(a - b)),
        ][: dice.aged({5: 2, 6: 3, 7: 4})]
    )
    slips = subtracting(a + b, a) if right == b else adding(a, b)
    return Sum(text, right, [mistake, *slips], slip=10 if right > 2 * ON_FINGERS else 1)


def missing_factor(dice: Dice) -> Sum:
    a, b = factor_pair(dice._replace(age=min(dice.age, 9)))
    return Sum(dice.pick((f"{b} × ? = {a * b}", f"? × {b} = {a * b}")), a, [a * b - b, *dividing(a * b, b)])


def _solution(dice: Dice) -> tuple[int, bool]:
    x = dice.whole(2, dice.option("up_to", {10: 12, 12: 15}))
    is_signed = dice.option("negatives", {10: False, 13: True})
    return dice.signed(x) if is_signed else x, is_signed


def _equation(left: str, right: object, x: int, mistakes: Sequence[Number], is_signed: bool) -> Sum | None:
    text = f"${left} = {right}$"
    if "= -" in text and not is_signed:
        return None
    if x < 0:
        mistakes = [-x, *mistakes]
    return Sum(text, x, [*mistakes, -x] if is_signed else [*mistakes], is_signed=is_signed)


def _plus(number: int) -> str:
    return f"+ {number}" if number > 0 else f"- {-number}"


def one_step(dice: Dice) -> Sum | None:
    """Pupils do what the sign says, where they should undo it."""
    (x, is_signed), a, b = _solution(dice), dice.whole(2, 9), dice.signed(dice.whole(3, 29))
    shape = dice.whole(1, 4)
    if shape == 1:
        slips = dividing(a * x, a)[:2] if x > 0 else []
        return _equation(f"{a}x", a * x, x, [a * x - a, a * x * a, *slips], is_signed)
    if shape == 2:
        return _equation(rf"\frac{{x}}{{{a}}}", x, a * x, [Fraction(x, a), x + a, x, a * x + a], is_signed)
    x = x if "up_to" in dice.options else 3 * x + dice.whole(0, 2)
    undone = (subtracting if b > 0 else adding)(x + b, abs(b)) if min(x, x + b) > 0 else []
    return _equation(f"x {_plus(b)}", x + b, x, [x + 2 * b, x + b, *undone[:3]], is_signed)


def two_steps(dice: Dice) -> Sum | None:
    """Pupils move the number without changing its sign, stop a step early, or divide first."""
    (x, is_signed), a = _solution(dice), dice.whole(2, dice.aged({11: 5, 12: 9}))
    b, shape = dice.signed(dice.whole(1, dice.aged({11: 12, 12: 20}))), dice.whole(1, 5)
    if shape == 1 and dice.age > 11:
        mistakes: list[Number] = [a * (x + 2 * b), a * (x + b) - b, x, x + 2 * b]
        return _equation(rf"\frac{{x}}{{{a}}} {_plus(b)}", x + b, a * x, mistakes, is_signed)
    if shape == 2 and dice.age > 12 and a <= 5:
        mistakes = [Fraction(2 * abs(b) - a * x, a), a * x]
        return _equation(f"{abs(b)} - {a}x", abs(b) - a * x, x, mistakes, is_signed)
    if 2 * b % a and dice.whole(0, 5):  # The commonest mistake would give no whole number.
        return None
    mistakes = [
        x + Fraction(2 * b, a),
        x + Fraction(b, a) - b,
        a * x,
        Fraction(a * x + b, a + b or 1),
        a * x - a,
    ]
    return _equation(f"{a}x {_plus(b)}", a * x + b, x, mistakes, is_signed)


def bracket_equation(dice: Dice) -> Sum | None:
    (x, is_signed), a, b = _solution(dice), dice.whole(2, 6), dice.signed(dice.whole(1, 9))
    mistakes: list[Number] = [x + b - Fraction(b, a), x + 2 * b, x + b]
    return _equation(f"{a}(x {_plus(b)})", a * (x + b), x, mistakes, is_signed)


def both_sides(dice: Dice) -> Sum | None:
    """Pupils move a number or a term without changing its sign, or stop a step early."""
    (x, is_signed), c, b = _solution(dice), dice.whole(2, 5), dice.signed(dice.whole(1, 9))
    a = dice.whole(c + 2, 9)
    d = (a - c) * x + b
    moved = [Fraction(d + b, a - c), Fraction(d - b, a + c), Fraction(d + b, a + c)]
    if not 0 < abs(d) < 40 or all(each.denominator > 1 for each in moved):
        return None
    return _equation(f"{a}x {_plus(b)}", f"{c}x {_plus(d)}", x, [*moved, d - b, d + b], is_signed)
