"""A trail is letters, numbers, words or emoji that lie in order along the true route, among decoys."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from math import ceil
from typing import Literal, Self
from unicodedata import normalize

from mazebook.core.errors import refuse
from mazebook.core.fonts.catalog import invisible
from mazebook.core.geometry import snapped
from mazebook.core.notation import plain, words_of
from mazebook.core.rng import Stream, pick, shuffle, stream
from mazebook.core.rude_words import Line, both_ways, rude_runs, straight_lines
from mazebook.maze.grids.grid import RoadGrid
from mazebook.maze.making.levels import FIENDISH, LEVELS, STAR_EFFORTS
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.solving.solve import distances

COMMON_LETTERS = "EARIOTNSLCUDPMH"
DECOYS_PER_LABEL = 3
REDRAWS_PER_LABEL = 3
GRADED_DECOYS = (0.5, 0.75, 1.25, 2, 3)
"""Each label has this many decoys, from beginner to expert."""


@dataclass(frozen=True)
class Trail:
    labels: tuple[str, ...]
    decoys: tuple[str, ...]
    answer: str
    form: Literal["word", "count", "list"] = "list"
    decoys_each: float | None = None
    """Each label has this many decoys. None lays them as thickly as the labels lie on the route."""
    is_for_adults: bool = False
    """Its decoys stay as they fall, whatever they spell."""

    @classmethod
    def spelling(cls, word: str) -> Self:
        """Spell a word. A letter is what a reader takes for one: with its accents, or a whole emoji."""
        import regex

        found = regex.findall(r"\X", normalize("NFC", word))
        letters = tuple(each for each in found if not all(map(invisible, each)))
        common = COMMON_LETTERS if word.isupper() else COMMON_LETTERS.lower()
        is_latin = any(each.isascii() and each.isalpha() for each in letters)
        return cls(letters, letters + tuple(common if is_latin else ""), word, "word")

    @classmethod
    def listing(cls, items: Sequence[str], decoys: Sequence[str] = ()) -> Self:
        """List some items. With no decoys of their own, they stand in wrong places too."""
        comma = "; " if any("," in plain(item) for item in items) else ", "
        return cls(tuple(items), tuple(decoys or items), comma.join(map(plain, items)))

    @classmethod
    def counting(cls, step: int, first: int, count: int, places: int = 0, point: str = ".") -> Self:
        """Count by a step. The numbers are in units of the last of so many decimal places."""
        numbers = range(first, first + step * count, step)
        near = {number + slip for number in numbers for slip in (-2, -1, 1, 2)} - set(numbers)
        # Counting in ones leaves no numbers in between, so the decoys are the right ones in wrong places.
        decoys = sorted(number for number in near if number > 0) if abs(step) > 1 else numbers

        def written(number: int) -> str:
            """Write all with as many places, or the short ones would give the route away."""
            return f"{Decimal(number).scaleb(-places):f}".replace(".", point)

        return replace(cls.listing([*map(written, numbers)], [*map(written, decoys)]), form="count")

    @property
    def texts(self) -> tuple[str, ...]:
        """Return its texts as the config wrote them, but for their formulas, whose braces are their own."""
        return (self.answer,) if self.form == "word" else (*map(words_of, self.labels + self.decoys),)

    def spread_over(self, cells: Sequence[int]) -> dict[int, str]:
        """Return the labels in order, evenly along these cells."""
        count = len(self.labels)
        return {cells[(2 * at + 1) * len(cells) // (2 * count)]: each for at, each in enumerate(self.labels)}

    def graded(self, difficulty: str, effort: int) -> Self:
        """Return it with fewer decoys the easier it is: by its level, or else by its stars."""
        levels = [*LEVELS, FIENDISH]
        rank = levels.index(difficulty) if difficulty in levels else bisect_right(STAR_EFFORTS, effort)
        return replace(self, decoys_each=GRADED_DECOYS[min(rank, len(GRADED_DECOYS) - 1)])


def lay_trail(puzzle: WalledPuzzle, trail: Trail) -> dict[int, str]:
    """Return the label of each cell that has one. With loops, no equally short route meets a decoy."""
    links, route = puzzle.maze.links(), puzzle.solution.tolist()
    taken = {crossing.cell for crossing in puzzle.maze.crossings}.union(puzzle.stops)
    if isinstance(puzzle.grid, RoadGrid):  # ground has no road, and something stands at each dead end
        taken |= {place for place, around in enumerate(links) if len(around) < 2} - {route[0], route[-1]}
    from_start, from_finish = distances(links, route[0]), distances(links, route[-1])
    on_a_route = [a + b == len(route) - 1 for a, b in zip(from_start, from_finish, strict=True)]
    ways = [0] * len(route)
    for cell, is_on in enumerate(on_a_route):
        if is_on:
            ways[from_start[cell]] += 1
    spots = [cell for step, cell in enumerate(route) if ways[step] == 1 and cell not in taken]
    count = len(trail.labels)
    if len(spots) < count:
        raise refuse(
            "trail",
            f'the route has room for {len(spots)} labels and the trail "{trail.answer}" has {count}; '
            "use a larger size, a harder level or a shorter trail",
        )
    placed, random = trail.spread_over(spots), stream(puzzle.recipe.seed, "trail")
    off_route = [cell for cell, is_on in enumerate(on_a_route) if not is_on and cell not in taken]
    shuffle(random, off_route)
    # As thick off the route as on it, so that the spacing gives nothing away.
    wanted = count + min(count * DECOYS_PER_LABEL, max(count, len(off_route) * count // len(route)))
    if trail.decoys_each:
        wanted = count + ceil(count * trail.decoys_each)
    for may_touch in (False, True):
        for cell in off_route:
            if len(placed) < wanted and (may_touch or not any(other in placed for other in links[cell])):
                placed.setdefault(cell, pick(random, trail.decoys))
    if not trail.is_for_adults:
        mend_rude_words(placed, set(route), partial(_reading_lines, puzzle), trail, random)
    return dict(sorted(placed.items()))  # the order in which they are drawn must not give the route away


def mend_rude_words(
    placed: dict[int, str],
    route: Collection[int],
    lines_of: Callable[[Collection[int]], list[Line]],
    trail: Trail,
    random: Stream,
) -> None:
    """Draw a decoy of each rude word again. If there are too few to choose from, take it away."""
    lines, redraws = lines_of(placed), REDRAWS_PER_LABEL * len(placed)
    while run := next(rude_runs(placed, lines, route), None):
        cell = pick(random, [each for each in run if each not in route])
        if (redraws := redraws - 1) > 0:
            placed[cell] = pick(random, trail.decoys)
        else:
            del placed[cell]
            lines = lines_of(placed)


def _reading_lines(puzzle: WalledPuzzle, placed: Collection[int]) -> list[Line]:
    """Return the labels in each straight line, and those that a solver passes on the way to each label."""
    links, centers = puzzle.maze.links(), snapped(puzzle.grid.centers, 4)
    lines = straight_lines({cell: tuple(centers[cell].tolist()) for cell in placed})
    passed = {puzzle.start.cell: tuple[int, ...]()}
    for cell in (queue := [puzzle.start.cell]):
        if cell in placed:
            passed[cell] += (cell,)
            lines += both_ways(passed[cell])
        onward = [other for other in links[cell] if other not in passed]
        passed |= dict.fromkeys(onward, passed[cell])
        queue += onward
    return lines
