"""A slot is a puzzle's share of a page, divided among its name line, heading, text, maze, trail and note.

The `room` that is left for the maze decides the sizes that `corridor` gives, so it must never change.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from mazebook.book.headings import SheetText
from mazebook.book.pages.layout import ANY_NUMBER, Layout
from mazebook.book.pages.metrics import DATE_SHARE, LARGE_LEADING, LEVEL_SPACING_EM, NAME_SHARE
from mazebook.book.pages.type import TextBlock, Type, under
from mazebook.book.spec import PuzzleSpec
from mazebook.core.fonts.catalog import width_em
from mazebook.core.geometry import Box
from mazebook.kinds.kind import InRows
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.draw.walls import trail_size_pt
from mazebook.maze.worlds.world import LONGEST_TASK, LONGEST_TITLE, Errand, Scenario, Story, Thing, World

QR_PT = 46.0
GRADE_EM = 6.4
"""An ordinary heading leaves this much of its width for the stars and their word."""
INSET_EM = 1.25
"""A heading stands this far inside a world's picture."""
STARS_WIDE = 5.5
"""A row of stars is this many times as wide as one."""
_HALF_A_TASK = {"en": "nnnnn " * (LONGEST_TASK // 12)}
WORDIEST = Scenario(
    World("any"),
    Story(
        title={"en": "nnnnnnn " * (LONGEST_TITLE // 8)},
        text={"en": "nnnnn " * (LONGEST_TASK // 6)},
        errand=Errand(Thing(""), _HALF_A_TASK, Thing(""), _HALF_A_TASK),
    ),
)


@dataclass(frozen=True)
class Slot:
    """A slot's parts run from the top down. A part that is absent has no height."""

    box: Box
    type: Type
    title_pt: float
    name_line: Box
    heading: Box
    text: Box
    room: Box
    """The maze and its markers go here."""
    trail: Box
    note: Box

    @property
    def type_pt(self) -> float:
        return self.type.size_pt


def is_row(spec: PuzzleSpec) -> bool:
    """Say whether the puzzle takes the whole width of a page that it shares."""
    return spec.per_page > 1 and isinstance(kind_of(spec.recipe), InRows)


def page_slots(layout: Layout, specs: Sequence[PuzzleSpec], is_right: bool, banner: bool) -> list[Slot]:
    """Return the slots of one page's puzzles. Rows that are all one solver's share one line for the name."""
    first, frame = specs[0], specs[0].placement.frame
    body = layout.body_for(specs, layout.body(is_right, frame, banner), frame)
    is_one_solvers = (not first.pupil or first.handout.sheet_count > 1) and all(
        spec.pupil == first.pupil for spec in specs
    )
    if is_row(first) and is_one_solvers:
        rows = body._replace(top=_slot(layout, first, body).name_line.bottom)
        top, *others = layout.shares(rows, first.per_page, columns=1)
        slots = [_slot(layout, first, top._replace(top=body.top))]
        slots += (_slot(layout, spec, box, named=False) for spec, box in zip(specs[1:], others, strict=False))
    else:
        boxes = layout.shares(body, first.per_page, columns=1 if is_row(first) else None)
        slots = [_slot(layout, spec, box) for spec, box in zip(specs, boxes, strict=False)]
    if scene := first.look.scene:
        place = scene.room_on(layout.art_box(scene.image, is_right, frame, banner))
        return [replace(slots[0], room=place.overlap(slots[0].room))]
    return slots


def _slot(layout: Layout, spec: PuzzleSpec, box: Box, named: bool = True) -> Slot:
    """Stack the words above the maze and below it. The maze has the room that is left between them."""
    settings, type = layout.settings, layout.slot_type(spec)
    words, gap, top = SheetText(spec, settings), type.usual_pt, box.top
    repeated = spec.placement.repeated_chapter
    if type.is_large and repeated and not spec.placement.repeats_banner and settings.is_worksheets:
        top += type.height_pt(repeated, box.width, bold=True)  # ordinary print has this in the margin
    is_named = named and (settings.name_line or spec.pupil)
    names = under(box, top, name_line(words, type, box.width).height_pt if is_named else 0)
    column = _column(words, type, box)
    title = title_block(words, type, column.width)
    heading = under(
        column, names.bottom + (gap * INSET_EM if words.is_in_a_world else 0), _heading_pt(words, type, title)
    )
    apart_pt = gap * (0.1 if words.is_in_a_world else 0.55) if words.text else 0
    text = under(column, heading.bottom + apart_pt, type.height_pt(words.text, column.width))
    top = text.bottom + (gap * 0.7 if words.is_in_a_world else 0)
    if words.is_poster:
        text, top = _balanced(words, type, text), top + (gap * 0.7 if words.shows_grade else 0)
    if beside := _text_beside_title(words, type, heading, title):
        text, top = beside, heading.bottom

    note_pt = _note_pt(layout, spec, type, box.width)
    note = under(box, box.bottom - note_pt, note_pt)
    trail_pt = _trail_pt(words, type, box.width) if spec.trail else 0
    trail = under(box, note.top - trail_pt, trail_pt)
    room = Box(box.left, top + gap * 0.8, box.right, trail.top - gap * (0.4 if type.is_large else 0.25))
    return Slot(box, type, title.size_pt, names, heading, text, room, trail, note)


def _column(words: SheetText, type: Type, box: Box) -> Box:
    """Return the part of a slot that its heading and text may take. In a world they stand on a sign."""
    if not words.is_in_a_world:
        return box
    inset_pt = box.width * 0.115 if words.is_poster else type.usual_pt * (INSET_EM + 0.5)
    return box._replace(left=box.left + inset_pt, right=box.right - inset_pt)


def _balanced(words: SheetText, type: Type, text: Box) -> Box:
    """Return a poster's box for its text, as narrow as it can be with no more lines."""
    width_pt = text.width
    while width_pt > text.width / 3 and type.height_pt(words.text, width_pt * 0.92) <= text.height + 0.1:
        width_pt *= 0.96
    return Box.centered(text.center, width_pt, text.height)


def sign_box(words: SheetText, slot: Slot) -> Box:
    """Return the box of the sign under a world's heading and text. A poster's is no wider than they are."""
    em, heading = slot.type.usual_pt, slot.heading
    bottom = slot.text.bottom + em * (1.05 if words.is_poster and words.shows_grade else 0.55)
    box = Box(heading.left - em * 0.8, heading.top - em * 0.2, heading.right + em * 0.8, bottom)
    if not words.is_poster:
        return box
    title_pt = width_em(_numbered_title(words), slot.type.theme.display.bold) * slot.title_pt
    return Box.centered(box.center, max(title_pt + em * 1.2, slot.text.width) + em * 1.6, box.height)


def grade_box(words: SheetText, slot: Slot, word: str) -> Box:
    """Return the box of a poster's stars, with their word to the left, on the lower edge of its sign."""
    type, sign = slot.type, sign_box(words, slot)
    word_em = width_em(word.upper(), type.theme.body.bold) + len(word) * LEVEL_SPACING_EM
    word_pt = word_em * type.small_pt(0.68) + type.usual_pt if word else 0
    width_pt = star_pt(type) * STARS_WIDE + word_pt + type.usual_pt * 1.2
    return Box.centered((sign.center[0], sign.bottom + type.usual_pt * 0.1), width_pt, type.usual_pt * 1.6)


def _numbered_title(words: SheetText) -> str:
    return f"{words.shown_number}  {words.title}" if words.shown_number else words.title


class NameLine(NamedTuple):
    height_pt: float
    is_stacked: bool
    """The name takes the whole width, and the date goes under it."""


def name_line(words: SheetText, type: Type, width_pt: float) -> NameLine:
    if not type.is_large:
        return NameLine(type.size_pt * 2.9, False)
    settings, pupil = words.settings, words.spec.pupil
    name = f"{settings.words['name']}  {pupil.name if pupil else ''}"
    date_pt = type.width_pt(settings.words["date"]) + type.size_pt * 2
    is_stacked = type.width_pt(name, bold=True) > width_pt * NAME_SHARE or (
        settings.name_line and date_pt > width_pt * DATE_SHARE
    )
    height_pt = type.height_pt(name, width_pt, bold=True)
    if is_stacked and settings.name_line:
        height_pt += type.line_pt + type.usual_pt * 0.6
    return NameLine(height_pt + type.usual_pt * 1.2, is_stacked)


def star_pt(type: Type) -> float:
    return max(type.usual_pt * 1.1, type.size_pt * 0.7)


def grade_pt(words: SheetText, type: Type) -> float:
    """Return the width that the heading leaves for the stars and their word."""
    if not words.shows_grade:
        return 0
    if not type.is_large:
        return type.size_pt * GRADE_EM
    widths = (type.width_pt(word, bold=True) for word in _large_words(words))
    return max([star_pt(type) * STARS_WIDE, *widths]) + type.usual_pt / 2


def _large_words(words: SheetText) -> list[str]:
    """Return the words for which large print leaves room by the stars. A small slot has only the author's."""
    return words.possible_words if words.spec.heading.word or words.spec.per_page <= 2 else []


def title_block(words: SheetText, type: Type, width_pt: float) -> TextBlock:
    usual_em = 1.75 if words.spec.per_page < 4 else 1.4
    if words.is_poster:
        return type.heading(_numbered_title(words), 2.3, width_pt)
    if type.is_large:
        title = type.heading(_numbered_title(words), usual_em, width_pt - grade_pt(words, type))
        # Mazes are sized under a long number and name, so a title that shrinks must not leave more room.
        return title._replace(height_pt=max(title.height_pt, type.heading_pt(usual_em) * LARGE_LEADING))
    width_pt = width_pt - _number_pt(words, type) - grade_pt(words, type)
    text = words.title or " "  # an empty title keeps its line
    title = type.heading(text, usual_em, width_pt)
    return title if title.size_pt >= type.size_pt * 1.05 else type.heading(text, 1.05, width_pt, 2)


def _number_pt(words: SheetText, type: Type) -> float:
    """Return the width that an ordinary heading leaves for the number before its title."""
    return type.size_pt * (2.6 if words.spec.per_page > 2 else 3.4)


def _heading_pt(words: SheetText, type: Type, title: TextBlock) -> float:
    gap = type.usual_pt
    if words.is_poster:
        return gap * 3.3
    if not type.is_large:
        return max(gap * (2.7 if words.spec.per_page < 4 else 2.2), title.height_pt + gap * 0.6)
    stars_pt = star_pt(type) + (type.line_pt if _large_words(words) else 0)
    return max(title.height_pt, stars_pt if words.shows_grade else 0) + gap * 0.7


def _text_beside_title(words: SheetText, type: Type, heading: Box, title: TextBlock) -> Box | None:
    """Return a place in the heading for the text of a low row, which has no height to spare, if it fits."""
    spec, text, em = words.spec, words.text, type.size_pt
    if type.is_large or not (text and is_row(spec) and spec.per_page > 2) or "\n" in text:
        return None
    title_pt = _number_pt(words, type) + width_em(words.title, type.theme.display.bold) * title.size_pt
    line = under(heading, heading.center[1] - em * 0.8, type.line_pt)
    line = line._replace(left=line.left + title_pt + em * 1.5, right=line.right - grade_pt(words, type))
    return line if width_em(text, type.theme.body.regular) * em < line.width else None


def _note_pt(layout: Layout, spec: PuzzleSpec, type: Type, width_pt: float) -> float:
    """Return the height of the QR code and of the line that leads to the answer."""
    settings = layout.settings
    qr_pt = QR_PT if settings.qr else 0
    if settings.is_worksheets or not settings.includes_keys or spec.per_page == 1:
        return qr_pt
    if type.is_large:
        return max(qr_pt, type.height_pt(layout.answer_note, width_pt - qr_pt))
    return qr_pt or type.size_pt * 1.5


def trail_box_pt(type: Type) -> float:
    """Return the side of a box in which the solver writes one label of the trail."""
    return max(type.usual_pt * 2.9, type.size_pt * 1.6)


def _trail_pt(words: SheetText, type: Type, width_pt: float) -> float:
    if not type.is_large:
        return type.size_pt * 5.2
    return type.height_pt(words.trail_prompt, width_pt) + trail_box_pt(type) + type.usual_pt


def label_type_pt(spec: PuzzleSpec, look: Look, sizes: Measures) -> float:
    """Return the smallest type that the puzzle's cells can have, whichever of a trail's decoys are laid."""
    if spec.trail:
        return trail_size_pt((*spec.trail.labels, *spec.trail.decoys), look, sizes)
    return sizes.label_pt if spec.has_labels else inf


def room_on(spec: PuzzleSpec, layout: Layout) -> Box:
    """Return the room that the maze will have, whichever page it falls on."""
    beside_banner = bool(spec.chapter or spec.placement.repeats_banner) or (
        spec.per_page > 1 and any(each.chapter for each in layout.settings.entries)
    )
    return page_slots(layout, [for_anyone(spec)], True, beside_banner)[0].room


def tightest_room(spec: PuzzleSpec, layout: Layout) -> Box:
    """Return the maze's room on the first paper, cut down to what the other papers have."""
    room = room_on(spec, layout)
    for other in layout.on_each_paper[1:]:
        theirs, scale = room_on(spec, other), min(1, other.booklet_scale / layout.booklet_scale)
        room = room.overlap(Box(0, 0, theirs.width * scale, theirs.height * scale).moved(room.left, room.top))
    return room


def for_anyone(spec: PuzzleSpec) -> PuzzleSpec:
    """Return the spec with a long name and number, so that the real ones change no size.

    In large print a long name wraps, so the stand-in does too. Roads get a world with the longest words.
    """
    name = " ".join(["n" * 12] * 3) if spec.look.text_size_pt else "M" * 14
    look = replace(spec.look, scenario=WORDIEST) if spec.sizing.has_roads else spec.look
    return replace(
        spec,
        look=look,
        numbering=spec.numbering._replace(number=ANY_NUMBER),
        handout=spec.handout._replace(pupil=spec.pupil and replace(spec.pupil, name=name)),
    )
