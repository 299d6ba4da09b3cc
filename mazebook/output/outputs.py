"""The files of each kind of output. What only some outputs need is imported only for those."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from mazebook.book.manifest import FigurePosition, Printing, manifest_json, stem
from mazebook.book.pages.html import render_pages
from mazebook.book.pages.model import Book
from mazebook.core.workers import Progress, Workers
from mazebook.kinds.making import maze_json
from mazebook.maze.draw.png import png
from mazebook.maze.draw.svg import svg
from mazebook.output.edition import public_edition

if TYPE_CHECKING:
    from mazebook.output.pdf.books import PendingPdf
    from mazebook.output.pdf.document import Printed

Files = Iterator[tuple[str, bytes | str]]


def data_files(book: Book, progress: Progress) -> Files:
    for sheet in book.sheets:
        progress("Writing data", sheet.number, len(book.sheets))
        yield f"{stem(sheet.number)}.json", maze_json(sheet.puzzle)


def _drawings(book: Book, suffix: str) -> Iterator[tuple[str, str]]:
    for sheet in book.sheets:
        drawn = svg(sheet.own_figure, sheet.title)
        yield f"{stem(sheet.number)}.{suffix}", drawn.plain
        yield f"{stem(sheet.number)}-answer.{suffix}", drawn.solved


def svg_files(book: Book, progress: Progress) -> Files:
    for done, file in enumerate(_drawings(book, "svg"), 1):
        progress("Drawing SVGs", done, 2 * len(book.sheets))
        yield file


def _as_png(drawing: tuple[str, str]) -> tuple[str, bytes]:
    return drawing[0], png(drawing[1])


def png_files(book: Book, workers: Workers, progress: Progress) -> Files:
    for done, file in enumerate(workers.map(_as_png, _drawings(book, "png")), 1):
        progress("Drawing PNGs", done, 2 * len(book.sheets))
        yield file


def html_files(book: Book) -> Iterator[tuple[str, str]]:
    has_keys = book.settings.includes_keys
    for each in book.on_each_paper:
        yield each.file("book.html"), render_pages(each, each.pages, for_pdf=False, has_keys=has_keys).text
        if each.plan.answer_pages:
            yield each.file("answers.html"), render_pages(each, each.plan.answer_pages, for_pdf=False).text


def start_pdfs(book: Book, workers: Workers) -> dict[str, "PendingPdf"]:
    from mazebook.output.pdf import books

    return {name: pdf for each in book.on_each_paper for name, pdf in books.start_pdfs(each, workers).items()}


def pdf_files(book: Book, pdfs: Mapping[str, "Printed"]) -> Files:
    """The PDFs, and the booklet that is made from the interior."""
    yield from ((name, each.pdf) for name, each in pdfs.items())
    if pdfs and book.settings.booklet:
        from mazebook.output.pdf.booklet import imposed

        for each in book.on_each_paper:
            yield (
                each.file("booklet.pdf"),
                imposed(pdfs[each.file("book.pdf")].pdf, each.layout.booklet_scale),
            )


def start_overview(book: Book, pdfs: Mapping[str, "Printed"], workers: Workers) -> Files:
    """For whoever sells the book. A worker begins on the contact sheet now."""
    if not (pdfs and book.settings.printer):
        return iter(())
    from mazebook.output.effort_chart import TITLE, effort_chart
    from mazebook.output.pdf.contact_sheet import contact_sheet

    sheets = workers.map(partial(contact_sheet, gray=book.theme.palette.gray), [pdfs["book.pdf"].pdf])
    chart = "effort.svg", svg(effort_chart(book), TITLE).plain
    return chain([chart], (("contact-sheet.png", sheet) for sheet in sheets))


def page_files(book: Book, pdfs: Mapping[str, "Printed"], workers: Workers, progress: Progress) -> Files:
    from mazebook.output.pdf.page_images import page_images

    for each in book.on_each_paper:
        for name, folder in (("book.pdf", ""), ("answers.pdf", "/answers")):
            if printed := pdfs.get(each.file(name)):
                for number, image in enumerate(page_images(printed.pdf, printed.page_count, workers), 1):
                    progress("Drawing pages", number, printed.page_count)
                    yield f"{each.file('pages')}{folder}/{number:03d}.png", image


def listing_files(book: Book, pdfs: Mapping[str, "Printed"], workers: Workers, progress: Progress) -> Files:
    from mazebook.output.listing.write import listing_pictures

    yield from ((f"listing/{name}", png) for name, png in listing_pictures(book, pdfs, workers, progress))


def gallery_files(book: Book, interior: "Printed | None", workers: Workers, progress: Progress) -> Files:
    """`interior` is the book's PDF if this build has made it, which will do if it has nothing to hide."""
    from mazebook.output.loose_sheets import start_loose_sheets
    from mazebook.output.pdf.books import start_interior
    from mazebook.output.site.write import site_files

    edition = public_edition(book)
    if edition is not book or interior is None:
        interior = start_interior(edition, edition.pages, workers).finished(progress)
    sheets = start_loose_sheets(edition, workers)
    yield "site/book.pdf", interior.pdf
    for name, data in site_files(edition, len(interior.pdf), workers, progress):
        yield f"site/{name}", data
    yield from ((f"site/maze/{maze_id}/maze.pdf", pdf) for maze_id, pdf in sheets)


def manifest(book: Book, pdfs: Mapping[str, "Printed"], earlier: list[dict[str, Any]]) -> str:
    """`earlier` has the places of the mazes in PDFs that this build leaves as they are."""

    def printing(each: Book) -> Printing:
        files = (name for name in map(each.file, ("book.pdf", "answers.pdf")) if name in pdfs)
        positions = {
            figure: FigurePosition(file, *place)
            for file in files
            for figure, place in pdfs[file].positions.items()
        }
        return Printing(each.settings.paper.name, len(each.pages), positions)

    before = {maze["number"]: maze for maze in earlier}
    return manifest_json(book.title, book.sheets, [*map(printing, book.on_each_paper)], before)
