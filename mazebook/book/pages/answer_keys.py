"""Answer keys are drawn small and pale, and as many share a page as can be read there."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil, inf
from typing import NamedTuple

from mazebook.book.headings import SheetText
from mazebook.book.pages.layout import ANY_NUMBER, Layout
from mazebook.book.pages.marking import LineSlot, folded, is_marked_together
from mazebook.book.pages.metrics import HEADING_LEADING, TEXT_LEADING
from mazebook.book.pages.slots import Slot, for_anyone, label_type_pt
from mazebook.book.pages.type import Type, under
from mazebook.book.spec import PuzzleSpec
from mazebook.config.printers import LEAST_TYPE_PT
from mazebook.core.fonts.wrapping import line_count
from mazebook.core.geometry import Box
from mazebook.core.placeholders import filled
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.colors import BLACK, darkened, luminance_of, tint
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.ramparts.plan import RampartMeasures

LEAST_LABEL_AT_HOME_PT = 5.0
"""Labels may be this small on a pile's marking page, and where the trail is written out above them."""
LEAST_CORRIDOR_PT = 2.3
"""Below this the answer cannot be told from the walls beside it."""
LEAST_LARGE_WIDTH_EM = 7
LEAST_LARGE_CORRIDOR_EM = 0.3
WALL_TINT, LARGE_PRINT_WALL_TINT = 0.42, 0.54
PALE_ENOUGH = 0.45
"""Walls of this luminance or more stay as they are, since their tint would be lighter than printers hold."""
USUAL_COUNTS = (1, 2, 4, 6, 9)
MARKING_COUNTS = (1, 2, 3, 4, 6, 9, 12, 15, 16, 18, 20, 25, 30, 36)
"""A day's answer keys all go on one page if they can be read there."""
MOST_AMONG_LINES = 20
SPARE_SHARES = 1.2
"""A marking page may have this many shares for each key, if that suits their shape."""
LEAST_ROUTE_PT = 1.2
"""In corridors this narrow the shape of a route can still be compared with a pupil's."""
NEARLY_AS_LARGE = 0.84
"""Answer keys may be this much smaller in an arrangement that spreads them over the page."""


@lru_cache(maxsize=64)
def answer_look(look: Look) -> Look:
    """Return the look of a puzzle's answer key: plain arrows, pale walls in proportion and a strong route."""
    given, palette = look.markers, look.palette.on_white
    markers = Markers("none" if given.kind == "none" else "arrows", item=given.item, hazard=given.hazard)
    if palette.fill or palette.background:  # it is on plain paper, where light walls would be lost
        palette = replace(palette, wall=darkened(palette.wall, 0.2), fill=None, background=None)
    if luminance_of(palette.wall) < PALE_ENOUGH:
        share = LARGE_PRINT_WALL_TINT if look.text_size_pt else WALL_TINT
        palette = replace(palette, wall=tint(palette.wall, share), letters=palette.wall)
    if palette.gray:
        palette = replace(palette, answer=BLACK, ground=None)
    bare = replace(look, markers=markers, decorations=(), scene=None, scenery=None, is_key=True)
    return replace(bare, palette=palette, wall_pt=None, weight=min(look.weight, 1.1))


def is_legible(sizes: Measures, has_labels: bool, least_label_pt: float = LEAST_TYPE_PT) -> bool:
    """Say whether a puzzle can be made out when it is drawn at these sizes."""
    is_open = sizes.corridor_pt * sizes.seems_wider >= LEAST_CORRIDOR_PT
    return is_open and (not has_labels or sizes.label_pt >= least_label_pt)


def largest_answer_room(spec: PuzzleSpec, layout: Layout) -> Box:
    """Return the room that the answer key would have alone on a page, under the banner."""
    body = layout.body_for([spec], layout.body(True, banner=True))
    return answer_slot(layout, for_anyone(spec), body).room


def answer_slot(layout: Layout, spec: PuzzleSpec, box: Box) -> Slot:
    """Stack the caption, the pupils who share the answer key, the trail's answer and the figure."""
    words = SheetText(spec, layout.settings)
    type = Type(layout.theme, round(max(8.5, layout.usual_pt * 0.8), 1), spec.look.text_size_pt)
    caption_pt, height_pt = _caption(words, type, box.width)
    heading, none = under(box, box.top, height_pt), under(box, box.top, 0)
    trail_pt = 0.0
    if spec.trail:
        trail_pt = type.height_pt(spec.trail.answer, box.width) if type.is_large else type.size_pt * 2.4
    trail = under(box, heading.bottom, trail_pt)
    room = box._replace(top=trail.bottom + type.usual_pt * 0.3)
    slot = Slot(box, type, caption_pt, none, heading, trail, room, none, none)
    if words.names:
        lines = line_count(words.names, layout.theme.body.regular, type.size_pt, box.width)
        names = under(box, heading.bottom, (lines * TEXT_LEADING + 0.3) * type.size_pt)
        slot = replace(_lowered(slot, names.height), heading=heading, note=names)
    return folded(slot, spec.handout.line, layout) if spec.handout.line else slot


def _caption(words: SheetText, type: Type, width_pt: float) -> tuple[float, float]:
    """Return the caption's size, and its height with the number of the puzzle's page."""
    settings, caption = words.settings, words.caption
    if not type.is_large:
        width_pt -= type.size_pt * (2 if settings.has_roster else 6)
        size_pt = type.fitted_pt(caption, 1, width_pt, bold=True)
        lines = line_count(caption, type.theme.body.bold, size_pt, width_pt)
        return size_pt, type.size_pt * 0.5 + lines * size_pt * HEADING_LEADING
    height_pt = type.height_pt(caption, width_pt, bold=True)
    if not settings.is_worksheets and settings.answers == "back":
        page = filled(settings.words["on_page"], page=ANY_NUMBER)
        if type.width_pt(f"{caption}  {page}", bold=True) > width_pt:
            height_pt += type.height_pt(page, width_pt)
    return type.size_pt, height_pt + type.usual_pt * 0.3


def _lowered(slot: Slot, by_pt: float) -> Slot:
    if isinstance(slot, LineSlot):
        slot = replace(slot, texts=tuple(each._replace(box=each.box.moved(0, by_pt)) for each in slot.texts))
    return replace(
        slot,
        heading=slot.heading.moved(0, by_pt),
        text=slot.text.moved(0, by_pt),
        note=slot.note.moved(0, by_pt),
        room=slot.room._replace(top=slot.room.top + by_pt),
    )


def _can_be_read(spec: PuzzleSpec, slot: Slot, sizes: Measures, layout: Layout) -> bool:
    least_label_pt: float = LEAST_LABEL_AT_HOME_PT
    is_marked = is_marked_together(spec, layout.settings)
    if layout.settings.printer or not (spec.trail or is_marked):
        least_label_pt = LEAST_TYPE_PT
    elif is_marked and not sizes.answer_needs_labels:
        least_label_pt = 0
    if not is_legible(sizes, spec.has_labels, least_label_pt):
        return False
    # Whoever needs large type needs a large answer key too, and a caption with no word broken.
    return not slot.type.is_large or (
        slot.type.text(SheetText(spec, layout.settings).caption, slot.box.width, bold=True).is_whole
        and min(slot.room.width, slot.room.height * 1.5) >= slot.type_pt * LEAST_LARGE_WIDTH_EM
        and sizes.corridor_pt >= slot.type_pt * LEAST_LARGE_CORRIDOR_EM
        and label_type_pt(spec, spec.look, sizes) >= spec.look.text_size_pt
    )


class _Arrangement(NamedTuple):
    """An arrangement sets one page's answer keys in so many rows and columns."""

    slots: list[Slot]
    heights_pt: list[float]
    """Each figure is about this tall."""
    size: float
    """The figures typically have this scale."""
    is_legible: bool
    is_passable: bool
    """Every route is clear, whether or not the walls and signs beside it are."""
    spread: float
    """The figures take this share of their rooms' height."""


def arranged(
    specs: Sequence[PuzzleSpec], grids: Mapping[int, Grid], layout: Layout, shares: Sequence[Box]
) -> _Arrangement:
    slots, heights_pt, roots, legible, passable = [], [], 0.0, True, True
    for spec, box in zip(specs, shares, strict=False):
        grid, slot = grids[spec.number], answer_slot(layout, spec, box)
        slots.append(slot)
        if isinstance(slot, LineSlot):
            legible, passable = legible and slot.fits, passable and slot.fits
            heights_pt.append(slot.texts[-1].box.bottom - slot.room.top)
            continue
        room = slot.room.width, max(slot.room.height, 1)
        sizes = kind_of(spec.recipe).measures(grid, spec.recipe, answer_look(spec.look), *room)
        legible &= _can_be_read(spec, slot, sizes, layout)
        passable &= sizes.corridor_pt * sizes.seems_wider >= LEAST_ROUTE_PT and not slot.type.is_large
        arrows_pt = 2 * (sizes.markers.arrow_pt + sizes.markers.gap_pt + sizes.rim_pt)
        height_pt = (grid.box.width if sizes.turned else grid.box.height) * sizes.scale + arrows_pt
        heights_pt.append(
            sizes.frame.height if isinstance(sizes, RampartMeasures) else min(height_pt, room[1])
        )
        roots += sizes.scale**0.5
    spread = sum(heights_pt) / sum(max(slot.room.height, 1) for slot in slots)
    return _Arrangement(slots, heights_pt, (roots / len(slots)) ** 2, legible, passable, spread)


def _arrangements(
    specs: Sequence[PuzzleSpec], grids: Mapping[int, Grid], layout: Layout, body: Box, count: int
) -> list[_Arrangement]:
    """Return each way to cut the body into `count` shares, starting with the one that draws these largest."""
    body = layout.body_for(specs, body)
    least_pt = max(8.5, layout.usual_pt * 0.8) * (5 if layout.settings.has_roster else 10)  # for a caption
    widest = max(1, min(count, int(body.width / least_pt)))
    options = (
        arranged(specs, grids, layout, layout.shares(body, count, columns, tight=True))
        for columns in range(1, widest + 1)
        if count % columns == 0
    )
    is_large = any(spec.look.text_size_pt for spec in specs)
    return sorted(options, key=lambda option: (is_large and not option.is_legible, -option.size))


def answer_slots(
    specs: Sequence[PuzzleSpec], grids: Mapping[int, Grid], layout: Layout, body: Box, count: int
) -> list[Slot]:
    """Return one page's slots: large, spread over the page, and with each row in the middle of its share."""
    options = _arrangements(specs, grids, layout, body, count)
    is_marked = is_marked_together(specs[0], layout.settings)
    largest, *others = (
        sorted(options, key=lambda each: (not each.is_legible, not each.is_passable))
        if is_marked
        else options
    )
    good = (each for each in others if each.is_legible and each.size >= largest.size * NEARLY_AS_LARGE)
    chosen = max([largest, *good], key=lambda each: round(each.spread * 4))
    spare_pt: dict[float, float] = {}
    for slot, height_pt in zip(chosen.slots, chosen.heights_pt, strict=True):
        spare_pt[slot.box.top] = min(spare_pt.get(slot.box.top, inf), max(slot.room.height - height_pt, 0))
    return [_lowered(slot, spare_pt[slot.box.top] * 0.45) for slot in chosen.slots]


def answer_groups(
    specs: Sequence[PuzzleSpec], grids: Mapping[int, Grid], layout: Layout
) -> Iterator[tuple[Sequence[PuzzleSpec], int]]:
    """Yield each page's answer keys and its number of shares, which is lower where one would be too dense.

    The number of pages decides how many mazes `count: fill` makes, so it must never change.
    """
    settings = layout.settings
    if all(is_marked_together(spec, settings) for spec in specs):
        yield from _marking_groups(specs, grids, layout)
        return
    counts = sorted({*USUAL_COUNTS, settings.answers_per_page or 1})
    most = settings.answers_per_page or (counts[-1] if settings.has_roster else settings.most_answers)
    most, at = min(most, next((count for count in counts if count >= len(specs)), most)), 0
    while at < len(specs):
        body = layout.body(True, banner=not at)
        for count in (count for count in reversed(counts) if count <= most):
            if count == 1 or _arrangements(specs[at : at + count], grids, layout, body, count)[0].is_legible:
                break
        yield specs[at : at + count], count
        at += count


def _marking_groups(
    specs: Sequence[PuzzleSpec], grids: Mapping[int, Grid], layout: Layout
) -> list[tuple[Sequence[PuzzleSpec], int]]:
    """Share a class's keys evenly among the fewest pages. To keep to two, only their routes need be clear."""
    settings, body = layout.settings, layout.body(True, banner=True)
    has_lines = any(spec.handout.line for spec in specs)
    most = settings.answers_per_page or (MOST_AMONG_LINES if has_lines else MARKING_COUNTS[-1])
    may_squeeze = len(specs) <= MARKING_COUNTS[-1] and not (settings.answers_per_page or settings.printer)

    def best(group: Sequence[PuzzleSpec], is_squeezed: bool) -> int:
        """Return the number of shares in which the keys come out largest, or 0 if they cannot be read."""
        first = bisect_left(MARKING_COUNTS, len(group))
        counts = [count for count in MARKING_COUNTS[first : first + 3] if count <= most]
        sizes = {}
        for count in (count for count in counts if count <= max(counts[0], len(group) * SPARE_SHARES)):
            for tried in group[:1], group:  # most counts fail on the first key, and some are slow to measure
                options = _arrangements(tried, grids, layout, body, count)
                if not (
                    good := [
                        each for each in options if each.is_legible or (is_squeezed and each.is_passable)
                    ]
                ):
                    break
            else:
                sizes[count] = good[0].size
        return max(sizes, key=sizes.__getitem__, default=int(len(group) == 1))

    groups, at = list[tuple[Sequence[PuzzleSpec], int]](), 0
    while (left := len(specs) - at) > 0:
        for pages in range(ceil(left / most), left + 1):
            group = specs[at : at + ceil(left / pages)]
            if count := best(group, may_squeeze and len(groups) + pages >= 2):
                break
        groups.append((group, count))
        at += len(group)
    return groups
