"""How a maze is drawn: every setting that changes its picture and none that changes the maze."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from mazebook.draw.figure import BLACK, TRANSPARENT, WHITE, tint
from mazebook.fonts.catalog import FAMILIES
from mazebook.geometry import Box
from mazebook.pictures import Picture

WASH = 0.42
"""The tint of the ground colour that lies inside a shape."""

Art = str | Picture
"""An emoji or a user's image."""


@dataclass(frozen=True)
class Markers:
    kind: Literal["arrows", "labels", "none", "pictures"] = "arrows"
    start: Art | None = None
    finish: Art | None = None
    size_pt: float | None = None
    """Of the pictures. None follows the size of the cells."""


@dataclass(frozen=True)
class Scene:
    """A whole-page picture with a maze in it."""

    image: Picture
    box: Box
    """The maze's place, in shares of the picture's width and height."""

    def room_on(self, picture: Box) -> Box:
        left, top, right, bottom = (
            share * side for share, side in zip(self.box, (picture.width, picture.height) * 2, strict=True)
        )
        return Box(left, top, right, bottom).moved(picture.left, picture.top)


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
    fill: str | None = None
    """The author's own colour for the floor of a maze."""
    background: str | None = None
    """Round the maze: a colour, or TRANSPARENT."""

    @property
    def panel(self) -> str | None:
        """The background, if it is one that is printed."""
        return None if self.background == TRANSPARENT else self.background

    @property
    def floor(self) -> str:
        return self.fill or self.panel or WHITE

    @property
    def detour(self) -> str:
        """Between the two lines of a way that the answer takes there and back."""
        return tint(self.answer, 0.22 if self.answer == BLACK else 0.4 if self.gray else 0.16)

    def recolored(self, colors: Mapping[str, str]) -> "Palette":
        """With the author's `colors`. Black ink takes none but a transparent background."""
        if self.gray:
            return replace(self, background=TRANSPARENT) if colors.get("background") == TRANSPARENT else self
        ground = self.ground and (tint(colors["accent"], 0.3) if "accent" in colors else self.ground)
        own: dict[str, Any] = dict(colors)
        return replace(self, ground=ground, wash=self.wash and ground and tint(ground, WASH), **own)


@dataclass(frozen=True)
class Look:
    style: str = "lines"
    markers: Markers = Markers()
    palette: Palette = Palette()
    wall_pt: float | None = None
    """None follows the size of the cells."""
    weight: float = 1.0
    """How much heavier than usual those walls are."""
    art: bool = True
    """With a smooth outline, the shape's own picture is printed too."""
    rotate: bool = False
    """A wide maze may be turned to fill an upright room."""
    decorations: tuple[Art, ...] = ()
    scene: Scene | None = None
    is_key: bool = False
    least_line_pt: float = 0.0
    """A printer's limit."""
    text_size_pt: float = 0.0
    """The least size of any type on its page and with its key, if one was asked for."""
    words: tuple[str, str] = ("Start", "Finish")
    face: Path = FAMILIES["atkinson-hyperlegible"].bold
