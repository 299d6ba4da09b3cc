"""The workers draw the slow figures, while this process goes on with the book and awaits each as needed."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import chain, islice
from math import ceil

from mazebook.book.book import Book, PlacedSheet
from mazebook.core.workers import Progress, Workers, counted
from mazebook.kinds.making import ink_of
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.making.puzzle import Puzzle

WORTH_WORKERS = 8
"""Fewer slow sheets are drawn sooner than a worker can load what they need."""
LARGEST_BATCH = 12


def draw_ahead(sheets: Sequence[PlacedSheet], workers: Workers, progress: Progress) -> None:
    """Start on the scenery, the pictures and the showpieces, which would take most of a build."""
    slow = [sheet for sheet in sheets if _is_slow(sheet)]
    if workers.jobs == 1 or len(slow) < WORTH_WORKERS:
        return
    cover = slow[0].settings.cover
    slow.sort(key=lambda sheet: not (cover and sheet.number in cover.samples))  # the cover waits for these
    batches = _batches(slow, min(ceil(len(slow) / workers.jobs / 2), LARGEST_BATCH))
    jobs = ([(sheet.puzzle, sheet.printings) for sheet in batch] for batch in batches)
    coming = counted(chain.from_iterable(workers.map(_figures, jobs)), progress, "Drawing mazes", len(slow))
    drawn: list[list[Figure]] = []

    def awaited(index: int) -> list[Figure]:
        drawn.extend(islice(coming, max(index + 1 - len(drawn), 0)))
        return drawn[index]

    for index, sheet in enumerate(chain(*batches)):
        sheet.expect(partial(awaited, index))


def await_figures(book: Book) -> list[Figure]:
    """Return the puzzles' figures. After this the book needs the workers no more."""
    return [sheet.figure for each in book.on_each_paper for sheet in each.sheets if _is_slow(sheet)]


def _is_slow(sheet: PlacedSheet) -> bool:
    return sheet.is_in_a_world or sheet.look.has_ramparts or sheet.puzzle.grid.is_irregular


def _batches(sheets: Sequence[PlacedSheet], most: int) -> list[list[PlacedSheet]]:
    """Return the sheets in batches of one world or one grid, whose things a worker then paints only once."""
    alike = dict[Hashable, list[PlacedSheet]]()
    for sheet in sheets:
        world = (sheet.look.scenery or sheet.look.scenario).world.name
        alike.setdefault(world if sheet.is_in_a_world else sheet.puzzle.grid.digest, []).append(sheet)
    return [each[at : at + most] for each in alike.values() for at in range(0, len(each), most)]


def _figures(job: Sequence[tuple[Puzzle, Sequence[tuple[Look, Measures]]]]) -> list[list[Figure]]:
    return [[ink_of(puzzle, *each).figure() for each in printings] for puzzle, printings in job]
