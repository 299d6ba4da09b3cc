"""A route leads through the whole of a letter, and a long name fills its page."""

from dataclasses import replace

import numpy as np
import pytest

from mazebook import InputError, make_maze
from mazebook.book import making
from mazebook.book.assemble import assemble
from mazebook.config.load import load_config
from mazebook.core.workers import Workers, no_progress
from mazebook.kinds.making import make_puzzle
from tests.output.proof.books import assembled


def puzzle_of(**keys):
    return make_maze(**keys)._single.book.sheets[0].puzzle


def share_passed(puzzle):
    """Return the share of the cells that lie within a fifth of the letter's height of the route."""
    centers = puzzle.grid.centers
    gaps = np.linalg.norm(centers[:, None] - centers[puzzle.solution], axis=-1).min(axis=1)
    return (gaps < puzzle.grid.box.height / 5).mean()


@pytest.mark.parametrize("letter", "SCMO")
def test_a_route_leads_through_its_letter(letter):
    for seed in range(4):
        assert share_passed(puzzle_of(shape={"text": letter}, size=14, seed=seed)) > 0.85


def test_only_a_route_that_cut_across_its_letter_is_changed():
    recipes = [puzzle_of(shape={"text": letter}, size=14).recipe for letter in "SW"]
    pairs = [
        [make_puzzle(replace(recipe, seed=seed, gates=gates)) for gates in ("auto", "left-right")]
        for recipe in recipes
        for seed in "abcdef"
    ]
    kept = [share_passed(old) for new, old in pairs if new.solution.tolist() == old.solution.tolist()]
    assert min(kept) > 0.85 and min(share_passed(old) for _, old in pairs) < 0.7


def sheets_for(folder, names, version=2, **entry):
    (folder / "class.csv").write_text("\n".join(["First name", *names]), "utf-8")
    return assembled(folder, version=version, pages=[{"roster": "class.csv", **entry}]).sheets


def test_a_class_has_one_effort_through_its_letter(tmp_path):
    puzzles = [each.puzzle for each in sheets_for(tmp_path, ["Al", "Bo", "Cy"], shape={"text": "S"}, size=14)]
    efforts = [each.grade.effort for each in puzzles]
    assert min(map(share_passed, puzzles)) > 0.85 and max(efforts) <= min(efforts) * 1.1


def test_a_long_name_fills_its_page_and_its_route_passes_every_line(tmp_path):
    names = {"Charlotte": ["Char", "lotte"], "Anne-Sophie": ["Anne-", "Sophie"]}
    sheets = sheets_for(tmp_path, names, shape={"text": "{first_name}"}, age=7)
    for sheet, lines in zip(sheets, names.values(), strict=True):
        puzzle, box = sheet.puzzle, sheet.puzzle.grid.box
        assert puzzle.recipe.shape.lines == lines
        assert sheet.figure.height_pt > sheet.place.slot.room.height * 0.45
        x, y = (puzzle.grid.centers[puzzle.solution] - box[:2]).T / [[box.width], [box.height]]
        assert np.ptp(x[y < 0.45]) > 0.7 and np.ptp(x[y > 0.55]) > 0.7


def test_a_build_makes_each_name_once_and_as_a_preview_does(tmp_path, monkeypatch):
    sheets = sheets_for(tmp_path, ["Al", "Bo", "Hassan"], shape={"text": "{first_name}"}, age=8)
    made = []
    monkeypatch.setattr(making, "make_puzzle", lambda *job: made.append(job) or make_puzzle(*job))
    tools = making.BuildTools(Workers(1), no_progress, making.Memo(), works_ahead=True)
    built = assemble(load_config(tmp_path / "book.yaml"), tools).sheets
    assert [each.puzzle.id for each in built] == [each.puzzle.id for each in sheets]
    assert len(made) == 3


def test_version_1_keeps_a_long_name_on_one_line(tmp_path):
    (sheet,) = sheets_for(tmp_path, ["Charlotte"], 1, shape={"text": "{first_name}"}, age=7)
    assert sheet.puzzle.recipe.shape.lines == ["Charlotte"]


def test_no_warning_asks_for_a_larger_size_where_the_corridors_are_too_narrow():
    (warning,) = make_maze(shape={"text": "Zoë"}, age=4).warnings
    assert "suits this age" in warning


def test_a_joined_text_is_made_again_from_its_recipe():
    maze = make_maze(shape={"text": ["Ab", "cd"], "joined": True}, size=16)
    assert make_maze(**maze.recipe).id == maze.id
    with pytest.raises(InputError, match="outline: smooth"):
        make_maze(shape={"text": "Ab", "joined": True}, outline="cells")
