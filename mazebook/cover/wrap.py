"""The sheet that wraps round a book: back, spine and front, in points from its top left corner."""

from dataclasses import dataclass

from mazebook.config.printers import (
    BARCODE_CLEARANCE_IN,
    BARCODE_IN,
    BLEED_IN,
    LEAST_TYPE_PT,
    PRINTERS,
)
from mazebook.config.settings import Settings
from mazebook.geometry import PT_PER_IN, Box

SPINE_INK_EM = 1.3
"""The height of a line of type, from its accents to its descenders."""


@dataclass(frozen=True)
class Wrap:
    sheet: Box
    """With the bleed."""
    back: Box
    spine: Box
    front: Box
    margin_pt: float
    """Text keeps this far inside a panel."""
    barcode: Box | None
    spine_type_pt: float | None
    """The largest type that the spine may carry, if it may carry any."""

    @property
    def trim(self) -> Box:
        return self.back.union(self.front)

    @property
    def side_pt(self) -> float:
        return min(self.front.width, self.front.height)


def wrap_of(settings: Settings, page_count: int) -> Wrap:
    """At home there is no bleed and no barcode, and the paper is taken to be as thick as KDP's."""
    printer, width, height = settings.printer, settings.paper.width_pt, settings.paper.height_pt
    rules, bleed = printer or PRINTERS["kdp"], BLEED_IN * PT_PER_IN if printer else 0
    stock = settings.printing_stock if printer else settings.stock
    thickness = 0 if settings.booklet else rules.spine_in(page_count, stock) * PT_PER_IN
    back = Box(bleed, bleed, bleed + width, bleed + height)
    spine = back._replace(left=back.right, right=back.right + thickness)
    front = back._replace(left=spine.right, right=spine.right + width)
    right, bottom = (side - BARCODE_CLEARANCE_IN * PT_PER_IN for side in (back.right, back.bottom))
    barcode = Box(right - BARCODE_IN[0] * PT_PER_IN, bottom - BARCODE_IN[1] * PT_PER_IN, right, bottom)
    type_pt = (thickness - 2 * rules.spine_text_clearance_in * PT_PER_IN) / SPINE_INK_EM
    is_lettered = page_count >= rules.spine_text_from_pages and type_pt >= LEAST_TYPE_PT + 0.05
    return Wrap(
        back.union(front).grown(bleed),
        back,
        spine,
        front,
        max(rules.cover_margin_in * PT_PER_IN + 4, min(width, height) * 0.07),
        barcode if printer else None,
        min(type_pt, 26) if is_lettered else None,
    )
