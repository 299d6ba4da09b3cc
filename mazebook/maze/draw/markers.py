"""Arrows, words and pictures mark the gates. An arrow always points through its gap."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product, tee
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from mazebook.core.fonts.outlines import text_path
from mazebook.core.geometry import (
    DISC,
    Box,
    Floats,
    Path,
    along,
    dot,
    length,
    points_at,
    travelled,
    turned,
    unit,
)
from mazebook.maze.draw.art import picture_layers
from mazebook.maze.draw.figure import Fill, Layer, Stroke
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import PANEL_MARGIN, PIN_LETTER, Measures
from mazebook.maze.draw.spare_room import PX_PT, SpareRoom
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.rim import room_in
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.shapes.drawings import Art
from mazebook.maze.shapes.shape import NAMED

NEAR = 0.25
"""A picture or a word is no farther from its arrow than this share of its own height."""
SHRINKING = (1, 0.9, 0.8, 0.7, 0.6)
"""A picture is tried at these shares of its size, until it fits beside its arrow."""
DOT = 0.1
"""The dots that lead to an arrow have this share of its length as their radius."""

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
"""A pin is a disc that comes to a point on its right."""


class Marker(NamedTuple):
    """A marker is an arrow, a word or a picture that marks a gate, or the dots between two of them."""

    layers: list[Layer]
    box: Box
    is_picture: bool = False
    is_arrow: bool = False


class _Pointer(NamedTuple):
    """A pointer is the arrow or the pin at a gap in the rim."""

    marker: Marker
    outline: Path
    outward: Floats
    beside: Box | None
    """Its picture or word usually stands here, if it has either."""


def markers(puzzle: Puzzle, look: Look, sizes: Measures) -> list[Marker]:
    """Return the markers in points, with the grid's origin at (0, 0)."""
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
    """Return a letter for each start, if there are several."""
    return ascii_uppercase[: len(puzzle.starts)] if len(puzzle.starts) > 1 else [""]


def _inside(puzzle: Puzzle, gate: Gate, end: int, look: Look, sizes: Measures) -> Marker:
    """Return a ring for the start and a star for the finish, unless they have pictures."""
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
    pointer = Marker(
        [*_on_any_ground(arrow, marker.arrow_pt * 0.2, look), *letters], arrow.box, is_arrow=True
    )

    axis = main_axis(normal, sizes)
    way = np.eye(2)[axis] * (-1 if normal[axis] < 0 else 1)
    word = text_path(look.words[end], look.face) if look.markers.kind == "labels" and not pin else None
    if not (_art(look, end) or (word and word.ops)):
        return _Pointer(pointer, arrow, way, None)
    badge = np.array([word.box.width if word else 1, 1]) * marker.badge_pt / 2
    return _Pointer(pointer, arrow, way, _beside(grid, center, length_pt / 2, way, badge, sizes))


def _beside(grid: Grid, center: Floats, half_pt: float, way: Floats, badge: Floats, sizes: Measures) -> Box:
    """Return the place beside an arrow, and toward the middle, that takes the least of the page.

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
    """Return an arrow's picture or word, if it has one. Dots join the two if they must stand apart."""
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
        free, again = tee(filter(None, tries))
        place = next((each for each in free if _is_near(each, arrow, sizes)), next(again, place))
        if not _is_near(place, arrow, sizes):
            dots = _dots(spare.way(place.center, arrow.center), (place, arrow), look, sizes)
    if art:
        faces_right = place.center[0] < arrow.center[0]
        return [*dots, Marker(*picture_layers(art, place, look, faces_right), is_picture=True)]
    word = text_path(look.words[end], look.face)
    word = word.moved(1, *-np.array(word.box.center)).moved(sizes.markers.badge_pt, *place.center)
    return [*dots, Marker(_on_any_ground(word, sizes.markers.badge_pt * 0.3, look), word.box)]


def _is_near(place: Box, arrow: Box, sizes: Measures) -> bool:
    between = place.overlap(arrow)
    gap_pt = length(np.minimum([between.width, between.height], 0))
    return bool(gap_pt <= max(place.height * NEAR, sizes.markers.gap_pt + 2 * PX_PT))


def _dots(way: Floats, ends: tuple[Box, Box], look: Look, sizes: Measures) -> list[Marker]:
    """Return evenly spaced dots along the part of a way that lies between two boxes."""
    radius_pt, distances = max(sizes.markers.arrow_pt * DOT, look.least_line_pt), travelled(way)
    spots = points_at(np.arange(0, distances[-1], radius_pt * 4.5), way, distances)
    for box in (each.grown(radius_pt * 1.5) for each in ends):
        spots = spots[((spots < box[:2]) | (spots > box[2:])).any(axis=1)]
    dots = Path.join(DISC.moved(radius_pt, x, y) for x, y in spots)
    return [Marker(_on_any_ground(dots, radius_pt * 2, look), dots.box)] if dots.ops else []


def _on_any_ground(path: Path, halo_pt: float, look: Look) -> list[Layer]:
    """Return a shape in the accent colour, with a halo if it lies on a scene."""
    fill = Fill(path, look.palette.accent)
    return [Stroke(path, look.palette.paper, halo_pt), fill] if look.scene else [fill]


def _rim_points(grid: Grid) -> Floats:
    rim = grid.curves(grid.rim)
    return np.concatenate([grid.obstacles, *(along(rim, t) for t in np.arange(8) / 8)])


TILTS = np.radians([0, 10, -10, 20, -20, 30, -30, 40, -40, 50, -50, 60, -60])
"""An arrow may lean so far from the perpendicular to its gap."""
SHARES = (1, 0.85, 0.7, 0.55)
"""An arrow may shrink to these shares of its length."""
RETREATS = (0, 0.15, 0.3, 0.5, 0.75, 1, 1.5, 2)
"""An arrow may stand so many of its lengths farther from its gap than usual."""
SHRINKING_COST = 2.5
"""Shrinking by a share is as bad as retreating by so many times that share. A radian of tilt counts as 1."""
TOUCHING_COST = 8
"""Where no place is clear, crowding a wall is so many times as bad as pointing close past one."""
CLEARANCE = 0.6
"""An arrow keeps this share of the markers' usual gap between itself and any wall."""
SAMPLES = np.linspace(0, 1, 17)
_ANGLES = np.linspace(0, 2 * np.pi, 24, endpoint=False)
COMPASS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])


class Aim(NamedTuple):
    """An aim is the place of an arrow or a pin, in points from the grid's origin."""

    center: Floats
    outward: Floats
    """This is the direction from the gap to the centre."""
    length_pt: float


def main_axis(normal: Floats, sizes: Measures) -> int:
    """Return the axis along which the room for a gate's markers was set aside: 0 for x and 1 for y."""
    return int(abs(normal[1]) >= abs(normal[0]) if sizes.gates == "farthest" else sizes.gates != "left-right")


def aimed(
    grid: Grid,
    edge: int,
    shape: Path,
    lengths_pt: Sequence[float],
    others: Iterable[Path],
    look: Look,
    sizes: Measures,
) -> Aim:
    """Return the nearest, squarest and largest place that is clear, or else the least cramped.

    The shape is one unit long and has the gap on its left. Its length is the first of `lengths_pt` if
    there is room. It keeps clear of the `others` as it does of the walls.
    """
    edges, full_pt = np.array([edge]), lengths_pt[0]
    middle, normal = grid.middles(edges)[0] * sizes.scale, grid.normals(edges)[0]
    side, usual_pt = 1 - main_axis(normal, sizes), sizes.markers.gap_pt + sizes.rim_pt / 2
    if grid.columns:
        center = middle + normal * (usual_pt + full_pt / 2)
        low, high = np.reshape(grid.box, (2, 2))[:, side] * sizes.scale + (full_pt / 2, -full_pt / 2)
        center[side] = np.clip(center[side], low, high) if low < high else (low + high) / 2
        return Aim(center, normal, full_pt)

    margin_pt = sizes.markers.gap_pt * CLEARANCE + sizes.rim_pt / 2
    walls = _walls_round(grid, edge, (usual_pt + full_pt * (RETREATS[-1] + 2)) / sizes.scale) * sizes.scale
    walls = np.concatenate([walls, *(ring for each in others for ring in each.flattened())]) - middle
    # An arrow that the frame pushed into its own gap would close it.
    mouth = _points_on(grid.curves(edges)) * sizes.scale - middle
    avoided = np.concatenate([walls, mouth])
    jambs = grid.points[grid.ends[edge]] * sizes.scale
    lane_pt = min(margin_pt, float(length(jambs[1] - jambs[0])) * 0.3)
    outline = np.concatenate(shape.flattened())
    hull = (outline @ COMPASS).max(axis=0)
    low, high = np.reshape(_frame(grid, look, sizes), (2, 2))[:, side] - middle[side]

    def slide(center: Floats, outward: Floats, length_pt: float) -> Floats:
        """Return the sideways step that brings the shape within the frame."""
        beside = (outline @ (outward[side], turned(outward)[side])) * length_pt + center[side]
        return np.asarray(np.eye(2)[side] * (max(low - beside.min(), 0) - max(beside.max() - high, 0)))

    tried: list[tuple[float, Aim]] = []
    for cost, tilt, which, retreat in _by_cost(tuple(round(each / full_pt, 9) for each in lengths_pt)):
        length_pt = lengths_pt[which]
        outward = normal * np.cos(tilt) + turned(normal) * np.sin(tilt)
        center = outward * (usual_pt + retreat * full_pt + length_pt / 2)
        if (step := slide(center, outward, length_pt)).any():
            outward = unit(center := center + step)
            center += slide(center, outward, length_pt)
        around = (avoided - center) @ np.array([outward, turned(outward)]).T
        from_shape = (around @ COMPASS - hull * length_pt).max(axis=1)
        from_lane = length(walls - dot(walls, outward).clip(0, length(center))[:, None] * outward)
        lack_pt = max(
            (margin_pt - from_shape.min(initial=np.inf)) * TOUCHING_COST,
            lane_pt - from_lane.min(initial=np.inf),
            float(length(step)) / TOUCHING_COST,
        )
        aim = Aim(middle + center, outward, length_pt)
        if lack_pt <= 0:
            return aim
        tried.append((round(lack_pt / full_pt + cost * 0.05, 6), aim))
    return min(tried, key=lambda each: each[0])[1]


@cache
def _by_cost(shares: tuple[float, ...]) -> list[tuple[float, float, int, float]]:
    """Return each choice of an aim, the cheapest first: its cost, tilt, index in `shares` and retreat."""
    choices = (
        (round(abs(tilt) + (1 - share) * SHRINKING_COST + retreat, 6), tilt, which, retreat)
        for tilt, (which, share), retreat in product(TILTS.tolist(), enumerate(shares), RETREATS)
    )
    return sorted(choices, key=lambda each: each[0])


def _points_on(curves: Floats) -> Floats:
    return along(np.repeat(curves, len(SAMPLES), axis=0), np.tile(SAMPLES, len(curves)))


def _walls_round(grid: Grid, edge: int, reach: float) -> Floats:
    """Return points on the rest of the rim, and on whatever is printed outside it, near one edge."""
    middle, curves = grid.middles(np.array([edge]))[0], grid.curves(grid.rim[grid.rim != edge])
    spans = length(np.diff(curves, axis=1)).sum(axis=1)
    curves = curves[length(curves[:, 0] - middle) < reach + spans]
    points = np.concatenate([grid.obstacles, _points_on(curves)])
    return np.asarray(points[length(points - middle) < reach])


def _frame(grid: Grid, look: Look, sizes: Measures) -> Box:
    """Return the box beyond which an arrow would make the figure too large for its room."""
    maze = Box(*np.multiply(grid.box, sizes.scale).tolist())
    margin_pt = PANEL_MARGIN * min(sizes.room) if look.palette.panel else 0
    return Box.centered(maze.center, *sizes.room).grown(-margin_pt).union(maze.grown(sizes.rim_pt / 2))
