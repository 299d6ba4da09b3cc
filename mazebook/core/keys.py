"""How a parser of typed text becomes a field of a Pydantic model, with its JSON Schema."""

import re
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict
from pydantic_core import core_schema

from mazebook.core.errors import InputError, Problem, suggestion
from mazebook.core.files import Folder
from mazebook.core.values import parse_ramp

T = TypeVar("T")
Reader = Callable[[Any, Folder], T]
"""Takes what the YAML holds: text, a list or a mapping."""
Schema = dict[str, Any]

TEXT: Schema = {"type": ["string", "number", "boolean"]}
NUMBER: Schema = {"type": ["number", "string"]}
FLAG: Schema = {"type": ["boolean", "string"]}

MOST_PROBLEMS = 20
"""In one list or mapping. Each may take a search for what was meant."""
MOST_TURNS = 1000


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class InvalidError(ValueError):
    """Carries our problems through Pydantic, which gathers only its own kind of error."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)


@dataclass(frozen=True, eq=False)
class Key:
    """The annotation of a field: how its value is read, and how an editor should describe it."""

    reader: Reader[Any]
    schema: Schema
    description: str
    listed: bool = False

    def _read(self, value: Any, info: core_schema.ValidationInfo) -> Any:
        assert isinstance(info.context, Folder)
        try:
            return self.reader(value, info.context)
        except InputError as error:
            raise InvalidError(error.problems) from None

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(self._read)

    def __get_pydantic_json_schema__(self, source: object, handler: object) -> Schema:
        shape = or_list(self.schema) if self.listed else self.schema
        return deepcopy({**shape, "description": self.description})


def choice(names: Iterable[object]) -> Schema:
    """Offers the names to an editor without refusing the other spellings that are accepted."""
    return {"anyOf": [{"enum": list(names)}, {"type": "string"}]}


def or_list(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "array", "items": schema}]}


def mapping(*keys: str, **others: Schema) -> Schema:
    """`keys` hold text."""
    properties = dict.fromkeys(keys, TEXT) | others
    return {"type": "object", "properties": properties, "additionalProperties": False}


def or_mapping(schema: Schema, /, *keys: str, **others: Schema) -> Schema:
    return {"anyOf": [schema, mapping(*keys, **others)]}


def text_of(value: Any) -> str:
    if isinstance(value, dict) and list(value.values()) == [None]:
        return f"{{{next(iter(value))}}}"  # YAML reads an unquoted {name} as a mapping
    if value is None:
        raise InputError(
            "the value is missing; write one (in quotes if it starts with #), or remove the line"
        )
    if not isinstance(value, str):
        kind = "a list" if isinstance(value, list) else "keys"
        raise InputError(f"expected one value, not {kind}; if this is text, put it in quotes")
    return value


def scalar(parse: Callable[[str], T]) -> Reader[T]:
    return lambda value, folder: parse(text_of(value))


def _gathered(parts: Iterable[tuple[str, Any, Reader[T]]], folder: Folder) -> list[T]:
    results, problems = [], list[Problem]()
    for key, value, reader in parts:
        if len(problems) >= MOST_PROBLEMS:
            problems.append(Problem("reading stopped here; mend what is above, and try again", key=key))
            break
        try:
            results.append(reader(value, folder))
        except InputError as error:
            for each in error.problems:
                problems.append(
                    each if each.file else replace(each, key=".".join(filter(None, (key, each.key))))
                )
    if problems:
        raise InputError(*problems)
    return results


def _alone(reader: Reader[T], value: Any, folder: Folder) -> T:
    try:
        return reader(value, folder)
    except InputError as error:
        if not (isinstance(value, str) and re.fullmatch(r"[^\W\d][\w -]*(,[\w -]+){1,20}", value)):
            raise
        try:
            for part in value.split(","):
                reader(part.strip(), folder)
        except InputError:
            raise error from None
        raise InputError(f"a list needs brackets round it; write [{value}]") from None


def unknown_key(key: str, known: Iterable[str]) -> str:
    return f'unknown key "{key}"; ' + (
        "a space must follow the colon" if ":" in key else suggestion(key, known)
    )


def several(reader: Reader[T], may_be_empty: bool = False, most: int | None = None) -> Reader[tuple[T, ...]]:
    """One value, or a list of them."""

    def read(value: Any, folder: Folder) -> tuple[T, ...]:
        if not isinstance(value, list):
            return (_alone(reader, value, folder),)
        if not (value or may_be_empty):
            raise InputError("the list is empty; put a value in it, or remove the line")
        if most and len(value) > most:
            raise InputError(f"{len(value):,} values are over the limit of {most:,} in this list; shorten it")
        return tuple(_gathered(((str(index), item, reader) for index, item in enumerate(value)), folder))

    return read


def keyed(value: Any, folder: Folder, readers: Mapping[str, Reader[Any]]) -> dict[str, Any]:
    """A small mapping, with a reader for each key that it may have."""
    if not isinstance(value, dict):
        raise InputError(f"expected keys, such as {{{next(iter(readers))}: ...}}; write them in braces")

    def unknown(key: str) -> Reader[Any]:
        def read(value: Any, folder: Folder) -> Any:
            raise InputError(unknown_key(key, readers))

        return read

    parts = ((key, item, readers.get(key) or unknown(key)) for key, item in value.items())
    return dict(zip(value, _gathered(parts, folder), strict=True))


def ramped(parse: Callable[[str], Any]) -> Reader[Any]:
    return scalar(partial(parse_ramp, parse=parse))


def turns(
    reader: Reader[Any], schema: Schema, description: str, may_be_empty: bool = False, most: int | None = None
) -> Key:
    """A key whose list takes turns from maze to maze."""
    return Key(several(reader, may_be_empty, most), schema, description, listed=True)


limited_turns = partial(turns, most=MOST_TURNS)
"""For any key but those of the first release, whose lists may be as long as they ever could."""
