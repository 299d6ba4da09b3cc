"""Pupils get these answers when they work with whole numbers, and so with money and decimals too.

Each list has the likeliest first. It may hold the right answer, where a fault makes no difference.
"""

import operator
from collections.abc import Callable

TABLE_LENGTH = 12
ON_FINGERS = 20
"""Up to here pupils count on and back. They start on the wrong number, or go one too far."""


def gap(a: int, b: int) -> int:
    return abs(a - b)


def _in_columns(a: int, b: int, work: Callable[[int, int], int]) -> int:
    """Return what comes of working each column by itself, with nothing carried or borrowed."""
    if max(a, b) < 10:
        return work(a, b)
    return work(a % 10, b % 10) % 10 + 10 * _in_columns(a // 10, b // 10, work)


def _places(number: int) -> list[int]:
    return [10**each for each in range(1, len(str(number)))]


def _digit_swap(column: int) -> int:
    """Return what is gained when a column's tens are written down and its ones are carried."""
    return 9 * (column % 10 - column // 10) if column > 9 else 0


def adding(a: int, b: int) -> list[int]:
    right = a + b
    if right <= ON_FINGERS:
        return [right - 1, right + 1, gap(a, b), max(a, b)]
    carries = [each for each in _places(max(a, b)) if a % each + b % each >= each]
    if not carries:  # They carry from habit, take away, or count on wrongly.
        return [right + 10, gap(a, b), right - 1 if right < 100 else right]
    return [
        _in_columns(a, b, operator.add),
        *(right + 2 * (10 - each % 10) for each in (b, a) if each % 10 > 7),  # 39 is taken as 40 and 1 more.
        right + _digit_swap(a % 10 + b % 10),
        *(right + way * each for each in carries for way in (-1, 1)),  # One carry is lost, or used twice.
        *([right + 90] if right > 100 and 10 in carries else []),  # It goes into the wrong column.
    ]


def subtracting(a: int, b: int) -> list[int]:
    right = a - b
    if a <= ON_FINGERS:
        return [right + 1, right - 1, a + b, b]
    loans = [each for each in _places(a) if a % each < b % each]
    return [
        _in_columns(a, b, gap),
        *(right + each for each in loans),  # The column that lends is left as it was.
        *([right - 2 * (10 - b % 10)] if b % 10 > 7 else []),  # 39 is taken as 40 and 1 more.
        *(right - each for each in _places(a) if each not in loans),  # They borrow with no need.
        *(right - each for each in loans),  # The loan is paid twice.
        a + b,
        *([] if loans or a > 100 else [right + 1]),
    ]


def _short(number: int, by: int) -> list[int]:
    """Pupils lose the carry, add it before they multiply, carry the wrong digit, or leave the tens alone."""
    right, ones = number * by, number % 10 * by
    carry = ones // 10
    return [
        right - 10 * carry,
        right + 10 * carry * (by - 1),
        right + _digit_swap(ones),
        number // 10 * 10 + ones,
    ]


def multiplying(a: int, b: int) -> list[int]:
    """Return the faults of a written method, and the neighbours in a table."""
    right, (small, large) = a * b, sorted((a, b))
    if large <= TABLE_LENGTH:
        return [right - b, right + b, right - a, right + a, a + b]
    if small < 10:
        return [*_short(large, small), right + small, right - small]
    tens, ones = divmod(small, 10)
    return [
        large * (tens + ones),  # The second row lacks its zero.
        right + large % 10 * ones // 10 * 100,  # The first row's carry is used again in the second.
        large // 10 * tens * 100 + large % 10 * ones,  # The crosswise products are left out.
        *(large * tens * 10 + each for each in _short(large, ones)[:3]),
        right + large,
    ]


def dividing(total: int, by: int) -> list[int]:
    """Pupils lose a zero or a remainder, or are one out in the table at some step."""
    right = total // by
    if right <= TABLE_LENGTH:
        return [right - 1, right + 1, total - by, by]
    uncarried = right - right % 10 + total % 10 // by if by < 10 else right
    return [
        int(str(right).replace("0", "")) if right > 100 else right,
        uncarried,
        right + 1,
        right + 10,
        right - 1,
    ]
