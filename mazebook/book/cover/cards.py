"""Sheets of paper that lie on a cover, and the figures on them."""

from mazebook.book.cover.turning import turned_layers
from mazebook.book.pages.themes.theme import Scheme
from mazebook.core.geometry import Box, Path, Point
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Figure, Fill, Layer, Stroke


def centered(figure: Figure, at: Point, degrees: float = 0) -> list[Stroke | Fill]:
    return turned_layers(figure.layers, at, degrees, (figure.width_pt / 2, figure.height_pt / 2))


def card_layers(box: Box, scheme: Scheme, degrees: float = 0) -> list[Layer]:
    """A sheet of paper and its shadow, which is a solid colour since printers refuse transparency."""
    sheet, (x, y), drop = Path.panel(box, box.width * 0.025), box.center, box.width * 0.022
    return [
        *turned_layers([Fill(sheet, scheme.shadow)], (x + drop, y + drop), degrees, box.center),
        *turned_layers([Fill(sheet, WHITE)], box.center, degrees, box.center),
    ]
