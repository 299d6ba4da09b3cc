"""Every kind of puzzle by name."""

from collections.abc import Iterable, Mapping
from inspect import getfile
from pathlib import Path
from typing import Any

from mazebook.core.words import read_words
from mazebook.kinds.floors import Floors
from mazebook.kinds.jump import Jump
from mazebook.kinds.keys import Keys
from mazebook.kinds.kind import Example, Kind
from mazebook.kinds.maze import PlainMaze
from mazebook.kinds.one_way import OneWay
from mazebook.kinds.quiz import Quiz
from mazebook.kinds.reveal import Reveal
from mazebook.kinds.rule import Rule
from mazebook.kinds.trace import Trace
from mazebook.kinds.which import Which
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import PLAIN, Recipe

KINDS: dict[str, Kind[Any]] = {
    PLAIN: PlainMaze(),
    "jump": Jump(),
    "reveal": Reveal(),
    "keys": Keys(),
    "one-way": OneWay(),
    "floors": Floors(),
    "which": Which(),
    "rule": Rule(),
    "quiz": Quiz(),
    "trace": Trace(),
}


def kind_of(recipe: Recipe) -> Kind[Any]:
    return KINDS[recipe.kind]


def words_of(name: str) -> Mapping[str, str]:
    """Return what the words.yaml in a kind's folder holds. Each phrase's name begins with its language."""
    return read_words(Path(getfile(type(KINDS[name]))).with_name("words.yaml"))


def all_examples() -> dict[str, Example]:
    return {name: example for kind in KINDS.values() for name, example in kind.examples.items()}


def needed_examples(puzzles: Iterable[Puzzle]) -> list[str]:
    """The names of those that explain these puzzles, in the order of `all_examples`."""
    needed = {name for puzzle in puzzles for name in kind_of(puzzle.recipe).examples_for(puzzle)}
    return [name for name in all_examples() if name in needed]
