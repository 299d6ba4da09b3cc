"""How to play, on as many pages as it takes. An example is as large as its own labels need."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mazebook.book.html.matter import ExplainedRule, HowToPlay, Ornament
from mazebook.book.pages.large.slots import star_pt
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.ornaments import least_example_pt
from mazebook.book.pages.type import TextBox, under
from mazebook.book.themes import base_look
from mazebook.core.geometry import Box
from mazebook.kinds.registry import all_examples, needed_examples
from mazebook.maze.making.puzzle import Puzzle

STARS = "stars"
"""Stands for the last row, which explains them."""
PICTURE_SHARES = (0.46, 0.4, 0.34, 0.28, 0.22)
"""Of the page's width: the largest that costs no further page is taken."""
NARROWEST_EM = 9
"""Of the text beside a picture. With less it goes above."""


class Row(NamedTuple):
    name: str
    text: str
    side_pt: float
    height_pt: float
    is_beside: bool


def _row(name: str, layout: Layout, width_pt: float, share: float) -> Row:
    type, words = layout.large, layout.settings.words
    if name == STARS:
        side, text = star_pt(type) * 1.3, words["how_stars"]
        return Row(name, text, side, side + type.gap_pt / 2 + type.height_pt(text, width_pt), False)
    text = words[all_examples()[name].phrase]
    side = least_example_pt(name, base_look(layout.settings, layout.theme), round(width_pt * share))
    if (measure := width_pt - side - type.gap_pt * 1.5) >= type.size_pt * NARROWEST_EM:
        return Row(name, text, side, max(side, type.height_pt(text, measure)), True)
    return Row(name, text, side, side + type.gap_pt / 2 + type.height_pt(text, width_pt), False)


def _packed(rows: Iterable[Row], room_pt: float, gap_pt: float) -> list[list[Row]]:
    pages: list[list[Row]] = [[]]
    for row in rows:
        if pages[-1] and sum(each.height_pt + gap_pt for each in pages[-1]) + row.height_pt > room_pt:
            pages.append([])
        pages[-1].append(row)
    return pages


def _room(layout: Layout, body: Box) -> Box:
    return body._replace(top=body.top + layout.banner_pt)


def rule_pages(puzzles: Sequence[Puzzle], layout: Layout, is_graded: bool) -> list[list[Row]]:
    """The rows of each page."""
    names = needed_examples(puzzles) + [STARS] * is_graded
    room = _room(layout, layout.body(True))
    ways = (
        _packed((_row(name, layout, room.width, share) for name in names), room.height, layout.large.gap_pt)
        for share in PICTURE_SHARES
    )
    return min(ways, key=lambda pages: (not all(fits(page, layout) for page in pages), len(pages)))


def fits(rows: Iterable[Row], layout: Layout) -> bool:
    room = _room(layout, layout.body(True))
    return all(row.height_pt <= room.height and row.side_pt <= room.width for row in rows)


def how_to_play(rows: Sequence[Row], layout: Layout, body: Box) -> HowToPlay:
    type, room = layout.large, _room(layout, body)
    spare_pt = room.height - sum(row.height_pt for row in rows)
    step_pt = min(spare_pt / max(len(rows) - 1, 1), type.gap_pt * 2.5)
    explained, stars, about_stars, top = [], None, TextBox(room, type.size_pt), room.top
    for row in rows:
        box = under(room, top, row.height_pt)
        top = box.bottom + step_pt
        if row.name == STARS:
            stars = Ornament(row.side_pt, under(box, box.top, row.side_pt))
            about_stars = TextBox(box._replace(top=stars.room.bottom + type.gap_pt / 2), type.size_pt)
            continue
        if row.is_beside:
            middle = box.left + row.side_pt / 2, box.center[1]
            text = box._replace(left=box.left + row.side_pt + type.gap_pt * 1.5)
        else:
            middle = box.center[0], box.bottom - row.side_pt / 2
            text = box._replace(bottom=box.bottom - row.side_pt - type.gap_pt / 2)
        picture = Box.centered(middle, row.side_pt, row.side_pt)
        explained.append(ExplainedRule(row.name, picture, row.text, TextBox(text, type.size_pt)))
    return HowToPlay(explained, stars, about_stars)
