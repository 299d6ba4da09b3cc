"""Text in a cell is drawn as outlines, in any script and on several lines, with its emoji as pictures."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path as File
from string import digits

from mazebook.core.fonts.lines import set_line
from mazebook.core.fonts.wrapping import LINE_EM, largest_size_pt, wrappings
from mazebook.core.geometry import Box, Path
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.figure import Fill, Inset, Layer, moved
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures

PICTURE_EM = 1.12
UNSEEN_PT = 0.1
"""This is less than a dot of a 600 dpi printer."""
SMALL_TYPE_PT = 20


@dataclass(frozen=True)
class LabelMeasures(Measures):
    """These are for labels that are known beforehand, so `label_pt` is the size at which they are printed."""

    def label_size_pt(self, labels: Iterable[str]) -> float:
        return self.label_pt


@cache
def _widest_digits(face: File) -> dict[int, int]:
    widest = max(digits, key=lambda digit: set_line(digit * 2, face).width_em)
    return str.maketrans(digits, widest * len(digits))


def one_size_pt(labels: Iterable[str], face: File | None, width_pt: float, height_pt: float) -> float:
    """Return the largest size at which each label fits. A number stands for all that have as many digits.

    With no face it is a guess, which does not depend on the fonts that are installed.
    """
    alike = dict.fromkeys(label.translate(_widest_digits(face)) if face else label for label in labels)
    return min(largest_size_pt(label, face, width_pt, height_pt) for label in alike)


def _simplified(path: Path, tolerance: float) -> Path:
    """Simplify outlines, since fine ones would make thirty sheets of labels tens of megabytes."""
    import shapely

    lines = (shapely.linestrings(line) for line in path.flattened() if len(line) > 1)
    corners = (shapely.get_coordinates(shapely.simplify(line, tolerance)) for line in lines)
    return Path.join(Path.polyline(each, "Z" in path.ops) for each in corners)


@lru_cache(maxsize=256)
def _picture(emoji: str, side_pt: float, look: Look) -> list[Layer]:
    layers, _ = picture_layers(emoji, Box.centered((0, 0), side_pt, side_pt), look)
    return [
        each if isinstance(each, Inset) else replace(each, path=_simplified(each.path, UNSEEN_PT))
        for each in layers
    ]


@lru_cache(maxsize=4096)
def _letters(line: str, face: File, is_small: bool) -> Path:
    letters = set_line(line, face).letters
    return _simplified(letters, UNSEEN_PT / SMALL_TYPE_PT) if is_small and letters.ops else letters


def label_layers(text: str, room: Box, size_pt: float, color: str, look: Look) -> list[Layer]:
    """Draw a label in the middle of the room, on the fewest lines that fit. Its letters come last."""
    # All that fit are equals, of which the first wins. The size may be the very largest.
    way = max(
        wrappings(text, look.label_face),
        key=lambda way: min(way.size_pt(room.width, room.height), size_pt * 0.999),
    )
    (x, middle), paths, layers = room.center, [], list[Layer]()
    for at, line in enumerate(way.lines):
        y = middle + (at - (len(way.lines) - 1) / 2) * LINE_EM * size_pt
        paths.append(_letters(line, look.label_face, size_pt <= SMALL_TYPE_PT).moved(size_pt, x, y))
        for emoji, offset in set_line(line, look.label_face).emoji:
            picture = _picture(emoji, size_pt * PICTURE_EM, look)
            layers += (moved(layer, x + offset * size_pt, y) for layer in picture)
    letters = Path.join(paths)
    return [*layers, Fill(letters, color)] if letters.ops else layers
