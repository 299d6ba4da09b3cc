"""A collage is the cover's ground, with parts of the book's pages on it and words and stickers over those."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import shapely
from shapely.affinity import rotate

from mazebook.book.book import Book, PlacedSheet
from mazebook.book.cover import picks
from mazebook.book.cover.artwork import Artwork
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.ground import on_its_ground
from mazebook.book.cover.render import blank_draft
from mazebook.book.cover.stickers import scatter
from mazebook.book.cover.wrap import Wrap, wrap_of
from mazebook.book.manifest import figure_name
from mazebook.book.sheets import Sheet
from mazebook.book.themes import Scheme
from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box, Point
from mazebook.maze.draw.colors import lightened, tint
from mazebook.maze.draw.figure import Figure
from mazebook.output.pdf.document import FinishedPdf

SIDE_PT = 600
RIM_PT = 4
SHEET = Box(0, 0, SIDE_PT, SIDE_PT)
MARGIN_PT = 24
LEAST_LIGHT = 0.82
LINEN = "#ece4d4"
SCENERY_STRENGTH = 0.72


class Clipping(NamedTuple):
    """A clipping is a page of a finished PDF, or a part of one."""

    file: str
    page: int
    part: Box

    def fitted(self, room: Box) -> Box:
        scale = min(room.width / self.part.width, room.height / self.part.height)
        return Box.centered(room.center, self.part.width * scale, self.part.height * scale)


@dataclass(frozen=True)
class FinishedBook:
    """A finished book has its PDFs, from which the clippings are taken."""

    book: Book
    pdfs: Mapping[str, FinishedPdf]

    @property
    def front(self) -> Clipping:
        if self.book.settings.opens_with_cover:
            return self.page(1)
        return Clipping("cover.pdf", 1, wrap_of(self.book.settings, len(self.book.pages)).front)

    def page(self, number: int) -> Clipping:
        return Clipping("book.pdf", number, self.book.layout.trim(number % 2 == 1))

    def figure(self, sheet: Sheet, is_answer: bool = False) -> Clipping | None:
        """Return a sheet's puzzle or its answer key, or None if that is not printed."""
        for file in ("book.pdf", "answers.pdf"):
            if file in self.pdfs and (place := self.pdfs[file].positions.get(figure_name(sheet, is_answer))):
                return Clipping(file, *place)
        return None

    def sample_pages(self, count: int) -> list[Clipping]:
        """Return at most so many pages: the author's samples, and then others that are unlike each other."""
        sheets = self.book.sheets
        firsts = list(
            {(sheet.place.page, picks.variety_of(sheet)): sheet for sheet in reversed(sheets)}.values()
        )[::-1]
        chosen = picks.samples(self.book, firsts, count, firsts[0].place.slot.room)
        return [*map(self.page, dict.fromkeys(self.placed(sheet).place.page for sheet in chosen))]

    @property
    def least_to_show(self) -> int:
        """Return how many pages it takes to show the author's samples and every kind of puzzle."""
        named = picks.named_samples(self.book)
        return len(named) + len({*map(picks.variety_of, self.book.sheets)} - {*map(picks.variety_of, named)})

    def showiest(self, room: Box, cells: int, unlike: list[Sheet]) -> PlacedSheet:
        return self.placed(
            picks.showiest(picks.named_samples(self.book) or self.book.sheets, room, cells, unlike)
        )

    def placed(self, sheet: Sheet) -> PlacedSheet:
        return self.book.sheets[sheet.number - 1]


class Card(NamedTuple):
    """A card is white paper with a clipping on it."""

    clipping: Clipping
    box: Box
    degrees: float
    padding_pt: float


def _paler(scheme: Scheme) -> Scheme:
    """Lighten the cover's colours, since the cover would not stand out on a ground of its own."""
    field = lightened(tint(scheme.field, 0.5), LEAST_LIGHT)
    hills = tuple(tint(color, 0.62) for color in scheme.hills)
    return replace(scheme, field=field, pattern=scheme.pattern and tint(field, 0.62), hills=hills)


@dataclass
class Collage:
    draft: Draft
    cards: list[Card] = field(default_factory=list)

    @classmethod
    def of(cls, book: Book) -> "Collage":
        """Start an empty collage. It is seen on a screen, where the book's `text_size` means nothing."""
        settings = book.settings.having(text_size=None)
        edge = SHEET._replace(right=0)
        wrap = Wrap(SHEET, edge, edge, SHEET, MARGIN_PT, None, None)
        draft = blank_draft(replace(book, layout=replace(book.layout, settings=settings)), wrap)
        if draft.is_sober:  # its words need plates here, and its ground stays bare
            return cls(replace(draft, layout="", scheme=replace(draft.scheme, field=LINEN, pattern=None)))
        return cls(replace(draft, scheme=_paler(draft.scheme)))

    def lay(self, clipping: Clipping, box: Box, degrees: float = 0, padding_pt: float = 0) -> None:
        """Lay a card over those before it. A plain theme keeps the cards straight."""
        if self.draft.is_plain:
            degrees = 0
        self.cards.append(Card(clipping, box, degrees, padding_pt))
        self.draft.taken.append(rotate(shapely.box(*box), degrees))

    def frame(self, clipping: Clipping, room: Box, degrees: float = 0) -> None:
        """Lay a card that has a white rim."""
        self.lay(clipping, clipping.fitted(room).grown(RIM_PT), degrees, RIM_PT)

    def label(
        self, text: str, center: Point, size_pt: float, widest_pt: float = 540, is_head: bool = True
    ) -> None:
        """Write one line on a plate."""
        draft, pad = self.draft, size_pt * 0.9
        face = draft.theme.display.bold
        height, size_pt = size_pt * 1.3 + 22, draft.fitted(text, face, size_pt, widest_pt - 2 * pad)
        plate = Box.centered(center, min(widest_pt, width_em(text, face) * size_pt * 1.04 + 2 * pad), height)
        draft.plate(plate)
        draft.line(
            "label display head" if is_head else "label display", text, plate.grown(-pad * 0.9), size_pt
        )

    def finished(self) -> tuple[Artwork, Figure]:
        """Return everything but the cards, and the part of that which lies over them."""
        draft = self.draft
        scatter(draft, SHEET)
        whole = on_its_ground(draft, [SHEET], strength=SCENERY_STRENGTH)
        return Artwork(whole, tuple(draft.texts), draft.scheme), Figure(SIDE_PT, SIDE_PT, tuple(draft.layers))
