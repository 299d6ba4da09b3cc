"""What is confirmed in the table is what a build reads. Every name here is made up."""

import csv
import re

import pytest

from mazebook.app.studio import class_table
from mazebook.config.document import key_name
from mazebook.config.roster import read_class_list
from mazebook.config.roster.pupils import seeds_of
from mazebook.core.tables.grid import Grid
from mazebook.kinds.quiz import editor
from mazebook.kinds.quiz.files import read_question_list
from tests.config.test_roster_cases import CASES
from tests.kinds.test_quiz_exports import READ, lines, workbook


def opened(content, sort=class_table, known=(), is_in_use=False, **keys):
    data = content.encode() if isinstance(content, str) else content
    return sort.opened(data, keys, known, is_in_use)["grid"]


def with_roles(grid, *roles):
    for column, role in zip(grid["columns"], roles, strict=True):
        column["role"] = role
    return grid


def built(grid):
    """Return the pupils that a build finds in the kept file, which must give no warning of a guess."""
    verdict = class_table.tried(Grid(**grid), ())
    found = read_class_list(verdict.file, "a", own_levels={*map(key_name, verdict.levels)}, **verdict.keys)
    assert [each for each in found.notes if "is listed" not in each] == []
    return found.pupils


def asked(grid):
    verdict, warnings = editor.tried(Grid(**grid), ()), []
    found = read_question_list(verdict.file, "a", warnings, **verdict.keys)
    assert warnings == []
    return list(found.questions)


@pytest.mark.parametrize("name", CASES)
def test_a_list_that_is_only_confirmed_keeps_its_pupils_and_their_mazes(name):
    case = CASES[name]
    order = case.get("name_order", "given-first")
    verdict = class_table.tried(Grid(**opened(case["text"], name_order=order)), ())
    found = read_class_list(verdict.file, "a", own_levels={*map(key_name, verdict.levels)}, **verdict.keys)
    assert [each.name for each in found.pupils] == case["pupils"]
    assert [each for each in found.notes if not re.search("is listed|name_order|has a note", each)] == []
    if not case.get("doubt"):
        before = read_class_list(case["text"].encode(), "a", name_order=order)
        assert seeds_of(found.pupils) == seeds_of(before.pupils)


@pytest.mark.parametrize(
    "levels", [("Red", "Green", "Red"), ("Support", "Core", "Challenge"), ("Support", "Oak", "Challenge")]
)
@pytest.mark.parametrize(
    ("header", "mark"),
    [("", ", "), ("", ","), ("", "\t"), ("Name,Level\n", ","), ("Name;Maths group\n", ";")],
)
def test_levels_are_kept_whether_usual_or_own(header, mark, levels):
    rows = map(mark.join, zip(("Amelia Smith", "Noah Jones", "Isla Brown"), levels, strict=True))
    found = [(each.first_name, each.group) for each in built(opened(header + "\n".join(rows)))]
    assert found == [*zip(("Amelia", "Noah", "Isla"), levels, strict=True)]


@pytest.mark.parametrize(
    ("roles", "expected"),
    [
        (("first name", "surname", "", "", ""), ("Mary Jane Lee", "Mary Jane", "", None)),
        (("surname", "first name", "level", "", ""), ("Lee Mary Jane", "Lee", "core", None)),
        (("", "name", "", "id", ""), ("Lee", "Lee", "", "7")),
        (("", "", "level", "", "first name"), ("big cat", "big cat", "core", None)),
    ],
)
def test_the_roles_overrule_the_headings_and_other_columns_stay(roles, expected):
    text = "Forename,Surname,Level,ID,Pet,Spelling word\n"
    text += "Mary Jane,Lee,core,7,big cat,jungle\nBo,Ray,easy,8,dog,=A1\n"
    first, second = built(with_roles(opened(text), *roles, ""))
    assert (first.name, first.first_name, first.group, first.id) == expected
    assert (first.marks["spelling_word"], second.marks["spelling_word"]) == ("jungle", "=A1")


def test_a_tick_overrules_the_reader_and_an_unticked_row_stays_in_the_file():
    grid = opened("Class 3B\nName\nAnn Lee\nMrs Okafor\nBo Ray\nCy Doe\n")
    assert [row["is_ticked"] for row in grid["rows"]] == [False, True, False, True, True]
    grid["rows"][1]["is_ticked"], grid["rows"][2]["is_ticked"] = False, True
    assert [each.name for each in built(grid)] == ["Mrs Okafor", "Bo Ray", "Cy Doe"]
    again = opened(class_table.tried(Grid(**grid), ()).file)
    assert [(row["cells"], row["is_ticked"]) for row in again["rows"]] == [
        (row["cells"], row["is_ticked"]) for row in grid["rows"]
    ]


@pytest.mark.parametrize(
    ("content", "keys"),
    [
        ("Name\nSam\nAnn\nSam\n", {}),
        ("王,小明\n李,华\n张,伟\n", {}),
        ("Surname,Forename\nLee,Ann\nRay,Bo\nDoe,Cy\n", {"name_column": "Surname + Forename"}),
        (
            workbook([["Name", "ID"], *([name, (id, "000")] for id, name in enumerate(("Al", "Bo", "Cy")))]),
            {},
        ),
    ],
    ids=["one name twice", "no header", "surname first", "formatted ids"],
)
def test_editing_one_pupil_changes_no_other(content, keys):
    before = read_class_list(content.encode() if isinstance(content, str) else content, "a", **keys).pupils
    grid = opened(content, is_in_use=True, **keys)
    grid["rows"][0]["cells"][0] = "Zed"
    verdict = class_table.tried(Grid(**grid), ())
    for pupils in (built(grid), built(opened(verdict.file, is_in_use=True, **verdict.keys))):
        assert "Zed" in pupils[0].name
        assert [each.name for each in pupils[1:]] == [each.name for each in before[1:]]
        assert seeds_of(pupils)[1:] == seeds_of(before)[1:]


def test_a_list_in_use_gains_no_levels_by_being_opened():
    text = "Name,Group\nAnn,Red\nBo,Oak\n"
    assert [each.group for each in built(opened(text, is_in_use=True))] == ["", ""]
    verdict = class_table.tried(Grid(**opened(text, known={"red"}, is_in_use=True)), {"red"})
    assert ([each["unknownLevel"] for each in verdict.rows.values()], verdict.file) == (["", "Oak"], b"")


def test_text_comes_back_as_typed_and_is_no_formula_in_a_spreadsheet():
    typed = ["=1+1", "-5", "+44", "@a", "007", "1/2", "0.50", '="x"', '=a"&b', 'a, "b"; c', "&lt;", "é ½"]
    grid = opened("Name,Word\n" + "".join(f"Pupil {chr(65 + at)},x\n" for at in range(len(typed))))
    for row, text in zip(grid["rows"], typed, strict=True):
        row["cells"][1] = text
    assert [each.marks["word"] for each in built(grid)] == typed
    file = class_table.tried(Grid(**grid), ()).file
    assert file.startswith(b"\xef\xbb\xbf")
    written = [cells[1] for cells in csv.reader(file.decode("utf-8-sig").splitlines())]
    assert written[1:10] == [*(f'="{each}"' for each in typed[:7]), '="=""x"""', '="=a""&b"']


def test_a_first_name_that_has_lost_its_last_letter_is_a_fault():
    verdict = class_table.tried(Grid(**opened("Forename,Surname\nMicha?,Fenn\nAnn,Lee\n")), ())
    assert ["spoiled" in each["fault"] for each in verdict.rows.values()] == [True, False]


def test_a_fault_that_only_the_original_shows_stays_at_its_row():
    names = opened("Name,Age\nAnn Lee,7\nRay, Bo,8\n")["rows"]
    assert ["more cells than" in row["doubt"] for row in names] == [False, True]
    torn = opened(lines("{q},{right},{wrong[0]}") + "If I have 3, what is left?,2,1\n", editor)["rows"]
    assert ["cut a cell" in row["doubt"] for row in torn] == [*[False] * 4, True]


@pytest.mark.parametrize(
    "text",
    [
        lines("{q},{right},{wrong[0]};{wrong[1]}", "Question,Right,Wrong\n"),
        lines("{q},{0},{1},{2},{letter}"),
        "Question,A,B,C,D,Answer\n"
        + lines("{q},,{0},{1},{2},{letter}")
        .replace(",C\n", ",D\n")
        .replace(",B\n", ",C\n")
        .replace(",A\n", ",B\n"),
        lines(
            "{n},{q},{0},{1},{2},20,{number}",
            "Question #,Question Text,Answer 1,Answer 2,Answer 3,Time,Correct\n",
        ),
        lines("{q}\nA. {0}\nB. {1}\nC. {2}\nANSWER: {letter}\n"),
    ],
)
def test_questions_keep_their_keys(text):
    assert asked(opened(text, editor)) == READ


def test_the_roles_settle_a_doubt_about_questions():
    text = "perro,dog,noun\ngato,cat,noun\ncasa,house,noun\nrojo,red,adjective\n"
    assert "may or may not" in editor.opened(text.encode(), {}, ())["notes"][-1]
    first = asked(with_roles(opened(text, editor), "right", "question", ""))[0]
    assert first == ("dog", "perro", ("casa", "gato", "rojo"))


def test_each_fault_of_the_questions_is_at_its_row():
    text = "Question,Right,Wrong\n3 - 8,-5,−5\nOne?,1,2\nTwo?,,3\nThree?,3,\n"
    verdict = editor.tried(Grid(**opened(text, editor)), ())
    faults = ("both the right answer and a wrong", "", "has no right answer", "has no wrong answer")
    for row, fault in zip(verdict.rows.values(), faults, strict=True):
        assert fault in row["fault"]
        assert bool(fault) == bool(row["fault"])
    assert verdict.file == b""
