"""Every way through a collect maze is listed by brute force, and exactly one must keep its rules."""

import json

import numpy as np
import pytest

from mazebook import InputError, make_maze
from mazebook.config.wording import words
from mazebook.core.geometry import PT_PER_MM
from mazebook.core.words import LANGUAGES
from mazebook.kinds.making import ink_of
from mazebook.maze.worlds.world import LONGEST_TASK
from mazebook.output.proof.run import proof
from tests import books
from tests.kinds.test_marked import GROUNDS
from tests.kinds.ways import ways_through
from tests.output.proof.books import built, copied, editing, line, mazes_of, paint

WORLD = """
like: farm
stories: [{hero: 🐇, goal: 🏠, title: {en: Home}, text: {en: Hop along home.}}]
collect: {item: 🥕, fetch: {en: "Fetch {count} carrots."}, hazard: 🦊, avoid: {en: Mind the fox.}}
"""


def faults(data, way):
    """Return the items that a way misses and the hazards that it meets."""
    return ({*data["items"]} - {*way}) | ({*data["hazards"]} & {*way})


@pytest.mark.parametrize(
    "ground",
    [
        *GROUNDS,
        {"size": 7, "gates": "farthest", "generator": "prim"},
        {"size": 11, "gates": {"start": "center", "chamber": 3}},
        {"size": 7, "grid": "roads"},
        {"size": "10x12", "grid": "roads"},
    ],
    ids=str,
)
def test_of_several_ways_exactly_one_keeps_the_rules_and_it_is_not_the_shortest(as_json, ground):
    for seed, (items, hazards) in enumerate([(5, 0), (1, 1), (4, 2)]):
        data = as_json(kind="collect", seed=seed, items=items, hazards=hazards, **ground)
        ways = ways_through(data)
        assert [way for way in ways if not faults(data, way)] == [data["solution"]]
        assert len(ways) >= 3
        assert min(map(len, ways)) < len(data["solution"])
        assert (len({*data["items"]}), len({*data["hazards"]})) == (items, hazards)
        assert {*data["items"], *data["hazards"]}.isdisjoint((data["start"], data["finish"]))


def test_where_there_is_room_each_item_and_hazard_alone_rules_out_a_way(as_json):
    for seed in range(4):
        data = as_json(kind="collect", size="18x22", items=4, hazards=2, seed=seed)
        broken = [faults(data, way) for way in ways_through(data)]
        assert all({cell} in broken for cell in (*data["items"], *data["hazards"]))


@pytest.mark.parametrize("hazards", [0, 1])
def test_a_four_year_old_gets_five_items_on_wide_roads(tmp_path, hazards):
    maze = make_maze(kind="collect", world="farm", age=4, hazards=hazards)
    assert 12 <= maze._single.book.sheets[0].printed_as(False)[1].corridor_pt / PT_PER_MM <= 20
    maze.save(tmp_path / "maze.json")
    data = json.loads((tmp_path / "maze.json").read_text())
    assert len(data["items"]) == 5
    assert [not faults(data, way) for way in ways_through(data)].count(True) == 1


def test_a_harder_level_takes_more_effort_and_a_recipe_gives_its_puzzle():
    made = [make_maze(kind="collect", size="10x13", difficulty=each) for each in ("easy", "medium", "expert")]
    assert made[0].effort < made[1].effort < made[2].effort
    assert make_maze(**made[1].recipe) == made[1]


def test_the_counts_ramp_and_take_turns(tmp_path):
    book = books.built(tmp_path, "pages: [{kind: collect, size: 10, count: 3, items: 2..6, hazards: [0, 2]}]")
    made = map(book.data, book.mazes)
    assert [(len(data["items"]), len(data["hazards"])) for data in made] == [(2, 0), (4, 2), (6, 0)]


@pytest.mark.parametrize(
    ("keys", "task"),
    [
        ("hazards: 1", "Fetch 5 carrots. Mind the fox. Never touch your own line."),
        ("text: Find 5 socks., hazards: 1", "Find 5 socks.\nNever touch your own line."),
        ("text: Hurry!", "Hurry!\nFetch 5 carrots."),
        ("items: 1", "Collect the little picture on the way. Never touch your own line."),
        ("hazards: 1, markers: {item: 🍎}", "Collect all 5 things on the way. Mind the fox. Never"),
        ("hazards: 1, markers: {hazard: 🐍}", "Fetch 5 carrots. Keep away from anything in a thick ring."),
    ],
)
def test_a_worlds_errand_is_the_task_unless_it_does_not_fit(tmp_path, keys, task):
    config = f"front_matter: []\nanswers: none\npages: [{{kind: collect, world: w.yaml, size: 7, {keys}}}]"
    page = books.built(tmp_path, config, files={"w.yaml": WORLD}, only="html").text("book.html")
    assert task in page
    assert "Hop along" not in page


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_own_sentences_fit_the_room_that_is_kept_for_a_worlds(language):
    printed = words(language, {})
    assert all(len(printed[f"collect{end}"]) <= LONGEST_TASK // 2 for end in ("", "_one", "_hazards"))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (
            {"kind": "collect", "size": 4},
            "size: size 4 has no room for several ways and 5 items.*fewer items",
        ),
        ({"kind": "collect", "items": 0}, "items: .*1"),
        ({"kind": "collect", "braid": 0.5}, 'braid: "kind: collect" cannot use "braid"'),
        ({"hazards": 2}, 'hazards: "kind: maze" cannot use "hazards"; remove it, or write "kind: collect"'),
        ({"markers": {"item": "🥕"}}, 'markers: item and hazard are pictures for "kind: collect"'),
    ],
)
def test_what_cannot_work_is_refused_by_name(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(**keys)


@pytest.mark.parametrize("ink", ["color", "black"])
def test_the_proof_passes_a_sound_book_and_finds_a_missing_item_or_hazard(tmp_path, ink):
    entry = {"kind": "collect", "count": 2, "size": 7, "items": 2, "hazards": 1, "style": ["lines", "tubes"]}
    book = built(tmp_path, ink=ink, front_matter=[], answers="none", pages=[entry | {"per_page": 2}])
    assert proof(book.book, book.folder).findings == ()
    with editing((folder := copied(book, tmp_path)) / "book.pdf") as pdf:
        for sheet, maze, which in zip(book.book.sheets, mazes_of(book), (1, 2), strict=True):
            mark, place = ink_of(sheet.puzzle, *sheet.printed_as(False)).marks[which], maze["puzzle"]
            across = mark.center + place["box"][:2] + np.array([(0, -0.7), (0, 0.7)]) * mark.radius_pt
            paint(pdf, place["page"], line(across, mark.radius_pt * 1.4, "1 1 1"))
    found = [each.message for each in proof(book.book, folder).findings if each.rule == "maze-sign"]
    assert [each.partition(" is wrong")[0] for each in found] == ["in maze 1 item 2", "in maze 2 hazard 1"]


def test_an_answer_key_shows_the_authors_own_item(tmp_path):
    def key_of(item):
        config = f"front_matter: []\npages: [{{kind: collect, size: 6, seed: a, markers: {{item: {item}}}}}]"
        return books.built(tmp_path, config, only="pdf").pixels(2)

    assert (key_of("🍎") != key_of("🥕")).any()
