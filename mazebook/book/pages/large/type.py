"""Text that wraps and never shrinks."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mazebook.book.themes import Theme
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import fitted_size, line_count

LEADING = 1.25
"""As in large.css."""


class TextBlock(NamedTuple):
    size_pt: float
    height_pt: float
    is_whole: bool
    """No word is broken."""


@dataclass(frozen=True)
class LargeType:
    theme: Theme
    least_pt: float
    gap_pt: float
    """The size that ordinary text would have. Spaces go by it, or they would grow and crowd out the maze."""

    @property
    def size_pt(self) -> float:
        return max(self.least_pt, self.gap_pt)

    @property
    def line_pt(self) -> float:
        return self.size_pt * LEADING

    def width_pt(self, text: str, bold: bool = False) -> float:
        return width_em(text, self.theme.body.bold if bold else self.theme.body.regular) * self.size_pt * 1.03

    def text(self, text: str, width_pt: float, bold: bool = False) -> TextBlock:
        return self._set(
            text, self.theme.body.bold if bold else self.theme.body.regular, self.size_pt, width_pt
        )

    def height_pt(self, text: str, width_pt: float, bold: bool = False) -> float:
        return self.text(text, width_pt, bold).height_pt

    def heading(self, text: str, usual_em: float, width_pt: float, lines: int = 1) -> TextBlock:
        """`usual_em` is its size in ordinary print. Like the spaces, it grows less than the text does."""
        face = self.theme.display.bold
        size_pt = fitted_size(text, face, self.heading_pt(usual_em), max(width_pt, 1), lines)
        return self._set(text, face, max(size_pt, self.size_pt), width_pt)

    def heading_pt(self, usual_em: float) -> float:
        """Of one that need not shrink to fit."""
        return max(self.gap_pt * usual_em, self.size_pt * (1 + (usual_em - 1) / 4))

    def _set(self, text: str, face: Path, size_pt: float, width_pt: float) -> TextBlock:
        lines = line_count(text, face, size_pt, max(width_pt, size_pt)) if text else 0
        is_whole = all(width_em(word, face) * size_pt <= width_pt for word in text.split() if word.isascii())
        return TextBlock(size_pt, lines * size_pt * LEADING, is_whole)
