"""A child traces one wide road from a picture to its mate, to learn pencil control.

The size is the room for the road, counted in widths of the road.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from types import MappingProxyType

import numpy as np

from mazebook.core.errors import Problem
from mazebook.core.geometry import PT_PER_MM, Box
from mazebook.core.keys import Field, Key
from mazebook.core.readers import named, turns
from mazebook.core.rng import stream
from mazebook.kinds.kind import InRows, Kind, example_of
from mazebook.kinds.trace.ink import RoadInk, edge_pt, road_measures, room_for_road
from mazebook.kinds.trace.road import COURSES, Line, Road, name_of, stations
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.maker import Candidate, Sampling
from mazebook.maze.making.recipe import Recipe

MOST = Size(80, 30)
ROAD_MM = {"any": 13, "beginner": 17, "easy": 13, "medium": 10, "hard": 7.5, "expert": 5.5}


GUIDES = ("dotted", "none")

PATH = Key(
    turns(named("path", tuple(COURSES), {"loop": "loops"})),
    "The road to trace.",
    default="straight",
    form=Field("Road", swatch={"paper": "12x11cm", "theme": "kids", "age": "5"}, is_half=True),
    lists={"trace paths": COURSES},
    implies_kind=True,
)
GUIDE = Key(
    turns(named("guide", GUIDES, {"false": "none", "dots": "dotted"})),
    "The line along the road.",
    default="dotted",
    form=Field(is_half=True),
    lists={"trace guides": GUIDES},
)
_WAVE = Recipe(Size(7, 5), seed="example", kind="trace").with_options(path="wave", guide="dotted")


def _within_limits(recipe: Recipe, columns: int, rows: int) -> Size:
    limits = zip((columns, rows), COURSES[recipe.option("path")].least, MOST.both, strict=True)
    return Size(*(min(max(side, least), most) for side, least, most in limits))


class Trace(Kind, InRows):
    options = MappingProxyType({"path": PATH, "guide": GUIDE})
    keys = ("corridor", "wall", "markers", "decorate")
    examples = (example_of(_WAVE),)
    ink = RoadInk

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        if not recipe.size or _within_limits(recipe, *recipe.size.both) == recipe.size.both:
            return []
        path = recipe.option("path")
        message = (
            f'"path: {path}" cannot be {recipe.size}; use from {Size(*COURSES[path].least)} to {MOST}, '
            "counted in widths of the road, or leave the size out"
        )
        return [Problem(message, key="size")]

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        across = round(3 + columns * 0.75)
        return _within_limits(
            recipe, across, round(across * (0.7 if recipe.option("path") == "spiral" else 0.3))
        )

    def size_for_room(self, recipe: Recipe, look: Look, room: Box, corridor_pt: float | None) -> Size:
        clear_pt = corridor_pt or ROAD_MM[recipe.difficulty] * PT_PER_MM
        road_pt = clear_pt + 2 * edge_pt(look, clear_pt * 1.3)
        across, down = room_for_road(recipe, look, room)
        # A low row narrows the road, which then has more length to fill.
        road_pt = min(road_pt, down / COURSES[recipe.option("path")].least[1])
        columns, rows = (int(side / road_pt + 1e-6) for side in (across, down))
        return _within_limits(recipe, columns, min(rows, ceil(columns * 1.1)))

    def sampling(self, grid: Grid, recipe: Recipe) -> Sampling:
        return Sampling(120)

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        """Yield a road. `grid` is only its room, and each road brings its own stations as cells."""
        random, band = stream(recipe.seed, "trace", attempt), grid.box
        points = COURSES[recipe.option("path")].line(band.width - 1, band.height - 1, random(), random)
        points = points * (1, 1 if random() < 0.5 else -1)
        line = Line((points - Box.around(points).center + band.center).round(4))
        own = stations(line, band)
        draft = Road(recipe=recipe, grid=own, start=Gate(0, None), finish=Gate(len(own) - 1, None), line=line)
        grade = draft.rules().grade()
        yield Candidate(
            grade, lambda: replace(draft, solution=np.arange(len(own)), grade=grade, id=name_of(own))
        )

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        return road_measures(grid.box, recipe, look, Box(0, 0, width_pt, height_pt))
