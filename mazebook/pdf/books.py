"""Every PDF of a book."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from mazebook.cover.render import has_cover, render_cover
from mazebook.errors import InputError, Problem
from mazebook.pages.html import render_pages
from mazebook.pages.model import Book
from mazebook.pages.plan import Page
from mazebook.pdf.booklet import imposed
from mazebook.pdf.document import Printed, printed
from mazebook.workers import Progress, Workers, no_progress

PAGES_IN_A_PART = 24
"""A book is laid out in parts, on several cores and in bounded memory. The parts do not depend on the
number of cores, so neither do the bytes."""


def interior(
    book: Book,
    pages: Sequence[Page],
    workers: Workers | None = None,
    progress: Progress = no_progress,
    meanwhile: Callable[[], object] = bool,
) -> Printed:
    trims = [book.layout.trim(page.is_right) for page in pages] if book.settings.bleed else None
    size = ceil(len(pages) / ceil(len(pages) / PAGES_IN_A_PART))
    parts = (render_pages(book, pages[at : at + size], for_pdf=True) for at in range(0, len(pages), size))
    progress("Laying out pages", 0, len(pages))
    result = printed(
        parts,
        book.theme.palette.gray,
        trims,
        workers,
        lambda done: progress("Laying out pages", done, len(pages)),
        meanwhile,
    )
    if result.page_count != len(pages):
        message = (
            f"the templates made {result.page_count} pages of {len(pages)}; "
            "keep each .page to one sheet of paper"
        )
        raise InputError(Problem(message, str(book.theme.folder)))
    return result


def cover(book: Book, workers: Workers | None = None) -> Printed:
    html, wrap = render_cover(book)
    result = printed(html, gray=False, trims=[wrap.trim], workers=workers)
    if result.page_count != 1:
        message = f"the templates made a cover of {result.page_count} pages; keep it to one sheet of paper"
        raise InputError(Problem(message, str(book.theme.folder)))
    return replace(result, positions={})


def book_pdfs(
    book: Book,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    meanwhile: Callable[[], object] = bool,
) -> Iterator[tuple[str, Printed]]:
    if has_cover(book):  # first, since it is quick and may be refused
        yield "cover.pdf", cover(book, workers)
    yield "book.pdf", (main := interior(book, book.pages, workers, progress, meanwhile))
    if book.plan.answer_pages:
        yield "answers.pdf", interior(book, book.plan.answer_pages, workers, progress)
    if book.settings.booklet:
        yield "booklet.pdf", Printed(imposed(main.pdf, book.layout.booklet_scale), 0, {}, [])
