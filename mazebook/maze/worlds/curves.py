"""The places of a maze of roads leave their lattice, and the roads between them become smooth curves.

Every road is a quadratic B-spline through its places.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Box, Floats, Ints, Path, along, length, unit
from mazebook.core.rng import stream
from mazebook.maze.grids.grid import RoadGrid
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.roads import FEW_PLACES, PLACES_PER_CLEARING
from mazebook.maze.worlds.plan import Plan
from mazebook.maze.worlds.relaxing import Fixture, Network, relaxed

SWAY = 0.3
"""The lattice is first warped by up to this many pitches, so that no two pages have the same grain."""
LEAST_APART = 1.45
"""The middles of two roads that do not meet are at least this many of their widths apart."""
MOST_CLEARINGS = 6
LEAD_IN = 0.65
"""The road runs on for this share of its width, to end under the goal."""


class End(NamedTuple):
    """An end is where a road stops, and the way that it was heading."""

    place: int
    point: Floats
    heading: Floats


class Stand(NamedTuple):
    """A stand is the point of the road at a hero's feet, and whether it faces left (-1) or right (1)."""

    x: float
    y: float
    facing: int
    is_on_the_road: bool = False
    """The road runs on under the hero. Otherwise it leads straight down from its feet."""


class RoadMap:
    """A road map has a node for each place, under its number, and more where roads enter and leave."""

    def __init__(self, puzzle: WalledPuzzle, plan: Plan, blocker_pt: float, has_shaft: bool) -> None:
        """With `has_shaft` the way leads straight down from the hero, as a burrow does."""
        assert isinstance(puzzle.grid, RoadGrid)
        self.puzzle, self.plan, self.grid = puzzle, plan, puzzle.grid
        self.links = puzzle.maze.links()
        self._points = list(self._on_lattice())
        self._is_fixed = [False] * len(self._points)
        self.under = {frozenset(each[1:]): self._add_tunnel(*each) for each in puzzle.maze.crossings}
        """The node under each bridge is found by the two places that it joins."""
        self.stands: list[Stand] = []
        add_start = self._add_shaft if has_shaft or len(puzzle.starts) > 1 else self._add_start
        self.starts = [add_start(gate.cell) for gate in puzzle.starts]
        self.finish = self._add_finish(puzzle.finish.cell)
        self.dead_ends = [place for place in range(len(self.grid)) if len(self.links[place]) == 1]
        self._relax(blocker_pt)

    def _relax(self, blocker_pt: float) -> None:
        """Give the scenery as much room as it can have without bringing two roads together."""
        plan, random = self.plan, stream(self.puzzle.id, "coast")
        bridges = [(deck, self.under[frozenset(ends)]) for deck, *ends in self.puzzle.maze.crossings]
        network = Network(
            self.links,
            np.array(self._points),
            np.array(self._is_fixed),
            self.dead_ends,
            self.puzzle.stops,
            np.array(bridges, dtype=np.int64).reshape(-1, 2),
            list(self._fixtures()),
            self._clearings(),
            min(plan.unit_pt * 0.9, plan.pitch_pt * 1.2),
            blocker_pt,
            np.array([random() * 7 for _ in range(4)]),
        )
        tried = []
        for generosity in (1, 0.6, 0):
            self.points = relaxed(network, plan, generosity)
            tried.append((self._least_gap_pt(network), self.points))
            if tried[-1][0] >= plan.road_pt * LEAST_APART:
                break
        self.points = max(tried, key=lambda each: each[0])[1]

    def _least_gap_pt(self, network: Network) -> float:
        """Return how near the middles of two roads come where they are more than two steps apart."""
        from scipy.spatial import KDTree

        triples, levelled = self.triples(range(len(self.links))), network.levelled
        points = np.concatenate([along(self._cubics(triples), share) for share in (0, 0.25, 0.5, 0.75, 1)])
        pairs = KDTree(points).query_pairs(self.plan.road_pt * LEAST_APART, output_type="ndarray")
        near: list[set[int]] = [set() for _ in self.links]
        for node, around in enumerate(self.links):
            near[levelled[node]].update(levelled[[node, *around]].tolist())
        owners = levelled[triples[pairs % len(triples), 1]].tolist()
        apart = pairs[[near[one].isdisjoint(near[other]) for one, other in owners]]
        return float(length(points[apart[:, 0]] - points[apart[:, 1]]).min(initial=np.inf))

    def _on_lattice(self) -> Floats:
        centers, box = self.grid.centers, self.plan.lattice
        shares = (centers - centers.min(axis=0)) / np.ptp(centers, axis=0)
        random, sway = stream(self.puzzle.id, "sway"), np.zeros_like(centers)
        for axis in (0, 1, 0, 1):
            wave = 0.55 + random() * 0.6
            sway[:, axis] += np.sin(centers[:, 1 - axis] * wave + centers[:, axis] * 0.3 + random() * 7) / 2
        inside = np.clip(np.minimum(shares, 1 - shares) * 5, 0, 1)
        return np.asarray(
            box[:2] + shares * (box.width, box.height) + sway * inside * SWAY * self.plan.pitch_pt
        )

    def _add(self, point: Sequence[float] | Floats, joined_to: int, is_fixed: bool = False) -> int:
        self._points.append(np.array(point, dtype=float))
        self._is_fixed.append(is_fixed)
        self.links.append([joined_to])
        self.links[joined_to].append(node := len(self.links) - 1)
        return node

    def _add_tunnel(self, deck: int, a: int, b: int) -> int:
        self.links[a].remove(b)
        self.links[b].remove(a)
        node = self._add(self._points[deck], a)
        self.links[node].append(b)
        self.links[b].append(node)
        return node

    def _add_shaft(self, place: int) -> list[int]:
        """Lead the road straight up to the hero's feet. Return its nodes from there to the place."""
        plan, x = self.plan, self._points[place][0]
        x = float(np.clip(x, plan.hero_pt * 0.76, plan.room.right - plan.hero_pt * 0.76))
        self.stands.append(Stand(x, plan.hero_pt + plan.road_pt * 0.1, 1 if x < plan.room.center[0] else -1))
        return [self._add(self.stands[-1][:2], place, True), place]

    def _add_start(self, place: int) -> list[int]:
        """Lead the road on from the hero's nose and bend it down to the place. Return the nodes in order."""
        plan, x = self.plan, float(self._points[place][0])
        onward = float(np.mean([self._points[each][0] - x for each in self.links[place]]))
        y, facing = plan.hero_pt + plan.road_pt * 0.1, 1 if x < plan.room.center[0] else -1
        # It faces the middle if the road goes on that way, and there is nearly room for it behind the bend.
        inset_pt = max(plan.hero_pt * 1.2 + 4, plan.hero_pt * 0.8 + plan.land.left) + plan.road_pt * 0.8
        if onward * facing <= 0 or min(x, plan.room.right - x) < inset_pt - plan.pitch_pt * 0.8:
            facing, inset_pt = -facing, plan.land.left + plan.road_pt * 0.2
        x = min(max(x, inset_pt), plan.room.right - inset_pt)
        self.stands.append(Stand(x - facing * (plan.hero_pt * 0.55 + plan.road_pt * 0.8), y, facing, True))
        bend = self._add((x, y), place, True)
        return [self._add((self.stands[-1].x + facing * plan.hero_pt * 0.5, y), bend, True), bend, place]

    def _add_finish(self, place: int) -> list[int]:
        """Bend the road round to the foot of the goal. Return its nodes from the place to there."""
        plan, (x, _), side = self.plan, self._points[place], self.grid.goal_side(place)
        farthest = plan.room.width / 2 - plan.goal_pt * 1.18 - plan.road_pt * 0.6
        x = (
            np.clip(x + side * plan.pitch_pt * 0.6 - plan.room.center[0], -farthest, farthest)
            + plan.room.center[0]
        )
        bend = self._add((x - side * plan.road_pt * 0.8, plan.land.bottom), place, True)
        return [place, bend, self._add((x + side * plan.road_pt * LEAD_IN, plan.land.bottom), bend, True)]

    @property
    def goal_box(self) -> Box:
        """Return the square that the goal may fill. It stands at the end of the road."""
        plan, side = self.plan, self.grid.goal_side(self.finish[0])
        x, y = self._points[self.finish[-1]] + (
            side * (plan.goal_pt / 2 + plan.road_pt * (0.3 - LEAD_IN)),
            plan.road_pt * 0.15,
        )
        return Box(x - plan.goal_pt / 2, y - plan.goal_pt, x + plan.goal_pt / 2, y)

    def _fixtures(self) -> Iterator[Fixture]:
        """Yield the room of each hero and of the goal."""
        plan = self.plan
        for (x, y, _, is_on_the_road), nodes in zip(self.stands, self.starts, strict=True):
            height_pt = plan.hero_pt + self.pad_pt * (3.7 if is_on_the_road else 2.5)
            yield Fixture(Box.centered((x, y - plan.hero_pt / 2), self.start_pt * 1.1, height_pt), nodes[:2])
        goal = self.goal_box.grown(plan.goal_pt * 0.07)
        yield Fixture(goal._replace(bottom=plan.room.bottom), self.finish[1:])

    def _clearings(self) -> Floats:
        """Return the middles of the widest few gaps between the roads, which are kept for landmarks."""
        points, plan = np.array(self._points), self.plan
        is_used = np.array([bool(around) for around in self.links])
        inside = plan.land.grown(-plan.unit_pt * 0.3)
        spots = points[~is_used].clip(inside[:2], inside[2:])
        gaps = length(spots[:, None] - np.vstack([points[is_used], self.goal_box.center]))
        # The mean of the nearest few tells a round gap from a long one.
        widths, found = np.sort(gaps, axis=1)[:, :5].mean(axis=1), list[Floats]()
        widths[gaps[:, -1] < plan.goal_pt] = 0
        wanted = (
            min(len(self.grid) // PLACES_PER_CLEARING, MOST_CLEARINGS) if len(self.grid) > FEW_PLACES else 0
        )
        while len(found) < wanted and widths.max(initial=0):
            found.append(spots[widths.argmax()])
            widths[length(spots - found[-1]) < plan.unit_pt * 4] = 0
        return np.array(found).reshape(-1, 2)

    @property
    def pad_pt(self) -> float:
        """Return half the height of the ovals on which the hero and the goal stand."""
        return min(max(self.plan.road_pt * 0.56, self.plan.hero_pt * 0.115), self.plan.road_pt * 0.8)

    @property
    def start_pt(self) -> float:
        """Return the width that each hero may take."""
        across = np.sort([each.x for each in self.stands])
        return float(min([self.plan.hero_pt * 1.15, *np.diff(across) * 0.72]))

    def end_at(self, node: int) -> End:
        (before,) = self.links[node]
        return End(node, self.points[node], unit(self.points[node] - self.points[before]))

    def bends(self, nodes: Sequence[int] | None = None) -> Floats:
        """Return the cubic from door to door for every two ways of each node, or from its door to its end."""
        return self._cubics(self.triples(range(len(self.links)) if nodes is None else nodes))

    def triples(self, nodes: Sequence[int]) -> Ints:
        """Return each node between every two of its neighbours. The end of a road is its own second one."""
        ways = (
            (node, [*self.links[node], node] if len(self.links[node]) == 1 else self.links[node])
            for node in nodes
        )
        triples = [(one, node, other) for node, around in ways for one, other in combinations(around, 2)]
        return np.array(triples, dtype=np.int64).reshape(-1, 3)

    def _cubics(self, triples: Ints) -> Floats:
        before, middle, after = self.points[triples.T]
        a, b = (before + middle) / 2, (middle + after) / 2
        return np.stack([a, (a + 2 * middle) / 3, (b + 2 * middle) / 3, b], axis=1)

    def line(self, nodes: Sequence[int], first: bool = True, last: bool = True) -> Path:
        """Return the middle of the road along these nodes.

        Without `first` or `last` that node only gives the heading, and the line stops at the door before it.
        """
        padded = [*(nodes[:1] if first else ()), *nodes, *(nodes[-1:] if last else ())]
        if len(padded) < 3:
            return Path.join([])
        cubics = self._cubics(np.column_stack([padded[:-2], padded[1:-1], padded[2:]]))
        return Path("M" + "C" * len(cubics), np.concatenate([cubics[0, :1], cubics[:, 1:].reshape(-1, 2)]))

    def nodes_along(self, places: Sequence[int]) -> list[int]:
        """Return the nodes of a walk, which has one more for each tunnel."""
        nodes = [places[0]]
        for a, b in pairwise(places):
            nodes += [self.under[step], b] if (step := frozenset((a, b))) in self.under else [b]
        return nodes

    def stretches(self) -> Iterator[list[int]]:
        """Yield the nodes of each stretch of road between two forks or ends."""
        seen = set()
        for first, around in enumerate(self.links):
            for second in around if len(around) != 2 else ():
                nodes = [first, second]
                while (first, second) not in seen and len(self.links[nodes[-1]]) == 2:
                    nodes.append(sum(self.links[nodes[-1]]) - nodes[-2])
                if (first, second) not in seen:
                    seen.add((nodes[-1], nodes[-2]))
                    yield nodes

    @cached_property
    def middles(self) -> Floats:
        """Return each node's point on the road, which cuts the corner of a bend."""
        middles = self.points.copy()
        for node, around in enumerate(self.links):
            if len(around) > 1:
                middles[node] = self.points[node] * 0.75 + self.points[around].mean(axis=0) * 0.25
        return middles

    def door(self, a: int, b: int) -> tuple[Floats, Floats]:
        """Return the point of the road between two places, and its heading there from the first."""
        b = self.under.get(frozenset((a, b)), b)
        return (self.points[a] + self.points[b]) / 2, unit(self.points[b] - self.points[a])

    @cached_property
    def samples(self) -> Floats:
        """Return points close together along the middle of every road."""
        return np.concatenate(Path.curves(self.bends()).flattened(10))
