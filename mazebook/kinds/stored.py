"""A puzzle as the JSON that is stored beside its pictures."""

import json

from mazebook.core.geometry import Floats, Ints
from mazebook.kinds.registry import kind_of
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.puzzle import Puzzle

FORMAT = 1


def _pairs(values: Floats | Ints, number: str) -> str:
    """As `json.dumps` would write them, several times faster."""
    return "[" + ",".join([f"[{number},{number}]"] * len(values)) % tuple(values.ravel().tolist()) + "]"


def _cells(grid: Grid) -> str:
    return _pairs((grid.centers - grid.box[:2]).round(3), "%.7g")


def maze_json(puzzle: Puzzle) -> str:
    kind = kind_of(puzzle.recipe)
    rest: dict[str, object] = {
        "start": puzzle.start.cell,
        "finish": puzzle.finish.cell,
        "solution": puzzle.solution.tolist(),
        "crossings": [],
        "trail": sorted(puzzle.trail.items()),
        "kind": puzzle.recipe.kind,
        **kind.json_fields(puzzle),
    }
    cells, passages = puzzle.grid.derived(_cells), _pairs(kind.passages(puzzle), "%d")
    head = f'{{"format":{FORMAT},"cells":{cells},"passages":{passages},'
    return head + json.dumps(rest, separators=(",", ":"), ensure_ascii=False)[1:] + "\n"
