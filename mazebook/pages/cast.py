"""The pictures that a book prints, and the one among them that is its mascot."""

from collections.abc import Iterator

from mazebook.book.sheets import Sheet
from mazebook.config.book_values import Cover
from mazebook.config.printers import LEAST_DPI
from mazebook.draw.look import Art
from mazebook.geometry import PT_PER_IN, Box
from mazebook.grids.smooth.grid import FittedGrid
from mazebook.pages.model import Book
from mazebook.shapes.emoji_art import bundled_pictures


def subject_of(sheet: Sheet) -> Art | None:
    """The picture that its maze is fitted to, if it is a picture maze."""
    shape = sheet.puzzle.recipe.shape
    if not isinstance(sheet.puzzle.grid, FittedGrid):
        return None
    return shape.picture or (shape.value if shape.kind == "emoji" and _is_bundled(shape.value) else None)


def subjects(book: Book) -> list[Art]:
    return list(dict.fromkeys(filter(None, map(subject_of, book.sheets))))


def props(book: Book) -> list[Art]:
    """Its markers and decorations, in the order in which they first appear."""

    def each_use() -> Iterator[Art | None]:
        for look in (sheet.look for sheet in book.sheets):
            yield from (look.markers.start, look.markers.finish, *look.decorations)

    return list(dict.fromkeys(filter(None, each_use())))


def mascot_of(book: Book) -> Art | None:
    """Unless the author chooses, the first subject that stays sharp at any size."""
    chosen = (book.settings.cover or Cover()).mascot
    if isinstance(chosen, bool):
        return next((art for art in subjects(book) if chosen and is_scalable(art)), None)
    return chosen


def needs_credit(book: Book) -> bool:
    """Whether it prints any of the bundled colour pictures."""
    return any(map(_is_bundled, (mascot_of(book), *subjects(book), *props(book))))


def is_scalable(art: Art) -> bool:
    return isinstance(art, str) or art.vector


def sharp_room(art: Art, room: Box) -> Box:
    """As much of the room as the picture has pixels for."""
    if isinstance(art, str) or art.vector:
        return room
    width, height = (side / LEAST_DPI * PT_PER_IN for side in (art.width, art.height))
    return Box.centered(room.center, min(room.width, width), min(room.height, height))


def _is_bundled(art: Art | None) -> bool:
    return isinstance(art, str) and art in bundled_pictures()
