"""Whether the words of a page can be read where they are printed over its scene."""

from functools import lru_cache

import numpy as np

from mazebook.book.pages.model import Book, PlacedSheet
from mazebook.core.geometry import Bools
from mazebook.core.images import Picture, on_white, pixels

SAMPLES = 100
"""Each way."""
DARK_BELOW = 90
MOST_DARK = 0.2
"""Of the room that the words have."""


@lru_cache(maxsize=32)
def _dark_places(picture: Picture) -> Bools:
    small = on_white(pixels(picture).resize((SAMPLES, SAMPLES)))
    return np.asarray(small.convert("L")) < DARK_BELOW


def hides_words(sheet: PlacedSheet, book: Book) -> bool:
    """Its name line, heading and text, or the prompt of its trail."""
    if not (scene := sheet.look.scene):
        return False
    page, slot = book.pages[sheet.place.page - 1], sheet.place.slot
    art = book.layout.art_box(scene.image, page.is_right, page.frame, bool(page.banner))
    for words in (slot.name_line, slot.heading, slot.text, slot.trail):
        if (shared := words.overlap(art)).width > 0 and shared.height > 0:
            shares = np.divide(shared.moved(-art.left, -art.top), (art.width, art.height) * 2)
            left, top, right, bottom = np.rint(shares * SAMPLES).astype(int)
            dark = _dark_places(scene.image)[top:bottom, left:right].sum() / SAMPLES**2
            if dark * art.width * art.height > MOST_DARK * words.width * words.height:
                return True
    return False
