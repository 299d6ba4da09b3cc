"""In this maze, doors on the way open with keys that are fetched from side branches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

import numpy as np

from mazebook.core.geometry import Ints
from mazebook.core.keys import Key
from mazebook.core.readers import ramped, turns, whole
from mazebook.core.rng import Stream, shuffle
from mazebook.core.words import Phrase
from mazebook.kinds.ink import Barred, Find, Play
from mazebook.kinds.keys.locks import NUMERAL, SHAPES, Lock, door_mark, key_mark, place_locks
from mazebook.kinds.walled import (
    LOOK_KEYS,
    MAZE_KEYS,
    ROAD_KEYS,
    MarkedKind,
    WalledInk,
    carved_between_gates,
    examples_with_rule,
    has_roads,
    roomy,
)
from mazebook.maze.draw.marks import Mark
from mazebook.maze.grids.grid import CarvedGrid, Grid, Links
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.solving.solve import search, solve, to_root
from mazebook.maze.solving.states import StateGraph

KEYS = Key(turns(ramped(whole(1, 6))), "How many keys and doors there are.", default="3")
_EXAMPLE = Recipe(Size(5), seed="example 3", kind="keys").with_options(keys=1)


@dataclass(frozen=True, eq=False, kw_only=True)
class LockedMaze(WalledPuzzle):
    locks: Mapping[str, Lock]
    """Each lock goes by the name of its shape."""

    @property
    def lettering(self) -> Mapping[int, str]:
        """The answer shows on each door's key the turn in which it is fetched."""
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

    def rules(self) -> StateGraph:
        """Return states that are a cell and the keys held. Only those that can be reached are listed."""
        links, count = self.maze.links(), len(self.grid)
        found, needed, shift = [0] * count, [0] * count, count.bit_length()
        for index, lock in enumerate(self.locks.values(), shift):
            found[lock.key] = needed[lock.behind] = 1 << index
        # A state's low bits are its cell, and there is one above them for each key.
        states, numbers, cell_bits = [self.start.cell], {self.start.cell: 0}, (1 << shift) - 1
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
        return StateGraph(moves, cells, 0, cells.index(self.finish.cell), self.grid.pace)

    def clues(self) -> Sequence[str]:
        """Return where the keys lie. The doors, and which key fits which, are in the moves already."""
        keys = {lock.key for lock in self.locks.values()}
        return ["key" if cell in keys else "" for cell in range(len(self.grid))]

    def json_fields(self) -> dict[str, object]:
        return {
            "keys": [[lock.key, name] for name, lock in self.locks.items()],
            "doors": [[lock.before, lock.behind, name] for name, lock in self.locks.items()],
        }


class KeysInk(WalledInk[LockedMaze]):
    @cached_property
    def marks(self) -> Sequence[Mark]:
        """The keys come first, and then their doors in the same order."""
        locks, turns = self.puzzle.locks.items(), self.puzzle.lettering
        return [
            *(key_mark(self.drawing, lock, name, turns[lock.key]) for name, lock in locks),
            *(door_mark(self.drawing, lock, name) for name, lock in locks),
        ]

    def play(self) -> Play:
        locks, barred, finds = self.puzzle.locks, [], []
        for at, (shape, lock) in enumerate(locks.items()):
            name, key, door = Phrase(f"key.{shape}"), self.marks[at], self.marks[at + len(locks)]
            barred.append(Barred(lock.before, lock.behind, Phrase("refusal.door", name)))
            finds.append(Find(lock.key, name, key.layers, door.layers))
        return Play(barred=barred, finds=finds)


class Keys(MarkedKind):
    options = MappingProxyType({"keys": KEYS})
    keys = (*MAZE_KEYS, *LOOK_KEYS, *ROAD_KEYS)
    examples = examples_with_rule(_EXAMPLE, Size(6, 4))
    ink = KeysInk
    is_lettered = True
    least_type = NUMERAL

    def least_cells(self, recipe: Recipe) -> int:
        return 12 * (int(recipe.option("keys")) + 1)

    def needs(self, recipe: Recipe) -> str:
        count = recipe.option("keys")
        return "a key and its door" if count == 1 else f"{count} keys and their doors"

    def instruction(self, recipe: Recipe, words: Mapping[str, str], text: str) -> str:
        """Return the rule. Between walls it never varies, since its length has a say in the maze's size."""
        return words["one_key" if recipe.option("keys") == 1 and has_roads(recipe) else "keys"]

    def draft(self, grid: Grid, recipe: Recipe, random: Stream) -> LockedMaze | None:
        links, start, finish = carved_between_gates(grid, recipe, random)
        locks = place_locks(
            links, (start.cell, finish.cell), recipe.option("keys"), grid.derived(roomy), random
        )
        if not locks:
            return None
        shuffle(random, locks)  # A shape must not tell which key comes first.
        maze, named = CarvedGrid.from_links(grid, links), dict(zip(SHAPES, locks, strict=False))
        return LockedMaze(recipe=recipe, grid=grid, maze=maze, start=start, finish=finish, locks=named)
