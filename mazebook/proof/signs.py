"""Whether the numerals, arrows and other signs of a printed puzzle are those that its rules call for.

What should be there is drawn by resvg and what is there by PDFium, and the two pictures are compared.
"""

from io import BytesIO
from math import inf, sqrt
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
from PIL import Image

from mazebook.book.manifest import BOX_MARGIN_PT
from mazebook.draw.figure import Figure, Fill, Inset, Stroke
from mazebook.draw.png import png
from mazebook.draw.svg import svg
from mazebook.geometry import Box
from mazebook.pictures import on_white
from mazebook.proof.chart import Exhibit
from mazebook.proof.raster import Pixels, colored, rendered
from mazebook.proof.regions import eroded

WINDOW_PX = 44
"""Across the smallest window: enough to tell a 3 from an 8."""
LINE_PX = 2
MOST_PX = 12_000_000
SLACK_PX = 2
"""The two renderers may disagree about an edge by this much."""
SPECK_PX = 3


class _Sought(NamedTuple):
    what: str
    shape: Fill | Stroke
    window: Box


def wrong_signs(page: pdfium.PdfPage, exhibit: Exhibit) -> list[str]:
    """Those with ink missing, or with ink of their colour in their window where there should be none."""
    sought = [
        _Sought(what, shape, window)
        for what, shape, window in exhibit.signs
        if window and not isinstance(shape, Inset)
    ]
    if not sought:
        return []
    box = exhibit.box.grown(-BOX_MARGIN_PT)
    width_pt, height_pt = box.width / exhibit.shrink, box.height / exhibit.shrink
    thinnest_pt = min(
        (sign.shape.width_pt for sign in exhibit.signs if isinstance(sign.shape, Stroke)), default=inf
    )
    smallest_pt = min(max(sign.window.width, sign.window.height) for sign in sought)
    wanted_px = max(WINDOW_PX / smallest_pt, LINE_PX / thinnest_pt) * width_pt
    width_px = int(min(wanted_px, sqrt(MOST_PX * width_pt / height_pt)))
    pixels = rendered(page, box, width_px / box.width, smooth=False)

    meant = _painted(
        Figure(width_pt, height_pt, tuple(sign.shape for sign in exhibit.signs)), width_px, pixels.shape
    )
    differences = {}
    for color in {sign.shape.color for sign in sought}:
        is_there, is_meant = colored(pixels, color), colored(meant, color)
        missing, extra = is_meant & eroded(~is_there, SLACK_PX), is_there & eroded(~is_meant, SLACK_PX)
        differences[color] = missing | extra

    def is_wrong(sign: _Sought) -> bool:
        left, top, right, bottom = (max(round(side * width_px / width_pt), 0) for side in sign.window)
        return bool(differences[sign.shape.color][top:bottom, left:right].sum() > SPECK_PX)

    return [sign.what for sign in sought if is_wrong(sign)]


def _painted(figure: Figure, width_px: int, shape: tuple[int, ...]) -> Pixels:
    drawn = Image.open(BytesIO(png(svg(figure, inline=True).plain, width_px, smooth=False))).convert("RGBA")
    return np.asarray(on_white(drawn.crop((0, 0, shape[1], shape[0]))))
