"""A finished book: what the PDF, the HTML, the site and the proof are all made from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

from mazebook.book.making import Memo
from mazebook.book.manifest import figure_name
from mazebook.book.pages.answer_keys import key_look
from mazebook.book.pages.artwork import Artwork
from mazebook.book.pages.large.labels import label_type_pt
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.plan import Page, Plan
from mazebook.book.pages.type import Slot
from mazebook.book.sheets import Sheet, StarScale
from mazebook.book.spec import Insert, Order, orders_in
from mazebook.book.themes import Theme
from mazebook.config.book_readers import Site
from mazebook.config.load import LoadedConfig
from mazebook.config.settings import Settings
from mazebook.config.story import Story
from mazebook.core.errors import Problem
from mazebook.core.geometry import Box
from mazebook.kinds.making import ink_of
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.drawing import in_scene
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.shapes.artwork import is_bundled


@dataclass(frozen=True)
class Place:
    page: int
    slot: Slot


@dataclass(frozen=True, eq=False)
class PlacedSheet(Sheet):
    place: Place
    key_place: Place | None

    def printed_as(self, is_key: bool) -> tuple[Look, Measures]:
        """The look and the sizes of its figure, or of its key's."""
        puzzle, look = self.puzzle, key_look(self.look) if is_key else self.look
        room = ((self.key_place if is_key else None) or self.place).slot.room
        return look, kind_of(puzzle.recipe).measures(
            puzzle.grid, puzzle.recipe, look, room.width, room.height
        )

    def _drawn(self, is_key: bool) -> Figure:
        figure = ink_of(self.puzzle, *self.printed_as(is_key)).figure()
        is_listed = self.key_place or not is_key
        return replace(figure, name=figure_name(self, is_key)) if is_listed else figure

    @cached_property
    def figure(self) -> Figure:
        return self._drawn(is_key=False)

    @property
    def own_figure(self) -> Figure:
        """For a file of its own, which must hold the scene that a page draws apart."""
        scene = self.look.scene
        figure = in_scene(self.figure, scene, self.look.palette.gray) if scene else self.figure
        return replace(figure, credit=self.credit)

    @property
    def credit(self) -> str:
        """The line is empty unless the puzzle shows one of the bundled colour pictures."""
        shown = self.puzzle.pictures(self.look)
        return self.settings.words["picture_credit"] if any(map(is_bundled, shown)) else ""

    @cached_property
    def key_figure(self) -> Figure:
        return self._drawn(is_key=True)

    def drawn_in(self, is_key: bool) -> tuple[Figure, Box]:
        """Its figure and the room for that, or its key's."""
        if is_key and self.key_place:
            return self.key_figure, self.key_place.slot.room
        return self.figure, self.place.slot.room

    def least_type_pt(self, is_key: bool) -> float:
        """Of the words, labels and signs in its figure, or in its key's."""
        look, sizes = self.printed_as(is_key)
        return min(label_type_pt(self.order, look, sizes), sizes.markers.type_pt or inf)


@dataclass(frozen=True, eq=False)
class Book:
    config: LoadedConfig
    layout: Layout
    items: list[Order | Insert]
    sheets: list[PlacedSheet]
    plan: Plan
    memo: Memo
    warnings: list[Problem] = field(default_factory=list)
    front: Artwork | None = None
    """The front of its cover, if that is its first page."""
    other_papers: tuple["Book", ...] = ()
    """The same puzzles on each further paper of a list."""
    suffix: str = ""
    """Of its files' names, if it is one of those: "-letter"."""
    is_loose: bool = False
    """Each of its pages goes out alone, with no other page to credit its pictures."""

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
    def on_each_paper(self) -> tuple["Book", ...]:
        return self, *self.other_papers

    def file(self, name: str) -> str:
        """Its own form of a name such as "book.pdf"."""
        stem, dot, ending = name.partition(".")
        return stem + self.suffix + dot + ending

    def layout_of(self, page: Page) -> Layout:
        return self.layout.for_page_of(self.sheets[number - 1].order for number, _ in page.slots)

    @property
    def stories(self) -> list[Story]:
        inserts = (item.content for item in self.items if isinstance(item, Insert))
        parts = (*(self.settings.front_matter or ()), *inserts, *self.settings.back_matter)
        return [part for part in parts if isinstance(part, Story)]

    @property
    def site(self) -> Site:
        """The site has answers only if it asks for them, or if the book gives them to every reader."""
        site, settings = self.settings.site or Site(), self.settings
        if site.answers is not None:
            return site
        return replace(site, answers=settings.includes_keys and not settings.has_roster)


def _places(pages: Iterable[Page], kind: str) -> dict[int, Place]:
    return {
        number: Place(page.number, slot) for page in pages if page.kind == kind for number, slot in page.slots
    }


def placed_sheets(
    items: Sequence[Order | Insert],
    puzzles: Sequence[Puzzle],
    plan: Plan,
    settings: Settings,
    scale: StarScale,
) -> list[PlacedSheet]:
    """Each order's puzzle, with the places that the plan gives it and its key."""
    places, keys = _places(plan.pages, "puzzles"), _places(plan.pages + plan.answer_pages, "answers")
    return [
        PlacedSheet(order, puzzle, settings, scale, places[order.number], keys.get(order.key_number))
        for order, puzzle in zip(orders_in(items), puzzles, strict=True)
    ]
