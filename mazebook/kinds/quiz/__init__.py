"""In a quiz each box asks a question, and the arrows that join the boxes carry its answers."""

from collections.abc import Iterator
from types import MappingProxyType

import numpy as np

from mazebook.core.errors import Problem, blaming
from mazebook.core.rng import Stream, stream
from mazebook.kinds.kind import Kind, example_of
from mazebook.kinds.quiz.arrows import Plan, laid_out, planned
from mazebook.kinds.quiz.boxes import (
    LEAST_SIDE,
    MOST_SIDE,
    quiz_measures,
    size_for,
    too_long,
    widened,
)
from mazebook.kinds.quiz.dealing import offered
from mazebook.kinds.quiz.ink import QuizInk
from mazebook.kinds.quiz.options import QUESTIONS
from mazebook.kinds.quiz.puzzle import Exit, QuizPuzzle
from mazebook.kinds.quiz.questions import Question, Sums, questions_of
from mazebook.kinds.squares import UP, gate_at, size_conflicts
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.maker import Candidate, Sampling
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.effort import Grade
from mazebook.maze.solving.fingerprint import rules_fingerprint
from mazebook.maze.solving.states import StateGraph

_EXAMPLE = Recipe(Size(3), seed="example", kind="quiz").with_options(questions=Sums("add", (1, 4)))


def _grade(plan: Plan) -> Grade:
    """Return a grade in which each wrong answer along the route counts as one more cell."""
    wrong = sum(plan.exit_counts[: plan.steps]) - plan.steps
    return Grade(QuizPuzzle.pace * plan.steps + wrong, wrong)


def _written(recipe: Recipe, grid: Grid, plan: Plan, asked: list[Question], random: Stream) -> QuizPuzzle:
    route, targets, order = laid_out(grid, plan, random)
    labels, exits = [""] * len(grid), [tuple[Exit, ...]()] * len(grid)
    answers = offered(asked, [len(targets[cell]) for cell in order], random)
    for cell, question, texts in zip(order, asked, answers, strict=True):
        labels[cell], exits[cell] = question.text, tuple(map(Exit, targets[cell], texts))
    # An answer goes with the question that its arrow points to, which stays true when the sheet is turned.
    seen = [
        "\n".join([label, *sorted(f"{answer}\t{labels[to]}" for to, answer in each)])
        for label, each in zip(labels, exits, strict=True)
    ]
    return QuizPuzzle(
        recipe=recipe,
        grid=grid,
        start=gate_at(grid, route[0], UP),
        finish=Gate(route[-1], None),
        labels=tuple(labels),
        exits=tuple(exits),
        solution=np.array(route),
        grade=_grade(plan),
        id=rules_fingerprint(grid, StateGraph(targets, range(len(grid)), route[0], route[-1]), seen),
    )


class Quiz(Kind):
    options = MappingProxyType({"questions": QUESTIONS})
    keys = ("markers",)
    examples = (example_of(_EXAMPLE),)
    ink = QuizInk
    is_lettered = True

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        found = size_conflicts(recipe, (LEAST_SIDE, MOST_SIDE), "boxes")
        return found or too_long(questions_of(recipe), recipe.size)

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        return size_for(questions_of(recipe), columns, rows, capped)

    def grid(self, recipe: Recipe, size: Size) -> Grid:
        return super().grid(recipe, size).derived(widened)

    def for_age(self, recipe: Recipe, age: int) -> Recipe:
        return recipe.with_options(questions=questions_of(recipe).for_age(age))

    def sampling(self, grid: Grid, recipe: Recipe) -> Sampling:
        return Sampling(120)

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        random, questions = stream(recipe.seed, "quiz", attempt), questions_of(recipe)
        asked = [questions.at(index) for index in questions.dealt(len(grid) - 1, random)]
        plan = planned(grid, [1 + len(each.wrong) for each in asked], random)
        yield Candidate(
            _grade(plan), lambda: _written(recipe, grid, plan, asked, stream(recipe.seed, "arrows", attempt))
        )

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        with blaming("questions"):
            return quiz_measures(grid, recipe, look, width_pt, height_pt)
