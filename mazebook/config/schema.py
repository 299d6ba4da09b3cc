"""The config's JSON Schema gives an editor its hints. It allows every spelling that the readers might."""

import json
from collections.abc import Mapping
from typing import Any

from mazebook.config.entry import Entry
from mazebook.config.settings import Settings
from mazebook.core.keys import Key
from mazebook.core.readers import Reader

Schema = dict[str, Any]


def json_schema() -> Schema:
    book, entry = _mapping(Settings.KEYS), {"$ref": "#/$defs/Entry"}
    book["properties"] |= {
        "colours": book["properties"]["colors"],
        "defaults": entry,
        "pages": {"type": "array", "items": entry},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "mazebook config",
        **book,
        "required": ["pages"],
        "$defs": {"Entry": _mapping(Entry.KEYS)},
    }


def _mapping(keys: Mapping[str, Key[Any]]) -> Schema:
    properties = {
        name: _value(key.reader) | ({"description": key.help} if key.help else {})
        for name, key in keys.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _value(reader: Reader[Any]) -> Schema:
    forms: list[Schema] = []
    if reader.names:
        forms.append({"enum": [*map(_as_yaml_reads, reader.names)]})
    if reader.plain != "keys only":
        forms.append(
            {"type": ["boolean", "string"] if reader.plain == "flag" else ["string", "number", "boolean"]}
        )
    if reader.parts or reader.plain == "keys only":
        forms.append(_mapping(reader.parts) if reader.parts else {"type": "object"})
    return {"anyOf": [*forms, {"type": "array", "items": {"anyOf": forms}}] if reader.listed else forms}


def _as_yaml_reads(name: str) -> object:
    return json.loads(name) if name in ("true", "false") or name.isdecimal() else name
