"""Readers turn what the YAML holds (text, a list or a mapping) into values, and say what they accept."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from mazebook.core import values
from mazebook.core.errors import InputError, Problem, suggestion
from mazebook.core.files import Folder
from mazebook.core.values import Ramp

if TYPE_CHECKING:
    from mazebook.core.keys import Key

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Read = Callable[[Any, Folder], T]

MOST_PROBLEMS = 20
"""One list or mapping reports no more, since each may take a search for what was meant."""
MOST_TURNS = 1000


@dataclass(frozen=True, eq=False)
class Reader(Generic[T_co]):
    """A reader is called with a value and the config's folder. Its other fields are for editors and forms."""

    read: Read[T_co]
    plain: Literal["text", "flag", "keys only"] = "text"
    """A value that is neither a list nor a mapping is of this sort."""
    names: Collection[str] = ()
    """These are offered. Other spellings, and other values, may be accepted too."""
    parts: Mapping[str, "Key[Any]"] = field(default_factory=dict)
    """A mapping may have these keys."""
    listed: Literal["", "fixed", "whole", "by maze", "by page"] = ""
    """A list is one value of a fixed length, or is taken whole, or takes turns by the maze or by the page."""
    absent: Any = None

    def __call__(self, value: Any, folder: Folder) -> T_co:
        return self.read(value, folder)

    @property
    def takes_turns(self) -> bool:
        return self.listed in ("by maze", "by page")


def reader(**accepts: Any) -> Callable[[Read[T]], Reader[T]]:
    """Make a reader of the decorated function, with these fields of `Reader`."""
    return lambda read: Reader(read, **accepts)


def text_of(value: Any) -> str:
    if isinstance(value, dict) and list(value.values()) == [None]:
        return f"{{{next(iter(value))}}}"  # YAML reads an unquoted {name} as a mapping
    if value is None:
        raise InputError(
            "the value is missing; write one (in quotes if it starts with #), or remove the line"
        )
    if not isinstance(value, str):
        kind = "a list" if isinstance(value, list) else "keys"
        raise InputError(f"expected one value, not {kind}; if this is text, put it in quotes")
    return value


def scalar(parse: Callable[[str], T], names: Collection[str] = ()) -> Reader[T]:
    """Return a reader of one piece of text."""
    return Reader(lambda value, folder: parse(text_of(value)), names=names)


FLAG = replace(scalar(values.parse_flag), plain="flag")
LINE = scalar(values.parse_line)
LENGTH = scalar(values.parse_length_pt)
PICTURE = Reader(lambda value, folder: folder.picture(text_of(value)))
AS_IT_IS: Reader[Any] = Reader(lambda value, folder: value)


def whole(least: int, most: int) -> Reader[int]:
    return scalar(partial(values.parse_whole, least=least, most=most))


def named(what: str, names: Collection[str], aliases: Mapping[str, str] | None = None) -> Reader[str]:
    """Return a reader of one of these names. `what` is the word for them in an error."""
    return scalar(partial(values.parse_name, what=what, names=names, aliases=aliases), names)


def ramped(each: Reader[T]) -> Reader[Ramp[T]]:
    """Return a reader of one value, or of a ramp such as `5..9`."""

    def read(value: Any, folder: Folder) -> Ramp[T]:
        return values.parse_ramp(text_of(value), lambda end: each(end, folder))

    return Reader(read, names=each.names)


def several(each: Reader[T], may_be_empty: bool = False, most: int | None = None) -> Reader[tuple[T, ...]]:
    """Return a reader of one value, or of a list of them."""

    def read(value: Any, folder: Folder) -> tuple[T, ...]:
        if not isinstance(value, list):
            return (_alone(each, value, folder),)
        if not (value or may_be_empty):
            raise InputError("the list is empty; put a value in it, or remove the line")
        if most and len(value) > most:
            raise InputError(f"{len(value):,} values are over the limit of {most:,} in this list; shorten it")
        return tuple(_gathered(((str(index), item, each) for index, item in enumerate(value)), folder))

    return Reader(read, each.plain, each.names, each.parts, "whole", absent=())


def turns(each: Reader[T], most: int | None = MOST_TURNS, by_page: bool = False) -> Reader[tuple[T, ...]]:
    """Return a reader of a list that takes turns.

    The keys of the first release pass `most=None`, since their lists may be as long as they ever could.
    """
    return replace(several(each, most=most), listed="by page" if by_page else "by maze")


def read_parts(value: Any, folder: Folder, parts: Mapping[str, "Key[Any]"]) -> dict[str, Any]:
    """Read a mapping that may have these keys, and return those that it has."""
    if not isinstance(value, dict):
        raise InputError(f"expected keys, such as {{{next(iter(parts))}: ...}}; write them in braces")

    def read(name: str, item: Any, folder: Folder) -> Any:
        if name not in parts:
            raise InputError(unknown_key(name, parts))
        return parts[name].reader(item, folder)

    items = ((name, item, partial(read, name)) for name, item in value.items())
    return dict(zip(value, _gathered(items, folder), strict=True))


def mapping_of(parts: Mapping[str, "Key[Any]"]) -> Reader[dict[str, Any]]:
    return Reader(partial(read_parts, parts=parts), "keys only", parts=parts, absent={})


def unknown_key(key: str, known: Iterable[str]) -> str:
    cure = "a space must follow the colon" if ":" in key else suggestion(key, known)
    return f'unknown key "{key}"; {cure}'


def _gathered(items: Iterable[tuple[str, Any, Read[T]]], folder: Folder) -> list[T]:
    """Read every item, and report the problems of all of them together, each under its item's name."""
    results, problems = [], list[Problem]()
    for name, value, read in items:
        if len(problems) >= MOST_PROBLEMS:
            problems.append(Problem("reading stopped here; mend what is above, and try again", key=name))
            break
        try:
            results.append(read(value, folder))
        except InputError as error:
            for each in error.problems:
                key = f"{name}.{each.key}" if each.key else name
                problems.append(each if each.file else replace(each, key=key))
    if problems:
        raise InputError(*problems)
    return results


def _alone(each: Reader[T], value: Any, folder: Folder) -> T:
    """Read one value, and recognise a list that has lost its brackets."""
    try:
        return each(value, folder)
    except InputError as error:
        if not (isinstance(value, str) and re.fullmatch(r"[^\W\d][\w -]*(,[\w -]+){1,20}", value)):
            raise
        try:
            for part in value.split(","):
                each(part.strip(), folder)
        except InputError:
            raise error from None
        raise InputError(f"a list needs brackets round it; write [{value}]") from None
