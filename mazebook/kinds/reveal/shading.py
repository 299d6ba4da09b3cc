"""The answer as a picture."""

from dataclasses import replace

import numpy as np

from mazebook.core.geometry import Ints, Path
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Figure, Fill, Stroke
from mazebook.maze.draw.outlines import outline
from mazebook.maze.grids.grid import OUTSIDE, Grid
from mazebook.maze.making.puzzle import WalledPuzzle

SHADE = 0.62
"""The tint of the answer's colour that fills the route's cells."""
LINE_SHARE = 0.72
"""Of a corridor."""


def shaded(figure: Figure, drawing: Drawing[WalledPuzzle]) -> Figure:
    """The route's cells are filled, with the walls and a broad line over them, so it can be followed."""
    assert figure.route
    puzzle, look, sizes = drawing.puzzle, drawing.look, drawing.sizes
    line = replace(figure.route, width_pt=max(sizes.corridor_pt * LINE_SHARE, figure.route.width_pt))
    cells = Fill(drawing.placed(_round(puzzle.grid, puzzle.solution)), look.palette.tint(line.color, SHADE))
    walls = (
        each
        for each in figure.layers
        if drawing.style.walls
        and isinstance(each, Stroke)
        and (each.color, each.width_pt) == (look.palette.wall, sizes.wall_pt)
    )
    colors = figure.floor_colors + (cells.color,) * look.is_key
    return replace(figure, answer=(cells, *walls, line), floor_colors=colors)


def _round(grid: Grid, cells: Ints) -> Path:
    """The outline of these cells: that of a grid which has only the edges between them and the rest."""
    is_within = np.isin(grid.sides, cells)
    edges = np.flatnonzero(is_within[:, 0] != is_within[:, 1])
    ends = np.where(is_within[edges, :1], grid.ends[edges], grid.ends[edges, ::-1])
    return outline(replace(grid, ends=ends, sides=np.full_like(ends, OUTSIDE), arcs=grid.arcs[edges]))
