"""Arrows, words and pictures at the gates, placed clear of every wall."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from mazebook.draw.art import picture_layers
from mazebook.draw.figure import Fill, Layer, Stroke
from mazebook.draw.look import Art, Look
from mazebook.draw.measures import PIN_LETTER, Measures
from mazebook.draw.outlines import room_in
from mazebook.draw.spare_room import PX_PT, SpareRoom
from mazebook.draw.styles.registry import STYLES
from mazebook.fonts.outlines import text_path
from mazebook.geometry import DISC, Box, Floats, Path, along, length, points_at, travelled, turned
from mazebook.grids.grid import Grid
from mazebook.puzzles.gates import Gate
from mazebook.puzzles.puzzle import Puzzle
from mazebook.shapes.named import NAMED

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
    outward: Floats
    beside: Box | None
    """The usual place of its picture or word, if it has either."""


def markers(puzzle: Puzzle, look: Look, sizes: Measures) -> list[Marker]:
    """In points, with the grid's origin at (0, 0)."""
    gates, ends = (*puzzle.starts, puzzle.finish), [0] * len(puzzle.starts) + [1]
    pointers = {
        gate: _at_gap(puzzle.grid, gate, end, pin, look, sizes)
        for gate, end, pin in zip(gates, ends, (*start_names(puzzle), ""), strict=True)
        if gate.edge is not None and look.markers.kind != "none"
    }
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


def _at_gap(grid: Grid, gate: Gate, end: int, pin: str, look: Look, sizes: Measures) -> _Pointer:
    edge, marker = np.array([gate.edge]), sizes.markers
    middle, normal = grid.middles(edge)[0] * sizes.scale, grid.normals(edge)[0]
    axis = int(abs(normal[1]) >= abs(normal[0]) if sizes.gates == "farthest" else sizes.gates != "left-right")
    way = np.eye(2)[axis] * np.sign(normal[axis])
    walls, bounds = grid.derived(_rim_points) * sizes.scale, np.array(grid.box).reshape(2, 2) * sizes.scale

    def clear_spot(center: Floats, half: Floats, past_all: bool) -> Floats:
        """`center`, slid to stay beside the maze and then pushed outward until it touches no wall.

        With `past_all` it also passes those that lie beyond a clear stretch.
        """
        side = 1 - axis
        low, high = bounds[0, side] + half[side], bounds[1, side] - half[side]
        center[side] = np.clip(center[side], low, high) if low < high else (low + high) / 2
        margin = half + marker.gap_pt * 0.5 + sizes.rim_pt / 2
        in_line = walls[np.abs(walls[:, side] - center[side]) < margin[side]]
        ahead = np.sort(np.append((in_line - center) @ way, -margin[axis]).clip(-margin[axis]))
        is_last = np.diff(ahead, append=np.inf) > 2 * margin[axis]
        return np.asarray(center + way * (ahead[is_last][-1 if past_all else 0] + margin[axis]))

    half = np.full(2, (marker.pin_pt if pin else marker.arrow_pt) / 2)
    center = clear_spot(
        middle + normal * (marker.gap_pt + sizes.rim_pt / 2) + normal * half, half, past_all=False
    )
    heading = (normal if abs(normal[axis]) > 0.8 else way) * (1 if end else -1)
    arrow = Path.polyline(
        center + ARROW @ np.array([heading, turned(heading)]) * marker.arrow_pt, closed=True
    )
    letters: list[Layer] = []
    if pin:
        arrow = PIN.pointing(heading).moved(marker.pin_pt, *center)
        letter = text_path(pin).moved(marker.pin_pt * PIN_LETTER, *(center - heading * marker.pin_pt * 0.1))
        letters = [Fill(letter, look.palette.paper)]
    pointer = Marker([*_on_any_ground(arrow, marker.arrow_pt * 0.2, look), *letters], arrow.box)

    word = text_path(look.words[end], look.face) if look.markers.kind == "labels" and not pin else None
    if not (_art(look, end) or (word and word.ops)):
        return _Pointer(pointer, way, None)
    badge = np.array([word.box.width if word else 1, 1]) * marker.badge_pt / 2
    # Beside the arrow and toward the middle, where it takes no more of the page than it must.
    inward = np.eye(2)[1 - axis] * (1 if center[1 - axis] < bounds[:, 1 - axis].mean() else -1)
    beside = center + inward * (half + badge + marker.gap_pt) + way * (badge - half)
    x, y = spot = clear_spot(beside, badge, past_all=True)
    if (np.abs(spot - center) < half + badge).all():  # a narrow maze has no room beside the arrow
        x, y = beside + way * ((spot - beside) @ way)
    return _Pointer(pointer, way, Box.centered((x, y), *badge * 2))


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
