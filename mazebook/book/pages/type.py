"""What a layout is made of, in points from the page's top left corner."""

from dataclasses import dataclass
from typing import NamedTuple

from mazebook.core.geometry import Box

QR_PT = 46.0


class TextBox(NamedTuple):
    box: Box
    size_pt: float


@dataclass(frozen=True)
class Slot:
    """The parts of one maze's share of a page, from the top down. A part that is absent has no height."""

    box: Box
    type_pt: float
    title_pt: float
    name_line: Box
    heading: Box
    text: Box
    room: Box
    """For the maze and its markers."""
    trail: Box
    note: Box
    is_large: bool = False
    """It has a `text_size`, and nothing in it is smaller than `type_pt`."""


def under(box: Box, top: float, height: float) -> Box:
    return Box(box.left, top, box.right, top + height)
