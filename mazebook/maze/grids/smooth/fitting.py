"""A picture and a tiling become a grid. `fitted` has the steps: floor, zones, cells, edges and doors."""

from math import ceil
from typing import NamedTuple

import numpy as np

from mazebook.core.disjoint import unite
from mazebook.core.geometry import Bools, Floats, Ints, along, groups, length, snapped, turned
from mazebook.maze.grids.curved import FittedGrid, LaneGrid
from mazebook.maze.grids.cutting import covering
from mazebook.maze.grids.grid import OUTSIDE, build_grid
from mazebook.maze.grids.smooth.cells import CutCells, contour_cells, cut_cells, labelled
from mazebook.maze.grids.smooth.combing import across_lanes, combed, few_between_lanes, squared_off
from mazebook.maze.grids.smooth.edges import Doorways, Edges, Guides, Walls, centered, doorways, edges_of
from mazebook.maze.grids.smooth.floor import Canvas, Floor, floor_of, parts_of, zones_of
from mazebook.maze.grids.smooth.grains import Grain
from mazebook.maze.grids.smooth.lanes import lane_cells
from mazebook.maze.grids.tilings import Tiling
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.chains import chains
from mazebook.maze.shapes.raster import Labels

BETWEEN_DOORS = 3.2
"""The doors in a border are this many cells apart."""
LARGEST_POCKET = 2
"""So many cells that no door leads to become part of a neighbour. More are left as picture."""


def best_of_each_pair(sides: Ints, merit: Floats) -> Bools:
    keys = sides.min(axis=1) * (sides.max() + 1) + sides.max(axis=1)
    order = np.lexsort((-merit, keys))
    best = np.zeros(len(sides), dtype=bool)
    best[order[np.unique(keys[order], return_index=True)[1]]] = True
    return best


def label_owners(sides: Ints, doors: Bools, lengths: Floats, keeps_all: bool) -> Ints:
    """Return what becomes of each label: itself if it is in the largest connected part, a neighbour, or 0.

    With `keeps_all` none becomes 0, which would be a hole in a rectangle.
    """
    count = int(sides.max()) + 1
    group = groups(sides[doors], count)
    sizes = np.bincount(group[np.unique(sides)], minlength=count)
    is_main = group == sizes[1:].argmax() + 1
    owner: Ints = np.arange(count) * is_main
    order = np.argsort(-lengths, kind="stable")
    for edge in order[is_main[sides[order, 0]] != is_main[sides[order, 1]]]:
        main, other = sides[edge] if is_main[sides[edge, 0]] else sides[edge, ::-1]
        if other and not owner[other] and sizes[group[other]] <= LARGEST_POCKET:
            owner[group == group[other]] = main
    for _ in range(count if keeps_all else 0):
        shut_out = order[(sides[order, 1] > 0) & ((owner[sides[order]] == 0).sum(axis=1) == 1)]
        if not len(shut_out):
            break
        pair = sides[shut_out[0]]
        owner[pair] = owner[pair].max()
    return owner


def few_in_borders(sides: Ints, doors: Bools, borders: Bools, places: Floats, merit: Floats) -> Bools:
    """Return the doors that stay: in a border those that are needed, and others that are far from them."""
    count, kept = int(sides.max()) + 1, doors & ~borders
    group, leaders = groups(sides[kept], count), list(range(count))
    offered = np.flatnonzero(doors & borders)
    offered = offered[np.argsort(-merit[offered], kind="stable")]
    chosen = [edge for edge in offered if unite(leaders, *group[sides[edge]].tolist())]
    for edge in offered:
        if not chosen or length(places[chosen] - places[edge]).min().round(2) > BETWEEN_DOORS:
            chosen.append(edge)
    kept[chosen] = True
    return kept


def with_narrow_doors(sides: Ints, is_wide: Bools, clearance: Floats) -> Bools:
    """Add the widest of the narrow doors, as far as they are needed to join the cells."""
    count, is_inner, doors = int(sides.max()) + 1, sides[:, 1] > 0, is_wide.copy()
    group, leaders = groups(sides[is_wide & is_inner], count), list(range(count))
    offered = np.flatnonzero(is_inner & ~is_wide & (clearance >= NARROW_PENCIL / 2))
    for edge in offered[np.argsort(-clearance[offered], kind="stable")]:
        doors[edge] = unite(leaders, *group[sides[edge]].tolist())
    return doors


FEWEST_CELLS = 12
# In cells.
PENCIL = 0.62
"""No passage is narrower, unless the tiling's own doors are narrow."""
NARROW_PENCIL = 0.4
"""Joined letters are a chain, which one narrow door would cut. They keep such a door, and say so."""
LANE_PENCIL = 0.68
"""No passage between lanes is narrower."""
LEAST_ROOM = 0.72
"""A cell that the outline has cut is at least this wide."""
STUB = 0.6
FLOWING_STUB = 0.3
"""Drawing the ends of a longer wall together would kink the lines that follow the outline."""
TO_A_CORNER = 0.14


def pencil_of(tiling: Tiling) -> float:
    return LANE_PENCIL if tiling.grain else min(PENCIL, 0.8 * tiling.doorway)


class Cut(NamedTuple):
    """These cells can all be reached. They go by their labels."""

    edges: Edges
    centers: Floats
    cells: CutCells
    ways: Doorways
    is_wide: Bools
    in_maze: Bools
    """This says of each pixel whether it is in the maze."""


def cut_up(
    tiling: Tiling,
    grain: Grain | None,
    canvas: Canvas,
    floor: Floor,
    zones: Labels,
    least_px: float,
    is_chain: bool = False,
) -> Cut | None:
    cells, guides = _cells(tiling, grain, canvas, zones, floor)
    if not cells:
        return None
    stub = FLOWING_STUB if tiling.follows_outline else min(STUB, 0.62 * tiling.doorway)
    edges = edges_of(cells, guides, canvas.cell_px, stub * canvas.cell_px)
    edges = _outside_on_the_left(edges._replace(curves=snapped(canvas.in_units(edges.curves)) / 4096))
    if grain:
        is_fixed = np.ptp(cells.zones[edges.sides], axis=1) > 0
        edges = combed(edges, is_fixed, across_lanes(edges.sides, cells.tiles))
    if is_page := bool(grain and not grain.has_shore):
        edges = squared_off(edges, np.array([canvas.art.width, canvas.art.height]) * canvas.side)
    walls = Walls(edges)
    centers = snapped(centered(walls, canvas.in_units(cells.middles))) / 4096
    ways, least = doorways(edges, walls, centers), pencil_of(tiling) / 2 - 0.01
    is_inner, is_wide = edges.sides[:, 1] > 0, ways.clearance >= least
    owner = label_owners(edges.sides, is_inner & is_wide, edges.chords, is_page)
    if is_chain and not owner[edges.sides[:, 0]].all():
        is_wide = with_narrow_doors(edges.sides, is_wide, ways.clearance)
        owner = label_owners(edges.sides, is_inner & is_wide, edges.chords, is_page)
    in_maze = (owner > 0).take(cells.labels)
    if len(np.unique(owner)) <= FEWEST_CELLS or np.count_nonzero(in_maze | floor.islands) < least_px:
        return None
    if (owner[edges.sides] != edges.sides).any():
        # Taking walls away only makes room, so the doors that were measured stay good.
        sides = owner[edges.sides]
        clearance = ways.clearance * (sides == edges.sides).all(axis=1)
        kept = sides[:, 0] != sides[:, 1]
        edges = _outside_on_the_left(Edges(edges.curves[kept], sides[kept], edges.curved[kept]))
        ways = Doorways(ways.places[kept], ways.headings[kept], clearance[kept])
        is_wide = is_wide[kept] & (ways.clearance > 0)
    return Cut(edges, centers, cells, ways, is_wide, in_maze)


def _cells(
    tiling: Tiling, grain: Grain | None, canvas: Canvas, zones: Labels, floor: Floor
) -> tuple[CutCells | None, Guides]:
    from scipy.spatial import KDTree

    cell_px, walkable = canvas.cell_px, (zones * floor.walkable).astype(np.int32)
    room = PENCIL if tiling.follows_outline else LEAST_ROOM
    radius_px = (pencil_of(tiling) if tiling.cells_per_site > 1 else room) / 2 * cell_px
    if tiling.follows_outline:
        labels = lane_cells(grain, walkable, cell_px) if grain else contour_cells(zones, cell_px)
        cells = cut_cells(labels, walkable, cell_px, radius_px, True)
        return cells, Guides(canvas.to_picture, None)
    size = np.array([canvas.art.width, canvas.art.height]) * canvas.side
    tiles, middle = covering(tiling, *size)
    whole, shift = build_grid(tiles, tiling.doorway), np.round((size / 2 - middle) * cell_px) / cell_px
    curves_px = canvas.in_px(whole.curves(np.arange(len(whole.sides))) + shift)
    cells = cut_cells(labelled(whole, curves_px, zones.shape), walkable, cell_px, radius_px, False)

    def moved_to(places: Floats, points_px: Floats) -> Floats:
        places_px = canvas.in_px(places + shift)
        gaps, nearest = KDTree(places_px).query(points_px)
        return np.where((np.round(gaps, 3) < TO_A_CORNER * cell_px)[:, None], places_px[nearest], points_px)

    return (
        cells and cells._replace(middles=moved_to(whole.centers, cells.middles)),
        Guides(canvas.to_picture, None if tiling.rings else lambda points: moved_to(whole.points, points)),
    )


def _outside_on_the_left(edges: Edges) -> Edges:
    back = edges.sides[:, :1] == 0
    curves = np.where(back[..., None], edges.curves[:, ::-1], edges.curves)
    return edges._replace(curves=curves, sides=np.where(back, edges.sides[:, ::-1], edges.sides))


LEAST_CELL_PX = 14
LEAST_LANE_PX = 8
"""A rectangle of lanes needs fewer, since its walls are combed and it has no outline to keep."""
LEAST_SIDE_PX = 360
LEAST_SHARE = 0.45
"""This much of the picture must be maze."""
LETTERS_SHARE = 0.85
KEPT_WITH_BORDERS = 0.9
"""Borders are given up unless they keep this much of the floor."""
OPEN_AIR = 1.3
"""This many cells in front of a gate must be blank."""


def fitted(
    tiling: Tiling,
    art: Artwork,
    side: float,
    grain: Grain | None = None,
    is_text: bool = False,
    is_joined: bool = False,
) -> FittedGrid | None:
    """Return the grid, with the picture's longer side so many units long; None if it has too little room."""
    least_cell_px = LEAST_LANE_PX if grain and not grain.has_shore else LEAST_CELL_PX
    canvas = Canvas(art, side, 2 * ceil(max(least_cell_px, LEAST_SIDE_PX / side / art.squareness) / 2))
    cell_px = canvas.cell_px
    paint = art.painted(side * cell_px, canvas.margin_px)
    joins_all = is_text and not is_joined  # Joined letters have bridges already, and their dots stay outside.
    least_px = np.count_nonzero(paint) * (LETTERS_SHARE if joins_all else LEAST_SHARE)
    floor = floor_of(art, paint, cell_px, joins_all)
    if not floor or floor.within_rim.sum() < least_px:
        return None
    parts = parts_of(art, floor)
    zones, whole = zones_of(parts, floor, cell_px, tiling.follows_outline), floor.within_rim.astype(np.int32)
    if zones.max() > 1:
        # A narrow zone can shut off what lies behind it, and then the maze does better without borders.
        most_px = max(least_px, floor.within_rim.sum() * KEPT_WITH_BORDERS)
        cut = cut_up(tiling, grain, canvas, floor, zones, most_px)
        if grid := cut and _grid(tiling, grain, canvas, floor, parts, cut):
            return grid
    cut = cut_up(tiling, grain, canvas, floor, whole, least_px, is_joined)
    return cut and _grid(tiling, grain, canvas, floor, parts, cut)


def _grid(
    tiling: Tiling, grain: Grain | None, canvas: Canvas, floor: Floor, parts: Labels, cut: Cut
) -> FittedGrid | None:
    """Return the grid, or None if there is no place for two gates."""
    edges, centers, cells, ways, is_wide, in_maze = cut
    art, side, cell_px, paint = canvas.art, canvas.side, canvas.cell_px, floor.paint
    is_inner, pencil = edges.sides[:, 1] > 0, pencil_of(tiling)
    samples = np.stack([along(edges.curves, t) for t in (0.1, 0.3, 0.5, 0.7, 0.9)], axis=1)
    lines = raster.grown(raster.seams(parts), ceil(cell_px / 7))
    zone = cells.zones[edges.sides]
    borders = is_inner & (zone[:, 0] != zone[:, 1]) & (canvas.at(lines, samples).sum(axis=1) > 2)
    shores = ~is_inner & (canvas.at(raster.grown(floor.islands, 2), samples).sum(axis=1) > 2)
    merit = ways.clearance + np.minimum(edges.chords, 1).round(2) / 100
    doors = is_inner & is_wide & best_of_each_pair(edges.sides, merit)
    doors = few_in_borders(edges.sides, doors, borders, ways.places, merit)
    if grain:
        is_between = ~borders & ~across_lanes(edges.sides, cells.tiles)
        doors = few_between_lanes(edges, doors, is_between, grain.worth_of_walls(ways.places / side))
    gates = ~is_inner & is_wide & _lead_outside(canvas, floor, ways.places, ways.headings, pencil)
    if len(np.unique(edges.sides[gates, 0])) < 2:
        return None

    beyond = chains(
        ((paint > 0) & ~raster.grown(in_maze | floor.islands, ceil(cell_px / 4))).astype(np.int32)
    ).points[::3]
    narrowest = float(ways.clearance[doors].min())
    order, flipped = _in_grid_order(edges.sides, doors)
    cubics = np.where(flipped[:, None, None], edges.curves[:, ::-1], edges.curves)[order]
    labels, sides = np.unique(
        np.where(flipped[:, None], edges.sides[:, ::-1], edges.sides), return_inverse=True
    )
    points, ends = np.unique(cubics[:, [0, 3], ::-1].reshape(-1, 2), axis=0, return_inverse=True)
    return (LaneGrid if tiling.grain else FittedGrid)(
        centers=centers[labels[1:]],
        points=points[:, ::-1],
        ends=ends.reshape(-1, 2),
        sides=sides.reshape(-1, 2)[order] + OUTSIDE,
        arcs=np.zeros(len(order), dtype=bool),
        doorway=pencil if narrowest >= pencil / 2 - 0.01 else 2 * narrowest,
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
    """Say whether there is blank paper in front of each place, and not a hole or more of the picture."""
    solid = (floor.paint > 0) | floor.within_rim
    solid |= raster.in_holes(raster.grown(solid, canvas.cell_px // 4))
    steps = [(min(0.15, 2.5 / canvas.cell_px), 0), (0.15, 0)]
    steps += [(ahead, aside) for ahead in np.linspace(0.35, OPEN_AIR, 5) for aside in (-1, 0, 1)]
    axes = np.stack([headings, turned(headings) * pencil * 0.45], axis=1)
    return ~np.asarray(canvas.at(solid, places[:, None] + np.array(steps) @ axes).any(axis=1))


def _in_grid_order(sides: Ints, doors: Bools) -> tuple[Ints, Bools]:
    """Return the order that `Grid` wants its edges in, and which of them must be turned round."""
    is_rim = sides[:, 1] == 0
    first, second = np.where(is_rim, sides[:, 0], sides.min(axis=1)), sides.max(axis=1)
    return np.lexsort((~doors, second, first, is_rim)), ~is_rim & (sides[:, 0] > sides[:, 1])
