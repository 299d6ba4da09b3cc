"""This module reads a topic of maths with its options, or a mix of topics."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from mazebook.core.errors import InputError, refuse
from mazebook.core.files import Folder
from mazebook.core.keys import Field, Key
from mazebook.core.readers import FLAG, Reader, named, read_parts, scalar, several, text_of, whole
from mazebook.core.values import parse_name, parse_ramp, parse_whole, tidy
from mazebook.kinds.maths.measures import PLACES
from mazebook.kinds.maths.operations import MOST_PICTURES
from mazebook.kinds.maths.sums import figure
from mazebook.kinds.maths.topics import OLDEST, TOPICS
from mazebook.kinds.quiz.questions import Maths, Mix, Sums

LARGEST_NUMBER = 9999
LARGEST_FACTOR = 999
LEAST_SPAN = 3
MOST_MIXED = 20
_NUMBERS = {"count": (1, MOST_PICTURES), "multiply": (0, LARGEST_FACTOR), "divide": (1, LARGEST_FACTOR)}
_UP_TO = {
    "negatives": (5, 99),
    "decimals": (1, 100),
    "percentages": (20, 999),
    "money": (5, 100),
    "factors": (24, 200),
    "order": (5, 20),
    "equations": (5, 200),
}


LABELS = {
    "count": "Counting",
    "add": "Adding",
    "subtract": "Subtracting",
    "multiply": "Multiplying",
    "divide": "Dividing",
    "negatives": "Negative numbers",
    "order": "Order of operations",
}
"""The studio calls these topics so, and the others by their names."""
_SORT_LABELS = {name: LABELS[name] for name in ("add", "subtract", "multiply", "divide", "negatives")} | {
    "steps": "Counting in steps",
    "missing": "Missing numbers",
    "times": "Missing factors",
    "convert": "Converting",
    "tens": "By 10, 100, 1000",
    "of": "Of an amount",
    "increase": "More and less",
    "reverse": "Finding the whole",
    "later": "Later and earlier",
    "nearest": "To a place",
    "figures": "Significant figures",
    "hcf": "Common factors",
    "lcm": "Common multiples",
    "higher": "Higher powers",
    "laws": "Index laws",
}


def _span(text: str, least: int, most: int) -> tuple[int, int]:
    ramp = parse_ramp(text, partial(parse_whole, least=least, most=most))
    low, high = sorted((ramp.first, ramp.last))
    if high - low + 1 < LEAST_SPAN:
        raise InputError(
            f"{low}..{high} gives too few different questions; use at least {LEAST_SPAN} numbers, "
            f"as in {least or 1}..{max(high, least + 4)}"
        )
    return low, high


def _set_of(each: Reader[Any], most: int = 20) -> Reader[tuple[Any, ...]]:
    """Return a reader of some values, in which their order and their repeats count for nothing."""
    listed = several(each, most=most)
    return replace(listed, read=lambda value, folder: tuple(sorted({*listed(value, folder)})))


def _among(numbers: list[str]) -> Reader[Fraction]:
    def parse(text: str) -> Fraction:
        if (spelled := tidy(text).replace(",", ".")) not in numbers:
            raise InputError(f'"{text[:40]}" cannot be used here; choose from {", ".join(numbers)}')
        return Fraction(spelled)

    return scalar(parse, numbers)


NEAREST = _among([*map(figure, PLACES)])
_MINUTES = _among(["60", "30", "15", "5", "1"])


def _option(reader: Reader[Any], label: str, example: str = "") -> Key[Any]:
    if reader.plain == "flag":  # It may also be left to the age.
        field = Field(label, control="choice", labels={"true": "Yes", "false": "No"}, is_half=True)
    elif reader.listed and reader.names:
        labels = {name: _SORT_LABELS[name] for name in reader.names if name in _SORT_LABELS}
        field = Field(label, control="checks", labels=labels)
    else:
        field = Field(label, example=example, control="numbers" if reader.listed else "", is_half=True)
    return Key(reader, form=field)


def _options_of(name: str) -> dict[str, Key[Any]]:
    topic, (least, most) = TOPICS[name], _NUMBERS.get(name, (0, LARGEST_NUMBER))
    known = {
        "numbers": _option(scalar(partial(_span, least=least, most=most)), "Numbers", "1..10"),
        "bases": _option(scalar(partial(_span, least=2, most=30)), "Bases", "2..10"),
        "up_to": _option(whole(*_UP_TO.get(name, (5, LARGEST_FACTOR))), "Numbers up to", "20"),
        "tables": _option(_set_of(whole(1, LARGEST_FACTOR), LARGEST_FACTOR), "Times tables", "2, 5, 10"),
        "steps": _option(_set_of(whole(1, 100)), "In steps of", "2, 5, 10"),
        "denominators": _option(_set_of(whole(2, 12)), "Denominators", "2, 4, 8"),
        "percents": _option(_set_of(whole(1, 200)), "Percentages", "10, 25, 50"),
        "nearest": _option(_set_of(NEAREST), "To the nearest"),
        "places": _option(whole(1, 3), "Decimal places", "2"),
        "minutes": _option(
            Reader(lambda value, folder: int(_MINUTES(value, folder)), names=_MINUTES.names),
            "Steps in minutes",
        ),
        "carry": _option(FLAG, "With carrying"),
        "pictures": _option(FLAG, "With pictures"),
        "negatives": _option(FLAG, "Negative solutions"),
    }
    ask = _option(_set_of(named("sort of question", topic.sorts)), "Ask only")
    return {
        **({"ask": ask} if len(topic.sorts) > 1 else {}),
        **{each: known[each] for each in topic.options},
        "age": _option(whole(3, OLDEST), "As for age", "9"),
    }


def _long_form(name: str, value: Any) -> dict[str, Any]:
    """Return the options for which a plain value or a list stands."""
    options = TOPICS[name].options
    if "numbers" not in options:
        return {"ask": value}
    if isinstance(value, list) or re.fullmatch(r"[\d, ]+", text_of(value)):
        if "tables" not in options:
            most = MOST_PICTURES if name == "count" else 20
            raise InputError(f"this needs the range of its numbers; write it as in {{{name}: 1..{most}}}")
        return {"tables": value}
    return {"numbers": value}


def _sums(name: str, parts: dict[str, Key[Any]], value: Any, folder: Folder) -> Sums:
    if isinstance(value, dict):
        given = read_parts(value, folder, parts)
    else:
        given = {key: parts[key].reader(each, folder) for key, each in _long_form(name, value).items()}
    if given.keys() >= {"numbers", "tables"}:
        raise refuse("tables", "the tables and the range both say which numbers to use; remove one")
    numbers, ask, age = given.pop("numbers", None), given.pop("ask", ()), given.pop("age", None)
    sums = Sums(name, numbers, tuple(sorted(given.items())), ask, age)
    if not sums.is_varied:
        raise InputError("these options leave too few different questions; allow more numbers, or remove one")
    return sums


def _topic_key(name: str) -> Key[Sums]:
    parts = _options_of(name)
    return Key(Reader(partial(_sums, name, parts), parts=parts, listed="whole"), form=Field(is_hidden=True))


_TOPICS = {name: _topic_key(name) for name in TOPICS}


def _one_of(parts: dict[str, Key[Any]], value: Any, folder: Folder) -> Any:
    given = read_parts(value, folder, parts)
    if len(given) != 1:
        raise InputError(
            "give one operation or topic, as in {add: 1..10}, or join them, as in {mix: [add, subtract]}"
        )
    return given.popitem()[1]


def _mixed(value: Any, folder: Folder) -> Sums:
    if isinstance(value, dict):
        sums: Sums = _one_of(_TOPICS, value, folder)
        return sums
    return Sums(parse_name(text_of(value), "topic", TOPICS))


_MIXED = several(Reader(_mixed, names=TOPICS, parts=_TOPICS), most=MOST_MIXED)
PARTS: dict[str, Key[Any]] = _TOPICS | {
    "mix": Key(
        Reader(lambda value, folder: Mix(_MIXED(value, folder)), names=TOPICS, parts=_TOPICS, listed="whole"),
        form=Field(is_hidden=True),
    )
}


def read_maths(value: Any, folder: Folder) -> Maths:
    maths: Maths = _one_of(PARTS, value, folder)
    return maths
