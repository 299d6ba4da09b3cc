"""The proof of a few pages of one file: a job for one worker."""

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
from pikepdf import Pdf, PdfError

from mazebook.output.proof.chart import Exhibit
from mazebook.output.proof.cover import SLACK_PT, cover_faults
from mazebook.output.proof.document import AS_BUILT
from mazebook.output.proof.finding import Fault, Finding
from mazebook.output.proof.ink import ink_faults
from mazebook.output.proof.marks import marks_on
from mazebook.output.proof.mazes import maze_faults
from mazebook.output.proof.operators import operator_faults
from mazebook.output.proof.rules import Rules, inches
from mazebook.output.proof.sizes import LeastType, large_print_faults, size_faults

INTERIOR = "book.pdf"
ANSWERS = "answers.pdf"
COVER = "cover.pdf"
BOOKLET = "booklet.pdf"


@dataclass(frozen=True)
class Batch:
    file: Path
    rules: Rules
    pages: dict[int, list[Exhibit]]
    """The mazes on each page, by its number."""
    large_print: dict[int, list[LeastType]] = field(default_factory=dict)


@dataclass(frozen=True)
class Proofed:
    findings: list[Finding]
    is_blank: bool


def proof_batch(batch: Batch) -> list[Proofed]:
    done = []
    with Pdf.open(batch.file) as source, closing(pdfium.PdfDocument(batch.file)) as document:
        for number, exhibits in batch.pages.items():
            try:
                with closing(document[number - 1]) as page:
                    faults, is_blank = _page_faults(page, number, batch)
                    faults += operator_faults(source.pages[number - 1], batch.rules)
                    faults += [
                        fault for exhibit in exhibits for fault in maze_faults(page, exhibit, batch.rules)
                    ]
            except (PdfError, pdfium.PdfiumError):
                faults, is_blank = [Fault("file", "the page is damaged; build again")], False
            done.append(Proofed([fault.on(batch.file.name, number) for fault in faults], is_blank))
    return done


def _page_faults(page: pdfium.PdfPage, number: int, batch: Batch) -> tuple[list[Fault], bool]:
    file, rules = re.sub(r"-.*(?=\.pdf)", "", batch.file.name), batch.rules  # on whichever paper
    if file == BOOKLET:
        # Its pages are those of the book, which are proofed there.
        return [], False
    marks = marks_on(page)
    faults = [
        *size_faults(marks, rules),
        *large_print_faults(marks, batch.large_print.get(number, ()), rules),
    ]
    if file == COVER:
        return faults + (cover_faults(page, marks, rules, rules.printer) if rules.printer else []), False
    if (file, number) == (INTERIOR, 1) and rules.opens_with_cover:  # whose colour runs to the edge
        return [*_paper_faults(page, rules), *faults], False
    inked, is_blank = ink_faults(page, number % 2 == 1, rules)
    return [*_paper_faults(page, rules), *inked, *faults], is_blank


def _paper_faults(page: pdfium.PdfPage, rules: Rules) -> Iterator[Fault]:
    if np.abs(np.subtract(page.get_size(), rules.page_pt)).max() > SLACK_PT:
        yield Fault(
            "page-size",
            f"the page is {inches(*page.get_size())} and should be {inches(*rules.page_pt)}; "
            f"leave @page out of the templates, {AS_BUILT}",
        )
