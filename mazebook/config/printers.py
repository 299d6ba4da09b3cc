"""The printers' rules are data. Lengths are in inches, as the printers give them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazebook.core.geometry import PT_PER_IN, PT_PER_MM
from mazebook.core.values import Paper

BLEED_IN = 0.125
LEAST_LINE_PT = 0.85
LEAST_TYPE_PT = 7.0
LEAST_GRAY = 0.2
LEAST_DPI = 300
MOST_BLANK_PAGES = 2
MM = PT_PER_MM / PT_PER_IN
STOCKS = ("white", "cream", "color", "standard-color")
"""A book has black ink on either paper, or one of two grades of colour."""

Trim = tuple[float, float]
A4: Trim = (8.268, 11.693)


class BarcodeArea(NamedTuple):
    """This area lies at the lower right of the back cover."""

    width_in: float
    height_in: float
    from_hinge_in: float
    from_foot_in: float


@dataclass(frozen=True)
class Printer:
    """These are the rules of one printer for one binding."""

    name: str
    trims: tuple[Trim, ...]
    """These are the sizes on offer, or the least and the greatest if `any_trim`."""
    any_trim: bool
    least_pages: dict[str, int]
    most_pages: dict[str, tuple[int, dict[Trim, int]]]
    """Each stock has a usual limit, and some trims a lower one. A limit of 0 means that it is not on offer.
    """
    gutters_in: tuple[tuple[int, float], ...]
    """Books of up to so many pages have this inside margin."""
    margin_in: float
    margin_with_bleed_in: float
    bleeds_at_spine: bool
    page_thickness_in: dict[str, float]
    spine_extra_in: float
    cover_margin_in: float
    spine_text_from_pages: int
    spine_text_clearance_in: float
    barcode: BarcodeArea
    for_retail: bool = True
    """If this is false, the barcode's area need not be kept clear."""
    page_multiple: int = 2
    overhang_in: tuple[float, float] = (0, 0)
    """Each side of the cover is this much wider and taller than a page."""
    cover_bleed_in: float = BLEED_IN
    """This much is cut off all round the cover, or folded over its boards."""
    hinge_in: float = 0
    """This strip on each side of the spine takes no text."""

    @property
    def has_spine(self) -> bool:
        return any(self.page_thickness_in.values())

    def offers(self, paper: Paper) -> bool:
        if not self.any_trim:
            return any(_is(paper, trim) for trim in self.trims)
        sides = zip((paper.width_pt, paper.height_pt), *self.trims, strict=True)
        return all(least - 0.01 <= side / PT_PER_IN <= most + 0.01 for side, least, most in sides)

    def trims_offered(self) -> str:
        names = [f"{width:g}x{height:g}in" for width, height in self.trims]
        return "any size from " + " to ".join(names) if self.any_trim else ", ".join(names)

    def page_limit(self, paper: Paper, stock: str) -> int:
        usual, lower = self.most_pages[stock]
        return min([usual, *(limit for trim, limit in lower.items() if _is(paper, trim))])

    def gutter_in(self, page_count: int) -> float:
        return next(
            (inches for most, inches in self.gutters_in if page_count <= most), self.gutters_in[-1][1]
        )

    def spine_in(self, page_count: int, stock: str) -> float:
        return page_count * self.page_thickness_in[stock] + self.spine_extra_in

    def board_in(self, paper: Paper) -> tuple[float, float]:
        """Return the size of the cover's front, or its back, with its hinge."""
        wider, taller = self.overhang_in
        return paper.width_pt / PT_PER_IN + wider, paper.height_pt / PT_PER_IN + taller


def _is(paper: Paper, trim: Trim) -> bool:
    return (
        abs(paper.width_pt / PT_PER_IN - trim[0]) < 0.015
        and abs(paper.height_pt / PT_PER_IN - trim[1]) < 0.015
    )


def _kdp_limits(wide: int, a4: int, largest: int) -> Iterator[tuple[Trim, int]]:
    yield from (
        ((8.25, 6), wide),
        ((8.25, 8.25), wide),
        (A4, a4),
        ((8.5, 8.5), largest),
        ((8.5, 11), largest),
    )


_KDP = Printer(
    name="KDP",
    trims=((4, 6), (8.5, 11.69)),
    any_trim=True,
    least_pages=dict.fromkeys(STOCKS, 24) | {"standard-color": 72},
    most_pages={
        "white": (828, dict(_kdp_limits(800, 780, 590))),
        "cream": (776, dict(_kdp_limits(750, 730, 550))),
        "color": (828, dict(_kdp_limits(800, 590, 590))),
        "standard-color": (600, {A4: 0}),
    },
    gutters_in=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
    margin_in=0.25,
    margin_with_bleed_in=0.375,
    bleeds_at_spine=False,
    page_thickness_in={"white": 0.002252, "cream": 0.0025, "color": 0.002347, "standard-color": 0.002252},
    spine_extra_in=0,
    cover_margin_in=0.25,
    spine_text_from_pages=80,
    spine_text_clearance_in=0.0625,
    barcode=BarcodeArea(2, 1.2, 0.25, 0.25),
)
_KDP_HARDCOVER = replace(
    _KDP,
    name="KDP hardcover",
    trims=((5.5, 8.5), (6, 9), (6.14, 9.21), (7, 10), (8.25, 11)),
    any_trim=False,
    least_pages=dict.fromkeys(STOCKS, 75),
    most_pages={stock: (0 if stock == "standard-color" else 550, {}) for stock in STOCKS},
    spine_extra_in=4.8 * MM,
    cover_margin_in=0.125,
    barcode=BarcodeArea(2, 1.2, 0.25, 0.76),
    overhang_in=(5 * MM, 6 * MM),
    cover_bleed_in=15 * MM,
    hinge_in=10 * MM,
)
_LULU = Printer(
    name="Lulu",
    trims=(
        *((4.25, 6.875), (5, 8), (5.5, 8.5), (5.83, 8.27), (6, 9), (6.14, 9.21), (6.625, 10.25), (7, 10)),
        *((7.44, 9.68), (7.5, 7.5), (8.5, 8.5), (8.27, 11.69), (8.5, 11), (9, 7), (11, 8.5), (11.69, 8.27)),
    ),
    any_trim=False,
    least_pages=dict.fromkeys(STOCKS, 32),
    most_pages={stock: (800, {}) for stock in STOCKS},
    gutters_in=((60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (800, 1.25)),
    margin_in=0.5,
    margin_with_bleed_in=0.5,
    bleeds_at_spine=True,
    page_thickness_in=dict.fromkeys(STOCKS, 1 / 444),
    spine_extra_in=0.06,
    cover_margin_in=0.5,
    spine_text_from_pages=81,
    spine_text_clearance_in=0.125,
    barcode=BarcodeArea(3.625, 1.25, 0.375, 0.375),
)
_LULU_SADDLE = replace(
    _LULU,
    name="Lulu saddle stitch",
    least_pages=dict.fromkeys(STOCKS, 4),
    most_pages={stock: (48, {}) for stock in STOCKS},
    gutters_in=((48, 0.5),),
    page_thickness_in=dict.fromkeys(STOCKS, 0),
    spine_extra_in=0,
    page_multiple=4,
)
_COIL_IN = 0.375
"""This leaves a little room beyond the coil, which bites 0.312."""
_LULU_COIL = replace(
    _LULU_SADDLE,
    name="Lulu coil",
    least_pages=dict.fromkeys(STOCKS, 2),
    most_pages={stock: (470, {}) for stock in STOCKS},
    gutters_in=((470, 0.5 + _COIL_IN),),
    barcode=_LULU.barcode._replace(from_hinge_in=0),
    for_retail=False,
    page_multiple=2,
    hinge_in=_COIL_IN,
)

PRINTERS = {
    "kdp": {"paperback": _KDP, "hardcover": _KDP_HARDCOVER},
    "lulu": {"paperback": _LULU, "coil": _LULU_COIL, "saddle": _LULU_SADDLE},
}
"""A printer is found by `print`, and then by `binding`."""
BINDINGS = tuple(dict.fromkeys(binding for each in PRINTERS.values() for binding in each))


MOST_DOWNLOADS, MOST_DOWNLOAD_BYTES = 5, 20_000_000
"""Etsy takes so many files for a download, each of at most this size."""
MOST_LISTING_BYTES = 1_000_000
"""Etsy warns that a larger picture may not finish uploading."""
