"""An entry gives a recipe at each of its positions, and a recipe can be written as an entry again."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any, NamedTuple, TypeVar

from mazebook.config.entry import KIND_OPTIONS, ROADS, WITH_WALLS, Entry, keys_of
from mazebook.core.values import Ramp
from mazebook.kinds.registry import kind_of
from mazebook.maze.grids.registry import TILINGS, Size
from mazebook.maze.making.levels import FIENDISH, LEVELS
from mazebook.maze.making.recipe import PLAIN, Compound, Recipe
from mazebook.maze.shapes.shape import RECTANGLE, Shape

T = TypeVar("T")

_RECIPE_KEYS = frozenset(field.name for field in fields(Recipe)) & Entry.KEYS.keys()


class Position(NamedTuple):
    """A position is one maze of an entry, counted from 0. Lists take turns by it, and ramps run along it."""

    at: int
    total: int

    def turn(self, values: Sequence[T]) -> T | None:
        return values[self.at % len(values)] if values else None

    def between(self, first: float, last: float) -> float:
        return first + (last - first) * self.at / max(self.total - 1, 1)

    def number(self, ramps: Sequence[Ramp[float] | Ramp[int]]) -> float | None:
        ramp = self.turn(ramps)
        return self.between(ramp.first, ramp.last) if ramp else None

    def whole(self, ramps: Sequence[Ramp[int]]) -> int | None:
        return None if (number := self.number(ramps)) is None else round(number)

    def value(self, entry: Entry, name: str) -> Any:
        """Return the one value that a key of the entry has here, or None if it has none."""
        if not Entry.KEYS[name].reader.takes_turns:
            return entry[name]
        match value := self.turn(entry[name]):
            case Ramp(Size() as first, Size() as last):
                columns, rows = (
                    round(self.between(*ends)) for ends in zip(first.both, last.both, strict=True)
                )
                return Size(columns, rows if first.rows else None)
            case Ramp(int(first), int(last)):
                return round(self.between(first, last))
            case Ramp(float(first), float(last)):
                return round(self.between(first, last) or 0, 4)
        return value

    def level(self, ramp: Ramp[str]) -> tuple[str, float | None]:
        """Return a difficulty and a percentile. A ramp shares its mazes evenly among its levels."""
        if ramp.first == ramp.last:
            return ramp.first, None
        names = [*LEVELS, FIENDISH]
        first, last = names.index(ramp.first), names.index(ramp.last)
        span = abs(last - first) + 1
        if self.total <= span:
            return names[round(self.between(first, last))], None
        at = self.at if first < last else self.total - 1 - self.at
        step, share = divmod((at + 0.5) * span / self.total, 1)
        name = names[min(first, last) + int(step)]
        return name, LEVELS[name].percentile(share) if name in LEVELS else None


def recipe_at(entry: Entry, position: Position, seed: str = "0") -> Recipe:
    """Return the recipe at a position. A key that its kind cannot use keeps the default of `Recipe`."""
    entry = entry.at(position.at)
    usable = keys_of(entry.kind[0])
    given = {name: position.value(entry, name) for name in usable if name in _RECIPE_KEYS}
    given["difficulty"], percentile = position.level(given["difficulty"])
    if not entry.percentile:
        given["percentile"] = percentile
    if "shape" in given and given["shape"] != RECTANGLE:
        given["shape"] = replace(given["shape"], smooth=position.turn(entry.outline) == "smooth")
    if "tone" in usable and (tone := position.turn(entry.tone)):
        given |= {"shape": tone, "grid": given["grid"] if TILINGS[given["grid"]].grain else "flow"}
    if "one_route" in given:
        wanted = position.turn(entry.trail) if entry.one_route == "auto" else entry.one_route
        given["one_route"] = bool(wanted and given["braid"])
    options = {name: position.value(entry, name) for name in usable if name in KIND_OPTIONS and entry[name]}
    given["seed"] = seed
    recipe = Recipe(**given).with_options(**options)
    age = position.whole(entry.age)
    return kind_of(recipe).for_age(recipe, age) if age else recipe


def recipe_entry(recipe: Recipe) -> dict[str, object]:
    """Return the keys, as a config writes them, of an entry that gives this very maze in any version."""
    values = {name: getattr(recipe, name) for name in _RECIPE_KEYS} | dict(recipe.kind_options)
    if recipe.kind == PLAIN:
        del values["kind"]
    if recipe.effort and recipe.difficulty == "any":
        del values["difficulty"]
    if not recipe.braid:
        del values["one_route"]
    if recipe.shape.subject:
        values |= {"shape": None, "tone": recipe.shape.subject}
    elif recipe.shape != RECTANGLE:
        values["outline"] = "smooth" if recipe.shape.smooth else "cells"
    usable = {*keys_of(recipe.kind)} - (WITH_WALLS if recipe.grid == ROADS else set())
    return {
        name: written(values[name]) for name in Entry.KEYS if name in usable and values.get(name) is not None
    }


def written(value: object) -> object:
    """Return a value of a recipe as a config writes it."""
    if isinstance(value, Shape):
        if value.kind == "named":
            return value.value
        text = value.lines if value.kind == "text" and len(value.lines) > 1 else value.value
        more = {"font": value.font and value.font.name, "joined": value.is_joined}
        return {value.kind: text, **{key: each for key, each in more.items() if each}}
    if isinstance(value, Size):
        return str(value)
    return value.written if isinstance(value, Compound) else value
