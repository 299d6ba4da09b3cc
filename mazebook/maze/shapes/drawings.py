"""Our own drawings are SVG files. A config names one as in "drawn hen", wherever it may have an emoji."""

from functools import cache
from pathlib import Path
from typing import Any

from mazebook.core.errors import InputError, did_you_mean
from mazebook.core.images import Picture
from mazebook.core.resources import shipped
from mazebook.core.values import tidy

Art = str | Picture | Path
"""A piece of art is an emoji, a user's image, or the file of one of our own drawings."""
DRAWN = "drawn"


@cache
def drawings() -> dict[str, Path]:
    """Return the file of each drawing, by its name."""
    return {file.stem: file for file in sorted((shipped("templates") / "worlds" / "drawings").glob("*.svg"))}


def drawing_name(text: str) -> str:
    return tidy(text).replace(" ", "-")


def find_drawing(text: str) -> Path:
    if (name := drawing_name(text)) not in drawings():
        advice = did_you_mean(name, drawings()) or 'see them all with "mazebook list drawings"'
        raise InputError(f'no drawing is called "{name}"; {advice}')
    return drawings()[name]


@cache
def drawing_root(file: Path) -> Any:
    """Return the outermost element of a drawing."""
    from defusedxml import ElementTree

    return ElementTree.parse(file).getroot()
