"""This module finds how many boxes a quiz has.

It goes by widths that are guessed from the letters, on a usual page, so that no font changes a puzzle.
"""

from math import prod, sqrt

from mazebook.core.errors import Problem
from mazebook.core.notation.marks import Bar, Clock, Sum, pieces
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
NARROWER = {Size(4, 4): Size(3, 5), Size(4, 5): Size(3, 6), Size(4, 6): Size(3, 7)}
"""Long sums get these instead, which have about as many boxes."""
ROOMY_TYPE_PT = 15
FEWEST_BOXES = Size(3, 4)
"""Only the youngest, and a short secret, get fewer. Those have few different routes."""
UPRIGHT_ROOM_PT, WIDE_ROOM_PT = (520, 570), (710, 400)
"""A quiz that is alone on A4 or letter paper has one of these rooms."""
LEAST_TYPE_PT = 7


def _type_pt(questions: Questions, size: Size) -> float:
    room = WIDE_ROOM_PT if size.columns > size.both[1] else UPRIGHT_ROOM_PT
    return arranged(questions.widest, None, size.both, room, 0, 0).smallest_pt


def _asking(count: int) -> Size:
    """Return the smallest size whose route can ask so many questions."""
    return next((each for each in SIZES if route_lengths(prod(each.both))[-1] >= count), SIZES[-1])


def _in_best_shape(questions: Questions, size: Size, least_steps: int) -> Size:
    """Return the size, or its narrower twin for pictures, or if that gives much larger type."""
    narrow = NARROWER.get(size)
    if not narrow or route_lengths(prod(narrow.both))[-1] < least_steps:
        return size
    if any(isinstance(piece, Clock | Bar | Sum) for each in questions.widest for piece in pieces(each.text)):
        return narrow
    if (type_pt := _type_pt(questions, size)) >= ROOMY_TYPE_PT:
        return size
    return narrow if _type_pt(questions, narrow) > type_pt * 1.15 else size


def size_for(recipe: Recipe, columns: float, rows: float) -> Size:
    """Return a size, with fewer boxes if the text would be small or a teacher's list would repeat."""
    questions, secret = questions_of(recipe), secret_of(recipe)
    steps = len(secret) if secret else round((recipe.effort or 0) / QuizPuzzle.pace)
    rung = round((sqrt(sqrt(columns * rows)) - 2.12) * 1.2)
    rung = SIZES.index(_asking(steps)) if steps else min(max(rung, 0), len(SIZES) - 1)
    for usual in SIZES[rung::-1]:
        size = Size(*reversed(usual.both)) if columns > rows else _in_best_shape(questions, usual, steps)
        repeats = not steps and isinstance(questions, QuestionList) and len(questions) < prod(size.both) - 1
        is_legible = _type_pt(questions, size) >= (LEAST_TYPE_PT if steps else GOOD_TYPE_PT)
        if secret or usual == FEWEST_BOXES or (is_legible and not repeats):
            break
    return size


def conflicts_of(recipe: Recipe) -> list[Problem]:
    """Return a problem for a size that is out of range, or too small for its secret or a teacher's text."""
    if found := size_conflicts(recipe, SIDES, "boxes"):
        return found
    questions, secret = questions_of(recipe), secret_of(recipe)
    size = recipe.size or (size_for(recipe, 1, 1) if secret else FEWEST_BOXES)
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
