"""Text in a cell, as outlines: in any script, on as many lines as it needs, with its emoji as pictures."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path as File
from string import digits

from mazebook.draw.art import picture_layers
from mazebook.draw.figure import Fill, Layer, moved
from mazebook.draw.look import Look
from mazebook.draw.measures import Measures
from mazebook.fonts.lines import set_line
from mazebook.fonts.wrapping import LINE_EM, largest_size_pt, wrappings
from mazebook.geometry import Box, Path

PICTURE_EM = 1.12


@dataclass(frozen=True)
class LabelMeasures(Measures):
    """For labels that are known beforehand, so that `label_pt` is the size at which they are printed."""

    def label_size_pt(self, labels: Iterable[str]) -> float:
        return self.label_pt


@cache
def _widest_digits(face: File) -> dict[int, int]:
    widest = max(digits, key=lambda digit: set_line(digit * 2, face).width_em)
    return str.maketrans(digits, widest * len(digits))


def one_size_pt(labels: Iterable[str], face: File | None, width_pt: float, height_pt: float) -> float:
    """The largest at which each fits the room. A number stands for all that have as many digits.

    With no face it is a guess, which does not depend on the fonts that are installed.
    """
    alike = dict.fromkeys(label.translate(_widest_digits(face)) if face else label for label in labels)
    return min(largest_size_pt(label, face, width_pt, height_pt) for label in alike)


@lru_cache(maxsize=256)
def _picture(emoji: str, side_pt: float, look: Look) -> list[Layer]:
    return picture_layers(emoji, Box.centered((0, 0), side_pt, side_pt), look)[0]


def label_layers(text: str, room: Box, size_pt: float, color: str, look: Look) -> list[Layer]:
    """In the middle of the room, on the fewest lines that fit. The letters, if it has any, come last."""
    ways = wrappings(text, look.face)
    fitting = (way for way in ways if way.size_pt(room.width, room.height) >= size_pt * 0.999)
    lines = (next(fitting, None) or max(ways, key=lambda way: way.size_pt(room.width, room.height))).lines
    (x, middle), paths, layers = room.center, [], list[Layer]()
    for at, line in enumerate(lines):
        y, (letters, emoji, _) = (
            middle + (at - (len(lines) - 1) / 2) * LINE_EM * size_pt,
            set_line(line, look.face),
        )
        paths.append(letters.moved(size_pt, x, y))
        for each, offset in emoji:
            layers += (
                moved(layer, x + offset * size_pt, y) for layer in _picture(each, size_pt * PICTURE_EM, look)
            )
    letters = Path.join(paths)
    return [*layers, Fill(letters, color)] if letters.ops else layers
