"""The barcode's area: empty for the printer's, or with the author's own, read from its pixels."""

from collections.abc import Iterator

import numpy as np
import pypdfium2 as pdfium

from mazebook.book.cover.barcode import MODULE_PT, QUIET_MODULES, modules_of
from mazebook.config.printers import Printer
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.output.proof.finding import Fault
from mazebook.output.proof.ink import FAINTEST
from mazebook.output.proof.raster import rendered
from mazebook.output.proof.rules import Rules, inches

PX_PER_MODULE = 6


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
    """Whether every line across the middle of the bars has these modules and their quiet zones."""
    band = Box.centered(area.center, area.width - 2, area.height * 0.6)
    pixels = rendered(page, band, PX_PER_MODULE / MODULE_PT)[..., :3]
    before, after = QUIET_MODULES
    wanted = np.array([255 * (each == "0") for each in "0" * before + modules + "0" * after])
    first_bar = int((pixels[0].max(axis=1) < 128).argmax())
    middles = first_bar + (np.arange(len(wanted)) - before) * PX_PER_MODULE + PX_PER_MODULE // 2
    if middles[0] < 0 or middles[-1] >= pixels.shape[1]:
        return False
    return bool(np.abs(pixels[:, middles] - wanted[:, None]).max() <= FAINTEST)
