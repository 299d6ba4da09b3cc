"""An entry takes from `defaults`, and a level from its entry, those keys that suit what it asks for."""

from collections.abc import Callable
from typing import Any

from mazebook.config.entry import ROADS, WITH_WALLS, Entry
from mazebook.maze.grids.registry import TILINGS
from mazebook.maze.shapes.shape import RECTANGLE

TONE_STYLES = ("lines", "rounded")


def merged(own: Entry, under: Entry) -> Entry:
    """Return an entry with those keys of `under` that it lacks and its kinds can use.

    `difficulty` and `effort` replace each other, and so do a world, a tone and another grid or a shape.
    """
    own, under = _spelled_out(own), _spelled_out(under)
    usable = (under if "kind" in under.given and "kind" not in own.given else own).usable_keys
    if own.given.keys() & {"difficulty", "effort"}:
        usable -= {"difficulty", "effort", "percentile"}
    if "world" not in usable and under.has_only_roads:
        usable -= {"grid"}
    if own.has_only_roads:
        usable -= WITH_WALLS
    elif own.given.keys() & {"grid", "shape"} or any(own.tone):
        usable -= {"world", "spot", "grid"} if under.has_only_roads and ROADS not in own.grid else set()
    elif "world" in own.given and any(under.world):  # it says "none"
        usable -= {"spot", "grid"}
    if own.tone and all(own.tone):
        usable -= unfit_for_tone(under)
    elif unfit_for_tone(own):
        usable -= {"tone"}
    return Entry({name: value for name, value in under.given.items() if name in usable} | dict(own.given))


def unfit_for_tone(entry: Entry, at: int | None = None) -> set[str]:
    """Return those of an entry's keys that rule out a tone: at one position, or else at any."""
    suits: dict[str, Callable[[Any], object]] = {
        "grid": lambda name: TILINGS[name].grain,
        "shape": RECTANGLE.__eq__,
        "style": TONE_STYLES.__contains__,
    }
    return {
        key
        for key in suits.keys() & entry.given.keys()
        if not all(map(suits[key], entry[key] if at is None else [entry[key][at % len(entry[key])]]))
    }


def _spelled_out(entry: Entry) -> Entry:
    """Return the entry with the kind and the grid that its other keys imply."""
    if "kind" not in entry.given and entry.implied_kinds:
        entry = entry.having(kind=entry.implied_kinds)
    return entry.having(grid=(ROADS,)) if any(entry.world) and "grid" not in entry.given else entry
