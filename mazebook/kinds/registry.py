"""Every kind of puzzle by name."""

from typing import Any

from mazebook.kinds.jump import Jump
from mazebook.kinds.kind import Example, Kind
from mazebook.kinds.maze import PlainMaze
from mazebook.puzzles.recipe import PLAIN, Recipe

KINDS: dict[str, Kind[Any]] = {
    PLAIN: PlainMaze(),
    "jump": Jump(),
}


def kind_of(recipe: Recipe) -> Kind[Any]:
    return KINDS[recipe.kind]


def all_examples() -> dict[str, Example]:
    return {name: example for kind in KINDS.values() for name, example in kind.examples.items()}
