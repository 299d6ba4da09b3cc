"""The rules of a printer's wrap-around cover."""

from collections.abc import Iterator, Sequence

import numpy as np
import pypdfium2 as pdfium

from mazebook.config.printers import BARCODE_CLEARANCE_IN, BARCODE_IN, Printer
from mazebook.geometry import PT_PER_IN, Box
from mazebook.proof.finding import Fault
from mazebook.proof.ink import FAINTEST
from mazebook.proof.marks import Mark
from mazebook.proof.raster import rendered
from mazebook.proof.rules import BLEED_PT, Rules, inches

SLACK_PT = 0.1
"""Less than the thickness of one more page."""


def cover_faults(page: pdfium.PdfPage, marks: Sequence[Mark], rules: Rules, printer: Printer) -> list[Fault]:
    width, height = (
        side * PT_PER_IN for side in printer.cover_in(rules.paper, rules.page_count, rules.stock)
    )
    if np.abs(np.subtract(page.get_size(), (width, height))).max() > SLACK_PT:
        message = (
            f"the cover is {inches(*page.get_size())}, and for {rules.page_count} pages {printer.name} "
            f"needs {inches(width, height)}; build the cover and the interior together"
        )
        return [Fault("cover-size", message)]
    trim = Box(0, 0, width, height).grown(-BLEED_PT)
    spine = Box(trim.left + rules.paper.width_pt, trim.top, trim.right - rules.paper.width_pt, trim.bottom)
    texts = [mark.box for mark in marks if mark.kind == "text"]
    faults = (fault for text in texts for fault in _text_faults(text, trim, spine, rules, printer))
    return [*dict.fromkeys(faults), *_barcode_faults(page, spine)]


def _text_faults(text: Box, trim: Box, spine: Box, rules: Rules, printer: Printer) -> Iterator[Fault]:
    safe = trim.grown(SLACK_PT - printer.cover_margin_in * PT_PER_IN)
    if safe.union(text) != safe:
        yield Fault(
            "cover-margin",
            f"text comes within {printer.cover_margin_in:g} in of the trim; "
            "shorten the title or the blurb, or move it inward in the templates",
        )
    if text.right <= spine.left or text.left >= spine.right:
        return
    if rules.page_count < printer.spine_text_from_pages:
        yield Fault(
            "spine-text",
            f"there is text on the spine, which {printer.name} allows from "
            f"{printer.spine_text_from_pages} pages; take it off, or add pages",
        )
    elif min(text.left - spine.left, spine.right - text.right) < (
        printer.spine_text_clearance_in * PT_PER_IN - SLACK_PT
    ):
        yield Fault(
            "spine-text",
            f"text on the spine must stay {printer.spine_text_clearance_in:g} in from both folds; "
            "make it smaller in the templates, or take it off",
        )


def _barcode_faults(page: pdfium.PdfPage, spine: Box) -> Iterator[Fault]:
    """The printer pastes its barcode over whatever is there, so the area must be one plain colour."""
    right, bottom = (side - BARCODE_CLEARANCE_IN * PT_PER_IN for side in (spine.left, spine.bottom))
    area = Box(right - BARCODE_IN[0] * PT_PER_IN, bottom - BARCODE_IN[1] * PT_PER_IN, right, bottom)
    if np.ptp(rendered(page, area.grown(-1), 2)[..., :3], axis=(0, 1)).max() > FAINTEST:
        yield Fault(
            "barcode-area",
            f"something is printed in the {inches(area.width, area.height)} at the back's lower right, where "
            "the barcode goes; shorten the blurb, or clear that area in the templates",
        )
