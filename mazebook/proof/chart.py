"""Where a maze should lie on its page, in the terms in which its pixels are read."""

from dataclasses import dataclass

import numpy as np

from mazebook.draw.look import Palette
from mazebook.draw.markers import room_in
from mazebook.draw.measures import measures
from mazebook.draw.routes import label_spots
from mazebook.draw.styles.registry import STYLES
from mazebook.geometry import Box, Floats, Path
from mazebook.pages.keys import key_look
from mazebook.pages.manifest import BOX_MARGIN_PT
from mazebook.pages.model import Sheet
from mazebook.puzzles.puzzle import Puzzle


@dataclass(frozen=True, eq=False)
class Chart:
    """One printed maze, a puzzle or a key. Lengths are on paper."""

    number: int
    puzzle: Puzzle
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
    labeled: list[int]
    """The cells that hold a trail's letters."""

    @property
    def sway_pt(self) -> float:
        return STYLES[self.style].sway * self.scale

    def placed(self, points: Floats) -> Floats:
        """Points of the grid, bent as the style bends the whole sheet."""
        if bend := STYLES[self.style].bend:
            points = bend(Path("", points.reshape(-1, 2)), self.puzzle.id).points.reshape(points.shape)
        return points * self.scale + self.origin

    def overprints(self) -> list[tuple[int, Floats, float]]:
        """The cell, centre and radius of each letter and of a goal: ink that a pencil may run over."""
        found = []
        if self.labeled:
            spots = self.placed(label_spots(self.puzzle, STYLES[self.style].walls is None))
            found += [(cell, spots[cell], self.corridor_pt * 0.5) for cell in self.labeled]
        if self.puzzle.finish.edge is None:
            grid, goal = self.puzzle.maze.grid, self.puzzle.finish.cell
            radius_pt = room_in(grid, goal) * self.scale * 0.86 - self.wall_pt * (
                1 if self.is_outlined else 0.5
            )
            found.append((goal, self.placed(grid.centers[goal]), radius_pt))
        return found


def chart_of(sheet: Sheet, is_key: bool, box: Box) -> Chart:
    """`box` is the manifest's."""
    place = (sheet.key_place if is_key else None) or sheet.place
    figure, look = (sheet.key_figure, key_look(sheet.look)) if is_key else (sheet.figure, sheet.look)
    puzzle, room = sheet.puzzle, place.slot.room
    sizes = measures(puzzle.maze.grid, puzzle.recipe, look, room.width, room.height)
    shrink = (box.width - 2 * BOX_MARGIN_PT) / figure.width_pt
    return Chart(
        sheet.number,
        puzzle,
        is_key,
        box,
        figure.scale * shrink,
        np.multiply(figure.origin, shrink) + BOX_MARGIN_PT,
        look.style,
        look.palette,
        sizes.wall_pt * shrink,
        sizes.corridor_pt * shrink,
        bool(sizes.tube),
        list(sheet.labels),
    )
