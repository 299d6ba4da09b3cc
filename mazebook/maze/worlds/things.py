"""A thing is painted once for each of its sizes, with the pen of its picture, and is then copied."""

from collections.abc import Iterator
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.core.geometry import Box, Path, Point
from mazebook.maze.draw.colors import WHITE, blend, luminance_of, printable, shade
from mazebook.maze.draw.figure import Copy, Fill, Stroke, Symbol
from mazebook.maze.draw.picture_parts import area_path
from mazebook.maze.worlds.sprites import Part, Sprite, sprite_of
from mazebook.maze.worlds.world import Thing, ThingArt

SIZE_STEP = 1.1
"""Things come in sizes this far apart, so that a book has few symbols and all lines have one weight."""
SOLID_BELOW = 0.26
"""In black ink, a shape darker than this is filled in if it is small, as an eye or a tyre is."""
MOST_SOLID = 0.05
UNSEEN_PT = 0.06
THINNEST_FILL_PT = 1.1
"""A printer takes a narrower fill for a line that is too thin."""
LEAST_DETAIL = 3.2
"""A detail that is smaller than this many widths of its line would be a blot, so it is left out."""

Swaps = tuple[tuple[str, str], ...]


class Pen(NamedTuple):
    """A pen says how everything in one picture is drawn."""

    outline: str
    line_pt: float
    inner_pt: float
    is_line_art: bool = False
    strength: float = 1.0
    """An answer key's colours are this share of the full ones."""
    zoom: float = 1.0
    """The picture is printed at this scale, so its lines are drawn that much wider."""
    is_bold: bool = False
    """Outlines have the full colour of `outline`. Otherwise they take on some of their thing's."""

    @property
    def is_pale(self) -> bool:
        return self.strength < 1

    def fill(self, color: str) -> str:
        """Return what is printed for a colour."""
        return WHITE if self.is_line_art else printable(blend(color, WHITE, self.strength))

    def line(self, color: str) -> str:
        """Return what is printed for a line of this colour. In line art all lines are alike."""
        return self.outline if self.is_line_art else self.fill(color)

    def round_a(self, color: str) -> str:
        """Return the colour of the line round a shape of this colour."""
        return self.line(self.outline if self.is_bold else blend(self.outline, shade(color, 0.62), 0.5))

    def shows(self, path: Path) -> bool:
        return bool(path.ops) and min(path.box.width, path.box.height) * self.zoom > THINNEST_FILL_PT


class Prop(NamedTuple):
    """A prop is a thing in its place."""

    thing: Thing
    center: Point
    side_pt: float
    is_mirrored: bool = False
    swaps: Swaps = ()

    @property
    def box(self) -> Box:
        sprite = sprite_of(self.thing.art)
        return Box.centered(self.center, sprite.width * self.side_pt, sprite.height * self.side_pt)

    def painted(self, pen: Pen) -> Copy:
        symbol = _symbol(self.thing.art, self.side_pt, pen, () if pen.is_line_art else self.swaps)
        return Copy(symbol, self.center, 1, self.is_mirrored)


def stock_size_pt(side_pt: float) -> float:
    """Return the largest of the sizes in which things come that is no more than this."""
    return round(float(SIZE_STEP ** int(log(max(side_pt, 2), SIZE_STEP))), 2)


def fitted(thing: Thing, room: Box, faces_right: bool | None = None) -> Prop:
    """Return a thing as large as fits in a box, standing on its floor."""
    sprite = sprite_of(thing.art)
    side_pt = round(min(room.width / sprite.width, room.height / sprite.height), 1)
    center = room.center[0], room.bottom - sprite.height * side_pt / 2
    return Prop(thing, center, side_pt, thing.mirrors and faces_right not in (None, thing.faces_right))


@lru_cache(maxsize=4096)
def _symbol(art: ThingArt, side_pt: float, pen: Pen, swaps: Swaps) -> Symbol:
    sprite = sprite_of(art)
    box = Box.centered((0, 0), sprite.width * side_pt, sprite.height * side_pt)
    layers = _Painter(sprite, side_pt, pen, dict(swaps)).layers()
    return Symbol(tuple(each for each in layers if each.path.ops), box.grown(pen.line_pt))


class _Painter(NamedTuple):
    sprite: Sprite
    side_pt: float
    pen: Pen
    swaps: dict[str, str]

    def layers(self) -> Iterator[Stroke | Fill]:
        sprite, pen = self.sprite, self.pen
        outline = self._path(sprite.silhouette)
        if pen.is_line_art and pen.shows(outline):
            yield Fill(outline, WHITE)
        for part in sprite.parts:
            if not (pen.is_line_art and part.only_in_color):
                yield from self._part(part)
        if pen.is_line_art and not pen.is_pale and sprite.inner_lines:
            lines = shapely.line_merge(shapely.MultiLineString(sprite.inner_lines))
            yield Stroke(self._path(self._details(lines)), pen.outline, pen.inner_pt)
        yield Stroke(outline, pen.round_a(self._color(sprite.chief_color)), pen.line_pt)

    def _part(self, part: Part) -> Iterator[Stroke | Fill]:
        pen, color = self.pen, self._color(part.color or self.pen.outline)
        if part.is_line:
            yield Stroke(self._path(self._details(part.shape)), pen.line(color), pen.inner_pt)
            return
        pieces = shapely.get_parts(part.shape)
        is_solid = (shapely.area(pieces) < MOST_SOLID) & (luminance_of(color) < SOLID_BELOW)
        solid, rest = (shapely.GeometryCollection([*pieces[each]]) for each in (is_solid, ~is_solid))
        for shape, fill in ((solid, pen.line(color)), (rest, pen.fill(color))):
            if pen.shows(path := self._path(shape)):
                yield Fill(path, fill)
        if part.shadow and not pen.is_line_art and pen.shows(shadow := self._path(part.shadow)):
            yield Fill(shadow, pen.fill(blend(pen.outline, color, 0.16)))
        if part.is_outlined:
            edge = pen.line(blend(pen.outline, shade(color, 0.8), 0.5 if pen.is_bold else 0.25))
            yield Stroke(self._path(self._details(rest)), edge, pen.inner_pt)

    def _color(self, color: str) -> str:
        return self.swaps.get(color, color)

    def _details(self, geometry: Geometry) -> Geometry:
        """Return the pieces that are large enough to be drawn with a line."""
        pieces = shapely.get_parts(geometry)
        left, top, right, bottom = shapely.bounds(pieces).T
        least = self.pen.inner_pt * LEAST_DETAIL / self.side_pt
        return shapely.GeometryCollection([*pieces[np.maximum(right - left, bottom - top) > least]])

    def _path(self, geometry: Geometry) -> Path:
        simple = geometry.simplify(UNSEEN_PT / self.pen.zoom / self.side_pt)
        lines = (each for each in shapely.get_parts(simple) if isinstance(each, shapely.LineString))
        paths = (Path.polyline(shapely.get_coordinates(each)) for each in lines)
        return Path.join([area_path(simple), *paths]).moved(self.side_pt, 0, 0)
