"""Strands are lines that never fork or touch. They are shaken until they pass the cells that are worth most.

There is one move: round a ring of three or four cells, open what is shut and shut what is open. That adds a
detour, takes one away, turns a corner inside out, or parts or joins two loops, and whichever it does, every
cell is left with two passages or none. Rings that share no cell move together, as arrays.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from mazebook.core.disjoint import unite
from mazebook.core.geometry import Bools, Ints
from mazebook.core.rng import Stream, shuffle
from mazebook.maze.grids.grid import Grid, Links, links_of

NOISES = 2048
UNUSED = -1


class _Ring(NamedTuple):
    cells: tuple[int, ...]
    edges: tuple[int, ...]
    """These lead from each cell to the next."""


class _Batch(NamedTuple):
    """A batch has rings of one length that share no cell, one in each column."""

    cells: Ints
    edges: Ints


def _rings(grid: Grid) -> list[_Ring]:
    near = grid.neighbors
    edge = {(a, b): at for at, (a, b) in enumerate(grid.sides[: grid.inner_count].tolist())}
    found: list[tuple[int, ...]] = []
    for first, around in enumerate(near):
        for a, b in combinations([cell for cell in around if cell > first], 2):
            if b in near[a]:
                found.append((first, a, b))
            found += [(first, a, far, b) for far in near[a] if far > first and far in near[b]]
    return [
        _Ring(cells, tuple(edge[min(step), max(step)] for step in pairwise((*cells, cells[0]))))
        for cells in found
    ]


def _batches(grid: Grid) -> list[_Batch]:
    """Return the shortest rings in batches. Beside rings of three, those of four only help to join loops."""
    rings, groups = grid.derived(_rings), list[tuple[set[int], list[_Ring]]]()
    shortest = min(len(ring.cells) for ring in rings)
    for ring in (ring for ring in rings if len(ring.cells) == shortest):
        if not (group := next((each for each in groups if each[0].isdisjoint(ring.cells)), None)):
            groups.append(group := (set(), []))
        group[0].update(ring.cells)
        group[1].append(ring)
    return [_Batch(*np.array(members).transpose(1, 2, 0)) for _, members in groups]


def _rings_at(grid: Grid) -> list[list[_Ring]]:
    """Return, for each edge, the rings that it is part of."""
    found: list[list[_Ring]] = [[] for _ in range(grid.inner_count)]
    for ring in grid.derived(_rings):
        for edge in ring.edges:
            found[edge].append(ring)
    return found


class Strands:
    """The strands are closed loops, and at most one line with ends, which stay where they are."""

    def __init__(self, grid: Grid, worth: Ints, random: Stream, barred: Bools | None = None) -> None:
        self.grid, self.worth, self.random = grid, worth, random
        self.opened = np.zeros(grid.inner_count, dtype=bool)
        self.used = np.zeros(len(grid), dtype=bool) if barred is None else barred.copy()
        # The noise is nearly logistic, but comes from arithmetic that every machine rounds alike.
        even = np.array([random() for _ in range(NOISES + len(grid))])
        self._noise = (even - 0.5) / np.sqrt(even * (1 - even) + 0.002)

    def lay(self, line: list[int]) -> None:
        self.opened[self.grid.edges_between(np.array(list(pairwise(line))))] = True
        self.used[line] = True

    def links(self) -> Links:
        return links_of(self.grid.sides[: self.grid.inner_count][self.opened], len(self.grid))

    def shake(self, sweeps: int, heat: float, loops: bool = True) -> None:
        """Make moves that lose about `heat`, and then ever less. Without `loops`, make or join none."""
        opened, used = self.opened, self.used
        batches = [
            (cells, edges, np.roll(edges, 1, axis=0), self.worth[cells])
            for cells, edges in self.grid.derived(_batches)
        ]
        for left in range(sweeps, 0, -1):
            for cells, edges, edges_before, worth in batches:
                ahead, behind, was_used = opened[edges], opened[edges_before], used[cells]
                leaves, enters = ahead & behind, ~(ahead | behind)
                gain = (worth * (enters.view(np.int8) - leaves.view(np.int8))).sum(axis=0)
                at = int(self.random() * NOISES)
                moves = gain > self._noise[at : at + len(gain)] * (heat * left / sweeps)
                moves &= ~(enters & was_used).any(axis=0)
                if not loops:
                    moves &= (ahead ^ behind).sum(axis=0) == 2
                opened[edges] = ahead ^ moves
                used[cells] = was_used ^ ((leaves | enters) & moves)

    def _gain(self, ring: _Ring) -> int | None:
        """Return what a move gains, or None if it would make a fork."""
        gain, behind = 0, self.opened[ring.edges[-1]]
        for cell, edge in zip(*ring, strict=True):
            ahead = self.opened[edge]
            if ahead == behind:
                if not ahead and self.used[cell]:
                    return None
                gain += int(-self.worth[cell] if ahead else self.worth[cell])
            behind = ahead
        return gain

    def _move(self, ring: _Ring) -> None:
        cells, edges = map(list, ring)
        self.used[cells] ^= self.opened[edges] == self.opened[edges[-1:] + edges[:-1]]
        self.opened[edges] ^= True

    def _owners(self) -> list[int]:
        """Return, for each cell, the lowest cell of its strand."""
        links, owner = self.links(), [UNUSED] * len(self.grid)
        for first, around in enumerate(links):
            if around and owner[first] == UNUSED:
                owner[first], found = first, [first]
                for cell in found:
                    for other in links[cell]:
                        if owner[other] == UNUSED:
                            owner[other] = first
                            found.append(other)
        return owner

    def merge(self) -> None:
        """Join the strands that run side by side, which changes no cell."""
        owner = self._owners()
        leaders = list(range(len(owner)))
        between = [
            ring
            for ring in self.grid.derived(_rings)
            if len(ring.cells) == 4
            and owner[ring.cells[0]] != owner[ring.cells[2]]
            and all(owner[cell] != UNUSED for cell in ring.cells)
        ]
        shuffle(self.random, between)
        for ring in between:
            a, b, c, d = self.opened[list(ring.edges)].tolist()
            if a == c != b == d and unite(leaders, owner[ring.cells[0]], owner[ring.cells[2]]):
                self._move(ring)

    def gather(self, end: int) -> None:
        """Leave only the line from `end`. Tie a loop into it if that is worth the link, or else drop it."""
        inner = self.grid.sides[: self.grid.inner_count, 0]
        for _ in range(len(self.grid)):
            self.merge()
            owner = np.array(self._owners())
            if not len(strays := owner[(owner != UNUSED) & (owner != owner[end])]):
                return
            is_stray = owner == np.bincount(strays).argmax()
            if not any(map(self._moved_all, self._ties(is_stray))):
                self.opened[is_stray[inner]] = self.used[is_stray] = False

    def _ties(self, is_stray: Bools) -> Iterator[list[_Ring]]:
        """Yield rows of rings from a loop to another strand, the cheapest first, while they are worth it."""
        rings_at, sides = self.grid.derived(_rings_at), self.grid.sides[: self.grid.inner_count]
        own = np.flatnonzero(self.opened & is_stray[sides[:, 0]]).tolist()
        queue: list[tuple[int, int, list[_Ring]]] = [(0, edge, []) for edge in own]
        seen, most = set[_Ring](), 2 * int(self.worth[is_stray].sum())
        while queue and queue[0][0] <= most:
            cost, edge, row = heappop(queue)
            if row and self.opened[edge]:
                yield row
                continue
            for ring in rings_at[edge]:
                if ring not in seen and (gain := self._gain(ring)) is not None:
                    seen.add(ring)
                    for onward in ring.edges:
                        if onward != edge and not (self.opened[onward] and is_stray[sides[onward, 0]]):
                            heappush(queue, (cost + 1 + max(-gain, 0), onward, [*row, ring]))

    def _moved_all(self, row: list[_Ring]) -> bool:
        """Move each ring in turn, or none if that would make a fork or leave as many strands as before."""
        before, count = (self.opened.copy(), self.used.copy()), len({*self._owners(), UNUSED})
        for ring in row:
            if self._gain(ring) is None:
                break
            self._move(ring)
        else:
            if len({*self._owners(), UNUSED}) < count:
                return True
        self.opened, self.used = before
        return False
