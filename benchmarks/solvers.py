"""Models of a person with a pencil, and measures of texture. The fiendish search uses none of them."""

from collections.abc import Callable
from math import atan2, dist, tau
from random import Random
from statistics import mean
from typing import NamedTuple

from mazebook.maze.making.puzzle import WalledPuzzle

Ways = Callable[[int, int], list[int]]
"""From the cell that a solver came from and the one that it is in, the ways that it will try, in order."""


class Ground:
    """A maze without loops, as a solver meets it from one end."""

    def __init__(self, puzzle: WalledPuzzle, backward: bool = False) -> None:
        self.links, self.points = puzzle.maze.links(), puzzle.grid.centers.tolist()
        self.route: list[int] = puzzle.solution.tolist()[:: -1 if backward else 1]
        self.goal = self.route[-1]

    def onward(self, before: int, cell: int) -> list[int]:
        return [other for other in self.links[cell] if other != before]

    def to_goal(self, cell: int) -> float:
        return dist(self.points[cell], self.points[self.goal])

    def horizon(self, before: int, cell: int, sight: int) -> list[int]:
        """Where the ways through `cell` pass out of sight, or reach the goal."""
        if sight == 0 or cell == self.goal:
            return [cell]
        return [far for other in self.onward(before, cell) for far in self.horizon(cell, other, sight - 1)]

    def bearing(self, cell: int, other: int) -> float:
        (x, y), (to_x, to_y) = self.points[cell], self.points[other]
        return atan2(to_y - y, to_x - x)


def looking_ahead(ground: Ground, sight: int, sign: int = 1) -> Ways:
    """Skips what it sees end, and takes the way that leads nearest to the goal; with `sign` -1, farthest."""

    def ways(before: int, cell: int) -> list[int]:
        ends = {other: ground.horizon(cell, other, sight) for other in ground.onward(before, cell)}
        nearest = {other: min(map(ground.to_goal, far)) for other, far in ends.items() if far}
        return sorted(nearest, key=lambda other: (nearest[other] > 0, sign * nearest[other]))

    return ways


def guessing(ground: Ground, sight: int) -> Ways:
    random = Random(0)

    def ways(before: int, cell: int) -> list[int]:
        unended = [other for other in ground.onward(before, cell) if ground.horizon(cell, other, sight)]
        return random.sample(unended, len(unended))

    return ways


def hand_on_wall(ground: Ground) -> Ways:
    def ways(before: int, cell: int) -> list[int]:
        behind = ground.bearing(cell, before)
        return sorted(ground.onward(before, cell), key=lambda way: (ground.bearing(cell, way) - behind) % tau)

    return ways


SOLVERS: dict[str, tuple[Callable[[Ground], Ways], bool]] = {
    "Heads for the goal": (lambda ground: looking_ahead(ground, 0), False),
    "Looks 4 cells ahead": (lambda ground: looking_ahead(ground, 4), False),
    "Looks 10 cells ahead": (lambda ground: looking_ahead(ground, 10), False),
    "Looks 16 cells ahead": (lambda ground: looking_ahead(ground, 16), False),
    "Works backward, looking 10 ahead": (lambda ground: looking_ahead(ground, 10), True),
    "Guesses, looking 10 ahead": (lambda ground: guessing(ground, 10), False),
    "Heads away from the goal, looking 10 ahead": (lambda ground: looking_ahead(ground, 10, -1), False),
    "Keeps a hand on the wall": (hand_on_wall, False),
}
"""Each with whether it starts from the finish."""


class Fooled(NamedTuple):
    wrong_turns: int
    """Times that it left the route."""
    wasted_cells: int


def fooled(puzzle: WalledPuzzle, solver: str) -> Fooled:
    make, backward = SOLVERS[solver]
    ground = Ground(puzzle, backward)
    ways, on_route = make(ground), set(ground.route)
    waiting, turns, wasted = [(ground.route[0], ground.route[0])], 0, 0
    while (step := waiting.pop())[1] != ground.goal:
        before, cell = step
        wasted += cell not in on_route
        turns += before in on_route and cell not in on_route
        waiting += [(cell, other) for other in reversed(ways(before, cell))]
    return Fooled(turns, wasted)


class Texture(NamedTuple):
    forks: float
    """The share of cells where three passages or more meet."""
    turns: float
    """The share of corridor cells that bend."""
    straight_run: float
    """The mean length in steps of a run that does not bend."""
    reach: float
    """How far six steps lead, in a straight line."""


def textures(puzzle: WalledPuzzle) -> tuple[Texture, Texture]:
    """On the route, and off it."""
    ground = Ground(puzzle)
    on_route = set(ground.route)
    return _texture(ground, on_route), _texture(ground, set(range(len(ground.links))) - on_route)


def _texture(ground: Ground, cells: set[int]) -> Texture:
    def is_straight(a: int, b: int, c: int) -> bool:
        return abs(ground.bearing(a, b) - ground.bearing(b, c)) < 0.1

    walks = [[cell] for cell in cells]
    for _ in range(6):
        walks = [
            [*walk, other]
            for walk in walks
            for other in ground.links[walk[-1]]
            if other in cells and other not in walk
        ]
    corridors = [
        (ground.links[cell][0], cell, ground.links[cell][1]) for cell in cells if len(ground.links[cell]) == 2
    ]
    steps = [(a, b) for a in cells for b in ground.links[a] if b in cells]
    run_ends = sum(
        not any(c in cells and is_straight(a, b, c) for c in ground.onward(a, b)) for a, b in steps
    )
    return Texture(
        mean(len(ground.links[cell]) > 2 for cell in cells),
        mean(not is_straight(*each) for each in corridors),
        len(steps) / run_ends,
        mean(dist(ground.points[walk[0]], ground.points[walk[-1]]) for walk in walks),
    )
