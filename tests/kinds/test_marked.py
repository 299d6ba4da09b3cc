"""Keys, one-way, floors and which are solved from their JSON by code that shares nothing with them."""

import json
from collections import Counter, deque
from itertools import pairwise

import numpy as np
import pytest
from scipy.stats import chisquare

from mazebook import InputError, make_maze
from mazebook.config.wording import words
from mazebook.core.words import LANGUAGES
from mazebook.kinds.making import ink_of
from mazebook.output.proof.run import proof
from tests import books
from tests.output.proof.books import built, copied, editing, line, mazes_of, paint, placed

MARKED = ["keys", "one-way", "floors", "which"]
GROUNDS = [
    {"size": "12x15"},
    {"size": 12, "grid": "hex"},
    {"size": "20x12", "grid": "triangle"},
    {"size": 7, "grid": "polar"},
    {"size": 9, "grid": "octagon"},
    {"size": 12, "grid": "organic"},
    {"size": 16, "shape": "heart"},
    {"size": 14, "shape": "circle", "grid": "contour"},
]
PINNED = {
    "keys": ["f174eb90cb34", "712e12141a46"],
    "one-way": ["951a903ee352", "42a176e18dc6"],
    "floors": ["8024ce8214b2", "f031a8d411a2"],
    "which": ["40dcc4e7db05", "0d1bbdeb31f2"],
}


@pytest.fixture
def samples(tmp_path):
    def each(kind, grounds=GROUNDS, seeds=3, **keys):
        for ground in grounds:
            for seed in range(seeds):
                make_maze(kind=kind, seed=seed, **ground, **keys).save(tmp_path / "maze.json")
                yield json.loads((tmp_path / "maze.json").read_text())

    return each


def steps_from(data, start, barred=(), doors=(), keys=()):
    """Return the fewest steps to each cell that can be reached."""
    onward = {cell: [] for cell in range(len(data["cells"]))}
    for a, b in data["passages"]:
        onward[a].append(b)
        onward[b].append(a)
    locks, found = {frozenset(door[:2]): door[2] for door in doors}, dict(map(tuple, keys))
    queue, seen, steps = deque([(start, frozenset(), 0)]), set(), {}
    while queue:
        cell, held, far = queue.popleft()
        held |= {found.get(cell)}
        if (cell, held) not in seen:
            seen.add((cell, held))
            steps.setdefault(cell, far)
            for other in onward[cell]:
                if [cell, other] not in barred and locks.get(frozenset((cell, other))) in held | {None}:
                    queue.append((other, held, far + 1))
    return steps


def assert_is_shortest(data, steps):
    route = data["solution"]
    assert (route[0], route[-1], len(route) - 1) == (data["start"], data["finish"], steps[data["finish"]])
    assert all(sorted(step) in data["passages"] for step in pairwise(route))


@pytest.mark.parametrize(("count", "grounds"), [(3, GROUNDS), (1, GROUNDS[:1]), (6, [{"size": 20}])])
def test_every_key_is_needed_and_one_lies_behind_another_door(samples, count, grounds):
    for data in samples("keys", grounds, keys=count):
        start, doors, keys = data["start"], data["doors"], data["keys"]
        assert len({name for _, name in keys}) == len(doors) == count
        assert_is_shortest(data, steps_from(data, start, doors=doors, keys=keys))
        for cell, name in keys:
            a, b, _ = next(door for door in doors if door[2] == name)
            assert data["solution"].index(cell) < max(map(data["solution"].index, (a, b)))
            others = [key for key in keys if key[0] != cell]
            assert data["finish"] not in steps_from(data, start, doors=doors, keys=others)
            assert data["solution"][(at := data["solution"].index(cell)) - 1] == data["solution"][at + 1]
        at_once = steps_from(data, start, doors=doors)
        assert count == 1 or not all(cell in at_once for cell, _ in keys)


def test_ignoring_arrows_is_shorter_and_no_turn_is_a_trap(samples):
    for data in samples("one-way"):
        start, finish, against = data["start"], data["finish"], [[b, a] for a, b in data["arrows"]]
        ahead, behind = steps_from(data, start, against), steps_from(data, finish, data["arrows"])
        assert_is_shortest(data, ahead)
        assert not any([*step] in against for step in pairwise(data["solution"]))
        assert steps_from(data, start)[finish] < ahead[finish] * 0.9
        assert ahead.keys() <= behind.keys()
        assert sum(ahead[cell] + behind[cell] == ahead[finish] for cell in ahead) == len(data["solution"])
        assert any([*step] in data["arrows"] for step in pairwise(data["solution"]))


@pytest.mark.parametrize(("count", "grounds"), [(2, GROUNDS), (3, GROUNDS[:2]), (6, [{"size": 8}])])
def test_the_route_climbs_down_as_well_as_up(samples, count, grounds):
    for data in samples("floors", grounds, floors=count):
        floor, cells, steps = (
            np.array(data["floor"]),
            np.array(data["cells"]),
            steps_from(data, data["start"]),
        )
        assert_is_shortest(data, steps)
        assert len(steps) == len(cells) == len(data["passages"]) + 1
        climbs = Counter(np.diff(floor[data["solution"]]).tolist())
        assert climbs.keys() == {-1, 0, 1}
        assert climbs[1] == climbs[-1] + count - 1
        corners = np.array([cells[floor == at].min(axis=0) for at in range(count)])
        ladders = np.array([pair for pair in data["passages"] if np.ptp(floor[pair])])
        places = cells[ladders] - corners[floor[ladders]]
        assert np.allclose(places[:, 0], places[:, 1], atol=0.01)
        assert len(np.unique(ladders)) == ladders.size


@pytest.mark.parametrize(("count", "grounds"), [(3, GROUNDS), (2, [{"size": 6}]), (6, [{"size": "20x26"}])])
def test_one_start_gets_there_and_the_others_go_far(samples, count, grounds):
    for data in samples("which", grounds, starts=count):
        reach = {start: steps_from(data, start) for start in data["starts"]}
        assert [start for start in reach if data["finish"] in reach[start]] == [data["start"]]
        assert_is_shortest(data, reach[data["start"]])
        assert (len(reach), sum(map(len, reach.values()))) == (count, len(data["cells"]))
        assert min(max(steps.values()) + 1 for steps in reach.values()) >= len(data["solution"]) / 2
        assert len(data["solution"]) > len(data["cells"]) ** 0.5 * 1.3


@pytest.mark.parametrize(
    "keys",
    [
        {"size": "10x13", "difficulty": "expert"},
        {"size": "6x8"},
        {"size": "20x12", "grid": "triangle", "starts": 2},
    ],
)
def test_every_start_is_as_likely_to_be_the_right_one(tmp_path, keys):
    book = books.built(tmp_path, json.dumps({"pages": [{"kind": "which", "count": 60, **keys}]}))
    made = [book.data(maze) for maze in book.mazes]
    wins = Counter(data["starts"].index(data["start"]) for data in made)
    assert chisquare([wins[at] for at in range(keys.get("starts", 3))]).pvalue > 0.01
    assert book.warnings == ()


@pytest.mark.parametrize("kind", MARKED)
def test_levels_do_not_overlap_and_recipes_give_their_puzzles(kind):
    levels = ["beginner", "easy", "medium", "hard", "expert"]
    made = [
        [make_maze(kind=kind, size="10x13", difficulty=level, seed=at) for at in range(2)] for level in levels
    ]
    for easier, harder in pairwise(made):
        assert max(maze.effort for maze in easier) < min(maze.effort for maze in harder)
    aged = make_maze(kind=kind, age=4, fit=True)
    assert [made[2][0].id, aged.id] == PINNED[kind]
    assert [make_maze(**maze.recipe) for maze in (made[2][0], aged)] == [made[2][0], aged]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"kind": "keys", "size": 5}, "size: size 5 has no room for 3 keys.*larger size, or fewer keys"),
        ({"kind": "keys", "keys": 7}, "keys: .*6"),
        ({"kind": "one-way", "size": 120}, "size: .*at most 10,000 cells"),
        ({"kind": "one-way", "braid": 0.5}, 'braid: "kind: one-way" cannot use "braid"'),
        ({"kind": "floors", "gates": "center"}, 'gates: "kind: floors" cannot use "gates"'),
        ({"kind": "which", "gates": "corners"}, "gates: .*along one side"),
        ({"kind": "which", "shape": {"text": "SAM"}}, 'shape: only one way .*"gates: top-bottom"'),
        ({"kind": "which", "size": "3x30"}, "size: .*no room for 3 ways side by side"),
        ({"floors": 3}, 'floors: "kind: maze" cannot use "floors"; remove it, or write "kind: floors"'),
    ],
)
def test_what_cannot_work_is_refused_by_name(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(**keys)


def test_a_class_gets_different_puzzles_of_equal_effort(tmp_path):
    names = "Name\n" + "\n".join(f"Ann {letter}son" for letter in "ABCDEF")
    config = f"pages: [{{kind: {MARKED}, count: 4, age: 6, roster: c.csv}}]"
    mazes = books.built(tmp_path, config, files={"c.csv": names}).mazes
    assert len({maze["id"] for maze in mazes}) == 24
    for kind in MARKED:
        efforts = [maze["effort"] for maze in mazes if maze["kind"] == kind]
        assert np.ptp(efforts) <= max(2, np.mean(efforts) / 10)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_instruction_takes_one_line_and_each_rule_is_explained(tmp_path, language):
    config = f"language: {language}\npaper: a4\nfront_matter: [how-to-play]\n"
    output = books.built(tmp_path, config + f"pages: [{{kind: {MARKED}, count: 4, size: 9}}]", only="html")
    book, printed = output.text("book.html"), words(language, {})
    for name in (kind.replace("-", "_") for kind in MARKED):
        assert printed[name] in book
        assert printed[f"how_{name}"] in book
        assert len(printed[name]) <= 85


@pytest.fixture(scope="module", params=["color", "black"])
def book(request, tmp_path_factory):
    looks = {"style": ["tubes", "rounded", "sketch", "lines"]} if request.param == "color" else {}
    pages = [{"kind": MARKED, "count": 4, "size": ["8x9", "8x9", "9x5", "8x9"], "per_page": 4, **looks}]
    return built(tmp_path_factory.mktemp("marked"), ink=request.param, front_matter=[], pages=pages)


def test_a_sound_book_passes(book):
    assert proof(book.book, book.folder).findings == ()


def test_a_missing_key_door_arrow_ladder_or_pin_is_found(book, tmp_path):
    with editing((folder := copied(book, tmp_path)) / "book.pdf") as pdf:
        for sheet, maze in zip(book.book.sheets, mazes_of(book), strict=True):
            for is_key, place in enumerate((maze["puzzle"], maze["answer"])):
                ink = ink_of(sheet.puzzle, *sheet.printed_as(is_key))
                if marks := ink.marks:
                    _, _, center, radius, *_ = marks[3 * is_key]
                else:
                    center, radius = np.array(ink.drawing.markers[0].path.box.center), 5
                across = center + place["box"][:2] + 0.4 + np.array([(0, -0.6), (0, 0.6)]) * radius
                paint(pdf, place["page"], line(across, radius * 1.2, "1 1 1"))
    found = [each.message for each in proof(book.book, folder).findings if each.rule == "maze-sign"]
    assert [each.partition(" is wrong")[0].removeprefix("in ") for each in found] == [
        *("maze 1 the circle key", "maze 2 an arrow", "maze 3 the foot of ladder A"),
        *("maze 4 the marker of a gate", "the key of maze 1 the circle door", "the key of maze 2 an arrow"),
        *("the key of maze 3 the top of ladder B", "the key of maze 4 the marker of a gate"),
    ]


def test_a_key_that_leaves_out_a_detour_or_a_floor_is_found(book, tmp_path):
    with editing((folder := copied(book, tmp_path)) / "book.pdf") as pdf:
        for sheet, maze in zip(book.book.sheets[::2], mazes_of(book)[::2], strict=True):
            puzzle, figure = sheet.puzzle, sheet.key_figure
            way = max(puzzle.detours or puzzle.legs[1:], key=len)
            step = placed(figure, maze["answer"], puzzle.grid.centers[way[-3:-1]])
            paint(pdf, maze["answer"]["page"], line(step, figure.scale * 0.55, "1 1 1"))
    found = [each.message for each in proof(book.book, folder).findings if each.rule == "maze-key"]
    assert [each.partition(" breaks off")[0] for each in found] == ["the key of maze 1", "the key of maze 3"]


@pytest.mark.parametrize("size", ["2x30", "4x60", "40x2"])
def test_narrow_floors_have_room_for_their_gates(size):
    assert len(make_maze(kind="floors", size=size).solution) > 4


@pytest.mark.parametrize("keys", [{"size": "14x18", "paper": "3x3in"}, {"text_size": "18pt"}])
def test_pins_never_overlap(keys):
    pins = make_maze(kind="which", starts=6, **keys)._single.book.sheets[0].figure.markers[:6]
    assert all(a.right < b.left for a, b in pairwise(pins))


def test_pins_that_cannot_be_in_large_print_are_refused():
    with pytest.raises(InputError, match=r"not 36pt; .*smaller text_size"):
        make_maze(kind="which", starts=6, size="14x18", text_size=36)
