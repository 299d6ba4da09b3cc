"""On one line a long name would be a thin strip across an empty page, so it is broken into joined lines."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from math import ceil, sqrt
from unicodedata import normalize

from mazebook.core.fonts.catalog import WIDEST, has_property, width_em
from mazebook.core.geometry import Box
from mazebook.kinds.making import grid_of
from mazebook.kinds.registry import kind_of
from mazebook.maze.grids.registry import TILINGS, Size
from mazebook.maze.making.levels import spread
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.joining import STROKE_PX
from mazebook.maze.shapes.shape import Shape, silhouette

LONG_NAME = 5
"""A name of fewer letters stays as it is, and only one of more is broken."""
THIN = 1 / 3
"""A name that takes less of its room's height than this is a strip."""
MOST_LINES = 4
LINE_EM, LETTER_EM, RAIL_EM = 1.3, 0.14, 0.3
"""A line is about so high, a letter so much wider than in type, and the way round a line's end so wide."""
WORTH_A_LINE, WORTH_A_CUT = 1.12, 1.15
"""Another line, and a break within a word, must each make the letters this many times as large."""
_VOWELS = "aeiouyаеиоуыэюяіє"
_ONSETS = {"ch", "sh", "th", "ph", "br", "cr", "dr", "fr", "gr", "tr", "qu"}


def _breaks(name: str) -> Iterator[int]:
    """Yield where a line may begin: at a word, or at the consonant that opens a syllable."""
    bare = "".join(normalize("NFD", each)[0].lower()[0] for each in name)
    for at in range(2, len(name) - 1):
        before, after = bare[:at].replace("-", " ").split(" ")[-1], bare[at:].replace("-", " ").split(" ")[0]
        onset = 2 if after[:2] in _ONSETS else 1
        opens = len(after) > onset and after[0] not in _VOWELS + "x" and after[onset] in _VOWELS
        follows = len(before) > 1 and any(each in _VOWELS for each in before)
        if after and (not before or (opens and follows and before[-1] + after[0] not in _ONSETS)):
            yield at


def with_name_in_lines(recipe: Recipe, room: Box) -> Recipe:
    """Return the recipe with its name broken, if its gates are free to follow the lines."""
    is_free = recipe.shape.kind == "text" and recipe.gates == "auto" and "gates" in kind_of(recipe).keys
    return replace(recipe, shape=_in_lines(recipe.shape, room)) if is_free else recipe


def _in_lines(shape: Shape, room: Box) -> Shape:
    """Return the name on the lines that make it largest, or as it is unless it is a strip."""
    name, (height, width) = shape.value, silhouette(shape).bitmap.shape
    is_thin = height / width * room.width < THIN * room.height
    if not is_thin or "\n" in name or (letters := sum(has_property(each, "L") for each in name)) < LONG_NAME:
        return shape

    def lines(cuts: tuple[int, ...]) -> list[str]:
        return [name[start:end].strip() for start, end in pairwise((0, *cuts, len(name)))]

    def merit(cuts: tuple[int, ...]) -> float:
        widest = max(width_em(each, WIDEST.bold) + len(each) * LETTER_EM for each in lines(cuts))
        widest += min(len(cuts), 2) * RAIL_EM
        size = min(room.width / widest, room.height / ((len(cuts) + 1) * LINE_EM))
        for at in cuts:
            size /= WORTH_A_LINE * (1 if name[at - 1] in " -" else WORTH_A_CUT)
        return round(size, 6)

    # The letters of another script may be joined, or make syllables in ways of their own.
    breaks = [at for at in _breaks(name) if name[at - 1] in " -" or (letters > LONG_NAME and not shape.font)]
    best = max((cuts for count in range(MOST_LINES) for cuts in combinations(breaks, count)), key=merit)
    return replace(shape, value="\n".join(lines(best)), is_joined=shape.smooth and not shape.font)


def two_cells_a_stroke(recipe: Recipe) -> Size:
    """Return the least size at which joined letters have room for walls within them."""
    tiling, strokes = TILINGS[recipe.grid], max(silhouette(recipe.shape).bitmap.shape) / STROKE_PX
    return Size(ceil(strokes * 2.3 / (2 if tiling.rings else sqrt(tiling.cells_per_site))))


def is_harder_than(recipe: Recipe, effort: int) -> bool:
    """Say whether nearly all of a sized recipe's mazes are much harder than this, by a small sample."""
    return spread(kind_of(recipe), grid_of(recipe), recipe, 8).at(10) * 10 > effort * 13
