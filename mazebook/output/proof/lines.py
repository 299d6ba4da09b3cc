"""The proof reads each line of a marking page back, and holds it to the puzzle that its pupil has."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2 as pdfium

from mazebook.book.book import PlacedSheet
from mazebook.book.headings import tagged_name
from mazebook.core.geometry import Box
from mazebook.core.notation import plain
from mazebook.output.proof.mazes import WORD, plain_text, text_in
from mazebook.output.proof.rules import AS_BUILT, Fault, Rules

_READABLE = re.compile(rf"{WORD.pattern}|[−+/.,:^%=]")


class ExpectedLine(NamedTuple):
    name: str
    box: Box
    answers: tuple[str, ...]
    """The box has these in this order, and nothing else but what is `beside` them."""
    beside: tuple[str, ...]


def expected_line(sheet: PlacedSheet, box: Box) -> ExpectedLine:
    """Return what the line should say. That comes from the finished puzzle, and not from the page's plan."""
    puzzle, spec, words = sheet.puzzle, sheet.spec, sheet.settings.words
    passed = [plain(puzzle.trail[cell]) for cell in puzzle.solution.tolist() if cell in puzzle.trail]
    answers = (
        *([spec.trail.answer] if spec.trail and spec.trail.form == "word" else passed),
        *puzzle.route_answers(),
    )
    if sheet.key_place and getattr(sheet.key_place.slot, "is_row", False):
        return ExpectedLine(spec.name, box, (tagged_name(spec), spec.handout.group, *answers), ())
    return ExpectedLine(spec.name, box, answers, (words["secret_word"], words["route_answers"]))


def line_faults(page: pdfium.PdfPage, expected: ExpectedLine, rules: Rules) -> Iterator[Fault]:
    printed = _squeezed(text_in(page, expected.box))
    for text in expected.beside:
        printed = printed.replace(_squeezed(text), "", 1)
    if printed != _squeezed(" ".join(expected.answers)):
        cure = "mend pages/marking.html in the templates" if rules.has_templates else AS_BUILT
        wanted = ", ".join(filter(None, expected.answers))
        yield Fault("maze-key", f'the line that marks {expected.name} should read "{wanted}"; {cure}')


def _squeezed(text: str) -> str:
    """Return what can be read back from a PDF, without spaces, since a line may break anywhere."""
    return "".join(_READABLE.findall(plain_text(text)))
