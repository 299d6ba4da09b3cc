"""Where a maze should lie on its page, in the terms in which its pixels are read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazebook.book.book import PlacedSheet
from mazebook.book.manifest import BOX_MARGIN_PT
from mazebook.core.geometry import Box, Floats, Path
from mazebook.kinds.ink import Sign
from mazebook.kinds.making import ink_of
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Palette
from mazebook.maze.draw.routes import label_spots
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.grids.rim import room_in
from mazebook.maze.making.puzzle import WalledPuzzle


class Overprint(NamedTuple):
    """A disc of ink that a pencil may run over."""

    center: Floats
    radius_pt: float
    on_route: bool


@dataclass(frozen=True, eq=False)
class Chart:
    """The walls of one printed maze, a puzzle or a key. Lengths are on paper."""

    puzzle: WalledPuzzle
    is_key: bool
    box: Box
    scale: float
    origin: Floats
    """A point p of the grid lies at `origin + p * scale` from the box's top left corner."""
    style: str
    palette: Palette
    wall_pt: float
    corridor_pt: float
    is_outlined: bool
    floor_colors: tuple[str, ...]
    in_scene: bool
    marks: Sequence[Overprint]
    arrow_pt: float
    """The usual length of the arrow or the pin at a gate, or 0 if gates have none."""

    @property
    def sway_pt(self) -> float:
        return STYLES[self.style].sway * self.scale

    def placed(self, points: Floats) -> Floats:
        """Points of the grid, bent as the style bends the whole sheet."""
        if bend := STYLES[self.style].bend:
            points = bend(Path("", points.reshape(-1, 2)), self.puzzle.id).points.reshape(points.shape)
        return points * self.scale + self.origin

    def overprints(self) -> list[Overprint]:
        """Each letter, each mark and each gate inside the maze."""
        found, puzzle = list(self.marks), self.puzzle
        if puzzle.trail:
            spots, route = (
                self.placed(label_spots(puzzle, STYLES[self.style].walls is None)),
                {*puzzle.solution},
            )
            found += [Overprint(spots[cell], self.corridor_pt * 0.5, cell in route) for cell in puzzle.trail]
        for gate in (puzzle.start, puzzle.finish):
            if gate.edge is None:
                radius_pt = room_in(puzzle.grid, gate.cell) * self.scale * 0.86
                radius_pt -= self.wall_pt * (1 if self.is_outlined else 0.5)
                found.append(Overprint(self.placed(puzzle.grid.centers[gate.cell]), radius_pt, True))
        return found


class Instruction(NamedTuple):
    """The rule that must be printed with a puzzle."""

    text: str
    is_belied_by: Callable[[str], bool] | None
    box: Box
    """The puzzle's share of the page."""
    beside: tuple[str, ...]
    """The author's own words there."""


@dataclass(frozen=True, eq=False)
class Exhibit:
    """One printed puzzle or key, and all that its kind says the ink must show."""

    name: str
    box: Box
    chart: Chart | None
    """Of its walls."""
    signs: Sequence[Sign]
    shrink: float
    """A point p of a sign lies at `p * shrink`, past the box's margin."""
    in_scene: bool
    """A picture shows wherever the figure paints nothing."""
    figure: Figure
    is_key: bool
    grounds: tuple[str, ...]
    """The colours that lie under the answer before it is drawn."""
    instruction: Instruction | None


def exhibit_of(sheet: PlacedSheet, is_key: bool, box: Box) -> Exhibit:
    """`box` is the manifest's."""
    figure, (look, sizes) = sheet.key_figure if is_key else sheet.figure, sheet.printed_as(is_key)
    expected = ink_of(sheet.puzzle, look, sizes).expected(is_key)
    shrink = (box.width - 2 * BOX_MARGIN_PT) / figure.width_pt
    chart = None
    if expected.walls:
        chart = Chart(
            expected.walls,
            is_key,
            box,
            figure.scale * shrink,
            np.multiply(figure.origin, shrink) + BOX_MARGIN_PT,
            look.style,
            look.palette,
            sizes.wall_pt * shrink,
            sizes.corridor_pt * shrink,
            bool(sizes.tube),
            figure.floor_colors,
            bool(look.scene),
            [
                Overprint(
                    mark.center * shrink + BOX_MARGIN_PT,
                    (mark.radius_pt + sizes.wall_pt * 0.25) * shrink,
                    mark.on_route,
                )
                for mark in expected.marks
            ],
            max(sizes.markers.arrow_pt, sizes.markers.pin_pt) * shrink,
        )
    palette, rule = look.palette, "" if is_key else sheet.instruction
    beside = sheet.text.removesuffix(rule), sheet.title
    return Exhibit(
        f"{'the key of ' * is_key}maze {sheet.number}",
        box,
        chart,
        expected.signs,
        shrink,
        bool(look.scene),
        figure,
        is_key,
        (palette.paper, palette.floor, *figure.floor_colors, *[palette.wall] * STYLES[look.style].centered),
        Instruction(rule, expected.is_belied_by, sheet.place.slot.box, beside) if rule else None,
    )
