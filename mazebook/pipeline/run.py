"""A build, top to bottom: make the book, then write each output."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from mazebook.book.making import BuildTools
from mazebook.config.load import LoadedConfig
from mazebook.errors import Problem
from mazebook.memo import Memo
from mazebook.pages.manifest import Positions, manifest_json
from mazebook.pages.model import Book
from mazebook.pdf.weasy import warm_up
from mazebook.pipeline import outputs
from mazebook.pipeline.assemble import assemble
from mazebook.pipeline.edition import public_edition
from mazebook.pipeline.folder import staging
from mazebook.workers import Progress, Workers, no_progress


@dataclass(frozen=True)
class Built:
    book: Book
    folder: Path
    files: tuple[str, ...]
    warnings: tuple[str, ...]


def build(
    config: LoadedConfig,
    folder: Path,
    only: Collection[str] | None = None,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    memo: Memo | None = None,
) -> Built:
    wanted = set(only or config.settings.wanted_outputs)
    workers, memo = workers or Workers(1), memo or Memo()
    if wanted & {"pdf", "site"} and _is_thick(config):
        workers.start_early(workers.jobs, warm_up)  # they import WeasyPrint while this process carves
    book = assemble(config, BuildTools(workers, progress, memo))
    warnings: list[Problem | str] = [*book.warnings]
    with staging(folder, progress) as staged:
        staged.stamp = outputs.stamp_of(book)
        earlier = outputs.earlier_mazes(folder)
        warnings += outputs.changed_masks(book, earlier)

        def write(output: str, files: outputs.Files) -> None:
            for name, content in files:
                staged.write(output, name, content)

        def write_drawings() -> None:
            write("data", outputs.data_files(book, progress))
            if "svg" in wanted:
                write("svg", outputs.svg_files(book, progress))
            if "html" in wanted:
                write("html", outputs.html_files(book))

        positions: Positions = {}
        book_pdf = None
        if "pdf" in wanted:
            from mazebook.pdf.books import book_pdfs

            for name, printed in book_pdfs(book, workers, progress, meanwhile=write_drawings):
                staged.write("pdf", name, printed.pdf)
                book_pdf = printed.pdf if name == "book.pdf" else book_pdf
                positions = {**positions, **{key: (name, *at) for key, at in printed.positions.items()}}
                warnings += printed.warnings
        else:
            write_drawings()
        if "png" in wanted:
            write("png", outputs.png_files(book, workers, progress))
        if book_pdf and book.settings.printer:
            from mazebook.pipeline.overview import overview_files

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


def _is_thick(config: LoadedConfig) -> bool:
    """Whether the workers are likely to share the layout."""
    entries = config.settings.entries
    return (
        sum(100 if each.count == "fill" else each.count * each.copies / each.per_page[0] for each in entries)
        > 20
    )


def _site_files(book: Book, book_pdf: bytes | None, workers: Workers, progress: Progress) -> outputs.Files:
    from mazebook.pdf.books import interior
    from mazebook.site.write import site_files

    edition = public_edition(book)
    if edition is not book or book_pdf is None:
        book_pdf = interior(edition, edition.pages, workers, progress).pdf
    return ((f"site/{name}", content) for name, content in site_files(edition, book_pdf, workers, progress))
