"""A proof, top to bottom: each PDF as a whole, then its pages."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import Any

from pikepdf import PasswordError, Pdf, PdfError
from pypdfium2 import PdfDocument, PdfiumError

from mazebook.book.pages.model import Book
from mazebook.book.pages.plan import Page
from mazebook.core.geometry import Box
from mazebook.core.workers import Progress, Workers, no_progress
from mazebook.output.pdf.booklet import sides
from mazebook.output.proof.chart import Exhibit, exhibit_of
from mazebook.output.proof.document import AS_BUILT, binding_faults, blank_runs, extras
from mazebook.output.proof.finding import Fault, Finding
from mazebook.output.proof.pages import ANSWERS, BOOKLET, COVER, INTERIOR, Batch, proof_batch
from mazebook.output.proof.rules import rules_of
from mazebook.output.proof.selling import selling_faults
from mazebook.output.proof.sizes import LeastType

PAGES_PER_BATCH = 6
"""Opening a thick file takes as long as proofing a page."""


@dataclass(frozen=True)
class Proof:
    files: tuple[str, ...]
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def proof(
    book: Book,
    folder: Path,
    workers: Workers | None = None,
    progress: Progress = no_progress,
    warnings: Iterable[str] = (),
) -> Proof:
    """Of the PDFs in `folder`, which should be those of `book`. The build's `warnings` are findings too."""
    findings = [Fault("build", each, "warning").on(INTERIOR) for each in warnings]
    findings += [fault.on(INTERIOR) for fault in selling_faults(book)]
    mazes = json.loads((folder / "manifest.json").read_text("utf-8"))["mazes"]
    files, batches = list[str](), list[Batch]()
    for each in book.on_each_paper:
        found, pages_to_read = _whole_files(each, folder, mazes)
        files += map(each.file, _page_counts(each))
        findings += found
        batches += pages_to_read
    blanks, done, total = [], 0, sum(len(batch.pages) for batch in batches)
    for batch, pages in zip(batches, (workers or Workers(1)).map(proof_batch, batches), strict=True):
        findings += [finding for page in pages for finding in page.findings]
        blanks += [page.is_blank for page in pages if batch.file.name == INTERIOR]
        progress("Proofing pages", done := done + len(pages), total)
    if book.settings.printer:
        findings += blank_runs(blanks, INTERIOR)
    findings.sort(key=lambda finding: (files.index(finding.file), finding.page or 0))
    return Proof(tuple(files), tuple(findings))


def _whole_files(book: Book, folder: Path, mazes: list[Any]) -> tuple[list[Finding], list[Batch]]:
    """For one paper: what is wrong with its files, and their pages that can be read."""
    expected, exhibits, findings, counts = _page_counts(book), _exhibits(book, mazes), [], {}
    for name, count in expected.items():
        counts[name], found = _opened(folder / book.file(name), count, bool(book.settings.printer))
        findings += found
    rules = rules_of(book.settings, counts[INTERIOR] or expected[INTERIOR])
    findings += [fault.on(INTERIOR) for fault in binding_faults(rules)]
    large_print = {
        INTERIOR: _large_print(book, book.pages),
        ANSWERS: _large_print(book, book.plan.answer_pages),
        COVER: {1: [LeastType(Box(0, 0, inf, inf), book.settings.text_size or 0)]},
    }
    return findings, [
        Batch(folder / book.file(name), rules, pages, large_print.get(name, {}))
        for name, count in counts.items()
        for pages in _batched(count, exhibits[book.file(name)])
    ]


def _page_counts(book: Book) -> dict[str, int]:
    """The files that the book should have, by their names on the first paper."""
    settings = book.settings
    counts = {
        INTERIOR: len(book.pages),
        ANSWERS: len(book.plan.answer_pages),
        COVER: int(settings.has_cover),
        BOOKLET: len(sides(len(book.pages))) * settings.booklet,
    }
    return {name: count for name, count in counts.items() if count}


def _exhibits(book: Book, mazes: list[Any]) -> dict[str, dict[int, list[Exhibit]]]:
    """By file and page, from the places that the manifest gives."""
    exhibits: dict[str, dict[int, list[Exhibit]]] = defaultdict(lambda: defaultdict(list))
    for sheet, maze in zip(book.sheets, mazes, strict=True):
        places = maze["other_papers"][book.settings.paper.name] if book.suffix else maze
        for is_key, place in ((False, places["puzzle"]), (True, places["answer"])):
            if place and not (is_key and sheet.order.key_number != sheet.number):
                exhibits[place["file"]][place["page"]].append(exhibit_of(sheet, is_key, Box(*place["box"])))
    return exhibits


def _large_print(book: Book, pages: Iterable[Page]) -> dict[int, list[LeastType]]:
    """By page. All of it has the size that its puzzles share, and each of those its own."""
    found = {}
    whole = Box(0, 0, book.layout.width_pt, book.layout.height_pt)
    for page in pages:
        own = [LeastType(slot.box, book.sheets[number - 1].look.text_size_pt) for number, slot in page.slots]
        shared_pt = min((each.size_pt for each in own), default=book.settings.text_size or 0)
        if wanted := [each for each in (LeastType(whole, shared_pt), *own) if each.size_pt]:
            found[page.number] = wanted
    return found


def _opened(file: Path, expected: int, for_printer: bool) -> tuple[int, list[Finding]]:
    """How many pages can be read, and what is wrong with the file as a whole."""
    try:
        # pikepdf would piece a cut-off file together, and a printer's software may not.
        with Pdf.open(file, attempt_recovery=False) as pdf, closing(PdfDocument(file)):
            count, findings = len(pdf.pages), list(extras(pdf, file.name)) if for_printer else []
    except PasswordError:
        return 0, [Fault("encryption", f"the file needs a password; {AS_BUILT}").on(file.name)]
    except (OSError, PdfError, PdfiumError):
        return 0, [Fault("file", "the file is missing, cut short or no PDF; build again").on(file.name)]
    if count != expected:
        message = f"the file has {count} pages and should have {expected}; {AS_BUILT}"
        findings.append(Fault("page-count", message).on(file.name))
    return count, findings


def _batched(count: int, exhibits: dict[int, list[Exhibit]]) -> Iterator[dict[int, list[Exhibit]]]:
    numbers = range(1, count + 1)
    for first in range(0, count, PAGES_PER_BATCH):
        yield {number: exhibits[number] for number in numbers[first : first + PAGES_PER_BATCH]}
