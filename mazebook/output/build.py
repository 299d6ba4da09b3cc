"""A build, top to bottom: make the book, then write each output."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazebook.book.assemble import assemble
from mazebook.book.book import Book
from mazebook.book.edition import public_edition
from mazebook.book.html.render import render_pages
from mazebook.book.making import BuildTools, Memo
from mazebook.book.manifest import FigurePosition, Printing, manifest_json, stem
from mazebook.config.load import LoadedConfig
from mazebook.config.products import output_problems
from mazebook.core.errors import InputError
from mazebook.core.workers import Progress, Workers, no_progress
from mazebook.kinds.making import maze_json
from mazebook.maze.draw.export import png, svg
from mazebook.output.folder import staging
from mazebook.output.pdf.weasy import warm_up
from mazebook.output.previous_build import Changes, changed_masks, earlier_build, stamp_of

FROM_PDFS = {"pdf", "pages", "listing"}
LAID_OUT = {*FROM_PDFS, "site"}

PAGES_SHORT_OF_MEMORY = 300
"""With more, the workers that hold WeasyPrint make way for book.html and the contact sheet."""


@dataclass(frozen=True)
class Built:
    book: Book
    folder: Path
    files: tuple[str, ...]
    warnings: tuple[str, ...]
    changes: str
    """This sentence names the mazes that the last build did not have. It is empty if there are none."""


def build(
    config: LoadedConfig,
    folder: Path,
    only: Collection[str] | None = None,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    memo: Memo | None = None,
) -> Built:
    """`only` replaces the config's outputs. `memo` has what an earlier build of this config made."""
    wanted = set(only or config.settings.wanted_outputs)
    workers, memo = workers or Workers(1), memo or Memo()
    if problems := [config.document.problem(*each) for each in output_problems(config.settings, wanted)]:
        raise InputError(*problems)
    shares_layout = wanted & LAID_OUT and _is_thick(config)
    book = assemble(config, BuildTools(workers, progress, memo, warm_up if shares_layout else None))

    with staging(folder, progress) as staged:
        staged.stamp = stamp_of(book)
        changes = Changes(book, earlier := earlier_build(folder))
        changes.refuse_unstated_version()
        # The workers lay out the PDFs while this process writes the drawings.
        pending = start_pdfs(book, workers) if wanted & FROM_PDFS else {}
        staged.write_all("data", data_files(book, progress))
        if "svg" in wanted:
            staged.write_all("svg", svg_files(book, progress))
        pdfs = {name: each.finished(progress) for name, each in pending.items()}
        if pdfs and len(book.pages) > PAGES_SHORT_OF_MEMORY:
            workers.close()
        written = pdfs if "pdf" in wanted else {}
        overview = start_overview(book, written, workers)
        if "html" in wanted:
            staged.write_all("html", html_files(book))
        staged.write_all("pdf", chain(pdf_files(book, written), overview))
        if "pages" in wanted:
            staged.write_all("pages", page_files(book, pdfs, workers, progress))
        if "listing" in wanted:
            staged.write_all("listing", listing_files(book, pdfs, workers, progress))
        if "png" in wanted:
            staged.write_all("png", png_files(book, workers, progress))
        if "site" in wanted:
            staged.write_all("site", gallery_files(book, pdfs.get("book.pdf"), workers, progress))
        if only:
            staged.keep_current(lambda output: output not in wanted)
        still_current = earlier.mazes if "book.pdf" in staged.ledger else []
        staged.write("data", "manifest.json", manifest(book, written, still_current))

    memo.forget_unused()
    from_pdfs = [warning for each in pdfs.values() for warning in each.warnings]
    if wanted & LAID_OUT:
        from mazebook.output.pdf.layout import layout_warnings

        from_pdfs += layout_warnings()
    from_changes = (*changed_masks(book, earlier.mazes), *changes.side_effects())
    warnings = map(str, (*book.warnings, *from_changes, *from_pdfs, *staged.warnings))
    return Built(book, folder, tuple(sorted(staged.ledger)), tuple(dict.fromkeys(warnings)), changes.summary)


def _is_thick(config: LoadedConfig) -> bool:
    """Whether the workers are likely to share the layout."""
    entries = config.settings.entries
    return (
        sum(100 if each.count == "fill" else each.count * each.copies / each.per_page[0] for each in entries)
        > 24
    )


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
        from mazebook.output.pdf.books import imposed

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
    from mazebook.output.pdf.page_images import contact_sheet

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
    from mazebook.output.pdf.books import start_interior, start_loose_sheets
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
