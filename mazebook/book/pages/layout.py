"""Where things go on a page, in points from its top left corner, bleed included."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from mazebook.book.pages.frames import clear_share
from mazebook.book.pages.large import furniture
from mazebook.book.pages.large.type import LargeType
from mazebook.book.spec import Order
from mazebook.book.themes import Theme
from mazebook.config.printers import BLEED_IN
from mazebook.config.settings import Settings
from mazebook.core.geometry import PT_PER_IN, Box
from mazebook.core.images import Picture
from mazebook.maze.draw.look import Art, Palette

LEADING = 1.35
WORKSHEET_GAP_EM = 3.2
"""Between sheets that are cut apart."""
HOME_MARGIN_PT = 14
"""Desktop printers cannot reach the last sixth of an inch."""
DARK_PADDING_PT = 9
"""Between the text and the edge of dark paper that ends at a printer's margins."""
WIDEST_HOME_SHEET_PT = 12.1 * PT_PER_IN


@dataclass(frozen=True)
class Layout:
    settings: Settings
    theme: Theme
    gutter_in: float = 0.0
    """The printer's inside margin for this book's page count."""
    own_text_pt: float = 0.0
    """For one page: the `text_size` of an entry on it."""
    how_to_play_pages: int = 1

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
    def usual_pt(self) -> float:
        """The size of ordinary text in ordinary print, which everything else on a page is measured by."""
        side = min(self.settings.paper.width_pt, self.settings.paper.height_pt)
        return round(max(9, side / 51 if side > 612 else 6.5 + side / 111), 1)

    @cached_property
    def text_size_pt(self) -> float:
        return max(self.settings.text_size or 0, self.own_text_pt)

    @cached_property
    def type_pt(self) -> float:
        return max(self.usual_pt, self.text_size_pt)

    @cached_property
    def large(self) -> LargeType:
        return LargeType(self.theme, self.text_size_pt, self.usual_pt)

    @cached_property
    def on_each_paper(self) -> list["Layout"]:
        others = self.settings.paper.others
        return [self, *(replace(self, settings=self.settings.on(paper)) for paper in others)]

    def large_for(self, order: Order) -> LargeType:
        return LargeType(self.theme, order.look.text_size_pt, self.slot_pt(order))

    def for_page_of(self, orders: Iterable[Order]) -> "Layout":
        """Whose banner and footer are as large as the largest print on the page."""
        size_pt = max((order.look.text_size_pt for order in orders), default=0)
        return replace(self, own_text_pt=size_pt) if size_pt > self.text_size_pt else self

    def body_for(self, orders: Iterable[Order], body: Box, frame: Art | None = None) -> Box:
        """What they leave of the book's usual `body`."""
        if (own := self.for_page_of(orders)) is self:
            return body
        has_banner = body.top > self.inside(True, frame).top + 1
        _, top, _, bottom = own.body(True, frame, has_banner)
        return body._replace(top=top, bottom=bottom)

    @cached_property
    def _has_dark_paper(self) -> bool:
        book = Palette().recolored(self.settings.colors)
        entries = (each for entry in self.settings.entries for each in (entry, *entry.levels.values()))
        own = (book.recolored(colors or {}) for entry in entries for colors in entry.colors)
        return any(each.is_dark for each in (book, *own))

    @cached_property
    def booklet_scale(self) -> float:
        """Pages too large to sit side by side on a home printer's sheet shrink to half their own paper."""
        width, height = self.settings.paper.width_pt, self.settings.paper.height_pt
        if not self.settings.booklet or 2 * width <= WIDEST_HOME_SHEET_PT:
            return 1.0
        return min(max(width, height) / 2 / width, min(width, height) / height)

    def trim(self, is_right: bool) -> Box:
        """The page as it is cut."""
        width = self.settings.paper.width_pt
        left = self.width_pt - width - self.bleed_pt if is_right else self.bleed_pt
        return Box(left, self.bleed_pt, left + width, self.height_pt - self.bleed_pt)

    def live(self, is_right: bool) -> Box:
        """Inside the margins."""
        trim, printer = self.trim(is_right), self.settings.printer
        outer = inner = max(20, min(trim.width, trim.height) * 0.062)
        if printer:
            least_in = printer.margin_with_bleed_in if self.bleed_pt else printer.margin_in
            outer = max(outer, least_in * PT_PER_IN + 3 + DARK_PADDING_PT * self._has_dark_paper)
            # Beyond the printer's least, so that a pencil need not work in the curve of the binding.
            inner = max(outer, self.gutter_in * PT_PER_IN) + 12
        left, right = (inner, outer) if is_right else (outer, inner)
        return Box(trim.left + left, trim.top + outer, trim.right - right, trim.bottom - outer)

    def printable(self, is_right: bool) -> Box:
        """As far as ink may go."""
        trim, printer = self.trim(is_right), self.settings.printer
        if self.bleed_pt:
            return Box(0, 0, self.width_pt, self.height_pt)
        if not printer:
            return trim.grown(-HOME_MARGIN_PT)
        outer, inner = (each * PT_PER_IN + 1 for each in (printer.margin_in, self.gutter_in))
        left, right = (max(inner, outer), outer) if is_right else (outer, max(inner, outer))
        return Box(trim.left + left, trim.top + outer, trim.right - right, trim.bottom - outer)

    def frame_box(self, is_right: bool, frame: Art) -> Box:
        if self.bleed_pt and not isinstance(frame, str):
            return Box(0, 0, self.width_pt, self.height_pt)
        return (
            self.live(is_right) if self.settings.printer else self.live(is_right).grown(self.usual_pt * 0.8)
        )

    def inside(self, is_right: bool, frame: Art | None = None) -> Box:
        """Inside the margins and the frame."""
        live = self.live(is_right)
        if frame is None:
            return live
        box = self.frame_box(is_right, frame)
        across, down = clear_share(frame, box)
        clear = Box.centered(box.center, box.width * across, box.height * down).grown(-self.usual_pt * 0.7)
        return clear.overlap(live)

    def body(self, is_right: bool, frame: Art | None = None, banner: bool = False) -> Box:
        """Between the chapter's banner and the page number."""
        left, top, right, bottom = self.inside(is_right, frame)
        foot = self.usual_pt * 2.1
        if self.text_size_pt:
            foot = furniture.footer_pt(self.settings, self.large, right - left) + self.usual_pt * 0.8
        foot *= not self.settings.is_worksheets
        return Box(left, top + banner * self.banner_pt, right, bottom - foot)

    def art_box(self, picture: Picture, is_right: bool, frame: Art | None, banner: bool) -> Box:
        """With bleed a picture page covers the paper, and otherwise it fits inside the margins."""
        covers = self.bleed_pt and not (frame or banner)
        room = Box(0, 0, self.width_pt, self.height_pt) if covers else self.body(is_right, frame, banner)
        scale = (max if covers else min)(room.width / picture.width, room.height / picture.height)
        return Box.centered(room.center, picture.width * scale, picture.height * scale)

    @cached_property
    def banner_pt(self) -> float:
        if not self.text_size_pt:
            return self.usual_pt * 6.6
        frames = (None, *(frame for entry in self.settings.entries if entry.chapter for frame in entry.frame))
        return furniture.banner_pt(
            self.settings, self.large, min(self.inside(True, each).width for each in frames)
        )

    def shares(self, body: Box, count: int, columns: int | None = None, tight: bool = False) -> list[Box]:
        """The body cut into equal shares, in reading order."""
        if columns is None:
            columns = {1: 1, 2: 1, 3: 1, 4: 2, 6: 2, 9: 3}[count]
            columns = count // columns if body.width > body.height * 1.1 else columns
        rows, gap = (
            count // columns,
            self.usual_pt * (1.5 if tight else WORKSHEET_GAP_EM if self.settings.is_worksheets else 2),
        )
        width, height = (body.width + gap) / columns - gap, (body.height + gap) / rows - gap
        corners = [
            (body.left + at % columns * (width + gap), body.top + at // columns * (height + gap))
            for at in range(count)
        ]
        return [Box(x, y, x + width, y + height) for x, y in corners]

    def slot_pt(self, order: Order) -> float:
        return round(max(8.5, self.usual_pt * {1: 1, 2: 0.92, 3: 0.82, 4: 0.82}.get(order.per_page, 0.72)), 1)
