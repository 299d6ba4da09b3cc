"""The values of an entry that are more than one word: shapes, frames, class lists and pages."""

import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from mazebook.config.markdown import checked_blocks, tidied
from mazebook.config.names import SHAPES, one_of, shape_name
from mazebook.config.roster import NAME_ORDERS, ClassList, read_class_list
from mazebook.config.text_shapes import read_text_shape, read_typeface
from mazebook.core.errors import InputError, Problem, did_you_mean
from mazebook.core.files import Folder, read_text
from mazebook.core.fonts.emoji import find_emoji, offered_emoji
from mazebook.core.images import Picture
from mazebook.core.keys import TEXT, choice, keyed, or_list, or_mapping, scalar, text_of
from mazebook.core.tables import parse_encoding
from mazebook.core.values import QUOTES, parse_flag, parse_line
from mazebook.maze.draw.look import Art
from mazebook.maze.shapes.shape import Shape, silhouette

ROSTER_KEYS = ("file", "name_column", "level_column", "id_column", "same_maze", "encoding", "name_order")
SHAPE_SCHEMA = or_mapping(choice(SHAPES), "emoji", "image", text=or_list(TEXT), font=TEXT)
_name_order = one_of("name order", NAME_ORDERS, {"surname-first": "family-first"})


@dataclass(frozen=True)
class Roster:
    file: str
    class_list: ClassList
    same_maze: bool = False


@dataclass(frozen=True)
class Story:
    """A page of the author's Markdown."""

    name: str
    text: str
    pictures: dict[str, Picture] = field(compare=False)


def _is_file(text: str) -> bool:
    return bool(re.search(r"\.\w{2,5}$", text.strip()))


def _image_shape(value: Any, folder: Folder) -> Shape:
    shape = Shape("image", text_of(value), folder.picture(text_of(value)))
    silhouette(shape)  # a blank image is a fault of the config, to be reported with the others
    return shape


def read_shape(value: Any, folder: Folder) -> Shape:
    emoji = scalar(lambda text: Shape("emoji", find_emoji(text.strip())))
    if isinstance(value, dict):
        # The text is read last, since it needs the font.
        given = keyed(
            value,
            folder,
            {"emoji": emoji, "image": _image_shape, "text": lambda text, _: text, "font": read_typeface},
        )
        font = given.pop("font", None)
        if len(given) != 1:
            raise InputError("a shape is one thing; give exactly one of emoji, image and text")
        if "text" in given:
            given = keyed(given, folder, {"text": partial(read_text_shape, font=font)})
        elif font:
            raise InputError("only a text has a font; remove font")
        return next(iter(given.values()))  # type: ignore[no-any-return]
    if _is_file(text := text_of(value)):
        return _image_shape(value, folder)
    if not re.search("[a-zA-Z]", text):
        return emoji(value, folder)
    try:
        return Shape("named", shape_name(text))
    except InputError as error:
        raise InputError(f"{error}{_other_shapes(text[:60])}") from None


def _other_shapes(word: str) -> str:
    """To follow the nearest named shape, or the list of them all."""
    is_slip = did_you_mean(word, SHAPES)
    others = [f"{{emoji: {name}}}" for name in offered_emoji(word, may_be_misspelt=not is_slip)]
    if is_slip:
        return f" Or write {' or '.join(others)}" if others else ""
    return f", or write {' or '.join([*others, f'{{text: {word}}}'])}"


def read_art(value: Any, folder: Folder) -> Art:
    text = text_of(value)
    return folder.picture(text) if _is_file(text) else find_emoji(text.strip())


def read_frame(value: Any, folder: Folder) -> Art | None:
    return None if text_of(value).lower() in ("none", "false") else read_art(value, folder)


def parse_encoding_name(text: str) -> str:
    parse_encoding(name := parse_line(text))  # an unknown name is a fault of the config, not of the list
    return name


def read_roster(value: Any, folder: Folder) -> Roster | None:
    if isinstance(value, str) and value.lower() in ("none", "false"):
        return None
    text = scalar(parse_line)
    readers = {"file": text, "name_column": text, "level_column": text, "id_column": text}
    given = keyed(
        value if isinstance(value, dict) else {"file": value},
        folder,
        {
            **readers,
            "same_maze": scalar(parse_flag),
            "encoding": scalar(parse_encoding_name),
            "name_order": scalar(_name_order),
        },
    )
    if "file" not in given:
        raise InputError("the class list is not named; add file: class.csv")
    name, same_maze = given.pop("file"), given.pop("same_maze", False)
    return Roster(
        name, read_class_list(folder.find(name), name, own_levels=folder.levels, **given), same_maze
    )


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
