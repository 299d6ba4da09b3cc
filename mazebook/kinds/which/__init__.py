"""This maze has several starts, and only one of them leads to the finish."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import inf, sqrt
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from mazebook.core.errors import Problem, refuse, set_key
from mazebook.core.geometry import Floats, Ints, dot, length, snapped
from mazebook.core.keys import Key
from mazebook.core.readers import ramped, turns, whole
from mazebook.core.rng import Stream, pick, stream
from mazebook.kinds.ink import Play
from mazebook.kinds.roadworks import Roadworks, open_up
from mazebook.kinds.walled import (
    LOOK_KEYS,
    MOST_DRAFTS,
    PROBES,
    ROAD_KEYS,
    MarkedKind,
    WalledInk,
    WalledKind,
    examples_with_rule,
    has_roads,
    succeeds,
)
from mazebook.kinds.which.ways import Demands, winding_ways, with_dead_ends
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import PIN_LETTER, Measures, measures
from mazebook.maze.grids import rim
from mazebook.maze.grids.grid import CarvedGrid, Grid, RoadGrid
from mazebook.maze.grids.registry import TILINGS, Size
from mazebook.maze.making.gates import WAYS, Gate, choices, gates_at, resolved_gates
from mazebook.maze.making.levels import unselected
from mazebook.maze.making.maker import Candidate, Sampling, graded, grades_of
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import SIDES, Places, Recipe
from mazebook.maze.making.sizing import size_with_cells
from mazebook.maze.solving.effort import Grade
from mazebook.maze.solving.solve import distances

Spot = tuple[float, Gate]
"""A spot is a gate for a start, after its distance along the rim."""

PIN_SLIMNESS = 1.15
"""A pin may be so many times as long as the starts are apart."""
LEAST_WINDING = 1.35
"""The route is this much longer than the farthest start's straight way, so no level favours the nearest."""
LEAST_WINDING_IF_CROWDED = 1.1
PLACES_TO_WIND = 8
"""Roads are crowded if they have fewer places than this times the square of the number of starts."""
PROBES_OF_A_START = 200
EVEN_ATTEMPTS = 20
FAVORS = (2, -2, 8, -8)
"""Later attempts take these in turn, so that an inner way can be as hard as any, and an outer as easy."""

STARTS = Key(turns(ramped(whole(2, 6))), "How many starts there are.", default="3")
_EXAMPLE = Recipe(Size(6), seed="example 3", kind="which").with_options(starts=3)


@dataclass(frozen=True, eq=False, kw_only=True)
class ManyStarts(WalledPuzzle):
    entrances: tuple[Gate, ...]
    """These are the starts in the order of their letters."""

    @property
    def starts(self) -> tuple[Gate, ...]:
        return self.entrances

    def clues(self) -> Sequence[str]:
        starts = {gate.cell for gate in self.starts}
        return ["start" if cell in starts else "" for cell in range(len(self.grid))]

    def json_fields(self) -> dict[str, object]:
        return {"starts": [gate.cell for gate in self.starts]}


class WhichInk(WalledInk[ManyStarts]):
    def play(self) -> Play:
        return Play(starts=[gate.cell for gate in self.puzzle.starts])


def _side(grid: Grid, way: rim.Way) -> list[Spot]:
    """Return the spots in the half of the rim that faces this way."""
    edges, ahead = rim.facing(grid, way), np.array(way, dtype=float)
    edges = edges[snapped(dot(grid.normals(edges), ahead) - 0.4, 256) >= 0]
    edges = edges[snapped(dot(grid.middles(edges) - grid.box.center, ahead), 256) >= 0]
    return _spots(grid, edges, grid.middles(edges)[:, abs(way[0])])


def _all_round(grid: Grid, count: int) -> list[Spot]:
    """Return spots clockwise from the top, and stop short of coming back to it."""
    edges = rim.anywhere(grid)
    x, y = (grid.middles(edges) - grid.box.center).T
    turns = snapped(np.arctan2(x, -y) / (2 * np.pi) + 0.05, 1024) % 1024 / 1024
    kept = turns < 1 - 0.7 / count
    return _spots(grid, edges[kept], turns[kept] * (grid.box.width + grid.box.height))


def _spots(grid: Grid, edges: Ints, along: Floats) -> list[Spot]:
    return sorted(zip((snapped(along, 256) / 256).tolist(), gates_at(grid, edges), strict=True))


def _surrounds(grid: Grid, recipe: Recipe) -> bool:
    """Say whether the starts stand all round a finish in the middle."""
    return resolved_gates(grid, recipe) == "center"


def _spots_and_gap(grid: Grid, recipe: Recipe) -> tuple[list[Spot], float]:
    """Return where the starts may be, and how far apart they must be."""
    count, way = recipe.option("starts"), rim.LEFT if resolved_gates(grid, recipe) == "left-right" else rim.UP
    way = WAYS[recipe.gates.start] if isinstance(recipe.gates, Places) else way
    spots = grid.derived(_all_round, count) if _surrounds(grid, recipe) else grid.derived(_side, way)
    if isinstance(grid, RoadGrid):
        spots = [(gate.cell, gate) for gate in sorted(choices(grid, recipe).starts)]
        return spots, max(2, (spots[-1][0] - spots[0][0]) // count)
    return spots, max(1.7, (spots[-1][0] - spots[0][0]) / (count * 1.25) if spots else 0)


def _entrances(grid: Grid, recipe: Recipe, random: Stream) -> tuple[Gate, ...]:
    """Pick starts with room for their pins between them, or none if there is no such room."""
    count, (spots, gap) = recipe.option("starts"), _spots_and_gap(grid, recipe)
    if not spots:
        return ()
    last, chosen, before = spots[-1][0], [], -inf
    for left in range(count - 1, -1, -1):
        if not (fitting := [spot for spot in spots if before + gap <= spot[0] <= last - left * gap]):
            return ()
        first = 0 if left else len(fitting) // 2
        before, gate = pick(random, fitting[first : len(fitting) // (left + 1) + 1])
        chosen.append(gate)
    return tuple(chosen)


def _rim(grid: Grid, count: int) -> frozenset[int]:
    """Return the rim's cells, or none if there is so little room that the outer ways cannot avoid it."""
    cells = frozenset(grid.sides[grid.rim, 0].tolist())
    return cells if len(grid) > len(cells) * count else frozenset()


def _far_from(grid: Grid, finish: int) -> list[float]:
    """Return each cell's steps to the finish with no walls. Ties go by a fraction for the straight line."""
    straight = snapped(length(grid.centers - grid.centers[finish]), 256)
    return list((np.array(distances(grid.neighbors, finish)) + straight / (straight.max() + 1)).tolist())


class Plan(NamedTuple):
    """A plan has the gates of a draft, and says which of its entrances is to get through."""

    entrances: tuple[Gate, ...]
    finish: Gate
    right: int


def _planned(grid: Grid, recipe: Recipe, random: Stream) -> Plan | None:
    entrances, finishes = _entrances(grid, recipe, random), choices(grid, recipe).finishes
    third = len(finishes) // 3
    finish = pick(random, finishes[third : len(finishes) - third])  # at an end it would favour a start
    if len({gate.cell for gate in (*entrances, finish)}) <= recipe.option("starts"):
        return None
    return Plan(entrances, finish, int(random() * len(entrances)))


def _drafted(
    grid: Grid, recipe: Recipe, random: Stream, right: int | None = None, favor: int = 0
) -> ManyStarts | None:
    """Return a draft. Chance picks the right start unless it is given, and `favor` adds to its dead ends."""
    if not (plan := _planned(grid, recipe, random)):
        return None
    entrances, finish, right = plan.entrances, plan.finish, plan.right if right is None else right
    cells, far = [gate.cell for gate in entrances], grid.derived(_far_from, finish.cell)
    straight = max(*(int(far[cell]) + 1 for cell in cells), sqrt(len(grid)))
    neighbors, demands = grid.neighbors, Demands(straight * LEAST_WINDING, grid.derived(_rim, len(cells)))
    roads = None
    if isinstance(grid, RoadGrid):
        roads = Roadworks(grid, [[] for _ in neighbors], (*cells, finish.cell), random)
        neighbors = roads.neighbors
        winding = LEAST_WINDING_IF_CROWDED if len(grid) < PLACES_TO_WIND * len(cells) ** 2 else LEAST_WINDING
        demands = demands._replace(length=straight * winding, is_smooth=True)
    if not (ways := winding_ways(neighbors, far, cells, right, demands, random)):
        return None
    shares = [1 + max(favor if index == right else -favor, 0) for index in range(len(ways))]
    if roads:
        for way in ways:
            open_up(roads.links, way)
        roads.add_wrong_turns(
            place for way, share in zip(ways, shares, strict=True) for place in way[:-1] * share
        )
    maze = CarvedGrid.from_links(
        grid, roads.links if roads else with_dead_ends(neighbors, ways, shares, random)
    )
    return ManyStarts(
        recipe=recipe, grid=grid, maze=maze, start=entrances[right], finish=finish, entrances=entrances
    )


def _winner(puzzle: ManyStarts) -> int:
    return puzzle.entrances.index(puzzle.start)


def _is_even(grid: Grid, recipe: Recipe) -> bool:
    """Say whether drafts succeed about as often for each start, as they do across a roomy rectangle."""
    is_across = recipe.gates in ("auto", "top-bottom", "left-right")
    return is_across and bool(grid.columns and grid.derived(_rim, recipe.option("starts")))


def _bare(recipe: Recipe) -> Recipe:
    """Return the recipe without all that a probe of a grid does not depend on."""
    return replace(unselected(recipe), size=None, seed="")


def _refuse_narrow_word(grid: Grid, recipe: Recipe) -> None:
    """Refuse a word that is crossed lengthwise in vain. One corridor joins two letters at any size."""
    is_word = recipe.shape.kind == "text" and len(recipe.shape.value) > 1
    if not (is_word and resolved_gates(grid, recipe) == "left-right"):
        return
    if not succeeds(partial(_drafted, grid, recipe, stream("probe")), 1, PROBES):
        message = (
            f'only one way can pass from letter to letter of "{recipe.shape}", and "kind: which" needs '
            f"{recipe.option('starts')} side by side; "
            + set_key("write", "gates", "top-bottom")
            + ", or use a plumper shape"
        )
        raise refuse("shape", message)


def _any_start_can_win(grid: Grid, recipe: Recipe) -> bool:
    random = stream("probe")
    return _is_even(grid, recipe) or all(
        succeeds(partial(_drafted, grid, recipe, random, right), 2, PROBES_OF_A_START)
        for right in range(recipe.option("starts"))
    )


class Which(MarkedKind):
    options = MappingProxyType({"starts": STARTS})
    keys = ("grid", "shape", "outline", "gates", *LOOK_KEYS, *ROAD_KEYS)
    examples = examples_with_rule(_EXAMPLE, Size(6, 5))
    ink = WhichInk
    is_lettered = True

    def least_cells(self, recipe: Recipe) -> int:
        return max(30, 4 * int(recipe.option("starts")) ** 2)

    def needs(self, recipe: Recipe) -> str:
        return f"{recipe.option('starts')} ways side by side"

    def conflicts(self, recipe: Recipe) -> list[Problem]:
        if TILINGS[recipe.grid].grain:
            message = f'the {recipe.grid} grid has too few doors for the ways of "kind: which"; use another'
            return [Problem(message, key="grid")]
        gates = recipe.gates
        if isinstance(gates, Places):
            starts_on_a_side = gates.start in SIDES and gates.start != gates.finish
        else:
            starts_on_a_side = gates not in ("corners", "farthest", "through")
        if starts_on_a_side:
            return super().conflicts(recipe)
        message = (
            '"kind: which" spreads its starts along one side, and its finish lies elsewhere; '
            "use top-bottom, left-right, center or such as {start: left, finish: top-right}"
        )
        return [Problem(message, key="gates")]

    def draft(self, grid: Grid, recipe: Recipe, random: Stream) -> ManyStarts | None:
        return _drafted(grid, recipe, random)

    def size_like(self, recipe: Recipe, columns: float, rows: float, capped: bool = True) -> Size:
        if has_roads(recipe):  # each start needs two places of the top row
            wider = max(1, (4 * recipe.option("starts") - 8) / columns)
            columns, rows = columns * wider, rows * wider
        if recipe.shape.kind == "text":
            size = size_with_cells(recipe, *self.thinned(recipe, columns, rows), capped)
            self.grid(recipe, size).derived(_refuse_narrow_word, _bare(recipe))
        return super().size_like(recipe, columns, rows, capped)

    def works_at(self, recipe: Recipe, size: Size) -> bool:
        if not super().works_at(recipe, size):
            return False
        return self.grid(recipe, size).derived(_any_start_can_win, _bare(recipe))

    def candidates(self, grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
        """Yield a puzzle whose right start the seed alone picks. The search would pick the roomiest."""
        grid.derived(_refuse_narrow_word, _bare(recipe))
        right, random = grid.derived(self._right_start, recipe), stream(recipe.seed, recipe.kind, attempt)
        if not attempt and _winner(first := self._first_draft(grid, recipe)) == right:
            yield graded(first)
            return
        favor = FAVORS[attempt % len(FAVORS)] if attempt >= EVEN_ATTEMPTS else 0
        drafting = partial(_drafted, grid, recipe, random, right, favor)
        yield graded(self.first_success(recipe, drafting, MOST_DRAFTS * recipe.option("starts")))

    def _first_draft(self, grid: Grid, recipe: Recipe) -> ManyStarts:
        return self.first_success(
            recipe, partial(_drafted, grid, recipe, stream(recipe.seed, recipe.kind, 0))
        )

    def _right_start(self, grid: Grid, recipe: Recipe) -> int:
        """Return the seed's right start. Where some fail more often, the first plan decides, sound or not."""
        if _is_even(grid, recipe):
            return _winner(self._first_draft(grid, recipe))
        random = stream(recipe.seed, recipe.kind, 0)
        return self.first_success(recipe, partial(_planned, grid, recipe, random)).right

    def sampling(self, grid: Grid, recipe: Recipe) -> Sampling:
        """Measure a level's band on puzzles with any right start."""
        with_any_start = partial(super().candidates, grid, recipe)

        def grades(attempts: range) -> Iterator[tuple[Grade, int]]:
            grid.derived(_refuse_narrow_word, _bare(recipe))
            return grades_of(with_any_start, attempts)

        return super().sampling(grid, recipe)._replace(grades=grades)

    def measures(self, grid: Grid, recipe: Recipe, look: Look, width_pt: float, height_pt: float) -> Measures:
        """Return measures in which the pins do not overlap. The labels are the letters on the pins."""
        if isinstance(grid, RoadGrid):  # the letters are set as START is
            on_roads = WalledKind.measures(self, grid, recipe, look, width_pt, height_pt)
            return replace(on_roads, label_pt=on_roads.markers.type_pt or inf)
        gap = _spots_and_gap(grid, recipe)[1]
        recipe = replace(recipe, gates="farthest") if _surrounds(grid, recipe) else recipe
        sizes = measures(grid, recipe, look, width_pt, height_pt, inf)
        if sizes.markers.pin_pt > (most_pt := gap * sizes.scale * PIN_SLIMNESS):
            sizes = measures(grid, recipe, look, width_pt, height_pt, most_pt)
        return replace(sizes, label_pt=sizes.markers.pin_pt * PIN_LETTER or inf)
