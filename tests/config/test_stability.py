"""What stays the same, for whole configs. A pinned id that changes means that every user's book has."""

import json
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from scipy.stats import spearmanr

from mazebook import InputError, build_book
from mazebook.book import making
from mazebook.book.assemble import assemble
from mazebook.book.making import Memo
from mazebook.core.workers import Workers, no_progress
from tests.books import built

PAGES = [
    {"count": 2, "size": "6x8"},
    {"count": 3, "size": "5..9", "difficulty": "easy..hard", "generator": ["kruskal", "wilson"]},
    {"effort": 60, "gates": "corners"},
    {"age": 5, "braid": "30%", "weave": 0.5},
    {"grid": ["hex", "polar"], "count": 2, "size": 5},
    {"shape": ["heart", {"emoji": "sauropod"}, {"text": "Zoë"}], "count": 3, "size": 36},
    {"size": 7, "seed": "own", "count": 2, "reroll": [2]},
]
PINNED = [
    "6b610875c601",
    "589a7b8f7657",
    "0c74f5e177e7",
    "7a296299166c",
    "edf95dd5ce11",
    "ee1eeda73de7",
    "d16117b1599a",
    "8474a351a8ad",
    "88ff06378ebf",
    "f9ef67a2024b",
    "87f771e9badd",
    "520ab1d52755",
    "033394dd2bb3",
    "2b8e0d3051db",
]
PINNED_CLASS = ["e95f5389f672", "24a7b9a05b52"]


@pytest.fixture
def puzzles(load):
    def made(pages, **book):
        config = load(json.dumps({"version": 1, "seed": 2026, **book, "pages": pages}))
        return [
            each.puzzle
            for each in assemble(config, making.BuildTools(Workers(1), no_progress, Memo())).sheets
        ]

    return made


@pytest.fixture
def ids(puzzles):
    return lambda pages, **book: [puzzle.id for puzzle in puzzles(pages, **book)]


def test_version_1_gives_these_mazes(ids):
    assert ids(PAGES) == PINNED


def test_a_class_gets_these_mazes_whoever_joins_it(ids):
    Path("class.csv").write_text("Name\nAda\nBo\n")
    assert ids([{"roster": "class.csv", "size": 8}]) == PINNED_CLASS
    Path("class.csv").write_text("Name\nCy\nBo\nAda\n")
    assert ids([{"roster": "class.csv", "size": 8}])[:0:-1] == PINNED_CLASS


@pytest.mark.parametrize(
    "book",
    [
        {"title": "Another", "subtitle": "Name", "author": "Me", "language": "de", "version": 1},
        {"paper": "a4 landscape", "theme": "kids", "font": "young-serif", "colors": {"wall": "navy"}},
        {"answers": "after", "single_sided": True, "front_matter": ["title", "contents"], "ink": "black"},
        {"defaults": {"style": "tubes", "wall": "1pt", "markers": "labels", "per_page": 2}},
        {"defaults": {"title": "Go {number}", "text": "Run!", "chapter": "One", "trail": "GO"}},
        {"defaults": {"generator": "Backtracker", "grid": "square", "difficulty": "any", "braid": 0}},
    ],
)
def test_looks_names_and_spelled_out_defaults_change_no_maze(ids, book):
    assert ids(PAGES, **book) == PINNED


def test_another_seed_changes_every_maze_without_a_seed_of_its_own(ids):
    other = ids(PAGES, seed=2027)
    assert set(other) & set(PINNED) == set(PINNED[-2:])


def test_an_absent_seed_is_0(load):
    assert load("pages: [{}]").settings.seed == "0"
    assert load("seed: 5\npages: [{}]", seed="0").settings.seed == "0"


def test_entries_can_be_moved_and_removed(ids):
    assert sorted(ids(PAGES[::-1])) == sorted(PINNED)
    assert ids(PAGES[1:]) == PINNED[2:]


@pytest.mark.parametrize(
    ("added", "kept"),
    [
        ({"size": 7}, {"size": 6}),
        ({"size": 6, "seed": 1}, {"size": 6}),
        ({"size": 6, "generator": "prim"}, {"size": 6}),
        ({"corridor": "20mm"}, {"corridor": "15mm"}),
        ({"corridor": "20mm"}, {}),
        ({"age": 4}, {"age": 5}),
        ({"shape": "oval.png", "size": 12}, {"shape": "wedge.png", "size": 12}),
        ({"roster": "a.csv", "size": 6}, {"roster": "b.csv", "size": 6}),
    ],
)
def test_adding_an_entry_changes_no_maze_of_one_with_other_settings(ids, added, kept):
    Path("a.csv").write_text("Name\nAda\n")
    Path("b.csv").write_text("Name\nBo\n")
    draw_shapes()
    assert ids([added, kept])[1:] == ids([kept])


def draw_shapes():
    for name, end in (("oval.png", 360), ("wedge.png", 270)):
        image = Image.new("L", (100, 100), 255)
        ImageDraw.Draw(image).pieslice((5, 5, 95, 95), 0, end, fill=0)
        image.save(name)


def test_renaming_an_image_changes_no_maze(ids):
    draw_shapes()
    Image.open("oval.png").save("egg.bmp")
    assert ids([{"shape": "egg.bmp", "size": 12}]) == ids([{"shape": "oval.png", "size": 12}])


def test_a_larger_count_keeps_the_mazes_that_were_there(ids):
    entry = {"size": 6, "difficulty": "hard", "generator": ["dfs", "prim"]}
    few = ids([{**entry, "count": 3}])
    assert ids([{**entry, "count": 6}])[:3] == few
    assert ids([{**entry, "count": "fill"}], max_pages=10)[:3] == few


def test_reroll_replaces_one_maze_and_can_do_so_again(ids):
    rolls = [ids([{"size": 6, "count": 3, "reroll": [2] * times}]) for times in range(3)]
    assert [len(set(column)) for column in zip(*rolls, strict=True)] == [1, 3, 1]


def test_a_repeat_is_replaced_and_the_earlier_maze_stays(ids):
    entry = {"size": 6, "seed": 1}
    first, second, third = ids([entry, entry, {**entry, "gates": "left-right"}])
    assert [first] == ids([entry])
    assert len({first, second, third}) == 3


def test_a_tiny_grid_gives_each_of_its_mazes_once_and_then_says_so(ids):
    # The 192 spanning trees of a 3x3 grid are 28 when mirrored and rotated ones count as the same.
    entry = {"size": 3, "generator": "wilson"}
    assert len(set(ids([{**entry, "count": 28}]))) == 28
    with pytest.raises(InputError, match=r"pages\[0\].count: size 3 has too few .* maze 29"):
        ids([{**entry, "count": 29}])


def test_a_second_volume_avoids_the_first(ids):
    pages = [{"size": 6, "count": 3}]
    first = ids(pages)
    build_book("book.yaml", "volume-1", only=["svg"])
    assert not set(ids(pages, avoid="volume-1/manifest.json")) & set(first)


@pytest.mark.slow
def test_any_number_of_jobs_gives_the_same_bytes(load, monkeypatch):
    monkeypatch.setattr(making, "WORTH_WORKERS", 0)
    load(json.dumps({"seed": 2026, "pages": PAGES[:5]}))
    one, two = (build_book("book.yaml", f"jobs-{jobs}", jobs=jobs) for jobs in (1, 2))
    assert {"book.pdf", "book.html", "001.svg"} <= {file.name for file in one.files}
    assert [file.read_bytes() for file in one.files] == [file.read_bytes() for file in two.files]


@pytest.mark.parametrize(
    "entry",
    [
        *({"generator": name} for name in ("dfs", "hunt-and-kill", "prim", "kruskal", "wilson")),
        {"difficulty": "easy..medium"},
        {"difficulty": "hard..expert", "generator": "kruskal"},
        {"size": "10x12..20x24", "difficulty": "medium..expert"},
        {"size": None, "difficulty": "beginner..medium"},
        {"size": 8, "grid": "polar"},
        {"size": None, "difficulty": None, "effort": "40..200"},
    ],
    ids=str,
)
def test_effort_rises_along_a_ramp(puzzles, entry):
    entry = {"count": 16, "size": 15, "difficulty": "easy..expert", **entry}
    made = puzzles([{key: value for key, value in entry.items() if value}])
    assert spearmanr(range(16), [puzzle.grade.effort for puzzle in made]).statistic >= 0.9


def test_a_ramp_can_fall(puzzles):
    efforts = [
        each.grade.effort for each in puzzles([{"count": 4, "size": 12, "difficulty": "expert..easy"}])
    ]
    assert efforts == sorted(set(efforts), reverse=True)


def test_corridor_gives_the_sizes_that_it_always_has(tmp_path):
    """These follow from the page's layout, so moving a heading or a margin can change users' mazes."""
    pages = [
        {"count": 6, "grid": ["square", "hex", "triangle", "polar", "octagon", "organic"]},
        {"shape": "heart"},
        {"style": "tubes", "markers": "labels"},
        {"per_page": 4, "text": "Go", "trail": "CAT"},
    ]
    book = {"version": 1, "paper": "a4", "defaults": {"corridor": "6mm"}, "pages": pages}
    output = built(tmp_path, json.dumps(book))
    assert [maze["size"] for maze in output.mazes] == [
        "27x35",
        "15x22",
        "31x23",
        "10",
        "11x14",
        "12x15",
        "25",
        "19x24",
        "13x11",
    ]
