"""These are the PDFs of a book: its interior, cover and answer keys."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby
from math import ceil
from typing import TYPE_CHECKING

from mazebook.book.book import Book
from mazebook.book.html.render import Html, render_pages
from mazebook.book.pages.plan import Page
from mazebook.book.unprintable import unprintable
from mazebook.core.errors import InputError, Problem
from mazebook.core.geometry import Box
from mazebook.core.workers import Progress, Workers, no_progress
from mazebook.output.pdf.layout import require_pango, start_layout
from mazebook.output.pdf.weasy import LaidOut

if TYPE_CHECKING:
    from mazebook.output.pdf.document import FinishedPdf

PAGES_IN_A_PART = 32
"""A book is laid out in parts, on several cores and in bounded memory. The parts do not depend on the
number of cores, so neither do the bytes."""


@dataclass(frozen=True)
class PendingPdf:
    """A pending PDF is a file whose pages the workers have begun to lay out."""

    parts: Iterator[tuple[Html, LaidOut]]
    page_count: int
    gray: bool
    trims: list[Box] | None
    book: Book

    def finished(self, progress: Progress = no_progress) -> "FinishedPdf":
        """Wait for the layout, and draw the figures into it. This can be called only once."""
        from mazebook.output.pdf.document import finished_pdf

        progress("Laying out pages", 0, self.page_count)
        result = finished_pdf(
            self.parts,
            self.gray,
            self.trims,
            lambda done: progress("Laying out pages", done, self.page_count),
        )
        if result.missing:
            raise InputError(*unprintable(self.book, result.missing))
        if result.page_count != self.page_count:
            raise page_count_error(self.book, result.page_count, self.page_count)
        return result


def page_count_error(book: Book, made: int, planned: int) -> InputError:
    message = (
        f"the templates made {made} pages of {planned}; keep each .page, and the cover, to one sheet of paper"
    )
    return InputError(Problem(message, str(book.theme.folder)))


def in_parts(pages: Sequence[Page]) -> list[Sequence[Page]]:
    size = ceil(len(pages) / ceil(len(pages) / PAGES_IN_A_PART))
    return [pages[at : at + size] for at in range(0, len(pages), size)]


def start_interior(book: Book, pages: Sequence[Page], workers: Workers) -> PendingPdf:
    trims = [book.layout.trim(page.is_right) for page in pages] if book.settings.bleed else None
    covers = [
        replace(render_pages(book, [page], True), in_color=True) for page in pages if page.kind == "cover"
    ]

    def started(run: Sequence[Page]) -> Iterator[tuple[Html, LaidOut]]:
        return start_layout((render_pages(book, part, for_pdf=True) for part in in_parts(run)), workers)

    # Marking pages come last but are slow to lay out, so the workers get them while the sheets are drawn.
    runs = [[*run] for _, run in groupby(pages[len(covers) :], lambda page: page.kind == "marking")]
    front, last_first = start_layout(covers, workers), [*map(started, reversed(runs))]
    parts = chain(front, *reversed(last_first))
    return PendingPdf(parts, len(pages), book.theme.palette.gray, trims, book)


def start_artwork(book: Book, html: Html, page_count: int, workers: Workers) -> PendingPdf:
    """Start on pages that are in colour, whatever the book's ink."""
    return PendingPdf(start_layout([html], workers), page_count, False, None, book)


def start_cover(book: Book, workers: Workers) -> PendingPdf:
    from mazebook.book.cover.render import render_cover

    html, wrap = render_cover(book)
    return replace(start_artwork(book, html, 1, workers), trims=[wrap.trim])


def start_pdfs(book: Book, workers: Workers) -> dict[str, PendingPdf]:
    """Start on the book's PDFs, and return them by their names in the output folder."""
    if printer := book.settings.printer:
        require_pango(f"book.pdf and cover.pdf for {printer.name}")
    starts = {"book.pdf": partial(start_interior, book, book.pages)}
    if book.settings.has_cover:
        # It is drawn while the workers are busy: with the mazes, or else with the interior.
        cover = {"cover.pdf": partial(start_cover, book)}
        starts = cover | starts if any(sheet.is_awaited for sheet in book.sheets) else starts | cover
    pending = {book.file(name): start(workers) for name, start in starts.items()}
    if book.plan.answer_pages:
        pending[book.file("answers.pdf")] = start_interior(book, book.plan.answer_pages, workers)
    return pending
