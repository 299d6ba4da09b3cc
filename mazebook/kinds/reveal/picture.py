"""This module finds what the route should draw, and how much each cell of a grid matters to that."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil, sqrt

import numpy as np

from mazebook.core.geometry import Bools, Box, Ints, snapped
from mazebook.maze.grids.grid import Grid
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.shape import Shape, artwork, silhouette
from mazebook.maze.shapes.silhouette import Patch, parts_of

SURPRISES = tuple(Shape("emoji", each) for each in "🐱🐰🐻🐸🐷🦊🐭🐳🐟🦋🐘🦆👻🍎🍄🏠🔔⭐🎃😀🐤🐼🚀👑🏆")
"""An entry that names no picture gets one of these. Each is plain from its outline and its eyes."""
SURPRISE_SHARE = 0.55
"""Each of them covers this share of a square that fits the grid, so a level means the same for each."""

SIDE_PX = 360
DARK, DARKER = 0.33, 0.1
"""A mark such as an eye is darker than the first, and darker than the main colour by the second."""
UNLIKE = 0.3
"""Any other feature differs from the main colour by this much in red, green or blue."""
FEATURE_AREAS = (0.0004, 0.3)
"""One feature covers between these shares of the picture."""
ALL_FEATURES = 0.076
"""Features may take this share of a picture so compact that its outline costs the route nothing."""
OUTLINE_COST = 0.007
"""They may take this much less for each time that its mean width goes into its longer side."""
MOST_FEATURES = 8
WORD_PROPORTION, MOST_STRETCH = 1.4, 1.8
"""Text that is wider than this is made taller, which thickens its bars and leaves its links as they were."""

DOUBTFUL, SURE, INNER, FEATURE = 7, 10, 22, -30
"""The route gains this much by a cell that is half in the picture, on its edge, deep in it, or in a feature.
"""


@dataclass(frozen=True, eq=False)
class Stencil:
    """A stencil is a picture as the route sees it."""

    body: Patch
    features: tuple[Patch, ...] = ()
    """The route goes round these parts, such as eyes, a mouth or windows."""

    @cached_property
    def area_px(self) -> int:
        return int(self.body.bitmap.sum())

    @cached_property
    def width_px(self) -> float:
        """Its limbs or strokes have this mean width: their area over half the length of their outline."""
        reach = 4  # This reaches beyond the steps of pixels that have been enlarged.
        rim_px = int(raster.grown(np.pad(self.body.bitmap, reach), reach).sum()) - self.area_px
        return 2 * reach * self.area_px / rim_px


@lru_cache(maxsize=64)
def stencil_of(picture: Shape) -> Stencil:
    if picture.kind == "named":
        return Stencil(Patch(silhouette(picture).bitmap))
    if picture.kind == "text":
        letters = silhouette(picture).bitmap
        height, width = letters.shape
        taller = round(min(max(width / WORD_PROPORTION, height), height * MOST_STRETCH))
        finer = ceil(2 * SIDE_PX / max(width, taller))
        return Stencil(
            Patch(letters[np.arange(taller * finer) * height // (taller * finer)].repeat(finer, 1))
        )
    art = artwork(picture)
    bare = Stencil(Patch(art.painted(SIDE_PX, 0) > 0))
    share = max(ALL_FEATURES - OUTLINE_COST * SIDE_PX / bare.width_px, 0.012)
    found = _features(art, int(bare.area_px * share))
    return Stencil(bare.body, tuple(part.ink for part in parts_of(found, found.size)))


def _features(art: Artwork, most_px: int) -> Bools:
    """Return dark marks, and other patches that keep clear of them. All are pared down if too large."""
    paint = art.painted(SIDE_PX, 0)
    body = paint > 0
    main = np.bincount(paint[body]).argmax()
    is_dark = art.lightness < min(DARK, art.lightness[main] - DARKER)
    is_unlike = np.abs(art.channels - art.channels[main]).max(axis=1) > UNLIKE
    # A hoof or a tyre is part of the outline.
    outside = raster.grown(~np.pad(body, 1), 2)[1:-1, 1:-1]
    found = _patches(is_dark[paint] & body, outside, body)
    found |= _patches(is_unlike[paint] & body, outside | found, body)
    if found.sum() <= most_px:
        return found
    labels, areas = raster.pieces(found)
    depth, deepest = raster.depth(found), np.ones(len(areas))
    np.maximum.at(deepest, labels, depth)
    inwardness = snapped(depth / deepest[labels], 256)
    pared: Bools = inwardness > np.sort(inwardness[found])[-most_px]
    return pared


def _patches(ink: Bools, avoided: Bools, body: Bools) -> Bools:
    """Return the largest pieces of the ink that are of a feature's size and have no part in `avoided`."""
    labels, areas = raster.pieces(ink)
    least, most = (share * body.sum() for share in FEATURE_AREAS)
    is_kept = (least < areas) & (areas < most)
    is_kept[labels[avoided]] = is_kept[0] = False
    is_kept[np.argsort(-areas * is_kept, kind="stable")[MOST_FEATURES:]] = False
    found: Bools = is_kept[labels]
    return found


def frame_in(box: Box) -> Box:
    """Return the part of a grid that a picture may take. The rest keeps its outline off the rim."""
    return box.grown(-min(max(min(box.width, box.height) / 30, 1), 2))


def px_per_cell(stencil: Stencil, box: Box, is_surprise: bool = False) -> float:
    """Return the picture's pixels to a cell, when it is as large as it may be in the middle of the grid."""
    frame, own = frame_in(box), stencil.body.box
    fitting = max(own.width / frame.width, own.height / frame.height)
    even = sqrt(stencil.area_px / SURPRISE_SHARE) / min(frame.width, frame.height)
    return round(max(fitting, even) if is_surprise else fitting, 3)


def worth(grid: Grid, picture: Shape, is_surprise: bool) -> Ints:
    """Return what the picture gains if the route passes each cell. Outside the picture that is a loss.

    A gap in the middle of the picture is a blemish, and one in its outline is hardly seen.
    """
    stencil = stencil_of(picture)
    cell_px = px_per_cell(stencil, grid.box, is_surprise)
    centers_px = (grid.centers - grid.box.center) * cell_px
    cover = stencil.body.coverage(centers_px, cell_px / 2)
    is_inside = cover >= 0.5
    sureness = DOUBTFUL + snapped(np.abs(2 * cover - 1), SURE - DOUBTFUL)
    values = np.where(is_inside, sureness, -sureness)
    pairs = grid.sides[: grid.inner_count]
    is_inside[pairs[~is_inside[pairs].all(axis=1)]] = False
    values[is_inside] = INNER
    for feature in stencil.features:
        share = feature.coverage(centers_px, cell_px / 2)
        if share.max() > 0.15:  # a small eye that straddles cells still gets one
            values[share >= min(0.5, share.max() * 0.75)] = FEATURE
    return values
