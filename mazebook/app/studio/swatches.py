"""The small pictures that choices are made from. They are drawn as a book is, so a new name has one too."""

from functools import lru_cache
from io import BytesIO
from typing import Any

from mazebook.app.studio.pages import page_html
from mazebook.book.pages.typefaces import FontLink
from mazebook.config.entry_values import read_art
from mazebook.config.names import THEMES
from mazebook.core.errors import InputError
from mazebook.core.files import Folder
from mazebook.core.fonts.emoji import emoji_names, emoji_path, search_emoji
from mazebook.core.geometry import Box
from mazebook.core.images.embedding import shown_pixels
from mazebook.maze.draw.figure import Figure, Fill
from mazebook.maze.draw.svg import svg
from mazebook.maze.shapes.emoji_art import bundled_pictures
from mazebook.output.single import single

SIDE_PX = 192
MOST_EMOJI = 96
FAVOURITES = (
    "🐭🧀🐶🦴🐱🐟🐰🥕🐒🍌🐝🌻🐢🐌🦋🐞🐸🦉🐧🐳🐙🦀🐠🦈🦖🦕🥚🌋🦁🐘🦊🐻🦄🐉🏰👑"
    "🚀🪐🌍⭐🌙🌞🌈🌴🌳🌷🍄🍎🍓🍦🧁🎁🎈🎃👻⛄🎄🚗🚂⛵🏠⚽💎🔑"
)

_SMALL = {"paper": "9x11cm", "theme": "minimal", "ink": "color", "seed": "3", "wall": "3.2pt"}
SWATCHED: dict[str, dict[str, Any]] = {
    "kind": {"paper": "11x14cm", "theme": "kids", "seed": "3", "age": "5"},
    "grid": {**_SMALL, "size": "6", "markers": "none"},
    "style": {**_SMALL, "size": "5", "markers": "none"},
    "generator": {**_SMALL, "size": "11", "markers": "none"},
    "shape": {**_SMALL, "size": "9", "markers": "none", "outline": "smooth"},
    "path": {"paper": "12x11cm", "theme": "kids", "age": "5"},
}
"""The keys that are chosen from pictures, and the rest of the entry that each picture shows."""
_GRIDS = {"contour": {"shape": "heart", "size": "10"}, "polar": {"size": "4"}, "triangle": {"size": "9x5"}}


@lru_cache(maxsize=256)
def swatch(key: str, name: str) -> bytes:
    if key not in SWATCHED or "." in name:  # that would be a file
        raise InputError("there is no such picture")
    figure = (
        single({**SWATCHED[key], **(_GRIDS.get(name, {}) if key == "grid" else {}), key: name})
        .book.sheets[0]
        .figure
    )
    drawn = svg(figure, inline=True)
    return (drawn.solved if key == "kind" else drawn.plain).encode()  # a hidden picture shows only so


def theme_page(name: str, link_font: FontLink) -> str:
    """A theme is more than its mazes, so its picture is a page."""
    if name not in THEMES:
        raise InputError("there is no such theme")
    entry = {"title": name.title(), "text": "Find the way through.", "size": "7x8", "difficulty": "easy"}
    return page_html(single({"theme": name, "paper": "a6", **entry}).book, "book.pdf", 1, (), link_font)


def art(name: str, folder: Folder) -> tuple[bytes, str]:
    """An emoji or one of the project's images, and its media type."""
    found = read_art(name, folder)
    if isinstance(found, str):
        return _emoji_svg(found).encode(), "image/svg+xml"
    image = shown_pixels(found, SIDE_PX)
    image.thumbnail((SIDE_PX, SIDE_PX))
    image.save(saved := BytesIO(), "PNG")
    return saved.getvalue(), "image/png"


def _emoji_svg(emoji: str) -> str:
    if not (areas := bundled_pictures().get(emoji)):
        outline = Fill(emoji_path(emoji).fitted(Box(1, 1, 31, 31)), "#444444")
        return svg(Figure(32, 32, (outline,)), inline=True).plain
    paths = (
        f'<path fill="{color}" fill-rule="{"evenodd" if even_odd else "nonzero"}" d="{data}"/>'
        for color, even_odd, data in areas
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{"".join(paths)}</svg>'


def emoji_found(words: str) -> list[dict[str, str]]:
    """Without words, those that books for children use most."""
    if words.strip():
        found = list(search_emoji(words).items())[:MOST_EMOJI]
    else:
        names = {emoji: name for name, emoji in emoji_names().items()}
        found = [(names[emoji], emoji) for emoji in FAVOURITES]
    return [{"value": emoji, "label": name.replace("-", " ")} for name, emoji in found]
