"""This module decides where each part of a formula stands. It draws nothing, and can work without a font.

Lengths are in ems, from the left end of the middle of a line. A fraction's digits are as large as any others.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path as File
from typing import NamedTuple

from mazebook.core.fonts.lines import set_line
from mazebook.core.fonts.outlines import BASELINE_EM
from mazebook.core.fonts.wrapping import label_em
from mazebook.core.geometry import Point
from mazebook.core.notation.latex import ARROW, DOT, HAT, THIN, UNDERLINE, Atom, Row

TOP, BOTTOM, DESCENDER = -0.39, 0.37, 0.57
"""Digits and capitals reach from the first to the second, and a g down to the third."""
LOW_TOP = -0.18
"""An x reaches up to here."""
GAP = 0.13
"""A bar is this far from what is over or under it."""
SPACES = {"sign": 0.24, "relation": 0.28}
SLANT = 0.21
_SHAPES: dict[str, list[list[Point]]] = {
    "□": [[(0.12, -0.4), (0.9, -0.4), (0.9, 0.38), (0.12, 0.38), (0.12, -0.4)]],
    "△": [[(0.1, 0.31), (0.48, -0.35), (0.86, 0.31), (0.1, 0.31)]],
    "∠": [[(0.62, -0.3), (0.1, 0.31), (0.74, 0.31)]],
    "⊥": [[(0.08, 0.31), (0.72, 0.31)], [(0.4, 0.31), (0.4, -0.33)]],
    "⇌": [[(0.08, -0.06), (0.92, -0.06), (0.7, -0.26)], [(0.92, 0.14), (0.08, 0.14), (0.3, 0.34)]],
}
"""The bundled fonts lack these signs."""


class Letters(NamedTuple):
    """Some text has its middle at a point."""

    text: str
    is_italic: bool = False
    height: float = 0
    """A bracket is stretched to this height."""


class Line(NamedTuple):
    points: tuple[Point, ...]
    width: float


class Placed(NamedTuple):
    what: object
    x: float = 0
    y: float = 0
    scale: float = 1


class Block(NamedTuple):
    width: float
    top: float = TOP
    bottom: float = BOTTOM
    parts: tuple[Placed, ...] = ()

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def scaled(self, by: float) -> "Block":
        parts = tuple(Placed(what, x * by, y * by, scale * by) for what, x, y, scale in self.parts)
        return Block(self.width * by, self.top * by, self.bottom * by, parts)


def together(*placed: tuple[Block, float, float]) -> Block:
    """Return one block of several, each of which is moved by an x and a y."""
    return Block(
        max(block.width + x for block, x, _ in placed),
        min(block.top + y for block, _, y in placed),
        max(block.bottom + y for block, _, y in placed),
        tuple(
            Placed(what, x + a, y + b, scale) for block, x, y in placed for what, a, b, scale in block.parts
        ),
    )


def in_a_row(blocks: Iterable[Block]) -> Block:
    placed, x = [(Block(0), 0.0, 0.0)], 0.0
    for block in blocks:
        placed.append((block, x, 0))
        x += block.width
    return together(*placed)


@cache
def _minus(face: File | None) -> tuple[float, float]:
    """Return the y and the thickness of the font's minus sign, which a fraction's bar must match."""
    if not face:
        return 0.04, 0.085
    box = set_line("−", face).letters.box
    return box.center[1], min(max(box.height * 0.8, 0.06), 0.1)


class Setter(NamedTuple):
    """A setter sets formulas in one font. With no face, it guesses the widths."""

    face: File | None
    small: float
    """Powers, subscripts and fractions within fractions are this much of the full size."""
    is_inner: bool = False

    def row(self, row: Row) -> Block:
        return in_a_row(self._blocks(row))

    def text(self, text: str, is_italic: bool = False) -> Block:
        if lines := _SHAPES.get(text):
            shape = together(*((self._line(*line), 0, 0) for line in lines))
            return shape._replace(width=shape.width + 0.08, top=min(shape.top, TOP))
        width = label_em(text, self.face) + (0.07 if is_italic else 0)
        bottom = DESCENDER if any(each in "gjpqyQβγμρφχψ,;()[]{}/" for each in text) else BOTTOM
        return Block(width, TOP, bottom, (Placed(Letters(text, is_italic), width / 2),))

    def _line(self, *points: Point, weight: float = 1) -> Block:
        half, (xs, ys) = _minus(self.face)[1] * weight / 2, zip(*points, strict=True)
        return Block(max(xs) + half, min(ys) - half, max(ys) + half, (Placed(Line(points, 2 * half)),))

    def _blocks(self, row: Row) -> Iterator[Block]:
        block = Block(0)
        for at, atom in enumerate(row):
            gap = Block(SPACES.get(atom.kind, 0))
            block = self._scripts(atom, block) if atom.kind == "scripts" else self._atom(atom)
            yield from [gap] if at and gap.width else ()
            yield block
            yield from [gap] if at + 1 < len(row) and gap.width else ()

    def _atom(self, atom: Atom) -> Block:
        match atom.kind:
            case "space" | "function":
                return Block(0.28 if atom.text == " " else 0.17)
            case "fraction":
                return self._fraction(atom)
            case "brackets":
                return self._brackets(atom)
            case "root":
                return self._root(atom)
            case "accent":
                return self._accent(atom)
            case "box":
                inside = self.row(atom.first)
                right, top, bottom = inside.width + 0.42, inside.top - 0.16, inside.bottom + 0.16
                frame = self._line((0.1, top), (right, top), (right, bottom), (0.1, bottom), (0.1, top))
                return together((frame._replace(width=right + 0.1), 0, 0), (inside, 0.26, 0))
        if THIN in atom.text:  # which few fonts have
            blocks = [each for group in atom.text.split(THIN) for each in (Block(0.17), self.text(group))]
            return in_a_row(blocks[1:])
        return self.text(atom.text, atom.kind == "letter")

    def _smaller(self, row: Row) -> Block:
        return self._replace(small=1, is_inner=True).row(row).scaled(self.small)

    def _fraction(self, atom: Atom) -> Block:
        set_part = self._smaller if self.is_inner else self._replace(is_inner=True).row
        over, under = set_part(atom.first), set_part(atom.second)
        is_nested = any(each.kind == "fraction" for each in atom.first + atom.second)
        (y, thickness), width = _minus(self.face), max(over.width, under.width) + (0.5 if is_nested else 0.26)
        bar, gap = self._line((0.1, y), (width - 0.1, y)), GAP + thickness / 2
        return together(
            (bar._replace(width=width), 0, 0),
            (over, (width - over.width) / 2, y - gap - over.bottom),
            (under, (width - under.width) / 2, y + gap - under.top),
        )

    def _scripts(self, atom: Atom, base: Block) -> Block:
        under, over = self._smaller(atom.first), self._smaller(atom.second)
        low = max(base.bottom - 0.1, BOTTOM, 0.05 - under.top if atom.second else 0)
        high = min(base.top + 0.03, (-0.07 if atom.first else 0) - over.bottom)
        scripts = ((each, 0.03, y) for each, y in ((under, low), (over, high)) if each.parts)
        return together(*scripts)

    def _brackets(self, atom: Atom) -> Block:
        inside = self.row(atom.first)
        left, right = map(self.text, atom.text)
        if inside.height > 1.45:
            middle, half = (inside.top + inside.bottom) / 2, inside.height / 2 + 0.06
            left, right = (
                Block(
                    width,
                    middle - half,
                    middle + half,
                    (Placed(Letters(text, False, 2 * half), width / 2, middle),),
                )
                for text, width in zip(atom.text, (left.width + 0.04, right.width + 0.04), strict=True)
            )
        return in_a_row([left, inside, right])

    def _root(self, atom: Atom) -> Block:
        inside, index = self.row(atom.first), self._smaller(atom.second)
        top, bottom = inside.top - GAP - 0.05, inside.bottom - 0.02
        hook, x = bottom - min((bottom - top) * 0.45, 0.6), max(index.width - 0.26, 0)
        end = 0.68 + inside.width
        sign = self._line((0.07, hook + 0.07), (0.17, hook), (0.35, bottom), (0.6, top), (end, top))
        raised = [(index, 0.04, hook - 0.12 - index.bottom)] if index.parts else []
        return together((sign._replace(width=end + 0.08), x, 0), (inside, x + 0.65, 0), *raised)

    def _accent(self, atom: Atom) -> Block:
        inside, last = self.row(atom.first), atom.first[-1]
        is_low = all(each.kind == "letter" and each.text in "acemnorsuvwxyz" for each in atom.first)
        y = (LOW_TOP if is_low else inside.top) - GAP - 0.04
        lean = SLANT * (BASELINE_EM - y) * 0.5 if last.kind == "letter" else 0
        left, middle, right = 0.06 + lean, inside.width / 2 + lean, inside.width - 0.06 + lean
        if atom.text == DOT:
            marks = [self._line((middle, y - 0.03), (middle + 0.001, y - 0.03), weight=2.1)]
        elif atom.text == HAT:
            marks = [self._line((left, y), (middle, y - 0.16), (right, y))]
        else:
            y = inside.bottom + GAP if atom.text == UNDERLINE else y - 0.06 if atom.text == ARROW else y
            head = self._line((right - 0.14, y - 0.11), (right, y), (right - 0.14, y + 0.11))
            marks = [self._line((left, y), (right, y)), *([head] if atom.text == ARROW else [])]
        return together((inside, 0, 0), *((each._replace(width=0), 0, 0) for each in marks))
