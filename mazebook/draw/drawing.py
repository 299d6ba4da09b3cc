"""What the figure of every kind starts from: the grid at its size on paper, with the markers at its gates."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from mazebook.draw.figure import Figure, Inset, Layer, Stroke
from mazebook.draw.look import Look
from mazebook.draw.markers import markers
from mazebook.draw.measures import Measures
from mazebook.draw.styles.registry import STYLES
from mazebook.geometry import Box, Path
from mazebook.puzzles.puzzle import Puzzle


class Drawing:
    def __init__(self, puzzle: Puzzle, look: Look, sizes: Measures) -> None:
        self.puzzle, self.look, self.sizes, self.style = puzzle, look, sizes, STYLES[look.style]
        marks = markers(puzzle, look, sizes)
        rim = Box(*np.multiply(puzzle.grid.box.grown(self.style.sway), sizes.scale).tolist())
        self._box = rim.grown(sizes.rim_pt / 2).union(*(box for _, box in marks))
        self._origin = x, y = -self._box.left, -self._box.top
        self._marker_boxes = tuple(box.moved(x, y) for _, box in marks)
        self.markers = [_moved(layer, x, y) for layer, _ in marks]

    def placed(self, path: Path) -> Path:
        """From the grid's units to the figure's points, bent as the style bends the whole sheet."""
        bend = self.style.bend
        return (bend(path, self.puzzle.id) if bend else path).moved(self.sizes.scale, *self._origin)

    def figure(self, layers: Iterable[Layer], answer: Iterable[Layer], route: Stroke) -> Figure:
        """Its size is the box round its ink."""
        return Figure(
            self._box.width,
            self._box.height,
            tuple(layers),
            tuple(answer),
            self.sizes.scale,
            self._origin,
            self._marker_boxes,
            route,
        )


def _moved(layer: Layer, x: float, y: float) -> Layer:
    if isinstance(layer, Inset):
        return replace(layer, box=layer.box.moved(x, y))
    return replace(layer, path=layer.path.moved(1, x, y))
