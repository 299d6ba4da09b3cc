"""What the figure of every kind starts from: the grid at its size on paper, its markers and its setting."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Generic, TypeVar

import numpy as np

from mazebook.draw.art import picture_layers
from mazebook.draw.colors import WHITE
from mazebook.draw.figure import Figure, Fill, Inset, Layer, Stroke, moved
from mazebook.draw.look import Look, Scene
from mazebook.draw.markers import Marker, markers
from mazebook.draw.measures import Measures
from mazebook.draw.spare_room import SpareRoom
from mazebook.draw.styles.registry import STYLES
from mazebook.geometry import Box, Floats, Path
from mazebook.puzzles.puzzle import Puzzle
from mazebook.rng import shuffle, stream

P = TypeVar("P", bound=Puzzle, covariant=True)

MOST_DECORATIONS = 5
# Of the room's shorter side.
DECORATION_SIDES = (0.075, 0.135)
DECORATION_GAP = 0.022
# Of the side of the smallest picture at a gate.
LESSER = 0.6
"""A decoration is no larger, so that nobody takes it for the hero or the goal."""
ALOOF = 0.7
"""A decoration is no nearer to that picture."""


class Drawing(Generic[P]):
    """`puzzle` is the one that was given, on its side if that is how it is drawn."""

    def __init__(self, puzzle: P, look: Look, sizes: Measures) -> None:
        self.puzzle = puzzle = puzzle.quarter_turned() if sizes.turned else puzzle
        self.look, self.sizes, self.style = look, sizes, STYLES[look.style]
        marks = markers(puzzle, look, sizes)
        rim = Box(*np.multiply(puzzle.grid.box.grown(self.style.sway), sizes.scale).tolist())
        self._marker_boxes = [mark.box for mark in marks]
        self._box = rim.grown(sizes.rim_pt / 2).union(*self._marker_boxes)
        self._decorations: list[list[Layer]] = []
        room = Box.centered(self._box.center, *sizes.room).union(self._box)
        if look.scenery:
            self._decorate(room, marks)
        if look.palette.panel:
            self._box = room
        self._origin = x, y = -self._box.left, -self._box.top
        self.markers = [moved(layer, x, y) for mark in marks for layer in mark.layers]

    def _decorate(self, room: Box, marks: list[Marker]) -> None:
        side, pictures = min(self.sizes.room), self.look.scenery
        gap_pt = side * DECORATION_GAP
        inside = room.grown(-gap_pt * bool(self.look.palette.panel))
        spare = SpareRoom(inside, self.puzzle.grid, self.sizes.scale, gap_pt + self.sizes.rim_pt)
        spare.take(self._marker_boxes, 2 * gap_pt)
        least_pt, most_pt = (side * share for share in DECORATION_SIDES)
        if cast := [mark.box for mark in marks if mark.is_picture]:
            cast_pt = min(max(box.width, box.height) for box in cast)
            most_pt = min(most_pt, cast_pt * LESSER)
            least_pt = min(least_pt, most_pt * 0.7)
            spare.take(cast, cast_pt * ALOOF)
            off_their_rows = deepcopy(spare)
            off_their_rows.take((Box(room.left, box.top, room.right, box.bottom) for box in cast), 0)
            if off_their_rows.largest(most_pt).width >= least_pt:
                spare = off_their_rows
        shuffle(random := stream(self.puzzle.id, "decorations"), pictures)
        for art in (pictures * 3)[: min(max(len(pictures), 3), MOST_DECORATIONS)]:
            if (place := spare.largest(most_pt * (0.75 + random() / 4))).width < least_pt:
                break
            layers, box = picture_layers(art, place, self.look)
            spare.take([box], 2 * gap_pt)
            self._decorations.append(layers)
            self._box = room  # so that the maze stays in the middle

    def placed(self, path: Path) -> Path:
        """From the grid's units to the figure's points, bent as the style bends the whole sheet."""
        bend = self.style.bend
        return (bend(path, self.puzzle.id) if bend else path).moved(self.sizes.scale, *self._origin)

    def spots(self, points: Floats) -> Floats:
        """Where these points of the grid are drawn."""
        return self.placed(Path("", points)).points

    def figure(
        self,
        layers: Iterable[Layer],
        answer: Iterable[Layer],
        route: Stroke,
        floor_colors: Iterable[str] = (),
    ) -> Figure:
        """Its size is the box round its ink."""
        palette, (x, y) = self.look.palette, self._origin
        setting = [moved(layer, x, y) for each in self._decorations for layer in each]
        if palette.panel:
            setting.insert(
                0, Fill(Path.panel(self._box.moved(x, y), min(self.sizes.room) * 0.025), palette.panel)
            )
        return Figure(
            self._box.width,
            self._box.height,
            (*setting, *layers),
            tuple(answer),
            self.sizes.scale,
            self._origin,
            tuple(box.moved(x, y) for box in self._marker_boxes),
            route,
            turned=self.sizes.turned,
            floor_colors=(*floor_colors, *filter(None, [palette.panel])),
            decorations=len(self._decorations),
            paper=palette.background or WHITE,
        )


def in_scene(figure: Figure, scene: Scene, gray: bool) -> Figure:
    """The whole picture with the maze in its place, for a file or a screen. A page draws the two apart."""
    image = Box(0, 0, scene.image.width, scene.image.height)
    room = scene.room_on(image)
    scale = max(figure.width_pt / room.width, figure.height_pt / room.height)
    x, y = np.array([figure.width_pt, figure.height_pt]) / 2 - np.array(room.center) * scale
    whole = Box(0, 0, image.width * scale, image.height * scale).moved(float(x), float(y))
    return figure.reframed(whole, [Inset(scene.image, whole, gray)])
