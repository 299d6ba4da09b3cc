"""Rule grids are solved from their JSON by code that shares nothing with them."""

import re
from collections import Counter

import numpy as np
import pytest

from mazebook import InputError, make_maze
from mazebook.core.notation import plain
from mazebook.kinds.making import ink_of
from mazebook.output.proof.run import proof
from tests import books
from tests.kinds.labelled import CLASS, assert_levels_are_apart, found_after_rubbing_out, stored, window_at
from tests.output.proof.books import built

PINNED = ["7x9 e526e5292aac", "7x8 023869962f3a", "6x7 680df06e3313"]
WORDS = {"right": ["said", "was", "because"], "wrong": ["sayd", "woz", "becaus", "wos"]}


def value(label):
    return sum(map(int, label.replace("− ", "-").replace("+", "").split()))


RULES = [
    ("even", lambda label: label[-1] in "02468"),
    ("odd", lambda label: label[-1] in "13579"),
    ("primes", lambda label: sum(int(label) % each == 0 for each in range(1, int(label) + 1)) == 2),
    ("squares", lambda label: int(label) in np.arange(40) ** 2),
    ({"multiples_of": 7}, lambda label: int(label) % 7 == 0),
    ({"multiples_of": 4}, lambda label: int(label) % 4 == 0),
    ({"equals": 10}, lambda label: value(label) == 10),
    (WORDS, WORDS["right"].__contains__),
    ({"right": ["d"], "wrong": ["b"]}, "d".__eq__),
]


def routes(data, fits):
    """Return every way from start to finish that comes to no square twice."""
    cells = np.array(data["cells"])
    beside = np.abs(cells[:, None] - cells).sum(axis=2) == 1
    beside &= [fits(label) for label in data["labels"]]
    walks = [[data["start"]]]
    for walk in walks:
        walks += ([*walk, each] for each in np.flatnonzero(beside[walk[-1]]).tolist() if each not in walk)
    return [walk for walk in walks if walk[-1] == data["finish"]]


@pytest.mark.parametrize(("rule", "fits"), RULES)
def test_one_route_fits_and_only_the_rule_shows_it(rule, fits):
    wins = []
    for data in stored(20, rule=rule, size="6x7"):
        labels = data["labels"]
        assert all(labels)
        assert fits(labels[data["start"]])
        assert routes(data, fits) == [data["solution"]]
        counts, is_right = Counter(labels), np.array([fits(label) for label in labels])
        clues = np.array(
            [(len(each), sum(map(int, re.findall(r"\d+", each))), counts[each]) for each in labels]
        )
        wins.append(np.sign(clues[is_right, None] - clues[~is_right]).mean(axis=(0, 1)) / 2 + 0.5)
    # How often the longer, the larger and the commoner of a right and a wrong square is the right one.
    assert np.abs(np.mean(wins, axis=0) - 0.5).max() < (0.04 if rule != WORDS else 0.12)


@pytest.mark.parametrize("size", ["4", "4x26", "26x4", "20x26"])
def test_every_size_has_one_route(size):
    for data in stored(3, kind="rule", size=size):
        assert routes(data, RULES[0][1]) == [data["solution"]]


def test_wrong_squares_are_near_misses():
    def wrong(rule, fits):
        return [label for label in stored(1, rule=rule)[0]["labels"] if not fits(label)]

    assert {int(each) % 7 for each in wrong(*RULES[4])} <= {1, 2, 5, 6}
    assert {int(each) % 4 for each in wrong(*RULES[5])} == {2}
    assert {int(each) for each in wrong(*RULES[2]) if int(each) % 2 == 0} <= {4, 6}
    assert {value(each) for each in wrong(*RULES[6])} <= {8, 9, 11, 12}


@pytest.mark.parametrize("keys", [{"age": 5}, {"age": 7, "difficulty": "easy"}, {"size": "4x5"}])
def test_a_route_keeps_off_the_rim_and_turns(keys):
    for data in stored(15, rule="even", **keys):
        cells = np.array(data["cells"])
        route = cells[data["solution"]]
        assert ((route == cells.min(axis=0)) | (route == cells.max(axis=0))).any(axis=1).mean() <= 0.5
        assert np.diff(route, 2, axis=0).any(axis=1).sum() >= 2


@pytest.mark.parametrize("sides", [("right", "wrong"), ("wrong", "right")])
def test_unequal_lists_give_the_items_most_alike_in_length(sides):
    lists = ["said", "was", "they", "where", "because"], ["sed", "woz"]
    sheets = stored(12, rule=dict(zip(sides, lists, strict=True)), size=5)
    assert {frozenset(data["labels"]) for data in sheets} == {
        frozenset(["sed", "woz", "was", other]) for other in ("said", "they")
    }


def test_an_emoji_of_several_code_points_is_as_long_as_any():
    sheets = stored(8, rule={"right": ["🍎", "❤️"], "wrong": ["🐶"]}, size=4)
    assert len({label for data in sheets for label in data["labels"]}) == 3


def test_harder_levels_have_spurs():
    made = assert_levels_are_apart(kind="rule", size="6x7")
    assert [each.grade.traps for each in made[0]] == [0] * 3
    assert all(each.grade.traps for each in made[3] + made[4])


@pytest.mark.parametrize(
    ("rule", "age", "top"), [("even", 5, 10), ("odd", 7, 50), ({"multiples_of": 3}, 8, 36)]
)
def test_age_sets_the_range_and_the_recipe_spells_it(rule, age, top):
    maze = make_maze(rule=rule, age=age)
    assert top * 0.8 <= max(map(int, maze._single.book.sheets[0].puzzle.labels)) <= top
    assert maze.recipe["rule"]["up_to"] == top
    assert make_maze(**maze.recipe) == maze


def test_a_recipe_gives_the_puzzle_that_it_always_has():
    entries = {"kind": "rule"}, {"rule": {"equals": 20}, "age": 9}, {"rule": WORDS, "effort": 45}
    made = [make_maze(**entry) for entry in entries]
    assert [f"{maze.recipe['size']} {maze.id}" for maze in made] == PINNED
    assert all(make_maze(**maze.recipe) == maze for maze in made)
    assert make_maze(rule=WORDS | {"called": "words"}, effort=45, font="andika").id == made[2].id
    assert "each sheet uses 3 from each" in made[2].warnings[0]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"rule": "prims"}, 'did you mean "primes"'),
        ({"rule": {"right": ["a", "b"], "wrong": ["c", "b"]}}, 'rule.wrong: "b" is both right and wrong'),
        ({"rule": {"right": ["❤️"], "wrong": ["❤"]}}, "both right and wrong"),
        ({"rule": {"right": ["a"]}}, '"wrong" is missing'),
        ({"rule": {"right": ["a", " "], "wrong": ["b"]}}, "an item is empty"),
        ({"rule": {"right": "a, b", "wrong": ["c"]}}, r"write \[a, b\]"),
        ({"rule": {"right": ["\u0378"], "wrong": ["c"]}}, r"rule: no font has .*U\+0378"),
        ({"rule": {"right": ["{Word}"], "wrong": ["x"]}}, r"cannot use the mark \{Word\}"),
        ({"rule": {"right": ["x"], "wrong": ["a {name}"]}}, r"cannot use the mark \{name\}"),
        ({"rule": {"multiples_of": [2, 5]}}, r"list of rules.*\[\{multiples_of: 2\}, \{multiples_of: 5\}\]"),
        ({"rule": {"multiples_of": 1}}, "from 2 to 250"),
        ({"rule": {"multiples_of": 7, "up_to": 14}}, "rule.up_to: .*raise up_to"),
        ({"rule": {"multiples_of": 7, "equals": 14}}, "not one rule"),
        ({"rule": "even", "size": 3}, "size: .*from 4 to 26"),
        ({"rule": "even", "grid": "hex"}, '"kind: rule" cannot use "grid"'),
        ({"rule": "even", "shape": "heart"}, '"kind: rule" cannot use "shape"'),
    ],
)
def test_what_it_cannot_do_is_refused_by_name(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(**keys)


@pytest.mark.parametrize(
    ("rule", "language", "said"),
    [
        ({"multiples_of": 7}, "en", "Step only on multiples of 7."),
        ({"equals": 10}, "de", "Geh nur über Felder, die 10 ergeben."),
        ("primes", "fr", "par les nombres premiers."),
        (WORDS, "es", "Pisa solo «said, was, because»."),
        (WORDS | {"called": "real words"}, "en", "Step only on real words."),
    ],
)
def test_the_instruction_says_the_rule_on_one_line(rule, language, said):
    (sheet,) = make_maze(rule=rule, language=language, size=4, paper="a4")._single.book.sheets
    assert said in sheet.text
    assert sheet.place.slot.text.height < 2 * sheet.place.slot.type_pt


def test_a_class_gets_different_puzzles_of_equal_effort(tmp_path):
    output = books.built(tmp_path, "pages: [{rule: odd, age: 5, roster: c.csv}]", files={"c.csv": CLASS})
    assert len({maze["id"] for maze in output.mazes}) == 12
    assert len({maze["effort"] for maze in output.mazes}) == 1


def test_a_step_onto_a_wrong_square_is_explained():
    (sheet,) = make_maze(rule="even", size=4)._single.book.sheets
    labels, barred = sheet.puzzle.labels, ink_of(sheet.puzzle, *sheet.printed_as(False)).play().barred
    steps = [(a, b) for a in range(16) for b in range(16) if abs(a % 4 - b % 4) + abs(a // 4 - b // 4) == 1]
    assert [each[:2] for each in barred] == [
        (a, b) for a, b in steps if int(labels[a]) % 2 < int(labels[b]) % 2
    ]
    assert all(why.it == labels[to] for _, to, why in barred)


def test_the_proof_finds_a_missing_number_picture_or_route(tmp_path):
    marked = {"right": ["[clock 9:00]", r"$\sqrt{x}$"], "wrong": ["[bar 1/3]", "[sum 2 − 1 🐟]"]}
    rules = ["even", {"right": ["🐶"], "wrong": ["🍎"]}, marked]
    pages = [{"rule": rules, "size": 4, "per_page": 4, "count": 3}]
    pages[0]["colors"] = [{"wall": "white", "background": "black", "accent": "orange"}, {"wall": "black"}]
    book = built(tmp_path, paper="a5", front_matter=[], pages=pages)
    assert proof(book.book, book.folder).findings == ()

    def square(sheet, figure):
        return window_at(figure, sheet.puzzle.grid.centers[6], 0.7, 0.7)

    def landing(sheet, figure):
        return window_at(figure, sheet.puzzle.grid.centers[sheet.puzzle.solution[2]], 1, 1)

    assert found_after_rubbing_out(book, tmp_path / "a", "puzzle", square) == [
        f'in maze {sheet.number} the "{plain(sheet.puzzle.labels[6])}" in row 2, column 3'
        for sheet in book.book.sheets
    ]
    found = found_after_rubbing_out(book, tmp_path / "b", "answer", landing)
    assert [each[:20] for each in found] == [f"in the key of maze {number}" for number in (1, 2, 3)]
