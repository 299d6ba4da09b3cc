"""The floor is the part of a picture that is maze. Thin parts, and features such as eyes, stay picture.

Its large parts, such as a shell or a wing, are zones, whose borders become walls with few doors. That keeps a
picture in black ink recognisable (Xu and Kaplan, Image-Guided Maze Construction, 2007).
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import ceil, pi
from typing import TYPE_CHECKING

import numpy as np

from mazebook.core.geometry import Bools, Floats, dot, length, snapped
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.raster import Labels


@dataclass(frozen=True, eq=False)
class Canvas:
    """A canvas says where a picture lies among pixels."""

    art: Artwork
    side: float
    """The picture's longer side is this long, in units of the grid."""
    cell_px: int

    @property
    def margin_px(self) -> int:
        return ceil(self.cell_px * 0.7)

    def in_px(self, points: Floats) -> Floats:
        return points * self.cell_px + self.margin_px

    def in_units(self, points_px: Floats) -> Floats:
        return (points_px - self.margin_px) / self.cell_px

    def to_picture(self, points_px: Floats) -> Floats:
        within = 1.4 / self.cell_px / self.side
        return self.in_px(self.art.on_its_lines(self.in_units(points_px) / self.side, within) * self.side)

    def at(self, bitmap: Bools, points: Floats) -> Bools:
        """Return a bitmap's pixels at these points. Beyond its edge it is as it is at the edge."""
        x, y = np.moveaxis(
            np.clip(snapped(self.in_px(points), 1), 0, np.array(bitmap.shape[::-1]) - 1), -1, 0
        )
        found: Bools = bitmap[y, x]
        return found


FEATURE_BELOW = 0.36
WHITE_ABOVE = 0.88
CONTRAST = 0.17
MOST_FEATURE_SHARE = 0.035
"""One feature takes no more of the picture than this."""
MOST_SPAN = 0.45
"""What is longer than this share of the picture's longer side is a line of the drawing."""
LEAST_FEATURE = 0.012
BUDGET = 0.26
"""All the features, with the paths round them, may take this much of the picture from the maze."""


def features(art: Artwork, paint: Labels, cell_px: float) -> Bools:
    """Find the eyes, noses and spots.

    The roundest come first, since a zebra's stripes would leave no room.
    """
    from scipy import ndimage

    is_painted, whole = paint > 0, int(np.count_nonzero(paint))
    darks = raster.Regions((art.lightness < FEATURE_BELOW).take(paint) & is_painted)
    pieces, areas = darks.labels, darks.areas
    found = []
    for label, (rows, columns) in enumerate(ndimage.find_objects(pieces), 1):
        span = max(rows.stop - rows.start, columns.stop - columns.start)
        if LEAST_FEATURE * cell_px**2 < areas[label] < MOST_FEATURE_SHARE * whole and span < MOST_SPAN * max(
            paint.shape
        ):
            window = (
                slice(max(rows.start - 3, 0), rows.stop + 3),
                slice(max(columns.start - 3, 0), columns.stop + 3),
            )
            piece, lightness = pieces[window] == label, art.lightness[paint[window]]
            around = lightness[raster.grown(piece, 3) & ~piece & is_painted[window]]
            if len(around) and np.median(around) - np.median(lightness[piece]) > CONTRAST:
                found.append(
                    (round(span**2 / areas[label], 1), label, areas[label] + span * cell_px * pi / 4)
                )
    spent, chosen = 0.0, list[int]()
    for _, label, cost in sorted(found):
        if (spent := spent + cost) < BUDGET * whole or len(chosen) < 2:
            chosen.append(label)
    dark = darks.painted(np.isin(np.arange(len(areas)), chosen))
    if not chosen:
        return dark
    both = dark | _whites(dark, (art.lightness > WHITE_ABOVE).take(paint) & is_painted, whole)
    return both | raster.in_holes(both, MOST_FEATURE_SHARE * whole)


def _whites(pupils: Bools, light: Bools, whole: int) -> Bools:
    """Return the whites of eyes, and teeth."""
    pieces = raster.Regions(light)
    is_small = pieces.areas < MOST_FEATURE_SHARE * whole
    return pieces.painted(pieces.meet(raster.grown(pupils, 2)) & is_small) & light


if TYPE_CHECKING:
    from scipy.spatial import KDTree

# In cells.
LEAST_HALF_WIDTH = 0.38
DEEPEST_CORNER = 0.5
"""A tip that is too narrow for a corridor is still within the rim if it ends so soon."""
PINHOLE = 0.3
LONGEST_LINK = 2.2
LINK_HALF_WIDTH = 0.5
LETTER_LINK_HALF_WIDTH = 0.7
"""This is wider, since a word must not lose a letter to a corridor that has no room for a door."""

SLOPE_COST = 8
WORTH_A_LINK = 0.11
"""A part with this share of the room is joined to the rest by a corridor."""


@dataclass(frozen=True, eq=False)
class Floor:
    paint: Labels
    """Each pixel has the label of its colour."""
    within_rim: Bools
    islands: Bools

    @property
    def walkable(self) -> Bools:
        return self.within_rim & ~self.islands


def floor_of(art: Artwork, paint: Labels, cell_px: float, join_all: bool) -> Floor | None:
    """Return the floor, or None if no part is wide enough.

    With `join_all`, no part is too small or too far.
    """
    solid = raster.bridged(paint > 0, 1)
    solid |= raster.in_holes(solid, (PINHOLE * cell_px) ** 2)
    marks = np.zeros_like(solid) if art.is_plain else features(art, paint, cell_px)
    at_the_edge = raster.touching(marks, raster.grown(~solid, 2))
    body, radius_px = solid & ~at_the_edge, LEAST_HALF_WIDTH * cell_px
    cores = raster.Regions(raster.deep(body, radius_px))
    if len(cores.areas) == 1:
        return None
    core, links = _joined(cores, cell_px, join_all)
    opened = (body & raster.within(core, radius_px + 1)) | links
    rest, too_far = body & ~opened, ~raster.within(core, radius_px + DEEPEST_CORNER * cell_px)
    within_rim = opened | (rest & ~raster.touching(rest, too_far))
    return Floor(paint, within_rim, marks & ~at_the_edge & within_rim & ~links)


def _joined(cores: raster.Regions, cell_px: float, join_all: bool) -> tuple[Bools, Bools]:
    """Return the parts that are kept, and the corridors that make them one."""
    from scipy.spatial import KDTree

    labels, areas, links = cores.labels, cores.areas, np.zeros(cores.shape, dtype=bool)
    if len(areas) == 2:
        return labels > 0, links
    points = np.column_stack(raster.where(raster.seams(labels) & (labels > 0)))
    owners = labels[*points.T]
    rooms = areas + np.bincount(owners, minlength=len(areas)) * LEAST_HALF_WIDTH * cell_px
    rooms[0] = 0
    worth = np.flatnonzero(
        rooms >= min(cell_px**2 * 1.5 if join_all else rooms.sum() * WORTH_A_LINK, rooms.max())
    )
    trees = {part: KDTree(points[owners == part]) for part in worth.tolist()}
    apart = {(one, other): _boxes_apart(trees[one], trees[other]) for one, other in combinations(trees, 2)}
    pairs = [each for each in apart if not join_all or apart[each] < 40 * cell_px]
    kept = {int(rooms.argmax())}
    narrows = cache(lambda pair: _narrows(*(trees[part] for part in pair)))
    while onward := [pair for pair in pairs if (pair[0] in kept) != (pair[1] in kept)]:
        # Two parts are no nearer than their boxes, so few pairs need measuring.
        most_px = narrows(min(onward, key=apart.__getitem__))[0] + 1
        near = (pair for pair in onward if apart[pair] < most_px)
        parts = min(near, key=lambda pair: (round(narrows(pair)[0], 3), pair))
        gap_px, a, b = narrows(parts)
        if gap_px > (LONGEST_LINK + 2 * LEAST_HALF_WIDTH) * cell_px and not join_all:
            break
        kept.update(parts)
        if join_all:
            a, b = _level(*(trees[part] for part in parts))
        _paint_corridor(links, a, b, (LETTER_LINK_HALF_WIDTH if join_all else LINK_HALF_WIDTH) * cell_px)
    return cores.painted(np.isin(np.arange(len(areas)), list(kept))), links


def _boxes_apart(one: "KDTree", other: "KDTree") -> float:
    return float(np.maximum(one.mins - other.maxes, other.mins - one.maxes).max())


def _narrows(one: "KDTree", other: "KDTree") -> tuple[float, Floats, Floats]:
    """Return the gap between two shores, and its ends: in the middle of the stretch where it is narrowest."""
    gaps = np.asarray(other.query(one.data)[0])
    narrow = one.data[gaps <= gaps.min() + 1]
    a = narrow[length(narrow - narrow.mean(axis=0).round()).argmin()]
    return float(gaps.min()), a, other.data[length(other.data - a).argmin()]


def _level(one: "KDTree", other: "KDTree") -> tuple[Floats, Floats]:
    """Return the ends of a corridor between two letters, which looks best if it does not slope."""
    from scipy.spatial import KDTree

    stretch = np.array([SLOPE_COST, 1])
    _, a, b = _narrows(KDTree(one.data * stretch), KDTree(other.data * stretch))
    return a / stretch, b / stretch


def _paint_corridor(bitmap: Bools, a: Floats, b: Floats, radius_px: float) -> None:
    (top, left), (bottom, right) = (
        np.maximum(np.minimum(a, b) - radius_px, 1),
        np.maximum(a, b) + radius_px + 1,
    )
    window = bitmap[int(top) : int(bottom), int(left) : int(right)]
    points = np.moveaxis(np.indices(window.shape), 0, -1) + np.array([int(top), int(left)]) - a
    share = np.clip(dot(points, b - a) / max(float(dot(b - a, b - a)), 1), 0, 1)
    window |= length(points - share[..., None] * (b - a)) <= radius_px


ALIKE = 0.17
"""Colours nearer than this are shades of one part."""
# In cells.
HALF_WIDTH = 0.48
HALF_WIDTH_TO_FLOW = 0.9
"""Corridors that follow the outline would be ragged in a narrower zone."""
LEAST_HEART = 0.45
"""A zone has at least this area, less `HALF_WIDTH` all round."""
DETAIL = 1.3
"""A patch under this area is a detail of the zone round it."""


def parts_of(art: Artwork, floor: Floor) -> Labels:
    """Return the picture's colours, with shades taken together and the islands painted over."""
    sizes = raster.areas_of(floor.paint, len(art.colors))
    group, leaders = np.zeros(len(sizes), dtype=np.int32), list[int]()
    for label in np.argsort(-sizes[1:], kind="stable") + 1:
        alike = (
            each for each in leaders if ((art.channels[each] - art.channels[label]) ** 2).sum() < ALIKE**2
        )
        group[label] = next(alike, label)
        if group[label] == label:
            leaders.append(label)
    parts: Labels = group.take(floor.paint) * floor.walkable
    return parts


def zones_of(parts: Labels, floor: Floor, cell_px: float, flowing: bool) -> Labels:
    """Give each pixel of the floor to the nearest roomy part, so that a thin line becomes a border itself."""
    half_px = (HALF_WIDTH_TO_FLOW if flowing else HALF_WIDTH) * cell_px
    whole = floor.within_rim.astype(np.int32)
    found = raster.Regions(parts)
    is_large = found.areas > DETAIL * cell_px**2
    if is_large[1:].sum() < 2:
        return whole
    # A line between two patches of one colour, as in an outline drawing, keeps them apart.
    large = found.painted(np.arange(len(is_large), dtype=np.int32) * is_large)
    patches = raster.spread_to(large, floor.within_rim) * whole
    hearts = raster.Regions(patches * raster.deep(~raster.seams(patches), half_px))
    is_roomy = hearts.areas > LEAST_HEART * cell_px**2
    if is_roomy[1:].sum() < 2:
        return whole
    zones: Labels = raster.spread_to(patches * hearts.painted(is_roomy), floor.within_rim) * whole
    return zones
