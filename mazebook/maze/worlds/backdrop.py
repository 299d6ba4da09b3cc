"""The backdrop is what lies behind everything: the sky, the horizon, the ground and its patches."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from mazebook.core.geometry import DISC, Bools, Box, Floats, Path, points_at, travelled
from mazebook.core.rng import Stream, pick
from mazebook.maze.draw.colors import WHITE, blend, shade
from mazebook.maze.draw.figure import Fill, Paint, Stroke
from mazebook.maze.draw.picture_parts import line_path
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.chains import rings, thinned
from mazebook.maze.worlds.scenery import Ground, scattered
from mazebook.maze.worlds.things import Pen
from mazebook.maze.worlds.world import Mood, Patch, Ridge

SEA, SHORE = Patch("#5cc4ea", "ripples", "#ffffff"), "#fbeec2"
HATCH_PT = 4.5
BANDS = 7
"""A run of colours is printed as this many bands, since a printer may refuse a true gradient."""


def _wavy(box: Box, y: float, height: float, wave_pt: float, random: Stream) -> Floats:
    """Return a line across the box that rises and falls smoothly about a height."""
    x = np.linspace(box.left - 2, box.right + 2, 70)
    one, other = (np.sin(x / (wave_pt * each) + random() * 7) for each in (0.8 + 0.4 * random(), 0.43))
    return np.column_stack([x, y + height * (one * 0.75 + other * 0.25)])


def _below(line: Floats, bottom: float) -> Path:
    return Path.polyline(np.vstack([line, (line[-1, 0], bottom), (line[0, 0], bottom)]), closed=True)


def _shades(colors: Sequence[str], count: int) -> list[str]:
    stops = np.linspace(0, len(colors) - 1, count if len(colors) > 1 else 1)
    return [blend(colors[min(int(at) + 1, len(colors) - 1)], colors[int(at)], at % 1) for at in stops]


def bands(colors: Sequence[str], box: Box, pen: Pen, random: Stream, count: int = BANDS) -> Iterator[Paint]:
    """Fill a box from the top down with wavy bands that run through these colours."""
    shades = _shades(colors, count)
    for at, color in enumerate(shades[1:] if not pen.is_line_art else (), 1):
        step_pt = box.height / len(shades)
        line = _wavy(
            box, box.top + step_pt * at, min(step_pt * 0.3, box.width * 0.018), box.width / 8, random
        )
        yield Fill(_below(line, box.bottom + 2), pen.fill(color))


def _hills(box: Box, rise: float, random: Stream) -> Floats:
    return _wavy(box, -rise * 0.6, rise * 0.4, box.width / 11, random)


def _dunes(box: Box, rise: float, random: Stream) -> Floats:
    return _wavy(box, -rise * 0.65, rise * 0.3, box.width / 20, random)


def _flat(box: Box, rise: float, random: Stream) -> Floats:
    return np.array([(box.left - 2, -rise), (box.right + 2, -rise)])


def _pieces(box: Box, width_pt: float, random: Stream) -> Iterator[tuple[float, float]]:
    """Yield stretches of about this width, end to end across the box."""
    left = box.left - width_pt * random()
    while left < box.right:
        yield left, (left := left + width_pt * (0.65 + 0.7 * random()))


def _peaks(box: Box, rise: float, random: Stream) -> Floats:
    points = []
    for left, right in _pieces(box, rise * 1.9, random):
        top, foot = -rise * (0.62 + 0.38 * random()), -rise * (0.12 + 0.2 * random())
        points += [(left, foot), (left + (right - left) * (0.4 + 0.2 * random()), top)]
    return np.array([*points, (right, 0)])


def _arcs(box: Box, width_pt: float, random: Stream, heights: Callable[[], tuple[float, float]]) -> Floats:
    turns, pieces = np.linspace(0, np.pi, 10), []
    for left, right in _pieces(box, width_pt, random):
        foot, bulge = heights()
        x = (left + right) / 2 - np.cos(turns) * (right - left) / 2
        pieces.append(np.column_stack([x, foot - np.sin(turns) * bulge * (right - left)]))
    return np.concatenate(pieces)


def _trees(box: Box, rise: float, random: Stream) -> Floats:
    line = _arcs(box, max(rise * 0.55, 14), random, lambda: (0, 0.45))
    swell = _wavy(box, -rise * 0.55, rise * 0.22, box.width / 16, random)
    line[:, 1] += np.interp(line[:, 0], *swell.T)
    return line


def _waves(box: Box, rise: float, random: Stream) -> Floats:
    return _arcs(box, box.width / 15, random, lambda: (-rise, -0.17))


def _roofs(box: Box, rise: float, random: Stream) -> Floats:
    points = []
    for left, right in _pieces(box, max(rise * 0.42, 16), random):
        top = -rise * (0.35 + 0.65 * random())
        gable = (
            [((left + right) / 2, top - (right - left) * 0.4)]
            if random() < 0.35 and top > -rise * 0.75
            else []
        )
        points += [(left, top), *gable, (right, top)]
    return np.array(points)


def _rocks(box: Box, rise: float, random: Stream) -> Floats:
    line = _arcs(box, rise * 1.1, random, lambda: (0, 0.16 + 0.2 * random()))
    line[:, 1] += np.interp(line[:, 0], *_hills(box, rise, random).T)
    return line


_SHAPES = {
    "rocks": _rocks,
    "hills": _hills,
    "peaks": _peaks,
    "trees": _trees,
    "roofs": _roofs,
    "waves": _waves,
    "dunes": _dunes,
    "flat": _flat,
}


def ridge_line(ridge: Ridge, box: Box, horizon_pt: float, rise_pt: float, random: Stream) -> Floats:
    return np.asarray(_SHAPES[ridge.shape](box, rise_pt * ridge.height, random) + np.array([0, horizon_pt]))


def ridge_layers(ridge: Ridge, line: Floats, horizon_pt: float, pen: Pen) -> Iterator[Paint]:
    yield Fill(_below(line, horizon_pt + 12), pen.fill(ridge.fill))
    if ridge.cap and (caps := Path.join(_caps(ridge.shape, line, horizon_pt))).ops:
        yield Stroke(caps, pen.outline, pen.inner_pt) if pen.is_line_art else Fill(caps, pen.fill(ridge.cap))
    yield Stroke(Path.polyline(line), pen.line(shade(ridge.fill, 0.84)), pen.inner_pt)


def floor_line(ridge: Ridge, box: Box, random: Stream) -> Floats:
    """Return the top of a layer of the floor. Rocks rise towards the sides, like a valley."""
    rise_pt = box.width * 0.07
    line = _SHAPES[ridge.shape](box, rise_pt, random)
    line[:, 1] += box.bottom - box.height * ridge.height + rise_pt * 0.6
    if ridge.shape == "rocks":
        aside = (line[:, 0] - box.center[0]) / box.width * 2 + random() * 0.4 - 0.2
        line[:, 1] -= (aside**2 - 0.4) * box.height * ridge.height * 0.55
    return line


def floor_layers(ridge: Ridge, line: Floats, bottom: float, pen: Pen) -> Iterator[Paint]:
    yield Fill(_below(line, bottom + 2), pen.fill(ridge.fill))
    if ridge.cap and not pen.is_line_art:
        rim = np.vstack([line, line[::-1] + np.array([3, 7])])
        yield Fill(Path.polyline(rim, closed=True), pen.fill(ridge.cap))
    yield Stroke(Path.polyline(line), pen.line(shade(ridge.fill, 0.7)), pen.line_pt * 1.3)
    if pen.is_line_art and not pen.is_for_key:  # hatching tells the ground from what is above it
        distances = travelled(line)
        stops = np.arange(0, distances[-1], HATCH_PT)
        tops = points_at(stops[np.arange(len(stops)) % 7 < 4], line, distances) + np.array(
            [0, HATCH_PT * 0.7]
        )
        ticks = np.stack([tops, tops + np.array([-0.5, 1.1]) * HATCH_PT], axis=1)
        yield Stroke(Path.segments(ticks), pen.outline, pen.inner_pt)


def rays(mood: Mood, land: Box, pen: Pen, random: Stream) -> Iterator[Paint]:
    """Paint beams of light that fan out from above, and taper as they sink."""
    color, source = blend(WHITE, mood.ground[0], 0.22), land.left + land.width * (0.2 + 0.6 * random())
    for left, right in list(_pieces(land, land.width / 11, random))[::2]:
        depth_pt = land.height * (0.28 + 0.24 * random())
        tip = left + (left - source) * depth_pt / land.height, land.top + depth_pt
        beam = Path.polyline([(left, land.top - 2), (right, land.top - 2), tip], closed=True)
        yield Fill(beam, pen.fill(color))


def _caps(shape: str, line: Floats, horizon_pt: float) -> Iterator[Path]:
    """Yield the snow on each peak, or the windows under each roof."""
    if shape == "peaks":
        for left, top, right in zip(line[:-2:2], line[1::2], line[2::2], strict=False):
            a, b = top + (left - top) * 0.4, top + (right - top) * 0.4
            teeth = [
                b + (a - b) * at / 4 + (0, (a[1] - top[1]) * (-0.22 if at % 2 else 0.12)) for at in (1, 2, 3)
            ]
            yield Path.polyline(np.array([a, top, b, *teeth]), closed=True)
    if shape == "roofs":
        for (left, top), (right, other) in zip(line, line[1:], strict=False):  # noqa: RUF007
            side = min((right - left) / 5, 4.5)
            for y in (
                np.arange(top + side * 1.6, horizon_pt - side * 2, side * 2.3)
                if top == other and side > 2
                else ()
            ):
                for share in (0.3, 0.7):
                    yield Path.panel(Box.centered((left + (right - left) * share, y), side, side * 1.2))


def ground_layers(mood: Mood, land: Box, pen: Pen, random: Stream) -> Iterator[Paint]:
    """Paint the ground from the top of `land` down. Under a sky its edge is a gentle curve."""
    line = _wavy(land, land.top, land.width * 0.006 if mood.sky else 0, land.width / 9, random)
    yield Fill(_below(line, land.bottom + 2), pen.fill(mood.ground[0]))
    yield from bands(mood.ground, land, pen, random)
    if pen.is_line_art and mood.turf and not pen.is_for_key:  # or the soil would be a blank
        heights = np.linspace(land.top, land.bottom, 6)[1:-1]
        strata = (_wavy(land, y, land.width * 0.02, land.width / 9, random) for y in heights)
        dashes = (line[at : at + 5] for line in strata for at in range(0, len(line) - 1, 6))
        yield Stroke(Path.join(map(Path.polyline, dashes)), pen.outline, pen.inner_pt)
    if mood.turf:
        roots = _arcs(land, land.width / 34, random, lambda: (land.top + land.width * 0.016, -0.3))
        yield Fill(Path.polyline(np.vstack([line, roots[::-1]]), closed=True), pen.fill(mood.turf))
        yield Stroke(Path.polyline(roots), pen.line(shade(mood.turf, 0.6)), pen.inner_pt)
    if mood.sky:
        yield Stroke(Path.polyline(line), pen.line(shade(mood.turf or mood.ground[0], 0.8)), pen.line_pt)


def _marks(ops: str, *points: tuple[float, float]) -> Path:
    return Path(ops, np.array(points, dtype=float))


_TUFT = _marks(
    "MCMCMC",
    (-0.2, 0.4),
    (-0.3, 0.1),
    (-0.5, -0.1),
    (-0.7, -0.2),
    (0, 0.4),
    (0, 0.1),
    (0, -0.2),
    (0.05, -0.5),
    (0.2, 0.4),
    (0.3, 0.1),
    (0.5, -0.1),
    (0.7, -0.15),
)
RIPPLE = _marks("MCC", (-1, 0), (-0.7, 0.4), (-0.3, 0.4), (0, 0), (0.3, 0.4), (0.7, 0.4), (1, 0))
_DRIFT = _marks("MC", (-1.3, 0.2), (-0.5, -0.35), (0.5, -0.35), (1.3, 0.2))
_SPECKS = _marks("MLMLML", (-0.53, 0.2), (-0.47, 0.2), (0.07, -0.3), (0.13, -0.3), (0.47, 0.3), (0.53, 0.3))
_SPARKLE = _marks("MLML", (-0.55, 0), (0.55, 0), (0, -0.55), (0, 0.55))
_PEBBLE = Path(DISC.ops, DISC.points * (0.5, 0.33))
_BUBBLES = DISC.moved(0.6, 0, 0)
_HOLLOW = _marks("MC", (-1.1, 0.3), (-0.6, -0.2), (0.6, -0.2), (1.1, 0.3))
_CRATER = Path.join([Path(DISC.ops, DISC.points * (1.7, 0.7)), _HOLLOW])
_TEXTURES = {
    "craters": (_CRATER, _CRATER, _PEBBLE, _SPECKS),
    "grass": (_TUFT,),
    "ripples": (RIPPLE,),
    "strata": (_PEBBLE, _SPECKS, _SPECKS, _DRIFT),
    "stars": (_SPARKLE, _SPECKS, _SPECKS),
    "snow": (_DRIFT, _DRIFT, _SPECKS),
    "sand": (_SPECKS, _SPECKS, _DRIFT),
    "bubbles": (_BUBBLES,),
    "dots": (_SPECKS,),
}


def texture(name: str, ground: Ground, land: Bools) -> list[Path]:
    """Return small marks, such as tufts of grass, strewn over the bare ground."""
    if name not in _TEXTURES:
        return []
    size_pt, random = ground.unit_pt * 0.1, ground.random
    spots = scattered(ground, land, size_pt * 1.3, ground.unit_pt * 0.55)
    return [pick(random, _TEXTURES[name]).moved(size_pt * (0.75 + 0.5 * random()), x, y) for x, y in spots]


def ground_color(mood: Mood, land: Box, y: float) -> str:
    """Return about the colour of the ground at a height."""
    shades = _shades(mood.ground, BANDS)
    return shades[min(max(int((y - land.top) / land.height * len(shades)), 0), len(shades) - 1)]


def patch_areas(ground: Ground, land: Bools, count: int) -> Iterator[Bools]:
    """Yield the widest few pieces of free ground, rounded, each too broad to be taken for a road."""
    free, radius_px = (land & ~ground.barred)[::2, ::2], ground.unit_pt * 0.55 / ground.px_pt / 2
    rows, columns = np.ogrid[: len(free), : free.shape[1]]
    for _ in range(count):
        depth = raster.depth(free)
        if depth.max() < radius_px * 1.35:
            return
        y, x = np.unravel_index(depth.argmax(), depth.shape)
        near = (columns - x) ** 2 + ((rows - y) * 1.3) ** 2 < (radius_px * 2.3) ** 2
        cores, _ = raster.pieces((depth > radius_px + 1) & near)
        area = raster.within(cores == cores[y, x], radius_px)
        free = free & ~raster.grown(area, 2)
        yield area.repeat(2, axis=0).repeat(2, axis=1)[: len(land), : land.shape[1]]


class Field(NamedTuple):
    """A field is a patch in its place."""

    patch: Patch
    outline: Path
    pattern: Path

    def layers(self, pen: Pen) -> Iterator[Paint]:
        if pen.is_line_art and not self.patch.is_water:
            return  # or its outline would be a stray line
        color = pen.line(self.patch.lines or shade(self.patch.fill, 0.86))
        if self.patch.is_water and not pen.is_line_art:
            yield Stroke(self.outline, pen.fill(SHORE), pen.line_pt * 7)
        yield Fill(self.outline, pen.fill(self.patch.fill))
        if not pen.is_for_key:
            yield Stroke(self.pattern, color, pen.inner_pt if pen.is_line_art else pen.line_pt * 1.2)
        yield Stroke(self.outline, color, pen.inner_pt if pen.is_line_art else pen.line_pt * 1.2)


def sea(ground: Ground, boat: Box) -> Field:
    """Flood the foot of the picture, with a bay round the boat."""
    picture = ground.picture.grown(ground.unit_pt)
    coast = _wavy(
        picture, boat.bottom - boat.height * 0.12, boat.height * 0.035, boat.width / 5, ground.random
    )
    coast[:, 1] -= boat.height * 0.42 * np.exp(-(((coast[:, 0] - boat.center[0]) / boat.width / 1.25) ** 2))
    outline = _below(coast, picture.bottom)
    area = ground.inside(outline)
    ripples = Path.join(texture(SEA.pattern, ground, area))
    ground.barred |= raster.grown(area, 3)
    return Field(SEA, outline, ripples)


def field_in(area: Bools, patch: Patch, ground: Ground) -> Field:
    """Lay a patch over an area, and stand its things on it in rows."""
    lines = [ground.points(ring * 2) for ring in thinned(rings(area[::2, ::2], passes=14), 0.04)]
    outline, unit_pt = Path.join(Path.polyline(line, closed=True) for line in lines), ground.unit_pt
    box, slope = outline.box, (ground.random() - 0.5) * 0.5
    thing = pick(ground.random, patch.things) if patch.things else None
    step_pt = unit_pt * (thing.size * 1.02 if thing else 0.2)
    heights = np.arange(box.top - box.width, box.bottom + box.width, step_pt)
    for row, y in enumerate(heights if thing else ()):
        for x in np.arange(box.left + row % 2 * step_pt / 2, box.right, step_pt * 1.1):
            assert thing
            prop = ground.prop(thing, (x, y + slope * (x - box.left) - step_pt * 0.4), thing.size * unit_pt)
            if ground.fits(prop, 0.3, ~area):
                ground.put(prop)
    pattern = Path.join(texture(patch.pattern, ground, area))
    if patch.pattern == "furrows":
        furrows = shapely.multilinestrings(
            [[(box.left, y), (box.right, y + slope * box.width)] for y in heights]
        )
        inside = shapely.Polygon(max(lines, key=len)).buffer(-unit_pt * 0.09)
        pattern = line_path(furrows & inside)
    ground.barred |= area
    return Field(patch, outline, pattern)
