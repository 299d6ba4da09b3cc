"""The title is set as on a poster: in balanced lines, as large as its box allows, its chief word largest."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from math import log
from pathlib import Path as File
from textwrap import wrap

import shapely

from mazebook.book.cover.artwork import Text
from mazebook.book.cover.band import front_band
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.paper import covered, cut_round, path_of
from mazebook.book.pages.metrics import COVER_LEADING, TITLE_LEADING
from mazebook.config.products import word_like
from mazebook.core.fonts.catalog import advances, middle_em, width_em
from mazebook.core.fonts.outlines import BASELINE_EM, text_path
from mazebook.core.fonts.wrapping import balanced_lines, line_count
from mazebook.core.geometry import Box, Path
from mazebook.maze.draw.figure import Fill, Stroke

MOST_LINES = 8
LONGEST_WORD = 24
"""A longer run of letters, as in a script without spaces, is broken."""
CONTRASTS = (2.4, 1.5)
"""The chief word is at most one of these times as large as the others."""
SMALL_TITLE = 7.5
"""A title with no larger line, in hundredths of the front's shorter side, takes more of the front."""
MOST_IN_A_RAINBOW = 16
"""A longer title would be hard to read if all its letters took turns through the colours."""


@dataclass(frozen=True)
class Line:
    text: str
    size_pt: float
    is_chief: bool


def headings(draft: Draft, over_art: bool) -> Box:
    """Add the title, the subtitle, the volume and the author. Return the room left on the front."""
    unit, face = draft.unit, draft.theme.display.bold
    live = draft.wrap.front.grown(-draft.wrap.margin_pt)
    author = "" if draft.is_scenic else draft.book.settings.author
    if draft.is_scenic:
        front_band(draft)
        live = live._replace(
            bottom=min(
                draft.picture_frame(draft.wrap.front).bottom, draft.floor_pt(draft.wrap.front) - unit * 2
            )
        )
    beside = draft.is_wide and not over_art
    column = live._replace(right=live.left + live.width * 0.47) if beside else live
    pad = 0 if draft.is_plain and not over_art else unit * 4.2
    is_outlined = draft.is_scenic and draft.theme.cover.is_playful and _can_outline(draft, draft.book.title)
    if is_outlined:
        pad *= 0.25
    width = column.width - 2.6 * pad - (unit * 3 if is_outlined else 0)
    share = 0.5 if beside else 0.17 if over_art else 0.26 if live.height > live.width * 1.1 else 0.21
    if is_outlined:
        share *= 1.2 if beside or live.height > live.width * 1.1 else 1.3
    if draft.layout == "journey" and not beside:  # whose maze needs most of the front
        share *= 0.86 if is_outlined else 0.7
    texts = titles(draft, width, live.height * share, 3 if beside else 2, with_volume=not draft.is_scenic)
    height = texts[-1].box.bottom + 2 * pad
    author_pt = draft.fitted(author, face, unit * 3.9, width)
    foot = (
        line_count(author, face, author_pt, width) * author_pt * COVER_LEADING + unit * 4.4 if author else 0
    )
    if draft.book.settings.text_size and height + foot > live.height * (0.95 if beside or over_art else 0.72):
        raise draft.too_large("the title, with the subtitle and the author,")
    top = column.top
    if beside and not draft.is_plain:
        top += max(0, column.height - height - foot - unit * 3) / 2
    texts = [replace(each, box=each.box.moved(column.center[0] - width / 2, top + pad)) for each in texts]
    if is_outlined:
        _outline_title(draft, texts)
    else:
        draft.plate(column._replace(top=top, bottom=top + height))
        draft.texts += texts
        draft.guarded.append(draft.taken[-1])
    if author:
        wide = min(column.width, width_em(author, face) * author_pt * 1.04 + 2.6 * pad)
        # A mascot stands in the lower right corner.
        is_left = draft.is_plain or (draft.mascot and not (beside or over_art))
        start = column.left if is_left else column.center[0] - wide / 2
        bottom = min(live.bottom, top + height + foot + unit * 3) if beside and pad else live.bottom
        tag = Box(start, bottom - foot, start + wide, bottom)
        draft.plate(tag)
        draft.guarded.append(draft.taken[-1])
        draft.line("author display", author, tag._replace(left=start + pad, right=tag.right - pad), author_pt)
    if beside:
        return live._replace(left=column.right + unit * 4)
    return live._replace(
        top=top + height + unit * 3.5, bottom=live.bottom - foot - (unit * 3 if author else 0)
    )


def _chief_word(draft: Draft) -> str | None:
    title, wanted = draft.book.title, draft.cover.highlight
    if not wanted:
        stem = draft.book.words["mazes"][:-1][:8]  # short enough to match the singular in each language
        compounds = (word for word in title.split() if stem.casefold() in word.casefold())
        return word_like(title, stem, whole=False) or next(compounds, None)
    return word_like(title, wanted, whole=True)


def _title_lines(draft: Draft, width: float, height: float) -> list[Line]:
    """Set the title. In large print a long one gives up its chief word, and then takes more of the front."""
    chief, least_pt = _chief_word(draft), draft.book.settings.text_size or 0
    for word, share in ((chief, 1), (None, 1), (None, 1.4), (None, 2)):
        lines = title_lines(
            draft.book.title, word, draft.theme.display.bold, width, height * share, not draft.cover.highlight
        )
        if min(line.size_pt for line in lines) >= least_pt:
            if max(line.size_pt for line in lines) < draft.unit * SMALL_TITLE and not least_pt:
                return title_lines(draft.book.title, word, draft.theme.display.bold, width, height * 1.25)
            return lines
    raise draft.too_large("the title")


def titles(
    draft: Draft, width: float, title_height: float, subtitle_lines: int, with_volume: bool
) -> list[Text]:
    """Return the title's lines, the subtitle and perhaps the volume, stacked from the origin down."""
    book, body, texts, y = draft.book, draft.theme.body.bold, [], 0.0
    if draft.is_sober:
        body = draft.theme.display.bold
    lines = _title_lines(draft, width, title_height)
    has_chief = any(line.is_chief for line in lines)
    for line in lines:
        size_pt = max(line.size_pt, draft.least_pt)
        kind = "title display chief" if line.is_chief or not has_chief else "title display"
        if len(line.text if has_chief else book.title) > MOST_IN_A_RAINBOW:
            kind += " even"
        texts.append(Text(kind, line.text, Box(0, y, width, y := y + size_pt * TITLE_LEADING), size_pt))
    if subtitle := book.settings.subtitle:
        size_pt = min(
            draft.unit * (2.9 if draft.is_sober else 3.7), min(line.size_pt for line in lines) * 0.62
        )
        size_pt = draft.fitted(subtitle, body, size_pt, width, subtitle_lines)
        if (one_line := draft.fitted(subtitle, body, size_pt, width)) > size_pt * 0.78:
            size_pt = one_line
        height = (line_count(subtitle, body, size_pt, width) * COVER_LEADING + 0.5) * size_pt
        texts.append(Text("subtitle", subtitle, Box(0, y + size_pt * 0.4, width, y + height), size_pt))
    if with_volume and book.volume:
        size_pt = draft.fitted(book.volume, draft.theme.display.bold, draft.unit * 5, width)
        y = texts[-1].box.bottom + size_pt * 0.25
        texts.append(
            Text("volume display gilt", book.volume, Box(0, y, width, y + size_pt * COVER_LEADING), size_pt)
        )
    return texts


def title_lines(
    title: str, chief_word: str | None, face: File, width_pt: float, height_pt: float, may_share: bool = False
) -> list[Line]:
    """Return the way of breaking the title that makes it look largest in this room.

    With `may_share`, the word before the chief one may stand on its line.
    """
    words = [piece for word in title.split() for piece in wrap(word, LONGEST_WORD, break_on_hyphens=False)]
    first_piece = chief_word and chief_word[:LONGEST_WORD]
    chief = next((at for at, word in enumerate(words) if word == first_piece), None)

    def sized(rows: list[tuple[str, bool]], contrast: float) -> list[Line]:
        fits = [(width_pt / max(width_em(text, face), 1), is_chief) for text, is_chief in rows]
        large = min((fit for fit, is_chief in fits if is_chief), default=None)
        small = min((fit for fit, is_chief in fits if not is_chief), default=width_pt)
        if large:
            small = min(small, large * (0.62 if len(rows) > 2 else 0.8))
            large = min(large, small * contrast)
        sizes = [large if large and is_chief else small for _, is_chief in rows]
        shrink = min(1, height_pt / TITLE_LEADING / sum(sizes), height_pt * 0.62 / max(sizes))
        return [
            Line(text, size * shrink, is_chief) for (text, is_chief), size in zip(rows, sizes, strict=True)
        ]

    def ways(first: int, last: int) -> list[list[tuple[str, bool]]]:
        counts = range(1, min(last - first, MOST_LINES) + 1)
        return [
            [(text, False) for text in balanced_lines(words[first:last], face, count)] for count in counts
        ] or [[]]

    options = ways(0, len(words))
    if chief is not None:
        options = [
            [*before, (" ".join(words[first : chief + 1]), True), *after]
            for first in ((chief, chief - 1) if may_share and 0 < chief < len(words) - 1 else (chief,))
            for before in ways(0, first)
            for after in ways(chief + 1, len(words))
        ]
    return max((sized(rows, contrast) for rows in options for contrast in CONTRASTS), key=_apparent_size)


def _apparent_size(lines: list[Line]) -> float:
    """Return the mean size of the letters on a log scale. A further line has to earn its place."""
    weights = [len(line.text) * (2 if line.is_chief else 1) for line in lines]
    sizes = sum(weight * log(line.size_pt) for weight, line in zip(weights, lines, strict=True))
    return sizes / sum(weights) - 0.05 * len(lines)


def _can_outline(draft: Draft, text: str) -> bool:
    """Say whether the display font has every letter. Only those are sure to be set on their outline."""
    return all(each in advances(draft.theme.display.bold) and each < "\u0590" for each in text)


def _letters(text: str, face: File) -> Path:
    """Return a line's outlines in ems about its middle, with the font's own spaces between its words."""
    left = -width_em(text, face) / 2
    return Path.join(
        text_path(word[0], face).moved(
            1, left + width_em(text[: word.end()], face) - width_em(word[0], face) / 2, 0
        )
        for word in re.finditer(r"\S+", text)
    )


def _outline_title(draft: Draft, texts: list[Text]) -> None:
    """Add a plate that hugs the centred lines of a title, and a ribbon for the subtitle."""
    lines = [replace(each, kind=f"{each.kind} outlined") for each in texts if each.kind != "subtitle"]
    face, rim_pt = draft.theme.display.bold, max(line.size_pt for line in lines) * 0.15
    rings, inked = [], list[Stroke]()
    for line in lines:
        y = line.box.top + (TITLE_LEADING / 2 + middle_em(face) - BASELINE_EM) * line.size_pt
        outline = _letters(line.text, face).moved(line.size_pt, line.box.center[0], y)
        rings += outline.flattened(4)
        # Each letter has a dark edge that is heavier below, so it stands out from a plate of any colour.
        edge_pt = max(line.size_pt * 0.085, 1)
        inked += (
            Stroke(outline.moved(1, 0, edge_pt * drop), draft.scheme.ink, edge_pt) for drop in (0, 0.45)
        )
    # A bar from the middle of each line to the next one's makes one shape of them all.
    for upper, lower in pairwise(texts):
        wide = min(width_em(each.text, face) * each.size_pt for each in (upper, lower)) - rim_pt
        x, wide = upper.box.center[0], min(max(wide, 1), upper.box.width)
        bar = Box(x - wide / 2, upper.box.center[1] + rim_pt, x + wide / 2, lower.box.center[1])
        rings += Path.panel(bar).flattened()
    letters = covered(rings).buffer(rim_pt * 2).buffer(-rim_pt * 2)
    shape = cut_round(letters, rim_pt)
    for subtitle in texts[len(lines) :]:
        box, size_pt = subtitle.box, subtitle.size_pt
        wide = min(width_em(subtitle.text, draft.theme.body.bold) * size_pt, box.width) + size_pt * 1.8
        ribbon = Box.centered(box.center, wide, box.height + size_pt * 0.6)
        band = covered(Path.panel(ribbon, min(ribbon.height / 2, draft.unit * 4)).flattened())
        shape = shapely.union(shape, band).buffer(rim_pt).buffer(-rim_pt)
    path, edge_pt = path_of(shape), draft.unit * 1.9
    draft.texts += [*lines, *texts[len(lines) :]]
    draft.taken.append(shape.buffer(edge_pt / 2))
    draft.guarded.append(shape)
    draft.layers += [*draft.rim(path, edge_pt), Fill(path, draft.scheme.plate), *inked]
