"""One wide road from a picture to its mate, for pencil control."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from types import MappingProxyType

import numpy as np

from mazebook.core.errors import Problem
from mazebook.core.geometry import PT_PER_MM, Box
from mazebook.core.rng import stream
from mazebook.kinds.kind import Example, Facts, Kind, Play
from mazebook.kinds.trace.ink import Ink, edge_pt, road_measures, room_for_road
from mazebook.kinds.trace.pairs import pair_for
from mazebook.kinds.trace.road import COURSES, Line, Road, name_of, stations
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Art, Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.draw.rows import InRows
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.maker import Candidate
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.states import StateGraph

MOST = Size(80, 30)
ROAD_MM = {"any": 13, "beginner": 17, "easy": 13, "medium": 10, "hard": 7.5, "expert": 5.5}

_WAVE = Recipe(Size(7, 5), seed="example", kind="trace").with_own(path="wave", guide="dotted")


def _within_limits(recipe: Recipe, columns: int, rows: int) -> Size:
    limits = zip((columns, rows), COURSES[recipe.get("path")].least, MOST.both, strict=True)
    return Size(*(min(max(side, least), most) for side, least, most in limits))


class Trace(Kind[Road], InRows):
    keys = ("path", "guide", "corridor", "wall", "markers", "decorate")
    instruction = "trace"
    implied_by = "path"
    examples = MappingProxyType({"trace": Example("how_trace", _WAVE)})

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        if not recipe.size or _within_limits(recipe, *recipe.size.both) == recipe.size.both:
            return []
        path = recipe.get("path")
        message = (
            f'"path: {path}" cannot be {recipe.size}; use from {Size(*COURSES[path].least)} to {MOST}, '
            "counted in widths of the road, or leave the size out"
        )
        return [Problem(message, key="size")]

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        across = round(3 + columns * 0.75)
        return _within_limits(
            recipe, across, round(across * (0.7 if recipe.get("path") == "spiral" else 0.3))
        )

    def size_for_room(self, recipe: Recipe, look: Look, room: Box, corridor_pt: float | None) -> Size:
        clear_pt = corridor_pt or ROAD_MM[recipe.difficulty] * PT_PER_MM
        road_pt = clear_pt + 2 * edge_pt(look, clear_pt * 1.3)
        across, down = room_for_road(recipe, look, room)
        # A low row narrows the road, which then has more length to fill.
        road_pt = min(road_pt, down / COURSES[recipe.get("path")].least[1])
        columns, rows = (int(side / road_pt + 1e-6) for side in (across, down))
        return _within_limits(recipe, columns, min(rows, ceil(columns * 1.1)))

    def sample_size(self, grid: Grid, recipe: Recipe) -> int:
        return 120

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        """`grid` is only the room. Each road brings its own stations."""
        random, band = stream(recipe.seed, "trace", attempt), grid.box
        points = COURSES[recipe.get("path")].line(band.width - 1, band.height - 1, random(), random)
        points = points * (1, 1 if random() < 0.5 else -1)
        line = Line((points - Box.around(points).center + band.center).round(4))
        own = stations(line, band)
        draft = Road(recipe=recipe, grid=own, start=Gate(0, None), finish=Gate(len(own) - 1, None), line=line)
        grade = self.rules(draft).grade()
        yield Candidate(
            grade, lambda: replace(draft, solution=np.arange(len(own)), grade=grade, id=name_of(own))
        )

    def rules(self, puzzle: Road) -> StateGraph:
        count = len(puzzle.grid)
        moves = [[other for other in (cell - 1, cell + 1) if 0 <= other < count] for cell in range(count)]
        return StateGraph(moves, range(count), 0, count - 1)

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        return road_measures(grid.box, recipe, look, Box(0, 0, width_pt, height_pt))

    def figure(self, puzzle: Road, look: Look, sizes: Measures) -> Figure:
        return Ink(puzzle, look, sizes).figure()

    def facts(self, puzzle: Road, look: Look, sizes: Measures, is_key: bool) -> Facts:
        ink = Ink(puzzle, look, sizes)
        return Facts(signs=ink.setting() + ink.of_puzzle() + [ink.of_answer()] * is_key)

    def play(self, puzzle: Road, look: Look, sizes: Measures) -> Play:
        return Play(road=True)

    def pictures(self, puzzle: Road, look: Look) -> list[Art]:
        pair = pair_for(look.markers, puzzle.recipe.seed)
        return [*filter(None, (pair.start, pair.finish)), *look.decorations]

    def described(self, puzzle: Road) -> list[tuple[str, str]]:
        return [*super().described(puzzle), ("trait", str(puzzle.recipe.get("path")))]
