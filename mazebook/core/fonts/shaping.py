"""A line of any script becomes outlines. HarfBuzz joins, reorders and stacks its letters as the font says."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from hashlib import sha256
from itertools import groupby
from pathlib import Path as File
from types import MappingProxyType
from typing import Any, NamedTuple

from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import EMOJI, WIDEST, described, has_property, invisible, script_of
from mazebook.core.fonts.directions import left_to_right, levels
from mazebook.core.geometry import Path, recorded

BOLD = 700
"""A variable font is set at this weight."""


@dataclass(frozen=True)
class Typeface:
    name: str
    """The config calls the font this."""
    file: File = field(compare=False)
    digest: str = ""
    """This tells the file from another that replaces it while a preview runs."""


Glyph = tuple[Path, float, float]
"""This is an outline, which is one object wherever it is used, with the x and y by which it is moved."""


class Cluster(NamedTuple):
    """A cluster is a letter with its marks, a ligature or a syllable.

    It is measured in ems from the start of the baseline.
    """

    glyphs: list[Glyph]
    is_emoji: bool

    @property
    def path(self) -> Path:
        return Path.join(outline.moved(1, x, y) for outline, x, y in self.glyphs)


class Line(NamedTuple):
    clusters: list[Cluster]
    """They run from left to right. A space has an empty path."""
    width_em: float


class _Run(NamedTuple):
    level: int
    face: Typeface
    script: str | None


_EMOJI = Typeface(EMOJI.name, EMOJI.regular)
STAND_IN = Typeface(WIDEST.name, WIDEST.bold)
_STAND_INS = (STAND_IN, _EMOJI)


def typeface(name: str, file: File) -> Typeface:
    """Return the typeface of a font file, or refuse the file."""
    try:
        face = Typeface(name, file, sha256(file.read_bytes()).hexdigest())
    except OSError as error:
        raise InputError(f'cannot read "{name}": {error.strerror}; check the path') from None
    if not _font(face).face.unicodes:
        raise InputError(f'"{name}" is not a font that can be read; use a .ttf or .otf file')
    return face


@lru_cache(maxsize=16)
def _font(face: Typeface) -> Any:
    import uharfbuzz

    font = uharfbuzz.Font(uharfbuzz.Face(face.file.read_bytes()))
    font.set_variations({"wght": BOLD})
    return font


@lru_cache(maxsize=4096)
def _outline(face: Typeface, glyph: int) -> Path:
    """Return the glyph's outline in ems."""
    font = _font(face)
    drawn, em = recorded(partial(font.draw_glyph_with_pen, glyph)), font.face.upem
    return Path(drawn.ops, drawn.points / (em, -em))


@lru_cache(maxsize=4096)
def draws(face: Typeface, letter: str) -> bool:
    """Say whether the font has an outline for the letter. A font of coloured pictures has none."""
    glyph = _font(face).get_nominal_glyph(ord(letter))
    return bool(glyph and (has_property(letter, "M") or _outline(face, glyph).ops))


def clusters(line: str, face: Typeface) -> list[Cluster]:
    """Shape the line. The bundled fonts supply what `face` lacks."""
    return shaped(line, face).clusters


def shaped(
    line: str, face: Typeface, chosen: Mapping[str, Typeface] = MappingProxyType({}), lining: bool = False
) -> Line:
    """Shape the line.

    `chosen` gives some letters their own face, and `lining` numerals stand on the baseline.
    """
    import uharfbuzz

    runs = [
        (run, "".join(letter for _, letter in letters))
        for run, letters in groupby(zip(_runs(line, face, chosen), line, strict=True), lambda each: each[0])
    ]
    found, x = [], 0.0
    for run, text in (runs[at] for at in left_to_right([run.level for run, _ in runs])):
        font, buffer = _font(run.face), uharfbuzz.Buffer()
        buffer.add_str(text)
        # Left unset, the language would be this machine's, and it can change the letters' forms.
        buffer.direction, buffer.language = "rtl" if run.level % 2 else "ltr", "und"
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer, {"liga": False, "lnum": lining})
        em, glyphs = font.face.upem, zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        for start, together in groupby(glyphs, lambda each: each[0].cluster):
            own = list[Glyph]()
            for glyph, place in together:
                upright = _outline(run.face, glyph.codepoint)
                own.append((upright, x + place.x_offset / em, -place.y_offset / em))
                x += place.x_advance / em
            if any(outline.ops for outline, _, _ in own) or text[start].isspace():
                found.append(Cluster(own, run.face == _EMOJI))
            elif not invisible(text[start]):
                raise InputError(f'"{face.name}" has no outline for "{text[start]}"; name another font')
    return Line(found, x)


def _runs(line: str, face: Typeface, chosen: Mapping[str, Typeface]) -> Iterator[_Run]:
    """Yield, for each character, what it must share with its neighbours to be shaped with them."""
    run = None
    for letter, level in zip(line, levels(line), strict=True):
        clings = has_property(letter, "M") or (invisible(letter) and not letter.isspace())
        own = chosen.get(letter, face)
        faces = (run.face, own, *_STAND_INS) if run and clings else (own, *_STAND_INS)
        having = (each for each in faces if _font(each).get_nominal_glyph(ord(letter)))
        if not (found := faces[0] if invisible(letter) else next(having, None)):
            raise InputError(
                f'"{face.name}" lacks {described(letter)} in "{line}"; name a font that has them'
            )
        if not (run and clings and found == run.face):
            run = _Run(level, found, script_of(letter) or (run.script if run else None))
        yield run
