"""Grids and trails are read from their JSON, by a search that shares nothing with the one that mends them."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from mazebook.core.rude_words import grid_lines, rude_runs
from mazebook.kinds.making import make_puzzle
from mazebook.kinds.rule.criteria import Listed
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.trail import Trail, lay_trail

RUDE = re.compile("ass|tit|pis|shit|shat|puta|cul|con|anus|arse|arsch|caca")


def grid(right, wrong, side, seed):
    recipe = Recipe(Size(side), kind="rule", seed=str(seed))
    return make_puzzle(recipe.with_options(rule=Listed(tuple(right), tuple(wrong))))


def straight(letters, side):
    rows = [[letters.get(row * side + column, "") for column in range(side)] for row in range(side)]
    return " ".join("".join(line) for line in (*rows, *zip(*rows, strict=True)))


@pytest.mark.parametrize(
    ("rows", "cells"),
    [
        ("xass xxxx", [1, 2, 3]),
        ("xssa xxxx", None),
        ("TIHS xxxx", [3, 2, 1, 0]),
        ("cxxx oxxx ñxxx oxxx", [0, 4, 8]),
        ("fxxx xixx xxcx xxxk", [0, 5, 10, 15]),
        ("xxas sxxx", None),
    ],
)
def test_words_are_found_where_a_child_would_see_them(rows, cells):
    letters = rows.replace(" ", "")
    assert next(rude_runs(letters, grid_lines(len(letters), 4)), None) == cells


def test_a_word_runs_from_the_start_of_a_cell_to_the_end_of_another_and_is_not_the_authors():
    lines = grid_lines(3, 3)
    assert [*rude_runs(["sh", "i", "t"], lines)]
    assert not [*rude_runs(["was", "so", "cock"], lines)]
    assert [*rude_runs("ass", lines, asked={0, 1})]
    assert not [*rude_runs("ass", lines, asked={0, 1, 2})]


@pytest.mark.parametrize(
    ("right", "wrong", "side"), [("s", "atpin", 4), ("s", "atpin", 12), ("satpi", "nmdoc", 7)]
)
def test_a_grid_has_all_its_letters_and_spells_nothing_rude(right, wrong, side):
    for seed in range(8):
        puzzle = grid(right, wrong, side, seed)
        assert not RUDE.search(straight(dict(enumerate(puzzle.labels)), side))
        assert not RUDE.search("".join(puzzle.labels[cell] for cell in puzzle.solution))
        assert {cell for cell, letter in enumerate(puzzle.labels) if letter in right} == puzzle.fitting
        counts = Counter(letter for letter in puzzle.labels if letter in wrong)
        assert counts.keys() == set(wrong)
        assert max(counts.values()) - min(counts.values()) <= 1


@pytest.mark.parametrize(("right", "wrong"), [("s", "a"), ("a", "s"), ("as", "tp")])
def test_too_few_letters_to_swap_spell_nothing_rude_either(right, wrong):
    puzzle = grid(right, wrong, 9, 0)
    assert not RUDE.search(straight({at: each or " " for at, each in enumerate(puzzle.labels)}, 9))
    assert all(puzzle.labels[cell] in [*right] for cell in puzzle.solution)


def test_only_decoys_change_and_the_authors_word_stays():
    trail, mended = Trail.spelling("classic"), 0
    for seed in range(40):
        puzzle = make_puzzle(Recipe(Size(9), seed=str(seed)))
        letters, raw = lay_trail(puzzle, trail), lay_trail(puzzle, replace(trail, is_for_adults=True))
        route, links = puzzle.solution.tolist(), puzzle.maze.links()
        assert "".join(letters.get(cell, "") for cell in route) == "classic"
        assert letters.keys() == raw.keys()
        mended += letters != raw
        # The author's letters are in capitals, and only a word that is all theirs may stay.
        marked = {cell: letter.upper() if cell in route else letter for cell, letter in letters.items()}
        walks = [[route[0]]]
        for walk in walks:
            walks += ([*walk, each] for each in links[walk[-1]] if each not in walk)
        read = " ".join(
            [straight(marked, 9), *("".join(marked.get(at, "") for at in walk) for walk in walks)]
        )
        assert all(word.isupper() for word in re.findall(RUDE.pattern, read, re.IGNORECASE))
    assert 0 < mended < 30
