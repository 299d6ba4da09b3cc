"""The front cover: the title, the author and a showcase of mazes."""

from dataclasses import replace

from mazebook.book.cover import picks, scenery
from mazebook.book.cover.cards import card_layers, centered
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.hero import hero_of
from mazebook.book.cover.seal import clear_of_seal, corner_seal
from mazebook.book.cover.title import LEADING as TITLE_LEADING
from mazebook.book.cover.title import Line, title_lines
from mazebook.book.pages.artwork import Text
from mazebook.book.pages.cast import mascot_of
from mazebook.book.pages.fitting import line_count
from mazebook.config.title_words import word_like
from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box


def headings(draft: Draft, over_art: bool) -> Box:
    """The title, the subtitle and the author. Returns the room that they leave on the front."""
    unit, author, face = draft.unit, draft.book.settings.author, draft.theme.display.bold
    live = draft.wrap.front.grown(-draft.wrap.margin_pt)
    beside = draft.is_wide and not over_art
    column = live._replace(right=live.left + live.width * 0.47) if beside else live
    pad = 0 if draft.is_plain and not over_art else unit * 4.2
    is_outlined = bool(draft.scheme.hills) and scenery.can_outline(draft, draft.book.title)
    pad *= 0.25 if is_outlined else 1
    width = column.width - 2.6 * pad
    share = 0.5 if beside else 0.17 if over_art else 0.26 if live.height > live.width * 1.1 else 0.21
    titles = _titles(draft, width, live.height * share * (1.2 if is_outlined else 1), 3 if beside else 2)
    height = titles[-1].box.bottom + 2 * pad
    author_pt = draft.fitted(author, face, unit * 3.9, width)
    foot = (line_count(author, face, author_pt, width) * author_pt * 1.2 + unit * 4.4) * bool(author)
    if draft.book.settings.text_size and height + foot > live.height * (0.95 if beside or over_art else 0.72):
        raise draft.too_large("the title, with the subtitle and the author,")
    top = column.top + max(0, column.height - height - foot - unit * 3) / 2 * (beside and not draft.is_plain)
    x, y = column.left + pad * 1.3, top + pad
    titles = [replace(each, box=each.box.moved(x, y)) for each in titles]
    if is_outlined:
        scenery.outline_title(draft, titles)
    else:
        draft.plate(column._replace(top=top, bottom=top + height))
        draft.texts += titles
    if author:
        pad = unit * 4.2 if is_outlined else pad
        wide = min(column.width, width_em(author, face) * author_pt * 1.04 + 2.6 * pad)
        # A mascot stands in the lower right corner.
        is_left = draft.is_plain or (not (beside or over_art) and mascot_of(draft.book))
        start = column.left if is_left else column.center[0] - wide / 2
        bottom = min(live.bottom, top + height + foot + unit * 3) if beside and pad else live.bottom
        tag = Box(start, bottom - foot, start + wide, bottom)
        draft.plate(tag)
        draft.line("author display", author, tag._replace(left=start + pad, right=tag.right - pad), author_pt)
    if beside:
        return live._replace(left=column.right + unit * 4)
    return live._replace(top=top + height + unit * 3.5, bottom=live.bottom - foot - unit * 3 * bool(author))


def _chief_word(draft: Draft) -> str | None:
    title, wanted = draft.book.title, draft.cover.highlight
    if not wanted:
        stem = draft.book.words["mazes"][:-1][:8]  # short enough to match the singular in each language
        return word_like(title, stem, whole=False)
    return word_like(title, wanted, whole=True)


def _title_lines(draft: Draft, width: float, height: float) -> list[Line]:
    """In large print a long title gives up its chief word, and then takes more of the front."""
    chief, least_pt = _chief_word(draft), draft.book.settings.text_size or 0
    for word, share in ((chief, 1), (None, 1), (None, 1.4), (None, 2)):
        lines = title_lines(draft.book.title, word, draft.theme.display.bold, width, height * share)
        if min(line.size_pt for line in lines) >= least_pt:
            return lines
    raise draft.too_large("the title")


def _titles(draft: Draft, width: float, title_height: float, subtitle_lines: int) -> list[Text]:
    """The title's lines and the subtitle, stacked from the origin down."""
    book, body, texts, y = draft.book, draft.theme.body.bold, [], 0.0
    lines = _title_lines(draft, width, title_height)
    has_chief = any(line.is_chief for line in lines)
    for line in lines:
        size_pt = max(line.size_pt, draft.least_pt)
        kind = "title display" + " chief" * (line.is_chief or not has_chief)
        texts.append(Text(kind, line.text, Box(0, y, width, y := y + size_pt * TITLE_LEADING), size_pt))
    if subtitle := book.settings.subtitle:
        size_pt = min(draft.unit * 3.7, min(line.size_pt for line in lines) * 0.7)
        size_pt = draft.fitted(subtitle, body, size_pt, width, subtitle_lines)
        if (one_line := draft.fitted(subtitle, body, size_pt, width)) > size_pt * 0.78:
            size_pt = one_line
        height = (line_count(subtitle, body, size_pt, width) * 1.2 + 0.5) * size_pt
        texts.append(Text("subtitle", subtitle, Box(0, y + size_pt * 0.4, width, y + height), size_pt))
    return texts


def showcase(draft: Draft, room: Box) -> None:
    """One large maze, with two more on sheets of paper behind it if there is room."""
    sheets, scheme = draft.book.sheets, draft.scheme
    side = min(room.width, room.height)
    spot = room if draft.is_plain else Box.centered(room.center, min(room.width, side * 1.05), room.height)
    star = picks.star(draft, spot)
    spot = clear_of_seal(draft, star, spot, room)
    paper = Box(0, 0, side * 0.5, side * 0.62)
    others = picks.legible(sheets, paper.grown(-side * 0.04), draft.look)
    if not (draft.is_plain or star.order.is_lettered) and room.width > side * 1.12 and len(others) > 2:
        reach = min(room.width / 2 - paper.width * 0.5, side * 0.6)
        for way in (-1, 1):
            draft.shown.append(sheet := picks.showiest(others, paper, 220, draft.shown))
            center = room.center[0] + way * reach, room.center[1] + side * 0.02
            inner = paper.grown(-side * 0.04)
            figure = picks.figure_of(sheet, picks.look_for(sheet, draft.look), inner.width, inner.height)
            draft.layers += card_layers(Box.centered(center, paper.width, paper.height), scheme, way * 9)
            draft.layers += centered(figure, center, way * 9)
    hero = hero_of(star, picks.hero_look(star, draft.look), spot, scheme, with_pencil=not draft.is_plain)
    draft.layers += [*hero.layers, *hero.pencil]
    corner_seal(draft, room)
