"""A puzzle's id is a short name that stays the same when it is turned or mirrored."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

import numpy as np
from numpy.typing import NDArray

from mazebook.core.geometry import dot, length, snapped, turned, unit
from mazebook.maze.grids.grid import CarvedGrid, Grid, pairs_of
from mazebook.maze.solving.states import StateGraph

Hashes = NDArray[np.uint64]


def mixed(values: Hashes) -> Hashes:
    """Apply SplitMix64's finaliser, by which every bit of the input reaches every bit of the output."""
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))


def _views(grid: Grid) -> list[Hashes]:
    """Return a hash of each cell's position, for every way of holding the grid.

    The cells at one distance from the middle are the same set however the grid lies. Turning each of the
    smallest such set to face right, plain and mirrored, gives views that do not depend on it either.
    """
    spokes = grid.centers - grid.centers.mean(axis=0)
    distance = snapped(length(spokes), 256)
    values, counts = np.unique(distance[distance > 16], return_counts=True)
    views = []
    for axis in unit(spokes[distance == values[counts == counts.min()][-1]]):
        x, y = dot(spokes, axis), dot(spokes, turned(axis))
        views += [
            mixed(((snapped(x, 16) << 24) + snapped(y * flip, 16)).astype(np.uint64)) for flip in (1, -1)
        ]
    return views


def _name(sums: Iterable[int]) -> str:
    return sha256(str(min(sums)).encode()).hexdigest()[:12]


def fingerprint(maze: CarvedGrid) -> str:
    """Return the id of a maze's walls alone."""
    a, b = maze.passages.T
    return _name(int(mixed(view[a] + view[b]).sum()) for view in maze.grid.derived(_views))


def rules_fingerprint(grid: Grid, graph: StateGraph, labels: Sequence[str]) -> str:
    """Return one id for the moves with their directions, the start, the finish and the cells' text."""
    a, b = np.asarray(graph.cells)[pairs_of(graph.moves)].T
    start, finish = (graph.cells[state] for state in (graph.start, graph.finish))
    cells = [start, finish, *range(len(labels))]
    texts = (text.encode() for text in ("\0start", "\0finish", *labels))
    marks = np.array([int.from_bytes(sha256(text).digest()[:8]) for text in texts], dtype=np.uint64)
    return _name(
        int(mixed(np.concatenate([mixed(view[a]) + view[b], view[cells] + marks])).sum())
        for view in grid.derived(_views)
    )
