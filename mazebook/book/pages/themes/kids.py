"""Thick walls, round corners and warm colours."""

from dataclasses import replace

from mazebook.book.pages.themes.theme import CoverStyle, Emblem, Scheme, Theme
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.maze.draw.colors import WHITE, darkened, shade, tint
from mazebook.maze.draw.look import Palette
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe

LETTERS = ("#ffd23f", "#ff7fa8", "#5fdcd0", "#ff9f45", "#a8e05f")


def _scheme(palette: Palette, own_accent: str | None) -> Scheme:
    field, wall = tint(own_accent, 0.55) if own_accent else "#ffc629", darkened(palette.wall, 0.3)
    return Scheme(field, tint(field, 0.62), wall, WHITE, LETTERS[0], LETTERS, WHITE, wall, shade(field, 0.8))


def _outdoors(usual: Scheme, own_accent: str | None) -> Scheme:
    if own_accent:
        sky, hills = tint(own_accent, 0.36), tuple(tint(own_accent, share) for share in (0.58, 0.76, 0.94))
    else:
        sky, hills = "#4fc3f7", ("#c5e85a", "#ffd23f", "#ffb22e")
    return replace(usual, field=sky, pattern=tint(sky, 0.76), shadow=usual.plate, hills=hills)


KIDS = Theme(
    "kids",
    FAMILIES["fredoka"],
    FAMILIES["andika"],
    Palette("#23306e", "#e8336d", "#e8650a", "#ffd98a"),
    Emblem(Recipe(Size(5), grid="polar", seed="emblem"), "tubes"),
    CoverStyle(
        _scheme, plate_radius=4.5, backdrop_cell=5.6, hero_cells=130, spine_band=True, outdoors=_outdoors
    ),
    weight=1.45,
)
