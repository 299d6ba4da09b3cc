"""YAML is read as the text that was typed, with the line of every key.

No scalar is converted here: YAML itself would read `No` as false, `1:30` as 90 and `010` as 8.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from mazebook.core.errors import (
    InputError,
    Problem,
    in_file,
)
from mazebook.core.values import QUOTES

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_NODES = 100_000
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels; flatten it"

Location = tuple[str | int, ...]
LINE_END = r"\r\n|[\r\n\x85\u2028\u2029]"
BARE_COLOR = r"\s*(#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3})(\s+#.*|\s*)"
"""After a colon, YAML takes this for a comment and its writer for a colour."""
_SPELLINGS = {"colours": "colors", "colour": "colors", "color": "colors", "theme_folder": "templates"}
_LONG_QUOTE = re.compile(r'("[^"]{60})[^"]{500,}(?=")')
"""A page that was pasted where a word belongs is cut short, or its echo would bury the cure."""
_LIST_OF_NUMBERS = re.compile(r"""(\b(?:right|wrong|items|decoys|title): *\[)([^\[\]{}"'\\#]*)(?=\])""")
_LIST_OF_COLORS = re.compile(r"\b(?:sky|ground): \[[#\w, ]*\]")
_THOUSANDS = re.compile(r"(?<![\d,])[1-9]\d{0,2}(,\d{3})+(?!\d)")
NEW_ENTRY = in_file('start a new entry with "- "', "remove this, and add an entry for them")
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass
class Document:
    file: str | None
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def problem(self, where: Location, message: str) -> Problem:
        """Return a problem at the line of this key, or of the nearest thing round it that was written."""
        known = (
            self.lines[where[:depth]] for depth in range(len(where), -1, -1) if where[:depth] in self.lines
        )
        if _LONG_QUOTE.search(message):
            message = _LONG_QUOTE.sub(r"\1…", message)
        return Problem(message, self.file, next(known, None), _dotted(where) or None)

    def placed(self, problem: Problem, where: Location = ()) -> Problem:
        """Place a reader's problem, whose key is the way to it from the value, as in "2.start"."""
        if problem.file:
            return problem
        parts = filter(None, (problem.key or "").split("."))
        inner = (int(part) if part.isdecimal() and len(part) < 7 else part for part in parts)
        return self.problem((*where, *inner), problem.message)


def _dotted(where: Location) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in where).lstrip(".")


def location_of(dotted: str) -> Location:
    """Return the place in the config that the `key` of a problem names."""
    return tuple(int(index) if index else key for index, key in re.findall(r"\[(\d+)\]|([^.\[]+)", dotted))


def key_name(text: str) -> str:
    key = re.sub(r"[\s-]+", "_", text.strip(QUOTES + " ").lower())
    return _SPELLINGS.get(key, key)


def mended(line: str) -> str:
    """Return a line without the slips that can mean only one thing."""
    if re.fullmatch(r"\s*|```\w*\s*", line):  # the fences round an example are often copied with it
        return ""
    # Text pasted from a web page or a word processor is indented with no-break spaces.
    line = re.sub(r"^[ \xa0-]+|:\xa0", lambda found: found[0].replace("\xa0", " "), line)
    line = re.sub(
        r"([{,] ?(?:wall|answer|accent|fill|background|edge|verge|lines|cap): )(#[0-9a-fA-F]{3,6})(?= ?[,}])",
        r'\1"\2"',
        line,
    )
    line = _LIST_OF_COLORS.sub(lambda found: re.sub(r"#\w+", r'"\g<0>"', found[0]), line)
    line = _LIST_OF_NUMBERS.sub(lambda found: found[1] + _with_numbers_whole(found[2]), line)
    # JSON spells an emoji as two escapes, which YAML refuses.
    return re.sub(
        r"(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}",
        lambda found: str(json.loads(f'"{found[0].lower()}"')),
        line,
    )


def _with_numbers_whole(items: str) -> str:
    """Quote each number that has a comma in it, as in [1,000, 2,500] and [0,5, 1,5], or YAML would cut it."""
    parts = [part.strip() for part in items.split(", ")]
    if len(parts) == 1:  # with no spaces to go by, only such a group as 000 cannot stand alone
        parts = re.split(r",(?!0\d\d(?!\d))", items) if not items.lstrip().startswith("0") else parts
    are_decimals = len(parts) > 1 and all(re.fullmatch(r"[^,]*\d(,\d[^,]*)?", part) for part in parts)
    are_decimals &= sum("," in part for part in parts) * 2 > len(parts)

    def is_whole(part: str) -> bool:
        return "," in part and (are_decimals or "," not in _THOUSANDS.sub("", part))

    return (
        ", ".join(f'"{part}"' if is_whole(part) else part for part in parts)
        if any(map(is_whole, parts))
        else items
    )


def read_document(text: str, file: str) -> Document:
    lines = [mended(line) for line in re.split(LINE_END, text)]
    reader = _Reader(Document(file), lines)
    try:
        reader.read()
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_problem(error, lines, file)) from None
    except yaml.YAMLError:
        bad = next((index for index, line in enumerate(lines) if not line.replace("\t", "").isprintable()), 0)
        raise InputError(
            Problem("a control character is here; save the file as plain text", file, bad + 1)
        ) from None
    return reader.document


@dataclass
class _Node:
    value: "str | list[_Node] | dict[str, tuple[int, _Node]] | None"
    line: int
    size: int = 1
    depth: int = 1


class _Reader:
    """This builds the tree from the parser's events, so that the limits hold before anything is expanded."""

    def __init__(self, document: Document, lines: list[str]) -> None:
        self.document, self.lines = document, lines
        self.events = yaml.parse("\n".join(lines) + "\n", LOADER)
        self.anchors: dict[str, _Node] = {}
        self.count = 0

    def read(self) -> None:
        roots = [self.node(event, ()) for event in self.events if isinstance(event, yaml.NodeEvent)]
        roots = [root for root in roots if root.value is not None]
        if len(roots) > 1:
            raise self.refusal(roots[1].line, 'a second document starts here; remove the "---" line above it')
        self.document.lines[()] = roots[0].line if roots else 1
        self.document.data = self.plain(roots[0], ()) if roots else None

    def refusal(self, line: int, message: str) -> InputError:
        return InputError(Problem(message, self.document.file, line))

    def node(self, event: Any, where: Location) -> _Node:
        line, before = event.start_mark.line + 1, self.count
        is_alias = isinstance(event, yaml.AliasEvent)
        if is_alias and event.anchor not in self.anchors:
            raise self.refusal(
                line, f'nothing above is called "&{event.anchor}"; put text that starts with * in quotes'
            )
        node = self.anchors[event.anchor] if is_alias else _Node(None, line)
        self.count += node.size
        if len(where) + node.depth > MAX_DEPTH + 1:
            raise self.refusal(line, _TOO_DEEP)
        if self.count > MAX_NODES:
            raise self.refusal(
                line, f"over the limit of {MAX_NODES:,} nodes after aliases; use count for repeats"
            )
        if is_alias:
            return node
        if event.tag and not re.fullmatch(r"!|tag:yaml.org,2002:(str|int|float|bool|map|seq)", event.tag):
            self.document.problems.append(
                self.refusal(line, "tags are not read; put text that starts with ! in quotes").problems[0]
            )
        if isinstance(event, yaml.ScalarEvent):
            node.value = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = items = [
                self.node(child, (*where, index)) for index, child in enumerate(self.children())
            ]
            node.depth += max((item.depth for item in items), default=0)
        else:
            node.value = pairs = self.mapping(where)
            node.depth += max((value.depth for _, value in pairs.values()), default=0)
        node.size = self.count - before
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def children(self) -> Any:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def scalar(self, event: Any) -> str | None:
        if event.style:
            return str(event.value)
        line, column = event.end_mark.line, event.end_mark.column
        rest = self.lines[line][column : column + 200] if line < len(self.lines) else ""
        if not event.value:
            color = re.fullmatch(BARE_COLOR, rest)
            return color[1] if color else None
        if re.match(r" #[\d{]", rest):
            message = f'"{rest.strip()}" is read as a comment; to print it, put the whole text in quotes'
            self.document.warnings.append(Problem(message, self.document.file, line + 1))
        return None if event.value in ("~", "null") else str(event.value)

    def mapping(self, where: Location) -> dict[str, tuple[int, _Node]]:
        pairs: dict[str, tuple[int, _Node]] = {}
        merged: dict[str, tuple[int, _Node]] = {}
        for event in self.children():
            key = self.node(event, (*where, ""))
            if not isinstance(key.value, str):
                raise self.refusal(
                    key.line, "a key must be a word; put text with braces or brackets in quotes"
                )
            name = key_name(key.value)
            value = self.node(next(self.events), (*where, name))
            sources = value.value if isinstance(value.value, list) else [value]
            if name == "<<" and all(isinstance(source.value, dict) for source in sources):
                for source in reversed(sources):
                    merged.update(source.value)  # type: ignore[arg-type]
            elif name in pairs:
                cure = "keep one, or " + NEW_ENTRY if where[:1] == ("pages",) else "keep one"
                message = f"this key is repeated from line {pairs[name][0]}; " + cure
                self.document.problems.append(
                    Problem(message, self.document.file, key.line, _dotted((*where, name)))
                )
            else:
                pairs[name] = key.line, value
        return merged | pairs

    def plain(self, node: _Node, where: Location) -> Any:
        if isinstance(node.value, list):
            self.document.lines.update({(*where, index): item.line for index, item in enumerate(node.value)})
            return [self.plain(item, (*where, index)) for index, item in enumerate(node.value)]
        if isinstance(node.value, dict):
            self.document.lines.update({(*where, key): line for key, (line, _) in node.value.items()})
            return {key: self.plain(value, (*where, key)) for key, (_, value) in node.value.items()}
        return node.value


_CAUSES = (
    (rf"([\[{{] *){{{MAX_DEPTH}}}", _TOO_DEEP),  # at a great depth the parser gives up before we count
    (r"^[ -]*\t", "this line is indented with a tab; use spaces"),
    (f"[{QUOTES}].*[:{{].*[{QUOTES}]", 'curly quotes do not protect text; use straight ones (")'),
    (r'^[ -]*\w+: +"[^"]*\\', "a backslash is special inside double quotes; write / in paths"),
    (r"^[ -]*\w+: +'[^']*\w'\w", 'an apostrophe ends single quotes; use double ones (")'),
    (r"""^[ -]*\w+: +("[^"]*|'[^']*)$""", "the quote that opens here is not closed"),
    (
        r"^[ -]*\w+: +(\{\w+\}\s*\S|[@`%*&!|>]\S|[\"'].*[\"']\s*\w)",
        "this text starts with a character that YAML reserves; put all of it in quotes",
    ),
    (r"""^[ -]*\w+: +[^\s"'{\[#][^#]*:(\s|$)""", "text with a colon in it needs quotes round it"),
    (r"^[ -]*\w+:[^\s]", "a space must follow the colon"),
    (r"^ *-\w", "a space must follow the dash"),
    (r"^ *[–—•] ", 'an entry starts with a plain hyphen ("- "), not a dash or a bullet'),
    (r"^[^#]*(\[[^\]]*|\{[^}]*)$", "the bracket that opens here is not closed"),
    (r"^ *\w[^:]*$", 'this line has no colon; write "key: value"'),
)


def _syntax_problem(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Problem:
    """Tell the cause from the line where the parser gave up, or the one where the trouble began."""
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    suspects = [line for line in (*marks, marks[0] - 1) if 0 <= line < len(lines)]
    for line in suspects:
        for pattern, cause in _CAUSES:
            if re.search(pattern, lines[line][:500]):
                return Problem(cause, file, line + 1)
    message = f"not valid YAML ({error.problem}); check that this line is indented like its neighbours"
    return Problem(message, file, min(marks[0] + 1, len(lines)))
