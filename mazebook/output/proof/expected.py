"""This says what each printed puzzle should show and where, in the terms in which its pixels are read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mazebook.book.book import PlacedSheet
from mazebook.book.manifest import BOX_MARGIN_PT
from mazebook.core.geometry import Box, Floats, Path
from mazebook.kinds.ink import Exhibit, ExpectedRoads, Sign
from mazebook.kinds.making import ink_of
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Palette
from mazebook.maze.draw.routes import label_spots
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.grids.rim import room_in
from mazebook.maze.making.puzzle import WalledPuzzle


class Overprint(NamedTuple):
    """An overprint is a disc of ink that a pencil may run over."""

    center: Floats
    radius_pt: float
    on_route: bool


@dataclass(frozen=True, eq=False)
class WallPlan:
    """A wall plan says where the walls of one puzzle or answer key should lie. Lengths are on paper."""

    puzzle: WalledPuzzle
    is_answer: bool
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
    """This is the usual length of the arrow or the pin at a gate, or 0 if gates have none."""

    @property
    def sway_pt(self) -> float:
        return STYLES[self.style].sway * self.scale

    def placed(self, points: Floats) -> Floats:
        """Return where points of the grid lie in the box, bent as the style bends the whole sheet."""
        if bend := STYLES[self.style].bend:
            points = bend(Path("", points.reshape(-1, 2)), self.puzzle.id).points.reshape(points.shape)
        return points * self.scale + self.origin

    def overprints(self) -> list[Overprint]:
        """Return a disc for each letter, each mark and each gate inside the maze."""
        found, puzzle = list(self.marks), self.puzzle
        if puzzle.trail:
            spots = self.placed(label_spots(puzzle, STYLES[self.style].walls is None))
            route = set(puzzle.solution)
            found += [Overprint(spots[cell], self.corridor_pt * 0.5, cell in route) for cell in puzzle.trail]
        for gate in (puzzle.start, puzzle.finish):
            if gate.edge is None:
                radius_pt = room_in(puzzle.grid, gate.cell) * self.scale * 0.86
                radius_pt -= self.wall_pt * (1 if self.is_outlined else 0.5)
                found.append(Overprint(self.placed(puzzle.grid.centers[gate.cell]), radius_pt, True))
        return found


class Instruction(NamedTuple):
    """An instruction is the rule that must be printed with a puzzle."""

    text: str
    is_belied_by: Callable[[str], bool] | None
    box: Box
    """This is the puzzle's share of the page."""
    beside: tuple[str, ...]
    """These are the author's own words in that box."""


@dataclass(frozen=True, eq=False)
class ExpectedFigure:
    """This is one printed puzzle or answer key, with all that its kind says the ink must show."""

    name: str
    box: Box
    plan: WallPlan | None
    """A puzzle without walls has no plan."""
    signs: Sequence[Sign]
    shrink: float
    """A point p of a sign lies at `p * shrink`, past the box's margin."""
    in_scene: bool
    """A picture shows wherever the figure paints nothing."""
    figure: Figure
    is_answer: bool
    grounds: tuple[str, ...]
    """These colours lie under the answer before it is drawn."""
    instruction: Instruction | None
    roads: ExpectedRoads | None = None
    exhibits: Sequence[Exhibit] = ()


def expected_figure(sheet: PlacedSheet, is_answer: bool, box: Box) -> ExpectedFigure:
    """Return what should be printed in `box`, which is the place that the manifest gives."""
    figure, (look, sizes) = sheet.key_figure if is_answer else sheet.figure, sheet.printed_as(is_answer)
    ink = ink_of(sheet.puzzle, look, sizes).expected(is_answer)
    shrink = (box.width - 2 * BOX_MARGIN_PT) / figure.width_pt
    plan = None
    if ink.walls:
        plan = WallPlan(
            ink.walls,
            is_answer,
            box,
            figure.scale * shrink,
            np.multiply(figure.origin, shrink) + BOX_MARGIN_PT,
            look.style,
            look.palette,
            sizes.wall_pt * shrink,
            sizes.corridor_pt * shrink,
            bool(sizes.tube),
            figure.floor_colors,
            bool(look.scene or look.scenery),
            [
                Overprint(
                    mark.center * shrink + BOX_MARGIN_PT,
                    (mark.radius_pt + sizes.wall_pt * 0.25) * shrink,
                    mark.on_route,
                )
                for mark in ink.marks
            ],
            max(sizes.markers.arrow_pt, sizes.markers.pin_pt) * shrink,
        )
    palette, rule = look.palette, "" if is_answer else sheet.instruction
    beside = sheet.text.removesuffix(rule), sheet.title
    grounds = palette.paper, palette.floor, *figure.floor_colors
    return ExpectedFigure(
        f"the key of maze {sheet.number}" if is_answer else f"maze {sheet.number}",
        box,
        plan,
        ink.signs,
        shrink,
        bool(look.scene or figure.backdrop),
        figure,
        is_answer,
        (*grounds, palette.wall) if STYLES[look.style].centered else grounds,
        Instruction(rule, ink.is_belied_by, sheet.place.slot.box, beside) if rule else None,
        ink.roads,
        ink.exhibits,
    )
