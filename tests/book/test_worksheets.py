"""Each pupil of a class list gets their own sheets."""

import json
from itertools import pairwise

import numpy as np
import pytest

from mazebook import InputError
from mazebook.kinds.making import make_puzzle
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.trail import Trail, lay_trail
from tests.books import built, is_colored

NAMES = ["Ada Ash", "Bo Beech", "Zoë Cedar", "Ravi Dune", "Émile Elm", "Sam Fir", "Sam Fir"]


def sheets(folder, names=NAMES, entry="size: 12x15", head="", only="svg"):
    config = f"answers: separate\n{head}\npages: [{{roster: class.csv, {entry}}}]"
    return built(folder, config, only, {"class.csv": "\n".join(names)})


def ids(output):
    return [maze["id"] for maze in output.mazes]


@pytest.mark.parametrize(
    "entry", ["size: 12x15", "difficulty: hard, size: 14, grid: hex", "age: 5", "effort: 90"]
)
def test_every_pupil_has_their_own_equally_hard_maze(tmp_path, entry):
    output = sheets(tmp_path, entry=entry)
    assert [maze["name"] for maze in output.mazes] == NAMES
    assert len(set(ids(output))) == len(NAMES)
    (target,) = {maze["recipe"]["effort"] for maze in output.mazes}
    assert all(abs(maze["effort"] - target) <= max(1, target * 0.025) for maze in output.mazes)


def test_the_list_changes_neither_other_mazes_nor_the_target(tmp_path):
    whole = sheets(tmp_path).mazes
    fewer = sheets(tmp_path, ["New Pupil", *NAMES[2:]]).mazes
    assert [maze["id"] for maze in fewer[1:]] == [maze["id"] for maze in whole[2:]]
    assert fewer[0]["recipe"]["effort"] == whole[0]["recipe"]["effort"]


def test_another_seed_gives_another_set(tmp_path):
    assert not set(ids(sheets(tmp_path))) & set(ids(sheets(tmp_path, head="seed: week 2")))


def test_levels_differ_in_effort_and_not_in_looks(tmp_path):
    rows = ["Name,Level", "Ada,support", "Bo,core", "Cy,stretch"]
    output = sheets(tmp_path, rows, "count: 1", only="pdf")
    assert all(a["effort"] < b["effort"] for a, b in pairwise(output.mazes))
    assert len({maze["size"] for maze in output.mazes}) == 1
    assert [
        page.replace(name, "") for page, name in zip(output.pages(), ("Ada", "Bo", "Cy"), strict=True)
    ] == [output.pages()[0].replace("Ada", "")] * 3
    heads = [output.pixels(page)[:150, 900:] for page in (1, 2, 3)]
    assert np.array_equal(heads[0], heads[2]), "stars would tell the level"


def test_packets_are_collated_across_entries(tmp_path):
    config = "defaults: {roster: class.csv}\npages: [{count: 2, size: 6}, {size: 8}]"
    mazes = built(tmp_path, config, files={"class.csv": "Ada\nBo"}).mazes
    assert [(maze["name"], maze["size"]) for maze in mazes] == [
        (name, size) for name in ("Ada", "Bo") for size in "668"
    ]


def test_same_maze_gives_everyone_one_maze(tmp_path):
    config = "pages: [{roster: {file: class.csv, same_maze: true}, count: 2, size: 9}]"
    found = ids(built(tmp_path, config, files={"class.csv": "Ada\nBo\nCy"}))
    assert found == found[:2] * 3
    assert found[0] != found[1]


def test_the_marking_sheet_has_every_key_and_the_pupils_files_none(tmp_path):
    output = sheets(tmp_path, entry='size: 10, title: "For {name}"', head="theme: minimal", only="pdf,html")
    assert all(f"For {name}" in page for name, page in zip(NAMES, output.pages(), strict=True))
    (marking,) = output.pages("answers.pdf")
    assert " ".join(NAMES[:-2]) + " Sam Fir (1) Sam Fir (2)" in marking
    assert is_colored(output.pixels(1, "answers.pdf")).any()
    assert not any(is_colored(output.pixels(page, scale=1)).any() for page in range(1, len(NAMES) + 1))
    assert 'class="answer"' in output.text("answers.html")
    assert 'class="answer"' not in output.text("book.html")


def test_name_shaped_mazes_vary_their_size_to_match(tmp_path):
    output = sheets(
        tmp_path, ["Al Ash", "Maria Beech", "Charlotte Elm", "李明"], 'shape: {text: "{first_name}"}'
    )
    assert [maze["recipe"]["shape"] for maze in output.mazes] == [
        {"text": "Al"},
        {"text": "Maria", "joined": True},
        {"text": ["Char", "lotte"], "joined": True},
        "rectangle",
    ]
    efforts = [maze["effort"] for maze in output.mazes]
    assert max(efforts) < min(efforts) * 1.11
    assert any("李明 gets a plain maze" in warning for warning in output.warnings)


@pytest.mark.parametrize("names", [False, True])
def test_names_reach_the_site_only_when_asked_for(tmp_path, names):
    entry = 'size: 6, title: "{name}!", text: "Go, {first_name}"'
    output = sheets(tmp_path, ["Quillon Ash", "Wynstan Elm"], entry, f"site: {{names: {names}}}", "site")
    files = [file for file in (output.folder / "site").rglob("*") if file.is_file()]
    texts = [
        " ".join(output.pages(file)) if file.suffix == ".pdf" else file.read_text("latin-1") for file in files
    ]
    assert any("Quillon" in text for text in texts) == names


def test_a_name_shaped_maze_stays_off_the_site(tmp_path):
    with pytest.raises(InputError, match="names: true"):
        sheets(tmp_path, ["Al"], 'shape: {text: "{name}"}', "site: true", "site")


def test_a_trail_spells_its_word_along_the_route(tmp_path):
    pages = "[{size: 12, trail: ELEPHANT}, {size: 12, trail: {count_by: 3}}]"
    output = built(tmp_path, f"defaults: {{decoys: all}}\npages: {pages}", "pdf")
    passed = []
    for maze in output.mazes:
        data = output.data(maze)
        labels = dict(data["trail"])
        passed.append([labels.pop(cell) for cell in data["solution"] if cell in labels])
        assert len(labels) >= len(passed[-1]), "decoys"
    assert passed == [list("ELEPHANT"), [str(3 * n) for n in range(1, 11)]]
    assert ["ELEPHANT" in page for page in output.pages()] == [False, False, False, True]


def test_the_order_of_a_trails_labels_gives_nothing_away():
    labels = lay_trail(make_puzzle(Recipe(Size(12))), Trail.spelling("ELEPHANT"))
    assert list(labels) == sorted(labels)


def test_a_route_too_short_for_its_trail_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"book.yaml:3: pages\[0\].trail: the route has room for"):
        built(tmp_path, "pages:\n  - size: 3\n    trail: HIPPOPOTAMUSES")


def printed_corridor_mm(output):
    """The narrowest white gap between walls, along every row of cells."""
    maze = output.mazes[0]
    left, top, right, bottom = (round(side * 4) for side in maze["puzzle"]["box"])
    dark = output.pixels(maze["puzzle"]["page"], scale=4)[top:bottom, left:right].max(axis=-1) < 128
    rows = int(maze["size"].split("x")[1])
    gaps = np.concatenate(
        [np.diff(np.flatnonzero(dark[int((row + 0.5) * len(dark) / rows)])) - 1 for row in range(rows)]
    )
    return gaps[gaps > 0].min() / 4 / 72 * 25.4


@pytest.mark.parametrize(
    ("paper", "per_page", "wanted"), [("a4", 1, 15), ("letter", 4, 6), ("a5 landscape", 2, 4)]
)
def test_corridor_sets_the_size_and_is_kept_on_paper(tmp_path, paper, per_page, wanted):
    entry = f"corridor: {wanted}mm, per_page: {per_page}, difficulty: hard, markers: none"
    output = built(tmp_path, f"paper: {paper}\npages: [{{{entry}}}]", "pdf")
    assert wanted - 0.15 <= printed_corridor_mm(output) < wanted * 1.15


def test_a_size_that_breaks_the_corridor_is_refused(tmp_path):
    with pytest.raises(InputError, match="under the 10mm asked for"):
        built(tmp_path, "pages: [{size: 30x40, corridor: 10mm}]")


def test_a_corridor_that_needs_too_many_cells_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"corridor: .* limit of 1,000,000 cells"):
        built(tmp_path, "paper: a0\npages: [{corridor: 0.5mm}]")


def test_older_solvers_get_more_cells_and_no_age_is_cramped(tmp_path):
    output = built(
        tmp_path, f"paper: a4\npages: [{{count: 12, age: {json.dumps([*range(3, 14), 'adult'])}}}]"
    )
    assert all(len(output.data(a)["cells"]) < len(output.data(b)["cells"]) for a, b in pairwise(output.mazes))
    assert not output.warnings


def test_copier_sheets_have_names_cut_lines_and_no_title_page(tmp_path):
    output = built(
        tmp_path, "name_line: true\nanswers: none\npages: [{count: 4, per_page: 4, size: 8}]", "pdf"
    )
    (page,) = output.pages()
    assert page.count("Name") == page.count("Date") == 4
    dark = output.pixels(1).max(axis=-1) < 200
    height, width = dark.shape
    assert dark[:, width // 2 - 2 : width // 2 + 4].any(axis=1).mean() > 0.3
    assert dark[height // 2 - 2 : height // 2 + 4].any(axis=0).mean() > 0.3
