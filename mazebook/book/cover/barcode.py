"""An ISBN as an EAN-13 barcode, at GS1's nominal size."""

import re

from mazebook.config.isbn import ean_of
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.fonts.outlines import text_path
from mazebook.core.geometry import PT_PER_MM, Box, Path
from mazebook.maze.draw.colors import BLACK
from mazebook.maze.draw.figure import Fill

MODULE_PT = 0.33 * PT_PER_MM
BARS_PT = 22.85 * PT_PER_MM
QUIET_MODULES = (11, 7)
GUARDS = (0, 2, 46, 48, 92, 94)
"""The modules whose bars reach down between the digits."""
DIGIT_MODULES = (-8, *range(3, 45, 7), *range(50, 92, 7))
"""Where each digit's seven modules begin."""
DIGIT_PT = 9.5
CAPTION_PT = 8


def modules_of(isbn: str) -> str:
    """95 of them, with 1 for a dark one."""
    from barcode.ean import EuropeanArticleNumber13

    return str(EuropeanArticleNumber13(ean_of(isbn) or "").build()[0])


def barcode(isbn: str, area: Box) -> list[Fill]:
    """In the middle of a white area. Its figures are outlines, so that no theme or font changes them."""
    digits, modules, face = ean_of(isbn) or "", modules_of(isbn), FAMILIES["andika"].regular
    before, after = QUIET_MODULES
    left = area.center[0] - (len(modules) + after - before) * MODULE_PT / 2
    top = area.center[1] - BARS_PT / 2
    bars = (
        Box(
            left + bar.start() * MODULE_PT,
            top,
            left + bar.end() * MODULE_PT,
            top + BARS_PT + 5 * MODULE_PT * (bar.start() in GUARDS),
        )
        for bar in re.finditer("1+", modules)
    )
    figures = [
        text_path(digit, face).moved(DIGIT_PT, left + (at + 3.5) * MODULE_PT, top + BARS_PT + DIGIT_PT * 0.5)
        for digit, at in zip(digits, DIGIT_MODULES, strict=True)
    ]
    # Only the author knows where its hyphens go.
    typed = re.search(r"97[89](?:[ -]?[0-9]){10}", isbn)
    caption = text_path(f"ISBN {typed[0] if typed else digits}", face)
    figures.append(caption.moved(CAPTION_PT, left + len(modules) * MODULE_PT / 2, top - CAPTION_PT * 0.6))
    return [Fill(Path.join(map(Path.panel, bars)), BLACK), Fill(Path.join(figures), BLACK)]
