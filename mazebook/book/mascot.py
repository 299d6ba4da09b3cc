"""A book's mascot is the picture that stands for it, on its cover and on its title page."""

from collections import Counter
from pathlib import Path

from mazebook.book.book import Book
from mazebook.book.pages.ornaments import emblem
from mazebook.book.sheets import Sheet
from mazebook.config.book_readers import Cover
from mazebook.config.printers import LEAST_DPI
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Look
from mazebook.maze.shapes.artwork import is_bundled
from mazebook.maze.shapes.drawings import Art
from mazebook.maze.worlds.world import World

LEAST_MASCOT_PT = 2 * PT_PER_IN


def world_of(sheet: Sheet) -> World | None:
    world = sheet.look.scenario.world
    return world if world.name else None


def subject_of(sheet: Sheet) -> Art | None:
    """Return the picture that the sheet's maze is fitted to, or the hero of its world, if it has either."""
    if hero := sheet.look.scenario.story.hero:
        return hero.art
    shape = sheet.puzzle.recipe.shape
    if not sheet.puzzle.grid.is_irregular:
        return None
    return shape.picture or (shape.value if shape.kind == "emoji" and is_bundled(shape.value) else None)


def subjects_of(book: Book) -> list[Art]:
    """Return its mazes' subjects, the most frequent first, as that is what the book is about."""
    return [art for art, _ in Counter(filter(None, map(subject_of, book.sheets))).most_common()]


def props_of(book: Book) -> list[Art]:
    """Return the book's markers and decorations, in the order in which they first appear."""
    looks = (sheet.look for sheet in book.sheets)
    uses = (art for look in looks for art in (look.markers.start, look.markers.finish, *look.decorations))
    return list(dict.fromkeys(filter(None, uses)))


def mascot_of(book: Book) -> Art | None:
    """Return the author's choice, or else the first subject that can be printed large."""
    chosen = (book.settings.cover or Cover()).mascot
    if isinstance(chosen, bool):
        return next((art for art in subjects_of(book) if chosen and is_sharp(art, LEAST_MASCOT_PT)), None)
    return chosen


def emblem_figure(book: Book, look: Look, side_pt: float) -> Figure:
    """Draw the mascot, or the theme's maze if there is none. For a printer, an image is kept sharp."""
    if not (art := mascot_of(book)):
        return emblem(book.theme.emblem, look, side_pt)
    side_pt = sharp_side(art, side_pt) if look.least_line_pt else side_pt
    layers, box = picture_layers(art, Box(0, 0, side_pt, side_pt), look)
    return Figure(side_pt, side_pt, tuple(layers)).reframed(box)


def sharp_side(art: Art, side_pt: float) -> float:
    """Return as much of a square's side as the picture has pixels for."""
    if isinstance(art, str | Path) or art.vector:
        return side_pt
    return min(side_pt, max(art.width, art.height) / LEAST_DPI * PT_PER_IN)


def is_sharp(art: Art, side_pt: float) -> bool:
    return sharp_side(art, side_pt) == side_pt


def needs_credit(book: Book) -> bool:
    """Say whether the book prints any of the bundled colour pictures."""
    return is_bundled(mascot_of(book)) or any(sheet.credit for sheet in book.sheets)


def lacks_credit_page(book: Book) -> bool:
    return all(page.kind != "copyright" for page in book.pages) and needs_credit(book)
