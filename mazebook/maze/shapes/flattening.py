"""Pixels as flat areas of colour: clip art as it is, a drawing or a photo as a poster of it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazebook.core.geometry import Bools, Floats, Ints, dot, turned, unit
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Area
from mazebook.maze.shapes.chains import rings
from mazebook.maze.shapes.raster import Labels

MOST_COLORS = 14
LEAST_DIFFERENCE = 38
"""Between two colours, of 255 in each channel."""
LEAST_SHARE = 0.0004
SPECK_SHARE = 0.00004
FLAT_STEP = 14
"""A pixel that differs more from its neighbours is on an edge, where two colours blend."""
TOLERANCE_PX = 0.12


def flat_areas(colors: NDArray[np.uint8], inside: Bools) -> list[Area]:
    """In pixels. `colors` has the red, green and blue of each, and `inside` those that are the picture."""
    palette = _palette(colors.astype(np.int64), inside)
    gaps = [((colors - each) ** 2).sum(axis=2) for each in palette]
    labels = _without_fringes((np.argmin(gaps, axis=0).astype(np.int32) + 1) * inside, palette)
    sizes = np.bincount(labels.ravel(), minlength=len(palette) + 1)
    # Each area lies under all the smaller ones too, so that no hairline of paper shows between two.
    areas, left = [], labels > 0
    for label in np.argsort(-sizes[1:], kind="stable")[: np.count_nonzero(sizes[1:])]:
        color = "#" + bytes(palette[label].tolist()).hex()
        areas.append(Area(color, tuple(thinned(rings(left)))))
        left &= labels != label + 1
    return areas


def _palette(colors: Ints, inside: Bools) -> Ints:
    """The commonest colours that are unlike each other, and the darkest, which may be only a thin line."""
    step = np.maximum(*(np.abs(colors - np.roll(colors, 1, axis)).max(axis=2) for axis in (0, 1)))
    flat = colors[inside & (step <= FLAT_STEP)]
    flat = flat if len(flat) > inside.sum() / 10 else colors[inside]
    bins = (flat >> 4) @ (256, 16, 1)
    counts = np.bincount(bins)
    common = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts >= counts.sum() * LEAST_SHARE) or 1]
    means = np.column_stack([np.bincount(bins, each)[common] for each in flat.T]) / counts[common, None]
    darkest = np.percentile(colors[inside], 0.5, axis=0, method="lower")
    palette: list[Floats] = []
    for color in means:
        if len(palette) < MOST_COLORS and all(
            ((color - each) ** 2).sum() > LEAST_DIFFERENCE**2 for each in palette
        ):
            palette.append(color)
    if darkest.sum() < min(each.sum() for each in palette) - 4 * LEAST_DIFFERENCE and np.ptp(darkest) < 60:
        palette.append(darkest)
    return np.rint(palette).astype(np.int64)


def _without_fringes(labels: Labels, palette: Ints) -> Labels:
    """Specks, and the thin blends between two colours, go to their neighbours. The darkest lines stay."""
    pieces = raster.regions(labels)
    sizes = np.bincount(pieces.ravel())
    bodies = np.bincount(pieces[~raster.seams(labels)], minlength=len(sizes))
    is_line = labels == palette.sum(axis=1).argmin() + 1
    kept = (sizes > labels.size * SPECK_SHARE)[pieces] & ((bodies * 4 > sizes)[pieces] | is_line)
    return raster.spread(labels * kept) * (labels > 0) if (labels * kept).any() else labels


def thinned(lines: Sequence[Floats], tolerance: float = TOLERANCE_PX) -> list[Floats]:
    """Without the points that lie so near to the line between those that are kept (Douglas and Peucker).

    Shapely has this too, but where a maze's outline lies must not depend on its version.
    """
    if not lines:
        return []
    # End to end they are thinned together, and none affects the next, since their ends are kept.
    line, counts = np.concatenate(lines), np.array([len(each) for each in lines])
    keep, firsts = np.zeros(len(line), dtype=bool), counts.cumsum() - counts
    keep[[firsts, firsts + counts // 2, firsts + counts - 1]] = True
    while True:
        kept = np.flatnonzero(keep)
        piece = np.minimum(keep.cumsum() - 1, max(len(kept) - 2, 0))
        ends = line[kept]
        aside = turned(unit(np.diff(ends, axis=0, append=ends[-1:])))
        gaps = np.abs(dot(line - ends.take(piece, axis=0), aside.take(piece, axis=0)))
        worst = np.maximum.reduceat(gaps, kept[:-1] if len(kept) > 1 else kept)[piece]
        if not (far := (gaps == worst) & (gaps > tolerance)).any():
            return np.split(line[keep], np.searchsorted(kept, firsts[1:]))
        keep |= far
