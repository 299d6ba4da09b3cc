"""A book that cannot work is refused by rough sums, before time goes into its grids and mazes."""

from collections.abc import Sequence
from math import ceil

from mazebook.book.corridors import in_mm
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.slots import tightest_room
from mazebook.book.review import PENCIL_PT, SMALLER
from mazebook.book.spec import PuzzleSpec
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
    """Count the pages of puzzles and of answer keys alone, as if each were full."""
    counts = [(entry, entry.count) for entry in settings.entries if entry.count != "fill" and not entry.page]
    puzzles = sum(count * entry.copies / max(entry.per_page) for entry, count in counts)
    keys = 0.0
    if settings.includes_keys and not settings.has_roster:  # pupils may share a key
        at_the_back = sum(count for _, count in counts) / settings.most_answers
        keys = puzzles if settings.answers == "after" else at_the_back
    return ceil(puzzles * (2 if settings.single_sided else 1) + keys - 1e-6)


def refuse_too_many_cells(specs: Sequence[PuzzleSpec], config: LoadedConfig, layout: Layout) -> None:
    """Refuse by an estimate. The exact count of cells is checked once the sizes are settled."""
    total = 0
    for spec in specs:
        if problem := _too_fine(spec, layout):
            raise InputError(spec.located(problem, config))
        if (fitted := _fewest_cells(spec, layout)) > MAX_CELLS:
            message = f"this would be over the limit of {MAX_CELLS:,} cells in a maze; use a wider corridor"
            raise InputError(config.in_entry(spec.entry, Problem(message, key="corridor")))
        # Half, because the search for `count: fill` tries up to twice the count that it ends with.
        total += fitted or cells_in(spec.recipe, config.settings.entries[spec.entry]) // 2
        if total > MAX_BOOK_CELLS:
            raise InputError(config.in_entry(spec.entry, Problem(TOO_MANY_CELLS, key="count")))


def _fewest_cells(spec: PuzzleSpec, layout: Layout) -> int:
    """Return a low estimate for a rectangle sized by its corridor, as fitting a huge one takes minutes."""
    recipe, tiling, corridor_pt = spec.recipe, TILINGS[spec.recipe.grid], spec.sizing.corridor_pt
    if recipe.size or not corridor_pt or tiling.rings or not is_whole(recipe.grid, recipe.shape):
        return 0
    room, (across, down) = tightest_room(spec, layout), tiling.pitch
    side_pt = (corridor_pt / layout.booklet_scale + (spec.look.wall_pt or 0)) / tiling.doorway
    # A third leaves room for the widest walls and margins of any style.
    return int(room.width * room.height / (side_pt**2 * across * down) * tiling.cells_per_site / 3)


def _too_fine(spec: PuzzleSpec, layout: Layout) -> Problem | None:
    """Return a problem if the size leaves corridors too narrow, even with no walls and no markers."""
    recipe, size = spec.recipe, spec.recipe.size
    if not size or cell_estimate(recipe.grid, size, recipe.shape) < QUICKLY_MADE:
        return None
    tiling, room = TILINGS[recipe.grid], tightest_room(spec, layout)
    short_pt, long_pt = sorted((room.width, room.height))
    fewest, most = (2 * size.rings - 1,) * 2 if tiling.rings else sorted(size.both)
    is_box = is_whole(recipe.grid, recipe.shape)
    cell_pt = min(short_pt / fewest, long_pt / most) if is_box else long_pt / fewest
    widest_pt = cell_pt / min(tiling.pitch) * tiling.doorway
    has = f"{spec.name}, at size {size}, has corridors of at most {in_mm(widest_pt + 0.28)}"
    if widest_pt < (spec.sizing.corridor_pt or 0):
        asked = in_mm((spec.sizing.corridor_pt or 0) + 0.01)
        return Problem(
            f"{has}, under the {asked} asked for; leave the size out, or {SMALLER}", key="corridor"
        )
    if widest_pt < (spec.look.wall_pt or 0):
        message = f"{has} between walls this thick; use a thinner wall, or {SMALLER}"
        return Problem(message, key="age" if spec.sizing.age else "wall")
    if layout.settings.printer and widest_pt < PENCIL_PT:
        return Problem(f"{has}, too narrow for a pencil; {SMALLER}", key="size")
    return None
