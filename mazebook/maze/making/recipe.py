"""What to make: every setting that decides a maze, and none that decides how it looks."""

import json
from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any, Self

from mazebook.maze.grids.registry import TILINGS, Size
from mazebook.maze.shapes.shape import RECTANGLE, Shape

PLAIN = "maze"
"""The kind of a recipe that names none."""
THROUGH = "through"
GATES = ("auto", "top-bottom", "left-right", "corners", "farthest", "center", THROUGH)
SIDES = ("top", "bottom", "left", "right")
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
PLACES = (*SIDES, *CORNERS, "center")

Place = str | tuple[int, int]
"""A name, or a column and a row counted from 1."""


class Compound(ABC):
    """A value of a recipe that a config writes as keys. It is frozen, and its `str` goes into seeds."""

    @property
    @abstractmethod
    def written(self) -> object:
        """As a config gives it."""

    def __str__(self) -> str:
        return json.dumps(self.written, sort_keys=True)


@dataclass(frozen=True)
class Places(Compound):
    """Gates that are placed one by one."""

    start: Place = "top"
    finish: Place = "bottom"
    chamber: int = 0
    """The width in cells of a room in the middle."""

    @property
    def written(self) -> object:
        ends = {"start": self.start, "finish": self.finish}
        places = {key: place if isinstance(place, str) else list(place) for key, place in ends.items()}
        return places | ({"chamber": self.chamber} if self.chamber else {})


@dataclass(frozen=True)
class Recipe:
    size: Size | None = None
    """None leaves it to follow from the effort, or else from the difficulty."""
    generator: str = "dfs"
    grid: str = "square"
    shape: Shape = RECTANGLE
    gates: str | Places = "auto"
    braid: float = 0.0
    weave: float = 0.0
    difficulty: str = "any"
    percentile: float | None = None
    """Where in the difficulty's band to aim, which is how a ramp rises within one level."""
    effort: int | None = None
    seed: str = "0"
    kind: str = PLAIN
    kind_options: tuple[tuple[str, Hashable], ...] = ()
    """These are the keys that only its kind has, with their values."""
    fair: bool = False
    one_route: bool = False
    """Its loops all lie in side branches, so that no way to the finish leaves the solution."""
    grain: str = ""
    """A grid of lanes has this seed. It is the recipe's own, and stays so while a sample tries others."""

    def with_own_grain(self) -> Self:
        return replace(self, grain=self.seed if TILINGS[self.grid].grain else "")

    def option(self, key: str) -> Any:
        """Return the value of one of its kind's own keys, or None if it has no default and was not given."""
        return dict(self.kind_options).get(key)

    def with_options(self, **values: Hashable) -> Self:
        return replace(self, kind_options=tuple(sorted((dict(self.kind_options) | values).items())))
