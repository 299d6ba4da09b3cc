"""Both ends of a ladder stand at the same place on their floors, and bear the same letter."""

import numpy as np

from mazebook.core.fonts.outlines import text_path
from mazebook.core.geometry import DISC, Box, Path
from mazebook.kinds.floors.ladders import LETTERS
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Fill, Stroke
from mazebook.maze.draw.marks import Mark, in_cell, ink
from mazebook.maze.making.puzzle import WalledPuzzle

# In radii of the mark, which all of it must keep within, for a ladder that leads up.
LADDER = Path.segments(
    np.array(
        [
            *(((x, -0.6), (x, 0.6)) for x in (-0.7, -0.26)),
            *(((-0.7, y), (-0.26, y)) for y in (-0.35, 0, 0.35)),
        ]
    )
)
LETTER = 1.3
NUMBER = 1.2
"""The type size of a floor's number, in heights of its nameplate."""
POINTER = np.array([(0.35, -0.86), (0.67, -0.44), (0.03, -0.44)])


def ladder_mark(drawing: Drawing[WalledPuzzle], cell: int, number: int, leads_up: bool) -> Mark:
    """A key, which is small, shows those that are climbed as bold discs."""
    center, radius_pt = in_cell(drawing, cell)
    color, flip = ink(drawing.look, number), np.array([1, 1 if leads_up else -1])
    letter, paper = text_path(LETTERS[number]), drawing.look.palette.paper
    size = min(LETTER, 0.86 / letter.box.width)
    if drawing.look.text_size_pt:  # a wide letter is made narrower, and not smaller
        letter, size = Path(letter.ops, letter.points * (size / LETTER, 1)), LETTER
    line_pt = max(radius_pt * 0.13, drawing.look.least_line_pt)
    disc = DISC.moved(radius_pt, *center)
    layers: list[Fill | Stroke] = [
        *[Fill(disc, paper)] * drawing.style.centered,
        Stroke(LADDER.moved(radius_pt, *center), color, line_pt),
        Fill(Path.polyline(POINTER * flip * radius_pt + center, closed=True), color),
        Fill(letter.moved(size, *flip * (0.35, 0.13)).moved(radius_pt, *center), color),
    ]
    solved = [Fill(disc, paper), *layers]
    if drawing.look.is_key and any(cell in (leg[0], leg[-1]) for leg in drawing.puzzle.legs):
        solved = [Fill(disc, color), Fill(letter.moved(radius_pt * 1.55, *center), paper)]
    what = f"the {'foot' if leads_up else 'top'} of ladder {LETTERS[number]}"
    return Mark(what, layers, center, radius_pt, cell in drawing.puzzle.solution, solved)


def nameplate(drawing: Drawing[WalledPuzzle], place: Box, floor: int, floors: int) -> Mark:
    """The floor's number, beside a little house in which it is filled. It needs no language."""
    (left, top), (_, bottom) = drawing.spots(np.reshape(place, (2, 2)))
    side, color = bottom - top, drawing.look.palette.accent
    line_pt, storey = max(side * 0.05, drawing.look.least_line_pt), 0.7 / floors
    storeys = [Path.panel(Box(0.1, 1 - storey * (at + 1), 0.9, 1 - storey * at)) for at in range(floors)]
    house = Path.join([Path.polyline([(0, 0.3), (0.5, 0), (1, 0.3)], closed=True), *storeys])
    plate = Path.panel(Box(-0.12, -0.15, 2.15, 1.2), 0.15).moved(side, left, top)
    layers: list[Fill | Stroke] = [
        *[Fill(plate, drawing.look.palette.paper)] * bool(drawing.look.scene),  # on any picture
        Fill(storeys[floor].moved(side, left, top), color),
        Stroke(house.moved(side, left, top), color, line_pt),
        Fill(text_path(str(floor + 1)).moved(side * NUMBER, left + side * 1.55, top + side * 0.6), color),
    ]
    return Mark(
        f"the number of floor {floor + 1}",
        layers,
        np.array([left + side * 1.55, top + side * 0.6]),
        side * 0.5,
    )
