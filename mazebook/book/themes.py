"""A theme is data: fonts, colours and a style of cover. No other code, and no template, asks for its name.

Its style sheet is templates/themes/NAME.css.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from mazebook.config.printers import LEAST_LINE_PT
from mazebook.config.settings import Settings
from mazebook.core.fonts.catalog import FAMILIES, Family, one_face
from mazebook.maze.draw.colors import BLACK, PALEST_GRAY, WHITE, darkened, shade, tint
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
    """Text stands on this colour. It is dark, so all text is light."""
    text: str
    highlight: str
    letters: tuple[str, ...]
    """The letters of the title's chief word take turns in these."""
    paper: str
    wall: str
    shadow: str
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
    outdoors: Callable[[Scheme, str | None], Scheme] | None = None
    """For a book with pictures, this turns the usual scheme and the author's accent into a landscape's."""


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
    flush_left: bool = False
    """Headings, pictures and lists start at the left margin and are not centred."""
    folder: Path | None = None
    """The user's own templates are here."""


GOLD = "#f6c453"


def _classic_scheme(palette: Palette, own_accent: str | None) -> Scheme:
    field = darkened(palette.accent, 0.27)
    plate = shade(field, 0.62)
    return Scheme(field, tint(field, 0.86), plate, "#fff8e7", GOLD, (GOLD,), "#fffaf0", plate, plate)


CLASSIC = Theme(
    "classic",
    FAMILIES["young-serif"],
    FAMILIES["atkinson-hyperlegible"],
    Palette(BLACK, "#d8402f", "#1f6f78", "#b9d3d6"),
    Emblem(Recipe(Size(9), grid="polar", seed="emblem"), "rounded", in_accent=True),
    CoverStyle(_classic_scheme, plate_radius=0.8, ruled_plates=True),
)


LETTERS = ("#ffd23f", "#ff7fa8", "#5fdcd0", "#ff9f45", "#a8e05f")


def _kids_scheme(palette: Palette, own_accent: str | None) -> Scheme:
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
        _kids_scheme, plate_radius=4.5, backdrop_cell=5.6, hero_cells=130, spine_band=True, outdoors=_outdoors
    ),
    weight=1.45,
)


_ATKINSON = FAMILIES["atkinson-hyperlegible"]


def _minimal_scheme(palette: Palette, own_accent: str | None) -> Scheme:
    field = darkened(own_accent or palette.answer, 0.32)
    return Scheme(field, None, field, WHITE, WHITE, (WHITE,), WHITE, darkened(palette.wall, 0.3), field)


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
        scenario=Scenario(spot_words=settings.words["spot"]),
        label_face=(settings.font or FAMILIES["andika"]).bold,
        face=theme.display.bold,
    )
