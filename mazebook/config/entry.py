"""An entry of `pages` asks for mazes that are made alike. Its keys are declared in the studio's order."""

from bisect import bisect_right
from collections.abc import Mapping
from functools import cache, partial
from itertools import accumulate
from typing import Any, Literal

from mazebook.config import entry_readers
from mazebook.config.ages import parse_age
from mazebook.config.story import read_page
from mazebook.config.wording import catalogue
from mazebook.config.worlds import WORLDS, read_world
from mazebook.core import values
from mazebook.core.errors import InputError, refuse
from mazebook.core.files import Folder
from mazebook.core.keys import Field, Key, Model
from mazebook.core.readers import (
    FLAG,
    LENGTH,
    LINE,
    named,
    ramped,
    read_parts,
    reader,
    scalar,
    several,
    turns,
    whole,
)
from mazebook.core.values import Ramp
from mazebook.core.words import section
from mazebook.kinds.registry import KINDS, implying_key
from mazebook.maze.draw.styles import STYLES
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids.registry import TILINGS, Size, parse_size
from mazebook.maze.making.levels import DIFFICULTIES, LEVELS
from mazebook.maze.making.recipe import GATES, PLACES, PLAIN
from mazebook.maze.ramparts.materials import MATERIALS
from mazebook.maze.shapes.drawings import drawings
from mazebook.maze.shapes.reading import SHAPES, read_shape, read_tone

MAX_MAZES = 5000
MAX_EFFORT = 100_000
MOST_LEVELS = 50
MOST_TO_SPOT = 6
ROADS = "roads"
WITH_WALLS = frozenset(
    {"generator", "shape", "tone", "outline", "gates", "style", "material", "art", "rotate"}
    | {"decorate", "scene", "scenery"}
)
"""A maze of roads has no use for these keys."""
PER_PAGE = (1, 2, 3, 4, 6, 9)
OUTLINES = ("cells", "smooth")
DECOYS = ("all", "graded")
COLLATIONS = {"pupil": "A packet for each pupil", "sheet": "A pile for each sheet"}
_GRID_ALIASES = {
    "hexagon": "hex",
    "hexagonal": "hex",
    "triangular": "triangle",
    "circular": "polar",
    "octagonal": "octagon",
    "voronoi": "organic",
}
_GENERATOR_ALIASES = {alias: name for name, each in GENERATORS.items() for alias in each.aliases}
_SWATCH = {
    "paper": "9x11cm",
    "theme": "minimal",
    "ink": "color",
    "seed": "3",
    "wall": "3.2pt",
    "markers": "none",
}


def _parse_per_page(text: str) -> int:
    if values.tidy(text) not in map(str, PER_PAGE):
        choices = ", ".join(map(str, PER_PAGE))
        raise InputError(f'"{text}" mazes do not share a page evenly; choose from {choices}')
    return int(values.tidy(text))


def _parse_count(text: str) -> int | Literal["fill"]:
    if values.tidy(text) == "fill":
        return "fill"
    return values.parse_whole(text, 1, MAX_MAZES, "mazes in a book")


def _parse_one_route(text: str) -> bool | Literal["auto"]:
    return "auto" if values.tidy(text) == "auto" else values.parse_flag(text)


def _parse_rotate(text: str) -> bool:
    try:
        return values.bare(text) == "auto" or values.parse_flag(text)
    except InputError:
        raise InputError(f'unknown value "{text}"; choose from false, auto') from None


def _parse_difficulty(text: str) -> Ramp[str]:
    ramp = values.parse_ramp(text, partial(values.parse_name, what="difficulty", names=DIFFICULTIES))
    if ramp.first != ramp.last and "any" in (ramp.first, ramp.last):
        raise InputError('"any" is no level, so a ramp cannot start or end there; use beginner..expert')
    return ramp


def _parse_size(text: str) -> Ramp[Size]:
    ramp = values.parse_ramp(text, parse_size)
    mixed = (ramp.first.rows is None) != (ramp.last.rows is None)
    return Ramp(Size(*ramp.first.both), Size(*ramp.last.both)) if mixed else ramp


@reader()
def _read_level(value: Any, folder: Folder) -> "Entry":
    """Read a level's entry keys. A level that has none does the entry's own work."""
    value = {} if value is None else value
    if not isinstance(value, dict):
        raise InputError("a level has entry keys; write, for example, {age: 6, trail: cat}")
    for name, key in Entry.KEYS.items():
        if key.whole_class and name in value:
            raise refuse(name, f'"{name}" is the same for every level; move it to the entry')
    if str(value.get("trail", "")).lower() in ("none", "false"):  # in an entry that is a word like any other
        value = {**value, "trail": ""}
    return Entry(
        read_parts(value, folder, {name: key for name, key in Entry.KEYS.items() if not key.whole_class})
    )


@reader(plain="keys only", absent={})
def _read_levels(value: Any, folder: Folder) -> Mapping[str, "Entry"]:
    if not (value and isinstance(value, dict)):
        raise InputError(
            "each level has a name and entry keys; write, for example, {Red: {age: 5}, Blue: {age: 9}}"
        )
    if len(value) > MOST_LEVELS:
        raise InputError(f"{len(value):,} levels are over the limit of {MOST_LEVELS}; merge some")
    for name in value:
        values.parse_line(name)
    return read_parts(value, folder, dict.fromkeys(value, Key(_read_level)))


read_per_page = scalar(_parse_per_page, [*map(str, PER_PAGE)])
read_collation = named(
    "collation", COLLATIONS, {"student": "pupil", "pupils": "pupil", "sheets": "sheet", "day": "sheet"}
)


class Entry(Model):
    """An entry is some mazes, or a page of the author's own.

    Every kind of puzzle can use a key unless some kind lists it in `Kind.keys`. Then only those kinds can.
    """

    kind = Key(
        turns(named("kind", KINDS)),
        "A maze, or another puzzle that is solved with a line.",
        default=PLAIN,
        manual="Each [kind](kinds.md) uses only some of these keys. `rule`, `quiz` and `trace` are for "
        "[worksheets](worksheets.md).",
        form=Field(
            "Kind of puzzle",
            tab="Puzzle",
            labels=section(catalogue("en"), "kind"),
            swatch={"paper": "11x14cm", "theme": "kids", "seed": "3", "age": "5"},
            is_half=True,
        ),
        lists={"kinds": KINDS},
        changes_maze=True,
    )
    world = Key(
        turns(read_world),
        "A place for the maze to be in, with roads, scenery, a hero and a goal.",
        manual="It can be a YAML file of your own, and implies `grid: roads`. See [Worlds](worlds.md).",
        form=Field(
            tab="Puzzle",
            takes=("world",),
            first=("none",),
            swatch={"paper": "13x16cm", "theme": "kids", "ink": "color", "seed": "3", "age": "4"},
            is_half=True,
        ),
        lists={"worlds": WORLDS, "drawings": drawings()},
    )
    shape = Key(
        turns(read_shape, most=None),
        "The maze's outline: a shape, an emoji, an icon, a word or your own drawing.",
        default="rectangle",
        manual="See [Shapes](pictures.md#shapes).",
        form=Field(
            tab="Puzzle",
            control="shape",
            takes=("icon", "emoji", "picture"),
            swatch={**_SWATCH, "size": "9"},
            is_half=True,
        ),
        lists={"shapes": SHAPES},
        changes_maze=True,
    )
    tone = Key(
        turns(read_tone),
        "A photograph, a drawing or an emoji, which the walls draw by their weight.",
        manual="It can be an icon too, and implies `grid: flow`. See [Pictures](pictures.md#tone).",
        form=Field(
            "Picture in the walls",
            tab="Puzzle",
            control="art",
            takes=("picture", "icon", "emoji"),
            is_half=True,
        ),
        changes_maze=True,
    )
    roster = Key(
        entry_readers.read_roster,
        "A class list, which gives a sheet for each pupil.",
        manual="A plain value is the file. See [Class lists](class-lists.md).",
        form=Field("Class list", tab="Puzzle", control="class", takes=("table",), main_part="file"),
        books_only=True,
        whole_class=True,
    )
    title = Key(
        turns(LINE, most=None),
        "The heading of each puzzle. {number} counts, and {name} is a pupil's.",
        manual="With a roster, `{first_name}` and any `{Column}` work too.",
        form=Field(tab="Puzzle"),
    )
    text = Key(
        turns(scalar(values.parse_text), most=None),
        "A line of story or instructions under the heading, with the same marks.",
        form=Field("Story or instructions", tab="Puzzle", control="lines"),
    )
    count = Key(
        scalar(_parse_count),
        "A number of mazes, or fill: as many as the most pages allow.",
        default="1",
        manual="`fill` needs `max_pages`, and only one entry can have it.",
        form=Field("How many", tab="Puzzle", is_half=True),
        books_only=True,
        whole_class=True,
    )
    age = Key(
        turns(ramped(scalar(parse_age)), most=None),
        "From 3 to adult. It sets the size and the walls.",
        manual="A span such as `6-8` means its middle, and 14 is adult. The build warns of corridors too "
        "narrow for the age.",
        form=Field(tab="Puzzle", example="6 or 5..8", is_half=True),
        changes_maze=True,
    )
    size = Key(
        turns(scalar(_parse_size), most=None),
        "Columns x rows, such as 12x16. 8x10..20x25 grows from maze to maze.",
        manual="One number is a square's side, a shape's longer side or a polar grid's rings. When absent "
        "it follows from `corridor`, else `age`, else `effort`, else `difficulty`.",
        form=Field(tab="Puzzle", example="12x16", is_half=True),
        changes_maze=True,
    )
    per_page = Key(
        turns(read_per_page, most=None, by_page=True),
        "How many mazes share a page.",
        default="1",
        manual="With `3`, a size that you leave open suits the strip. Mazes in a row with the same number "
        "share pages, across entries too, until a chapter starts.",
        form=Field("On a page", tab="Puzzle", is_half=True),
        books_only=True,
        whole_class=True,
    )
    difficulty = Key(
        turns(scalar(_parse_difficulty, DIFFICULTIES), most=None),
        "How tricky it is, among mazes of this size, grid and generator.",
        default="any",
        manual="`any` is the generator's first maze, and `fiendish` is built to mislead. See "
        "[Difficulty](difficulty.md).",
        form=Field(tab="Puzzle", control="ramp", clears_dependents=True),
        lists={"difficulties": DIFFICULTIES},
        changes_maze=True,
    )
    grid = Key(
        turns(named("grid", TILINGS, _GRID_ALIASES), most=None),
        "The shape of the cells.",
        default="square",
        form=Field(tab="Puzzle", swatch={**_SWATCH, "size": "6"}, is_half=True),
        lists={"grids": TILINGS},
        changes_maze=True,
    )
    style = Key(
        turns(named("style", STYLES, {"line": "lines", "tube": "tubes", "round": "rounded"}), most=None),
        "How the walls are drawn.",
        default="lines",
        manual="`path` draws only the corridors' centre lines, and `ramparts` a "
        "[citadel](pictures.md#ramparts).",
        form=Field(
            "Walls", tab="Puzzle", swatch={**_SWATCH, "size": "5"}, clears_dependents=True, is_half=True
        ),
        lists={"styles": STYLES},
    )
    material = Key(
        turns(named("material", ("auto", *MATERIALS), {"aegean": "whitewash"})),
        "What ramparts are built of. Auto takes each in turn.",
        default="auto",
        manual="See [Pictures](pictures.md#ramparts).",
        form=Field(tab="Puzzle", labels={"auto": "Automatic"}, needs="style=ramparts", is_half=True),
        lists={"materials": MATERIALS},
    )
    markers = Key(
        turns(entry_readers.read_markers, most=None),
        "What stands at the way in and the way out.",
        default="arrows",
        manual="`{start: 🐭, finish: 🧀}` takes emoji, their names or image files.",
        form=Field("Start and finish", tab="Puzzle", is_open=True),
        lists={"markers": entry_readers.MARKERS},
    )
    page = Key(
        turns(read_page, most=None),
        "A page of your own instead of mazes: a story in Markdown, or a picture.",
        manual="It can have a `chapter` and a `frame`.",
        form=Field("Your own page", tab="Page", control="art", takes=("picture", "story"), needs="page"),
        books_only=True,
        whole_class=True,
        suits_own_page=True,
    )
    chapter: Key[str | None] = Key(
        LINE,
        "The title of a chapter that starts here.",
        manual="With a roster it heads each pupil's sheet.",
        form=Field("Chapter that starts here", tab="Page"),
        books_only=True,
        whole_class=True,
        suits_own_page=True,
    )
    spot = Key(
        turns(ramped(whole(0, MOST_TO_SPOT))),
        "How many sorts of thing are hidden in a world, to be found and counted.",
        default="0",
        form=Field("Things to spot", tab="Page", needs="world"),
    )
    decorate = Key(
        entry_readers.read_decorations,
        "Emoji, images or a folder of them, for the empty room round the maze.",
        manual="See [Pictures](pictures.md#round-the-maze).",
        form=Field("Decorations", tab="Page", control="arts", takes=("drawing", "emoji", "picture")),
    )
    frame = Key(
        turns(entry_readers.read_frame, most=None, by_page=True),
        "An image, or an emoji to repeat, round the page.",
        manual="See [Pictures](pictures.md#round-the-maze).",
        form=Field(tab="Page", control="art", takes=("emoji", "picture")),
        suits_own_page=True,
    )
    scenery = Key(
        turns(read_world),
        "A world whose sky and scenery fill the page round a maze with walls.",
        manual="See [Worlds](worlds.md).",
        form=Field(tab="Page", takes=("world",), first=("none",), is_half=True),
    )
    scene = Key(
        turns(entry_readers.read_scene),
        "A whole-page picture, and the maze's place on it.",
        manual="`box` is `[left, top, right, bottom]`, in percent.",
        form=Field(tab="Page", control="art", takes=("picture",), main_part="image"),
    )
    trail = Key(
        turns(entry_readers.read_trail, most=None),
        "A word, a count or a list along the route, among decoys.",
        manual="See [Trails](kinds.md#trails).",
        form=Field("Word on the route", tab="Page", example="JUNGLE"),
    )
    decoys = Key(
        named("decoys", DECOYS),
        "False letters off the route. Graded gives easier levels fewer.",
        default="graded",
        form=Field(tab="Page", needs="trail"),
        lists={"decoys": DECOYS},
    )
    working = Key(
        turns(FLAG),
        "Numbered lines under a quiz, for the working.",
        default="false",
        form=Field("Lines for the working", tab="Page"),
    )
    level = Key(
        turns(LINE),
        "Your own word beside the stars, such as Warm-up.",
        manual="See [Difficulty](difficulty.md#effort-and-stars).",
        form=Field("Word beside the stars", tab="Page", is_half=True),
        whole_class=True,
    )
    rating = Key(
        turns(whole(1, len(LEVELS))),
        "Your own number of stars, from 1 to 5.",
        manual="See [Difficulty](difficulty.md#effort-and-stars).",
        form=Field("Stars", tab="Page", is_half=True),
        whole_class=True,
    )
    text_size = Key(
        turns(scalar(values.parse_text_size)),
        "No type on its pages is smaller than this, such as 18pt.",
        manual="See [Large print](worksheets.md#large-print).",
        form=Field("Smallest type", tab="Page", example="18pt", is_half=True),
        follows_book=True,
    )
    colors = Key(
        turns(entry_readers.read_colors),
        "Colours for these mazes alone, over the book's.",
        form=Field("Colours", tab="Page"),
    )
    art = Key(
        turns(FLAG),
        "Print a smooth shape's own picture with the maze.",
        default="true",
        form=Field("Print the shape’s picture", tab="Page", needs="shape"),
    )
    outline = Key(
        turns(named("outline", OUTLINES)),
        "A staircase of whole cells, or the shape's true line.",
        default="smooth",
        manual="See [Pictures](pictures.md).",
        form=Field(tab="Page", needs="shape", is_half=True),
        lists={"outlines": OUTLINES},
        changes_maze=True,
    )
    rotate = Key(
        turns(scalar(_parse_rotate, ("false", "auto"))),
        "Turn a wide maze to fill an upright page.",
        default="false",
        form=Field("Turn to fit", tab="Page", is_half=True),
    )
    levels = Key(
        _read_levels,
        "The class list's own levels, each with entry keys for its work.",
        manual="Write `{Red: {age: 5}, Blue: {age: 9}}`. See [Worksheets](worksheets.md#levels-and-a-week).",
        form=Field(tab="Class", control="levels", needs="roster"),
        books_only=True,
        whole_class=True,
    )
    collate: Key[str | None] = Key(
        read_collation,
        "A packet for each pupil, or a pile of each sheet.",
        manual="See [Worksheets](worksheets.md#levels-and-a-week).",
        follows_book=True,
        form=Field("Order", tab="Class", needs="roster", labels=COLLATIONS),
        lists={"collations": COLLATIONS},
        books_only=True,
        whole_class=True,
    )
    generator = Key(
        turns(named("generator", GENERATORS, _GENERATOR_ALIASES), most=None),
        "The algorithm that carves the maze.",
        default="dfs",
        manual="See [Generators](statistics.md).",
        form=Field(labels={"dfs": "Depth first"}, swatch={**_SWATCH, "size": "11"}),
        lists={"generators": GENERATORS},
        changes_maze=True,
    )
    gates = Key(
        turns(entry_readers.read_gates, most=None),
        "Where the start and the finish are.",
        default="auto",
        manual="`corners` is top left to bottom right. `auto` goes to the centre of a polar grid, left to "
        "right through one line of text and wide shapes, and otherwise top to bottom. `through` leads "
        "through the whole of a letter. Or give a "
        "place for each, as below.",
        lists={"gates": GATES, "gate places": PLACES},
        changes_maze=True,
    )
    wall = Key(
        turns(ramped(LENGTH), most=None),
        "The walls' thickness in pt, mm, cm or in. When absent it follows the cells' size.",
        form=Field("Wall thickness", example="2pt", is_half=True),
    )
    corridor = Key(
        turns(ramped(LENGTH), most=None),
        "The least corridor width, such as 10mm. Without a size, the maze is the largest that keeps it.",
        form=Field("Corridor width", example="8mm", is_half=True),
        changes_maze=True,
    )
    braid = Key(
        turns(ramped(scalar(values.parse_share)), most=None),
        "The share of dead ends that are opened into loops, such as 30% or 0.3.",
        default="0",
        form=Field("Loops", is_half=True),
        changes_maze=True,
    )
    one_route = Key(
        scalar(_parse_one_route, ("auto", "true", "false")),
        "Keep those loops off the route, so that there is one way through. Auto does so for a trail.",
        default="auto",
        form=Field("Loops off the route", labels={"auto": "Automatic"}, is_half=True),
        changes_maze=True,
    )
    weave = Key(
        turns(ramped(scalar(values.parse_share)), most=None),
        "The share of possible crossings that are made, such as 80%. It needs the square grid, or roads.",
        default="0",
        form=Field("Bridges", is_half=True),
        changes_maze=True,
    )
    effort = Key(
        turns(ramped(whole(2, MAX_EFFORT)), most=None),
        "In place of a difficulty: the work that solving it should take, such as 200.",
        manual="It is met within 5%, or within 1 below 20. It can go with `fiendish`.",
        form=Field(example="200", is_half=True),
        changes_maze=True,
    )
    percentile = Key(
        turns(scalar(partial(values.parse_number, least=0, most=100)), most=None),
        "Where to aim within the difficulty's band.",
        manual="A manifest uses it to record a step of a ramp.",
        form=Field(needs="difficulty", is_half=True),
        changes_maze=True,
    )
    fair = Key(
        FLAG,
        "Take only a route that winds, forks and leaves the rim.",
        default="true",
        manual="See [Difficulty](difficulty.md#fair).",
        form=Field("Only fair routes"),
        changes_maze=True,
    )
    fit = Key(
        FLAG,
        "Shrink the size that age picks until its corridors suit that age on this page.",
        default="true",
        form=Field("Fit the size to the age", needs="age"),
        changes_maze=True,
    )
    seed = Key(
        turns(scalar(values.parse_seed), most=None),
        "The entry's own seed, which the book's does not affect.",
        form=Field(is_half=True),
        changes_maze=True,
    )
    reroll = Key(
        several(whole(1, MAX_MAZES), may_be_empty=True),
        "The mazes to replace, by their place in the entry, from 1.",
        manual="`[7, 7]` replaces the seventh twice. A place past the entry's end is a warning.",
        form=Field("Replaced mazes", control="numbers", is_half=True),
        changes_maze=True,
        whole_class=True,
    )

    @property
    def has_only_roads(self) -> bool:
        return set(self.grid) == {ROADS} or (any(self.world) and "grid" not in self.given)

    @property
    def implied_kinds(self) -> tuple[str, ...]:
        """Return the kinds that its keys ask for without the key `kind`, as `rule` does."""
        return tuple(name for name in KINDS if implying_key(name) in self.given)

    @property
    def usable_keys(self) -> set[str]:
        """Return the keys that at least one of its kinds can use."""
        return {key for kind in self.kind for key in keys_of(kind)}

    def at(self, position: int) -> "Entry":
        """Return the entry for the puzzle at this position: its kind, without the keys of the other kinds."""
        kind = self.kind[position % len(self.kind)]
        unused = (
            WITH_WALLS
            if self.grid[position % len(self.grid)] == ROADS and "world" in keys_of(kind)
            else {"world", "spot"}
        )
        if "world" not in keys_of(kind) and self.has_only_roads and "world" in self.usable_keys:
            unused |= {"grid"}
        return self.without((self.given.keys() - keys_of(kind)) | unused).having(kind=(kind,))

    def page_at(self, position: int) -> int:
        """Return which of the entry's pages holds the puzzle at this position. Both count from 0."""
        rounds, within = divmod(position, sum(self.per_page))
        return rounds * len(self.per_page) + bisect_right([*accumulate(self.per_page)], within)

    @property
    def copies(self) -> int:
        """Return how many mazes each one of `count` stands for."""
        return len(self.roster.class_list.pupils) if self.roster else 1


KIND_OPTIONS = {name: key for each in KINDS.values() for name, key in each.options.items()}
"""The kinds declare these keys themselves. They stand right after `kind`, and `entry[name]` reads them."""
Entry.KEYS = {"kind": Entry.kind, **KIND_OPTIONS, **Entry.KEYS}


@cache
def keys_of(kind: str) -> tuple[str, ...]:
    """Return the entry keys that a kind of puzzle can use: those that all can, and then its own."""
    reserved = {*KIND_OPTIONS, *(name for each in KINDS.values() for name in each.keys)}
    return *(name for name in Entry.KEYS if name not in reserved), *KINDS[kind].options, *KINDS[kind].keys
