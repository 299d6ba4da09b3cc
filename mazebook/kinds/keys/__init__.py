"""Doors on the way open with keys that are fetched from side branches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

import numpy as np

from mazebook.core.geometry import Ints
from mazebook.core.rng import Stream, shuffle
from mazebook.core.words import Phrase
from mazebook.kinds.keys.locks import NUMERAL, SHAPES, Lock, door_mark, key_mark, place_locks
from mazebook.kinds.kind import Barred, Example, Find, Play
from mazebook.kinds.walled import GROUND_KEYS, LOOK_KEYS, MarkedKind, carved_between_gates, roomy
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.marks import Mark
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid, Links
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.passages import CarvedGrid
from mazebook.maze.solving.solve import search, solve, to_root
from mazebook.maze.solving.states import StateGraph

_EXAMPLE = Recipe(Size(5), seed="example 3", kind="keys").with_own(keys=1)


@dataclass(frozen=True, eq=False, kw_only=True)
class LockedMaze(WalledPuzzle):
    locks: Mapping[str, Lock]
    """By the name of their shape."""

    @property
    def lettering(self) -> Mapping[int, str]:
        """On each key in the answer, the turn in which it is fetched."""
        keys = {lock.key for lock in self.locks.values()}
        fetched = dict.fromkeys(cell for cell in self.solution.tolist() if cell in keys)
        return {cell: str(turn) for turn, cell in enumerate(fetched, 1)}

    @property
    def stops(self) -> list[int]:
        return [*super().stops, *(lock.key for lock in self.locks.values())]

    @cached_property
    def legs(self) -> list[Ints]:
        return [np.array(solve(self.maze.links(), self.start.cell, self.finish.cell))]

    @cached_property
    def detours(self) -> list[Ints]:
        _, parent = search(self.maze.links(), self.start.cell)
        route = set(to_root(parent, self.finish.cell))
        ways = (to_root(parent, lock.key)[::-1] for lock in self.locks.values())
        return [np.array(way[len(route.intersection(way)) - 1 :]) for way in ways]


class Keys(MarkedKind[LockedMaze]):
    keys = ("keys", *GROUND_KEYS, *LOOK_KEYS)
    instruction = "keys"
    examples = MappingProxyType({"keys": Example("how_keys", _EXAMPLE)})
    has_labels = True

    def least_cells(self, recipe: Recipe) -> int:
        return 12 * (int(recipe.get("keys")) + 1)

    def needs(self, recipe: Recipe) -> str:
        return (
            "a key and its door" if recipe.get("keys") == 1 else f"{recipe.get('keys')} keys and their doors"
        )

    def draft(self, grid: Grid, recipe: Recipe, random: Stream) -> LockedMaze | None:
        links, start, finish = carved_between_gates(grid, recipe, random)
        locks = place_locks(links, (start.cell, finish.cell), recipe.get("keys"), grid.derived(roomy), random)
        if not locks:
            return None
        shuffle(random, locks)  # so that a shape does not tell which key comes first
        maze, named = CarvedGrid.from_links(grid, links), dict(zip(SHAPES, locks, strict=False))
        return LockedMaze(recipe=recipe, grid=grid, maze=maze, start=start, finish=finish, locks=named)

    def rules(self, puzzle: LockedMaze) -> StateGraph:
        """A state is a cell and the keys held. Only those that can be reached are listed."""
        links, count = puzzle.maze.links(), len(puzzle.grid)
        found, needed, shift = [0] * count, [0] * count, count.bit_length()
        for index, lock in enumerate(puzzle.locks.values(), shift):
            found[lock.key] = needed[lock.behind] = 1 << index
        # A state's low bits are its cell, and there is one above them for each key.
        states, numbers, cell_bits = [puzzle.start.cell], {puzzle.start.cell: 0}, (1 << shift) - 1
        moves: Links = []
        for state in states:
            held, onward = state & ~cell_bits, []
            for cell in links[state & cell_bits]:
                if not needed[cell] & ~held:
                    if (after := held | found[cell] | cell) not in numbers:
                        numbers[after] = len(states)
                        states.append(after)
                    onward.append(numbers[after])
            moves.append(onward)
        cells = [state & cell_bits for state in states]
        return StateGraph(moves, cells, 0, cells.index(puzzle.finish.cell))

    def written_on(self, puzzle: LockedMaze) -> Sequence[str]:
        """The doors and which key fits which are in the moves already."""
        keys = {lock.key for lock in puzzle.locks.values()}
        return ["key" * (cell in keys) for cell in range(len(puzzle.grid))]

    def least_letter(self, recipe: Recipe) -> float:
        return NUMERAL

    def marks(self, drawing: Drawing[LockedMaze]) -> Sequence[Mark]:
        locks, turns = drawing.puzzle.locks.items(), drawing.puzzle.lettering
        return [
            *(key_mark(drawing, lock, name, turns[lock.key]) for name, lock in locks),
            *(door_mark(drawing, lock, name) for name, lock in locks),
        ]

    def play(self, puzzle: LockedMaze, look: Look, sizes: Measures) -> Play:
        locks, marks = puzzle.locks.items(), self.marks(Drawing(puzzle, look, sizes))
        return Play(
            barred=[
                Barred(lock.before, lock.behind, Phrase("refusal.door", Phrase(f"key.{name}")))
                for name, lock in locks
            ],
            finds=[
                Find(lock.key, Phrase(f"key.{name}"), key.layers, door.layers)
                for (name, lock), key, door in zip(locks, marks, marks[len(locks) :], strict=False)
            ],
        )

    def json_fields(self, puzzle: LockedMaze) -> dict[str, object]:
        return {
            "keys": [[lock.key, name] for name, lock in puzzle.locks.items()],
            "doors": [[lock.before, lock.behind, name] for name, lock in puzzle.locks.items()],
        }
