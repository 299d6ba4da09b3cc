"""A thing is painted once for each of its sizes, with the pen of its picture, and is then copied."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import log
from typing import Any, Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.core.geometry import Box, Path, Point
from mazebook.maze.draw.colors import BLACK, PALEST_GRAY, WHITE, blend, luminance_of, printable, shade
from mazebook.maze.draw.figure import Copy, Fill, Paint, Stroke, Symbol
from mazebook.maze.draw.picture_parts import area_path
from mazebook.maze.shapes.drawings import Art
from mazebook.maze.worlds.sprites import sprite_of
from mazebook.maze.worlds.world import Thing, World

KEY_STRENGTH = 0.4
KEY_GRAY = "#a0a0a0"
TONES = ((0.57, "#999999"), (0.76, PALEST_GRAY))
"""A colour under each of these luminances has the grey beside it."""
PEN_STEP_PT = 24
"""Pictures whose trees differ by less than this have one pen, so that they share their symbols."""
SIZE_STEP = 1.15
"""Things come in sizes this far apart, so that a book has few symbols and all lines have one weight."""
SOLID_BELOW = 0.26
"""In black ink, a shape darker than this is filled in if it is small, as an eye or a tyre is."""
MOST_SOLID = 0.05
FINE, COARSE = 0.0008, 0.0028
FINE_FROM_PT = 48
"""A smaller thing is drawn with fewer points. Its lines stray by `COARSE` of its size, and not by `FINE`."""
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
    is_for_key: bool = False
    """An answer key is small, so it leaves out textures, markings and fine lines."""
    strength: float = 1.0
    """An answer key's colours are this share of the full ones."""
    zoom: float = 1.0
    """The picture is printed at this scale, so its lines are drawn that much wider."""
    is_bold: bool = False
    """Outlines have the full colour of `outline`. Otherwise they take on some of their thing's."""
    is_toned: bool = False
    """In line art its darker colours are greys, so that it stands out from all that is left white."""
    is_loose: bool = False
    """A zoomed thing may be an enlarged copy of one in a stock size, which all answer keys then share."""

    def fill(self, color: str) -> str:
        """Return what is printed for a colour."""
        if self.is_line_art and self.is_toned:
            return next((gray for below, gray in TONES if luminance_of(color) < below), WHITE)
        return WHITE if self.is_line_art else printable(blend(color, WHITE, self.strength))

    def line(self, color: str) -> str:
        """Return what is printed for a line of this colour. In line art all lines are alike."""
        return self.outline if self.is_line_art else self.fill(color)

    @property
    def as_printed(self) -> "Pen":
        """Return the pen that draws the same lines in the points of the paper."""
        line_pt, inner_pt = (round(each * self.zoom, 3) for each in (self.line_pt, self.inner_pt))
        return self._replace(line_pt=line_pt, inner_pt=inner_pt, zoom=1)


def pen_for(
    world: World,
    unit_pt: float,
    is_line_art: bool,
    least_pt: float,
    is_for_key: bool = False,
    zoom: float = 1,
) -> Pen:
    """Return a picture's pen, whose lines are heavier where things are large. Its widths are the plan's."""
    line_pt = min(0.45 + round(unit_pt * zoom / PEN_STEP_PT) * PEN_STEP_PT * 0.011, 1.25)
    line_pt *= 1.25 if is_line_art else 1
    line_pt, inner_pt = (round(max(each, least_pt) + 0.005, 2) / zoom for each in (line_pt, line_pt * 0.72))
    outline = world.outline
    if is_line_art:
        outline = KEY_GRAY if is_for_key else BLACK
    strength = KEY_STRENGTH if is_for_key else 1
    return Pen(outline, line_pt, inner_pt, is_line_art, is_for_key, strength, zoom)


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

    def at(self, center: Sequence[float]) -> "Prop":
        return Prop(self.thing, (center[0], center[1]), self.side_pt, self.is_mirrored, self.swaps)

    def painted(self, pen: Pen) -> Copy:
        side_pt = self.side_pt * pen.zoom
        if pen.zoom != 1:
            side_pt, pen = min(side_pt, stock_size_pt(side_pt)) if pen.is_loose else side_pt, pen.as_printed
        symbol = _symbol(self.thing.art, side_pt, pen, () if pen.is_line_art else self.swaps)
        return Copy(symbol, self.center, self.side_pt / side_pt, self.is_mirrored)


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
def _symbol(art: Art, side_pt: float, pen: Pen, swaps: Swaps) -> Symbol:
    sprite = sprite_of(art)
    box = Box.centered((0, 0), sprite.width * side_pt, sprite.height * side_pt)
    coats = _coats(art, side_pt < FINE_FROM_PT, pen.is_line_art and not pen.is_for_key)
    layers = (_painted(coat, side_pt, pen, dict(swaps)) for coat in coats)
    return Symbol(tuple(filter(None, layers)), box.grown(pen.line_pt), repr((art, side_pt, pen, swaps)))


class _Coat(NamedTuple):
    """A coat is one layer of a sprite, before it has a size or a pen."""

    role: Literal["fill", "solid", "shade", "shadow", "line", "edge", "outline"]
    color: str | None
    pieces: list[Path]
    shorter: list[float]
    longer: list[float]
    """These are the two sides of each piece's box."""


@lru_cache(maxsize=1024)
def _coats(art: Art, is_coarse: bool, has_inner_lines: bool) -> list[_Coat]:
    sprite, coats = sprite_of(art), list[_Coat]()

    def add(role: Any, color: str | None, shapes: Any) -> None:
        pieces = shapely.simplify(
            shapely.get_parts(shapes), COARSE if is_coarse else FINE, preserve_topology=False
        )
        if len(pieces := pieces[~shapely.is_empty(pieces)]):
            bounds = shapely.bounds(pieces)
            extents = bounds[:, 2:] - bounds[:, :2]
            sides = extents.min(axis=1).tolist(), extents.max(axis=1).tolist()
            coats.append(_Coat(role, color, [*map(_path_of, pieces)], *sides))

    for part in sprite.parts:
        if part.is_line:
            add("line", part.color, part.shape)
        elif part.only_in_color:
            add("shade", part.color, part.shape)
        else:
            pieces = shapely.get_parts(part.shape)
            if luminance_of(part.color or WHITE) < SOLID_BELOW:
                is_solid = shapely.area(pieces) < MOST_SOLID
                add("solid", part.color, pieces[is_solid])
                pieces = pieces[~is_solid]
            first = len(coats)
            add("fill", part.color, pieces)
            edges = [each._replace(role="edge") for each in coats[first:] if part.is_outlined]
            if part.shadow:
                add("shadow", part.color, part.shadow)
            coats += edges
    if has_inner_lines and sprite.inner_lines:
        add("line", None, shapely.line_merge(shapely.MultiLineString(sprite.inner_lines)))
    add("outline", sprite.chief_color, sprite.silhouette)
    return coats


def _path_of(piece: Geometry) -> Path:
    return area_path(piece) if piece.area else Path.polyline(shapely.get_coordinates(piece))


def _painted(coat: _Coat, side_pt: float, pen: Pen, swaps: dict[str, str]) -> Paint | None:
    """Paint the pieces of a coat that are large enough to print."""
    color = swaps.get(coat.color, coat.color) if coat.color else pen.outline
    is_stroked = coat.role in ("line", "edge", "outline")
    if is_stroked:
        least_pt = 0 if coat.role == "outline" else pen.inner_pt * LEAST_DETAIL
        shows = [side * side_pt > least_pt for side in coat.longer]
    else:
        shows = [side * side_pt > THINNEST_FILL_PT for side in coat.shorter]
    if not any(shows) or (pen.is_line_art and coat.role in ("shade", "shadow")):
        return None
    path, ink = Path.join(compress(coat.pieces, shows)).moved(side_pt, 0, 0), _ink(coat.role, color, pen)
    if not is_stroked:
        return Fill(path, ink)
    return Stroke(path, ink, pen.line_pt if coat.role == "outline" else pen.inner_pt)


@lru_cache(maxsize=8192)
def _ink(role: str, color: str, pen: Pen) -> str:
    match role:
        case "outline":
            return pen.line(pen.outline if pen.is_bold else blend(pen.outline, shade(color, 0.62), 0.5))
        case "edge" if pen.is_bold and pen.inner_pt > pen.line_pt * 0.85:  # it peeps from under the outline
            return pen.line(pen.outline)
        case "edge":
            return pen.line(blend(pen.outline, shade(color, 0.8), 0.5 if pen.is_bold else 0.25))
        case "shadow":
            return pen.fill(blend(pen.outline, color, 0.16))
    return pen.line(color) if role in ("line", "solid") else pen.fill(color)
