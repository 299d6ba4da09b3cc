"""Letters or numbers that lie in order along the true route, among decoys."""

from dataclasses import dataclass
from typing import Self
from unicodedata import normalize

from mazebook.analysis.solve import distances
from mazebook.errors import refuse
from mazebook.puzzles.puzzle import WalledPuzzle
from mazebook.rng import pick, shuffle, stream

COMMON_LETTERS = "EARIOTNSLCUDPMH"
DECOYS_PER_LABEL = 3


@dataclass(frozen=True)
class Trail:
    labels: tuple[str, ...]
    decoys: tuple[str, ...]
    answer: str

    @classmethod
    def spelling(cls, word: str) -> Self:
        letters = tuple(each for each in normalize("NFC", word) if not each.isspace())
        common = COMMON_LETTERS if word.isupper() else COMMON_LETTERS.lower()
        is_latin = any(each.isascii() and each.isalpha() for each in letters)
        return cls(letters, letters + tuple(common * is_latin), word)

    @classmethod
    def counting(cls, step: int, first: int, count: int) -> Self:
        numbers = range(first, first + step * count, step)
        near = {number + slip for number in numbers for slip in (-2, -1, 1, 2)} - set(numbers)
        # Counting in ones leaves no numbers in between, so the decoys are the right ones in wrong places.
        decoys = sorted(number for number in near if number > 0) if abs(step) > 1 else numbers
        labels = tuple(map(str, numbers))
        return cls(labels, tuple(map(str, decoys)), ", ".join(labels))


def lay_trail(puzzle: WalledPuzzle, trail: Trail) -> dict[int, str]:
    """The label of each cell that has one. With loops, no equally short route meets a decoy."""
    links, route = puzzle.maze.links(), puzzle.solution.tolist()
    taken = {crossing.cell for crossing in puzzle.maze.crossings}.union(puzzle.stops)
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
    placed = {
        spots[(2 * index + 1) * len(spots) // (2 * count)]: label for index, label in enumerate(trail.labels)
    }

    random = stream(puzzle.recipe.seed, "trail")
    off_route = [cell for cell, is_on in enumerate(on_a_route) if not is_on and cell not in taken]
    shuffle(random, off_route)
    # As thick off the route as on it, so that the spacing gives nothing away.
    wanted = count + min(count * DECOYS_PER_LABEL, max(count, len(off_route) * count // len(route)))
    for may_touch in (False, True):
        for cell in off_route:
            if len(placed) < wanted and (may_touch or not any(other in placed for other in links[cell])):
                placed.setdefault(cell, pick(random, trail.decoys))
    return dict(sorted(placed.items()))  # the order in which they are drawn must not give the route away
