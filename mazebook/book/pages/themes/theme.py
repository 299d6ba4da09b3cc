"""All that a theme decides. No other code, and no template, asks which theme it has."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from mazebook.core.fonts.catalog import Family
from mazebook.maze.draw.look import Palette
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
