"""Quizzes are solved from their JSON by code that shares nothing with them."""

import json
import operator
import re
from collections import defaultdict
from itertools import pairwise

import numpy as np
import pytest

from mazebook import InputError, make_maze
from mazebook.book.assemble import assemble
from mazebook.book.making import BuildTools, Memo
from mazebook.config.load import load_config
from mazebook.core.workers import Workers, no_progress
from mazebook.kinds.making import ink_of, maze_json, with_trail
from mazebook.maze.making.trail import Trail
from mazebook.output.proof.run import proof
from tests import books
from tests.kinds.labelled import CLASS, found_after_rubbing_out, puzzles, stored, window_at
from tests.output.proof.books import built, written

PINNED = ["3x6 6d7a7ee0453e", "4x4 d10e18231de8", "4x4 3ed7209ddca5"]
OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}


def worked(question):
    a, sign, b = question.split()
    return f"{OPERATORS[sign](int(a), int(b)):g}"


def exits_of(data):
    exits = {cell: {} for cell in range(len(data["labels"]))}
    for cell, to, answer in data["exits"]:
        exits[cell][to] = answer
    return exits


def right_ways(data, answer_to):
    """Return where the right answer leads from each box. A dead end and the finish lead nowhere."""
    right = {}
    for cell, ways in exits_of(data).items():
        assert len(set(ways.values())) == len(ways)
        right.update((cell, to) for to, answer in ways.items() if answer == answer_to(data["labels"][cell]))
    return right


def assert_sound(data, answer_to):
    exits, right, route, cells = exits_of(data), right_ways(data, answer_to), data["solution"], data["cells"]
    assert [cell for cell, question in enumerate(data["labels"]) if not question] == [data["finish"]]
    assert (route[0], [right.get(cell) for cell in route]) == (data["start"], [*route[1:], None])
    assert route[-1] == data["finish"]
    assert 2 * (len(route) - 1) >= len(cells) - 1
    for at, cell in enumerate(route[:-1]):
        assert len(exits[cell].keys() - route[:at]) >= 2
        for box in exits[cell].keys() - {route[at + 1]}:
            strayed = []
            while box is not None and box not in route[: at + 1] + strayed:
                strayed.append(box)
                box = right.get(box)
            assert len(strayed) <= 3 and not set(strayed) & set(route)
    # Two arrows that joined the same boxes, or crossed, would have the same middle.
    middles = [tuple(np.add(cells[cell], cells[to])) for cell, to, _ in data["exits"]]
    assert len(set(middles)) == len(middles) == len(data["passages"])
    assert max(np.abs(np.subtract(cells[cell], cells[to])).max() for cell, to, _ in data["exits"]) == 1
    assert sum(data["finish"] in each for each in exits.values()) >= 2


@pytest.mark.parametrize(
    ("questions", "size"),
    [
        ({"add": "0..3"}, 3),
        ({"add": "1..5"}, "3x4"),
        ({"subtract": "10..99"}, "3x9"),
        ({"multiply": [2, 7]}, "9x3"),
        ({"divide": "1..10"}, 12),
    ],
)
def test_only_the_right_answers_lead_to_the_finish_and_a_slip_soon_ends(questions, size):
    for data in stored(1 if size == 12 else 6, questions=questions, size=size):
        assert_sound(data, worked)
        labels = data["labels"]
        assert all(answer != worked(labels[to]) for _, to, answer in data["exits"] if labels[to])
        assert all(len(ways) >= 2 for cell, ways in exits_of(data).items() if labels[cell])


@pytest.mark.parametrize("is_backward", [False, True])
def test_nothing_but_the_sums_shows_the_way_from_either_end(many, is_backward):
    gains, chances = defaultdict(list), []
    for data in many:
        exits, cells = exits_of(data), np.array(data["cells"])
        entrances = {to: {cell: each[to] for cell, each in exits.items() if to in each} for to in exits}
        route, ways = (data["solution"][::-1], entrances) if is_backward else (data["solution"], exits)
        chances.append(np.prod([1 / len(ways[cell]) for cell in route[:-1]]))
        for cell, following in pairwise(route):
            clues = {
                to: {
                    "larger": int(answer),
                    "longer": len(answer),
                    "further right": cells[to, 0],
                    "lower": cells[to, 1],
                    "aslant": np.abs(cells[to] - cells[cell]).sum(),
                    "nearer the middle": np.abs(cells[to] - cells.mean(axis=0)).sum(),
                    "nearer the end": np.abs(cells[to] - cells[route[-1]]).sum(),
                    "leads to more arrows": len(exits[to]),
                    "is more often entered": len(entrances[to]),
                }
                for to, answer in ways[cell].items()
            }
            right = clues.pop(following)
            for wrong in clues.values():
                for name in right:
                    gains[name].append(np.sign(float(right[name]) - wrong[name]) / 2)
    assert {name: np.mean(each) for name, each in gains.items() if abs(np.mean(each)) > 0.125} == {}
    assert np.mean(chances) < 0.02


@pytest.fixture(scope="module")
def many():
    return stored(30, questions={"multiply": "2..10"}, size="4x5")


def test_the_youngest_have_two_choices_and_learn_of_a_slip_at_the_next_box():
    for age, boxes in (4, 9), (6, 12):
        for data in stored(4, questions={"add": "1..9"}, age=age):
            assert_sound(data, worked)
            assert sorted(map(len, exits_of(data).values())) == [0] + [2] * (boxes - 1)
            assert right_ways(data, worked).keys() == set(data["solution"][:-1])


def data_of(**keys):
    return json.loads(maze_json(make_maze(**keys)._single.book.sheets[0].puzzle))


def read_along(data):
    letters = dict(data["trail"])
    return "".join(letters.get(cell, "") for cell in data["solution"])


@pytest.mark.parametrize("word", ["FROG", "PIZZA", "Éléphant", "WELL DONE EVERYONE", "ABCDEFGHIJ" * 3])
def test_each_box_has_a_letter_and_the_routes_spell_the_secret(word):
    data = data_of(questions={"add": "1..20"}, age=9, secret=word)
    assert_sound(data, worked)
    letters = dict(data["trail"])
    assert read_along(data) == word.replace(" ", "")
    assert letters.keys() == {cell for cell, question in enumerate(data["labels"]) if question}


def test_knowing_the_secret_leaves_about_half_of_the_forks_open():
    is_open = []
    for seed in range(6):
        data = data_of(kind="quiz", secret="PROBLEMATIC", seed=seed)
        letters, exits = dict(data["trail"]), exits_of(data)
        for cell, right in pairwise(data["solution"][:-2]):
            is_open.append(sum(letters[to] == letters[right] for to in exits[cell]) > 1)
    assert np.mean(is_open) > 0.45


def test_a_list_of_secrets_is_dealt_among_a_class_by_name(tmp_path):
    def dealt(names):
        (tmp_path / "c.csv").write_text(names)
        config = written(
            tmp_path, pages=[{"kind": "quiz", "roster": "c.csv", "secret": ["TIGERS", "ZEBRAS"]}]
        )
        sheets = assemble(load_config(config), BuildTools(Workers(1), no_progress, Memo())).sheets
        return [sheet.spec.trail.answer for sheet in sheets]

    words = dealt(CLASS)
    assert set(words) == {"TIGERS", "ZEBRAS"}
    assert dealt(CLASS.replace("Ann Ason\n", "")) == words[1:]


def test_a_secret_that_is_short_for_its_size_leaves_boxes_blank_on_the_route_and_off_it():
    data = data_of(kind="quiz", size="5x6", secret="OTTER")
    assert (read_along(data), len(data["solution"]), len(data["trail"])) == ("OTTER", 16, 10)


def test_each_pupil_may_have_a_secret_of_their_own(tmp_path):
    config = 'pages: [{questions: add, age: 8, roster: c.csv, secret: "{Word}"}]'
    files = {"c.csv": "Name,Word\nAnn,TIGERS\nBen,BUTTERFLIES\nCy,\n"}
    output = books.built(tmp_path, config, files=files)
    mazes = [json.loads(file.read_text("utf-8")) for file in sorted(output.folder.glob("mazes/*.json"))]
    assert [*map(read_along, mazes)] == ["TIGERS", "BUTTERFLIES", ""]


def test_the_secrets_decoys_spell_nothing_rude():
    rude = Trail(tuple("HITSHITSHT"[::-1]), tuple("SHIT"), "", "word")
    for puzzle in puzzles(20, kind="quiz", size="4x5", difficulty="beginner"):
        letters, route = with_trail(puzzle, rude).trail, set(puzzle.solution.tolist())
        for row in (range(first, first + 4) for first in range(0, 20, 4)):
            text = "".join(letters.get(cell, "") for cell in row)
            assert route.issuperset(row) or not re.search("SHIT|TIT", text)


@pytest.mark.parametrize("paper", ["letter", "a4 landscape", "a5"])
def test_the_boxes_and_the_working_fill_the_room_and_the_working_changes_no_puzzle(tmp_path, paper):
    made = []
    for working in False, True:
        config = written(tmp_path, paper=paper, pages=[{"kind": "quiz", "age": 9, "working": working}])
        (sheet,) = assemble(load_config(config), BuildTools(Workers(1), no_progress, Memo())).sheets
        figure, room = sheet.drawn_in(False)
        assert 0.93 < figure.height_pt / room.height <= 1.001
        assert (0.7 if "landscape" in paper else 0.97) < figure.width_pt / room.width <= 1.001
        signs = ink_of(sheet.puzzle, *sheet.printed_as(False)).expected(False).signs
        lines = sum(each.what.endswith("for the working") for each in signs)
        assert lines == (len(sheet.puzzle.solution) - 1 if working else 0)
        made.append(sheet.puzzle.id)
    assert made[0] == made[1]


def test_harder_levels_ask_more_questions():
    for level, count in ("easy", 10), ("medium", 11), ("hard", 12):
        assert {len(each.solution) - 1 for each in puzzles(3, kind="quiz", size="4x5", difficulty=level)} == {
            count
        }


def test_an_effort_that_no_route_has_gets_the_nearest():
    assert make_maze(kind="quiz", effort=32).effort == 30
    (warning,) = make_maze(kind="quiz", effort=25, size="4x5").warnings
    assert "has effort 50, as near to 25 as it can come" in warning


def test_a_recipe_gives_the_puzzle_that_it_always_has():
    entries = (
        {"kind": "quiz"},
        {"questions": "subtract", "age": 7},
        {"questions": {"divide": 5}, "effort": 40},
    )
    made = [make_maze(**entry) for entry in entries]
    assert [f"{maze.recipe['size']} {maze.id}" for maze in made] == PINNED
    assert made[1].recipe["questions"] == {"subtract": {"age": 7}}
    assert all(make_maze(**maze.recipe) == maze for maze in made)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"questions": "multipy"}, 'did you mean "multiply"'),
        ({"questions": {"add": 20}}, r"\{add: 1..20\}"),
        ({"questions": {"add": "1-10"}}, "write 1..10"),
        ({"questions": {"add": "1..2"}}, "too few different questions"),
        ({"questions": {"divide": "0..9"}}, "0 is out of range"),
        ({"questions": {"add": "1..5", "subtract": "1..5"}}, "give one operation"),
        ({"questions": "none.csv"}, 'no file "none.csv"'),
        ({"questions": "add", "size": 2}, "size: .*from 3 to 12 boxes"),
        ({"kind": "quiz", "size": 3, "secret": "ELEPHANT"}, "spells at most 5 letters.*leave the size out"),
        ({"kind": "quiz", "secret": "A" * 31}, "31 letters are over the limit of 30"),
        ({"size": 9, "working": True}, "working"),
        ({"questions": "add", "grid": "hex"}, '"kind: quiz" cannot use "grid"'),
    ],
)
def test_what_it_cannot_do_is_refused_by_name(keys, message):
    with pytest.raises(InputError, match=message):
        make_maze(**keys)


def test_a_short_list_repeats_but_not_along_the_route(tmp_path):
    truths = {f"{number} is even.": str(number % 2 == 0) for number in range(12)}
    (tmp_path / "q.csv").write_text("\n".join(f"{text},{truth}" for text, truth in truths.items()))
    assert make_maze(questions=tmp_path / "q.csv").recipe["size"] == "3x4"
    for data in stored(4, questions=tmp_path / "q.csv", size="4x5"):
        assert_sound(data, truths.get)
        assert len({data["labels"][cell] for cell in data["solution"]}) == len(data["solution"])
        assert set(data["labels"]) == {"", *truths}


def test_a_long_question_wraps_or_is_refused_with_its_row(tmp_path):
    story = "Tom has twelve red apples and gives five of them to his little sister Ana. How many has he left?"
    rows = ["Question,Right,Wrong", *(f"{each} + 1,{each + 1},{each}" for each in range(40)), f"{story},7,8"]
    (tmp_path / "q.csv").write_text("\n".join(rows))
    (sheet,) = make_maze(questions=tmp_path / "q.csv")._single.book.sheets
    assert sheet.printed_as(False)[1].label_pt > 10
    with pytest.raises(InputError, match=r'row 42 of .*q.csv, the question "Tom has.*use a smaller size'):
        make_maze(questions=tmp_path / "q.csv", size=7)


def test_large_print_widens_the_arrows_or_names_the_row(tmp_path):
    rows = ["Question,Right,Wrong", "1 + 1,2,3", "Its capital?,Glasgow,Edinburgh", "1 + 2,3,4", "1 + 3,4,5"]
    (tmp_path / "q.csv").write_text("\n".join(rows))
    (sheet,) = make_maze(questions=tmp_path / "q.csv", text_size=15)._single.book.sheets
    assert sheet.printed_as(False)[1].label_pt >= 15
    with pytest.raises(InputError, match=r'not 20pt; in row 3 of .*q.csv, the answer "Edinburgh" needs'):
        make_maze(questions=tmp_path / "q.csv", text_size=20)


@pytest.mark.parametrize("answer", ["7", "Edinburgh", "photosynthesis"])
def test_nine_keys_share_a_page_and_can_be_read(tmp_path, answer):
    (tmp_path / "q.csv").write_text("\n".join(f"Question {each},{answer},no" for each in range(11)))
    config = written(tmp_path, answers_per_page=9, pages=[{"questions": "q.csv", "count": 7, "size": "3x4"}])
    book = assemble(load_config(config), BuildTools(Workers(1), no_progress, Memo()))
    assert len({sheet.key_place.page for sheet in book.sheets}) == 1
    assert min(sheet.printed_as(is_key)[1].label_pt for sheet in book.sheets for is_key in (True, False)) >= 7


def test_a_class_gets_different_puzzles_of_equal_effort(tmp_path):
    output = books.built(tmp_path, "pages: [{questions: add, age: 6, roster: c.csv}]", files={"c.csv": CLASS})
    assert len({maze["id"] for maze in output.mazes}) == 12
    assert np.ptp([maze["effort"] for maze in output.mazes]) <= 2


def test_a_wrong_exit_is_barred_and_explained():
    (sheet,) = make_maze(questions="add", size=3)._single.book.sheets
    puzzle = sheet.puzzle
    exits = puzzle.json_fields()["exits"]
    wrong = [each for each in exits if each[2] != worked(puzzle.labels[each[0]])]
    barred = ink_of(puzzle, *sheet.printed_as(False)).play().barred
    assert [(cell, to, why.it) for cell, to, why in barred] == wrong
    moves = [(cell, to) for cell, each in enumerate(puzzle.rules().moves) for to in each]
    assert moves == [each[:2] for each in exits if each not in wrong]


def test_the_proof_finds_a_missing_question_answer_or_step_of_the_key(tmp_path):
    pages = [{"questions": {"add": "1..9"}, "size": 3, "per_page": 2, "count": 2}]
    book = built(tmp_path, paper="a5", front_matter=[], pages=pages)
    assert proof(book.book, book.folder).findings == ()

    def drawn_centers(sheet, is_key):
        return ink_of(sheet.puzzle, *sheet.printed_as(is_key)).puzzle.grid.centers

    def question_or_answer(sheet, figure):
        start, following = drawn_centers(sheet, False)[sheet.puzzle.solution[:2]]
        is_first = sheet.number == 1
        return window_at(
            figure, start if is_first else (start + following) / 2, *(0.5, 0.3) if is_first else (0.3, 0.3)
        )

    def second_box(sheet, figure):
        return window_at(figure, drawn_centers(sheet, True)[sheet.puzzle.solution[1]], 0.9, 0.7)

    question, answer = found_after_rubbing_out(book, tmp_path / "a", "puzzle", question_or_answer)
    assert question == f"in maze 1 the question in row 1, column {book.book.sheets[0].puzzle.start.cell + 1}"
    assert answer.startswith(("in maze 2 the answer", "in maze 2 the arrow"))
    found = found_after_rubbing_out(book, tmp_path / "b", "answer", second_box)
    assert [each[:20] for each in found] == ["in the key of maze 1", "in the key of maze 2"]
