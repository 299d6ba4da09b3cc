"""A figure is a drawing as plain data, in points from its top left corner. It knows no device."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from mazebook.core.geometry import Box, Path, Point
from mazebook.core.images import Picture
from mazebook.core.images.picture import needed_px
from mazebook.maze.draw.colors import WHITE

Cap = Literal["butt", "round", "square"]

STEPS_PER_PT = 100
"""Writers round to whole hundredths of a point, since whole numbers are formatted fastest."""


@dataclass(frozen=True)
class Stroke:
    path: Path
    color: str
    width_pt: float
    cap: Cap = "round"


@dataclass(frozen=True)
class Fill:
    path: Path
    color: str


@dataclass(frozen=True)
class Inset:
    picture: Picture
    box: Box
    gray: bool = False

    @property
    def needed_px(self) -> int:
        """Return how many pixels the picture's longer side needs to print well at this size."""
        return needed_px(self.picture, self.box.width, self.box.height)


Layer = Stroke | Fill | Inset


@dataclass(frozen=True)
class Figure:
    width_pt: float
    height_pt: float
    layers: tuple[Layer, ...]
    answer: tuple[Layer, ...] = ()
    """These are drawn over `layers` in an answer key, and left out of a puzzle."""
    scale: float = 1.0
    origin: Point = (0.0, 0.0)
    """A point p of the grid is drawn at `origin + p * scale`."""
    markers: tuple[Box, ...] = ()
    """Each arrow, word and picture that marks a gate has its box here."""
    route: Stroke | None = None
    """A pencil would draw this line from start to finish. The cover shows it begun."""
    turned: bool = False
    """The grid has been given a quarter turn, and `origin` and `scale` place it as it then lies."""
    floor_colors: tuple[str, ...] = ()
    """These colours lie under the maze, besides white, and a pencil may run over them."""
    decorations: int = 0
    has_scenery: bool = False
    """Some decoration is unlike its start and its finish, whether or not there was room for it."""
    paper: str = WHITE
    """A file of its own has this colour round it, or TRANSPARENT."""
    name: str = ""
    """The PDF writer reports where each figure that has a name landed."""
    credit: str = ""
    """A file of its own carries this notice for the pictures in it."""

    def reframed(self, frame: Box, under: Sequence[Layer] = ()) -> "Figure":
        """Return it with `frame` as its box. That and the layers to go under it are in its present points."""
        x, y = -frame.left, -frame.top
        route = self.route and replace(self.route, path=self.route.path.moved(1, x, y))
        return replace(
            self,
            width_pt=frame.width,
            height_pt=frame.height,
            layers=tuple(moved(layer, x, y) for layer in (*under, *self.layers)),
            answer=tuple(moved(layer, x, y) for layer in self.answer),
            origin=(self.origin[0] + x, self.origin[1] + y),
            markers=tuple(box.moved(x, y) for box in self.markers),
            route=route,
        )

    def within(self, room: Box) -> Box:
        """Return where the figure goes: in the middle of `room`, shrunk only if it must be."""
        shrink = min(1, room.width / self.width_pt, room.height / self.height_pt)
        return Box.centered(room.center, self.width_pt * shrink, self.height_pt * shrink)


def moved(layer: Layer, x: float, y: float) -> Layer:
    if isinstance(layer, Inset):
        return replace(layer, box=layer.box.moved(x, y))
    return replace(layer, path=layer.path.moved(1, x, y))


def path_text(path: Path, formats: dict[int, str]) -> str:
    """Return a path in a writer's syntax. `formats` gives each command letter a template with %d for its
    numbers.
    """
    return path.ops.translate(formats) % tuple(
        np.rint(path.points * STEPS_PER_PT).astype(int).ravel().tolist()
    )
