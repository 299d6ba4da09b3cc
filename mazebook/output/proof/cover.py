"""A printer's wrap-around cover is checked here: its size, the places of its text, and its barcode."""

from collections.abc import Iterator, Sequence

import numpy as np
import pypdfium2 as pdfium

from mazebook.book.cover.back import MODULE_PT, QUIET_MODULES, modules_of
from mazebook.config.printers import Printer
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.output.proof.ink import FAINTEST
from mazebook.output.proof.marks import Mark
from mazebook.output.proof.pixels import rendered
from mazebook.output.proof.rules import SLACK_PT, Fault, Rules, inches, is_of_size

PX_PER_MODULE = 6
"""A module is the width of a barcode's narrowest bar."""


def cover_faults(page: pdfium.PdfPage, marks: Sequence[Mark], rules: Rules, printer: Printer) -> list[Fault]:
    board_pt, tall_pt = (side * PT_PER_IN for side in printer.board_in(rules.paper))
    spine_pt = rules.spine_pt or printer.spine_in(rules.page_count, rules.stock) * PT_PER_IN
    bleed_pt = printer.cover_bleed_in * PT_PER_IN
    width, height = 2 * (board_pt + bleed_pt) + spine_pt, tall_pt + 2 * bleed_pt
    if not is_of_size(page.get_size(), (width, height)):
        message = (
            f"the cover is {inches(*page.get_size())}, and for {rules.page_count} pages {printer.name} "
            f"needs {inches(width, height)}; build the cover and the interior together"
        )
        return [Fault("cover-size", message)]
    trim = Box(0, 0, width, height).grown(-bleed_pt)
    spine = Box(trim.left + board_pt, trim.top, trim.right - board_pt, trim.bottom)
    texts = [mark.box for mark in marks if mark.kind == "text"]
    faults = (fault for text in texts for fault in _text_faults(text, trim, spine, rules, printer))
    return [*dict.fromkeys(faults), *barcode_faults(page, barcode_area(spine, printer), rules)]


def _text_faults(text: Box, trim: Box, spine: Box, rules: Rules, printer: Printer) -> Iterator[Fault]:
    safe = trim.grown(SLACK_PT - printer.cover_margin_in * PT_PER_IN)
    if safe.union(text) != safe:
        yield Fault(
            "cover-margin",
            f"text comes within {printer.cover_margin_in:g} in of the trim; "
            f"shorten the title or the blurb{rules.or_in_templates('move it inward')}",
        )
    gap_pt = max(spine.left - text.right, text.left - spine.right)
    if gap_pt >= printer.hinge_in * PT_PER_IN:
        return
    if gap_pt >= 0 or not printer.has_spine:
        what = "hinge" if printer.has_spine else "coil" if printer.hinge_in else "fold"
        yield Fault("cover-margin", f"there is text in the {what}; move it outward in the templates")
    elif rules.page_count < printer.spine_text_from_pages:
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


def barcode_area(spine: Box, printer: Printer) -> Box:
    width, height, inset, lift = (each * PT_PER_IN for each in printer.barcode)
    right = spine.left - printer.hinge_in * PT_PER_IN - inset
    return Box(right - width, spine.bottom - lift - height, right, spine.bottom - lift)


def barcode_faults(page: pdfium.PdfPage, area: Box, rules: Rules) -> Iterator[Fault]:
    if rules.barcode_isbn:
        if not _shows(page, area, modules_of(rules.barcode_isbn)):
            yield Fault(
                "barcode",
                f"the barcode does not read as {rules.barcode_isbn} in black on white; "
                f"build again{rules.or_in_templates('clear its area')}",
            )
    # The printer pastes its barcode over whatever is there, so the area must be one plain colour.
    elif rules.printer and rules.printer.for_retail and not _is_plain(page, area):
        yield Fault(
            "barcode-area",
            f"something is printed in the {inches(area.width, area.height)} at the back's lower right, where "
            f"the barcode goes; shorten the blurb{rules.or_in_templates('clear that area')}",
        )


def _is_plain(page: pdfium.PdfPage, area: Box) -> bool:
    return bool(np.ptp(rendered(page, area.grown(-1), 2)[..., :3], axis=(0, 1)).max() <= FAINTEST)


def _shows(page: pdfium.PdfPage, area: Box, modules: str) -> bool:
    """Say whether every line across the middle of the bars has these modules and their quiet zones."""
    band = Box.centered(area.center, area.width - 2, area.height * 0.6)
    pixels = rendered(page, band, PX_PER_MODULE / MODULE_PT)[..., :3]
    before, after = QUIET_MODULES
    wanted = np.array([255 if each == "0" else 0 for each in "0" * before + modules + "0" * after])
    first_bar = int((pixels[0].max(axis=1) < 128).argmax())
    middles = first_bar + (np.arange(len(wanted)) - before) * PX_PER_MODULE + PX_PER_MODULE // 2
    if middles[0] < 0 or middles[-1] >= pixels.shape[1]:
        return False
    return bool(np.abs(pixels[:, middles] - wanted[:, None]).max() <= FAINTEST)
