"""The gallery offers each maze as a PDF of its own."""

from collections.abc import Iterator
from io import BytesIO

from pikepdf import Pdf

from mazebook.book.book import Book
from mazebook.book.edition import loose_edition
from mazebook.book.html.render import Html, render_pages
from mazebook.core.workers import Workers
from mazebook.output.pdf.books import in_parts, page_count_error
from mazebook.output.pdf.canvas import Canvas
from mazebook.output.pdf.document import add_page
from mazebook.output.pdf.inks import ink_all
from mazebook.output.pdf.layout import layout_workers, start_layout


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
