"""The pictures of `decorate` are set in the room that a puzzle leaves empty."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import combinations, permutations
from math import dist

from mazebook.core.geometry import Box
from mazebook.core.rng import shuffle, stream
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.figure import Layer
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.markers import Marker
from mazebook.maze.draw.measures import Measures
from mazebook.maze.draw.spare_room import SpareRoom
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.shapes.drawings import Art

MOST_DECORATIONS = 5
# Of the room's shorter side.
DECORATION_SIDES = (0.075, 0.135)
DECORATION_GAP = 0.022
APART = 0.4
"""A picture keeps this share of the room's longer side from the one before it, if it can."""
STRIP = 2.2
"""In a low row, they are as large as if it were no more than so many times as wide as it is high."""
# Of the side of the smallest picture at a gate.
LESSER = 0.75
"""A decoration is no larger, so that nobody takes it for the hero or the goal."""
ALOOF = 0.7
"""A decoration is no nearer to that picture."""


def decorations(
    pictures: Sequence[Art], puzzle: Puzzle, look: Look, sizes: Measures, room: Box, marks: Sequence[Marker]
) -> list[list[Layer]]:
    """Return the layers of each picture that fits. All is in points, with the grid's origin at (0, 0)."""
    if not pictures:
        return []
    side = max(min(sizes.room), max(sizes.room) / STRIP)
    gap_pt = side * DECORATION_GAP
    inside = room.grown(-gap_pt) if look.palette.panel else room
    spare = SpareRoom(inside, puzzle.grid, sizes.scale, gap_pt + sizes.rim_pt)
    spare.take((mark.box for mark in marks), 2 * gap_pt)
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
    shuffle(random := stream(puzzle.id, "decorations"), shuffled := list(pictures))
    chosen = (shuffled * 3)[: min(max(len(shuffled), 3), MOST_DECORATIONS)]
    found, elsewhere = list[Box](), spare
    for _ in chosen:
        wanted_pt = most_pt * (1 - random() * (0.1 if cast else 0.25))
        places = (each.largest(wanted_pt) for each in (elsewhere, spare))
        if not (place := next((each for each in places if each.width >= least_pt), None)):
            break
        spare.take([place], 2 * gap_pt)
        found.append(place)
        elsewhere = deepcopy(spare)  # or they would stand in a row in the widest space
        elsewhere.take([place], max(sizes.room) * APART)
    return [picture_layers(art, place, look)[0] for art, place in _twins_apart(chosen[: len(found)], found)]


def _twins_apart(pictures: Sequence[Art], places: Sequence[Box]) -> list[tuple[Art, Box]]:
    """Return a place for each picture, such that two copies of one stand as far apart as they can."""

    def nearest_twins_pt(placed: list[tuple[Art, Box]]) -> float:
        pairs = combinations(placed, 2)
        apart = (dist(here.center, there.center) for (one, here), (other, there) in pairs if one == other)
        return round(min(apart, default=0), 2)

    return max(
        (list(zip(each, places, strict=True)) for each in permutations(pictures)), key=nearest_twins_pt
    )
