"""The pictures that a book prints, and the one among them that is its mascot."""

from collections import Counter
from collections.abc import Iterator

from mazebook.book.book import Book
from mazebook.book.pages.plan import Page
from mazebook.book.pages.type import TextBox
from mazebook.book.sheets import Sheet
from mazebook.config.book_readers import Cover
from mazebook.config.printers import LEAST_DPI
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import SMALLEST_TYPE_PT, line_count
from mazebook.core.geometry import PT_PER_IN
from mazebook.maze.draw.look import Art
from mazebook.maze.shapes.artwork import is_bundled

LEAST_MASCOT_PT = 2 * PT_PER_IN


def subject_of(sheet: Sheet) -> Art | None:
    """The picture that its maze is fitted to, if it is a picture maze."""
    shape = sheet.puzzle.recipe.shape
    if not sheet.puzzle.grid.is_irregular:
        return None
    return shape.picture or (shape.value if shape.kind == "emoji" and is_bundled(shape.value) else None)


def subjects_of(book: Book) -> list[Art]:
    """The most frequent first, since that is what the book is about."""
    return [art for art, _ in Counter(filter(None, map(subject_of, book.sheets))).most_common()]


def props_of(book: Book) -> list[Art]:
    """Its markers and decorations, in the order in which they first appear."""

    def each_use() -> Iterator[Art | None]:
        for look in (sheet.look for sheet in book.sheets):
            yield from (look.markers.start, look.markers.finish, *look.decorations)

    return list(dict.fromkeys(filter(None, each_use())))


def mascot_of(book: Book) -> Art | None:
    """Unless the author chooses, the first subject that can be printed large."""
    chosen = (book.settings.cover or Cover()).mascot
    if isinstance(chosen, bool):
        return next((art for art in subjects_of(book) if chosen and holds(art, LEAST_MASCOT_PT)), None)
    return chosen


def needs_credit(book: Book) -> bool:
    """Whether it prints any of the bundled colour pictures."""
    return is_bundled(mascot_of(book)) or any(sheet.credit for sheet in book.sheets)


def margin_credit(book: Book, page: Page) -> TextBox | None:
    """A book with no copyright page has its credit under its last page's text, if the margin can hold it."""
    if book.is_loose:
        return _loose_credit(book, page)
    if page is not book.pages[-1] or not lacks_credit_page(book):
        return None
    layout, text = book.layout_of(page), book.words["picture_credit"]
    live, edge = layout.live(page.is_right), layout.printable(page.is_right)
    if printer := book.settings.printer:
        edge = edge.overlap(layout.trim(page.is_right).grown(-printer.margin_with_bleed_in * PT_PER_IN))
    size_pt = max(SMALLEST_TYPE_PT, layout.text_size_pt)
    line = live._replace(top=edge.bottom - size_pt * 1.5, bottom=edge.bottom)
    fits = line.top > live.bottom and line_count(text, book.theme.body.regular, size_pt, line.width) == 1
    return TextBox(line, size_pt) if fits else None


def _loose_credit(book: Book, page: Page) -> TextBox | None:
    """A sheet that goes out alone always has its credit, in type as small as its margin needs."""
    if not (text := book.sheets[page.slots[0][0] - 1].credit):
        return None
    layout = book.layout_of(page)
    live, edge = layout.live(page.is_right), layout.printable(page.is_right)
    fitting_pt = min((edge.bottom - live.bottom) / 1.2, live.width / width_em(text, book.theme.body.regular))
    size_pt = min(max(SMALLEST_TYPE_PT, layout.text_size_pt), fitting_pt * 0.97)
    return TextBox(live._replace(top=edge.bottom - size_pt * 1.2, bottom=edge.bottom), size_pt)


def lacks_credit_page(book: Book) -> bool:
    return all(page.kind != "copyright" for page in book.pages) and needs_credit(book)


def sharp_side(art: Art, side_pt: float) -> float:
    """As much of a square's side as the picture has pixels for."""
    if isinstance(art, str) or art.vector:
        return side_pt
    return min(side_pt, max(art.width, art.height) / LEAST_DPI * PT_PER_IN)


def holds(art: Art, side_pt: float) -> bool:
    """Whether it is still sharp at this size."""
    return sharp_side(art, side_pt) == side_pt
