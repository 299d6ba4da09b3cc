"""A walled maze as a figure: walls, markers, a trail and the answer."""

from collections.abc import Callable, Iterable

import numpy as np

from mazebook.draw.corridors import corridors, outline
from mazebook.draw.drawing import Drawing
from mazebook.draw.figure import WHITE, Cap, Figure, Fill, Layer, Stroke
from mazebook.draw.look import Look
from mazebook.draw.measures import Measures, is_cut
from mazebook.draw.routes import answer_line, gate_edges, label_spots
from mazebook.draw.styles.registry import STYLES
from mazebook.fonts.outlines import text_path
from mazebook.geometry import Path
from mazebook.grids.grid import OUTSIDE, Grid
from mazebook.puzzles.puzzle import WalledPuzzle


def walled_figure(puzzle: WalledPuzzle, look: Look, sizes: Measures) -> Figure:
    drawing, palette, trail = Drawing(puzzle, look, sizes), look.palette, puzzle.trail
    style, placed = drawing.style, drawing.placed
    if sizes.tube:
        layers = corridors(puzzle, style, palette, sizes, placed)
    else:
        layers = _walls(puzzle, look, sizes, placed)
    layers += drawing.markers

    reach = (sizes.tube or 0) / 2 + style.sway * 0.6
    line = answer_line(puzzle, sweeping=style.walls is None, bridge_reach=reach)
    route = Stroke(placed(line), palette.answer, max(sizes.answer_pt, look.least_line_pt), "butt")
    if not trail:
        return drawing.figure(layers, [route], route)

    middles = placed(Path("", label_spots(puzzle, sweeping=style.walls is None))).points
    size_pt = sizes.label_size_pt(trail.values())

    def letters(cells: Iterable[int], color: str) -> Fill:
        paths = (text_path(trail[cell]).moved(size_pt, *middles[cell]) for cell in cells)
        return Fill(Path.join(paths), color)

    found = [cell for cell in puzzle.solution.tolist() if cell in trail]
    spots = Path.segments(middles[found, None] + [(0, 0), (0.02, 0)])
    cleared = Stroke(spots, WHITE, min(sizes.label_pt * 1.15, sizes.corridor_pt * 0.92))
    return drawing.figure(
        [*layers, letters(trail, palette.wall)],
        [route, cleared, letters(found, palette.letters or palette.wall)],
        route,
    )


def _walls(puzzle: WalledPuzzle, look: Look, sizes: Measures, placed: Callable[[Path], Path]) -> list[Layer]:
    grid, style, palette = puzzle.grid, STYLES[look.style], look.palette
    assert style.walls
    closed = ~puzzle.maze.open_edges()
    closed[gate_edges(puzzle)] = False
    cap: Cap = "square" if style.crisp and grid.derived(_is_right_angled) else "round"
    layers: list[Layer] = [Stroke(placed(style.walls(grid, closed)), palette.wall, sizes.wall_pt, cap)]
    if sizes.rim_pt > sizes.wall_pt:
        outer = closed & (grid.sides[:, 1] == OUTSIDE)
        rim = style.rim(grid, closed) if style.rim else style.walls(grid, outer)
        layers.append(Stroke(placed(rim), palette.wall, sizes.rim_pt, cap))
    if palette.wash and is_cut(puzzle.recipe) and not style.rim:
        layers.insert(0, Fill(placed(grid.derived(outline)), palette.wash))
    return layers


def _is_right_angled(grid: Grid) -> bool:
    return bool((np.abs(grid.normals(np.arange(min(len(grid.ends), 64)))).max(axis=1) > 0.9999).all())
