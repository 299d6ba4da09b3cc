"""A span says where one value stands in a config's text."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, NamedTuple

import yaml

from mazebook.config.document import BARE_COLOR, LOADER, key_name


class Member(NamedTuple):
    """A member is an item of a list, or a key with its value."""

    name: str | int
    key: "Span | None"
    value: "Span"


@dataclass
class Span:
    start: int
    end: int
    anchor: str = ""
    quote: str = ""
    holds: type | None = None
    """This is `list` or `dict`. An alias holds nothing of its own."""
    is_flow: bool = False
    """The value is written between brackets."""
    members: list[Member] = field(default_factory=list)

    def member(self, name: str | int) -> Member | None:
        return next((each for each in self.members if each.name == name), None)


class Source:
    """A source is a text that is valid YAML, with a newline after each line."""

    def __init__(self, text: str) -> None:
        self.text, self.has_aliases = text, False
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._masked = list(text)
        self.is_json = False
        with suppress(ValueError):
            self.is_json = isinstance(json.loads(text), dict)
        events = yaml.parse(text, LOADER)
        roots = [self._span(each, events) for each in events if isinstance(each, yaml.NodeEvent)]
        self.root = next(each for each in roots if each.holds)
        self.marks = re.sub(r"(?<!\S)#.*", lambda found: "#" * len(found[0]), "".join(self._masked))
        """This copy for searching has x for each character of a value, and # for those of a comment."""

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def line_end(self, at: int) -> int:
        return self.text.index("\n", at)

    def indent(self, at: int) -> str:
        """Return the spaces that put another line's text in this column."""
        return " " * (at - self.line_start(at))

    def comments(self, start: int, end: int) -> list[str]:
        return [self.text[slice(*each.span())] for each in re.compile("#+").finditer(self.marks, start, end)]

    def _offset(self, mark: Any) -> int:
        return int(self._line_starts[mark.line] + mark.column)

    def _span(self, event: Any, events: Iterator[Any]) -> Span:
        span = Span(self._offset(event.start_mark), self._offset(event.end_mark))
        if isinstance(event, yaml.AliasEvent):
            self.has_aliases = True
            return span
        span.anchor = f"&{event.anchor} " if event.anchor else ""
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(span, event)
        span.holds = list if isinstance(event, yaml.SequenceStartEvent) else dict
        span.is_flow = bool(event.flow_style)
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            first = self._span(inner, events)
            if span.holds is list:
                span.members.append(Member(len(span.members), None, first))
            else:
                name = key_name(getattr(inner, "value", ""))
                span.members.append(Member(name, first, self._span(next(events), events)))
        # The parser ends a block where the next thing begins, past blank lines and comments.
        span.end = self._offset(inner.end_mark) if span.is_flow else span.members[-1].value.end
        return span

    def _scalar(self, span: Span, event: Any) -> Span:
        span.quote = event.style or ""
        span.end = span.start + len(self.text[span.start : span.end].rstrip())
        rest = self.text[span.end : self.text.find("\n", span.end)]
        if not (event.value or event.style) and (color := re.fullmatch(BARE_COLOR, rest)):
            span.start, span.end = span.end + color.start(1), span.end + color.end(1)
        self._masked[span.start : span.end] = re.sub(".", "x", self.text[span.start : span.end])
        return span
