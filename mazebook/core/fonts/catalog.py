"""The catalog knows the bundled fonts, which characters each has, and how wide those are."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any
from unicodedata import name as character_name

from mazebook.core.errors import InputError


@cache
def has_property(character: str, name: str) -> bool:
    """Say whether the character has a general category, such as "Mn", or a property, such as "ea=W".

    This uses the regex package. The tables of `unicodedata`, `re` and `str` are as old as the Python that
    runs them, so no maze may depend on those.
    """
    import regex

    return bool(regex.match(rf"\p{{{name}}}", character))


FILES = Path(__file__).parent / "files"


@dataclass(frozen=True)
class Family:
    name: str
    regular: Path
    bold: Path
    italic: Path


def one_face(name: str, file: Path) -> Family:
    return Family(name, file, file, file)


def _three_faces(name: str, stem: str) -> Family:
    return Family(name, *(FILES / f"{stem}-{face}.ttf" for face in ("Regular", "Bold", "Italic")))


FAMILIES = {
    "andika": _three_faces("Andika", "Andika"),
    "atkinson-hyperlegible": _three_faces("Atkinson Hyperlegible", "AtkinsonHyperlegible"),
    "fredoka": one_face("Fredoka", FILES / "Fredoka-SemiBold.ttf"),
    "young-serif": one_face("Young Serif", FILES / "YoungSerif-Regular.ttf"),
}
WIDEST = FAMILIES["andika"]
"""This family has the most letters, and stands in where another lacks one."""
EMOJI = one_face("Noto Emoji", FILES / "NotoEmoji-Regular.ttf")


@cache
def opened(file: Path) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(file.read_bytes()), recalcTimestamp=False)


@cache
def advances(file: Path) -> dict[str, float]:
    """Return the width in ems of every character that the font has."""
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(file.read_bytes()))
    # Numbered glyphs spare reading the table of their names, which is most of the time taken.
    font.setGlyphOrder([str(index) for index in range(font["maxp"].numGlyphs)])
    em, metrics = font["head"].unitsPerEm, font["hmtx"].metrics
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def invisible(character: str) -> bool:
    """Say whether it is a space, a joiner or a variation selector, which need no glyph."""
    if character.isspace() or character.isascii():
        return character.isspace()
    return has_property(character, "Cf") or "\ufe00" <= character <= "\ufe0f"


def face_with(character: str, faces: Sequence[Path]) -> Path | None:
    return next((face for face in faces if character in advances(face)), None)


def width_em(text: str, face: Path) -> float:
    """Return the text's width without kerning.

    It is generous for characters that another font will supply.
    """
    known = advances(face)
    return sum(known.get(each, 0.68 if each < "\u2000" else 1.28) for each in text)


def middle_em(face: Path) -> float:
    """Return how far the middle of a line of this font is above its baseline."""
    font = opened(face)
    return float((font["hhea"].ascent + font["hhea"].descent) / font["head"].unitsPerEm / 2)


def own_family(file: Path) -> Family:
    """Return the family of a user's font file, or refuse the file."""
    try:
        font = opened(file)
        advances(file)
        name = font["name"].getBestFamilyName() or file.stem
    except Exception:  # fontTools raises whatever its parsers happen to meet
        raise InputError(f'"{file.name}" is not a font that can be read; use a .ttf or .otf file') from None
    if "fvar" in font:
        raise InputError(f'"{file.name}" is a variable font, which printers misprint; use a static one')
    return one_face(name, file)


_NO_SCRIPT = ("Common", "Inherited", "Unknown")
_CJK = ("Han", "Hiragana", "Katakana", "Hangul", "Bopomofo")
_NOTO_FONTS = {
    **dict.fromkeys(("Latin", "Greek", "Cyrillic"), "Noto Sans"),
    **dict.fromkeys(_CJK, "Noto Sans CJK"),
    "Nko": "Noto Sans NKo",
    "Tibetan": "Noto Serif Tibetan",
}
"""Any other script's is "Noto Sans" and its name."""


@cache
def script_of(letter: str) -> str | None:
    """Return the letter's script, or None for the signs and marks that scripts share."""
    from fontTools.unicodedata import script, script_name

    name = str(script_name(script(letter), "Unknown"))
    return None if name in _NO_SCRIPT else name


def _scripts(letters: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(script_of, letters))))


def described(letters: str) -> str:
    """Return what a message calls these letters."""
    if scripts := _scripts(letters):
        return f"the {' and '.join(scripts)} letters"
    called = character_name(letters[0], "unnamed").lower()
    more = f" and {len(letters) - 1} more" if len(letters) > 1 else ""
    return f'the character "{letters[0]}" (U+{ord(letters[0]):04X}, {called}){more}'


def cure(letters: str) -> str:
    """Return advice on getting a font that has these letters."""
    if not (scripts := _scripts(letters)):
        return "install a font that has it, name one with font:, or leave it out"
    fonts = dict.fromkeys(_NOTO_FONTS.get(each, f"Noto Sans {each}") for each in scripts)
    packages = dict.fromkeys("fonts-noto-cjk" if each in _CJK else "fonts-noto-core" for each in scripts)
    return (
        f"install the free font {' and '.join(fonts)} (on Debian or Ubuntu: sudo apt install "
        f"{' '.join(packages)}), or name a font file with font:"
    )
