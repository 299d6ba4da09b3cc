"""A build makes the book and then writes each output. `build` is the whole of it, top to bottom.

What only some outputs need is imported only for those, since it takes a good part of a second.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from mazebook.book.assemble import assemble
from mazebook.book.book import Book
from mazebook.book.drawing_ahead import await_figures
from mazebook.book.edition import public_edition
from mazebook.book.html.render import render_pages
from mazebook.book.making import BuildTools, Memo
from mazebook.book.manifest import FigurePosition, Printing, descriptions, manifest_json, stem
from mazebook.book.mascot import named_world, world_of
from mazebook.config.load import LoadedConfig
from mazebook.config.products import output_problems
from mazebook.core.errors import InputError
from mazebook.core.workers import Progress, Workers, counted, no_progress
from mazebook.kinds.making import maze_json
from mazebook.maze.draw.export import png, svg
from mazebook.output.folder import Files, Staging, staging
from mazebook.output.listing.download import download_of, is_download
from mazebook.output.pdf.weasy import warm_up
from mazebook.output.previous_build import Changes, Record, previous_build, stamp_of

if TYPE_CHECKING:
    from mazebook.output.pdf.books import PendingPdf
    from mazebook.output.pdf.document import FinishedPdf

Pdfs = Mapping[str, "FinishedPdf"]
"""The PDFs of a build go by their names in the output folder."""

FROM_PDFS = {"pdf", "pages", "listing"}
LAID_OUT = {*FROM_PDFS, "site"}
PAGES_FOR_A_WORKER = 32
"""So many pages are worth a worker that imports WeasyPrint while the mazes are made."""
PAGES_SHORT_OF_MEMORY = 300
"""With more pages, the workers that hold WeasyPrint make way for book.html and the contact sheet."""
PAGES_IN_A_PICTURE = 6
"""A maze that the workers drew takes as much memory as so many pages."""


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
    """Make the book and write its files into `folder`, which changes all at once or not at all.

    `only` replaces the config's outputs. `memo` has what a previous build of this config made.
    """
    wanted = set(only or config.settings.wanted_outputs)
    workers, memo = workers or Workers(1), memo or Memo()
    if problems := [config.document.problem(*each) for each in output_problems(config.settings, wanted)]:
        raise InputError(*problems)

    if wanted & LAID_OUT:
        workers.start_early(round(_likely_pages(config) / PAGES_FOR_A_WORKER), warm_up)
    book = assemble(config, BuildTools(workers, progress, memo, works_ahead=True))

    with staging(folder, progress) as staged:
        staged.stamp = stamp_of(book)
        changes = Changes(book, previous_build(folder))
        changes.refuse_unstated_version()

        # The workers lay out the PDFs while this process draws the cover and writes the drawings.
        pending = _start_pdfs(book, workers) if wanted & FROM_PDFS else {}
        await_figures(book)
        staged.write("data", data_files(book, progress))
        described = descriptions(book.sheets)
        if "svg" in wanted:
            staged.write("svg", svg_files(book, progress))
        drawn = sum(sheet.is_drawn_ahead for sheet in book.sheets)
        is_thick = len(book.pages) + drawn * PAGES_IN_A_PICTURE > PAGES_SHORT_OF_MEMORY
        is_html_last = is_thick or book.settings.printer
        if "html" in wanted and not is_html_last:
            staged.write("html", html_files(book))
        pdfs = {name: each.finished(progress) for name, each in pending.items()}
        if pdfs and is_thick:
            workers.close()

        # A worker draws the contact sheet while this process writes the rest.
        overview = _start_overview(book, pdfs, workers) if "pdf" in wanted else ()
        if "html" in wanted and is_html_last:
            staged.write("html", html_files(book))
        if "pdf" in wanted:
            staged.write("pdf", pdf_files(book, pdfs))
            staged.write("pdf", overview)
        if "pages" in wanted:
            staged.write("pages", page_files(book, pdfs, workers, progress))
        if "listing" in wanted:
            staged.write("listing", listing_files(book, pdfs, workers, progress))
        if "png" in wanted:
            staged.write("png", png_files(book, workers, progress))
        if is_download(book.settings) and wanted.issuperset(book.settings.outputs):
            staged.write("download", download_files(book, staged))
        if "site" in wanted:
            staged.write("site", gallery_files(book, pdfs, workers, progress))

        if only:
            staged.keep_all_but(wanted)
        kept_places = changes.previous.mazes if "book.pdf" in staged.ledger else []
        manifest = _manifest(book, described, pdfs if "pdf" in wanted else {}, kept_places)
        staged.write("data", [("manifest.json", manifest)])

    memo.forget_unused()
    from_layout = _layout_warnings(pdfs) if wanted & LAID_OUT else []
    warnings = map(str, (*book.warnings, *changes.warnings(), *from_layout, *staged.warnings))
    return Built(book, folder, tuple(sorted(staged.ledger)), tuple(dict.fromkeys(warnings)), changes.summary)


def _likely_pages(config: LoadedConfig) -> float:
    entries = config.settings.entries
    return sum(
        100 if each.count == "fill" else each.count * each.copies / each.per_page[0] for each in entries
    )


def data_files(book: Book, progress: Progress) -> Files:
    for sheet in counted(book.sheets, progress, "Writing data", len(book.sheets)):
        yield f"{stem(sheet.number)}.json", maze_json(sheet.puzzle)


def svg_files(book: Book, progress: Progress) -> Files:
    return counted(_drawings(book, "svg"), progress, "Drawing SVGs", 2 * len(book.sheets))


def png_files(book: Book, workers: Workers, progress: Progress) -> Files:
    return counted(
        workers.map(_as_png, _drawings(book, "png")), progress, "Drawing PNGs", 2 * len(book.sheets)
    )


def _drawings(book: Book, suffix: str) -> Iterator[tuple[str, str]]:
    for sheet in book.sheets:
        drawn = svg(sheet.own_figure, sheet.title)
        yield f"{stem(sheet.number)}.{suffix}", drawn.plain
        yield f"{stem(sheet.number)}-answer.{suffix}", drawn.solved


def _as_png(drawing: tuple[str, str]) -> tuple[str, bytes]:
    name, text = drawing
    return name, png(text)


def html_files(book: Book) -> Iterator[tuple[str, str]]:
    has_answers = book.settings.includes_keys
    for each in book.on_each_paper:
        yield (
            each.file("book.html"),
            render_pages(each, each.pages, for_pdf=False, has_answers=has_answers).text,
        )
        if each.plan.answer_pages:
            yield each.file("answers.html"), render_pages(each, each.plan.answer_pages, for_pdf=False).text


def _start_pdfs(book: Book, workers: Workers) -> dict[str, "PendingPdf"]:
    from mazebook.output.pdf.books import start_pdfs

    return {name: pdf for each in book.on_each_paper for name, pdf in start_pdfs(each, workers).items()}


def pdf_files(book: Book, pdfs: Pdfs) -> Files:
    """Yield the PDFs, and the booklet that is made from the interior."""
    from mazebook.output.pdf.booklet import booklet_of

    yield from ((name, each.pdf) for name, each in pdfs.items())
    if book.settings.booklet:
        for each in book.on_each_paper:
            interior = pdfs[each.file("book.pdf")]
            yield each.file("booklet.pdf"), booklet_of(interior.pdf, each.layout.booklet_scale)


def _start_overview(book: Book, pdfs: Pdfs, workers: Workers) -> Files:
    if not book.settings.printer:
        return ()
    from mazebook.output.overview import start_overview

    return start_overview(book, pdfs["book.pdf"].pdf, workers)


def page_files(book: Book, pdfs: Pdfs, workers: Workers, progress: Progress) -> Files:
    from mazebook.output.pdf.page_images import page_images

    has_scenery = bool(named_world(book)) or any(map(world_of, book.sheets))
    for each in book.on_each_paper:
        for name, folder in (("book.pdf", ""), ("answers.pdf", "/answers")):
            if file := pdfs.get(each.file(name)):
                images = page_images(file.pdf, file.page_count, workers, has_scenery)
                for number, image in enumerate(
                    counted(images, progress, "Drawing pages", file.page_count), 1
                ):
                    yield f"{each.file('pages')}{folder}/{number:03d}.png", image


def listing_files(book: Book, pdfs: Pdfs, workers: Workers, progress: Progress) -> Files:
    from mazebook.output.listing.write import listing_pictures

    return ((f"listing/{name}", image) for name, image in listing_pictures(book, pdfs, workers, progress))


def download_files(book: Book, staged: Staging) -> Files:
    """Return the files to upload to a shop. If they are too large there are none, and the proof says why."""
    download = download_of(book.settings, staged.ledger, staged.read)
    return download.written(staged.read) if download.fits else ()


def gallery_files(book: Book, pdfs: Pdfs, workers: Workers, progress: Progress) -> Files:
    """Yield the site with its PDFs. The book's own PDF will do for it, unless that shows too much."""
    from mazebook.output.pdf.books import start_interior
    from mazebook.output.pdf.loose_sheets import start_loose_sheets
    from mazebook.output.site.write import site_files

    edition, interior = public_edition(book), pdfs.get("book.pdf")
    if edition is not book or interior is None:
        interior = start_interior(edition, edition.pages, workers).finished(progress)
    sheets = start_loose_sheets(edition, workers)
    yield "site/book.pdf", interior.pdf
    for name, data in site_files(edition, len(interior.pdf), workers, progress):
        yield f"site/{name}", data
    yield from ((f"site/maze/{maze_id}/maze.pdf", pdf) for maze_id, pdf in sheets)


def _manifest(book: Book, described: list[Record], pdfs: Pdfs, kept_places: list[Record]) -> str:
    """Return the manifest. `kept_places` says where the mazes are in PDFs that this build leaves alone."""

    def printing(each: Book) -> Printing:
        files = (name for name in map(each.file, ("book.pdf", "answers.pdf")) if name in pdfs)
        positions = {
            figure: FigurePosition(file, *place)
            for file in files
            for figure, place in pdfs[file].positions.items()
        }
        return Printing(each.settings.paper.name, len(each.pages), positions)

    before = {maze["number"]: maze for maze in kept_places}
    return manifest_json(book.title, book.sheets, described, [*map(printing, book.on_each_paper)], before)


def _layout_warnings(pdfs: Pdfs) -> list[str]:
    from mazebook.output.pdf.layout import layout_warnings

    return [*(warning for each in pdfs.values() for warning in each.warnings), *layout_warnings()]
