"""A row becomes a pupil, with a seed for their mazes, unless its name has been damaged."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from mazebook.config.document import key_name
from mazebook.config.roster.words import LEVEL_CHOICES, LEVELS, NO_LEVEL
from mazebook.core.errors import InputError, did_you_mean, in_file, suggestion
from mazebook.core.placeholders import mark_name
from mazebook.core.tables import SAVE_AGAIN, is_garbled, plain, quoted
from mazebook.core.tables.rows import CHOOSE_ENCODING
from mazebook.core.values import parse_text_size

MAX_NAME_LENGTH = 100

_BULLET = re.compile(r"^(?:\d{1,4} ?[.):-] ?|\d{1,9} |[-*–] |[•·◦▪●☐] ?)(?=[^\W\d])")
_ADDRESS = re.compile(r" ?<[^<> ]+@[^<> ]+>[,;]?$")
TYPED_LEVEL = re.compile(r"(.+?)(?: [-–—] |: | \()([^()]+)\)?")
# A file that is wrongly taken for Windows-1252 has signs, capitals or punctuation inside its names.
_MISREAD = re.compile(
    r"[^\x00-\x7f\w\s’‘“”„«»–—´·•]|[¹²³¼½¾µƒ]|[a-zß-ÿ][À-ÞŽŠŒ]|\w[„“”•«»–—][a-z]|[a-z]‘(?!\w)"
    r"|iæ\b|ø[íá]|\wì\w"  # as in Kovačić, Jiří and Zdeněk
    r"|\wþ(?![óaur])|ý[lk]|ýn\b"  # as in Ayşe, Yılmaz and Aydın
    r"|[ğşŞ]\w*[áíóú]|[áíóú]\w*[ğş]"  # as in Guðrún and Þórsson
)
_TURKISH_HEADER = re.compile(r"(?i)(ad|adı|isim|soyad|soyadı|öğrenci\w*)\b")
_USUAL_PRINT = ("0", "no", "non", "nein", "normal", "standard")
_CELL_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")


@dataclass(frozen=True)
class Pupil:
    name: str
    level: str | None
    """Their level stands for this difficulty, if it is one of the usual ones."""
    id: str | None
    line: int
    given_name: str = field(default="", compare=False)
    seed_name: str = field(default="", compare=False)
    """This is the name as the list's cells give it, whichever way it is printed."""
    group: str = field(default="", compare=False)
    """This is their level as the list writes it."""
    cells: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Each cell of their row stands under the `mark_name` of its header."""
    is_turkish: bool = field(default=False, compare=False)
    text_size_pt: float = 0
    """They need large print of this size."""

    def in_capitals(self, name: str) -> str:
        """Return a name in capitals. Turkish has a dotted capital for i."""
        return (name.replace("i", "İ") if self.is_turkish else name).upper()

    @property
    def first_name(self) -> str:
        return self.given_name or self.name.partition(" ")[0]

    @property
    def marks(self) -> dict[str, str]:
        """Return what stands for `{name}`, `{first_name}` and each column."""
        return {**self.cells, "name": self.name, "first_name": self.first_name}

    @property
    def seed_key(self) -> str:
        """Return what the pupil's mazes come from. It is part of every config version."""
        return f"id {self.id}" if self.id else self.seed_name or self.name


@dataclass(frozen=True)
class ClassList:
    pupils: tuple[Pupil, ...]
    notes: tuple[str, ...]
    """These warnings say what was left out and what was guessed. Each begins with the file's name."""


def turkish_among(names: Sequence[str], headers: Iterable[str]) -> list[bool]:
    """Say of each name whether it is Turkish: by that language's own letters, or by the list's language."""
    own_letters = "[ıİğĞ]" if re.search("[ţăŢĂ]", "".join(names)) else "[ıİğĞşŞ]"  # Romanian has ş too
    own = [bool(re.search(own_letters, name)) for name in names]
    is_turkish_list = sum(own) * 3 >= len(own) or any(map(_TURKISH_HEADER.match, headers))
    return [
        each or (is_turkish_list and not re.search("(?i)[qwx]", name))
        for each, name in zip(own, names, strict=True)
    ]


def without_bullet(name: str) -> str:
    return _BULLET.sub("", name)


def name_and_level(cell: str) -> tuple[str, str]:
    """Take apart a typed line that has a number, an address or a level, such as "3. Ann Lee (easy)"."""
    name = _ADDRESS.sub("", without_bullet(cell))
    parts = TYPED_LEVEL.fullmatch(name)
    return (parts[1], parts[2]) if parts and plain(parts[2]) in LEVELS else (name, "")


def whole_id(cell: str) -> str:
    """Undo what programs do to an id that they take for a number.

    1001.0 and 1001,0 become 1001, but 1.000 stays.
    """
    return re.sub(r"^(\d+)[.,]00?$|^(\d{4,})[.,]0+$", r"\1\2", cell)


def name_fault(name: str, is_encoding_guessed: bool) -> str | None:
    """Return why this should not be printed on a child's sheet, and the cure."""
    shown = quoted(name)
    if _CELL_ERROR.search(name) or re.match("=[^?]", name):
        return f"{shown} is a formula without a result; " + in_file(
            "save the file from a spreadsheet, or type the name"
        )
    if len(name) > MAX_NAME_LENGTH:
        return f"{shown} is over the limit of {MAX_NAME_LENGTH} characters; " + in_file(
            "put one name on each line"
        )
    if re.search(r"\?\S|\S\?", name) or is_garbled(name):
        return f"{shown} has letters that were spoiled by an encoding; " + in_file(
            f"type it again and {SAVE_AGAIN}"
        )
    if is_encoding_guessed and re.search("[a-zA-Z]", name) and _MISREAD.search(name):
        cure = "name the file's encoding, as in encoding: windows-1252, windows-1250 or mac-roman"
        return f"{shown} looks garbled; " + in_file(f"{cure}, or {SAVE_AGAIN}", CHOOSE_ENCODING)
    return None


def level_fault(text: str, own: Collection[str]) -> str | None:
    if plain(text) in LEVELS or plain(text) in NO_LEVEL or key_name(text) in own:
        return None
    cure = suggestion(text, known := sorted(own) or LEVEL_CHOICES)
    if not did_you_mean(text, known):
        cure = in_file(cure) + in_file(", or add it under levels:", ", or open the list to add it")
    return f"unknown level {quoted(text)}; " + cure


def text_size_in(cell: str) -> float | None:
    """Read a size of type, such as 18, "24 pt" or N18. Return 0 if none is wanted, and None for a slip."""
    if plain(cell) in (*NO_LEVEL, *_USUAL_PRINT):
        return 0
    try:
        return parse_text_size(re.sub(r"(?i)^n ?|\s*(pts?|points?|punkte?|puntos?)\.?$", "", cell))
    except InputError:
        return None


def text_size_fault(cell: str) -> str | None:
    if text_size_in(cell) is not None:
        return None
    return f"{quoted(cell)} is not a size of type; write one from 6 to 72, such as 18pt, or leave it empty"


SEED_HEADER = "Maze seed"

Seed = tuple[str, int]
"""This is a pupil's `seed_key`, and how many pupils had it before."""


def seeds_of(pupils: Sequence[Pupil]) -> list[Seed]:
    """Return seeds that depend on nothing in the rest of the list, unless names repeat."""
    kept = [_parsed(pupil.cells.get(mark_name(SEED_HEADER), "")) for pupil in pupils]
    taken, seen, seeds = set(kept), Counter[str](), []
    for pupil, seed in zip(pupils, kept, strict=True):
        key = pupil.seed_key
        while not seed:
            seed = None if (key, seen[key]) in taken else (key, seen[key])
            seen[key] += 1
        seeds.append(seed)
    return seeds


def seed_text(seed: Seed) -> str:
    """Return the seed as its column holds it."""
    return f"{seed[0]} #{seed[1] + 1}"


def _parsed(cell: str) -> Seed | None:
    if found := re.fullmatch(r"(.+) #([1-9]\d{0,5})", cell):
        return found[1], int(found[2]) - 1
    return (cell, 0) if cell else None
