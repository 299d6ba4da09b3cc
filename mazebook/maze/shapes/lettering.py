"""Text becomes a silhouette of bold letters, swollen to hold corridors and spaced so that nothing touches."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import has_property
from mazebook.core.fonts.emoji import emoji_path, is_emoji
from mazebook.core.fonts.outlines import letter_paths
from mazebook.core.fonts.shaping import Cluster, Typeface, clusters
from mazebook.core.geometry import Bools, Box, Path
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.joining import bridges, fattened, painted, rails
from mazebook.maze.shapes.silhouette import Part, Patch, Silhouette, parts_of

EM_PX = 120
SWELL_PX = 2
LETTER_GAP_PX = 15
MARK_GAP_PX = 13
LINE_GAP_PX = 26
SPACE_PX = 36
BOLD_STROKE_PX = 19
"""The bundled letters have strokes this wide, and each grid's least cells in an em are chosen for them."""
MAX_LETTERS = 60


def lettered(lines: Sequence[str], font: Typeface | None = None, is_joined: bool = False) -> Silhouette:
    """Set centred lines. They and their letters are spaced by their ink, since the font lets some overlap."""
    letters = [list(_shaped(line, font) if font else _plain(line)) for line in lines]
    if sum(map(len, letters)) > MAX_LETTERS:
        raise InputError(f"the text of a shape is over the limit of {MAX_LETTERS} letters; shorten it")
    if is_joined:
        letters = [[[*map(fattened, letter)] for letter in line] for line in letters]
    parts: list[Part] = []
    baselines = []
    for line, row in enumerate(filter(None, map(_in_a_row, letters))):
        x = y = 0
        if parts:
            above, box = _box(parts), _box(row)
            x, y = round(above.center[0] - box.center[0]), round(above.bottom + LINE_GAP_PX - box.top)
        parts += [replace(part.moved(x, y), line=line) for part in row]
        baselines.append(y)
    if not parts:
        raise InputError("the text of a shape is empty; give it at least one letter")

    box = _box(parts).union(*rails(parts) if is_joined else ())
    bitmap = painted(parts, box)
    if is_joined:
        bitmap |= bridges(parts, box, baselines)
    middle_x, middle_y = box.center
    return Silhouette(
        bitmap,
        tuple(part.moved(-middle_x, -middle_y) for part in parts),
        em_px=min(EM_PX, round(EM_PX * _stroke_px(bitmap) / BOLD_STROKE_PX)) if font else EM_PX,
        baselines_px=tuple(y - middle_y for y in baselines),
    )


def _plain(line: str) -> Iterator[list[Part]]:
    """Return the parts of each letter. A space has none."""
    emoji = [emoji_path(each) for each in line if is_emoji(each) and _is_picture(each)]
    for path, _ in letter_paths(line):
        yield _with_marks_apart(_letter(path, path in emoji)) if path.ops else []


def _is_picture(character: str) -> bool:
    """Say whether it is a symbol, or else too new for the tables, as only an emoji of the font can be."""
    return has_property(character, "So") or has_property(character, "Cn")


def _shaped(line: str, font: Typeface) -> Iterator[list[Part]]:
    """Return the parts of each letter in a font.

    Joined letters count as one, and marks stay where they are.
    """
    joined: list[Cluster] = []
    for cluster in clusters(line, font):
        if joined and _touch(joined[-1].path, cluster.path):
            joined[-1] = Cluster(joined[-1].glyphs + cluster.glyphs, False)
        else:
            joined.append(cluster)
    for cluster in joined:
        yield _letter(cluster.path, cluster.is_emoji) if cluster.path.ops else []


def _touch(first: Path, second: Path) -> bool:
    if not (first.ops and second.ops):
        return False
    box = second.box.grown(SWELL_PX / EM_PX)
    size = round(box.height * EM_PX), round(box.width * EM_PX)
    mine, theirs = (
        raster.winding(path.moved(EM_PX, -box.left * EM_PX, -box.top * EM_PX).flattened(), size) != 0
        for path in (first, second)
    )
    return bool((mine & raster.grown(theirs, 1)).any())


def _in_a_row(letters: Iterable[list[Part]]) -> list[Part]:
    parts: list[Part] = []
    x = 0.0
    for letter, drawn in enumerate(letters):
        if drawn:
            box = _box(drawn)
            parts += [replace(part.moved(x - box.left, 0), letter=letter) for part in drawn]
            x += box.width + LETTER_GAP_PX
        else:
            x += SPACE_PX
    return parts


def _stroke_px(bitmap: Bools) -> float:
    """Return the mean width of the strokes: their area over half of the length of their outline."""
    outline = raster.grown(np.pad(bitmap, 1), 1).sum() - bitmap.sum()
    return 2 * int(bitmap.sum()) / max(1, int(outline))


def _box(parts: list[Part]) -> Box:
    return parts[0].ink.box.union(*(part.ink.box for part in parts))


@lru_cache(maxsize=256)
def _letter(path: Path, is_line_drawing: bool) -> list[Part]:
    """Return the body and then the marks, on whole pixels, with the baseline at y = 0."""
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
    return [*parts[:1], *(replace(mark, is_mark=True) for mark in parts[1:])]


def _swollen(patch: Patch) -> Patch:
    return Patch(raster.grown(np.pad(patch.bitmap, SWELL_PX), SWELL_PX), patch.middle)


def _with_marks_apart(letter: list[Part]) -> list[Part]:
    """Move dots and accents away, since type sets them so close that no cell could lie between."""
    body = letter[0].ink.box
    above = [mark for mark in letter[1:] if mark.ink.middle[1] < body.top]
    if not above:
        return letter
    box = _box(above)
    lift = max(0, MARK_GAP_PX - (body.top - box.bottom))
    return [
        part.moved(round((part.ink.middle[0] - box.center[0]) * 0.2), -lift) if part in above else part
        for part in letter
    ]
