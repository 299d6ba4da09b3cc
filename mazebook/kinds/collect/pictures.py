"""Items and hazards are pictures in the maze. A hazard stands in a thick ring, as on a road sign."""

from functools import lru_cache

import numpy as np
import shapely

from mazebook.core.geometry import DISC, Floats, length
from mazebook.maze.draw.colors import BLACK, WHITE
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.figure import Fill, Paint, Stroke
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.marks import Mark
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.shapes.drawings import Art
from mazebook.maze.worlds.sprites import sprite_of
from mazebook.maze.worlds.things import Pen, Prop
from mazebook.maze.worlds.world import Thing

USUAL_ITEM, USUAL_HAZARD = "🍎", "👻"
WARNING = "#b4400c"
RING = 0.16
"""A hazard's ring takes this share of its radius."""
BOLDNESS = 1.6
"""In black ink only its heavier outline sets an item off from the scenery."""


def item_and_hazard(look: Look) -> tuple[Thing, Thing]:
    """Return the world's pictures, the author's, or else ours."""
    if errand := look.scenario.story.errand:
        return errand.item, errand.hazard
    return Thing(look.markers.item or USUAL_ITEM), Thing(look.markers.hazard or USUAL_HAZARD)


def item_mark(drawing: Drawing[WalledPuzzle], cell: int, number: int) -> Mark:
    center, radius_pt = drawing.in_cell(cell)
    look, pen = drawing.look, _pen(drawing.look, radius_pt)
    if pen.is_line_art:
        pen = pen._replace(line_pt=pen.line_pt * BOLDNESS)
    picture = _in_circle(item_and_hazard(look)[0], center, radius_pt, pen)
    backed = [Fill(DISC.moved(radius_pt, *center), WHITE), *picture]
    layers = backed if drawing.style.centered or look.palette.is_dark else picture
    return Mark(f"item {number}", layers, center, radius_pt, True, backed)


def hazard_mark(drawing: Drawing[WalledPuzzle], cell: int, number: int) -> Mark:
    center, radius_pt = drawing.in_cell(cell)
    look, pen = drawing.look, _pen(drawing.look, radius_pt)
    ring_pt = max(radius_pt * RING, look.least_line_pt)
    ring = DISC.moved(radius_pt - ring_pt / 2, *center)
    layers = [
        Fill(ring, WHITE),
        Stroke(ring, pen.outline if pen.is_line_art else WARNING, ring_pt),
        *_in_circle(item_and_hazard(look)[1], center, radius_pt - ring_pt * 1.3, pen),
    ]
    return Mark(f"hazard {number}", layers, center, radius_pt)


def _pen(look: Look, radius_pt: float) -> Pen:
    is_line_art = look.palette.gray
    line_pt = min(0.25 + radius_pt * 0.045, 1.4) * (1.2 if is_line_art else 1)
    line_pt, inner_pt = (round(max(each, look.least_line_pt), 2) for each in (line_pt, line_pt * 0.7))
    return Pen(
        BLACK if is_line_art else look.scenario.world.outline, line_pt, inner_pt, is_line_art, is_bold=True
    )


def _in_circle(thing: Thing, center: Floats, radius_pt: float, pen: Pen) -> list[Paint]:
    """Paint a thing as large as fits in a circle."""
    middle, reach = _circle_round(thing.art)
    side_pt = round(max(radius_pt - pen.line_pt / 2, 0.2) / reach, 1)
    x, y = (center - middle * side_pt).tolist()
    return [each for each in Prop(thing, (x, y), side_pt).painted(pen).layers if each.path.ops]


@lru_cache(maxsize=64)
def _circle_round(art: Art) -> tuple[Floats, float]:
    """Return the centre and the radius of the smallest circle round a sprite."""
    points = np.concatenate(sprite_of(art).covered)
    middle = np.array(shapely.minimum_bounding_circle(shapely.MultiPoint(points)).centroid.coords[0])
    return middle, float(length(points - middle).max())
