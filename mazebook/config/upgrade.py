"""A config of an earlier version is turned into today's keys here, and no other code knows of the past.

What this does to a released version never changes, since that would change people's books. A better
default means a new version, and the old default then joins the table of each earlier one.
"""

from dataclasses import replace

from mazebook.config.entry import Entry
from mazebook.core.errors import InputError
from mazebook.core.values import tidy

LATEST = 2
EARLIER_DEFAULTS = {
    1: {"decoys": "all", "fair": "false", "fit": "false", "one_route": "false", "outline": "cells"},
}
VERSIONS = tuple(map(str, (*EARLIER_DEFAULTS, LATEST)))


def parse_version(text: str) -> int:
    if (number := tidy(text).removesuffix(".0")) not in VERSIONS:
        known = " and ".join(VERSIONS)
        raise InputError(
            f'this mazebook reads versions {known}, not "{text}"; write {LATEST}, or upgrade mazebook'
        )
    return int(number)


def upgrade(entry: Entry, version: int) -> Entry:
    """Return the entry that gives today what this entry, or recipe, gave in its version."""
    if version == 1 and "outline" not in entry.given:  # a line break in a shape's text was a space
        shapes = (replace(shape, value=shape.one_line or shape.value) for shape in entry.shape)
        entry = entry.having(shape=tuple(shapes))
    defaults = {
        name: Entry.KEYS[name].parse(text) for name, text in EARLIER_DEFAULTS.get(version, {}).items()
    }
    return Entry(defaults).having(**entry.given)
