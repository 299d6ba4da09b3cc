"""A floor cut into cells that all can be reached, with their edges and doorways."""

from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Bools, Floats, Ints, snapped
from mazebook.maze.grids.grid import build_grid
from mazebook.maze.grids.mask import covering
from mazebook.maze.grids.smooth import network
from mazebook.maze.grids.smooth.canvas import Canvas
from mazebook.maze.grids.smooth.cells import CutCells, cut_cells, labelled
from mazebook.maze.grids.smooth.contour import contour_cells
from mazebook.maze.grids.smooth.doors import Doorways, Walls, centered, doorways
from mazebook.maze.grids.smooth.edges import Edges, Guides, edges_of
from mazebook.maze.grids.smooth.floor import Floor
from mazebook.maze.grids.tiling import Tiling
from mazebook.maze.shapes.raster import Labels

LEAST_CELLS = 12
# In cells.
PENCIL = 0.62
"""The narrowest passage, unless the tiling's own doors are narrow."""
LEAST_ROOM = 0.72
"""The width of a cell that the outline has cut."""
STUB = 0.6
FLOWING_STUB = 0.3
"""Drawing the ends of a longer one together would kink the lines that follow the outline."""
TO_A_CORNER = 0.14


def pencil_of(tiling: Tiling) -> float:
    return min(PENCIL, 0.8 * tiling.doorway)


class Cut(NamedTuple):
    """Cells that all can be reached, by their labels."""

    edges: Edges
    centers: Floats
    zones: Ints
    ways: Doorways
    is_wide: Bools
    in_maze: Bools
    """For each pixel."""


def cut_up(tiling: Tiling, canvas: Canvas, floor: Floor, zones: Labels, least_px: float) -> Cut | None:
    cells, guides = _cells(tiling, canvas, zones, floor)
    if not cells:
        return None
    stub = FLOWING_STUB if tiling.follows_outline else min(STUB, 0.62 * tiling.doorway)
    edges = edges_of(cells, guides, canvas.cell_px, stub * canvas.cell_px)
    edges = _outside_on_the_left(edges._replace(curves=snapped(canvas.in_units(edges.curves)) / 4096))
    walls = Walls(edges)
    centers = snapped(centered(walls, canvas.in_units(cells.middles))) / 4096
    ways, least = doorways(edges, walls, centers), pencil_of(tiling) / 2 - 0.01
    owner = network.owners(edges.sides, (edges.sides[:, 1] > 0) & (ways.clearance >= least), edges.chords)
    in_maze = owner[cells.labels] > 0
    if len(np.unique(owner)) <= LEAST_CELLS or (in_maze | floor.islands).sum() < least_px:
        return None
    if (owner[edges.sides] != edges.sides).any():
        # Taking walls away only makes room, so the doors that were measured stay good.
        sides = owner[edges.sides]
        clearance = ways.clearance * (sides == edges.sides).all(axis=1)
        kept = sides[:, 0] != sides[:, 1]
        edges = _outside_on_the_left(Edges(edges.curves[kept], sides[kept], edges.curved[kept]))
        ways = Doorways(ways.places[kept], ways.headings[kept], clearance[kept])
    return Cut(edges, centers, cells.zones, ways, ways.clearance >= least, in_maze)


def _cells(tiling: Tiling, canvas: Canvas, zones: Labels, floor: Floor) -> tuple[CutCells | None, Guides]:
    from scipy.spatial import KDTree

    cell_px, walkable = canvas.cell_px, (zones * floor.walkable).astype(np.int32)
    room = PENCIL if tiling.follows_outline else LEAST_ROOM
    radius_px = (pencil_of(tiling) if tiling.cells_per_site > 1 else room) / 2 * cell_px
    if tiling.follows_outline:
        cells = cut_cells(contour_cells(zones, cell_px), walkable, cell_px, radius_px, True)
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
