"""This module shares a quiz's room between its boxes and its arrows.

An arrow is a stem, a tag that carries the answer, and a head. The tags are just large enough for the answers,
and the boxes take all the rest. Lengths are in points.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import sqrt
from pathlib import Path as File
from typing import NamedTuple

import numpy as np

from mazebook.core.geometry import Box, Floats
from mazebook.kinds.quiz.questions import Question, QuestionList
from mazebook.maze.draw.labels import one_size_pt, widened

# These are shares of the shorter side of a box's share of the room.
LINKS = 0.21, 0.15, 0.1
"""A stem and a head are together this long, or shorter where the text needs the room."""
LARGEST_QUESTION, LARGEST_ANSWER, LETTER = 0.215, 0.17, 0.115
TAG_HEIGHTS = 0.09, 0.12, 0.16, 0.2, 0.23, 0.26, 0.3, 0.34, 0.39, 0.45

TAG_WIDTHS = 1, 1.15, 1.32, 1.52, 1.75, 2, 2.3, 2.65, 3, 3.5, 4, 4.6, 5.3, 6.1, 7
"""A tag is so many times as wide as it is high."""
FLATTEST, TALLEST = 2.8, 1.35
"""A box's share of the room is at most so many times as wide as high, and as high as wide."""
ANSWER_SHARE = 1.3
"""The answers' type is at most this many times the questions'."""
LEAST_LINK_PT, MOST_LINK_PT = 11, 27
BADGE_EM = 1.55
GOOD_TYPE_PT = 11


class Boxes(NamedTuple):
    """These are the sizes of a quiz's parts, and of the type in them."""

    box: tuple[float, float]
    tag: tuple[float, float]
    link_pt: float
    letter_pt: float = 0
    """Each box has a badge for a letter of this size."""
    is_beside_badge: bool = False
    """The question stands to the right of that badge, and not below it."""
    slack_pt: float = 0
    """The rows are this much farther apart, so that no box is much taller than it is wide."""
    question_pt: float = 0
    answer_pt: float = 0

    @property
    def pitch(self) -> Floats:
        return np.add(self.box, self.tag) + self.link_pt + (0, self.slack_pt)

    @property
    def smallest_pt(self) -> float:
        return min(self.question_pt, self.answer_pt)

    @property
    def corner_pt(self) -> float:
        return min(self.box) * 0.16

    @property
    def badge(self) -> Box:
        """The letter stands in this corner of a box. Like the two below, it is measured from the middle."""
        side_pt, (left, top, _, _) = self.letter_pt * BADGE_EM, Box.centered((0, 0), *self.box)
        return Box(0, 0, side_pt, side_pt).moved(left + self.corner_pt * 0.35, top + self.corner_pt * 0.35)

    @property
    def question_room(self) -> Box:
        room = Box.centered((0, 0), self.box[0] - self.corner_pt * 1.1, self.box[1] - self.corner_pt * 0.75)
        if not self.letter_pt:
            return room
        return (
            room._replace(left=self.badge.right)
            if self.is_beside_badge
            else room._replace(top=self.badge.bottom)
        )

    @property
    def answer_room(self) -> Box:
        width_pt, height_pt = self.tag
        # A line of text has room above and below its letters, and a stacked fraction has none.
        inner_pt = height_pt * 0.92 - max(height_pt - 26, 0) * 0.22
        return Box.centered((0, 0), width_pt - min(height_pt * 0.36, self.link_pt * 0.55), inner_pt)


def _answers(questions: Iterable[Question]) -> list[str]:
    return [answer for each in questions for answer in (each.right, *each.wrong)]


@lru_cache(maxsize=64)
def _tightest(questions: tuple[Question, ...], face: File | None) -> list[list[str]]:
    """Return the few questions, and the few answers, that need the smallest type in rooms of some shape."""

    def among(labels: list[str]) -> list[str]:
        alike = {widened(each, None): each for each in labels}.values()
        worst = (min(alike, key=lambda each: one_size_pt([each], face, wide, 1)) for wide in (0.8, 1.6, 3, 9))
        return list(dict.fromkeys(worst))

    return [among([each.text for each in questions]), among(_answers(questions))]


@lru_cache(maxsize=512)
def arranged(
    questions: tuple[Question, ...],
    face: File | None,
    counts: tuple[int, int],
    room: tuple[float, float],
    least_pt: float,
    letter_share: float,
) -> Boxes:
    """Return the parts that fill a room with the largest type. With no face, guess the widths."""
    (columns, rows), across, down = counts, room[0] / counts[0], room[1] / counts[1]
    across, down = min(across, down * FLATTEST), min(down, across * TALLEST)
    unit = min(across, down)
    wanted = [max(unit * share, least_pt * 1.001) for share in (LARGEST_QUESTION, LARGEST_ANSWER)]
    letter_pt = letter_share and max(unit * letter_share, min(unit * 0.17, 9), least_pt * 1.001)

    def fitted(boxes: Boxes, labels: list[list[str]]) -> Boxes:
        question_pt, answer_pt = (
            min(one_size_pt(texts, face, max(each.width, 0.01), max(each.height, 0.01)), most_pt)
            for texts, each, most_pt in zip(
                labels, (boxes.question_room, boxes.answer_room), wanted, strict=True
            )
        )
        return boxes._replace(question_pt=question_pt, answer_pt=answer_pt)

    def merit(boxes: Boxes) -> tuple[float, float]:
        if boxes.smallest_pt < max(least_pt, GOOD_TYPE_PT):  # it must be read, whatever the proportions
            return boxes.smallest_pt - 1000, 0
        question, answer = boxes.question_pt / wanted[0], boxes.answer_pt / wanted[1]
        reached = min(question, answer) * sqrt(question * answer)
        # In a narrow box a sum is broken over lines, which reads worse than smaller type.
        width = min(boxes.box[0] / across / 0.66, 1)
        reached *= boxes.link_pt / unit * width * width
        return round(sqrt(reached) * 60), -boxes.tag[0] * boxes.tag[1]

    tried, tightest = list[Boxes](), _tightest(questions, face)
    shortest_pt = min(max(LEAST_LINK_PT, least_pt * 0.8), unit * LINKS[0])
    links = dict.fromkeys(
        max(min(unit * each, max(MOST_LINK_PT, unit * 0.14)), shortest_pt) for each in LINKS
    )
    for link_pt, height, is_beside in product(links, TAG_HEIGHTS, (False, True) if letter_pt else (False,)):
        for tag in ((unit * height * wide, unit * height) for wide in TAG_WIDTHS):
            box = across - (tag[0] + link_pt) * (1 - 1 / columns), down - (tag[1] + link_pt) * (1 - 1 / rows)
            # The tags above a box and between its corners stand side by side.
            if any(side + link_pt * 0.2 < other for side, other in zip(box, tag, strict=True)):
                break
            tried.append(boxes := fitted(Boxes(box, tag, link_pt, letter_pt, is_beside), tightest))
            if boxes.answer_pt >= min(boxes.question_pt * ANSWER_SHARE, wanted[1]):
                break
    roomy = [each for each in tried if min(each.box) > letter_pt * BADGE_EM * 1.1]
    best, labels = max(roomy or tried, key=merit), [[each.text for each in questions], _answers(questions)]
    squarer = fitted(_squarer(best, rows), labels)
    best = fitted(best, labels)
    best = squarer if squarer.question_pt >= best.question_pt * 0.98 and not least_pt else best
    most_pt = max(best.question_pt * ANSWER_SHARE, least_pt * 1.001)
    return best._replace(answer_pt=min(best.answer_pt, most_pt))


def _squarer(boxes: Boxes, rows: int) -> Boxes:
    """Return the parts with the height that an upright box has to spare given to the arrows."""
    (width_pt, height_pt), (wide_pt, high_pt), share = boxes.box, boxes.tag, 1 - 1 / rows
    spare_pt = max(height_pt - width_pt, 0) / share
    more_pt = min(spare_pt, wide_pt - high_pt, high_pt * 0.3)
    return boxes._replace(
        box=(width_pt, min(width_pt, height_pt)),
        tag=(wide_pt, high_pt + more_pt),
        slack_pt=spare_pt - more_pt,
    )


def tightest_row(questions: QuestionList, face: File | None) -> str:
    """Return where the text is that needs the smallest type, and what it says."""

    def size_of(row: tuple[int, str, str]) -> float:
        return one_size_pt([row[2]], face, *((2.4, 2) if row[1] == "question" else (2, 1)))

    rows = (
        (line, "answer" if at else "question", text)
        for line, each in zip(questions.lines, questions.questions, strict=True)
        for at, text in enumerate((each.text, each.right, *each.wrong))
    )
    line, what, text = min(rows, key=size_of)
    shown = text if len(text) < 50 else text[:45] + "…"
    return f'in row {line} of {questions.file}, the {what} "{shown}"'
