"""This module makes the puzzle of a recipe of any kind, draws it, and writes it as JSON."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from statistics import median
from typing import Any, NamedTuple

import numpy as np

from mazebook.core.errors import InputError, refuse
from mazebook.core.geometry import Box, Floats, Ints
from mazebook.core.process import collector_paused
from mazebook.core.rng import derive
from mazebook.kinds.ink import Ink
from mazebook.kinds.registry import kind_of
from mazebook.kinds.walled import has_roads
from mazebook.maze.draw.drawing import in_scene
from mazebook.maze.draw.figure import Figure
from mazebook.maze.draw.look import Look
from mazebook.maze.draw.measures import Measures
from mazebook.maze.grids.grid import Grid
from mazebook.maze.grids.registry import Size, try_grid
from mazebook.maze.making.carving import may_cut_a_letter, places_missed
from mazebook.maze.making.levels import FIENDISH, Spread, level_of, spread
from mazebook.maze.making.puzzle import Puzzle
from mazebook.maze.making.recipe import PLAIN, THROUGH, Recipe
from mazebook.maze.making.search import Found, search
from mazebook.maze.making.sizing import resolved_size, sizes_beyond
from mazebook.maze.making.trail import Trail
from mazebook.maze.shapes.shape import RECTANGLE

FURTHER_GRAINS = 5


class Sample(NamedTuple):
    """A sample is what puzzles that differ only in their seeds have in common, and is slow to find."""

    spread: Spread
    grid: Grid | None
    """Only a grid that is fitted to a picture is kept. Another is quicker to build than to send."""


def size_of(recipe: Recipe) -> Size:
    return resolved_size(kind_of(recipe), replace(recipe, grain="") if recipe.grain else recipe)


def grid_of(recipe: Recipe) -> Grid:
    return kind_of(recipe).grid(recipe, size_of(recipe))


def make_puzzle(recipe: Recipe, or_nearest: bool = False, known: Sample | None = None) -> Puzzle:
    """Return the recipe's puzzle. Refuse an effort that is missed by over 5%, unless `or_nearest` is set.

    A letter whose route misses a part of it is made again, with `gates: through`.
    `known` is the recipe's `sample_of`, from a caller that has it already.
    """
    puzzle = _searched(recipe, or_nearest, known)
    if may_cut_a_letter(recipe) and places_missed(puzzle.grid, puzzle.recipe, puzzle.solution.tolist()):
        through = replace(recipe, gates=THROUGH)
        if or_nearest and recipe.size:  # A pupil's effort matters more than the size, which may shrink.
            through = replace(through, size=min(recipe.size, size_of(replace(through, size=None))))
        with suppress(InputError):  # An effort may be too low for so long a route.
            return _searched(through, or_nearest, None)
    return puzzle


def _searched(recipe: Recipe, or_nearest: bool, known: Sample | None) -> Puzzle:
    with collector_paused():
        sized = replace(recipe, size=size_of(recipe)).with_own_grain()
        efforts, grid = known or (None, None)
        found = search(kind_of(recipe), grid or grid_of(sized), sized, efforts)
        if found.miss.wrong_effort and sized.grain:
            found = _with_another_grain(sized, found)
        if found.miss.wrong_effort and (or_nearest or kind_of(recipe).has_few_efforts):
            nearest = _searched(replace(sized, effort=found.candidate.grade.effort), True, None)
            return replace(nearest, on_target=False)
        if found.miss.wrong_effort and not recipe.size:
            found = _at_another_size(sized, found)
        if found.miss.wrong_effort:
            raise _out_of_reach(recipe, found.seen)
        return replace(found.candidate.puzzle(), on_target=not found.miss.outside)


def _with_another_grain(recipe: Recipe, missed: Found) -> Found:
    """Search with further seeds. Each grain has efforts of its own, and a class's sheets need one effort."""
    assert recipe.effort
    for again in range(FURTHER_GRAINS if recipe.effort < 2 * max(missed.seen) else 0):
        other = replace(recipe, seed=derive(recipe.seed, "grain", again)).with_own_grain()
        if not (found := search(kind_of(recipe), grid_of(other), other)).miss.wrong_effort:
            return found
    return missed


def _at_another_size(recipe: Recipe, missed: Found) -> Found:
    """Search nearby sizes. A picture's efforts leap from size to size, so the likeliest may be wrong."""
    assert recipe.size and recipe.effort
    kind, seen = kind_of(recipe), list(missed.seen)
    for size in sizes_beyond(recipe.size, is_larger=median(seen) < recipe.effort):
        other = replace(recipe, size=size)
        if kind.conflicts(other) or not (
            try_grid(recipe.grid, size, recipe.shape) and kind.works_at(other, size)
        ):
            continue
        found = search(kind, grid_of(other), other)
        if not found.miss.wrong_effort:
            return found
        seen += found.seen
    return missed._replace(seen=seen)


def _out_of_reach(recipe: Recipe, seen: list[int]) -> InputError:
    assert recipe.effort
    what = made_by(recipe)
    if recipe.shape != RECTANGLE:
        what += f' in the shape "{recipe.shape}"'
    others = "".join(f", or change {key}" for key, _ in recipe.kind_options)
    if recipe.size:
        low, high = np.percentile(seen, (2, 98)).round().astype(int)
        reach = f"at size {recipe.size}, which gives about {low} to {high}"
        cure = f"ask for that, change the size, or leave the size out{others}"
    else:
        nearest = min(seen, key=lambda effort: abs(effort - (recipe.effort or 0)))
        reach = f"at any size, and the nearest is {nearest}"
        cure = "ask for that" + (", or use another picture" if recipe.shape != RECTANGLE else others)
    return refuse("effort", f"effort {recipe.effort} is out of reach for {what} {reach}; {cure}")


def shared_size(recipe: Recipe) -> Size:
    """Return one size for a whole class, at which its effort can be reached if it has one."""
    if recipe.effort and not recipe.size and recipe.shape != RECTANGLE:
        trial = replace(recipe, seed="calibration")
        if abs(make_puzzle(trial, or_nearest=True).grade.effort - recipe.effort) * 10 > recipe.effort:
            return size_of(make_puzzle(trial).recipe)
    return size_of(recipe)


@lru_cache(maxsize=16)
def often_cuts_a_letter(recipe: Recipe) -> bool:
    """Say whether the recipe is a letter, and any of a few trials has a route that misses a part of it."""
    if recipe.effort or not may_cut_a_letter(recipe):
        return False
    trials = (_searched(replace(recipe, seed=f"calibration {at}"), False, None) for at in range(4))
    return any(places_missed(each.grid, each.recipe, each.solution.tolist()) for each in trials)


def made_by(recipe: Recipe) -> str:
    """Return the generator's name, or the kind's if it is no plain maze. No generator makes roads."""
    if recipe.kind != PLAIN:
        return recipe.kind
    return recipe.grid if has_roads(recipe) else recipe.generator


def spread_of(recipe: Recipe) -> Spread:
    """Return the efforts that the recipe gives when none is selected."""
    with collector_paused():
        recipe = replace(recipe, size=size_of(recipe))
        return spread(kind_of(recipe), grid_of(recipe), recipe)


def sample_of(recipe: Recipe) -> Sample:
    efforts, grid = spread_of(recipe), grid_of(recipe)
    return Sample(efforts, grid if grid.is_irregular else None)


def typical_effort(recipe: Recipe) -> int:
    """Return the effort in the middle of the recipe's level, or its median if it has none."""
    if recipe.difficulty == FIENDISH:
        return spread_of(recipe).at(50)
    share = 0 if recipe.difficulty == "expert" else 0.5  # few mazes reach the middle of the top band
    return spread_of(recipe).at(recipe.percentile or level_of(recipe.difficulty).percentile(share))


def with_trail(puzzle: Puzzle, trail: Trail) -> Puzzle:
    return replace(puzzle, trail=kind_of(puzzle.recipe).trail_on(puzzle, trail))


def ink_of(puzzle: Puzzle, look: Look, sizes: Measures) -> Ink[Any]:
    return kind_of(puzzle.recipe).ink(puzzle, look, sizes)


def draw(puzzle: Puzzle, look: Look, width_pt: float, height_pt: float) -> Figure:
    """Return the largest figure that fits in the room. Its own size is the box round its ink."""
    figure = ink_of(puzzle, look, measures_in(puzzle, look, width_pt, height_pt)).figure()
    return in_scene(figure, look.scene, look.palette.gray) if look.scene else figure


def measures_in(puzzle: Puzzle, look: Look, width_pt: float, height_pt: float) -> Measures:
    """Return a puzzle's measures in a room, or in the part of it that a scene leaves to the maze."""
    room = Box(0, 0, width_pt, height_pt)
    if scene := look.scene:
        scale = min(width_pt / scene.image.width, height_pt / scene.image.height)
        room = scene.room_on(Box(0, 0, scene.image.width * scale, scene.image.height * scale))
    return kind_of(puzzle.recipe).measures(puzzle.grid, puzzle.recipe, look, room.width, room.height)


FORMAT = 1


def _pairs(values: Floats | Ints, number: str) -> str:
    """Write pairs of numbers as `json.dumps` would, but several times faster."""
    return "[" + ",".join([f"[{number},{number}]"] * len(values)) % tuple(values.ravel().tolist()) + "]"


def _cells(grid: Grid) -> str:
    return _pairs((grid.centers - grid.box[:2]).round(3), "%.7g")


def maze_json(puzzle: Puzzle) -> str:
    rest: dict[str, object] = {
        "start": puzzle.start.cell,
        "finish": puzzle.finish.cell,
        "solution": puzzle.solution.tolist(),
        "crossings": [],
        "trail": [*puzzle.plain_trail.items()],
        "kind": puzzle.recipe.kind,
        **puzzle.json_fields(),
    }
    cells, passages = puzzle.grid.derived(_cells), _pairs(puzzle.passages(), "%d")
    head = f'{{"format":{FORMAT},"cells":{cells},"passages":{passages},'
    return head + json.dumps(rest, separators=(",", ":"), ensure_ascii=False)[1:] + "\n"
