"""How a maze is drawn: every setting that changes its picture and none that changes the maze."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mazebook.draw.figure import BLACK
from mazebook.fonts.catalog import FAMILIES
from mazebook.pictures import Picture

Art = str | Picture
"""An emoji or a user's image."""


@dataclass(frozen=True)
class Markers:
    kind: Literal["arrows", "labels", "none", "pictures"] = "arrows"
    start: Art | None = None
    finish: Art | None = None


@dataclass(frozen=True)
class Palette:
    wall: str = BLACK
    answer: str = "#e0392b"
    accent: str = "#1f6f78"
    ground: str | None = "#d8e7e9"
    """Between outlined corridors, so that the eye knows inside from outside."""
    gray: bool = False
    """Pictures are printed without colour."""
    wash: str | None = None
    """Inside a shape, to set it off from the paper."""
    letters: str | None = None
    """Those that a key's route passes, where the walls are too pale for them."""


@dataclass(frozen=True)
class Look:
    style: str = "lines"
    markers: Markers = Markers()
    palette: Palette = Palette()
    wall_pt: float | None = None
    """None follows the size of the cells."""
    weight: float = 1.0
    """How much heavier than usual those walls are."""
    least_line_pt: float = 0.0
    """A printer's limit."""
    words: tuple[str, str] = ("Start", "Finish")
    face: Path = FAMILIES["atkinson-hyperlegible"].bold
