"""A citadel's plan follows from its grid and its room, and not from its passages or its material.

In the citadel x runs across, y away from the eye and z up. A unit is the step from a row to the next.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Box, Floats
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import LARGEST_LABEL_PT, LEAST_WORD_PT, MarkerSizes, Measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.gates import resolved_gates
from mazebook.maze.making.recipe import Recipe

MOST_CELLS = 10_000
WALL = 0.52
"""The lowest walks of a terrace are this high above its floor."""
STEP_UP = 0.36
"""Each district of a terrace is this much higher than the last."""
DISTRICTS = 3
DIP = 0.15
"""A unit across comes this far down the page."""
SQUAT, TALL = (0.42, 0.66, 1.15), (0.27, 0.9, 1.9)
"""These are the `lean`, `depth` and `storey` for the widest room and for the narrowest."""
SPREADS = (1, 1.1, 1.2, 1.3, 1.4, 1.55, 1.7)
GRANDEURS = (1, 0.85, 0.7, 0.6)
"""The buildings and gardens shrink by these steps, while the walks are narrower than `EASY_WALK_PT`."""
EASY_WALK_PT = 4.6
LEAST_SIZE = 0.8
MOST_SPARE = 1.5
"""A picture is at most this many times as wide or as high as its citadel needs."""


class Plan(NamedTuple):
    columns: int
    rows: int
    is_transposed: bool
    """The grid's columns are the citadel's rows, so that a start on the left is in front."""
    terraces: int
    """The maze lies on so many. The quay is below them, and the keep's terrace above."""
    size: float
    """This is the unit of buildings and trees, which grow more slowly than the grid."""
    half: tuple[float, float]
    """A walk reaches so far from its middle, across and away."""
    lean: float
    """A unit away from the eye goes this far across the page, and `depth` up it."""
    depth: float
    storey: float
    """Each terrace is this much higher than the last."""
    spread: float
    """The columns are this far apart, so that the maze fills the width of its room."""

    @property
    def breadth(self) -> float:
        """Return the x of the last column."""
        return (self.columns - 1) * self.spread

    @property
    def court(self) -> float:
        """Return the depth of the garden at the foot of a terrace."""
        return self.size * 1.15

    @property
    def landing(self) -> float:
        """Return how far the square places at the start and the finish reach from their middles."""
        return max(self.size * 0.58, 0.55)

    @property
    def front(self) -> float:
        """Return the y of the start. The maze's first row is at 0."""
        return -0.7 - self.court - self.landing

    @property
    def back(self) -> float:
        """Return the y of the last walk, which leads along the keep's terrace."""
        return self.rows + self.court * self.terraces

    @property
    def keep(self) -> int:
        """Return the keep's column, which is near the middle of the page if the maze reaches so far."""
        return max(round((self.breadth - self.lean * (self.back - self.front)) / 2 / self.spread), 0)

    def box(self, is_key: bool) -> Box:
        """Return the part of the page that the citadel needs, in units. An answer key has no buildings."""
        side, foot, head = (0.3, 0.9, 2.2) if is_key else (1, 1.9, 8)
        top = self.depth * (self.back + 1) + self.storey * (self.terraces + 1) + WALL
        top -= DIP * self.keep * self.spread
        return Box(
            self.lean * self.front - self.landing - side * self.size,
            -top - head * self.size,
            self.breadth + 0.5 + self.lean * (self.back + 1) + side * self.size * 1.4,
            DIP * self.breadth - self.depth * self.front + foot * self.size,
        )

    @property
    def narrowest(self) -> float:
        """Return the width on the page of the narrower walks, in units."""
        across, away = self.half
        area = self.depth + DIP * self.lean
        return 2 * area * min(away / hypot(1, DIP), across / hypot(self.lean, self.depth))


@dataclass(frozen=True)
class RampartMeasures(Measures):
    plan: Plan
    frame: Box
    """The picture shows this much, in points from the citadel's origin."""


def rampart_measures(grid: Grid, recipe: Recipe, look: Look, width: float, height: float) -> RampartMeasures:
    """Return the measures of the view that has the widest walks in a room of so many points."""
    width, height = max(width, 1), max(height, 1)

    is_transposed = resolved_gates(grid, recipe) == "left-right"
    columns, rows = (grid.columns, len(grid) // grid.columns)[:: -1 if is_transposed else 1]
    for grandeur in GRANDEURS:
        plans, sides, merits = _views(columns, rows, is_transposed, grandeur, look.is_key)
        scales = ((width, height) / sides).min(axis=1)
        best = (merits * scales).argmax()
        plan, scale = plans[best], float(scales[best])
        if plan.narrowest * scale >= EASY_WALK_PT:
            break
    spare = 1 if look.is_key else MOST_SPARE
    box = Box(*(side * scale for side in plan.box(look.is_key)))
    frame = Box.centered(box.center, min(width, box.width * spare), min(height, box.height * spare))
    walk_pt = plan.narrowest * scale
    usual_pt = (0.36 + walk_pt * 0.06) * (1.3 if look.palette.gray and not look.is_key else 1)
    edge_pt = max(min(look.wall_pt or usual_pt, walk_pt * 0.17), look.least_line_pt)
    word_pt = max(LEAST_WORD_PT, look.text_size_pt, min(frame.width, frame.height) * 0.017)
    has_words = look.markers.kind != "none" and not look.is_key
    return RampartMeasures(
        scale=scale,
        wall_pt=edge_pt,
        rim_pt=edge_pt,
        corridor_pt=walk_pt - edge_pt,
        usual_corridor_pt=walk_pt - edge_pt,
        tube=None,
        markers=MarkerSizes(0, word_pt, 0, type_pt=word_pt if has_words else 0),
        gates="top-bottom",
        label_pt=min((walk_pt - edge_pt) * 0.95, max(LARGEST_LABEL_PT, look.text_size_pt)),
        room=(width, height),
        turned=False,
        plan=plan,
        frame=frame,
    )


@lru_cache(maxsize=256)
def _views(
    columns: int, rows: int, is_transposed: bool, grandeur: float, is_key: bool
) -> tuple[list[Plan], Floats, Floats]:
    """Return the plans to choose from, with the width and height of each and its merit at one scale."""
    views = ((step / 6, spread) for step in range(7) for spread in SPREADS)
    plans = [_plan(columns, rows, is_transposed, grandeur, *view) for view in views]
    sides = np.array([(box.width, box.height) for box in (each.box(is_key) for each in plans)])
    return plans, sides, np.array([each.narrowest * each.spread**0.4 for each in plans])


def _plan(
    columns: int, rows: int, is_transposed: bool, grandeur: float, tallness: float, spread: float
) -> Plan:
    """Return a plan. Its terraces do not follow the room, so an answer key has those of its puzzle."""
    side = sqrt(columns * rows)
    size = max((side / 20) ** 0.55, LEAST_SIZE)
    terraces = max(round(rows / (3.1 + 2.6 * size)), min(rows // 3, 3), 1)
    size = max(size * grandeur, LEAST_SIZE)
    stout = float(np.interp(side, (16, 44), (0, 0.035)))
    lean, depth, storey = (low + (high - low) * tallness for low, high in zip(SQUAT, TALL, strict=True))
    storey = max(storey * size, STEP_UP * DISTRICTS + 0.1)
    half = (0.25 + stout) * spread**0.3, 0.29 + stout
    return Plan(columns, rows, is_transposed, terraces, size, half, lean, depth, storey, spread)
