"""Thin walls and no tints: the least ink."""

from mazebook.book.pages.themes.theme import CoverStyle, Emblem, Scheme, Theme
from mazebook.core.fonts.catalog import FAMILIES, one_face
from mazebook.maze.draw.colors import BLACK, WHITE, darkened
from mazebook.maze.draw.look import Palette
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe

_ATKINSON = FAMILIES["atkinson-hyperlegible"]


def _scheme(palette: Palette, own_accent: str | None) -> Scheme:
    field = darkened(own_accent or palette.answer, 0.32)
    return Scheme(field, None, field, WHITE, WHITE, (WHITE,), WHITE, darkened(palette.wall, 0.3), field)


MINIMAL = Theme(
    "minimal",
    one_face(_ATKINSON.name, _ATKINSON.bold),
    _ATKINSON,
    Palette(BLACK, "#2563d9", BLACK, None),
    Emblem(Recipe(Size(11), gates="corners", seed="emblem"), "lines"),
    CoverStyle(_scheme, is_plain=True),
    weight=0.72,
    flush_left=True,
)
