"""From a config to a book: spell out, size, make, plan."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mazebook.book.making import BuildTools, make_all
from mazebook.book.orders import Insert, Order, spell_out
from mazebook.config.checks import MAX_BOOK_CELLS, TOO_MANY_CELLS, cells_in
from mazebook.config.entry import MAX_MAZES, PER_PAGE
from mazebook.config.load import LoadedConfig
from mazebook.errors import InputError, Problem
from mazebook.grids.grid import Grid
from mazebook.grids.registry import MAX_CELLS, make_grid
from mazebook.memo import Memo
from mazebook.pages.layout import Layout
from mazebook.pages.model import Book, Place, Sheet
from mazebook.pages.plan import Page, Plan, plan_pages
from mazebook.pages.review import page_problems, review
from mazebook.pages.sizes import Known, fewest_cells, settled
from mazebook.pages.theme import base_look, theme_of
from mazebook.puzzles.puzzle import Puzzle
from mazebook.puzzles.recipe import Recipe, conflicts
from mazebook.puzzles.sizing import size_of
from mazebook.puzzles.trail import lay_trail

Items = list[Order | Insert]


def assemble(config: LoadedConfig, tools: BuildTools) -> Book:
    settings, printer = config.settings, config.settings.printer
    layout = Layout(settings, theme_of(settings), printer.gutter_in(0) if printer else 0)
    # The gutter follows from the page count, which can follow from the gutter. It only grows, so this ends.
    while True:
        warnings = config.warnings
        items = _items(config, layout, _fill_count(config, layout), warnings)
        orders = _orders(items)
        puzzles = make_all(orders, config, tools)
        plan = plan_pages(
            items, {order.number: each.maze.grid for order, each in zip(orders, puzzles, strict=True)}, layout
        )
        if not printer or printer.gutter_in(len(plan.pages)) <= layout.gutter_in:
            break
        layout = replace(layout, gutter_in=printer.gutter_in(len(plan.pages)))
    book = bound(config, layout, items, puzzles, plan, tools.memo, warnings)
    problems, notes = review(book)
    if problems := [*page_problems(book), *problems]:
        raise InputError(*problems)
    warnings += notes
    return book


def _orders(items: Items) -> list[Order]:
    return [item for item in items if isinstance(item, Order)]


def _items(config: LoadedConfig, layout: Layout, fill: int, warnings: list[Problem]) -> Items:
    items: Items = []
    known: Known = {}
    problems: dict[int, Problem] = {}
    wanted = spell_out(config, base_look(config.settings, layout.theme), fill, warnings)
    _refuse_hopeless(_orders(wanted), config, layout)
    for item in wanted:
        try:
            if isinstance(item, Order) and item.entry not in problems:
                item = settled(item, layout, known)
                if found := conflicts(item.recipe):
                    raise InputError(*found)
            items.append(item)
        except InputError as error:
            problems[item.entry] = config.in_entry(item.entry, error.problems[0])
    if problems:
        raise InputError(*problems.values())
    return items


def _refuse_hopeless(orders: Sequence[Order], config: LoadedConfig, layout: Layout) -> None:
    """Before any grid is built. The exact count of cells is checked once the sizes are settled."""
    total = 0
    for order in orders:
        if (fitted := fewest_cells(order, layout)) > MAX_CELLS:
            message = f"this would be over the limit of {MAX_CELLS:,} cells in a maze; use a wider corridor"
            raise InputError(config.in_entry(order.entry, Problem(message, key="corridor")))
        # Half, because the search for `count: fill` tries up to twice the count that it ends with.
        total += fitted or cells_in(order.recipe, config.settings.entries[order.entry]) // 2
        if total > MAX_BOOK_CELLS:
            raise InputError(config.in_entry(order.entry, Problem(TOO_MANY_CELLS, key="count")))


def _fill_count(config: LoadedConfig, layout: Layout) -> int:
    """The most mazes that `count: fill` can have within `max_pages`, found without carving any."""
    settings = config.settings
    filler = next(
        (index for index, entry in enumerate(settings.entries) if entry.count == "fill" and not entry.page),
        None,
    )
    if filler is None or not settings.max_pages:
        return 0
    grids: dict[Recipe, Grid] = {}

    def grid_of(order: Order) -> Grid:
        recipe = replace(order.recipe, seed="", percentile=None)
        try:
            if recipe not in grids:
                grids[recipe] = make_grid(recipe.grid, size_of(recipe), recipe.shape)
        except InputError as error:
            raise InputError(config.in_entry(order.entry, error.problems[0])) from None
        return grids[recipe]

    def page_count(fill: int) -> int:
        items = _items(config, layout, fill, [])
        return len(
            plan_pages(items, {order.number: grid_of(order) for order in _orders(items)}, layout).pages
        )

    entry = settings.entries[filler]
    others = sum(
        each.count * each.copies for each in settings.entries if each.count != "fill" and not each.page
    )
    most = (
        min(settings.max_pages * min(max(entry.per_page), PER_PAGE[-1]), MAX_MAZES - others) // entry.copies
    )
    limit = settings.max_pages
    if count := bisect_left(range(1, most + 1), True, key=lambda fill: page_count(fill) > limit):
        return count
    raise InputError(
        config.problem(
            "max_pages", f"the book needs {page_count(1)} pages before it is filled; raise max_pages"
        )
    )


def _places(pages: Iterable[Page], kind: str) -> dict[int, Place]:
    return {
        number: Place(page.number, slot) for page in pages if page.kind == kind for number, slot in page.slots
    }


def bound(
    config: LoadedConfig,
    layout: Layout,
    items: Items,
    puzzles: Sequence[Puzzle],
    plan: Plan,
    memo: Memo,
    warnings: list[Problem],
) -> Book:
    places, keys = _places(plan.pages, "puzzles"), _places(plan.pages + plan.answer_pages, "answers")
    sheets, problems = [], dict[int, Problem]()
    for order, puzzle in zip(_orders(items), puzzles, strict=True):
        try:
            labels = lay_trail(puzzle, order.trail) if order.trail else {}
            sheets.append(Sheet(order, puzzle, labels, layout, places[order.number], keys.get(order.number)))
        except InputError as error:
            problems.setdefault(order.entry, config.in_entry(order.entry, error.problems[0]))
    if problems:
        raise InputError(*problems.values())
    return Book(config, layout, items, sheets, plan, memo, warnings)
