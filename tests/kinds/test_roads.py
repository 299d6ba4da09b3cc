"""The kinds are made on roads, and checked from their JSON against their own rules and those of roads."""

import json
import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from scipy.stats import chisquare

from mazebook import InputError, make_maze
from mazebook.config.wording import words
from mazebook.kinds.making import make_puzzle
from mazebook.kinds.registry import KINDS, all_examples, needed_examples
from mazebook.output.proof.run import proof
from tests import books
from tests.kinds.test_marked import assert_is_shortest, steps_from
from tests.kinds.ways import exits, ways_through
from tests.output.proof.books import built

ON_ROADS = ["keys", "one-way", "which", "collect"]


@pytest.fixture
def samples(as_json):
    def each(**keys):
        for size, seed in [("5x6", 0), ("5x6", 1), ("8x9", 2), ("8x9", 3), ("13x15", 4)]:
            yield as_json(grid="roads", size=size, seed=seed, **keys)

    return each


def assert_keeps_the_rules_of_roads(data):
    cells, onward = np.array(data["cells"]), exits(data)
    gates = {*data.get("starts", [data["start"]]), data["finish"]}
    for place, around in onward.items():
        headings = [math.degrees(math.atan2(*(cells[other] - cells[place]))) for other in around]
        angles = sorted(round(abs((a - b + 180) % 360 - 180)) for a, b in combinations(headings, 2))
        assert angles in ([], [120], [180], [120, 120, 120], [60, 120, 180])
        assert len(around) > 1 or place in gates or len(onward[around[0]]) == 2


def test_every_key_on_roads_is_needed(samples):
    for data in samples(kind="keys", keys=2):
        assert_keeps_the_rules_of_roads(data)
        start, doors, keys = data["start"], data["doors"], data["keys"]
        assert_is_shortest(data, steps_from(data, start, doors=doors, keys=keys))
        assert len(keys) == 2
        assert all(data["finish"] not in steps_from(data, start, doors=doors, keys=[key]) for key in keys)


def test_arrows_on_roads_bar_a_short_cut_and_trap_nobody(samples):
    for data in samples(kind="one-way"):
        assert_keeps_the_rules_of_roads(data)
        start, finish, against = data["start"], data["finish"], [[b, a] for a, b in data["arrows"]]
        ahead, behind = steps_from(data, start, against), steps_from(data, finish, data["arrows"])
        assert_is_shortest(data, ahead)
        assert steps_from(data, start)[finish] < ahead[finish] * 0.9
        assert ahead.keys() <= behind.keys()
        assert sum(ahead[cell] + behind[cell] == ahead[finish] for cell in ahead) == len(data["solution"])


def test_of_the_starts_along_the_top_one_gets_there_and_the_others_go_far(samples):
    for data in samples(kind="which"):
        assert_keeps_the_rules_of_roads(data)
        reach = {start: steps_from(data, start) for start in data["starts"]}
        assert [start for start in reach if data["finish"] in reach[start]] == [data["start"]]
        assert min(max(steps.values()) + 1 for steps in reach.values()) >= len(data["solution"]) / 2
        assert {data["cells"][start][1] for start in reach} == {min(y for _, y in data["cells"])}


def test_every_start_on_roads_is_as_likely_to_be_the_right_one(as_json):
    made = (as_json(kind="which", grid="roads", size="7x8", seed=seed) for seed in range(36))
    wins = Counter(data["starts"].index(data["start"]) for data in made)
    assert chisquare([wins[at] for at in range(3)]).pvalue > 0.001


@pytest.mark.parametrize("keys", [{"kind": "collect", "hazards": 1, "items": 3}, {"braid": 1}], ids=str)
def test_loops_keep_the_rules_of_roads(samples, keys):
    for data in samples(**keys):
        assert_keeps_the_rules_of_roads(data)


def test_a_trail_lies_on_the_roads_and_loops_leave_it_one_route(samples):
    for data in samples(trail="CAT", braid=1, weave=0.5):
        labels = dict(data["trail"])
        assert all(len(exits(data)[place]) > 1 for place in labels.keys() - {*data["solution"]})
        assert "".join(labels.get(place, "") for place in data["solution"]) == "CAT"
        assert ways_through(data) == [data["solution"]]


@pytest.mark.parametrize("kind", ["maze", *ON_ROADS])
def test_levels_on_roads_rise_and_a_recipe_gives_its_puzzle(kind):
    made = [make_maze(kind=kind, world="farm", size="7x8", difficulty=level) for level in ("easy", "hard")]
    assert made[0].effort < made[1].effort
    assert make_maze(**made[1].recipe).id == made[1].id
    assert "generator" not in made[1].recipe


def test_a_class_on_roads_gets_different_mazes_at_its_levels(tmp_path):
    names = "Name,Level\n" + "\n".join(
        f"Ann {letter}son,{level}" for letter, level in zip("ABCD", "aabb", strict=True)
    )
    config = "pages: [{grid: roads, size: 8, roster: c.csv, levels: {a: {effort: 55}, b: {effort: 75}}}]"
    mazes = books.built(tmp_path, config, files={"c.csv": names}).mazes
    assert len({maze["id"] for maze in mazes}) == 4
    assert np.allclose([maze["effort"] for maze in mazes], [55, 55, 75, 75], rtol=0.05)


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind not in ("maze", *ON_ROADS)])
@pytest.mark.parametrize(("key", "value"), [("grid", "roads"), ("world", "farm")])
def test_any_other_kind_is_refused_by_name(kind, key, value):
    with pytest.raises(InputError, match=f'{key}: "kind: {kind}" cannot'):
        make_maze(kind=kind, **{key: value})


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"difficulty": "fiendish"}, "difficulty: roads go up to expert"),
        ({"effort": 5000}, "effort: roads have an effort of at most"),
        ({"effort": 3}, "effort 3 is out of reach for roads"),
        ({"corridor": "25mm"}, r"corridor: .*the most is 1\d"),
    ],
)
def test_what_roads_cannot_give_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(world="farm", **keys)


@pytest.mark.parametrize("default", ["world: farm", "grid: roads"])
def test_roads_in_the_defaults_pass_over_the_kinds_that_cannot_have_them(tmp_path, default):
    pages = "{kind: floors, size: 6}, {kind: jump, size: 4}, {kind: [keys, floors], size: 7, count: 2}"
    mazes = books.built(tmp_path, f"defaults: {{{default}}}\npages: [{pages}]").mazes
    assert [maze["grid"] for maze in mazes] == ["square", "square", "roads", "square"]


def test_roads_are_explained_with_roads_and_each_rule_once(tmp_path):
    examples = all_examples()
    puzzles = {
        name: make_puzzle(each.recipe) for name, each in examples.items() if each.recipe.grid == "roads"
    }
    assert puzzles["road bridges"].maze.crossings
    assert needed_examples(puzzles.values()) == [*puzzles]
    both = needed_examples([*puzzles.values(), make_puzzle(examples["keys"].recipe)])
    assert {"plain", "roads"} <= {*both}
    assert len({examples[name].phrase for name in both}) == len(both)
    config = json.dumps({"front_matter": ["how-to-play"], "pages": [{"grid": "roads", "size": 6}]})
    page, printed = books.built(tmp_path, config, only="html").text("book.html"), words("en", {})
    assert (printed["how_roads"] in page, printed["how_route"] in page) == (True, False)


@pytest.mark.parametrize("ink", ["color", "black"])
def test_the_proof_passes_every_kind_in_a_world(tmp_path, ink):
    pages = [{"kind": ON_ROADS, "count": 4, "world": "farm", "size": "7x8", "hazards": 1}]
    book = built(tmp_path, ink=ink, front_matter=[], pages=pages)
    assert proof(book.book, book.folder).findings == ()
