"""The tests of the kinds with labels share these helpers."""

import json
from dataclasses import replace
from itertools import pairwise

from mazebook import make_maze
from mazebook.kinds.making import make_puzzle, maze_json
from mazebook.output.proof.run import proof
from tests.output.proof.books import copied, editing, mazes_of, paint

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
CLASS = "Name\n" + "\n".join(f"Ann {letter}son" for letter in "ABCDEFGHIJKL")


def puzzles(count, **keys):
    recipe = make_maze(**keys)._single.book.sheets[0].puzzle.recipe
    return [make_puzzle(replace(recipe, seed=str(seed))) for seed in range(count)]


def stored(count, **keys):
    return [json.loads(maze_json(each)) for each in puzzles(count, **keys)]


def assert_levels_are_apart(**keys):
    made = [puzzles(3, difficulty=level, **keys) for level in LEVELS]
    assert all(each.on_target for level in made for each in level)
    for easier, harder in pairwise(made):
        assert max(each.grade.effort for each in easier) < min(each.grade.effort for each in harder)
    return made


def found_after_rubbing_out(book, tmp_path, where, window_of):
    """Return what the proof misses after `window_of(sheet, figure)` has been painted over."""
    with editing((folder := copied(book, tmp_path)) / "book.pdf") as pdf:
        for sheet, maze in zip(book.book.sheets, mazes_of(book), strict=True):
            figure, (x, y, *_) = sheet.figure if where == "puzzle" else sheet.key_figure, maze[where]["box"]
            left, top, right, bottom = window_of(sheet, figure)
            rectangle = f"{x + left + 0.4} {y + top + 0.4} {right - left} {bottom - top}"
            paint(pdf, maze[where]["page"], f"1 g {rectangle} re f")
    findings = proof(book.book, folder).findings
    assert {(each.rule, each.severity) for each in findings} == {("maze-sign", "error")}
    return [each.message.partition(" is wrong")[0] for each in findings]


def window_at(figure, point, width, height):
    """Return the box about a point of the grid that has this size in the grid's units."""
    x, y = figure.origin + point * figure.scale
    across, down = width * figure.scale / 2, height * figure.scale / 2
    return x - across, y - down, x + across, y + down
