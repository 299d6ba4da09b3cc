"""The large parts of a picture, such as a shell or a wing. Their borders become walls with few doors.

That is what keeps a picture in black ink recognisable (Xu and Kaplan, Image-Guided Maze Construction, 2007).
"""

import numpy as np

from mazebook.maze.grids.smooth.floor import Floor
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork
from mazebook.maze.shapes.raster import Labels

ALIKE = 0.17
"""Colours nearer than this are shades of one part."""
# In cells.
HALF_WIDTH = 0.48
HALF_WIDTH_TO_FLOW = 0.9
"""Corridors that follow the outline would be ragged in a narrower zone."""
LEAST_HEART = 0.45
"""The area of a zone, less `HALF_WIDTH` all round."""
DETAIL = 1.3
"""The area under which a patch is a detail of the zone round it."""


def parts_of(art: Artwork, floor: Floor) -> Labels:
    """The picture's colours, with shades taken together and the islands painted over."""
    sizes = np.bincount(floor.paint.ravel(), minlength=len(art.colors))
    group, leaders = np.zeros(len(sizes), dtype=np.int32), list[int]()
    for label in np.argsort(-sizes[1:], kind="stable") + 1:
        alike = (
            each for each in leaders if ((art.channels[each] - art.channels[label]) ** 2).sum() < ALIKE**2
        )
        group[label] = next(alike, label)
        if group[label] == label:
            leaders.append(label)
    parts: Labels = group[floor.paint] * floor.walkable
    return parts


def zones_of(parts: Labels, floor: Floor, cell_px: float, flowing: bool) -> Labels:
    """Each pixel of the floor goes to the nearest roomy part, so a thin line becomes a border itself."""
    half_px = (HALF_WIDTH_TO_FLOW if flowing else HALF_WIDTH) * cell_px
    whole = floor.within_rim.astype(np.int32)
    patches = raster.regions(parts)
    is_large = np.bincount(patches.ravel()) > DETAIL * cell_px**2
    if is_large[1:].sum() < 2:
        return whole
    # A line between two patches of one colour, as in an outline drawing, keeps them apart.
    patches = raster.spread_to(patches * is_large.take(patches), floor.within_rim) * whole
    hearts = raster.regions(patches * (raster.depth_up_to(~raster.seams(patches), half_px) >= half_px))
    is_roomy = np.bincount(hearts.ravel()) > LEAST_HEART * cell_px**2
    if is_roomy[1:].sum() < 2:
        return whole
    zones: Labels = raster.spread_to(patches * is_roomy.take(hearts), floor.within_rim) * whole
    return zones
