"""A look has every setting that changes a maze's picture, and none that changes the maze."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.geometry import Box
from mazebook.core.images import Picture
from mazebook.maze.draw.colors import BLACK, TRANSPARENT, WHITE, blend, lightened, luminance_of, tint
from mazebook.maze.draw.styles import RAMPARTS
from mazebook.maze.shapes.drawings import Art
from mazebook.maze.worlds.world import Scenario

WASH = 0.42
"""This tint of the ground colour lies inside a shape."""
GROUND_ON_DARK = 0.28
# Luminances.
DARK_BELOW = 0.45
READABLE_ON_DARK = 0.64

STARS = ("⭐", "🌟")
"""A child could take these pictures for the star that is drawn at a finish."""


@dataclass(frozen=True)
class Markers:
    kind: Literal["arrows", "labels", "none", "pictures"] = "arrows"
    start: Art | None = None
    finish: Art | None = None
    size_pt: float | None = None
    """The pictures are this large. None follows the size of the cells."""
    item: Art | None = None
    hazard: Art | None = None


@dataclass(frozen=True)
class Scene:
    """A scene is a whole-page picture with a maze in it."""

    image: Picture
    box: Box
    """The maze stands here, in shares of the picture's width and height."""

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
    """This lies between outlined corridors, so that the eye knows inside from outside."""
    gray: bool = False
    """Pictures are printed without colour."""
    wash: str | None = None
    """This lies inside a shape, to set it off from the paper."""
    letters: str | None = None
    """The letters that an answer's route passes have this colour, where the walls are too pale for them."""
    fill: str | None = None
    """The author has given the floor of a maze this colour."""
    background: str | None = None
    """This colour, or TRANSPARENT, lies round the maze."""
    plain: "Palette | None" = field(default=None, compare=False, repr=False)
    """This is the palette as it was before any of the author's colours."""
    own: tuple[tuple[str, str], ...] = field(default=(), compare=False, repr=False)
    """These are the author's colours."""

    @property
    def panel(self) -> str | None:
        """Return the background, if it is one that is printed."""
        return None if self.background == TRANSPARENT else self.background

    @cached_property
    def is_dark(self) -> bool:
        """Say whether it is light on dark. The background is then the paper of the whole sheet."""
        return bool(self.panel and _is_dark(self.panel) and not _is_dark(self.wall))

    @property
    def paper(self) -> str:
        """Return the colour of what is left bare, such as a halo or a corridor between outlines."""
        return self.panel if self.panel and self.is_dark else WHITE

    @property
    def floor(self) -> str:
        return self.fill or self.panel or WHITE

    @property
    def halo(self) -> str:
        """Return the colour round a maze in a scene.

        It crosses the gates, so it must not look like a wall.
        """
        return self.floor if _is_dark(self.floor) else self.paper

    @property
    def detour(self) -> str:
        """Return the colour between the two lines of a way that the answer takes there and back."""
        return self.tint(self.answer, 0.22 if self.answer == BLACK else 0.4 if self.gray else 0.16)

    @property
    def on_white(self) -> "Palette":
        """Return the palette for the keys and the cover, which stay white when the puzzles are dark."""
        return self.plain if self.plain and self.is_dark else self

    def tint(self, color: str, share: float) -> str:
        """Return so much of a colour on this paper."""
        return blend(color, self.paper, share) if self.is_dark else tint(color, share)

    def on_paper(self, pale: str) -> str:
        """Return a colour that stands out from this paper about as little as `pale` does from white."""
        return self.tint(self.wall, (1 - luminance_of(pale)) * 1.3) if self.is_dark else pale

    def readable(self, color: str) -> str:
        """Return a colour that was chosen for white paper, light enough for this."""
        return lightened(color, READABLE_ON_DARK) if self.is_dark else color

    def recolored(self, colors: Mapping[str, str]) -> "Palette":
        """Return it with the author's `colors` over any earlier ones.

        Black ink takes none but a transparent background, and makes light on dark white on black.
        """
        plain, own = self.plain or self, dict(self.own) | dict(colors)
        made = replace(plain, plain=plain, own=tuple(own.items())) if own else plain
        lit = made._with({"wall": WHITE, **own} if _is_dark(own.get("fill", BLACK)) else own)
        if lit.is_dark:
            return (made._with({"wall": WHITE, "background": BLACK}) if self.gray else lit)._for_the_dark()
        if self.gray:
            return replace(made, background=TRANSPARENT if own.get("background") == TRANSPARENT else None)
        return made._with(own)

    def _with(self, colors: Mapping[str, Any]) -> "Palette":
        ground = self.ground and (tint(colors["accent"], 0.3) if "accent" in colors else self.ground)
        return replace(self, ground=ground, wash=self.wash and ground and tint(ground, WASH), **colors)

    def _for_the_dark(self) -> "Palette":
        """Adapt the theme's colours, which are for white paper."""
        own = {} if self.gray else dict(self.own)
        return replace(
            self,
            accent=self.readable(own.get("accent", self.wall)),
            answer=own.get("answer") or self.readable(self.answer),
            ground=self.ground and self.tint(self.wall, GROUND_ON_DARK),
            wash=None,
        )


def _is_dark(color: str) -> bool:
    return luminance_of(color) < DARK_BELOW


@dataclass(frozen=True)
class Look:
    style: str = "lines"
    markers: Markers = Markers()
    palette: Palette = Palette()
    wall_pt: float | None = None
    """The walls are this thick. None follows the size of the cells."""
    weight: float = 1.0
    """Walls that follow the size of the cells are this much heavier than usual."""
    art: bool = True
    """With a smooth outline, the shape's own picture is printed too."""
    rotate: bool = False
    """A wide maze may be turned to fill an upright room."""
    decorations: tuple[Art, ...] = ()
    scenery: Scenario | None = None
    """This world's scenery surrounds a maze that has no roads."""
    scene: Scene | None = None
    scenario: Scenario = field(default_factory=Scenario)
    """A maze of roads is drawn in this scenario, and any other has no use for it."""
    material: str = ""
    """Ramparts are built of this. If it is empty, the maze's id chooses."""
    working: bool = False
    """Numbered lines for a pupil's working lie under the puzzle."""
    is_key: bool = False
    least_line_pt: float = 0.0
    """The printer holds no thinner line."""
    text_size_pt: float = 0.0
    """No type on its page or with its answer key is smaller."""
    words: tuple[str, str] = ("Start", "Finish")
    working_word: str = "Working"
    label_face: Path = FAMILIES["andika"].bold
    """Cells are lettered in the forms that children are taught, with no slashed zero."""
    face: Path = FAMILIES["atkinson-hyperlegible"].bold

    @property
    def has_ramparts(self) -> bool:
        return self.style == RAMPARTS

    @property
    def is_a_view(self) -> bool:
        """Say whether the maze is part of a picture that fills its room: a world's roads, or a citadel."""
        return bool(self.scenario.world.name) or self.has_ramparts

    @property
    def shown_decorations(self) -> list[Art]:
        """Return the decorations that are printed. One that looks like the finish is left out."""
        ends = self.markers.start, self.markers.finish
        return [art for art in dict.fromkeys(self.decorations) if art not in ends]

    def without(self, pictures: Container[Art | None]) -> "Look":
        """Return this look with none of these pictures among its decorations."""
        return replace(self, decorations=tuple(art for art in self.decorations if art not in pictures))
