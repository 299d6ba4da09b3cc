"""Boxes that each ask a question, joined by arrows that carry its answers."""

from collections.abc import Iterator
from types import MappingProxyType

import numpy as np

from mazebook.core.errors import Problem, blaming
from mazebook.core.fonts.lines import emoji_in
from mazebook.core.geometry import Ints
from mazebook.core.rng import Stream, stream
from mazebook.core.words import Phrase
from mazebook.kinds.kind import Barred, Example, Facts, Kind, Panel, Play, Signpost
from mazebook.kinds.quiz.arrows import Plan, laid_out, planned
from mazebook.kinds.quiz.boxes import (
    LEAST_SIDE,
    MOST_SIDE,
    quiz_measures,
    size_for,
    tightest_row,
    too_long,
    widened,
)
from mazebook.kinds.quiz.ink import QuizInk
from mazebook.kinds.quiz.questions import (
    Exit,
    Question,
    QuestionList,
    QuizPuzzle,
    Sums,
    offered,
    questions_of,
)
from mazebook.kinds.squares import UP, gate_at, layers_of, size_conflicts
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Art, Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid, pairs_of, undirected
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.maker import Candidate
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.effort import Grade
from mazebook.maze.solving.fingerprint import rules_fingerprint
from mazebook.maze.solving.states import StateGraph

PACE = 4
"""A question is as much work as so many cells of a maze, and each wrong answer to it as one more."""

_EXAMPLE = Recipe(Size(3), seed="example", kind="quiz").with_own(questions=Sums("add", (1, 4)))


def _grade(plan: Plan) -> Grade:
    wrong = sum(plan.exit_counts[: plan.steps]) - plan.steps
    return Grade(PACE * plan.steps + wrong, wrong)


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


class Quiz(Kind[QuizPuzzle]):
    keys = ("questions", "markers")
    implied_by = "questions"
    instruction = "quiz"
    examples = MappingProxyType({"quiz": Example("how_quiz", _EXAMPLE)})
    has_labels = True
    effort_is_all = False
    shades_route = True

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        return size_conflicts(recipe, LEAST_SIDE, MOST_SIDE, "boxes") or too_long(
            questions_of(recipe), recipe.size
        )

    def tightest_text(self, recipe: Recipe, look: Look) -> str:
        questions = questions_of(recipe)
        return tightest_row(questions, look.label_face) if isinstance(questions, QuestionList) else ""

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        return size_for(questions_of(recipe), columns, rows, capped)

    def grid(self, recipe: Recipe, size: Size) -> Grid:
        return super().grid(recipe, size).derived(widened)

    def for_age(self, recipe: Recipe, age: int) -> Recipe:
        return recipe.with_own(questions=questions_of(recipe).for_age(age))

    def sample_size(self, grid: Grid, recipe: Recipe) -> int:
        return 120

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        random, questions = stream(recipe.seed, "quiz", attempt), questions_of(recipe)
        asked = [questions.at(index) for index in questions.dealt(len(grid) - 1, random)]
        plan = planned(grid, [1 + len(each.wrong) for each in asked], random)
        yield Candidate(
            _grade(plan), lambda: _written(recipe, grid, plan, asked, stream(recipe.seed, "arrows", attempt))
        )

    def rules(self, puzzle: QuizPuzzle) -> StateGraph:
        moves = [[each.to for each in exits[:1]] for exits in puzzle.exits]
        return StateGraph(moves, range(len(moves)), puzzle.start.cell, puzzle.finish.cell, PACE)

    def passages(self, puzzle: QuizPuzzle) -> Ints:
        return undirected(pairs_of([[each.to for each in exits] for exits in puzzle.exits]), len(puzzle.grid))

    def play(self, puzzle: QuizPuzzle, look: Look, sizes: Measures) -> Play:
        barred = [
            Barred(cell, to, Phrase("refusal.answer", answer))
            for cell, exits in enumerate(puzzle.exits)
            for to, answer in sorted(exits[1:])
        ]
        ink = QuizInk(puzzle, look, sizes)
        signposts = [
            Signpost(cell, each.to, ink.arrow_parts(cell, each)[0])
            for cell, exits in enumerate(puzzle.exits)
            for each in sorted(exits)
        ]
        panel = Panel(ink.boxes.width * sizes.scale, ink.boxes.height * sizes.scale, sizes.label_pt)
        return Play(barred=barred, panel=panel, signposts=signposts)

    def pictures(self, puzzle: QuizPuzzle, look: Look) -> list[Art]:
        answers = " ".join(each.answer for exits in puzzle.exits for each in exits)
        return [*super().pictures(puzzle, look), *emoji_in(answers)]

    def json_fields(self, puzzle: QuizPuzzle) -> dict[str, object]:
        exits = [(cell, *each) for cell, exits in enumerate(puzzle.exits) for each in sorted(exits)]
        return {"labels": puzzle.labels, "exits": exits}

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        with blaming("questions"):
            return quiz_measures(grid, recipe, look, width_pt, height_pt)

    def figure(self, puzzle: QuizPuzzle, look: Look, sizes: Measures) -> Figure:
        ink = QuizInk(puzzle, look, sizes)
        return ink.drawing.figure(layers_of(ink.of_puzzle()), layers_of(ink.of_answer()), ink.route())

    def facts(self, puzzle: QuizPuzzle, look: Look, sizes: Measures, is_key: bool) -> Facts:
        return QuizInk(puzzle, look, sizes).facts(is_key)
