"""A rebuild says which mazes are new, and its advice brings the others back."""

import json
import re

import pytest

import mazebook
from mazebook.output.previous_build import mazes_in_words


class Project:
    def __init__(self, folder):
        self.folder = folder
        (folder / "class.csv").write_text("Name\nAda\nBo\n")

    def build(self, pages, head="version: 2\n"):
        (self.folder / "book.yaml").write_text(f"{head}pages:\n{pages}", "utf-8")
        self.result = mazebook.build_book(self.folder / "book.yaml", self.folder / "out", only=["svg"])
        return [file.read_text("utf-8") for file in sorted((self.folder / "out/mazes").glob("*.json"))]

    def forget(self, *fields):
        """Make the manifest like one that an earlier release wrote."""
        file = self.folder / "out/manifest.json"
        manifest = json.loads(file.read_text("utf-8"))
        file.write_text(json.dumps({key: value for key, value in manifest.items() if key not in fields}))

    @property
    def advice(self):
        (warning,) = (each for each in self.result.warnings if "seed: " in each)
        return re.search("seed: .*", warning)[0]


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.mark.parametrize("forgotten", [(), ("version", "seed")])
def test_one_picture_can_be_corrected_and_the_other_mazes_kept(project, forgotten):
    entry = "  - size: 5\n  - count: 4\n    size: 12\n    shape: [heart, circle, {}, diamond]\n"
    first = project.build(entry.format("hexagon"))
    assert project.result.changes == ""
    project.forget(*forgotten)
    second = project.build(entry.format("triangle"))
    assert project.result.changes == "New since the last build: mazes 2 to 5."
    assert re.search(r"book.yaml:4: pages\[1\]: .* keep mazes 2, 3 and 5 ", project.result.warnings[0])
    assert project.build(entry.format("triangle") + f"    {project.advice}") == [
        *first[:3],
        second[3],
        first[4],
    ]
    assert project.result.warnings == ()


def test_the_advice_allows_for_a_shorter_list_and_a_reroll(project):
    first = project.build("  - {count: 3, size: [6, 7, 8], reroll: [3]}")
    project.build("  - {count: 2, size: [6, 8], reroll: [2]}")
    assert 'in place of its "reroll"' in project.result.warnings[0]
    assert project.build(f"  - {{count: 2, size: [6, 8], {project.advice}}}") == [first[0], first[2]]


def test_a_class_keeps_its_other_sheets(project):
    entry = "  - roster: class.csv\n    count: 2\n    size: [7, {}]\n"
    first = project.build(entry.format(8))
    project.build(entry.format(9))
    assert project.build(entry.format(9) + f"    {project.advice}")[::2] == first[::2]


@pytest.mark.parametrize(
    ("pages", "head", "changes"),
    [
        ("  - {size: 6, count: 3, reroll: [2]}\n  - size: 7", "", "maze 2"),
        ("  - {size: 6, count: 3}\n  - {size: 7, reroll: [1]}", "", "maze 4"),
        ("  - {size: 6, count: 3}\n  - {size: 7, trail: GO}", "", "maze 4"),
        ("  - {size: 6, count: 3}\n  - size: 7", "seed: other\n", "mazes 1 to 4"),
        ("  - size: 9\n  - size: 7\n  - {size: 6, count: 3}", "", "maze 1"),
        ("  - {size: 7, style: tubes}\n  - {size: 6, count: 2}", "", ""),
    ],
)
def test_a_change_that_was_asked_for_is_named_and_is_no_warning(project, pages, head, changes):
    project.build("  - {size: 6, count: 3}\n  - size: 7")
    project.build(pages, f"version: 2\n{head}")
    assert project.result.changes == (changes and f"New since the last build: {changes}.")
    assert project.result.warnings == ()


def test_no_version_means_version_2(project):
    pages = "  - {count: 6, difficulty: beginner}\n  - {shape: heart, age: 6, trail: GO}"
    assert project.build(pages, "") == project.build(pages) != project.build(pages, "version: 1\n")
    made = [mazebook.make_maze(shape="heart", size=9, version=each) for each in (None, 2, 1)]
    assert [(each.recipe["fair"], each.recipe["outline"]) for each in made] == [
        *[(True, "smooth")] * 2,
        (False, "cells"),
    ]


def test_an_older_build_stops_a_config_with_no_version_even_if_only_its_decoys_would_change(project):
    pages = "  - {size: 12, fair: false, difficulty: easy, trail: GARDEN}"
    project.build(pages, "version: 1\n")
    project.forget("version", "seed")
    with pytest.raises(mazebook.InputError, match="would change maze 1 of the book"):
        project.build(pages, "")


def test_an_older_build_that_would_not_change_stops_nothing(project):
    first = project.build(pages := "  - {size: 6, fair: false}", "version: 1\n")
    project.forget("version", "seed")
    assert project.build(pages, "") == first


def test_numbers_are_named_in_runs():
    assert mazes_in_words([12, 1, 4, 5, 6, 7, 9, 10]) == "mazes 1, 4 to 7, 9, 10 and 12"
