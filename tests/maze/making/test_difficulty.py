import re
from dataclasses import replace
from itertools import pairwise
from statistics import median

import numpy as np
import pytest
from scipy.stats import spearmanr

from mazebook.core.errors import InputError
from mazebook.kinds.making import make_puzzle, size_of, typical_effort
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.levels import LEVELS
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.shapes.shape import Shape
from mazebook.maze.solving.effort import measure
from tests.books import built
from tests.maze.tilings import LATTICES, WALLED_GRIDS

# The 10th, 40th, 60th and 90th percentile of effort at 20x20, from a separate implementation.
PERCENTILES = {"dfs": (90, 132, 160, 231), "kruskal": (83, 105, 116, 139), "prim": (77, 97, 105, 123)}


def grades(recipe, count):
    return [make_puzzle(replace(recipe, seed=str(seed))).grade for seed in range(count)]


@pytest.fixture(scope="module", params=PERCENTILES)
def unselected(request):
    return request.param, np.array(grades(Recipe(Size(20), request.param), 300))


def test_unselected_efforts_match_the_figures(unselected):
    generator, sample = unselected
    for share, effort in zip((0.1, 0.4, 0.6, 0.9), PERCENTILES[generator], strict=True):
        slack = 4 * (share * (1 - share) / len(sample)) ** 0.5
        assert (sample[:, 0] < effort).mean() - slack < share < (sample[:, 0] <= effort).mean() + slack


def test_levels_lie_at_their_percentiles_and_the_hard_ones_have_traps(unselected):
    generator, sample = unselected
    bands = {"beginner": (0, 7), "easy": (5, 30), "medium": (35, 65), "hard": (70, 93), "expert": (95, 100)}
    for level, (low, high) in bands.items():
        for effort, traps in grades(Recipe(Size(20), generator, difficulty=level), 4):
            assert low <= (sample[:, 0] < effort).mean() * 100 <= high, level
            assert level not in ("hard", "expert") or traps >= np.percentile(sample[:, 1], 45)


@pytest.mark.parametrize("generator", ["dfs", "hunt-and-kill", "prim", "kruskal", "wilson"])
def test_levels_do_not_overlap_and_expert_is_far_above_easy(generator):
    efforts = [
        [grade.effort for grade in grades(Recipe(Size(20), generator, difficulty=level), 15)]
        for level in ("easy", "medium", "hard", "expert")
    ]
    assert all(max(lower) < min(higher) for lower, higher in pairwise(efforts))
    assert median(efforts[-1]) >= 1.6 * median(efforts[0])


@pytest.mark.parametrize("generator", ["dfs", "prim"])
@pytest.mark.parametrize("levels", [("easy", "medium", "hard", "expert"), ("medium", "hard")])
def test_effort_rises_along_a_ramp(generator, levels):
    steps = [(level, LEVELS[level].percentile(share)) for level in levels for share in np.linspace(0, 1, 5)]
    efforts = [
        make_puzzle(Recipe(Size(20), generator, difficulty=level, percentile=at, seed=str(at))).grade.effort
        for level, at in steps
    ]
    assert spearmanr(range(len(efforts)), efforts).statistic >= 0.9


@pytest.mark.parametrize(
    "settings",
    [
        *({"grid": grid} for grid in WALLED_GRIDS),
        {"braid": 0.4},
        {"weave": 0.6},
        {"shape": Shape("named", "star")},
    ],
    ids=str,
)
def test_difficulty_works_everywhere_and_the_grade_is_the_mazes_own(settings, assert_sound):
    size = Size(5 if settings.get("grid") == "polar" else 12 if "shape" in settings else 8)
    easy, hard = (make_puzzle(Recipe(size, difficulty=level, **settings)) for level in ("easy", "hard"))
    assert easy.grade.effort < hard.grade.effort
    assert hard.grade == measure(hard.maze.links(), hard.start.cell, hard.finish.cell)
    assert_sound(hard)


@pytest.mark.parametrize(
    "recipe",
    [
        Recipe(Size(20), effort=100),
        Recipe(Size(20), effort=270),
        Recipe(effort=20),
        Recipe(effort=600),
        Recipe(effort=200, generator="prim"),
        Recipe(effort=120, grid="polar"),
        Recipe(effort=120, shape=Shape("named", "heart")),
    ],
)
def test_an_effort_is_met_within_five_percent_and_the_recipe_gives_the_maze_again(recipe):
    puzzle = make_puzzle(recipe)
    assert puzzle.grade.effort == pytest.approx(recipe.effort, rel=0.05)
    again = make_puzzle(puzzle.recipe)
    assert (again.id, again.start, again.finish) == (puzzle.id, puzzle.start, puzzle.finish)


@pytest.mark.parametrize("effort", [3, 900])
def test_an_effort_out_of_reach_is_refused_with_a_range_that_can_be_had(effort):
    with pytest.raises(InputError, match=f"effort: effort {effort} is out of reach") as caught:
        make_puzzle(Recipe(Size(10), effort=effort))
    for end in map(int, re.search(r"about (\d+) to (\d+)", str(caught.value)).groups()):
        assert make_puzzle(Recipe(Size(10), effort=end)).grade.effort == pytest.approx(end, rel=0.05, abs=1)


def test_an_effort_may_give_way_and_says_so():
    puzzle = make_puzzle(Recipe(Size(8), effort=900), or_nearest=True)
    assert not puzzle.on_target
    assert puzzle.grade.effort > typical_effort(Recipe(Size(8), difficulty="hard"))


def test_a_grid_too_small_for_levels_still_gives_a_maze(assert_sound):
    for level in LEVELS:
        assert_sound(make_puzzle(Recipe(Size(2), difficulty=level)))


def test_the_size_follows_from_the_difficulty():
    sizes = [str(size_of(Recipe(difficulty=level))) for level in ("any", *LEVELS)]
    assert sizes == ["18x23", "6x8", "10x13", "18x23", "28x36", "40x52"]


@pytest.mark.parametrize("grid", LATTICES)
def test_other_grids_and_shapes_get_about_as_many_cells(grid):
    for recipe in Recipe(grid=grid), Recipe(grid=grid, shape=Shape("named", "heart")):
        assert len(make_puzzle(recipe).maze.grid) == pytest.approx(18 * 23, rel=0.15)


@pytest.mark.slow
def test_a_picture_with_no_size_gets_one_at_which_its_effort_can_be_reached(tmp_path):
    config = (
        "pages: [{shape: 🐼, effort: 29}, {shape: 🛰️, effort: 171}, {shape: 🐼, effort: 29, roster: c.csv}]"
    )
    efforts = [maze["effort"] for maze in built(tmp_path, config, files={"c.csv": "Ada\nBo"}).mazes]
    assert efforts == pytest.approx([29, 171, 29, 29], rel=0.05)


@pytest.mark.slow
def test_efforts_that_no_size_gives_are_all_reported_with_their_mazes_and_pictures(tmp_path):
    with pytest.raises(InputError) as caught:
        built(tmp_path, "pages: [{size: 5}, {shape: [🛰️, 🦖], count: 2, effort: [900, 2]}]")
    first, second = (each.message for each in caught.value.problems)
    assert re.search(r'"🛰" at any size, and the nearest is \d+.*\(maze 2\)', first)
    assert re.search(r'"🦖" at any size.*\(maze 3\)', second)
