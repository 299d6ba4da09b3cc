"""Pages that are each saved as a PDF of their own."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from pikepdf import Pdf

from mazebook.book.pages.html import Html, render_pages
from mazebook.book.pages.model import Book
from mazebook.book.pages.plan import Page
from mazebook.core.workers import Workers
from mazebook.output.pdf.books import in_parts, page_count_error
from mazebook.output.pdf.canvas import Canvas
from mazebook.output.pdf.document import add_page
from mazebook.output.pdf.files import ink_all
from mazebook.output.pdf.layout import layout_workers, start_layout


def start_singles(book: Book, pages: Sequence[Page], workers: Workers) -> Iterator[bytes]:
    """A file for each page of puzzles, named after its first. The workers begin now.

    Pages are laid out many at a time, since loading the fonts takes longer than a page does.
    """
    parts = in_parts(pages)
    jobs = (
        (
            render_pages(book, part, for_pdf=True),
            [book.sheets[page.slots[0][0] - 1].title for page in part],
            book.theme.palette.gray,
        )
        for part in parts
    )
    return _counted(book, parts, layout_workers(workers).map(_singles, jobs))


def _counted(book: Book, parts: Sequence[Sequence[Page]], made: Iterator[list[bytes]]) -> Iterator[bytes]:
    for part, files in zip(parts, made, strict=True):
        if len(files) != len(part):
            raise page_count_error(book, len(files), len(part))
        yield from files


def _singles(job: tuple[Html, list[str], bool]) -> list[bytes]:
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
