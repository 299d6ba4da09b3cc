"""The built-in themes, and what a config's ink, colours and font make of them."""

from dataclasses import replace
from pathlib import Path

from mazebook.book.pages.themes.classic import CLASSIC
from mazebook.book.pages.themes.kids import KIDS
from mazebook.book.pages.themes.minimal import MINIMAL
from mazebook.book.pages.themes.theme import Theme
from mazebook.config.printers import LEAST_LINE_PT
from mazebook.config.settings import Settings
from mazebook.core.fonts.catalog import FAMILIES, one_face
from mazebook.maze.draw.colors import BLACK, PALEST_GRAY
from mazebook.maze.draw.look import Look, Palette

ANSWER_GRAY = "#6e6e6e"
"""Dark enough to survive a copier, and with its width still unlike a wall."""

THEMES = {theme.name: theme for theme in (CLASSIC, KIDS, MINIMAL)}


def theme_of(settings: Settings, in_color: bool | None = None) -> Theme:
    """A cover is in colour whatever the interior is. Its palette is always for white paper."""
    own = settings.theme if isinstance(settings.theme, Path) else None
    theme = replace(THEMES["classic" if own else str(settings.theme)], folder=settings.templates or own)
    if settings.font:
        theme = replace(theme, display=one_face(settings.font.name, settings.font.bold), body=settings.font)
    palette = theme.palette
    if not (settings.in_color if in_color is None else in_color):
        palette = Palette(BLACK, ANSWER_GRAY, BLACK, palette.ground and PALEST_GRAY, gray=True)
    elif not settings.printer:  # a wash is too faint for a press
        palette = replace(palette, wash=palette.ground)
    return replace(theme, palette=palette.recolored(settings.colors).on_white)


def base_look(settings: Settings, theme: Theme) -> Look:
    """What every puzzle's look starts from."""
    return Look(
        palette=theme.palette.recolored(settings.colors),
        weight=theme.weight,
        # A hair over the limit, since widths are rounded when they are written.
        least_line_pt=LEAST_LINE_PT + 0.02 if settings.printer else 0,
        text_size_pt=settings.text_size or 0,
        words=(settings.words["start"], settings.words["finish"]),
        label_face=(settings.font or FAMILIES["andika"]).bold,
        face=theme.display.bold,
    )
