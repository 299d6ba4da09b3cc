"""Pieces of paper lie on a cover: sheets with mazes on them, and pictures cut out as stickers.

Their shadows are solid colours, since printers refuse transparency.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import cos, radians, sin
from typing import Any, TypeVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.themes import Scheme
from mazebook.core.geometry import Box, Floats, Path, Point, dot, length
from mazebook.core.images.picture import shown_pixels
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Figure, Fill, Inset, Layer, Stroke
from mazebook.maze.shapes.chains import rings as rings_round

L = TypeVar("L", bound=Layer)


def turned_point(point: Point, degrees: float, pivot: Point) -> Point:
    x, y = (np.subtract(point, pivot) @ _turn(degrees) + pivot).tolist()
    return x, y


def _turn(degrees: float) -> Floats:
    turn = radians(degrees)
    return np.array([(cos(turn), sin(turn)), (-sin(turn), cos(turn))])


def turned_layers(layers: Iterable[L], to: Point, degrees: float = 0, pivot: Point = (0, 0)) -> list[L]:
    """Turn the layers clockwise about `pivot`, and move that point `to` its place."""
    matrix = _turn(degrees)

    def changes(layer: Layer) -> dict[str, Any]:
        if not isinstance(layer, Inset):
            return {"path": Path(layer.path.ops, (layer.path.points - pivot) @ matrix + to)}
        x, y = (np.subtract(layer.box.center, pivot) @ matrix + to).tolist()
        return {
            "box": Box.centered((x, y), layer.box.width, layer.box.height),
            "degrees": layer.degrees + degrees,
        }

    return [replace(layer, **changes(layer)) for layer in layers]


def centered(figure: Figure, at: Point, degrees: float = 0) -> list[Layer]:
    return turned_layers(figure.layers, at, degrees, (figure.width_pt / 2, figure.height_pt / 2))


def card_layers(box: Box, scheme: Scheme, degrees: float = 0) -> list[Layer]:
    """Draw a sheet of paper and its shadow."""
    sheet, (x, y), drop = Path.panel(box, box.width * 0.025), box.center, box.width * 0.022
    face: list[Layer] = [Fill(sheet, WHITE), Stroke(sheet, scheme.shadow, max(1, box.width * 0.006))]
    return [
        *turned_layers([Fill(sheet, scheme.shadow)], (x + drop * 0.7, y + drop), degrees, box.center),
        *turned_layers(face, box.center, degrees, box.center),
    ]


TRACED_PX = 200
SLIGHT = cos(radians(38))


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


def smoothed(path: Path) -> Path:
    """Return a path of straight lines with its slight bends rounded. Its true corners stay."""
    pieces = []
    for line, ops in zip(path.flattened(), path.ops.split("M")[1:], strict=True):
        is_closed = ops.endswith("Z")
        ring = line[:-1] if len(line) > 1 and (line[0] == line[-1]).all() else line
        points = np.vstack([ring[-1], ring, ring[0]]) if is_closed else line
        steps, corners = np.diff(points, axis=0), points[1:-1]
        lengths = np.maximum(length(steps), 1e-9)
        into, out = (steps / lengths[:, None])[:-1], (steps / lengths[:, None])[1:]
        reach = np.where(dot(into, out) > SLIGHT, np.minimum(lengths[:-1], lengths[1:]) / 2, 0)[:, None]
        bends = np.stack(
            [
                corners - into * reach,
                corners - into * reach / 3,
                corners + out * reach / 3,
                corners + out * reach,
            ],
            axis=1,
        ).reshape(-1, 2)
        if is_closed:
            pieces.append(Path("MC" + "LC" * (len(corners) - 1) + "Z", bends))
        else:
            pieces.append(Path("M" + "LC" * len(corners) + "L", np.vstack([line[0], bends, line[-1]])))
    return Path.join(pieces)


def _edges(shape: Geometry) -> list[Floats]:
    return list(map(shapely.get_coordinates, shapely.get_exterior_ring(shapely.get_parts(shape))))


def paper(cut: Geometry, rim_pt: float, scheme: Scheme) -> list[Layer]:
    """Draw a cut piece of paper with an edge and a shadow."""
    path, edge_pt = path_of(cut), max(rim_pt * 0.14, 1)
    return [
        Fill(path.moved(1, rim_pt * 0.3, rim_pt * 0.45), scheme.shadow),
        Fill(path, WHITE),
        Stroke(path, scheme.ink, edge_pt),
    ]


def cut_out(layers: Sequence[Layer], box: Box, rim_pt: float) -> Geometry:
    """Return the paper that a picture in this box is cut from."""
    return cut_round(covered(list(_rings(layers)) or Path.panel(box).flattened()), rim_pt)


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
