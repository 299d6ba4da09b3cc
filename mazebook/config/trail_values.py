"""The value of `trail`: a word, a count or a list."""

import re
from decimal import Decimal
from functools import partial
from typing import Any

from mazebook.core.errors import InputError
from mazebook.core.files import Folder
from mazebook.core.keys import NUMBER, TEXT, keyed, or_list, or_mapping, scalar, several, text_of
from mazebook.core.values import parse_text, parse_whole, tidy
from mazebook.maze.making.trail import Trail

LONGEST_TRAIL = 30
LONGEST_ITEM = 20
MOST_DECOYS = 200


_NUMBERS = dict.fromkeys(("count_by", "from", "length"), NUMBER)
TRAIL_SCHEMA = or_mapping(TEXT, **_NUMBERS, items=or_list(TEXT), decoys=or_list(TEXT))


def _decimal(text: str, least: int, most: int) -> Decimal:
    """ "1,000" stays the thousand that it is to `parse_whole`."""
    if re.search("[/½¼¾]", text):
        raise InputError(f'"{text}" is a fraction; write it as a decimal, such as 0.5')
    if not re.fullmatch(r"-?\d{0,5}(\.\d{1,3}|,\d\d?)", number := tidy(text)):
        return Decimal(parse_whole(text, least, most))
    if not least <= (value := Decimal(number.replace(",", "."))) <= most:
        raise InputError(f'"{text}" is out of range; use a number from {least:,} to {most:,}')
    return value


def _count(value: dict[str, Any], folder: Folder) -> Trail:
    readers = {
        "count_by": scalar(partial(_decimal, least=-1000, most=1000)),
        "from": scalar(partial(_decimal, least=0, most=99_999)),
        "length": scalar(partial(parse_whole, least=2, most=LONGEST_TRAIL)),
        "items": scalar(str),  # never given here, but offered in place of a slip
    }
    given = keyed(value, folder, readers)
    step, length = given.get("count_by", Decimal(0)), given.get("length", 10)
    first = given.get("from", step if step > 0 else -step * length)
    if not step or first + step * (length - 1) < 0:
        raise InputError("this count goes nowhere or below zero; write, for example, {count_by: 3}")
    places = max(0, *(-each.normalize().as_tuple().exponent for each in (step, first)))
    point = "," if any("," in value[key] for key in ("count_by", "from") if key in value) else "."
    return Trail.counting(int(step.scaleb(places)), int(first.scaleb(places)), length, places, point)


def _item(text: str) -> str:
    if not (item := " ".join(parse_text(text, LONGEST_ITEM).split())):
        raise InputError("an item is empty; write a word, a sum or an emoji, or remove it")
    return item


def _items(value: Any, folder: Folder) -> tuple[str, ...]:
    """A list, or a line with commas or spaces between them."""
    if isinstance(value, str):
        value = re.split(r"[,;]\s", value) if re.search(r"[,;]\s", value) else value.split()
    return several(scalar(_item))(value, folder)


def _list(value: dict[str, Any], folder: Folder) -> Trail:
    given = keyed(value, folder, {"items": _items, "decoys": _items})
    if not 2 <= len(items := given.get("items", ())) <= LONGEST_TRAIL:
        raise InputError(
            f"a trail has from 2 to {LONGEST_TRAIL} items; write, for example, items: [the, big, dog]"
        )
    if len(decoys := given.get("decoys", ())) > MOST_DECOYS:
        raise InputError(f"over the limit of {MOST_DECOYS} decoys; leave some out")
    return Trail.listing(items, decoys)


def read_trail(value: Any, folder: Folder) -> Trail | None:
    if isinstance(value, dict) and list(value.values()) != [None]:
        return _list(value, folder) if value.keys() & {"items", "decoys"} else _count(value, folder)
    word = parse_text(text_of(value), LONGEST_TRAIL)
    return Trail.spelling(word) if word else None
