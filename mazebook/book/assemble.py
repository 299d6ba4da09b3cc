"""A config becomes a book in four steps: expand, size, make and lay out."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil

from mazebook.book.book import Book, placed_sheets
from mazebook.book.drawing_ahead import draw_ahead
from mazebook.book.expand import expand
from mazebook.book.headings import SheetText
from mazebook.book.large_print import enlarged, paper_notes
from mazebook.book.limits import refuse_too_many_cells, refuse_too_many_pages
from mazebook.book.making import BuildTools, Memo, make_all, sheets_of
from mazebook.book.pages.how_to_play import rule_pages
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.marking import with_lines
from mazebook.book.pages.plan import Plan, plan_pages
from mazebook.book.review import has_room, review
from mazebook.book.sizing import size_all
from mazebook.book.spec import Item, PuzzleSpec, specs_in
from mazebook.book.themes import base_look, theme_of
from mazebook.config.entry import MAX_MAZES, PER_PAGE
from mazebook.config.load import LoadedConfig
from mazebook.config.settings import TIGHTEST
from mazebook.core.errors import InputError, Problem
from mazebook.core.workers import Workers, no_progress
from mazebook.kinds.making import grid_of
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import Recipe


def assemble(config: LoadedConfig, tools: BuildTools) -> Book:
    """Return the book with every puzzle made and placed on each paper. Nothing is written yet."""
    book = assemble_inside(config, tools)
    return replace(with_front(book), other_papers=tuple(map(with_front, book.other_papers)))


def assemble_inside(config: LoadedConfig, tools: BuildTools, objections: list[Problem] | None = None) -> Book:
    """Return the book without the artwork of a cover that is its first page, which is slow to draw.

    If `objections` is given, what only a printer would refuse is added to it and does not stop the book.
    """
    settings, printer = config.settings, config.settings.printer
    refuse_too_many_pages(config, for_printer=objections is None)
    layouts = Layout(settings, theme_of(settings), printer.gutter_in(0) if printer else 0).on_each_paper
    # A thicker book may need a wider gutter, which changes its sizes. Needs only grow, so the loop ends.
    while True:
        warnings = config.warnings
        items = _sized_items(config, layouts[0], _fill_count(config, layouts), warnings, tools)
        specs = specs_in(items)
        puzzles = make_all(specs, config, tools)
        grids = {spec.number: puzzle.grid for spec, puzzle in zip(specs, puzzles, strict=True)}
        items = with_lines(enlarged(items, grids, layouts), puzzles, settings)
        specs = specs_in(items)
        plans = [plan_pages(items, grids, layout) for layout in layouts]
        if not (roomier := _roomier_layouts(layouts, specs, puzzles, len(plans[0].pages))):
            break
        layouts = roomier
    plans = [_tightened(plan, items, grids, layout) for plan, layout in zip(plans, layouts, strict=True)]
    sheets = sheets_of(specs, puzzles, config, tools)
    book, *others = (
        Book(config, layout, items, placed_sheets(sheets, plan, layout), plan, tools.memo)
        for layout, plan in zip(layouts, plans, strict=True)
    )
    others = [replace(each, suffix=f"-{each.settings.paper.name}") for each in others]
    if tools.works_ahead:
        every = (sheet for each in (book, *others) for sheet in each.sheets)
        draw_ahead([*filter(has_room, every)], tools.workers, tools.progress)
    warnings += review([book, *others], objections)
    warnings += [note for each in (book, *others) for note in paper_notes(each, each.pages)]
    return replace(book, warnings=warnings, other_papers=tuple(others))


def with_front(book: Book) -> Book:
    """Return the book with the artwork for its first page, if that page is its cover."""
    if not book.settings.opens_with_cover:
        return book
    from mazebook.book.cover.render import front_of

    return replace(book, front=front_of(book))


def _tightened(plan: Plan, items: Sequence[Item], grids: Mapping[int, Grid], layout: Layout) -> Plan:
    """Return the plan with its answer keys packed, if some were too fine to share their pages evenly.

    It comes last, since the number of pages decides the gutter and `count: fill`, and so the mazes.
    """
    settings, printer = layout.settings, layout.settings.printer
    keys = [page for page in (*plan.pages, *plan.answer_pages) if page.has_keys]
    is_even = len(keys) <= ceil(len(grids) / settings.most_answers)
    if (
        is_even
        or settings.answers_per_page == TIGHTEST
        or any(each.count == "fill" for each in settings.entries)
    ):
        return plan
    packed = plan_pages(items, grids, layout, packs_keys=True)
    is_shorter = len(packed.pages + packed.answer_pages) < len(plan.pages + plan.answer_pages)
    is_enough = not printer or len(packed.pages) >= printer.least_pages[settings.printing_stock]
    return packed if is_shorter and is_enough else plan


def _sized_items(
    config: LoadedConfig, layout: Layout, fill: int, warnings: list[Problem], tools: BuildTools
) -> list[Item]:
    """Run the first two steps."""
    items = expand(config, base_look(config.settings, layout.theme), fill, warnings)
    refuse_too_many_cells(specs_in(items), config, layout)
    return size_all(items, config, layout, tools)


def _roomier_layouts(
    layouts: Sequence[Layout], specs: Sequence[PuzzleSpec], puzzles: Sequence[Puzzle], page_count: int
) -> list[Layout] | None:
    """Return layouts with more pages of rules or a wider gutter, or None if the book needs neither."""
    first, printer = layouts[0], layouts[0].settings.printer
    if first.type.is_large:
        is_graded = any(SheetText(spec, first.settings).shows_grade for spec in specs)
        needed = [(each, len(rule_pages(puzzles, each, is_graded))) for each in layouts]
        if any(count > each.how_to_play_pages for each, count in needed):
            return [
                replace(each, how_to_play_pages=max(count, each.how_to_play_pages)) for each, count in needed
            ]
    if printer and printer.gutter_in(page_count) > first.gutter_in:
        return [replace(first, gutter_in=printer.gutter_in(page_count))]
    return None


def _fill_count(config: LoadedConfig, layouts: Sequence[Layout]) -> int:
    """Return the most mazes that `count: fill` can have within `max_pages`, without carving any."""
    entries, limit = [each for each in config.settings.entries if not each.page], config.settings.max_pages
    filler = next((each for each in entries if each.count == "fill"), None)
    if filler is None or not limit:
        return 0
    grids: dict[Recipe, Grid] = {}

    def grid_for(spec: PuzzleSpec) -> Grid:
        recipe = replace(spec.recipe, seed="", percentile=None)
        try:
            if recipe not in grids:
                grids[recipe] = grid_of(recipe)
        except InputError as error:
            raise InputError(config.in_entry(spec.entry, error.problems[0])) from None
        return grids[recipe]

    def page_count(fill: int) -> int:
        items = _sized_items(config, layouts[0], fill, [], BuildTools(Workers(1), no_progress, Memo()))
        by_number = {spec.number: grid_for(spec) for spec in specs_in(items)}
        items = enlarged(items, by_number, layouts)
        return max(len(plan_pages(items, by_number, layout).pages) for layout in layouts)

    others = sum(each.count * each.copies for each in entries if each.count != "fill")
    most = min(limit * min(max(filler.per_page), PER_PAGE[-1]), MAX_MAZES - others) // filler.copies
    if count := bisect_left(range(1, most + 1), True, key=lambda fill: page_count(fill) > limit):
        return count
    message = f"the book needs {page_count(1)} pages before it is filled; raise max_pages"
    raise InputError(config.problem("max_pages", message))
