"""A shape that is text: its lines, and the font that they are set in."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from mazebook.config.font_files import font_file
from mazebook.config.names import font_name
from mazebook.core.errors import InputError
from mazebook.core.files import Folder
from mazebook.core.fonts.catalog import FAMILIES, described
from mazebook.core.fonts.outlines import letter_paths, undrawable
from mazebook.core.fonts.shaping import Typeface, clusters, typeface
from mazebook.core.keys import scalar, several, text_of
from mazebook.core.values import parse_text
from mazebook.maze.shapes.shape import Shape

LONGEST_SHAPE_TEXT = 60


def text_shape(lines: Iterable[str], font: Typeface | None) -> Shape:
    tidied = (parse_text(line.replace("\n", " "), LONGEST_SHAPE_TEXT) for line in lines)
    text = parse_text("\n".join(filter(None, tidied)), LONGEST_SHAPE_TEXT)
    flat = text.replace("\n", " ")
    if not font and (lacking := undrawable(text)):
        raise InputError(
            f'the bundled fonts lack {described(lacking)} in "{flat}"; put a bold font that has them '
            "beside the config and add font to the shape, as in {text: ..., font: MyFont-Bold.ttf}"
        )
    if not any(path.ops for path, _ in (clusters(flat, font) if font else letter_paths(text))):
        raise InputError("the text of a shape is empty; give it at least one letter")
    return Shape("text", text, font=font)


def read_text_shape(value: Any, folder: Folder, font: Typeface | None) -> Shape:
    texts = several(scalar(str))(value, folder)
    shape = text_shape((line for text in texts for line in text.split("\n")), font)
    if font or isinstance(value, list) or "\n" not in shape.value:
        return shape
    return replace(shape, folded=text_shape(texts, None).value)


def read_typeface(value: Any, folder: Folder) -> Typeface:
    if "." in (name := text_of(value)):
        return typeface(name, font_file(name, folder))
    try:
        name = font_name(name)
    except InputError as error:
        raise InputError(f"{str(error).rstrip('?')}, or name a .ttf or .otf file beside the config") from None
    return typeface(name, FAMILIES[name].bold)
