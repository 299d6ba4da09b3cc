"""A kind that needs loops or several ways lays those roads first, and its wrong turns in the room left.

Every road that is laid here keeps the rules of `maze.making.roads`.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from math import isqrt

from mazebook.core.rng import Stream, pick, shuffle, take
from mazebook.maze.grids.grid import Links, RoadGrid
from mazebook.maze.making.roads import SHORTEST_LOOP, may_branch
from mazebook.maze.solving.solve import solve, solve_from_both_ends

COVERED_PERCENT = 76
PLACES_PER_CLEARING = 50
LONGEST_WRONG_TURN = 7


def open_up(links: Links, way: Sequence[int]) -> None:
    for a, b in pairwise(way):
        links[a].append(b)
        links[b].append(a)


class Roadworks:
    """This adds roads to `links`, in place, and leaves ground for the goal and for a few landmarks."""

    def __init__(self, grid: RoadGrid, links: Links, ends: Sequence[int], random: Stream) -> None:
        """Take the starts and then the finish as `ends`."""
        self.grid, self.links, self.ends, self.random = grid, links, ends, random
        kept = set(grid.under_goal(ends[-1]))
        inner = [place for place, around in enumerate(grid.neighbors) if len(around) == 6]
        for _ in range(len(grid) // PLACES_PER_CLEARING):
            place = pick(random, inner)
            kept |= {place, *grid.steps[place][:2]}
        kept = {place for place in kept if not links[place] and place not in ends}
        self.neighbors = [[other for other in around if other not in kept] for around in grid.neighbors]
        """A road may run from each place to these."""

    @classmethod
    def along_the_route(
        cls, grid: RoadGrid, links: Links, ends: Sequence[int], random: Stream
    ) -> "Roadworks":
        """Begin with the route of a finished maze, and take up all its other roads."""
        route = solve(links, *ends)
        for around in links:
            around.clear()
        open_up(links, route)
        return cls(grid, links, ends, random)

    def bypasses(self, places: Iterable[int]) -> Iterator[list[int]]:
        """Yield roads that could lead from these places to another road. One may be laid at any time."""
        grid, links, longest = self.grid, self.links, 3 + isqrt(len(self.grid)) // 2
        for first in (place for place in places if place not in self.ends):
            roads, seen, ways_out = [[first]], {first}, len(links[first])
            while roads and len(links[first]) == ways_out:
                road = take(self.random, roads)
                for other in self._onward(road):
                    longer = [*road, other]
                    if len(road) == 1 and not may_branch(grid, links, first, other):
                        continue
                    if links[other] and len(links[first]) == ways_out and self._may_end(longer):
                        yield longer
                    elif not links[other] and other not in seen and len(road) < longest:
                        seen.add(other)
                        roads.append(longer)

    def _may_end(self, road: list[int]) -> bool:
        if road[-1] in self.ends or not may_branch(self.grid, self.links, road[-1], road[-2]):
            return False
        return len(solve_from_both_ends(self.links, road[0], road[-1])) + len(road) - 2 >= SHORTEST_LOOP

    def _onward(self, road: list[int]) -> list[int]:
        """Return the places that a road can go on to without a hairpin, in random order."""
        behind = self.neighbors[road[-2]] if len(road) > 1 else []
        found = [other for other in self.neighbors[road[-1]] if other not in behind and other not in road]
        shuffle(self.random, found)
        return found

    def lengthen(self, wanted: int) -> None:
        """Lead the only road round through open ground, until it has so many places or can get no more."""
        route = solve(self.links, *self.ends)
        while len(route) < wanted:
            longer = (self._diverted(route, road) for road in self.bypasses(route))
            if not (found := [each for each in longer if len(route) < len(each) <= wanted + 2]):
                return
            for place in route:
                self.links[place].clear()
            open_up(self.links, route := pick(self.random, found))

    def _diverted(self, route: list[int], road: list[int]) -> list[int]:
        """Return the route by way of a bypass, or nothing if that has a hairpin."""
        leaves, returns = route.index(road[0]), route.index(road[-1])
        way = [*route[:leaves], *road, *route[returns + 1 :]] if leaves < returns else []
        return [] if any(b in self.neighbors[a] for a, b in zip(way, way[2:], strict=False)) else way

    def add_wrong_turns(self, forks: Iterable[int], spared: Collection[int] = ()) -> None:
        """Grow dead ends of two steps or more from these places. One that is listed twice gets more."""
        grid, links = self.grid, self.links
        places = [place for place in forks if place not in spared and place not in self.ends]
        left = len(grid) * COVERED_PERCENT // 100 - sum(map(bool, links))
        while places and left > 0:
            place = take(self.random, places)
            firsts = (each for each in self._onward([place]) if not links[each])
            roads = (self._wandered([place, each]) for each in firsts if may_branch(grid, links, place, each))
            if road := next((each for each in roads if len(each) > 2), None):
                open_up(links, road)
                places += road[2:-1]
                left -= len(road) - 1

    def _wandered(self, road: list[int]) -> list[int]:
        while len(road) <= LONGEST_WRONG_TURN:
            if not (onward := [other for other in self._onward(road) if not self.links[other]]):
                break
            road.append(onward[0])
        return road


def walls_round(neighbors: Links, links: Links, cells: Iterable[int], random: Stream) -> Iterator[list[int]]:
    """Yield the two cells beside each wall of these cells. That is a bypass where there are walls."""
    for cell in cells:
        others = [other for other in neighbors[cell] if other not in links[cell]]
        shuffle(random, others)
        yield from ([cell, other] for other in others)
