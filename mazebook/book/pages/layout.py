"""A layout divides a page into its margins, its frame, its banner, its body and its footer."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from mazebook.book.pages.metrics import LARGE_FOLIO_EM
from mazebook.book.pages.ornaments import clear_share
from mazebook.book.pages.papers import USUAL_PAPER, OwnPaper
from mazebook.book.pages.type import TextBlock, Type
from mazebook.book.spec import PuzzleSpec
from mazebook.book.themes import Theme
from mazebook.config.printers import BLEED_IN
from mazebook.config.settings import Settings
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.core.images import Picture
from mazebook.core.placeholders import filled
from mazebook.core.values import Paper
from mazebook.maze.draw.look import Palette

WORKSHEET_GAP_EM = 3.2
"""This comes between sheets that are cut apart."""
UNDER_BANNER_EM = 1.3
HOME_MARGIN_PT = 14
"""Desktop printers cannot reach the last sixth of an inch."""
DARK_PADDING_PT = 9
"""This comes between the text and the edge of dark paper that ends at a printer's margins."""
WIDEST_HOME_SHEET_PT = 12.1 * PT_PER_IN
ANY_NUMBER = 888
"""Room is left for this number, since pages and puzzles are laid out before they have their own."""


@dataclass(frozen=True)
class Layout:
    """A layout's boxes are in points from the page's top left corner, bleed included."""

    settings: Settings
    theme: Theme
    gutter_in: float = 0.0
    """The printer asks for this inside margin at the book's page count."""
    own_text_pt: float = 0.0
    """In the layout of one page, this is the largest `text_size` of an entry on it."""
    how_to_play_pages: int = 1
    """In large print the rules need so many pages."""
    usual_paper: Paper | None = None
    """A page with paper of its own keeps the margins and spaces of this one, so that its maze gains all."""

    @property
    def pages_of_rules(self) -> int:
        """Return how many pages share the rules. In ordinary print the config lists each of them."""
        if self.type.is_large:
            return self.how_to_play_pages
        matter = *(self.settings.front_matter or ()), None, *self.settings.back_matter
        return max((len([*run]) for part, run in groupby(matter) if part == "how-to-play"), default=1)

    @cached_property
    def on_each_paper(self) -> list["Layout"]:
        others = self.settings.paper.others
        return [self, *(replace(self, settings=self.settings.on(paper)) for paper in others)]

    def on(self, paper: OwnPaper) -> "Layout":
        """Return the layout for a page that may have paper of its own."""
        if paper == USUAL_PAPER:
            return self
        usual = self.settings.paper
        return replace(self, settings=self.settings.on(paper.given(usual)), usual_paper=usual)

    @property
    def _side_pt(self) -> float:
        paper = self.usual_paper or self.settings.paper
        return min(paper.width_pt, paper.height_pt)

    @cached_property
    def bleed_pt(self) -> float:
        return BLEED_IN * PT_PER_IN if self.settings.bleed else 0.0

    @property
    def width_pt(self) -> float:
        both_sides = self.settings.printer and self.settings.printer.bleeds_at_spine
        return self.settings.paper.width_pt + self.bleed_pt * (2 if both_sides else 1)

    @property
    def height_pt(self) -> float:
        return self.settings.paper.height_pt + 2 * self.bleed_pt

    @cached_property
    def booklet_scale(self) -> float:
        """Return how far a booklet shrinks pages that cannot sit side by side on a home printer's sheet."""
        width, height = self.settings.paper.width_pt, self.settings.paper.height_pt
        if not self.settings.booklet or 2 * width <= WIDEST_HOME_SHEET_PT:
            return 1.0
        return min(max(width, height) / 2 / width, min(width, height) / height)

    @cached_property
    def usual_pt(self) -> float:
        """Return the size of ordinary print on this paper. All else on a page is measured by it."""
        side = self._side_pt
        return round(max(9, side / 51 if side > 612 else 6.5 + side / 111), 1)

    @cached_property
    def type(self) -> Type:
        return Type(self.theme, self.usual_pt, max(self.settings.text_size or 0, self.own_text_pt))

    @property
    def type_pt(self) -> float:
        return self.type.size_pt

    def slot_type(self, spec: PuzzleSpec) -> Type:
        """Return the type of a puzzle's slot, which is smaller the more puzzles share the page."""
        share = {1: 1, 2: 0.92, 3: 0.82, 4: 0.82}.get(spec.per_page, 0.72)
        return Type(self.theme, round(max(8.5, self.usual_pt * share), 1), spec.look.text_size_pt)

    def for_page_of(self, specs: Iterable[PuzzleSpec]) -> "Layout":
        """Return the layout whose banner and footer are as large as the largest print of these puzzles."""
        size_pt = max((spec.look.text_size_pt for spec in specs), default=0)
        return replace(self, own_text_pt=size_pt) if size_pt > self.type.least_pt else self

    def trim(self, is_right: bool) -> Box:
        """Return the page as it is cut."""
        width = self.settings.paper.width_pt
        left = self.width_pt - width - self.bleed_pt if is_right else self.bleed_pt
        return Box(left, self.bleed_pt, left + width, self.height_pt - self.bleed_pt)

    def printable(self, is_right: bool) -> Box:
        """Return the area that ink may cover."""
        if self.bleed_pt:
            return Box(0, 0, self.width_pt, self.height_pt)
        if not (printer := self.settings.printer):
            return self.trim(is_right).grown(-HOME_MARGIN_PT)
        outer, inner = (each * PT_PER_IN + 1 for each in (printer.margin_in, self.gutter_in))
        return self._within(is_right, outer, max(inner, outer))

    def live(self, is_right: bool) -> Box:
        """Return the area inside the margins."""
        trim = self.trim(is_right)
        outer = inner = max(20, (self._side_pt if self.usual_paper else min(trim.width, trim.height)) * 0.062)
        if printer := self.settings.printer:
            least_in = printer.margin_with_bleed_in if self.bleed_pt else printer.margin_in
            outer = max(outer, least_in * PT_PER_IN + 3 + (DARK_PADDING_PT if self._has_dark_paper else 0))
            # This is more than the printer asks, so that a pencil need not work in the curve of the binding.
            inner = max(outer, self.gutter_in * PT_PER_IN) + 12
        return self._within(is_right, outer, inner)

    def frame_box(self, is_right: bool, frame: str | Picture) -> Box:
        if self.bleed_pt and not isinstance(frame, str):
            return Box(0, 0, self.width_pt, self.height_pt)
        live = self.live(is_right)
        return live if self.settings.printer else live.grown(self.usual_pt * 0.8)

    def inside(self, is_right: bool, frame: str | Picture | None = None) -> Box:
        """Return the area inside the margins and the frame."""
        live = self.live(is_right)
        if frame is None:
            return live
        box = self.frame_box(is_right, frame)
        across, down = clear_share(frame, box)
        clear = Box.centered(box.center, box.width * across, box.height * down).grown(-self.usual_pt * 0.7)
        return clear.overlap(live)

    def body(self, is_right: bool, frame: str | Picture | None = None, banner: bool = False) -> Box:
        """Return the area between the chapter's banner and the footer."""
        left, top, right, bottom = self.inside(is_right, frame)
        if not self.settings.is_worksheets:
            is_large, em = self.type.is_large, self.usual_pt
            bottom -= self.footer_pt(right - left) + em * 0.8 if is_large else em * 2.1
        return Box(left, top + self.banner_pt if banner else top, right, bottom)

    def body_for(self, specs: Iterable[PuzzleSpec], body: Box, frame: str | Picture | None = None) -> Box:
        """Return what is left of the book's usual `body` if these puzzles enlarge the banner and footer."""
        if (own := self.for_page_of(specs)) is self:
            return body
        has_banner = body.top > self.inside(True, frame).top + 1
        _, top, _, bottom = own.body(True, frame, has_banner)
        return body._replace(top=top, bottom=bottom)

    def art_box(self, picture: Picture, is_right: bool, frame: str | Picture | None, banner: bool) -> Box:
        """Return the box of a picture page. With bleed it covers the paper, and otherwise fits the body."""
        covers = self.bleed_pt and not (frame or banner)
        room = Box(0, 0, self.width_pt, self.height_pt) if covers else self.body(is_right, frame, banner)
        scale = (max if covers else min)(room.width / picture.width, room.height / picture.height)
        return Box.centered(room.center, picture.width * scale, picture.height * scale)

    def shares(self, body: Box, count: int, columns: int | None = None, tight: bool = False) -> list[Box]:
        """Cut the body into equal shares, in reading order."""
        if columns is None:
            columns = {1: 1, 2: 1, 3: 1, 4: 2, 6: 2, 9: 3}[count]
            columns = count // columns if body.width > body.height * 1.1 else columns
        gap = self.usual_pt * (1.5 if tight else WORKSHEET_GAP_EM if self.settings.is_worksheets else 2)
        width, height = (body.width + gap) / columns - gap, (body.height + gap) / (count // columns) - gap
        corners = [
            (body.left + at % columns * (width + gap), body.top + at // columns * (height + gap))
            for at in range(count)
        ]
        return [Box(x, y, x + width, y + height) for x, y in corners]

    @cached_property
    def banner_pt(self) -> float:
        """Return a banner's height, with the space under it. In large print it suits the book's tallest."""
        usual_pt = self.usual_pt * 6.6
        if not self.type.is_large:
            return usual_pt
        frames = (frame for entry in self.settings.entries if entry.chapter for frame in entry.frame)
        width_pt = min(self.inside(True, frame).width for frame in (None, *frames))
        tallest_pt = max(self.banner_text(*each, width_pt).height_pt for each in _banners(self.settings))
        return max(tallest_pt + self.usual_pt * (1.2 + UNDER_BANNER_EM), usual_pt)

    def banner_text(self, title: str, label: str, width_pt: float) -> TextBlock:
        """Return the size of a banner's title, and the height that it takes with its label."""
        type = self.type
        width_pt -= self.usual_pt * (3 if type.is_large else 2)
        heading = type.heading(title, 2.5, width_pt)
        if not type.is_large and heading.size_pt <= type.size_pt * 1.2:
            heading = type.heading(title, 1.2, width_pt, 2)
        return heading._replace(height_pt=heading.height_pt + type.height_pt(label, width_pt, bold=True))

    def footer_pt(self, width_pt: float) -> float:
        """Return the footer's height. In large print the note that leads to the answer may wrap."""
        type = self.type
        if not type.is_large:
            return type.size_pt * 1.5
        note = self.answer_note if self.settings.includes_keys else ""
        return max(type.line_pt, type.height_pt(note, width_pt - type.size_pt * LARGE_FOLIO_EM))

    @property
    def answer_note(self) -> str:
        """Return the longest that "Answer on page 12" can be."""
        return filled(self.settings.words["answer_on_page"], page=ANY_NUMBER)

    def _within(self, is_right: bool, outer: float, inner: float) -> Box:
        trim, (left, right) = self.trim(is_right), (inner, outer) if is_right else (outer, inner)
        return Box(trim.left + left, trim.top + outer, trim.right - right, trim.bottom - outer)

    @cached_property
    def _has_dark_paper(self) -> bool:
        book = Palette().recolored(self.settings.colors)
        entries = (each for entry in self.settings.entries for each in (entry, *entry.levels.values()))
        own = (book.recolored(colors or {}) for entry in entries for colors in entry.colors)
        return any(each.is_dark for each in (book, *own))


def _banners(settings: Settings) -> list[tuple[str, str]]:
    """Return the title and label of every banner that the book may have."""
    words, chapter = settings.words, filled(settings.words["chapter"], number=88)
    banners = [
        *((entry.chapter, chapter) for entry in settings.entries if entry.chapter),
        (
            words["answers"],
            settings.title if settings.answers == "separate" or settings.is_worksheets else "",
        ),
        *((words[name], "") for name in ("contents", "how_to_play") if not settings.is_worksheets),
    ]
    if any(map(settings.in_piles, settings.entries)):  # a marking page is headed by its day
        days = (day for entry in settings.entries for day in (entry.chapter, *entry.title, words["maze"]))
        banners += [(day, words["answers"]) for day in days if day]
    return banners
