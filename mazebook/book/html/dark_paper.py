"""A page that is printed light on dark has its paper drawn as a figure under the text."""

from collections.abc import Iterator
from typing import NamedTuple

from mazebook.book.book import Book
from mazebook.book.pages.plan import Page
from mazebook.book.themes import base_look
from mazebook.core.geometry import Box, Path
from mazebook.core.images import Picture
from mazebook.maze.draw.figure import Figure, Fill
from mazebook.maze.draw.look import Palette

ON_WHITE = ("answers", "marking", "art", "blank", "cover", "pattern")
"""These pages stay white, since nobody solves them and dark paper takes much ink."""
CORNER_PT = 6


class DarkPaper(NamedTuple):
    figure: Figure
    box: Box


def slot_palettes(book: Book, page: Page) -> dict[int, Palette]:
    """Return the palettes of the page's dark puzzles, by their numbers. A scene is its own paper."""
    looks = ((number, book.sheets[number - 1].look) for number, _ in page.slots if page.kind == "puzzles")
    return {number: look.palette for number, look in looks if look.palette.is_dark and not look.scene}


def page_palette(book: Book, page: Page) -> Palette | None:
    """Return the palette of a page that is dark all over, or else None."""
    if page.kind in ON_WHITE:
        return None
    if page.kind != "puzzles":
        palette = base_look(book.settings, book.theme).palette
        return palette if palette.is_dark else None
    dark = list(slot_palettes(book, page).values())
    return dark[0] if len(dark) == len(page.slots) and len({each.paper for each in dark}) == 1 else None


def dark_papers(book: Book, page: Page) -> Iterator[DarkPaper]:
    """Yield the page's dark paper, or else that of each dark puzzle among light ones."""
    layout = book.layout.on(page.paper)
    whole, radius_pt = layout.printable(page.is_right), 0 if layout.bleed_pt else CORNER_PT
    if isinstance(page.frame, Picture):  # which is drawn for white paper, and stays on it
        whole, radius_pt = layout.inside(page.is_right, page.frame).grown(layout.usual_pt * 0.6), CORNER_PT
    if palette := page_palette(book, page):
        yield _paper(whole, palette, radius_pt)
        return
    slots = dict(page.slots)
    for number, palette in slot_palettes(book, page).items():
        yield _paper(slots[number].box.grown(layout.usual_pt * 0.6).overlap(whole), palette, CORNER_PT)


def _paper(box: Box, palette: Palette, radius_pt: float) -> DarkPaper:
    panel = Path.panel(Box(0, 0, box.width, box.height), radius_pt)
    return DarkPaper(Figure(box.width, box.height, (Fill(panel, palette.paper),)), box)
