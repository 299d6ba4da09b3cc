"""An author's own page is a picture, or Markdown that is checked for text that would be dropped unseen."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from mazebook.core.errors import InputError, Problem
from mazebook.core.files import Folder, read_text
from mazebook.core.images import Picture
from mazebook.core.readers import reader, text_of
from mazebook.core.values import QUOTES

DEEPEST = 99
"""Quotations may nest this deep, and a list counts twice. The parser skips whatever lies deeper."""


@dataclass(frozen=True)
class Story:
    """A story is a page of the author's Markdown."""

    name: str
    text: str
    pictures: dict[str, Picture] = field(compare=False)


@reader()
def read_page(value: Any, folder: Folder) -> Story | Picture:
    name = text_of(value)
    suffix = PurePosixPath(name.strip(QUOTES)).suffix.lower()
    if suffix in (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf"):
        raise InputError(f'"{name}" cannot be a page; save its text as a .md file, or the page as a PNG')
    if suffix not in (".md", ".markdown", ".txt"):
        return folder.picture(name)
    text = tidied(read_text(folder.find(name), name, folder.warnings))
    pictures, problems = {}, []
    for block in checked_blocks(text, name, folder.warnings):
        for source in (str(token.attrs["src"]) for token in block.children or () if token.type == "image"):
            try:
                if re.match(r"\w\w+:", source):
                    raise InputError(f'"{source[:60]}" is not a file; save the picture beside the config')
                pictures[source] = folder.picture(str(PurePosixPath(name).parent / unquote(source)))
            except InputError as error:
                problems.append(Problem(str(error), name, block.map[0] + 1 if block.map else None))
    if problems:
        raise InputError(*problems)
    if not text.strip():
        raise InputError(f'"{name}" is empty; write the page in it, or remove it from the book')
    return Story(name, text, pictures)


def tidied(text: str) -> str:
    """Return the text without control characters.

    A pasted no-break space becomes a plain one where it would spoil a Markdown mark.
    """
    text = re.sub(r"\x1b\[[0-9;]*m|[\0-\x08\x0b\x0c\x0e-\x1f\x7f]", "", re.sub(r"\r\n?", "\n", text))
    return re.sub(r"(?m)^[\xa0 #>*+.)\d-]+", lambda found: found[0].replace("\xa0", " "), text)


def checked_blocks(text: str, name: str, warnings: list[Problem]) -> list[Any]:
    """Return the parser's tokens, and warn of the text that they leave out."""
    from markdown_it import MarkdownIt

    found: dict[str, Any] = {}
    blocks = MarkdownIt("js-default", {"store_labels": True}).parse(text, found)
    for block in blocks:
        is_too_deep = block.type in ("blockquote_open", "list_item_open") and block.level >= DEEPEST
        if is_too_deep or any(token.level > DEEPEST for token in block.children or ()):
            message = f"quotations, lists or emphasis nest over the limit of {DEEPEST}; use fewer levels"
            raise InputError(Problem(message, name, block.map[0] + 1 if block.map else None))
    lost = [*_unused_definitions(blocks, found), *_extra_cells(blocks, text.split("\n"))]
    warnings += [Problem(message, name, line + 1) for line, message in sorted(lost)]
    return blocks


def _unused_definitions(blocks: list[Any], found: dict[str, Any]) -> Iterator[tuple[int, str]]:
    """Yield the lines that are taken for a link's definition, such as a line of a play, "[Owl]: Hello"."""
    used = {token.meta.get("label") for block in blocks for token in block.children or ()}
    unused = [each for label, each in found.get("references", {}).items() if label not in used]
    for definition in (*unused, *found.get("duplicate_refs", ())):
        yield definition["map"][0], "this line names a link, and is not printed; to print it, write \\[ for ["


def _extra_cells(blocks: list[Any], lines: list[str]) -> Iterator[tuple[int, str]]:
    columns = 0
    for block in blocks:
        columns = 0 if block.type == "table_open" else columns + (block.type == "th_open")
        if block.type == "tr_open" and columns:
            cells = re.split(r"(?<!\\)\|", lines[block.map[0]].lstrip("> \t").removeprefix("|"))
            if "".join(cells[columns:]).strip():
                yield (
                    block.map[0],
                    "this row's last cells are not printed; give the table more columns",
                )
