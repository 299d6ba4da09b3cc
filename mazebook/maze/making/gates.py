"""A maze is entered and left at its gates, which a recipe places by a name, a side, a corner or a cell."""

from typing import NamedTuple

import numpy as np

from mazebook.core.errors import Problem, refuse
from mazebook.core.geometry import Ints, length, snapped
from mazebook.core.rng import Stream, pick
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids import rim
from mazebook.maze.grids.chamber import middle_of
from mazebook.maze.grids.grid import Grid, Links, RoadGrid
from mazebook.maze.grids.registry import TILINGS, is_whole, make_grid
from mazebook.maze.grids.rim import DOWN, LEFT, RIGHT, UP
from mazebook.maze.making.recipe import THROUGH, Place, Places, Recipe
from mazebook.maze.shapes.shape import RECTANGLE, Shape, silhouette
from mazebook.maze.solving.solve import distances

WIDE = 1.35


class Gate(NamedTuple):
    cell: int
    edge: int | None
    """This is the gap in the outer wall. It is None for a gate inside the maze."""


class Choices(NamedTuple):
    starts: tuple[Gate, ...]
    finishes: tuple[Gate, ...]
    farthest: bool = False

    def draw(self, random: Stream) -> tuple[Gate, Gate]:
        return pick(random, self.starts), pick(random, self.finishes)


def choices(grid: Grid, recipe: Recipe) -> Choices:
    """Return every place where the recipe allows each of the two gates."""
    if isinstance(grid, RoadGrid):
        return grid.derived(_road_ends)
    if isinstance(recipe.gates, Places):
        return grid.derived(_placed, Recipe(recipe.size, grid=recipe.grid, shape=recipe.shape), recipe.gates)
    kind = resolved_gates(grid, recipe)
    if kind == "left-right" and recipe.gates == THROUGH:
        return grid.derived(_at_either_side)
    if kind == "left-right" and recipe.gates == "auto" and recipe.shape.is_joined:
        return grid.derived(_ends_of_lines, recipe.shape)
    return grid.derived(_choices, kind, recipe.shape.kind == "text")


def _at_either_side(grid: Grid) -> Choices:
    sides = [rim.squarest(grid, rim.facing(grid, way), way) for way in (LEFT, RIGHT)]
    gates = gates_at(grid, np.concatenate(sides))
    return Choices(gates, gates, farthest=True)


def _ends_of_lines(grid: Grid, text: Shape) -> Choices:
    """Return the gates before a joined text's first letter, and where the way through its last line ends."""
    letters, box = silhouette(text), grid.box

    def beside(line: int, way: rim.Way) -> tuple[Gate, ...]:
        bodies = [part.ink.box for part in letters.parts if part.line == line and not part.is_mark]
        edges, px_per_unit = rim.facing(grid, way), len(letters.bitmap) / box.height
        points = snapped((grid.middles(edges) - box.center) * px_per_unit, 1)
        own = bodies[0 if way == LEFT else -1]
        apart = np.maximum(np.subtract(own[:2], points), np.subtract(points, own[2:])).max(axis=1)
        return gates_at(grid, rim.squarest(grid, edges[apart <= max(apart.min(), 4)], way))

    last = letters.parts[-1].line
    return _apart(grid, beside(0, LEFT), beside(last, LEFT if last % 2 else RIGHT))


def resolved_gates(grid: Grid, recipe: Recipe) -> str:
    """Return the name in GATES whose markers stand on the same sides as this recipe's do."""
    if isinstance(places := recipe.gates, Places):
        ends = [each for each in (places.start, places.finish) if each != "center"]
        if all(each in ("left", "right") for each in ends):
            return "left-right"
        is_upright = all(isinstance(each, str) and each not in ("left", "right") for each in ends)
        return "top-bottom" if is_upright else "farthest"
    kind = _wanted(grid, recipe) if places == "auto" else "left-right" if places == THROUGH else places
    # A picture may have no place for a gate on some side.
    return kind if not grid.is_irregular or grid.derived(_has_gates_for, kind) else "farthest"


def _road_ends(grid: RoadGrid) -> Choices:
    """Return the places of the top row and the bottom row. The hero comes from the horizon."""
    ends = []
    for way, row in ((UP, 0), (DOWN, grid.lattice[1] - 1)):
        gates = gates_at(grid, rim.at_end(grid, way, is_text=False))
        ends.append(
            tuple({gate.cell: gate for gate in gates if gate.cell // grid.lattice[0] == row}.values())
        )
    return Choices(ends[0], tuple(gate for gate in ends[1] if grid.has_room_for_goal(gate.cell)) or ends[1])


def _has_gates_for(grid: Grid, kind: str) -> bool:
    ways = {"left-right": (LEFT, RIGHT), "center": (UP,), "farthest": ()}.get(kind, (UP, DOWN))
    return all(len(rim.facing(grid, way)) for way in ways)


def _wanted(grid: Grid, recipe: Recipe) -> str:
    is_wide = recipe.shape != RECTANGLE and grid.box.width > grid.box.height * WIDE + 1e-3
    if recipe.shape.kind == "text":
        return "left-right" if len(recipe.shape.lines) == 1 or recipe.shape.is_joined else "top-bottom"
    if recipe.shape.subject:  # markers at its sides would take room from the picture
        return "top-bottom"
    if grid.arcs.any() and length(grid.centers[0]) < 0.1:
        return "center"
    return "left-right" if is_wide else "top-bottom"


def _choices(grid: Grid, kind: str, is_text: bool) -> Choices:
    if kind == "farthest":
        anywhere = gates_at(grid, rim.anywhere(grid))
        return Choices(anywhere, anywhere, farthest=True)
    if kind == "center":
        return _apart(grid, gates_at(grid, rim.at_end(grid, UP, is_text)), (_center(grid),))
    if kind == "corners":
        starts, finishes = rim.at_corner(grid, UP, (-1, -1)), rim.at_corner(grid, DOWN, (1, 1))
    else:
        ways = (UP, DOWN) if kind == "top-bottom" else (LEFT, RIGHT)
        starts, finishes = (rim.at_end(grid, way, is_text) for way in ways)
    return _apart(grid, gates_at(grid, starts), gates_at(grid, finishes))


def _center(grid: Grid) -> Gate:
    return Gate(int(snapped(length(grid.centers - middle_of(grid)), 256).argmin()), None)


def _apart(grid: Grid, starts: tuple[Gate, ...], finishes: tuple[Gate, ...]) -> Choices:
    """Keep the two gates out of one cell. Only in a sliver of a shape can a cell face both ways."""
    taken = {gate.cell for gate in finishes}
    if apart := tuple(gate for gate in starts if gate.cell not in taken):
        return Choices(apart, finishes)
    others = (gate for gate in gates_at(grid, rim.anywhere(grid)) if gate.cell != finishes[-1].cell)
    return Choices((next(others),), finishes[-1:])


def gates_at(grid: Grid, edges: Ints) -> tuple[Gate, ...]:
    return tuple(map(Gate, grid.sides[edges, 0].tolist(), edges.tolist()))


def _placed(grid: Grid, recipe: Recipe, places: Places) -> Choices:
    def allowed(place: Place, end: str) -> tuple[Gate, ...]:
        if place == "center":
            return (Gate(len(grid) - 1, None) if places.chamber else _center(grid),)
        if isinstance(place, str):
            return gates_at(grid, edges_at(grid, place, recipe.shape.kind == "text"))
        cell = cell_at(grid, recipe, place, end)
        gaps = rim.anywhere(grid)
        gaps = gaps[grid.sides[gaps, 0] == cell]
        upright_first = np.argsort(-snapped(np.abs(grid.normals(gaps)[:, 1]), 16), kind="stable")
        return gates_at(grid, gaps[upright_first[:1]]) or (Gate(cell, None),)

    starts, finishes = allowed(places.start, "start"), allowed(places.finish, "finish")
    if WAYS.get(places.start) != tuple(-each for each in WAYS.get(places.finish, (0, 0))):
        finishes = _far_from(grid, finishes, starts[:1] if places.start == places.finish else starts)
        starts = _far_from(grid, starts, finishes)
    if len({gate.cell for gate in starts + finishes}) == 1:
        raise refuse("gates", "the start and the finish fall in one cell; move one of them")
    return _apart(grid, starts, finishes)


def _far_from(grid: Grid, gates: tuple[Gate, ...], others: tuple[Gate, ...]) -> tuple[Gate, ...]:
    """Return the farthest third, so that two gates on one side or at a corner are not neighbours."""
    if others[0].edge is None:
        return gates
    middle = grid.centers[[gate.cell for gate in others]].mean(axis=0)
    far = snapped(length(grid.centers[[gate.cell for gate in gates]] - middle), 256)
    return tuple(gate for gate, each in zip(gates, far, strict=True) if 3 * each >= far.min() + 2 * far.max())


def farthest_apart(links: Links, gates: tuple[Gate, ...]) -> tuple[Gate, Gate]:
    """Return the farthest gate from any, and the farthest from that: exact in a maze without loops."""

    def farthest_from(gate: Gate) -> Gate:
        steps = distances(links, gate.cell)
        return max(gates, key=lambda other: steps[other.cell])

    one = farthest_from(gates[0])
    other = farthest_from(one)
    return (one, other) if one.cell < other.cell else (other, one)


WAYS: dict[Place, rim.Way] = {"top": rim.UP, "bottom": rim.DOWN, "left": rim.LEFT, "right": rim.RIGHT}
WITHIN_A_CELL = 0.75


def edges_at(grid: Grid, place: str, is_text: bool) -> Ints:
    """Return the edges of a side or a corner. A corner's gate is in the top or the bottom."""
    way, *across = (WAYS[side] for side in place.split("-"))
    if not len(rim.facing(grid, way)):
        others = ", ".join(str(name) for name, each in WAYS.items() if len(rim.facing(grid, each)))
        raise refuse("gates", f'this shape has no place for a gate at "{place}"; use {others} or center')
    return rim.at_corner(grid, way, (across[0][0], way[1])) if across else rim.at_end(grid, way, is_text)


def _is_in_rows(recipe: Recipe) -> bool:
    return is_whole(recipe.grid, recipe.shape) and not TILINGS[recipe.grid].rings


def _outside(end: str, place: tuple[int, int], columns: int, rows: int) -> str:
    return (
        f"the {end} {list(place)} is not a cell of this maze, which has {columns} columns and {rows} rows "
        "counted from 1 at its top left; choose a cell within its outline"
    )


def cell_at(grid: Grid, recipe: Recipe, place: tuple[int, int], end: str) -> int:
    """Return the cell at a column and a row. A shape or a disc has those of the box round it."""
    assert recipe.size
    tiling, (column, row), box = TILINGS[recipe.grid], place, grid.box
    columns, rows = round(box.width / tiling.pitch[0]), round(box.height / tiling.pitch[1])
    point = np.array(box[:2]) + (np.array(place) - 0.5) * tiling.pitch
    if _is_in_rows(recipe):
        columns, rows = recipe.size.both
        if column <= columns and row <= rows:
            point = make_grid(recipe.grid, recipe.size).centers[(row - 1) * columns + column - 1]
    far = snapped(length(grid.centers - point) / tiling.cell_side - WITHIN_A_CELL, 256)
    if column > columns or row > rows or far.min() > 0:
        raise refuse("gates", _outside(end, place, columns, rows))
    return int(far.argmin())


def place_conflicts(recipe: Recipe) -> list[Problem]:
    """Return the problems of placed gates that show before the grid is built."""
    if not isinstance(places := recipe.gates, Places):
        return []
    found = []
    if places.chamber and GENERATORS[recipe.generator].needs_rows:
        others = ", ".join(name for name, each in GENERATORS.items() if not each.needs_rows)
        message = f'"{recipe.generator}" carves whole rows, so it cannot go round a chamber; use {others}'
        found.append(Problem(message, key="generator"))
    for end, place in (("start", places.start), ("finish", places.finish)):
        if isinstance(place, tuple) and recipe.size and _is_in_rows(recipe):
            columns, rows = recipe.size.both
            if place[0] > columns or place[1] > rows:
                found.append(Problem(_outside(end, place, columns, rows), key="gates"))
    return found
