"""The rules about a PDF as a whole."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pikepdf import Pdf

from mazebook.config.printers import MOST_BLANK_PAGES
from mazebook.output.proof.finding import Fault, Finding
from mazebook.output.proof.rules import Rules

AS_BUILT = "build again, and upload the file without saving it in another program"


def extras(pdf: Pdf, file: str) -> Iterator[Finding]:
    """What is useful on a screen and refused by printers."""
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
    """Whether the printer can bind the interior."""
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


def blank_runs(blanks: Sequence[bool], file: str) -> Iterator[Finding]:
    for is_blank, run in groupby(enumerate(blanks, 1), key=lambda page: page[1]):
        numbers = [number for number, _ in run]
        if is_blank and len(numbers) > MOST_BLANK_PAGES:
            yield Fault(
                "blank-pages",
                f"{len(numbers)} pages in a row are blank and {MOST_BLANK_PAGES} are allowed; "
                "put something on one, or write single_sided: pattern",
            ).on(file, numbers[0])
