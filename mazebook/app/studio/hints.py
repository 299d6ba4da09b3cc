"""What the schema cannot say of a key: how common it is, a plainer name, and the best way to fill it in.

Every hint is optional. A key with none goes in the last section, with the control that its schema suggests.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from mazebook.config.roster import NAME_ORDERS
from mazebook.config.roster.layout import COLUMN_KEYS
from mazebook.config.wording import words
from mazebook.core.words import LANGUAGES

_NONE: Mapping[str, Any] = MappingProxyType({})


class Hint(NamedTuple):
    label: str = ""
    control: str = ""
    """One of CONTROLS in templates/studio/js/fields.js."""
    example: str = ""
    """Shown in the empty field. A choice that has one may also be typed."""
    help: str = ""
    needs: str = ""
    """It is hidden until this key is in use. "!key" hides it while that one is."""
    takes: tuple[str, ...] = ()
    """The sorts of file that it can name, and "emoji"."""
    default: str = ""
    names: Mapping[str, str] = _NONE
    first: tuple[str, ...] = ()
    """The names that lead the list."""
    never: tuple[str, ...] = ()
    """The names that are not offered."""
    parts: Mapping[str, Any] = _NONE
    way: str = ""
    """Parts of different ways cannot stand together, so filling in one empties the others."""
    sheds: bool = False
    """When it changes, the keys that needed it as it was are removed."""
    main: str = ""
    """The part that a plain value stands for."""
    is_open: bool = False
    """Its parts are shown without being asked for."""
    is_half: bool = False
    """It shares a row."""
    is_hidden: bool = False
    """This part has no field, since the table to confirm writes it."""


def _art(**more: Any) -> Hint:
    return Hint(control="art", takes=("emoji", "picture"), **more)


def _file(label: str, *takes: str, **more: Any) -> Hint:
    return Hint(label, "art", takes=takes, **more)


def _half(label: str = "", example: str = "", **more: Any) -> Hint:
    return Hint(label, example=example, is_half=True, **more)


_COLORS = Hint(
    "Colours",
    parts={key: _half(control="color") for key in ("wall", "answer", "accent", "fill", "background")},
)
_SHAPE_PARTS = {"emoji": _file("", "emoji"), "image": _file("", "picture"), "font": _file("", "font")}
_SUMS = {
    key: _half(example="1..10", way=key, help="The numbers in the sums, from the least to the greatest.")
    for key in ("add", "subtract", "multiply", "divide")
}
_ORDERS = {"pupil": "A packet for each pupil", "sheet": "A pile for each sheet"}
_BY_TABLE = Hint(is_hidden=True, way="file")
_QUESTION_FILE = dict.fromkeys(
    ("file", "question_column", "right_column", "wrong_columns", "encoding"), _BY_TABLE
)

OWN = {
    "picture": Hint("Hidden picture", "shape", takes=("emoji", "picture"), parts=_SHAPE_PARTS),
    "rule": Hint(
        main="numbers",
        is_open=True,
        parts={
            "numbers": Hint(way="numbers"),
            "multiples_of": _half(example="7", way="multiples"),
            "equals": _half("Sums that equal", "10", way="sums"),
            "up_to": Hint("Numbers up to", example="100"),
            "right": _half("Right, one on a line", control="items", way="list"),
            "wrong": _half("Wrong, one on a line", control="items", way="list"),
            "called": Hint("What the right ones are called", example="animals", needs="right", way="list"),
        },
    ),
    "questions": Hint(
        control="questions",
        help="A kind of sum, or questions of your own.",
        parts=_SUMS | _QUESTION_FILE,
        is_open=True,
    ),
    "path": _half("Road"),
    "guide": _half(),
}
"""The kinds' own keys come right after `kind`."""

ENTRY = {
    "Puzzle": {
        "kind": _half("Kind of puzzle", help="A maze, or another puzzle that is solved with a line."),
        "shape": _half(
            help="The maze's outline: a shape, an animal, a word or your own drawing.",
            control="shape",
            takes=("emoji", "picture"),
            default="rectangle",
            parts=_SHAPE_PARTS,
        ),
        "roster": Hint(
            "Class list",
            "class",
            takes=("table",),
            main="file",
            parts={
                "file": _file("", "table"),
                **dict.fromkeys((*COLUMN_KEYS, "encoding"), _BY_TABLE),
                "same_maze": Hint("The same maze for all", "flag"),
                "name_order": _half(control="choice", names=dict.fromkeys(NAME_ORDERS, "")),
            },
        ),
        "title": Hint(help="The heading of each puzzle. {number} counts, and {name} is a pupil's."),
        "text": Hint("Story or instructions", "lines"),
        "count": _half("How many", help="A number, or fill: as many as the most pages allow."),
        "age": _half(example="6 or 5..8", help="From 3 to adult. It sets the size and the walls."),
        "size": _half(example="12x16", help="Columns x rows. 8x10..20x25 grows from maze to maze."),
        "per_page": _half("On a page"),
        "difficulty": Hint(control="ramp", sheds=True),
        "grid": _half(help="The shape of the cells."),
        "style": _half("Walls", help="How the walls are drawn."),
        "markers": Hint(
            "Start and finish",
            help="What stands at the way in and the way out.",
            is_open=True,
            parts={
                "start": _art(is_half=True),
                "finish": _art(is_half=True),
                "size": Hint("Size of those pictures", example="2.5cm", needs="start"),
            },
        ),
    },
    "Page": {
        "page": _file(
            "Your own page", "picture", "story", needs="page", help="A story or a picture, not mazes."
        ),
        "chapter": Hint("Chapter that starts here"),
        "decorate": Hint("Decorations", "arts", takes=("emoji", "picture")),
        "frame": _art(),
        "scene": _file(
            "",
            "picture",
            main="image",
            parts={
                "image": _file("", "picture"),
                "box": Hint("The maze’s place", "numbers", "12% 20% 88% 86%", "Left, top, right and bottom."),
            },
        ),
        "trail": Hint(
            "Word on the route",
            example="JUNGLE",
            parts={
                "count_by": Hint(example="3", way="count"),
                "from": _half(needs="count_by", way="count"),
                "length": _half(needs="count_by", way="count"),
                "items": _half("Or a list, one on a line", control="items", way="list"),
                "decoys": _half("Its decoys", control="items", way="list"),
            },
        ),
        "decoys": Hint(needs="trail", help="False letters off the route. Graded gives easier levels fewer."),
        "level": _half("Word beside the stars"),
        "text_size": _half("Smallest type", "18pt"),
        "colors": _COLORS,
        "art": Hint("Print the shape’s picture", "flag", needs="shape"),
        "outline": _half(needs="shape"),
        "rotate": _half("Turn to fit"),
    },
    "Class": {
        "levels": Hint(control="levels", needs="roster", help="Each level can have work of its own."),
        "collate": Hint("Order", needs="roster", names=_ORDERS),
    },
    "More": {
        "generator": Hint(names={"dfs": "Depth first"}),
        "gates": Hint(),
        "wall": _half("Wall thickness", "2pt"),
        "corridor": _half("Corridor width", "8mm"),
        "braid": _half("Loops", help="The share of dead ends that are opened, such as 30%."),
        "one_route": _half(
            "Loops off the route",
            help="Keeps one way through. Automatic does so for a word on the route.",
            names={"auto": "Automatic"},
        ),
        "weave": _half("Bridges", help="The share of possible crossings that are made, such as 80%."),
        "effort": _half(
            example="200", help="In place of a difficulty: the work that solving it should take."
        ),
        "percentile": _half(needs="difficulty"),
        "fair": Hint("Only fair routes"),
        "fit": Hint("Fit the size to the age", needs="age"),
        "seed": _half(),
        "reroll": _half(
            "Replaced mazes", help="Another maze adds its place in the entry here.", control="numbers"
        ),
    },
}

_MATTER = {"belongs-to": "This book belongs to"}
_TRIMS = ("5.5x8.5in", "6x9in", "7x10in", "8.25x11in", "8.5x8.5in", "8.5x11in")
_OUTPUTS = {
    **{each: each.upper() for each in ("svg", "png", "html", "pdf")},
    "site": "Web site",
    "pages": "Each page as a picture",
    "listing": "Pictures for a shop",
}

BOOK = {
    "Book": {
        "title": Hint(),
        "subtitle": Hint(),
        "author": Hint(),
        "theme": Hint(control="theme"),
        "paper": _half(
            example="8x10in",
            help="A pack to download can have several papers, with the same mazes on each.",
            default="letter",
            first=("letter", "a4", *_TRIMS),
            names={each: each.replace("x", " × ").replace("in", " in") for each in _TRIMS},
        ),
        "ink": _half(
            help="Automatic is colour at home and black at a printer. KDP’s standard colour is cheaper.",
            names={"color": "Colour", "standard-color": "Standard colour"},
        ),
        "answers": _half(names={"back": "At the back", "after": "After each", "separate": "A file apart"}),
        "answers_per_page": _half("Answers on a page", needs="answers"),
        "language": Hint(names=LANGUAGES),
        "seed": Hint(control="seed", help="Any number or word. Another seed gives other mazes."),
    },
    "Cover": {
        "cover": Hint(
            help="Front, spine and back, in a file of their own. A printer always gets one.",
            is_open=True,
            parts={
                "image": _file("Your own artwork", "picture"),
                "blurb": Hint("Text on the back", "lines"),
                "title": Hint("Print the title", "flag", default="true", needs="image"),
                "maze": _half("Front maze’s number", "3", needs="!image"),
                "mascot": _art(is_half=True),
                "badge": _half(example="Ages 4–8"),
                "highlight": _half("Largest word"),
                "spine": Hint("Spine width, if the printer gives one", example="0.25in"),
                "barcode": Hint("Barcode of the ISBN", "flag"),
            },
        ),
        "isbn": Hint("ISBN", example="978-0-306-40615-7"),
    },
    "Pages": {
        "front_matter": Hint("Before the mazes", "checks", takes=("picture", "story"), names=_MATTER),
        "back_matter": Hint(
            "At the end", "checks", takes=("picture", "story"), names=_MATTER, never=("cover",)
        ),
        "name_line": Hint(
            "A line for name and date", help="It makes loose sheets: no title page or numbers."
        ),
        "stars": _half(default="true", names={"book": "Across this book"}),
        "single_sided": _half("One side only", default="false"),
        "font": _half(takes=("font",)),
        "text_size": _half("Smallest type", "18pt"),
        "colors": _COLORS,
    },
    "Print": {
        "print": Hint("Printed by", names={"home": "You", "kdp": "Amazon KDP"}, sheds=True),
        "binding": _half(needs="print"),
        "stock": _half(needs="print"),
        "bleed": Hint(needs="print"),
        "booklet": Hint("A booklet to fold", needs="!print"),
        "year": _half(),
        "max_pages": _half("The most pages", help="An entry with fill as its count grows to this many."),
        "outputs": Hint("Files to make", "checks", names=_OUTPUTS),
    },
    "Gallery": {
        "site": Hint(
            "Make a web site",
            sheds=True,
            is_open=True,
            parts={
                "url": Hint("Its address", example="https://example.org/mazes"),
                "answers": Hint(
                    "Show the answers",
                    "flag",
                    help="Unless you say, only if the book has them and no class list.",
                ),
                "names": Hint("Show pupils’ names", "flag"),
            },
        ),
        "qr": Hint("QR codes", needs="site"),
    },
    "More": {
        "collate": Hint("Order of a class’s sheets", needs="roster", names=_ORDERS),
        "avoid": _file("Avoid the mazes of", "manifest", help="The manifest.json of an earlier volume."),
        "wording": Hint(parts={key: Hint(example=text) for key, text in words("en", {}).items()}),
    },
}
