"""Several floors on one page, joined by ladders. `size` is that of each floor."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from types import MappingProxyType

import numpy as np

from mazebook.core.geometry import Ints
from mazebook.core.rng import Stream, pick
from mazebook.kinds.floors.building import (
    LADDER_LETTER,
    LETTERS,
    NUMBER,
    cut_into_wings,
    ladder_mark,
    nameplate,
    nameplates,
    place_ladders,
    stacked,
)
from mazebook.kinds.kind import Example, Play
from mazebook.kinds.walled import LOOK_KEYS, MarkedKind, roomy
from mazebook.maze.draw.drawing import Drawing
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.marks import Mark
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid, Links, undirected
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.making.carving import generated
from mazebook.maze.making.gates import choices
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.sizing import resolved_size
from mazebook.maze.passages import CarvedGrid
from mazebook.maze.solving.states import StateGraph

_EXAMPLE = Recipe(Size(7, 3), seed="example 2", kind="floors").with_own(floors=2)


@dataclass(frozen=True, eq=False, kw_only=True)
class Building(WalledPuzzle):
    ladders: Sequence[tuple[int, int]]
    """The foot and the top of each, in the order of their letters."""

    @property
    def lettering(self) -> Mapping[int, str]:
        return {cell: letter for letter, ends in zip(LETTERS, self.ladders, strict=False) for cell in ends}

    @property
    def floor(self) -> Ints:
        """Each cell's, from 0."""
        return np.arange(len(self.grid)) * int(self.recipe.get("floors")) // len(self.grid)

    @property
    def stops(self) -> list[int]:
        return list(self.lettering)

    @property
    def legs(self) -> list[Ints]:
        return np.split(self.solution, np.flatnonzero(np.diff(self.floor[self.solution])) + 1)


def _one_floor(recipe: Recipe) -> Grid:
    assert recipe.size
    return make_grid(recipe.grid, recipe.size, recipe.shape)


def _upright(recipe: Recipe) -> Recipe:
    return replace(recipe, gates="top-bottom")


class Floors(MarkedKind[Building]):
    keys = ("floors", "generator", "grid", "shape", "outline", *(key for key in LOOK_KEYS if key != "rotate"))
    instruction = "floors"
    examples = MappingProxyType({"floors": Example("how_floors", _EXAMPLE)})
    has_labels = True

    def least_cells(self, recipe: Recipe) -> int:
        return 20 if recipe.get("floors") == 2 else 30

    def needs(self, recipe: Recipe) -> str:
        return "ladders up and down"

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        """The floors share the page, and a plain maze's cells."""
        floors, fewer = recipe.get("floors"), self.thinning(columns)
        across = 1 if floors < 4 else 2
        return self.large_enough(
            recipe, columns * fewer / across, rows * fewer * 0.9 / ceil(floors / across), capped
        )

    def arranged(self, grid: Grid, recipe: Recipe) -> Grid:
        return grid.derived(stacked, recipe.get("floors"))

    def draft(self, grid: Grid, recipe: Recipe, random: Stream) -> Building | None:
        floor, floors, gates = _one_floor(recipe), recipe.get("floors"), choices(grid, _upright(recipe))
        count = len(floor)
        # In at the bottom of the page, and out at the top.
        starts = [gate for gate in gates.finishes if gate.cell < count]
        if not (starts and (finishes := [gate for gate in gates.starts if gate.cell >= len(grid) - count])):
            return None
        start, finish = pick(random, starts), pick(random, finishes)
        links: Links = []
        wing: list[int] = []
        for first in range(0, len(grid), count):
            own = generated(floor, recipe, start.cell, finish.cell % count, random)
            wing += [first + cell for cell in cut_into_wings(own, floors, random)]
            links += [[first + cell for cell in around] for around in own] if first else own
        feet = place_ladders(
            links, wing, floor.neighbors, floor.derived(roomy), (start.cell, finish.cell), random
        )
        if not feet:
            return None
        maze, ladders = CarvedGrid.from_links(grid, links), [(foot, foot + count) for foot in feet]
        return Building(recipe=recipe, grid=grid, maze=maze, start=start, finish=finish, ladders=ladders)

    def rules(self, puzzle: Building) -> StateGraph:
        rules = super().rules(puzzle)
        for foot, top in puzzle.ladders:
            rules.moves[foot].append(top)
            rules.moves[top].append(foot)
        return rules

    def passages(self, puzzle: Building) -> Ints:
        return undirected(np.concatenate([puzzle.maze.passages, puzzle.ladders]), len(puzzle.grid))

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        sizes = super().measures(grid, _upright(recipe), look, width_pt, height_pt)
        if not look.text_size_pt:
            return sizes
        plate = nameplates(
            _one_floor(replace(recipe, size=resolved_size(self, recipe))), recipe.get("floors")
        )[0]
        return replace(sizes, label_pt=min(sizes.label_pt, plate.height * sizes.scale * NUMBER))

    def least_letter(self, recipe: Recipe) -> float:
        return LADDER_LETTER

    def marks(self, drawing: Drawing[Building]) -> Sequence[Mark]:
        puzzle, floors = drawing.puzzle, drawing.puzzle.recipe.get("floors")
        plates = nameplates(_one_floor(puzzle.recipe), floors)
        return [
            *(
                ladder_mark(drawing, cell, number, cell == ends[0])
                for number, ends in enumerate(puzzle.ladders)
                for cell in ends
            ),
            *(nameplate(drawing, place, floor, floors) for floor, place in enumerate(plates)),
        ]

    def play(self, puzzle: Building, look: Look, sizes: Measures) -> Play:
        return Play(climbs=puzzle.ladders)

    def json_fields(self, puzzle: Building) -> dict[str, object]:
        return {"floor": puzzle.floor.tolist()}
