"""The registry names every kind of puzzle. No other module imports a particular kind."""

from collections.abc import Iterable, Mapping
from inspect import getfile
from pathlib import Path

from mazebook.core.words import read_words
from mazebook.kinds.collect import Collect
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
from mazebook.kinds.walled import has_roads
from mazebook.kinds.which import Which
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import PLAIN, Recipe

KINDS: dict[str, Kind] = {
    PLAIN: PlainMaze(),
    "jump": Jump(),
    "reveal": Reveal(),
    "keys": Keys(),
    "one-way": OneWay(),
    "floors": Floors(),
    "which": Which(),
    "collect": Collect(),
    "rule": Rule(),
    "quiz": Quiz(),
    "trace": Trace(),
}


def kind_of(recipe: Recipe) -> Kind:
    return KINDS[recipe.kind]


def implying_key(name: str) -> str | None:
    """Return the key of a kind's own, if it has one, with which an entry need not name the kind."""
    return next((key for key, option in KINDS[name].options.items() if option.implies_kind), None)


def words_of(name: str) -> Mapping[str, str]:
    """Return what the words.yaml in a kind's folder holds. Each phrase's name begins with its language."""
    return read_words(Path(getfile(type(KINDS[name]))).with_name("words.yaml"))


def maths_words() -> Mapping[str, str]:
    """Return the words that questions of maths have, which several kinds share."""
    return read_words(Path(__file__).with_name("maths") / "words.yaml")


def all_examples() -> dict[str, Example]:
    return {example.name: example for kind in KINDS.values() for example in kind.examples}


def needed_examples(puzzles: Iterable[Puzzle]) -> list[str]:
    """Return the names of the examples that explain these puzzles, in the order of `all_examples`.

    Roads are explained with roads, and walls with walls. A rule that holds for both is shown once.
    """
    needed = {
        each.name
        for puzzle in puzzles
        for each in kind_of(puzzle.recipe).examples
        if has_roads(each.recipe) == has_roads(puzzle.recipe) and each.explains(puzzle)
    }
    by_rule: dict[str, str] = {}
    for name, example in all_examples().items():
        if name in needed:
            by_rule.setdefault(example.phrase, name)
    return [*by_rule.values()]
