"""The size that `corridor` gives."""

from collections.abc import Callable

from mazebook.book.orders import Order
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.rooms import Demands, measured, tightest_room
from mazebook.core.errors import refuse
from mazebook.core.geometry import PT_PER_MM, Box
from mazebook.maze.grids.registry import (
    MAX_CELLS,
    TILINGS,
    Size,
    cell_estimate,
    cell_limit,
    is_smooth,
    is_whole,
    least_size,
    make_grid,
    try_grid,
)
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.shape import RECTANGLE


def fewest_cells(order: Order, layout: Layout) -> int:
    """A low estimate for a rectangle sized by its corridor, since fitting a huge one takes minutes."""
    recipe, tiling = order.recipe, TILINGS[order.recipe.grid]
    if recipe.size or not order.corridor_pt or tiling.rings or not is_whole(recipe.grid, recipe.shape):
        return 0
    room, (across, down) = tightest_room(order, layout), tiling.pitch
    side_pt = (order.corridor_pt / layout.booklet_scale + (order.look.wall_pt or 0)) / tiling.doorway
    # A third leaves room for the widest walls and margins of any style.
    return int(room.width * room.height / (side_pt**2 * across * down) * tiling.cells_per_site / 3)


def largest_size(recipe: Recipe, order: Order, room: Box, wanted: Demands) -> Size:
    """The most cells that leave corridors so wide on every paper. `room` is what all of those have."""
    tiling, corridor_pt = TILINGS[recipe.grid], wanted[0][1]
    is_rectangle = recipe.shape == RECTANGLE and not tiling.rings

    def fits(size: Size) -> bool:
        if cell_estimate(recipe.grid, size, recipe.shape) > cell_limit(recipe.grid, recipe.shape):
            return False
        grid = try_grid(recipe.grid, size, recipe.shape)
        return grid is None or all(
            measured(grid, recipe, order, each).corridor_pt >= pt for each, pt in wanted
        )

    def most(sized: Callable[[int], Size], ceiling: int) -> int:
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
    if min(size.both) >= 2 and try_grid(recipe.grid, size, recipe.shape):
        return size
    least = least_size(recipe.grid, Size(2), recipe.shape)
    least = Size(*least.both) if is_rectangle else least
    if fits(least):  # the search takes a size that has no grid for one that fits, and may end on it
        return least
    widest = measured(make_grid(recipe.grid, least, recipe.shape), recipe, order, room).corridor_pt
    raise refuse(
        "corridor",
        f"no maze of this shape fits the page with corridors so wide; the most is {in_mm(widest)}, "
        "or use larger paper or fewer mazes a page",
    )


def in_mm(length_pt: float) -> str:
    return f"{max(int(length_pt / PT_PER_MM * 10), 0) / 10:g}mm"
