"""A plan lists a book's pages and what is on each. It needs the mazes' grids, but not their passages."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, pairwise

from markupsafe import Markup

from mazebook.book.credits import icon_authors
from mazebook.book.pages.answer_keys import answer_groups, answer_slots
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.marking import table_pages
from mazebook.book.pages.packed_keys import packed_pages
from mazebook.book.pages.papers import USUAL_PAPER, OwnPaper
from mazebook.book.pages.slots import Slot, is_row, page_slots
from mazebook.book.pages.story import story_pages
from mazebook.book.spec import Insert, Item, Pile, PuzzleSpec, specs_in
from mazebook.config.book_readers import Matter
from mazebook.config.printers import MOST_BLANK_PAGES
from mazebook.config.settings import TIGHTEST, Settings
from mazebook.config.story import Story
from mazebook.core.images import Picture
from mazebook.core.placeholders import filled
from mazebook.maze.grids.grid import Grid

CONTENTS_ROW_EM = 2.7
ON_THE_RIGHT = ("title", "belongs-to", "certificate")
UNNUMBERED = ("cover", "title", "copyright", "belongs-to", "certificate", "art", "blank", "pattern")


@dataclass(frozen=True)
class Banner:
    """A banner heads the first page of a chapter, or of the answers."""

    title: str
    label: str = ""
    """This small line, such as "Chapter 2", stands above the title."""
    is_repeat: bool = False
    """An earlier page has the same banner, so the contents leave this one out."""


@dataclass(frozen=True)
class Page:
    kind: str
    """This names its template in templates/pages."""
    number: int = 0
    slots: tuple[tuple[int, Slot], ...] = ()
    """This has the number and the slot of each puzzle or answer key."""
    banner: Banner | None = None
    running_head: str = ""
    frame: str | Picture | None = None
    content: Markup | Picture | None = None
    part: int = 0
    """If the contents or the rules take several pages, this counts them from 0."""
    entry: int | None = None
    """A page of the author's own among the mazes comes from the entry with this index."""
    paper: OwnPaper = USUAL_PAPER

    @property
    def is_right(self) -> bool:
        return self.number % 2 == 1

    @property
    def has_keys(self) -> bool:
        return self.kind in ("answers", "marking")

    @property
    def is_numbered(self) -> bool:
        return self.kind not in UNNUMBERED


@dataclass(frozen=True)
class Plan:
    pages: list[Page]
    answer_pages: list[Page]
    """These pages go in a file of their own."""

    @cached_property
    def openings(self) -> list[Page]:
        """Return the first page of each chapter, and of the answers."""
        return [page for page in self.pages if page.banner and not page.banner.is_repeat]


def contents_rows(layout: Layout) -> int:
    """Return how many chapters one page of the contents can list."""
    return max(1, int((layout.body(True).height - layout.banner_pt) / (layout.type_pt * CONTENTS_ROW_EM)) - 1)


@dataclass
class _Pager:
    """A pager adds pages one by one, with the blanks that a bound book needs."""

    layout: Layout
    grids: Mapping[int, Grid]
    packs_keys: bool
    pages: list[Page] = field(default_factory=list)
    running_head: str = ""
    chapters: int = 0
    banners: dict[int, Banner] = field(default_factory=dict)
    """This has the banner of each entry that has opened a chapter."""

    @property
    def next_is_right(self) -> bool:
        return len(self.pages) % 2 == 0

    def add(self, page: Page) -> None:
        self.pages.append(replace(page, number=len(self.pages) + 1, running_head=self.running_head))

    def to_the_right(self, always: bool = False) -> None:
        """Add a blank if the next page would be a left one, in a book that is bound."""
        if (always or self.layout.settings.printer) and not self.next_is_right:
            self.add(Page("blank"))

    def pad(self) -> None:
        """Add pages up to a count that the printer can bind. A pattern breaks a run of too many blanks."""
        printer = self.layout.settings.printer
        while printer and len(self.pages) % printer.page_multiple:
            is_bare = all(page.kind == "blank" for page in self.pages[-MOST_BLANK_PAGES:])
            self.add(Page("pattern" if is_bare else "blank"))

    def open_chapter(self, title: str | None, is_chapter: bool = True) -> Banner | None:
        """Start a chapter, or the answers, on a right page. Return its banner."""
        if title is None:
            return None
        self.to_the_right()
        self.running_head = title
        if not is_chapter:
            return Banner(title)
        self.chapters += 1
        return Banner(title, filled(self.layout.settings.words["chapter"], number=self.chapters))

    def story_or_picture(
        self,
        content: Story | Picture,
        banner: Banner | None = None,
        frame: str | Picture | None = None,
        entry: int | None = None,
    ) -> None:
        """Add the pages of the author's own story or picture."""
        if isinstance(content, Picture):
            self.add(Page("art", banner=banner, frame=frame, content=content, entry=entry))
            return
        body = self.layout.body(True, frame)
        for html in story_pages(content, self.layout, body, self.layout.banner_pt if banner else 0):
            self.add(Page("story", banner=banner, frame=frame, content=html, entry=entry))
            banner = None

    def matter(self, parts: Iterable[Matter], rows: int) -> None:
        """Add the front or back matter. The contents will have this many `rows`."""
        self.running_head = ""
        for before, part in pairwise(("", *parts)):
            if before == part == "how-to-play":
                continue  # the first of them has added all the pages
            if not isinstance(part, str):
                self.story_or_picture(part)
                continue
            if part in ON_THE_RIGHT:
                self.to_the_right()
            counts = {
                "contents": -(-max(rows, 1) // contents_rows(self.layout)),
                "how-to-play": self.layout.pages_of_rules,
            }
            for index in range(counts.get(part, 1)):
                self.add(Page(part, part=index))

    def puzzles(self, specs: Sequence[PuzzleSpec]) -> None:
        """Add one page of puzzles, with its back and its answer keys if those follow it."""
        layout, first, backs = self.layout, specs[0], self.layout.settings.single_sided
        placement, banner = first.placement, self.open_chapter(first.chapter)
        if banner:
            self.banners[first.entry] = replace(banner, is_repeat=True)
        elif (repeated := placement.repeated_chapter) is not None:
            self.running_head = repeated
            if placement.repeats_banner:
                banner = self.banners.get(first.entry, Banner(repeated, is_repeat=True))
        if backs:
            self.to_the_right(always=True)
        paper, frame = placement.paper, placement.frame
        slots = _by_number(specs, page_slots(layout.on(paper), specs, self.next_is_right, bool(banner)))
        picture = first.look.scene.image if first.look.scene else None
        self.add(Page("puzzles", slots=slots, banner=banner, frame=frame, content=picture, paper=paper))
        if backs:
            self.add(Page(backs, paper=paper))
        if layout.settings.answers == "after" and not first.pile:
            self.answer_page([spec.in_usual_print for spec in specs], first.per_page, paper=paper)
            if backs:
                self.add(Page(backs, paper=paper))

    def answer_page(
        self,
        specs: Sequence[PuzzleSpec],
        count: int,
        banner: Banner | None = None,
        paper: OwnPaper = USUAL_PAPER,
    ) -> None:
        layout = self.layout.on(paper)
        slots = answer_slots(
            specs, self.grids, layout, layout.body(self.next_is_right, banner=bool(banner)), count
        )
        kind = "marking" if any(spec.handout.line for spec in specs) else "answers"
        self.add(Page(kind, slots=_by_number(specs, slots), banner=banner, paper=paper))

    def answer_keys(self, specs: Sequence[PuzzleSpec]) -> None:
        for pile, together in groupby(specs, lambda spec: spec.pile):
            self._answer_section([spec.in_usual_print for spec in together], pile)

    def _answer_section(self, specs: Sequence[PuzzleSpec], pile: Pile | None) -> None:
        """Add a run of answer keys. A pile's has each of its puzzles once, in the order of the pile."""
        settings = self.layout.settings
        banner = self.open_chapter(settings.words["answers"], is_chapter=False)
        if pile:
            banner = Banner(pile.day, settings.words["answers"])
            specs = [spec for spec in specs if spec.numbering.answer_number == spec.number]
        elif banner and (settings.answers == "separate" or settings.is_worksheets):
            banner = replace(banner, label=settings.title)
        if all(spec.handout.line for spec in specs):
            for slots in table_pages(specs, self.layout, self.next_is_right):
                self.add(Page("marking", slots=tuple(slots), banner=banner))
                banner = banner and replace(banner, is_repeat=True)
            return
        is_plain = not (settings.has_roster or any(spec.look.text_size_pt for spec in specs))
        if is_plain and (self.packs_keys or settings.answers_per_page == TIGHTEST):
            for slots in packed_pages(specs, self.grids, self.layout, self.next_is_right):
                self.add(Page("answers", slots=tuple(slots), banner=banner))
                banner = None
            return
        for group, count in answer_groups(specs, self.grids, self.layout):
            self.answer_page(group, count, banner)
            banner = banner and replace(banner, is_repeat=True) if pile else None


def _by_number(specs: Sequence[PuzzleSpec], slots: Sequence[Slot]) -> tuple[tuple[int, Slot], ...]:
    return tuple(zip((spec.number for spec in specs), slots, strict=True))


def plan_pages(
    items: Sequence[Item], grids: Mapping[int, Grid], layout: Layout, packs_keys: bool = False
) -> Plan:
    """Return every page of the book. `grids` has each puzzle's grid by its number."""
    settings, pager = layout.settings, _Pager(layout, grids, packs_keys)
    specs = specs_in(items)
    chapters = sum(item.chapter is not None for item in items)
    piles = [pile for pile, _ in groupby(spec.pile for spec in specs)]
    rows = chapters + {"back": len(piles), "after": len([*filter(None, piles)])}.get(settings.answers, 0)
    front = _front_matter(settings, has_chapters=bool(chapters))
    back = settings.back_matter
    # Icons must be credited, and a margin has no room for that at a printer or in large print.
    if "copyright" not in (*front, *back):
        if settings.printer and icon_authors(specs):
            front = (*front[:1], "copyright", *front[1:])
        elif icon_authors(spec for spec in specs if spec.look.text_size_pt):
            back = (*back, "copyright")
    pager.matter(front, rows)
    pager.to_the_right()
    for pile, together in groupby(items, lambda item: item.pile if isinstance(item, PuzzleSpec) else None):
        for group in _by_page(run := [*together]):
            if isinstance(group, Insert):
                pager.story_or_picture(
                    group.content, pager.open_chapter(group.chapter), group.frame, group.entry
                )
            else:
                pager.puzzles(group)
        if pile and settings.answers == "after":
            pager.answer_keys(specs_in(run))
    if settings.answers == "back":
        pager.answer_keys(specs)
    pager.matter(back, rows)
    pager.pad()
    return Plan(
        pager.pages, key_pages(specs, grids, layout, packs_keys) if settings.answers == "separate" else []
    )


def key_pages(
    specs: Sequence[PuzzleSpec], grids: Mapping[int, Grid], layout: Layout, packs_keys: bool = False
) -> list[Page]:
    """Return pages that hold only these puzzles' answer keys."""
    pager = _Pager(layout, grids, packs_keys)
    pager.answer_keys(specs)
    return pager.pages


def _front_matter(settings: Settings, has_chapters: bool) -> Sequence[Matter]:
    if settings.front_matter is not None:
        return settings.front_matter
    if settings.is_worksheets:
        return ()
    usual = ("title", "copyright", "how-to-play") if settings.printer else ("title",)
    return (*usual, "contents") if has_chapters else usual


def _by_page(items: Iterable[Item]) -> Iterator[list[PuzzleSpec] | Insert]:
    """Yield each insert, and each group of puzzles that share a page."""
    page: list[PuzzleSpec] = []
    for item in items:
        if page and not (isinstance(item, PuzzleSpec) and _may_join(item, page)):
            yield page
            page = []
        if isinstance(item, PuzzleSpec):
            page.append(item)
        else:
            yield item
    if page:
        yield page


def _sort_of_page(spec: PuzzleSpec) -> object:
    """Return what the puzzles of one page have in common. A pupil's large print has a page to itself."""
    owner = spec.pupil if spec.handout.usual_print else None
    return spec.per_page, is_row(spec), spec.placement.frame, spec.placement.paper, owner


def _may_join(spec: PuzzleSpec, page: list[PuzzleSpec]) -> bool:
    """Say whether the puzzle may share a page with those that are on it already."""
    first, handout = page[0], spec.handout
    is_alike = _sort_of_page(spec) == _sort_of_page(first)
    opens_chapter = spec.chapter is not None or (
        spec.placement.repeated_chapter is not None and spec.entry != first.entry
    )
    is_next_pupils = is_row(spec) and spec.pupil != first.pupil if spec.pile else handout.sheet_number == 1
    starts_packet = handout.sheet_count > 1 and is_next_pupils
    return is_alike and len(page) < spec.per_page and not opens_chapter and not starts_packet
