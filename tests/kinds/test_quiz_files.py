"""A teacher's questions read the same however they were saved."""

import csv
import io
from datetime import datetime, time

import pytest
from openpyxl import Workbook

from mazebook import InputError
from mazebook.core.notation import plain
from mazebook.kinds.quiz.answers import are_equal
from mazebook.kinds.quiz.files import read_question_list
from tests import books

HEADER = ["Question", "Right answer", "Wrong 1", "Wrong 2"]
ROWS = [
    ["Capital of Perú", "Lima", "Quito", "Cusco"],
    ["Cats fly, sometimes.", "FALSE"],
    ["Half of one", "1/2", "1 1/4", "0.2"],
    ["A half is", "50%", "5%"],
    ["Three times 50p", "£1.50", "£1,500.00"],
    ["Half past three", "3:30", "15"],
]
READ = (
    ("Capital of Perú", "Lima", ("Cusco", "Quito")),
    ("Cats fly, sometimes.", "False", ("True",)),
    ("Half of one", "1/2", ("0.2", "1 1/4")),
    ("A half is", "50%", ("5%",)),
    ("Three times 50p", "£1.50", ("£1,500.00",)),
    ("Half past three", "3:30", ("15",)),
)
STORED = {
    "FALSE": (False, "General"),
    "1/2": (0.5, "# ?/?"),
    "1 1/4": (1.25, "# ?/?"),
    "0.2": (0.6 - 0.4, "General"),
    "50%": (0.5, "0%"),
    "5%": (0.05, "0%"),
    "£1.50": (1.5, '"£"#,##0.00'),
    "£1,500.00": (1500, "[$£-809]#,##0.00;[Red]-[$£-809]#,##0.00"),
    "3:30": (time(3, 30), "h:mm"),
    "15": (15.0, "General"),
    "2-Jan": (datetime(2025, 1, 2), "d-mmm"),
}


def as_text(rows, encoding="utf-8", delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows):
    book = Workbook()
    for line, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            cell = book.active.cell(line, column)
            cell.value, cell.number_format = STORED.get(text, (text, "General"))
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def read(tmp_path, content):
    (tmp_path / "q").write_bytes(content)
    return read_question_list(tmp_path / "q", "q.csv", []).questions


@pytest.mark.parametrize(
    "content",
    [
        as_text(ROWS),
        as_text([HEADER, *ROWS], "utf-16", "\t"),
        as_text([["Week 3"], [], ["Frage", "Richtig", "Falsch", ""], *ROWS], "cp1252", ";"),
        as_text([HEADER, *ROWS[:2], HEADER, *ROWS[1:]], "utf-8-sig"),
        as_text([[number, *row] for number, row in enumerate(ROWS, 1)]),
        as_text(
            [
                ["Topic", "Wrong answers", "Answer", "Question"],
                *(["x", "; ".join(w), r, q] for q, r, *w in ROWS),
            ]
        ),
        as_workbook([HEADER, *ROWS]),
        as_workbook([["", *row] for row in ROWS]),
    ],
    ids=range(8),
)
def test_it_reads_the_same(tmp_path, content):
    assert read(tmp_path, content) == READ


@pytest.mark.parametrize(
    "rows",
    [
        [[f"Is it {each}?", "Question", "Statement"] for each in ("hot", "wet", "dry", "late")],
        [[f"{each} + 0 = {each}", "Right", "Wrong"] for each in range(4)],
        [[f"{each} fly", "Yes"] for each in ("Birds", "Bats", "Bees", "Moths")],
    ],
)
def test_answers_are_not_taken_for_headings_or_names(tmp_path, rows):
    content = "\n".join(", ".join(row) for row in rows).encode()
    assert [list(each[:2]) for each in read(tmp_path, content)] == [row[:2] for row in rows]


@pytest.mark.parametrize(
    ("row", "save", "message"),
    [
        (["Half", "2-Jan", "3"], as_text, "made a date of the right answer.*apostrophe"),
        (["Half", "2-Jan", "3"], as_workbook, "made a date of the right answer.*apostrophe"),
        (["Two", "=1+1", "3"], as_workbook, "a formula here has no result"),
        (["Two", "2", "#NAME?"], as_text, "a formula that failed"),
        (["Two", "2"], as_text, "has no wrong answer"),
        (["Two", "", "3"], as_text, "has no right answer"),
        (["Two", "2", "2"], as_text, "both the right answer and a wrong one"),
        (["Two " * 60, "2", "3"], as_text, "239 characters; shorten it to 200"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, save, message):
    with pytest.raises(InputError, match=f"^q.csv:8: .*{message}"):
        read(tmp_path, save([HEADER, *ROWS, row]))


FACTS = "France,Paris,Lyon\nSpain,Madrid,Vigo\nItaly,Rome,Milan\nPeru,Lima,Cusco\n"


@pytest.mark.parametrize(
    ("top", "is_header"),
    [
        *((top, True) for top in ("Country,Capital,Wrong", "Word,Meaning,Other", "Nation,Seat,Wrong 1")),
        *((top, True) for top in ("Nation,Answer,Wrong", "Question,Capital,Wrong")),
        *((top, False) for top in ("Kraj,Stolica,Inne", "Left,Right,Up", "Name of the land,Seat,Wrong")),
    ],
)
def test_a_first_row_is_plainly_headings_or_is_warned_of(tmp_path, top, is_header):
    (tmp_path / "q").write_text(f"{top}\n{FACTS}")
    found = read_question_list(tmp_path / "q", "q.csv", warnings := []).questions
    assert found[-4] == ("France", "Paris", ("Lyon",))
    assert len(found) == 5 - is_header
    assert ["line 1 was taken for a question" in each.message for each in warnings] == [True] * (
        not is_header
    )


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Question,Right,Wrong", "Which is bigger, 3 or 4?,4,3"),
        ("Question,Right,Wrong", "Which is bigger,3 or 4?,4,3"),
        ("Question,Right,Wrong", "Which is bigger, 3 or 4?, 4, 3"),
        ("Question,Right,Wrong", "Where is it?,Paris, France,Lyon"),
        ("Question,Right,Wrong", "500 × 3,1,500,150"),
        ("Question,Right,Wrong", "Cats fly, sometimes.,False"),
        ("Question,Right,Wrong 1,Wrong 2", "Which is bigger, 3 or 4?,4,3"),
        ("1 + 1,2,3", "Which is bigger, 3 or 4?,4,3"),
    ],
)
def test_a_comma_without_quotes_is_refused(tmp_path, header, row):
    with pytest.raises(InputError, match=r"^q.csv:6: .*quotes"):
        read(tmp_path, f"{header}\n{FACTS}{row}".encode())


@pytest.mark.parametrize("row", ["Chad,Ndjamena,Abeche,Sarh", '"Bigger, 3 or 4?",4,3,5', "50 + 9,59,58,60"])
def test_a_long_row_may_be_only_more_wrong_answers(tmp_path, row):
    text, right, *wrong = next(csv.reader([row]))
    assert read(tmp_path, f"Question,Right,Wrong\n{FACTS}{row}".encode())[-1] == (text, right, tuple(wrong))


@pytest.mark.parametrize(("rows", "message"), [([], "no questions"), (ROWS[:3], "from 4 to 500.*has 3; add")])
def test_too_few_questions_are_refused(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, as_text(rows))


def test_a_workbook_and_its_csv_give_the_same_puzzle(tmp_path):
    files = {"q.csv": as_text(ROWS), "q.xlsx": as_workbook([HEADER, *ROWS])}
    made = [books.built(tmp_path, f"pages: [{{questions: {name}}}]", files=files).mazes[0] for name in files]
    assert made[0]["id"] == made[1]["id"]
    assert made[1]["recipe"]["questions"] == "q.xlsx"


@pytest.mark.parametrize(
    ("first", "second", "are_the_same"),
    [
        (r"$\frac{1}{2}$", "0.5", True),
        (r"$-1\frac{1}{4}$", "$-1{,}25$", True),
        ("[bar 2/4]", r"$50\%$", True),
        (r"$0.1\dot{6}$", "1/6", True),
        (r"$0.\overline{36}$", "4/11", True),
        ("$x^2+1$", "x² + 1", True),
        ("[clock 15:30]", "[clock 3:30]", True),
        (r"$0.\dot{3}$", "0.3", False),
        (r"$1\frac{1}{2}$", r"$\frac{11}{2}$", False),
        ("$2^3$", "23", False),
        ("well-known", "well - known", False),
    ],
)
def test_equal_answers_are_seen_through_their_marks(first, second, are_the_same):
    assert are_equal(first, second) == are_the_same


def test_bad_latex_is_refused_with_its_row(tmp_path):
    with pytest.raises(InputError, match=r'q.csv.*3.*in a wrong answer, "\$\\fract12\$" cannot be read'):
        read(tmp_path, as_text([HEADER, ROWS[0], ["Half", "0.5", r"$\fract12$"], *ROWS[1:]]))


@pytest.mark.parametrize(
    "row",
    [
        r"{0},$\frac{{F}}{{A}}$,$|x|$;$x \ne 1$",
        r"{0} {{=\(\frac\{{F\}}\{{A\}}\) ~$|x|$ ~$x \ne 1$}}" + "\n",
    ],
)
def test_latex_is_not_taken_for_a_files_own_signs(tmp_path, row):
    content = "\n".join(row.format(f"What is {name}?") for name in "PQRS")
    _, right, wrong = read(tmp_path, content.encode())[0]
    assert sorted(map(plain, (right, *wrong))) == ["F/A", "x ≠ 1", "|x|"]
