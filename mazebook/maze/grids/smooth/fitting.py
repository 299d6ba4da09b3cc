"""From a picture and a tiling to a grid, top to bottom: floor, zones, cells, edges, doors."""

from math import ceil

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, along, turned
from mazebook.maze.grids.grid import OUTSIDE
from mazebook.maze.grids.smooth import network
from mazebook.maze.grids.smooth.canvas import Canvas
from mazebook.maze.grids.smooth.cutting import Cut, cut_up, pencil_of
from mazebook.maze.grids.smooth.floor import Floor, floor_of
from mazebook.maze.grids.smooth.grid import FittedGrid
from mazebook.maze.grids.smooth.zones import parts_of, zones_of
from mazebook.maze.grids.tiling import Tiling
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.chains import chains
from mazebook.maze.shapes.raster import Labels

LEAST_CELL_PX = 14
LEAST_SIDE_PX = 360
LEAST_SHARE = 0.45
"""Of the picture that must be maze."""
LETTERS_SHARE = 0.85
KEPT_WITH_BORDERS = 0.9
"""Of the floor."""
OPEN_AIR = 1.3
"""In front of a gate, in cells."""


def fitted(tiling: Tiling, art: Artwork, side: float, is_text: bool = False) -> FittedGrid | None:
    """The grid, with the picture's longer side so many units long; None if it has too little room."""
    canvas = Canvas(art, side, 2 * ceil(max(LEAST_CELL_PX, LEAST_SIDE_PX / side / art.squareness) / 2))
    cell_px = canvas.cell_px
    paint = art.painted(side * cell_px, canvas.margin_px)
    least_px = np.count_nonzero(paint) * (LETTERS_SHARE if is_text else LEAST_SHARE)
    if not (floor := floor_of(art, paint, cell_px, join_all=is_text)) or floor.within_rim.sum() < least_px:
        return None
    parts = parts_of(art, floor)
    zones, whole = zones_of(parts, floor, cell_px, tiling.follows_outline), floor.within_rim.astype(np.int32)
    if zones.max() > 1:
        # A narrow zone can shut off what lies behind it, and then the maze does better without borders.
        cut = cut_up(tiling, canvas, floor, zones, max(least_px, floor.within_rim.sum() * KEPT_WITH_BORDERS))
        if grid := cut and _grid(tiling, canvas, floor, parts, cut):
            return grid
    cut = cut_up(tiling, canvas, floor, whole, least_px)
    return cut and _grid(tiling, canvas, floor, parts, cut)


def _grid(tiling: Tiling, canvas: Canvas, floor: Floor, parts: Labels, cut: Cut) -> FittedGrid | None:
    """None if there is no place for two gates."""
    edges, centers, zones, ways, is_wide, in_maze = cut
    art, side, cell_px, paint = canvas.art, canvas.side, canvas.cell_px, floor.paint
    is_inner, pencil = edges.sides[:, 1] > 0, pencil_of(tiling)
    samples = np.stack([along(edges.curves, t) for t in (0.1, 0.3, 0.5, 0.7, 0.9)], axis=1)
    lines = raster.grown(raster.seams(parts), ceil(cell_px / 7))
    zone = zones[edges.sides]
    borders = is_inner & (zone[:, 0] != zone[:, 1]) & (canvas.at(lines, samples).sum(axis=1) > 2)
    shores = ~is_inner & (canvas.at(raster.grown(floor.islands, 2), samples).sum(axis=1) > 2)
    merit = ways.clearance + np.minimum(edges.chords, 1).round(2) / 100
    doors = is_inner & is_wide & network.best_of_each_pair(edges.sides, merit)
    doors = network.few_in_borders(edges.sides, doors, borders, ways.places, merit)
    gates = ~is_inner & is_wide & _lead_outside(canvas, floor, ways.places, ways.headings, pencil)
    if len(np.unique(edges.sides[gates, 0])) < 2:
        return None

    beyond = chains(
        ((paint > 0) & ~raster.grown(in_maze | floor.islands, ceil(cell_px / 4))).astype(np.int32)
    ).points[::3]
    order, flipped = _in_grid_order(edges.sides, doors)
    cubics = np.where(flipped[:, None, None], edges.curves[:, ::-1], edges.curves)[order]
    labels, sides = np.unique(
        np.where(flipped[:, None], edges.sides[:, ::-1], edges.sides), return_inverse=True
    )
    points, ends = np.unique(cubics[:, [0, 3], ::-1].reshape(-1, 2), axis=0, return_inverse=True)
    return FittedGrid(
        centers=centers[labels[1:]],
        points=points[:, ::-1],
        ends=ends.reshape(-1, 2),
        sides=sides.reshape(-1, 2)[order] + OUTSIDE,
        arcs=np.zeros(len(order), dtype=bool),
        doorway=pencil,
        columns=0,
        cubics=cubics,
        bends=edges.curved[order],
        doors=ways.places[order],
        headings=np.where(flipped[:, None], -ways.headings, ways.headings)[order],
        has_door=(doors | gates)[order],
        borders=borders[order],
        shores=shores[order],
        tiling_doorway=tiling.doorway,
        beyond=canvas.in_units(beyond),
        frame=np.array([(0, 0), (side, 0), (0, side)], dtype=float),
        corners=np.array([(0, 0), (art.width * side, art.height * side)]),
    )


def _lead_outside(canvas: Canvas, floor: Floor, places: Floats, headings: Floats, pencil: float) -> Bools:
    """Whether there is blank paper in front of each place, and not a hole or more of the picture."""
    solid = (floor.paint > 0) | floor.within_rim
    solid |= raster.holes(raster.grown(solid, canvas.cell_px // 4))[0] > 0
    steps = [(min(0.15, 2.5 / canvas.cell_px), 0), (0.15, 0)]
    steps += [(ahead, aside) for ahead in np.linspace(0.35, OPEN_AIR, 5) for aside in (-1, 0, 1)]
    axes = np.stack([headings, turned(headings) * pencil * 0.45], axis=1)
    return ~np.asarray(canvas.at(solid, places[:, None] + np.array(steps) @ axes).any(axis=1))


def _in_grid_order(sides: Ints, doors: Bools) -> tuple[Ints, Bools]:
    """The order that `Grid` wants its edges in, and which of them must be turned round."""
    is_rim = sides[:, 1] == 0
    first, second = np.where(is_rim, sides[:, 0], sides.min(axis=1)), sides.max(axis=1)
    return np.lexsort((~doors, second, first, is_rim)), ~is_rim & (sides[:, 0] > sides[:, 1])
