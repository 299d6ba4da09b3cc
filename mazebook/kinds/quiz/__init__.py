"""In a quiz each box asks a question, and the arrows that join the boxes carry its answers."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

import numpy as np

from mazebook.core.errors import Problem, blaming
from mazebook.core.keys import Field, Key
from mazebook.core.readers import turns, whole
from mazebook.core.rng import Stream, stream
from mazebook.core.signs import Signs
from mazebook.kinds.kind import Kind, example_of
from mazebook.kinds.quiz.arrows import FEWEST_EXITS, Manner, laid_out, lattice_of, route_lengths
from mazebook.kinds.quiz.dealing import dealt
from mazebook.kinds.quiz.ink import QuizInk
from mazebook.kinds.quiz.measures import quiz_measures
from mazebook.kinds.quiz.options import QUESTIONS
from mazebook.kinds.quiz.puzzle import Exit, QuizPuzzle
from mazebook.kinds.quiz.questions import Sums, questions_of
from mazebook.kinds.quiz.secret import SECRET, Secret, letters_on, secret_of
from mazebook.kinds.quiz.sizes import conflicts_of, size_for
from mazebook.kinds.squares import UP, gate_at
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.maker import Candidate, Sampling
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.trail import Trail
from mazebook.maze.solving.effort import Grade
from mazebook.maze.solving.fingerprint import rules_fingerprint
from mazebook.maze.solving.states import StateGraph

MOST_EXITS = 3
OLDEST_BEGINNER = 6
DECKS = 3
"""So many questions are drawn for each box, since some do not suit their neighbours."""
CHOICES = Key(
    turns(whole(FEWEST_EXITS, MOST_EXITS)),
    "The most arrows out of a box: 2 up to age six, and then 3. With 2, a slip shows at the next box.",
    form=Field("Most answers for a box", example="3", is_half=True),
)
_EXAMPLE = Recipe(Size(3), seed="example", kind="quiz").with_options(questions=Sums("add", (1, 4)), choices=2)


def _grade(steps: int) -> Grade:
    """Return the grade of a route that asks so many questions. Each has a slip that leads off it."""
    return Grade(QuizPuzzle.pace * steps, steps)


def _written(recipe: Recipe, grid: Grid, steps: int, random: Stream) -> QuizPuzzle:
    questions = questions_of(recipe)
    deck = [questions.at(index) for index in questions.dealt(DECKS * len(grid), random)]
    has_few_answers = 2 * sum(len(each.wrong) == 1 for each in deck) > len(deck)
    manner = Manner(
        FEWEST_EXITS if has_few_answers else recipe.option("choices") or MOST_EXITS, has_few_answers
    )
    arrows = laid_out(lattice_of(grid.columns, len(grid) // grid.columns), steps, manner, random)
    labels, exits, route = [""] * len(grid), [tuple[Exit, ...]()] * len(grid), arrows.route
    for cell, text, ways in dealt(arrows, deck, random):
        labels[cell], exits[cell] = text, tuple(ways)
    # An answer goes with the question that its arrow points to, which stays true when the sheet is turned.
    seen = [
        "\n".join([label, *sorted(f"{answer}\t{labels[to]}" for to, answer in each)])
        for label, each in zip(labels, exits, strict=True)
    ]
    lines = StateGraph([[way.to for way in each] for each in exits], range(len(grid)), route[0], route[-1])
    return QuizPuzzle(
        recipe=recipe,
        grid=grid,
        start=gate_at(grid, route[0], UP),
        finish=Gate(route[-1], None),
        labels=tuple(map(questions.printed, labels)),
        exits=tuple(tuple(Exit(to, questions.printed(answer)) for to, answer in each) for each in exits),
        dead_ends=frozenset(range(len(grid))) - {*arrows.right, route[-1]},
        solution=np.array(route),
        grade=_grade(steps),
        id=rules_fingerprint(grid, lines, seen),
    )


class Quiz(Kind):
    options = MappingProxyType({"questions": QUESTIONS, "secret": SECRET, "choices": CHOICES})
    keys = ("markers", "working")
    examples = (example_of(_EXAMPLE),)
    ink = QuizInk
    is_lettered = True
    fills_room = True
    has_few_efforts = True

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        return conflicts_of(recipe)

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        return size_for(recipe, columns, rows)

    def for_age(self, recipe: Recipe, age: int) -> Recipe:
        if age <= OLDEST_BEGINNER and not recipe.option("choices"):
            recipe = recipe.with_options(choices=FEWEST_EXITS)
        return recipe.with_options(questions=questions_of(recipe).for_age(age))

    def with_signs(self, recipe: Recipe, signs: Signs) -> Recipe:
        questions = questions_of(recipe).with_signs(signs)
        return recipe.with_options(questions=questions) if recipe.option("questions") else recipe

    def instruction(self, recipe: Recipe, words: Mapping[str, str], text: str) -> str:
        return " ".join(
            (words["quiz"], words["quiz_simplest"])[: 2 if questions_of(recipe).simplifies else 1]
        )

    def trail_of(self, recipe: Recipe) -> Trail | None:
        return secret.trail if (secret := secret_of(recipe)) else None

    def spelling(self, recipe: Recipe, trail: Trail | None) -> Recipe:
        return recipe.with_options(secret=trail and Secret(trail.answer))

    def trail_on(self, puzzle: Puzzle, trail: Trail) -> Mapping[int, str]:
        assert isinstance(puzzle, QuizPuzzle)
        return letters_on(puzzle, trail)

    def sampling(self, grid: Grid, recipe: Recipe) -> Sampling:
        return Sampling(len(route_lengths(len(grid))))

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        random, lengths, secret = stream(recipe.seed, "quiz"), route_lengths(len(grid)), secret_of(recipe)
        turn = int(random() * len(lengths)) + attempt
        steps = max(len(secret), lengths[0]) if secret else lengths[turn % len(lengths)]
        yield Candidate(_grade(steps), lambda: _written(recipe, grid, steps, random))

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        with blaming("questions"):
            return quiz_measures(grid, recipe, look, width_pt, height_pt)
