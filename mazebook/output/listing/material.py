"""What the pictures are made from: parts of the finished PDFs."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mazebook.book.cover import picks
from mazebook.book.cover.wrap import wrap_of
from mazebook.book.manifest import figure_name
from mazebook.book.pages.cast import subject_of
from mazebook.book.pages.model import Book, PlacedSheet
from mazebook.book.sheets import Sheet
from mazebook.core.geometry import Box
from mazebook.output.pdf.document import Printed


class Cutting(NamedTuple):
    """A page, or a part of one."""

    file: str
    page: int
    part: Box

    def fitted(self, room: Box) -> Box:
        scale = min(room.width / self.part.width, room.height / self.part.height)
        return Box.centered(room.center, self.part.width * scale, self.part.height * scale)


@dataclass(frozen=True)
class Material:
    book: Book
    pdfs: Mapping[str, Printed]

    @property
    def front(self) -> Cutting:
        if self.book.settings.opens_with_cover:
            return self.page(1)
        return Cutting("cover.pdf", 1, wrap_of(self.book.settings, len(self.book.pages)).front)

    def page(self, number: int) -> Cutting:
        return Cutting("book.pdf", number, self.book.layout.trim(number % 2 == 1))

    def figure(self, sheet: Sheet, is_key: bool = False) -> Cutting | None:
        """None if it is not printed."""
        for file in ("book.pdf", "answers.pdf"):
            if file in self.pdfs and (place := self.pdfs[file].positions.get(figure_name(sheet, is_key))):
                return Cutting(file, *place)
        return None

    def sample_pages(self, count: int) -> list[Cutting]:
        """At most so many, unlike each other and from the easiest to the hardest."""
        firsts = list({sheet.place.page: sheet for sheet in reversed(self.book.sheets)}.values())[::-1]
        unlike = list({subject_of(sheet) or sheet.number: sheet for sheet in firsts}.values())
        firsts = unlike if len(unlike) >= count else firsts
        chosen = picks.samples(
            firsts, min(count, len(firsts)), firsts[0].place.slot.room, (), pictures_only=False
        )
        return [self.page(self.placed(sheet).place.page) for sheet in chosen]

    def showiest(self, room: Box, cells: int, unlike: list[Sheet]) -> PlacedSheet:
        return self.placed(picks.showiest(self.book.sheets, room, cells, unlike))

    def placed(self, sheet: Sheet) -> PlacedSheet:
        return self.book.sheets[sheet.number - 1]
