"""The measures say how large a maze and its parts come out in a room.

None of them depends on the passages.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import permutations
from math import inf

from mazebook.core.fonts.catalog import WIDEST, width_em
from mazebook.core.geometry import Box
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import TILINGS, is_page_of_lanes, is_smooth, is_whole
from mazebook.maze.making.gates import resolved_gates
from mazebook.maze.making.recipe import Recipe

LEAST_WORD_PT = 8.0
""""Start" and "Finish" are no smaller. This sets the markers' room, and so the sizes that `corridor` gives.
"""
LEAST_PIN_PT = 14.0
PIN_LETTER = 0.54
"""The type on a pin is this share of its length."""
LARGEST_LABEL_PT = 26
LARGEST_MARK_PT = 32.0
"""No mark in a corridor has a larger radius."""
BOLD_RIM = 1.9
"""A shape's outline is this much heavier than its walls, or gaps in the shape look like corridors."""
SMOOTH_RIM = 1.55
LANE_RIM, LANES_SEEM_WIDER = 2.0, 1.3
TONE_WEIGHT = 0.65
TONE_CORRIDOR, KEY_TONE_CORRIDOR = 0.52, 0.62
"""The walls of a toned maze swell until they leave corridors of this width, in cells."""
PANEL_MARGIN = 0.04
"""A maze keeps this share of the room's shorter side from the edge of its coloured background."""
SCENERY_MARGINS = (0.06, 0.012)
"""In a world's scenery it keeps these shares from the sides, and from the top and the foot."""
LARGEST_BADGE = 0.3
"""A picture at a gate takes no more than this share of the room's shorter side."""
BADGE_SLACK_PT = 13
"""A large marker has this much room round it, since its place is found among coarse pixels."""
WORTH_TURNING = 1.1
TURNED_GATES = {
    "left-right": "top-bottom",
    "top-bottom": "left-right",
    "corners": "left-right",
    "center": "farthest",
}


@dataclass(frozen=True)
class MarkerSizes:
    arrow_pt: float
    badge_pt: float
    """A word beside the arrow is this high, and a picture has this side."""
    gap_pt: float
    pin_pt: float = 0
    """A lettered pin of this length stands for the arrow at each of several starts."""
    type_pt: float = 0
    """Their smallest type has this size, if they have any."""


@dataclass(frozen=True)
class Measures:
    scale: float
    """A unit of the grid is this many points."""
    wall_pt: float
    rim_pt: float
    corridor_pt: float
    """This is the clear width at the narrowest place."""
    usual_corridor_pt: float
    """This is the clear width but for the few places where a smooth outline cuts the cells."""
    tube: float | None
    """Outlined corridors have this outer width in units of the grid, if that is how the maze is drawn."""
    markers: MarkerSizes
    gates: str
    label_pt: float
    """A narrow letter in a cell has this size."""
    room: tuple[float, float]
    """The maze was given this width and height."""
    turned: bool
    """The maze is drawn after a quarter turn, and `gates` is as it then lies."""
    answer_needs_labels: bool = field(default=True, kw_only=True)
    """If not, its route can be marked by its shape alone where a whole class's answers share a page."""

    seems_wider: float = field(default=1, kw_only=True)
    """The eye takes its corridors for this many times their narrowest place, if that place is a rare one."""

    def tightest_text(self) -> str:
        """Return where the text is that needs the smallest type, if it comes from a file of the author's."""
        return ""

    @property
    def answer_pt(self) -> float:
        """Return the answer line's width. It takes most of a narrow corridor, or it would be lost there."""
        usual_pt = min(self.corridor_pt * (0.56 if self.tube else 0.42), 3.5 + self.corridor_pt * 0.2)
        return max(usual_pt, min(self.corridor_pt * 0.7, 2.6))

    def label_size_pt(self, labels: Iterable[str]) -> float:
        """Return one size for all, at which the widest fits its corridor."""
        return self.label_pt / max(1, *(width_em(label, WIDEST.bold) for label in labels))


def measures(
    grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float, most_pin_pt: float = 0
) -> Measures:
    """Fit a maze to a room, less what the markers could need wherever the gates fall.

    With `most_pin_pt` its starts have pins, and those no longer than this.
    """
    style, box, gates, room = (
        STYLES[look.style],
        grid.box,
        resolved_gates(grid, recipe),
        (width_pt, height_pt),
    )
    if look.palette.panel:
        width_pt, height_pt = (side - 2 * PANEL_MARGIN * min(room) for side in room)
    width_pt, height_pt = _within_scenery(look, recipe, width_pt, height_pt)
    rough, if_turned = (min(width_pt / a, height_pt / b) for a, b in permutations((box.width, box.height)))
    if turned := look.rotate and box.width > box.height and if_turned > rough * WORTH_TURNING:
        box, rough, gates = Box(0, 0, box.height, box.width), if_turned, TURNED_GATES.get(gates, gates)
    tube, doorway, smooth = None, grid.usual_doorway, is_smooth(recipe.grid, recipe.shape)
    if not style.centered and (style.walls is None or recipe.weave):
        tube = grid.doorway * (0.74 if grid.doorway > 0.7 else 0.94 if smooth else 1.02)
    side_pt = min(width_pt, height_pt)
    # Among the parts of a picture, a small arrow would be overlooked.
    sizes = _marker_sizes(look, max(rough * doorway, side_pt * 0.055 if smooth else 0), side_pt)
    if most_pin_pt and sizes.arrow_pt:
        pin_pt = max(LEAST_PIN_PT, min(rough * 2, side_pt * 0.065), look.text_size_pt / PIN_LETTER)
        pin_pt = min(pin_pt, most_pin_pt)
        type_pt = min(pin_pt * PIN_LETTER, sizes.type_pt or inf)
        sizes = replace(sizes, arrow_pt=max(sizes.arrow_pt, pin_pt * 0.6), pin_pt=pin_pt, type_pt=type_pt)
    across, down = marker_room(look, replace(sizes, arrow_pt=max(sizes.arrow_pt, sizes.pin_pt)), gates)
    rim = _rim_weight(recipe, look, tube)
    if recipe.shape.subject:  # the lines of a picture's white are as fine as they can be
        look = replace(look, weight=TONE_WEIGHT)
    edge_pt, sway = _wall_pt(look, rough, doorway, tube) * rim, 2 * style.sway
    scale = min(
        max(width_pt - across - edge_pt, width_pt / 4) / (box.width + sway),
        max(height_pt - down - edge_pt, height_pt / 4) / (box.height + sway),
    )
    wall_pt = _wall_pt(look, scale, doorway, tube)
    rim_pt = max(wall_pt, min(wall_pt * rim, grid.doorway * scale * 0.3))
    corridor_pt, usual_pt = _clear_widths(grid, recipe, look, scale, wall_pt, rim_pt, tube)
    label_pt = min(corridor_pt * 0.8, max(LARGEST_LABEL_PT, look.text_size_pt))
    made = Measures(scale, wall_pt, rim_pt, corridor_pt, usual_pt, tube, sizes, gates, label_pt, room, turned)
    return replace(made, seems_wider=LANES_SEEM_WIDER) if TILINGS[recipe.grid].grain and not tube else made


def _rim_weight(recipe: Recipe, look: Look, tube: float | None) -> float:
    """Return how many times heavier than the walls the rim is."""
    if recipe.shape.subject:
        return 1
    if is_smooth(recipe.grid, recipe.shape):
        return LANE_RIM if TILINGS[recipe.grid].grain else SMOOTH_RIM
    return BOLD_RIM if is_cut(recipe) and not (tube or look.wall_pt) else 1


def _clear_widths(
    grid: Grid, recipe: Recipe, look: Look, scale: float, wall_pt: float, rim_pt: float, tube: float | None
) -> tuple[float, float]:
    """Return the clear width of the narrowest corridor, and that of a usual one."""
    if recipe.shape.subject and look.is_key:
        width_pt = min(grid.doorway * scale - wall_pt, KEY_TONE_CORRIDOR * scale)
        return width_pt, width_pt
    # In a page of lanes, no corridor has the rim on both sides.
    walls_pt = (rim_pt + wall_pt) / 2 if is_page_of_lanes(recipe.grid, recipe.shape) else rim_pt
    least_pt = tube * scale - 2 * wall_pt if tube else grid.doorway * scale - walls_pt
    usual_pt = least_pt = least_pt - 2 * STYLES[look.style].sway * 0.6 * grid.doorway * scale
    if not tube and grid.usual_doorway != grid.doorway:
        usual_pt += (grid.usual_doorway - grid.doorway) * scale + walls_pt - wall_pt
    most_pt = TONE_CORRIDOR * scale if recipe.shape.subject else inf
    return min(least_pt, most_pt), min(usual_pt, most_pt)


def _within_scenery(look: Look, recipe: Recipe, width_pt: float, height_pt: float) -> tuple[float, float]:
    """Return as much of a room as a maze may take. A shape leaves its corners to the scenery already."""
    sides, ends = SCENERY_MARGINS if look.scenery else (0, 0)
    shares = sides / 2 if is_cut(recipe) else sides, ends
    across, down = (2 * share * min(width_pt, height_pt) for share in shares)
    return width_pt - across, height_pt - down


def radius_in(room: float, look: Look, sizes: Measures) -> float:
    """Return the radius of a mark in a cell whose nearest edge is so far from its centre."""
    room_pt = (min(room, 0.55) - STYLES[look.style].sway * 0.3) * sizes.scale
    radius_pt = room_pt * 0.86 - sizes.wall_pt if sizes.tube else room_pt * 0.95 - sizes.rim_pt / 2
    return min(radius_pt, max(LARGEST_MARK_PT, look.text_size_pt * 1.2))


def is_cut(recipe: Recipe) -> bool:
    """Say whether the grid is cut to a shape."""
    return not is_whole(recipe.grid, recipe.shape)


def _wall_pt(look: Look, scale: float, doorway: float, tube: float | None) -> float:
    room = tube * scale * 0.75 if tube else scale * (doorway + 1) / 2
    natural = min((0.55 + room * 0.058) * look.weight, room * 0.24, 5 * look.weight)
    return max(look.wall_pt or natural, look.least_line_pt)


def _marker_sizes(look: Look, doorway_pt: float, side_pt: float) -> MarkerSizes:
    if look.markers.kind == "none":
        return MarkerSizes(0, 0, 0)
    arrow_pt = min(max(doorway_pt * 0.62, 4 + side_pt * 0.012), side_pt * 0.045)
    arrow_pt, badge_pt = max(arrow_pt, min(look.text_size_pt * 0.7, side_pt * 0.08)), 0.0
    if look.markers.kind == "labels":
        badge_pt = max(
            LEAST_WORD_PT, look.text_size_pt, min(max(arrow_pt * 0.9, side_pt * 0.024), side_pt * 0.03)
        )
    elif look.markers.kind == "pictures":
        badge_pt = min(max(doorway_pt * 1.5, side_pt * 0.085), side_pt * 0.105)
        badge_pt = min(look.markers.size_pt or badge_pt, side_pt * LARGEST_BADGE)
    return MarkerSizes(
        arrow_pt, badge_pt, arrow_pt * 0.3, type_pt=badge_pt if look.markers.kind == "labels" else 0
    )


def marker_room(look: Look, sizes: MarkerSizes, gates: str) -> tuple[float, float]:
    """Return what the markers take of the room's width, and of its height."""
    sides = 2 if gates in ("left-right", "farthest") else 0
    if look.markers.size_pt:  # large pictures go above and below, where a page has room to spare
        return (sizes.arrow_pt + sizes.gap_pt) * sides, (
            max(sizes.arrow_pt, sizes.badge_pt) + BADGE_SLACK_PT
        ) * 2
    ems = max(width_em(word, look.face) for word in look.words) if look.markers.kind == "labels" else 1
    across, down = (max(sizes.arrow_pt, sizes.badge_pt * each) + sizes.gap_pt for each in (ems, 1))
    return across * sides, down * {"left-right": 0, "center": 1}.get(gates, 2)
