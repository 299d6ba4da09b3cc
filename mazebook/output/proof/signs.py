"""Whether the numerals, arrows and other signs of a printed puzzle are those that its rules call for.

What should be there is drawn by resvg and what is there by PDFium, and the two pictures are compared.
"""

from math import inf, sqrt
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
from scipy import ndimage

from mazebook.book.manifest import BOX_MARGIN_PT
from mazebook.core.geometry import Box
from mazebook.core.images import on_white
from mazebook.maze.draw.colors import TRANSPARENT
from mazebook.maze.draw.figure import Figure, Fill, Inset, Stroke
from mazebook.output.proof.chart import Exhibit
from mazebook.output.proof.raster import colored, painted, rendered
from mazebook.output.proof.regions import eroded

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

    drawn = painted(
        Figure(width_pt, height_pt, tuple(sign.shape for sign in exhibit.signs), paper=TRANSPARENT),
        width_px,
        pixels.shape,
        smooth=False,
    )
    meant = np.asarray(on_white(drawn))
    is_covered = np.asarray(drawn.getchannel("A")) > 0
    px_per_pt = width_px / width_pt

    def is_wrong(sign: _Sought) -> bool:
        left, top, right, bottom = (max(round(side * px_per_pt), 0) for side in sign.window)
        x, y = min(left, SLACK_PX), min(top, SLACK_PX)
        around = np.s_[top - y : bottom + SLACK_PX, left - x : right + SLACK_PX]
        is_there, is_meant = (colored(each[around], sign.shape.color) for each in (pixels, meant))
        missing, extra = is_meant & eroded(~is_there, SLACK_PX), is_there & eroded(~is_meant, SLACK_PX)
        if exhibit.in_scene:  # which may have any colour
            extra &= eroded(is_covered[around], SLACK_PX)
        if isinstance(sign.shape, Fill) and (missing | extra).any():
            # Where its edge is also that of a shape over it, either renderer may leave a hairline showing.
            missing &= ndimage.binary_opening(is_meant, np.ones((2, 2), dtype=bool))
            extra &= ndimage.binary_opening(is_there, np.ones((2, 2), dtype=bool))
        wrong = (missing | extra)[y : y + bottom - top, x : x + right - left]
        # Where one shape all but hides another, each renderer leaves specks of its own.
        line_px = sign.shape.width_pt * px_per_pt if isinstance(sign.shape, Stroke) else 0
        patches = np.bincount(ndimage.label(wrong, np.ones((3, 3)))[0][wrong]) if wrong.any() else [0]
        return bool(max(patches) > max(SPECK_PX, line_px))

    return [sign.what for sign in sought if is_wrong(sign)]
