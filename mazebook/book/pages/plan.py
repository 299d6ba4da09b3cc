"""A book's pages as data, which `paging.py` fills in."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from mazebook.book.pages.boxes import Slot
from mazebook.book.pages.layout import Layout
from mazebook.core.images import Picture
from mazebook.maze.draw.look import Art

CONTENTS_ROW_EM = 2.7
UNNUMBERED = ("cover", "title", "copyright", "belongs-to", "certificate", "art", "blank", "pattern")


@dataclass(frozen=True)
class Banner:
    title: str
    label: str = ""
    """Such as "Chapter 2"."""
    is_repeat: bool = False
    """Over a further pupil's sheet."""


@dataclass(frozen=True)
class Page:
    kind: str
    """The name of its template."""
    number: int = 0
    slots: tuple[tuple[int, Slot], ...] = ()
    """Each maze's number and place."""
    banner: Banner | None = None
    running_head: str = ""
    frame: Art | None = None
    content: Markup | Picture | None = None
    part: int = 0
    """Which page of the contents, or of how to play, this is."""
    entry: int | None = None
    """Of a page of the author's own among the mazes."""

    @property
    def is_right(self) -> bool:
        return self.number % 2 == 1

    @property
    def is_numbered(self) -> bool:
        return self.kind not in UNNUMBERED


@dataclass(frozen=True)
class Plan:
    pages: list[Page]
    answer_pages: list[Page]
    """Those of a file of their own."""

    @cached_property
    def openings(self) -> list[Page]:
        """The first page of each chapter, and of the answers."""
        return [page for page in self.pages if page.banner and not page.banner.is_repeat]


def contents_rows(layout: Layout) -> int:
    """How many chapters one page of the contents can list."""
    return max(1, int((layout.body(True).height - layout.banner_pt) / (layout.type_pt * CONTENTS_ROW_EM)) - 1)
