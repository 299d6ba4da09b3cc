"""The one scale that a reader sees: stars, and the level that each number of them is called."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from mazebook.maze.making.levels import FIENDISH, LEVELS, STAR_EFFORTS

MOST_STARS = len(LEVELS)


@dataclass(frozen=True)
class StarScale:
    efforts: tuple[int, ...] = STAR_EFFORTS
    """The least for two, three, four and five stars."""

    @classmethod
    def over(cls, efforts: Iterable[int]) -> Self:
        """A fifth of these for each number of stars. If they are all alike there is nothing to compare."""
        ranked = sorted(set(efforts))
        if not (last := max(len(ranked) - 1, 0)):
            return cls()
        return cls(tuple(ranked[-(-last * step // MOST_STARS)] for step in range(1, MOST_STARS)))

    def stars(self, effort: int) -> int:
        return 1 + bisect_right(self.efforts, effort)


def level_for(stars: int, difficulty: str) -> str:
    """A small fiendish maze is soon solved, and is not easy either, so it gets "any", which has no word."""
    level = list(LEVELS)[stars - 1]
    if difficulty != FIENDISH:
        return level
    return {"beginner": "any", "easy": "any", "expert": FIENDISH}.get(level, level)
