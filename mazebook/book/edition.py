"""A gallery offers other editions of a book: one that is safe to publish, and each maze on a loose sheet."""

from dataclasses import replace

from mazebook.book.assemble import with_front
from mazebook.book.book import Book, placed_sheets
from mazebook.book.pages.layout import Layout
from mazebook.book.pages.plan import Page, Plan, plan_pages
from mazebook.book.sheets import Sheet
from mazebook.book.spec import Item, Placement, PuzzleSpec, numbered, specs_in
from mazebook.config.roster import Pupil
from mazebook.core.errors import InputError

_NO_BOOK_ROUND_IT = {
    "answers": "none",
    "front_matter": (),
    "back_matter": (),
    "print": "home",
    "bleed": False,
    "booklet": False,
    "single_sided": None,
}


def public_edition(book: Book) -> Book:
    """Return the book without its answer keys or its pupils' names, unless the site may show them."""
    settings, site = book.settings, book.site
    hides_names = settings.has_roster and not site.names
    if not hides_names and (site.answers or settings.answers in ("none", "separate")):
        return book
    items: list[Item] = []
    kept: dict[str, Sheet] = {}
    for item in book.items:
        if isinstance(item, PuzzleSpec):
            sheet = book.sheets[item.number - 1]
            if (hides_names and item.handout.is_personal) or sheet.puzzle.id in kept:
                continue
            kept[sheet.puzzle.id] = sheet
            if hides_names:
                item = _anonymous(item, settings.words["pupil"])
        items.append(item)
    if not kept:
        message = "every maze spells a pupil's name; to publish them write site: {names: true}"
        raise InputError(book.config.problem("site", message))
    items = numbered(items)
    sheets = [replace(sheet, spec=spec) for sheet, spec in zip(kept.values(), specs_in(items), strict=True)]
    layout = replace(book.layout, settings=settings if site.answers else settings.having(answers="none"))
    plan = plan_pages(items, {sheet.number: sheet.puzzle.grid for sheet in sheets}, layout)
    placed = placed_sheets(sheets, plan, layout)
    return with_front(Book(book.config, layout, items, placed, plan, book.memo))


def _anonymous(spec: PuzzleSpec, name: str) -> PuzzleSpec:
    """Return the spec with nothing from which its pupil or their needs could be told."""
    if not spec.pupil:
        return spec
    nobody = Pupil(name, level=None, id=None, line=0, cells=dict.fromkeys(spec.pupil.cells, "…"))
    spec = spec.in_usual_print
    handout = spec.handout._replace(pupil=nobody, full_name="", group="", class_recipe=None)
    return replace(spec, handout=handout, difficulty=spec.recipe.difficulty)


def loose_edition(book: Book) -> tuple[Book, dict[str, Page]]:
    """Return a book for printing each maze alone at home, and each maze's page by its id.

    Pupils who share a maze share its one page.
    """
    layout = Layout(book.settings.having(**_NO_BOOK_ROUND_IT), book.theme)
    sheets = [replace(sheet, spec=_alone(sheet)) for sheet in book.sheets]
    pages = [plan_pages([each.spec], {each.number: each.puzzle.grid}, layout).pages[0] for each in sheets]
    by_id: dict[str, Page] = {}
    for sheet, page in zip(sheets, pages, strict=True):
        by_id.setdefault(sheet.puzzle.id, page)
    items: list[Item] = [sheet.spec for sheet in sheets]
    placed = placed_sheets(sheets, Plan(pages, []), layout)
    # To the templates each sheet is a book of one page, which has no page number.
    return Book(book.config, layout, items, placed, Plan(pages[:1], []), book.memo, is_loose=True), by_id


def _alone(sheet: Sheet) -> PuzzleSpec:
    spec = sheet.spec
    return replace(
        spec,
        heading=spec.heading._replace(title=sheet.title),
        placement=Placement(paper=spec.placement.paper),
        numbering=spec.numbering._replace(tag=None),
    )
