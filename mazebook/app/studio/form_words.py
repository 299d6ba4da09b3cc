"""A message tells people what to write in a file. Beside the form, it names the form's fields instead."""

import re
from functools import cache
from typing import Any

from mazebook.app.studio.form import label, name_label
from mazebook.config.entry import Entry
from mazebook.config.settings import Settings
from mazebook.core.errors import Cure, parts_of
from mazebook.core.keys import Key


def in_form_words(message: str) -> str:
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
