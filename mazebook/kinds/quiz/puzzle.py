"""A quiz as it is made."""

from dataclasses import dataclass
from typing import NamedTuple

from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.questions import Questions, Sums
from mazebook.maze.making.recipe import Recipe

USUAL_QUESTIONS = Sums("add")


class Exit(NamedTuple):
    to: int
    answer: str


@dataclass(frozen=True, eq=False, kw_only=True)
class QuizPuzzle(Puzzle):
    """Its labels are the questions. The finish has none."""

    exits: tuple[tuple[Exit, ...], ...]
    """Of each box, the right one first."""


def questions_of(recipe: Recipe) -> Questions:
    return recipe.get("questions") or USUAL_QUESTIONS
