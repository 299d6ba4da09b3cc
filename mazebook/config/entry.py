"""One entry of `pages`. Its lists take turns from maze to maze, and its ramps run across its mazes."""

from bisect import bisect_right
from collections.abc import Mapping
from functools import partial
from itertools import accumulate
from typing import Annotated, Any, Literal

from mazebook.config import entry_values, names, picture_values
from mazebook.config.ages import parse_age
from mazebook.config.entry_values import Roster, Story
from mazebook.config.gate_values import GATES_SCHEMA, read_gates
from mazebook.config.kind_keys import KindKeys
from mazebook.config.trail_values import TRAIL_SCHEMA, read_trail
from mazebook.core import values
from mazebook.core.errors import InputError, refuse
from mazebook.core.files import Folder
from mazebook.core.images import Picture
from mazebook.core.keys import (
    FLAG,
    NUMBER,
    TEXT,
    Key,
    Schema,
    choice,
    keyed,
    limited_turns,
    mapping,
    or_mapping,
    ramped,
    scalar,
    turns,
)
from mazebook.core.values import Ramp
from mazebook.kinds.registry import KINDS
from mazebook.maze.draw.look import Art, Markers, Scene
from mazebook.maze.draw.styles.registry import STYLES
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids.registry import TILINGS, Size, parse_size
from mazebook.maze.making.levels import DIFFICULTIES
from mazebook.maze.making.recipe import PLAIN, Places
from mazebook.maze.making.trail import Trail
from mazebook.maze.shapes.shape import RECTANGLE, Shape

MAX_MAZES = 5000
MAX_EFFORT = 100_000
MOST_LEVELS = 50
OF_THE_WHOLE_CLASS = (
    "count",
    "per_page",
    "roster",
    "levels",
    "collate",
    "reroll",
    "chapter",
    "page",
    "level",
)
PER_PAGE = (1, 2, 3, 4, 6, 9)
BY_THE_PAGE = ("per_page", "frame")
"""The lists of these keys take turns from page to page."""


def parse_per_page(text: str) -> int:
    if values.tidy(text) not in map(str, PER_PAGE):
        raise InputError(
            f'"{text}" mazes do not share a page evenly; choose from {", ".join(map(str, PER_PAGE))}'
        )
    return int(values.tidy(text))


def _parse_count(text: str) -> int | Literal["fill"]:
    return (
        "fill" if values.tidy(text) == "fill" else values.parse_whole(text, 1, MAX_MAZES, "mazes in a book")
    )


def _parse_one_route(text: str) -> bool | Literal["auto"]:
    return "auto" if values.tidy(text) == "auto" else values.parse_flag(text)


def _parse_difficulty(text: str) -> Ramp[str]:
    ramp = values.parse_ramp(text, names.difficulty_name)
    if ramp.first != ramp.last and "any" in (ramp.first, ramp.last):
        raise InputError('"any" is no level, so a ramp cannot start or end there; use beginner..expert')
    return ramp


def _parse_size(text: str) -> Ramp[Size]:
    ramp = values.parse_ramp(text, parse_size)
    mixed = (ramp.first.rows is None) != (ramp.last.rows is None)
    return Ramp(Size(*ramp.first.both), Size(*ramp.last.both)) if mixed else ramp


def _read_level(value: Any, folder: Folder) -> "Entry":
    """A level that is named and no more does the entry's own work."""
    value = {} if value is None else value
    fields = {key: field for key, field in Entry.model_fields.items() if key not in OF_THE_WHOLE_CLASS}
    if isinstance(value, dict) and (key := next((key for key in OF_THE_WHOLE_CLASS if key in value), None)):
        raise refuse(key, f'"{key}" is the same for every level; move it to the entry')
    if not isinstance(value, dict):
        raise InputError("a level has entry keys; write, for example, {age: 6, trail: cat}")
    if str(value.get("trail", "")).lower() in ("none", "false"):  # in an entry that is a word like any other
        value = {**value, "trail": ""}
    given = keyed(value, folder, {key: field.metadata[0].reader for key, field in fields.items()})
    return Entry.model_construct(set(given), **given)


def _read_levels(value: Any, folder: Folder) -> dict[str, "Entry"]:
    if not (value and isinstance(value, dict)):
        raise InputError(
            "each level has a name and entry keys; write, for example, {Red: {age: 5}, Blue: {age: 9}}"
        )
    if len(value) > MOST_LEVELS:
        raise InputError(f"{len(value):,} levels are over the limit of {MOST_LEVELS}; merge some")
    for name in value:
        values.parse_line(name)
    return keyed(value, folder, dict.fromkeys(value, _read_level))


LEVELS_SCHEMA: Schema = {"type": "object", "additionalProperties": {"type": ["object", "null"]}}
_SCENE = or_mapping(TEXT, "image", box={"type": "array", "items": NUMBER, "minItems": 4, "maxItems": 4})


class Entry(KindKeys):
    """Mazes made alike, or a page of the author's own."""

    kind: Annotated[
        tuple[str, ...], limited_turns(scalar(names.kind_name), choice(KINDS), "The kind of puzzle.")
    ] = (PLAIN,)
    count: Annotated[
        int | Literal["fill"],
        Key(scalar(_parse_count), NUMBER, "How many mazes; fill uses up max_pages."),
    ] = 1
    per_page: Annotated[
        tuple[int, ...], turns(scalar(parse_per_page), choice(PER_PAGE), "Mazes on a page.")
    ] = (1,)
    size: Annotated[
        tuple[Ramp[Size], ...], turns(scalar(_parse_size), NUMBER, "Columns x rows, or one number.")
    ] = ()
    generator: Annotated[
        tuple[str, ...],
        turns(scalar(names.generator_name), choice(GENERATORS), "The algorithm that carves."),
    ] = ("dfs",)
    difficulty: Annotated[
        tuple[Ramp[str], ...],
        turns(scalar(_parse_difficulty), choice(DIFFICULTIES), "How tricky, among mazes of this size."),
    ] = (Ramp("any", "any"),)
    percentile: Annotated[
        tuple[float, ...],
        turns(
            scalar(partial(values.parse_number, least=0, most=100)), NUMBER, "Where to aim within the level."
        ),
    ] = ()
    effort: Annotated[
        tuple[Ramp[int], ...],
        turns(ramped(partial(values.parse_whole, least=2, most=MAX_EFFORT)), NUMBER, "An absolute target."),
    ] = ()
    fair: Annotated[
        bool, Key(scalar(values.parse_flag), FLAG, "Only routes that wind, fork and leave the rim.")
    ] = False
    gates: Annotated[tuple[str | Places, ...], turns(read_gates, GATES_SCHEMA, "Start and finish.")] = (
        "auto",
    )
    grid: Annotated[tuple[str, ...], turns(scalar(names.grid_name), choice(TILINGS), "The cells.")] = (
        "square",
    )
    shape: Annotated[
        tuple[Shape, ...],
        turns(
            entry_values.read_shape,
            entry_values.SHAPE_SCHEMA,
            "The outline.",
        ),
    ] = (RECTANGLE,)
    outline: Annotated[
        tuple[str, ...],
        limited_turns(
            scalar(names.outline_name), choice(names.OUTLINES), "Whole cells, or the shape's true line."
        ),
    ] = ("cells",)
    braid: Annotated[
        tuple[Ramp[float], ...], turns(ramped(values.parse_share), NUMBER, "The share of dead ends opened.")
    ] = (Ramp(0.0, 0.0),)
    one_route: Annotated[
        bool | Literal["auto"],
        Key(
            scalar(_parse_one_route),
            choice(("auto", True, False)),
            "Keep loops off the route; auto does so for a trail.",
        ),
    ] = False
    weave: Annotated[
        tuple[Ramp[float], ...],
        turns(ramped(values.parse_share), NUMBER, "The share of possible crossings made."),
    ] = (Ramp(0.0, 0.0),)
    seed: Annotated[tuple[str, ...], turns(scalar(values.parse_seed), TEXT, "The entry's own seed.")] = ()
    reroll: Annotated[
        tuple[int, ...],
        turns(
            scalar(partial(values.parse_whole, least=1, most=MAX_MAZES)),
            NUMBER,
            "Positions to replace.",
            True,
        ),
    ] = ()
    age: Annotated[
        tuple[Ramp[int], ...], turns(ramped(parse_age), NUMBER, "Sets size, corridor and wall.")
    ] = ()
    fit: Annotated[
        bool, Key(scalar(values.parse_flag), FLAG, "Shrink the size that age picks until its corridors suit.")
    ] = False
    roster: Annotated[
        Roster | None,
        Key(
            entry_values.read_roster,
            or_mapping(TEXT, *entry_values.ROSTER_KEYS),
            "A class list: a sheet for each pupil.",
        ),
    ] = None
    levels: Annotated[
        Mapping[str, Any],
        Key(_read_levels, LEVELS_SCHEMA, "The class list's own levels, each with entry keys."),
    ] = {}
    collate: Annotated[
        str | None,
        Key(
            scalar(names.collate_name),
            choice(names.COLLATIONS),
            "A packet for each pupil, or a pile of each sheet.",
        ),
    ] = None
    trail: Annotated[
        tuple[Trail | None, ...],
        turns(read_trail, TRAIL_SCHEMA, "A word, a count or a list on the route."),
    ] = ()
    decoys: Annotated[
        str, Key(scalar(names.decoys_name), choice(names.DECOYS), "graded gives easier levels fewer.")
    ] = "all"
    style: Annotated[tuple[str, ...], turns(scalar(names.style_name), choice(STYLES), "The walls.")] = (
        "lines",
    )
    wall: Annotated[
        tuple[Ramp[float], ...], turns(ramped(values.parse_length_pt), TEXT, "Wall thickness.")
    ] = ()
    corridor: Annotated[
        tuple[Ramp[float], ...], turns(ramped(values.parse_length_pt), TEXT, "The least corridor width.")
    ] = ()
    markers: Annotated[
        tuple[Markers, ...],
        turns(
            picture_values.read_markers,
            or_mapping(choice(names.MARKERS), "start", "finish", "size"),
            "At the gates.",
        ),
    ] = (Markers(),)
    art: Annotated[
        tuple[bool, ...],
        limited_turns(scalar(values.parse_flag), FLAG, "Print a smooth shape's own picture."),
    ] = (True,)
    rotate: Annotated[
        tuple[bool, ...],
        limited_turns(
            scalar(picture_values.parse_rotate), choice((False, "auto")), "Turn a wide maze to fill its page."
        ),
    ] = (False,)
    decorate: Annotated[
        tuple[Art, ...],
        Key(picture_values.read_decorations, TEXT, "Emoji, images or a folder, for the empty room.", True),
    ] = ()
    scene: Annotated[
        tuple[Scene | None, ...],
        limited_turns(picture_values.read_scene, _SCENE, "A whole-page picture, and the maze's place on it."),
    ] = ()
    colors: Annotated[
        tuple[dict[str, str], ...],
        limited_turns(
            picture_values.read_colors, mapping(*picture_values.COLOR_KEYS), "Over the book's colors."
        ),
    ] = ()
    text_size: Annotated[
        tuple[float, ...],
        limited_turns(scalar(values.parse_text_size), TEXT, "No type on its pages is smaller."),
    ] = ()
    frame: Annotated[
        tuple[Art | None, ...], turns(entry_values.read_frame, TEXT, "An image or an emoji round the page.")
    ] = ()
    title: Annotated[
        tuple[str, ...], turns(scalar(values.parse_line), TEXT, "The heading; {number} works.")
    ] = ()
    text: Annotated[
        tuple[str, ...], turns(scalar(values.parse_text), TEXT, "A line of story or instructions.")
    ] = ()
    level: Annotated[
        tuple[str, ...], limited_turns(scalar(values.parse_line), TEXT, "Your own word beside the stars.")
    ] = ()
    chapter: Annotated[str | None, Key(scalar(values.parse_line), TEXT, "A chapter that starts here.")] = None
    page: Annotated[
        tuple[Story | Picture, ...],
        turns(entry_values.read_page, TEXT, "A Markdown or picture page, not mazes."),
    ] = ()

    def over(self, defaults: "Entry") -> "Entry":
        """With the defaults for the keys that it lacks and its kinds can use.

        `difficulty` and `effort` replace each other.
        """
        if "kind" not in self.model_fields_set and (implied := self.implied_kinds):
            return self.model_copy(update={"kind": implied}).over(defaults)
        if "kind" not in defaults.model_fields_set and (implied := defaults.implied_kinds):
            defaults = defaults.model_copy(update={"kind": implied})
        own = self.model_fields_set
        replaced = own | ({"difficulty", "effort", "percentile"} if own & {"difficulty", "effort"} else set())
        usable = (self if "kind" in own or "kind" not in defaults.model_fields_set else defaults).usable_keys
        return self.model_copy(
            update={key: getattr(defaults, key) for key in (defaults.model_fields_set & usable) - replaced}
        )

    @property
    def implied_kinds(self) -> tuple[str, ...]:
        return tuple(name for name, kind in KINDS.items() if kind.implied_by in self.model_fields_set)

    def at(self, position: int) -> "Entry":
        """For the puzzle at this position: where kinds take turns, without the keys of the others."""
        kind = self.kind[position % len(self.kind)]
        unused = self.model_fields_set.difference(KINDS[kind].usable_keys)
        reset = {key: Entry.model_fields[key].default for key in unused}
        return self.model_copy(update={**reset, "kind": (kind,)})

    def page_at(self, position: int) -> int:
        """Return which of the entry's pages holds the puzzle at this position. Both count from 0."""
        rounds, within = divmod(position, sum(self.per_page))
        return rounds * len(self.per_page) + bisect_right([*accumulate(self.per_page)], within)

    @property
    def usable_keys(self) -> set[str]:
        """Those that at least one of its kinds can use."""
        return {key for name in self.kind for key in KINDS[name].usable_keys}

    @property
    def copies(self) -> int:
        """How many mazes each one of `count` stands for."""
        return len(self.roster.class_list.pupils) if self.roster else 1
