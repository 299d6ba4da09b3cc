"""What each version of the config means: a table of defaults, and nothing else.

No other code asks which version it has, and every key works in every version. A released table never
changes, since that would change people's books: a better default goes into a new one.
"""

from mazebook.config.entry import Entry
from mazebook.core.errors import InputError
from mazebook.core.values import tidy

UNSTATED = 2
"""The version of a config that gives none."""

DEFAULTS = {
    1: Entry.model_construct(),
    2: Entry.model_construct(decoys="graded", fair=True, fit=True, one_route="auto", outline=("smooth",)),
}
"""What lies under a config's own `defaults`. Version 1's are the defaults of the fields of `Entry`."""


def parse_version(text: str) -> int:
    if (number := tidy(text).removesuffix(".0")) not in map(str, DEFAULTS):
        known = " and ".join(map(str, DEFAULTS))
        raise InputError(
            f'this mazebook reads versions {known}, not "{text}"; write {max(DEFAULTS)}, or upgrade mazebook'
        )
    return int(number)
