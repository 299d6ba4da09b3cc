"""Every PDF of a book."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mazebook.book.cover import has_cover, render_cover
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


def cover(book: Book) -> Printed:
    html, wrap = render_cover(book)
    result = printed(html, gray=False, trims=[wrap.trim])
    if result.page_count != 1:
        message = f"the templates made a cover of {result.page_count} pages; keep it to one sheet of paper"
        raise InputError(Problem(message, str(book.theme.folder)))
    return replace(result, positions={})


def book_pdfs(book: Book) -> Iterator[tuple[str, Printed]]:
    if has_cover(book):  # first, since it is quick and may be refused
        yield "cover.pdf", cover(book)
    yield "book.pdf", (main := interior(book, book.pages))
    if book.plan.answer_pages:
        yield "answers.pdf", interior(book, book.plan.answer_pages)
    if book.settings.booklet:
        yield "booklet.pdf", Printed(imposed(main.pdf, book.layout.booklet_scale), 0, {}, [])
