"""An outline gives each page of a book its place: its chapter, its age and its stars."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mazebook.book.sheets import MOST_STARS
from mazebook.core.errors import InputError, refuse

USUAL_CHAPTER = 10
MOST_CHAPTERS = 8
LEAST_FOR_CHAPTERS = 12


class Place(NamedTuple):
    at: int
    progress: float
    """It runs from 0 on the first page to 1 on the last."""
    exact_age: float
    """It runs from the youngest age to the end of the oldest."""
    stars: int
    chapter: str | None
    """A chapter of this title opens here."""
    is_prominent: bool
    """It opens a chapter, or closes the book."""
    comes_before_one: bool

    @property
    def age(self) -> int:
        return int(self.exact_age)


def chapter_starts(mazes: int) -> list[int]:
    """Return the page on which each chapter opens. Each has an even number, so no blank comes between two."""
    if mazes < LEAST_FOR_CHAPTERS:
        return []
    count = min(max(round(mazes / USUAL_CHAPTER), 2), MOST_CHAPTERS)
    return [2 * round(mazes * at / count / 2) for at in range(count)]


def places_for(mazes: int, ages: tuple[int, int], chapters: dict[int, str]) -> list[Place]:
    """Return each page's place. `chapters` has the title of each by its first page."""
    (youngest, oldest), prominent = ages, {0, *chapters, mazes - 1}
    return [
        Place(
            at,
            at / max(mazes - 1, 1),
            youngest + (oldest + 1 - youngest) * (at + 0.01) / (mazes - 0.9 if mazes > 1 else 1),
            1 + at * MOST_STARS // mazes,
            chapters.get(at),
            at in prominent,
            at + 1 in prominent,
        )
        for at in range(mazes)
    ]


def spread(items: Sequence[str], count: int) -> list[str]:
    """Return so many of the items, evenly from the first to the last."""
    return [items[round(at * (len(items) - 1) / max(count - 1, 1))] for at in range(count)]


class Titles:
    """A title is `in` this while it is still free, in the book and in its series."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {each.casefold() for each in taken}

    def __contains__(self, title: str) -> bool:
        return title.casefold() not in self._taken

    def count_like(self, pattern: str) -> int:
        """Count the taken titles that are this pattern with some {name} in it."""
        start, _, end = pattern.casefold().partition("{name}")
        return sum(each.startswith(start) and each.endswith(end) for each in self._taken)

    def take(self, title: str) -> None:
        self._taken.add(title.casefold())


def out_of(what: str, place: Place) -> InputError:
    return refuse(
        "mazes", f"there are no more {what} after {place.at}; ask for fewer, or add an age or a topic"
    )
