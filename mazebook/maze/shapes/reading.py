"""These readers turn a config's words into a shape, or into the emoji or image that stands on a page."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from mazebook.core.errors import InputError, did_you_mean
from mazebook.core.files import Folder
from mazebook.core.fonts.catalog import FAMILIES, described
from mazebook.core.fonts.emoji import find_emoji, offered_emoji
from mazebook.core.fonts.outlines import letter_paths, undrawable
from mazebook.core.fonts.shaping import Typeface, clusters, typeface
from mazebook.core.keys import Field, Key
from mazebook.core.readers import AS_IT_IS, FLAG, Reader, read_parts, reader, scalar, several, text_of
from mazebook.core.values import parse_name, parse_text
from mazebook.maze.shapes.drawings import DRAWN, Art, drawing_name, drawings, find_drawing
from mazebook.maze.shapes.icons import find_icon, icons, search_icons
from mazebook.maze.shapes.shape import NAMED, Shape, silhouette, tone_of

SHAPES = ("rectangle", *NAMED)
LONGEST_SHAPE_TEXT = 60

font_name = partial(parse_name, what="font", names=FAMILIES, aliases={"atkinson": "atkinson-hyperlegible"})


def _is_file(text: str) -> bool:
    return bool(re.search(r"\.\w{2,5}$", text.strip()))


@reader()
def read_art(value: Any, folder: Folder) -> Art:
    """Read an emoji, an image file's name, or the name of an emoji or else of one of our drawings."""
    if _is_file(text := text_of(value)):
        return folder.picture(text)
    if (name := drawing_name(text)).startswith(f"{DRAWN}-"):
        return find_drawing(name.removeprefix(f"{DRAWN}-"))
    try:
        return find_emoji(text.strip())
    except InputError:
        if name not in drawings():
            raise
        return drawings()[name]


def text_shape(lines: Iterable[str], font: Typeface | None) -> Shape:
    tidied = (parse_text(line.replace("\n", " "), LONGEST_SHAPE_TEXT) for line in lines)
    text = parse_text("\n".join(filter(None, tidied)), LONGEST_SHAPE_TEXT)
    flat = text.replace("\n", " ")
    if not font and (lacking := undrawable(text)):
        raise InputError(
            f'the bundled fonts lack {described(lacking)} in "{flat}"; put a bold font that has them '
            "beside the config and add font to the shape, as in {text: ..., font: MyFont-Bold.ttf}"
        )
    paths = [each.path for each in clusters(flat, font)] if font else [path for path, _ in letter_paths(text)]
    if not any(path.ops for path in paths):
        raise InputError("the text of a shape is empty; give it at least one letter")
    return Shape("text", text, font=font)


def _read_text(value: Any, folder: Folder, font: Typeface | None) -> Shape:
    texts = several(scalar(str))(value, folder)
    shape = text_shape((line for text in texts for line in text.split("\n")), font)
    if font or isinstance(value, list) or "\n" not in shape.value:
        return shape
    return replace(shape, one_line=text_shape(texts, None).value)


@reader()
def _read_typeface(value: Any, folder: Folder) -> Typeface:
    if "." in (name := text_of(value)):
        return typeface(name, folder.font(name))
    try:
        name = font_name(name)
    except InputError as error:
        raise InputError(f"{str(error).rstrip('?')}, or name a .ttf or .otf file beside the config") from None
    return typeface(name, FAMILIES[name].bold)


@reader()
def _read_image(value: Any, folder: Folder) -> Shape:
    shape = Shape("image", text_of(value), folder.picture(text_of(value)))
    silhouette(shape)  # a blank image is a fault of the config, to be reported with the others
    return shape


_read_emoji = scalar(lambda text: Shape("emoji", find_emoji(text.strip())))
_PARTS: dict[str, Key[Any]] = {
    "emoji": Key(_read_emoji, form=Field(control="art", takes=("emoji",))),
    "icon": Key(
        scalar(lambda text: Shape("icon", find_icon(text))), form=Field(control="art", takes=("icon",))
    ),
    "image": Key(_read_image, form=Field(control="art", takes=("picture",))),
    "text": Key(replace(AS_IT_IS, listed="whole")),  # it is read last, since it needs the font
    "font": Key(_read_typeface, form=Field(control="art", takes=("font",))),
    "joined": Key(FLAG, form=Field("Joined letters")),
}


@reader(names=SHAPES, parts=_PARTS)
def read_shape(value: Any, folder: Folder) -> Shape:
    if isinstance(value, dict):
        given = read_parts(value, folder, _PARTS)
        font, is_joined = given.pop("font", None), given.pop("joined", False)
        if len(given) != 1:
            raise InputError("a shape is one thing; give exactly one of emoji, icon, image and text")
        if "text" in given:
            given = read_parts(given, folder, {"text": Key(Reader(partial(_read_text, font=font)))})
        elif font:
            raise InputError("only a text has a font; remove font")
        if is_joined and (font or "text" not in given):
            raise InputError("only a text in the bundled letters can be joined; remove joined")
        shape: Shape = given.popitem()[1]
        return replace(shape, is_joined=is_joined)
    if _is_file(text := text_of(value)):
        return _read_image(value, folder)
    if not re.search("[a-zA-Z]", text):
        return _read_emoji(value, folder)
    try:
        return Shape("named", parse_name(text, "shape", SHAPES))
    except InputError as error:
        raise InputError(f"{error}{_other_shapes(text[:60])}") from None


@reader()
def _read_photograph(value: Any, folder: Folder) -> Shape:
    return Shape("image", text_of(value), folder.picture(text_of(value)))


_SUBJECTS: dict[str, Key[Any]] = {name: key for name, key in _PARTS.items() if name in ("emoji", "icon")} | {
    "image": Key(_read_photograph, form=_PARTS["image"].form)
}


def _emoji_or_icon(name: str) -> Shape:
    try:
        return Shape("emoji", find_emoji(name))
    except InputError:
        if name not in icons():
            raise
        return Shape("icon", name)


@reader(parts=_SUBJECTS)
def read_tone(value: Any, folder: Folder) -> Shape | None:
    """Read an image file, an emoji or an icon as the rectangle in which walls draw it."""
    if isinstance(value, dict):
        if len(given := read_parts(value, folder, _SUBJECTS)) != 1:
            raise InputError("a tone is one picture; give exactly one of image, emoji and icon")
        subject = given.popitem()[1]
    elif (text := text_of(value)).strip().lower() == "none":
        return None
    elif _is_file(text):
        subject = _read_photograph(value, folder)
    else:
        subject = _emoji_or_icon(text.strip())
    tone_of(subject)  # a flat image is a fault of the config, to be reported with the others
    return Shape("tone", subject.value, smooth=True, subject=subject)


def _other_shapes(word: str) -> str:
    """Offer the pictures or the text that an unknown shape's name may have meant, to end its error."""
    is_slip = did_you_mean(word, SHAPES)
    others = [f"{{emoji: {name}}}" for name in offered_emoji(word, may_be_misspelt=not is_slip)]
    others += [f"{{icon: {name}}}" for name in search_icons(word, whole_words=True)[:1]]
    if is_slip:
        return f" Or write {' or '.join(others)}" if others else ""
    return f", or write {' or '.join([*others, f'{{text: {word}}}'])}"
