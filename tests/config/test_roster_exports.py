"""What school systems and mail programs export: only pupils get a sheet. Every name here is made up."""

import re

import pytest
from openpyxl import Workbook

from mazebook.config.roster import read_class_list
from mazebook.errors import InputError

BOTH = ["Ana Reed", "Bo Lind"]


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "list").write_text(text, "utf-8")
        found = read_class_list(tmp_path / "list", "list", **options)
        return [pupil.name for pupil in found.pupils], found.notes

    return read


def left_out(notes):
    return [int(line) for note in notes for line in re.findall(r"line (\d+) .* was left out: \"", note)]


CANVAS = """Student,ID,SIS User ID,Section,Quiz 1 (501),Quiz 2 (502),Current Score
,,,,Manual Posting,Manual Posting,
    Points Possible,,,,10.00,5.00,(read only)
"Reed, Ana",11,a1,3B,9.00,EX,90
"Student, Test",99,,3B,,,
"""
CLASSROOM = """Last Name,First Name,Email Address,Spelling,Sums
Date,,,"Sep 1, 2025","Sep 8, 2025"
Points,,,10,20
Class average,,,8,15.5
Reed,Ana,ana@example.org,9,16
Lind,Bo,bo@example.org,7,15
"""
MOODLE = """First name,Surname,ID number,Email address,Roles
Ana,Reed,1,ana@example.org,Student
Pat,Okafor,,pat@example.org,"Teacher, Manager"
Bo,Lind,2,bo@example.org,"Student, Mentor"
Jo,Marsh,,jo@example.org,Non-editing teacher
Overall average,,,,
"""
BLACKBOARD = """"Last Name","First Name","Username","Student ID","Availability"
"Reed","Ana","areed","1","Yes"
"Okafor_PreviewUser","Pat","pokafor_previewuser","","Yes"
"Lind","Bo","blind","2","Yes"
"""
TEAMS = """1. Summary
Meeting title\tMaths
Attended participants\t3
Start time\t9/1/25, 9:00:11 AM

2. Participants
Name\tFirst Join\tLast Leave\tEmail\tParticipant ID (UPN)\tRole
Pat Okafor\t9/1/25, 9:00:11 AM\t9/1/25, 9:40:00 AM\tpat@example.org\tpat@example.org\tOrganizer
Ana Reed\t9/1/25, 9:01:00 AM\t9/1/25, 9:40:00 AM\tana@example.org\tana@example.org\tPresenter
Bo Lind (Unverified)\t9/1/25, 9:02:00 AM\t9/1/25, 9:40:00 AM\t\t\tAttendee

3. In-Meeting Activities
Name\tJoin Time\tLeave Time\tEmail\tRole
Pat Okafor\t9/1/25, 9:00:11 AM\t9/1/25, 9:40:00 AM\tpat@example.org\tOrganizer
Ana Reed\t9/1/25, 9:01:00 AM\t9/1/25, 9:40:00 AM\tana@example.org\tPresenter
Bo Lind (Unverified)\t9/1/25, 9:02:00 AM\t9/1/25, 9:40:00 AM\t\tAttendee
"""
VISITS = (
    "Full Name\tUser Action\tTimestamp\nAna Reed\tJoined\t9:00\nBo Lind\tJoined\t9:01\nAna Reed\tLeft\t9:30"
)
POWERSCHOOL = 'Student_Number,LastFirst,Course\n1,"Reed, Ana",Maths\n1,"Reed, Ana",Art\n2,"Lind, Bo",Art'
SIMS = """Registration Group List
Surname Forename,Gender,Reg Group
Reed Ana,F,3B
Lind Bo,M,3B
Males: 1 Females: 1
Number on roll: 2
"""


@pytest.mark.parametrize(
    ("text", "pupils", "lines"),
    [
        (CANVAS, ["Reed, Ana"], [2, 3, 5]),
        (CLASSROOM, BOTH, [2, 3, 4]),
        (MOODLE, BOTH, [3, 5, 6]),
        (BLACKBOARD, BOTH, [3]),
        (TEAMS, BOTH, [1, 2, 3, 4, 6, 8, 12, 13, 14, 15, 16]),
        (VISITS, BOTH, [4]),
        (POWERSCHOOL, ["Reed, Ana", "Lind, Bo"], [3]),
        (SIMS, ["Reed Ana", "Lind Bo"], [1, 5, 6]),
        ("Girls\nAna Reed\nBoys\nBo Lind\nStaff:\nPat Okafor", BOTH, [1, 3, 5, 6]),
        ("Teachers\nPat Okafor\n\nAna Reed\nBo Lind", BOTH, [1, 2]),
        ("Name,Quiz\nAna,9\nBo,7\nAverage,8\nMax,9\nMin,7", ["Ana", "Bo"], [4, 5, 6]),
        ("Name,Quiz\nAna Reed,9\nBo Lind,7\nMax,9\nMin,7", BOTH, [4, 5]),
        ("Name,ID,Quiz\nMax,,10\nAna,1,9\nBo,2,7", ["Ana", "Bo"], [2]),
        ("Name,Quiz\nDate,1/9\nAna,9\nBo,8\nMean,8.5", ["Ana", "Bo"], [2, 5]),
        ("Ana Reed,Student\nBo Lind,Student\nPat Okafor,Teacher", BOTH, [3]),
        ("Name,Role\nAna Reed,\nBo Lind,\nPat Okafor,Teacher", BOTH, [4]),
        (
            "Maths,,HW\n,,10\nClass average,,8\nAna Reed,a@example.org,8\nBo Lind,b@example.org,8",
            BOTH,
            [1, 2, 3],
        ),
        ("Name,Quiz,Test\n,1/9,8/9\nAna Reed,9,8\nBo Lind,7,6\n,8,7", BOTH, [2, 5]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_export_gives_its_pupils_and_names_every_other_row(read, text, pupils, lines):
    names, notes = read(text)
    assert (names, left_out(notes)) == (pupils, lines)


@pytest.mark.parametrize("at", [0, 2])
@pytest.mark.parametrize(
    "label",
    [
        *("Points Possible", "Max points", "Out of", "Due date", "Date", "Weight", "Mean", "Median"),
        *("Class Average", "Std. Dev.", "Highest score", "Moyenne de la classe", "Durchschnitt", "平均"),
        *("2025-09-01", "01/09/2025", "1 September 2025", "Monday 1 Sep", "Test Student", "Demo User 2"),
        *("Mrs Okafor", "Dr. P. Okafor", "Mme Petit", "Pat Okafor (teacher)", "Pat Okafor - TA", "王老师"),
    ],
)
def test_a_row_that_is_no_pupil(read, label, at):
    rows = ["Ana Reed,9", "Bo Lind,7"]
    rows.insert(at, f"{label},10")
    names, notes = read("\n".join(["Name,Quiz", *rows]))
    assert (names, left_out(notes)) == (BOTH, [at + 2])
    assert label in notes[0]


@pytest.mark.parametrize("form", ["{}", "Name,Quiz\n{},9"])
@pytest.mark.parametrize(
    "name",
    [
        *(
            "April",
            "May",
            "May 2",
            "Mark",
            "Max",
            "Min",
            "Dean",
            "Page",
            "Adi",
            "Ime",
            "Jina",
            "Vân",
            "أسماء",
        ),
        *("April May", "Mark Page", "Max Mean", "Ann Teacher", "Mark Register", "Sam Test", "Jo Parent"),
        *("Sunday Okon", "MS Dhoni", "Missy Dean", "Ho Van", "Kenji Date"),
    ],
)
def test_a_name_that_looks_like_something_else_is_a_pupil(read, name, form):
    header, _, row = form.rpartition("\n")
    for at in range(3):
        people = ["Ana Reed", "Bo"]
        people.insert(at, name)
        assert read("\n".join([header, *map(row.format, people)]))[0] == people


@pytest.mark.parametrize(
    "family", ["Teacher", "Child", "Student", "Schüler", "Žák", "Date", "Points", "Herr"]
)
@pytest.mark.parametrize("form", ["{1},{0}", "Last,First\n{0},{1}", 'Name\n"{0}, {1}"'])
def test_a_family_name_that_is_also_a_word_of_lists(read, family, form):
    header, _, row = form.rpartition("\n")
    for at in range(3):
        people = [("Reed", "Ana"), ("Lind", "Bo")]
        people.insert(at, (family, "Kai"))
        names, _ = read("\n".join([header, *(row.format(*each) for each in people)]))
        assert len(names) == 3
        assert family in names[at]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Mr Reed\nMrs Lind\nJo Marsh", 3),
        ("Test Student 1\nTest Student 2", 2),
        ("Name,Role\nAna,Teacher\nBo,Wolf\nCy,Narrator", 3),
        ("Name,Role\nAna,Pupil\nBo,Pupil\nMs Okafor,Pupil", 3),
        ("Name,Teacher\nAna,Ms Okafor\nBo,Ms Okafor", 2),
        ("Name,ID\nSam Lee,1\nSam Lee,2", 2),
        ("Name,Email\nAna Reed,home@example.org\nBo Reed,home@example.org", 2),
        ("Name,Quiz\nAna Reed,9\nBo Lind,7\nMax,8\nMin,9", 4),
        ("Name,Age\nAna Reed,8\nBo Lind,8\nMax,8\nMin,8", 4),
        ("Name,ID,Class\nAna,1,3B\nBo,2,3B\nMark,,3B\nMax,,3B", 4),
        ("Name,Filled in by\nAna,Student\nBo,Parent\nCy,Teacher", 3),
        ("Name\n101\n102", 2),
    ],
)
def test_lists_from_which_nobody_is_left_out(read, text, count):
    names, notes = read(text)
    assert (len(names), left_out(notes)) == (count, [])


def test_a_pupil_who_has_lost_a_name_still_stops_the_build(read):
    with pytest.raises(InputError, match=r"list:3: .* has no name"):
        read("Name,ID,Quiz\nAna,1,9\n,2,7")


def test_a_top_row_that_could_be_read_both_ways_is_named(read):
    assert read("Ana Reed,absent\nBo Lind,9\nCy Ode,8")[0] == [*BOTH, "Cy Ode"]
    assert 'line 1 was taken for the header: "Ana Reed, away"' in read("Ana Reed,away\nBo,9\nCy,8")[1][0]
    assert "set name_column: Ime" in read("Ime\nAna\nBo")[1][0]
    assert read("Ime\nAna\nBo", name_column="Ime") == (["Ana", "Bo"], ())
    assert read("Table,Child\nRed,Ana Reed\nBlue,Bo Lind") == (BOTH, ())


@pytest.mark.parametrize(
    "text",
    [
        "Ana Reed <ana@example.org>; Bo Lind <bo@example.org>",
        "Ana Reed <ana@example.org>, Bo Lind <bo@example.org>,",
        'To: "Ana Reed" <ana@example.org>,"Bo Lind" <bo@example.org>',
        "To: Ana Reed <ana@example.org>\nCc: Bo Lind <bo@example.org>",
        "Ana Reed <ana@example.org>; Bo Lind",
        "Ana Reed ana@example.org, Bo Lind bo@example.org",
        "To: Ana Reed; Bo Lind <bo@example.org>",
        "'Ana Reed' <ana@example.org>; Bo Lind (bo@example.org)",
        "Ana Reed <ana@example.org<mailto:ana@example.org>>; Bo Lind [mailto:bo@example.org]",
        "Ana Reed <ana@example.org>, Bo\n Lind <bo@example.org>",
        "Ana Reed <ana@example.org>; Bo Lind\n<bo@example.org>",
        "=?utf-8?q?Ana_Reed?= <ana@example.org>, Bo Lind <bo@example.org>",
        "Pupil,Parent\nAna Reed <ana@example.org>,Pat <pat@example.org>\nBo Lind,Jo <jo@example.org>",
        "Ana Reed,ana@example.org,pat@example.org\nBo Lind,bo@example.org,jo@example.org",
    ],
)
def test_the_recipients_of_a_mail(read, text):
    assert read(text) == (BOTH, ())


@pytest.mark.parametrize(
    "form", ['"{}" <{}@example.org>, ', "{} <{}@example.org>; ", "{} <{}@example.org>\n"]
)
def test_recipients_with_the_family_name_first(read, form):
    assert read(form.format("Reed, Ana", "ana") + form.format("Lind, Bo", "bo"))[0] == [
        "Reed, Ana",
        "Lind, Bo",
    ]


def test_the_rest_of_a_mail_is_named(read):
    names, notes = read(
        "From: Pat Okafor <pat@example.org>\nSubject: Mazes\n"
        "To: Ana Reed <ana@example.org>; cy@example.org; Bo Lind <bo@example.org>; Ana Reed <ana@example.org>"
    )
    assert (names, left_out(notes)) == (BOTH, [1, 2, 3, 3])
    assert "cy@example.org" in "".join(notes)


def test_recipients_in_one_cell_of_a_workbook(tmp_path):
    book = Workbook()
    book.active.append(["Ana Reed <ana@example.org>; Bo Lind <bo@example.org>"])
    book.save(tmp_path / "list")
    assert [pupil.name for pupil in read_class_list(tmp_path / "list", "list").pupils] == BOTH


def test_a_class_typed_on_one_line(read):
    assert read("Ana Reed; Bo Lind")[0] == BOTH
    assert read("Ana, Bo, Cy")[0] == ["Ana", "Bo", "Cy"]
    assert "read as one pupil" in read("Ana Reed, Bo Lind")[1][0]
