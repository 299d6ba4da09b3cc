"""A label's letters, lines and emoji become outlines here, with no more points than a printer can show."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path as File

import numpy as np

from mazebook.core.fonts.lines import set_line
from mazebook.core.geometry import Box, Path, Point
from mazebook.core.notation.formulas import SLANT, Letters, Line
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.figure import Inset, Layer, moved
from mazebook.maze.draw.look import Look

PICTURE_EM = 1.12
UNSEEN_PT = 0.1
"""This is less than a dot of a 600 dpi printer."""
SMALL_TYPE_PT = 20


def _simplified(path: Path, tolerance: float) -> Path:
    """Simplify outlines, since fine ones would make thirty sheets of labels tens of megabytes."""
    import shapely

    lines = (shapely.linestrings(line) for line in path.flattened() if len(line) > 1)
    corners = (shapely.get_coordinates(shapely.simplify(line, tolerance)) for line in lines)
    return Path.join(Path.polyline(each, "Z" in path.ops) for each in corners)


@lru_cache(maxsize=256)
def _emoji(emoji: str, side_pt: float, look: Look) -> list[Layer]:
    layers, _ = picture_layers(emoji, Box.centered((0, 0), side_pt, side_pt), look)
    return [
        each if isinstance(each, Inset) else replace(each, path=_simplified(each.path, UNSEEN_PT))
        for each in layers
    ]


def emoji_layers(emoji: str, center: Point, size_pt: float, look: Look) -> list[Layer]:
    """Draw an emoji as large as it is in type of this size."""
    return [moved(layer, *center) for layer in _emoji(emoji, round(size_pt * PICTURE_EM, 6), look)]


@lru_cache(maxsize=4096)
def _small_glyph(outline: Path) -> Path:
    return _simplified(outline, UNSEEN_PT / SMALL_TYPE_PT)


def letters_path(line: str, face: File, is_small: bool) -> Path:
    """Return a line's letters in ems, about its middle."""
    glyphs = set_line(line, face).glyphs
    return Path.join((_small_glyph(path) if is_small else path).moved(1, x, y) for path, x, y in glyphs)


@lru_cache(maxsize=4096)
def part_path(part: Letters | Line, face: File, is_small: bool) -> Path:
    """Return a part of a formula in ems. An italic is the label's own letter, slanted, so it is as bold."""
    if isinstance(part, Line):
        import shapely

        outline = shapely.LineString(part.points).buffer(
            part.width / 2, 2 if is_small and len(part.points) > 2 else 3
        )
        rings = shapely.get_rings(outline)
        return Path.join(Path.polyline(shapely.get_coordinates(each)[:-1], closed=True) for each in rings)
    path = letters_path(part.text, face, is_small and not part.height)
    if not (part.is_italic or part.height):
        return path
    x, y = path.points.T
    if part.is_italic:
        x = x - (y - 0.08) * SLANT
    if part.height:  # The ends of a square bracket must not grow thicker.
        top, bottom, half = path.box.top, path.box.bottom, part.height / 2
        end = 0 if part.text in "()" else 0.2
        y = np.interp(y, (top, top + end, bottom - end, bottom), (-half, end - half, half - end, half))
    return Path(path.ops, np.column_stack([x, y]))
