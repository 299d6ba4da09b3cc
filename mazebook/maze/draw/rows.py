"""What the pages need from a kind whose puzzles are strips."""

from abc import ABC, abstractmethod

from mazebook.core.geometry import Box
from mazebook.maze.draw.look import Look
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe


class InRows(ABC):
    """Those that share a page lie one above another, each across its whole width."""

    @abstractmethod
    def size_for_room(self, recipe: Recipe, look: Look, room: Box, corridor_pt: float | None) -> Size:
        """The size that fills the room, with corridors at least so wide if it can. None goes by the level."""
