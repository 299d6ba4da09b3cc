"""A puzzle as the player's script needs it. It holds no solution, so it may go on a site without answers."""

import numpy as np

from mazebook.draw.figure import STEPS_PER_PT, Figure
from mazebook.geometry import Floats, Ints, length
from mazebook.grids.curved import CurvedGrid
from mazebook.grids.grid import Grid, pairs_of
from mazebook.grids.registry import TILINGS
from mazebook.kinds.registry import kind_of
from mazebook.puzzles.puzzle import Puzzle


def board(puzzle: Puzzle, figure: Figure) -> dict[str, object]:
    """What the script calls a cell is a state of the puzzle's rules.

    Places are in the units of the figure's SVG; lists of pairs are laid end to end.
    """
    kind, grid = kind_of(puzzle.recipe), (puzzle.quarter_turned() if figure.turned else puzzle).grid
    rules, recipe = kind.rules(puzzle), puzzle.recipe
    is_square = TILINGS[recipe.grid].square and not isinstance(grid, CurvedGrid)
    cells, steps = np.asarray(rules.cells), figure.scale * STEPS_PER_PT

    def placed(points: Floats) -> list[int]:
        on_page = points * steps + np.multiply(figure.origin, STEPS_PER_PT)
        return list(map(int, np.rint(on_page).ravel()))

    passages, one_way = _both_ways_and_one(pairs_of(rules.moves), len(cells))
    moves = np.concatenate([passages, one_way])
    tunnels = moves[:0] if kind.leaps else moves[~grid.touching(cells[moves])]
    a, b = grid.sides[: grid.inner_count].T
    return {
        "id": puzzle.id,
        "box": [0, 0, round(figure.width_pt * STEPS_PER_PT), round(figure.height_pt * STEPS_PER_PT)],
        "pitch": round(float(np.median(length(grid.centers[a] - grid.centers[b]))) * steps, 1),
        "doorway": round(grid.doorway * steps * (0.75 if len(tunnels) else 0.9), 1),
        "square": is_square,
        "start": rules.start,
        "finish": rules.finish,
        "centers": placed(grid.centers[cells]),
        "passages": passages.ravel().tolist(),
        "oneWay": one_way.ravel().tolist(),
        "leaps": kind.leaps,
        "letters": [(at, puzzle.trail[cell]) for at, cell in enumerate(rules.cells) if cell in puzzle.trail],
        "markers": [[round(side * STEPS_PER_PT) for side in box] for box in figure.markers],
        # Between squares a door is halfway.
        "doors": [] if is_square else placed(_doors(grid, cells[passages])),
        "tunnels": tunnels.ravel().tolist(),
    }


def _both_ways_and_one(moves: Ints, count: int) -> tuple[Ints, Ints]:
    a, b = moves.T
    has_return = np.isin(b * count + a, a * count + b)
    return moves[has_return & (a < b)], moves[~has_return]


def _doors(grid: Grid, pairs: Ints) -> Floats:
    """Where the way between each two cells leaves the first: halfway, if they do not touch."""
    doors: Floats = grid.centers[pairs].mean(axis=1)
    touching = grid.touching(pairs)
    doors[touching] = grid.middles(grid.edges_between(pairs[touching]))
    return doors
