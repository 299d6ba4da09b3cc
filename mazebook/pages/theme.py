"""The built-in themes, and what a config's ink, colours and font make of them."""

from dataclasses import dataclass, replace
from pathlib import Path

from mazebook.config.printers import LEAST_LINE_PT
from mazebook.config.settings import Settings
from mazebook.draw.figure import BLACK, tint
from mazebook.draw.look import Look, Palette
from mazebook.fonts.catalog import FAMILIES, Family, one_face

ANSWER_GRAY = "#6e6e6e"
"""Dark enough to survive a copier, and with its width still unlike a wall."""
GROUND_GRAY = "#c9c9c9"
"""Just over the lightest grey that printers hold."""


@dataclass(frozen=True)
class Theme:
    name: str
    display: Family
    body: Family
    palette: Palette
    weight: float = 1.0
    folder: Path | None = None
    """The user's templates."""


_ATKINSON = FAMILIES["atkinson-hyperlegible"]
THEMES = {
    "classic": Theme(
        "classic", FAMILIES["young-serif"], _ATKINSON, Palette(BLACK, "#d8402f", "#1f6f78", "#b9d3d6")
    ),
    "kids": Theme(
        "kids",
        FAMILIES["fredoka"],
        FAMILIES["andika"],
        Palette("#23306e", "#e8336d", "#e8650a", "#ffd98a"),
        1.45,
    ),
    "minimal": Theme(
        "minimal",
        one_face(_ATKINSON.name, _ATKINSON.bold),
        _ATKINSON,
        Palette(BLACK, "#2563d9", BLACK, None),
        0.72,
    ),
}


def theme_of(settings: Settings, in_color: bool | None = None) -> Theme:
    """A cover is in colour whatever the interior is."""
    own = settings.theme if isinstance(settings.theme, Path) else None
    theme = replace(THEMES["classic" if own else str(settings.theme)], folder=settings.templates or own)
    if settings.font:
        theme = replace(theme, display=one_face(settings.font.name, settings.font.bold), body=settings.font)
    palette, colors = theme.palette, settings.colors
    if not (settings.in_color if in_color is None else in_color):
        return replace(
            theme, palette=Palette(BLACK, ANSWER_GRAY, BLACK, palette.ground and GROUND_GRAY, gray=True)
        )
    ground = palette.ground and (tint(colors["accent"], 0.3) if "accent" in colors else palette.ground)
    wall, answer, accent = (colors.get(key, getattr(palette, key)) for key in ("wall", "answer", "accent"))
    wash = tint(ground, 0.42) if ground and not settings.printer else None  # too faint for a press
    return replace(theme, palette=Palette(wall, answer, accent, ground, wash=wash))


def base_look(settings: Settings, theme: Theme) -> Look:
    return Look(
        palette=theme.palette,
        weight=theme.weight,
        # A hair over the limit, since widths are rounded when they are written.
        least_line_pt=LEAST_LINE_PT + 0.02 if settings.printer else 0,
        words=(settings.words["start"], settings.words["finish"]),
        face=theme.display.bold,
    )
