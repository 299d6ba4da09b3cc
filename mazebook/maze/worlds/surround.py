"""A world's scenery can surround a maze with walls, which then lies on it like a paper cut-out."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Geometry

from mazebook.core.geometry import Box, Floats, length
from mazebook.maze.draw.colors import PALEST_GRAY, WHITE, blend
from mazebook.maze.draw.figure import Backdrop, Fill, Inset, Layer, Paint, Stroke
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import LEAST_WORD_PT
from mazebook.maze.draw.picture_parts import area_path
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.shapes import raster
from mazebook.maze.worlds import signs
from mazebook.maze.worlds.landscape import Landscape, Scale
from mazebook.maze.worlds.things import pen_for
from mazebook.maze.worlds.world import Scenario, Stage, thing_for

# Of the room's shorter side.
UNIT, FAR = 0.095, 0.085
HORIZONS = (0.09, 0.24)
MAZE_RIM, MARKER_RIM = 0.014, 0.007
"""The white paper reaches this far round the maze, and round an arrow or a picture at a gate."""
MAT = 0.014
"""In black ink a grey band of this width runs round the paper."""
WORD = 0.025
ALOOF = 0.03
"""The scenery keeps this far from all that marks a gate."""
LANDMARKS = 2
THINNING = 0.62
"""Line art covers this much of the ground that colour does, or the maze would be lost in it."""


def surround(
    scenery: Scenario,
    look: Look,
    room: Box,
    maze: Sequence[Floats],
    markers: Sequence[Layer],
    gates: Sequence[Box],
    puzzle: Puzzle,
) -> Backdrop:
    """Return the scenery with the paper on it, and a label at each of the two `gates` that has room.

    `maze` has rings that cover the maze and its own picture.
    """
    stage, side_pt = scenery.stage or Stage.alone(room.width, room.height), min(room.width, room.height)
    body = _rounded(_area(maze), side_pt * MAZE_RIM)
    marked = _rounded(shapely.union_all([*map(_covered_by, markers)]), side_pt * MARKER_RIM)
    # A picture at a gate above the maze must stand on the ground, too.
    feet_pt = (each.bounds[3] - side_pt * 0.04 for each in shapely.get_parts(marked))
    horizon_pt = min((body.bounds[1] + side_pt * 0.01, *feet_pt))
    horizon_pt = float(np.clip(horizon_pt, *np.multiply(HORIZONS, side_pt)))
    shape, given = puzzle.recipe.shape, look.markers
    pictures = (
        given.start,
        given.finish,
        given.item,
        given.hazard,
        shape.value if shape.kind == "emoji" else None,
    )
    scale = Scale(side_pt * UNIT, side_pt * FAR, horizon_pt)
    landscape = Landscape(scenery, stage, scale, puzzle.id, map(thing_for, filter(None, pictures)))
    ground = landscape.ground
    labels = [*_labels(look, gates, room, body | marked, side_pt * WORD)]
    for box in (*(Box(*each.bounds) for each in shapely.get_parts(marked)), *(box for *_, box in labels)):
        landscape.keep_clear(box.grown(side_pt * ALOOF))
    covered = ground.inside(area_path(body))
    # Woods and the like may stand partly behind the paper, or the narrow margins would stay bare.
    ground.barred |= raster.shrunk(covered, round(scale.unit_pt * 0.05 / ground.px_pt) + 1)
    ground.outside |= raster.grown(covered, round(side_pt * MAT / ground.px_pt))
    landscape.fill_the_distance(thing_for(look.markers.finish) if look.markers.finish else None)
    landscape.place_landmarks(ground.within(landscape.land) & ~ground.outside, LANDMARKS)
    landscape.fill_the_ground(THINNING if look.palette.gray else 1)

    pen = pen_for(scenery.world, scale.unit_pt, look.palette.gray, look.least_line_pt)
    backdrop, paper = landscape.painted(pen), area_path(body)
    shadow = blend(scenery.world.outline, scenery.mood.ground[-1], 0.3)
    under: list[Paint] = [Fill(paper.moved(1, side_pt * 0.005, side_pt * 0.007), shadow)]
    if pen.is_line_art:  # white paper would not show on white
        under = [Fill(area_path(_rounded(body | marked, side_pt * MAT)), PALEST_GRAY)]
    cut_out = (Fill(each, WHITE) for each in (paper, area_path(marked)) if each.ops)
    bold = pen._replace(is_bold=True)
    words = (each for word, color, box in labels for each in signs.label(word, look.face, box, color, bold))
    return backdrop._replace(layers=(*backdrop.layers, *under, *cut_out, *words))


def _labels(
    look: Look, gates: Sequence[Box], room: Box, taken: Geometry, size_pt: float
) -> Iterator[tuple[str, str, Box]]:
    """Yield the word, the colour and the free place nearest to its arrow of START and of FINISH."""
    size_pt = max(size_pt, look.text_size_pt, LEAST_WORD_PT)
    steps = np.sinh(np.linspace(-2, 2, 45)) * 0.7  # they are finest near the arrow
    offsets = np.stack(np.meshgrid(steps * size_pt * 10, steps * size_pt * 7), axis=-1).reshape(-1, 2)
    offsets = offsets[np.argsort(length(offsets * (1, 1.5)), kind="stable")]
    colors, inside = (signs.START_COLOR, signs.FINISH_COLOR), room.grown(-4)
    for word, color, gate in zip(look.words, colors, gates, strict=False):
        corners = np.tile(offsets, 2) + signs.label_box(word.upper(), look.face, size_pt, gate.center)
        corners = corners[((corners[:, :2] >= inside[:2]) & (corners[:, 2:] <= inside[2:])).all(axis=1)]
        boxes = np.asarray(shapely.box(*corners.T))
        shapely.prepare(near := taken.buffer(size_pt * 0.2, 2))
        if word and (box := next(filter(near.disjoint, boxes), None)):
            yield word.upper(), color, Box(*box.bounds)
            taken |= box


def _area(rings: Sequence[Floats]) -> Geometry:
    return shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in rings if len(ring) > 2])


def _covered_by(layer: Layer) -> Geometry:
    if isinstance(layer, Inset):
        return shapely.box(*layer.box)
    if isinstance(layer, Stroke):
        lines = [each for each in layer.path.flattened(3) if len(each) > 1]
        return shapely.MultiLineString(lines).buffer(layer.width_pt / 2, 1)
    return _area(layer.path.flattened(3))


def _rounded(area: Geometry, rim_pt: float) -> Geometry:
    """Return an area with a rim round it, with no narrow notch and no hole."""
    grown = area.simplify(0.3).buffer(rim_pt * 2.6, 6).buffer(-rim_pt * 1.6, 6)
    return shapely.MultiPolygon(
        [shapely.Polygon(each.exterior) for each in shapely.get_parts(grown) if each.area]
    )
