"""A picture's lines, and its areas cut apart at the rim of its maze. No maze depends on any of this."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.core.geometry import Floats, Ints, Path
from mazebook.maze.draw.floor_tints import floor_tints, rim_on_picture
from mazebook.maze.grids.smooth.grid import FittedGrid
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.chains import chains
from mazebook.maze.shapes.flattening import thinned

LINES_PX = 520
UNLIKE = 0.11
"""Between two colours that are nearer than this, as a highlight and its ground, there is no line."""
SHORTEST_LINE = 0.03
SLIVER = 0.035
"""In cells. The rim is within this of the picture's outline."""
MOUTH = 0.25
"""In cells. Nothing of the picture is printed so near to a gate."""


class Lines(NamedTuple):
    outline: list[Floats]
    inner: list[Floats]


@lru_cache(maxsize=64)
def lines_of(art: Artwork) -> Lines:
    """Those that show, in the picture's own units."""
    paint = art.painted(LINES_PX, 3)
    # Where one area's edge nearly follows another's, a fringe of a third colour may show between them.
    solid = raster.bridged(paint > 0, 1)
    bodies = (paint + 1) * ~raster.seams(paint) * (solid == (paint > 0))
    found = chains(
        np.where(solid, raster.spread_to(bodies * solid, solid) - 1, 0) if (bodies * solid).any() else paint
    )
    found = found.smoothed(8)
    found = found._replace(points=art.on_its_lines((found.points - 3) / LINES_PX, 1.3 / LINES_PX)).smoothed(1)
    lines = Lines([], [])
    for line, (right, left) in zip(thinned(found.lines(), 0.1 / LINES_PX), found.sides, strict=True):
        if not (right and left):
            lines.outline.append(line)
        elif np.abs(art.channels[right] - art.channels[left]).max() > UNLIKE:
            lines.inner.append(line)
    return lines


def under(grid: FittedGrid, art: Artwork, tints: Sequence[str]) -> dict[str, Path]:
    """Returns where each tint lies under the maze, where `tints` has one for each of `art.colors`."""
    # A key's tints are paler than its puzzle's, and mostly lie in the same places.
    numbers = 0, *(tints.index(each, 1) for each in tints[1:])
    return {tints[number]: path for number, path in grid.derived(_on_the_floor, art, numbers).items()}


def _on_the_floor(grid: FittedGrid, art: Artwork, tints: tuple[int, ...]) -> dict[int, Path]:
    floor = grid.derived(_floor)
    areas = floor_tints(grid, art, tints) if max(tints) > 1 else {1: floor}
    return {tint: _areas(_repeated(grid, area & floor)) for tint, area in areas.items()}


class Beyond(NamedTuple):
    """The parts of a picture that are not maze, in the grid's units."""

    areas: list[Path]
    """One for each of the picture's."""
    lines: Path
    outline: Path


def beyond(grid: FittedGrid, art: Artwork, gates: Ints) -> Beyond:
    """Returns the picture outside the rim, less whatever of it would lie across these edges of the rim."""
    edges = [shapely.LineString(each) for each in Path.curves(grid.cubics[gates]).flattened()]
    mouths = shapely.union_all(shapely.buffer(np.array(edges, dtype=object), MOUTH, cap_style="flat"))
    *areas, inner, outer = shapely.difference(grid.derived(_off_the_floor, art), mouths)
    return Beyond([*map(_areas, areas)], _lines(inner), _lines(outer))


def _floor(grid: FittedGrid) -> Geometry:
    return _filled(rim_on_picture(grid))


def _off_the_floor(grid: FittedGrid, art: Artwork) -> list[Geometry]:
    """Returns that part of each area, then of the inner lines, and last of the outline."""
    floor = grid.derived(_floor)
    areas = [_filled(map(grid.on_picture, area.rings), area.even_odd) for area in art.areas]
    rest = shapely.difference(shapely.union_all(areas), floor).buffer(-SLIVER).buffer(SLIVER * 1.6)
    outer, inner = (shapely.MultiLineString([*map(grid.on_picture, each)]) for each in lines_of(art))
    off_the_rim = floor.buffer(SLIVER)
    parts = *(area & rest for area in areas), inner - off_the_rim, outer - off_the_rim
    return [_repeated(grid, part) for part in parts]


def _repeated(grid: FittedGrid, part: Geometry) -> Geometry:
    """Returns a part of the picture with its copy on each storey."""
    return reduce(shapely.union, (translate(part, x, y) for x, y in grid.repeats))


def _filled(rings: Iterable[Floats], even_odd: bool = False) -> Geometry:
    """The largest first. One within those before it is a hole if it runs the other way, or by even-odd."""
    shapes = [
        (shapely.make_valid(shapely.Polygon(ring)).buffer(0), bool(shapely.is_ccw(shapely.LinearRing(ring))))
        for ring in rings
        if len(ring) > 2
    ]
    shapes.sort(key=lambda each: -each[0].area)

    def with_ring(whole: Geometry, ring: tuple[Geometry, bool]) -> Geometry:
        shape, way = ring
        is_within = shapely.intersection(whole, shape).area > shape.area / 2
        is_hole = is_within and (even_odd or way != shapes[0][1])
        return shapely.difference(whole, shape) if is_hole else shapely.union(whole, shape)

    nothing: Geometry = shapely.Polygon()
    return reduce(with_ring, shapes, nothing)


def _areas(geometry: Geometry) -> Path:
    polygons = (
        each for each in shapely.get_parts(geometry) if isinstance(each, shapely.Polygon) and each.area
    )
    oriented = (shapely.geometry.polygon.orient(each) for each in polygons)
    rings = (ring for each in oriented for ring in (each.exterior, *each.interiors))
    return Path.join(Path.polyline(shapely.get_coordinates(ring)[:-1], closed=True) for ring in rings)


def _lines(geometry: Geometry) -> Path:
    lines = (each for each in shapely.get_parts(geometry) if isinstance(each, shapely.LineString))
    return Path.join(
        Path.polyline(shapely.get_coordinates(each)) for each in lines if each.length > SHORTEST_LINE
    )
