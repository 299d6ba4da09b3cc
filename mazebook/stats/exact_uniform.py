"""This works out the mean solution length over all perfect mazes of a grid, in polynomial time.

After Kenyon and Wilson, for gates on the outer wall. Draw a ray to the outside from a face beside the edge
uv, and flip the sign of the Laplacian's entries for each edge that the ray crosses. Delete the rows of the
two gates and the columns u and v. The size of that determinant is the number of mazes whose solution uses uv,
and the mean length is 1 plus the sum of those numbers over the number of mazes.

A ray crosses few edges, so by the matrix determinant lemma each large determinant is a small one made of
entries of a single inverse.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazebook.maze.grids.grid import Grid

Matrix = NDArray[Any]
"""A matrix holds floats, or Python's unbounded integers."""
Edge = tuple[int, int]


def uniform_mean(grid: Grid, start: int, finish: int) -> float:
    inverse = np.linalg.inv(_grounded_laplacian(grid, start))
    return 1 + sum(abs(float(np.linalg.det(minor))) for minor in _minors(grid, start, finish, inverse, 1))


def uniform_mean_fraction(grid: Grid, start: int, finish: int) -> Fraction:
    laplacian = _grounded_laplacian(grid, start)
    mazes, adjugate = _eliminated(np.hstack([laplacian, np.eye(len(grid))]).astype(int).astype(object))
    minors = _minors(grid, start, finish, adjugate, mazes)
    return sum((abs(Fraction(_eliminated(minor)[0], mazes ** len(minor))) for minor in minors), Fraction(1))


def _grounded_laplacian(grid: Grid, start: int) -> Matrix:
    """Return the Laplacian with 1 added at the start, so that its determinant counts the mazes.

    The extra 1 lies in a row that every minor deletes.
    """
    laplacian = np.zeros((len(grid), len(grid)))
    for cell, around in enumerate(grid.neighbors):
        laplacian[cell, around] = -1
        laplacian[cell, cell] = len(around) + 1 if cell == start else len(around)
    return laplacian


def _minors(grid: Grid, start: int, finish: int, inverse: Matrix, scale: int) -> Iterator[Matrix]:
    """Yield for each edge `scale` times a matrix whose determinant is ± its chance of being on the way."""
    for edge, ray in _rays(grid):
        near, far = [a for a, _ in ray], [b for _, b in ray]
        minor = inverse[np.ix_([*far, *near, *edge], [*near, *far, start, finish])]
        flipped = np.arange(2 * len(ray))
        minor[:, flipped] *= 2
        minor[flipped, flipped] += scale
        yield minor


def _rays(grid: Grid) -> Iterator[tuple[Edge, list[Edge]]]:
    """Yield each edge, with the edges that are crossed on the shortest way out from a face beside it.

    The faces between cells are the corners where walls meet, so a ray is a walk along walls to the rim.
    """
    inner = slice(grid.inner_count)
    walls = list(
        zip(grid.ends[inner].tolist(), grid.sides[inner].tolist(), grid.passable[inner], strict=True)
    )
    onward: list[list[tuple[int, list[Edge]]]] = [[] for _ in grid.points]
    for (one, other), (a, b), passable in walls:
        crossed = [(a, b)] if passable else []
        onward[one].append((other, crossed))
        onward[other].append((one, crossed))

    rays: dict[int, list[Edge]] = {corner: [] for corner in grid.ends[grid.rim].ravel().tolist()}
    reached = list(rays)
    for corner in reached:
        for other, crossed in onward[corner]:
            if other not in rays:
                rays[other] = rays[corner] + crossed
                reached.append(other)

    for (one, other), (a, b), passable in walls:
        if passable:
            yield (a, b), min(rays[one], rays[other], key=len)


def _eliminated(matrix: Matrix) -> tuple[int, Matrix]:
    """Turn [A | B] into d = ±det A and d A⁻¹ B by Bareiss's elimination, in whole numbers throughout."""
    previous = 1
    for row in range(len(matrix)):
        usable = np.flatnonzero(matrix[row:, 0])
        if not len(usable):
            return 0, matrix
        matrix[[row, row + usable[0]]] = matrix[[row + usable[0], row]]
        pivot, kept = matrix[row, 0], matrix[row, 1:]
        matrix = (matrix[:, 1:] * pivot - np.outer(matrix[:, 0], kept)) // previous
        matrix[row], previous = kept, pivot
    return previous, matrix
