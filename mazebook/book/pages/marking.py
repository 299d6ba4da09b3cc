"""A teacher marks a quiz or a trail from a line of text: the pupil's word, and the answers along the route.

If every key of a day is a line, they make a table. Among drawn keys a line is folded to fit its share.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, zip_longest
from math import ceil
from typing import NamedTuple

from mazebook.book.headings import tagged_name
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.metrics import SMALLEST_TYPE_PT
from mazebook.book.pages.slots import Slot
from mazebook.book.pages.type import Type, under
from mazebook.book.spec import AnswerLine, Item, PuzzleSpec, specs_in
from mazebook.config.settings import Settings
from mazebook.core.geometry import Box, Path
from mazebook.core.notation import plain
from mazebook.maze.draw.colors import tint
from mazebook.maze.draw.figure import Figure, Fill, Layer, Stroke
from mazebook.maze.draw.look import Palette
from mazebook.maze.making.puzzle import Puzzle

TYPE_SHARES = 1.0, 0.9, 0.82, 0.74, 0.66
"""A table tries these shares of the usual type. It goes below the first three only to keep to two pages."""
LINE_PT = 0.9

# These are in ems.
COLUMN_GAP, PILL_GAP, PILL_MARGIN, TICK_BOX = 1.0, 0.25, 0.3, 1.1
LEAST_PADDING, MOST_PADDING = 0.2, 1.0
WIDEST_STEP = 5
"""Answers up to this width are made equally wide where there is room, so that they stand in columns."""


class Text(NamedTuple):
    text: str
    box: Box
    size_pt: float
    role: str = ""
    """This is "name", "word", "answer", "head" or "note", or nothing for plain text."""

    @property
    def fraction(self) -> tuple[str, ...]:
        """Return an answer's whole number, top and bottom. Set on one level, 1 1/20 would pass for 11/20."""
        found = self.role == "answer" and re.fullmatch(r"(?:(−?\d+) )?(−?\d+)/(\d+)", self.text)
        return found.groups("") if found else ()


@dataclass(frozen=True)
class LineSlot(Slot):
    """This slot holds text in place of a drawn key. Its `room` has the figure that lies under the text."""

    texts: tuple[Text, ...] = ()
    is_row: bool = False

    @property
    def fraction_pt(self) -> float:
        """A fraction's top and bottom have this size."""
        return self.type.small_pt(0.85)

    @property
    def fits(self) -> bool:
        return all(each.box.bottom <= self.box.bottom + 0.1 for each in self.texts)


def with_lines(items: Sequence[Item], puzzles: Sequence[Puzzle], settings: Settings) -> list[Item]:
    """Give its line to each pupil's puzzle that has one. A table has a row for each, even of one maze."""
    lines = {spec.number: _line(spec, puzzles[spec.number - 1], settings) for spec in specs_in(items)}
    with_drawn_keys = {spec.pile for spec in specs_in(items) if not lines[spec.number]}

    def with_line(spec: PuzzleSpec) -> PuzzleSpec:
        if spec.pile not in with_drawn_keys:
            spec = replace(spec, numbering=spec.numbering._replace(answer_number=spec.number, sharers=()))
        return replace(spec, handout=spec.handout._replace(line=lines[spec.number]))

    return [
        with_line(item) if isinstance(item, PuzzleSpec) and lines[item.number] else item for item in items
    ]


def _line(spec: PuzzleSpec, puzzle: Puzzle, settings: Settings) -> AnswerLine | None:
    """Return a puzzle's line, unless the book asks for drawn keys by saying how many go on a page."""
    if settings.answers_per_page or not is_marked_together(spec, settings):
        return None
    word = spec.trail.answer if spec.trail and spec.trail.form == "word" else ""
    answers = puzzle.route_answers() or tuple(
        map(plain, spec.trail.labels if spec.trail and not word else ())
    )
    return AnswerLine(word, answers) if word or answers else None


def is_marked_together(spec: PuzzleSpec, settings: Settings) -> bool:
    """Say whether the puzzle's key goes on a marking page, with those of the rest of the class."""
    return bool(spec.pile or (spec.pupil and settings.answers != "after" and not settings.printer))


def _block(text: str, box: Box, type: Type, role: str = "") -> Text:
    """Return the text at the top of a box, as tall as its lines are."""
    height_pt = type.height_pt(text, box.width + 0.1, bold=role in ("name", "word", "head"))
    return Text(text, under(box, box.top, height_pt), type.size_pt, role)


def _pill_pt(answer: str, type: Type) -> float:
    return type.width_pt(answer) + type.size_pt * (2 * PILL_MARGIN + PILL_GAP)


def _pills(rows: Sequence[Sequence[str]], room: Box, type: Type, is_tight: bool) -> list[list[Text]]:
    """Set all the rows' answers in the same columns. Where room is tight, each may have its own width."""
    type = replace(type, theme=replace(type.theme, body=type.theme.labels))
    own = [max(_pill_pt(each, type) for each in column) for column in zip_longest(*rows, fillvalue="0")]
    step_pt = max((each for each in own if each <= type.size_pt * WIDEST_STEP), default=0)
    tries: list[list[float]] = [[step_pt]]
    if 0 < sum(own) <= room.width:  # Each column may have its own width, and must if one is very wide.
        tries.insert(max(own) == step_pt, own)
    tries += [[0]] * is_tight
    return min(
        ([_flowed(row, room, type, steps) for row in rows] for steps in tries),
        key=lambda made: max((round(texts[-1].box.bottom) for texts in made if texts), default=0),
    )


def _flowed(answers: Iterable[str], room: Box, type: Type, steps_pt: Iterable[float]) -> list[Text]:
    """Set the answers like the words of a paragraph, each at least as wide as its step."""
    gap_pt, left, top, texts = type.size_pt * PILL_GAP, room.left, room.top, list[Text]()
    for answer, step_pt in zip(answers, cycle(steps_pt)):
        width_pt = min(max(_pill_pt(answer, type), step_pt) - gap_pt, room.width)
        if left + width_pt > room.right + 0.1:
            left, top = room.left, max(each.box.bottom for each in texts) + gap_pt
        texts.append(_block(answer, Box(left, top, left + width_pt, top), type, "answer"))
        left += width_pt + gap_pt
    return texts


def folded(slot: Slot, line: AnswerLine, layout: Layout) -> LineSlot:
    """Return the slot of a drawn key with a line in its room, in the largest type that fits there."""
    words, room = layout.settings.words, slot.room._replace(top=slot.text.top)
    for size_pt in (slot.type.usual_pt * 1.1, slot.type.usual_pt, SMALLEST_TYPE_PT):
        type, texts, rest = replace(slot.type, usual_pt=size_pt), list[Text](), room
        small = replace(type, usual_pt=SMALLEST_TYPE_PT)
        for text, its_type, role in (
            (line.word and words["secret_word"], small, "note"),
            (line.word, type, "word"),
            (words["route_answers"] if line.answers else "", small, "note"),
        ):
            if text:
                texts.append(_block(text, rest, its_type, role))
                rest = rest._replace(top=texts[-1].box.bottom + size_pt * 0.15)
        answers = _pills([line.answers], rest, type, is_tight=True)[0]
        spare_pt = room.right - max((each.box.right for each in answers), default=0)
        texts += (each._replace(box=each.box.moved(spare_pt / 2, 0)) for each in answers)
        if (made := LineSlot(**{**vars(slot), "room": room}, texts=tuple(texts))).fits:
            break
    return made


class _Table:
    """A table has a row for each pupil, with a box to tick at its end. Its rows are not yet on a page."""

    def __init__(self, specs: Sequence[PuzzleSpec], layout: Layout, share: float, is_tight: bool) -> None:
        least_pt, words = max(spec.look.text_size_pt for spec in specs), layout.settings.words
        self.type = type = Type(
            layout.theme, round(max(layout.usual_pt * share, SMALLEST_TYPE_PT), 1), least_pt
        )
        self.body, em = layout.body_for(specs, layout.body(True, banner=True)), type.size_pt
        lines = [spec.handout.line or AnswerLine("", ()) for spec in specs]
        columns = [
            (words["name"], "name", 0.3, [*map(tagged_name, specs)]),
            ("", "", 0.16, [spec.handout.group for spec in specs]),
            (words["secret_word"], "word", 0.25, [line.word for line in lines]),
        ]
        answers = [answer for line in lines for answer in line.answers]
        room = Box(0, 0, self.body.width - em * (TICK_BOX + COLUMN_GAP), 0)
        small = replace(type, usual_pt=max(type.usual_pt * 0.85, SMALLEST_TYPE_PT))
        self.heads, self.rows = list[Text](), [list[Text]() for _ in specs]
        for head, role, most, cells in (column for column in columns if any(column[3])):
            width_pt = max(
                small.width_pt(head, bold=True), *(type.width_pt(each, bold=True) for each in cells)
            )
            most_pt = room.width if role == "word" and not answers else self.body.width * most
            box = room._replace(right=room.left + min(width_pt + 1, most_pt))
            self.heads.append(_block(head, box, small, "head"))
            for row, cell in zip(self.rows, cells, strict=True):
                row.append(_block(cell, box, type, role))
            room = room._replace(left=box.right + em * COLUMN_GAP * (1 if answers else 3))
        self.heads.append(_block(words["route_answers"] if answers else "", room, small, "head"))
        pills = _pills([line.answers for line in lines], room, type, is_tight)
        self.rows = [row + own for row, own in zip(self.rows, pills, strict=True)]
        self.wraps = any(row[-1].box.top for row in self.rows)
        self.head_pt = _height_pt(self.heads) + em * 0.3

    def pages(self, most: int) -> list[range]:
        """Return the rows of each page, which has at most so many."""
        pages, left_pt = list[range](), 0.0
        for at, row in enumerate(self.rows):
            height_pt = _height_pt(row) + 2 * LEAST_PADDING * self.type.size_pt
            if height_pt > left_pt or len(pages[-1]) == most:
                pages.append(range(at, at))
                left_pt = self.body.height - self.head_pt
            pages[-1], left_pt = range(pages[-1].start, at + 1), left_pt - height_pt
        return pages

    def slots(self, page: range, left: float) -> Iterator[LineSlot]:
        """Yield one page's slots, which spread down it. The first has the heads of the columns too."""
        body, type, rows = (
            self.body.moved(left - self.body.left, 0),
            self.type,
            [self.rows[at] for at in page],
        )
        spare_pt = body.height - self.head_pt - sum(map(_height_pt, rows))
        padding_pt = min(max(spare_pt, 0) / len(rows) / 2, type.size_pt * MOST_PADDING)
        top, heads = body.top + self.head_pt, _moved(self.heads, left, body.top)
        for row in rows:
            box, none = under(body, top, _height_pt(row) + 2 * padding_pt), under(body, top, 0)
            texts = *heads, *_moved(row, left, top + padding_pt)
            yield LineSlot(box, type, type.size_pt, none, none, none, box, none, none, texts, is_row=True)
            top, heads = box.bottom, []


def _height_pt(texts: Iterable[Text]) -> float:
    return max(each.box.bottom for each in texts)


def _moved(texts: Iterable[Text], x: float, y: float) -> list[Text]:
    return [each._replace(box=each.box.moved(x, y)) for each in texts if each.text]


def table_pages(
    specs: Sequence[PuzzleSpec], layout: Layout, is_right: bool
) -> Iterator[list[tuple[int, Slot]]]:
    """Yield each page's rows, by the numbers of their puzzles. Every page has a banner."""

    def drawbacks(table: _Table) -> tuple[bool, bool, bool, int]:
        count = len(table.pages(len(specs)))
        return count > 2, table not in tables[:3], table.wraps, count

    for is_tight in False, True:  # Its columns are given up only to keep to two pages.
        tables = [_Table(specs, layout, share, is_tight) for share in TYPE_SHARES]
        table = min(tables, key=drawbacks)
        if (count := len(table.pages(len(specs)))) <= 2:
            break
    even = (table.pages(most) for most in range(ceil(len(specs) / count), len(specs) + 1))
    for page in next(pages for pages in even if len(pages) == count):
        slots = table.slots(page, layout.body(is_right).left)
        yield [(specs[at].number, slot) for at, slot in zip(page, slots, strict=True)]
        is_right = not is_right


def line_figure(slot: LineSlot, palette: Palette) -> Figure:
    """Return what lies under a line's text: a pill for each answer, and a row's rule and its box to tick."""
    room, em = slot.room, slot.type_pt
    shade, pale = tint(palette.accent, 0.13), tint(palette.wall, 0.25)
    pills = (each.box.moved(-room.left, -room.top) for each in slot.texts if each.role == "answer")
    layers: list[Layer] = [Fill(Path.panel(box, em * 0.3), shade) for box in pills]
    if slot.is_row:
        foot, side = room.height - LINE_PT / 2, em * TICK_BOX
        tick = Box.centered((room.width - side / 2 - LINE_PT, room.height / 2), side, side)
        layers.append(Stroke(Path.polyline([(LINE_PT, foot), (room.width - LINE_PT, foot)]), pale, LINE_PT))
        layers.append(Stroke(Path.panel(tick, em * 0.2), tint(palette.wall, 0.6), LINE_PT))
    return Figure(room.width, room.height, tuple(layers))
