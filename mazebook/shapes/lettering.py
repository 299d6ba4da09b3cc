"""Text as a silhouette: bold letters, swollen to hold corridors and spaced so that nothing touches."""

from dataclasses import replace
from functools import lru_cache
from unicodedata import category

import numpy as np

from mazebook.errors import InputError
from mazebook.fonts.emoji import emoji_path, is_emoji
from mazebook.fonts.outlines import letter_paths
from mazebook.geometry import Box, Path
from mazebook.shapes import raster
from mazebook.shapes.silhouette import Part, Patch, Silhouette, parts_of

EM_PX = 120
SWELL_PX = 2
LETTER_GAP_PX = 15
MARK_GAP_PX = 13
MAX_LETTERS = 60


def lettered(text: str) -> Silhouette:
    """Letters are spaced by their ink: the font's own spacing lets some pairs overlap."""
    paths = letter_paths(text)
    if len(paths) > MAX_LETTERS:
        raise InputError(f"the text of a shape is over the limit of {MAX_LETTERS} letters; shorten it")
    emoji = [emoji_path(each) for each in text if category(each) == "So" and is_emoji(each)]
    parts: list[Part] = []
    x = 0.0
    for letter, (path, advance) in enumerate(paths):
        if path.ops:
            drawn = _letter(path, path in emoji)
            box = _box(drawn)
            parts += [replace(part.moved(x - box.left, 0), letter=letter) for part in drawn]
            x += box.width + LETTER_GAP_PX
        else:
            x += round(advance * EM_PX)
    if not parts:
        raise InputError("the text of a shape is empty; give it at least one letter")

    box = _box(parts)
    bitmap = np.zeros((round(box.height), round(box.width)), dtype=bool)
    for part in parts:
        left, top = round(part.ink.box.left - box.left), round(part.ink.box.top - box.top)
        height, width = part.ink.bitmap.shape
        bitmap[top : top + height, left : left + width] |= part.ink.bitmap
    x, y = box.center
    return Silhouette(bitmap, tuple(part.moved(-x, -y) for part in parts), em_px=EM_PX, baseline_px=-y)


def _box(parts: list[Part]) -> Box:
    return parts[0].ink.box.union(*(part.ink.box for part in parts))


@lru_cache(maxsize=256)
def _letter(path: Path, is_line_drawing: bool) -> list[Part]:
    """The body and then the marks, on whole pixels, with the baseline at y = 0."""
    box = path.box
    bitmap = raster.fill(path.flattened(), max(1, round(max(box.width, box.height) * EM_PX)))
    if is_line_drawing:
        bitmap = raster.cropped(raster.solid(bitmap, (2,)))
    top = round(box.top * EM_PX)
    parts = [
        replace(part, ink=_swollen(part.ink)).moved(bitmap.shape[1] / 2, top + bitmap.shape[0] / 2)
        for part in parts_of(bitmap, least_hole_px=4 * SWELL_PX**2)
    ]
    parts.sort(key=lambda part: -int(part.ink.bitmap.sum()))
    return [*parts[:1], *(replace(mark, is_mark=True) for mark in _apart(parts[0].ink.box, parts[1:]))]


def _swollen(patch: Patch) -> Patch:
    return Patch(raster.grown(np.pad(patch.bitmap, SWELL_PX), SWELL_PX), patch.middle)


def _apart(body: Box, marks: list[Part]) -> list[Part]:
    """Type sets a dot or an accent so close that no cell could lie between it and its letter."""
    above = [mark for mark in marks if mark.ink.middle[1] < body.top]
    if not above:
        return marks
    box = _box(above)
    lift = max(0, MARK_GAP_PX - (body.top - box.bottom))
    return [
        mark.moved(round((mark.ink.middle[0] - box.center[0]) * 0.2), -lift) if mark in above else mark
        for mark in marks
    ]
