"""Every tiling is listed here by name, and a name, a size and a shape give a grid."""

import re
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

from mazebook.core.errors import InputError, refuse
from mazebook.core.values import BY, tidy
from mazebook.maze.grids.curved import CurvedGrid
from mazebook.maze.grids.cutting import cut, has_every_letter
from mazebook.maze.grids.grid import Grid, RoadGrid, build_grid
from mazebook.maze.grids.tilings import (
    CONTOUR,
    FLOW,
    HEX,
    OCTAGON,
    ORGANIC,
    POLAR,
    ROADS,
    SQUARE,
    TRIANGLE,
    VORTEX,
    Tiling,
    ring_counts,
)
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.shape import RECTANGLE, Shape, artwork, silhouette, tone_of

TILINGS: dict[str, Tiling] = {
    "square": SQUARE,
    "hex": HEX,
    "triangle": TRIANGLE,
    "polar": POLAR,
    "octagon": OCTAGON,
    "organic": ORGANIC,
    "contour": CONTOUR,
    "flow": FLOW,
    "vortex": VORTEX,
    "roads": ROADS,
}

MAX_CELLS = 1_000_000
MAX_SMOOTH_SITES = 22_500
"""The box round a smooth outline has no more columns times rows, since it is fitted among pixels."""
LARGEST_SUGGESTION = 800
LARGEST_SMOOTH_SUGGESTION = 72
TEXT_RETRIES = (0, 0.3, 0.6, 0.9, 1.2)
NEARLY_WHOLE = 12
"""Fewer points than this outline what was left out of the maze: the tip of a stroke, but not a dot."""
SMOOTH_CELLS_PER_EM, JOINED_CELLS_PER_EM = 7, 5.4
FEWEST_LANES = 8
"""A rectangle of so many each way has room for any grain."""
LEAST_TONE = 24
"""A toned maze has at least this many cells along its longer side."""
SURE_RUN = 5
CACHED_GRIDS = 24
CACHED_CELLS = MAX_CELLS * 6 // 5
"""The grids that are kept for another use have this many cells together."""


class Size(NamedTuple):
    """A size is columns by rows, or one number.

    One number is a square's side, a shape's longer side or a polar grid's rings.
    """

    columns: int
    rows: int | None = None

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}" if self.rows else str(self.columns)

    @property
    def both(self) -> tuple[int, int]:
        return self.columns, self.rows or self.columns

    @property
    def rings(self) -> int:
        """Return the rings of a polar grid. Columns by rows mean the disc that fits in so many cells."""
        return max(2, (min(self.both) + 1) // 2) if self.rows else self.columns


def is_whole(grid: str, shape: Shape) -> bool:
    """Say whether the grid keeps its own outline."""
    if TILINGS[grid].rings and (shape.kind, shape.value) == ("named", "circle"):
        return True
    return shape == RECTANGLE and not TILINGS[grid].follows_outline


def is_smooth(grid: str, shape: Shape) -> bool:
    """Say whether the grid is fitted to the shape's true outline."""
    return (shape.smooth or TILINGS[grid].follows_outline) and not is_whole(grid, shape)


def is_page_of_lanes(grid: str, shape: Shape) -> bool:
    """Say whether lanes fill a whole rectangle, which is fitted like a shape but is no picture."""
    return bool(TILINGS[grid].grain and (shape == RECTANGLE or shape.subject))


def artwork_of(shape: Shape, size: Size) -> Artwork:
    """Return the picture that a smooth grid is fitted to."""
    return Artwork.rectangle(*size.both) if shape == RECTANGLE else artwork(shape)


def cell_limit(grid: str, shape: Shape) -> int:
    """Return the most that `cell_estimate` may be."""
    return MAX_SMOOTH_SITES * TILINGS[grid].cells_per_site if is_smooth(grid, shape) else MAX_CELLS


def cell_estimate(grid: str, size: Size, shape: Shape = RECTANGLE) -> int:
    """Return the cells of a whole grid, or of the box round a shape, without building anything large."""
    tiling = TILINGS[grid]
    if tiling.rings:
        return sum(ring_counts(size.rings)) if size.rings < 10_000 else 3 * size.rings**2
    columns, rows = size.both
    if shape.kind == "text" and not size.rows:
        is_plain = len(shape.lines) == 1 and not (shape.font or shape.is_joined)
        height, width = (3, len(shape.value)) if is_plain else silhouette(shape).bitmap.shape
        rows = min(rows, height * rows // width + 1)
    return columns * rows * tiling.cells_per_site


def make_grid(grid: str, size: Size, shape: Shape = RECTANGLE, grain: str = "") -> Grid:
    """Return the grid, or refuse a shape that is too fine for its size and name a size that would do.

    Sizes are found with no seed for the grain, so that one serves where a seed's own does not fit the shape.
    """
    if made := (grain and try_grid(grid, size, shape, grain)) or try_grid(grid, size, shape):
        return made
    enough = least_size(grid, Size(size.rings if TILINGS[grid].rings else min(size.both)), shape)
    # Near the limit a shape can suit one size and not the next, and the advice is "or more".
    side = enough.columns + 1
    while side <= min(enough.columns + SURE_RUN, 100):
        if not try_grid(grid, Size(side), shape):
            enough = least_size(grid, Size(side), shape)
        side = max(side, enough.columns) + 1
    raise refuse("size", f'the shape "{shape}" is too fine for size {size}; use size {enough} or more')


def least_size(grid: str, start: Size, shape: Shape) -> Size:
    """Return `start`, or the next size up that shows the shape."""
    side = start.columns
    # Text that is too fine is known at once; for the rest each try cuts a whole grid, so the steps grow.
    is_text = shape.kind == "text"
    largest = LARGEST_SUGGESTION // (1 if is_text else 2) // (2 if TILINGS[grid].rings else 1)
    if is_smooth(grid, shape) and not is_text:
        largest = LARGEST_SMOOTH_SUGGESTION // (2 if TILINGS[grid].rings else 1)
    while side <= max(largest, start.columns) and cell_estimate(grid, Size(side), shape) <= cell_limit(
        grid, shape
    ):
        if try_grid(grid, Size(side), shape):
            return Size(side)
        side += 1 if is_text else 1 + side // 8
    raise refuse("shape", f'the shape "{shape}" is too fine for any size; use a bolder one, or fewer letters')


def sized_like(grid: str, size: Size, shape: Shape) -> Grid | None:
    """Return a grid with the box and the narrowest doorway of this one, without laying a page of lanes."""
    if not is_page_of_lanes(grid, shape):
        return try_grid(grid, size, shape)
    art = artwork_of(shape, size)
    side = round(min(size.both[0] / art.width, size.both[1] / art.height), 3)
    if min(art.width, art.height) * side < FEWEST_LANES or (shape.subject and side < LEAST_TONE):
        return try_grid(grid, size, shape)
    small = make_grid(grid, Size(FEWEST_LANES))
    assert isinstance(small, CurvedGrid)
    return small.stretched(np.array([art.width, art.height]) * side / FEWEST_LANES)


def _cache_share(grid: Grid | None) -> int:
    """Return a grid's share of the cache. More of the fitted ones are kept, since they are slow to make."""
    most = CACHED_GRIDS * (40 if not grid else 4 if grid.is_irregular else 1)
    return max(len(grid or ()), CACHED_CELLS // most)


@cached(LRUCache(CACHED_CELLS, _cache_share))
def try_grid(grid: str, size: Size, shape: Shape, grain: str = "") -> Grid | None:
    """Return the grid, or None if the shape is too fine for the size."""
    tiling = TILINGS[grid]
    if is_whole(grid, shape):
        cells = tiling.cells(size.rings, 0) if tiling.rings else tiling.cells(*size.both)
        return build_grid(
            cells, tiling.doorway, size.columns if tiling.square else 0, RoadGrid if tiling.roads else Grid
        )
    columns, rows = (2 * size.columns,) * 2 if tiling.rings and not size.rows else size.both
    if is_smooth(grid, shape):
        return _fitted(tiling, size, shape, columns, rows, grain)
    outline = silhouette(shape)
    height, width = outline.bitmap.shape
    return cut(tiling, outline, min(columns / width, rows / height) * max(width, height) * tiling.cell_side)


def _fitted(tiling: Tiling, size: Size, shape: Shape, columns: int, rows: int, seed: str) -> Grid | None:
    from mazebook.maze.grids.smooth.fitting import fitted
    from mazebook.maze.grids.smooth.grains import Grain

    art, tone = artwork_of(shape, size), tone_of(shape.subject) if shape.subject else None
    grain = Grain(tiling.grain, seed, shape != RECTANGLE and not tone, tone) if tiling.grain else None
    side = round(min(columns / art.width, rows / art.height) * tiling.cell_side, 3)
    if shape.kind != "text":
        return None if tone and side < LEAST_TONE else fitted(tiling, art, side, grain)
    least = JOINED_CELLS_PER_EM if shape.is_joined else SMOOTH_CELLS_PER_EM
    if _cells_per_em(shape, side / tiling.cell_side) < least:
        return None
    # One narrow door can cost a word a dot or a letter. A little smaller, the cells fall on it differently.
    legible = []
    for smaller in (round(side - less, 3) for less in TEXT_RETRIES):
        made = fitted(tiling, art, smaller, grain, is_text=True, is_joined=shape.is_joined)
        if made and has_every_letter(made, silhouette(shape), smaller):
            if (lost := _lost(made, shape, smaller)) < NEARLY_WHOLE:
                return made
            legible.append((lost, made))
    return min(legible, key=lambda each: each[0])[1] if legible else None


def _lost(grid: CurvedGrid, text: Shape, longer_side: float) -> int:
    """Count the points round what is left out of the maze. The dots of joined letters are meant to be."""
    letters = silhouette(text)
    size_px = np.array(letters.bitmap.shape[::-1])
    points_px = grid.beyond * (size_px.max() / longer_side) - size_px / 2
    dots = (part.ink.near(points_px, 3) for part in letters.parts if part.is_mark and text.is_joined)
    return len(points_px) - sum(map(len, dots))


def _cells_per_em(text: Shape, longer_side: float) -> float:
    letters = silhouette(text)
    return (letters.em_px or 0) * longer_side / int(max(letters.bitmap.shape))


def parse_size(text: str) -> Size:
    found = re.fullmatch(rf"([0-9]{{1,12}})(?:{BY}([0-9]{{1,12}}))?", tidy(text))
    if not found:
        raise InputError(f'"{text[:40]}" is not a size; write columns x rows, such as 12x16, or one number')
    size = Size(int(found[1]), int(found[2]) if found[2] else None)
    if size.columns < 2 or (size.rows is not None and size.rows < 2):
        raise InputError(f"{text} is too small; a maze needs at least 2 cells each way")
    return size
