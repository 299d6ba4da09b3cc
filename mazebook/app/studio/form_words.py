"""A message about a config is said beside the form with the form's labels, in place of keys and YAML.

The message itself stays English, and its labels are in the studio's language.
"""

import re
from functools import cache
from typing import Any

from mazebook.app.studio.form import form
from mazebook.core.errors import Cure, parts_of

Fields = dict[str, dict[str, Any]]


def in_form_words(message: str, language: str = "en") -> str:
    """Return a message with fields in place of what to write in a file."""
    fields = _fields(language)
    parts = parts_of(message)
    return "".join(
        _cure(each, fields) if isinstance(each, Cure) else _labelled(each, fields) for each in parts
    )


def _cure(cure: Cure, fields: Fields) -> str:
    if cure.in_form is None:
        return _labelled(cure.in_file, fields)
    if not cure.key:
        return cure.in_form
    name, _, part = cure.key.partition(".")
    field = next(each for each in fields[name]["parts"] if each["key"] == part) if part else fields[name]
    return cure.in_form.format(key=f"“{field['label']}”", value=_shown(cure.value, field))


def _labelled(text: str, fields: Fields) -> str:
    """Replace the config's own syntax, a quoted "key: value" or a key with an underscore, by labels."""

    def with_value(found: re.Match[str]) -> str:
        field = fields[found[1]]
        return f"“{field['label']}: {_shown(found[2], field)}”"

    names = f"({'|'.join(fields)})"
    text = re.sub(rf'"{names}: ([\w-]+)"', with_value, text)
    # One in quotes or braces is the user's own text.
    return re.sub(rf"(?<= )(?=[a-z]+_){names}(?=[ ,;]|$)", lambda m: f"“{fields[m[1]]['label']}”", text)


def _shown(value: str, field: dict[str, Any]) -> str:
    return next((each["label"] for each in field["names"] if each["value"] == value), value)


@cache
def _fields(language: str) -> Fields:
    """Return the field of every key, and of those parts whose names cannot be ordinary words."""
    tabs = form(language)["entry"] + form(language)["book"]
    fields = {field["key"]: field for tab in tabs for field in tab["fields"]}
    parts = (part for field in fields.values() for part in field["parts"])
    return {part["key"]: part for part in parts if "_" in part["key"]} | fields
