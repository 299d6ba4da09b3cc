"""A sheet can be matched to its key, and every pupil gets the chapter."""

import re

import pytest

from tests.books import built

CLASS = {"class.csv": "Name\nAda Lee\nBo Lind\nAda Lee\n"}


@pytest.mark.parametrize("title", ["Pack", "Year 1", "Summer 2023"])
def test_worksheets_have_the_numbers_of_their_keys(tmp_path, title):
    config = f"{{title: {title}, name_line: true, answers: separate, pages: [{{count: 3, size: 8}}]}}"
    output = built(tmp_path, config, "pdf")
    assert [page.removeprefix("Name Date ") for page in output.pages()] == [f"{n} {title}" for n in (1, 2, 3)]
    assert re.findall(r"Maze \d", output.pages("answers.pdf")[0]) == ["Maze 1", "Maze 2", "Maze 3"]


def test_a_number_is_printed_once_and_a_key_always_has_it(tmp_path):
    pages = "[{title: Level 1}, {title: 'No. {number}'}, {title: Route 63}, {}]"
    config = f"front_matter: none\nanswers: separate\nwording: {{maze: Puzzle}}\npages: {pages}"
    output = built(tmp_path, config, "pdf")
    assert [page[:-2] for page in output.pages()] == ["Level 1", "No. 2", "3 Route 63", "4 Puzzle"]
    assert "Puzzle 1 Puzzle 2 Puzzle 3 Puzzle 4" in output.pages("answers.pdf")[0]


def test_sheets_with_the_same_name_are_numbered_as_their_keys_are(tmp_path):
    output = built(
        tmp_path, "title: Pack\nanswers: separate\npages: [{roster: class.csv, size: 5}]", "pdf", CLASS
    )
    assert output.pages() == ["Name Ada Lee 1 Pack", "Name Bo Lind Pack", "Name Ada Lee 2 Pack"]
    assert "Ada Lee (1) Bo Lind Ada Lee (2)" in output.pages("answers.pdf")[0]


@pytest.mark.parametrize("more", ["size: 5", "size: 5, per_page: 2", "corridor: 20mm", "age: 4, fit: true"])
def test_every_pupil_has_each_chapter(tmp_path, more):
    pages = "[{chapter: Monday}, {chapter: Tuesday}]"
    config = f"answers: none\ndefaults: {{roster: class.csv, {more}}}\npages: {pages}"
    output = built(tmp_path, config, "pdf", CLASS)
    assert [re.findall(r"\w+day", page) for page in output.pages()] == [["Monday"], ["Tuesday"]] * 3
    assert not [warning for warning in output.warnings if "corridor" in warning]


def test_the_contents_list_a_classs_chapter_once(tmp_path):
    config = "booklet: true\nanswers: none\npages: [{roster: class.csv, size: 5, chapter: Monday}]"
    assert built(tmp_path, config, "pdf", CLASS).pages()[1].count("Monday") == 1
