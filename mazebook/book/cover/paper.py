"""Pieces of paper lie on a cover: sheets with mazes on them, and pictures cut out as stickers.

Their shadows are solid colours, since printers refuse transparency.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import cos, radians, sin

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.themes import Scheme
from mazebook.core.geometry import Box, Floats, Path, Point
from mazebook.core.images import Picture
from mazebook.core.images.picture import shown_pixels
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Figure, Fill, Inset, Layer, Stroke
from mazebook.maze.draw.look import Look
from mazebook.maze.shapes.chains import rings as rings_round
from mazebook.maze.shapes.drawings import Art


def turned_layers(
    layers: Iterable[Layer], to: Point, degrees: float = 0, pivot: Point = (0, 0)
) -> list[Stroke | Fill]:
    """Turn the layers clockwise about `pivot`, and move that point `to` its place. Images are left out."""
    turn = radians(degrees)
    matrix = np.array([(cos(turn), sin(turn)), (-sin(turn), cos(turn))])
    return [
        replace(layer, path=Path(layer.path.ops, (layer.path.points - pivot) @ matrix + to))
        for layer in layers
        if not isinstance(layer, Inset)
    ]


def centered(figure: Figure, at: Point, degrees: float = 0) -> list[Stroke | Fill]:
    return turned_layers(figure.layers, at, degrees, (figure.width_pt / 2, figure.height_pt / 2))


def card_layers(box: Box, scheme: Scheme, degrees: float = 0) -> list[Layer]:
    """Draw a sheet of paper and its shadow."""
    sheet, (x, y), drop = Path.panel(box, box.width * 0.025), box.center, box.width * 0.022
    return [
        *turned_layers([Fill(sheet, scheme.shadow)], (x + drop, y + drop), degrees, box.center),
        *turned_layers([Fill(sheet, WHITE)], box.center, degrees, box.center),
    ]


TRACED_PX = 200


def covered(rings: Iterable[Floats]) -> Geometry:
    """Return all that lies within any of the rings."""
    shapes = (shapely.make_valid(shapely.Polygon(ring)) for ring in rings if len(ring) > 2)
    return shapely.union_all([shape.buffer(0) for shape in shapes])


def cut_round(shape: Geometry, rim_pt: float) -> Geometry:
    """Return the shape with a rim, cut as scissors would: in one go, and not into narrow gaps."""
    return covered(_edges(shape.simplify(rim_pt / 50).buffer(rim_pt * 1.8))).buffer(-rim_pt * 0.8)


def path_of(shape: Geometry) -> Path:
    """Return the shape's outline, without its holes."""
    return Path.join(Path.polyline(ring[:-1], closed=True) for ring in _edges(shape))


def _edges(shape: Geometry) -> list[Floats]:
    return list(map(shapely.get_coordinates, shapely.get_exterior_ring(shapely.get_parts(shape))))


def paper(cut: Geometry, rim_pt: float, scheme: Scheme) -> list[Layer]:
    """Draw a cut piece of paper with an edge and a shadow."""
    path, edge_pt = path_of(cut), max(rim_pt * 0.2, 1)
    return [
        Fill(path.moved(1, rim_pt * 0.4, rim_pt * 0.55), scheme.shadow),
        Fill(path, WHITE),
        Stroke(path, scheme.plate, edge_pt),
    ]


def sticker(
    art: Art, room: Box, look: Look, scheme: Scheme, degrees: float = 0
) -> tuple[list[Layer], Geometry]:
    """Return the layers of a picture on its paper, and the area that they cover."""
    rim_pt = 1.5 + min(room.width, room.height) * 0.026
    layers, box = picture_layers(art, room.grown(-rim_pt), look)
    if not isinstance(art, Picture):  # an image cannot be turned
        layers = [*turned_layers(layers, room.center, degrees, room.center)]
    cut = cut_round(covered(list(_rings(layers)) or Path.panel(box).flattened()), rim_pt)
    return [*paper(cut, rim_pt, scheme), *layers], cut


def _rings(layers: Sequence[Layer]) -> Iterable[Floats]:
    for layer in layers:
        if isinstance(layer, Fill):
            yield from layer.path.flattened()
        elif isinstance(layer, Inset) and layer.picture.vector:
            painted = np.asarray(shown_pixels(layer.picture, TRACED_PX).getchannel("A")) > 0
            scale = layer.box.width / painted.shape[1]
            traced = rings_round(painted, passes=4) if painted.any() else []
            yield from (ring * scale + layer.box[:2] for ring in traced)
        elif isinstance(layer, Inset):  # pixels are printed on white, corners and all
            yield from Path.panel(layer.box).flattened()
