"""The keys of a whole config."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any, Literal

from mazebook.config import book_values, names, picture_values, versions
from mazebook.config.book_values import Cover, Matter, Site
from mazebook.config.entry import PER_PAGE, Entry, parse_per_page
from mazebook.config.printers import BINDINGS, PRINTERS, Printer
from mazebook.config.wording import WORD_KEYS, words
from mazebook.core import values
from mazebook.core.fonts.catalog import FAMILIES, Family
from mazebook.core.keys import (
    FLAG,
    NUMBER,
    TEXT,
    Key,
    Model,
    Schema,
    choice,
    mapping,
    or_mapping,
    scalar,
    several,
    text_of,
)
from mazebook.core.values import Paper
from mazebook.core.words import LANGUAGES


def _plain(parse: Callable[[str], Any], description: str, schema: Schema = TEXT) -> Key:
    return Key(scalar(parse), schema, description)


def _flag(description: str) -> Key:
    return _plain(values.parse_flag, description, FLAG)


def _named(what: str, known: Collection[str], description: str, **aliases: str) -> Key:
    return _plain(names.one_of(what, known, aliases), description, choice(known))


def _matter(description: str) -> Key:
    return Key(book_values.read_matters, or_mapping(choice(names.MATTER), "file"), description, True)


class Settings(Model):
    """A mazebook config."""

    version: Annotated[
        int, _plain(versions.parse_version, "Whose defaults apply.", choice(versions.DEFAULTS))
    ] = versions.UNSTATED
    title: Annotated[str, _plain(values.parse_line, "The book's title.")] = ""
    subtitle: Annotated[str, _plain(values.parse_line, "A line under the title.")] = ""
    author: Annotated[str, _plain(values.parse_line, "The author's name.")] = ""
    year: Annotated[str, _plain(values.parse_line, "The year on the copyright page.")] = ""
    isbn: Annotated[
        str, _plain(values.parse_line, "The ISBN on the copyright page, and in the cover's barcode.")
    ] = ""
    seed: Annotated[str, _plain(values.parse_seed, "Any number or word. It decides the mazes.")] = "0"
    paper: Annotated[
        Paper,
        Key(
            book_values.read_papers,
            choice(values.PAPERS),
            "A name or a size such as 6x9in; a list gives the same mazes on each.",
            True,
        ),
    ] = Paper(612, 792)
    answers: Annotated[
        str,
        _named(
            "answers", ("back", "after", "separate", "none"), "Where the keys go.", false="none", no="none"
        ),
    ] = "back"
    answers_per_page: Annotated[
        int | None, _plain(parse_per_page, "The most keys on a page.", choice(PER_PAGE))
    ] = None
    outputs: Annotated[
        tuple[str, ...], Key(book_values.read_outputs, choice(names.OUTPUTS), "What to write.", True)
    ] = ("svg", "html", "pdf")
    theme: Annotated[
        str | Path, Key(book_values.read_theme, choice(names.THEMES), "A theme, or a folder of templates.")
    ] = "classic"
    templates: Annotated[
        Path | None,
        Key(
            lambda value, folder: folder.find(text_of(value), folder=True),
            TEXT,
            "Templates over the theme's.",
        ),
    ] = None
    ink: Annotated[
        str | None,
        _plain(
            names.ink_name,
            "The interior's ink; at KDP, color is premium and standard-color is cheaper.",
            choice(names.INKS),
        ),
    ] = None
    colors: Annotated[
        dict[str, str],
        Key(picture_values.read_colors, mapping(*picture_values.COLOR_KEYS), "Your own colors."),
    ] = {}  # noqa: RUF012
    font: Annotated[
        Family | None, Key(book_values.read_font, choice(FAMILIES), "A bundled font or a file.")
    ] = None
    text_size: Annotated[
        float | None, _plain(values.parse_text_size, "No type is smaller, such as 18pt.")
    ] = None
    stars: Annotated[
        bool | Literal["book"],
        _plain(
            book_values.parse_stars,
            "Print each maze's stars and level; book spreads them over this book.",
            choice((True, False, "book")),
        ),
    ] = True
    language: Annotated[
        str,
        _named(
            "language",
            LANGUAGES,
            "Of the printed words.",
            **{name: code for code, name in LANGUAGES.items()},
            español="es",
            français="fr",
            deutsch="de",
        ),
    ] = "en"
    wording: Annotated[
        dict[str, str],
        Key(book_values.read_wording, mapping(*WORD_KEYS), "Replacements for printed words."),
    ] = {}  # noqa: RUF012
    print: Annotated[str, _named("printer", ("home", *PRINTERS), "Whose rules to follow.", amazon="kdp")] = (
        "home"
    )
    binding: Annotated[
        str,
        _plain(names.binding_name, "Hardcover is KDP's; coil and saddle are Lulu's.", choice(BINDINGS)),
    ] = "paperback"
    stock: Annotated[str, _named("stock", ("white", "cream"), "The printer's paper.")] = "white"
    bleed: Annotated[bool, _flag("Let pictures run off the page.")] = False
    single_sided: Annotated[
        str | None,
        _plain(book_values.parse_single_sided, "Blank or patterned backs.", choice((False, True, "pattern"))),
    ] = None
    booklet: Annotated[bool, _flag("Also write a booklet to fold.")] = False
    max_pages: Annotated[
        int | None, _plain(partial(values.parse_whole, least=1, most=25_000), "The most pages.", NUMBER)
    ] = None
    front_matter: Annotated[
        tuple[Matter, ...] | None, _matter("The pages before the mazes; a download may open with its cover.")
    ] = None
    back_matter: Annotated[tuple[Matter, ...], _matter("The pages at the end.")] = ()
    cover: Annotated[
        Cover | None,
        Key(book_values.read_cover, or_mapping(FLAG, *book_values.COVER_KEYS), "A wrap-around cover."),
    ] = None
    avoid: Annotated[
        tuple[frozenset[str], ...],
        Key(
            several(book_values.read_avoided, True), TEXT, "Manifests whose mazes must not come again.", True
        ),
    ] = ()
    collate: Annotated[
        str, _plain(names.collate_name, "For entries with a class list.", choice(names.COLLATIONS))
    ] = "pupil"
    name_line: Annotated[bool, _flag("A line for a name and a date on each sheet.")] = False
    qr: Annotated[bool, _flag("A code on each puzzle that leads to its page on the site.")] = False
    site: Annotated[
        Site | None,
        Key(book_values.read_site, or_mapping(FLAG, "url", "answers", "names"), "A gallery site."),
    ] = None
    defaults: Entry = Entry.model_construct()
    pages: tuple[Entry, ...]

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """`pages`, with the config's defaults filled in, and then its version's."""
        return tuple(entry.over(self.defaults).over(versions.DEFAULTS[self.version]) for entry in self.pages)

    @cached_property
    def words(self) -> dict[str, str]:
        return words(self.language, self.wording)

    @property
    def printer(self) -> Printer | None:
        return PRINTERS.get(self.print, {}).get(self.binding)

    @property
    def product(self) -> str:
        """What it is printed as, for a message."""
        if not self.printer:
            return "printing at home"
        return self.printer.name + " in standard color" * (self.ink == "standard-color")

    @property
    def papers(self) -> tuple[Paper, ...]:
        return self.paper, *self.paper.others

    def on(self, paper: Paper) -> "Settings":
        return self.model_copy(update={"paper": paper})

    @property
    def includes_keys(self) -> bool:
        """Among the book's own pages."""
        return self.answers in ("back", "after")

    @property
    def has_cover(self) -> bool:
        """As a file of its own."""
        return bool(self.cover or self.printer)

    @property
    def opens_with_cover(self) -> bool:
        return "cover" in (self.front_matter or ())[:1]

    @property
    def in_color(self) -> bool:
        return self.ink != "black" if self.ink else not self.printer

    @property
    def printing_stock(self) -> str:
        """The key to a printer's page limits and paper thickness."""
        return (self.ink or "color") if self.in_color else self.stock

    @property
    def is_for_sale(self) -> bool:
        return bool(self.printer) or "listing" in self.outputs

    def in_piles(self, entry: Entry) -> bool:
        """Whether a class's sheets are printed a day at a time."""
        return (entry.collate or self.collate) == "sheet"

    @cached_property
    def has_roster(self) -> bool:
        return any(entry.roster and not entry.page for entry in self.entries)

    @property
    def is_worksheets(self) -> bool:
        """Loose sheets: no title page and no page numbers."""
        return (self.has_roster or self.name_line) and not self.printer and not self.booklet

    @property
    def outputs_to_check(self) -> tuple[str, ...] | None:
        """None if its own will do."""
        return None if "pdf" in self.wanted_outputs else (*self.wanted_outputs, "pdf")

    @property
    def wanted_outputs(self) -> tuple[str, ...]:
        return (*self.outputs, "site") if self.site else self.outputs
