"""These checks find what cannot be printed, bound or sold as a config asks."""

import re
from collections.abc import Collection, Iterator

from mazebook.config.book_readers import Cover
from mazebook.config.document import Location
from mazebook.config.printers import LEAST_DPI, PRINTERS, Printer
from mazebook.config.settings import Settings
from mazebook.core.errors import fill_in, set_key
from mazebook.core.geometry import PT_PER_IN

MAX_PAGE_PIXELS = 40_000_000
"""A page as a PNG has no more pixels than this. A2 has 35 million."""

Remarks = Iterator[tuple[Location, str]]


def product_problems(settings: Settings) -> Remarks:
    yield from _binding_problems(settings)
    if printer := settings.printer:
        yield from _printer_problems(settings, printer)
    elif settings.bleed and settings.print == "home":
        yield (
            ("bleed",),
            "bleed is for a printer that trims the pages; "
            + set_key("add", "print", "kdp")
            + " or remove it",
        )
    if settings.cover:
        yield from _cover_problems(settings, settings.cover)
    yield from _front_page_problems(settings)
    yield from output_problems(settings, settings.outputs)


def output_problems(settings: Settings, outputs: Collection[str]) -> Remarks:
    """Yield the problems of the config's own outputs, or of those that are asked for in their place."""
    if "listing" in outputs and settings.has_roster:
        yield (
            ("outputs",),
            '"listing" would show pupils\' names in a shop; leave it out, or remove the roster',
        )
    for paper in settings.papers if "pages" in outputs else ():
        if paper.width_pt * paper.height_pt * (LEAST_DPI / PT_PER_IN) ** 2 > MAX_PAGE_PIXELS:
            yield (
                ("paper",),
                f"a page of {paper.name} is over the limit of {MAX_PAGE_PIXELS // 10**6} megapixels for the "
                'output "pages"; use a2 or smaller, or leave that output out',
            )


def _binding_problems(settings: Settings) -> Remarks:
    binding, offered = settings.binding, PRINTERS.get(settings.print, {})
    if binding != "paperback" and binding not in offered:
        maker = next(name for name, each in PRINTERS.items() if binding in each)
        other = f"choose from {', '.join(offered)}" if offered else "remove binding"
        yield (
            ("binding",),
            f'"print: {settings.print}" has no {binding} binding here; '
            + set_key("write", "print", maker)
            + f", or {other}",
        )


def _printer_problems(settings: Settings, printer: Printer) -> Remarks:
    paper, least = settings.paper, printer.least_pages[settings.printing_stock]
    if paper.others:
        yield (
            ("paper",),
            f'a list of papers is for a download; keep one, or remove "print: {settings.print}"',
        )
    elif not printer.offers(paper):
        yield (
            ("paper",),
            f"{printer.name} does not offer the trim size {paper}; it has {printer.trims_offered()}",
        )
    elif not printer.page_limit(paper, settings.printing_stock):
        other = "another paper" if settings.binding == "paperback" else '"binding: paperback"'
        yield (
            ("ink",),
            f"{printer.name} does not offer {settings.ink} at {paper.name}; "
            + set_key("use", "ink", "color")
            + f", or {other}",
        )
    elif settings.max_pages and settings.max_pages < least:
        yield ("max_pages",), f"{settings.product} needs at least {least} pages; raise max_pages"
    if settings.in_color and settings.stock == "cream":
        yield (
            ("stock",),
            f"{printer.name} prints color on white paper only; "
            + set_key("use", "stock", "white")
            + ' or "ink: black"',
        )
    if settings.booklet:
        yield (
            ("booklet",),
            f'a folded booklet is for printing at home; remove it or "print: {settings.print}"',
        )
    if not settings.title:
        yield ("print",), "a book for sale needs a title; add one"


def _cover_problems(settings: Settings, cover: Cover) -> Remarks:
    if cover.spine_pt and not (settings.printer.has_spine if settings.printer else not settings.booklet):
        what = f'"binding: {settings.binding}"' if settings.printer else "a booklet"
        yield ("cover", "spine"), f"{what} has no spine; remove spine"
    if cover.barcode and not settings.isbn:
        yield (
            ("cover", "barcode"),
            "a barcode shows the ISBN; " + fill_in("isbn", 'add a line such as "isbn: 978-0-306-40615-7"'),
        )
    elif cover.barcode and not (ean_of(settings.isbn) or "").startswith(("978", "979")):
        yield (
            ("isbn",),
            "a barcode needs an ISBN of 10 digits, or of 13 from 978 or 979, whose check digit is right; "
            "look for a typing slip",
        )
    title = settings.title or settings.words["mazes"]
    if cover.highlight and not word_like(title, cover.highlight, whole=True):
        yield (
            ("cover", "highlight"),
            f'"{cover.highlight}" is not a word of the title; choose one from {", ".join(title.split())}',
        )


def _front_page_problems(settings: Settings) -> Remarks:
    for key, later in (
        ("front_matter", (settings.front_matter or ())[1:]),
        ("back_matter", settings.back_matter),
    ):
        if "cover" in later:
            yield (key,), "the cover can only be the first page; move it to the start of front_matter"
    if settings.opens_with_cover and settings.printer:
        yield (
            ("front_matter",),
            f'{settings.printer.name} takes the cover as a file of its own, cover.pdf; remove "cover" here',
        )


def _check_digit(first_twelve: str) -> str:
    return str(-sum(int(digit) * (3 if at % 2 else 1) for at, digit in enumerate(first_twelve)) % 10)


def ean_of(isbn: str) -> str | None:
    """Return the thirteen digits of an ISBN's barcode, or None if its length or its check digit is wrong."""
    digits = "".join(re.findall("[0-9]|X$", re.sub(r"^ISBN.?1[03]\b", "", isbn.upper())))
    if len(digits) == 10:
        total = sum((10 if digit == "X" else int(digit)) * (10 - at) for at, digit in enumerate(digits))
        return None if total % 11 else f"978{digits[:9]}{_check_digit('978' + digits[:9])}"
    return digits if len(digits) == 13 and digits[12] == _check_digit(digits[:12]) else None


def word_like(title: str, wanted: str, whole: bool) -> str | None:
    """Return the title's first word that is `wanted` or begins with it, ignoring case and punctuation."""

    def plain(word: str) -> str:
        return re.sub(r"^\W+|\W+$", "", word).casefold().replace("’", "'") or word

    def matches(word: str) -> bool:
        return plain(word) == plain(wanted) if whole else word.casefold().startswith(wanted.casefold())

    return next(filter(matches, title.split()), None)
