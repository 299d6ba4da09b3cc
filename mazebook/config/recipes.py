"""What an entry asks for at each of its positions: lists take turns, ramps run, and seeds are derived."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import astuple, replace
from typing import Any, NamedTuple, TypeVar

from mazebook.config.entry import Entry
from mazebook.config.kind_keys import KindKeys
from mazebook.core.rng import derive
from mazebook.core.values import Ramp
from mazebook.kinds.registry import kind_of
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.levels import FIENDISH, LEVELS
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.shape import RECTANGLE, Shape, silhouette

T = TypeVar("T")

_SEEDING_KEYS = (
    "size",
    "generator",
    "grid",
    "shape",
    "gates",
    "braid",
    "weave",
    "difficulty",
    "percentile",
    "effort",
    "kind",
    *KindKeys.model_fields,
)


class Position(NamedTuple):
    """One maze of an entry, counted from 0."""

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

    def value(self, values: Sequence[Any]) -> Hashable:
        return self.whole(values) if isinstance(values[0], Ramp) else self.turn(values)

    def size(self, ramps: Sequence[Ramp[Size]]) -> Size | None:
        if not (ramp := self.turn(ramps)):
            return None
        columns, rows = (
            round(self.between(*ends)) for ends in zip(ramp.first.both, ramp.last.both, strict=True)
        )
        return Size(columns, rows if ramp.first.rows else None)

    def level(self, ramps: Sequence[Ramp[str]]) -> tuple[str, float | None]:
        """A ramp shares its mazes evenly among its levels, and climbs through the band of each."""
        ramp = ramps[self.at % len(ramps)]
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


def _shapes(entry: Entry) -> tuple[Shape, ...]:
    """A text's line break is a space unless the entry has an `outline`, so older books keep their mazes."""
    folds = "outline" not in entry.model_fields_set
    return tuple(
        replace(shape, value=shape.folded if folds else shape.value, folded=None) if shape.folded else shape
        for shape in entry.shape
    )


def recipe_at(entry: Entry, position: Position, seed: str = "0") -> Recipe:
    entry = entry.at(position.at)
    shape = _shapes(entry)[position.at % len(entry.shape)]
    difficulty, percentile = position.level(entry.difficulty)
    recipe = Recipe(
        size=position.size(entry.size),
        generator=entry.generator[position.at % len(entry.generator)],
        grid=entry.grid[position.at % len(entry.grid)],
        shape=replace(shape, smooth=position.turn(entry.outline) == "smooth" and shape != RECTANGLE),
        gates=entry.gates[position.at % len(entry.gates)],
        braid=round(position.number(entry.braid) or 0, 4),
        weave=round(position.number(entry.weave) or 0, 4),
        difficulty=difficulty,
        percentile=position.turn(entry.percentile) if entry.percentile else percentile,
        effort=position.whole(entry.effort),
        seed=seed,
        kind=entry.kind[0],
        fair=entry.fair,
    )
    keeps_to_route = bool(position.turn(entry.trail)) if entry.one_route == "auto" else entry.one_route
    recipe = replace(recipe, one_route=bool(keeps_to_route and recipe.braid))
    kind, age = kind_of(recipe), position.whole(entry.age)
    own = {key: getattr(entry, key) for key in KindKeys.model_fields if key in kind.keys}
    recipe = recipe.with_own(**{key: position.value(values) for key, values in own.items() if values})
    return kind.for_age(recipe, age) if age else recipe


def entry_seeds(entries: Sequence[Entry], book_seed: str) -> Iterator[str]:
    """A seed from each entry's maze settings, so that no other entry and no change of look can move it.

    Entries with the same settings are told apart by their order. What this spells is part of config
    version 1: a change here would change every book.
    """
    seen: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        keys = (*_SEEDING_KEYS, *(() if entry.size else ("corridor",) if entry.corridor else ("age",)))
        changed = [key for key in keys if getattr(entry, key) != Entry.model_fields[key].default]
        values = {**vars(entry), "shape": _shapes(entry)}
        settings = ";".join(f"{key}={','.join(map(_spelled, values[key]))}" for key in changed)
        settings += ";roster" * bool(entry.roster)
        # Pupils' names already tell two classes apart, so neither class moves the other's mazes.
        alike = settings, entry.roster.file if entry.roster and not entry.roster.same_maze else ""
        yield derive(book_seed, settings, seen[alike])
        seen[alike] += not (entry.seed or entry.page)


def _spelled(value: Any) -> str:
    if isinstance(value, Ramp):
        return "..".join(map(_spelled, astuple(value)))
    if isinstance(value, Size):
        return "{}x{}".format(*value.both)
    if isinstance(value, Shape):
        return f"{value.kind}:{silhouette(value).digest if value.goes_by_mask else value.value}"
    # 1cm and 10mm differ in their last bits.
    return str(round(value, 4) if isinstance(value, float) else value)


def seed_at(entry: Entry, entry_seed: str, at: int, *pupil: object) -> str:
    """An entry's own seed is its first maze's, exactly, so that a manifest's recipe gives that maze again."""
    seed = entry.seed[at % len(entry.seed)] if entry.seed else entry_seed
    if pupil or at >= len(entry.seed):
        seed = derive(seed, at, *pupil)
    return seed
