"""Which of a book's mazes its cover shows, and how they are drawn there."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import log

from mazebook.book.cover.draft import Draft
from mazebook.book.pages.cast import mascot_of, subject_of
from mazebook.book.pages.keys import is_legible
from mazebook.book.sheets import Sheet
from mazebook.core.geometry import Box
from mazebook.kinds.making import draw
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.colors import luminance_of, rgb, tint
from mazebook.maze.draw.figure import Figure, Fill
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.draw.measures import Measures
from mazebook.maze.shapes.shape import RECTANGLE

MOST_INK_UNDER = 0.36
"""A cover is not drawn on, so the picture under a maze may be stronger than on a page."""
MOST_DEEPENING = 1.9


def look_for(sheet: Sheet, base: Look) -> Look:
    return replace(base, style=sheet.look.style, art=sheet.look.art, markers=Markers("none"))


def hero_look(sheet: Sheet, base: Look) -> Look:
    return replace(look_for(sheet, base), weight=base.weight**0.5 * 1.5)


def _kind(sheet: Sheet) -> tuple[str, str, str]:
    return sheet.puzzle.recipe.kind, sheet.puzzle.recipe.grid, str(sheet.puzzle.recipe.shape)


def _misfit(sheet: Sheet, room: Box, cells: int) -> float:
    """Low for a maze of about so many cells that fills the room and is more than a rectangle."""
    grid, recipe = sheet.puzzle.grid, sheet.puzzle.recipe
    stretch = abs(log(grid.box.width / grid.box.height * room.height / room.width))
    charm = 1.0 if recipe.grid == "polar" else 0.6 * (recipe.shape != RECTANGLE)
    if subject_of(sheet):  # then the picture matters more than how well it fills the room
        charm, stretch = 3, stretch / 4
    return abs(log(len(grid.centers) / cells)) + 2 * stretch - charm + 9 * sheet.order.personal


def showiest(
    sheets: Sequence[Sheet], room: Box, cells: int, unlike: Sequence[Sheet] = (), among: Sequence[Sheet] = ()
) -> Sheet:
    """The one that would look best in this room, and least like those that are shown already.

    `among` is the whole of which `sheets` are a part.
    """
    seen = {_kind(sheet) for sheet in unlike}
    uses, pictures_seen = (
        Counter(filter(None, map(subject_of, among or sheets))),
        set(map(subject_of, unlike)),
    )

    def dullness(sheet: Sheet) -> float:
        subject = subject_of(sheet)
        is_repeat = subject in pictures_seen if subject else _kind(sheet) in seen
        # A picture that comes often is what the book is about.
        theme = log(uses[subject]) if subject and not is_repeat else 0
        return _misfit(sheet, room, cells) + 1.5 * is_repeat + 5 * (sheet in unlike) - theme

    return min(sheets, key=dullness)


def star(draft: Draft, room: Box) -> Sheet:
    """The large maze: the author's choice, or a picture maze if there is one, and not the mascot's twin."""
    sheets: Sequence[Sheet] = draft.book.sheets
    sheets = [sheet for sheet in sheets if sheet.number == draft.cover.maze] or sheets
    pictured, mascot = [each for each in sheets if subject_of(each)], mascot_of(draft.book)
    others = [each for each in pictured if subject_of(each) != mascot]
    draft.shown.append(showiest(others or pictured or sheets, room, draft.theme.cover.hero_cells))
    return draft.shown[-1]


def legible(sheets: Sequence[Sheet], room: Box, base: Look) -> list[Sheet]:
    """Those that a room so small can hold with lines that the printer takes."""

    def sizes(sheet: Sheet) -> Measures:
        grid, recipe = sheet.puzzle.grid, sheet.puzzle.recipe
        return kind_of(recipe).measures(grid, recipe, look_for(sheet, base), room.width, room.height)

    # The labels of a puzzle shown so small would be under any text_size.
    sheets = [
        each for each in sheets if not (each.look.text_size_pt and kind_of(each.puzzle.recipe).has_labels)
    ]
    return [sheet for sheet in sheets if is_legible(replace(sheet.order, trail=None), sizes(sheet))]


def figure_of(sheet: Sheet, look: Look, width_pt: float, height_pt: float) -> Figure:
    """Without its trail, which may spell a name."""
    figure = draw(replace(sheet.puzzle, trail={}), look, width_pt, height_pt)
    if not subject_of(sheet):
        return figure
    deeper = {color: _deepened(color) for color in figure.floor_colors}
    layers = (
        replace(each, color=deeper.get(each.color, each.color)) if isinstance(each, Fill) else each
        for each in figure.layers
    )
    return replace(figure, layers=tuple(layers))


def _deepened(color: str) -> str:
    ink, strongest = max(1 - luminance_of(color), 0.01), max(1 - min(rgb(color)), 0.01)
    return tint(color, max(1, min(MOST_DEEPENING, MOST_INK_UNDER / ink, 1 / strongest)))


def samples(
    sheets: Sequence[Sheet], count: int, room: Box, shown: Sequence[Sheet], pictures_only: bool = True
) -> list[Sheet]:
    """One from each stretch of the range of effort, easiest first: all picture mazes, if there are enough."""
    pictured = [sheet for sheet in sheets if subject_of(sheet) and pictures_only]
    ranked = sorted(
        pictured if len(pictured) >= count else sheets, key=lambda sheet: sheet.puzzle.grade.effort
    )
    picked: list[Sheet] = []
    for at in range(count):
        if stretch := ranked[len(ranked) * at // count : len(ranked) * (at + 1) // count]:
            typical = stretch[(len(stretch) - 1) * (at + 1) // (count + 1)]
            picked.append(
                showiest(stretch, room, len(typical.puzzle.grid.centers), [*shown, *picked], sheets)
            )
    return picked
