"""Each of a book's mazes alone on a sheet, as a gallery offers it for printing at home."""

from collections.abc import Iterator
from dataclasses import replace

from mazebook.book.pages.layout import Layout
from mazebook.book.pages.model import Book, placed_sheets
from mazebook.book.pages.paging import plan_pages
from mazebook.book.pages.plan import Plan
from mazebook.core.workers import Workers
from mazebook.output.pdf.single import start_singles

_NO_BOOK_ROUND_IT = {
    "answers": "none",
    "front_matter": (),
    "back_matter": (),
    "print": "home",
    "bleed": False,
    "booklet": False,
    "single_sided": None,
}


def start_loose_sheets(book: Book, workers: Workers) -> Iterator[tuple[str, bytes]]:
    """Each maze's id and its PDF. Pupils who share a maze share its one sheet."""
    layout = Layout(book.settings.model_copy(update=_NO_BOOK_ROUND_IT), book.theme)
    orders = [
        replace(
            sheet.order, title=sheet.title, tag=None, per_page=1, chapter=None, chapter_again=None, frame=None
        )
        for sheet in book.sheets
    ]
    puzzles = [sheet.puzzle for sheet in book.sheets]
    pages = [
        plan_pages([order], {order.number: puzzle.grid}, layout).pages[0]
        for order, puzzle in zip(orders, puzzles, strict=True)
    ]
    sheets = placed_sheets(orders, puzzles, Plan(pages, []), layout.settings, book.sheets[0].scale)
    # To the templates each is a book of one page, which has no page number.
    loose = Book(book.config, layout, list(orders), sheets, Plan(pages[:1], []), book.memo, is_loose=True)
    firsts = {puzzle.id: page for puzzle, page in zip(puzzles[::-1], pages[::-1], strict=True)}
    ids = list(dict.fromkeys(puzzle.id for puzzle in puzzles))
    return zip(ids, start_singles(loose, [firsts[each] for each in ids], workers), strict=True)
