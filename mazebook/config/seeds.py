"""Each entry gets a seed from its maze settings, so that no other entry and no change of look can move it.

The text that is spelled here is part of every config version: a change to it would change every book.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from mazebook.config.entry import KIND_OPTIONS, Entry
from mazebook.core.rng import derive
from mazebook.core.values import Ramp
from mazebook.maze.grids.registry import Size
from mazebook.maze.shapes.shape import Shape

_SEEDING = {
    "size": "",
    "generator": "dfs",
    "grid": "square",
    "shape": "named:rectangle",
    "gates": "auto",
    "braid": "0.0..0.0",
    "weave": "0.0..0.0",
    "difficulty": "any..any",
    "percentile": "",
    "effort": "",
    "kind": "maze",
    "picture": "",
    "keys": "3..3",
    "floors": "2..2",
    "starts": "3..3",
    "rule": "",
    "questions": "",
    "path": "straight",
    "guide": "dotted",
}
"""These keys are spelled in this order, each unless it has the value beside it."""
_NOT_SEEDING = ("age", "corridor", "fair", "fit", "one_route", "outline", "reroll", "seed")
"""These change a maze and not its entry's seed, except that `corridor` or `age` stands in for a missing size.
"""


def entry_seeds(entries: Sequence[Entry], book_seed: str) -> Iterator[str]:
    """Yield each entry's seed. Entries with the same settings are told apart by their order."""
    seen: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        settings = ";".join(_settings(entry)) + (";roster" if entry.roster else "")
        # Pupils' names already tell two classes apart, so neither class moves the other's mazes.
        alike = settings, entry.roster.file if entry.roster and not entry.roster.same_maze else ""
        yield derive(book_seed, settings, seen[alike])
        if not (entry.seed or entry.page):
            seen[alike] += 1


def _settings(entry: Entry) -> Iterator[str]:
    """Spell the keys of the tables above, then any newer key that changes a maze, alphabetically."""
    unspoken = dict(_SEEDING)
    if not entry.size:
        unspoken["corridor" if entry.corridor else "age"] = ""
    for name in sorted(entry.given.keys() - {*_SEEDING, *_NOT_SEEDING}):
        if (key := Entry.KEYS[name]).changes_maze or name in KIND_OPTIONS:
            unspoken[name] = _spelled(key.default_value)
    for name, usual in unspoken.items():
        if (text := _spelled(entry[name])) != usual:
            yield f"{name}={text}"


def _spelled(value: Any) -> str:
    if isinstance(value, Ramp):
        return f"{_spelled(value.first)}..{_spelled(value.last)}"
    if isinstance(value, Size):
        return "{}x{}".format(*value.both)
    if isinstance(value, Shape):
        return f"{value.kind}:{value.mask if value.goes_by_mask else value.value}" + (
            ":joined" if value.is_joined else ""
        )
    if type(value) is tuple:
        return ",".join(map(_spelled, value))
    # 1cm and 10mm differ in their last bits.
    return str(round(value, 4) if isinstance(value, float) else value)


def seed_at(entry: Entry, entry_seed: str, at: int, *pupil: object) -> str:
    """Return the seed of the maze at a position.

    An entry's own seed is its first maze's, exactly, so that a manifest's recipe gives that maze again.
    """
    seed = entry.seed[at % len(entry.seed)] if entry.seed else entry_seed
    if pupil or at >= len(entry.seed):
        seed = derive(seed, at, *pupil)
    return seed
