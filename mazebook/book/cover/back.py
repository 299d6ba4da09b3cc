"""The back cover has the blurb, sample pages, a few facts and the barcode."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mazebook.book.book import Book
from mazebook.book.cover import picks
from mazebook.book.cover.artwork import Text
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.paper import card_layers, centered
from mazebook.book.html.templating import environment
from mazebook.book.mascot import world_of
from mazebook.book.pages.metrics import COVER_LEADING, FACT_LEADING, TEXT_LEADING
from mazebook.book.pages.ornaments import star_row
from mazebook.book.sheets import Sheet
from mazebook.config.products import ean_of
from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import FAMILIES, width_em
from mazebook.core.fonts.outlines import text_path
from mazebook.core.fonts.wrapping import line_count
from mazebook.core.geometry import PT_PER_MM, Box, Path
from mazebook.core.placeholders import filled
from mazebook.maze.draw.colors import BLACK
from mazebook.maze.draw.figure import Fill, Layer
from mazebook.maze.draw.look import Markers
from mazebook.maze.making.levels import DIFFICULTIES


def facts_of(book: Book, has_answers: bool) -> list[str]:
    """Return what a buyer wants to know: the number of mazes, their levels, and that there are answers."""
    facts = [filled(book.words["maze_count"], count=len(book.sheets))] if len(book.sheets) > 1 else []
    if levels := _level_words(book):
        facts.append(" – ".join(dict.fromkeys((levels[0], levels[-1]))))
    return [*facts, book.words["with_answers"]] if has_answers else facts


def _level_words(book: Book) -> list[str]:
    """Return the levels that the book's pages name, from the easiest up."""
    graded = [sheet for sheet in book.sheets if sheet.shows_grade]
    if _prints_difficulty(book):
        asked = {sheet.level for sheet in graded} - {"any"}
        return [book.words[name] for name in DIFFICULTIES if name in asked]
    graded.sort(key=lambda sheet: (DIFFICULTIES.index(sheet.named_level), sheet.puzzle.grade.effort))
    return [sheet.word for sheet in graded if sheet.word]


def _prints_difficulty(book: Book) -> bool:
    """Say whether a user's template prints the difficulty that was asked for. The back must agree."""
    templates = environment(book)
    assert templates.loader
    return "words[sheet.level]" in templates.loader.get_source(templates, "puzzle.html")[0]


MODULE_PT = 0.33 * PT_PER_MM
BARS_PT = 22.85 * PT_PER_MM
QUIET_MODULES = (11, 7)
GUARDS = (0, 2, 46, 48, 92, 94)
"""The bars at these modules reach down between the digits."""
DIGIT_MODULES = (-8, *range(3, 45, 7), *range(50, 92, 7))
"""Each digit's seven modules begin at one of these."""
DIGIT_PT = 9.5
CAPTION_PT = 8


def modules_of(isbn: str) -> str:
    """Return the 95 modules of the ISBN's barcode, with 1 for a dark one."""
    from barcode.ean import EuropeanArticleNumber13

    return str(EuropeanArticleNumber13(ean_of(isbn) or "").build()[0])


def barcode(isbn: str, area: Box) -> list[Fill]:
    """Draw an EAN-13 barcode at GS1's nominal size.

    Its figures are outlines, so that no font changes them.
    """
    digits, modules, face = ean_of(isbn) or "", modules_of(isbn), FAMILIES["andika"].regular
    before, after = QUIET_MODULES
    left = area.center[0] - (len(modules) + after - before) * MODULE_PT / 2
    top = area.center[1] - BARS_PT / 2
    bars = (
        Box(
            left + bar.start() * MODULE_PT,
            top,
            left + bar.end() * MODULE_PT,
            top + BARS_PT + (5 * MODULE_PT if bar.start() in GUARDS else 0),
        )
        for bar in re.finditer("1+", modules)
    )
    figures = [
        text_path(digit, face).moved(DIGIT_PT, left + (at + 3.5) * MODULE_PT, top + BARS_PT + DIGIT_PT * 0.5)
        for digit, at in zip(digits, DIGIT_MODULES, strict=True)
    ]
    # Only the author knows where its hyphens go.
    typed = re.search(r"97[89](?:[ -]?[0-9]){10}", isbn)
    caption = text_path(f"ISBN {typed[0] if typed else digits}", face)
    figures.append(caption.moved(CAPTION_PT, left + len(modules) * MODULE_PT / 2, top - CAPTION_PT * 0.6))
    return [Fill(Path.join(map(Path.panel, bars)), BLACK), Fill(Path.join(figures), BLACK)]


def back(draft: Draft, blurb: str, over_art: bool) -> None:
    """Add the title, the blurb, and as many sample pages as the blurb leaves room for."""
    book, wrap, unit, face = draft.book, draft.wrap, draft.unit, draft.theme.body.regular
    live = wrap.back.grown(-wrap.margin_pt)
    foot_pt = max(unit * 15, (book.settings.text_size or 0) * 4 + unit * 6)
    foot = live._replace(top=min(live.bottom - foot_pt, wrap.barcode.top if wrap.barcode else live.bottom))
    room = live._replace(bottom=foot.top - unit * 4)
    blurb = blurb or filled(book.words["blurb"], count=len(book.sheets), title=book.title)
    pad = 0 if draft.is_plain and not over_art else unit * 4.5
    width, display = room.width - 2.4 * pad, draft.theme.display.bold
    head_pt = draft.fitted(book.title, display, unit * 5.4, width)
    if head_pt < unit * 3.8:
        head_pt = draft.fitted(book.title, display, unit * 3.8, width, 2)
    head = line_count(book.title, display, head_pt, width) * head_pt * COVER_LEADING + unit * 2

    def needed(size_pt: float) -> float:
        return line_count(blurb, face, size_pt, width) * size_pt * TEXT_LEADING + head + 2 * pad

    size_pt = max(unit * 3.2, 10, draft.least_pt)
    # The text first shrinks to leave room for the samples, and then takes their place.
    for least_pt, share in ((max(unit * 2, 9, draft.least_pt), 0.52), (draft.least_pt, 1)):
        while needed(size_pt) > room.height * share and size_pt > least_pt:
            size_pt = max(size_pt * 0.97, least_pt)
    if needed(size_pt) > room.height:
        if book.settings.text_size:
            raise draft.too_large("the blurb, under the title,")
        fits = int(len(blurb) * (room.height - head - 2 * pad) / (needed(size_pt) - head - 2 * pad) * 0.9)
        message = f"the blurb does not fit on the back; shorten it to about {fits} characters, in fewer lines"
        raise InputError(book.config.problem("cover", message))
    height, gap = needed(size_pt), unit * 4.5
    cards = [] if over_art else _sample_cards(draft, room.width, room.height - height - gap)
    spare = room.height - height - (cards[-1][1].bottom + gap if cards else 0)
    if draft.has_pictures:  # leave the foot to the stickers
        spare *= 0.2
    top = room.top + spare * 0.4
    draft.plate(room._replace(top=top, bottom=top + height))
    text = Box(room.left + pad * 1.2, top + pad, room.right - pad * 1.2, top + height - pad)
    draft.texts.append(Text("head display", book.title, text._replace(bottom=text.top + head), head_pt))
    kind = "blurb long" if line_count(blurb, face, size_pt, width) > 4 else "blurb"
    draft.texts.append(Text(kind, blurb, text._replace(top=text.top + head), size_pt))
    x, y = room.left, top + height + gap + spare * 0.25
    for sheet, box in cards:
        _sample(draft, sheet, box.moved(x, y))
    if not over_art:
        if wrap.barcode:  # level with it, even where it stands high above the foot
            bottom = min(foot.bottom, max(wrap.barcode.bottom, foot.top + foot_pt))
            foot = foot._replace(right=wrap.barcode.left - unit * 4, bottom=bottom)
        _facts(draft, foot)


def _sample_cards(draft: Draft, width: float, height: float) -> list[tuple[Sheet, Box]]:
    """Return as many pages side by side as can be read, with their boxes in a room of this size."""
    gap = draft.unit * 3
    for count in range(5 if width > height * 3.4 else 4 if width > height * 2.6 else 3, 0, -1):
        wide = min((width + gap) / count - gap, height / 1.15)
        tall = min(wide * 1.36, height)
        if wide < max(62, draft.least_pt * 5.5):
            continue
        room = _sample_room(draft, Box(0, 0, wide, tall))
        sheets = picks.legible(draft.book.sheets, room, replace(draft.look, markers=Markers("none")))
        if len(sheets) >= count:
            # A tall back with little text has room for a second row.
            rows = 2 if height + gap >= 2 * (wide * 1.2 + gap) and len(sheets) >= 2 * count else 1
            tall = min(tall, (height + gap) / rows - gap)
            left = 0 if draft.is_plain else (width + gap - count * (wide + gap)) / 2
            corners = [(left + x * (wide + gap), y * (tall + gap)) for y in range(rows) for x in range(count)]
            chosen = picks.samples(sheets, len(corners), room, draft.shown)
            return [
                (sheet, Box(x, y, x + wide, y + tall)) for sheet, (x, y) in zip(chosen, corners, strict=True)
            ]
    return []


def _sample_room(draft: Draft, card: Box) -> Box:
    inner = card.grown(-card.width * 0.07)
    return inner._replace(top=inner.top + max(card.width * 0.12, draft.least_pt * 1.6))


def _sample(draft: Draft, sheet: Sheet, card: Box) -> None:
    room, accent = _sample_room(draft, card), draft.theme.palette.accent
    look = picks.look_for(sheet, draft.look)
    if draft.has_pictures and sheet.look.palette.gray:  # a buyer takes these for the pages inside
        look = replace(look, palette=sheet.look.palette)
    if world_of(sheet):
        shown: Sequence[Layer] = [picks.snapshot(sheet, look, room)[0]]
    else:
        shown = centered(picks.figure_of(sheet, look, room.width, room.height), room.center)
    draft.keep_clear(card.grown(card.width * 0.02))
    draft.layers += [*card_layers(card, draft.scheme), *shown]
    heading = room._replace(top=card.top + card.width * 0.05, bottom=room.top - 2)
    size_pt, name = (
        max(card.width * 0.068, draft.least_pt),
        filled(draft.book.words["maze"], number=sheet.number),
    )
    stars = star_row(sheet.stars, size_pt * 0.95, accent)
    spare = heading.width - width_em(name, draft.theme.display.bold) * size_pt
    if sheet.shows_grade and spare > stars.width_pt + 2:
        draft.layers += centered(stars, (heading.right - stars.width_pt / 2, heading.center[1]))
    if spare > heading.width * 0.04:
        draft.line("sample display", name, heading, size_pt)


def _facts(draft: Draft, room: Box) -> None:
    """Add the book's facts beside the barcode, if they fit."""
    facts, unit = facts_of(draft.book, draft.book.settings.includes_keys), draft.unit
    if not facts:
        return
    pad = 0 if draft.is_plain else unit * 3
    longest = max(width_em(fact, draft.theme.body.bold) for fact in facts)
    size_pt = min(
        max(unit * 2.7, draft.least_pt),
        (room.height - 2 * pad) / len(facts) / FACT_LEADING,
        (room.width - 3 * pad) / longest / 1.05,
    )
    if size_pt < draft.least_pt:
        return
    plate = room._replace(right=room.left + longest * size_pt * 1.05 + 3 * pad)
    draft.plate(plate)
    for at, fact in enumerate(facts):
        y = plate.center[1] + (at - (len(facts) - 1) / 2) * size_pt * FACT_LEADING
        draft.line("fact", fact, Box(plate.left + pad * 1.5, y, plate.right - pad * 1.5, y), size_pt)
