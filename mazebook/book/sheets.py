"""A puzzle of a book, with all that is said about it."""

from dataclasses import dataclass

from mazebook.book import headings
from mazebook.book.orders import Order
from mazebook.book.stars import StarScale, level_for
from mazebook.config.addresses import ascii_url
from mazebook.config.settings import Settings
from mazebook.draw.look import Look
from mazebook.puzzles.puzzle import Puzzle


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
    def star_level(self) -> str:
        """The level that its stars stand for."""
        return level_for(self.stars, self.level)

    @property
    def word(self) -> str:
        """What is printed beside its stars. A maze of which nobody asked a level has none."""
        return self.order.level or self.settings.words[self.star_level] * (self.level != "any")

    @property
    def shows_grade(self) -> bool:
        return headings.shows_grade(self.order, self.settings)

    @property
    def qr_url(self) -> str | None:
        settings = self.settings
        if not (settings.qr and settings.site) or (self.order.personal and not settings.site.names):
            return None
        return f"{ascii_url(settings.site.url or '')}/maze/{self.puzzle.id}/"
