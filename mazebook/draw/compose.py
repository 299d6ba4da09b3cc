"""A puzzle as a figure: walls, markers, labels and the answer."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from mazebook.draw.corridors import corridors, outline
from mazebook.draw.figure import WHITE, Cap, Figure, Fill, Inset, Layer, Stroke
from mazebook.draw.look import Look
from mazebook.draw.markers import markers
from mazebook.draw.measures import Measures, is_cut, measures
from mazebook.draw.routes import answer_line, gate_edges, label_spots
from mazebook.draw.styles.registry import STYLES
from mazebook.fonts.catalog import WIDEST, width_em
from mazebook.fonts.outlines import text_path
from mazebook.geometry import Box, Floats, Path
from mazebook.grids.grid import OUTSIDE, Grid
from mazebook.puzzles.puzzle import Puzzle


def draw(
    puzzle: Puzzle, look: Look, width_pt: float, height_pt: float, labels: Mapping[int, str] | None = None
) -> Figure:
    """As large as fits in the room. The figure's own size is the box round its ink."""
    grid, style, palette = puzzle.maze.grid, STYLES[look.style], look.palette
    sizes = measures(grid, puzzle.recipe, look, width_pt, height_pt)
    marks = markers(puzzle, look, sizes)
    answer_pt = max(sizes.answer_pt, look.least_line_pt)
    walls_box = Box(*np.multiply(grid.box.grown(style.sway), sizes.scale).tolist()).grown(sizes.rim_pt / 2)
    box = walls_box.union(*(box for _, box in marks))
    x, y = -box.left, -box.top

    def placed(path: Path) -> Path:
        return (style.bend(path, puzzle.id) if style.bend else path).moved(sizes.scale, x, y)

    if sizes.tube:
        layers = corridors(puzzle, style, palette, sizes, placed)
    else:
        layers = _walls(puzzle, look, sizes, placed)
    layers += [_moved(layer, x, y) for layer, _ in marks]

    reach = (sizes.tube or 0) / 2 + style.sway * 0.6
    line = answer_line(puzzle, sweeping=style.walls is None, bridge_reach=reach)
    answer: list[Layer] = [Stroke(placed(line), palette.answer, answer_pt, "butt")]
    if labels:
        middles = placed(Path("", label_spots(puzzle, sweeping=style.walls is None))).points
        layers.append(Fill(_lettering(middles, labels, sizes), palette.wall))
        found = {cell: labels[cell] for cell in puzzle.solution.tolist() if cell in labels}
        spots = Path.segments(middles[list(found), None] + [(0, 0), (0.02, 0)])
        answer += [
            Stroke(spots, WHITE, min(sizes.label_pt * 1.15, sizes.corridor_pt * 0.92)),
            Fill(_lettering(middles, found, sizes, labels), palette.wall),
        ]
    marked = tuple(each.moved(x, y) for _, each in marks)
    return Figure(box.width, box.height, tuple(layers), tuple(answer), sizes.scale, (x, y), marked)


def _walls(puzzle: Puzzle, look: Look, sizes: Measures, placed: Callable[[Path], Path]) -> list[Layer]:
    grid, style, palette = puzzle.maze.grid, STYLES[look.style], look.palette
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


def label_size_pt(labels: Mapping[int, str], sizes: Measures) -> float:
    """One size for all, at which the widest fits its corridor."""
    return sizes.label_pt / max(1, *(width_em(label, WIDEST.bold) for label in labels.values()))


def _lettering(
    middles: Floats, labels: Mapping[int, str], sizes: Measures, among: Mapping[int, str] | None = None
) -> Path:
    size_pt = label_size_pt(among or labels, sizes)
    return Path.join(text_path(label).moved(size_pt, *middles[cell]) for cell, label in labels.items())


def _is_right_angled(grid: Grid) -> bool:
    return bool((np.abs(grid.normals(np.arange(min(len(grid.ends), 64)))).max(axis=1) > 0.9999).all())


def _moved(layer: Layer, x: float, y: float) -> Layer:
    if isinstance(layer, Inset):
        return replace(layer, box=layer.box.moved(x, y))
    return replace(layer, path=layer.path.moved(1, x, y))
