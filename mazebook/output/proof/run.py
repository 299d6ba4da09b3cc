"""A proof checks each PDF as a whole, and then has the workers check its pages in batches."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import inf
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
from pikepdf import PasswordError, Pdf, PdfError

from mazebook.book.book import Book
from mazebook.book.html.parts import margin_credit
from mazebook.book.mascot import lacks_credit_page
from mazebook.book.pages.papers import USUAL_PAPER
from mazebook.book.pages.plan import Page
from mazebook.config.printers import MOST_BLANK_PAGES
from mazebook.core.geometry import Box
from mazebook.core.values import Paper
from mazebook.core.workers import Progress, Workers, no_progress
from mazebook.output.pdf.booklet import booklet_sides
from mazebook.output.proof.cover import cover_faults
from mazebook.output.proof.expected import ExpectedFigure, expected_figure
from mazebook.output.proof.ink import ink_faults, operator_faults
from mazebook.output.proof.lines import ExpectedLine, expected_line, line_faults
from mazebook.output.proof.marks import LeastType, large_print_faults, marks_on, size_faults
from mazebook.output.proof.mazes import maze_faults
from mazebook.output.proof.rules import AS_BUILT, Fault, Finding, Rules, inches, is_of_size, rules_of
from mazebook.output.proof.shop import shop_faults

INTERIOR, ANSWERS, COVER, BOOKLET = "book.pdf", "answers.pdf", "cover.pdf", "booklet.pdf"
STAND_IN = "Your Name Here"
"""The samples have this for their author."""
PAGES_PER_BATCH = 6
"""Opening a thick file takes as long as proofing a page."""


Figures = dict[int, list[ExpectedFigure | ExpectedLine]]
"""The number of each page leads to the puzzles and answer keys that should be on it."""


@dataclass(frozen=True)
class Batch:
    """A batch is a few pages of one file, which is a job for one worker."""

    file: Path
    rules: Rules
    pages: Figures
    large_print: dict[int, list[LeastType]] = field(default_factory=dict)
    papers: dict[int, Paper] = field(default_factory=dict)
    """The pages with these numbers are not on the book's usual paper."""


@dataclass(frozen=True)
class ProofedPage:
    findings: list[Finding]
    is_blank: bool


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
    """Check the PDFs of `book` in `folder`. The build's `warnings` become findings too."""
    findings = [Fault("build", each, "warning").on(INTERIOR) for each in warnings]
    findings += [fault.on(INTERIOR) for fault in (*selling_faults(book), *shop_faults(book.settings, folder))]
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
        findings += _blank_runs(blanks, INTERIOR)
    findings.sort(key=lambda finding: (files.index(finding.file), finding.page or 0))
    return Proof(tuple(files), tuple(findings))


def _whole_files(book: Book, folder: Path, mazes: list[Any]) -> tuple[list[Finding], list[Batch]]:
    """Return what is wrong with the files for one paper, and those of their pages that can be read."""
    planned, figures, findings, counts = _page_counts(book), _figures(book, mazes), [], {}
    for name, count in planned.items():
        counts[name], found = _opened(folder / book.file(name), count, bool(book.settings.printer))
        findings += found
    rules = rules_of(book.settings, counts[INTERIOR] or planned[INTERIOR])
    findings += [fault.on(INTERIOR) for fault in binding_faults(rules)]
    large_print = {
        INTERIOR: _large_print(book, book.pages),
        ANSWERS: _large_print(book, book.plan.answer_pages),
        COVER: {1: [LeastType(Box(0, 0, inf, inf), book.settings.text_size or 0)]},
    }
    own = (page for page in book.pages if page.paper != USUAL_PAPER)
    papers = {INTERIOR: {page.number: page.paper.given(book.settings.paper) for page in own}}
    return findings, [
        Batch(folder / book.file(name), rules, pages, large_print.get(name, {}), papers.get(name, {}))
        for name, count in counts.items()
        for pages in _batched(count, figures[book.file(name)])
    ]


def _page_counts(book: Book) -> dict[str, int]:
    """Return the files that the book should have, by their names on the first paper."""
    settings = book.settings
    counts = {
        INTERIOR: len(book.pages),
        ANSWERS: len(book.plan.answer_pages),
        COVER: int(settings.has_cover),
        BOOKLET: len(booklet_sides(len(book.pages))) if settings.booklet else 0,
    }
    return {name: count for name, count in counts.items() if count}


def _figures(book: Book, mazes: list[Any]) -> dict[str, Figures]:
    """Return what should be on each page of each file, at the places that the manifest gives."""
    figures: dict[str, Figures] = defaultdict(lambda: defaultdict(list))
    for sheet, maze in zip(book.sheets, mazes, strict=True):
        places = maze["other_papers"][book.settings.paper.name] if book.suffix else maze
        for is_answer, place in ((False, places["puzzle"]), (True, places["answer"])):
            if place and not (is_answer and sheet.spec.numbering.answer_number != sheet.number):
                box, is_line = Box(*place["box"]), is_answer and not sheet.has_drawn_key
                expected = expected_line(sheet, box) if is_line else expected_figure(sheet, is_answer, box)
                figures[place["file"]][place["page"]].append(expected)
    return figures


def _large_print(book: Book, pages: Iterable[Page]) -> dict[int, list[LeastType]]:
    """Return each page's least type: the size that its puzzles share, and each puzzle's own."""
    found = {}
    whole = Box(0, 0, inf, inf)
    for page in pages:
        placed = zip(page.slots, book.specs_on(page), strict=True)
        own = [LeastType(slot.box, spec.look.text_size_pt) for (_, slot), spec in placed]
        shared_pt = min((each.size_pt for each in own), default=book.settings.text_size or 0)
        if wanted := [each for each in (LeastType(whole, shared_pt), *own) if each.size_pt]:
            found[page.number] = wanted
    return found


def _opened(file: Path, planned: int, for_printer: bool) -> tuple[int, list[Finding]]:
    """Return how many pages can be read, and what is wrong with the file as a whole."""
    try:
        # pikepdf would piece a cut-off file together, and a printer's software may not.
        with Pdf.open(file, attempt_recovery=False) as pdf, closing(pdfium.PdfDocument(file)):
            count, findings = len(pdf.pages), list(_screen_features(pdf, file.name)) if for_printer else []
    except PasswordError:
        return 0, [Fault("encryption", f"the file needs a password; {AS_BUILT}").on(file.name)]
    except (OSError, PdfError, pdfium.PdfiumError):
        return 0, [Fault("file", "the file is missing, cut short or no PDF; build again").on(file.name)]
    if count != planned:
        message = f"the file has {count} pages and should have {planned}; {AS_BUILT}"
        findings.append(Fault("page-count", message).on(file.name))
    return count, findings


def _batched(count: int, figures: Figures) -> Iterator[Figures]:
    numbers = range(1, count + 1)
    for first in range(0, count, PAGES_PER_BATCH):
        yield {number: figures[number] for number in numbers[first : first + PAGES_PER_BATCH]}


def proof_batch(batch: Batch) -> list[ProofedPage]:
    done = []
    with Pdf.open(batch.file) as source, closing(pdfium.PdfDocument(batch.file)) as document:
        for number, figures in batch.pages.items():
            try:
                with closing(document[number - 1]) as page:
                    faults, is_blank = _page_faults(page, number, batch)
                    faults += operator_faults(source.pages[number - 1], batch.rules)
                    for expected in figures:
                        if isinstance(expected, ExpectedLine):
                            faults += line_faults(page, expected, batch.rules)
                        else:
                            faults += maze_faults(page, expected, batch.rules)
            except (PdfError, pdfium.PdfiumError):
                faults, is_blank = [Fault("file", "the page is damaged; build again")], False
            done.append(ProofedPage([fault.on(batch.file.name, number) for fault in faults], is_blank))
    return done


def _page_faults(page: pdfium.PdfPage, number: int, batch: Batch) -> tuple[list[Fault], bool]:
    """Return the faults of the page apart from its mazes, and whether it is blank."""
    file, rules = re.sub(r"-.*(?=\.pdf)", "", batch.file.name), batch.rules  # on whichever paper
    if file == BOOKLET:
        # Its pages are those of the book, which are proofed there.
        return [], False
    marks, rules = marks_on(page), replace(rules, paper=batch.papers.get(number, rules.paper))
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
    if not is_of_size(page.get_size(), rules.page_pt):
        yield Fault(
            "page-size",
            f"the page is {inches(*page.get_size())} and should be {inches(*rules.page_pt)}; "
            f"leave @page out of the templates, {AS_BUILT}",
        )


def _screen_features(pdf: Pdf, file: str) -> Iterator[Finding]:
    """Find what is useful on a screen and is refused by printers."""
    if pdf.is_encrypted:
        yield Fault("encryption", f"the file is encrypted; {AS_BUILT}").on(file)
    if "/Outlines" in pdf.Root and "/First" in pdf.Root.Outlines:
        yield Fault("bookmarks", f"the file has bookmarks; {AS_BUILT}").on(file)
    if "/OCProperties" in pdf.Root:
        yield Fault("layers", f"the file has layers; {AS_BUILT}").on(file)
    for number, page in enumerate(pdf.pages, 1):
        if "/Annots" in page and len(page.Annots):
            yield Fault("annotations", f"the page has links or comments; {AS_BUILT}").on(file, number)


def binding_faults(rules: Rules) -> Iterator[Fault]:
    """Yield the reasons why the printer cannot bind the interior."""
    if not (printer := rules.printer):
        return
    count, most = rules.page_count, printer.page_limit(rules.paper, rules.stock)
    if not (least := printer.least_pages[rules.stock]) <= count <= most:
        cure = "add mazes" if count < most else "use fewer mazes or more a page"
        message = f"{printer.name} binds {least} to {most} pages and the file has {count}; {cure}"
        yield Fault("page-count", message)
    if count % printer.page_multiple:
        needed = "an even number" if printer.page_multiple == 2 else f"a multiple of {printer.page_multiple}"
        yield Fault("page-count", f"the file has {count} pages and needs {needed}; {AS_BUILT}")


def _blank_runs(blanks: Sequence[bool], file: str) -> Iterator[Finding]:
    for is_blank, run in groupby(enumerate(blanks, 1), key=lambda page: page[1]):
        numbers = [number for number, _ in run]
        if is_blank and len(numbers) > MOST_BLANK_PAGES:
            yield Fault(
                "blank-pages",
                f"{len(numbers)} pages in a row are blank and {MOST_BLANK_PAGES} are allowed; "
                "put something on one, or write single_sided: pattern",
            ).on(file, numbers[0])


def selling_faults(book: Book) -> Iterator[Fault]:
    """Yield what a book for sale should not go out with, though it prints well."""
    settings = book.settings
    if not settings.is_for_sale:
        return
    texts = {
        "author": settings.author,
        "title": settings.title,
        "subtitle": settings.subtitle,
        "blurb": settings.cover.blurb if settings.cover else "",
    }
    for key, text in texts.items():
        if STAND_IN.lower() in text.lower():
            yield Fault("placeholder", f'the {key} still says "{STAND_IN}"; write your own name', "warning")
    if lacks_credit_page(book) and not margin_credit(book, book.pages[-1]):
        message = "no page has room to credit the bundled pictures; add copyright to front_matter"
        yield Fault("credit", message, "warning")
