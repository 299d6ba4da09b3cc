"""A puzzle as the player's script needs it. It holds no solution, so it may go on a site without answers."""

from collections.abc import Mapping

import numpy as np

from mazebook.draw.figure import STEPS_PER_PT, Figure
from mazebook.geometry import Floats, length
from mazebook.grids.registry import TILINGS
from mazebook.puzzles.puzzle import Puzzle


def board(puzzle: Puzzle, figure: Figure, labels: Mapping[int, str]) -> dict[str, object]:
    """Places are in the units of the figure's SVG; lists of pairs are laid end to end."""
    maze, grid = puzzle.maze, puzzle.maze.grid
    is_square = TILINGS[puzzle.recipe.grid].square
    steps = figure.scale * STEPS_PER_PT

    def placed(points: Floats) -> list[int]:
        on_page = points * steps + np.multiply(figure.origin, STEPS_PER_PT)
        return list(map(int, np.rint(on_page).ravel()))

    a, b = grid.sides[: grid.inner_count].T
    return {
        "id": puzzle.id,
        "box": [0, 0, round(figure.width_pt * STEPS_PER_PT), round(figure.height_pt * STEPS_PER_PT)],
        "pitch": round(float(np.median(length(grid.centers[a] - grid.centers[b]))) * steps, 1),
        "doorway": round(grid.doorway * steps * (0.75 if maze.crossings else 0.9), 1),
        "square": is_square,
        "start": puzzle.start.cell,
        "finish": puzzle.finish.cell,
        "centers": placed(grid.centers),
        "passages": maze.passages.ravel().tolist(),
        "oneWay": [],
        "leaps": False,
        "letters": sorted(labels.items()),
        "markers": [[round(side * STEPS_PER_PT) for side in box] for box in figure.markers],
        # Between squares a door is halfway, and only squares have tunnels, which have no door.
        "doors": [] if is_square else placed(grid.middles(grid.edges_between(maze.passages))),
        "tunnels": [cell for crossing in maze.crossings for cell in (crossing.a, crossing.b)],
    }
