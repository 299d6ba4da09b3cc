"""Walled mazes from a recipe."""

from mazebook.puzzles.puzzle import Puzzle, make_puzzle
from mazebook.puzzles.recipe import Recipe


def first_maze(recipe: Recipe) -> Puzzle:
    """The first that the recipe's seed gives, for a decoration or a lesson."""
    return make_puzzle(recipe)
