"""The settings are the keys of a whole book. They are declared here, in the studio's order."""

from dataclasses import replace
from functools import cached_property, reduce

from mazebook.config import book_readers
from mazebook.config.book_readers import MATTER, OUTPUTS, THEMES, Matter
from mazebook.config.entry import COLLATIONS, Entry, read_collation, read_per_page
from mazebook.config.entry_readers import read_colors
from mazebook.config.merging import merged
from mazebook.config.printers import BINDINGS, PRINTERS, Printer
from mazebook.config.upgrade import LATEST, VERSIONS, parse_version, upgrade
from mazebook.config.wording import WORD_KEYS, glossary, words
from mazebook.core import values
from mazebook.core.files import Folder
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.keys import Field, Key, Model
from mazebook.core.readers import FLAG, LINE, Reader, mapping_of, named, scalar, several, text_of, whole
from mazebook.core.signs import Signs, read_signs, signs_for
from mazebook.core.values import PAPERS, Paper
from mazebook.core.words import LANGUAGES

TIGHTEST = 16
"""With `answers_per_page: most`, a page has up to so many answer keys."""

INKS = ("color", "black", "standard-color")
_INK_ALIASES = {"premium-color": "color", "bw": "black", "black and white": "black", "b and w": "black"}
_BINDING_ALIASES = {"hardback": "hardcover", "spiral": "coil", "saddle-stitch": "saddle", "stapled": "saddle"}
_LANGUAGE_ALIASES = {name: code for code, name in LANGUAGES.items()} | {
    "español": "es",
    "français": "fr",
    "deutsch": "de",
}
_TRIMS = ("5.5x8.5in", "6x9in", "7x10in", "8.25x11in", "8.5x8.5in", "8.5x11in")
_MATTER_FIELD = Field(
    tab="Pages", control="checks", takes=("picture", "story"), labels={"belongs-to": "This book belongs to"}
)
_OUTPUT_LABELS = {
    **{each: each.upper() for each in ("svg", "png", "html", "pdf")},
    "site": "Web site",
    "pages": "Each page as a picture",
    "listing": "Pictures for a shop",
}
_PHRASE = scalar(lambda text: values.parse_text(text, 300))


def _read_answers_per_page(value: object, folder: Folder) -> int:
    return TIGHTEST if values.tidy(text_of(value)) == "most" else read_per_page(value, folder)


class Settings(Model):
    """A config has these keys, and beside them `defaults` and `pages`, which hold entries."""

    title = Key(LINE, "The book's title.", default="", form=Field(tab="Book"))
    subtitle = Key(LINE, "A line under the title.", default="", form=Field(tab="Book"))
    volume: Key[int | None] = Key(
        whole(1, 999),
        "The book's number in a series, on the cover, the spine and the title page.",
        manual="See [A series](publish-a-book.md#a-series).",
        form=Field(tab="Book", example="2", is_half=True),
    )
    author = Key(LINE, "The author's name.", default="", form=Field(tab="Book", is_half=True))
    theme = Key(
        book_readers.read_theme,
        "A theme, or a folder of templates.",
        default="classic",
        manual="See [Theming](theming.md).",
        form=Field(tab="Book", control="theme"),
        lists={"themes": THEMES},
        suits_one_maze=True,
    )
    paper = Key(
        book_readers.read_papers,
        "A name, or a size such as 6x9in. A pack to download can have several, with the same mazes on each.",
        default="letter",
        manual="Any may end in ` landscape`. See [A download](publish-a-book.md#sell-a-download).",
        form=Field(
            tab="Book",
            example="8x10in",
            first=("letter", "a4", *_TRIMS),
            labels={each: each.replace("x", " × ").replace("in", " in") for each in _TRIMS},
            is_half=True,
        ),
        lists={"papers": PAPERS},
        suits_one_maze=True,
    )
    ink: Key[str | None] = Key(
        named("ink", INKS, _INK_ALIASES),
        "Unless you say, it is colour at home and black at a printer. KDP’s standard colour is cheaper.",
        form=Field(tab="Book", labels={"color": "Colour", "standard-color": "Standard colour"}, is_half=True),
        lists={"inks": INKS},
        suits_one_maze=True,
    )
    answers = Key(
        named("answers", ("back", "after", "separate", "none"), {"false": "none", "no": "none"}),
        "Where the answer keys go.",
        default="back",
        manual="`after` puts them after each page of puzzles, and `separate` in `answers.pdf`.",
        form=Field(
            tab="Book",
            labels={"back": "At the back", "after": "After each", "separate": "A file apart"},
            is_half=True,
        ),
    )
    answers_per_page: Key[int | None] = Key(
        Reader(_read_answers_per_page, names=(*read_per_page.names, "most")),
        "The most answer keys on a page. Unless you say, it is 4, and a class’s share a page or two.",
        manual="`most` packs them as tightly as they can be read. A fine one gets more room than the others.",
        form=Field(
            "Answers on a page", tab="Book", needs="answers", labels={"most": "As many as fit"}, is_half=True
        ),
    )
    language = Key(
        named("language", LANGUAGES, _LANGUAGE_ALIASES),
        "The language of the printed words.",
        default="en",
        form=Field(tab="Book", labels=LANGUAGES),
        lists={"languages": LANGUAGES},
        suits_one_maze=True,
    )
    signs = Key(
        read_signs,
        "The decimal mark, the currency, and the signs for times and divide. They follow the language.",
        manual="Write `{currency: £}`. See [Maths topics](maths-topics.md#signs-and-words).",
        form=Field("Signs in maths", tab="Pages"),
        suits_one_maze=True,
    )
    seed = Key(
        scalar(values.parse_seed),
        "Any number or word. Another seed gives other mazes.",
        default="0",
        form=Field(tab="Book", control="seed"),
    )
    cover = Key(
        book_readers.read_cover,
        "Front, spine and back, in a file of their own. A printer always gets one.",
        manual="See [The cover](printing.md#the-cover).",
        form=Field(tab="Cover", is_open=True),
    )
    isbn = Key(
        LINE,
        "The ISBN on the copyright page, and in the cover's barcode.",
        default="",
        form=Field("ISBN", tab="Cover", example="978-0-306-40615-7"),
    )
    front_matter: Key[tuple[Matter, ...] | None] = Key(
        book_readers.read_matters,
        "The pages before the mazes. A download may open with its cover.",
        manual="`{file: intro.md}` is a page of your own. When absent there is `title`, with `copyright` "
        "and `how-to-play` for a printer and `contents` if there are chapters; worksheets have "
        "none. See [A download](publish-a-book.md#sell-a-download).",
        form=replace(_MATTER_FIELD, label="Before the mazes"),
        lists={"matter": MATTER},
    )
    back_matter = Key(
        book_readers.read_matters,
        "The pages at the end. The cover cannot be one of them.",
        default=[],
        form=replace(_MATTER_FIELD, label="At the end", never=("cover",)),
    )
    name_line = Key(
        FLAG,
        "A line for a name and a date. It makes loose sheets, with no title page or page numbers.",
        default="false",
        form=Field("A line for name and date", tab="Pages"),
    )
    stars = Key(
        scalar(book_readers.parse_stars, ("true", "false", "book", "steep")),
        "Print each maze's stars and their word. Book spreads one to five over this book's own efforts, "
        "and steep is a scale for long mazes.",
        default="true",
        manual="See [Difficulty](difficulty.md#effort-and-stars).",
        form=Field(tab="Pages", labels={"book": "Across this book", "steep": "For long mazes"}, is_half=True),
        suits_one_maze=True,
    )
    single_sided = Key(
        scalar(book_readers.parse_single_sided, ("false", "true", "pattern")),
        "Leave the back of each puzzle blank, or give it a pattern.",
        default="false",
        form=Field("One side only", tab="Pages", is_half=True),
    )
    font = Key(
        book_readers.read_font,
        "A bundled font, or a static .ttf or .otf file.",
        form=Field(tab="Pages", takes=("font",), is_half=True),
        lists={"fonts": FAMILIES},
        suits_one_maze=True,
    )
    text_size: Key[float | None] = Key(
        scalar(values.parse_text_size),
        "No type is smaller than this, such as 18pt.",
        manual="See [Large print](worksheets.md#large-print).",
        form=Field("Smallest type", tab="Pages", example="18pt", is_half=True),
        suits_one_maze=True,
    )
    colors = Key(
        read_colors,
        "Your own colours, each a CSS name or a code such as #cc3300. The background may be transparent.",
        form=Field("Colours", tab="Pages"),
        suits_one_maze=True,
    )
    print = Key(
        named("printer", ("home", *PRINTERS), {"amazon": "kdp"}),
        "Whose margins, page limits and cover to use.",
        default="home",
        manual="See [Publish a book](publish-a-book.md).",
        form=Field(
            "Printed by", tab="Print", labels={"home": "You", "kdp": "Amazon KDP"}, clears_dependents=True
        ),
        lists={"printers": ("home", *PRINTERS)},
    )
    binding = Key(
        named("binding", BINDINGS, _BINDING_ALIASES),
        "Hardcover is KDP's; coil and saddle are Lulu's.",
        default="paperback",
        manual="See [Bindings](printing.md#bindings).",
        form=Field(tab="Print", needs="print", is_half=True),
        lists={"bindings": BINDINGS},
    )
    stock = Key(
        named("stock", ("white", "cream")),
        "The printer's paper, which sets the spine's width.",
        default="white",
        form=Field(tab="Print", needs="print", is_half=True),
    )
    bleed = Key(
        FLAG,
        "Let pictures run off the page. It needs a printer.",
        default="false",
        form=Field(tab="Print", needs="print"),
    )
    booklet = Key(
        FLAG,
        "Also write booklet.pdf, to fold at home.",
        default="false",
        form=Field("A booklet to fold", tab="Print", needs="!print"),
    )
    year = Key(LINE, "The year on the copyright page.", default="", form=Field(tab="Print", is_half=True))
    max_pages: Key[int | None] = Key(
        whole(1, 25_000),
        "The most pages, all counted. An entry with fill as its count grows to this many.",
        form=Field("The most pages", tab="Print", is_half=True),
    )
    outputs = Key(
        book_readers.read_outputs,
        "Which files to write.",
        default=["svg", "html", "pdf"],
        manual="See [Output](output.md).",
        form=Field("Files to make", tab="Print", control="checks", labels=_OUTPUT_LABELS),
        lists={"outputs": OUTPUTS},
    )
    site = Key(
        book_readers.read_site,
        "A gallery site, where visitors play and print the mazes.",
        manual="See [Publish a gallery](publish-a-gallery.md).",
        form=Field("Make a web site", tab="Gallery", clears_dependents=True, is_open=True),
    )
    qr = Key(
        FLAG,
        "A code on each puzzle that leads to its page on the site. It needs the site's address.",
        default="false",
        form=Field("QR codes", tab="Gallery", needs="site"),
    )
    collate = Key(
        read_collation,
        "How a class's sheets are ordered, where its entry does not say.",
        default="pupil",
        form=Field("Order of a class’s sheets", needs="roster", labels=COLLATIONS),
    )
    avoid = Key(
        several(book_readers.read_avoided, may_be_empty=True),
        "The manifest.json of each earlier volume, whose mazes will not come again.",
        form=Field("Avoid the mazes of", control="art", takes=("manifest",)),
    )
    wording = Key(
        mapping_of({name: Key(_PHRASE, form=Field(example=text)) for name, text in words("en", {}).items()}),
        "Replacements for printed words.",
        manual="Write `{start: Go!}`. `mazebook list wording` names them.",
        lists={"wording": WORD_KEYS},
        suits_one_maze=True,
    )
    version = Key(
        scalar(parse_version, VERSIONS),
        "Whose defaults apply. Write it, to keep your mazes for good.",
        default=str(LATEST),
        manual="See [below](#what-stays-the-same).",
        suits_one_maze=True,
    )
    templates = Key(book_readers.read_templates, "A folder of templates over the theme's.")

    @property
    def defaults(self) -> Entry:
        found: Entry = self.given.get("defaults", Entry())
        return found

    @property
    def pages(self) -> tuple[Entry, ...]:
        """Return the entries as they were written."""
        found: tuple[Entry, ...] = self.given["pages"]
        return found

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """Return the entries as they are built: over `defaults`, and in today's keys."""
        return tuple(self.resolved(entry, self.defaults) for entry in self.pages)

    def resolved(self, *layers: Entry) -> Entry:
        """Return the first entry over each of the others in turn, in today's keys."""
        return upgrade(reduce(merged, layers), self.version)

    @cached_property
    def words(self) -> dict[str, str]:
        return words(self.language, self.wording)

    @cached_property
    def maths_signs(self) -> Signs:
        return signs_for(self.language, self.signs, glossary(self.words))

    @cached_property
    def avoided(self) -> book_readers.Avoided:
        return book_readers.Avoided().joined(*self.avoid)

    @property
    def printer(self) -> Printer | None:
        return PRINTERS.get(self.print, {}).get(self.binding)

    @property
    def product(self) -> str:
        """What it is printed as, for a message."""
        if not self.printer:
            return "printing at home"
        return self.printer.name + (" in standard color" if self.ink == "standard-color" else "")

    @property
    def papers(self) -> tuple[Paper, ...]:
        return self.paper, *self.paper.others

    def on(self, paper: Paper) -> "Settings":
        return self.having(paper=paper)

    @property
    def includes_keys(self) -> bool:
        """Among the book's own pages."""
        return self.answers in ("back", "after")

    @property
    def most_answers(self) -> int:
        """A page of a book has no more answer keys than this."""
        return self.answers_per_page or 4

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
        """Say whether a class's sheets are printed a day at a time."""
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
