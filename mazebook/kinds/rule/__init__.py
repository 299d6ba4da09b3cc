"""This grid has no walls, and is crossed by stepping only on the squares that fit a rule."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from types import MappingProxyType

import numpy as np

from mazebook.core.errors import Problem, blaming
from mazebook.core.geometry import Path
from mazebook.core.notation import plain
from mazebook.core.placeholders import filled
from mazebook.core.rng import stream
from mazebook.core.signs import Signs
from mazebook.core.words import Phrase
from mazebook.kinds.ink import Barred, ExpectedInk, Panel, Play, Sign
from mazebook.kinds.kind import Kind, example_of
from mazebook.kinds.rule.criteria import Calculated, Criterion, Numbers
from mazebook.kinds.rule.filling import fitting_squares, labels_for, without_rude_words
from mazebook.kinds.rule.options import RULE
from mazebook.kinds.rule.reading import named_squares
from mazebook.kinds.squares import (
    DOWN,
    UP,
    SquareInk,
    gate_at,
    layers_of,
    size_conflicts,
    size_within,
    square_measures,
    unwalled,
)
from mazebook.maze.draw.figure import Figure, Fill, Stroke
from mazebook.maze.draw.labels import LabelMeasures, one_size_pt, words_size_pt
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.gates import Gate
from mazebook.maze.making.maker import Candidate, Sampling, graded
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import Recipe

SIDES = 4, 26
"""A side has at least and at most this many squares."""
USUAL_RULE = Numbers("even")
_EXAMPLE = Recipe(Size(4), seed="example", kind="rule").with_options(rule=Numbers("even", up_to=20))

# These three are measured in sides of a square.
LABEL_ROOM = 0.78, 0.72
LARGEST_LABEL = 0.48
BAND = 0.9
LEAST_KEY_LABEL_PT = 4.5


@dataclass(frozen=True, eq=False, kw_only=True)
class RulePuzzle(Puzzle):
    pace = 3  # At each step there are three squares to test.
    asks_questions = True

    fitting: frozenset[int]
    """These squares fit the rule."""

    def moves(self) -> Links:
        fitting = self.fitting
        return [
            [other for other in others if other in fitting] if cell in fitting else []
            for cell, others in enumerate(self.grid.neighbors)
        ]


def _is_belied_by(puzzle: RulePuzzle, text: str) -> bool:
    """Say whether a text names rules about numbers, of which none gives the squares that fit."""
    named = named_squares(text, puzzle.labels)
    return bool(named) and puzzle.fitting not in named


def _rule_of(recipe: Recipe) -> Criterion:
    return recipe.option("rule") or USUAL_RULE


def _widest(recipe: Recipe) -> list[str]:
    rule = _rule_of(recipe)
    return [*map(rule.printed, rule.widest)]


class RuleInk(SquareInk[RulePuzzle]):
    def __init__(self, puzzle: RulePuzzle, look: Look, sizes: Measures) -> None:
        super().__init__(puzzle, unwalled(look), sizes)

    def figure(self) -> Figure:
        layers = [*self.floor(), self.lines(), *layers_of(self.of_puzzle())]
        return self.drawing.figure(layers, layers_of(self.of_answer()), self.route())

    def expected(self, is_answer: bool) -> ExpectedInk:
        expected = super().expected(is_answer)
        if not isinstance(_rule_of(self.puzzle.recipe), Calculated):
            return expected
        return replace(expected, is_belied_by=partial(_is_belied_by, self.puzzle))

    def play(self) -> Play:
        puzzle, side_pt = self.puzzle, self.sizes.scale * BAND
        barred = [
            Barred(cell, other, Phrase("refusal.rule", plain(puzzle.labels[other])))
            for cell in sorted(puzzle.fitting)
            for other in puzzle.grid.neighbors[cell]
            if other not in puzzle.fitting
        ]
        return Play(barred=barred, panel=Panel(side_pt, side_pt, self.sizes.label_pt))

    def _labels(self, cells: Iterable[int], color: str) -> Iterator[Sign]:
        if self.look.is_key and self.sizes.label_pt < LEAST_KEY_LABEL_PT:
            return
        room, widest = self.around(0, *LABEL_ROOM), _widest(self.puzzle.recipe)
        fitting_pt = words_size_pt(widest, self.look.label_face, room.width, room.height)
        size_pt = min(fitting_pt, self.sizes.scale * LARGEST_LABEL)
        for cell in cells:
            text, room = self.puzzle.labels[cell], self.around(cell, *LABEL_ROOM)
            what = f'the "{plain(text)}" in {self.place(cell)}'
            yield from self.label(what, text, room, size_pt, color)

    def floor(self) -> list[Fill]:
        squares = self.drawing.placed(Path.panel(self.puzzle.grid.box))
        return [Fill(squares, self.palette.fill)] if self.palette.fill else []

    def of_puzzle(self) -> list[Sign]:
        return [
            *self._labels(range(len(self.middles)), self.palette.wall),
            self.border(),
            *self.markers(self.drawing.markers),
        ]

    def route(self) -> Stroke:
        line = Path.polyline(self.middles[self.puzzle.solution])
        return Stroke(line, self.palette.answer, self.line_pt * 2)

    def of_answer(self) -> list[Sign]:
        """Return a pale band with a strong edge, on which the route's squares can still be read."""
        palette, line, width_pt = self.palette, self.route().path, self.sizes.scale * BAND
        inside = Stroke(line, self.shading, width_pt - 2 * self.line_pt * 0.9)
        return [
            Sign("the route", Stroke(line, palette.answer, width_pt), line.box.grown(width_pt / 2)),
            Sign.painted(inside),
            *self._labels(self.puzzle.solution.tolist(), palette.letters or palette.wall),
        ]


class Rule(Kind):
    options = MappingProxyType({"rule": RULE})
    keys = ("markers", "decorate")
    examples = (example_of(_EXAMPLE),)
    ink = RuleInk
    is_lettered = True

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        return size_conflicts(recipe, SIDES)

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        across, down = sqrt(columns) * 1.75, sqrt(rows) * 1.8
        share = min(_rule_of(recipe).most_columns / min(across, down), 1) if capped else 1
        return size_within(SIDES, across * share, down * share)

    def for_age(self, recipe: Recipe, age: int) -> Recipe:
        return recipe.with_options(rule=_rule_of(recipe).for_age(age))

    def with_signs(self, recipe: Recipe, signs: Signs) -> Recipe:
        return (
            recipe.with_options(rule=_rule_of(recipe).with_signs(signs)) if recipe.option("rule") else recipe
        )

    def instruction(self, recipe: Recipe, words: Mapping[str, str], text: str) -> str:
        name, it = _rule_of(recipe).phrase
        if text and name == "rule_listed":  # A bare list of items only stands in for the author's words.
            return ""
        return filled(words["rule"], what=filled(words[name], it=it) if name else it)

    def sampling(self, grid: Grid, recipe: Recipe) -> Sampling:
        return Sampling(200 if len(grid) < 200 else 60)

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        route, fitting = squares = fitting_squares(grid, stream(recipe.seed, "rule", attempt))
        start, finish = Gate(route[0], None), Gate(route[-1], None)
        draft = RulePuzzle(recipe=recipe, grid=grid, start=start, finish=finish, fitting=frozenset(fitting))

        def written() -> Puzzle:
            labels = labels_for(_rule_of(recipe), fitting, len(grid), stream(recipe.seed, "labels", attempt))
            labels = without_rude_words(labels, squares, grid.columns, stream(recipe.seed, "rude", attempt))
            start, finish = gate_at(grid, route[0], UP), gate_at(grid, route[-1], DOWN)
            made = graded(replace(draft, labels=labels, start=start, finish=finish)).puzzle()
            return replace(made, labels=tuple(map(_rule_of(recipe).printed, labels)))

        yield Candidate(draft.rules().grade(), written)

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        sizes = square_measures(grid, recipe, unwalled(look), width_pt, height_pt)
        with blaming("rule"):
            fitting_pt = one_size_pt(
                _widest(recipe), look.label_face, *np.multiply(LABEL_ROOM, sizes.scale).tolist()
            )
        label_pt = min(fitting_pt, sizes.scale * LARGEST_LABEL)
        return LabelMeasures(**vars(replace(sizes, label_pt=label_pt, answer_needs_labels=False)))
