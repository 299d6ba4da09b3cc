"""Random choices are the same on every machine, in every Python and in the site's JavaScript.

Python promises only that `random()` keeps its stream (MT19937, 53 bits a draw), so every choice is made from
that one call: an index below n is `int(random() * n)`.
"""

import hashlib
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

Stream = Callable[[], float]
"""Each call gives the next number in [0, 1)."""


def stream(*name: object) -> Stream:
    """Return the stream with this name. Its key is the name's UTF-8 bytes, which JavaScript can rebuild."""
    key = "/".join(map(str, name)).encode() + b"\x01"
    return Random(int.from_bytes(key, "little")).random


def derive(*name: object) -> str:
    """Return a short seed that stands for a longer name.

    It starts with a letter so that YAML keeps it as text.
    """
    return "m" + hashlib.sha256("\x1f".join(map(str, name)).encode()).hexdigest()[:11]


def pick(random: Stream, items: Sequence[T]) -> T:
    return items[int(random() * len(items))]


def shuffle(random: Stream, items: list[T]) -> None:
    """Shuffle in place by Fisher and Yates's method, from the last item down."""
    for last in range(len(items) - 1, 0, -1):
        other = int(random() * (last + 1))
        items[last], items[other] = items[other], items[last]


def take(random: Stream, items: list[T]) -> T:
    """Remove a random item in constant time: the last item moves into its place."""
    index = int(random() * len(items))
    item = items[index]
    items[index] = items[-1]
    items.pop()
    return item
