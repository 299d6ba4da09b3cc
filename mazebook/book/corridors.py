"""A size is fitted to a room here, by the width of the corridors that it would have."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from mazebook.core.errors import InputError, refuse
from mazebook.core.geometry import PT_PER_MM, Box
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures, measures
from mazebook.maze.grids.curved import spelled_out
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import (
    FEWEST_LANES,
    MAX_CELLS,
    TEXT_RETRIES,
    TILINGS,
    Size,
    cell_estimate,
    cell_limit,
    is_smooth,
    least_size,
    make_grid,
    sized_like,
    try_grid,
)
from mazebook.maze.making.carving import has_room_for_roads
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.shape import RECTANGLE, artwork

Demands = tuple[tuple[Box, float], ...]
"""Each paper gives a maze a room, and needs corridors of some width there, before a booklet shrinks them."""


def largest_size(recipe: Recipe, look: Look, room: Box, wanted: Demands) -> Size:
    """Return the largest size whose corridors are wide enough on every paper. All of them have `room`."""
    tiling, corridor_pt = TILINGS[recipe.grid], wanted[0][1]
    is_rectangle = recipe.shape == RECTANGLE and not tiling.rings

    def fits(size: Size) -> bool:
        if cell_estimate(recipe.grid, size, recipe.shape) > cell_limit(recipe.grid, recipe.shape):
            return False
        grid = sized_like(recipe.grid, size, recipe.shape)
        return grid is None or all(
            measured(grid, recipe, look, each).corridor_pt >= pt for each, pt in wanted
        )

    def most(sized: Callable[[int], Size], ceiling: int) -> int:
        # Fitting is not strictly monotonic, so the order of these tries is part of what fixes a maze.
        low, high = 1, ceiling
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if fits(sized(middle)) else (low, middle - 1)
        return low

    across, down = (
        int(side * tiling.doorway / corridor_pt / pitch) + 2
        for side, pitch in zip((room.width, room.height), tiling.pitch, strict=True)
    )
    if (across * down if is_rectangle else min(across, down) ** 2) * tiling.cells_per_site > MAX_CELLS:
        message = f"corridors so narrow are over the limit of {MAX_CELLS:,} cells in a maze; widen them"
        raise refuse("corridor", message)
    if is_rectangle:
        rows = most(lambda count: Size(max(2, count * across // down // 2), count), down)
        size = Size(most(lambda count: Size(count, max(rows, 2)), across), rows)
    else:
        # Each try of a smooth outline is costly, and its narrowest place is well under the tiling's doorway.
        size = Size(most(Size, max(across, down) * (1 if is_smooth(recipe.grid, recipe.shape) else 2)))
    is_enough = has_room_for_roads(size) if tiling.roads else min(size.both) >= 2
    if is_enough and sized_like(recipe.grid, size, recipe.shape):
        return size
    least = least_size(recipe.grid, Size(5 if tiling.roads else 2), recipe.shape)
    least = Size(*least.both) if is_rectangle else least
    if fits(least):  # the search takes a size that has no grid for one that fits, and may end on it
        return least
    widest = measured(make_grid(recipe.grid, least, recipe.shape), recipe, look, room).corridor_pt
    if recipe.shape.subject:
        raise refuse(
            "tone",
            f"on this page a tone has corridors of at most {widest / PT_PER_MM:.1f}mm, or its picture "
            "would be lost; use an older age, a narrower corridor, larger paper or fewer mazes a page",
        )
    raise refuse(
        "corridor",
        f"no maze of this shape fits the page with corridors so wide; the most is {in_mm(widest)}, "
        "or use larger paper or fewer mazes a page",
    )


def first_worth_fitting(recipe: Recipe, look: Look, wanted: Demands) -> Size:
    """Return the largest size of a text that may have corridors wide enough, or else the least that works.

    Fitting an outline is slow, so the sizes that are surely too fine are passed over.
    """
    assert recipe.size
    art, kind = artwork(recipe.shape), kind_of(recipe)
    if TILINGS[recipe.grid].rings or kind.conflicts(recipe):
        return recipe.size

    def is_too_fine(columns: int) -> bool:
        # A fitted grid fills at least the text's box, at the least size that is tried in place of its own.
        side = columns * TILINGS[recipe.grid].cell_side - (0 if recipe.shape.is_joined else max(TEXT_RETRIES))
        plain = make_grid(recipe.grid, Size(FEWEST_LANES))
        scales = np.array([art.width / plain.box.width, art.height / plain.box.height]) * side
        grid = spelled_out(plain).stretched(scales)
        fits = ((measures(grid, recipe, look, room.width, room.height), pt) for room, pt in wanted)
        return any(each.scale * plain.usual_doorway * 1.01 - each.wall_pt < pt for each, pt in fits)

    most = next((each for each in range(recipe.size.columns, 2, -1) if not is_too_fine(each)), 2)
    sizes = [*range(most, 1, -1), *range(most + 1, recipe.size.columns)]
    working = (
        size
        for size in map(Size, sizes)
        if not kind.conflicts(replace(recipe, size=size))
        and try_grid(recipe.grid, size, recipe.shape)
        and kind.works_at(recipe, size)
    )
    return next(working, recipe.size)


def arranged(grid: Grid, recipe: Recipe) -> Grid:
    try:
        return kind_of(recipe).arranged(grid, recipe)
    except InputError:  # the size is only being tried
        return grid


def measured(grid: Grid, recipe: Recipe, look: Look, room: Box) -> Measures:
    return kind_of(recipe).measures(arranged(grid, recipe), recipe, look, room.width, room.height)


def next_smaller(size: Size, grid: Grid | None, room: Box) -> Size:
    """Return the size less a column or a row, whichever the room is short of."""
    if not (size.rows and grid) or grid.box.width / grid.box.height > room.width / room.height:
        return Size(size.columns - 1, size.rows)
    return Size(size.columns, size.rows - 1)


def in_mm(length_pt: float) -> str:
    """Return the length for a message, rounded down to a tenth of a millimetre."""
    return f"{max(int(length_pt / PT_PER_MM * 10), 0) / 10:g}mm"
