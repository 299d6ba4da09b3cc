"""Walls that wobble as if drawn by hand."""

import numpy as np

from mazebook.core.geometry import Bools, Path
from mazebook.core.rng import stream
from mazebook.maze.draw.styles.style import Style
from mazebook.maze.grids.grid import Grid

WAVES = ((1.3, 0.03), (2.9, 0.026), (5.3, 0.018), (8.9, 0.012))
"""Radians to a cell, and height."""


def walls(grid: Grid, closed: Bools) -> Path:
    return Path.curves(grid.curves(np.flatnonzero(closed)))


def wobble(path: Path, seed: str) -> Path:
    """Ripple the whole sheet smoothly, so that lines which met still meet and none cross."""
    random = stream(seed, "sketch")
    points = path.points.copy()
    for frequency, height in WAVES:
        for axis in (0, 1):
            # Waves that run across the way they push bend a line without narrowing the corridor beside it.
            heading = (1 - axis + (random() - 0.5) * 0.7) * np.pi / 2
            phase = path.points[:, 0] * np.cos(heading) + path.points[:, 1] * np.sin(heading)
            points[:, axis] += height * np.sin(frequency * phase + random() * 2 * np.pi)
    return Path(path.ops, points)


SKETCH = Style(walls, bend=wobble, sway=sum(height for _, height in WAVES))
