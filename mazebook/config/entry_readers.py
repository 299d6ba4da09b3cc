"""These readers are for the values of an entry that are more than one word."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

from mazebook.config.roster import NAME_ORDERS, ClassList, read_class_list
from mazebook.config.roster.layout import COLUMN_KEYS
from mazebook.core.errors import InputError, in_file
from mazebook.core.files import Folder
from mazebook.core.geometry import Box
from mazebook.core.images import Picture
from mazebook.core.images.picture import IMAGE_ENDINGS
from mazebook.core.keys import Field, Key
from mazebook.core.notation import parse_label, split_label
from mazebook.core.readers import (
    FLAG,
    LINE,
    PICTURE,
    Reader,
    mapping_of,
    named,
    read_parts,
    reader,
    scalar,
    several,
    text_of,
    whole,
)
from mazebook.core.tables import ENCODING
from mazebook.core.values import (
    bare,
    parse_color,
    parse_length_pt,
    parse_name,
    parse_number,
    parse_text,
    parse_whole,
    tidy,
)
from mazebook.maze.draw.colors import TRANSPARENT
from mazebook.maze.draw.look import Markers, Scene
from mazebook.maze.making.recipe import CORNERS, GATES, PLACES, Place, Places
from mazebook.maze.making.trail import Trail
from mazebook.maze.shapes.drawings import Art
from mazebook.maze.shapes.reading import read_art

Parts = dict[str, Key[Any]]

FARTHEST_CELL = 1_000_000
WIDEST_CHAMBER = 100
LONGEST_TRAIL = 30
LONGEST_ITEM = 20
MOST_DECOYS = 200
MOST_DECORATIONS = 200
LEAST_MARKER_PT = 12
LEAST_SCENE_PERCENT = 10
MARKERS = ("arrows", "labels", "none")
OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
ART_FIELD = Field(control="art", takes=("drawing", "emoji", "picture"), is_half=True)


def says_none(value: Any) -> bool:
    return isinstance(value, str) and bare(value) in ("none", "false")


# Gates


@reader(names=PLACES, listed="fixed")
def _read_place(value: Any, folder: Folder) -> Place:
    if isinstance(value, str) and re.search(r"\d", value):
        value = re.split(r"\s*[,x×]\s*|\s+", value.strip("()[] "))
    if not isinstance(value, list):
        reversed_corners = {"-".join(corner.split("-")[::-1]): corner for corner in CORNERS}
        return parse_name(text_of(value), "place", PLACES, {"middle": "center", **reversed_corners})
    if len(value) != 2:
        raise InputError("a cell is a column and a row; write them as [3, 5]")
    column, row = (parse_whole(text_of(each), 1, FARTHEST_CELL) for each in value)
    return column, row


def _opposite(place: Place, otherwise: str) -> str:
    if isinstance(place, tuple) or place == "center":
        return otherwise
    return "-".join(OPPOSITE[side] for side in place.split("-"))


_GATES: Parts = {
    "start": Key(_read_place),
    "finish": Key(_read_place),
    "chamber": Key(whole(2, WIDEST_CHAMBER)),
}


@reader(names=GATES, parts=_GATES)
def read_gates(value: Any, folder: Folder) -> str | Places:
    """Read a name for both gates, or a place for each.

    A gate that is left out lies across from the other, or in the chamber if there is one.
    """
    if not isinstance(value, dict):
        return parse_name(text_of(value), "gates", GATES, {"furthest": "farthest", "corner": "corners"})
    given = read_parts(value, folder, _GATES)
    start, finish, chamber = given.get("start"), given.get("finish"), given.get("chamber", 0)
    start = start or _opposite(finish or "bottom", "top")
    finish = finish or ("center" if chamber and start != "center" else _opposite(start, "bottom"))
    if chamber and "center" not in (start, finish):
        raise InputError('a chamber holds the start or the finish; write "finish: center", or remove chamber')
    if start == finish and start not in OPPOSITE:
        raise InputError("the start and the finish are in one place; move one of them")
    return Places(start, finish, chamber)


# Trails


def _parse_decimal(text: str, least: int, most: int) -> Decimal:
    """Read a number that may have a decimal point or comma. "1,000" is a thousand."""
    if re.search("[/½¼¾]", text):
        raise InputError(f'"{text}" is a fraction; write it as a decimal, such as 0.5')
    if not re.fullmatch(r"-?\d{0,5}(\.\d{1,3}|,\d\d?)", number := tidy(text)):
        return Decimal(parse_whole(text, least, most))
    if not least <= (value := Decimal(number.replace(",", "."))) <= most:
        raise InputError(f'"{text}" is out of range; use a number from {least:,} to {most:,}')
    return value


def _parse_item(text: str) -> str:
    if not (item := " ".join(parse_label(text, LONGEST_ITEM).split())):
        raise InputError("an item is empty; write a word, a sum or an emoji, or remove it")
    return item


@reader(listed="whole")
def _read_items(value: Any, folder: Folder) -> tuple[str, ...]:
    """Read a list, or a line with commas or spaces between its items."""
    if isinstance(value, str):
        items = split_label(value, r"[,;]\s")
        value = items if len(items) > 1 else [*filter(None, split_label(value, r"\s"))]
    return several(scalar(_parse_item))(value, folder)


_OF_A_COUNT = Field(needs="count_by", group="count", is_half=True)
_COUNT: Parts = {
    "count_by": Key(
        scalar(partial(_parse_decimal, least=-1000, most=1000)), form=Field(example="3", group="count")
    ),
    "from": Key(scalar(partial(_parse_decimal, least=0, most=99_999)), form=_OF_A_COUNT),
    "length": Key(whole(2, LONGEST_TRAIL), form=_OF_A_COUNT),
}
_LIST: Parts = {
    name: Key(_read_items, form=Field(label, control="items", group="list", is_half=True))
    for name, label in {"items": "Or a list, one on a line", "decoys": "Its decoys"}.items()
}


def _counting_trail(value: dict[str, Any], folder: Folder) -> Trail:
    given = read_parts(value, folder, {**_COUNT, "items": _LIST["items"]})  # a slip may have meant items
    step, length = given.get("count_by", Decimal(0)), given.get("length", 10)
    first = given.get("from", step if step > 0 else -step * length)
    if not step or first + step * (length - 1) < 0:
        raise InputError("this count goes nowhere or below zero; write, for example, {count_by: 3}")
    places = max(0, *(-each.normalize().as_tuple().exponent for each in (step, first)))
    point = "," if any("," in value[key] for key in ("count_by", "from") if key in value) else "."
    return Trail.counting(int(step.scaleb(places)), int(first.scaleb(places)), length, places, point)


def _listed_trail(value: dict[str, Any], folder: Folder) -> Trail:
    given = read_parts(value, folder, _LIST)
    if not 2 <= len(items := given.get("items", ())) <= LONGEST_TRAIL:
        raise InputError(
            f"a trail has from 2 to {LONGEST_TRAIL} items; "
            + in_file("write, for example, items: [the, big, dog]", "put one on each line")
        )
    if len(decoys := given.get("decoys", ())) > MOST_DECOYS:
        raise InputError(f"over the limit of {MOST_DECOYS} decoys; leave some out")
    return Trail.listing(items, decoys)


@reader(parts=_COUNT | _LIST)
def read_trail(value: Any, folder: Folder) -> Trail | None:
    if isinstance(value, dict) and list(value.values()) != [None]:
        return _listed_trail(value, folder) if value.keys() & _LIST else _counting_trail(value, folder)
    word = parse_text(text_of(value), LONGEST_TRAIL)
    return Trail.spelling(word) if word else None


# Pictures and colours


def _parse_background(text: str) -> str:
    return TRANSPARENT if bare(text) in (TRANSPARENT, "none") else parse_color(text)


_COLOR_FIELD = Field(control="color", is_half=True)
read_colors = mapping_of(
    {
        **dict.fromkeys(("wall", "answer", "accent", "fill"), Key(scalar(parse_color), form=_COLOR_FIELD)),
        "background": Key(scalar(_parse_background), form=_COLOR_FIELD),
    }
)


def _parse_marker_size(text: str) -> float:
    if (size_pt := parse_length_pt(text)) < LEAST_MARKER_PT:
        raise InputError(f'"{text}" is too small for a picture; write a length such as 3cm')
    return size_pt


_MARKERS: Parts = {
    "start": Key(read_art, form=ART_FIELD),
    "finish": Key(read_art, form=ART_FIELD),
    "size": Key(
        scalar(_parse_marker_size), form=Field("Size of those pictures", example="2.5cm", needs="start")
    ),
    "item": Key(read_art, form=replace(ART_FIELD, label="To collect", needs="items")),
    "hazard": Key(read_art, form=replace(ART_FIELD, label="To keep away from", needs="hazards")),
}


@reader(names=MARKERS, parts=_MARKERS)
def read_markers(value: Any, folder: Folder) -> Markers:
    if not isinstance(value, dict):
        return Markers(parse_name(text_of(value), "markers", MARKERS, {"false": "none"}))  # type: ignore[arg-type]
    given = read_parts(value, folder, _MARKERS)
    if "size" in given and not given.keys() & {"start", "finish"}:
        raise InputError(
            "size is that of the pictures at the gates; add a start or a finish, such as start: 🐭"
        )
    has_pictures = not given or given.keys() & {"start", "finish"}
    return Markers("pictures" if has_pictures else "arrows", *map(given.get, _MARKERS))


def _decorations(value: Any, folder: Folder) -> list[Art]:
    """Read one emoji or image, a folder of images, or several emoji typed in a row."""
    if says_none(name := text_of(value).strip()):
        return []
    if name.endswith(("/", "\\")) or folder.has_folder(name):
        files = folder.find(name, folder=True).iterdir()
        images = sorted(
            each.name for each in files if each.suffix.lower() in IMAGE_ENDINGS and each.name[0] != "."
        )
        if not images or len(images) > MOST_DECORATIONS:
            raise InputError(f'"{name}" has {len(images)} images; put from 1 to {MOST_DECORATIONS} in it')
        return [folder.picture(f"{name}/{image}") for image in images]
    if re.search("[a-zA-Z]", name):
        return [read_art(name, folder)]
    from emoji import emoji_list

    return [read_art(each, folder) for each in [found["emoji"] for found in emoji_list(name)] or [name]]


@reader(listed="whole", absent=())
def read_decorations(value: Any, folder: Folder) -> tuple[Art, ...]:
    found: list[Art] = []

    def add(item: Any, folder: Folder) -> None:
        if len(found) <= MOST_DECORATIONS:  # or each further folder would be read before the refusal
            found.extend(_decorations(item, folder))

    several(Reader(add), may_be_empty=True)(value, folder)
    if len(found) > MOST_DECORATIONS:
        raise InputError(f"over the limit of {MOST_DECORATIONS} pictures; leave some out")
    return tuple(found)


@reader()
def read_frame(value: Any, folder: Folder) -> str | Picture | None:
    frame = None if says_none(text_of(value)) else read_art(value, folder)
    if isinstance(frame, Path):
        raise InputError("a drawing cannot be a frame; use an emoji or an image")
    return frame


@reader(listed="fixed")
def _read_box(value: Any, folder: Folder) -> Box:
    sides = several(scalar(lambda text: parse_number(text.removesuffix("%"), 0, 100)))(value, folder)
    if len(sides) != 4 or min(sides[2] - sides[0], sides[3] - sides[1]) < LEAST_SCENE_PERCENT:
        raise InputError(
            "a box is [left, top, right, bottom] in percent of the picture, and at least "
            f"{LEAST_SCENE_PERCENT}% each way; write, for example, [10, 20, 90, 80]"
        )
    return Box(*(side / 100 for side in sides))


_SCENE: Parts = {
    "image": Key(PICTURE, form=Field(control="art", takes=("picture",))),
    "box": Key(
        _read_box,
        "Left, top, right and bottom.",
        form=Field("The maze’s place", control="numbers", example="12% 20% 88% 86%"),
    ),
}


@reader(parts=_SCENE)
def read_scene(value: Any, folder: Folder) -> Scene | None:
    if says_none(value):
        return None
    given = read_parts(value if isinstance(value, dict) else {"image": value}, folder, _SCENE)
    if "image" not in given:
        raise InputError("the picture is not named; add image: scene.png")
    return Scene(given["image"], given.get("box", Box(0.12, 0.2, 0.88, 0.86)))


# Class lists


@dataclass(frozen=True)
class Roster:
    file: str
    class_list: ClassList
    same_maze: bool = False


_BY_THE_TABLE = Field(is_hidden=True, group="file")
_ROSTER: Parts = {
    "file": Key(LINE, form=Field(control="art", takes=("table",))),
    **dict.fromkeys(COLUMN_KEYS, Key(LINE, form=_BY_THE_TABLE)),
    "same_maze": Key(FLAG, form=Field("The same maze for all")),
    "encoding": Key(ENCODING, form=_BY_THE_TABLE),
    "name_order": Key(
        named("name order", NAME_ORDERS, {"surname-first": "family-first"}), form=Field(is_half=True)
    ),
}


@reader(parts=_ROSTER)
def read_roster(value: Any, folder: Folder) -> Roster | None:
    if says_none(value):
        return None
    given = read_parts(value if isinstance(value, dict) else {"file": value}, folder, _ROSTER)
    if "file" not in given:
        raise InputError("the class list is not named; add file: class.csv")
    name, same_maze = given.pop("file"), given.pop("same_maze", False)
    class_list = read_class_list(folder.find(name), name, own_levels=folder.levels, **given)
    return Roster(name, class_list, same_maze)
