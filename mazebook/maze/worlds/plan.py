"""The plan of a picture follows from its room and its number of places, and not from its world."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import PT_PER_MM, Box
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import LARGEST_LABEL_PT, LEAST_WORD_PT, MarkerSizes, Measures
from mazebook.maze.grids.grid import RoadGrid
from mazebook.maze.worlds.world import Stage

WIDEST_ROAD_PT = 20 * PT_PER_MM
ROAD_SHARES = {45: 0.52, 63: 0.445, 100: 0.41}
"""Among so many places, a road takes this share of the pitch."""
MOST_OF_A_ROW = 0.68
"""Where the strip leaves the rows this close together, the roads are narrower."""
LEAST_PICTURE_PT = 100
"""A smaller room cannot hold the hero, the goal, their labels and the roads."""
ROW = sqrt(3) / 2
MOST_STRETCH = 1.45
"""The lattice is stretched at most this much to fill a room of other proportions."""


class Plan(NamedTuple):
    """A plan says where the parts of a picture go, in points from its room's corner."""

    room: Box
    land: Box
    """The middle of every road lies within this."""
    lattice: Box
    """The places start out filling this."""
    pitch_pt: float
    road_pt: float
    """This is the clear width of a road."""
    edge_pt: float
    stop_pt: float
    """A road widens to this radius round something that lies on it."""
    hero_pt: float
    goal_pt: float
    word_pt: float
    """START and FINISH are set at this size."""
    horizon_pt: float
    strip: Box | None
    """The things to spot are shown here."""

    @property
    def unit_pt(self) -> float:
        """Return the height of a small tree."""
        return self.pitch_pt * 0.48 + min(self.room.width, self.room.height) * 0.03


@dataclass(frozen=True)
class RoadMeasures(Measures):
    plan: Plan
    zoom: float
    """The picture is printed at this scale of its plan, which an answer key shares with its puzzle."""


def road_measures(grid: RoadGrid, look: Look, width_pt: float, height_pt: float) -> RoadMeasures:
    stage = look.scenario.stage or Stage.alone(max(width_pt, 1), max(height_pt, 1))
    plan, zoom = _plan(grid, look, stage.room), min(width_pt / stage.width_pt, height_pt / stage.height_pt)
    road_pt = plan.road_pt * zoom
    edge_pt = max(
        min(plan.edge_pt * zoom, road_pt * 0.1) if look.is_key else plan.edge_pt, look.least_line_pt
    )
    return RoadMeasures(
        scale=plan.pitch_pt * zoom,
        wall_pt=edge_pt,
        rim_pt=edge_pt,
        corridor_pt=road_pt,
        usual_corridor_pt=road_pt,
        tube=None,
        markers=MarkerSizes(0, plan.hero_pt * zoom, 0, type_pt=0 if look.is_key else plan.word_pt),
        gates="top-bottom",
        label_pt=min(road_pt * 0.8, max(LARGEST_LABEL_PT, look.text_size_pt)),
        room=(width_pt, height_pt),
        turned=False,
        plan=plan,
        zoom=zoom,
    )


def _plan(grid: RoadGrid, look: Look, room: Box) -> Plan:
    """Return the plan. The ink and the world must not change the roads' width, since that decides sizes."""
    (columns, rows), side_pt = grid.lattice, min(room.width, room.height)
    fineness = min(max((sqrt(len(grid)) - 5) / 12, 0), 1)
    hero_pt = side_pt * (0.215 - 0.075 * fineness)
    word_pt = max(side_pt * (0.03 - 0.008 * fineness), LEAST_WORD_PT)
    across, down = columns - 0.5, (rows - 1) * ROW
    pitch_pt = min(room.width / (across + 0.85), max(room.height - hero_pt - word_pt * 2, 1) / (down + 0.85))
    road_pt = min(
        pitch_pt * float(np.interp(len(grid), [*ROAD_SHARES], [*ROAD_SHARES.values()])), WIDEST_ROAD_PT
    )
    word_pt = max(word_pt, min(look.text_size_pt, side_pt * 0.07))

    foot_pt, strip = room.bottom, None
    if look.scenario.spot:
        strip = room._replace(top=room.bottom - max(side_pt * 0.1, word_pt * 2.6)).moved(0, -side_pt * 0.012)
        foot_pt = strip.top
    margin_pt = road_pt * 0.72 + side_pt * 0.014
    horizon_pt = hero_pt * 0.86
    below_pt = max(road_pt * 0.57, hero_pt * 0.11) + word_pt * 1.9
    land = Box(margin_pt, hero_pt + road_pt * 0.75, room.right - margin_pt, foot_pt - below_pt)
    lattice = Box(land.left, land.top + pitch_pt * 0.15, land.right, land.bottom - pitch_pt * 0.1)
    width_pt = min(lattice.width, across * pitch_pt * MOST_STRETCH)
    lattice = Box.centered(lattice.center, width_pt, max(lattice.height, 1))
    row_pt = lattice.height / max(rows - 1, 1)
    road_pt = min(road_pt, row_pt * MOST_OF_A_ROW)
    stop_pt = max(min(pitch_pt * 0.36, row_pt * 0.42), road_pt * 0.62)
    edge_pt = look.wall_pt or 1.1 + road_pt * 0.06
    if look.palette.gray and look.scenario.world.name:  # the edges must stand out from all the other lines
        edge_pt = max(edge_pt, min(road_pt * 0.15, 3))
    edge_pt = max(min(edge_pt, road_pt * 0.2), look.least_line_pt)
    goal_pt = min(hero_pt, grid.goal_width * width_pt / across * 0.86)
    return Plan(
        room, land, lattice, pitch_pt, road_pt, edge_pt, stop_pt, hero_pt, goal_pt, word_pt, horizon_pt, strip
    )
