"""Make every order's puzzle, on all cores, with no maze twice."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from mazebook.book.manifest import drawn_shape
from mazebook.book.spec import Order
from mazebook.config.checks import MAX_BOOK_CELLS, TOO_MANY_CELLS, cells_in
from mazebook.config.load import LoadedConfig
from mazebook.core.errors import InputError, Problem
from mazebook.core.rng import derive
from mazebook.core.workers import Progress, Workers
from mazebook.kinds.making import Sample, made_by, make_puzzle, sample_of, with_trail
from mazebook.maze.making.levels import FIENDISH, LEVELS
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import Recipe

Job = TypeVar("Job")
Result = TypeVar("Result")


class Memo:
    def __init__(self) -> None:
        self._now: dict[Hashable, Any] = {}
        self._before: dict[Hashable, Any] = {}

    def forget_unused(self) -> None:
        """Keep only what was asked for since the last call. A build that fails must not call this."""
        self._before, self._now = self._now, {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._now or key in self._before

    def get(self, key: Hashable, compute: Callable[[], Result]) -> Result:
        if key not in self._now:
            self._now[key] = self._before[key] if key in self._before else compute()
        result: Result = self._now[key]
        return result

    def map(
        self, work: Callable[[Job], Result], jobs: Sequence[tuple[Hashable, Job]], workers: Workers
    ) -> Iterator[Result]:
        """The result of each (key, job) in order. Work starts now, on the keys that are new."""
        new = {key: job for key, job in jobs if (work, key) not in self}
        results = zip(new, workers.map(work, new.values()), strict=True)

        def awaited(wanted: Hashable) -> Result:
            # Another caller may have supplied some of the new keys since.
            return next(result for key, result in results if key == wanted)

        return (self.get((work, key), partial(awaited, key)) for key, _ in jobs)


class Faults:
    """It keeps the first problem of each entry, level and picture, since the rest would only repeat it."""

    def __init__(self, config: LoadedConfig, order_count: int) -> None:
        self.config, self.has_several = config, order_count > 1
        self.problems: dict[object, Problem] = {}

    def __contains__(self, order: Order) -> bool:
        return _alike(order) in self.problems

    def add(self, order: Order, error: InputError) -> None:
        problem = error.problems[0]
        if (self.has_several or order.pupil) and order.called not in problem.message:
            problem = replace(problem, message=f"{problem.message} ({order.called})")
        self.problems.setdefault(_alike(order), self.config.in_entry(order.entry, problem, order.level_key))

    def refuse(self) -> None:
        if self.problems:
            raise InputError(*self.problems.values())


def _alike(order: Order) -> object:
    return order.entry, order.level_key, drawn_shape(order.model or order.recipe)


REPLACEMENTS = 300
WORTH_WORKERS = 200_000
"""Cells to carve, below which starting processes costs more than it saves."""
CANDIDATES = 30
"""About how many mazes a search for a difficulty carves, for that estimate."""
FIENDISH_CARVINGS = 200


@dataclass(frozen=True)
class BuildTools:
    """What a build lends to the making of its book."""

    workers: Workers
    progress: Progress
    memo: Memo
    preparation: Callable[[], object] | None = None
    """For the workers to do meanwhile, if the mazes are too few to need them."""


def _attempt(job: tuple[Recipe, bool, Sample | None]) -> Puzzle | InputError:
    try:
        return make_puzzle(*job)
    except InputError as error:
        return error


def _carvings(recipe: Recipe) -> int:
    if recipe.difficulty == FIENDISH:
        return FIENDISH_CARVINGS
    return CANDIDATES if recipe.effort or recipe.difficulty != "any" else 1


def _sample(recipe: Recipe) -> Sample | None:
    try:
        return sample_of(recipe)
    except InputError:
        return None  # making the maze will say why


def _shared_samples(orders: Sequence[Order], memo: Memo, workers: Workers) -> list[Sample | None]:
    """Sampling costs far more than a maze, so a sample that mazes share is taken once, not in each worker."""

    def need(recipe: Recipe) -> Recipe | None:
        level = "any" if recipe.size else recipe.difficulty  # which then decides the size
        return (
            replace(recipe, seed="", percentile=None, difficulty=level)
            if recipe.difficulty in LEVELS
            else None
        )

    needs = [need(order.recipe) for order in orders]
    shared = [recipe for recipe, count in Counter(needs).items() if recipe and count > 1]
    samples = dict(zip(shared, memo.map(_sample, [(each, each) for each in shared], workers), strict=True))
    return [samples.get(recipe) if recipe else None for recipe in needs]


def make_all(orders: Sequence[Order], config: LoadedConfig, tools: BuildTools) -> list[Puzzle]:
    """A puzzle for each order, none like another or like one that the config avoids."""
    cells = [cells_in(order.recipe, config.settings.entries[order.entry]) for order in orders]
    if sum(cells) > MAX_BOOK_CELLS:
        raise InputError(config.problem("pages", TOO_MANY_CELLS))
    jobs = [(order.recipe, order.name_shaped) for order in orders]
    work = sum(
        count * _carvings(job[0])
        for count, job in zip(cells, jobs, strict=True)
        if (_attempt, job) not in tools.memo
    )
    workers = tools.workers if work > WORTH_WORKERS else Workers(1)
    if tools.preparation and workers is not tools.workers:
        tools.workers.start_early(tools.workers.jobs, tools.preparation)
    tools.progress("Making mazes", 0, len(orders))
    samples = _shared_samples(orders, tools.memo, workers)
    results = tools.memo.map(
        _attempt, [(job, (*job, known)) for job, known in zip(jobs, samples, strict=True)], workers
    )

    taken = set[str]().union(*config.settings.avoid)
    shared: dict[Recipe, Puzzle] = {}
    puzzles, faults = [], Faults(config, len(orders))
    for done, (order, result) in enumerate(zip(orders, results, strict=True), 1):
        if order.shared and order.recipe in shared:
            result = shared[order.recipe]
        elif order not in faults:
            result = _unrepeated(result, order, taken, tools.memo)
        if isinstance(result, InputError):
            faults.add(order, result)
        else:
            taken.add(result.id)
            puzzles.append(shared.setdefault(order.recipe, result) if order.shared else result)
        tools.progress("Making mazes", done, len(orders))
    faults.refuse()
    return puzzles


def efforts_before_rerolls(
    orders: Sequence[Order], puzzles: Sequence[Puzzle], config: LoadedConfig, tools: BuildTools
) -> list[int]:
    """A book's own stars are spread over these, so that a reroll moves no other page's."""
    ranked = [(order, puzzle) for order, puzzle in zip(orders, puzzles, strict=True) if not order.pupil]
    first = [
        replace(order, recipe=replace(order.recipe, seed=order.seed_before_reroll)) for order, _ in ranked
    ]
    if any(order.recipe.seed != order.seed_before_reroll for order, _ in ranked):
        with suppress(InputError):  # the reroll may be what mended it
            return [puzzle.grade.effort for puzzle in make_all(first, config, tools)]
    return [puzzle.grade.effort for _, puzzle in ranked]


def _unrepeated(
    result: Puzzle | InputError, order: Order, taken: set[str], memo: Memo
) -> Puzzle | InputError:
    for again in range(REPLACEMENTS):
        if isinstance(result, InputError) or result.id not in taken:
            return result
        job = replace(order.recipe, seed=derive(order.recipe.seed, "again", again)), order.name_shaped
        result = next(memo.map(_attempt, [(job, (*job, None))], Workers(1)))
    size = result.recipe.size if isinstance(result, Puzzle) else order.recipe.size
    message = (
        f"size {size} has too few different {made_by(order.recipe)} mazes to go round: {order.called} "
        "would repeat another; use a larger size or a smaller count"
    )
    return InputError(Problem(message, key="count"))


def with_trails(
    orders: Sequence[Order], puzzles: Sequence[Puzzle], config: LoadedConfig, memo: Memo
) -> list[Puzzle]:
    """Pupils may share a maze and each have a trail of their own, so trails come after the mazes."""
    done, faults = [], Faults(config, len(orders))
    for order, puzzle in zip(orders, puzzles, strict=True):
        try:
            if trail := order.trail:
                if order.grades_decoys:  # by the effort that was asked for, which a class has in common
                    trail = trail.graded(
                        (order.model or order.recipe).difficulty, order.recipe.effort or puzzle.grade.effort
                    )
                puzzle = memo.get((puzzle, trail), partial(with_trail, puzzle, trail))
            done.append(puzzle)
        except InputError as error:
            faults.add(order, error)
    faults.refuse()
    return done
