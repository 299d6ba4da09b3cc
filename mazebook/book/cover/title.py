"""A title set as on a poster: in balanced lines, as large as its box allows, its chief word largest."""

from dataclasses import dataclass
from math import log
from pathlib import Path
from textwrap import wrap

from mazebook.book.pages.metrics import TITLE_LEADING
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import balanced_lines

MOST_LINES = 8
LONGEST_WORD = 24
"""A longer run of letters, as in a script without spaces, is broken."""
MOST_CONTRAST = 2.4


@dataclass(frozen=True)
class Line:
    text: str
    size_pt: float
    is_chief: bool


def title_lines(
    title: str, chief_word: str | None, face: Path, width_pt: float, height_pt: float
) -> list[Line]:
    words = [piece for word in title.split() for piece in wrap(word, LONGEST_WORD, break_on_hyphens=False)]
    first_piece = chief_word and chief_word[:LONGEST_WORD]
    chief = next((at for at, word in enumerate(words) if word == first_piece), None)

    def sized(rows: list[tuple[str, bool]]) -> list[Line]:
        fits = [(width_pt / max(width_em(text, face), 1), is_chief) for text, is_chief in rows]
        large = min((fit for fit, is_chief in fits if is_chief), default=None)
        small = min((fit for fit, is_chief in fits if not is_chief), default=width_pt)
        if large:
            small = min(small, large * (0.62 if len(rows) > 2 else 0.8))
            large = min(large, small * MOST_CONTRAST)
        sizes = [large if large and is_chief else small for _, is_chief in rows]
        shrink = min(1, height_pt / TITLE_LEADING / sum(sizes), height_pt * 0.62 / max(sizes))
        return [
            Line(text, size * shrink, is_chief) for (text, is_chief), size in zip(rows, sizes, strict=True)
        ]

    def ways(first: int, last: int) -> list[list[tuple[str, bool]]]:
        counts = range(1, min(last - first, MOST_LINES) + 1)
        return [
            [(text, False) for text in balanced_lines(words[first:last], face, count)] for count in counts
        ] or [[]]

    options = ways(0, len(words))
    if chief is not None:
        options = [
            [*before, (words[chief], True), *after]
            for before in ways(0, chief)
            for after in ways(chief + 1, len(words))
        ]
    return max(map(sized, options), key=_presence)


def _presence(lines: list[Line]) -> float:
    """The mean size of the letters on a log scale. A further line has to earn its place."""
    weights = [len(line.text) * (1 + line.is_chief) for line in lines]
    sizes = sum(weight * log(line.size_pt) for weight, line in zip(weights, lines, strict=True))
    return sizes / sum(weights) - 0.05 * len(lines)
