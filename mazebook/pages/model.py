"""A finished book: what the PDF, the HTML, the site and the proof are all made from."""

from dataclasses import dataclass, field
from functools import cached_property

from mazebook.book.orders import Insert, Order
from mazebook.config.book_values import Site
from mazebook.config.load import LoadedConfig
from mazebook.config.settings import Settings
from mazebook.draw.compose import draw
from mazebook.draw.figure import Figure
from mazebook.draw.look import Look
from mazebook.errors import Problem
from mazebook.memo import Memo
from mazebook.pages.keys import caption, key_look
from mazebook.pages.layout import Layout, Slot
from mazebook.pages.plan import Page, Plan
from mazebook.pages.theme import Theme
from mazebook.puzzles.levels import stars
from mazebook.puzzles.puzzle import Puzzle


@dataclass(frozen=True)
class Place:
    page: int
    slot: Slot


@dataclass(frozen=True, eq=False)
class Sheet:
    """One maze of the book."""

    order: Order
    puzzle: Puzzle
    labels: dict[int, str]
    """The trail's letters and decoys, by cell."""
    layout: Layout
    place: Place
    key_place: Place | None

    @property
    def number(self) -> int:
        return self.order.number

    @property
    def title(self) -> str:
        return self.layout.title_of(self.order)

    @property
    def text(self) -> str:
        return self.layout.spelled(self.order.text, self.order)

    @property
    def caption(self) -> str:
        """Over its key."""
        return caption(self.order, self.layout)

    @property
    def look(self) -> Look:
        return self.order.look

    @property
    def level(self) -> str:
        """The name of its difficulty, which may be "any"."""
        return (self.order.model or self.order.recipe).difficulty

    @property
    def stars(self) -> int:
        return stars(self.puzzle.grade.effort)

    @property
    def shows_grade(self) -> bool:
        return self.layout.shows_grade(self.order)

    @property
    def qr_url(self) -> str | None:
        settings = self.layout.settings
        if not (settings.qr and settings.site) or (self.order.personal and not settings.site.names):
            return None
        return f"{settings.site.url}/maze/{self.puzzle.id}/"

    @cached_property
    def figure(self) -> Figure:
        room = self.place.slot.room
        return draw(self.puzzle, self.look, room.width, room.height, self.labels)

    @cached_property
    def key_figure(self) -> Figure:
        room = (self.key_place or self.place).slot.room
        return draw(self.puzzle, key_look(self.look), room.width, room.height, self.labels)


@dataclass(frozen=True, eq=False)
class Book:
    config: LoadedConfig
    layout: Layout
    items: list[Order | Insert]
    sheets: list[Sheet]
    plan: Plan
    cache: Memo
    warnings: list[Problem] = field(default_factory=list)

    @property
    def settings(self) -> Settings:
        return self.layout.settings

    @property
    def theme(self) -> Theme:
        return self.layout.theme

    @property
    def words(self) -> dict[str, str]:
        return self.settings.words

    @property
    def title(self) -> str:
        return self.settings.title or self.words["mazes"]

    @property
    def pages(self) -> list[Page]:
        return self.plan.pages

    @property
    def site(self) -> Site:
        """With `answers` decided."""
        site = self.settings.site or Site()
        return Site(
            site.url, not self.settings.has_roster if site.answers is None else site.answers, site.names
        )
