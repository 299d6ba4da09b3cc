"""Several starts, and only one gets there."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from types import MappingProxyType

import numpy as np

from mazebook.analysis.solve import distances
from mazebook.draw.look import Look
from mazebook.draw.measures import Measures, measures
from mazebook.errors import Problem
from mazebook.geometry import dot, length, snapped
from mazebook.grids import rim
from mazebook.grids.grid import Grid
from mazebook.grids.registry import Size
from mazebook.kinds.kind import Example, Play
from mazebook.kinds.marked import MarkedKind
from mazebook.kinds.walled import LOOK_KEYS
from mazebook.kinds.which.ways import filled, wound
from mazebook.maze import CarvedGrid
from mazebook.puzzles.gates import Gate, choices, gates_at, resolved_gates
from mazebook.puzzles.places import WAYS
from mazebook.puzzles.puzzle import WalledPuzzle
from mazebook.puzzles.recipe import SIDES, Places, Recipe
from mazebook.rng import Stream, pick

LEAST_WINDING = 1.3
"""Of each way, against the fewest steps with no walls."""
LEAST_SHARE = 0.5
"""A wrong way is at least so long beside the route, and gets at least so far toward the finish."""
WORDS = {
    "which": (
        "Only one of the starts leads to the finish. Which one?",
        "Solo una de las entradas lleva a la meta. ¿Cuál?",
        "Un seul des départs mène à l’arrivée. Lequel ?",
        "Nur einer der Eingänge führt ans Ziel. Welcher?",
    ),
    "how_which": (
        "Where the starts have letters, only one gets through. The others go a long way first.",
        "Si las entradas llevan letras, solo una llega a la meta. Las demás también van muy lejos.",
        "Quand les départs portent des lettres, un seul aboutit. Les autres vont loin eux aussi.",
        "Tragen die Eingänge Buchstaben, führt nur einer ans Ziel. Auch die anderen führen weit.",
    ),
}
_EXAMPLE = Recipe(Size(6), difficulty="medium", seed="example", kind="which").with_own(starts=3)


@dataclass(frozen=True, eq=False, kw_only=True)
class ManyStarts(WalledPuzzle):
    entrances: tuple[Gate, ...]
    """In the order of their letters."""

    @property
    def starts(self) -> tuple[Gate, ...]:
        return self.entrances


def _side(grid: Grid, way: rim.Way) -> list[tuple[float, Gate]]:
    """The places for a start in this half of the rim, in order across it, with how far across each is."""
    edges, ahead = rim.facing(grid, way), np.array(way, dtype=float)
    edges = edges[snapped(dot(grid.normals(edges), ahead) - 0.4, 256) >= 0]
    edges = edges[snapped(dot(grid.middles(edges) - grid.box.center, ahead), 256) >= 0]
    across = (snapped(grid.middles(edges)[:, abs(way[1]) ^ 1], 256) / 256).tolist()
    return sorted(zip(across, gates_at(grid, edges), strict=True), key=lambda place: place[0])


def _entrances(grid: Grid, recipe: Recipe, random: Stream) -> tuple[Gate, ...]:
    """One in each equal part of the side, or none if they come too close for their pins."""
    way = rim.LEFT if resolved_gates(grid, recipe) == "left-right" else rim.UP
    places = grid.derived(_side, WAYS[recipe.gates.start] if isinstance(recipe.gates, Places) else way)
    count = recipe.get("starts")
    if len(places) < count:
        return ()
    ends = [len(places) * part // count for part in range(count + 1)]
    chosen = [pick(random, places[first:last]) for first, last in pairwise(ends)]
    gap = max(1.7, (places[-1][0] - places[0][0]) / (count * 1.8))
    return () if any(b[0] - a[0] < gap for a, b in pairwise(chosen)) else tuple(gate for _, gate in chosen)


def _far_from(grid: Grid, finish: int) -> list[float]:
    """In steps with no walls, and among cells with as many, a fraction more for the longer straight line."""
    straight = snapped(length(grid.centers - grid.centers[finish]), 256)
    return list((np.array(distances(grid.neighbors, finish)) + straight / (straight.max() + 1)).tolist())


class Which(MarkedKind[ManyStarts]):
    title = "Which start?"
    keys = ("starts", "grid", "shape", "outline", "gates", *LOOK_KEYS)
    instruction = "which"
    words = WORDS
    examples = MappingProxyType({"which": Example("how_which", _EXAMPLE)})
    has_labels = False

    def least_cells(self, recipe: Recipe) -> int:
        return max(30, 4 * int(recipe.get("starts")) ** 2)

    def needs(self, recipe: Recipe) -> str:
        return f"{recipe.get('starts')} ways side by side"

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        gates = recipe.gates
        if (
            gates.start in SIDES and gates.start != gates.finish
            if isinstance(gates, Places)
            else gates not in ("corners", "farthest")
        ):
            return super().conflicts(recipe)
        message = (
            '"kind: which" spreads its starts along one side, and its finish lies elsewhere; '
            "use top-bottom, left-right, center or such as {start: left, finish: top-right}"
        )
        return [Problem(message, key="gates")]

    def draft(self, grid: Grid, recipe: Recipe, random: Stream) -> ManyStarts | None:
        entrances, finish = _entrances(grid, recipe, random), pick(random, choices(grid, recipe).finishes)
        cells = [gate.cell for gate in entrances]
        if len({*cells, finish.cell}) <= recipe.get("starts"):
            return None
        far, right = grid.derived(_far_from, finish.cell), int(random() * len(cells))
        ways = wound(grid.neighbors, far, cells, right, random)
        route = ways[right]

        def goes_far(way: list[int]) -> bool:
            first, last = far[way[0]], far[way[-1]]
            is_long = len(way) >= max(len(route) * LEAST_SHARE, (first - last) * LEAST_WINDING)
            return is_long and last <= first * LEAST_SHARE

        if route[-1] != finish.cell or not all(map(goes_far, ways)):
            return None
        maze = CarvedGrid.from_links(grid, filled(grid.neighbors, ways, random))
        return ManyStarts(
            recipe=recipe, grid=grid, maze=maze, start=entrances[right], finish=finish, entrances=entrances
        )

    def written_on(self, puzzle: ManyStarts) -> Sequence[str]:
        starts = {gate.cell for gate in puzzle.starts}
        return ["start" * (cell in starts) for cell in range(len(puzzle.grid))]

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        return measures(grid, recipe, look, width_pt, height_pt, pins=True)

    def play(self, puzzle: ManyStarts, look: Look, sizes: Measures) -> Play:
        return Play(starts=[gate.cell for gate in puzzle.starts])

    def json_fields(self, puzzle: ManyStarts) -> dict[str, object]:
        return {"starts": [gate.cell for gate in puzzle.starts]}
