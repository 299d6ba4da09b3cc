import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from benchmarks.solvers import SOLVERS, fooled, textures
from mazebook import InputError, make_maze
from mazebook.kinds.making import make_puzzle, maze_json
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Places, Recipe
from mazebook.maze.shapes.shape import Shape
from mazebook.maze.solving.effort import measure
from tests.books import built
from tests.maze.making.test_fair import puzzle_is_fair
from tests.maze.solving.test_lures import lures_by_definition
from tests.maze.tilings import WALLED_GRIDS

PAGE = Recipe(Size(30, 40), difficulty="fiendish")


@pytest.fixture(scope="module")
def pages():
    return [
        make_puzzle(replace(PAGE, seed=seed, weave=weave))
        for seed, weave in zip("abc", (0, 0, 1), strict=True)
    ]


def test_it_has_twenty_lures_from_either_end_and_some_in_every_quarter(pages, assert_sound):
    for puzzle in pages:
        assert_sound(puzzle)
        for steps in lures_by_definition(json.loads(maze_json(puzzle))):
            assert len(steps) >= 20
            assert np.histogram(steps, 4, (0, len(puzzle.solution)))[0].min() >= 2


def test_it_is_the_same_on_every_machine(pages):
    assert [puzzle.id for puzzle in pages] == ["29cd952fa416", "e7a19cf3e8b6", "34361b7698b3"]


def test_solvers_that_the_search_does_not_know_take_more_wrong_turns_than_in_an_expert_maze(pages):
    experts = [make_puzzle(replace(PAGE, difficulty="expert", seed=seed)) for seed in "abc"]
    for solver in SOLVERS:
        ours, theirs = (sum(fooled(each, solver).wrong_turns for each in mazes) for mazes in (pages, experts))
        assert ours > theirs * (1 if "wall" in solver else 2), solver


def test_the_route_has_the_texture_of_the_rest(pages):
    for puzzle in pages:
        on, off = textures(puzzle)
        assert on.forks == pytest.approx(off.forks, abs=0.04)
        assert on[1:] == pytest.approx(off[1:], rel=0.12)


def test_the_route_runs_over_bridges_and_under_them(pages):
    route, crossings = pages[2].solution.tolist(), pages[2].maze.crossings
    links, steps = pages[2].maze.links(), set(map(frozenset, pairwise(route)))
    assert sum(cell in route for cell, _, _ in crossings) >= 10
    assert sum(frozenset((a, b)) in steps for _, a, b in crossings) >= 10
    for cell, a, b in crossings:
        assert {a, b, *links[cell]} == {cell - 30, cell - 1, cell + 1, cell + 30}
        assert len(links[cell]) == 2
        assert a + b == 2 * cell


@pytest.mark.parametrize(
    "settings",
    [
        *({"grid": grid, "size": Size({"polar": 7, "octagon": 9}.get(grid, 13))} for grid in WALLED_GRIDS),
        {"shape": Shape("named", "ring"), "size": Size(16)},
        {"shape": Shape("named", "heart", smooth=True), "size": Size(16), "weave": 1},
        {"gates": "farthest", "generator": "binary-tree"},
        {"gates": Places("left", "center", 3)},
    ],
    ids=str,
)
def test_it_has_lures_in_proportion_on_any_ground(settings, assert_sound):
    puzzle = make_puzzle(replace(PAGE, **{"size": Size(13), **settings}))
    assert_sound(puzzle)
    assert puzzle_is_fair(puzzle)
    assert puzzle.grade == measure(puzzle.maze.links(), puzzle.start.cell, puzzle.finish.cell)
    assert min(map(len, lures_by_definition(json.loads(maze_json(puzzle))))) >= len(puzzle.grid) // 60 > 0


def test_a_ramp_may_end_there(tmp_path):
    book = built(tmp_path, "pages: [{count: 6, size: 10, difficulty: hard..fiendish}]")
    assert [maze["difficulty"] for maze in book.mazes] == [*["hard"] * 2, *["expert"] * 2, *["fiendish"] * 2]
    assert make_maze(**book.mazes[-1]["recipe"]).id == book.mazes[-1]["id"]


def test_a_class_gets_fiendish_mazes_of_one_effort(tmp_path):
    config = "pages: [{roster: a.csv, size: 13, difficulty: fiendish}]"
    book = built(tmp_path, config, files={"a.csv": "Name,Level\nAnn,\nBen,\nCai,\nDev,easy\n"})
    assert [maze["recipe"].get("difficulty") for maze in book.mazes] == [*["fiendish"] * 3, None]
    for maze in book.mazes[:3]:
        assert maze["lures"] >= 2
        assert maze["effort"] == pytest.approx(book.mazes[0]["recipe"]["effort"], rel=0.05)
    assert make_maze(**book.mazes[0]["recipe"]).id == book.mazes[0]["id"]


def test_it_is_called_fiendish_only_beside_five_stars(tmp_path):
    book = built(tmp_path, "pages: [{count: 2, size: [20, 30], difficulty: fiendish}]", "html")
    assert [book.text("book.html").count(f">{word}<") for word in ("Hard", "Fiendish")] == [1, 1]


def test_a_grid_with_no_room_for_a_lure_says_so():
    assert 'the nearest to "fiendish"' in make_maze(size=3, difficulty="fiendish").warnings[0]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"braid": 0.2}, "braid: loops would cut a fiendish route short"),
        ({"percentile": 99}, "percentile: a fiendish maze is built"),
        ({"size": 201}, "size: .* over the limit of 40,000"),
        *(({"kind": kind}, f'"kind: {kind}" goes up to expert') for kind in ("jump", "keys")),
    ],
)
def test_what_cannot_work_is_refused_by_name(settings, message):
    with pytest.raises(InputError, match=message):
        make_maze(difficulty="fiendish", **settings)
