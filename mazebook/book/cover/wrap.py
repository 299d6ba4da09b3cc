"""One sheet wraps round a book. Its back, spine and front are boxes in points from its top left corner."""

from dataclasses import dataclass

from mazebook.book.pages.metrics import SPINE_LEADING
from mazebook.config.book_readers import Cover
from mazebook.config.printers import LEAST_TYPE_PT, PRINTERS
from mazebook.config.settings import Settings
from mazebook.core.geometry import PT_PER_IN, Box


@dataclass(frozen=True)
class Wrap:
    sheet: Box
    """This includes the bleed, or what is folded over a hard cover's boards."""
    back: Box
    """Like `front`, this leaves out a hinge or a coil."""
    spine: Box
    front: Box
    margin_pt: float
    """Text keeps this far inside a panel."""
    barcode: Box | None
    spine_type_pt: float | None
    """The spine may carry type up to this size, if it may carry any."""
    least_margin_pt: float = 0
    """Text on the band at the foot comes this near to the trim."""

    @property
    def trim(self) -> Box:
        return self.back.union(self.front)

    @property
    def side_pt(self) -> float:
        return min(self.front.width, self.front.height)


def wrap_of(settings: Settings, page_count: int) -> Wrap:
    """Return the sheet for this book.

    At home it has no bleed, and the paper is taken to be as thick as KDP's.
    """
    printer, cover = settings.printer, settings.cover or Cover()
    rules = printer or PRINTERS["kdp"]["paperback"]
    bleed, hinge = rules.cover_bleed_in * PT_PER_IN if printer else 0.0, rules.hinge_in * PT_PER_IN
    width, height = (side * PT_PER_IN for side in rules.board_in(settings.paper))
    stock = settings.printing_stock if printer else settings.stock
    thickness = 0 if settings.booklet else cover.spine_pt or rules.spine_in(page_count, stock) * PT_PER_IN
    back = Box(bleed, bleed, bleed + width - hinge, bleed + height)
    spine = back._replace(left=bleed + width, right=bleed + width + thickness)
    front = back._replace(left=spine.right + hinge, right=spine.right + width)
    across, down, inset, lift = (each * PT_PER_IN for each in rules.barcode)
    barcode = Box(-across, -down, 0, 0).moved(back.right - inset, back.bottom - lift)
    type_pt = (thickness - 2 * rules.spine_text_clearance_in * PT_PER_IN) / SPINE_LEADING
    least_pt = max(LEAST_TYPE_PT + 0.05, settings.text_size or 0)
    is_lettered = page_count >= rules.spine_text_from_pages and type_pt >= least_pt
    return Wrap(
        back.union(front).grown(bleed),
        back,
        spine,
        front,
        max(rules.cover_margin_in * PT_PER_IN + 4, min(width, height) * 0.07),
        barcode if cover.barcode or (printer and printer.for_retail) else None,
        min(type_pt, max(26, least_pt)) if is_lettered else None,
        rules.cover_margin_in * PT_PER_IN + 4,
    )
