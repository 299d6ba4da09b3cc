"""Floors are laid out on a page and joined by ladders, and the ladders and the floors' numbers are drawn.

The floors are copies of one grid, with the lowest at the bottom. Each is cut into wings that no passage
joins, and ladders join all the wings into one maze. Both ends of a ladder stand at the same place on their
floors, and bear the same letter.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, sqrt
from typing import Any

import numpy as np

from mazebook.core.fonts.outlines import text_path
from mazebook.core.geometry import DISC, Box, Floats, Path, snapped
from mazebook.core.rng import Stream, pick
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Fill, Stroke
from mazebook.maze.draw.marks import Mark, ink
from mazebook.maze.generators.growing import grow
from mazebook.maze.generators.steps import replay
from mazebook.maze.grids.curved import CurvedGrid, FittedGrid, spelled_out
from mazebook.maze.grids.grid import OUTSIDE, Grid, Links
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.solving.solve import search, solve

PAGE = np.array([1, 1.22])
"""The room for a puzzle usually has these proportions."""
GAP = 0.062
"""The gap between floors, where each one's number stands, is this share of the longer side of them all."""


def _layout(floor: Box, count: int) -> tuple[Floats, float]:
    """Return how far each floor is moved, and the gap between floors."""

    def extent(columns: int) -> Floats:
        return np.array([floor.width * columns, floor.height * ceil(count / columns)])

    columns = min(range(1, count + 1), key=lambda each: snapped(extent(each) / PAGE, 64).max())
    gap = max(0.9, round(float(extent(columns).max()) * GAP, 1))
    row, column = np.divmod(np.arange(count), columns)
    steps = snapped(np.array([floor.width + gap * 0.7, floor.height + gap]), 16) / 16
    return np.column_stack([column, row.max() - row]) * steps, gap


def nameplates(floor: Grid, count: int) -> list[Box]:
    """Return the box for each floor's number, over the floor's left end."""
    shifts, gap = _layout(floor.box, count)
    side = min(gap, floor.box.width * 0.45)  # This leaves a narrow floor room for its gate.
    plate = Box(0, -side * 0.66, side * 0.95, -side * 0.2).moved(*floor.box[:2])
    return [plate.moved(*shift) for shift in shifts.tolist()]


def stacked(floor: Grid, count: int) -> CurvedGrid:
    """Return one grid for all the floors. Cell c of floor f is its cell `f * len(floor) + c`."""
    shifts, one = _layout(floor.box, count)[0], spelled_out(floor)
    parts: dict[str, Any] = {name: np.concatenate([getattr(one, name)] * count) for name in one.OF_EDGES}
    for name in ("centers", "points", "cubics", "doors", "beyond", "corners"):
        parts[name] = np.concatenate([getattr(one, name) + shift for shift in shifts])
    storey = np.repeat(np.arange(count), len(one.sides))[:, None]
    parts["ends"] += storey * len(one.points)
    parts["sides"] += storey * len(one) * (parts["sides"] != OUTSIDE)
    parts["arcs"] &= False
    plates = np.concatenate([np.linspace(box[:2], box[2:], 8) for box in nameplates(floor, count)])
    parts["beyond"] = np.concatenate([parts["beyond"], plates])
    parts["corners"] = np.reshape(Box.around(np.concatenate([parts["corners"], plates])), (2, 2))
    if isinstance(one, FittedGrid):
        parts["repeats"] = shifts
    return replace(one, **parts).in_order()


LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"
"""Ladders bear these letters, of which none could pass for a numeral."""
PLANS = 6
"""This many ways of joining the wings are tried on one set of floors."""


def cut_into_wings(links: Links, floors: int, random: Stream) -> list[int]:
    """Close some of one floor's passages, in place. Return for each cell a cell that stands for its wing."""
    wings = max(2, min(round(sqrt(len(links)) / 2.9), (len(LETTERS) + 1) // floors))
    order, parent = search(links, int(random() * len(links)))
    size, wing, left = [1] * len(links), list(range(len(links))), len(links)
    for cell in order[:0:-1]:
        if wings > 1 and size[cell] >= left / wings * 0.8 and left - size[cell] >= 4:
            links[cell].remove(parent[cell])
            links[parent[cell]].remove(cell)
            left, wings, parent[cell] = left - size[cell], wings - 1, cell
        else:
            size[parent[cell]] += size[cell]
    for cell in order:
        wing[cell] = wing[parent[cell]]
    return wing


def place_ladders(
    links: Links,
    wing: Sequence[int],
    floor: Links,
    roomy: Sequence[bool],
    ends: tuple[int, int],
    random: Stream,
) -> list[int] | None:
    """Return the foot of each ladder, or None if no plan makes the route come down as well as go up.

    `floor` has the neighbours of one floor's cells, and `roomy` covers one floor too.
    """
    count, names = len(floor), {name: number for number, name in enumerate(dict.fromkeys(wing))}
    sites: dict[tuple[int, int], list[int]] = {}
    for foot in range(len(links) - count):
        if roomy[foot % count] and foot not in ends and foot + count not in ends:
            sites.setdefault((names[wing[foot]], names[wing[foot + count]]), []).append(foot)
    above_or_below: Links = [[] for _ in names]
    for lower, upper in sites:
        above_or_below[lower].append(upper)
        above_or_below[upper].append(lower)
    first, last = (names[wing[cell]] for cell in ends)
    for _ in range(PLANS):
        plan = replay(grow(above_or_below, first, [True] * len(names), random), len(names))
        if all(plan) and len(solve(plan, first, last)) > len(links) // count:
            pairs = [(lower, upper) for lower, upper in sites if upper in plan[lower]]
            return _feet(sorted((sites[pair] for pair in pairs), key=len), links, floor, random)
    return None


def _feet(sites: Sequence[list[int]], links: Links, floor: Links, random: Stream) -> list[int] | None:
    """Pick a foot from each list of sites, in a dead end if possible. No two touch, whatever their floors."""
    feet, crowded, count = [], set[int](), len(floor)
    for places in sites:
        dead_ends = {
            foot: (len(links[foot]) == 1) + (len(links[foot + count]) == 1)
            for foot in places
            if foot % count not in crowded
        }
        if not dead_ends:
            return None
        most = max(dead_ends.values())
        feet.append(foot := pick(random, [foot for foot, each in dead_ends.items() if each == most]))
        crowded.update([foot % count], floor[foot % count])
    return sorted(feet)


# The parts of a ladder that leads up are measured in radii of its mark, and must keep within one.
_RAILS = [((x, -0.44), (x, 0.68)) for x in (-0.65, -0.25)]
_RUNGS = [((-0.65, y), (-0.25, y)) for y in (-0.16, 0.15, 0.46)]
LADDER = Path.segments(np.array(_RAILS + _RUNGS))
LADDER_LETTER = 1.3
NUMBER = 1.2
"""A floor's number has this type size, in heights of its nameplate."""
POINTER = np.array([(-0.45, -0.88), (-0.06, -0.42), (-0.84, -0.42)])
"""It tips the ladder, since over the letter it would look like an accent."""


def ladder_mark(drawing: Drawing[WalledPuzzle], cell: int, number: int, leads_up: bool) -> Mark:
    """Return one end of a ladder. A small answer key shows those that are climbed as bold discs."""
    center, radius_pt = drawing.in_cell(cell)
    color, flip = ink(drawing.look, number), np.array([1, 1 if leads_up else -1])
    letter, paper = text_path(LETTERS[number]), drawing.look.palette.paper
    size = min(LADDER_LETTER, 0.86 / letter.box.width)
    if drawing.look.text_size_pt:  # a wide letter is made narrower, and not smaller
        letter, size = Path(letter.ops, letter.points * (size / LADDER_LETTER, 1)), LADDER_LETTER
    line_pt = max(radius_pt * 0.13, drawing.look.least_line_pt)
    disc = DISC.moved(radius_pt, *center)
    layers: list[Fill | Stroke] = [
        *([Fill(disc, paper)] if drawing.style.centered else []),
        Stroke(Path(LADDER.ops, LADDER.points * flip).moved(radius_pt, *center), color, line_pt),
        Fill(Path.polyline(POINTER * flip * radius_pt + center, closed=True), color),
        Fill(letter.moved(size, *flip * (0.4, 0.06)).moved(radius_pt, *center), color),
    ]
    solved = [Fill(disc, paper), *layers]
    if drawing.look.is_key and any(cell in (leg[0], leg[-1]) for leg in drawing.puzzle.legs):
        solved = [Fill(disc, color), Fill(letter.moved(radius_pt * 1.55, *center), paper)]
    what = f"the {'foot' if leads_up else 'top'} of ladder {LETTERS[number]}"
    return Mark(what, layers, center, radius_pt, cell in drawing.puzzle.solution, solved)


def nameplate(drawing: Drawing[WalledPuzzle], place: Box, floor: int, floors: int) -> Mark:
    """Return a floor's number beside a little house in which that floor is filled. It needs no language."""
    (left, top), (_, bottom) = drawing.spots(np.reshape(place, (2, 2)))
    side, color = bottom - top, drawing.look.palette.accent
    line_pt, storey = max(side * 0.05, drawing.look.least_line_pt), 0.7 / floors
    storeys = [Path.panel(Box(0.1, 1 - storey * (at + 1), 0.9, 1 - storey * at)) for at in range(floors)]
    house = Path.join([Path.polyline([(0, 0.3), (0.5, 0), (1, 0.3)], closed=True), *storeys])
    center = np.array([left + side * 1.55, top + side * 0.6])
    plate = Path.panel(Box(-0.12, -0.15, 2.15, 1.2), 0.15).moved(side, left, top)
    layers: list[Fill | Stroke] = [
        *([Fill(plate, drawing.look.palette.paper)] if drawing.look.scene else []),
        Fill(storeys[floor].moved(side, left, top), color),
        Stroke(house.moved(side, left, top), color, line_pt),
        Fill(text_path(str(floor + 1)).moved(side * NUMBER, *center), color),
    ]
    return Mark(f"the number of floor {floor + 1}", layers, center, side * 0.5)
