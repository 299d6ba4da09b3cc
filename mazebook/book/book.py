"""The last step gives each sheet its page. Every output is made from the `Book` that results."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from mazebook.book.cover.artwork import Artwork
from mazebook.book.making import Memo
from mazebook.book.manifest import figure_name
from mazebook.book.pages.answer_keys import answer_look
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.marking import LineSlot, line_figure
from mazebook.book.pages.plan import Page, Plan
from mazebook.book.pages.slots import Slot
from mazebook.book.pages.stage import stage_of
from mazebook.book.sheets import Sheet
from mazebook.book.spec import Insert, Item, PuzzleSpec
from mazebook.book.themes import Theme
from mazebook.config.book_readers import Site
from mazebook.config.load import LoadedConfig
from mazebook.config.settings import Settings
from mazebook.config.story import Story
from mazebook.core.errors import Problem
from mazebook.core.geometry import Box
from mazebook.core.placeholders import filled
from mazebook.kinds.making import ink_of
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.drawing import in_scene
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.worlds.world import Stage


class Place(NamedTuple):
    page: int
    slot: Slot
    stage: Stage | None = None
    """A maze of roads, or one with scenery, has its picture here."""


@dataclass(frozen=True, eq=False)
class PlacedSheet(Sheet):
    """A placed sheet knows the room that it and its answer key have, and so it can draw them."""

    place: Place
    key_place: Place | None
    """The answer key is here, if it is printed. Templates are promised this name, and `key_figure`."""

    @cached_property
    def figure(self) -> Figure:
        return self._drawn(is_answer=False)

    @cached_property
    def key_figure(self) -> Figure:
        return self._drawn(is_answer=True)

    @property
    def own_figure(self) -> Figure:
        """Return the figure for a file of its own, with the scene and the credit that a page draws apart."""
        scene = self.look.scene
        figure = in_scene(self.figure, scene, self.look.palette.gray) if scene else self.figure
        return replace(figure, credit=self.credit)

    def printed_as(self, is_answer: bool) -> tuple[Look, Measures]:
        """Return the look and the sizes of the puzzle's figure, or of its answer key's."""
        puzzle, look = self.puzzle, answer_look(self.spec.in_usual_print.look) if is_answer else self.look
        if look.scenery:
            look = replace(look, scenery=replace(look.scenery, stage=self.place.stage))
        elif self.spec.sizing.has_roads:
            look = replace(look, scenario=replace(look.scenario, stage=self.place.stage))
        room = ((self.key_place if is_answer else None) or self.place).slot.room
        return look, kind_of(puzzle.recipe).measures(
            puzzle.grid, puzzle.recipe, look, room.width, room.height
        )

    @property
    def printings(self) -> list[tuple[Look, Measures]]:
        """Return how the puzzle is printed, and then how its answer key is, if it has one."""
        return [*map(self.printed_as, (False, True) if self.has_drawn_key else (False,))]

    @property
    def has_drawn_key(self) -> bool:
        return bool(self.key_place) and not self.spec.handout.line

    def drawn_in(self, is_answer: bool) -> tuple[Figure, Box]:
        """Return the figure and the room of the puzzle, or of its answer key."""
        if is_answer and self.key_place:
            return self.key_figure, self.key_place.slot.room
        return self.figure, self.place.slot.room

    def expect(self, awaited: Callable[[], Sequence[Figure]]) -> None:
        """Take the figure of each of the `printings` from a worker that has begun on them."""
        vars(self)["_awaited"] = awaited  # like a cached figure, it must not pass to a changed copy

    @property
    def is_drawn_ahead(self) -> bool:
        return "_awaited" in vars(self)

    @property
    def is_awaited(self) -> bool:
        return self.is_drawn_ahead and "figure" not in vars(self)

    def _drawn(self, is_answer: bool) -> Figure:
        if (awaited := vars(self).get("_awaited")) and (self.has_drawn_key or not is_answer):
            return self._named(awaited()[is_answer], is_answer)
        if is_answer and self.key_place and isinstance(slot := self.key_place.slot, LineSlot):
            return self._named(line_figure(slot, slot.type.theme.palette), is_answer)
        return self._named(ink_of(self.puzzle, *self.printed_as(is_answer)).figure(), is_answer)

    def _named(self, figure: Figure, is_answer: bool) -> Figure:
        is_listed = self.key_place or not is_answer
        return replace(figure, name=figure_name(self, is_answer)) if is_listed else figure


@dataclass(frozen=True, eq=False)
class Book:
    """A book holds its sheets and its pages on one paper."""

    config: LoadedConfig
    layout: Layout
    items: list[Item]
    sheets: list[PlacedSheet]
    plan: Plan
    memo: Memo
    warnings: list[Problem] = field(default_factory=list)
    front: Artwork | None = None
    """The front of the cover is here if it is the first page."""
    other_papers: tuple["Book", ...] = ()
    """If `paper` is a list, these books have the same puzzles on each further paper."""
    suffix: str = ""
    """The files of a book on a further paper have this in their names, such as "-letter"."""
    is_loose: bool = False
    """Each page goes out alone, with no other page to credit its pictures."""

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
    def volume(self) -> str:
        """Return words such as "Volume 2", or none if the book is not one of a series."""
        number = self.settings.volume
        return filled(self.words["volume"], number=number) if number else ""

    @property
    def full_title(self) -> str:
        return f"{self.title}, {self.volume}" if self.volume else self.title

    @property
    def pages(self) -> list[Page]:
        return self.plan.pages

    @property
    def on_each_paper(self) -> tuple["Book", ...]:
        return self, *self.other_papers

    @property
    def is_graded(self) -> bool:
        return any(sheet.shows_grade for sheet in self.sheets)

    @property
    def stories(self) -> list[Story]:
        inserts = (item.content for item in self.items if isinstance(item, Insert))
        parts = (*(self.settings.front_matter or ()), *inserts, *self.settings.back_matter)
        return [part for part in parts if isinstance(part, Story)]

    @property
    def site(self) -> Site:
        """Return the site's settings. It has answers if it asks for them, or if every reader gets them."""
        site, settings = self.settings.site or Site(), self.settings
        if site.answers is not None:
            return site
        return replace(site, answers=settings.includes_keys and not settings.has_roster)

    def file(self, name: str) -> str:
        """Return this paper's form of a name such as "book.pdf"."""
        stem, dot, ending = name.partition(".")
        return stem + self.suffix + dot + ending

    def specs_on(self, page: Page) -> list[PuzzleSpec]:
        """Return the specs of a page's puzzles or answer keys, in the print that they have there."""
        specs = [self.sheets[number - 1].spec for number, _ in page.slots]
        return specs if page.kind == "puzzles" else [spec.in_usual_print for spec in specs]

    def layout_of(self, page: Page) -> Layout:
        """Return the layout for one page, on which a `text_size` may enlarge the type, and even the paper."""
        return self.layout.on(page.paper).for_page_of(self.specs_on(page))


def placed_sheets(sheets: Iterable[Sheet], plan: Plan, layout: Layout) -> list[PlacedSheet]:
    """Return the sheets with the places that the plan gives them and their answer keys."""
    places = _places(page for page in plan.pages if page.kind == "puzzles")
    answers = _places(page for page in plan.pages + plan.answer_pages if page.has_keys)
    settings, pages = layout.settings, {page.number: page for page in plan.pages}

    def place_of(sheet: Sheet) -> Place:
        page, slot, _ = place = places[sheet.number]
        if not (sheet.spec.sizing.has_roads or sheet.is_in_a_world):
            return place
        here = Sheet(sheet.spec, settings, sheet.puzzle, sheet.scale)
        own = layout.on(sheet.spec.placement.paper).for_page_of([sheet.spec])
        return Place(page, slot, stage_of(here, slot, pages[page], own))

    return [
        PlacedSheet(
            sheet.spec,
            settings,
            sheet.puzzle,
            sheet.scale,
            place_of(sheet),
            answers.get(sheet.spec.numbering.answer_number),
        )
        for sheet in sheets
    ]


def _places(pages: Iterable[Page]) -> dict[int, Place]:
    return {number: Place(page.number, slot) for page in pages for number, slot in page.slots}
