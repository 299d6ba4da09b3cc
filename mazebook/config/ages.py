"""Each age has a size, a corridor and a wall that suit it."""

import re
from typing import NamedTuple

from mazebook.core.errors import InputError
from mazebook.core.values import tidy

YOUNGEST, ADULT = 3, 14


class Age(NamedTuple):
    columns: int
    rows: int
    corridor_mm: float
    wall_pt: float


AGES = {
    3: Age(4, 5, 20, 5),
    4: Age(5, 7, 15, 4.5),
    5: Age(7, 9, 11, 3.5),
    6: Age(9, 12, 8, 3),
    7: Age(11, 14, 7, 2.6),
    8: Age(13, 17, 6, 2.2),
    9: Age(16, 20, 5, 2),
    10: Age(18, 23, 4.5, 1.8),
    11: Age(21, 27, 4, 1.6),
    12: Age(24, 31, 3.5, 1.4),
    13: Age(27, 35, 3, 1.3),
    ADULT: Age(30, 39, 2.5, 1.2),
}
ROAD_MM = dict.fromkeys((3, 4, 5), 12)
"""A road has ground beside it for a crayon to stray onto, so one width suits all of the youngest."""


def parse_age(text: str) -> int:
    """Read an age. A span such as 6-8 stands for its middle."""
    spelled = re.sub("adults?", str(ADULT), tidy(text))
    found = re.fullmatch(r"([0-9]{1,3})(?:\s*[-–]\s*([0-9]{1,3})|\+)?\s*(?:years?)?", spelled)
    if not found or min(ages := [int(age) for age in found.groups() if age]) < YOUNGEST:
        raise InputError(
            f'"{text}" is not an age; write one from {YOUNGEST} up, a span such as 6-8, or adult'
        )
    return min(sum(ages) // len(ages), ADULT)
