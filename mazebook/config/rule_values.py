"""The value of `rule`."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from mazebook.core.errors import InputError, Problem, did_you_mean, refuse
from mazebook.core.files import Folder
from mazebook.core.fonts.catalog import invisible
from mazebook.core.keys import NUMBER, TEXT, choice, keyed, or_list, or_mapping, scalar, several, text_of
from mazebook.core.placeholders import MARK
from mazebook.core.values import parse_line, parse_text, parse_whole, tidy
from mazebook.kinds.rule.criteria import (
    FAMILIES,
    LEAST_FITTING,
    MULTIPLES,
    Criterion,
    Equals,
    Listed,
    Numbers,
)

LONGEST_ITEM = 40
MOST_ITEMS = 200
LARGEST_NUMBER = 9999

RULE_SCHEMA = or_mapping(
    choice(FAMILIES),
    numbers=choice(FAMILIES),
    **dict.fromkeys(("multiples_of", "equals", "up_to"), NUMBER),
    **dict.fromkeys(("right", "wrong"), or_list(TEXT)),
    called=TEXT,
)
_FORMS = "even, odd, primes, squares, {multiples_of: 7}, {equals: 10} or {right: [d], wrong: [b]}"


def _family(text: str) -> str:
    stem = re.sub(r"s?( numbers?)?$", "", tidy(text), count=1)
    if found := next((name for name in FAMILIES if name.removesuffix("s") == stem), None):
        return found
    raise InputError(f'unknown rule "{text[:40]}"; {did_you_mean(stem, FAMILIES) or f"write {_FORMS}"}')


def _item(text: str) -> str:
    item = parse_text(text.replace("\n", " "), LONGEST_ITEM)
    if all(map(invisible, item)):
        raise InputError("an item is empty; write a word, a letter or an emoji, or remove it")
    for mark in MARK.finditer(item):
        if any(map(str.isalpha, mark[1])) and "," not in mark[1]:  # {1} and {a, b} are sets
            raise InputError(
                f"a rule's items cannot use the mark {mark[0]}, which would be printed as it is; "
                "write the words themselves, or give each of the class's levels its own rule"
            )
    return item


def _items(value: Any, folder: Folder) -> tuple[str, ...]:
    if isinstance(value, str) and ", " in value:
        raise InputError(f"a list needs brackets round it; write [{value[:60]}]")
    items = tuple(dict.fromkeys(several(scalar(_item))(value, folder)))
    if len(items) > MOST_ITEMS:
        raise InputError(f"{len(items):,} items are over the limit of {MOST_ITEMS}; split the list")
    return items


def _seen(item: str) -> str:
    """What is left of it in print, which shows neither selectors nor skin tones."""
    return re.sub("[\u200b\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]", "", item)


def _listed(given: dict[str, Any], folder: Folder) -> Listed:
    if missing := [key for key in ("right", "wrong") if key not in given]:
        raise InputError(f'"{missing[0]}" is missing; give both lists, as in {{right: [d], wrong: [b]}}')
    rule = Listed(**given)
    if both := [item for item in rule.wrong if _seen(item) in map(_seen, rule.right)]:
        raise refuse("wrong", f'"{both[0]}" is both right and wrong; take it out of one list')
    if len(rule.right) != len(rule.wrong):
        message = (
            f'the lists that begin "{rule.right[0]}" and "{rule.wrong[0]}" differ in length, so each sheet '
            f"uses {min(len(rule.right), len(rule.wrong))} from each, those most alike in length, or the "
            "commoner items would give the way away; make them equally long to use them all"
        )
        folder.warnings.append(Problem(message, key="rule"))
    return rule


def _single(key: str, parse: Callable[[str], object], value: Any, folder: Folder) -> object:
    if isinstance(value, list) and value and all(isinstance(each, str) for each in value):
        forms = (f"{{{key}: {each[:20]}}}" for each in value[:4])
        example = f"use a list of rules, which take turns from sheet to sheet: [{', '.join(forms)}]"
        raise InputError(f"a rule takes one value here; {example if key != 'up_to' else 'write the largest'}")
    return parse(text_of(value))


def read_rule(value: Any, folder: Folder) -> Criterion:
    if not isinstance(value, dict):
        return Numbers(_family(text_of(value)))
    limits = {"multiples_of": (2, 250), "equals": (1, 1000), "up_to": (2, LARGEST_NUMBER)}
    parsers: dict[str, Callable[[str], object]] = {"numbers": _family}
    parsers |= {key: partial(parse_whole, least=a, most=b) for key, (a, b) in limits.items()}
    readers = {key: partial(_single, key, parse) for key, parse in parsers.items()}
    given = keyed(value, folder, {**readers, "right": _items, "wrong": _items, "called": scalar(parse_line)})
    if given and given.keys() <= {"right", "wrong", "called"}:
        return _listed(given, folder)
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
            raise InputError(f"this is not one rule; write one of {_FORMS}")
    if len(rule.fitting) < LEAST_FITTING:
        raise refuse("up_to", f"fewer than {LEAST_FITTING} numbers up to {up_to} fit this rule; raise up_to")
    return rule
