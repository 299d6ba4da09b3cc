"""These questions are about money, time and rounding."""

import re
from fractions import Fraction
from functools import partial
from math import floor

from mazebook.kinds.maths.mistakes import adding, dividing, gap, multiplying, subtracting
from mazebook.kinds.maths.parts import percent
from mazebook.kinds.maths.sums import Dice, Number, Sum, Writer, figure, fraction, places_in

HOUR, HALF_DAY = 60, 720
"""These are in minutes."""


def cents(amount: Number) -> str:
    return f"{amount}¢"


def price(amount: Number) -> str:
    """Write an amount in cents, with both of its decimal places."""
    return f"€{figure(Fraction(amount, 100), 2)}"


def euros(amount: Number) -> str:
    """Write an amount in cents, with no decimal places if it has no use for them."""
    return price(amount) if amount % 100 else f"€{amount // 100}"


def _price(dice: Dice) -> tuple[int, int, Writer]:
    """Return an amount in cents, the least step between such amounts, and how they are written."""
    step = dice.aged({5: 100, 8: 10, 9: 5, 10: 1})
    top = dice.option("up_to", {5: 5, 6: 10, 7: 25, 8: 5, 9: 10, 11: 20, 13: 50}) * 100
    return step * dice.whole(max(1, 45 // step), top // step), step, euros if step == 100 else price


def coins(dice: Dice) -> Sum:
    kinds = dice.aged({5: (1, 2, 5), 6: (1, 2, 5, 10), 7: (1, 2, 5, 10, 20, 50)})
    chosen = sorted((dice.pick(kinds) for _ in range(dice.whole(2, 3))), reverse=True)
    right = sum(chosen)
    # Pupils go on counting in the first coin, count the others as ones, or miss one or count it twice.
    mistakes = [chosen[0] * len(chosen), chosen[0] + len(chosen) - 1, right - chosen[-1], right + chosen[-1]]
    return Sum(" + ".join(map(cents, chosen)), right, mistakes, cents, slip=1 if right % 5 else 5)


def _slip(dice: Dice, step: int, amount: int) -> int:
    """Return what a lost carry costs: a euro, or ten cents."""
    return max(step, 100 if amount > 500 and dice.toss() else 10)


def total(dice: Dice) -> Sum:
    (a, step, write), (b, _, _) = _price(dice), _price(dice)
    unit = step if step > 5 else 1
    mistakes = [each * unit for each in adding(a // unit, b // unit)]
    return Sum(f"{write(a)} + {write(b)}", a + b, mistakes, write, _slip(dice, step, a + b))


def change(dice: Dice) -> Sum | None:
    """Pupils keep the price's cents, forget the euro that they broke into, or make each digit up to ten."""
    cost, step, write = _price(dice)
    paid = next((note for note in (500, 1000, 2000, 5000) if note > cost), cost // 10_000 * 10_000 + 10_000)
    if step < 100 and cost % 100 == 0:
        return None
    right = paid - cost
    kept = paid - cost // 100 * 100 + cost % 100
    mistakes = [kept, right + 100, kept - 100, right + 10 * (cost % 10 > 0), right - 100]
    if step == 100:
        mistakes = [100 * each for each in subtracting(paid // 100, cost // 100)]
    return Sum(f"{euros(paid)} − {write(cost)}", right, mistakes, write, _slip(dice, step, right))


def cost_of_several(dice: Dice) -> Sum | None:
    """Its prices are those that pupils added a year before. They lose a carry, or multiply only the euros."""
    each, step, write = _price(dice._replace(age=dice.age - 1))
    times, unit = dice.whole(2, dice.aged({7: 3, 9: 4, 10: 5, 11: 9})), step if step > 5 else 1
    right = each * times
    mistakes = [right - each % 100 * times // 100 * 100, right - each % 100 * (times - 1)]
    mistakes += [unit * fault for fault in multiplying(each // unit, times)] + [right + each]
    text, suits = f"{times} × {write(each)}", step == 100 or each % 100
    return Sum(text, right, mistakes, write, _slip(dice, step, right)) if right < 10_000 and suits else None


def cost_of_one(dice: Dice) -> Sum | None:
    (each, step, write), times = _price(dice), dice.whole(2, dice.aged({9: 4, 11: 8}))
    # Pupils drop the euros that are left over, or leave the cents undivided.
    whole, rest, unit = each // 100 * 100, each * times % 100, step if step > 5 else 1
    mistakes = [whole + rest // times // step * step, whole + rest]
    mistakes += [unit * fault for fault in dividing(each * times // unit, times)]
    text = f"{write(each * times)} ÷ {times}"
    return Sum(text, each, mistakes, write, _slip(dice, step, each)) if each * times < 10_000 else None


def sale(dice: Dice) -> Sum:
    rate = dice.pick(dice.aged({11: (10, 20, 25, 50), 12: (5, 15, 20, 25, 30, 40), 14: (8, 12, 15, 35, 45)}))
    amount = 100 * dice.whole(4, dice.option("up_to", {11: 40, 13: 65}))
    sign, way = dice.pick((("−", -1), ("−", -1), ("+", 1)))
    part = amount * rate // 100
    mistakes = [amount + way * rate * 100, amount - way * part, amount + way * rate, part]
    return Sum(f"{euros(amount)} {sign} {percent(rate)}", amount + way * part, mistakes, price, amount // 20)


def on_clock(minutes: Number) -> str:
    return f"{(minutes // HOUR - 1) % 12 + 1}:{minutes % HOUR:02}"


def _in_day(minutes: Number) -> str:
    return f"{minutes // HOUR % 24}:{minutes % HOUR:02}"


def _lasting(minutes: Number) -> str:
    return f"{minutes}\xa0min"


def _minute_step(dice: Dice) -> int:
    return dice.option("minutes", {4: 60, 5: 30, 6: 15, 7: 5})


def misreadings(time: int) -> list[int]:
    """Return the times that pupils read from a clock: with its hands mixed up, the next hour, past for to."""
    hour, minute = divmod(time, HOUR)
    swapped = round(minute / 5) * HOUR + (hour % 12 * 5 + minute // 40 * 5) % HOUR
    numeral = [hour * HOUR + minute // 5] if minute % 5 == 0 else []
    read = [swapped, time + HOUR, hour * HOUR + -minute % HOUR, *numeral, time - HOUR]
    return [(each - HOUR) % HALF_DAY + HOUR for each in read]


def clock(dice: Dice) -> Sum | None:
    step = _minute_step(dice)
    time = HOUR + step * dice.whole(0, HALF_DAY // step - 1)
    if time % HOUR and abs(time % HALF_DAY - 12 * (time % HOUR)) < 16:  # One hand would hide the other.
        return None
    (hour, minute), (swapped, next_hour, mirrored, *numeral, _) = divmod(time, HOUR), misreadings(time)
    if not minute:  # Pupils also read the long hand as the hour, its 12 as minutes, or the face backwards.
        mistakes = [HALF_DAY, swapped, (12 - hour) * HOUR, time + 12]
    elif minute < 30:
        mistakes = [swapped, mirrored, *numeral]
    else:  # The short hand is nearer to the next hour.
        mistakes = [next_hour, swapped, mirrored, *numeral, (mirrored % HALF_DAY) + HOUR]
    return Sum(f"[clock {on_clock(time)}]", time, mistakes, on_clock, slip=HOUR)


def _journey(dice: Dice) -> tuple[int, int, Writer]:
    """Return when something starts, how long it lasts, and how its times are written."""
    step = dice.option("minutes", {7: 15, 8: 5, 11: 1})
    start = dice.whole(*dice.aged({7: (2, 9), 10: (7, 19)})) * HOUR + step * dice.whole(0, HOUR // step - 1)
    longest = max(dice.aged({7: 45, 9: 55, 10: 95, 12: 150}), 2 * step)
    return start, step * dice.whole(-(-10 // step), longest // step), on_clock if dice.age < 10 else _in_day


def later(dice: Dice) -> Sum | None:
    """Pupils forget that the hour changes, go the wrong way, count from the hour, or give it 100 minutes."""
    start, length, write = _journey(dice)
    word, way = dice.pick((("after", 1), ("before", -1))) if dice.age > 8 else ("after", 1)
    right = start + way * length
    if start // HOUR == right // HOUR:
        return None
    mistakes = [right - way * HOUR, (start // HOUR + (way > 0)) * HOUR + way * length]
    mistakes += [start - way * length, right + way * HOUR]
    if length >= 100 or (way < 0 and start % HOUR < length):
        mistakes.append(right - way * 40)
    slip = dice.option("minutes", {7: 15, 8: 5, 11: 10})
    return Sum(f"{_lasting(length)} {word}\xa0{write(start)}", right, mistakes, write, slip)


def duration(dice: Dice) -> Sum | None:
    """Pupils subtract times as they would numbers."""
    start, length, write = _journey(dice)
    end = start + length
    hours = end // HOUR - start // HOUR
    mistakes = [length + 40 * hours, hours * HOUR + gap(end % HOUR, start % HOUR)]
    # They count the minutes past the first hour for those to the next, or leave out one end.
    mistakes += [(hours - 1) * HOUR + start % HOUR + end % HOUR, length - end % HOUR, length - -start % HOUR]
    slip = dice.option("minutes", {7: 15, 8: 5, 11: 10})
    return (
        Sum(f"From\xa0{write(start)} to\xa0{write(end)}", length, mistakes, _lasting, slip) if hours else None
    )


def in_minutes(dice: Dice) -> Sum:
    """Pupils give an hour 100 minutes, read decimals as minutes, or count only one hour."""
    hours = dice.whole(1, dice.aged({9: 3, 11: 5}))
    if dice.age < 11:
        minutes = 5 * dice.whole(1, 11)
        text, as_digits = f"{hours}\xa0h {_lasting(minutes)}", 100 * hours + minutes
    else:
        minutes = dice.pick(dice.aged({11: (15, 20, 30, 40, 45), 13: (6, 12, 15, 18, 24, 36, 42, 45, 48)}))
        number = hours + Fraction(minutes, HOUR)
        text = f"{(figure if places_in(number) < 3 else fraction)(number)}\xa0h"
        as_digits = int(number * 100)
    right = hours * HOUR + minutes
    mistakes = [as_digits, hours * HOUR + as_digits % 100, HOUR + minutes]
    mistakes += (
        [hours * HOUR + as_digits % 100 // 10] if as_digits % 10 == 0 and "." in text else [hours * HOUR]
    )
    return Sum(f"{text} = ?", right, mistakes, _lasting, slip=10)


PLACES = {
    Fraction(10_000): "to\xa0the\xa0nearest 10\u202f000",
    Fraction(1000): "to\xa0the\xa0nearest 1000",
    Fraction(100): "to\xa0the\xa0nearest 100",
    Fraction(10): "to\xa0the\xa0nearest 10",
    Fraction(1): "to\xa0the\xa0nearest whole\xa0number",
    Fraction(1, 10): "to\xa0the\xa0nearest tenth",
    Fraction(1, 100): "to\xa0the\xa0nearest hundredth",
}


def spaced(number: Number, least_places: int = 0) -> str:
    """Write a number with a narrow space after its thousands, if it has five digits or more."""
    return re.sub(r"^(\d\d+)(\d{3})$", "\\1\u202f\\2", figure(number, least_places))


def _rounded(number: Number, step: Fraction) -> Fraction:
    return floor(number / step + Fraction(1, 2)) * step


def _rounding(number: Fraction, step: Fraction, words: str) -> Sum | None:
    """Pupils round the wrong way or to the wrong place, or lower the digit to round down."""
    right = _rounded(number, step)
    if not right or number % step == 0:
        return None
    other_way = right + (step if right < number else -step)
    finer = _rounded(number, step / 10)
    mistakes = [other_way, _rounded(number, step * 10) or right, *([finer] if finer != number else [])]
    if right < number:
        mistakes.append(right - step)
    write = partial(spaced, least_places=places_in(step))
    return Sum(f"Round\xa0{spaced(number)} {words}", right, mistakes, write, step)


def nearest(dice: Dice) -> Sum | None:
    younger = {7: (1,), 8: (1, 2), 9: (1, 2, 3), 10: (2, 3, 0, -1), 11: (3, 4, 0, -1)}
    powers = dice.aged(younger | {12: (0, -1, -2), 13: (-1, -2)})
    step = dice.pick(dice.options.get("nearest") or [Fraction(10) ** each for each in powers])
    finer = 10 ** dice.whole(1, dice.aged({7: 1, 10: 2}))
    unit = min(step / finer, 1) if step <= 1 else 1
    top = step * 10 ** dice.whole(1, dice.aged({7: 1, 8: 2})) if step >= 1 else 20
    return _rounding(Fraction(unit * dice.whole(1, int(top / unit) - 1)), step, PLACES[step])


def significant(dice: Dice) -> Sum | None:
    figures, scale = dice.whole(1, 3), Fraction(10) ** dice.whole(-4, 1)
    number, step = dice.whole(1001, 9449) * scale, scale * 10 ** (4 - figures)
    return _rounding(number, step, f"to\xa0{figures}\xa0sig.\xa0{'fig' if figures == 1 else 'figs'}.")
