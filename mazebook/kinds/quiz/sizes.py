"""How many boxes a quiz's questions leave room for.

Widths are guessed from the letters and the page is a usual one, so that no font changes a puzzle.
"""

from math import sqrt
from pathlib import Path as File

from mazebook.core.errors import Problem
from mazebook.kinds.quiz.boxes import PITCH, roomiest_in, setting_of
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.questions import Question, QuestionList, Questions

LEAST_SIDE, MOST_SIDE = 3, 12
USUAL_ROOM_PT = 520, 590
"""For a puzzle alone on A4 or letter paper."""
GOOD_TYPE_PT = 10.5
LEAST_TYPE_PT = 7
FEWEST_BOXES = Size(3, 4)
"""Unless a size is given. With fewer there are few different routes."""


def _type_pt(questions: tuple[Question, ...], size: Size) -> float:
    setting = setting_of(questions, None)
    sides = zip(USUAL_ROOM_PT, size.both, PITCH.tolist(), setting.boxes.extent, strict=True)
    return setting.smallest * float(
        min(room_pt / ((count - 1) * pitch + box) for room_pt, count, pitch, box in sides)
    )


def _smaller(size: Size) -> Size:
    columns, rows = size.both
    return Size(columns, rows - 1) if rows > columns else Size(columns - 1, rows)


def size_for(questions: Questions, columns: float, rows: float, capped: bool) -> Size:
    """Fewer boxes where the text would be small, or where a teacher's list would have to repeat."""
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
    """Where the text is that needs the smallest type, and what it says."""
    boxes = setting_of(questions.widest, face).boxes
    settings = [roomiest_in(boxes, (each,), face) for each in questions.questions]
    at = min(range(len(settings)), key=lambda each: settings[each].smallest)
    text, right, wrong = questions.at(at)
    what = "question" if settings[at].question <= settings[at].answer else "answer"
    if what == "answer":
        text = min(
            right, *wrong, key=lambda each: roomiest_in(boxes, (Question(text, each, ()),), face).answer
        )
    shown = text if len(text) < 50 else text[:45] + "…"
    return f'in row {questions.lines[at]} of {questions.file}, the {what} "{shown}"'


def too_long(questions: Questions, size: Size | None) -> list[Problem]:
    """The row of a teacher's list that would need the smallest type, if that is too small to read."""
    size = size or FEWEST_BOXES
    if not isinstance(questions, QuestionList) or _type_pt(questions.widest, size) >= LEAST_TYPE_PT:
        return []
    smaller = ", or use a smaller size" * (min(size.both) > LEAST_SIDE)
    message = f"{tightest_row(questions, None)} is too long for a quiz of {size} boxes; shorten it{smaller}"
    return [Problem(message, key="questions")]
