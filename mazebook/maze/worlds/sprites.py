"""A sprite is a thing's picture as plain shapes, read from an emoji, a user's image or a drawing of ours.

docs/architecture.md says how those drawings are written.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path as File
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.core.geometry import Bools, Floats, Ints, recorded
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.picture_parts import area_path, filled_rings, inner_lines_of
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.drawings import Art, drawing_root
from mazebook.maze.shapes.shape import Shape, artwork

SEAM = 0.004
"""Shapes that are no further apart than this share of the picture have one outline."""
LEAST_SHADED = 0.035
"""A shape of a drawing that covers this share of a square on its longer side gets a shaded edge."""
NOTHING: Geometry = shapely.Polygon()
PROBES = 61
STEPS_IN_A_CURVE = 12
_TURNS = np.linspace(0, 2 * np.pi, 4 * STEPS_IN_A_CURVE, endpoint=False)
_CIRCLE = -np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])


class Part(NamedTuple):
    shape: Geometry
    color: str | None
    """A line that has no colour is drawn like the outline."""
    is_outlined: bool = False
    only_in_color: bool = False
    shadow: Geometry | None = None

    @property
    def is_line(self) -> bool:
        return bool(shapely.get_dimensions(self.shape) == 1)


@dataclass(frozen=True, eq=False)
class Sprite:
    """A sprite has its centre at the origin, and a longer side of 1."""

    parts: tuple[Part, ...]
    width: float
    height: float
    traced: Artwork | None = None
    """The lines within an emoji or an image are found in this. A drawing outlines each of its shapes."""

    @cached_property
    def silhouette(self) -> Geometry:
        shapes = [part.shape for part in self.parts if not part.is_line]
        return shapely.union_all(shapes).buffer(SEAM, 2).buffer(-SEAM, 2)

    @cached_property
    def inner_lines(self) -> list[Floats]:
        middle = self.width / 2, self.height / 2
        return [line - middle for line in inner_lines_of(self.traced)] if self.traced else []

    @cached_property
    def chief_color(self) -> str:
        return max(self.parts, key=lambda part: part.shape.area).color or WHITE

    @cached_property
    def foot(self) -> tuple[float, float]:
        """Return the left and the right of its lowest part."""
        low = self.silhouette & shapely.box(-1, self.height * 0.3, 1, 1)
        left, _, right, _ = (self.silhouette if low.is_empty else low).bounds
        return left, right

    @cached_property
    def covered(self) -> list[Floats]:
        """Return the rings round all that it paints."""
        lines = (part.shape.buffer(0.02, 1) for part in self.parts if part.is_line)
        whole = shapely.union_all([self.silhouette, *lines])
        return area_path(whole.simplify(0.004, preserve_topology=False)).flattened()


@lru_cache(maxsize=512)
def sprite_of(art: Art) -> Sprite:
    if isinstance(art, File):
        return _centered([*_drawn_parts(drawing_root(art))])
    traced = artwork(Shape("emoji", art) if isinstance(art, str) else Shape("image", art.name, art))
    parts = (
        Part(filled_rings(area.rings, area.even_odd), WHITE if traced.is_plain else area.color)
        for area in traced.areas
    )
    moved = (
        part._replace(shape=translate(part.shape, -traced.width / 2, -traced.height / 2)) for part in parts
    )
    return Sprite(tuple(part for part in moved if part.shape.area), traced.width, traced.height, traced)


def _drawn_parts(root: Any) -> Iterator[Part]:
    body = NOTHING
    for element in root:
        sort, fill = element.get("class"), element.get("fill", "none")
        shapes = [_geometry(each, {**element.attrib, **each.attrib}) for each in element.iter()]
        shape = shapely.union_all(shapes) if len(shapes) > 1 or not shapes[0].area else shapes[0]
        color = element.get("stroke") if fill == "none" else fill
        if sort in ("trim", "shade") and shapely.get_dimensions(shape) == 2:
            shape = shapely.union_all([each for each in shapely.get_parts(shape & body) if each.area])
        elif sort not in ("shade", "glint") and shape.area:
            body = shape
        if not shape.is_empty:
            yield Part(shape, color, sort not in ("shade", "glint"), sort == "shade", None if sort else shape)


def _geometry(element: Any, attributes: dict[str, str]) -> Geometry:
    """Return a filled shape, a broad stroke as a shape, or a thin one as a line."""
    if not (lines := _lines(element)):
        return NOTHING
    if attributes.get("fill", "none") != "none":
        return filled_rings((line for line, _ in lines), attributes.get("fill-rule") == "evenodd")
    strokes = shapely.MultiLineString([[*line, line[0]] if is_closed else line for line, is_closed in lines])
    width = float(attributes.get("stroke-width", 0))
    return strokes.buffer(width / 2, 5) if width else strokes


def _lines(element: Any) -> list[tuple[Floats, bool]]:
    """Return an element's polylines, and whether each is closed."""
    from fontTools.svgLib.path import parse_path
    from fontTools.svgLib.path.shapes import PathBuilder

    if element.tag.endswith(("circle", "ellipse")):  # these are many, and slow to read as arcs
        center = [float(element.get(key, 0)) for key in ("cx", "cy")]
        radii = [float(element.get(key) or element.get("r")) for key in ("rx", "ry")]
        return [((_CIRCLE * radii + center).round(4), True)]
    if not (builder := PathBuilder()).add_path_from_element(element):
        return []
    path = recorded(lambda pen: parse_path(builder.paths[0], pen))
    parts = zip(path.flattened(STEPS_IN_A_CURVE), path.ops.split("M")[1:], strict=True)
    return [(line.round(4), "Z" in ops) for line, ops in parts]


def _centered(parts: list[Part]) -> Sprite:
    left, top, right, bottom = shapely.total_bounds([part.shape for part in parts]).tolist()
    side = max(right - left, bottom - top)
    middle = np.array([left + right, top + bottom]) / 2

    def placed(part: Part) -> Part:
        shape = shapely.transform(part.shape, lambda points: (points - middle) / side)
        is_shaded = part.shadow is not None and shape.area > LEAST_SHADED
        return part._replace(shape=shape, shadow=_shaded_edge(shape) if is_shaded else None)

    return Sprite(tuple(map(placed, parts)), (right - left) / side, (bottom - top) / side)


def _shaded_edge(shape: Geometry) -> Geometry:
    """Return the part of a shape that a light at the upper left does not reach."""
    depth = shape.area / shape.length * 0.62
    return shapely.difference(shape, translate(shape, -depth, -depth * 0.8))


@lru_cache(maxsize=4096)
def footprint(art: Art, side_px: int, is_mirrored: bool) -> Bools:
    """Return the pixels that a thing touches when its longer side is so many."""
    if is_mirrored:  # NumPy is many times slower on a view that runs backwards
        return footprint(art, side_px, False)[:, ::-1].copy()
    sprite = sprite_of(art)
    height, width = (round(side * side_px) + 2 for side in (sprite.height, sprite.width))
    rings = [ring * side_px + (width / 2, height / 2) for ring in sprite.covered]
    covered: Bools = raster.winding(rings, (height, width)) != 0
    x, y = np.concatenate(rings).astype(int).T
    covered[y.clip(0, height - 1), x.clip(0, width - 1)] = True
    return covered


@lru_cache(maxsize=4096)
def probes(art: Art, side_px: int, is_mirrored: bool) -> Ints:
    """Return the columns and rows of a few pixels from all over a footprint."""
    rows, columns = np.nonzero(footprint(art, side_px, is_mirrored))
    picks = np.arange(PROBES) * len(rows) // PROBES
    return np.stack([columns[picks], rows[picks]])
