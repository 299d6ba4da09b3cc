"""Two kinds of line drawing that would otherwise give the wrong shape: bold icons, and pages with borders."""

from collections.abc import Iterator

import numpy as np

from mazebook.core.geometry import Bools
from mazebook.maze.shapes import raster

BOLDEST_STROKE = 0.14
"""Of the icon's longer side. A ring that is broader is a solid shape with a hole."""
STROKE_WIDTHS = 0.72, 1.5
"""Of the pen's. Ink that is narrower or broader was not drawn by it, but where its strokes meet."""
MOST_UNEVEN = 0.04, 0.2
"""Of the ink, how much may be narrower, and how much broader."""
LEAST_ENCLOSED = 0.2
"""Of the ink."""
LEAST_SPAN = 0.38
"""Of the longer side, for the largest piece. The letters of a word are smaller, and keep their holes."""
GAPS = (0, 0.6, 1.2, 1.8)
"""In widths of the stroke: half of the gaps that an icon's outline may have."""
MOST_OPEN = 0.45
"""The length of those gaps, of that of the strokes round the same paper."""
MOST_OPEN_SLOT = 0.1
"""The same, where the paper is no broader than the gaps."""

BOLDEST_BORDER = 0.035
"""Of the border's longer side."""
LEAST_SQUARENESS = 0.9
"""Of its box, how much a border encloses. It may be a little askew, or have round corners."""
LEAST_PAGE = 0.4
"""Of the image, how much its border encloses."""
LEAST_SUBJECT = 0.07
"""Of that, how much the largest part of the drawing covers."""
LEAST_PART = 0.25
"""Of that part. What is smaller, such as the page's heading, goes with the border."""


def filled_icon(ink: Bools) -> Bools | None:
    """Returns the ink with all that it encloses, if it is an outline that was drawn with one bold pen."""
    depths = raster.depth(np.pad(ink, 1))
    # Across a stroke, the mean depth is a quarter of its width.
    side_px, pen_px = max(raster.cropped(ink).shape), round(4 * depths.sum() / ink.sum() - 2)
    labels, areas = raster.pieces(ink)
    span_px = max(raster.cropped(labels == areas[1:].argmax() + 1).shape)
    if pen_px > side_px * BOLDEST_STROKE or span_px < side_px * LEAST_SPAN:
        return None
    not_narrower, broader = (
        (_within(depths > pen_px * each / 2, pen_px * each / 2 + 1) & (depths > 0)).sum() / ink.sum()
        for each in STROKE_WIDTHS
    )
    if 1 - not_narrower > MOST_UNEVEN[0] or broader > MOST_UNEVEN[1]:
        return None
    padded = np.pad(ink, margin_px := round(pen_px * GAPS[-1]) + 2)
    fills = list(_fills(padded, pen_px))
    most = max(fill.sum() for fill in fills)
    if most < ink.sum() * LEAST_ENCLOSED:
        return None
    return (padded | next(fill for fill in fills if fill.sum() >= most * 0.8))[
        margin_px:-margin_px, margin_px:-margin_px
    ]


def _within(bitmap: Bools, reach_px: float) -> Bools:
    return raster.depth(~bitmap) <= reach_px if bitmap.any() else bitmap


def _fills(ink: Bools, pen_px: int) -> Iterator[Bools]:
    """Yields what the ink encloses as ever wider gaps are bridged."""
    for gap_px in (pen_px * gap for gap in GAPS):
        swollen = _within(ink, gap_px)
        yield _enclosed(ink, _within(raster.holes(swollen)[0] > 0, gap_px + 2), MOST_OPEN)
        if gap_px:
            yield _enclosed(ink, ~_within(~swollen, gap_px), MOST_OPEN_SLOT)


def _enclosed(ink: Bools, bridges: Bools, most_open: float) -> Bools:
    """Returns the paper within the ink and the bridges, but for the pieces that lie too open."""
    filled = ink | bridges
    filled |= raster.holes(filled)[0] > 0
    labels, areas = raster.pieces(filled & ~ink)
    shores, gaps = (
        np.bincount(labels[raster.grown(beyond, 1)], minlength=len(areas)) for beyond in (ink, ~filled)
    )
    return np.asarray((gaps <= shores * most_open)[labels] & (labels > 0))


def filled_within_border(ink: Bools, gaps_px: tuple[int, ...]) -> Bools | None:
    """Returns the drawing on a page that has a border, filled in and without the border.

    A window or a book is a box too, but nothing large is left of it without its boxes.
    `gaps_px` are those of `raster.solid`.
    """
    drawing, page_px = ink, 0
    while drawing.any():
        filled = raster.solid(drawing, gaps_px if page_px else gaps_px[:1])
        margin_px = (len(filled) - len(ink)) // 2
        labels, areas = raster.pieces(filled[margin_px:-margin_px, margin_px:-margin_px])
        areas[0] = 0
        largest = labels == areas.argmax()
        if raster.cropped(largest).mean() < LEAST_SQUARENESS:
            parts: Bools = (areas >= areas.max() * LEAST_PART)[labels]
            return parts if page_px and areas.max() >= page_px * LEAST_SUBJECT else None
        if largest.mean() < LEAST_PAGE or (inside := _inside_border(drawing, largest)) is None:
            break
        drawing, page_px = drawing & inside, page_px or int(largest.sum())
    return None


def _inside_border(ink: Bools, box: Bools) -> Bools | None:
    """Returns what lies within the line round a box, if that is thin and has blank paper inside it."""
    depths = np.ceil(raster.depth(np.pad(box, 1))[1:-1, 1:-1]).astype(np.int64)
    inked = np.bincount(depths[box], ink[box]) / np.maximum(np.bincount(depths[box]), 1)
    boldest_px = round(max(raster.cropped(box).shape) * BOLDEST_BORDER)
    blank = np.flatnonzero(inked[2 : boldest_px + 2] < 0.25) + 2
    return depths > blank[0] + 1 if len(blank) else None
