"""One pupil's sheets are written beside the class's files. They are the teacher's: no build replaces them."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from mazebook.book.assemble import assemble_inside
from mazebook.book.large_print import paper_notes
from mazebook.book.making import BuildTools, Memo
from mazebook.book.reprint import Reprint, reprint_of
from mazebook.config.load import LoadedConfig
from mazebook.config.roster.finding import find_pupil
from mazebook.core.errors import InputError, blaming
from mazebook.core.workers import Progress, Workers, no_progress
from mazebook.output.folder import digest, digest_of
from mazebook.output.pdf.books import start_interior
from mazebook.output.pdf.layout import layout_warnings
from mazebook.output.previous_build import Changes, previous_build, reprint_stem
from mazebook.output.saving import write_whole


class Reprinted(NamedTuple):
    name: str
    sheet_count: int
    files: list[Path]
    warnings: list[str]


def reprint(
    config: LoadedConfig, folder: Path, typed: str, workers: Workers, progress: Progress = no_progress
) -> Reprinted:
    """Write the sheets of the pupil who is meant.

    The whole class's mazes are made, since a pupil whose maze would repeat an earlier one gets another.
    """
    rosters = [entry.roster for entry in config.settings.entries if entry.roster and not entry.page]
    with blaming("--pupil"):
        if not rosters:
            raise InputError("this config has no class list; add roster: class.csv, or leave this out")
        name = find_pupil(typed, (each.class_list.pupils for each in rosters))
    book = assemble_inside(config, BuildTools(workers, progress, Memo()))
    editions, pdfs = [reprint_of(each, name) for each in book.on_each_paper], dict[str, bytes]()
    warnings = [*_strangers(editions[0], folder, name)]
    for each in editions:
        for part, pages in ("", each.pages), ("-answers", each.answer_pages):
            if pages:
                finished = start_interior(each.book, pages, workers).finished(progress)
                pdfs[f"{part}{each.book.suffix}.pdf"] = finished.pdf
                warnings += finished.warnings
    stem = _free_stem(folder, reprint_stem(name), pdfs)
    for ending, pdf in pdfs.items():
        if not (folder / (stem + ending)).exists():
            write_whole(folder / (stem + ending), pdf)
    warnings += (str(note) for each in editions for note in paper_notes(each.book, each.pages, f"{stem}.pdf"))
    files = [folder / (stem + ending) for ending in pdfs]
    return Reprinted(name, len(editions[0].sheets), files, [*dict.fromkeys((*warnings, *layout_warnings()))])


def _free_stem(folder: Path, stem: str, pdfs: dict[str, bytes]) -> str:
    """Return the first stem under which each file is either absent, or there already just as it would be."""

    def is_free(file: Path, pdf: bytes) -> bool:
        return not (file.exists() or file.is_symlink()) or digest_of(file) == digest(pdf)

    stems = (f"{stem}.v{number}" if number > 1 else stem for number in count(1))
    return next(
        each for each in stems if all(is_free(folder / (each + end), pdf) for end, pdf in pdfs.items())
    )


def _strangers(edition: Reprint, folder: Path, name: str) -> Iterator[str]:
    """Warn if the class's build in the folder gave the pupil other mazes, perhaps by another seed."""
    previous, settings = previous_build(folder), edition.book.settings
    if {each.number for each in Changes(edition.book, previous).new} & {
        each.number for each in edition.sheets
    }:
        cure = "the config or the list has changed since, so build the class again if you want them to agree"
        if previous.seed not in (None, settings.seed):
            cure = f"for those, add --seed {previous.seed}"
        yield f"these are not the sheets that {name} has in the class's files in {folder}; {cure}"
