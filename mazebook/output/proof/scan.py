"""A scan is a printed maze as pixels, with its grid laid over them."""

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
from mazebook.output.proof.expected import WallPlan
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
"""A wall of fewer pixels might not cover those on both sides of its edge."""
CORRIDOR_PX = 10
BORDER_PX = 6
PENCIL_SHARE = 0.3
"""A passage counts as open if it has this share of the narrowest corridor's width."""
ROUNDING = 0.15
"""A rounded rim strays this far from the grid's rim, in the grid's units."""
STEP_PX = 2
"""This far past an edge, a pixel is sure to be in the cell."""


@dataclass(frozen=True, eq=False)
class ScannedDoors:
    """A door is a way out of a cell, as seen from inside it."""

    cells: Ints
    edges: Ints
    middles: Floats
    inward: Floats
    is_mouth: Bools
    """A mouth is a gate or a tunnel, with a marker or a bridge just beyond it."""

    def inside(self, depth_px: Floats | float) -> Floats:
        points: Floats = self.middles + self.inward * np.reshape(depth_px, (-1, 1))
        return points


@dataclass(frozen=True, eq=False)
class Scan:
    """A scan's lengths are in pixels."""

    plan: WallPlan
    px_per_pt: float
    clear: Bools
    """Clear pixels are paper, or ink that a pencil may run over: letters, the goal and the answer."""
    stripes: Bools
    """Stripes are lines as pale as the floor. They keep nobody in, but a child would not cross one."""
    ground: Bools
    answer: Bools
    lines: Floats
    """Each edge of the grid is a polyline here."""
    cells: CellMap
    doors: ScannedDoors

    @property
    def pencil_px(self) -> int:
        """Return the radius of the pencil's tip."""
        return max(1, int(self.plan.corridor_pt * self.px_per_pt * PENCIL_SHARE / 2))

    @property
    def sway_px(self) -> float:
        """Return how far short of a gate a line can end, in a style that wobbles."""
        return self.plan.sway_pt * self.px_per_pt

    def middles(self, edges: Ints) -> Floats:
        points: Floats = self.lines[edges, self.lines.shape[1] // 2]
        return points

    def centers(self, cells: Ints) -> Floats:
        return self.plan.placed(self.plan.puzzle.grid.centers[cells]) * self.px_per_pt + BORDER_PX

    def on_page(self, point: Floats) -> Floats:
        """Return the place of a pixel in points from the page's top left corner."""
        place: Floats = (point - BORDER_PX) / self.px_per_pt + self.plan.box[:2]
        return place


def needed_px_per_pt(plan: WallPlan) -> float:
    return max(WALL_PX / plan.wall_pt, CORRIDOR_PX / max(plan.corridor_pt, 1e-3))


def scanned(page: pdfium.PdfPage, plan: WallPlan) -> Scan:
    px_per_pt, grid, palette = needed_px_per_pt(plan), plan.puzzle.grid, plan.palette
    pixels = rendered(page, plan.box.grown(BORDER_PX / px_per_pt), px_per_pt, smooth=False)
    # The border joins up all of the outside, whatever else is printed near the maze.
    pixels[:2] = pixels[-2:] = pixels[:, :2] = pixels[:, -2:] = [
        *(round(each * 255) for each in rgb(palette.paper)),
        255,
    ]
    nothing = np.zeros(pixels.shape[:2], dtype=bool)
    answer = colored(pixels, palette.answer) if plan.is_answer else nothing
    if plan.is_answer and plan.puzzle.detours:
        answer |= colored(pixels, palette.detour)
    floor = _floor(pixels, plan) if plan.floor_colors else nothing
    ground = floor if plan.is_outlined else nothing
    clear = colored(pixels, palette.paper) | answer
    if not plan.is_outlined:
        clear |= floor
    if palette.wall == palette.paper:
        clear = (floor | answer) & ~colored(pixels, palette.wall)
    bare = clear & ~answer if plan.floor_colors and not plan.is_outlined else nothing.copy()
    for center, radius_pt, on_route in plan.overprints():
        center, radius_px = center * px_per_pt + BORDER_PX, radius_pt * px_per_pt
        paint_disc(clear, center, radius_px, True)
        paint_disc(bare, center, radius_px + 1, False)
        if plan.is_answer:
            paint_disc(answer, center, radius_px + 1, on_route)

    curves = plan.placed(grid.curves(np.arange(len(grid.sides)))) * px_per_pt + BORDER_PX
    is_straight = np.allclose(curves[:, 1] * 3, curves[:, 0] * 2 + curves[:, 3])
    lines = np.stack([along(curves, t) for t in np.linspace(0, 1, 3 if is_straight else 9)], axis=1)
    cells = cell_map(lines, grid.sides, (len(clear), clear.shape[1]))
    if plan.in_scene or palette.panel:  # whatever lies beyond the rim's own ink is the open air
        rim = colored(pixels, palette.wall)
        if plan.in_scene:  # which may have the walls' colour anywhere
            maze = cells.cells != OUTSIDE
            rim = _reaching(rim, maze) & _near(maze, plan, px_per_pt)
        clear |= (cells.cells == OUTSIDE) & ~rim
    stripes = stripes_on(pixels, bare, grid.doorway * plan.scale * px_per_pt) & (cells.cells != OUTSIDE)
    return Scan(plan, px_per_pt, clear, stripes, ground, answer, lines, cells, _doors(plan, lines, px_per_pt))


def _floor(pixels: Pixels, plan: WallPlan) -> Bools:
    """Find all between the floor's darkest and lightest tints, since PDFium blends some where two meet."""
    channels = np.rint(np.array([rgb(color) for color in plan.floor_colors]) * 255)
    if plan.puzzle.grid.is_irregular:  # a picture, which may have bare parts
        channels = np.vstack([channels, np.rint(np.multiply(rgb(plan.palette.paper), 255))])
    low, high = channels.min(axis=0) - 2, channels.max(axis=0) + 2
    found = ~colored(pixels, plan.palette.wall)
    for channel in range(3):
        found &= (pixels[..., channel] >= low[channel]) & (pixels[..., channel] <= high[channel])
    return found


def _near(maze: Bools, plan: WallPlan, px_per_pt: float) -> Bools:
    """Find the pixels as far out as the rim can lie. A mouth or a picture may run on into the scene."""
    is_rounded = STYLES[plan.style].rim and not plan.is_outlined and not plan.puzzle.grid.is_irregular
    reach_pt = plan.wall_pt + plan.sway_pt + (ROUNDING * plan.scale if is_rounded else 0)
    return ~eroded(~maze, ceil(reach_pt * px_per_pt))


def _reaching(ink: Bools, maze: Bools) -> Bools:
    """Keep the pieces of ink that lie partly in the maze, whose halo parts them from the picture."""
    labels, count = ndimage.label(ink)
    is_kept = np.zeros(count + 1, dtype=bool)
    is_kept[labels[maze & ink]] = True
    found: Bools = is_kept[labels]
    return found


def _doors(plan: WallPlan, lines: Floats, px_per_pt: float) -> ScannedDoors:
    """List the passages from each side in turn, the tunnels from each end in turn, and the gates."""
    puzzle, grid = plan.puzzle, plan.puzzle.grid
    inner, gates = np.flatnonzero(puzzle.maze.open_edges()), puzzle.gaps
    tunnel_ends = np.array(puzzle.maze.crossings, dtype=np.int64).reshape(-1, 3)[:, 1:]
    cells = np.concatenate([grid.sides[inner].T.ravel(), tunnel_ends.T.ravel(), grid.sides[gates, 0]])
    edges = np.concatenate([inner, inner, tunnel_edges(puzzle).T.ravel(), gates])
    half = lines.shape[1] // 2
    middles, outward = lines[edges, half], unit(turned(lines[edges, half + 1] - lines[edges, half - 1]))
    if grid.is_irregular:  # where a door need not be in the middle of its edge
        middles, outward = _nearest_on(lines[edges], plan.placed(grid.middles(edges)) * px_per_pt + BORDER_PX)
    inward = outward * np.where(grid.sides[edges, 0] == cells, -1, 1)[:, None]
    return ScannedDoors(cells, edges, middles, inward, np.arange(len(edges)) >= 2 * len(inner))


def _nearest_on(lines: Floats, points: Floats) -> tuple[Floats, Floats]:
    """Return the place on each line that is nearest to its point, and the line's normal there."""
    a, steps = lines[:, :-1], np.diff(lines, axis=1)
    shares = np.clip(dot(points[:, None] - a, steps) / np.maximum(dot(steps, steps), 1e-9), 0, 1)
    feet = a + steps * shares[..., None]
    nearest = np.arange(len(feet)), length(feet - points[:, None]).argmin(axis=1)
    return feet[nearest], unit(turned(steps[nearest]))
