"""A pupil's large print is the puzzle that they would have had anyway, on a page that has room for it.

Puzzles are sized and made in the class's own print, and only then enlarged here.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import inf

from mazebook.book.book import Book
from mazebook.book.headings import SheetText
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.papers import USUAL_PAPER, OwnPaper, larger_papers
from mazebook.book.pages.plan import Page
from mazebook.book.pages.slots import Slot, is_row, label_type_pt, page_slots, title_block
from mazebook.book.spec import Item, PuzzleSpec, UsualPrint
from mazebook.config.entry import PER_PAGE
from mazebook.core.errors import Problem
from mazebook.kinds.registry import kind_of
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid

LEAST_SHARE = 0.97
"""Large words leave the maze less room. It may shrink only to this share, which no eye would notice."""


def enlarged(items: Sequence[Item], grids: Mapping[int, Grid], layouts: Sequence[Layout]) -> list[Item]:
    """Return the items with each pupil's own size of type, and with a page that suits it on every paper."""
    return [
        _enlarged(item, grids[item.number], layouts)
        if isinstance(item, PuzzleSpec) and item.handout.text_size_pt > item.look.text_size_pt
        else item
        for item in items
    ]


def _enlarged(usual: PuzzleSpec, grid: Grid, layouts: Sequence[Layout]) -> PuzzleSpec:
    """Return the spec on the first page that fits, or else on the nearest, which the review may refuse."""
    look = replace(usual.look, text_size_pt=usual.handout.text_size_pt)
    handout = usual.handout._replace(usual_print=UsualPrint(usual.look.text_size_pt, usual.placement))
    counts = [count for count in reversed(PER_PAGE) if count <= (usual.per_page if is_row(usual) else 1)]
    wanted = [(layout, _wanted_corridor_pt(usual, grid, layout)) for layout in layouts]
    tried: list[tuple[tuple[float, float], PuzzleSpec]] = []
    for paper, count in product(_papers(layouts), counts):
        placement = usual.placement._replace(per_page=count, paper=paper)
        spec = replace(usual, look=look, handout=handout, placement=placement)
        fit = min(_fit(spec, grid, layout.on(paper), corridor_pt) for layout, corridor_pt in wanted)
        if fit == (1, 1):
            return spec
        tried.append((fit, spec))
    return max(tried, key=lambda each: each[0])[1]


def _papers(layouts: Sequence[Layout]) -> list[OwnPaper]:
    """Return the papers to try, the handiest first. Pages that are bound or folded must all be alike."""
    if not layouts[0].settings.is_worksheets:
        return [USUAL_PAPER]
    steps = max(len(larger_papers(layout.settings.paper)) for layout in layouts)
    return [OwnPaper(*each) for each in product(range(steps + 1), (False, True))]


def _drawn(spec: PuzzleSpec, grid: Grid, layout: Layout) -> tuple[Slot, Measures]:
    has_banner = spec.chapter is not None or spec.placement.repeats_banner
    slot = page_slots(layout, [spec], True, has_banner)[0]
    room = max(slot.room.width, 1), max(slot.room.height, 1)
    return slot, kind_of(spec.recipe).measures(grid, spec.recipe, spec.look, *room)


def _wanted_corridor_pt(usual: PuzzleSpec, grid: Grid, layout: Layout) -> float:
    usual_pt = _drawn(usual, grid, layout)[1].corridor_pt
    asked_pt = usual.sizing.corridor_pt or 0
    return max(usual_pt * LEAST_SHARE, min(usual_pt, asked_pt / layout.booklet_scale), 0.01)


def _fit(spec: PuzzleSpec, grid: Grid, layout: Layout, corridor_pt: float) -> tuple[float, float]:
    """Return the share of the wanted size that the page gives the type, and then the corridors, up to 1."""
    slot, sizes = _drawn(spec, grid, layout)
    if not title_block(SheetText(spec, layout.settings), slot.type, slot.box.width).is_whole:
        return 0, 0
    type_pt = min(label_type_pt(spec, spec.look, sizes), sizes.markers.type_pt or inf) + 0.01
    return min(type_pt / spec.look.text_size_pt, 1), min(sizes.corridor_pt / corridor_pt, 1)


def paper_notes(book: Book, pages: Sequence[Page], file: str = "book.pdf") -> Iterator[Problem]:
    """Tell the teacher which pages need other paper in the copier, or lie the other way."""
    found: dict[tuple[str, float, OwnPaper], list[tuple[int, PuzzleSpec]]] = {}
    for number, page in enumerate(pages, 1):
        if page.paper != USUAL_PAPER and page.kind == "puzzles":
            spec = book.sheets[page.slots[0][0] - 1].spec
            assert spec.pupil
            whose = spec.pupil.name, spec.look.text_size_pt, page.paper
            found.setdefault(whose, []).append((number, spec))
    for (name, size_pt, paper), theirs in found.items():
        *others, last = (str(number) for number, _ in theirs)
        which, verb = (f"pages {', '.join(others)} and {last}", "are") if others else (f"page {last}", "is")
        message = (
            f"to fit {size_pt:g}pt print for {name}, {which} of {book.file(file)} {verb} "
            f'{paper.in_words(book.settings.paper)}; print at 100%, and not "fit to page"'
        )
        yield theirs[0][1].located(Problem(message, key="roster"), book.config)
