"""Thick walls, round corners and warm colours."""

from mazebook.draw.figure import WHITE, darkened, shade, tint
from mazebook.draw.look import Palette
from mazebook.fonts.catalog import FAMILIES
from mazebook.grids.registry import Size
from mazebook.pages.themes.theme import CoverStyle, Emblem, Scheme, Theme
from mazebook.puzzles.recipe import Recipe

LETTERS = ("#ffd23f", "#ff7fa8", "#5fdcd0", "#ff9f45", "#a8e05f")


def _scheme(palette: Palette, own_accent: str | None) -> Scheme:
    field, wall = tint(own_accent, 0.55) if own_accent else "#ffc629", darkened(palette.wall, 0.3)
    return Scheme(field, tint(field, 0.62), wall, WHITE, LETTERS[0], LETTERS, WHITE, wall, shade(field, 0.8))


KIDS = Theme(
    "kids",
    FAMILIES["fredoka"],
    FAMILIES["andika"],
    Palette("#23306e", "#e8336d", "#e8650a", "#ffd98a"),
    Emblem(Recipe(Size(5), grid="polar", seed="emblem"), "tubes"),
    CoverStyle(_scheme, plate_radius=4.5, backdrop_cell=5.6, hero_cells=130, spine_band=True),
    weight=1.45,
)
