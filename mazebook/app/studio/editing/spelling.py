"""A value as a person would type it in YAML."""

import re
from typing import Any

from mazebook.core.errors import InputError

_PLAIN = re.compile(r"(?!(~|null)$)[^\s\-?:,\[\]{}#&*!|>'\"%@`](?!.*(: |:$| #|\s$)).*")
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
"""Emoji and some scripts need them, and Python calls them unprintable."""


def _is_printable(text: str) -> bool:
    return _JOINERS.sub("", text).isprintable()


def _escaped(character: str) -> str:
    if "\ud800" <= character <= "\udfff":
        raise InputError("this text has half of a character in it; type it again")
    if character in _ESCAPES or _is_printable(character):
        return _ESCAPES.get(character, character)
    return f"\\u{ord(character):04x}" if ord(character) < 0x10000 else f"\\U{ord(character):08x}"


def _text(text: str, in_flow: bool, quote: str) -> str:
    if _is_printable(text):
        if quote == "'":
            return "'{}'".format(text.replace("'", "''"))
        if quote != '"' and _PLAIN.fullmatch(text) and not (in_flow and re.search(r"[,:?\[\]{}]", text)):
            return text
    return '"{}"'.format("".join(map(_escaped, text)))


def spelled(value: Any, in_flow: bool = False, quote: str = "") -> str:
    """On one line. `in_flow` is for a place between brackets, and `quote` is that of the text it replaces."""
    if isinstance(value, str):
        return _text(value, in_flow, quote)
    if isinstance(value, list):
        return "[{}]".format(", ".join(spelled(each, True) for each in value))
    if isinstance(value, dict):
        return "{{{}}}".format(", ".join(pair(key, each, True) for key, each in value.items()))
    if value is None:
        return "null"
    raise InputError("a value is text, a list or a mapping")


def pair(key: str, value: Any, in_flow: bool = False) -> str:
    return f"{spelled(key, in_flow)}: {spelled(value, in_flow)}"


def lines(value: Any) -> list[str]:
    """A mapping with each key on a line of its own."""
    if value and isinstance(value, dict):
        return [pair(key, each) for key, each in value.items()]
    return [spelled(value)]
