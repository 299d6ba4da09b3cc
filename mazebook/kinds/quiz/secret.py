"""With `secret`, each box of a quiz has a letter, and those of the route spell a word."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

from mazebook.core.errors import InputError
from mazebook.core.keys import Field, Key
from mazebook.core.placeholders import MARK
from mazebook.core.readers import scalar, turns
from mazebook.core.rng import Stream, pick, shuffle, stream
from mazebook.core.rude_words import Line, straight_lines
from mazebook.core.values import parse_line
from mazebook.kinds.quiz.puzzle import QuizPuzzle
from mazebook.maze.making.recipe import Compound, Recipe
from mazebook.maze.making.trail import Trail, mend_rude_words

LONGEST_SECRET = 30


@dataclass(frozen=True)
class Secret(Compound):
    word: str

    @property
    def written(self) -> object:
        return self.word

    @cached_property
    def trail(self) -> Trail:
        return Trail.spelling(self.word)

    def __len__(self) -> int:
        return len(self.trail.labels)


def _secret(text: str) -> Secret | None:
    secret = Secret(parse_line(text)) if text.strip() else None
    if (length := len(Secret(MARK.sub("", text)))) > LONGEST_SECRET:
        raise InputError(f"{length} letters are over the limit of {LONGEST_SECRET}; shorten the secret")
    return secret or None


SECRET = Key(
    turns(scalar(_secret)),
    "A word that the letters of the route's boxes spell. Each letter is a question.",
    manual="See [Quiz](kinds.md#quiz).",
    form=Field("Secret word", example="TRIANGLES"),
    is_dealt=True,
)


def secret_of(recipe: Recipe) -> Secret | None:
    secret: Secret | None = recipe.option("secret")
    return secret


def letters_on(puzzle: QuizPuzzle, trail: Trail) -> dict[int, str]:
    """Return each box's letter. If some of the route's have none, so has as large a share of the rest.

    A box beside the route has, if it can, the very letter that is due there. A pupil who has guessed the
    word then learns less of the way from it.
    """
    random, route = stream(puzzle.recipe.seed, "secret"), puzzle.solution.tolist()[:-1]
    others = [cell for cell, text in enumerate(puzzle.labels) if text and cell not in route]
    shuffle(random, others)
    placed = trail.spread_over(route)
    decoys = others[: round(len(others) * len(trail.labels) / len(route))]
    placed |= _lures(puzzle, decoys, placed, trail, random)
    mend_rude_words(placed, route, partial(_reading_lines, puzzle), trail, random)
    return dict(sorted(placed.items()))


def _lures(
    puzzle: QuizPuzzle, cells: list[int], placed: dict[int, str], trail: Trail, random: Stream
) -> dict[int, str]:
    """Return a letter for each of these boxes: one that a slip into it would want, or else one from it."""
    route, found = puzzle.solution.tolist(), {}
    # A slip must not complete the word, so the last letter is no lure.
    ahead, behind = dict(pairwise(route[:-2])), dict(pairwise(route[::-1]))
    for cell in cells:
        entering = [each for each in ahead if any(way.to == cell for way in puzzle.exits[each])]
        due = [ahead[each] for each in entering] or [behind.get(way.to) for way in puzzle.exits[cell]]
        found[cell] = pick(random, [placed[each] for each in due if each in placed] or trail.decoys)
    return found


def _reading_lines(puzzle: QuizPuzzle, lettered: Collection[int]) -> list[Line]:
    """Return the letters in each straight line, and those that a pupil writes down after each slip."""
    route, moves, columns = puzzle.solution.tolist(), puzzle.moves(), puzzle.grid.columns
    lines = straight_lines({cell: (cell % columns, cell // columns) for cell in lettered})
    for at, cell in enumerate(route):
        for slip in puzzle.exits[cell][1:]:
            way = [*route[: at + 1], slip.to]
            while (onward := moves[way[-1]]) and onward[0] not in way:
                way += onward
            lines.append(Line([each for each in way if each in lettered]))
    return lines
