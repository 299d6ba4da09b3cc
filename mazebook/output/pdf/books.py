"""These are the PDFs of a book: its interior, cover, answer keys, loose sheets and booklet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from itertools import chain
from math import ceil

from pikepdf import Name, Pdf, Stream

from mazebook.book.book import Book
from mazebook.book.edition import loose_edition
from mazebook.book.html.render import Html, render_pages
from mazebook.book.pages.plan import Page
from mazebook.book.unprintable import unprintable
from mazebook.core.errors import InputError, Problem
from mazebook.core.geometry import Box
from mazebook.core.workers import Progress, Workers, no_progress
from mazebook.output.pdf.canvas import Canvas
from mazebook.output.pdf.document import (
    FinishedPdf,
    add_page,
    finished_pdf,
    layout_workers,
    require_pango,
    start_layout,
)
from mazebook.output.pdf.inks import ink_all, saved
from mazebook.output.pdf.weasy import LaidOut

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

    def finished(self, progress: Progress = no_progress) -> FinishedPdf:
        """Wait for the layout, and draw the figures into it. This can be called only once."""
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
    parts = chain(covers, (render_pages(book, part, for_pdf=True) for part in in_parts(pages[len(covers) :])))
    return PendingPdf(start_layout(parts, workers), len(pages), book.theme.palette.gray, trims, book)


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
        starts = cover | starts if any(sheet.is_drawn_ahead for sheet in book.sheets) else starts | cover
    pending = {book.file(name): start(workers) for name, start in starts.items()}
    if book.plan.answer_pages:
        pending[book.file("answers.pdf")] = start_interior(book, book.plan.answer_pages, workers)
    return pending


def start_loose_sheets(book: Book, workers: Workers) -> Iterator[tuple[str, bytes]]:
    """Return each maze's id with a PDF of that maze alone. The workers begin now.

    The sheets are laid out many at a time, since loading the fonts takes longer than a page does.
    """
    loose, pages = loose_edition(book)
    parts = in_parts(list(pages.values()))
    jobs = (
        (
            render_pages(loose, part, for_pdf=True),
            [loose.sheets[page.slots[0][0] - 1].title for page in part],
            loose.theme.palette.gray,
        )
        for part in parts
    )
    made = layout_workers(workers).map(_one_pdf_a_page, jobs)

    def checked() -> Iterator[bytes]:
        for part, files in zip(parts, made, strict=True):
            if len(files) != len(part):
                raise page_count_error(loose, len(files), len(part))
            yield from files

    return zip(pages, checked(), strict=True)


def _one_pdf_a_page(job: tuple[Html, list[str], bool]) -> list[bytes]:
    html, titles, gray = job
    (_, laid_out), files = next(start_layout([html], Workers(1))), list[bytes]()
    with Pdf.open(BytesIO(laid_out.pdf)) as part:
        ink_all(part, gray)
        for at, (source, boxes) in enumerate(zip(part.pages, laid_out.boxes, strict=True)):
            with Pdf.new() as pdf:
                add_page(canvas := Canvas(pdf), source, html, boxes)
                pdf.docinfo["/Title"] = titles[min(at, len(titles) - 1)]
                pdf.Root.Lang = str(part.Root.get("/Lang", "en"))
                files.append(canvas.saved())
    return files


def booklet_sides(page_count: int) -> list[tuple[int, int]]:
    """Return the two pages on each side of each sheet, outermost first, padded to a multiple of four."""
    total = -(-page_count // 4) * 4
    return [pair for i in range(0, total // 2, 2) for pair in ((total - i, i + 1), (i + 2, total - i - 1))]


def booklet_of(book_pdf: bytes, scale: float) -> bytes:
    """Set the pages side by side, in the order that folds into a booklet.

    At scale 1 a sheet is two pages wide. Otherwise it is the page's own paper, turned on its side.
    """
    with Pdf.open(BytesIO(book_pdf)) as book, Pdf.new() as booklet:
        width, height = (float(side) for side in list(book.pages[0].mediabox)[2:])
        sheet = (2 * width, height) if scale == 1 else (max(width, height), min(width, height))
        for pair in booklet_sides(len(book.pages)):
            side, content = booklet.add_blank_page(page_size=sheet), ""
            for half, number in enumerate(pair):
                if number <= len(book.pages):
                    form = booklet.copy_foreign(book.pages[number - 1].as_form_xobject())
                    name = side.add_resource(form, Name.XObject, Name(f"/Page{number}"))
                    x, y = sheet[0] * (0.25 + half / 2) - width * scale / 2, (sheet[1] - height * scale) / 2
                    content += f"q {scale:.5f} 0 0 {scale:.5f} {x:.2f} {y:.2f} cm {name} Do Q\n"
            side.Contents = Stream(booklet, content.encode())
        booklet.Root.ViewerPreferences = {"/Duplex": Name.DuplexFlipShortEdge}
        return saved(booklet)
