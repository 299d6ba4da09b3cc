"""Some faults can be seen only once the mazes are on their pages. Each is an error or a warning."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from math import inf
from typing import NamedTuple

import numpy as np

from mazebook.book.book import Book, PlacedSheet
from mazebook.book.corridors import in_mm
from mazebook.book.html import matter
from mazebook.book.html.parts import own_word_pt
from mazebook.book.pages.how_to_play import all_fit, rule_pages
from mazebook.book.pages.layout import UNDER_BANNER_EM
from mazebook.book.pages.metrics import SMALLEST_TYPE_PT
from mazebook.book.pages.plan import Page
from mazebook.book.pages.slots import label_type_pt, title_block
from mazebook.book.too_young import why_unsuitable
from mazebook.config.printers import LEAST_DPI, LEAST_TYPE_PT
from mazebook.core.errors import InputError, Problem, set_key
from mazebook.core.geometry import PT_PER_IN, PT_PER_MM, Bools, Box
from mazebook.core.images import Picture, on_white, pixels
from mazebook.maze.draw.figure import Inset
from mazebook.maze.draw.walls import trail_size_pt
from mazebook.maze.making.fairness import faults_of
from mazebook.maze.making.fiendish import lures_lacking
from mazebook.maze.making.levels import FIENDISH
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.shapes.shape import silhouette
from mazebook.maze.worlds.plan import LEAST_PICTURE_PT

LEAST_ROOM_PT = 48
PENCIL_PT = 1.2 * PT_PER_MM
"""A book for sale may have no corridor narrower than this."""
SMALLER = "use a smaller size, fewer mazes a page or larger paper"
FIT = set_key("write", "fit", "true") + ", which shrinks it to suit the page"
SCENE_SAMPLES = 100
"""A scene is sampled at this many points each way."""
DARK_BELOW = 90
MOST_DARK = 0.2
"""A scene may be dark behind this share of the room that the words have."""


class Remark(NamedTuple):
    """A remark is a fault of one sheet, blamed on one key of its entry."""

    key: str
    message: str
    stops: bool = False


def review(books: Sequence[Book], objections: list[Problem] | None) -> list[Problem]:
    """Return the warnings about a book on each of its papers, or raise its errors.

    If `objections` is given, what only a printer would refuse is added to it instead.
    """
    warnings: list[Problem] = []
    for book in books:
        errors, notes = _sheet_problems(book)
        errors = [*_large_page_problems(book), *_book_problems(book), *errors]
        where = f"on {book.settings.paper.name} paper, " if book.suffix else ""
        if objections is not None and all(each.key == "print" for each in errors):
            objections += errors
        elif errors:
            raise InputError(*(replace(each, message=where + each.message) for each in errors))
        said = {(each.line, each.key) for each in warnings}
        warnings += [
            replace(each, message=where + each.message) for each in notes if (each.line, each.key) not in said
        ]
    return warnings


def too_coarse(picture: Picture, box: Box) -> str | None:
    """Return why a printer would refuse the picture at this size, if it would."""
    width, height = (round(side / PT_PER_IN * LEAST_DPI) for side in (box.width, box.height))
    if picture.vector or (picture.width >= width - 1 and picture.height >= height - 1):
        return None
    return (
        f'"{picture.name}" has {picture.width}x{picture.height} pixels and needs {width}x{height} '
        f"to print at {LEAST_DPI} dpi; use a larger image or an SVG"
    )


def _book_problems(book: Book) -> Iterator[Problem]:
    """Yield a problem if there are too many pages or too few, or a picture is too coarse to fill its page."""
    settings, printer, count = book.settings, book.settings.printer, len(book.pages)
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
    if cover := settings.cover:
        for key, number in (("maze", cover.maze or 0), ("samples", max(cover.samples, default=0))):
            if number > len(book.sheets):
                message = f"this book has no maze {number}; write a number from 1 to {len(book.sheets)}"
                yield book.config.document.problem(("cover", key), message)
        chosen = [sheet for sheet in book.sheets if sheet.number == cover.maze]
        if cover.layout == "journey" and chosen and not chosen[0].spec.sizing.has_roads:
            message = f'"layout: journey" shows roads, and maze {cover.maze} has none; remove maze or layout'
            yield book.config.document.problem(("cover", "maze"), message)
    for page in book.pages if printer else ():
        for picture, box in _pictures_on(page, book):
            if fault := too_coarse(picture, box):
                yield book.config.problem("print", fault)


def _pictures_on(page: Page, book: Book) -> Iterator[tuple[Picture, Box]]:
    if isinstance(page.frame, Picture):
        yield page.frame, book.layout.frame_box(page.is_right, page.frame)
    if isinstance(page.content, Picture):
        yield page.content, book.layout.art_box(page.content, page.is_right, page.frame, bool(page.banner))


def _large_page_problems(book: Book) -> Iterator[Problem]:
    """Yield a problem for each page whose words cannot be printed in its `text_size`."""
    if book.layout.booklet_scale < 1 and any(sheet.look.text_size_pt for sheet in book.sheets):
        yield book.config.problem(
            "booklet",
            "a booklet shrinks pages this large, and their type would be under text_size; "
            "use paper that is half a sheet, such as a5 or 5.5x8.5in",
        )
    for page in (*book.pages, *book.plan.answer_pages):
        try:
            if book.layout_of(page).type.is_large:
                _try_page(book, page)
        except InputError as error:
            key = "text_size" if book.settings.text_size else "pages"
            yield book.config.problem(key, error.problems[0].message)


def _try_page(book: Book, page: Page) -> None:
    """Work out the page's boxes, which is refused if its text has no room."""
    layout = book.layout_of(page)
    inside = layout.inside(page.is_right, page.frame)
    if banner := page.banner:
        needed_pt = layout.banner_text(banner.title, banner.label, inside.width).height_pt
        room_pt = layout.banner_pt - layout.usual_pt * UNDER_BANNER_EM
        if needed_pt > room_pt or layout.banner_pt > inside.height * 0.6:
            raise InputError(
                f'the heading "{banner.title}" has no room in {layout.type_pt:g}pt type; '
                f"shorten the longest chapter or the title, or {matter.SMALLER_TYPE}"
            )
    match page.kind:
        case "title":
            matter.title_page(book, inside)
        case "copyright":
            matter.check_imprint(book, inside)
        case "belongs-to":
            matter.bookplate(book, inside)
        case "certificate":
            matter.certificate(book, inside)
        case "contents":
            list(matter.contents(book, page, layout.body(page.is_right)))
        case "how-to-play":
            pages = rule_pages([sheet.puzzle for sheet in book.sheets], book.layout, book.is_graded)
            if len(pages) > layout.how_to_play_pages or not all_fit(pages, layout):
                raise matter.no_room(book, "how-to-play")


def _sheet_problems(book: Book) -> tuple[list[Problem], list[Problem]]:
    """Return the errors and the warnings. Each list has only the first about one key of one entry."""
    errors: dict[tuple[int, str], Problem] = {}
    warnings: dict[tuple[int, str], Problem] = {}
    for sheet in book.sheets:
        for key, message, stops in _remarks(sheet, book):
            problem = sheet.spec.located(Problem(message, key=key), book.config)
            (errors if stops else warnings).setdefault((sheet.spec.entry, key), problem)
    return list(errors.values()), list(warnings.values())


def has_room(sheet: PlacedSheet) -> bool:
    """Say whether a sheet has room enough to be drawn at all."""
    room = sheet.place.slot.room
    return min(room.width, room.height) >= (
        LEAST_PICTURE_PT if sheet.spec.sizing.has_roads else LEAST_ROOM_PT
    )


def _remarks(sheet: PlacedSheet, book: Book) -> Iterator[Remark]:
    spec, slot = sheet.spec, sheet.place.slot
    if not has_room(sheet):
        key = "text" if spec.heading.text else "per_page"
        cure = "use less text, fewer mazes a page or larger paper"
        if slot.type.is_large:
            key, cure = "text_size", f"{cure}, or a smaller text_size"
        if spec.handout.usual_print:
            key, cure = _cure_for_pupil(sheet)
        yield Remark(key, f"{spec.name} has no room on its page; {cure}", stops=True)
        return
    if slot.type.is_large:
        yield from _about_large_type(sheet)
    yield from (narrow := [*_about_corridors(sheet, book)])
    yield from _about_pictures(sheet, book)
    word = spec.heading.word
    if (
        word
        and sheet.shows_grade
        and not slot.type.is_large
        and own_word_pt(word, slot.type) < SMALLEST_TYPE_PT
    ):
        message = f'"{word}" does not fit beside the stars of {spec.name}; use a shorter word'
        yield Remark("level", message, stops=True)
    # A fairer route needs a larger size, which narrow corridors rule out. A name's size is not the author's.
    is_bound = narrow or spec.handout.is_name_shaped
    yield from (each for each in _about_search(sheet) if not (is_bound and each.key == "fair"))


def _about_large_type(sheet: PlacedSheet) -> Iterator[Remark]:
    """Check the title, labels and signs. The last two are outlines, which no proof can measure."""
    spec, recipe, least_pt, slot = sheet.spec, sheet.puzzle.recipe, sheet.look.text_size_pt, sheet.place.slot
    fewer = "fewer mazes a page, " if spec.per_page > 1 else ""
    if not title_block(sheet, slot.type, slot.box.width).is_whole:
        stars = '"stars: false", ' if sheet.shows_grade else ""
        message = (
            f"the title of {spec.name} has a word too long for {least_pt:g}pt type; "
            f"shorten it, or use {fewer}{stars}larger paper or a smaller text_size"
        )
        yield Remark("title", message, stops=True)
    has_large_key = sheet.has_drawn_key and spec.in_usual_print.look.text_size_pt
    for is_answer in (False, True) if has_large_key else (False,):
        (figure, room), (look, sizes) = sheet.drawn_in(is_answer), sheet.printed_as(is_answer)
        least_pt = look.text_size_pt
        drawn_pt = min(label_type_pt(spec, look, sizes), sizes.markers.type_pt or inf)
        if (type_pt := drawn_pt * figure.within(room).width / figure.width_pt) < least_pt - 0.02:
            entry = sheet.settings.entries[spec.entry]
            sized = [each for each in (entry, *entry.levels.values()) if each.size or each.effort]
            smaller = ("a smaller size, " if sized[0].size else "a lower effort, ") if sized else ""
            smaller += "no working, " if look.working and not is_answer else ""
            tightest = "" if is_answer else sizes.tightest_text()
            culprit = tightest and f"; {tightest} needs the most room"
            name = f"the key of {spec.name}" if is_answer else spec.name
            key, cure = "text_size", f"use {smaller}{fewer}shorter text, larger paper or a smaller text_size"
            if spec.handout.usual_print and not is_answer:
                key, cure = _cure_for_pupil(sheet)
            message = (
                f"{name}, at size {recipe.size}, has room for type of "
                f"{max(int(type_pt * 10), 0) / 10:g}pt and not {least_pt:g}pt{culprit}; {cure}"
            )
            yield Remark(key, message, stops=True)
            return


def _cure_for_pupil(sheet: PlacedSheet) -> tuple[str, str]:
    """Return the key to blame and the cure, where no page has room for one pupil's large print."""
    settings, pupil = sheet.settings, sheet.spec.pupil
    assert pupil
    if not settings.is_worksheets:
        key = "booklet" if settings.booklet else "print"
        return key, f'only loose sheets can be turned or go on larger paper, so remove "{key}"'
    cure = (
        "no paper for a copier has more, so give the whole level a smaller size, or this pupil smaller type"
    )
    if pupil.text_size_pt < sheet.look.text_size_pt:
        return "text_size", cure
    return "roster", f"{cure} in line {pupil.line} of the list"


def _about_corridors(sheet: PlacedSheet, book: Book) -> Iterator[Remark]:
    """Check that the corridors suit the config, the walls, a pencil, the age and the labels."""
    spec, sizing, for_sale = sheet.spec, sheet.spec.sizing, bool(book.settings.printer)
    look, sizes = sheet.printed_as(is_answer=False)
    corridor_pt = sizes.corridor_pt * book.layout.booklet_scale
    usual_pt = sizes.usual_corridor_pt * book.layout.booklet_scale
    advised_pt, smaller = sizing.advised_corridor_pt or 0, SMALLER
    is_sized_as_lines = look.has_ramparts and not book.settings.entries[spec.entry].size
    if is_sized_as_lines:
        smaller = "ramparts keep the maze that lines would have, so give a smaller size or use larger paper"
    elif sizing.is_by_age:
        smaller = "use fewer mazes a page or larger paper, as it can be no smaller" if sizing.fit else FIT

    def has(width_pt: float) -> str:
        ways = "roads" if sizing.has_roads else "walks" if look.has_ramparts else "corridors"
        return f"{spec.name}, at size {sheet.puzzle.recipe.size}, has {ways} of {in_mm(width_pt)}"

    if sizing.corridor_pt and corridor_pt < sizing.corridor_pt - 0.01:
        cure = SMALLER if look.has_ramparts else f"leave the size out, or {SMALLER}"
        if is_sized_as_lines:
            cure = smaller
        elif not book.settings.entries[spec.entry].size:
            cure = "ask for less, or use fewer mazes a page or larger paper"
        if sizing.twin:
            cure = "it has the size of a level that differs only in its looks, so give both the same looks"
        if spec.handout.usual_print:
            cure = _cure_for_pupil(sheet)[1]
        message = f"{has(corridor_pt)}, under the {in_mm(sizing.corridor_pt + 0.01)} asked for; {cure}"
        is_borrowed = is_sized_as_lines or sizing.twin or spec.handout.usual_print
        yield Remark("corridor", message, stops=not is_borrowed or (for_sale and corridor_pt < PENCIL_PT))
    elif look.wall_pt and corridor_pt < sizes.wall_pt * 0.8:
        message = f"{has(corridor_pt)} between walls this thick; use a thinner wall, or " + smaller
        yield Remark("age" if sizing.age else "wall", message, stops=True)
    elif corridor_pt < PENCIL_PT:
        yield Remark("size", f"{has(corridor_pt)}, too narrow for a pencil; " + smaller, stops=for_sale)
    elif not sizing.corridor_pt and usual_pt < advised_pt:
        yield Remark("age", f"{has(usual_pt)}, and {in_mm(advised_pt + 0.01)} suits this age; " + smaller)
        corridor_pt = usual_pt  # both remarks must give one width
    labels = sheet.puzzle.lettering.values()
    size_pt = partial(trail_size_pt, look=look, sizes=sizes) if spec.trail else sizes.label_size_pt
    if labels and not look.text_size_pt and size_pt(labels) < LEAST_TYPE_PT:
        key, what = ("trail", "a trail") if spec.trail else ("size", "its labels")
        message = f"{has(corridor_pt)}, too narrow for {what} in {LEAST_TYPE_PT:g}pt type; {SMALLER}"
        yield Remark(key, message, stops=for_sale)


def _about_pictures(sheet: PlacedSheet, book: Book) -> Iterator[Remark]:
    look, name, shape = sheet.look, sheet.spec.name, sheet.spec.recipe.shape
    markers = look.markers
    pictures = (markers.start, markers.finish, markers.item, markers.hazard, *look.decorations)
    # Drawing a figure with scenery is slow, and only the user's own images can be too coarse.
    if book.settings.printer and any(isinstance(each, Picture) for each in pictures):
        for layer in sheet.figure.layers:
            if isinstance(layer, Inset) and (fault := too_coarse(layer.picture, layer.box)):
                yield Remark(
                    "decorate" if layer.picture in look.decorations else "markers", fault, stops=True
                )
    if look.scene and _hides_words(look.scene.image, sheet, book):
        yield Remark("scene", f"the picture is dark behind the words of {name}; lighten it there")
    if look.shown_decorations and not sheet.figure.has_decorations:
        yield Remark(
            "decorate", f"in {name} this would be taken for the start or the finish; add another picture"
        )
    elif look.shown_decorations and not sheet.figure.decorations:
        yield Remark("decorate", f"{name} leaves no room for a picture; give it a shape, or leave this out")
    if why := why_unsuitable(sheet):
        yield Remark("shape", why)
    if shape.picture and not shape.smooth and (count := silhouette(shape).specks):
        specks = "specks" if count > 1 else "speck"
        yield Remark("shape", f'{count} {specks} in "{shape}" too small for a maze left out')


def _hides_words(scene: Picture, sheet: PlacedSheet, book: Book) -> bool:
    """Say whether the scene is dark behind the name line, the heading, the text or the trail's prompt."""
    page, slot = book.pages[sheet.place.page - 1], sheet.place.slot
    art = book.layout.on(page.paper).art_box(scene, page.is_right, page.frame, bool(page.banner))
    for words in (slot.name_line, slot.heading, slot.text, slot.trail):
        if (shared := words.overlap(art)).width > 0 and shared.height > 0:
            shares = np.divide(shared.moved(-art.left, -art.top), (art.width, art.height) * 2)
            left, top, right, bottom = np.rint(shares * SCENE_SAMPLES).astype(int)
            dark = _dark_places(scene)[top:bottom, left:right].sum() / SCENE_SAMPLES**2
            if dark * art.width * art.height > MOST_DARK * words.width * words.height:
                return True
    return False


@lru_cache(maxsize=32)
def _dark_places(picture: Picture) -> Bools:
    small = on_white(pixels(picture).resize((SCENE_SAMPLES, SCENE_SAMPLES)))
    return np.asarray(small.convert("L")) < DARK_BELOW


def _about_search(sheet: PlacedSheet) -> Iterator[Remark]:
    """Warn where the search missed its target, and had to take the nearest maze that it met."""
    spec, puzzle, recipe = sheet.spec, sheet.puzzle, sheet.spec.recipe
    nearest = f"{spec.name}, at size {puzzle.recipe.size}, is the nearest to"
    if isinstance(puzzle, WalledPuzzle):
        if recipe.difficulty == FIENDISH and lures_lacking(
            puzzle.grid, puzzle.maze.links(), puzzle.solution.tolist()
        ):
            yield Remark(
                "difficulty",
                f'{nearest} "fiendish" that was found: it lacks room for false branches all along its route; '
                "use a larger size or a plumper shape",
            )
        if recipe.fair and any(faults := faults_of(puzzle)):
            cure = "less braid" if recipe.braid else "a larger size"
            cure = f"a higher effort or {cure}" if recipe.effort and not spec.pupil else cure
            fault = f"{nearest} fair that was found: its route {faults}"
            yield Remark("fair", f"{fault}; use {cure}, or " + set_key("write", "fair", "false"))
    if not puzzle.on_target and recipe.effort and spec.pupil:
        yield Remark(
            "roster", f"{spec.name} has effort {puzzle.grade.effort}, as near to the class's as it can come"
        )
    elif (asked := spec.recipe.effort) and abs(puzzle.grade.effort - asked) > max(asked // 20, 1):
        yield Remark(
            "effort", f"{spec.name} has effort {puzzle.grade.effort}, as near to {asked} as it can come"
        )
    elif not puzzle.on_target and not recipe.effort:
        message = (
            f'{spec.name} is the nearest to "{sheet.level}" that was found; reroll it, or allow other gates'
        )
        yield Remark("difficulty", message)
