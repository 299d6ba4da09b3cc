"""Each theme's colours on a cover. They follow the author's own, and text stays readable on any of them."""

from dataclasses import dataclass

from mazebook.draw.figure import WHITE, luminance, rgb, tint
from mazebook.pages.theme import Theme


@dataclass(frozen=True)
class Scheme:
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


def shade(color: str, share: float) -> str:
    return "#" + bytes(round(255 * each * share) for each in rgb(color)).hex()


def darkened(color: str, most: float) -> str:
    """With a luminance of no more than `most`."""
    return shade(color, min(1, most / max(luminance(*rgb(color)), 0.01)))


def scheme_of(theme: Theme, own_accent: str | None) -> Scheme:
    wall = darkened(theme.palette.wall, 0.3)
    if theme.name == "kids":
        field = tint(own_accent, 0.55) if own_accent else "#ffc629"
        letters = ("#ffd23f", "#ff7fa8", "#5fdcd0", "#ff9f45", "#a8e05f")
        return Scheme(
            field, tint(field, 0.62), wall, WHITE, letters[0], letters, WHITE, wall, shade(field, 0.8)
        )
    if theme.name == "minimal":
        field = darkened(own_accent or theme.palette.answer, 0.32)
        return Scheme(field, None, field, WHITE, WHITE, (WHITE,), WHITE, wall, field)
    field, gold = darkened(theme.palette.accent, 0.27), "#f6c453"
    plate = shade(field, 0.62)
    return Scheme(field, tint(field, 0.86), plate, "#fff8e7", gold, (gold,), "#fffaf0", plate, plate)
