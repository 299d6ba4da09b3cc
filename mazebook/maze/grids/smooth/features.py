"""Eyes, noses and spots: the small dark parts of a picture, which a maze goes round."""

from math import pi

import numpy as np

from mazebook.core.geometry import Bools
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.raster import Labels

DARK = 0.36
LIGHT = 0.88
CONTRAST = 0.17
MOST_SHARE = 0.035
"""Of the picture, for one feature."""
MOST_SPAN = 0.45
"""Of the picture's longer side. What is longer is a line of the drawing."""
LEAST_CELLS = 0.012
BUDGET = 0.26
"""How much of the picture all the features may take from the maze, with the paths round them."""


def features(art: Artwork, paint: Labels, cell_px: float) -> Bools:
    """The roundest come first, since a zebra's stripes would leave no room for a maze."""
    from scipy import ndimage

    lightness, whole = art.lightness[paint], int(np.count_nonzero(paint))
    pieces, areas = raster.pieces((lightness < DARK) & (paint > 0))
    found = []
    for label, (rows, columns) in enumerate(ndimage.find_objects(pieces), 1):
        span = max(rows.stop - rows.start, columns.stop - columns.start)
        if LEAST_CELLS * cell_px**2 < areas[label] < MOST_SHARE * whole and span < MOST_SPAN * max(
            paint.shape
        ):
            window = (
                slice(max(rows.start - 3, 0), rows.stop + 3),
                slice(max(columns.start - 3, 0), columns.stop + 3),
            )
            piece = pieces[window] == label
            around = lightness[window][raster.grown(piece, 3) & ~piece & (paint[window] > 0)]
            if len(around) and np.median(around) - np.median(lightness[window][piece]) > CONTRAST:
                found.append(
                    (round(span**2 / areas[label], 1), label, areas[label] + span * cell_px * pi / 4)
                )
    spent, chosen = 0.0, list[int]()
    for _, label, cost in sorted(found):
        if (spent := spent + cost) < BUDGET * whole or len(chosen) < 2:
            chosen.append(label)
    dark = np.isin(pieces, chosen)
    both = dark | _whites(dark, (lightness > LIGHT) & (paint > 0), whole)
    filled: Bools = both | ((holes := raster.holes(both))[1] < MOST_SHARE * whole)[holes[0]] & (holes[0] > 0)
    return filled


def _whites(pupils: Bools, light: Bools, whole: int) -> Bools:
    """Of eyes, and teeth."""
    pieces, areas = raster.pieces(light)
    touching = np.bincount(pieces[raster.grown(pupils, 2)], minlength=len(areas)) > 0
    whites: Bools = (touching & (areas < MOST_SHARE * whole))[pieces] & light
    return whites
