"""A class list before it is kept: who is in it, its columns, and the levels that the config must name."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from mazebook.config.document import key_name
from mazebook.config.roster import ClassList, read_class_list
from mazebook.config.roster.layout import understood
from mazebook.config.roster.read import class_table
from mazebook.config.roster.words import LEVELS, NO_LEVEL
from mazebook.config.tables import Column, plain
from mazebook.errors import InputError
from mazebook.studio.form_words import in_form_words

MOST_LEVELS = 12
MOST_COLUMNS = 40


def pupils_in(class_list: ClassList) -> dict[str, Any]:
    pupils = [{"name": each.name, "level": each.group} for each in class_list.pupils]
    return {"pupils": pupils, "notes": [*map(in_form_words, class_list.notes)]}


def tried(
    data: bytes, name: str, known: Collection[str], names: str = "", levels: str = ""
) -> dict[str, Any]:
    """`known` are the config's levels. `names` and `levels` are the letters of columns that were chosen."""
    columns, likely = _columns(data)
    chosen = next((each for each in columns if each.letter == levels), None)
    found = {"columns": [{"value": each.letter, "label": str(each)} for each in columns[:MOST_COLUMNS]]}

    def read(own: list[str]) -> dict[str, Any]:
        if len(own) > MOST_LEVELS:
            raise InputError(f"column {chosen} has over {MOST_LEVELS} different levels; choose another")
        named = {*known, *map(key_name, own)}
        class_list = read_class_list(data, name, names or None, levels or None, own_levels=named)
        used = {key_name(each.group) for each in class_list.pupils} - {*known}
        return found | pupils_in(class_list) | {"levels": [each for each in own if key_name(each) in used]}

    if likely and not chosen:
        with suppress(InputError):
            return read(_own_levels(likely))
    try:
        return read(_own_levels(chosen) if chosen else [])
    except InputError as error:
        faults = [in_form_words(str(each)) for each in error.problems]
        return found | {"pupils": [], "notes": faults, "levels": []}


def _columns(data: bytes) -> tuple[list[Column], Column | None]:
    """Return the columns and the one that seems to hold levels, or none if the file cannot be read."""
    with suppress(InputError):
        reading = understood(class_table(data), "", {}, None, ()).reading
        columns = [each for each in reading.columns if each.values]
        return columns, next((each for each in columns if reading.roles.get(each.index) == "level"), None)
    return [], None


def _own_levels(column: Column) -> list[str]:
    own = (each for each in column.values if plain(each) not in (*LEVELS, *NO_LEVEL))
    spellings: dict[str, str] = {}
    for each in own:
        spellings.setdefault(key_name(each), each)
    return [*spellings.values()]
