"""A picture's face is found by its eyes: two small dark spots, alike and level, well inside the outline."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Box
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.artwork import Artwork

SIDE_PX = 128
DARK_BELOW = 0.4
EYE_AREAS = 0.0008, 0.04
"""An eye covers between these shares of a square on the picture's longer side."""
LEAST_APART = 0.08
"""Eyes that are nearer together than this belong to a small head, which leaves most of the picture free."""
LEAST_CHIN = 0.17
"""This much of the picture lies below the eyes, which is not so of two wheels."""
MOST_ASKEW = 0.08
"""The point between the eyes is at most this far from the middle of the picture at that height."""


class Face(NamedTuple):
    """A face's boxes are in the artwork's units."""

    left_eye: Box
    right_eye: Box

    @property
    def features(self) -> Box:
        """Return the box round the eyes, the nose and the mouth."""
        eyes = self.left_eye.union(self.right_eye)
        return eyes._replace(bottom=eyes.bottom + eyes.width * 0.5)


@lru_cache(maxsize=64)
def face_in(art: Artwork) -> Face | None:
    """Return the face that looks out of a picture, if it has one."""
    from scipy import ndimage

    paint = art.painted(SIDE_PX, 2)
    solid = ndimage.binary_fill_holes(paint > 0)
    inside = ndimage.binary_erosion(solid, iterations=2)
    labels = raster.regions(paint * (art.lightness[paint] < DARK_BELOW))
    spots = []
    for number, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
        spot = labels[rows, columns] == number
        area, box = spot.sum() / SIDE_PX**2, Box(columns.start, rows.start, columns.stop, rows.stop)
        is_round = max(spot.shape) < 3.2 * min(spot.shape) and spot.mean() < 0.96
        if EYE_AREAS[0] < area < EYE_AREAS[1] and is_round and inside[rows, columns][spot].all():
            spots.append((Box(*((side - 2) / SIDE_PX for side in box)), area))

    def are_eyes(left: Box, right: Box) -> bool:
        x, y = left.union(right).center
        across = np.flatnonzero(solid[int(y * SIDE_PX) + 2]) - 2
        return (
            abs(left.center[1] - right.center[1]) < 0.03
            and right.center[0] - left.center[0] > LEAST_APART
            and art.height - y > LEAST_CHIN
            and abs((across[0] + across[-1]) / 2 / SIDE_PX - x) < MOST_ASKEW
        )

    def is_a_pattern(box: Box) -> bool:
        """Say whether more than two spots are like this one, as a ladybird's or a row of windows are."""
        sizes = np.array([(other.width, other.height) for other, _ in spots])
        return bool((np.abs(sizes / (box.width, box.height) - 1).max(axis=1) < 0.2).sum() > 2)

    pairs = (
        Face(left, right)
        for (left, one), (right, other) in combinations(sorted(spots), 2)
        if max(one, other) < 1.5 * min(one, other) and are_eyes(left, right) and not is_a_pattern(left)
    )
    return min(pairs, key=lambda face: face.left_eye.top, default=None)
