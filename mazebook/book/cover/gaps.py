"""The search for empty places on a cover."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.core.geometry import Box, Floats

PLACES_ACROSS = 40


class Gaps:
    """Places all over a frame, each with the radius of the free disc round it."""

    def __init__(self, frame: Box, taken: list[Geometry]) -> None:
        across, down = (np.linspace(frame[axis], frame[axis + 2], PLACES_ACROSS) for axis in (0, 1))
        self.places: Floats = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
        self.to_edge: Floats = np.minimum(self.places - frame[:2], frame[2:] - self.places).min(axis=1)
        self.to_others: Floats = np.full(len(self.places), frame.width + frame.height)
        self._points = shapely.points(self.places)
        for shape in taken:
            self.take(shape)

    def take(self, shape: Geometry) -> None:
        self.to_others = np.fmin(self.to_others, shapely.distance(shape.simplify(2), self._points))

    @property
    def radii(self) -> Floats:
        return np.minimum(self.to_edge, self.to_others)
