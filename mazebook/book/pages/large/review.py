"""What cannot be printed in its `text_size`. Labels and signs are outlines, which no proof can measure."""

from collections.abc import Iterator

from mazebook.book.book import Book, PlacedSheet
from mazebook.book.pages.large import matter, rules, slots
from mazebook.book.pages.large.furniture import UNDER_BANNER, banner_text
from mazebook.book.pages.large.matter import SMALLER_TYPE, too_much
from mazebook.book.pages.plan import Page
from mazebook.core.errors import InputError, Problem


def rule_pages(book: Book) -> list[list[rules.Row]]:
    is_graded = any(sheet.shows_grade for sheet in book.sheets)
    return rules.rule_pages([sheet.puzzle for sheet in book.sheets], book.layout, is_graded)


def book_problems(book: Book) -> Iterator[Problem]:
    if book.layout.booklet_scale < 1 and any(sheet.look.text_size_pt for sheet in book.sheets):
        yield book.config.problem(
            "booklet",
            "a booklet shrinks pages this large, and their type would be under text_size; "
            "use paper that is half a sheet, such as a5 or 5.5x8.5in",
        )
    for page in (*book.pages, *book.plan.answer_pages):
        try:
            _check(book, page)
        except InputError as error:
            key = "text_size" if book.settings.text_size else "pages"
            yield book.config.problem(key, error.problems[0].message)


def _check(book: Book, page: Page) -> None:
    layout = book.layout_of(page)
    if not layout.text_size_pt:
        return
    inside, type = layout.inside(page.is_right, page.frame), layout.large
    if banner := page.banner:
        needed_pt = banner_text(banner.title, banner.label, type, inside.width).height_pt
        if (
            needed_pt > layout.banner_pt - type.gap_pt * UNDER_BANNER
            or layout.banner_pt > inside.height * 0.6
        ):
            raise InputError(
                f'the heading "{banner.title}" has no room in {type.size_pt:g}pt type; '
                f"shorten the longest chapter or the title, or {SMALLER_TYPE}"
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
            pages = rule_pages(book)
            if len(pages) > layout.how_to_play_pages or not all(rules.fits(each, layout) for each in pages):
                raise too_much(book, "how-to-play")


def sheet_problems(sheet: PlacedSheet, book: Book, name: str) -> Iterator[tuple[str, str]]:
    """The entry's key and the message. `name` is what the sheet is called in one."""
    order, least_pt, slot = sheet.order, sheet.look.text_size_pt, sheet.place.slot
    fewer = "fewer mazes a page, " * (order.per_page > 1)
    if not slots.title(order, book.settings, book.layout.large_for(order), slot.box.width).is_whole:
        stars = '"stars: false", ' * sheet.shows_grade
        yield (
            "title",
            f"the title of {name} has a word too long for {least_pt:g}pt type; "
            f"shorten it, or use {fewer}{stars}larger paper or a smaller text_size",
        )
    for is_key in (False, True) if sheet.key_place else (False,):
        figure, room = sheet.drawn_in(is_key)
        type_pt = sheet.least_type_pt(is_key) * figure.within(room).width / figure.width_pt
        if type_pt < least_pt - 0.02:
            entry = book.settings.entries[order.entry]
            sized = [each for each in (entry, *entry.levels.values()) if each.size or each.effort]
            smaller = ("a smaller size, " if sized[0].size else "a lower effort, ") if sized else ""
            tightest = "" if is_key else sheet.printed_as(is_key)[1].tightest_text()
            culprit = tightest and f"; {tightest} needs the most room"
            yield (
                "text_size",
                f"{'the key of ' * is_key}{name}, at size {sheet.puzzle.recipe.size}, has room for type of "
                f"{max(int(type_pt * 10), 0) / 10:g}pt and not {least_pt:g}pt{culprit}; "
                f"use {smaller}{fewer}shorter text, larger paper or a smaller text_size",
            )
            return
