"""Text is fitted to its box here, from the fonts' own widths.

Large print is one setting of `Type`. Ordinary text shrinks to fit a box of fixed height. Text that has a
`text_size` never shrinks below it: it wraps, and its box grows.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mazebook.book.pages.metrics import HEADING_LEADING, LARGE_LEADING, SMALLEST_TYPE_PT, TEXT_LEADING
from mazebook.book.themes import Theme
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import line_count
from mazebook.core.geometry import Box


class TextBox(NamedTuple):
    box: Box
    size_pt: float


class TextBlock(NamedTuple):
    """A block is text that has been broken into lines."""

    size_pt: float
    height_pt: float
    is_whole: bool
    """No word is broken."""


def under(box: Box, top: float, height: float) -> Box:
    """Return a box as wide as this one, with the given top and height."""
    return Box(box.left, top, box.right, top + height)


def fitted_size(text: str, face: Path, size_pt: float, width_pt: float, most_lines: int = 1) -> float:
    """Return the largest size up to `size_pt` at which no word breaks and the text takes `most_lines`."""
    longest = max((width_em(word, face) for word in text.split()), default=1) or 1
    size_pt = min(size_pt, max(width_pt * 0.97 / longest, size_pt * 0.4))
    while size_pt > SMALLEST_TYPE_PT and line_count(text, face, size_pt, width_pt) > most_lines:
        size_pt *= 0.96
    return round(max(size_pt, SMALLEST_TYPE_PT), 1)


@dataclass(frozen=True)
class Type:
    """A page or a slot sets all its text through one of these."""

    theme: Theme
    usual_pt: float
    """Ordinary print has this size. Spaces always go by it, or they would grow and crowd out the maze."""
    least_pt: float = 0
    """This is the `text_size` of large print."""

    @property
    def is_large(self) -> bool:
        return bool(self.least_pt)

    @property
    def size_pt(self) -> float:
        return max(self.least_pt, self.usual_pt)

    @property
    def line_pt(self) -> float:
        return self.size_pt * (LARGE_LEADING if self.is_large else TEXT_LEADING)

    def small_pt(self, usual_em: float) -> float:
        """Return the size of a note, which only ordinary print sets smaller than its text."""
        return self.size_pt if self.is_large else max(self.size_pt * usual_em, SMALLEST_TYPE_PT)

    def fitted_pt(
        self, text: str, usual_em: float, width_pt: float, lines: int = 1, bold: bool = False
    ) -> float:
        """Return the size at which to set the text. In ordinary print it shrinks to take so many lines."""
        if self.is_large:
            return self.size_pt
        return fitted_size(text, self._body(bold), self.size_pt * usual_em, width_pt, lines)

    def width_pt(self, text: str, bold: bool = False) -> float:
        """Return the width of one line, with a little to spare."""
        return width_em(text, self._body(bold)) * self.size_pt * 1.03

    def text(self, text: str, width_pt: float, bold: bool = False) -> TextBlock:
        return self._block(text, self._body(bold), self.size_pt, width_pt, TEXT_LEADING)

    def height_pt(self, text: str, width_pt: float, bold: bool = False) -> float:
        return self.text(text, width_pt, bold).height_pt

    def heading_pt(self, usual_em: float) -> float:
        """Return the size of a heading that need not shrink. In large print it grows less than the text."""
        return max(self.usual_pt * usual_em, self.size_pt * (1 + (usual_em - 1) / 4))

    def heading(self, text: str, usual_em: float, width_pt: float, lines: int = 1) -> TextBlock:
        """Set a heading in the display font. It shrinks to take so many lines, but not below large print."""
        face = self.theme.display.bold
        size_pt = fitted_size(text, face, self.heading_pt(usual_em), max(width_pt, 1), lines)
        if self.is_large:
            size_pt = max(size_pt, self.size_pt)
        return self._block(text, face, size_pt, width_pt, HEADING_LEADING)

    def _body(self, bold: bool) -> Path:
        return self.theme.body.bold if bold else self.theme.body.regular

    def _block(self, text: str, face: Path, size_pt: float, width_pt: float, leading: float) -> TextBlock:
        is_whole = all(width_em(word, face) * size_pt <= width_pt for word in text.split() if word.isascii())
        if self.is_large:
            width_pt, leading = max(width_pt, size_pt), LARGE_LEADING
        lines = line_count(text, face, size_pt, width_pt) if text else 0
        return TextBlock(size_pt, lines * size_pt * leading, is_whole)
