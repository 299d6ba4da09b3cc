"""Each of a class list's own levels may have work of its own."""

from collections.abc import Iterator, Mapping
from typing import Any

from mazebook.config.document import Location, key_name
from mazebook.config.entry import Entry
from mazebook.config.roster.words import LEVELS
from mazebook.config.settings import Settings
from mazebook.core.errors import fill_in
from mazebook.core.tables import plain

SIZING = {"size", "corridor"}
LOOKS = (
    *("text_size", "colors", "markers", "style", "material", "wall", "art", "rotate", "decorate", "frame"),
    *("world", "scenery", "scene", "title", "text", "level", "rating"),
)
"""These keys change how a sheet looks, and not the work that it sets."""


def level_names(data: dict[str, Any]) -> frozenset[str]:
    """Return the levels that a config names, before it is read.

    Its class lists cannot be read without them.
    """
    pages = data.get("pages")
    entries = [data.get("defaults"), *(pages if isinstance(pages, list) else ())]
    tables = (entry.get("levels") for entry in entries if isinstance(entry, dict))
    return frozenset(name for table in tables if isinstance(table, dict) for name in table)


def level_entries(settings: Settings, index: int) -> dict[str, Entry]:
    """Return each level of an entry with its keys over the entry's. A level's `age` sets its size."""
    found = {}
    for name, level in settings.entries[index].levels.items():
        unused = {"levels", *(SIZING if "age" in level.given else ())}
        found[name] = settings.resolved(
            level, settings.pages[index].without(unused), settings.defaults.without(unused)
        )
    return found


def twin_levels(entry: Entry, levels: Mapping[str, Entry]) -> dict[str, list[str]]:
    """Return, for each level, all those that differ from it only in their looks, with the plainest first.

    The entry itself is the level "". Levels that do not differ at all are only groups, and have no twins.
    """
    every = {**levels, "": entry}

    def work(name: str) -> list[object]:
        keys = (key for key in Entry.KEYS if key not in (*LOOKS, "levels"))
        return [bool(every[name].world), *(every[name][key] for key in keys)]

    def changes(name: str) -> tuple[bool, int]:
        changed = [key for key in LOOKS if every[name][key] != entry[key]]
        return "text_size" in changed, len(changed)

    twins = {}
    for name, level in every.items():
        alike = sorted((other for other in every if work(other) == work(name)), key=changes)
        differ = any(every[other][key] != level[key] for other in alike for key in LOOKS)
        twins[name] = alike if differ else [name]
    return twins


def named_difficulty(entry: Entry, name: str) -> str | None:
    """Return the difficulty that a level's name stands for, as "support" does, unless it has its own."""
    if name not in entry.levels or entry.levels[name].given.keys() & {"difficulty", "effort"}:
        return None
    return LEVELS.get(plain(name))


def level_place(settings: Settings, index: int, name: str) -> Location:
    is_own = "levels" in settings.pages[index].given
    return *(("pages", index) if is_own else ("defaults",)), "levels", name


def _with_work(entry: Entry) -> list[str]:
    """Return the levels that have keys. One without only lets a class list use its name."""
    return [name for name, level in entry.levels.items() if level.given]


def level_problems(entry: Entry) -> Iterator[tuple[str, str]]:
    if _with_work(entry) and not entry.roster:
        yield "levels", "levels are those of a class list; " + fill_in("roster", "add roster: class.csv")


def pupils_without_work(settings: Settings, index: int) -> Iterator[tuple[str, str]]:
    """Refuse a pupil with no level where only the levels name a kind, since they would get a plain maze."""
    entry, written = settings.entries[index], (settings.pages[index], settings.defaults)
    if not entry.roster or any("kind" in each.given or each.implied_kinds for each in written):
        return
    kinds = {level.kind for level in level_entries(settings, index).values()}
    pupils = [each for each in entry.roster.class_list.pupils if key_name(each.group) not in entry.levels]
    if pupils and kinds and entry.kind not in kinds:
        names = ", ".join(f"{each.name} (line {each.line})" for each in pupils[:10])
        cure = f'write one of {", ".join(entry.levels)} there, or give the entry a kind, as in "kind: maze"'
        yield "levels", f'"{entry.roster.file}" gives none of these levels to {names}; {cure}'


def unused_levels(settings: Settings, index: int) -> Iterator[tuple[Location, str]]:
    """Yield a warning, with its place, for the work of an entry's levels that no pupil gets."""
    entry = settings.entries[index]
    if not entry.roster:
        return
    groups = {key_name(pupil.group) for pupil in entry.roster.class_list.pupils}
    unused = [name for name in _with_work(entry) if name not in groups]
    if any(groups):
        for name in unused:
            yield level_place(settings, index, name), "no pupil has this level; check its spelling"
    elif unused:
        yield (
            level_place(settings, index, unused[0])[:-1],
            f'no pupil in "{entry.roster.file}" has a level, so all get the same work; '
            f'add a column "Level" that holds {", ".join(entry.levels)}, or remove the levels',
        )
