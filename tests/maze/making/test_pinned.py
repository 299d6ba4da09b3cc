"""A config gives the same mazes for as long as its version exists.

These values record what version 1 makes. If one changes, books that people have printed can no longer
be rebuilt: undo the change, or put it behind a new `version`.
"""

from dataclasses import replace

import pytest

from mazebook.kinds.making import make_puzzle
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.levels import LEVELS
from mazebook.maze.making.recipe import GATES, Recipe
from mazebook.maze.shapes.shape import NAMED, Shape
from tests.maze.tilings import WALLED_GRIDS

SMALL = Recipe(Size(9, 11))
RECIPES = {
    **{name: replace(SMALL, generator=name) for name in GENERATORS},
    **{f"{name} grid": Recipe(grid=name) for name in WALLED_GRIDS},
    **{f"{name} text": Recipe(grid=name, shape=Shape("text", "Zoë Li")) for name in WALLED_GRIDS},
    **{f"{name} emoji": Recipe(grid=name, shape=Shape("emoji", "🦒")) for name in WALLED_GRIDS},
    **{f"{name} shape": Recipe(shape=Shape("named", name)) for name in NAMED},
    **{f"{name} gates": replace(SMALL, gates=name) for name in GATES},
    **{name: Recipe(difficulty=name) for name in LEVELS},
    "ramp": replace(SMALL, difficulty="hard", percentile=85.0),
    "effort": replace(SMALL, effort=70),
    "effort without a size": Recipe(effort=150),
    "braid": replace(SMALL, braid=0.5),
    "weave": replace(SMALL, weave=0.5),
    "hard with braid and weave": replace(SMALL, braid=0.3, weave=1.0, difficulty="hard"),
    "text seed": replace(SMALL, seed="Ünïcode 🦕"),
}

# Size, id, start, finish and effort.
PINNED = {
    "dfs": ("9x11", "8d591851bd7e", 2, 96, 66),
    "hunt-and-kill": ("9x11", "14308418b965", 2, 96, 36),
    "origin-shift": ("9x11", "4931e5d141ad", 2, 96, 45),
    "solution-first": ("9x11", "b843fe1bcf66", 2, 96, 74),
    "multi-head": ("9x11", "0d334f4f203a", 2, 96, 55),
    "prim": ("9x11", "94ed91746470", 2, 96, 47),
    "kruskal": ("9x11", "1fbf23dee2a4", 2, 96, 40),
    "wilson": ("9x11", "86de80ed02e8", 2, 96, 48),
    "aldous-broder": ("9x11", "16aaaaa9f75a", 2, 96, 50),
    "growing-tree": ("9x11", "f3680ac21671", 2, 96, 38),
    "eller": ("9x11", "1783f0119629", 2, 96, 48),
    "sidewinder": ("9x11", "3239139c1158", 2, 96, 46),
    "binary-tree": ("9x11", "60da079204a4", 2, 96, 42),
    "division": ("9x11", "188fb3ddf986", 2, 96, 48),
    "square grid": ("18x23", "abe4145ce159", 5, 408, 257),
    "hex grid": ("17x25", "84afa459f528", 4, 419, 158),
    "triangle grid": ("24x17", "c286ab4f3bf1", 6, 401, 174),
    "polar grid": ("12", "4c2a9ed48fc7", 333, 0, 170),
    "octagon grid": ("13x16", "9855fe100f67", 3, 204, 126),
    "organic grid": ("18x23", "abcbe215f8ab", 5, 408, 100),
    "square text": ("62", "f11b5c66d090", 48, 290, 260),
    "hex text": ("62", "9460c2e03a40", 64, 288, 234),
    "triangle text": ("62", "3c889f951cfb", 58, 286, 273),
    "polar text": ("31", "6fffaadefd99", 411, 415, 287),
    "octagon text": ("44", "0283f760769e", 21, 139, 246),
    "organic text": ("62", "912cbf633bac", 47, 256, 242),
    "square emoji": ("31", "e2dfcbb69f58", 1, 356, 138),
    "hex emoji": ("31", "1c34dc0f8865", 1, 352, 146),
    "triangle emoji": ("31", "b5868ad68d70", 2, 354, 162),
    "polar emoji": ("16", "c572db2f470c", 293, 0, 170),
    "octagon emoji": ("22", "1a312f99198c", 0, 187, 164),
    "organic emoji": ("31", "9bcb26576d63", 1, 360, 176),
    "circle shape": ("23", "319668837a99", 3, 417, 232),
    "heart shape": ("27", "4490a749a8c9", 3, 410, 185),
    "star shape": ("31", "e53f963a8c8b", 0, 403, 208),
    "diamond shape": ("29", "0af3cbec7f5c", 1, 419, 254),
    "triangle shape": ("31", "57e24aff45a2", 0, 411, 241),
    "hexagon shape": ("25", "adca3974c259", 4, 409, 169),
    "ring shape": ("25", "1bb814b1f782", 4, 415, 293),
    "auto gates": ("9x11", "8d591851bd7e", 2, 96, 66),
    "top-bottom gates": ("9x11", "8d591851bd7e", 2, 96, 66),
    "left-right gates": ("9x11", "8d591851bd7e", 27, 71, 66),
    "corners gates": ("9x11", "8d591851bd7e", 0, 98, 72),
    "farthest gates": ("9x11", "8d591851bd7e", 0, 71, 73),
    "center gates": ("9x11", "8d591851bd7e", 2, 49, 14),
    "beginner": ("6x8", "23a6243ac103", 5, 47, 12),
    "easy": ("10x13", "1ad09ce2ef77", 4, 126, 43),
    "medium": ("18x23", "14ad20c499da", 6, 397, 150),
    "hard": ("28x36", "9e0d62db2afc", 4, 987, 477),
    "expert": ("40x52", "ec893e2dc53e", 2, 2057, 1128),
    "ramp": ("9x11", "8d591851bd7e", 1, 96, 67),
    "effort": ("9x11", "8d591851bd7e", 2, 98, 70),
    "effort without a size": ("16x21", "b64e3c5f49eb", 3, 327, 150),
    "braid": ("9x11", "777315fb50ef", 2, 96, 53),
    "weave": ("9x11", "1e6a287e23d2", 2, 96, 42),
    "hard with braid and weave": ("9x11", "4cc83831a69f", 1, 97, 46),
    "text seed": ("9x11", "3855fe0e91ab", 4, 94, 43),
}


def summary(recipe):
    puzzle = make_puzzle(recipe)
    return str(puzzle.recipe.size), puzzle.id, puzzle.start.cell, puzzle.finish.cell, puzzle.grade.effort


@pytest.mark.parametrize("name", PINNED)
def test_a_recipe_gives_the_maze_that_it_always_has(name):
    assert summary(RECIPES[name]) == PINNED[name]


def test_so_does_a_black_and_white_png(some_shapes):
    (image,) = (shape for shape in some_shapes if shape.kind == "image")
    assert summary(Recipe(shape=image)) == ("26", "064c1e263aa9", 4, 403, 169)
