"""The places of a maze of roads leave their lattice, and the roads between them become smooth curves.

Roads straighten their bends and push each other away, as elastic rods would, and make room for the hero,
the goal and whatever stands at a dead end. Every road is then a quadratic B-spline through its places.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, islice, pairwise
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Box, Floats, Ints, Path, length, unit
from mazebook.core.rng import stream
from mazebook.maze.grids.grid import RoadGrid
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.roads import FEW_PLACES, PLACES_PER_CLEARING
from mazebook.maze.worlds.plan import Plan

ROUNDS = 48
STIFFNESS = 0.09
SWAY = 0.3
"""The lattice is first warped by up to this many pitches, so that no two pages have the same grain."""
APART = 0.92
"""Roads that are nearer than this many pitches push each other away."""
CLEARING = 0.9
"""A clearing has this radius, in units of a small tree."""
LAST_STEP = 0.62
"""The last step of a dead end is this share of a pitch, which leaves room for what blocks it."""


class End(NamedTuple):
    """An end is where a road stops, and the way that it was heading."""

    place: int
    point: Floats
    heading: Floats


class RoadMap:
    """A road map has a node for each place, under its number, and more where roads enter and leave."""

    def __init__(self, puzzle: WalledPuzzle, plan: Plan, blocker_pt: float) -> None:
        assert isinstance(puzzle.grid, RoadGrid)
        self.puzzle, self.plan, self.grid = puzzle, plan, puzzle.grid
        self.links = puzzle.maze.links()
        self._points = list(self._on_lattice())
        self._is_fixed = [False] * len(self._points)
        self.under = {frozenset(each[1:]): self._add_tunnel(*each) for each in puzzle.maze.crossings}
        """The node under each bridge is found by the two places that it joins."""
        self.starts = [self._add_start(gate.cell) for gate in puzzle.starts]
        self.finish = self._add_finish(puzzle.finish.cell)
        self.dead_ends = [place for place in range(len(self.grid)) if len(self.links[place]) == 1]
        self.points = _relaxed(self, np.array(self._points), np.array(self._is_fixed), blocker_pt)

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

    def _add_start(self, place: int) -> list[int]:
        """Lead the road up to the hero's feet. Return its nodes from there to the place."""
        plan, x = self.plan, self._points[place][0]
        x = np.clip(x, plan.hero_pt * 0.76, plan.room.right - plan.hero_pt * 0.76)
        return [self._add((x, plan.hero_pt + plan.road_pt * 0.1), place, True), place]

    def _add_finish(self, place: int) -> list[int]:
        """Bend the road round to the foot of the goal. Return its nodes from the place to there."""
        plan, (x, _), side = self.plan, self._points[place], self.grid.goal_side(place)
        farthest = plan.room.width / 2 - plan.goal_pt * 1.18 - plan.road_pt * 0.6
        x = (
            np.clip(x + side * plan.pitch_pt * 0.6 - plan.room.center[0], -farthest, farthest)
            + plan.room.center[0]
        )
        bend = self._add((x - side * plan.road_pt * 0.8, plan.land.bottom), place, True)
        return [place, bend, self._add((x, plan.land.bottom), bend, True)]

    @property
    def goal_box(self) -> Box:
        """Return the square that the goal may fill. It stands just beyond the end of the road."""
        plan, side = self.plan, self.grid.goal_side(self.finish[0])
        x, y = self._points[self.finish[-1]] + (
            side * (plan.goal_pt / 2 + plan.road_pt * 0.3),
            plan.road_pt * 0.15,
        )
        return Box(x - plan.goal_pt / 2, y - plan.goal_pt, x + plan.goal_pt / 2, y)

    def fixtures(self) -> Iterator[tuple[Box, list[int]]]:
        """Yield each box that the roads must keep away from, with the nodes that lead into it."""
        plan = self.plan
        for nodes in self.starts:
            x, y = self._points[nodes[0]]
            yield (
                Box.centered(
                    (x, y - plan.hero_pt / 2), self.start_pt * 1.1, plan.hero_pt + self.pad_pt * 1.5
                ),
                nodes,
            )
        goal = self.goal_box.grown(plan.goal_pt * 0.07)
        yield goal._replace(bottom=plan.room.bottom), self.finish[1:]

    def clearings(self) -> Floats:
        """Return the middles of the widest few gaps between the roads, which are kept for landmarks."""
        points, plan = np.array(self._points), self.plan
        is_used = np.array([bool(around) for around in self.links])
        inside = plan.land.grown(-plan.unit_pt * 0.3)
        spots = points[~is_used].clip(inside[:2], inside[2:])
        gaps = length(spots[:, None] - np.vstack([points[is_used], self.goal_box.center]))
        # The mean of the nearest few tells a round gap from a long one.
        widths, found = np.sort(gaps, axis=1)[:, :5].mean(axis=1), []
        widths[gaps[:, -1] < plan.goal_pt] = 0
        while (
            len(found) < min(len(self.grid) // PLACES_PER_CLEARING, 6)
            and len(self.grid) > FEW_PLACES
            and widths.max(initial=0)
        ):
            found.append(spots[widths.argmax()])
            widths[length(spots - found[-1]) < plan.unit_pt * 4] = 0
        return np.array(found).reshape(-1, 2)

    @property
    def pad_pt(self) -> float:
        """Return half the height of the ovals on which the hero and the goal stand."""
        return max(self.plan.road_pt * 0.56, self.plan.hero_pt * 0.115)

    @property
    def start_pt(self) -> float:
        """Return the width that each hero may take."""
        across = np.sort([self._points[nodes[0]][0] for nodes in self.starts])
        return float(min([self.plan.hero_pt * 1.15, *np.diff(across) * 0.72]))

    def end_at(self, node: int) -> End:
        (before,) = self.links[node]
        return End(node, self.points[node], unit(self.points[node] - self.points[before]))

    def bends(self, nodes: Sequence[int] | None = None) -> Floats:
        """Return the cubic from door to door for every two ways of each node, or from its door to its end."""
        triples = [
            (one, node, other)
            for node in (range(len(self.links)) if nodes is None else nodes)
            for one, other in combinations(self.links[node] * 1 + [node] * (len(self.links[node]) == 1), 2)
        ]
        return self._cubics(np.array(triples, dtype=np.int64).reshape(-1, 3))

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


def _relaxed(roads: RoadMap, points: Floats, is_fixed: np.ndarray, blocker_pt: float) -> Floats:
    """Move the nodes a little at a time, so that no road can jump over another."""
    plan, links, pitch = roads.plan, roads.links, roads.plan.pitch_pt
    edges = np.array([(a, b) for a, around in enumerate(links) for b in around if a < b])
    degree = np.array([*map(len, links)])
    tips = np.array([(links[end][0], end) for end in roads.dead_ends], dtype=np.int64).reshape(-1, 2)
    decks = np.array(
        [(deck, roads.under[frozenset((a, b))]) for deck, a, b in roads.puzzle.maze.crossings], dtype=np.int64
    ).reshape(-1, 2)
    rest = length(points[edges[:, 0]] - points[edges[:, 1]]).clip(0, pitch * 1.05)
    rest[np.isin(edges, tips[:, 1]).any(axis=1)] = pitch * LAST_STEP
    crowd = _Crowd(roads, edges, tips, decks, blocker_pt)

    def summed(nodes: Ints, vectors: Floats) -> Floats:
        return np.column_stack([np.bincount(nodes, vectors[:, axis], len(points)) for axis in (0, 1)])

    def toward_neighbors(values: Floats) -> Floats:
        total = summed(edges.ravel(), values[edges[:, ::-1].ravel()])
        return np.asarray((total / degree.clip(1)[:, None] - values) * (degree > 1)[:, None])

    for done in range(ROUNDS):
        bent = toward_neighbors(points)
        move = np.where((degree > 2)[:, None], bent * 0.35, -toward_neighbors(bent) * STIFFNESS)
        spans = points[edges[:, 1]] - points[edges[:, 0]]
        pull = unit(spans) * (length(spans) - rest)[:, None] * 0.14
        move += summed(edges[:, 0], pull) - summed(edges[:, 1], pull)
        move += summed(*crowd.pushes(points, refresh=done % 6 == 0))
        move *= np.minimum(1, pitch * 0.07 / length(move).clip(1e-9))[:, None]
        points = np.where(is_fixed[:, None], points, (points + move).clip(plan.land[:2], plan.land[2:]))
        points[decks] = points[decks].mean(axis=1, keepdims=True)
    return points


class _Crowd:
    """A crowd is the points that keep each other at a distance. Each is a mixture of two nodes."""

    def __init__(self, roads: RoadMap, edges: Ints, tips: Ints, decks: Ints, blocker_pt: float) -> None:
        self.roads, plan = roads, roads.plan
        used = np.unique(edges)
        ahead = (blocker_pt * 0.4 + plan.road_pt * 0.4) / (plan.pitch_pt * LAST_STEP)
        self.nodes = np.concatenate([np.column_stack([used, used]), edges, tips])
        self.shares = np.repeat([0, 0.5, 1 + ahead], [len(used), len(edges), len(tips)])[:, None]
        half = max(plan.pitch_pt * APART, plan.road_pt * 2.15) / 2
        self.is_blocker = self.shares[:, 0] > 1
        self.radii = np.where(self.is_blocker, blocker_pt * 0.55 + plan.road_pt * 0.95 - half, half)
        self.from_fixtures = np.where(self.is_blocker, blocker_pt * 0.5, plan.road_pt * 0.95)
        self.fixtures = [(box, ~np.isin(self.nodes, own).any(axis=1)) for box, own in roads.fixtures()]
        self.blocker_inset = np.array([1, 0, 1, 0]) * (blocker_pt * 0.55 - plan.land.left)
        self.clearings = roads.clearings()
        self.phases = np.array([*islice(iter(stream(roads.puzzle.id, "coast"), None), 4)]) * 7
        self.same = np.arange(len(roads.links))
        self.same[decks[:, 1]] = decks[:, 0]
        self.pairs: Ints = np.empty((0, 2), dtype=np.int64)
        self.edge_keys = self.same[edges] @ (len(self.same), 1), self.same[edges] @ (1, len(self.same))

    def pushes(self, points: Floats, refresh: bool) -> tuple[Ints, Floats]:
        """Return nodes and the pushes on them."""
        spots = points[self.nodes[:, 0]] * (1 - self.shares) + points[self.nodes[:, 1]] * self.shares
        if refresh:
            self.pairs = self._near(spots)
        one, other = self.pairs.T
        between = spots[one] - spots[other]
        overlap = (self.radii[one] + self.radii[other] - length(between)).clip(0)
        push = unit(between) * (overlap * (0.12 + overlap / self.roads.plan.pitch_pt))[:, None]
        which, forces = (
            np.concatenate([one, other, np.arange(len(spots))]),
            np.concatenate([push, -push, self._from_fixtures(spots)]),
        )
        share = self.shares[which].clip(0, 1)
        return self.nodes[which].T.ravel(), np.concatenate([forces * (1 - share), forces * share])

    def _near(self, spots: Floats) -> Ints:
        """Return the pairs that could touch, but for those that are near along one road."""
        from scipy.spatial import KDTree

        pairs = KDTree(spots).query_pairs(self.radii.max() * 2.5, output_type="ndarray").astype(np.int64)
        mine, theirs = self.same[self.nodes[pairs[:, 0]]], self.same[self.nodes[pairs[:, 1]]]
        share_a_node = (mine[:, :, None] == theirs[:, None, :]).any(axis=(1, 2))
        is_node = (mine[:, 0] == mine[:, 1]) & (theirs[:, 0] == theirs[:, 1])
        are_joined = is_node & np.isin(mine[:, 0] * len(self.same) + theirs[:, 0], self.edge_keys)
        # Two roads that leave one fork or cross at one bridge do push, which opens the angle between them.
        at_a_fork = share_a_node & (self.shares[pairs, 0] == 0.5).all(axis=1)
        return np.asarray(pairs[~(share_a_node | are_joined) | at_a_fork])

    def _from_fixtures(self, spots: Floats) -> Floats:
        """Return the pushes of all that is no road. The land's edge waves, so that no road is ruled."""
        plan = self.roads.plan
        waves = np.sin(np.tile(spots[:, ::-1], 2) * 1.5 / plan.pitch_pt + self.phases) + 1
        inset = np.where(
            self.is_blocker[:, None],
            self.blocker_inset,
            waves * min(plan.pitch_pt * 0.15, plan.room.width / 65),
        )
        pushes = (spots.clip(plan.land[:2] + inset[:, :2], plan.land[2:] - inset[:, 2:]) - spots) * 0.3
        for box, is_other in self.fixtures:
            away = spots - spots.clip(box[:2], box[2:])
            outward = np.where(
                length(away)[:, None] > 0, unit(away), unit(np.subtract(plan.land.center, box.center))
            )
            pushes += outward * ((self.from_fixtures - length(away)).clip(0) * is_other)[:, None] * 0.8
        away = spots[:, None] - self.clearings
        overlaps = (plan.unit_pt * CLEARING + plan.road_pt - length(away)).clip(0)
        return np.asarray(pushes + (unit(away) * overlaps[..., None]).sum(axis=1) * 0.55)
