"""From a config to a book: spell out, size, make, plan."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from mazebook.book.book import Book, placed_sheets
from mazebook.book.expand import spell_out
from mazebook.book.headings import shows_grade
from mazebook.book.limits import refuse_too_many_cells, refuse_too_many_pages
from mazebook.book.making import BuildTools, Faults, efforts_before_rerolls, make_all, with_trails
from mazebook.book.pages.large.rules import rule_pages
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.plan import plan_pages
from mazebook.book.review import page_problems, review
from mazebook.book.sheets import StarScale
from mazebook.book.sizing import FittedSizes, with_size
from mazebook.book.spec import Insert, Order, orders_in
from mazebook.book.themes import base_look, theme_of
from mazebook.config.entry import MAX_MAZES, PER_PAGE
from mazebook.config.load import LoadedConfig
from mazebook.core.errors import InputError, Problem, refuse
from mazebook.kinds.making import grid_of
from mazebook.kinds.registry import kind_of
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import Recipe

Items = list[Order | Insert]


def assemble(config: LoadedConfig, tools: BuildTools, objections: list[Problem] | None = None) -> Book:
    """Every puzzle made and given its place on each paper, with nothing drawn or written yet.

    With `objections`, what only a printer would refuse is added to them and does not stop the book.
    """
    settings, printer = config.settings, config.settings.printer
    refuse_too_many_pages(config, for_printer=objections is None)
    layouts = Layout(settings, theme_of(settings), printer.gutter_in(0) if printer else 0).on_each_paper
    # The gutter follows from the page count, which can follow from the gutter. It only grows, so this ends.
    while True:
        warnings = config.warnings
        items = _items(config, layouts[0], _fill_count(config, layouts), warnings)
        orders = orders_in(items)
        puzzles = make_all(orders, config, tools)
        roomier = [_with_room_for_rules(layout, orders, puzzles) for layout in layouts]
        if any(new is not old for new, old in zip(roomier, layouts, strict=True)):
            layouts = roomier
            continue
        grids = {order.number: each.grid for order, each in zip(orders, puzzles, strict=True)}
        plans = [plan_pages(items, grids, layout) for layout in layouts]
        if not printer or printer.gutter_in(len(plans[0].pages)) <= layouts[0].gutter_in:
            break
        layouts = [replace(layouts[0], gutter_in=printer.gutter_in(len(plans[0].pages)))]
    scale = StarScale()
    if settings.stars == "book":
        scale = StarScale.over(efforts_before_rerolls(orders, puzzles, config, tools))
    puzzles = with_trails(orders, puzzles, config, tools.memo)
    book, *others = (
        Book(
            config,
            layout,
            items,
            placed_sheets(items, puzzles, plan, layout.settings, scale),
            plan,
            tools.memo,
        )
        for layout, plan in zip(layouts, plans, strict=True)
    )
    others = [replace(each, suffix=f"-{each.settings.paper.name}") for each in others]
    warnings += _reviewed([book, *others], objections)
    return replace(with_front(book), warnings=warnings, other_papers=tuple(map(with_front, others)))


def with_front(book: Book) -> Book:
    """With the artwork for its first page, if that is its cover."""
    if not book.settings.opens_with_cover:
        return book
    from mazebook.book.cover.render import front_of

    return replace(book, front=front_of(book))


def _with_room_for_rules(layout: Layout, orders: Sequence[Order], puzzles: Sequence[Puzzle]) -> Layout:
    """In large print they may need several pages, which `count: fill` must allow for."""
    if not layout.text_size_pt:
        return layout
    needed = len(rule_pages(puzzles, layout, any(shows_grade(each, layout.settings) for each in orders)))
    return replace(layout, how_to_play_pages=needed) if needed > layout.how_to_play_pages else layout


def _reviewed(books: Sequence[Book], objections: list[Problem] | None) -> list[Problem]:
    """The warnings, unless there are problems. One that only a further paper has names that paper."""
    warnings: list[Problem] = []
    for book in books:
        problems, notes = review(book)
        where = f"on {book.settings.paper.name} paper, " * bool(book.suffix)
        problems = [*page_problems(book), *problems]
        if objections is not None and all(each.key == "print" for each in problems):
            objections += problems
        elif problems:
            raise InputError(*(replace(each, message=where + each.message) for each in problems))
        said = {(each.line, each.key) for each in warnings}
        warnings += [
            replace(each, message=where + each.message) for each in notes if (each.line, each.key) not in said
        ]
    return warnings


def _items(config: LoadedConfig, layout: Layout, fill: int, warnings: list[Problem]) -> Items:
    items: Items = []
    known: FittedSizes = {}
    wanted = spell_out(config, base_look(config.settings, layout.theme), fill, warnings)
    refuse_too_many_cells(orders := orders_in(wanted), config, layout)
    faults = Faults(config, len(orders))
    for item in wanted:
        if not isinstance(item, Order):
            items.append(item)
        elif item not in faults:
            try:
                items.append(_settled(item, layout, known))
            except InputError as error:
                faults.add(item, error)
    faults.refuse()
    return items


def _settled(order: Order, layout: Layout, known: FittedSizes) -> Order:
    sized = with_size(order, layout, known)
    if found := kind_of(sized.recipe).conflicts(sized.recipe):
        if found[0].key == "size" and order.corridor_pt and not order.recipe.size:
            fault = found[0].message.partition(";")[0]
            raise refuse("corridor", f"with these corridors {fault}; change them, or the paper")
        raise InputError(*found)
    _try_labels(sized)
    return sized


def _try_labels(order: Order) -> None:
    """A letter that no font has would otherwise show in the plan, which has no entry to blame."""
    kind, recipe = kind_of(order.recipe), order.recipe
    if kind.is_lettered:
        grid = kind.grid(recipe, recipe.size or kind.size_like(recipe, 6, 8))
        kind.measures(grid, recipe, order.look, 500, 500)


def _fill_count(config: LoadedConfig, layouts: Sequence[Layout]) -> int:
    """The most mazes that `count: fill` can have within `max_pages`, found without carving any."""
    settings = config.settings
    filler = next(
        (index for index, entry in enumerate(settings.entries) if entry.count == "fill" and not entry.page),
        None,
    )
    if filler is None or not settings.max_pages:
        return 0
    grids: dict[Recipe, Grid] = {}

    def grid_for(order: Order) -> Grid:
        recipe = replace(order.recipe, seed="", percentile=None)
        try:
            if recipe not in grids:
                grids[recipe] = grid_of(recipe)
        except InputError as error:
            raise InputError(config.in_entry(order.entry, error.problems[0])) from None
        return grids[recipe]

    def page_count(fill: int) -> int:
        items = _items(config, layouts[0], fill, [])
        by_number = {order.number: grid_for(order) for order in orders_in(items)}
        return max(len(plan_pages(items, by_number, layout).pages) for layout in layouts)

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
