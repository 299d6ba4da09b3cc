"""This module finds how many boxes a quiz has.

It goes by widths that are guessed from the letters, on a usual page, so that no font changes a puzzle.
"""

from math import prod, sqrt

from mazebook.core.errors import Problem
from mazebook.kinds.quiz.arrows import route_lengths
from mazebook.kinds.quiz.boxes import GOOD_TYPE_PT, arranged, tightest_row
from mazebook.kinds.quiz.puzzle import QuizPuzzle
from mazebook.kinds.quiz.questions import QuestionList, Questions, questions_of
from mazebook.kinds.quiz.secret import secret_of
from mazebook.kinds.squares import size_conflicts
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe

SIDES = 3, 12
SIZES = [Size(4, 6) if both == 10 else Size(both // 2, (both + 1) // 2) for both in range(6, 25)]
"""A quiz that is given no size has one of these. On an upright page 4x6 leaves wider boxes than 5x5."""
FEWEST_BOXES = Size(3, 4)
"""Only the youngest, and a short secret, get fewer. Those have few different routes."""
USUAL_ROOM_PT = 520, 570
"""A quiz that is alone on A4 or letter paper has this room."""
LEAST_TYPE_PT = 7


def _type_pt(questions: Questions, size: Size) -> float:
    return arranged(questions.widest, None, size.both, USUAL_ROOM_PT, 0, 0).smallest_pt


def _asking(count: float) -> Size:
    """Return the smallest size whose route can ask so many questions."""
    return next((each for each in SIZES if route_lengths(prod(each.both))[-1] >= count), SIZES[-1])


def size_for(recipe: Recipe, columns: float, rows: float) -> Size:
    """Return a size, with fewer boxes if the text would be small or a teacher's list would repeat."""
    questions, secret = questions_of(recipe), secret_of(recipe)
    if secret:
        size = _asking(len(secret))
    else:
        rung = min(max(round((sqrt(sqrt(columns * rows)) - 2.2) * 1.28), 0), len(SIZES) - 1)
        size = _asking(round(recipe.effort / QuizPuzzle.pace)) if recipe.effort else SIZES[rung]
        while prod(size.both) > prod(FEWEST_BOXES.both):
            repeats = isinstance(questions, QuestionList) and len(questions) < prod(size.both) - 1
            if _type_pt(questions, size) >= (LEAST_TYPE_PT if recipe.effort else GOOD_TYPE_PT) and (
                recipe.effort or not repeats
            ):
                break
            size = SIZES[SIZES.index(size) - 1]
    return Size(*reversed(size.both)) if columns > rows else size


def conflicts_of(recipe: Recipe) -> list[Problem]:
    """Return a problem for a size that is out of range, or too small for its secret or a teacher's text."""
    if found := size_conflicts(recipe, SIDES, "boxes"):
        return found
    questions, secret = questions_of(recipe), secret_of(recipe)
    size = recipe.size or (_asking(len(secret)) if secret else FEWEST_BOXES)
    if secret and len(secret) > (most := route_lengths(prod(size.both))[-1]):
        message = (
            f'a quiz of {size} boxes spells at most {most} letters, and "{secret.word}" has {len(secret)}'
        )
        return [Problem(f"{message}; shorten it, or leave the size out", key="secret")]
    if not isinstance(questions, QuestionList) or _type_pt(questions, size) >= LEAST_TYPE_PT:
        return []
    other = (
        f", or use a {'shorter secret' if secret else 'smaller size'}" if min(size.both) > SIDES[0] else ""
    )
    message = f"{tightest_row(questions, None)} is too long for a quiz of {size} boxes; shorten it{other}"
    return [Problem(message, key="questions")]
