"""Where on a grid a side, a corner or a column and row lies."""

import numpy as np

from mazebook.core.errors import Problem, refuse
from mazebook.core.geometry import Ints, length, snapped
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids import rim
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import TILINGS, is_whole, make_grid
from mazebook.maze.making.recipe import Place, Places, Recipe

WAYS: dict[Place, rim.Way] = {"top": rim.UP, "bottom": rim.DOWN, "left": rim.LEFT, "right": rim.RIGHT}
WITHIN_A_CELL = 0.75


def edges_at(grid: Grid, place: str, is_text: bool) -> Ints:
    """Of a side or a corner. A corner's gate is in the top or the bottom."""
    way, *across = (WAYS[side] for side in place.split("-"))
    if not len(rim.facing(grid, way)):
        others = ", ".join(str(name) for name, each in WAYS.items() if len(rim.facing(grid, each)))
        raise refuse("gates", f'this shape has no place for a gate at "{place}"; use {others} or center')
    return rim.at_corner(grid, way, (across[0][0], way[1])) if across else rim.at_end(grid, way, is_text)


def _is_in_rows(recipe: Recipe) -> bool:
    return is_whole(recipe.grid, recipe.shape) and not TILINGS[recipe.grid].rings


def _outside(end: str, place: tuple[int, int], columns: int, rows: int) -> str:
    return (
        f"the {end} {list(place)} is not a cell of this maze, which has {columns} columns and {rows} rows "
        "counted from 1 at its top left; choose a cell within its outline"
    )


def cell_at(grid: Grid, recipe: Recipe, place: tuple[int, int], end: str) -> int:
    """A shape or a disc has the columns and rows of the box round it."""
    assert recipe.size
    tiling, (column, row), box = TILINGS[recipe.grid], place, grid.box
    columns, rows = round(box.width / tiling.pitch[0]), round(box.height / tiling.pitch[1])
    point = np.array(box[:2]) + (np.array(place) - 0.5) * tiling.pitch
    if _is_in_rows(recipe):
        columns, rows = recipe.size.both
        if column <= columns and row <= rows:
            point = make_grid(recipe.grid, recipe.size).centers[(row - 1) * columns + column - 1]
    far = snapped(length(grid.centers - point) / tiling.cell_side - WITHIN_A_CELL, 256)
    if column > columns or row > rows or far.min() > 0:
        raise refuse("gates", _outside(end, place, columns, rows))
    return int(far.argmin())


def place_conflicts(recipe: Recipe) -> list[Problem]:
    """Those that show before the grid is built."""
    if not isinstance(places := recipe.gates, Places):
        return []
    found = []
    if places.chamber and GENERATORS[recipe.generator].needs_rows:
        others = ", ".join(name for name, each in GENERATORS.items() if not each.needs_rows)
        message = f'"{recipe.generator}" carves whole rows, so it cannot go round a chamber; use {others}'
        found.append(Problem(message, key="generator"))
    for end, place in (("start", places.start), ("finish", places.finish)):
        if isinstance(place, tuple) and recipe.size and _is_in_rows(recipe):
            columns, rows = recipe.size.both
            if place[0] > columns or place[1] > rows:
                found.append(Problem(_outside(end, place, columns, rows), key="gates"))
    return found
