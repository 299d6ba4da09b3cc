"""The edition of a book that its site may show."""

from dataclasses import replace

from mazebook.book.assemble import Items, with_front
from mazebook.book.book import Book, placed_sheets
from mazebook.book.pages.plan import plan_pages
from mazebook.book.spec import Order, numbered
from mazebook.config.roster import Pupil
from mazebook.core.errors import InputError
from mazebook.maze.making.puzzle import Puzzle


def public_edition(book: Book) -> Book:
    """The book as the site may show it: without keys or pupils' names, unless the config allows them."""
    settings, site = book.settings, book.site
    hides_names = settings.has_roster and not site.names
    if not hides_names and (site.answers or settings.answers in ("none", "separate")):
        return book
    layout = replace(book.layout, settings=settings if site.answers else settings.having(answers="none"))
    items: Items = []
    puzzles: dict[str, Puzzle] = {}
    for item in book.items:
        if isinstance(item, Order):
            puzzle = book.sheets[item.number - 1].puzzle
            if (hides_names and item.personal) or puzzle.id in puzzles:
                continue
            puzzles[puzzle.id] = puzzle
            if hides_names and item.pupil:
                nobody = Pupil(
                    settings.words["pupil"],
                    level=None,
                    id=None,
                    line=0,
                    cells=dict.fromkeys(item.pupil.cells, "…"),
                )
                item = replace(item, pupil=nobody, model=None, group="")
        items.append(item)
    if not puzzles:
        message = "every maze spells a pupil's name; to publish them write site: {names: true}"
        raise InputError(book.config.problem("site", message))
    items = numbered(items)
    grids = {number: puzzle.grid for number, puzzle in enumerate(puzzles.values(), 1)}
    plan = plan_pages(items, grids, layout)
    sheets = placed_sheets(items, list(puzzles.values()), plan, layout.settings, book.sheets[0].scale)
    return with_front(Book(book.config, layout, items, sheets, plan, book.memo))
