"""Books that cannot work, refused by rough sums before the time goes into their grids and mazes."""

from collections.abc import Sequence
from math import ceil

from mazebook.book.pages.layout import Layout
from mazebook.book.review import PENCIL_PT, SMALLER
from mazebook.book.sizing import fewest_cells, in_mm, tightest_room
from mazebook.book.spec import Order
from mazebook.config.checks import MAX_BOOK_CELLS, TOO_MANY_CELLS, cells_in
from mazebook.config.load import LoadedConfig
from mazebook.config.settings import Settings
from mazebook.core.errors import InputError, Problem
from mazebook.maze.grids.registry import MAX_CELLS, TILINGS, cell_estimate, is_whole

QUICKLY_MADE = 10_000
"""A maze with fewer cells is made all the same, so that its refusal can give exact figures."""


def refuse_too_many_pages(config: LoadedConfig, for_printer: bool) -> None:
    settings, printer = config.settings, config.settings.printer
    count, cure = _fewest_pages(settings), "use fewer mazes or more a page"
    if settings.max_pages and count > settings.max_pages:
        message = f"the book has at least {count} pages; raise max_pages, or {cure}"
        raise InputError(config.problem("max_pages", message))
    if (
        for_printer
        and printer
        and count > (most := printer.page_limit(settings.paper, settings.printing_stock))
    ):
        message = (
            f"{settings.product} binds at most {most} pages of this paper and the book has at least {count}"
        )
        raise InputError(config.problem("print", f"{message}; {cure}"))


def _fewest_pages(settings: Settings) -> int:
    """Count the pages of puzzles and of keys alone, as if each were full."""
    counts = [(entry, entry.count) for entry in settings.entries if entry.count != "fill" and not entry.page]
    puzzles = sum(count * entry.copies / max(entry.per_page) for entry, count in counts)
    keys = 0.0
    if settings.includes_keys and not settings.has_roster:  # pupils may share a key
        at_the_back = sum(count for _, count in counts) / (settings.answers_per_page or 4)
        keys = puzzles if settings.answers == "after" else at_the_back
    return ceil(puzzles * (2 if settings.single_sided else 1) + keys - 1e-6)


def refuse_too_many_cells(orders: Sequence[Order], config: LoadedConfig, layout: Layout) -> None:
    """The exact count of cells is checked once the sizes are settled."""
    total = 0
    for order in orders:
        if problem := _too_fine(order, layout):
            raise InputError(config.in_entry(order.entry, problem, order.level_key))
        if (fitted := fewest_cells(order, layout)) > MAX_CELLS:
            message = f"this would be over the limit of {MAX_CELLS:,} cells in a maze; use a wider corridor"
            raise InputError(config.in_entry(order.entry, Problem(message, key="corridor")))
        # Half, because the search for `count: fill` tries up to twice the count that it ends with.
        total += fitted or cells_in(order.recipe, config.settings.entries[order.entry]) // 2
        if total > MAX_BOOK_CELLS:
            raise InputError(config.in_entry(order.entry, Problem(TOO_MANY_CELLS, key="count")))


def _too_fine(order: Order, layout: Layout) -> Problem | None:
    """Say so if the maze's size leaves its corridors too narrow, even with no walls and no markers."""
    recipe, size = order.recipe, order.recipe.size
    if not size or cell_estimate(recipe.grid, size, recipe.shape) < QUICKLY_MADE:
        return None
    tiling, room = TILINGS[recipe.grid], tightest_room(order, layout)
    short_pt, long_pt = sorted((room.width, room.height))
    fewest, most = (2 * size.rings - 1,) * 2 if tiling.rings else sorted(size.both)
    is_box = is_whole(recipe.grid, recipe.shape)
    cell_pt = min(short_pt / fewest, long_pt / most) if is_box else long_pt / fewest
    widest_pt = cell_pt / min(tiling.pitch) * tiling.doorway
    has = f"{order.called}, at size {size}, has corridors of at most {in_mm(widest_pt + 0.28)}"
    if widest_pt < (order.corridor_pt or 0):
        asked = in_mm((order.corridor_pt or 0) + 0.01)
        return Problem(
            f"{has}, under the {asked} asked for; leave the size out, or {SMALLER}", key="corridor"
        )
    if widest_pt < (order.look.wall_pt or 0):
        message = f"{has} between walls this thick; use a thinner wall, or {SMALLER}"
        return Problem(message, key="age" if order.age else "wall")
    if layout.settings.printer and widest_pt < PENCIL_PT:
        return Problem(f"{has}, too narrow for a pencil; {SMALLER}", key="size")
    return None
