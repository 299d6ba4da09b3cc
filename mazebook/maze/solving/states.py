"""A puzzle's rules are states and moves, which is all that a solver, a grader or a player needs to know.

In a plain maze a state is a cell. In one with doors it is a cell together with the keys that are held.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mazebook.maze.grids.grid import Links
from mazebook.maze.solving.effort import Grade, measure
from mazebook.maze.solving.solve import solve


@dataclass(frozen=True, eq=False)
class StateGraph:
    moves: Links
    """Each state has a list of those that one move leads to."""
    cells: Sequence[int]
    """Each state is in this cell."""
    start: int
    finish: int
    """All the ways of having won are this one state."""
    pace: int = 1
    """This many cells of a plain maze take as much work as one move."""

    @cached_property
    def moves_back(self) -> Links:
        """Return for each state those from which one move leads to it."""
        back: Links = [[] for _ in self.moves]
        for state, others in enumerate(self.moves):
            for other in others:
                back[other].append(state)
        return back

    def route(self) -> list[int]:
        """Return the cells of a shortest solution in order, or none. A cell may come twice."""
        return [self.cells[state] for state in solve(self.moves_back, self.start, self.finish)]

    def grade(self) -> Grade:
        """Return its grade. There must be a solution."""
        return measure(self.moves, self.start, self.finish, self.moves_back, self.pace)

    def shortest_solutions(self) -> int:
        """Return how many different solutions have the fewest moves."""
        seen, ways = {self.start}, {self.start: 1}
        while ways and self.finish not in ways:
            onward: dict[int, int] = {}
            for state, count in ways.items():
                for other in self.moves[state]:
                    if other not in seen:
                        onward[other] = onward.get(other, 0) + count
            seen.update(onward)
            ways = onward
        return ways.get(self.finish, 0)
