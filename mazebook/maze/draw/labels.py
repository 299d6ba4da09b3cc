"""Text in a cell is drawn as outlines, in any script and on several lines, with its formulas and pictures."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path as File
from string import digits

from mazebook.core.fonts.lines import set_line
from mazebook.core.fonts.wrapping import LINE_EM, largest_size_pt, wrappings
from mazebook.core.geometry import Box, Path
from mazebook.core.notation.formulas import Letters, Line, Placed, Setter
from mazebook.core.notation.layout import (
    Picture,
    is_laid_out,
    is_picture,
    laid_out_size_pt,
    layouts,
    placed_in,
)
from mazebook.core.notation.marks import with_digits_changed
from mazebook.maze.draw.figure import Fill, Layer, moved
from mazebook.maze.draw.label_ink import SMALL_TYPE_PT, emoji_layers, part_path
from mazebook.maze.draw.label_pictures import label_picture
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures

POWER = 0.72
"""A power or a subscript is this much of its label's size, unless large print needs more."""


@dataclass(frozen=True)
class LabelMeasures(Measures):
    """These are for labels that are known beforehand, so `label_pt` is the size at which they are printed."""

    def label_size_pt(self, labels: Iterable[str]) -> float:
        return self.label_pt


@cache
def _widest_digits(face: File) -> dict[int, int]:
    widest = max(digits, key=lambda digit: set_line(digit * 2, face).width_em)
    return str.maketrans(digits, widest * len(digits))


@lru_cache(maxsize=16384)
def widened(label: str, face: File | None) -> str:
    """Return the label with the widest digit in place of each of its own."""
    return with_digits_changed(label, _widest_digits(face) if face else str.maketrans(digits, "8" * 10))


def one_size_pt(labels: Iterable[str], face: File | None, width_pt: float, height_pt: float) -> float:
    """Return the largest size at which each label fits. A number stands for all that have as many digits.

    A picture counts as the fewest ems in which it can be read.
    With no face it is a guess, which does not depend on the fonts that are installed.
    """
    alike = dict.fromkeys(widened(label, face) for label in labels)
    return min(
        (laid_out_size_pt if is_laid_out(label) else largest_size_pt)(label, face, width_pt, height_pt)
        for label in alike
    )


def words_size_pt(labels: Collection[str], face: File | None, width_pt: float, height_pt: float) -> float:
    """Return the size for the labels that have words. A picture alone fills its room at any size of type."""
    return one_size_pt([each for each in labels if not is_picture(each)] or labels, face, width_pt, height_pt)


def extent_em(label: str, face: File) -> tuple[float, float]:
    """Return the width and the height of a label that is not wrapped."""
    return layouts(label, face)[0].extent if is_laid_out(label) else (set_line(label, face).width_em, LINE_EM)


def _lines(text: str, room: Box, size_pt: float, face: File) -> Iterator[Placed]:
    # All that fit are equals, of which the first wins. The size may be the very largest.
    way = max(
        wrappings(text, face), key=lambda way: min(way.size_pt(room.width, room.height), size_pt * 0.999)
    )
    x, middle = room.center
    for at, line in enumerate(way.lines):
        yield Placed(Letters(line), x, middle + (at - (len(way.lines) - 1) / 2) * LINE_EM * size_pt, size_pt)


@lru_cache(maxsize=4096)
def _set(text: str, room: Box, size_pt: float, setter: Setter) -> tuple[Path, list[Placed]]:
    """Return a label's letters as one path, and its pictures and emoji. A sheet repeats many labels."""
    face, paths, pictures = setter.face, [], list[Placed]()
    assert face
    parts = placed_in(text, room, size_pt, setter) if is_laid_out(text) else _lines(text, room, size_pt, face)
    for part, x, y, em_pt in parts:
        if isinstance(part, Letters | Line):
            paths.append(part_path(part, face, size_pt <= SMALL_TYPE_PT).moved(em_pt, x, y))
        else:
            pictures.append(Placed(part, x, y, em_pt))
        if isinstance(part, Letters):
            pictures += (
                Placed(each, x + at * em_pt, y, em_pt) for each, at in set_line(part.text, face).emoji
            )
    return Path.join(paths), pictures


@lru_cache(maxsize=512)
def _drawn(placed: Placed, color: str, look: Look) -> list[Layer]:
    what, x, y, em_pt = placed
    if isinstance(what, Picture):
        return label_picture(what, Box.centered((x, y), what.width * em_pt, what.height * em_pt), color, look)
    return emoji_layers(str(what), (x, y), em_pt, look)


def label_layers(text: str, room: Box, size_pt: float, color: str, look: Look) -> list[Layer]:
    """Draw a label in the middle of the room, on the fewest lines that fit. Its letters come last.

    A picture is as large as the words leave room for.
    """
    setter = Setter(look.label_face, min(max(POWER, look.text_size_pt / size_pt), 1))
    about_origin = Box.centered((0, 0), round(room.width, 6), round(room.height, 6))
    letters, pictures = _set(text, about_origin, size_pt, setter)
    layers = [layer for each in pictures for layer in _drawn(each, color, look)]
    return [moved(each, *room.center) for each in (*layers, *([Fill(letters, color)] if letters.ops else []))]
