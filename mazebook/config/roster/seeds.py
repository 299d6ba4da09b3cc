"""What each pupil's mazes come from, and the column in which a list can keep that."""

import re
from collections import Counter
from collections.abc import Sequence

from mazebook.config.roster.pupils import Pupil
from mazebook.core.placeholders import mark_name

SEED_HEADER = "Maze seed"

Seed = tuple[str, int]
"""This is a pupil's `seed_key`, and how many pupils had it before."""


def seeds_of(pupils: Sequence[Pupil]) -> list[Seed]:
    """Return seeds that depend on nothing in the rest of the list, unless names repeat."""
    kept = [_parsed(pupil.cells.get(mark_name(SEED_HEADER), "")) for pupil in pupils]
    taken, seen, seeds = set(kept), Counter[str](), []
    for pupil, seed in zip(pupils, kept, strict=True):
        key = pupil.seed_key
        while not seed:
            seed = None if (key, seen[key]) in taken else (key, seen[key])
            seen[key] += 1
        seeds.append(seed)
    return seeds


def seed_text(seed: Seed) -> str:
    """Return the seed as its column holds it."""
    return f"{seed[0]} #{seed[1] + 1}"


def _parsed(cell: str) -> Seed | None:
    if found := re.fullmatch(r"(.+) #([1-9]\d{0,5})", cell):
        return found[1], int(found[2]) - 1
    return (cell, 0) if cell else None
