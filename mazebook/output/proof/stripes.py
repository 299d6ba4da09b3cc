"""Lines of any shade on a maze's floor, told by their shape and not by their colour."""

import numpy as np
from scipy import ndimage

from mazebook.core.geometry import Bools
from mazebook.output.proof.raster import Pixels

# Of the narrowest doorway.
WIDEST = 0.5
"""A band that is broader than this is a floor of another tint."""
SHORTEST = 0.6
"""A narrow patch that is shorter than this is a speck, or the corner of a broad one."""
LEAST_CONTRAST = 6
"""Of 255, in red, green or blue."""


def stripes_on(pixels: Pixels, bare: Bools, doorway_px: float) -> Bools:
    """Returns the `bare` pixels that lie in a long, narrow band, darker or lighter than both its sides."""
    narrow, window = np.zeros_like(bare), 2 * round(doorway_px * WIDEST / 2) + 1
    for channel in np.moveaxis(pixels[..., :3], 2, 0):
        if not bare.any() or np.ptp(channel[bare]) < LEAST_CONTRAST:
            continue
        # Walls and signs may hide part of a broad band, so they count as part of any band beside them.
        for shades in (channel * bare, ~channel * bare):
            narrow |= ndimage.grey_closing(shades, (window, window)) - shades >= LEAST_CONTRAST
    narrow &= bare
    if not narrow.any():
        return narrow
    narrow = _without_edges(narrow, bare & ~narrow, pixels, window * 3 // 4)
    labels, _ = ndimage.label(narrow, np.ones((3, 3)))
    lengths = [np.hypot(*(each.stop - each.start for each in box)) for box in ndimage.find_objects(labels)]
    is_long: Bools = np.array([0, *lengths]) >= doorway_px * SHORTEST
    return is_long[labels]


def _without_edges(narrow: Bools, broad: Bools, pixels: Pixels, reach_px: int) -> Bools:
    """Leaves out the pixels within reach of a broad area of their own colour, since they are its edge."""
    colors, is_broad, width = pixels.reshape(-1, 4)[:, :3], broad.ravel().copy(), narrow.shape[1]
    left = np.flatnonzero(narrow)
    for _ in range(reach_px):
        beside = np.clip(left[:, None] + (1, -1, width, -width), 0, narrow.size - 1)
        joins = (is_broad[beside] & (colors[beside] == colors[left, None]).all(axis=2)).any(axis=1)
        is_broad[left[joins]], left = True, left[~joins]
    return narrow & ~is_broad.reshape(narrow.shape)
