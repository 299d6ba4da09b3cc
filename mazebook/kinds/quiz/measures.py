"""How large a quiz's boxes and their type come out in a given room."""

from dataclasses import dataclass, replace

import numpy as np

from mazebook.core.fonts.outlines import undrawable
from mazebook.kinds.quiz.boxes import LARGE_PRINT, PITCH, Boxes, roomiest_in, set_in, setting_of
from mazebook.kinds.quiz.puzzle import questions_of
from mazebook.kinds.squares import unwalled
from mazebook.maze.draw.labels import LabelMeasures, one_size_pt
from mazebook.maze.draw.look import Look, Markers
from mazebook.maze.draw.measures import Measures, measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.making.recipe import Recipe

LEAST_KEY_TYPE_PT = 7.5
"""A key whose type would be smaller has only the route's answers, or failing that its steps' numbers."""
LARGEST_BRIEF_ANSWER = 0.3


@dataclass(frozen=True)
class QuizMeasures(LabelMeasures):
    boxes: Boxes
    question_pt: float
    arrow_type_pt: float | None
    """None in a key that has text only in the route's boxes."""
    counts_steps: bool


def named_ends(look: Look) -> Look:
    """Among so many arrows, that of the start needs its word."""
    has_words = look.markers.kind == "arrows" and not (look.is_key or undrawable("".join(look.words)))
    return replace(unwalled(look), markers=Markers("labels") if has_words else look.markers)


def trimmed(grid: Grid, boxes: Boxes) -> Grid:
    """No arrow leaves the outer boxes outward, so the squares there end where the boxes do."""
    spare, (left, top, right, bottom) = (PITCH - boxes.extent) / 2, grid.box
    return replace(
        grid, points=grid.points.clip(np.add((left, top), spare), np.subtract((right, bottom), spare))
    )


def quiz_measures(grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> QuizMeasures:
    questions = questions_of(recipe).widest
    setting = setting_of(questions, look.label_face)

    def sizes_with(boxes: Boxes) -> Measures:
        return measures(grid.derived(trimmed, boxes), recipe, named_ends(look), width_pt, height_pt)

    def largest_type_pt(boxes: Boxes) -> float:
        return roomiest_in(boxes, questions, look.label_face).smallest * sizes_with(boxes).scale

    if look.text_size_pt and largest_type_pt(setting.boxes) < look.text_size_pt:
        setting = set_in(max(LARGE_PRINT, key=largest_type_pt), questions, look.label_face)
    boxes, room, sizes = setting.boxes, setting.boxes.question_room, sizes_with(setting.boxes)
    # `fit` goes by this, so it must not depend on the font.
    usual_pt = measures(grid, recipe, named_ends(look), width_pt, height_pt).usual_corridor_pt / 2
    question, answer, least_pt = setting.question, setting.answer, max(LEAST_KEY_TYPE_PT, look.text_size_pt)
    if look.text_size_pt:  # large print may fill a box or an arrow to its edges
        roomiest, wanted = (
            roomiest_in(boxes, questions, look.label_face),
            look.text_size_pt * 1.001 / sizes.scale,
        )
        question, answer = (
            max(question, min(roomiest.question, wanted)),
            max(answer, min(roomiest.answer, wanted)),
        )
    counts_steps = False
    if is_brief := look.is_key and min(question, answer) * sizes.scale < least_pt:
        fitting = one_size_pt((each.right for each in questions), look.label_face, room.width, room.height)
        if counts_steps := fitting * sizes.scale < least_pt:
            fitting = one_size_pt([str(len(grid))], look.label_face, room.width, room.height)
        question = answer = min(fitting, max(LARGEST_BRIEF_ANSWER, look.text_size_pt * 1.001 / sizes.scale))
    return QuizMeasures(
        **vars(replace(sizes, label_pt=min(question, answer) * sizes.scale, usual_corridor_pt=usual_pt)),
        boxes=boxes,
        counts_steps=counts_steps,
        question_pt=question * sizes.scale,
        arrow_type_pt=None if is_brief else answer * sizes.scale,
    )
