"""A puzzle of a book, with all that is said about it."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from mazebook.book import headings
from mazebook.book.spec import Order
from mazebook.config.addresses import ascii_url
from mazebook.config.settings import Settings
from mazebook.maze.draw.look import Look
from mazebook.maze.making.levels import FIENDISH, LEVELS, STAR_EFFORTS
from mazebook.maze.making.puzzle import Puzzle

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


@dataclass(frozen=True, eq=False)
class Sheet:
    order: Order
    puzzle: Puzzle
    settings: Settings
    scale: StarScale

    @property
    def number(self) -> int:
        return self.order.number

    @property
    def title(self) -> str:
        return headings.title_of(self.order, self.settings)

    @property
    def shown_number(self) -> int | None:
        return headings.number_before_title(self.order, self.settings)

    @property
    def text(self) -> str:
        return headings.text_of(self.order, self.settings)

    @property
    def caption(self) -> str:
        return headings.caption_of(self.order, self.settings)

    @property
    def names(self) -> str:
        return headings.names_of(self.order)

    @property
    def look(self) -> Look:
        return self.order.look

    @property
    def level(self) -> str:
        """The difficulty that was asked for, which may be "any". A reader sees `word` instead."""
        return (self.order.model or self.order.recipe).difficulty

    @property
    def stars(self) -> int:
        return self.scale.stars(self.puzzle.grade.effort)

    @property
    def named_level(self) -> str:
        """This level's word is true of the page. It is "any" where effort says too little to name one."""
        if self.puzzle.asks_questions:
            return "any"
        if self.settings.stars != "book":
            return level_for(self.stars, self.level)
        # A book's own stars only rank its pages, so they have words only if the author has given them some.
        if (ranked := level_for(self.stars, "any")) in self.settings.wording:
            return ranked
        if self.level == FIENDISH:
            return FIENDISH
        return level_for(StarScale().stars(self.puzzle.grade.effort), self.level)

    @property
    def word(self) -> str:
        """This is printed beside its stars. A maze of which nobody asked a level has none."""
        is_named = "any" not in (self.level, self.named_level)
        return self.order.level or (self.settings.words[self.named_level] if is_named else "")

    @property
    def trail_prompt(self) -> str:
        return headings.trail_prompt_of(self.order, self.settings)

    @property
    def shows_grade(self) -> bool:
        return headings.shows_grade(self.order, self.settings)

    @property
    def qr_url(self) -> str | None:
        settings = self.settings
        if not (settings.qr and settings.site) or (self.order.personal and not settings.site.names):
            return None
        return f"{ascii_url(settings.site.url or '')}/maze/{self.puzzle.id}/"
