"""Make every order's puzzle, on all cores, with no maze twice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mazebook.book.memo import Memo
from mazebook.book.orders import Order
from mazebook.config.checks import MAX_BOOK_CELLS, TOO_MANY_CELLS, cells_in
from mazebook.config.load import Config
from mazebook.errors import InputError, Problem
from mazebook.puzzles.puzzle import Puzzle, make_puzzle
from mazebook.puzzles.recipe import Recipe
from mazebook.rng import derive
from mazebook.workers import Progress, Workers

REPLACEMENTS = 300
WORTH_WORKERS = 200_000
"""Cells to carve, below which starting processes costs more than it saves."""
CANDIDATES = 30
"""About how many mazes a search for a difficulty carves, for that estimate."""


@dataclass(frozen=True)
class Workshop:
    """What a build lends to the making of its book."""

    workers: Workers
    progress: Progress
    memo: Memo


def _attempt(job: tuple[Recipe, bool]) -> Puzzle | InputError:
    try:
        return make_puzzle(*job)
    except InputError as error:
        return error


def make_all(orders: Sequence[Order], config: Config, shop: Workshop) -> list[Puzzle]:
    cells = [cells_in(order.recipe, config.settings.entries[order.entry]) for order in orders]
    if sum(cells) > MAX_BOOK_CELLS:
        raise InputError(config.problem("pages", TOO_MANY_CELLS))
    selected = (order.recipe.effort or order.recipe.difficulty != "any" for order in orders)
    jobs = [(order.recipe, order.name_shaped) for order in orders]
    work = sum(
        count * (CANDIDATES if each else 1)
        for count, each, job in zip(cells, selected, jobs, strict=True)
        if (_attempt, job) not in shop.memo
    )
    results = shop.memo.map(
        _attempt, [(job, job) for job in jobs], shop.workers if work > WORTH_WORKERS else Workers(1)
    )

    taken = set[str]().union(*config.settings.avoid)
    shared: dict[Recipe, Puzzle] = {}
    puzzles, problems = [], dict[int, Problem]()
    for done, (order, result) in enumerate(zip(orders, results, strict=True), 1):
        if order.shared and order.recipe in shared:
            result = shared[order.recipe]
        elif order.entry not in problems:
            result = _unrepeated(result, order, taken, shop.memo)
        if isinstance(result, InputError):
            problems.setdefault(order.entry, config.in_entry(order.entry, result.problems[0]))
        else:
            taken.add(result.id)
            puzzles.append(shared.setdefault(order.recipe, result) if order.shared else result)
        shop.progress("Making mazes", done, len(orders))
    if problems:
        raise InputError(*problems.values())
    return puzzles


def _unrepeated(
    result: Puzzle | InputError, order: Order, taken: set[str], memo: Memo
) -> Puzzle | InputError:
    for again in range(REPLACEMENTS):
        if isinstance(result, InputError) or result.id not in taken:
            return result
        job = replace(order.recipe, seed=derive(order.recipe.seed, "again", again)), order.name_shaped
        result = next(memo.map(_attempt, [(job, job)], Workers(1)))
    size = result.recipe.size if isinstance(result, Puzzle) else order.recipe.size
    message = (
        f"size {size} has too few different {order.recipe.generator} mazes to go round: maze {order.number} "
        "would repeat another; use a larger size or a smaller count"
    )
    return InputError(Problem(message, key="count"))
