"""This module reads the key `rule`."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from mazebook.core.errors import (
    InputError,
    Problem,
    did_you_mean,
    in_file,
    refuse,
)
from mazebook.core.files import Folder
from mazebook.core.fonts.catalog import invisible
from mazebook.core.keys import Field, Key
from mazebook.core.notation.marks import parse_label, pieces, words_of
from mazebook.core.placeholders import MARK
from mazebook.core.readers import Reader, named, read_parts, reader, scalar, several, text_of, turns, whole
from mazebook.core.values import bare, parse_whole, tidy
from mazebook.kinds.maths.measures import PLACES, on_clock
from mazebook.kinds.maths.sums import figure
from mazebook.kinds.maths.topics import OLDEST
from mazebook.kinds.rule.criteria import (
    FAMILIES,
    LEAST_FITTING,
    MULTIPLES,
    Criterion,
    Equals,
    Listed,
    Numbers,
)
from mazebook.kinds.rule.topics import CLOCK_TIMES, OPERATIONS, Facts, number_in

LONGEST_ITEM = 40
MOST_ITEMS = 200
LARGEST_NUMBER = 9999

_FORMS = "even, odd, primes, squares, {multiples_of: 7}, {equals: 10} or {right: [d], wrong: [b]}"


def _family(text: str) -> str:
    stem = re.sub(r"s?( numbers?)?$", "", tidy(text), count=1)
    if found := next((name for name in FAMILIES if name.removesuffix("s") == stem), None):
        return found
    raise InputError(f'unknown rule "{text[:40]}"; {did_you_mean(stem, FAMILIES) or f"write {_FORMS}"}')


def _item(text: str) -> str:
    item = parse_label(text, LONGEST_ITEM)
    if all(map(invisible, item)):
        raise InputError("an item is empty; write a word, a letter or an emoji, or remove it")
    for mark in MARK.finditer(words_of(item)):
        if any(map(str.isalpha, mark[1])) and "," not in mark[1]:  # {1} and {a, b} are sets
            raise InputError(
                f"a rule's items cannot use the mark {mark[0]}, which would be printed as it is; "
                "write the words themselves, or give each of the class's levels its own rule"
            )
    return item


@reader(listed="whole")
def _items(value: Any, folder: Folder) -> tuple[str, ...]:
    if isinstance(value, str) and ", " in value:
        raise InputError(f"a list needs brackets round it; write [{value[:60]}]")
    items = tuple(dict.fromkeys(several(scalar(_item))(value, folder)))
    if len(items) > MOST_ITEMS:
        raise InputError(f"{len(items):,} items are over the limit of {MOST_ITEMS}; split the list")
    return items


def _seen(item: str) -> object:
    """Return what is left of an item in print, which shows neither selectors nor skin tones."""
    return pieces(re.sub("[\u200b\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]", "", item))


def _listed(given: dict[str, Any], folder: Folder) -> Listed:
    if missing := [key for key in ("right", "wrong") if key not in given]:
        raise InputError(
            f'"{missing[0]}" is missing; '
            + in_file("give both lists, as in {right: [d], wrong: [b]}", "fill in both lists")
        )
    rule = Listed(**given)
    if both := [item for item in rule.wrong if _seen(item) in map(_seen, rule.right)]:
        raise refuse("wrong", f'"{both[0]}" is both right and wrong; take it out of one list')
    if len(rule.right) != len(rule.wrong) and not rule.has_spare_letters:
        message = (
            f'the lists that begin "{rule.right[0]}" and "{rule.wrong[0]}" differ in length, so each sheet '
            f"uses {min(len(rule.right), len(rule.wrong))} from each, those most alike in length, or the "
            "commoner items would give the way away; make them equally long to use them all"
        )
        folder.warnings.append(Problem(message, key="rule"))
    return rule


def _single(key: str, each: Reader[object]) -> Reader[object]:
    """Return a reader that answers a list with the list of rules that was meant."""

    def read(value: Any, folder: Folder) -> object:
        if isinstance(value, list) and value and all(isinstance(item, str) for item in value):
            forms = ", ".join(f"{{{key}: {item[:20]}}}" for item in value[:4])
            example = f"use a list of rules, which take turns from sheet to sheet: [{forms}]"
            raise InputError(
                f"a rule takes one value here; {example if key != 'up_to' else 'write the largest'}"
            )
        return each(value, folder)

    return Reader(read, names=each.names)


def _spelled(text: str) -> str:
    return tidy(text).translate(str.maketrans("−⁄,", "-/.")).replace(" %", "%")


def _number(text: str) -> Fraction | None:
    return number_in(_spelled(text))


def _total(text: str) -> int | str:
    with suppress(InputError):
        return parse_whole(text, 1, 1000)
    number = _number(text)
    if number and number.denominator == 1 and -100 <= number <= 1000:
        return int(number)
    if number and 0 < number < 3 and (number.denominator <= 12 or 100 % number.denominator == 0):
        return _spelled(text)
    raise InputError(
        f'"{text[:40]}" cannot be used here; write a whole number from -100 to 1,000 but not 0, '
        "or one under 3 such as 1/2, 0.35 or 75%"
    )


def _amount(text: str) -> Fraction:
    amount = _number(text.strip("$£€ "))
    if not amount or "%" in text or (amount * 20).denominator > 1 or not Fraction(1, 10) <= amount <= 100:
        raise InputError(f'"{text[:40]}" cannot be used here; write from 0.10 to 100, in steps of 0.05')
    return amount


def _rounded(text: str) -> Fraction:
    if not (number := _number(text)) or number < 0 or (number * 100).denominator > 1:
        raise InputError(f'"{text[:40]}" cannot be used here; write a round number, such as 50 or 2.5')
    return number


_NEAREST = [figure(each) for each in PLACES if each <= 1000]


def _nearest(text: str) -> Fraction:
    if not (number := _number(text)) or figure(number) not in _NEAREST:
        raise InputError(f'"{text[:40]}" cannot be used here; choose from {", ".join(_NEAREST)}')
    return number


def _time(text: str) -> str:
    if found := re.fullmatch(r"([01]?[0-9]|2[0-4]) ?[:.h] ?([0-5][05])", tidy(text)):
        return on_clock(int(found[1]) * 60 + int(found[2]))
    if name := next((each for each in CLOCK_TIMES if bare(each) == bare(text)), None):
        return name
    names = ", ".join(CLOCK_TIMES)
    raise InputError(f'"{text[:40]}" is no time for a clock; write one such as 3:35, in fives, or {names}')


def _own(key: str, each: Reader[Any], label: str = "", example: str = "", group: str = "") -> Key[Any]:
    labels = {"o-clock": "O’clock"} if key == "time" else {}
    field = Field(label, example=example, labels=labels, group=group or key, needs=group, is_half=True)
    return Key(_single(key, each), form=field)


_PARTS: dict[str, Key[Any]] = {
    "numbers": Key(_single("numbers", scalar(_family, FAMILIES)), form=Field(group="numbers")),
    "multiples_of": Key(
        _single("multiples_of", whole(2, 250)), form=Field(example="7", group="multiples", is_half=True)
    ),
    "equals": Key(
        _single("equals", scalar(_total)),
        form=Field("Sums that equal", example="10, -3, 1/2", group="sums", is_half=True),
    ),
    "using": Key(
        several(named("operation", OPERATIONS), most=len(OPERATIONS)),
        form=Field("With these operations", control="checks", needs="equals", group="sums"),
    ),
    "factors_of": _own("factors_of", whole(6, 999), example="36"),
    "money": _own("money", scalar(_amount), "Money that makes", "1"),
    "rounds_to": _own("rounds_to", scalar(_rounded), "Numbers that round to", "50"),
    "nearest": _own("nearest", scalar(_nearest, _NEAREST), "To the nearest", group="rounds_to"),
    "time": _own("time", scalar(_time, CLOCK_TIMES), "Clocks that show", "3:30"),
    "age": Key(whole(3, OLDEST), form=Field(is_hidden=True)),
    "up_to": Key(_single("up_to", whole(2, LARGEST_NUMBER)), form=Field("Numbers up to", example="100")),
    "right": Key(_items, form=Field("Right, one on a line", control="items", group="list", is_half=True)),
    "wrong": Key(_items, form=Field("Wrong, one on a line", control="items", group="list", is_half=True)),
    "called": Key(
        scalar(partial(parse_label, longest=200)),
        form=Field("What the right ones are called", example="animals", needs="right", group="list"),
    ),
}


def _facts(given: dict[str, Any]) -> Facts:
    """Return a rule from one of the topics of maths."""
    age, using, nearest = given.pop("age", None), given.pop("using", ()), given.pop("nearest", None)
    up_to = given.pop("up_to", None)
    if len(given) != 1 or not given.keys() <= _TOPICS | {"equals"}:
        raise InputError(_NOT_ONE)
    topic, value = given.popitem()
    is_sums = topic == "equals" and isinstance(value, int)
    for key, is_unused in (
        ("using", using and not is_sums),
        ("up_to", up_to and not is_sums),
        ("nearest", nearest and topic != "rounds_to"),
    ):
        if is_unused:
            raise refuse(key, f'this rule has no use for "{key}"; remove it')
    if nearest and value % nearest:
        raise refuse(
            "nearest", f"nothing rounds to {figure(value)} in steps of {figure(nearest)}; change one"
        )
    rule = Facts(topic, value, tuple(sorted({*using})), up_to, nearest, age)
    if len(rule.fitting) < LEAST_FITTING:
        raise refuse(topic, f"fewer than {LEAST_FITTING} different squares fit this rule; try another number")
    return rule


_TOPICS = {"factors_of", "money", "rounds_to", "time"}
_NOT_ONE = in_file(
    f"this is not one rule; write one of {_FORMS}", "fill in a rule as well, or leave this empty"
)


@reader(names=FAMILIES, parts=_PARTS)
def read_rule(value: Any, folder: Folder) -> Criterion:
    if not isinstance(value, dict):
        return Numbers(_family(text_of(value)))
    given = read_parts(value, folder, _PARTS)
    if given and given.keys() <= {"right", "wrong", "called"}:
        return _listed(given, folder)
    total = given.get("equals", 1)
    if given.keys() & {*_TOPICS, "using", "nearest"} or isinstance(total, str) or total < 0:
        return _facts(given)
    up_to = given.pop("up_to", None)
    rule: Criterion
    match list(given.items()):
        case [("numbers", family)]:
            rule = Numbers(family, up_to=up_to)
        case [("multiples_of", factor)]:
            rule = Numbers(MULTIPLES, factor, up_to)
        case [("equals", total)]:
            rule = Equals(total, up_to)
        case _:
            raise InputError(_NOT_ONE)
    if len(rule.fitting) < LEAST_FITTING:
        raise refuse("up_to", f"fewer than {LEAST_FITTING} numbers up to {up_to} fit this rule; raise up_to")
    return rule


RULE = Key(
    turns(read_rule),
    "Which squares fit.",
    manual="See [Rule](kinds.md#rule).",
    form=Field(main_part="numbers", is_open=True),
    lists={"number rules": (*FAMILIES, "multiples_of", "equals", *sorted(_TOPICS))},
    implies_kind=True,
)
