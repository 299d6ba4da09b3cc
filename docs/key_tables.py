"""Write the tables of keys in config.md, and the examples in maths-topics.md: `python docs/key_tables.py`."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from mazebook.config.entry import KIND_OPTIONS, Entry, keys_of
from mazebook.config.settings import Settings
from mazebook.core.keys import Key
from mazebook.core.notation import plain
from mazebook.core.signs import Signs
from mazebook.kinds.registry import KINDS

PUBLISHING_TABS = ("Cover", "Print", "Gallery")
MOST_PARTS = 14
EXAMPLE_AGES = 6, 8, 10, 13


def with_tables(page: str) -> str:
    """Return the page with a fresh table after each comment such as `<!-- keys: maze -->`."""
    of_maze = {name for name, key in Entry.KEYS.items() if key.changes_maze or name in KIND_OPTIONS}
    of_publishing = {name for name, key in Settings.KEYS.items() if key.form.tab in PUBLISHING_TABS}
    tables = {
        "maze": {name: key for name, key in Entry.KEYS.items() if name in of_maze},
        "page": {name: key for name, key in Entry.KEYS.items() if name not in of_maze},
        "book": {name: key for name, key in Settings.KEYS.items() if name not in of_publishing},
        "publishing": {name: key for name, key in Settings.KEYS.items() if name in of_publishing},
    }
    page = re.sub(r"(<!-- examples -->\n\n)(\|.*\n\n?)*", lambda found: found[1] + "".join(_examples()), page)
    return re.sub(
        r"(<!-- keys: (\w+) -->\n\n)(\|.*\n)*",
        lambda found: found[1] + "".join(_rows(tables[found[2]])),
        page,
    )


def _examples() -> Iterator[str]:
    key = Entry.KEYS["questions"]
    assert key.sample
    yield f"| Age | {' | '.join(map(str, EXAMPLE_AGES))} |\n|{'---|' * (len(EXAMPLE_AGES) + 1)}\n"
    for name in key.reader.names:
        labels = (key.sample(name, age, Signs(currency="£")) for age in EXAMPLE_AGES)
        cells = (f"`{each}`" if each.startswith("[") else plain(each) for each in labels)
        yield f"| `{name}` | {' | '.join(cells)} |\n"
    yield "\n"


def _rows(keys: Mapping[str, Key[Any]]) -> Iterator[str]:
    yield "| Key | Meaning | Values, with the default in bold |\n|---|---|---|\n"
    for name, key in keys.items():
        owner = next((f"For `kind: {kind}`." for kind in KINDS if name in keys_of(kind)), "")
        meaning = (owner if name in KIND_OPTIONS else "", key.help, key.manual)
        yield f"| `{name}` | {' '.join(filter(None, meaning))} | {', '.join(_values(key))} |\n"


def _values(key: Key[Any]) -> Iterator[str]:
    default = f"[{', '.join(key.default)}]" if isinstance(key.default, list) else key.default
    if default or key.follows_book:
        yield f"**`{default}`**" if default else "**The book's**"
    names = ("true", "false") if key.reader.plain == "flag" else key.reader.names
    yield from (f"`{name}`" for name in names if name != default)
    if 0 < len(key.reader.parts) <= MOST_PARTS:
        yield f"`{{{', '.join(key.reader.parts)}}}`"


if __name__ == "__main__":
    for file in map(Path(__file__).with_name, ("config.md", "maths-topics.md")):
        file.write_text(with_tables(file.read_text("utf-8")), "utf-8")
