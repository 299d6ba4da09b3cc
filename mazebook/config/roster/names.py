"""A pupil's cells give a name to print, and the part of it that they are called by."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from mazebook.config.roster.languages import heading_of
from mazebook.config.roster.pupils import name_and_level
from mazebook.config.roster.words import is_marked_staff, opens_with_family, role_of
from mazebook.core.tables import Column, Row

NAME_ORDERS = ("given-first", "family-first")

_KANA = "\u3040-\u30ff\uff66-\uff9f"
_HANGUL = "\uac00-\ud7a3"
_EAST_ASIAN = re.compile(f"[{_KANA}{_HANGUL}々〆\u3400-\u9fff\uf900-\ufaff\U00020000-\U000e01ef ]+")
_LONG_CHINESE_SURNAME = re.compile(
    "[欧歐][阳陽]|司[马馬徒空]|上官|[诸諸]葛|[东東]方|皇甫|尉[迟遲]|公[孙孫]|慕容|令狐|夏侯|宇文|端木|[张張][简簡]|范姜"
)
_SUFFIX = re.compile(r",? (?:[JS]n?r\.?|II|III|IV)(?=,|$)")
# What Teams, Zoom and Outlook put round a name.
_REMARK = re.compile(r" \((?:guest|external|unverified|\S+@\S+)\)", re.IGNORECASE)
# A teacher's note is not for the sheet: "(nut allergy)", "- EAL" or a star. "(David)" is another name.
NOTE = re.compile(r"(?<=\w\w)(?: \((?:[a-z][^()]{2,}|[A-Z]{3,5})\)| [-–—] (?:[a-z].{2,}|[A-Z]{3,5})| ?\*+)$")
_QUOTED = re.compile("'(.+)'")
_VIETNAMESE = re.compile("[ăđơưĂĐƠƯ\u1ea0-\u1ef9]")


@dataclass(frozen=True)
class Naming:
    """A naming says how the names of one list are put together."""

    columns: tuple[Column, ...]
    given: Column | None
    """This column holds the given names. It is None where one column holds whole names."""
    family: tuple[Column, ...]
    order: str | None
    """The config asks for this order."""
    family_first: bool
    """The headers say that the family name comes first."""
    mostly_japanese: bool

    def of(self, row: Row) -> tuple[str, str]:
        """Return the name to print, and the given name."""
        if self.given is None:
            return self._whole(_cleaned(_joined(row, self.columns)))
        given = _joined(row, [column for column in self.columns if column not in self.family])
        family = _joined(row, self.family)
        if self.order != "given-first" and _EAST_ASIAN.fullmatch(given + family):
            name = f"{family} {given}" if self._is_japanese(given, family) else family + given
        elif self.order == "family-first" or (self.family_first and not self.order):
            name = f"{family} {given}"
        else:
            name = f"{given} {family}" if self.order else _joined(row, self.columns)
        return _cleaned(name.strip()), _cleaned(row.cell(self.given.index) or name.strip())

    def _whole(self, name: str) -> tuple[str, str]:
        family, comma, given = _SUFFIX.sub("", name).partition(", ")
        if comma:
            suffix = "".join(_SUFFIX.findall(name))
            turned = f"{given} {family}{suffix}" if self.order == "given-first" else name
            return turned, given.rpartition(",")[2].strip().partition(" ")[0]
        words = family.rpartition(",")[2].split() or [name]
        is_east_asian = _EAST_ASIAN.fullmatch(name) and self.order != "given-first"
        if len(words) > 1 and (is_east_asian or self.family_first or self.order == "family-first"):
            return name, _after_family(words, self.columns[0])
        # "LE GALL Marie" shows its family name in capitals, and "AJ Smith" has initials.
        capitals = "".join(takewhile(str.isupper, words))
        has_family_first = len(capitals) > 3 and "." not in capitals
        return name, _after_family(
            words, self.columns[0]
        ) if has_family_first and not name.isupper() else words[0]

    def _is_japanese(self, given: str, family: str) -> bool:
        if re.search(f"[{_HANGUL}]", given + family):
            return False
        has_kana = re.search(f"[{_KANA}]", given + family)
        return self.mostly_japanese or bool(has_kana) or _is_japanese_surname(family)


def naming_of(columns: Sequence[Column], order: str | None, chosen: bool) -> Naming:
    """Return the naming for these columns. With `chosen` the config gave them, and so their order."""
    called = [column for column in columns if role_of(column.header) in ("first", "nickname")]
    if len(columns) == 1:
        family_first = opens_with_family(columns[0].header)
        if called:
            return Naming(tuple(columns), called[0], (), order, False, False)
        return Naming(tuple(columns), None, (), order, family_first, False)
    lasts = [column for column in columns if role_of(column.header) == "last"]
    others = [column for column in columns if column not in lasts] or list(columns)
    given = called[0] if called else others[0] if lasts else _likely_given(others)
    family = [each for each in lasts or columns if each != given]
    heading = heading_of(family[0].header) if family and not chosen else None
    # A Chinese or Japanese header says nothing of a name in Latin letters below it.
    family_first = bool(heading and heading.family_first and not _EAST_ASIAN.fullmatch(family[0].header))
    surnames = [value for each in family for value in each.values if _EAST_ASIAN.fullmatch(value)]
    japanese = 2 * sum(map(_is_japanese_surname, surnames)) > len(surnames)
    return Naming(tuple(columns), given, tuple(family), order, family_first, japanese)


def _likely_given(columns: Sequence[Column]) -> Column:
    """Guess the column of given names: the first, but East Asian lists open with the family name."""
    first, last = columns[0], columns[-1]
    values = first.values + last.values
    is_east_asian = 2 * sum(bool(_EAST_ASIAN.fullmatch(value)) for value in values) > len(values)
    # Chinese and Korean family names are nearly all one character long.
    is_family_last = all(len(each) == 1 for each in last.values) and any(
        len(each) > 1 for each in first.values
    )
    return last if is_east_asian and not is_family_last else first


def _is_japanese_surname(family: str) -> bool:
    return len(family) > 1 and not _LONG_CHINESE_SURNAME.fullmatch(family)


def _after_family(words: list[str], column: Column) -> str:
    """Return the given name in a whole name that opens with the family name."""
    if _VIETNAMESE.search(column.header + "".join(words)):
        return words[-1]
    # "LE GALL Marie" shows where the family name ends. Spanish lists have two family names.
    if words[0].isupper() and (called := [word for word in words if not word.isupper()]):
        return called[0]
    return words[2] if len(words) > 2 and "apellidos" in column.header.lower() else words[1]


def _joined(row: Row, columns: Sequence[Column]) -> str:
    return " ".join(filter(None, (row.cell(column.index) for column in columns)))


def _cleaned(text: str) -> str:
    name = _REMARK.sub("", name_and_level(text)[0])
    name = name if is_marked_staff(name) else NOTE.sub("", name)
    return unquoted[1] if (unquoted := _QUOTED.fullmatch(name)) else name
