"""Every PDF of a book."""

from collections.abc import Iterator, Sequence

from mazebook.book.html import render_pages
from mazebook.book.model import Book
from mazebook.book.plan import Page
from mazebook.errors import InputError, Problem
from mazebook.pdf.booklet import imposed
from mazebook.pdf.document import Printed, printed


def interior(book: Book, pages: Sequence[Page]) -> Printed:
    trims = [book.layout.trim(page.is_right) for page in pages] if book.settings.bleed else None
    result = printed(render_pages(book, pages, for_pdf=True), book.theme.palette.gray, trims)
    if result.page_count != len(pages):
        message = f"the templates made {result.page_count} pages of {len(pages)}; keep each .page to one sheet of paper"
        raise InputError(Problem(message, str(book.theme.folder)))
    return result


def book_pdfs(book: Book) -> Iterator[tuple[str, Printed]]:
    yield "book.pdf", (main := interior(book, book.pages))
    if book.plan.answer_pages:
        yield "answers.pdf", interior(book, book.plan.answer_pages)
    if book.settings.booklet:
        yield "booklet.pdf", Printed(imposed(main.pdf, book.layout.booklet_scale), 0, {}, [])
