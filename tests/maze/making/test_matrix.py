"""Every grid with every generator and every shape."""

import json
from dataclasses import replace

import pytest

from mazebook.kinds.making import make_puzzle, maze_json
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids.registry import TILINGS, Size
from mazebook.maze.making.carving import carving_conflicts as conflicts
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.shape import RECTANGLE
from tests.maze.tilings import WALLED_GRIDS


@pytest.mark.parametrize("generator", GENERATORS)
@pytest.mark.parametrize("grid", WALLED_GRIDS)
def test_a_combination_gives_a_sound_maze_or_is_refused(grid, generator, some_shapes, assert_sound):
    for shape in some_shapes:
        side = 24 if shape.kind == "text" else 14
        recipe = Recipe(Size(side // 2 if TILINGS[grid].rings else side), generator, grid, shape)
        if GENERATORS[generator].needs_rows and (grid, shape) != ("square", RECTANGLE):
            (problem,) = conflicts(recipe)
            assert problem.key == "generator"
            assert "kruskal" in problem.message
        else:
            assert conflicts(recipe) == []
            assert_sound(make_puzzle(recipe))


@pytest.mark.parametrize(
    ("recipe", "key", "cure"),
    [
        (Recipe(generator="solution-first", gates="farthest"), "gates", "corners"),
        (Recipe(grid="hex", weave=0.5), "weave", "grid: square"),
        (Recipe(Size(1001, 1000)), "size", "1,000,000"),
        (Recipe(Size(10**9), grid="polar"), "size", "1,000,000"),
    ],
)
def test_other_settings_that_cannot_work(recipe, key, cure):
    (problem,) = conflicts(recipe)
    assert problem.key == key
    assert cure in problem.message


@pytest.mark.parametrize("grid", WALLED_GRIDS)
def test_the_json_holds_the_maze(grid):
    puzzle = make_puzzle(Recipe(Size(6), grid=grid))
    data = json.loads(maze_json(replace(puzzle, trail={3: "É"})))
    assert (data["format"], data["start"], data["finish"]) == (1, puzzle.start.cell, puzzle.finish.cell)
    assert (data["passages"], data["solution"]) == (puzzle.maze.passages.tolist(), puzzle.solution.tolist())
    assert data["cells"] == pytest.approx(puzzle.maze.grid.centers - puzzle.maze.grid.box[:2], abs=1e-3)
    assert data["trail"] == [[3, "É"]]
