"""Outlined corridors: a wide stroke along every passage, and a narrower one, of bare paper, over it."""

from collections.abc import Callable

import numpy as np

from mazebook.core.geometry import Path
from mazebook.maze.draw.figure import Cap, Layer, Stroke
from mazebook.maze.draw.look import Palette
from mazebook.maze.draw.measures import Measures
from mazebook.maze.draw.outlines import room_in
from mazebook.maze.draw.routes import bridge_middles, corridor_middles
from mazebook.maze.draw.styles.style import Style
from mazebook.maze.making.puzzle import WalledPuzzle


def corridors(
    puzzle: WalledPuzzle, style: Style, palette: Palette, sizes: Measures, placed: Callable[[Path], Path]
) -> list[Layer]:
    """The outlined corridors and the bridges, from the bottom up."""
    assert sizes.tube
    grid, outer_pt = puzzle.grid, sizes.tube * sizes.scale
    is_fitted = grid.is_irregular
    cap: Cap = "square" if style.crisp and not is_fitted else "round"
    tubes = [(placed(corridor_middles(puzzle, sweeping=style.walls is None)), outer_pt)]
    for cell in puzzle.stops:
        spot = grid.centers[[cell] * 2] + [(0, 0), (0.004, 0)]
        tubes.append(
            (
                placed(Path.polyline(spot)),
                (2 * room_in(grid, cell) - 0.28 * min(room_in(grid, cell), 1)) * sizes.scale,
            )
        )
    gaps = puzzle.gaps
    # Where the rim curves inward, a corridor's sides must run on a little to reach it.
    depths = np.array([0.14 * is_fitted, 0.56])[:, None] * sizes.tube
    mouths = grid.middles(gaps)[:, None] + grid.normals(gaps)[:, None] * depths
    bridges = []
    if puzzle.maze.crossings:
        # A bridge is its stretch of corridor drawn again, so its sides meet the walls however they wobble.
        over = placed(bridge_middles(puzzle, sweeping=style.walls is None))
        bridges = [
            Stroke(over, palette.wall, outer_pt, "butt"),
            Stroke(over, palette.paper, outer_pt - 2 * sizes.wall_pt, cap),
        ]
    return [
        *(Stroke(path, palette.wall, width_pt, cap) for path, width_pt in tubes),
        *(Stroke(path, palette.paper, width_pt - 2 * sizes.wall_pt, cap) for path, width_pt in tubes),
        # The cap of the wide stroke would close each gate.
        Stroke(placed(Path.segments(mouths)), palette.paper, outer_pt * 1.06, "butt"),
        *bridges,
    ]
