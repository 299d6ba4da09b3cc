"""This module gives a route its rivals, and places the items and hazards that rule them out.

Each new loop is a bypass between two cells of the route. Any way through is fixed by the bypasses that it
takes, and misses just those cells of the route that an odd number of them span. So each item and each hazard
is one equation modulo 2 in the bypasses. Every bypass comes with an equation that is independent of the
earlier ones, which leaves the route as the only solution, and no ways need be counted.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mazebook.core.rng import Stream, pick, shuffle, take
from mazebook.kinds.roadworks import Roadworks, open_up, walls_round
from mazebook.kinds.walled import roomy
from mazebook.maze.grids.grid import Grid, Links, RoadGrid
from mazebook.maze.solving.solve import search, to_root

STEPS_PER_THING = 4
"""A road is lengthened until it has so many places for each item and hazard."""
SHORTEST_SPAN = 2
LONGEST_SPAN = 2.4
"""A bypass spans at most this many times its even share of the route, or it would leave the rest none."""


class Counts(NamedTuple):
    items: int
    hazards: int


class Rival(NamedTuple):
    """A rival is a way through that only one item or hazard rules out."""

    bypasses: frozenset[tuple[int, int]]
    """Each is given by the steps of the route that it joins."""
    missed: int
    """This has a bit for each step of the route that the rival leaves out."""

    def combined(self, other: "Rival") -> "Rival":
        return Rival(self.bypasses ^ other.bypasses, self.missed ^ other.missed)

    def misses(self, step: int) -> bool:
        return bool(self.missed >> step & 1)

    @property
    def is_one_line(self) -> bool:
        """Say whether a walk from the start takes all its bypasses. Otherwise some form a ring apart."""
        far_end = {a: b for ends in self.bypasses for a, b in (ends, ends[::-1])}
        ends, at, taken = sorted(far_end), 0, 0
        while at < len(ends):
            at, taken = ends.index(far_end[ends[at]]), taken + 1
            at += 1 if at % 2 else -1
        return taken == len(self.bypasses)


class Rivals:
    """This is a maze that had no loops, while bypasses, items and hazards are added to it."""

    def __init__(
        self, grid: Grid, links: Links, ends: tuple[int, int], items: int, hazards: int, random: Stream
    ) -> None:
        self.grid, self.links, self.random, self.wanted = grid, links, random, Counts(items, hazards)
        self.roomy, self.roads = grid.derived(roomy), None
        if isinstance(grid, RoadGrid):
            self.roads = Roadworks.along_the_route(grid, links, ends, random)
            self.roads.lengthen(min(STEPS_PER_THING * (items + hazards), len(grid) // 2))
        self.cells, self.parent = search(links, ends[0])
        self.route = to_root(self.parent, ends[1])[::-1]
        self.fork = {cell: step for step, cell in enumerate(self.route)}
        """One leaves the route at this step to get to each cell."""
        for cell in self.cells:
            self.fork.setdefault(cell, self.fork.get(self.parent[cell], 0))
        self.taken = {0, len(self.route) - 1}
        """These steps have a gate, an item or the end of a bypass."""
        self.items: dict[int, Rival | None] = {}
        """Each item goes by its step of the route."""
        self.hazards: dict[int, Rival | None] = {}

    @property
    def rivals(self) -> list[Rival]:
        return [*filter(None, (*self.items.values(), *self.hazards.values()))]

    def add_bypasses(self) -> None:
        """Add a bypass for each item and each hazard, or for as many as have room. Long ones come first."""
        share = len(self.route) / sum(self.wanted)
        longest = max(share * LONGEST_SPAN, SHORTEST_SPAN * 3)
        for shortest in (max(share * 0.6, SHORTEST_SPAN + 1), SHORTEST_SPAN):
            for way in self._openings():
                if (len(self.items), len(self.hazards)) == self.wanted:
                    return
                low, high = sorted((self.fork[way[0]], self.fork.get(way[-1], 0)))
                if shortest <= high - low <= longest and self.taken.isdisjoint((low, high)):
                    self._bypass(way, low, high)

    def _openings(self) -> Iterator[list[int]]:
        cells = self.cells.copy()
        shuffle(self.random, cells)
        if self.roads:
            return self.roads.bypasses(cells)
        return walls_round(self.grid.neighbors, self.links, cells, self.random)

    def _bypass(self, way: list[int], low: int, high: int) -> None:
        """Open the way, if it makes a new rival and there is a place for what rules out that one alone."""
        rival = alone = Rival(frozenset([(low, high)]), (1 << high) - (1 << low))
        for step, other in self.items.items():
            if other and alone.misses(step):
                rival = rival.combined(other)
        if not rival.is_one_line:
            return
        beside = [*self._off_the_route(way[0])[::-1], *way[1:-1], *self._off_the_route(way[-1])]
        lairs = [
            cell
            for cell in beside
            if self.roomy[cell] and len(self.links[cell]) + (cell in (way[0], way[-1])) < 3
        ]
        others = self.rivals
        steps = [
            step
            for step in range(low + 1, high)
            if rival.misses(step) and self._is_free(step) and not any(each.misses(step) for each in others)
        ]
        if len(self.items) == self.wanted.items:
            steps = []
        is_items_turn = steps and len(self.items) < len(self.hazards)
        if len(self.hazards) < self.wanted.hazards and lairs and not is_items_turn:
            self.hazards[pick(self.random, lairs[1:-1] or lairs)] = rival
        elif steps:
            self._put_item(max(steps, key=lambda step: (self._room(step), self.random())), rival)
        else:
            return
        self.taken |= {low, high}
        open_up(self.links, way)

    def _off_the_route(self, cell: int) -> list[int]:
        way = []
        while cell != self.route[self.fork[cell]]:
            way.append(cell)
            cell = self.parent[cell]
        return way

    def _is_free(self, step: int) -> bool:
        cell = self.route[step]
        return step not in self.taken and self.roomy[cell] and len(self.links[cell]) == 2

    def _room(self, step: int) -> int:
        """Return how far this step is from the nearest item or gate, up to what looks apart."""
        last = len(self.route) - 1
        return min(max(last // 10, 2), step, last - step, *(abs(step - other) for other in self.items))

    def _put_item(self, step: int, rival: Rival | None) -> None:
        self.items[step] = rival
        self.taken.add(step)

    def fill_up(self) -> bool:
        """Place those for which no bypass was found, and any wrong turns. Say whether all had room.

        An item keeps off what a hazard's rival misses, or that hazard would not be needed. A hazard lies in
        a dead end.
        """
        route, links, spared = self.route, self.links, [*filter(None, self.hazards.values())]
        while len(self.items) < self.wanted.items:
            steps = (at for at in range(1, len(route) - 1) if at not in self.items and self.roomy[route[at]])
            if not (free := [step for step in steps if not any(each.misses(step) for each in spared)]):
                return False
            self._put_item(max(free, key=lambda at: (self._room(at), self._is_free(at), self.random())), None)
        if self.roads:
            marked = {*self.hazards, *(route[step] for step in self.items)}
            self.roads.add_wrong_turns((place for place, around in enumerate(links) if around), marked)
        tips = (cell for cell, around in enumerate(links) if len(around) == 1 and self.roomy[cell])
        lairs = [cell for cell in tips if cell not in (route[0], route[-1], *self.hazards)]
        while len(self.hazards) < self.wanted.hazards and lairs:
            self.hazards[take(self.random, lairs)] = None
        return len(self.hazards) == self.wanted.hazards
