"""A theme is data: fonts, colours and a style of cover. No other code, and no template, asks for its name.

Its style sheet is templates/themes/NAME.css.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from mazebook.config.printers import LEAST_LINE_PT
from mazebook.config.settings import Settings
from mazebook.core.fonts.catalog import FAMILIES, Family, one_face
from mazebook.maze.draw.colors import (
    BLACK,
    PALEST_GRAY,
    WHITE,
    blend,
    contrast,
    darkened,
    deepened,
    lightened,
    shade,
    tint,
)
from mazebook.maze.draw.look import Look, Palette
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.worlds.world import Scenario


@dataclass(frozen=True)
class Scheme:
    """A scheme holds the colours of a cover."""

    field: str
    pattern: str | None
    """The maze that fills the field has walls of this colour."""
    plate: str
    """Words in the colours `text` and `highlight` stand on this one."""
    text: str
    highlight: str
    letters: tuple[str, ...]
    """The letters of the title's chief word take turns in these."""
    paper: str
    wall: str
    shadow: str
    ink: str
    """This dark colour goes round the title's letters."""
    seal: str
    hills: tuple[str, ...] = ()
    """These run from the farthest hill to the nearest. The field is then their sky."""


@dataclass(frozen=True)
class CoverStyle:
    """A style says how a theme's covers look. Its lengths are in hundredths of the front's shorter side."""

    scheme: Callable[[Palette, str | None], Scheme]
    """This takes the theme's colours and the author's accent. Text must stay readable with any of them."""
    plate_radius: float = 0
    ruled_plates: bool = False
    is_plain: bool = False
    """One maze and the words stand straight on the ground, with no plates, pencil, seal or paper."""
    backdrop_cell: float = 3.8
    hero_cells: int = 330
    """The large maze on the front should have about this many cells."""
    spine_band: bool = False
    is_playful: bool = False
    """The title is lettered like a logo, and the book's pictures come on the cover unasked."""


@dataclass(frozen=True)
class Emblem:
    """An emblem is the maze on the title page."""

    recipe: Recipe
    style: str
    in_accent: bool = False


@dataclass(frozen=True)
class Theme:
    name: str
    display: Family
    body: Family
    palette: Palette
    emblem: Emblem
    cover: CoverStyle
    weight: float = 1.0
    """Its walls are this many times as heavy as usual."""
    labels: Family = FAMILIES["andika"]
    """A puzzle's labels are set in this, and so are the answers on a marking page."""
    flush_left: bool = False
    """Headings, pictures and lists start at the left margin and are not centred."""
    folder: Path | None = None
    """The user's own templates are here."""


GOLD = "#f6c453"


CREAM = "#fff8e7"
READABLE = 4.6
"""Small type needs this contrast with its ground."""


def _classic_scheme(palette: Palette, own_accent: str | None) -> Scheme:
    field = deepened(darkened(palette.accent, 0.27), 6)
    plate = shade(field, 0.62)
    seal = field if own_accent else darkened(palette.answer, 0.46)
    return Scheme(field, tint(field, 0.86), plate, CREAM, GOLD, (GOLD,), "#fffaf0", plate, plate, plate, seal)


def sober_scheme(palette: Palette, own_accent: str | None) -> Scheme:
    """Return gold and cream on a deep ground, which any theme has for the layout `sober`."""
    field = deepened(own_accent or CLASSIC.palette.accent, 10.5)
    gold, deep = "#e9c27a", shade(field, 0.7)
    return Scheme(field, blend(gold, field, 0.09), field, CREAM, gold, (gold,), WHITE, deep, deep, deep, deep)


CLASSIC = Theme(
    "classic",
    FAMILIES["young-serif"],
    FAMILIES["atkinson-hyperlegible"],
    Palette(BLACK, "#d8402f", "#1f6f78", "#b9d3d6"),
    Emblem(Recipe(Size(9), grid="polar", seed="emblem"), "rounded", in_accent=True),
    CoverStyle(_classic_scheme, plate_radius=0.8, ruled_plates=True),
)


LETTERS = ("#ffd23f", "#ff7fa8", "#5fdcd0", "#ff9f45", "#a8e05f")


PALE = 3.3
"""An accent that has less contrast with white keeps its brightness, and bears dark words."""
LANDSCAPES = (
    ("#4fc3f7", ("#c5e85a", "#ffd23f", "#ffb22e")),
    ("#ffcf4d", ("#b5e36b", "#84d05a", "#57b85c")),
    ("#a99cf5", ("#8fe0c8", "#5ccbb0", "#35b09e")),
)
"""The volumes of a series take turns through these skies and hills."""


def _kids_scheme(palette: Palette, own_accent: str | None) -> Scheme:
    field, wall = tint(own_accent, 0.55) if own_accent else "#ffc629", darkened(palette.wall, 0.3)
    seal, ink = darkened(palette.answer, 0.46), shade(wall, 0.45)
    usual = Scheme(
        field, tint(field, 0.62), wall, WHITE, LETTERS[0], LETTERS, WHITE, wall, shade(field, 0.8), ink, seal
    )
    if not own_accent:
        return usual
    ink = deepened(own_accent, 16)
    if contrast(own_accent, WHITE) < PALE:
        letters = LETTERS[:1] if contrast(own_accent, LETTERS[0]) > 1.5 else (WHITE,)
        return replace(
            usual, plate=own_accent, text=ink, highlight=ink, letters=letters, ink=ink, seal=own_accent
        )
    plate = deepened(own_accent, READABLE)
    highlight = LETTERS[0] if contrast(LETTERS[0], plate) > 3 else lightened(LETTERS[0], 0.92)
    return replace(usual, plate=plate, highlight=highlight, letters=LETTERS[:1], ink=ink, seal=plate)


def outdoors(usual: Scheme, turn: int) -> Scheme:
    """Return a playful scheme with the colours of a landscape."""
    sky, hills = LANDSCAPES[turn % len(LANDSCAPES)]
    return replace(usual, field=sky, pattern=tint(sky, 0.76), shadow=usual.ink, hills=hills)


KIDS = Theme(
    "kids",
    FAMILIES["fredoka"],
    FAMILIES["andika"],
    Palette("#23306e", "#e8336d", "#e8650a", "#ffd98a"),
    Emblem(Recipe(Size(5), grid="polar", seed="emblem"), "tubes"),
    CoverStyle(
        _kids_scheme, plate_radius=4.5, backdrop_cell=5.6, hero_cells=130, spine_band=True, is_playful=True
    ),
    weight=1.45,
)


_ATKINSON = FAMILIES["atkinson-hyperlegible"]


def _minimal_scheme(palette: Palette, own_accent: str | None) -> Scheme:
    field, wall = (
        deepened(darkened(own_accent or palette.answer, 0.32), READABLE),
        darkened(palette.wall, 0.3),
    )
    return Scheme(field, None, field, WHITE, WHITE, (WHITE,), WHITE, wall, field, field, shade(field, 0.7))


MINIMAL = Theme(
    "minimal",
    one_face(_ATKINSON.name, _ATKINSON.bold),
    _ATKINSON,
    Palette(BLACK, "#2563d9", BLACK, None),
    Emblem(Recipe(Size(11), gates="corners", seed="emblem"), "lines"),
    CoverStyle(_minimal_scheme, is_plain=True),
    weight=0.72,
    flush_left=True,
)


ANSWER_GRAY = "#6e6e6e"
"""This is dark enough to survive a copier, and at the answer's width still unlike a wall."""

THEMES = {theme.name: theme for theme in (CLASSIC, KIDS, MINIMAL)}


def theme_of(settings: Settings, in_color: bool | None = None) -> Theme:
    """Return the theme with the config's ink, colours and font. Its palette is always for white paper.

    A cover passes `in_color`, since it is in colour whatever the interior is.
    """
    own = settings.theme if isinstance(settings.theme, Path) else None
    theme = replace(THEMES["classic" if own else str(settings.theme)], folder=settings.templates or own)
    if settings.font:
        theme = replace(theme, display=one_face(settings.font.name, settings.font.bold), body=settings.font)
        theme = replace(theme, labels=settings.font)
    palette = theme.palette
    if not (settings.in_color if in_color is None else in_color):
        palette = Palette(BLACK, ANSWER_GRAY, BLACK, palette.ground and PALEST_GRAY, gray=True)
    elif not settings.printer:  # a wash is too faint for a press
        palette = replace(palette, wash=palette.ground)
    return replace(theme, palette=palette.recolored(settings.colors).on_white)


def base_look(settings: Settings, theme: Theme) -> Look:
    """Return the look that every puzzle's own starts from."""
    return Look(
        palette=theme.palette.recolored(settings.colors),
        weight=theme.weight,
        # A hair over the limit, since widths are rounded when they are written.
        least_line_pt=LEAST_LINE_PT + 0.02 if settings.printer else 0,
        text_size_pt=settings.text_size or 0,
        words=(settings.words["start"], settings.words["finish"]),
        working_word=settings.words["working"],
        scenario=Scenario(spot_words=settings.words["spot"]),
        label_face=theme.labels.bold,
        face=theme.display.bold,
    )
