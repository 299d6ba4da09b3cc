"""A maze of roads leaves some of its places as ground, and has no hairpin and no dead end of one step.

Its places lie on a lattice of triangles. The route is laid first, through a few places that make it wind,
and the wrong turns then grow from it side by side, so that each gets its share of the room.
"""

from functools import cache
from heapq import heappop, heappush
from itertools import pairwise
from math import isqrt

from mazebook.core.errors import refuse
from mazebook.core.rng import Stream, pick, shuffle
from mazebook.maze.grids.grid import Crossing, Links, RoadGrid
from mazebook.maze.making.loops import within_branches

FEW_PLACES = 45
"""A maze of no more places is for the youngest, and has at most `MOST_FOR_THE_YOUNGEST` wrong turns."""
LEAST_WRONG_TURNS, MOST_FOR_THE_YOUNGEST = 2, 4
PLACES_PER_CLEARING = 34
COVERED_PERCENT = 86
BESIDE_COST = 7
"""The route pays this for running beside itself, where a wrong turn could have gone."""
SHORTEST_LOOP = 5
DRAFTS = 60
NONE = -1


def lay_roads(
    grid: RoadGrid, start: int, finish: int, weave: float, random: Stream
) -> tuple[Links, tuple[Crossing, ...]]:
    """Return roads with one way from start to finish, and their bridges. A place with no road is ground."""
    best = None
    for _ in range(DRAFTS):
        draft = _Roads(grid, start, finish, weave, random)
        draft.lay()
        if not best or draft.flaw < best.flaw:
            best = draft
        if not best.flaw:
            break
    assert best
    if not best.links[start]:
        raise refuse("size", "no road gets from the top to the foot at this size; use a squarer one")
    return [sorted(around) for around in best.links], tuple(sorted(best.crossings))


def braid_roads(
    grid: RoadGrid,
    links: Links,
    crossings: tuple[Crossing, ...],
    route: list[int],
    share: float,
    one_route: bool,
    random: Stream,
) -> None:
    """Join this share of the dead ends to a road beside them, in place.

    `one_route` keeps loops off the route.
    """
    near = within_branches(grid.neighbors, links, route) if one_route else grid.neighbors
    ends = route[0], route[-1]
    dead_ends = [place for place, around in enumerate(links) if len(around) == 1 and place not in ends]
    shuffle(random, dead_ends)
    left = int(len(dead_ends) * share + 0.5)
    for place in dead_ends:
        too_near = {place}
        for _ in range(SHORTEST_LOOP - 1):
            too_near |= {other for each in too_near for other in links[each]}
        others = [
            other
            for other in near[place]
            if other not in ends and other not in too_near and may_join(grid, links, crossings, place, other)
        ]
        if left > 0 and len(links[place]) == 1 and others:
            other = pick(random, others)
            left -= 2 if len(links[other]) == 1 else 1
            for here, there in ((place, other), (other, place)):
                links[here] = sorted([*links[here], there])


def may_join(grid: RoadGrid, links: Links, crossings: tuple[Crossing, ...], a: int, b: int) -> bool:
    """Say whether a further road may join two neighbouring places that both have one already."""
    bridges = {crossing.cell for crossing in crossings}
    return b not in links[a] and all(
        links[here] and here not in bridges and may_branch(grid, links, here, there)
        for here, there in ((a, b), (b, a))
    )


def may_branch(grid: RoadGrid, links: Links, place: int, toward: int) -> bool:
    """Say whether a finished road can take another here. A fork may leave no dead end of one step."""
    leaves_a_stub = len(links[place]) == 2 and any(len(links[other]) == 1 for other in links[place])
    return not leaves_a_stub and grid.heading(place, toward) in _ways_out(grid, links, place)


def _ways_out(grid: RoadGrid, links: Links, place: int) -> list[int]:
    """Return the headings on which a new road may leave a place."""
    return _ways_beside(*[grid.heading(place, other) for other in links[place]])


@cache
def _ways_beside(*taken: int) -> list[int]:
    return [heading for heading in range(6) if _may_leave([(each - heading) % 6 for each in taken])]


def _may_leave(turns: list[int]) -> bool:
    """Say whether a road may have these turns to the others. Three meet at most, and only a fork is sharp."""
    sharp = sum(turn in (1, 5) for turn in turns)
    if len(turns) == 2 and sharp == 1:
        return (turns[0] - turns[1]) % 6 == 3  # it leaves a straight road, and the drawing opens the angle
    return len(turns) < 3 and not sharp and 0 not in turns


def wrong_turns(links: Links, route: list[int]) -> int:
    """Count the roads that leave the route."""
    on_route = set(route)
    return sum(other not in on_route for place in route for other in links[place])


class _Roads:
    """This is one draft of a maze of roads."""

    def __init__(self, grid: RoadGrid, start: int, finish: int, weave: float, random: Stream) -> None:
        self.grid, self.start, self.finish, self.weave, self.random = grid, start, finish, weave, random
        self.links: Links = [[] for _ in range(len(grid))]
        self.crossings: list[Crossing] = []
        self.decks: set[int] = set()
        self.at_bridges: set[int] = set()
        """These places are on a bridge, or next to one on the road under it."""
        self.is_free = [True] * len(grid)
        self.is_small = len(grid) <= FEW_PLACES
        self.route = [start]
        self.flaw = 0

    def lay(self) -> None:
        self._clear()
        room = sum(self.is_free)
        if not self._lay_route(room):
            self.flaw = 1000
            return
        self._grow_branches(room)
        self._share_out_bridges()
        turns = wrong_turns(self.links, self.route)
        wanted = max(
            LEAST_WRONG_TURNS, min(len(self.route) // 4, room // 8, 3 if self.is_small else room // 12)
        )
        # The smallest grids have few mazes, and none to spare.
        short = max(self._route_length(room) * (2 if len(self.grid) < 30 else 3) // 4 - len(self.route), 0)
        self.flaw = max(wanted - turns, 0) * 8 + short + (self._flaw_of_bridges() if self.weave else 0)

    def _flaw_of_bridges(self) -> int:
        """Return how bad it is to have no bridge, or none that the route goes over or under."""
        route = set(self.route)
        if any(deck in route or route.issuperset(ends) for deck, *ends in self.crossings):
            return 0
        return 2 if self.crossings else 4

    def _route_length(self, room: int) -> int:
        """Return how long the route should be. A longer one would leave the wrong turns shallow."""
        return room * (26 + 1500 // (room + 40)) // 100

    def _clear(self) -> None:
        """Keep ground for the goal, and for a few landmarks."""
        grid, is_free = self.grid, self.is_free
        for place in grid.under_goal(self.finish):
            is_free[place] = place == self.start
        inner = [place for place, around in enumerate(grid.steps) if NONE not in around]
        shuffle(self.random, inner)
        wanted = len(grid) // PLACES_PER_CLEARING
        for place in inner:
            if not wanted:
                break
            near = grid.steps[place]
            beyond = (other for each in near for other in grid.steps[each] if other != NONE)
            if all(is_free[other] for other in beyond):
                wanted -= 1
                first = int(self.random() * 6)
                count = 0 if self.is_small else 2 if len(grid) < 200 else pick(self.random, (2, 3, 6))
                for cleared in (place, *(near[(first + turn) % 6] for turn in range(count))):
                    is_free[cleared] = False

    def _lay_route(self, room: int) -> bool:
        """Lay the route through places on alternate sides, ever lower. Say whether it reached the finish."""
        grid, random = self.grid, self.random
        costs = [pick(random, (2, 2, 3, 5, 12, 20)) for _ in self.is_free]
        longest = self._route_length(room)
        bends, is_left = max(2, longest * 3 // (2 * grid.lattice[0])), random() < 0.5
        self.is_free[self.start] = self.is_free[self.finish] = False
        columns, rows = grid.lattice
        for bend in range(bends):
            is_left = not is_left
            share = random() * 0.36
            column = int(columns * (share if is_left else 0.999 - share))
            depth = (bend + 0.4 + (random() - 0.5) * min(bends * 0.7, 3.5)) / bends
            target = min(max(int(rows * depth), 0), rows - 1) * columns + column
            way = self._cheapest(target, costs) if self.is_free[target] else []
            if way and len(self.route) + len(way) + rows // 3 <= longest:
                self._extend(way)
                if not self._cheapest(self.finish, costs):  # it has shut itself in
                    for place in way:
                        self.is_free[place] = True
                    del self.route[-len(way) :]
        if not (way := self._cheapest(self.finish, costs)):
            return False
        self._extend(way)
        for a, b in pairwise(self.route):
            self._join(a, b)
        return True

    def _extend(self, way: list[int]) -> None:
        self.route += way
        for place in way:
            self.is_free[place] = False

    def _cheapest(self, target: int, costs: list[int]) -> list[int]:
        """Return the cheapest way on from the route's end that has no hairpin, or nothing."""
        steps, here = self.grid.steps, self.route[-1]
        behind = self.route[-2] if len(self.route) > 1 else NONE
        beside = {other for place in self.route[:-2] for other in steps[place]}
        is_open = [*self.is_free, False]  # The last is for NONE.
        is_open[target], is_open[here] = True, False
        # A place costs the same from any side, so the first way that is found to it is the cheapest.
        came_from, queue = {here: behind}, [(0, here)]
        while queue and is_open[target]:
            cost, place = heappop(queue)
            hairpins = () if came_from[place] == NONE else steps[came_from[place]]
            for other in steps[place]:
                if is_open[other] and other not in hairpins:
                    came_from[other], is_open[other] = place, False
                    more = costs[other] + BESIDE_COST if other in beside else costs[other]
                    heappush(queue, (cost + more, other))
        if is_open[target]:
            return []
        way = [target]
        while came_from[way[-1]] != here:
            way.append(came_from[way[-1]])
        return way[::-1]

    def _join(self, a: int, b: int) -> None:
        self.links[a].append(b)
        self.links[b].append(a)
        self.is_free[a] = self.is_free[b] = False

    def _grow_branches(self, room: int) -> None:
        """Fork from the route every few steps, and then from any road while much ground is left."""
        forks, gap = list[list[int]](), 0
        for place in self.route[1:-1]:
            gap -= 1
            is_due = gap <= 0 and not (self.is_small and len(forks) == MOST_FOR_THE_YOUNGEST)
            if is_due and (head := self._fork(place)):
                forks.append(head)
                gap = 2 + int(self.random() * (1.5 if self.is_small else 2.5))
        self._grow(forks)
        if self.is_small:
            return
        places = [place for place, around in enumerate(self.links) if len(around) == 2]
        shuffle(self.random, places)
        covered = sum(map(bool, self.links))
        for place in places:
            if covered * 100 >= room * COVERED_PERCENT:
                break
            if all(len(self.links[other]) == 2 for other in self.links[place]) and (
                head := self._fork(place)
            ):
                self._grow([head])
                covered += len(head)

    def _fork(self, place: int) -> list[int]:
        """Begin a wrong turn of two steps here, if there is room. Return its places."""
        if place in self.decks:
            return []
        for first in self._onward(place):
            self._join(place, first)
            if (second := next(iter(self._onward(first)), NONE)) != NONE:
                self._join(first, second)
                return [first, second]
            self.links[place].remove(first)
            self.links[first].clear()
            self.is_free[first] = True
        return []

    def _onward(self, place: int) -> list[int]:
        """Return the free places that a road can go on to, in random order, with even forks first."""
        around = self.grid.steps[place]
        ways = [way for way in _ways_out(self.grid, self.links, place) if self._is_free(around[way])]
        if len(ways) > 1:
            shuffle(self.random, ways)
            ways.sort(key=lambda way: not self._is_open_ahead(around[way], way))
        return [around[way] for way in ways]

    def _is_free(self, place: int) -> bool:
        return place != NONE and self.is_free[place]

    def _is_open_ahead(self, place: int, heading: int) -> bool:
        around = self.grid.steps[place]
        return any(map(self._is_free, (around[heading - 1], around[heading], around[heading - 5])))

    def _grow(self, heads: list[list[int]]) -> None:
        """Let each wrong turn take a step in turn, until it is stuck or long enough."""
        longest = 3 + isqrt(len(self.grid))
        while heads:
            heads = [head for head in heads if len(head) < longest and self._step(head)]

    def _step(self, head: list[int]) -> bool:
        onward = self._onward(head[-1])
        weaves = self.weave and self.random() < (self.weave * 0.8 if onward else self.weave + 0.4)
        if weaves and (crossing := self._crossing_from(head[-1])):
            self.crossings.append(Crossing(crossing[0], *sorted((head[-1], crossing[1]))))
            self.decks.add(crossing[0])
            self.at_bridges.update(self.crossings[-1])
            onward = [crossing[1]]
        if onward:
            self._join(head[-1], onward[0])
            head.append(onward[0])
        return bool(onward)

    def _crossing_from(self, place: int) -> tuple[int, int] | None:
        """Return a straight road that can be passed under from here, and the free place beyond it."""
        grid, links, taken = self.grid, self.links, self.at_bridges
        for heading, over in enumerate(grid.steps[place]):
            if over == NONE or over in taken or len(links[over]) != 2 or place in links[over]:
                continue
            one, other = (grid.heading(over, each) for each in links[over])
            beyond = grid.steps[over][heading]
            is_clear = self._is_free(beyond) and heading in _ways_out(grid, links, place)
            if is_clear and (one - other) % 6 == 3 and taken.isdisjoint(links[over]):
                return over, beyond
        return None

    def _share_out_bridges(self) -> None:
        """Swap half of the crossings over, or the route would be known by never going under."""
        for at, (deck, a, b) in enumerate(self.crossings):
            one, other = sorted(self.links[deck])
            leaves_a_stub = {len(self.links[one]), len(self.links[other])} == {1, 3}
            if self.random() < 0.5 and not leaves_a_stub:
                for here, old, new in ((a, b, deck), (b, a, deck), (one, deck, other), (other, deck, one)):
                    self.links[here][self.links[here].index(old)] = new
                self.links[deck] = [a, b]
                self.crossings[at] = Crossing(deck, one, other)
                if deck in self.route:
                    self.route.remove(deck)
