"""This module finds how many boxes a quiz has room for, and how large they and their type come out.

Lengths are in heights of a row, about a box's middle. The number of boxes goes by widths that are guessed
from the letters, on a usual page, so that no font changes a puzzle.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import sqrt
from pathlib import Path as File
from typing import NamedTuple

import numpy as np

from mazebook.core.errors import Problem
from mazebook.core.fonts.outlines import undrawable
from mazebook.core.geometry import Box, Floats
from mazebook.kinds.quiz.questions import Question, QuestionList, Questions, questions_of
from mazebook.kinds.squares import unwalled
from mazebook.maze.draw.labels import LabelMeasures, one_size_pt
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.draw.measures import Measures, measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe

PITCH = np.array([1.2, 1])
"""Boxes are this far apart, across and down. Text needs more width than height."""
TIP = 0.085
"""An arrow's point is this long."""
LANE_GAP = 0.014
PADDING = 0.026
SIDEWAYS_ARROW = 0.25
"""An arrow that points sideways is this thick."""
LARGEST_QUESTION, LARGEST_ANSWER = 0.19, 0.15


class Boxes(NamedTuple):
    """These are the proportions of a quiz's boxes."""

    width: float
    height: float
    upright_arrow: float
    """An arrow that points up or down is this wide. For long words, two are wider than a box."""

    @property
    def extent(self) -> tuple[float, float]:
        """A box takes this width and height, with the arrows that stand out at its sides."""
        return max(self.width, 2 * (self.upright_arrow + 2 * LANE_GAP)), self.height

    @property
    def box(self) -> Box:
        return Box.centered((0, 0), self.width, self.height)

    @property
    def question_room(self) -> Box:
        return self.box.grown(-1.5 * PADDING)

    def _arrow(self, way: Floats, shares: bool) -> tuple[Floats, float, float, float, float]:
        """Return an arrow's axes, where it begins and ends, its middle line and half its width.

        Two arrows between the same boxes each keep to their right.
        """
        axis = int(way[1] != 0)
        along, half = self[axis], (SIDEWAYS_ARROW, self.upright_arrow)[axis] / 2
        axes = np.array([way, (-way[1], way[0])])
        middle = half + LANE_GAP if shares else 0
        return axes, along / 2, PITCH[axis] - along / 2 - 1.6 * LANE_GAP, middle, half

    def outline(self, way: Floats, shares: bool) -> Floats:
        """Return a signpost that grows out of its box, and whose point meets the next box."""
        axes, base, tip, middle, half = self._arrow(way, shares)
        aside = min(self.width / 2 - 0.1 - middle, 0)  # it must point at the box, not past it
        points = [(base, -half), (tip - TIP, -half), (tip, aside), (tip - TIP, half), (base, half)]
        return np.asarray(np.add(points, (0, middle)) @ axes)

    def answer_room(self, way: Floats, shares: bool = True) -> Box:
        axes, base, tip, middle, half = self._arrow(way, shares)
        corners = np.array([(base, middle - half), (tip - TIP * 0.75, middle + half)])
        return Box.around(corners @ axes).grown(-PADDING * 0.7)


USUAL = Boxes(0.76, 0.58, 0.3)
_PROPORTIONS = (
    USUAL,
    Boxes(0.74, 0.62, 0.34),
    Boxes(0.74, 0.7, 0.34),
    Boxes(0.82, 0.68, 0.38),
    Boxes(0.88, 0.72, 0.4),
    Boxes(0.62, 0.64, 0.48),
)
LARGE_PRINT = (*_PROPORTIONS, Boxes(0.59, 0.7, 0.52), Boxes(0.56, 0.7, 0.555))
"""These are tried when `text_size` is not met. The last give the arrows all the width there is."""


def widened(grid: Grid) -> Grid:
    return replace(grid, centers=grid.centers * PITCH, points=grid.points * PITCH)


class TypeSizes(NamedTuple):
    """In these boxes, the questions and the answers have type of these sizes."""

    boxes: Boxes
    question: float
    answer: float

    @property
    def smallest(self) -> float:
        return min(self.question, self.answer)


@lru_cache(maxsize=512)
def roomiest_in(boxes: Boxes, questions: tuple[Question, ...], face: File | None) -> TypeSizes:
    """Return the largest type that fits."""
    room = boxes.question_room
    question = one_size_pt((each.text for each in questions), face, room.width, room.height)
    answers = [answer for each in questions for answer in (each.right, *each.wrong)]
    rooms = (boxes.answer_room(way) for way in np.eye(2))
    answer = min(one_size_pt(answers, face, each.width, each.height) for each in rooms)
    return TypeSizes(boxes, question, answer)


def type_sizes_in(boxes: Boxes, questions: Sequence[Question], face: File | None) -> TypeSizes:
    _, question, answer = roomiest_in(boxes, tuple(questions), face)
    return TypeSizes(boxes, min(question, LARGEST_QUESTION), min(answer, LARGEST_ANSWER, question * 1.25))


@lru_cache(maxsize=64)
def best_type_sizes(questions: tuple[Question, ...], face: File | None) -> TypeSizes:
    """Return the boxes that leave the smaller type largest. With no face, guess the widths."""
    rows = (type_sizes_in(boxes, questions, face) for boxes in _PROPORTIONS)
    return max(rows, key=lambda each: each.smallest * (1.1 if each.boxes == USUAL else 1))


LEAST_SIDE, MOST_SIDE = 3, 12
USUAL_ROOM_PT = 520, 590
"""A puzzle that is alone on A4 or letter paper has this room."""
GOOD_TYPE_PT = 10.5
LEAST_TYPE_PT = 7
FEWEST_BOXES = Size(3, 4)
"""A quiz with no size has at least these boxes. With fewer there are few different routes."""


def _type_pt(questions: tuple[Question, ...], size: Size) -> float:
    chosen = best_type_sizes(questions, None)
    sides = zip(USUAL_ROOM_PT, size.both, PITCH.tolist(), chosen.boxes.extent, strict=True)
    return chosen.smallest * float(
        min(room_pt / ((count - 1) * pitch + box) for room_pt, count, pitch, box in sides)
    )


def _smaller(size: Size) -> Size:
    columns, rows = size.both
    return Size(columns, rows - 1) if rows > columns else Size(columns - 1, rows)


def size_for(questions: Questions, columns: float, rows: float, capped: bool) -> Size:
    """Return a size, with fewer boxes if the text would be small or a teacher's list would repeat."""
    sides = zip((sqrt(columns) * 1.1, sqrt(rows) * 1.23), FEWEST_BOXES.both, strict=True)
    size = Size(*(min(max(round(side), least), MOST_SIDE) for side, least in sides))
    while min(size.both) > LEAST_SIDE:
        across, down = size.both
        repeats = capped and isinstance(questions, QuestionList) and len(questions) < across * down - 1
        if not repeats and _type_pt(questions.widest, size) >= (GOOD_TYPE_PT if capped else LEAST_TYPE_PT):
            break
        size = _smaller(size)
    return size


def tightest_row(questions: QuestionList, face: File | None) -> str:
    """Return where the text is that needs the smallest type, and what it says."""
    boxes = best_type_sizes(questions.widest, face).boxes
    rows = [roomiest_in(boxes, (each,), face) for each in questions.questions]
    at = min(range(len(rows)), key=lambda each: rows[each].smallest)
    text, right, wrong = questions.at(at)
    what = "question" if rows[at].question <= rows[at].answer else "answer"
    if what == "answer":
        text = min(
            right, *wrong, key=lambda each: roomiest_in(boxes, (Question(text, each, ()),), face).answer
        )
    shown = text if len(text) < 50 else text[:45] + "…"
    return f'in row {questions.lines[at]} of {questions.file}, the {what} "{shown}"'


def too_long(questions: Questions, size: Size | None) -> list[Problem]:
    """Return a problem for the tightest row of a teacher's list, if its type is too small to read."""
    size = size or FEWEST_BOXES
    if not isinstance(questions, QuestionList) or _type_pt(questions.widest, size) >= LEAST_TYPE_PT:
        return []
    smaller = ", or use a smaller size" if min(size.both) > LEAST_SIDE else ""
    message = f"{tightest_row(questions, None)} is too long for a quiz of {size} boxes; shorten it{smaller}"
    return [Problem(message, key="questions")]


LEAST_KEY_TYPE_PT = 7.5
"""An answer key with smaller type shows only the route's answers, or else its steps' numbers."""
LARGEST_BRIEF_ANSWER = 0.3


@dataclass(frozen=True)
class QuizMeasures(LabelMeasures):
    boxes: Boxes
    question_pt: float
    arrow_type_pt: float | None
    """This is None in an answer key that has text only in the route's boxes."""
    counts_steps: bool
    questions: Questions = field(compare=False)
    face: File

    def tightest_text(self) -> str:
        return tightest_row(self.questions, self.face) if isinstance(self.questions, QuestionList) else ""


def named_ends(look: Look) -> Look:
    """Return the look with words at the gates, since the start's arrow is lost among so many."""
    has_words = look.markers.kind == "arrows" and not (look.is_key or undrawable("".join(look.words)))
    return replace(unwalled(look), markers=Markers("labels") if has_words else look.markers)


def trimmed(grid: Grid, boxes: Boxes) -> Grid:
    """Return the grid with its outer squares ending where the boxes do, since no arrow leads outward."""
    spare, (left, top, right, bottom) = (PITCH - boxes.extent) / 2, grid.box
    return replace(
        grid, points=grid.points.clip(np.add((left, top), spare), np.subtract((right, bottom), spare))
    )


def quiz_measures(grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> QuizMeasures:
    questions = questions_of(recipe).widest
    chosen = best_type_sizes(questions, look.label_face)

    def sizes_with(boxes: Boxes) -> Measures:
        return measures(grid.derived(trimmed, boxes), recipe, named_ends(look), width_pt, height_pt)

    def largest_type_pt(boxes: Boxes) -> float:
        return roomiest_in(boxes, questions, look.label_face).smallest * sizes_with(boxes).scale

    if look.text_size_pt and largest_type_pt(chosen.boxes) < look.text_size_pt:
        chosen = type_sizes_in(max(LARGE_PRINT, key=largest_type_pt), questions, look.label_face)
    boxes, room, sizes = chosen.boxes, chosen.boxes.question_room, sizes_with(chosen.boxes)
    # `fit` goes by this, so it must not depend on the font.
    usual_pt = measures(grid, recipe, named_ends(look), width_pt, height_pt).usual_corridor_pt / 2
    question, answer, least_pt = chosen.question, chosen.answer, max(LEAST_KEY_TYPE_PT, look.text_size_pt)
    wanted = look.text_size_pt * 1.001 / sizes.scale
    if look.text_size_pt:  # Large print may fill a box or an arrow to its edges.
        roomiest = roomiest_in(boxes, questions, look.label_face)
        question, answer = (
            max(question, min(roomiest.question, wanted)),
            max(answer, min(roomiest.answer, wanted)),
        )
    counts_steps = False
    if is_brief := look.is_key and min(question, answer) * sizes.scale < least_pt:
        fitting = one_size_pt((each.right for each in questions), look.label_face, room.width, room.height)
        if counts_steps := fitting * sizes.scale < least_pt:
            fitting = one_size_pt([str(len(grid))], look.label_face, room.width, room.height)
        question = answer = min(fitting, max(LARGEST_BRIEF_ANSWER, wanted))
    return QuizMeasures(
        **vars(replace(sizes, label_pt=min(question, answer) * sizes.scale, usual_corridor_pt=usual_pt)),
        boxes=boxes,
        counts_steps=counts_steps,
        questions=questions_of(recipe),
        face=look.label_face,
        question_pt=question * sizes.scale,
        arrow_type_pt=None if is_brief else answer * sizes.scale,
    )
