"""A recipe's seed stands for a stream of walled mazes, each with several places for its gates."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import isqrt, prod

import numpy as np

from mazebook.core.errors import Problem, set_key
from mazebook.core.rng import Stream, stream
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.generators.steps import Graph
from mazebook.maze.grids.grid import CarvedGrid, Crossing, Grid, Links, RoadGrid
from mazebook.maze.grids.registry import TILINGS, Size, cell_estimate, cell_limit, is_smooth, make_grid
from mazebook.maze.making.fairness import referee
from mazebook.maze.making.gates import Choices, Gate, choices, farthest_apart
from mazebook.maze.making.levels import FIENDISH, unselected
from mazebook.maze.making.loops import braid, weave, within_branches
from mazebook.maze.making.maker import Candidate
from mazebook.maze.making.puzzle import WalledPuzzle
from mazebook.maze.making.recipe import GATES, PLAIN, THROUGH, Recipe
from mazebook.maze.making.roads import braid_roads, lay_roads
from mazebook.maze.making.through import ENOUGH, SOUGHT, TRIALS, gates_through, is_letter, places_passed
from mazebook.maze.shapes.shape import RECTANGLE
from mazebook.maze.solving.effort import Forest, Grade, Routes, TreeGrader, measure
from mazebook.maze.solving.fingerprint import fingerprint
from mazebook.maze.solving.solve import search, solve

GatePairs = Iterator[tuple[Gate, Gate]]

MOST_THROUGH = 10_000
"""The search for a way through the whole shape is slow beyond so many cells."""
LEAST_ROADS = 4
FEWEST_PLACES, MOST_PLACES = 24, 1600
MOST_ROAD_EFFORT = 1200
GATE_TRIES = 32
GATE_TRIES_WITH_LOOPS = 2
"""A maze with loops must be searched afresh for each pair of gates."""
CELLS_TOGETHER = 30_000
"""Mazes of this many cells in all are graded at once: enough for arrays, and few enough for a cache."""


def _gate_tries(gates: Choices, recipe: Recipe) -> int:
    if (
        gates.farthest
        or recipe.one_route
        or GENERATORS[recipe.generator].needs_gates
        or TILINGS[recipe.grid].roads
    ):
        return 1
    return min(GATE_TRIES_WITH_LOOPS if recipe.braid else GATE_TRIES, len(gates.starts) * len(gates.finishes))


def sample_size(grid: Grid, recipe: Recipe) -> int:
    """Return how many mazes show a recipe's spread of efforts.

    It is fewer as each costs more, and more if each tells less.
    """
    if isinstance(grid, RoadGrid):
        return max(20, min(120, 900 // isqrt(len(grid))))
    mazes = max(4, min(200, 2000 // isqrt(len(grid))))
    return mazes if _gate_tries(choices(grid, recipe), recipe) > 3 else mazes * 2


def _tried(first: tuple[Gate, Gate], gates: Choices, recipe: Recipe, random: Stream) -> GatePairs:
    yield first
    for _ in range(_gate_tries(gates, recipe) - 1):
        yield gates.draw(random)


def generated(grid: Grid, recipe: Recipe, start: int, finish: int, random: Stream) -> Links:
    """Return what the recipe's generator carves, with its gates in these cells."""
    if isinstance(grid, RoadGrid):
        return lay_roads(grid, start, finish, 0, random)[0]
    return GENERATORS[recipe.generator].carve(Graph(grid.neighbors, grid.columns, start, finish), random)


def _carving(grid: Grid, recipe: Recipe, attempt: int) -> tuple[Links, tuple[Crossing, ...], GatePairs]:
    """Carve one attempt.

    One stream gives, in order, the first gates, the maze, crossings, loops and more gates.
    """
    random = stream(recipe.seed, attempt)
    gates = choices(grid, recipe)
    start, finish = gates.draw(random)
    if isinstance(grid, RoadGrid):
        roads, bridges = lay_roads(grid, start.cell, finish.cell, recipe.weave, random)
        if recipe.braid:
            route = solve(roads, start.cell, finish.cell)
            braid_roads(grid, roads, bridges, route, recipe.braid, recipe.one_route, random)
        return roads, bridges, iter([(start, finish)])
    links = generated(grid, recipe, start.cell, finish.cell, random)
    crossings: tuple[Crossing, ...] = ()
    if recipe.weave:
        links, crossings = weave(grid.plain_neighbors, links, recipe.weave, (start.cell, finish.cell), random)
    if recipe.braid and not recipe.one_route:
        braid(grid.neighbors, links, recipe.braid, crossings, random)
    if gates.farthest and recipe.gates == THROUGH:
        start, finish = gates_through(grid, links, gates.starts)
    elif gates.farthest:
        start, finish = farthest_apart(links, gates.starts)
    if recipe.one_route:
        aside = within_branches(grid.neighbors, links, solve(links, start.cell, finish.cell))
        braid(aside, links, recipe.braid, crossings, random)
    return links, crossings, _tried((start, finish), gates, recipe, random)


def carved(grid: Grid, recipe: Recipe, attempt: int) -> Iterator[Candidate]:
    """Yield one maze with each pair of gates that is tried."""
    links, crossings, gates = _carving(grid, recipe, attempt)
    tree = TreeGrader(links) if is_spanning_tree(recipe) else None
    grade_of, judge = (
        tree or partial(measure, links, pace=grid.pace),
        referee(grid, recipe) if recipe.fair else None,
    )
    tally = tree.summing(judge.tallies(links)) if tree and judge else None
    for start, finish in gates:
        grade = grade_of(start.cell, finish.cell)
        flaw = 0
        if judge and tally:
            flaw = sum(judge.judged(links, start.cell, finish.cell, tally()))
        elif judge:
            flaw = sum(judge.faults(links, solve(links, start.cell, finish.cell)))
        if recipe.gates == THROUGH:
            flaw += len(grid) * places_missed(grid, recipe, solve(links, start.cell, finish.cell), SOUGHT)
        yield Candidate(grade, partial(solved, recipe, grid, links, crossings, (start, finish), grade), flaw)


def _most_passed(grid: Grid, recipe: Recipe) -> int:
    trials = (_carving(grid, recipe, attempt) for attempt in range(TRIALS))
    routes = (solve(links, *(gate.cell for gate in next(gates))) for links, _, gates in trials)
    return sorted(places_passed(grid, route) for route in routes)[-3]


def places_missed(grid: Grid, recipe: Recipe, route: list[int], percent: int = ENOUGH) -> int:
    """Return how many more places the route must pass, to lead through its whole shape."""
    most = grid.derived(_most_passed, replace(unselected(recipe), gates=THROUGH, seed="calibration"))
    return max((most * percent + 50) // 100 - places_passed(grid, route), 0)


def _is_vast(recipe: Recipe) -> bool:
    return bool(recipe.size and cell_estimate(recipe.grid, recipe.size, recipe.shape) > MOST_THROUGH)


def may_cut_a_letter(recipe: Recipe) -> bool:
    """Say whether it is a letter whose gates are ours to move, should its route miss a part of it."""
    is_movable = recipe.gates == "auto" and not GENERATORS[recipe.generator].needs_gates
    is_plain = recipe.kind == PLAIN and recipe.difficulty != FIENDISH
    return recipe.fair and is_movable and is_plain and is_letter(recipe.shape) and not _is_vast(recipe)


def is_spanning_tree(recipe: Recipe) -> bool:
    """Say whether the recipe's mazes reach every cell and have no loops, and so are quick to grade."""
    return not (recipe.braid or TILINGS[recipe.grid].roads)


def _hung(grid: Grid, recipe: Recipe, attempt: int) -> tuple[list[int], GatePairs]:
    """Carve as `_carving` does, with the maze as each cell's next step toward cell 0."""
    quick, gates = GENERATORS[recipe.generator].parents, choices(grid, recipe)
    if not quick or recipe.weave or gates.farthest:
        links, _, pairs = _carving(grid, recipe, attempt)
        return search(links, 0)[1], pairs
    start, finish = gates.draw(random := stream(recipe.seed, attempt))
    parents = quick(Graph(grid.neighbors, grid.columns, start.cell, finish.cell), random)
    return parents, _tried((start, finish), gates, recipe, random)


def graded_together(grid: Grid, recipe: Recipe, attempts: range) -> Iterator[tuple[Grade, int]]:
    """Return the grades and flaws that `carved` gives, in half the time, for mazes without loops."""
    step = max(1, CELLS_TOGETHER // len(grid))
    for at in range(0, len(attempts), step):
        parents, gates = zip(*(_hung(grid, recipe, each) for each in attempts[at : at + step]), strict=True)
        cells = np.array([each.cell for pairs in gates for pair in pairs for each in pair])
        starts, finishes = cells.reshape(len(parents), -1, 2).transpose(2, 0, 1)
        routes = Routes(Forest(parents), starts, finishes)
        flaws = referee(grid, recipe).flaws(routes, starts, finishes) if recipe.fair else [0] * starts.size
        yield from zip(routes.grades(), flaws, strict=True)


def solved(
    recipe: Recipe,
    grid: Grid,
    links: Links,
    crossings: tuple[Crossing, ...],
    gates: tuple[Gate, Gate],
    grade: Grade,
) -> WalledPuzzle:
    maze, (start, finish) = CarvedGrid.from_links(grid, links, crossings), gates
    return WalledPuzzle(
        recipe=recipe,
        grid=grid,
        maze=maze,
        start=start,
        finish=finish,
        solution=np.array(solve(links, start.cell, finish.cell)),
        grade=grade,
        id=fingerprint(maze),
    )


def first_maze(recipe: Recipe) -> WalledPuzzle:
    """Return the first maze that a recipe with a size gives, for a decoration or a lesson."""
    assert recipe.size
    puzzle = next(carved(make_grid(recipe.grid, recipe.size, recipe.shape), recipe, 0)).puzzle()
    assert isinstance(puzzle, WalledPuzzle)
    return puzzle


def has_room_for_roads(size: Size) -> bool:
    return min(size.both) >= LEAST_ROADS and prod(size.both) >= FEWEST_PLACES


def _road_conflicts(recipe: Recipe) -> list[Problem]:
    """Return a problem for each setting with which roads cannot be laid."""
    found = []
    if recipe.difficulty == FIENDISH:
        found.append(
            Problem("roads go up to expert; " + set_key("use", "difficulty", "expert"), key="difficulty")
        )
    if (recipe.effort or 0) > MOST_ROAD_EFFORT:
        message = f"roads have an effort of at most {MOST_ROAD_EFFORT:,}; ask for less, or use another grid"
        found.append(Problem(message, key="effort"))
    if recipe.size and not (has_room_for_roads(recipe.size) and prod(recipe.size.both) <= MOST_PLACES):
        message = (
            f"roads need {LEAST_ROADS} places each way, and from {FEWEST_PLACES} to {MOST_PLACES:,} in all; "
            "use a size from 5x5 to 40x40"
        )
        found.append(Problem(message, key="size"))
    return found


def carving_conflicts(recipe: Recipe) -> list[Problem]:
    """Return the settings that cannot work together, each with those that can."""
    generator, tiling = GENERATORS[recipe.generator], TILINGS[recipe.grid]
    if tiling.roads:
        return _road_conflicts(recipe)
    found = []
    if generator.needs_rows and not (tiling.square and recipe.shape == RECTANGLE):
        ground = f'the shape "{recipe.shape}"' if tiling.square else f"the {recipe.grid} grid"
        others = ", ".join(name for name, each in GENERATORS.items() if not each.needs_rows)
        message = (
            f'"{recipe.generator}" needs the square grid and the rectangle shape; on {ground} use {others}'
        )
        found.append(Problem(message, key="generator"))
    if generator.needs_gates and recipe.gates in ("farthest", THROUGH):
        others = ", ".join(name for name in GATES if name not in ("farthest", THROUGH))
        message = (
            f'"{recipe.generator}" needs its gates before it carves, '
            f'so "{recipe.gates}" cannot work; use {others}'
        )
        found.append(Problem(message, key="gates"))
    if recipe.gates == THROUGH and _is_vast(recipe):
        message = f'"gates: through" has at most {MOST_THROUGH:,} cells; use a smaller size, or other gates'
        found.append(Problem(message, key="gates"))
    if recipe.shape.is_joined and not is_smooth(recipe.grid, recipe.shape):
        message = "joined letters need their true outline; " + set_key("use", "outline", "smooth")
        found.append(Problem(message, key="outline"))
    if recipe.weave and not tiling.square:
        message = (
            f"passages cannot cross on the {recipe.grid} grid; "
            + set_key("use", "grid", "square")
            + ' or "weave: 0"'
        )
        found.append(Problem(message, key="weave"))
    limit = cell_limit(recipe.grid, recipe.shape)
    if recipe.size and (cells := cell_estimate(recipe.grid, recipe.size, recipe.shape)) > limit:
        where = "with a smooth outline" if is_smooth(recipe.grid, recipe.shape) else "in a maze"
        message = f"{recipe.size} is {cells:,} cells, over the limit of {limit:,} {where}; use a smaller size"
        if recipe.shape.smooth and not tiling.follows_outline:
            message += ' or "outline: cells"'
        found.append(Problem(message, key="size"))
    return found
