"""What the site says about each generator and solver."""

from collections.abc import Iterable
from dataclasses import dataclass
from inspect import getdoc, getmodule

from mazebook.maze.generators.registry import GENERATORS
from mazebook.output.site.words import Words

LIVE = ("dfs", "hunt-and-kill", "origin-shift", "solution-first", "prim", "kruskal")
"""The generators that the site's JavaScript has. It replays the others."""
SOLVERS = ("breadth-first", "bidirectional", "dijkstra")


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    method: str
    look: str

    @property
    def live(self) -> bool:
        return self.name in LIVE


def lesson(name: str, words: Words) -> Lesson:
    """A generator with no lesson in the catalogue is explained by its docstrings."""
    if f"lesson.{name}.title" in words.messages:
        return Lesson(name, *(words.say(f"lesson.{name}.{part}") for part in ("title", "method", "look")))
    steps = GENERATORS[name].steps
    return Lesson(name, name.capitalize(), getdoc(steps) or "", getdoc(getmodule(steps)) or "")


def lessons(names: Iterable[str], words: Words) -> list[Lesson]:
    return [lesson(name, words) for name in names]
