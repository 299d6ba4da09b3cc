"""This maze has loops, and arrows that may not be crossed backward.

The route of a maze without loops stays the only one. Dead ends are opened, and an arrow on each new loop
points back toward the start, so that it is no short cut, and whoever follows it comes round to the route.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from mazebook.core.geometry import DISC, Path
from mazebook.core.rng import Stream, pick, shuffle
from mazebook.core.words import Phrase
from mazebook.kinds.ink import Barred, Play
from mazebook.kinds.roadworks import Roadworks, open_up, walls_round
from mazebook.kinds.walled import (
    LOOK_KEYS,
    MAZE_KEYS,
    ROAD_KEYS,
    MarkedKind,
    WalledInk,
    carved_between_gates,
    examples_with_rule,
)
from mazebook.maze.draw.figure import Fill
from mazebook.maze.draw.marks import Mark, ink
from mazebook.maze.grids.grid import CarvedGrid, Grid, Links, RoadGrid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.roads import FEW_PLACES
from mazebook.maze.solving.solve import search, solve, to_root

Arrow = tuple[int, int]

SHORT_CUT = 0.85
"""Without the arrows the way is at most this share of the route."""
MOST_ARROWS = 1 / 11
"""At most this share of the cells have arrows. With more, the walls would hardly matter."""
MOST_ARROWS_ON_ROADS = 1 / 18
SHORTEST_ROAD = 18
"""A route of fewer places has no room for two loops and a short cut."""
ARROW = Path.polyline(
    [(0.95, 0), (0.02, 0.7), (0.02, 0.26), (-0.85, 0.26), (-0.85, -0.26), (0.02, -0.26), (0.02, -0.7)], True
)
_EXAMPLE = Recipe(Size(5), seed="example 3", kind="one-way")


@dataclass(frozen=True, eq=False, kw_only=True)
class OneWayMaze(WalledPuzzle):
    arrows: Sequence[Arrow]
    """Each arrow points from its first cell to its second."""

    def moves(self) -> Links:
        moves = self.maze.links()
        for a, b in self.arrows:
            moves[b].remove(a)
        return moves

    def json_fields(self) -> dict[str, object]:
        return {"arrows": list(self.arrows)}


class _Streets:
    """This is a maze without loops, while loops and arrows are being added to it."""

    def __init__(self, links: Links, start: int, finish: int, random: Stream) -> None:
        self.links, self.random = links, random
        _, self.parent = search(links, start)
        self.route = to_root(self.parent, finish)[::-1]
        self.is_settled = [False] * len(links)
        self.stage = [0] * len(links)
        """One must have come this far along the route to get to each settled cell."""
        for step, cell in enumerate(self.route):
            self.is_settled[cell], self.stage[cell] = True, step
        self.arrows: list[Arrow] = []
        self.crowded = {start, finish}

    def _climb(self, cell: int) -> list[int]:
        way = [cell]
        while not self.is_settled[way[-1]]:
            way.append(self.parent[way[-1]])
        return way

    def open(self, opening: list[int]) -> None:
        """Open a wall or lay a road, if that makes a loop with room for an arrow that points back."""
        one, other = self._climb(opening[0]), self._climb(opening[-1])
        if one[-1] == other[-1] and len(one) > 1 and len(other) > 1 and one[-2] == other[-2]:
            return  # a loop within one dead end leads nowhere
        way = one[::-1] + opening[1:-1] + other
        if self.stage[way[0]] < self.stage[way[-1]]:
            way.reverse()
        if len(way) < 4 or (at := self.put_arrow(way)) is None:
            return
        open_up(self.links, opening)
        for step, cell in enumerate(way):
            self.is_settled[cell], self.stage[cell] = True, self.stage[way[0 if step <= at else -1]]

    def put_arrow(self, way: list[int]) -> int | None:
        """Put an arrow along the way, clear of the others. Return its step, or None if there is no room."""
        free = [at for at, step in enumerate(pairwise(way)) if self.crowded.isdisjoint(step)]
        if not free:
            return None
        at = pick(self.random, free[1:-1] or free)
        self.arrows.append((way[at], way[at + 1]))
        self.crowded.update(way[at : at + 2])
        return at


def _with_open_dead_ends(grid: Grid, links: Links, ends: tuple[int, int], random: Stream) -> _Streets:
    streets = _Streets(links, *ends, random)
    dead_ends = [cell for cell, around in enumerate(links) if len(around) == 1]
    shuffle(random, dead_ends)
    for wall in walls_round(grid.neighbors, links, dead_ends, random):
        if len(links[wall[0]]) == 1 and len(streets.arrows) < len(grid) * MOST_ARROWS:
            streets.open(wall)
    return streets


def _with_bypasses(grid: Grid, links: Links, ends: tuple[int, int], random: Stream) -> _Streets:
    """Lay a short cut and other loops across the ground, since few dead ends of roads could be opened."""
    assert isinstance(grid, RoadGrid)
    roads = Roadworks.along_the_route(grid, links, ends, random)
    roads.lengthen(min(len(grid) // 2, SHORTEST_ROAD))
    streets = _Streets(links, *ends, random)
    for road in roads.bypasses(route := streets.route):
        saved = abs(route.index(road[0]) - route.index(road[-1])) + 1 - len(road)
        if saved >= len(route) * (1 - SHORT_CUT):
            streets.open(road)
            break
    for _ in range(2):
        places = [place for place, around in enumerate(links) if around]
        shuffle(random, places)
        for road in roads.bypasses(places):
            if len(streets.arrows) < max(len(grid) * MOST_ARROWS_ON_ROADS, 2):
                streets.open(road)
    roads.add_wrong_turns(place for place, around in enumerate(links) if around)
    return streets


class OneWayInk(WalledInk[OneWayMaze]):
    @cached_property
    def marks(self) -> Sequence[Mark]:
        steps = set(pairwise(self.puzzle.solution.tolist()))
        return [self._arrow(a, b, (a, b) in steps) for a, b in self.puzzle.arrows]

    def _arrow(self, a: int, b: int, on_route: bool) -> Mark:
        center, radius_pt, heading = self.drawing.in_passage(a, b)
        arrow = Fill(ARROW.pointing(heading).moved(radius_pt * 0.9, *center), ink(self.look))
        backed = [Fill(DISC.moved(radius_pt, *center), self.palette.paper), arrow]
        layers = backed if self.drawing.style.centered else [arrow]
        return Mark("an arrow", layers, center, radius_pt, on_route, backed)

    def play(self) -> Play:
        return Play(barred=[Barred(b, a, Phrase("refusal.arrow")) for a, b in self.puzzle.arrows])


class OneWay(MarkedKind):
    keys = (*MAZE_KEYS, *LOOK_KEYS, *ROAD_KEYS)
    examples = examples_with_rule(_EXAMPLE, Size(6, 5))
    ink = OneWayInk

    def least_cells(self, recipe: Recipe) -> int:
        return 24

    def needs(self, recipe: Recipe) -> str:
        return "loops and a short cut"

    def draft(self, grid: Grid, recipe: Recipe, random: Stream) -> OneWayMaze | None:
        links, start, finish = carved_between_gates(grid, recipe, random)
        with_loops = _with_bypasses if isinstance(grid, RoadGrid) else _with_open_dead_ends
        streets = with_loops(grid, links, (start.cell, finish.cell), random)
        route, loops = streets.route, len(streets.arrows)
        least = 1 if isinstance(grid, RoadGrid) and len(grid) <= FEW_PLACES else 2
        if loops < least or len(solve(links, start.cell, finish.cell)) > len(route) * SHORT_CUT:
            return None
        # Arrows lie as thickly on the route as off it, or the corridor without any would be the answer.
        count = min(max(1, round(loops * len(route) / (len(grid) - len(route)))), loops, len(route) // 4)
        for part in range(count):
            streets.put_arrow(route[len(route) * part // count : len(route) * (part + 1) // count])
        maze, arrows = CarvedGrid.from_links(grid, links), sorted(streets.arrows)
        return OneWayMaze(recipe=recipe, grid=grid, maze=maze, start=start, finish=finish, arrows=arrows)
