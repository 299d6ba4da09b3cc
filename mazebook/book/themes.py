"""All that a theme decides. No other code, and no template, asks which theme it has."""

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


@dataclass(frozen=True)
class Scheme:
    """The colours of a cover."""

    field: str
    pattern: str | None
    """The walls of the maze that fills the field."""
    plate: str
    """Behind text. It is dark, so all text is light."""
    text: str
    highlight: str
    letters: tuple[str, ...]
    """The letters of the title's chief word take turns in these."""
    paper: str
    wall: str
    shadow: str
    hills: tuple[str, ...] = ()
    """From the farthest to the nearest. The field is then their sky."""


@dataclass(frozen=True)
class CoverStyle:
    """Lengths are in hundredths of the front's shorter side."""

    scheme: Callable[[Palette, str | None], Scheme]
    """From the theme's colours and the author's own accent. Text must stay readable on any of those."""
    plate_radius: float = 0
    ruled_plates: bool = False
    is_plain: bool = False
    """One maze and the words, straight on the ground: no plates, pencil, seal or sheets of paper."""
    backdrop_cell: float = 3.8
    hero_cells: int = 330
    """About how many the large maze on the front should have."""
    spine_band: bool = False
    outdoors: Callable[[Scheme, str | None], Scheme] | None = None
    """For a book with pictures: a landscape's colours, from the usual ones and the author's own accent."""


@dataclass(frozen=True)
class Emblem:
    """The maze on the title page."""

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
    """How much heavier than usual its walls are."""
    flush_left: bool = False
    """Headings, pictures and lists start at the left margin and are not centred."""
    folder: Path | None = None
    """The user's templates."""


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
