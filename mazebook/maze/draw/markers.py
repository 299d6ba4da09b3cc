"""Arrows, words and pictures at the gates, placed clear of every wall."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from mazebook.core.fonts.outlines import text_path
from mazebook.core.geometry import DISC, Box, Floats, Path, along, length, points_at, travelled
from mazebook.maze.draw.aiming import SHARES, aimed, main_axis
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.figure import Fill, Layer, Stroke
from mazebook.maze.draw.look import Art, Look
from mazebook.maze.draw.measures import PIN_LETTER, Measures
from mazebook.maze.draw.outlines import room_in
from mazebook.maze.draw.spare_room import PX_PT, SpareRoom
from mazebook.maze.draw.styles.registry import STYLES
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.shapes.named import NAMED

NEAR = 0.25
"""The widest gap between a picture or a word and its arrow, in heights of the picture or the word."""
SHRINKING = (1, 0.9, 0.8, 0.7, 0.6)
"""The shares of its size at which a picture is tried, until it fits beside its arrow."""
DOT = 0.1
"""The radius of the dots that lead to an arrow, in lengths of the arrow."""

ARROW = np.array(
    [(0.5, 0), (-0.08, 0.42), (-0.08, 0.15), (-0.5, 0.15), (-0.5, -0.15), (-0.08, -0.15), (-0.08, -0.42)]
)
PIN = Path(
    "MCCCCZ",
    np.array(
        [
            *((0.5, 0), (0.3, 0.16), (0.16, 0.4), (-0.1, 0.4), (-0.32, 0.4), (-0.5, 0.22), (-0.5, 0)),
            *((-0.5, -0.22), (-0.32, -0.4), (-0.1, -0.4), (0.16, -0.4), (0.3, -0.16), (0.5, 0)),
        ]
    ),
)
"""A disc that comes to a point on its right."""


class Marker(NamedTuple):
    """An arrow, a word or a picture that marks a gate, or the dots between two of them."""

    layers: list[Layer]
    box: Box
    is_picture: bool = False


class _Pointer(NamedTuple):
    """The arrow or the pin at a gap in the rim."""

    marker: Marker
    outline: Path
    outward: Floats
    beside: Box | None
    """The usual place of its picture or word, if it has either."""


def markers(puzzle: Puzzle, look: Look, sizes: Measures) -> list[Marker]:
    """In points, with the grid's origin at (0, 0)."""
    gates, ends = (*puzzle.starts, puzzle.finish), [0] * len(puzzle.starts) + [1]
    pointers: dict[Gate, _Pointer] = {}
    for gate, end, pin in zip(gates, ends, (*start_names(puzzle), ""), strict=True):
        if gate.edge is not None and look.markers.kind != "none":
            earlier = [each.outline for each in pointers.values()]
            pointers[gate] = _at_gap(puzzle.grid, gate.edge, end, pin, earlier, look, sizes)
    found: list[Marker] = []
    for gate, end in zip(gates, ends, strict=True):
        if gate.edge is None:
            found.append(_inside(puzzle, gate, end, look, sizes))
        elif pointer := pointers.get(gate):
            others = [each.box for each in (*found, *(each.marker for each in pointers.values()))]
            found += [pointer.marker, *_badges(puzzle.grid, pointer, end, others, look, sizes)]
    return found


def start_names(puzzle: Puzzle) -> Sequence[str]:
    """A letter for each, if there are several."""
    return ascii_uppercase[: len(puzzle.starts)] if len(puzzle.starts) > 1 else [""]


def _inside(puzzle: Puzzle, gate: Gate, end: int, look: Look, sizes: Measures) -> Marker:
    """A ring for the start and a star for the finish, unless they have pictures."""
    grid, bend, accent = puzzle.grid, STYLES[look.style].bend, look.palette.accent
    radius = room_in(grid, gate.cell) * sizes.scale * 0.86 - sizes.wall_pt * (1 if sizes.tube else 0.5)
    center = Path("M", grid.centers[[gate.cell]])
    x, y = (bend(center, puzzle.id) if bend else center).points[0] * sizes.scale
    if art := _art(look, end):
        return Marker(*picture_layers(art, Box.centered((x, y), radius * 1.45, radius * 1.45), look))
    if end:
        star = Path.polyline(NAMED["star"]()[0] * radius * 0.85 + (x, y), closed=True)
        return Marker([Fill(star, accent)], star.box)
    ring, line_pt = DISC.moved(radius * 0.68, x, y), max(radius * 0.2, look.least_line_pt)
    dot = Fill(DISC.moved(radius * 0.32, x, y), accent)
    return Marker([Stroke(ring, accent, line_pt), dot], ring.box.grown(line_pt / 2))


def _art(look: Look, end: int) -> Art | None:
    return (look.markers.start, look.markers.finish)[end]


def _at_gap(
    grid: Grid, edge: int, end: int, pin: str, others: list[Path], look: Look, sizes: Measures
) -> _Pointer:
    marker, normal = sizes.markers, grid.normals(np.array([edge]))[0]
    shape, sense = PIN if pin else Path.polyline(ARROW, closed=True), 1 if end else -1
    # A pin never shrinks, since its letter must stay legible.
    lengths_pt = [marker.pin_pt] if pin else [marker.arrow_pt * share for share in SHARES]
    center, outward, length_pt = aimed(grid, edge, shape.moved(sense, 0, 0), lengths_pt, others, look, sizes)
    heading = outward * sense
    arrow = shape.pointing(heading).moved(length_pt, *center)
    letters: list[Layer] = []
    if pin:
        letter = text_path(pin).moved(length_pt * PIN_LETTER, *(center - heading * length_pt * 0.1))
        letters = [Fill(letter, look.palette.paper)]
    pointer = Marker([*_on_any_ground(arrow, marker.arrow_pt * 0.2, look), *letters], arrow.box)

    axis = main_axis(normal, sizes)
    way = np.eye(2)[axis] * (-1 if normal[axis] < 0 else 1)
    word = text_path(look.words[end], look.face) if look.markers.kind == "labels" and not pin else None
    if not (_art(look, end) or (word and word.ops)):
        return _Pointer(pointer, arrow, way, None)
    badge = np.array([word.box.width if word else 1, 1]) * marker.badge_pt / 2
    return _Pointer(pointer, arrow, way, _beside(grid, center, length_pt / 2, way, badge, sizes))


def _beside(grid: Grid, center: Floats, half_pt: float, way: Floats, badge: Floats, sizes: Measures) -> Box:
    """Returns the place beside an arrow, and toward the middle, that takes the least of the page.

    `badge` is half the width and height that are wanted. The place is pushed along `way` past every wall.
    """
    axis, gap_pt = int(way[1] != 0), sizes.markers.gap_pt
    side = 1 - axis
    walls, bounds = grid.derived(_rim_points) * sizes.scale, np.reshape(grid.box, (2, 2)) * sizes.scale
    inward = np.eye(2)[side] * (1 if center[side] < bounds[:, side].mean() else -1)
    beside = center + inward * (half_pt + badge + gap_pt) + way * (badge - half_pt)
    spot = beside.copy()
    low, high = bounds[0, side] + badge[side], bounds[1, side] - badge[side]
    spot[side] = np.clip(spot[side], low, high) if low < high else (low + high) / 2
    margin = badge + gap_pt * 0.5 + sizes.rim_pt / 2
    in_line = walls[np.abs(walls[:, side] - spot[side]) < margin[side]]
    push = way * (((in_line - spot) @ way).max(initial=-margin[axis]) + margin[axis])
    is_narrow = (np.abs(spot + push - center) < half_pt + badge).all()  # no room is left beside the arrow
    x, y = (beside if is_narrow else spot) + push
    return Box.centered((x, y), *badge * 2)


def _badges(
    grid: Grid, pointer: _Pointer, end: int, others: list[Box], look: Look, sizes: Measures
) -> list[Marker]:
    """Returns an arrow's picture or word, if it has one. Dots join the two if they must stand apart."""
    if not (place := pointer.beside):
        return []
    art, arrow, dots = _art(look, end), pointer.marker.box, list[Marker]()
    if look.markers.size_pt or not _is_near(place, arrow, sizes):
        x, y = np.multiply(grid.box.center, sizes.scale)
        spare = SpareRoom(Box.centered((x, y), *sizes.room), grid, sizes.scale, sizes.rim_pt / 2)
        spare.take(others, sizes.markers.gap_pt / 2)
        x, y = arrow.center + pointer.outward * place.height / 2
        shares = SHRINKING if art else SHRINKING[:1]
        tries = (spare.nearest(arrow, place.width * each, place.height * each, (x, y)) for each in shares)
        free = [each for each in tries if each] or [place]
        place = next((each for each in free if _is_near(each, arrow, sizes)), free[0])
        if not _is_near(place, arrow, sizes):
            dots = _dots(spare.way(place.center, arrow.center), (place, arrow), look, sizes)
    if art:
        return [*dots, Marker(*picture_layers(art, place, look), is_picture=True)]
    word = text_path(look.words[end], look.face)
    word = word.moved(1, *-np.array(word.box.center)).moved(sizes.markers.badge_pt, *place.center)
    return [*dots, Marker(_on_any_ground(word, sizes.markers.badge_pt * 0.3, look), word.box)]


def _is_near(place: Box, arrow: Box, sizes: Measures) -> bool:
    between = place.overlap(arrow)
    gap_pt = length(np.minimum([between.width, between.height], 0))
    return bool(gap_pt <= max(place.height * NEAR, sizes.markers.gap_pt + 2 * PX_PT))


def _dots(way: Floats, ends: tuple[Box, Box], look: Look, sizes: Measures) -> list[Marker]:
    """Returns evenly spaced dots along the part of a way that lies between two boxes."""
    radius_pt, distances = max(sizes.markers.arrow_pt * DOT, look.least_line_pt), travelled(way)
    spots = points_at(np.arange(0, distances[-1], radius_pt * 4.5), way, distances)
    for box in (each.grown(radius_pt * 1.5) for each in ends):
        spots = spots[((spots < box[:2]) | (spots > box[2:])).any(axis=1)]
    dots = Path.join(DISC.moved(radius_pt, x, y) for x, y in spots)
    return [Marker(_on_any_ground(dots, radius_pt * 2, look), dots.box)] if dots.ops else []


def _on_any_ground(path: Path, halo_pt: float, look: Look) -> list[Layer]:
    """Returns a shape in the accent colour, with a halo if it lies on a scene."""
    fill = Fill(path, look.palette.accent)
    return [Stroke(path, look.palette.paper, halo_pt), fill] if look.scene else [fill]


def _rim_points(grid: Grid) -> Floats:
    rim = grid.curves(grid.rim)
    return np.concatenate([grid.obstacles, *(along(rim, t) for t in np.arange(8) / 8)])
