"""An edit is made on the data and on the text, and is kept only if the two agree."""

import re
from copy import deepcopy
from itertools import takewhile
from typing import Any, Literal

from pydantic import Field, JsonValue

from mazebook.app.studio.editing import splices
from mazebook.app.studio.editing.spans import Source, Span
from mazebook.config.document import LINE_END, MAX_DEPTH, Location, key_name, mended, read_document
from mazebook.core.errors import InputError
from mazebook.core.message import Message

_NOT_BY_FORM = "the form cannot make this change to the config as it is written; make it under Text"


class Edit(Message):
    do: Literal["set", "remove", "insert", "insert_all", "copy", "move"]
    path: tuple[str | int, ...] = Field(min_length=1, max_length=MAX_DEPTH)
    value: JsonValue = None
    to: int = 0
    """A move ends at this place in the list."""

    @property
    def place(self) -> Location:
        return tuple(key_name(part) if isinstance(part, str) else part for part in self.path)

    @property
    def inserted(self) -> list[JsonValue]:
        return self.value if self.do == "insert_all" and isinstance(self.value, list) else [self.value]


def edited(text: str, edit: Edit, name: str) -> str:
    """Return the text after the edit. `name` is the file's name, for errors."""
    data = read_document(text, name).data
    try:
        wanted = _changed(data, edit)
    except (LookupError, TypeError):
        raise InputError("what this change was for is no longer in the config; try again") from None
    if wanted == data:
        return text
    source = Source("".join(mended(line) + "\n" for line, _ in _lines(text)))
    try:
        result = _as_typed(text, source.text, _spliced(source, edit, wanted))
        found = read_document(result, name).data
        # What an anchor names is meant to change in every place that uses it.
        shared = edit.place[:-1] if source.has_aliases else ()
        if _at(found, shared) == _at(wanted, shared):
            return result
    except (InputError, LookupError, TypeError) as error:
        raise InputError(f"{_NOT_BY_FORM} ({error})") from None
    raise InputError(_NOT_BY_FORM)


def _at(data: Any, place: Location) -> Any:
    for part in place:
        data = data[part]
    return data


def _as_read(value: Any) -> Any:
    if isinstance(value, dict):
        return {key_name(key): _as_read(each) for key, each in value.items()}
    return [_as_read(each) for each in value] if isinstance(value, list) else value


def _changed(data: Any, edit: Edit) -> Any:
    """Make the edit on a copy of the data. Setting a key turns whatever is above it into a mapping."""
    *outer, last = edit.place
    parent = data = deepcopy(data)
    for part, inner in zip(outer, edit.place[1:], strict=True):
        present = parent.get(part) if isinstance(parent, dict) else parent[part]
        if edit.do == "set" and isinstance(inner, str) and not isinstance(present, dict):
            parent[part] = {}
        parent = parent[part]
    if isinstance(parent, dict) and isinstance(last, str) and edit.do in ("set", "remove"):
        if edit.do == "set":
            parent[last] = _as_read(edit.value)
        else:
            parent.pop(last, None)
    elif not (isinstance(parent, list) and isinstance(last, int) and min(last, edit.to) >= 0):
        raise LookupError
    elif edit.do == "set":
        parent[last] = _as_read(edit.value)
    elif edit.do == "remove":
        del parent[last]
    elif edit.do == "move":
        parent.insert(edit.to, parent.pop(last))
    elif edit.do == "copy":
        parent.insert(last, parent[last])
    else:
        parent[last:last] = _as_read(edit.inserted)
    return data


def _spliced(source: Source, edit: Edit, wanted: Any) -> str:
    """Make the edit as deep in the text as it can be.

    Where its path is not written out, write a whole value.
    """
    parent, place = source.root, edit.place
    for depth, name in enumerate(place[:-1], 1):
        member = parent.member(name)
        inner = _at(wanted, place[:depth])
        if member and member.value.holds is type(inner) and (inner or depth < len(place) - 1):
            parent = member.value
            continue
        if edit.do == "set" and isinstance(inner, dict):
            inner = _with_typed_keys(inner, edit, depth)
        if member:
            return splices.replaced(source, parent, member, inner)
        return splices.with_key(source, parent, str(edit.path[depth - 1]), inner)
    return _spliced_in(source, parent, edit)


def _with_typed_keys(value: Any, edit: Edit, depth: int) -> Any:
    """Put back the keys as they were typed, since the reader has the level "Red" as "red"."""
    if depth == len(edit.path):
        return edit.value
    if not isinstance(value, dict):
        return value
    others = {key: each for key, each in value.items() if key != edit.place[depth]}
    return {**others, edit.path[depth]: _with_typed_keys(value[edit.place[depth]], edit, depth + 1)}


def _spliced_in(source: Source, parent: Span, edit: Edit) -> str:
    last = edit.place[-1]
    member = parent.member(last)
    if edit.do in ("insert", "insert_all"):
        return splices.with_items(source, parent, int(last), edit.inserted)
    if edit.do == "copy":
        return splices.with_copy(source, parent, int(last))
    if edit.do == "move":
        return splices.moved(source, parent, int(last), edit.to)
    if edit.do == "set" and not member:
        return splices.with_key(source, parent, str(edit.path[-1]), edit.value)
    if not member:
        raise InputError("the key comes from an anchor")
    if edit.do == "set":
        return splices.replaced(source, parent, member, edit.value)
    return splices.without(source, parent, member)


def _lines(text: str) -> list[tuple[str, str]]:
    """Return each line with its own ending."""
    parts = re.split(f"({LINE_END})", text)
    found = list(zip(parts[::2], [*parts[1::2], ""], strict=True))
    return found if found[-1][0] else found[:-1]


def _in_common(old: list[str], new: list[str]) -> int:
    return len([*takewhile(bool, map(str.__eq__, old, new))])


def _as_typed(typed: str, before: str, after: str) -> str:
    """Return `after`, with the lines round its change as they were typed and not as the reader mends them."""
    lines, old, new = _lines(typed), before.split("\n")[:-1], after.split("\n")[:-1]
    above = _in_common(old, new)
    below = _in_common(old[above:][::-1], new[above:][::-1])
    ending = lines[0][1] if lines[0][1] in ("\r\n", "\r") else "\n"
    own_endings = (end for _, end in lines[above : len(lines) - below])
    changed = [(line, next(own_endings, ending)) for line in new[above : len(new) - below]]
    result = [*lines[:above], *changed, *lines[len(lines) - below :]]
    text = "".join(line + (end or ending) for line, end in result)
    return text if lines[-1][1] else text.removesuffix(ending)
