"""A label with marks, or emoji to count, is laid out here: its words wrap, and its picture takes the rest.

It is measured with its powers at full size, as large print may need them, and so fits however they are drawn.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product
from math import ceil
from pathlib import Path as File
from typing import NamedTuple

from mazebook.core.fonts.directions import levels
from mazebook.core.fonts.lines import EMOJI_EM, only_emoji
from mazebook.core.fonts.wrapping import BREAK, LINE_EM, Word, label_em, narrowest
from mazebook.core.geometry import Box
from mazebook.core.notation.formulas import DESCENDER, Block, Placed, Setter, in_a_row, together
from mazebook.core.notation.marks import Bar, Clock, Formula, Sum, pieces, plain

CLOCK_EM = 5
BAR_EM, BAR_GAP_EM, PART_EM = 1.2, 0.3, 0.42
"""A bar is at least so high, so far from the next, and so long for each of its parts."""
PLUS_EM = 1.1
"""Two groups of pictures are this far apart."""
APART_EM = 0.2
"""A picture is this far from its words."""
LONG_EM, WORTH_BREAKING = 7, 1.3
"""A formula is broken only if it is longer than the first, and its type is then so many times as large."""


@dataclass(frozen=True)
class Counted:
    emoji: tuple[str, ...]


Drawn = Clock | Bar | Sum | Counted


class Picture(NamedTuple):
    """This is one way to arrange a picture, with the least room in which it can be read."""

    what: Drawn
    rows: int
    width: float
    height: float


def columns_for(count: int, rows: int) -> int:
    return max(ceil(count / rows), 1)


def _arrangements(what: Drawn) -> list[Picture]:
    if isinstance(what, Clock):
        return [Picture(what, 1, CLOCK_EM, CLOCK_EM)]
    if isinstance(what, Bar):
        rows = columns_for(what.shaded, what.parts)
        return [Picture(what, rows, max(what.parts * PART_EM, 4), rows * (BAR_EM + BAR_GAP_EM) - BAR_GAP_EM)]
    if isinstance(what, Counted):
        groups = [len(what.emoji)]
    else:
        groups = [what.first, what.second] if what.sign == "+" else [what.first]
    found: dict[int, Picture] = {}
    for rows in range(1, max(groups) + 1):
        columns = sum(columns_for(count, rows) for count in groups)
        width = columns * EMOJI_EM + (len(groups) - 1) * PLUS_EM
        found.setdefault(columns, Picture(what, rows, width, rows * LINE_EM))
    return list(found.values())


_Piece = str | Formula | Drawn
_MAY_HAVE_EMOJI = re.compile("[\u20e3\u2190-\u2bff\u3030-\u3299\U0001f000-\U0001faff]")


def _with_emoji_counted(found: tuple[_Piece, ...]) -> tuple[_Piece, ...]:
    """Make a picture of the emoji that are the whole label, or that stand before or after its sentence."""
    first, last = str(found[0]), str(found[-1])
    if not _MAY_HAVE_EMOJI.search(first + last) or any(isinstance(each, Drawn) for each in found):
        return found
    if len(found) == 1 and (emoji := only_emoji(first)):
        return "", Counted(emoji), ""
    # A lone emoji within a sentence is a word of it, and so are those of a sum.
    end = re.fullmatch(r"(.*(?:[?:.!？]|[^\W\d_]))(\W+)", last)
    if end and len(emoji := only_emoji(end[2])) > end[1][-1].isalpha():
        return *found[:-1], end[1], Counted(emoji), ""
    start = re.fullmatch(r"([^\w¿]+) ([^\W\d_].*|¿.*)", first)
    if start and len(emoji := only_emoji(start[1])) > 1:
        return "", Counted(emoji), start[2], *found[1:]
    return found


@lru_cache(maxsize=16384)
def _pieces(label: str) -> tuple[_Piece, ...]:
    found = list[_Piece](pieces(label))
    for at, piece in enumerate(found):
        if isinstance(piece, Sum):  # Its figures are words that follow it.
            found[at + 1] = f" {piece}{found[at + 1]}"
    return _with_emoji_counted(tuple(found))


def is_laid_out(label: str) -> bool:
    """Say whether the label is more than text."""
    return len(_pieces(label)) > 1


def is_picture(label: str) -> bool:
    """Say whether the label is one picture with no words, so that no size of type changes it."""
    found = _pieces(label)
    return len(found) == 3 and isinstance(found[1], Drawn) and not f"{found[0]}{found[2]}".strip()


# Words

_Item = str | Formula | Picture
_Line = tuple[_Item, ...]
_STAND_IN = "\ufffc"
_BEFORE_A_SIGN = re.compile(rf"{BREAK.pattern}|(?<= )(?=[-+−×÷·=<>] )")


def _terms(formula: Formula) -> list[Formula]:
    """Cut a long formula before each =, + or − that is outside all brackets, and after each word."""
    row = formula.row
    if Setter(None, 1).row(row).width <= LONG_EM:
        return [formula]
    cuts = [
        at
        for at, (before, atom) in enumerate(pairwise(row), 1)
        if atom.kind == "relation"
        or (atom.kind == "sign" and atom.text in "+−")
        or (atom.text == " " and before.kind == "text")
    ]
    terms = (row[start + (row[start].text == " ") : end] for start, end in pairwise([0, *cuts, len(row)]))
    return [Formula(each) for each in terms if each]


def _words(found: Sequence[_Piece], breaks_formulas: bool) -> list[_Line]:
    """Return the runs within which no line may break."""
    text, marks = "", list[_Item]()
    for piece in found:
        if isinstance(piece, str):
            text += piece.replace(_STAND_IN, "")
        else:
            own: Sequence[_Item] = (
                _arrangements(piece)[:1]
                if not isinstance(piece, Formula)
                else _terms(piece)
                if breaks_formulas
                else [piece]
            )
            text += " ".join(_STAND_IN * len(own))
            marks += own
    waiting, text = iter(marks), re.sub("^([-+−×÷=]) ", "\\1\xa0", text.strip())
    return [
        tuple(
            next(waiting) if each == _STAND_IN else each
            for each in re.split(f"({_STAND_IN}| )", word)
            if each
        )
        for word in (_BEFORE_A_SIGN if breaks_formulas else BREAK).split(text)
        if word
    ]


@lru_cache(maxsize=16384)
def _block(item: _Item, setter: Setter) -> Block:
    """Return an item with the space that lines keep above and below it."""
    if isinstance(item, Picture):
        half = item.height / 2
        return Block(item.width, -half - 0.1, half + 0.1, (Placed(item, item.width / 2),))
    if item == " ":
        return Block(label_em(" ", setter.face), -LINE_EM / 2, LINE_EM / 2)
    block = setter.text(item) if isinstance(item, str) else setter.row(item.row)
    below = 0.12 if block.bottom > DESCENDER else 0
    return block._replace(
        top=min(block.top - 0.12, -LINE_EM / 2), bottom=max(block.bottom + below, LINE_EM / 2)
    )


def _trimmed(items: _Line) -> _Line:
    return _trimmed(items[:-1]) if items[-1:] == (" ",) else items


class Paragraph(NamedTuple):
    lines: tuple[_Line, ...] = ()
    width: float = 0
    height: float = 0

    def set(self, setter: Setter, is_reversed: bool) -> Block:
        """Return its lines, each centred on x = 0, from y = 0 down."""
        placed, y = [(Block(0, 0, 0), 0.0, 0.0)], 0.0
        for line in self.lines:
            items = _in_order(line) if is_reversed else line
            block = in_a_row(_block(item, setter) for item in items)
            placed.append((block, -block.width / 2, y - block.top))
            y += block.height
        return together(*placed)


def _in_order(line: _Line) -> list[_Item]:
    """Return a right-to-left line from its left end. Words between two marks keep their own order."""
    runs = list[_Item]()
    for item in line:
        if isinstance(item, str) and runs and isinstance(runs[-1], str):
            runs[-1] += item
        else:
            runs.append("\u200f" + item if isinstance(item, str) else item)
    return runs[::-1]


def _paragraphs(found: Sequence[_Piece], face: File | None, breaks_formulas: bool) -> list[Paragraph]:
    setter = Setter(face, 1)

    def width(items: _Line) -> float:
        return sum(round(_block(item, setter).width * 4096) for item in items) / 4096

    def height(items: _Line) -> float:
        blocks = [_block(item, setter) for item in items]
        return max(each.bottom for each in blocks) - min(each.top for each in blocks)

    if not (words := _words(found, breaks_formulas)):
        return [Paragraph()]
    paragraphs = []
    for slices, widest in narrowest([Word(width(_trimmed(each)), width(each)) for each in words]):
        lines = tuple(filter(None, (_trimmed(sum(words[each], ())) for each in slices)))
        paragraphs.append(Paragraph(lines, widest, sum(round(height(each) * 4096) for each in lines) / 4096))
    return paragraphs


# The whole label


class Layout(NamedTuple):
    """This is one way to lay a label out. Without a picture, all of it is `before`."""

    before: Paragraph
    picture: Picture | None = None
    after: Paragraph = Paragraph()
    is_beside: bool = False
    """The words stand beside the picture, and not over or under it."""

    @property
    def taken(self) -> tuple[float, float]:
        """The words take this much width and height from the picture."""
        words = [each for each in (self.before, self.after) if each.lines]
        if self.is_beside:
            return words[0].width + 2 * APART_EM, 0
        return 0, self.before.height + self.after.height + APART_EM * len(words)

    @property
    def extent(self) -> tuple[float, float]:
        if not (picture := self.picture):
            return self.before.width, self.before.height
        across, down = self.taken
        return (
            max(picture.width + across, self.before.width, self.after.width),
            max(picture.height + down, self.before.height, self.after.height),
        )

    def size_pt(self, width_pt: float, height_pt: float) -> float:
        """Return the largest size at which it fits the room."""
        width, height = self.extent
        return min(width_pt / max(width, 0.1), height_pt / height)

    def picture_pt(self, room: Box, size_pt: float) -> float:
        """Return how large an em of the picture is, in what words of this size leave of the room."""
        if not (picture := self.picture):
            return size_pt
        across, down = self.taken
        return min(
            (room.width - across * size_pt) / picture.width, (room.height - down * size_pt) / picture.height
        )


@lru_cache(maxsize=8192)
def layouts(label: str, face: File | None, breaks_formulas: bool = False) -> list[Layout]:
    """Return the ways to lay a label out, from the fewest lines to the most."""
    found = _pieces(label)
    pictures = [(at, each) for at, each in enumerate(found) if isinstance(each, Drawn)]
    if len(pictures) != 1:  # Several pictures stand in the line, like words.
        return [Layout(each) for each in _paragraphs(found, face, breaks_formulas)]
    ((at, what),) = pictures
    before, after = (_paragraphs(each, face, breaks_formulas) for each in (found[:at], found[at + 1 :]))
    has_one_side = bool(before[0].lines) != bool(after[0].lines) and not isinstance(what, Sum)
    ways = product((False, True) if has_one_side else (False,), before, _arrangements(what), after)
    return [Layout(first, picture, last, is_beside) for is_beside, first, picture, last in ways]


def laid_out_size_pt(label: str, face: File | None, width_pt: float, height_pt: float) -> float:
    """Return the largest size at which the label fits the room."""
    whole, broken = (
        max(each.size_pt(width_pt, height_pt) for each in layouts(label, face, breaks))
        for breaks in (False, True)
    )
    return broken if broken > whole * WORTH_BREAKING else whole


def _chosen(label: str, face: File, room: Box, size_pt: float) -> Layout:
    def merit(layout: Layout) -> tuple[float, float]:
        fitting_pt = min(layout.size_pt(room.width, room.height), size_pt * 0.999)
        return fitting_pt, layout.picture_pt(room, size_pt) * (0.85 if layout.is_beside else 1)

    best = max(layouts(label, face), key=merit)
    return best if merit(best)[0] == size_pt * 0.999 else max([best, *layouts(label, face, True)], key=merit)


def placed_in(label: str, room: Box, size_pt: float, setter: Setter) -> Iterator[Placed]:
    """Yield the label's letters, lines and pictures in the middle of the room. Their scale is in points."""
    assert setter.face
    layout, is_reversed = _chosen(label, setter.face, room, size_pt), min(levels(plain(label))) > 0
    before, after = (each.set(setter, is_reversed).scaled(size_pt) for each in (layout.before, layout.after))
    (x, y), picture = room.center, layout.picture
    if not picture:
        yield from together((before, x, y - before.height / 2)).parts
        return
    em_pt = max(layout.picture_pt(room, size_pt), size_pt / 4)
    across, down = (each * size_pt for each in layout.taken)
    if isinstance(picture.what, Bar):  # A bar is as long as it can be, so that any two can be compared.
        width = max(room.width - across, em_pt) / em_pt
        height = min(picture.height * 1.35, max((room.height - down) / em_pt, picture.height))
        picture = picture._replace(width=width, height=height)
    drawn = Block(0, parts=(Placed(picture, scale=em_pt),))
    width_pt, height_pt = picture.width * em_pt, picture.height * em_pt
    if layout.is_beside:
        words, way = (before, 1) if layout.before.lines else (after, -1)
        way *= -1 if is_reversed else 1
        aside = x - way * (width_pt / 2 + APART_EM * size_pt)
        yield from together((words, aside, y - words.height / 2), (drawn, x + way * across / 2, y)).parts
    else:
        top, bottom = y - (height_pt + down) / 2, y + (height_pt + down) / 2
        over = (layout.before.height + APART_EM) * size_pt if layout.before.lines else 0
        yield from together(
            (before, x, top), (drawn, x, top + over + height_pt / 2), (after, x, bottom - after.height)
        ).parts
