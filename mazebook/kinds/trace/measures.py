"""How wide a road comes out, and what its pictures or words take of the room."""

from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box
from mazebook.kinds.trace.courses import COURSES
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import PANEL_MARGIN, MarkerSizes, Measures
from mazebook.maze.making.recipe import Recipe

PICTURE = 0.135
"""Of the room's width."""
WORD_PT = 12.0


def word_pt(look: Look) -> float:
    return max(WORD_PT, look.text_size_pt)


def _badge_pt(look: Look, room: Box) -> float:
    """The width of the picture or the word at each end."""
    if look.markers.kind == "none" or look.is_key:
        return 0
    if look.markers.kind == "labels":
        return max(width_em(word, look.face) for word in look.words) * word_pt(look)
    return min(look.markers.size_pt or room.width * PICTURE, room.width * 0.25, room.height)


def _margin_pt(look: Look, room: Box) -> float:
    return PANEL_MARGIN * min(room.width, room.height) * bool(look.palette.panel)


def room_for_road(recipe: Recipe, look: Look, room: Box) -> tuple[float, float]:
    """What the pictures leave."""
    room = room.grown(-_margin_pt(look, room))
    ends = 1 if COURSES[recipe.get("path")].ends_within else 2
    return max(room.width - _badge_pt(look, room) * 1.08 * ends, 1), max(room.height, 1)


def edge_pt(look: Look, scale: float) -> float:
    """Lighter than the walls for the same age, since the road is to be coloured in and not escaped from."""
    natural = min(0.7 + scale * 0.035, 3) * min(look.weight, 1.2)
    return max(look.wall_pt * 0.6 if look.wall_pt else natural, look.least_line_pt)


def road_measures(band: Box, recipe: Recipe, look: Look, room: Box) -> Measures:
    across, down = room_for_road(recipe, look, room)
    scale = min(across / band.width, down / band.height)
    wall_pt, badge_pt = edge_pt(look, scale), _badge_pt(look, room.grown(-_margin_pt(look, room)))
    clear_pt = scale - 2 * wall_pt
    markers = MarkerSizes(
        0, badge_pt, badge_pt * 0.08, type_pt=word_pt(look) * (look.markers.kind == "labels")
    )
    room_pt = room.width, room.height
    return Measures(scale, wall_pt, wall_pt, clear_pt, clear_pt, 1, markers, "left-right", 0, room_pt, False)
