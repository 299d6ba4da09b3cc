"""Joined letters are taller and fatter than others, and have bridges, so one way runs through them all.

It goes along the first line, round its end, and back along the next. Lengths are in pixels.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from mazebook.core.geometry import Bools, Box
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.silhouette import Part, Patch

TALLER = 1.3
FATTER_PX, SLIT_PX = 3, 5
STROKE_PX = 29
"""The bundled letters' strokes are then this wide."""
BRIDGE_PX = 23
FOOT_PX = 10
"""Letters stand this far below their bridges, or an l would be read as an L."""
RAIL_GAP_PX, ROUNDING_PX = 13, 9
OVERLAP_PX = 9
"""A bridge reaches this far into each letter, so that it meets a curve with all its width."""


def _swollen(ink: Bools) -> Bools:
    """Swell a letter, but not into its slits, such as the eye and the mouth of an e."""
    ink = np.pad(ink, margin := SLIT_PX + 1)
    labels, areas = raster.pieces(raster.bridged(ink, SLIT_PX) & ~ink)
    swollen = raster.grown(ink, FATTER_PX) & ~((areas > 2 * SLIT_PX**2)[labels] & (labels > 0))
    smoothed: Bools = raster.blurred(swollen.astype(float), 2).round(6) > 0.5
    return smoothed[margin:-margin, margin:-margin]


def fattened(part: Part) -> Part:
    """Return a part of a letter stretched from its baseline and, unless it is a dot or an accent, swollen."""

    def changed(patch: Patch, by_px: int = 0) -> Patch:
        rows = (np.arange(round(len(patch.bitmap) * TALLER)) / TALLER).astype(int)
        bitmap = _swollen(np.pad(patch.bitmap[rows], by_px)) if by_px else patch.bitmap[rows]
        return Patch(bitmap, (patch.middle[0], round(patch.box.top * TALLER) - by_px + len(bitmap) / 2))

    if part.is_mark:
        return part.moved(0, round(part.ink.middle[1] * (TALLER - 1)))
    return replace(part, ink=changed(part.ink, FATTER_PX), holes=tuple(map(changed, part.holes)))


def painted(parts: Sequence[Part], box: Box) -> Bools:
    """Return the parts as one bitmap of this box."""
    bitmap = np.zeros((round(box.height), round(box.width)), dtype=bool)
    for part in parts:
        left, top = round(part.ink.box.left - box.left), round(part.ink.box.top - box.top)
        height, width = part.ink.bitmap.shape
        bitmap[top : top + height, left : left + width] |= part.ink.bitmap
    return bitmap


def rails(parts: Sequence[Part]) -> list[Box]:
    """Return where the way may run from each line to the next: on the right and on the left by turns."""
    found = []
    for line in range(parts[-1].line):
        first, *others = (part.ink.box for part in parts if part.line in (line, line + 1))
        box = first.union(*others)
        left = box.left - RAIL_GAP_PX - BRIDGE_PX if line % 2 else box.right + RAIL_GAP_PX
        found.append(box._replace(left=left, right=left + BRIDGE_PX))
    return found


def bridges(parts: Sequence[Part], box: Box, baselines: Sequence[float]) -> Bools:
    """Return the bridges from letter to letter, and round the end of each line to the next."""
    bodies = [part for part in parts if not part.is_mark]
    lines = [
        [painted([*own], box) for _, own in groupby(line, lambda part: part.letter)]
        for _, line in groupby(bodies, lambda part: part.line)
    ]
    lowest = [round(each - box.top) - FOOT_PX for each in baselines]
    found = np.zeros_like(lines[0][0])
    for letters, bottom in zip(lines, lowest, strict=True):
        for left, right in pairwise(letters):
            found |= _bridge(left, right, bottom)
    for at, rail in enumerate(rails(parts)):
        turn = np.zeros_like(found)
        turn[:, round(rail.left - box.left) : round(rail.right - box.left)] = True
        ends = [lines[line][0 if at % 2 else -1] for line in (at, at + 1)]
        upper, lower = (
            _bridge(*(turn, end) if at % 2 else (end, turn), bottom)
            for end, bottom in zip(ends, lowest[at:], strict=False)
        )
        rows = np.flatnonzero((upper | lower).any(axis=1))
        turn[: rows[0]] = turn[rows[-1] + 1 :] = False
        whole = np.pad(turn | upper | lower | ends[0] | ends[1], 1)
        found |= raster.grown(raster.shrunk(whole, ROUNDING_PX), ROUNDING_PX)[1:-1, 1:-1]
    return found


def _bridge(left: Bools, right: Bools, bottom: int) -> Bools:
    """Return a short level bridge, which lies low but passes the row `bottom` only to be shorter."""
    rows, columns = map(np.arange, left.shape)
    starts, stops = len(columns) - left[:, ::-1].argmax(axis=1), right.argmax(axis=1)
    is_free = left.any(axis=1) & right.any(axis=1)
    costs = np.where(is_free, stops - starts + FOOT_PX * (rows > bottom), 9 * len(columns)) * 8 - rows
    top = int(np.convolve(costs, np.ones(BRIDGE_PX, dtype=int), "valid").argmin())
    spans = (columns >= starts[:, None] - OVERLAP_PX) & (columns < stops[:, None] + OVERLAP_PX)
    bridge: Bools = spans & (is_free & (rows >= top) & (rows < top + BRIDGE_PX))[:, None]
    return bridge
