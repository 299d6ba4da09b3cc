"""Whether the words over a puzzle give its own rule."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from unicodedata import normalize

import pypdfium2 as pdfium

from mazebook.kinds.registry import kind_of
from mazebook.output.proof.chart import Instruction
from mazebook.output.proof.finding import Fault
from mazebook.output.proof.rules import Rules

WORD = re.compile("[0-9]+|[a-z\u00df-\u024f\u0370-\u052f]+")
"""In the scripts whose text comes out of a PDF as it went in."""


def instruction_faults(
    page: pdfium.PdfPage, instruction: Instruction, name: str, rules: Rules
) -> Iterator[Fault]:
    """Yields a fault if the instruction is not printed, or if what is printed belies the puzzle."""
    (left, top, right, bottom), height = instruction.box, page.get_height()
    with closing(page.get_textpage()) as text:
        printed = _plain(text.get_text_bounded(left, height - bottom, right, height - top))
    for line in instruction.beside:  # which may say anything, such as "Odd numbers are lava!"
        printed = printed.replace(_plain(line), "", 1)
    sought = WORD.findall(_plain(instruction.text))
    is_missing = bool(Counter(sought) - Counter(WORD.findall(printed)))
    puzzle = instruction.puzzle
    if kind_of(puzzle.recipe).is_belied_by(puzzle, printed if is_missing else instruction.text):
        cure = "mend it in wording:" + " or in the templates" * rules.has_templates
        yield Fault("maze-instruction", f"the instruction of {name} names another rule than its own; {cure}")
    elif is_missing:
        missing = f'{name} lacks its instruction, "{instruction.text}"'
        if rules.has_templates:  # which may say it in other words
            yield Fault("maze-instruction", f"{missing}; print sheet.text in the templates", "warning")
        else:
            yield Fault("maze-instruction", f"{missing}; build again")


def _plain(text: str) -> str:
    # PDFium marks a hyphen at the end of a line in a way of its own.
    return " ".join(re.sub("[\x02\ufffe]", "-", normalize("NFKC", text)).lower().split())
