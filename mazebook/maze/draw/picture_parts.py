"""A picture is cut apart at the rim of its maze, into tints that look like no wall and what lies beyond.

No maze depends on any of this.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from math import ceil
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.core.geometry import Bools, Box, Floats, Ints, Path, length
from mazebook.maze.grids.curved import FittedGrid
from mazebook.maze.grids.rim import rings_of
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.chains import chains, thinned
from mazebook.maze.shapes.raster import Labels

LINES_PX = 520
UNLIKE = 0.11
"""Between two colours that are nearer than this, as a highlight and its ground, there is no line."""
SHORTEST_LINE = 0.03
SLIVER = 0.035
"""The rim is within this many cells of the picture's outline."""
MOUTH = 0.25
"""Nothing of the picture is printed within this many cells of a gate."""


@lru_cache(maxsize=128)
def outline_of(art: Artwork) -> list[Floats]:
    """Return the closed lines round a picture and its holes, in its own units. A hairline is no gap."""
    whole = shapely.union_all([filled_rings(area.rings, area.even_odd) for area in art.areas])
    solid = whole.buffer(1 / LINES_PX, 3).buffer(-1 / LINES_PX, 3).simplify(0.1 / LINES_PX)
    return [*map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(solid)))]


@lru_cache(maxsize=64)
def inner_lines_of(art: Artwork) -> list[Floats]:
    """Return the lines between a picture's colours, in its own units."""
    paint = art.painted(LINES_PX, 3)
    # Where one area's edge nearly follows another's, a fringe of a third colour may show between them.
    solid = raster.bridged(paint > 0, 1)
    bodies = (paint + 1) * ~raster.seams(paint) * (solid == (paint > 0))
    found = chains(
        np.where(solid, raster.spread_to(bodies * solid, solid) - 1, 0) if (bodies * solid).any() else paint
    )
    found = found.smoothed(8)
    found = found._replace(points=art.on_its_lines((found.points - 3) / LINES_PX, 1.3 / LINES_PX)).smoothed(1)
    return [
        line
        for line, (right, left) in zip(thinned(found.lines(), 0.1 / LINES_PX), found.sides, strict=True)
        if right and left and np.abs(art.channels[right] - art.channels[left]).max() > UNLIKE
    ]


def under(grid: FittedGrid, art: Artwork, tints: Sequence[str]) -> dict[str, Path]:
    """Return where each tint lies under the maze, by the first of `art.colors` that has it in `tints`."""
    numbers = 0, *(tints.index(each, 1) for each in tints[1:])
    return {art.colors[number]: path for number, path in grid.derived(_on_the_floor, art, numbers).items()}


def _on_the_floor(grid: FittedGrid, art: Artwork, tints: tuple[int, ...]) -> dict[int, Path]:
    floor = grid.derived(_floor)
    areas = floor_tints(grid, art, tints) if max(tints) > 1 else {1: floor}
    return {tint: area_path(_repeated(grid, area & floor)) for tint, area in areas.items()}


class Beyond(NamedTuple):
    """These parts of a picture are not maze. They are in the grid's units."""

    areas: list[Path]
    """There is one for each of the picture's areas."""
    lines: Path
    outline: Path


def beyond(grid: FittedGrid, art: Artwork, gates: Ints, has_lines: bool) -> Beyond:
    """Return the picture outside the rim, less whatever of it would lie across these edges of the rim."""
    edges = [shapely.LineString(each) for each in Path.curves(grid.cubics[gates]).flattened()]
    mouths = shapely.union_all(shapely.buffer(np.array(edges, dtype=object), MOUTH, cap_style="flat"))
    *areas, inner, outer = shapely.difference(grid.derived(_off_the_floor, art, has_lines), mouths)
    return Beyond([*map(area_path, areas)], line_path(inner), line_path(outer))


def _floor(grid: FittedGrid) -> Geometry:
    return filled_rings(grid.derived(rim_on_picture))


def _off_the_floor(grid: FittedGrid, art: Artwork, has_lines: bool) -> list[Geometry]:
    """Return that part of each area, then of the inner lines, and last of the outline."""
    floor = grid.derived(_floor)
    areas = [filled_rings(map(grid.on_picture, area.rings), area.even_odd) for area in art.areas]
    rest = shapely.difference(shapely.union_all(areas), floor).buffer(-SLIVER).buffer(SLIVER * 1.6)
    lines = outline_of(art), inner_lines_of(art) if has_lines else []
    outer, inner = (shapely.MultiLineString([*map(grid.on_picture, each)]) for each in lines)
    off_the_rim = floor.buffer(SLIVER)
    parts = *(area & rest for area in areas), inner - off_the_rim, outer - off_the_rim
    return [_repeated(grid, part) for part in parts]


def _repeated(grid: FittedGrid, part: Geometry) -> Geometry:
    """Return a part of the picture with its copy on each storey."""
    return reduce(shapely.union, (translate(part, x, y) for x, y in grid.repeats))


def filled_rings(rings: Iterable[Floats], even_odd: bool = False) -> Geometry:
    """Fill rings by the non-zero winding rule, or by even-odd. They may cross themselves and each other."""
    closed = [np.concatenate([ring, ring[:1]]) for ring in rings if len(ring) > 2]
    if len(closed) == 1 and (simple := shapely.Polygon(closed[0])).is_valid:
        return simple
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([*map(shapely.LineString, closed)])]))
    if not len(faces):
        return shapely.Polygon()
    a, b = (np.concatenate([ring[part] for ring in closed]) for part in (slice(-1), slice(1, None)))
    points = shapely.get_coordinates(shapely.point_on_surface(faces))
    turns = np.array([_turns(a - point, b - point) for point in points])
    return shapely.union_all([shapely.Polygon(), *faces[(turns % 2 if even_odd else turns) != 0]])


def _turns(a: Floats, b: Floats) -> int:
    """Return how often the lines from `a` to `b` wind round the origin."""
    ways = (b[:, 1] > 0).astype(np.int64) - (a[:, 1] > 0)
    return int(ways[ways * (a[:, 0] * b[:, 1] - b[:, 0] * a[:, 1]) > 0].sum())


def area_path(geometry: Geometry) -> Path:
    if isinstance(geometry, shapely.Polygon) and not shapely.get_num_interior_rings(geometry):
        points = shapely.get_coordinates(geometry)  # most are of this sort, which needs no rings made
        turning = points[:-1, 0] @ points[1:, 1] - points[1:, 0] @ points[:-1, 1]
        return (
            Path.polyline(points[:-1] if turning > 0 else points[:0:-1], True) if turning else Path.join([])
        )
    parts = shapely.get_parts(geometry)
    polygons = (each for each in parts if isinstance(each, shapely.Polygon) and each.area)
    oriented = (shapely.geometry.polygon.orient(each) for each in polygons)
    rings = (ring for each in oriented for ring in (each.exterior, *each.interiors))
    return Path.join(Path.polyline(shapely.get_coordinates(ring)[:-1], closed=True) for ring in rings)


def line_path(geometry: Geometry) -> Path:
    lines = (each for each in shapely.get_parts(geometry) if isinstance(each, shapely.LineString))
    return Path.join(
        Path.polyline(shapely.get_coordinates(each)) for each in lines if each.length > SHORTEST_LINE
    )


LEAST_SIDE_PX = 480
"""With fewer pixels, a zebra's stripes lie across its doors."""
LEAST_DOORWAY_PX = 7
# Of the narrowest doorway.
NARROWEST = 1.25
"""A band of one tint that is narrower than this looks like a line, and not like a floor."""
NARROWEST_LANE = 0.8
"""A band along a heavy wall, as a corridor runs, or a spot such as a beak may be this narrow."""
LARGEST_SPOT = 3.0
"""A spot covers at most this many square doorways."""
WORN = 0.75
"""This much must be left of a band or a spot once its edges are rounded."""
BESIDE_A_WAY = 0.3
OVERLAP = 0.01
"""Each tint reaches so far into the next, so that no hairline of paper shows between them."""
LEAST_BROAD = 0.3
"""If less of a patch is broad, it is a net of lines whose knots would be left as smudges."""


def floor_tints(grid: FittedGrid, art: Artwork, tints: Sequence[int]) -> dict[int, Geometry]:
    """Return the area of each tint in the grid's units, which may run on beyond the rim.

    `tints` has a number for each of `art.colors`, and 0 only for the first.
    """
    side = float(length(grid.frame[1] - grid.frame[0]))
    side_px = max(LEAST_SIDE_PX, LEAST_DOORWAY_PX * side / grid.doorway)
    doorway_px = grid.doorway * side_px / side
    rings = grid.derived(rim_on_picture)
    rim = Box.around(grid.in_picture(np.concatenate(rings)))
    beyond_px = max(-rim.left, -rim.top, rim.right - art.width, rim.bottom - art.height, 0) * side_px
    margin_px = ceil(beyond_px + doorway_px / 4) + 2
    # Pixels of one byte are several times quicker.
    paint = np.array(tints, dtype=np.min_scalar_type(max(tints))).take(art.painted(side_px, margin_px))

    def in_px(points: Floats) -> Floats:
        return grid.in_picture(points) * side_px + margin_px

    def pixels_at(points: Floats) -> tuple[Ints, Ints]:
        x, y = np.clip(in_px(points).astype(int), 0, np.array(paint.shape[::-1]) - 1).T
        return y, x

    def near(points: Floats, reach: float) -> Bools:
        marked = np.zeros(paint.shape, dtype=bool)
        marked[pixels_at(points)] = True
        return raster.grown(marked, ceil(doorway_px * reach))

    floor = raster.winding([*map(in_px, rings)], paint.shape) != 0
    ways = near(_ways(grid), BESIDE_A_WAY)
    lanes = near(np.concatenate(Path.curves(grid.cubics[grid.heavy]).flattened()), NARROWEST)
    half_px = NARROWEST_LANE * doorway_px / 2
    on_floor = paint * floor
    patches = raster.Regions(on_floor)
    spots = patches.painted(patches.areas < LARGEST_SPOT * doorway_px**2)
    wide = raster.grown(_hearts(on_floor, NARROWEST * doorway_px / 2), ceil(half_px / 2))
    broad = _without_stripes(on_floor, _hearts(on_floor, half_px) & (lanes | spots | wide), ways, half_px)
    if (changed := raster.grown(floor & (broad != paint), ceil(half_px))).any():
        rounded, worn_px = np.where(changed, _rounded(broad, half_px), broad) * floor, WORN * doorway_px / 2
        broad = _without_stripes(rounded, _hearts(rounded, worn_px), ways, worn_px)

    found = chains(broad).smoothed(8)
    on_lines = art.on_its_lines((found.points - margin_px) / side_px, 1.3 / side_px)
    lines = thinned(found._replace(points=on_lines).smoothed(1).lines(), 0.1 / side_px)
    net = shapely.node(shapely.MultiLineString([*map(grid.on_picture, lines)]))
    faces = shapely.get_parts(shapely.polygonize([net]))
    labels = broad[pixels_at(shapely.get_coordinates(shapely.point_on_surface(faces)))]
    return {
        label: shapely.union_all(faces[labels == label]).buffer(OVERLAP * grid.doorway, 1)
        for label in np.unique(labels).tolist()
    }


def rim_on_picture(grid: FittedGrid) -> list[Floats]:
    """Return the rings of the rim, without those of the storeys that lie on copies of the picture."""
    cells, storey = len(grid) // len(grid.repeats), length(grid.repeats).argmin()
    rings = grid.derived(rings_of)
    return [ring for ring in rings if length(grid.centers - ring.mean(axis=0)).argmin() // cells == storey]


def _ways(grid: FittedGrid) -> Floats:
    """Return points along every way that a maze could take: from each door to the centres beside it."""
    edges, side = np.nonzero(grid.has_door[:, None] & (grid.sides >= 0))
    doors, centers = grid.doors[edges], grid.centers[grid.sides[edges, side]]
    return np.concatenate([doors + (centers - doors) * share for share in np.linspace(0, 1, 7)])


def _hearts(paint: Labels, half_px: float) -> Bools:
    """Return the pixels that have their own tint for so far all round."""
    return (paint > 0) & raster.deep(~raster.seams(paint), half_px - 1)


def _without_stripes(paint: Labels, hearts: Bools, ways: Bools, half_px: float) -> Labels:
    """Give the narrow parts to the nearest broad tint. The tip of a broad one stays if it bars no way."""
    is_broad = raster.within(hearts, half_px + 1) & (paint > 0)
    # A heart has its own tint all round it, so only the fringe may be of another.
    is_broad &= raster.spread_to(paint * raster.within(hearts, max(half_px - 1, 0)), is_broad) == paint
    patches, narrows = raster.Regions(paint), raster.Regions(paint * ~is_broad)
    is_area = patches.painted(patches.overlaps(is_broad) > patches.areas * LEAST_BROAD)
    kept = paint * (is_area & (is_broad | ~narrows.painted(narrows.meet(ways))))
    return raster.spread(kept) if kept.any() else np.full_like(paint, np.bincount(paint[paint > 0]).argmax())


def _rounded(paint: Labels, radius_px: float) -> Labels:
    """Return the commonest label about each pixel, which evens out ragged edges."""
    from scipy import ndimage

    window, commonest, most = 2 * round(radius_px * 0.8) + 1, paint.copy(), np.zeros(paint.shape, np.float32)
    for label in np.flatnonzero(raster.areas_of(paint)).tolist():
        is_own = paint == label
        rows, columns = (np.flatnonzero(is_own.any(axis=axis)) for axis in (1, 0))
        near = tuple(slice(max(each[0] - window, 0), each[-1] + window + 1) for each in (rows, columns))
        share = ndimage.uniform_filter(ndimage.uniform_filter(is_own[near], window, np.float32), window)
        np.copyto(commonest[near], label, where=share > most[near])
        np.maximum(most[near], share, out=most[near])
    return commonest
