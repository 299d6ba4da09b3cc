"""A build, top to bottom: make the book, then write each output."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from mazebook.book.making import BuildTools
from mazebook.book.memo import Memo
from mazebook.book.pages.model import Book
from mazebook.config.load import LoadedConfig
from mazebook.config.products import output_problems
from mazebook.core.errors import InputError
from mazebook.core.workers import Progress, Workers, no_progress
from mazebook.output import outputs
from mazebook.output.assemble import assemble
from mazebook.output.changes import Changes
from mazebook.output.earlier import changed_masks, earlier_build, stamp_of
from mazebook.output.folder import staging
from mazebook.output.pdf.weasy import warm_up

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
        pending = outputs.start_pdfs(book, workers) if wanted & FROM_PDFS else {}
        staged.write_all("data", outputs.data_files(book, progress))
        if "svg" in wanted:
            staged.write_all("svg", outputs.svg_files(book, progress))
        pdfs = {name: each.finished(progress) for name, each in pending.items()}
        if pdfs and len(book.pages) > PAGES_SHORT_OF_MEMORY:
            workers.close()
        written = pdfs if "pdf" in wanted else {}
        overview = outputs.start_overview(book, written, workers)
        if "html" in wanted:
            staged.write_all("html", outputs.html_files(book))
        staged.write_all("pdf", chain(outputs.pdf_files(book, written), overview))
        if "pages" in wanted:
            staged.write_all("pages", outputs.page_files(book, pdfs, workers, progress))
        if "listing" in wanted:
            staged.write_all("listing", outputs.listing_files(book, pdfs, workers, progress))
        if "png" in wanted:
            staged.write_all("png", outputs.png_files(book, workers, progress))
        if "site" in wanted:
            staged.write_all("site", outputs.gallery_files(book, pdfs.get("book.pdf"), workers, progress))
        if only:
            staged.keep_current(lambda output: output not in wanted)
        still_current = earlier.mazes if "book.pdf" in staged.ledger else []
        staged.write("data", "manifest.json", outputs.manifest(book, written, still_current))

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
