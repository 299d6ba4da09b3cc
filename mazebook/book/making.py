"""The third step makes each spec into a puzzle and then a sheet. It uses all cores, and repeats no maze."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from mazebook.book.sheets import STEEP_EFFORTS, Sheet, StarScale
from mazebook.book.spec import Faults, PuzzleSpec
from mazebook.config.ages import ADULT
from mazebook.config.checks import MAX_BOOK_CELLS, TOO_MANY_CELLS, cells_in
from mazebook.config.load import LoadedConfig
from mazebook.core.errors import InputError, Problem
from mazebook.core.rng import derive
from mazebook.core.workers import Progress, Workers
from mazebook.kinds.making import Sample, made_by, make_puzzle, sample_of, with_trail
from mazebook.maze.grids.registry import TILINGS
from mazebook.maze.making.levels import FIENDISH, LEVELS
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import PLAIN, Recipe

Job = TypeVar("Job")
Result = TypeVar("Result")
Made = Puzzle | InputError


class Memo:
    """A memo keeps results from one build to the next, so that a preview remakes only what changed."""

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
        """Yield the result of each (key, job) in order. Work starts now, on the keys that are new."""
        new = {key: job for key, job in jobs if (work, key) not in self}
        results = zip(new, workers.map_in_batches(work, [*new.values()]), strict=True)

        def awaited(wanted: Hashable) -> Result:
            # Another caller may have supplied some of the new keys since.
            return next(result for key, result in results if key == wanted)

        return (self.get((work, key), partial(awaited, key)) for key, _ in jobs)


REPLACEMENTS = 300
WORTH_WORKERS = 200_000
"""With fewer cells to carve, starting processes costs more than it saves."""
CANDIDATES = 30
"""For that estimate, a search for a difficulty carves about this many mazes."""
FIENDISH_CARVINGS = 200
FITTING = 15_000
"""Fitting a grid to a picture takes as long as carving about this many cells."""
DRAFTING = 10_000
"""Drafting a puzzle of another kind, however small, takes as long as carving this many."""
LAYING = 40
"""Laying a cell of a lane takes as long as carving this many."""


@dataclass(frozen=True)
class BuildTools:
    """A build lends these to the making of its book."""

    workers: Workers
    progress: Progress
    memo: Memo
    works_ahead: bool = False
    """Every puzzle and figure will be wanted, so the workers begin on the slow ones early."""


def _attempt(job: tuple[Recipe, bool, Sample | None]) -> Made:
    try:
        return make_puzzle(*job)
    except InputError as error:
        return error


def make_name(recipe: Recipe) -> Made:
    """Make the maze of a pupil's name as `make_all` would."""
    return _attempt((recipe, True, None))


def keep_name(recipe: Recipe, made: Made, memo: Memo) -> None:
    """Keep what `make_name` gave where `make_all` will look for it."""
    memo.get((_attempt, (recipe, True)), lambda: made)


def _carvings(recipe: Recipe) -> int:
    if recipe.difficulty == FIENDISH:
        return FIENDISH_CARVINGS
    return CANDIDATES if recipe.effort or recipe.difficulty != "any" else 1


def _work(recipe: Recipe, cells: int) -> int:
    """Return about how many cells could be carved in the time that this puzzle takes."""
    work = cells * _carvings(recipe)
    if TILINGS[recipe.grid].grain:
        work += FITTING + cells * LAYING
    elif recipe.shape.smooth:
        work += FITTING
    return work if recipe.kind == PLAIN else work + DRAFTING


def _sample(recipe: Recipe) -> Sample | None:
    try:
        return sample_of(recipe)
    except InputError:
        return None  # making the maze will say why


def _shared_samples(specs: Sequence[PuzzleSpec], memo: Memo, workers: Workers) -> list[Sample | None]:
    """Take once each sample that several mazes need, since sampling costs far more than a maze."""

    def need(recipe: Recipe) -> Recipe | None:
        level = "any" if recipe.size else recipe.difficulty  # which then decides the size
        return (
            replace(recipe, seed="", percentile=None, difficulty=level)
            if recipe.difficulty in LEVELS and not TILINGS[recipe.grid].grain
            else None
        )

    needs = [need(spec.recipe) for spec in specs]
    shared = [recipe for recipe, count in Counter(needs).items() if recipe and count > 1]
    samples = dict(zip(shared, memo.map(_sample, [(each, each) for each in shared], workers), strict=True))
    return [samples.get(recipe) if recipe else None for recipe in needs]


def make_all(specs: Sequence[PuzzleSpec], config: LoadedConfig, tools: BuildTools) -> list[Puzzle]:
    """Return a puzzle for each spec. None is like another, or like one that the config avoids."""
    cells = [cells_in(spec.recipe, config.settings.entries[spec.entry]) for spec in specs]
    if sum(cells) > MAX_BOOK_CELLS:
        raise InputError(config.problem("pages", TOO_MANY_CELLS))
    jobs = [(spec.recipe, spec.handout.is_name_shaped) for spec in specs]
    work = sum(
        _work(job[0], count)
        for job, count in zip(jobs, cells, strict=True)
        if (_attempt, job) not in tools.memo
    )
    workers = tools.workers if work > WORTH_WORKERS and len(jobs) > 1 else Workers(1)
    tools.progress("Making mazes", 0, len(specs))
    samples = _shared_samples(specs, tools.memo, workers)
    results = tools.memo.map(
        _attempt, [(job, (*job, known)) for job, known in zip(jobs, samples, strict=True)], workers
    )

    taken = set(config.settings.avoided.ids)
    shared: dict[Recipe, Puzzle] = {}
    puzzles, faults = [], Faults(config, len(specs))
    for done, (spec, result) in enumerate(zip(specs, results, strict=True), 1):
        if spec.handout.is_shared and spec.recipe in shared:
            result = shared[spec.recipe]
        elif spec not in faults:
            result = _unrepeated(result, spec, taken, tools.memo)
        if isinstance(result, InputError):
            faults.add(spec, result)
        else:
            taken.add(result.id)
            puzzles.append(shared.setdefault(spec.recipe, result) if spec.handout.is_shared else result)
        tools.progress("Making mazes", done, len(specs))
    faults.raise_any()
    return puzzles


def _unrepeated(result: Made, spec: PuzzleSpec, taken: set[str], memo: Memo) -> Made:
    """Return the result, or if it is taken the first new puzzle that further seeds give."""
    for again in range(REPLACEMENTS):
        if isinstance(result, InputError) or result.id not in taken:
            return result
        job = replace(spec.recipe, seed=derive(spec.recipe.seed, "again", again)), spec.handout.is_name_shaped
        result = next(memo.map(_attempt, [(job, (*job, None))], Workers(1)))
    size = result.recipe.size if isinstance(result, Puzzle) else spec.recipe.size
    message = (
        f"size {size} has too few different {made_by(spec.recipe)} mazes to go round: {spec.name} "
        "would repeat another; use a larger size or a smaller count"
    )
    return InputError(Problem(message, key="count"))


def sheets_of(
    specs: Sequence[PuzzleSpec], puzzles: Sequence[Puzzle], config: LoadedConfig, tools: BuildTools
) -> list[Sheet]:
    """Return each puzzle as a sheet, with its trail and on the book's scale of stars.

    Trails come after the mazes, since pupils may share a maze and each have a trail of their own.
    """
    scale = StarScale(STEEP_EFFORTS) if config.settings.stars == "steep" else StarScale()
    if config.settings.stars == "book":
        scale = StarScale.over(_efforts_before_rerolls(specs, puzzles, config, tools))
    sheets, faults = [], Faults(config, len(specs))
    for spec, puzzle in zip(specs, puzzles, strict=True):
        try:
            sheets.append(Sheet(spec, config.settings, _with_trail(puzzle, spec, tools.memo), scale))
        except InputError as error:
            faults.add(spec, error)
    faults.raise_any()
    return sheets


def _with_trail(puzzle: Puzzle, spec: PuzzleSpec, memo: Memo) -> Puzzle:
    if not (trail := spec.trail):
        return puzzle
    if spec.grades_decoys:  # by the effort that was asked for, which a class has in common
        trail = trail.graded(spec.difficulty, spec.recipe.effort or puzzle.grade.effort)
    trail = replace(trail, is_for_adults=spec.sizing.age == ADULT)
    return memo.get((puzzle, trail), partial(with_trail, puzzle, trail))


def _efforts_before_rerolls(
    specs: Sequence[PuzzleSpec], puzzles: Sequence[Puzzle], config: LoadedConfig, tools: BuildTools
) -> list[int]:
    """Return the efforts over which a book spreads its own stars, so that a reroll moves no other page's."""
    ranked = [(spec, puzzle) for spec, puzzle in zip(specs, puzzles, strict=True) if not spec.pupil]
    if any(spec.recipe.seed != spec.reroll.first_seed for spec, _ in ranked):
        first = [
            replace(spec, recipe=replace(spec.recipe, seed=spec.reroll.first_seed)) for spec, _ in ranked
        ]
        with suppress(InputError):  # the reroll may be what mended it
            return [puzzle.grade.effort for puzzle in make_all(first, config, tools)]
    return [puzzle.grade.effort for _, puzzle in ranked]
