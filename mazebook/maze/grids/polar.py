"""Rings round a centre cell. A ring doubles its cells when they would grow too wide."""

import numpy as np

from mazebook.core.geometry import Floats
from mazebook.maze.grids.tiling import Cells, Tiling


def ring_counts(rings: int) -> list[int]:
    counts = [1, 6]
    for radius in range(2, rings):
        counts.append(counts[-1] * (2 if radius * 4 >= counts[-1] else 1))
    return counts


def _at(radius: float, turns: Floats) -> Floats:
    return np.stack([np.sin(turns * 2 * np.pi) * radius, -np.cos(turns * 2 * np.pi) * radius], axis=-1)


def cells(rings: int, _: int) -> Cells:
    counts = ring_counts(rings)
    corners, sizes, centers = [_at(1, np.arange(6) / 6)], [[6]], [np.zeros((1, 2))]
    for radius, (count, outer) in enumerate(zip(counts[1:], [*counts[2:], counts[-1]], strict=True), 1):
        index = np.arange(count)[:, None]
        children = outer // count
        rim = _at(radius + 1, (index * children + np.arange(children + 1)) % outer / outer)
        inner = _at(radius, (index + np.array([1, 0])) % count / count)
        corners.append(np.concatenate([rim, inner], axis=1).reshape(-1, 2))
        sizes.append([children + 3] * count)
        centers.append(_at(radius + 0.5, (index[:, 0] + 0.5) / count))
    return Cells(np.concatenate(corners), np.concatenate(sizes), np.concatenate(centers), concentric=True)


POLAR = Tiling(cells, doorway=0.76, least_cells_per_em=16, rings=True)
