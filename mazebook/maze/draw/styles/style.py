"""What a wall style provides."""

from collections.abc import Callable
from dataclasses import dataclass

from mazebook.core.geometry import Bools, Path
from mazebook.maze.grids.grid import Grid


@dataclass(frozen=True)
class Style:
    walls: Callable[[Grid, Bools], Path] | None
    """The path of the closed edges. None outlines curving corridors instead.

    A woven maze has outlined corridors in every style: a bridge needs room beside it to be seen.
    """
    centered: bool = False
    """Without `walls`: only the corridors' middles are drawn, as lines to follow."""
    crisp: bool = False
    """Square corners, where the walls meet at right angles."""
    rim: Callable[[Grid, Bools], Path] | None = None
    """The outer part of `walls`, for a style that leaves the grid's outline where walls meet."""
    bend: Callable[[Path, str], Path] | None = None
    """Moves every line, given the maze's id, by at most `sway`."""
    sway: float = 0.0
    """In units of the grid."""
