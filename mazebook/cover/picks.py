"""Which of a book's mazes its cover shows, and how they are drawn there."""

from collections.abc import Sequence
from dataclasses import replace
from math import log

from mazebook.book.sheets import Sheet
from mazebook.draw.figure import Figure
from mazebook.draw.look import Look, Markers
from mazebook.draw.measures import Measures
from mazebook.geometry import Box
from mazebook.kinds.making import draw
from mazebook.kinds.registry import kind_of
from mazebook.pages.keys import is_legible
from mazebook.shapes.shape import RECTANGLE


def look_for(sheet: Sheet, base: Look) -> Look:
    return replace(base, style=sheet.look.style, art=sheet.look.art, markers=Markers("none"))


def _kind(sheet: Sheet) -> tuple[str, str, str]:
    return sheet.puzzle.recipe.kind, sheet.puzzle.recipe.grid, str(sheet.puzzle.recipe.shape)


def _misfit(sheet: Sheet, room: Box, cells: int) -> float:
    """Low for a maze of about so many cells that fills the room and is more than a rectangle."""
    grid, recipe = sheet.puzzle.grid, sheet.puzzle.recipe
    stretch = abs(log(grid.box.width / grid.box.height * room.height / room.width))
    charm = 1.0 if recipe.grid == "polar" else 0.6 * (recipe.shape != RECTANGLE)
    return abs(log(len(grid.centers) / cells)) + 2 * stretch - charm + 9 * sheet.order.personal


def showiest(sheets: Sequence[Sheet], room: Box, cells: int, unlike: Sequence[Sheet] = ()) -> Sheet:
    """The one that would look best in this room, and least like those that are shown already."""
    seen = {_kind(sheet) for sheet in unlike}
    return min(
        sheets,
        key=lambda sheet: _misfit(sheet, room, cells) + 1.5 * (_kind(sheet) in seen) + 5 * (sheet in unlike),
    )


def legible(sheets: Sequence[Sheet], room: Box, base: Look) -> list[Sheet]:
    """Those that a room so small can hold with lines that the printer takes."""

    def sizes(sheet: Sheet) -> Measures:
        grid, recipe = sheet.puzzle.grid, sheet.puzzle.recipe
        return kind_of(recipe).measures(grid, recipe, look_for(sheet, base), room.width, room.height)

    return [sheet for sheet in sheets if is_legible(replace(sheet.order, trail=None), sizes(sheet))]


def figure_of(sheet: Sheet, look: Look, width_pt: float, height_pt: float) -> Figure:
    """Without its trail, which may spell a name."""
    return draw(replace(sheet.puzzle, trail={}), look, width_pt, height_pt)


def samples(sheets: Sequence[Sheet], count: int, room: Box, shown: Sequence[Sheet]) -> list[Sheet]:
    """One from each stretch of the range of effort, easiest first."""
    ranked = sorted(sheets, key=lambda sheet: sheet.puzzle.grade.effort)
    picked: list[Sheet] = []
    for at in range(count):
        if stretch := ranked[len(ranked) * at // count : len(ranked) * (at + 1) // count]:
            typical = stretch[(len(stretch) - 1) * (at + 1) // (count + 1)]
            picked.append(showiest(stretch, room, len(typical.puzzle.grid.centers), [*shown, *picked]))
    return picked
