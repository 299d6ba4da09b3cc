"""A printed maze as pixels, with its grid laid over them."""

from dataclasses import dataclass
from math import ceil

import numpy as np
import pypdfium2 as pdfium
from scipy import ndimage

from mazebook.core.geometry import Bools, Floats, Ints, along, dot, length, turned, unit
from mazebook.maze.draw.colors import rgb
from mazebook.maze.draw.routes import tunnel_edges
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.grids.grid import OUTSIDE
from mazebook.output.proof.expected import Chart
from mazebook.output.proof.pixels import (
    CellMap,
    Pixels,
    cell_map,
    colored,
    eroded,
    paint_disc,
    rendered,
    stripes_on,
)

WALL_PX = 2.6
"""Any thinner, and the wall might not cover the pixels on both sides of its edge."""
CORRIDOR_PX = 10
BORDER_PX = 6
PENCIL_SHARE = 0.3
"""Of the narrowest corridor: how wide a passage must be to count as open."""
ROUNDING = 0.15
"""How far a rounded rim strays from the grid's, in its units."""
STEP_PX = 2
"""How far past an edge a pixel is sure to be in the cell."""


@dataclass(frozen=True, eq=False)
class ScannedDoors:
    """Each way out of a cell, as seen from inside it."""

    cells: Ints
    edges: Ints
    middles: Floats
    inward: Floats
    is_mouth: Bools
    """A gate or a tunnel, with a marker or a bridge just beyond it."""

    def inside(self, depth_px: Floats | float) -> Floats:
        points: Floats = self.middles + self.inward * np.reshape(depth_px, (-1, 1))
        return points


@dataclass(frozen=True, eq=False)
class Scan:
    """Lengths are in pixels."""

    chart: Chart
    px_per_pt: float
    clear: Bools
    """Paper, and what a pencil may run over: letters, the goal and a key's line."""
    stripes: Bools
    """Lines that are as pale as the floor. They keep nobody in, but a child would not cross one."""
    ground: Bools
    answer: Bools
    lines: Floats
    """Each edge of the grid as a polyline."""
    cells: CellMap
    doors: ScannedDoors

    @property
    def pencil_px(self) -> int:
        """The radius of its tip."""
        return max(1, int(self.chart.corridor_pt * self.px_per_pt * PENCIL_SHARE / 2))

    @property
    def sway_px(self) -> float:
        """In a style that wobbles, a line that ends at a gate can fall this far short of it."""
        return self.chart.sway_pt * self.px_per_pt

    def middles(self, edges: Ints) -> Floats:
        points: Floats = self.lines[edges, self.lines.shape[1] // 2]
        return points

    def centers(self, cells: Ints) -> Floats:
        return self.chart.placed(self.chart.puzzle.grid.centers[cells]) * self.px_per_pt + BORDER_PX

    def on_page(self, point: Floats) -> Floats:
        """In points from the page's top left corner."""
        place: Floats = (point - BORDER_PX) / self.px_per_pt + self.chart.box[:2]
        return place


def needed_px_per_pt(chart: Chart) -> float:
    return max(WALL_PX / chart.wall_pt, CORRIDOR_PX / max(chart.corridor_pt, 1e-3))


def scanned(page: pdfium.PdfPage, chart: Chart) -> Scan:
    px_per_pt, grid, palette = needed_px_per_pt(chart), chart.puzzle.grid, chart.palette
    pixels = rendered(page, chart.box.grown(BORDER_PX / px_per_pt), px_per_pt, smooth=False)
    # The border joins up all of the outside, whatever else is printed near the maze.
    pixels[:2] = pixels[-2:] = pixels[:, :2] = pixels[:, -2:] = [
        *(round(each * 255) for each in rgb(palette.paper)),
        255,
    ]
    nothing = np.zeros(pixels.shape[:2], dtype=bool)
    answer = colored(pixels, palette.answer) if chart.is_key else nothing
    if chart.is_key and chart.puzzle.detours:
        answer |= colored(pixels, palette.detour)
    floor = _floor(pixels, chart) if chart.floor_colors else nothing
    ground = floor if chart.is_outlined else nothing
    clear = colored(pixels, palette.paper) | answer
    if not chart.is_outlined:
        clear |= floor
    if palette.wall == palette.paper:
        clear = (floor | answer) & ~colored(pixels, palette.wall)
    bare = clear & ~answer if chart.floor_colors and not chart.is_outlined else nothing.copy()
    for center, radius_pt, on_route in chart.overprints():
        center, radius_px = center * px_per_pt + BORDER_PX, radius_pt * px_per_pt
        paint_disc(clear, center, radius_px, True)
        paint_disc(bare, center, radius_px + 1, False)
        if chart.is_key:
            paint_disc(answer, center, radius_px + 1, on_route)

    curves = chart.placed(grid.curves(np.arange(len(grid.sides)))) * px_per_pt + BORDER_PX
    is_straight = np.allclose(curves[:, 1] * 3, curves[:, 0] * 2 + curves[:, 3])
    lines = np.stack([along(curves, t) for t in np.linspace(0, 1, 3 if is_straight else 9)], axis=1)
    cells = cell_map(lines, grid.sides, (len(clear), clear.shape[1]))
    if chart.in_scene or palette.panel:  # whatever lies beyond the rim's own ink is the open air
        rim = colored(pixels, palette.wall)
        if chart.in_scene:  # which may have the walls' colour anywhere
            maze = cells.cells != OUTSIDE
            rim = _reaching(rim, maze) & _near(maze, chart, px_per_pt)
        clear |= (cells.cells == OUTSIDE) & ~rim
    stripes = stripes_on(pixels, bare, grid.doorway * chart.scale * px_per_pt) & (cells.cells != OUTSIDE)
    return Scan(
        chart, px_per_pt, clear, stripes, ground, answer, lines, cells, _doors(chart, lines, px_per_pt)
    )


def _floor(pixels: Pixels, chart: Chart) -> Bools:
    """All between the floor's darkest and lightest, since PDFium blends a few pixels where two tints meet."""
    channels = np.rint(np.array([rgb(color) for color in chart.floor_colors]) * 255)
    if chart.puzzle.grid.is_irregular:  # a picture, which may have bare parts
        channels = np.vstack([channels, np.rint(np.multiply(rgb(chart.palette.paper), 255))])
    low, high = channels.min(axis=0) - 2, channels.max(axis=0) + 2
    found = ~colored(pixels, chart.palette.wall)
    for channel in range(3):
        found &= (pixels[..., channel] >= low[channel]) & (pixels[..., channel] <= high[channel])
    return found


def _near(maze: Bools, chart: Chart, px_per_pt: float) -> Bools:
    """As far out as the rim can lie. A corridor's mouth or a shape's picture may run on into the scene."""
    is_rounded = STYLES[chart.style].rim and not chart.is_outlined and not chart.puzzle.grid.is_irregular
    reach_pt = chart.wall_pt + chart.sway_pt + ROUNDING * chart.scale * bool(is_rounded)
    return ~eroded(~maze, ceil(reach_pt * px_per_pt))


def _reaching(ink: Bools, maze: Bools) -> Bools:
    """The pieces of ink that lie partly in the maze. Its halo parts them from the picture."""
    labels, count = ndimage.label(ink)
    is_kept = np.zeros(count + 1, dtype=bool)
    is_kept[labels[maze & ink]] = True
    found: Bools = is_kept[labels]
    return found


def _doors(chart: Chart, lines: Floats, px_per_pt: float) -> ScannedDoors:
    """Passages from one side, then from the other; tunnels from one end, then the other; last the gates."""
    puzzle, grid = chart.puzzle, chart.puzzle.grid
    inner, gates = np.flatnonzero(puzzle.maze.open_edges()), puzzle.gaps
    tunnel_ends = np.array(puzzle.maze.crossings, dtype=np.int64).reshape(-1, 3)[:, 1:]
    cells = np.concatenate([grid.sides[inner].T.ravel(), tunnel_ends.T.ravel(), grid.sides[gates, 0]])
    edges = np.concatenate([inner, inner, tunnel_edges(puzzle).T.ravel(), gates])
    half = lines.shape[1] // 2
    middles, outward = lines[edges, half], unit(turned(lines[edges, half + 1] - lines[edges, half - 1]))
    if grid.is_irregular:  # where a door need not be in the middle of its edge
        middles, outward = _nearest_on(
            lines[edges], chart.placed(grid.middles(edges)) * px_per_pt + BORDER_PX
        )
    inward = outward * np.where(grid.sides[edges, 0] == cells, -1, 1)[:, None]
    return ScannedDoors(cells, edges, middles, inward, np.arange(len(edges)) >= 2 * len(inner))


def _nearest_on(lines: Floats, points: Floats) -> tuple[Floats, Floats]:
    """The place on each line that is nearest to its point, and the line's normal there."""
    a, steps = lines[:, :-1], np.diff(lines, axis=1)
    shares = np.clip(dot(points[:, None] - a, steps) / np.maximum(dot(steps, steps), 1e-9), 0, 1)
    feet = a + steps * shares[..., None]
    nearest = np.arange(len(feet)), length(feet - points[:, None]).argmin(axis=1)
    return feet[nearest], unit(turned(steps[nearest]))
