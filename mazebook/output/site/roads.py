"""The player's script gets the curves of a maze of roads from here, and what is hidden beside them."""

import numpy as np

from mazebook.core.geometry import Floats, length
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.worlds.picture import RoadDrawing

RING = 0.68
"""A ring round a hidden thing has this radius, as a share of the thing's longer side."""


class Roads:
    """Its nodes are those of the drawing's `RoadMap`, and its lengths are in the figure's points."""

    def __init__(self, drawing: RoadDrawing[WalledPuzzle]) -> None:
        self.drawing, self.map, self.zoom = drawing, drawing.roads, drawing.sizes.zoom
        self.points: Floats = self.map.points * self.zoom
        self.gates = {nodes[-1]: nodes for nodes in self.map.starts}
        """The road runs on beyond each of these places. Its nodes are listed from its very end inwards."""
        self.gates[self.map.finish[0]] = self.map.finish[::-1]

    def centers(self) -> Floats:
        """Return where the player stands in each place. At a gate that is beside the hero or the goal."""
        centers = self.drawing.centers.copy()
        centers[[*self.gates]] = self.points[[nodes[0] for nodes in self.gates.values()]]
        return centers

    def tunnel(self, a: int, b: int) -> Floats:
        """Return the two mouths of the tunnel between these places, where a line stops and goes on."""
        ends = (run[[0, -1]] for run in self.drawing.line_along([a, b]).flattened(1))
        found = np.concatenate([*ends, self.drawing.centers[[a, b]]])
        return np.asarray(found[length(found - self.points[self.map.under[frozenset((a, b))]]).argsort()[:2]])

    def rings(self) -> list[Floats]:
        """Return the centre and the radius of a ring round each thing to spot."""
        props = (prop for sort in self.drawing.composition.hidden for prop in sort)
        return [np.multiply((*prop.center, prop.side_pt * RING), self.zoom) for prop in props]
