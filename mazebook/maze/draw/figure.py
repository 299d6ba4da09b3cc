"""A figure is a drawing as plain data, in points from its top left corner. It knows no device."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeVar, cast
from weakref import WeakValueDictionary

import numpy as np

from mazebook.core.geometry import Box, Floats, Path, Point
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


Paint = Stroke | Fill


@dataclass(frozen=True)
class Inset:
    picture: Picture
    box: Box
    gray: bool = False
    degrees: float = 0
    """It is turned clockwise about its middle by so much."""

    @property
    def needed_px(self) -> int:
        """Return how many pixels the picture's longer side needs to print well at this size."""
        return needed_px(self.picture, self.box.width, self.box.height)


@dataclass(frozen=True, eq=False)
class Symbol:
    """A symbol is a small drawing about the origin. A file stores it once, however many copies it has."""

    layers: tuple[Stroke | Fill, ...]
    box: Box
    name: str = ""
    """Symbols of one name are drawn alike, so those that come from other processes become one again."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _received, (self.layers, self.box, self.name)


_RECEIVED = WeakValueDictionary[str, Symbol]()


def _received(layers: tuple[Stroke | Fill, ...], box: Box, name: str) -> Symbol:
    symbol = Symbol(layers, box, name)
    return _RECEIVED.setdefault(name, symbol) if name else symbol


@dataclass(frozen=True)
class Copy:
    symbol: Symbol
    center: Point
    scale: float = 1.0
    is_mirrored: bool = False

    @property
    def scales(self) -> Point:
        """Return its scale across and down."""
        return -self.scale if self.is_mirrored else self.scale, self.scale

    @property
    def layers(self) -> list[Stroke | Fill]:
        """Return the symbol's layers where this copy puts them."""
        placed = (
            replace(each, path=Path(each.path.ops, each.path.points * self.scales + self.center))
            for each in self.symbol.layers
        )
        return [
            replace(each, width_pt=each.width_pt * self.scale) if isinstance(each, Stroke) else each
            for each in placed
        ]


Layer = Stroke | Fill | Inset


class Backdrop(NamedTuple):
    """A backdrop is scenery behind a figure, cut off at the figure's edge. Nothing in it is a rule."""

    layers: tuple[Stroke | Fill | Copy, ...]
    box: Box
    """A page shows this much of it, which may be more than the figure's own box."""
    radius_pt: float = 0
    frame: tuple[str, float] | None = None
    """A line of this colour and width runs round its edge."""
    bleeds: bool = False
    """On its page it runs off the paper, with no frame and no round corners."""

    def as_on_its_page(self) -> "Backdrop":
        return self._replace(radius_pt=0, frame=None) if self.bleeds else self

    def moved(self, x: float, y: float, scale: float = 1) -> "Backdrop":
        layers = tuple(moved(each, x, y, scale) for each in self.layers)
        box, frame = Box(*(side * scale for side in self.box)).moved(x, y), self.frame
        return Backdrop(
            layers, box, self.radius_pt * scale, frame and (frame[0], frame[1] * scale), self.bleeds
        )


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
    has_decorations: bool = False
    """Some decoration is unlike its start and its finish, whether or not there was room for it."""
    paper: str = WHITE
    """A file of its own has this colour round it, or TRANSPARENT."""
    name: str = ""
    """The PDF writer reports where each figure that has a name landed."""
    credit: str = ""
    """A file of its own carries this notice for the pictures in it."""
    backdrop: Backdrop | None = None
    window: Box | None = None
    """The backdrop shows within this box. None is the figure's own."""

    def backdrop_edge(self) -> tuple[Path, list[Stroke]]:
        """Return the outline at which the backdrop is cut off, and the frame to draw along it, if any."""
        assert self.backdrop
        box, frame = self.window or Box(0, 0, self.width_pt, self.height_pt), self.backdrop.frame
        edge = Path.panel(box.grown(-frame[1] / 2) if frame else box, self.backdrop.radius_pt)
        return edge, [Stroke(edge, *frame)] if frame else []

    def whole_backdrop(self) -> "Figure":
        """Return all of the backdrop as a figure, which a page draws under its text."""
        assert self.backdrop
        box = self.backdrop.box
        backdrop = self.backdrop.moved(-box.left, -box.top).as_on_its_page()
        return Figure(box.width, box.height, (), backdrop=backdrop)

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
            backdrop=self.backdrop and self.backdrop.moved(x, y),
            window=self.backdrop and (self.window or Box(0, 0, self.width_pt, self.height_pt)).moved(x, y),
        )

    def within(self, room: Box) -> Box:
        """Return where the figure goes: in the middle of `room`, shrunk only if it must be."""
        shrink = min(1, room.width / self.width_pt, room.height / self.height_pt)
        return Box.centered(room.center, self.width_pt * shrink, self.height_pt * shrink)


L = TypeVar("L", bound=Layer | Copy)


def moved(layer: L, x: float, y: float, scale: float = 1) -> L:
    """Return the layer scaled about the origin, and then moved."""
    result: Any
    if scale == 1 and not (x or y):
        result = layer
    elif isinstance(layer, Inset):
        result = replace(layer, box=Box(*(side * scale for side in layer.box)).moved(x, y))
    elif isinstance(layer, Copy):
        center = layer.center[0] * scale + x, layer.center[1] * scale + y
        result = Copy(layer.symbol, center, layer.scale * scale, layer.is_mirrored)
    elif isinstance(layer, Stroke):
        result = Stroke(layer.path.moved(scale, x, y), layer.color, layer.width_pt * scale, layer.cap)
    else:
        result = Fill(layer.path.moved(scale, x, y), layer.color)
    return cast(L, result)


Other = TypeVar("Other", Copy, Inset, Copy | Inset)


def in_runs(layers: Iterable[Paint | Other]) -> Iterator[list[Paint] | Other]:
    """Yield the layers with each run of shapes as one list, whose numbers a writer formats all at once."""
    run: list[Paint] = []
    for layer in layers:
        if isinstance(layer, Stroke | Fill):
            run.append(layer)
        else:
            if run:
                yield run
            yield layer
            run = []
    if run:
        yield run


def path_text(path: Path, formats: dict[str, str]) -> str:
    """Return a path in a writer's syntax."""
    return template_of(path, formats) % in_steps(path.points)


def template_of(path: Path, formats: dict[str, str]) -> str:
    """Return a path's text with %d for each number. `formats` has that text for each command letter."""
    text = path.ops
    for letter, template in formats.items():  # many times quicker than `translate`
        text = text.replace(letter, template)
    return text


def in_steps(points: Floats) -> tuple[int, ...]:
    return tuple(np.rint(points * STEPS_PER_PT).astype(int).ravel().tolist())
