"""Roads ease their bends and push each other away, as elastic rods would, and make room for the scenery."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Bools, Box, Floats, Ints, length, unit
from mazebook.maze.grids.grid import Links
from mazebook.maze.worlds.plan import Plan

ROUNDS = 48
GROWING_ROUNDS = 24
"""What needs room grows from nothing during these, so that it never starts beyond another road."""
STIFFNESS = 0.09
APART = 0.92
"""Roads that are nearer than this many pitches push each other away."""
RAMP = 3.1
"""A fork is this many widths of the road from the middle of a bridge."""
STOPS_APART = 2.9
"""Two things that lie on neighbouring places are this many of their radii apart."""
LAST_STEP = 0.62
"""The last step of a dead end is this share of a pitch, which leaves room for what blocks it."""


class Fixture(NamedTuple):
    """A fixture is a box that the roads must keep away from, but for the nodes that lead into it."""

    box: Box
    nodes: list[int]


class Network(NamedTuple):
    """A network is roads as joined nodes, with all that they must make room for."""

    links: Links
    points: Floats
    is_fixed: Bools
    dead_ends: list[int]
    stops: list[int]
    """The road widens at these nodes, so they keep further from the edge."""
    bridges: Ints
    """Each row has a node on a bridge and the node under it, which move as one."""
    fixtures: Sequence[Fixture]
    clearings: Floats
    clearing_pt: float
    blocker_pt: float
    phases: Floats
    """The four edges of the land wave with these phases, so that no road along one looks ruled."""

    @property
    def levelled(self) -> Ints:
        """Return the number of each node, where one under a bridge has that of the bridge."""
        numbers = np.arange(len(self.links))
        numbers[self.bridges[:, 1]] = self.bridges[:, 0]
        return numbers


def relaxed(network: Network, plan: Plan, generosity: float) -> Floats:
    """Return the nodes after many small moves. `generosity` is the share of its room that scenery gets."""
    links, points, pitch = network.links, network.points, plan.pitch_pt
    edges = np.array([(a, b) for a, around in enumerate(links) for b in around if a < b])
    degree = np.array([*map(len, links)])
    rest = length(points[edges[:, 0]] - points[edges[:, 1]]).clip(0, pitch * 1.05)
    rest[np.isin(edges, network.dead_ends).any(axis=1)] = pitch * LAST_STEP
    # A fork keeps away from a bridge, or a parapet would stand in its other road. So does a dead end.
    is_ramp = np.isin(edges, network.bridges).any(axis=1) & (degree[edges] != 2).any(axis=1)
    rest[is_ramp] = np.maximum(rest[is_ramp], plan.road_pt * RAMP)
    is_between_stops = np.isin(edges, network.stops).all(axis=1)
    rest[is_between_stops] = np.maximum(rest[is_between_stops], plan.stop_pt * STOPS_APART)
    stiffness = np.where(is_ramp | is_between_stops, 0.3, 0.14)
    crowd, insets = _Crowd(network, plan, edges), np.zeros((len(links), 1))
    insets[network.stops] = plan.stop_pt - plan.road_pt * 0.42

    def summed(nodes: Ints, vectors: Floats) -> Floats:
        return np.column_stack([np.bincount(nodes, vectors[:, axis], len(links)) for axis in (0, 1)])

    def toward_neighbors(values: Floats) -> Floats:
        total = summed(edges.ravel(), values[edges[:, ::-1].ravel()])
        return np.asarray((total / degree.clip(1)[:, None] - values) * (degree > 1)[:, None])

    for done in range(ROUNDS):
        bent = toward_neighbors(points)
        move = np.where((degree > 2)[:, None], bent * 0.35, -toward_neighbors(bent) * STIFFNESS)
        spans = points[edges[:, 1]] - points[edges[:, 0]]
        pull = unit(spans) * ((length(spans) - rest) * stiffness)[:, None]
        move += summed(edges[:, 0], pull) - summed(edges[:, 1], pull)
        move += summed(*crowd.pushes(points, min(done / GROWING_ROUNDS, 1) * generosity, done % 6 == 0))
        move *= np.minimum(1, pitch * 0.07 / length(move).clip(1e-9))[:, None]
        moved = (points + move).clip(plan.land[:2] + insets, plan.land[2:] - insets)
        points = np.where(network.is_fixed[:, None], points, moved)
        points[network.bridges] = points[network.bridges].mean(axis=1, keepdims=True)
    return points


class _Crowd:
    """A crowd is the spots that keep each other away: every node, every door, and what blocks each dead end.

    Each spot is a mixture of two nodes.
    """

    def __init__(self, network: Network, plan: Plan, edges: Ints) -> None:
        self.network, self.plan, self.levelled = network, plan, network.levelled
        used = np.unique(edges)
        tips = np.array([(network.links[end][0], end) for end in network.dead_ends], dtype=np.int64)
        self.nodes = np.concatenate([np.column_stack([used, used]), edges, tips.reshape(-1, 2)])
        self.shares = np.repeat([0, 0.5, 1], [len(used), len(edges), len(tips)])[:, None]
        self.is_blocker = self.shares[:, 0] == 1
        self.is_stop = (self.shares[:, 0] == 0) & np.isin(self.nodes[:, 0], network.stops)
        self.half_pt = max(plan.pitch_pt * APART, plan.road_pt * 2.15) / 2
        self.avoids = np.array([~np.isin(self.nodes, each.nodes).any(axis=1) for each in network.fixtures])
        self.boxes = np.array([each.box for each in network.fixtures])[:, None]
        self.inward = unit(np.array([plan.land.center]) - [each.box.center for each in network.fixtures])
        self.edge_keys = [
            self.levelled[edges] @ each for each in ((len(self.levelled), 1), (1, len(self.levelled)))
        ]
        self.pairs: Ints = np.empty((0, 2), dtype=np.int64)

    def pushes(self, points: Floats, grown: float, looks_again: bool) -> tuple[Ints, Floats]:
        """Return nodes and the pushes on them, while the scenery has this share of its size."""
        plan, blocker_pt = self.plan, self.network.blocker_pt * grown
        before, after = points[self.nodes.T]
        spots = before * (1 - self.shares) + after * self.shares
        spots += unit(after - before) * self.is_blocker[:, None] * (blocker_pt + plan.road_pt * grown) * 0.4
        radii = np.where(
            self.is_blocker, blocker_pt * 0.55 + plan.road_pt * 0.95 - self.half_pt, self.half_pt
        )
        radii[self.is_stop] = self.half_pt + plan.stop_pt - plan.road_pt / 2
        if looks_again:
            self.pairs = self._near(spots, radii.max() * 2.5)
        one, other = self.pairs.T
        between = spots[one] - spots[other]
        overlap = (radii[one] + radii[other] - length(between)).clip(0)
        push = unit(between) * (overlap * (0.12 + overlap / plan.pitch_pt))[:, None]
        which = np.concatenate([one, other, np.arange(len(spots))])
        forces = np.concatenate([push, -push, self._from_scenery(spots, grown)])
        share = self.shares[which]
        return self.nodes[which].T.ravel(), np.concatenate([forces * (1 - share), forces * share])

    def _near(self, spots: Floats, reach_pt: float) -> Ints:
        """Return the pairs that could touch, but for those that are near along one road."""
        from scipy.spatial import KDTree

        pairs = KDTree(spots).query_pairs(reach_pt, output_type="ndarray").astype(np.int64)
        mine, theirs = self.levelled[self.nodes[pairs.T]]
        share_a_node = (mine[:, :, None] == theirs[:, None, :]).any(axis=(1, 2))
        is_node = (mine[:, 0] == mine[:, 1]) & (theirs[:, 0] == theirs[:, 1])
        are_joined = is_node & np.isin(mine[:, 0] * len(self.levelled) + theirs[:, 0], self.edge_keys)
        # Two roads that leave one fork or cross at one bridge do push, which opens the angle between them.
        at_a_fork = share_a_node & (self.shares[pairs, 0] == 0.5).all(axis=1)
        return np.asarray(pairs[~(share_a_node | are_joined) | at_a_fork])

    def _from_scenery(self, spots: Floats, grown: float) -> Floats:
        """Return the pushes of the land's edge, the fixtures and the clearings."""
        network, plan, blocker_pt = self.network, self.plan, self.network.blocker_pt * grown
        waves = np.sin(np.tile(spots[:, ::-1], 2) * 1.5 / plan.pitch_pt + network.phases) + 1
        inset = waves * min(plan.pitch_pt * 0.15, plan.room.width / 65)
        inset[self.is_blocker] = np.array([1, 0, 1, 0]) * (blocker_pt * 0.55 - plan.land.left)
        pushes = (spots.clip(plan.land[:2] + inset[:, :2], plan.land[2:] - inset[:, 2:]) - spots) * 0.3
        reach_pt = np.where(self.is_blocker, blocker_pt * 0.5 + plan.road_pt * 0.7, plan.road_pt * 1.05)
        away = spots - spots.clip(self.boxes[..., :2], self.boxes[..., 2:])
        gaps = length(away)
        outward = np.where(gaps[..., None] > 0, unit(away), self.inward[:, None])
        pushes += (outward * (np.maximum(reach_pt - gaps, 0) * self.avoids)[..., None]).sum(axis=0) * 0.8
        if not len(network.clearings):
            return np.asarray(pushes)
        away = spots[:, None] - network.clearings
        overlaps = ((network.clearing_pt + plan.road_pt) * grown - length(away)).clip(0)
        return np.asarray(pushes + (unit(away) * overlaps[..., None]).sum(axis=1) * 0.55)
