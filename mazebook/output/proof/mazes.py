"""Each puzzle and answer key is checked on its rendered page: its walls, signs, ink and instruction."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from unicodedata import normalize

import numpy as np
import pypdfium2 as pdfium

from mazebook.book.manifest import BOX_MARGIN_PT
from mazebook.book.review import SMALLER
from mazebook.core.geometry import PT_PER_IN, Box, Floats, length
from mazebook.maze.draw.colors import rgb
from mazebook.output.proof import roads
from mazebook.output.proof.expected import ExpectedFigure, Instruction, WallPlan
from mazebook.output.proof.likeness import likeness, wrong_exhibits, wrong_signs
from mazebook.output.proof.rules import AS_BUILT, Fault, Rules
from mazebook.output.proof.scan import needed_px_per_pt, scanned
from mazebook.output.proof.solving import answer_test, pencil_test, wall_test

MOST_PX = 20_000_000
"""This bounds the memory that one maze takes, since several numbers are kept for each pixel."""
LEAST_CONTRAST = 0.03
WORD = re.compile("[0-9]+|[a-z\u00df-\u024f\u0370-\u052f]+")
"""Only these scripts come out of a PDF as they went in."""
OWN_FAULT = "mazebook drew it so; try a reroll, another style or a thinner wall"
OWN_FAULT_ON_ROADS = "mazebook drew it so; try a reroll or a smaller size"


def maze_faults(page: pdfium.PdfPage, expected: ExpectedFigure, rules: Rules) -> Iterator[Fault]:
    """Yield what is wrong with one printed puzzle or answer key."""
    name, (shows_answer, strays) = expected.name, likeness(page, expected)
    # A page that is just as it was drawn has had nothing done to it.
    meddled = "move whatever the templates draw over the maze" if rules.has_templates else AS_BUILT
    cure = meddled if len(strays) else OWN_FAULT_ON_ROADS if expected.roads else OWN_FAULT
    faults = list(_wall_faults(page, expected.plan, name, cure)) if expected.plan else []
    faults += _road_faults(page, expected, cure)
    if wrong := [*wrong_signs(page, expected), *wrong_exhibits(page, expected)]:
        more = f", and {len(wrong) - 1} more" if len(wrong) > 1 else ""
        faults.append(Fault("maze-sign", f"in {name} {wrong[0]} is wrong or missing{more}; {cure}"))
    if len(unmarked := _unmarked_gates(expected)):
        what = f"in {name} no arrow stands at the gate {_where(unmarked)}"
        faults.append(Fault("maze-sign", f"{what}; mazebook drew it so; try a reroll or other gates"))
    if shows_answer:
        yield Fault("maze-answer", f"{name} shows its answer; {cure}")
    elif len(strays) and not any(fault.severity == "error" for fault in faults):
        yield Fault("maze-ink", f"{name} has ink that is not its own {_where(strays)}; {cure}")
    yield from faults
    if expected.instruction:
        yield from instruction_faults(page, expected.instruction, name, rules)


def _wall_faults(page: pdfium.PdfPage, plan: WallPlan, name: str, cure: str) -> Iterator[Fault]:
    if reason := _unreadable(plan):
        yield Fault("maze-unread", f"{name} was not solved: {reason}", "warning")
        return
    scan = scanned(page, plan)
    open_walls, outside = wall_test(scan)
    is_solved, closed = pencil_test(scan, outside)
    found = [
        ("maze-wall", f"in {name} a wall is open", open_walls),
        ("maze-passage", f"in {name} a passage is closed", closed),
    ]
    yield from _reported(
        name, is_solved, found, answer_test(scan) if plan.is_answer else (), scan.on_page, cure
    )


def _reported(
    name: str,
    is_solved: bool,
    found: Sequence[tuple[str, str, Floats]],
    off_the_answer: Sequence[Floats],
    on_page: Callable[[Floats], Floats],
    cure: str,
) -> Iterator[Fault]:
    """Yield a fault for each rule that is broken in some places, and for an answer key's wrong line."""
    if not is_solved:
        yield Fault("maze-route", f"in {name} no pencil gets from start to finish; {cure}")
    wrong = zip(("breaks off", "leaves the route"), off_the_answer, strict=False)
    for rule, what, places in (*found, *(("maze-key", f"{name} {how}", places) for how, places in wrong)):
        if len(places):
            yield Fault(rule, f"{what} {_where(on_page(places))}; {cure}")


def _road_faults(page: pdfium.PdfPage, expected: ExpectedFigure, cure: str) -> Iterator[Fault]:
    name, box = expected.name, expected.box
    if not (plan := expected.roads):
        return
    reason, way = None, plan.name
    if _alike(plan.edge, plan.surface):
        reason = "its roads have the color of their edges; choose another edge for the way"
    elif expected.is_answer and any(_alike(plan.line_colors[0], each) for each in (plan.edge, plan.surface)):
        reason = f"its line has the color of the {way}s or their edges; choose another answer in colors:"
    elif box.width * box.height * roads.needed_px_per_pt(plan, expected.shrink) ** 2 > MOST_PX:
        reason = f"its lines are too fine to be read from pixels; {SMALLER}"
    if reason:
        yield Fault("maze-unread", f"{name} was not solved: {reason}", "warning")
        return
    scan = roads.RoadScan(page, expected, plan)
    (is_solved, closed), (leaks, joins) = roads.pencil_test(scan), roads.flood_test(scan)
    found = [
        ("maze-wall", f"in {name} the edge of a {way} is open", leaks),
        ("maze-wall", f"in {name} two {way}s run into each other", joins),
        ("maze-passage", f"in {name} a {way} is cut or covered", closed),
        ("maze-sign", f"in {name} a letter or a mark lies off the {way}s", roads.stranded_overprints(scan)),
    ]
    off_the_answer = roads.answer_test(scan) if expected.is_answer else ()
    yield from _reported(name, is_solved, found, off_the_answer, scan.on_page, cure)


def _unmarked_gates(expected: ExpectedFigure) -> Floats:
    """Return the places on the page of the gaps in the rim that have no marker near them."""
    if not (plan := expected.plan) or not plan.arrow_pt:
        return np.empty((0, 2))
    puzzle = plan.puzzle
    edges = [gate.edge for gate in (*puzzle.starts, puzzle.finish) if gate.edge is not None]
    gaps = plan.placed(puzzle.grid.middles(np.array(edges, dtype=np.int64)))
    boxes = np.reshape(expected.figure.markers, (-1, 1, 4)) * expected.shrink + BOX_MARGIN_PT
    apart = length(np.maximum(np.maximum(boxes[..., :2] - gaps, gaps - boxes[..., 2:]), 0))
    is_far = apart.min(axis=0, initial=np.inf) > plan.scale + plan.arrow_pt
    return np.asarray(gaps[is_far] + plan.box[:2])


def _unreadable(plan: WallPlan) -> str | None:
    """Say why the maze cannot be read from pixels, or return None if it can."""
    palette = plan.palette
    behind = list(plan.floor_colors)
    if plan.is_outlined or palette.floor == palette.paper:
        behind.append(palette.paper)
    if any(_alike(palette.wall, color) for color in behind):
        return "its walls have the color of what lies behind them; choose another wall in colors:"
    if plan.is_answer and any(_alike(palette.answer, color) for color in (palette.wall, *behind)):
        return "its line has the color of the walls or the paper; choose another answer in colors:"
    if plan.box.width * plan.box.height * needed_px_per_pt(plan) ** 2 > MOST_PX:
        return f"its lines are too fine to be read from pixels; {SMALLER}, or a thicker wall"
    return None


def _alike(one: str, other: str) -> bool:
    return bool(np.abs(np.subtract(rgb(one), rgb(other))).max() < LEAST_CONTRAST)


def _where(places: Floats) -> str:
    x, y = places[0] / PT_PER_IN
    others = len(places) - 1
    more = f", and in {others} more place{'s' if others > 1 else ''}" if others else ""
    return f"{x:.2f} in from the left and {y:.2f} in from the top{more}"


def instruction_faults(
    page: pdfium.PdfPage, instruction: Instruction, name: str, rules: Rules
) -> Iterator[Fault]:
    """Yield a fault if the instruction is not printed, or if the printed one belies the puzzle."""
    printed = plain_text(text_in(page, instruction.box))
    for line in instruction.beside:  # which may say anything, such as "Odd numbers are lava!"
        printed = printed.replace(plain_text(line), "", 1)
    sought = WORD.findall(plain_text(instruction.text))
    is_missing = bool(Counter(sought) - Counter(WORD.findall(printed)))
    if instruction.is_belied_by and instruction.is_belied_by(printed if is_missing else instruction.text):
        cure = "mend it in wording: or in the templates" if rules.has_templates else "mend it in wording:"
        yield Fault("maze-instruction", f"the instruction of {name} names another rule than its own; {cure}")
    elif is_missing:
        missing = f'{name} lacks its instruction, "{instruction.text}"'
        if rules.has_templates:  # which may say it in other words
            yield Fault("maze-instruction", f"{missing}; print sheet.text in the templates", "warning")
        else:
            yield Fault("maze-instruction", f"{missing}; build again")


def text_in(page: pdfium.PdfPage, box: Box) -> str:
    with closing(page.get_textpage()) as text:
        return str(
            text.get_text_bounded(
                box.left, page.get_height() - box.bottom, box.right, page.get_height() - box.top
            )
        )


def plain_text(text: str) -> str:
    # PDFium marks a hyphen at the end of a line in a way of its own.
    return " ".join(re.sub("[\x02\ufffe]", "-", normalize("NFKC", text)).lower().split())
