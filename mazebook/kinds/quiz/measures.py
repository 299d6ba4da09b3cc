"""A quiz's room is shared among its gates, its boxes and its lines for the working. Lengths are in points."""

from dataclasses import dataclass, field, replace
from math import ceil
from pathlib import Path as File
from typing import NamedTuple

import numpy as np

from mazebook.core.fonts.outlines import undrawable
from mazebook.kinds.quiz.arrows import route_lengths
from mazebook.kinds.quiz.boxes import FLATTEST, LARGEST_QUESTION, LETTER, Boxes, arranged, tightest_row
from mazebook.kinds.quiz.questions import QuestionList, Questions, questions_of
from mazebook.kinds.quiz.secret import secret_of
from mazebook.kinds.squares import unwalled
from mazebook.maze.draw.labels import LabelMeasures, one_size_pt, words_size_pt
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.draw.measures import PANEL_MARGIN, marker_room, measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.recipe import Recipe

LEAST_KEY_TYPE_PT = 7.5
"""An answer key with smaller type shows only the route's answers, or else only the route."""
WORKING_LINE_PT, WORKING_TYPE_PT, WORKING_SHARE = 26, 10, 0.3


class Working(NamedTuple):
    """The lines for the working stand in columns under the boxes."""

    lines: int = 0
    rows: int = 0
    line_pt: float = 0
    type_pt: float = 0

    @property
    def height_pt(self) -> float:
        return self.line_pt * (self.rows + 0.55) + self.type_pt * 1.4


def _working(count: int, look: Look, height_pt: float) -> Working:
    """Return as few columns as leave the boxes their share of the room."""
    type_pt = max(WORKING_TYPE_PT, look.text_size_pt * 1.001)
    line_pt, most_pt = max(WORKING_LINE_PT, type_pt * 1.6), height_pt * WORKING_SHARE
    rows = next((each for across in (2, 3) if (each := ceil(count / across)) * line_pt <= most_pt), 0)
    rows = rows or ceil(count / max(4, count // 8))
    return Working(count, rows, max(min(line_pt * 1.5, most_pt / rows), type_pt * 1.3), type_pt)


@dataclass(frozen=True)
class QuizMeasures(LabelMeasures):
    boxes: Boxes
    working: Working
    question_pt: float | None
    """This is None in an answer key that has no text at all."""
    arrow_type_pt: float | None
    """This is None in an answer key that has text only in the route's boxes, where their answers stand."""
    questions: Questions = field(compare=False)
    face: File

    def tightest_text(self) -> str:
        return tightest_row(self.questions, self.face) if isinstance(self.questions, QuestionList) else ""


def named_ends(look: Look) -> Look:
    """Return the look with words at the gates, since the start's arrow is lost among so many."""
    has_words = look.markers.kind == "arrows" and not (look.is_key or undrawable("".join(look.words)))
    return replace(unwalled(look), markers=Markers("labels") if has_words else look.markers)


def spread_out(grid: Grid, boxes: Boxes) -> Grid:
    """Return the grid with a cell round each box, in heights of a row. Its rim is where the boxes end."""
    pitch, corner = boxes.pitch / boxes.pitch[1], np.divide(boxes.box, 2 * boxes.pitch[1])
    centers = grid.centers * pitch
    return replace(
        grid, centers=centers, points=(grid.points * pitch).clip(centers[0] - corner, centers[-1] + corner)
    )


def quiz_measures(grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> QuizMeasures:
    questions, secret, face = questions_of(recipe).widest_in_print, secret_of(recipe), look.label_face
    sizes = measures(grid, recipe, named_ends(look), width_pt, height_pt)
    usual_pt = sizes.usual_corridor_pt / 2  # `fit` goes by this, so no font or working may change it
    lengths, working = route_lengths(len(grid)), Working()
    if look.working and not look.is_key:
        working = _working(len(secret) if secret and len(secret) in lengths else lengths[-1], look, height_pt)
    height_pt = max(height_pt - working.height_pt, height_pt / 4)
    margins_pt = sizes.rim_pt + (2 * PANEL_MARGIN * min(sizes.room) if look.palette.panel else 0)
    _, marker_pt = marker_room(named_ends(look), sizes.markers, "center")
    room = max(width_pt - margins_pt, width_pt / 4), max(height_pt - margins_pt - marker_pt, height_pt / 4)
    counts = grid.columns, len(grid) // grid.columns
    boxes = arranged(questions, face, counts, room, look.text_size_pt, LETTER if secret else 0)
    label_pt = min(boxes.smallest_pt, boxes.letter_pt or boxes.smallest_pt)
    inside, texts = boxes.question_room, [each.text for each in questions]
    largest_pt = max(boxes.question_pt, min(boxes.pitch) * LARGEST_QUESTION * 0.8)
    question_pt: float | None = min(words_size_pt(texts, face, inside.width, inside.height), largest_pt)
    if is_brief := look.is_key and label_pt < (least_pt := max(LEAST_KEY_TYPE_PT, look.text_size_pt)):
        side_pt = min(room[0] / counts[0], room[1] / counts[1])
        boxes = _brief(counts, room, side_pt)
        inside = boxes.question_room
        label_pt = one_size_pt((each.right for each in questions), face, inside.width, inside.height)
        label_pt = question_pt = min(label_pt, max(side_pt * 0.36, least_pt))
        if label_pt < least_pt:
            label_pt, question_pt = side_pt * 0.36, None
    return QuizMeasures(
        **vars(replace(sizes, scale=float(boxes.pitch[1]), label_pt=label_pt, usual_corridor_pt=usual_pt)),
        boxes=boxes,
        working=working,
        question_pt=question_pt,
        arrow_type_pt=None if is_brief else boxes.answer_pt,
        questions=questions_of(recipe),
        face=face,
    )


def _brief(counts: tuple[int, int], room: tuple[float, float], side_pt: float) -> Boxes:
    """Return the parts of a small answer key, whose arrows have no tags."""
    link_pt = side_pt * 0.3
    width_pt, height_pt = (
        min(side / count, side_pt * most) - link_pt * (1 - 1 / count)
        for side, count, most in zip(room, counts, (FLATTEST, 1), strict=True)
    )
    return Boxes((width_pt, height_pt), (0, 0), link_pt)
