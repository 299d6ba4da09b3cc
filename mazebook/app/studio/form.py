"""The form, from the config's schema. A key that `hints` has never heard of still gets a field."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from mazebook.app.studio import hints
from mazebook.app.studio.drawing import SWATCHED
from mazebook.config.entry import OF_THE_WHOLE_CLASS, Entry
from mazebook.config.kind_keys import KindKeys
from mazebook.config.schema import json_schema
from mazebook.config.settings import Settings
from mazebook.config.versions import DEFAULTS, UNSTATED
from mazebook.config.wording import catalogue
from mazebook.core.keys import FLAG, Schema
from mazebook.core.values import Ramp
from mazebook.core.words import section
from mazebook.kinds.registry import KINDS

Field = dict[str, Any]
NOT_FIELDS = ("defaults", "pages", "colours")


@cache
def form() -> dict[str, Any]:
    schema = json_schema()
    book = {key: each for key, each in schema["properties"].items() if key not in NOT_FIELDS}
    entry = schema["$defs"]["Entry"]["properties"]
    first, *others = hints.ENTRY.items()
    own_keys = {
        "kind": first[1]["kind"],
        **{key: hints.OWN.get(key, hints.Hint()) for key in KindKeys.model_fields},
    }
    return {
        "book": [*_sections(book, hints.BOOK)],
        "entry": [*_sections(entry, {first[0]: own_keys | first[1], **dict(others)})],
        "kinds": {
            name: {"title": _kind_titles()[name], "keys": kind.usable_keys, "impliedBy": kind.implied_by}
            for name, kind in KINDS.items()
        },
        "ofTheWholeClass": OF_THE_WHOLE_CLASS,
        "bookDefaults": _defaults(Settings.model_construct()),
        "entryDefaults": {
            "": _defaults(DEFAULTS[UNSTATED]),
            **{str(version): _defaults(each) for version, each in DEFAULTS.items()},
        },
    }


def _sections(keys: Mapping[str, Schema], hinted: Mapping[str, Mapping[str, hints.Hint]]) -> Iterator[Field]:
    known = {key for section in hinted.values() for key in section}
    unheard_of = {key: hints.Hint() for key in keys if key not in known}
    *sections, (last, rest) = hinted.items()
    for title, group in (*sections, (last, {**rest, **unheard_of})):
        yield {"title": title, "fields": [_field(key, keys[key], hint) for key, hint in group.items()]}


def _forms(schema: Schema) -> list[Schema]:
    """Each way in which a value may be written."""
    return [form for each in schema["anyOf"] for form in _forms(each)] if "anyOf" in schema else [schema]


def _kind_titles() -> dict[str, str]:
    return section(catalogue("en"), "kind")


def _field(key: str, schema: Schema, hint: hints.Hint) -> Field:
    forms = _forms(schema)
    scalars = [each for each in forms if each.get("type") not in ("array", "object")]
    names = [_typed(name) for each in forms for name in each.get("enum", ())]
    parts: Schema = next((each["properties"] for each in forms if "properties" in each), {})
    if key in SWATCHED and names:
        control = "swatch"
    elif names:
        control = "choice"
    else:
        control = "flag" if any(each["type"] == FLAG["type"] for each in scalars) else "text" * bool(scalars)
    titles = _kind_titles() if key == "kind" else hint.names
    return {
        "example": hint.example,
        "needs": hint.needs,
        "takes": hint.takes,
        "default": hint.default,
        "main": hint.main,
        "way": hint.way,
        "sheds": hint.sheds,
        "isOpen": hint.is_open,
        "isHalf": hint.is_half,
        "isHidden": hint.is_hidden,
        "key": key,
        "label": hint.label or _worded(key),
        "help": hint.help or schema.get("description", ""),
        "control": hint.control or control or ("" if parts else "text"),
        "names": [
            {"value": name, "label": titles.get(name) or _worded(name)}
            for name in dict.fromkeys([*hint.first, *names, *titles])
            if name not in hint.never
        ],
        "listed": any(each.get("type") == "array" and "maxItems" not in each for each in forms),
        "parts": [_field(name, each, hint.parts.get(name, hints.Hint())) for name, each in parts.items()],
    }


def _worded(name: str) -> str:
    return {"true": "Yes", "false": "No"}.get(name) or name.replace("_", " ").replace("-", " ").capitalize()


def _typed(value: Any) -> Any:
    """A default as it would be written, or None if it is nothing that simple."""
    if isinstance(value, Ramp):
        return _typed(value.first)
    if type(value) is tuple and value:
        return _typed(value[0]) if len(value) == 1 else [*map(_typed, value)]
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, int | float) else value if isinstance(value, str) else None


def _defaults(model: Settings | Entry) -> dict[str, Any]:
    return {key: typed for key, value in model if (typed := _typed(value))}
