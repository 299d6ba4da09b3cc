"""What can be seen to be wrong only once the mazes are on their pages."""

from collections.abc import Iterator
from functools import lru_cache, partial

import numpy as np

from mazebook.book.book import Book, PlacedSheet
from mazebook.book.html.parts import own_word_pt
from mazebook.book.pages.large.review import book_problems, sheet_problems
from mazebook.book.sizing import in_mm
from mazebook.config.printers import LEAST_DPI, LEAST_TYPE_PT
from mazebook.core.errors import Problem
from mazebook.core.fonts.wrapping import SMALLEST_TYPE_PT
from mazebook.core.geometry import PT_PER_IN, PT_PER_MM, Bools, Box
from mazebook.core.images import Picture, on_white, pixels
from mazebook.maze.draw.figure import Inset
from mazebook.maze.draw.walls import trail_size_pt
from mazebook.maze.making.fairness import faults_of
from mazebook.maze.making.fiendish import lures_lacking
from mazebook.maze.making.levels import FIENDISH
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.shapes.shape import silhouette

LEAST_ROOM_PT = 48
PENCIL_PT = 1.2 * PT_PER_MM
"""The narrowest corridor that a book for sale may have."""
SMALLER = "use a smaller size, fewer mazes a page or larger paper"
FIT = 'write "fit: true", which shrinks it to suit the page'

Remark = tuple[bool, str, str]
"""Whether it stops the build, the entry's key, and the message."""


def page_problems(book: Book) -> Iterator[Problem]:
    """Too many pages or too few, and pictures too coarse to fill theirs."""
    settings, printer, count = book.settings, book.settings.printer, len(book.pages)
    yield from book_problems(book)
    if settings.max_pages and count > settings.max_pages:
        yield book.config.problem(
            "max_pages", f"the book has {count} pages; raise max_pages, or use fewer mazes or more a page"
        )
    if printer and count < (least := printer.least_pages[settings.printing_stock]):
        message = f"{settings.product} needs at least {least} pages and the book has {count}; add mazes"
        yield book.config.problem("print", message)
    if printer and count > (most := printer.page_limit(settings.paper, settings.printing_stock)):
        message = (
            f"{settings.product} binds at most {most} pages of this paper and the book has {count}; "
            "use fewer mazes or more a page"
        )
        yield book.config.problem("print", message)
    if settings.cover and (number := settings.cover.maze or 0) > len(book.sheets):
        message = f"this book has no maze {number}; write a number from 1 to {len(book.sheets)}"
        yield book.config.document.problem(("cover", "maze"), message)
    for page in book.pages if printer else ():
        art = [(page.frame, book.layout.frame_box(page.is_right, page.frame))] if page.frame else []
        if isinstance(page.content, Picture):
            art.append(
                (
                    page.content,
                    book.layout.art_box(page.content, page.is_right, page.frame, bool(page.banner)),
                )
            )
        for picture, box in art:
            if isinstance(picture, Picture) and (fault := too_coarse(picture, box)):
                yield book.config.problem("print", fault)


def too_coarse(picture: Picture, box: Box) -> str | None:
    """Why a printer would refuse the picture at this size, if it would."""
    width, height = (round(side / PT_PER_IN * LEAST_DPI) for side in (box.width, box.height))
    if picture.vector or (picture.width >= width - 1 and picture.height >= height - 1):
        return None
    return (
        f'"{picture.name}" has {picture.width}x{picture.height} pixels and needs {width}x{height} '
        f"to print at {LEAST_DPI} dpi; use a larger image or an SVG"
    )


def review(book: Book) -> tuple[list[Problem], list[Problem]]:
    """Problems and warnings, one of a kind for each entry."""
    found: dict[tuple[bool, int, str], Problem] = {}
    for sheet in book.sheets:
        for stops, key, message in _remarks(sheet, book):
            found.setdefault(
                (stops, sheet.order.entry, key),
                book.config.in_entry(sheet.order.entry, Problem(message, key=key), sheet.order.level_key),
            )
    return [each for key, each in found.items() if key[0]], [
        each for key, each in found.items() if not key[0]
    ]


def _remarks(sheet: PlacedSheet, book: Book) -> Iterator[Remark]:
    order, puzzle, room, printer = sheet.order, sheet.puzzle, sheet.place.slot.room, book.settings.printer
    maze = order.called
    if min(room.width, room.height) < LEAST_ROOM_PT:
        key = "text" if order.text else "per_page"
        cure = "use less text, fewer mazes a page or larger paper"
        if order.look.text_size_pt:
            key, cure = "text_size", f"{cure}, or a smaller text_size"
        yield True, key, f"{maze} has no room on its page; {cure}"
        return
    if order.look.text_size_pt:
        yield from ((True, key, message) for key, message in sheet_problems(sheet, book, maze))
    look, sizes = sheet.printed_as(is_key=False)
    corridor_pt = sizes.corridor_pt * book.layout.booklet_scale
    usual_pt = sizes.usual_corridor_pt * book.layout.booklet_scale
    has = f"{maze}, at size {puzzle.recipe.size}, has corridors of {in_mm(corridor_pt)}"
    smaller = SMALLER
    if order.sized_by_age:
        smaller = "use fewer mazes a page or larger paper, as it can be no smaller" if order.fit else FIT
    if order.corridor_pt and corridor_pt < order.corridor_pt - 0.01:
        cure = f"leave the size out, or {SMALLER}"
        if not book.settings.entries[order.entry].size:
            cure = "ask for less, or use fewer mazes a page or larger paper"
        yield (
            True,
            "corridor",
            f"{has}, under the {in_mm(order.corridor_pt + 0.01)} asked for; {cure}",
        )
    elif order.look.wall_pt and corridor_pt < sizes.wall_pt * 0.8:
        yield (
            True,
            "age" if order.age else "wall",
            f"{has} between walls this thick; use a thinner wall, or {smaller}",
        )
    elif corridor_pt < PENCIL_PT:
        yield bool(printer), "size", f"{has}, too narrow for a pencil; {smaller}"
    elif not order.corridor_pt and usual_pt < (order.advised_corridor_pt or 0):
        has = f"{maze}, at size {puzzle.recipe.size}, has corridors of {in_mm(usual_pt)}"
        yield (
            False,
            "age",
            f"{has}, and {in_mm((order.advised_corridor_pt or 0) + 0.01)} suits this age; {smaller}",
        )
    labels = puzzle.lettering.values()
    size_pt = partial(trail_size_pt, look=look, sizes=sizes) if order.trail else sizes.label_size_pt
    if labels and not look.text_size_pt and size_pt(labels) < LEAST_TYPE_PT:
        key, what = ("trail", "a trail") if order.trail else ("size", "its labels")
        yield bool(printer), key, f"{has}, too narrow for {what} in {LEAST_TYPE_PT:g}pt type; {SMALLER}"
    if printer and (order.look.markers.kind == "pictures" or order.look.decorations):
        for layer in sheet.figure.layers:
            if isinstance(layer, Inset) and (fault := too_coarse(layer.picture, layer.box)):
                yield True, "decorate" if layer.picture in order.look.decorations else "markers", fault
    if hides_words(sheet, book):
        yield False, "scene", f"the picture is dark behind the words of {maze}; lighten it there"
    if order.look.scenery and not sheet.figure.has_scenery:
        yield (
            False,
            "decorate",
            f"in {maze} this would be taken for the start or the finish; add another picture",
        )
    elif order.look.scenery and not sheet.figure.decorations:
        yield False, "decorate", f"{maze} leaves no room for a picture; give it a shape, or leave this out"
    if (
        order.recipe.shape.picture
        and not order.recipe.shape.smooth
        and (specks := silhouette(order.recipe.shape).specks)
    ):
        yield (
            False,
            "shape",
            f'{specks} speck{"s" * (specks > 1)} in "{order.recipe.shape}" too small for a maze left out',
        )
    if (
        order.level
        and sheet.shows_grade
        and not order.look.text_size_pt
        and own_word_pt(book.layout, sheet, sheet.place.slot) < SMALLEST_TYPE_PT
    ):
        yield True, "level", f'"{order.level}" does not fit beside the stars of {maze}; use a shorter word'
    yield from _misses(sheet, maze)


def _misses(sheet: PlacedSheet, maze: str) -> Iterator[Remark]:
    """Where the search had to take the nearest maze that it met."""
    order, puzzle = sheet.order, sheet.puzzle
    if (
        order.recipe.difficulty == FIENDISH
        and isinstance(puzzle, WalledPuzzle)
        and lures_lacking(puzzle.grid, puzzle.maze.links(), puzzle.solution.tolist())
    ):
        yield (
            False,
            "difficulty",
            f'{maze}, at size {puzzle.recipe.size}, is the nearest to "fiendish" that was found: it lacks '
            "room for false branches all along its route; use a larger size or a plumper shape",
        )
    if order.recipe.fair and isinstance(puzzle, WalledPuzzle) and any(faults := faults_of(puzzle)):
        cure = "less braid" if order.recipe.braid else "a larger size"
        cure = f"a higher effort or {cure}" if order.recipe.effort and not order.pupil else cure
        yield (
            False,
            "fair",
            f"{maze}, at size {puzzle.recipe.size}, is the nearest to fair that was found: its route "
            f'{faults}; use {cure}, or write "fair: false"',
        )
    if not puzzle.on_target and order.recipe.effort and order.pupil:
        yield (
            False,
            "roster",
            f"{maze} has effort {puzzle.grade.effort}, as near to the class's as it can come",
        )
    elif not puzzle.on_target and not order.recipe.effort:
        yield (
            False,
            "difficulty",
            f'{maze} is the nearest to "{sheet.level}" that was found; reroll it, or allow other gates',
        )


SAMPLES = 100
"""Each way."""
DARK_BELOW = 90
MOST_DARK = 0.2
"""Of the room that the words have."""


@lru_cache(maxsize=32)
def _dark_places(picture: Picture) -> Bools:
    small = on_white(pixels(picture).resize((SAMPLES, SAMPLES)))
    return np.asarray(small.convert("L")) < DARK_BELOW


def hides_words(sheet: PlacedSheet, book: Book) -> bool:
    """Its name line, heading and text, or the prompt of its trail."""
    if not (scene := sheet.look.scene):
        return False
    page, slot = book.pages[sheet.place.page - 1], sheet.place.slot
    art = book.layout.art_box(scene.image, page.is_right, page.frame, bool(page.banner))
    for words in (slot.name_line, slot.heading, slot.text, slot.trail):
        if (shared := words.overlap(art)).width > 0 and shared.height > 0:
            shares = np.divide(shared.moved(-art.left, -art.top), (art.width, art.height) * 2)
            left, top, right, bottom = np.rint(shares * SAMPLES).astype(int)
            dark = _dark_places(scene.image)[top:bottom, left:right].sum() / SAMPLES**2
            if dark * art.width * art.height > MOST_DARK * words.width * words.height:
                return True
    return False
