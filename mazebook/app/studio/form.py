"""The studio's form is made from the keys' declarations, and sent to its page as data."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from mazebook.config.entry import KIND_OPTIONS, WITH_WALLS, Entry, keys_of
from mazebook.config.settings import Settings
from mazebook.config.upgrade import EARLIER_DEFAULTS
from mazebook.core.errors import Cure, parts_of
from mazebook.core.keys import Key
from mazebook.kinds.registry import KINDS, implying_key
from mazebook.maze.making import carving


@cache
def form() -> dict[str, Any]:
    return {
        "book": [*_tabs(Settings.KEYS)],
        "entry": [*_tabs(Entry.KEYS)],
        "kinds": {
            name: {
                "title": name_label(name, Entry.kind),
                "keys": keys_of(name),
                "impliedBy": implying_key(name),
            }
            for name in KINDS
        },
        "earlierDefaults": EARLIER_DEFAULTS,
        "roads": {
            "withWalls": sorted(WITH_WALLS),
            "leastSide": carving.LEAST_ROADS,
            "places": [carving.FEWEST_PLACES, carving.MOST_PLACES],
            "mostEffort": carving.MOST_ROAD_EFFORT,
        },
    }


def _tabs(keys: Mapping[str, Key[Any]]) -> Iterator[dict[str, Any]]:
    tabs: dict[str, list[dict[str, Any]]] = {}
    for name, key in keys.items():
        tab = (Entry.kind if name in KIND_OPTIONS else key).form.tab
        tabs.setdefault(tab, []).append(_field(name, key))
    return ({"title": title, "fields": fields} for title, fields in tabs.items())


def _field(name: str, key: Key[Any]) -> dict[str, Any]:
    field = key.form
    return {
        "key": name,
        "label": label(name, key),
        "help": key.help,
        "default": key.default or "",
        "control": field.control or _control(key),
        "names": [
            {"value": each, "label": name_label(each, key)}
            for each in dict.fromkeys([*field.first, *key.reader.names, *field.labels])
            if each not in field.never
        ],
        "listed": key.reader.listed not in ("", "fixed"),
        "parts": [_field(*part) for part in key.reader.parts.items()],
        "example": field.example,
        "needs": field.needs,
        "takes": field.takes,
        "mainPart": field.main_part,
        "group": field.group,
        "clearsDependents": field.clears_dependents,
        "isOpen": field.is_open,
        "isHalf": field.is_half,
        "isHidden": field.is_hidden,
        "table": field.table,
        "followsBook": key.follows_book,
        "wholeClass": key.whole_class,
        "suitsOwnPage": key.suits_own_page,
    }


def _control(key: Key[Any]) -> str:
    if key.reader.names:
        return "swatch" if key.form.swatch else "choice"
    return "" if key.reader.plain == "keys only" else key.reader.plain


def label(name: str, key: Key[Any]) -> str:
    return key.form.label or _worded(name)


def name_label(name: str, key: Key[Any]) -> str:
    """Return what the form calls one of the names that a key offers."""
    return key.form.labels.get(name) or _worded(name)


def _worded(name: str) -> str:
    return {"true": "Yes", "false": "No"}.get(name) or name.replace("_", " ").replace("-", " ").capitalize()


def in_form_words(message: str) -> str:
    """Return a message as it is said beside the form, with fields in place of what to write in a file."""
    return "".join(_cure(part) if isinstance(part, Cure) else _labelled(part) for part in parts_of(message))


def _cure(cure: Cure) -> str:
    if cure.in_form is None:
        return _labelled(cure.in_file)
    if not cure.key:
        return cure.in_form
    name, key = _named(cure.key)
    return cure.in_form.format(key=f"“{label(name, key)}”", value=_shown(cure.value, key))


def _labelled(text: str) -> str:
    """Replace the config's own syntax, a quoted "key: value" or a key with an underscore, by labels."""

    def with_value(found: re.Match[str]) -> str:
        key = _keys()[found[1]]
        return f"“{label(found[1], key)}: {_shown(found[2], key)}”"

    names = f"({'|'.join(_keys())})"
    text = re.sub(rf'"{names}: ([\w-]+)"', with_value, text)
    # One in quotes or braces is the user's own text.
    return re.sub(rf"(?<= )(?=[a-z]+_){names}(?=[ ,;]|$)", lambda m: f"“{label(m[1], _keys()[m[1]])}”", text)


def _shown(value: str, key: Key[Any]) -> str:
    return name_label(value, key) if value in key.reader.names else value


def _named(path: str) -> tuple[str, Key[Any]]:
    name, _, part = path.partition(".")
    return (part, _keys()[name].reader.parts[part]) if part else (name, _keys()[name])


@cache
def _keys() -> dict[str, Key[Any]]:
    """Return every key, and those of their parts whose names cannot be ordinary words."""
    keys = {**Entry.KEYS, **Settings.KEYS}
    return {
        name: part for key in keys.values() for name, part in key.reader.parts.items() if "_" in name
    } | keys
