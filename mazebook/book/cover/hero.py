"""The large maze on the front, and the pencil that has begun it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.book.cover import picks, stickers
from mazebook.book.cover.turning import turned_layers
from mazebook.book.pages.themes.theme import Scheme
from mazebook.book.sheets import Sheet
from mazebook.core.geometry import Box, Floats, Path, length
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Figure, Fill, Layer, Stroke
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.outlines import outline
from mazebook.maze.grids.registry import artwork_of
from mazebook.maze.grids.smooth.grid import FittedGrid

ROUTE_SHARE = 0.45
"""The pencil has come so far, which leaves the maze worth solving."""


class Hero(NamedTuple):
    layers: list[Layer]
    pencil: list[Stroke | Fill]
    cut: Geometry
    """What its paper covers."""


def begun_line(figure: Figure, place: Box) -> Floats:
    assert figure.route
    pieces = figure.route.path.flattened()
    # The line runs on under a bridge, and stops at a ladder.
    breaks = (
        at for at in range(1, len(pieces)) if length(pieces[at][0] - pieces[at - 1][-1]) > figure.scale * 2
    )
    points = np.concatenate(pieces[: next(breaks, None)])
    travelled = np.concatenate([[0], np.cumsum(length(np.diff(points, axis=0)))])
    # Of the places near the wanted share, the pencil stops at the one where it has most room to lie.
    near = np.flatnonzero(np.abs(travelled / travelled[-1] - ROUTE_SHARE) < 0.15)
    aside = length(points[near] - place.center - (place.width * 0.05, 0))
    return points[: max(2, near[aside.argmin()] + 1 if len(near) else 0)]


def hero_of(sheet: Sheet, look: Look, room: Box, scheme: Scheme, with_pencil: bool) -> Hero:
    """A maze cut out of paper, with the beginning of its route drawn."""
    rim = min(room.width, room.height) * 0.035

    def drawn(sheet: Sheet) -> tuple[Figure, Box]:
        figure = picks.figure_of(sheet, look, room.width - 2 * rim, room.height - 2 * rim)
        place = Box.centered(room.center, figure.width_pt, figure.height_pt)
        return figure.reframed(Box(0, 0, place.width, place.height).moved(-place.left, -place.top)), place

    figure, place = drawn(sheet)
    grid, recipe = sheet.puzzle.grid, sheet.puzzle.recipe
    route, points = figure.route, begun_line(figure, place)
    assert route
    begun: Sequence[Layer] = [Stroke(Path.polyline(points), route.color, route.width_pt * 1.15)]
    if is_shaded := kind_of(recipe).shades_route:
        so_far = replace(sheet.puzzle, solution=sheet.puzzle.solution[: len(points)])
        figure, place = drawn(replace(sheet, puzzle=so_far))
        begun = figure.answer
    shape = outline(grid).moved(figure.scale, *figure.origin)
    if isinstance(grid, FittedGrid) and recipe.size:
        areas = artwork_of(recipe.shape, recipe.size).areas
        rings = (
            (grid.on_picture(ring) + shift) * figure.scale + figure.origin
            for each in areas
            for ring in each.rings
            for shift in grid.repeats
        )
        cut = stickers.cut_round(stickers.covered([*rings, *shape.flattened()]), rim)
        layers = stickers.paper(cut, rim, scheme)
    else:
        cut = stickers.covered(shape.flattened(4)).buffer(rim)
        shadow = shape.moved(1, rim * 0.45, rim * 0.55)
        layers = [
            *(Fill(shadow, scheme.shadow), Stroke(shadow, scheme.shadow, 2 * rim)),
            Stroke(shape, scheme.plate, 2.4 * rim),
            *(Fill(shape, scheme.paper), Stroke(shape, scheme.paper, 2 * rim)),
        ]
    layers += [*figure.layers, *begun]
    x, y = (points[-1] - place[:2]) / (place.width, place.height)
    # Near an edge the pencil leans the other way, to stay on the front.
    lean = 38 if y < 0.8 else -38
    beside_label = np.array([0.32 if x < 0.72 else -0.32, 0.25 if lean > 0 else -0.25]) * figure.scale
    tip = points[-1] + beside_label * is_shaded
    pencil = turned_layers(pencil_layers(rim * 13, look), tuple(tip), lean if x < 0.72 else 180 - lean)
    return Hero(layers, pencil * with_pencil, cut)


def pencil_layers(length_pt: float, look: Look) -> list[Layer]:
    """Lying to the right of its point, which is at the origin."""

    def band(start: float, stop: float, top: float = -1, bottom: float = 1) -> Path:
        sides = [(start, top), (stop, top), (stop, bottom), (start, bottom)]
        return Path.polyline([(x, y * min(x / 0.19, 1) * 0.052) for x, y in sides], True).moved(
            length_pt, 0, 0
        )

    body = Path.join([band(0, 0.19), band(0.19, 0.86), band(0.86, 0.92), band(0.92, 1)])
    edge_pt = max(look.least_line_pt, length_pt * 0.009)
    return [
        Stroke(body, WHITE, edge_pt * 4.5),
        Fill(band(0, 0.19), "#f7ddb0"),
        Fill(band(0, 0.075), look.palette.answer),
        Fill(band(0.19, 0.86), "#ffc629"),
        Fill(band(0.19, 0.86, 0.35), "#f09d1c"),
        Fill(band(0.19, 0.86, -1, -0.45), "#ffdf7e"),
        Fill(band(0.86, 0.92), "#c3c9cf"),
        Fill(band(0.92, 1), "#f58ea0"),
        Stroke(body, look.palette.wall, edge_pt),
    ]
