"""The value of `gates`: a name for the pair, or a place for each."""

import re
from functools import partial
from typing import Any

from mazebook.config.names import gates_name, place_name
from mazebook.core.errors import InputError
from mazebook.core.files import Folder
from mazebook.core.keys import NUMBER, Schema, choice, keyed, or_mapping, scalar, text_of
from mazebook.core.values import parse_whole
from mazebook.maze.making.recipe import GATES, PLACES, Place, Places

FARTHEST_CELL = 1_000_000
WIDEST_CHAMBER = 100
OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}

_PLACE: Schema = {"anyOf": [choice(PLACES), {"type": "array", "items": NUMBER, "minItems": 2, "maxItems": 2}]}


GATES_SCHEMA = or_mapping(choice(GATES), start=_PLACE, finish=_PLACE, chamber=NUMBER)


def _read_place(value: Any, folder: Folder) -> Place:
    if isinstance(value, str) and re.search(r"\d", value):
        value = re.split(r"\s*[,x×]\s*|\s+", value.strip("()[] "))
    if not isinstance(value, list):
        return place_name(text_of(value))
    if len(value) != 2:
        raise InputError("a cell is a column and a row; write them as [3, 5]")
    column, row = (parse_whole(text_of(each), 1, FARTHEST_CELL) for each in value)
    return column, row


def _opposite(place: Place, otherwise: str) -> str:
    if isinstance(place, tuple) or place == "center":
        return otherwise
    return "-".join(OPPOSITE[side] for side in place.split("-"))


def read_gates(value: Any, folder: Folder) -> str | Places:
    """A gate that is left out lies across from the other, or in the chamber if there is one."""
    if not isinstance(value, dict):
        return gates_name(text_of(value))
    width = scalar(partial(parse_whole, least=2, most=WIDEST_CHAMBER))
    given = keyed(value, folder, {"start": _read_place, "finish": _read_place, "chamber": width})
    start, finish, chamber = given.get("start"), given.get("finish"), given.get("chamber", 0)
    start = start or _opposite(finish or "bottom", "top")
    finish = finish or ("center" if chamber and start != "center" else _opposite(start, "bottom"))
    if chamber and "center" not in (start, finish):
        raise InputError('a chamber holds the start or the finish; write "finish: center", or remove chamber')
    if start == finish and start not in OPPOSITE:
        raise InputError("the start and the finish are in one place; move one of them")
    return Places(start, finish, chamber)
