"""A puzzle as the JSON that is stored beside its pictures."""

import json

from mazebook.geometry import Floats, Ints
from mazebook.grids.grid import Grid
from mazebook.puzzles.puzzle import Puzzle

FORMAT = 1


def _pairs(values: Floats | Ints, number: str) -> str:
    """As `json.dumps` would write them, several times faster."""
    return "[" + ",".join([f"[{number},{number}]"] * len(values)) % tuple(values.ravel().tolist()) + "]"


def _cells(grid: Grid) -> str:
    return _pairs((grid.centers - grid.box[:2]).round(3), "%.7g")


def maze_json(puzzle: Puzzle, labels: dict[int, str] | None = None) -> str:
    maze = puzzle.maze
    rest: dict[str, object] = {
        "start": puzzle.start.cell,
        "finish": puzzle.finish.cell,
        "solution": puzzle.solution.tolist(),
        "crossings": maze.crossings,
        "trail": sorted((labels or {}).items()),
    }
    head = (
        f'{{"format":{FORMAT},"cells":{maze.grid.derived(_cells)},"passages":{_pairs(maze.passages, "%d")},'
    )
    return head + json.dumps(rest, separators=(",", ":"), ensure_ascii=False)[1:] + "\n"
