"""Quizzes are solved from their JSON by code that shares nothing with them."""

import operator
from collections import defaultdict

import numpy as np
import pytest

from mazebook import InputError, make_maze
from mazebook.book.assemble import assemble
from mazebook.book.making import BuildTools, Memo
from mazebook.config.load import load_config
from mazebook.core.workers import Workers, no_progress
from mazebook.kinds.making import ink_of
from mazebook.output.proof.run import proof
from tests import books
from tests.kinds.labelled import CLASS, assert_levels_are_apart, found_after_rubbing_out, stored, window_at
from tests.output.proof.books import built, written

PINNED = ["5x6 96639fc6e1ca", "4x5 be0963202865", "4x5 5dfbe3a75283"]
OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}


def worked(question):
    a, sign, b = question.split()
    return f"{OPERATORS[sign](int(a), int(b)):g}"


def exits_of(data):
    exits = {cell: {} for cell in range(len(data["labels"]))}
    for cell, to, answer in data["exits"]:
        exits[cell][to] = answer
    return exits


def assert_sound(data, answer_to):
    exits, right = exits_of(data), {}
    for cell, question in enumerate(data["labels"]):
        assert bool(question) == (cell != data["finish"])
        if question:
            assert len(set(exits[cell].values())) == len(exits[cell]) >= 2
            (right[cell],) = (to for to, answer in exits[cell].items() if answer == answer_to(question))
    route = [data["start"]]
    while route[-1] != data["finish"]:
        assert len(exits[route[-1]].keys() - route) >= 2
        assert right[route[-1]] not in route
        route.append(right[route[-1]])
    assert route == data["solution"]
    assert sum(data["finish"] in each for each in exits.values()) >= 2
    assert {tuple(each) for each in data["passages"]} == {tuple(sorted(each[:2])) for each in data["exits"]}


@pytest.mark.parametrize(
    ("questions", "size"),
    [
        ({"add": "0..3"}, 3),
        ({"subtract": "10..99"}, "3x9"),
        ({"multiply": [2, 7]}, "9x3"),
        ({"divide": "1..10"}, 9),
    ],
)
def test_every_box_has_one_right_exit_and_they_lead_to_the_finish(questions, size):
    for data in stored(3, questions=questions, size=size):
        assert_sound(data, worked)


def test_nothing_but_the_sums_shows_the_way():
    gains, is_on_route = defaultdict(list), defaultdict(list)
    for data in stored(30, questions={"multiply": "2..10"}, size="4x5"):
        exits, route, cells = exits_of(data), data["solution"], np.array(data["cells"])
        for cell, ways in exits.items():
            is_on_route[len(ways)].append(cell in route)
        for at, cell in enumerate(route[:-1]):
            clues = {
                to: {
                    "larger": int(answer),
                    "longer": len(answer),
                    "further right": cells[to, 0],
                    "lower": cells[to, 1],
                    "has an arrow back": cell in exits[to],
                    "leads to more arrows": len(exits[to]),
                    "is more often entered": sum(to in each for each in exits.values()),
                }
                for to, answer in exits[cell].items()
                if to not in route[:at]
            }
            right = clues.pop(route[at + 1])
            for wrong in clues.values():
                for name in right:
                    gains[name].append(np.sign(float(right[name]) - wrong[name]) / 2)
    assert {name: np.mean(each) for name, each in gains.items() if abs(np.mean(each)) > 0.08} == {}
    assert abs(np.mean(is_on_route[3]) - np.mean(is_on_route[2])) < 0.06


def test_wrong_answers_are_childrens_mistakes():
    def offered(questions, asked):
        sheets = stored(8, questions=questions, size=5)
        return {
            answer for data in sheets for cell, _, answer in data["exits"] if data["labels"][cell] == asked
        }

    assert offered({"multiply": "6..8"}, "7 × 8") == {"56", "48", "49", "54", "58", "63", "64"}
    assert offered({"subtract": "29..31"}, "31 − 29") == {"2", "0", "1", "3", "4", "18"}


def test_levels_do_not_overlap_and_ask_more_questions():
    made = assert_levels_are_apart(kind="quiz", size="4x5")
    assert max(len(each.solution) for each in made[0]) < min(len(each.solution) for each in made[2])


def test_a_recipe_gives_the_puzzle_that_it_always_has():
    entries = (
        {"kind": "quiz"},
        {"questions": "subtract", "age": 7},
        {"questions": {"divide": 5}, "effort": 40},
    )
    made = [make_maze(**entry) for entry in entries]
    assert [f"{maze.recipe['size']} {maze.id}" for maze in made] == PINNED
    assert made[1].recipe["questions"] == {"subtract": "1..20"}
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

    def question_or_answer(sheet, figure):
        start, following = sheet.puzzle.grid.centers[sheet.puzzle.solution[:2]]
        is_first = sheet.number == 1
        return window_at(
            figure, start if is_first else (start + following) / 2, *(0.5, 0.3) if is_first else (0.3, 0.3)
        )

    def second_box(sheet, figure):
        return window_at(figure, sheet.puzzle.grid.centers[sheet.puzzle.solution[1]], 0.9, 0.7)

    question, answer = found_after_rubbing_out(book, tmp_path / "a", "puzzle", question_or_answer)
    assert question == f"in maze 1 the question in row 1, column {book.book.sheets[0].puzzle.start.cell + 1}"
    assert answer.startswith(("in maze 2 the answer", "in maze 2 the arrow"))
    found = found_after_rubbing_out(book, tmp_path / "b", "answer", second_box)
    assert [each[:20] for each in found] == ["in the key of maze 1", "in the key of maze 2"]
