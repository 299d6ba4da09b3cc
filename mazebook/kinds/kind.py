"""This is all that the rest of mazebook may ask of a kind of puzzle.

A kind answers what must be known before a puzzle exists. What follows from one puzzle, such as its moves
and its JSON, is asked of the `Puzzle`, and what follows from drawing it is asked of its `Ink`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from mazebook.core.errors import Problem
from mazebook.core.geometry import Box
from mazebook.core.keys import Key
from mazebook.core.signs import Signs
from mazebook.kinds.ink import Ink
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.maker import Maker
from mazebook.maze.making.puzzle import Puzzle, WalledPuzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.trail import Trail, lay_trail
from mazebook.maze.worlds.world import Scenario


class Example(NamedTuple):
    """An example is a small puzzle for the how-to-play page."""

    name: str
    phrase: str
    """This names the rule that is printed beside it."""
    recipe: Recipe
    solved: bool = True
    style: str | None = None
    explains: Callable[[Any], bool] = lambda puzzle: True
    """A book shows the example if this is true of one of its puzzles of the kind."""


class Kind(Maker):
    """A kind holds no state. As a `Maker` it also chooses sizes and offers candidates to the search."""

    options: Mapping[str, Key[Any]] = MappingProxyType({})
    """It declares these entry keys itself, and reads their values with `recipe.option`."""
    keys: tuple[str, ...] = ()
    """It uses these of the entry keys that only some kinds can, such as `grid`."""
    examples: Sequence[Example]
    ink: type[Ink[Any]]
    """This class draws its puzzles."""
    is_lettered: bool = False
    """Its cells hold text, so pages must be planned with cells that are large enough to read."""
    fills_room: bool = False
    """It is stretched over its room, so a wide room needs more columns than rows."""
    has_few_efforts: bool = False
    """Its efforts lie far apart, so an `effort` gets the nearest and is never refused."""
    sets_task: bool = False
    """In a world its instruction is the page's whole task, so the story's own is left out."""

    @abstractmethod
    def conflicts(self, recipe: Recipe) -> list[Problem]:
        """Return a problem for each of the recipe's settings that cannot work."""

    @abstractmethod
    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        """Return how large a puzzle comes out in this room. Pages are planned before any puzzle is made."""

    def for_age(self, recipe: Recipe, age: int) -> Recipe:
        """Return the recipe with all that an age decides besides the size, so that it needs no age."""
        return recipe

    def trail_of(self, recipe: Recipe) -> Trail | None:
        """Return the word that its route spells, if a key of its own gives one."""
        return None

    def spelling(self, recipe: Recipe, trail: Trail | None) -> Recipe:
        """Return the recipe with another word in place of its `trail_of`."""
        return recipe

    def trail_on(self, puzzle: Puzzle, trail: Trail) -> Mapping[int, str]:
        """Return the trail's label or a decoy for each cell that has one."""
        assert isinstance(puzzle, WalledPuzzle), "a kind without walls lays its own trail"
        return lay_trail(puzzle, trail)

    def with_signs(self, recipe: Recipe, signs: Signs) -> Recipe:
        """Return the recipe with the book's way to write maths, which changes its labels and nothing else."""
        return recipe

    def words_in(self, scenario: Scenario, language: str) -> Mapping[str, str]:
        """Return those phrases of its instruction for which a world has sentences of its own."""
        return {}

    def instruction(self, recipe: Recipe, words: Mapping[str, str], text: str) -> str:
        """Return the line that is printed with each puzzle. The author's own `text` comes before it."""
        return words[_phrase_name(recipe)]


class InRows(ABC):
    """A kind whose puzzles are strips adds this. Those that share a page lie one above another."""

    @abstractmethod
    def size_for_room(self, recipe: Recipe, look: Look, room: Box, corridor_pt: float | None) -> Size:
        """Return the size that fills the room with corridors so wide. Without a width the level decides."""


def example_of(recipe: Recipe) -> Example:
    """Return the usual example, which has its kind's name and the phrase `how_` with that name."""
    return Example(recipe.kind, f"how_{_phrase_name(recipe)}", recipe)


def _phrase_name(recipe: Recipe) -> str:
    return recipe.kind.replace("-", "_")
