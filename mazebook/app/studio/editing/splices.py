"""A splice replaces, adds, removes or moves one value in a text. It drops no comment but those in an item."""

import json
import re
from typing import Any

from mazebook.app.studio.editing.spans import Member, Source, Span
from mazebook.core.errors import InputError

_PLAIN = re.compile(r"(?!(~|null)$)[^\s\-?:,\[\]{}#&*!|>'\"%@`](?!.*(: |:$| #|\s$)).*")
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
"""Emoji and some scripts need these characters, and Python calls them unprintable."""

LAST_KEYS = ("defaults", "pages")
"""A new key of the book goes above these."""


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
    """Write a value on one line, as a person would type it.

    `in_flow` is for a place between brackets, and `quote` is that of the text which the value replaces.
    """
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
    """Write a mapping with each key on a line of its own."""
    if value and isinstance(value, dict):
        return [pair(key, each) for key, each in value.items()]
    return [spelled(value)]


def _spliced(source: Source, start: int, end: int, new: str) -> str:
    """Replace a stretch. Its comments move above its line, and one after it keeps its column if it can."""
    text, top = source.text, source.line_start(start)
    head, tail = text[top:start] + new, text[end:]
    if "\n" not in text[start:end] + new and (gap := re.match("  +(?=#)", tail)):
        tail = " " * max(len(gap[0]) + end - start - len(new), 2) + tail[gap.end() :]
    indent = " " * (len(head) - len(head.lstrip(" ")))
    return text[:top] + "".join(f"{indent}{each}\n" for each in source.comments(start, end)) + head + tail


def _in_flow(source: Source, value: Any, quote: str = "") -> str:
    """Write a value between brackets. A file that is JSON stays so, for the program that wrote it."""
    as_yaml = spelled(value, True, quote)
    return json.dumps(value, ensure_ascii=not as_yaml.isprintable()) if source.is_json else as_yaml


def _start(source: Source, parent: Span, member: Member) -> int:
    """Return where a member's key or dash stands."""
    if member.key:
        return member.key.start
    return member.value.start if parent.is_flow else source.marks.rindex("-", 0, member.value.start)


def _rows(source: Source, parent: Span, member: Member, with_heading: bool = True) -> tuple[int, int]:
    """Return a member's whole lines, with the comments indented below it and, as its heading, those above."""
    start = _start(source, parent, member)
    top, bottom = source.line_start(start), source.line_end(member.value.end) + 1
    indent = source.indent(start)
    below = re.compile(rf"({indent} +#+\n)*").match(source.marks, bottom)
    while with_heading and top:
        above = source.line_start(top - 1)
        if not re.fullmatch(rf" {{0,{len(indent)}}}#+\n", source.marks[above:top]):
            break
        top = above
    return top, below.end() if below else bottom


def replaced(source: Source, parent: Span, member: Member, value: Any) -> str:
    old = member.value
    new = old.anchor + (
        _in_flow(source, value, old.quote) if parent.is_flow else spelled(value, quote=old.quote)
    )
    if old.start < old.end and (old.is_flow or not old.holds):
        return _spliced(source, old.start, old.end, new)
    if member.key:
        return _spliced(source, member.key.end, old.end, f": {new}")
    return _spliced(source, _start(source, parent, member), old.end, f"- {new}")


def _added_in_flow(source: Source, parent: Span, at: int, new: str) -> str:
    if not parent.members:
        return _spliced(source, parent.end - 1, parent.end - 1, new)
    if at < len(parent.members):
        start = _start(source, parent, parent.members[at])
        return _spliced(source, start, start, f"{new}, ")
    end = parent.members[-1].value.end
    return _spliced(source, end, end, f", {new}")


def _added_rows(source: Source, parent: Span, at: int, rows: str, gap: str = "") -> str:
    if at:
        place, rows = _rows(source, parent, parent.members[at - 1])[1], gap + rows
    else:
        place, rows = _rows(source, parent, parent.members[0], with_heading=False)[0], rows + gap
    return source.text[:place] + rows + source.text[place:]


def with_key(source: Source, parent: Span, key: str, value: Any) -> str:
    at, rows = len(parent.members), [pair(key, value)]
    if parent is source.root:
        at = next((at for at, each in enumerate(parent.members) if each.name in LAST_KEYS), at)
        if value and isinstance(value, dict):
            rows = [f"{spelled(key)}:", *(f"  {line}" for line in lines(value))]
    if parent.is_flow:
        return _added_in_flow(source, parent, at, f"{_in_flow(source, key)}: {_in_flow(source, value)}")
    indent = source.indent(_start(source, parent, parent.members[0]))
    return _added_rows(source, parent, at, "".join(f"{indent}{row}\n" for row in rows))


def _gap(source: Source, parent: Span) -> str:
    """Return a blank line, if that is how this list parts its items."""
    return "\n" if "\n\n" in source.marks[parent.start : parent.end] else ""


def with_items(source: Source, parent: Span, at: int, values: list[Any]) -> str:
    if parent.is_flow:
        return _added_in_flow(source, parent, at, ", ".join(_in_flow(source, each) for each in values))
    indent, gap = source.indent(_start(source, parent, parent.members[0])), _gap(source, parent)
    items = (f"{indent}- " + f"\n{indent}  ".join(lines(each)) + "\n" for each in values)
    return _added_rows(source, parent, at, gap.join(items), gap)


def with_copy(source: Source, parent: Span, at: int) -> str:
    member = parent.members[at]
    if parent.is_flow:
        return _added_in_flow(source, parent, at + 1, source.text[member.value.start : member.value.end])
    rows = source.text[slice(*_rows(source, parent, member, with_heading=False))]
    return _added_rows(source, parent, at + 1, rows, _gap(source, parent))


def without(source: Source, parent: Span, member: Member) -> str:
    """Remove a member. Its parent must have another."""
    text, at = source.text, parent.members.index(member)
    start, end = _start(source, parent, member), member.value.end
    top = source.line_start(start)
    if parent.is_flow or text[top:start].strip():  # the second is a key on the line of its entry's dash
        if member is parent.members[-1]:
            return _spliced(source, parent.members[at - 1].value.end, end, "")
        return _spliced(source, start, _start(source, parent, parent.members[at + 1]), "")
    if member.key:
        bottom = source.line_end(end) + 1
        kept = "".join(f"{text[top:start]}{each}\n" for each in source.comments(start, bottom))
        return text[:top] + kept + text[bottom:]
    above, below = text[:top], text[_rows(source, parent, member)[1] :]
    if above.endswith("\n\n") and below[:1] in ("\n", ""):
        return above[:-1] + below
    return above + (below if at else below.removeprefix("\n"))


def moved(source: Source, parent: Span, at: int, to: int) -> str:
    """Move an item. The items change places, and what stands between them stays."""
    places = [
        (each.value.start, each.value.end) if parent.is_flow else _rows(source, parent, each)
        for each in parent.members
    ]
    items = [source.text[start:end] for start, end in places]
    items.insert(to, items.pop(at))
    text = source.text
    for (start, end), item in reversed([*zip(places, items, strict=True)]):
        text = text[:start] + item + text[end:]
    return text
