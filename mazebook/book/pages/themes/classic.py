"""Fine rules, a serif and one accent colour."""

from mazebook.book.pages.themes.theme import CoverStyle, Emblem, Scheme, Theme
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.maze.draw.colors import BLACK, darkened, shade, tint
from mazebook.maze.draw.look import Palette
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe

GOLD = "#f6c453"


def _scheme(palette: Palette, own_accent: str | None) -> Scheme:
    field = darkened(palette.accent, 0.27)
    plate = shade(field, 0.62)
    return Scheme(field, tint(field, 0.86), plate, "#fff8e7", GOLD, (GOLD,), "#fffaf0", plate, plate)


CLASSIC = Theme(
    "classic",
    FAMILIES["young-serif"],
    FAMILIES["atkinson-hyperlegible"],
    Palette(BLACK, "#d8402f", "#1f6f78", "#b9d3d6"),
    Emblem(Recipe(Size(9), grid="polar", seed="emblem"), "rounded", in_accent=True),
    CoverStyle(_scheme, plate_radius=0.8, ruled_plates=True),
)
