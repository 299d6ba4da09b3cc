"""These parsers read single values as people type them."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar
from unicodedata import category, normalize

from mazebook.core.errors import InputError, did_you_mean, suggestion
from mazebook.core.geometry import PT_PER_IN, PT_PER_MM

T = TypeVar("T")

QUOTES = "“”„‘’«»"
_NUMBER = r"(\d{1,9}(?:[.,]\d{1,9})?|\.\d{1,9})"
BY = r"\s*(?:x|×|\*|by)\s*"
_UNITS = {
    "pt": 1.0,
    "mm": PT_PER_MM,
    "cm": 10 * PT_PER_MM,
    "in": PT_PER_IN,
    "inch": PT_PER_IN,
    "inches": PT_PER_IN,
    '"': PT_PER_IN,
}
_UNIT = "(" + "|".join(_UNITS) + ")"
_A_SIDES_MM = (1189, 841, 594, 420, 297, 210, 148, 105)
PAPERS = {
    **{f"a{index}": f"{_A_SIDES_MM[index + 1]}x{_A_SIDES_MM[index]}mm" for index in range(7)},
    "letter": "8.5x11in",
    "half-letter": "5.5x8.5in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
}


@dataclass(frozen=True)
class Ramp(Generic[T]):
    """A ramp is a value that changes across an entry. A plain value is a ramp whose ends are equal."""

    first: T
    last: T


@dataclass(frozen=True)
class Paper:
    width_pt: float
    height_pt: float
    name: str = field(default="letter", compare=False)
    """This is how it was written, in a form that suits a file's name."""
    others: tuple["Paper", ...] = ()
    """These papers follow it in a list."""

    def __str__(self) -> str:
        return f"{round(self.width_pt / PT_PER_IN, 3):g}x{round(self.height_pt / PT_PER_IN, 3):g}in"


def tidy(text: str) -> str:
    """Return a name or a number without its case, its spare spaces and its curly quotes."""
    return normalize("NFKC", text).strip().strip(QUOTES).strip().lower()


def bare(name: str) -> str:
    """Return a name's letters alone, in lower case and American spelling."""
    spelled = tidy(name).replace("&", "and").replace("centre", "center").replace("colour", "color")
    return re.sub(r"[\W_]+", "", spelled)


def parse_name(text: str, what: str, names: Collection[str], aliases: Mapping[str, str] | None = None) -> str:
    """Return the name that was meant, whatever its case and spacing. An error calls it a `what`."""
    spellings = {bare(other): name for other, name in (aliases or {}).items()}
    spellings |= {bare(name): name for name in names}
    if name := spellings.get(bare(text).removesuffix("algorithm")):
        return name
    raise InputError(f'unknown {what} "{text[:60]}"; {suggestion(tidy(text[:60]), names)}')


def parse_text(text: str, longest: int = 1000) -> str:
    kept = "".join(
        each for each in normalize("NFC", text) if each.isspace() or category(each) not in ("Cc", "Cs")
    )
    kept = "\n".join(re.sub(r"[^\S\xa0\u202f]+", " ", line).strip() for line in kept.strip().split("\n"))
    if len(kept) > longest:
        raise InputError(f"this text has {len(kept):,} characters, over the limit of {longest:,}; shorten it")
    return kept


def parse_line(text: str) -> str:
    return parse_text(text.replace("\n", " "), 200)


def parse_seed(text: str) -> str:
    if not (seed := parse_line(text).strip(QUOTES + " \xa0\u202f")):
        raise InputError("a seed cannot be empty; write any number or word")
    return seed


def parse_flag(text: str) -> bool:
    if tidy(text) not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise InputError(f'"{text}" is neither true nor false; write one of those')
    return tidy(text) in ("true", "yes", "on", "1")


def parse_whole(text: str, least: int, most: int, limit: str = "") -> int:
    digits = re.sub(r"(?<=\d)[,_ ](?=\d{3}\b)|\.0$", "", tidy(text))
    if not re.fullmatch(r"[+-]?[0-9]{1,30}", digits):
        raise InputError(f'"{text[:40]}" is not a whole number; write one from {least:,} to {most:,}')
    if not least <= int(digits) <= most:
        over = f"over the limit of {most:,} {limit}" if limit and int(digits) > most else "out of range"
        raise InputError(f"{int(digits):,} is {over}; write a number from {least:,} to {most:,}")
    return int(digits)


def parse_number(text: str, least: float, most: float) -> float:
    found = re.fullmatch(_NUMBER, tidy(text))
    if not found or not least <= _decimal(found[1]) <= most:
        raise InputError(f'"{text}" is not a number from {least:g} to {most:g}; write one')
    return _decimal(found[1])


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))


def parse_share(text: str) -> float:
    found = re.fullmatch(_NUMBER + r"\s*(%?)", tidy(text))
    if not found or (share := _decimal(found[1]) / (100 if found[2] else 1)) > 1:
        raise InputError(f'"{text}" is not a share; write a number from 0 to 1, or a percentage such as 30%')
    return round(share, 4)


def _inch_marks(text: str) -> str:
    """Straighten the mark for inches, which a word processor curls as it does any quote."""
    return re.sub(r"(?<=\d)[”″]", '"', text) if "“" not in text else text


def parse_length_pt(text: str) -> float:
    found = re.fullmatch(rf"{_NUMBER}\s*{_UNIT}", tidy(text))
    if not found or not 0.05 <= (length_pt := _decimal(found[1]) * _UNITS[found[2]]) <= 1000:
        raise InputError(
            f'"{text}" is not a usable length; write a number and its unit, such as 2pt, 10mm or 0.5in'
        )
    return length_pt


def parse_paper(text: str) -> Paper:
    spelled = " ".join(tidy(_inch_marks(text[:100])).split())
    turn = next((each for each in ("landscape", "portrait") if spelled.endswith(each)), "")
    name = spelled.removesuffix(turn).rstrip(" ,-") or ("letter" if turn else "")
    known = name.removeprefix("us").strip(" -").replace(" ", "-")
    name = PAPERS.get(known, name)
    found = re.fullmatch(rf"{_NUMBER}\s*{_UNIT}?{BY}{_NUMBER}\s*{_UNIT}", name)
    if not found:
        advice = (
            "add the unit, as in 6x9in"
            if re.search(rf"\d{BY}\d", name)
            else suggestion(name, [*PAPERS, "6x9in"])
        )
        raise InputError(f'unknown paper "{text}"; {advice}')
    sides = [_decimal(found[1]) * _UNITS[found[2] or found[4]], _decimal(found[3]) * _UNITS[found[4]]]
    if not all(3 * PT_PER_IN <= side <= 100 * PT_PER_IN for side in sides):
        raise InputError(f'paper "{text}" is out of range; each side must be from 3in (77mm) to 100in')
    width_pt, height_pt = sorted(sides, reverse=turn == "landscape") if turn else sides
    written = f"{found[1]}{found[2] or ''}x{found[3]}{found[4]}".replace('"', "in").replace(",", ".")
    return Paper(width_pt, height_pt, (known if known in PAPERS else written) + (f"-{turn}" if turn else ""))


def parse_color(text: str) -> str:
    from PIL.ImageColor import colormap, getrgb

    name = tidy(text).replace(" ", "")
    try:
        channels = getrgb("#" + name if re.fullmatch("[0-9a-f]{6}", name) else name)
        return "#" + bytes(channels[:3]).hex()
    except ValueError:
        advice = did_you_mean(name, colormap) or 'write a name or a code such as "#cc3300"'
        raise InputError(f'unknown color "{text}"; {advice}') from None


def parse_ramp(text: str, parse: Callable[[str], T]) -> Ramp[T]:
    ends = re.split(r"\.{2,3}|…| to ", text.strip().strip(QUOTES))
    if len(ends) > 2:
        raise InputError(f'"{text}" has more than two ends; write first..last, or use a list')
    try:
        return Ramp(parse(ends[0]), parse(ends[-1]))
    except InputError as error:
        if len(ends) > 1 or len(ends := re.split("[-–]", ends[0])) != 2:
            raise
        try:
            for end in ends:
                parse(end)
        except InputError:
            raise error from None
        raise InputError(f"a ramp has two dots; write {ends[0].strip()}..{ends[1].strip()}") from None


def parse_text_size(text: str) -> float:
    """Read a size of type. A bare number is in points, as in a word processor."""
    size_pt = parse_length_pt(text + ("pt" if re.fullmatch(_NUMBER, tidy(text)) else ""))
    if not 6 <= size_pt <= 72:
        raise InputError(f'"{text}" is not a size of type; write one from 6pt to 72pt')
    return size_pt
