"""A build, top to bottom: make the book, then write each output."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from mazebook.book.assemble import assemble
from mazebook.book.edition import public_edition
from mazebook.book.making import Workshop
from mazebook.book.manifest import manifest_json
from mazebook.book.memo import Memo
from mazebook.book.model import Book
from mazebook.build import outputs
from mazebook.build.folder import Staging, staging
from mazebook.config.load import Config
from mazebook.errors import Problem
from mazebook.geometry import Box
from mazebook.pdf.weasy import warm_up
from mazebook.workers import Progress, Workers, no_progress


@dataclass(frozen=True)
class Built:
    book: Book
    folder: Path
    files: tuple[str, ...]
    warnings: tuple[str, ...]


def build(
    config: Config,
    folder: Path,
    only: Collection[str] | None = None,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    memo: Memo | None = None,
) -> Built:
    wanted = set(only or config.settings.wanted_outputs)
    workers, memo = workers or Workers(1), memo or Memo()
    if wanted & {"pdf", "site"} and _is_thick(config):
        workers.get_ready(workers.jobs, warm_up)  # they import WeasyPrint while this process carves
    book = assemble(config, Workshop(workers, progress, memo))
    warnings: list[Problem | str] = [*book.warnings]
    with staging(folder, progress) as staged:
        staged.stamp = outputs.stamp_of(book)
        earlier = outputs.earlier_mazes(folder)
        warnings += outputs.changed_masks(book, earlier)

        def write(output: str, files: outputs.Files) -> None:
            for name, content in files:
                staged.write(output, name, content)

        write("data", outputs.data_files(book, progress))
        if "svg" in wanted:
            write("svg", outputs.svg_files(book, progress))
        if "png" in wanted:
            write("png", outputs.png_files(book, workers, progress))
        if "html" in wanted:
            write("html", outputs.html_files(book))
        positions, book_pdf = (
            _write_pdfs(book, staged, workers, progress, warnings) if "pdf" in wanted else ({}, None)
        )
        if book_pdf and book.settings.printer:
            from mazebook.build.overview import overview_files

            write("pdf", overview_files(book, book_pdf))
        if "site" in wanted:
            write("site", _site_files(book, book_pdf, workers, progress))
        if only:
            staged.keep_current(lambda output: output not in wanted)
        places = {maze["number"]: maze for maze in earlier} if "book.pdf" in staged.ledger else {}
        staged.write("data", "manifest.json", manifest_json(book, positions, places))
    warnings += staged.warnings
    memo.forget_unused()
    return Built(book, folder, tuple(sorted(staged.ledger)), tuple(dict.fromkeys(map(str, warnings))))


def _is_thick(config: Config) -> bool:
    """Whether the workers are likely to share the layout."""
    entries = config.settings.entries
    return (
        sum(100 if each.count == "fill" else each.count * each.copies / each.per_page[0] for each in entries)
        > 20
    )


def _write_pdfs(
    book: Book, staged: Staging, workers: Workers, progress: Progress, warnings: list[Problem | str]
) -> tuple[dict[int, tuple[str, int, Box]], bytes]:
    from mazebook.pdf.books import book_pdfs

    positions, pdfs = {}, {}
    for name, printed in book_pdfs(book, workers, progress):
        staged.write("pdf", name, printed.pdf)
        pdfs[name] = printed.pdf
        positions.update({figure: (name, *place) for figure, place in printed.positions.items()})
        warnings += printed.warnings
    return positions, pdfs["book.pdf"]


def _site_files(book: Book, book_pdf: bytes | None, workers: Workers, progress: Progress) -> outputs.Files:
    from mazebook.pdf.books import interior
    from mazebook.site.write import site_files

    edition = public_edition(book)
    if edition is not book or book_pdf is None:
        book_pdf = interior(edition, edition.pages, workers, progress).pdf
    return ((f"site/{name}", content) for name, content in site_files(edition, book_pdf, workers, progress))
