"""What quiz and flashcard tools export gives the right answers, or stops. Every file here is made up."""

import io
import re
from datetime import datetime, timedelta

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from mazebook import InputError, make_maze
from mazebook.config.roster import read_class_list
from mazebook.kinds.quiz.files import read_question_list
from tests import books

ASKED = [
    ("Which animal barks?", ["cat", "dog", "cow"], 1),
    ("Which is a fruit?", ["plum", "leek", "rice"], 0),
    ("Which is blue?", ["grass", "coal", "sky"], 2),
    ("Which can fly?", ["ant", "owl", "eel"], 1),
]
READ = [(text, each[at], tuple(sorted(each[:at] + each[at + 1 :]))) for text, each, at in ASKED]


def read(content, warnings=None, **keys):
    data = content.encode() if isinstance(content, str) else content
    return list(read_question_list(data, "q.csv", [] if warnings is None else warnings, **keys).questions)


def lines(form, head=""):
    def line(n, text, each, at):
        wrong = each[:at] + each[at + 1 :]
        marked = [f"*{word}" if word == each[at] else word for word in each]
        keys = {"letter": "ABC"[at], "number": at + 1, "right": each[at]}
        return form.format(*each, n=n, q=text, wrong=wrong, marked=marked, **keys)

    return head + "\n".join(line(n, *each) for n, each in enumerate(ASKED, 1)) + "\n"


def workbook(rows):
    book = Workbook()
    for line, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = book.active.cell(line, column)
            cell.value, cell.number_format = value if type(value) is tuple else (value, "General")
    book.save(saved := io.BytesIO())
    return saved.getvalue()


KAHOOT = [
    [None, "Quiz template"],
    [None, "Add questions, at least two answers and a time limit."],
    [],
    [
        None,
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)),
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ],
]
BLOOKET = (
    '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)",'
    '"Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)",'
    '"Correct Answer(s)\n(Only include Answer #)"\n'
)
FORMS = {
    "wrong answers in one cell": lines("{q},{right},{wrong[0]};{wrong[1]}", "Question,Right,Wrong\n"),
    "those with no headings": lines("{q},{right},{wrong[0]};{wrong[1]}"),
    "a letter": lines("{q},{0},{1},{2},{letter}"),
    "a letter first": lines("{n};{q};{letter};{0};{1};{2}"),
    "seconds and a number": lines("{q}\t{0}\t{1}\t{2}\t20\t{number}"),
    "the answer again": lines("{q},{0},{1},{2},{right}"),
    "lettered headings": lines("{q},{0},{1},{2},{letter}", "Question,A,B,C,Answer\n"),
    "options and the answer": lines(
        "{q},{0},{1},{2},{right}", "Question,Option 1,Option 2,Option 3,Answer\n"
    ),
    "options that are all wrong": lines(
        "{q},{right},{wrong[0]},{wrong[1]}", "Question,Answer,Option 1,Option 2\n"
    ),
    "Kahoot": workbook(
        [*KAHOOT, *([n, q, *each, None, 20, at + 1] for n, (q, each, at) in enumerate(ASKED, 1)), [5], [6]]
    ),
    "Blooket": lines("{n},{q},{0},{1},{2},,20,{number}", BLOOKET) + "5,,,,,,,\n",
    "Gimkit": lines(
        "{q},{right},{wrong[0]},{wrong[1]}",
        "Gimkit Spreadsheet Import Template,,,\n"
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n",
    ),
    "Quizizz": lines(
        "{q},Multiple Choice,{0},{1},{2},{number},30",
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds\n"
        "Its text (required),Its type,First (required),Second,Third,A number,Seconds\n",
    ),
    "Aiken": lines("{q}\nA. {0}\nB) {1}\nC. {2}\nANSWER: {letter}\n"),
    "GIFT": lines(
        "::Q{n}:: {q} {{\n ~{wrong[0]} #No.\n ={right}\n ~{wrong[1]}\n}}\n", "// Week 3\n$CATEGORY: a\n\n"
    ),
    "Blackboard": lines("MC\t{q}\t{wrong[0]}\tincorrect\t{right}\tcorrect\t{wrong[1]}\tincorrect"),
    "the question last": lines("{wrong[1]},{wrong[0]},{right},{q}", "Wrong 2,Wrong 1,Right,Question\n"),
    "in a fence": lines("{q},{right},{wrong[0]},{wrong[1]}", "```csv\n") + "```",
    "a topic first": lines("Topic {letter},{q},{right},{wrong[0]},{wrong[1]}"),
    "a star": lines("{q},{marked[0]},{marked[1]},{marked[2]}"),
    "a star under headings": lines("{q},{marked[0]},{marked[1]},{marked[2]}", "Question,A,B,C\n"),
    "a tick": re.sub(r"\*(\w+)", r"\1 ✓", lines("{q},{marked[0]},{marked[1]},{marked[2]}")),
    "a remark": re.sub(r"\*(\w+)", r"\1 (correct)", lines("{n};{q};{marked[0]};{marked[1]};{marked[2]}")),
    "starred lines": re.sub(
        r"(.\. )\*", r"*\1", lines("{n}. {q}\na. {marked[0]}\nb. {marked[1]}\nc. {marked[2]}")
    ),
    "Aiken with numbers": lines("{n}. {q}\nA. {0}\nB. {1}\nC. {2}\nANSWER: {letter}"),
    "a total": lines("{q},{right},{wrong[0]},{wrong[1]}") + "Total,4",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_questions(form):
    assert read(FORMS[form]) == READ


def test_a_key_is_read_among_options_that_are_numbers_too_if_headings_say_so():
    rows = [["1 + 1", 1, 2, 3, 2], ["2 + 1", 3, 2, 4, 1], ["2 + 2", 5, 3, 4, "3"], ["Odd?", 1, 2, 3, "1,3"]]
    found = read(workbook([*KAHOOT, *([None, q, a, b, c, None, 20, key] for q, a, b, c, key in rows)]))
    assert [each[1:] for each in found] == [
        ("2", ("1", "3")),
        ("3", ("2", "4")),
        ("4", ("3", "5")),
        ("1", ("2",)),
    ]


@pytest.mark.parametrize(
    "form",
    ["Q: {q}\nA: {right}\n", "Question {n}. {q}\nAnswer: {right}", "{n}) {q} {right}", "{n}\t{q}\t{right}"],
)
def test_typed_questions_keep_their_own_answers(form):
    assert [each[:2] for each in read(lines(form))] == [each[:2] for each in READ]


@pytest.mark.parametrize("form", ["{a} x {b} = {c}", "{a}\t{a} x {b}\t{c}"])
def test_typed_sums_keep_their_own_answers(form):
    found = read("\n".join(form.format(a=a, b=7, c=a * 7) for a in range(1, 5)))
    assert [each[:2] for each in found] == [(f"{a} x 7", str(a * 7)) for a in range(1, 5)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines("{q},{0},{1},{2}", "Question,Option 1,Option 2,Option 3\n"), "which option is right"),
        (lines("{q},{marked[0]},{marked[1]},{marked[2]}") + "Odd?,one,two,six", "line 5 does not mark"),
        ("go,went,*goed\nrun,ran,*runned\neat,ate,*eated\nsee,saw,*seed", "right answers or mistakes"),
        (lines("{q}\n{right}"), "no answers beside them"),
        (lines("Q: {q}\nA: {right}") + "Q: And?", "q.csv:9: "),
    ],
)
def test_a_key_that_is_not_certain_stops_with_no_line_that_would_give_a_wrong_one(text, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(text)
    assert "right_column" not in str(caught.value)


@pytest.mark.parametrize("labels", ["1234", ["Pets", "Pets", "Home", "Home"]])
def test_a_first_column_that_may_be_labels_stops_and_the_cure_works(labels):
    text = "\n".join(f"{label},{row}" for label, row in zip(labels, FOUR.format("").split(), strict=True))
    with pytest.raises(InputError, match=r"if not, .*question_column: B, right_column: C}"):
        read(text)
    assert read(text, question_column="B", right_column="C")[0][:2] == ("perro", "dog")


@pytest.mark.parametrize(("heading", "rights"), [("Right text", "BACC"), ("Right letter", "ACBA")])
def test_a_heading_says_whether_letters_are_answers_or_keys(heading, rights):
    text = "Question,Option 1,Option 2,Option 3,Right\nW?,B,A,C,B\nX?,C,A,B,A\nY?,A,C,B,C\nZ?,C,B,A,C"
    with pytest.raises(InputError, match=heading):
        read(text)
    assert "".join(each.right for each in read(text.replace("Right", heading))) == rights


def test_kahoots_key_is_a_key_even_where_every_option_could_be_one():
    rows = [[None, f"{n} + 1", 4, 3, 2, 1, 20, 4 - n] for n in range(4)]
    assert [each.right for each in read(workbook([*KAHOOT, *rows]))] == ["1", "2", "3", "4"]


WORDS = {"perro": "dog", "gato": "cat", "grande": "big, large", "amplio": "large", "casa": "house"}


@pytest.mark.parametrize(
    ("head", "form"),
    [
        ("Word,Meaning\n", '{},"{}"'),
        ("Word,Meaning,Part of speech\n", '{},"{}",noun'),
        ("Front;Back;Tags\n", "{};{};unit1"),
        ("", "{}\t{}"),
        ("", "{} - {}"),
        ("#separator:tab\n#html:true\n#deck column:1\n", "Spanish\t<b>{}</b>\t{}<br>"),
    ],
)
def test_a_list_of_words_borrows_wrong_answers_that_are_not_right_too(head, form):
    found = read(head + "\n".join(form.format(*each) for each in WORDS.items()))
    assert {text: right for text, right, _ in found} == WORDS
    assert found[0].wrong == ("big, large", "cat", "house", "large")
    assert found[2].wrong == found[3].wrong == ("cat", "dog", "house")


FOUR = "perro,dog{0}\ngato,cat{0}\ncasa,house{0}\nmesa,table{0}\n"


@pytest.mark.parametrize("head", ["", "Word,Meaning\n"])
def test_a_meaning_with_a_comma_is_not_made_a_wrong_answer(head):
    with pytest.raises(InputError, match=r"q.csv:[56]: .*quotes"):
        read(head + FOUR.format("") + "grande,big, large")


@pytest.mark.parametrize("head", ["", "Word,Meaning,Sort\n"])
def test_a_column_that_may_not_be_wrong_answers_stops_and_both_cures_work(tmp_path, head):
    files = {"q.csv": head + FOUR.format(",noun")}
    with pytest.raises(
        InputError, match=r"first rows were understood as .*\[perro \| dog \| noun\]"
    ) as caught:
        books.built(tmp_path, "pages: [{questions: q.csv}]", files=files)
    line = re.search("questions: {.*}", str(caught.value))[0]
    for cure, has_noun in ((line, True), (line.replace("[C]", "[]"), False)):
        book = books.built(tmp_path, f"pages: [{{{cure}}}]", files=files)
        assert ('"noun"' in book.text("mazes/001.json")) == has_noun
    recipe = book.mazes[0]["recipe"]
    recipe["questions"]["file"] = str(tmp_path / "q.csv")
    assert make_maze(**recipe).id == book.mazes[0]["id"]


def test_numbers_that_could_be_answers_or_keys_stop_until_the_columns_are_named():
    text = "1 + 1,3,2,2\n2 + 1,3,4,1\n2 + 2,5,4,2\n4 + 1,5,6,1"
    with pytest.raises(InputError, match="could hold an answer, or say which option is right"):
        read(text)
    found = read(text, question_column="A", right_column="D", wrong_columns=["B", "C"])
    assert [each.right for each in found] == ["2", "3", "4", "5"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lines("{q},{0},{1},{2}", "Question,A,B,C\n"), "not clear which option"),
        (FORMS["a letter"] + "Which is wet?,sea,sand,dust,F", 'q.csv:5: "F" names no option'),
        (FORMS["Aiken"] + "Last?\nA. a\nB. b\n", "q.csv:25: .*ANSWER: B"),
        (FORMS["GIFT"] + "Match {=a -> 1 =b -> 2}", "q.csv:28: only multiple choice"),
        ("a\t<img src=a.png>\n" + FOUR.format("").replace(",", "\t"), "q.csv:1: .*a picture"),
    ],
)
def test_what_gives_no_sure_key_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


HEAD = "Question,Right,Wrong\n" + FOUR.format(",x").replace("dog,x", "dog,y").replace("cat,x", "cat,z")


@pytest.mark.parametrize(
    "row",
    [
        "3 - 8,-5,−5,5",
        "Half of 1,0.5,0.50,2",
        "Half of 1,1/2,0.5",
        "Half of 1,½,50%",
        "Cost?,£2,£2.00",
        'Ten hundreds,1000,"1,000"',
    ],
)
def test_two_right_answers_are_refused(row):
    with pytest.raises(InputError, match=r"q.csv:6: .* is both the right answer and a wrong one"):
        read(HEAD + row)


@pytest.mark.parametrize(
    "row",
    ["Simplify 2/4,1/2,2/4", "How long?,5 cm,5 m", "3 - 8,-5,5", 'Which?,"1,500",1.5', "A city,Paris,paris"],
)
def test_answers_that_only_look_alike_are_kept(row):
    assert len(read(HEAD + row)) == 5


def raised(text, way="superscript"):
    return TextBlock(InlineFont(vertAlign=way), text)


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ((timedelta(seconds=90), "[mm]:ss"), "01:30"),
        ((300000, "0.00E+00"), "3.00E+05"),
        ((7, "000"), "007"),
        ((2.5, '0.0" cm"'), "2.5 cm"),
        ((2.5, 'General" kg"'), "2.5 kg"),
        ((-5, "0;(0)"), "(5)"),
        ((123456789012345, "General"), "123456789012345"),
        ((datetime(1966, 7, 30), "d mmmm yyyy"), "30 July 1966"),
        (CellRichText("10", raised("2")), "10²"),
        (CellRichText("H", raised("2", "subscript"), "O"), "H₂O"),
        ("100&deg;C", "100°C"),
    ],
    ids=str,
)
def test_what_a_cells_format_adds_survives(stored, shown):
    rows = [line.split(",") for line in HEAD.splitlines()]
    assert read(workbook([*rows, ["What?", stored, "no"]]))[-1].right == shown


def test_an_id_gives_the_same_mazes_however_it_is_formatted():
    (pupil,) = read_class_list(workbook([["Name", "ID"], ["Ann", (7, "000")]]), "c.xlsx").pupils
    assert (pupil.seed_key, pupil.marks["id"]) == ("id 7", "007")


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize(
    "row", ["What is ½ of 12?,6,4", "Half of €10?,€5,€2", "Water boils at,100&deg;C,90°C"]
)
def test_signs_come_through_windows_1252(row, separator):
    text = (HEAD + row).replace(",", separator)
    assert read(text.encode("cp1252"))[-1][:2] == tuple(row.replace("&deg;", "°").split(",")[:2])
