"""What school systems and mail programs export: only pupils get a sheet. Every name here is made up."""

import re

import pytest
from openpyxl import Workbook

from mazebook.config.roster import read_class_list
from mazebook.core.errors import InputError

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
        ("Name,Quiz\nAna Reed,9\nBo Lind,7\nMax,9", 3),
        ("Name,Age,Include\nAna Reed,8,\nBo Lind,8,\nMax,8,yes\nMin,8,yes", 4),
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
    assert 'line 1 was taken for the header: "Ana Reed, gone"' in read("Ana Reed,gone\nBo,9\nCy,8")[1][0]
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


def test_the_rest_of_a_mail_is_left_out(read):
    names, notes = read(
        "From: Pat Okafor <pat@example.org>\nSubject: Mazes\n"
        "To: Ana Reed <ana@example.org>; cy@example.org; Bo Lind <bo@example.org>; Ana Reed <ana@example.org>"
    )
    assert (names, left_out(notes)) == (BOTH, [3])
    assert "cy@example.org" in "".join(notes)


def test_recipients_in_one_cell_of_a_workbook(tmp_path):
    book = Workbook()
    book.active.append(["Ana Reed <ana@example.org>; Bo Lind <bo@example.org>"])
    book.save(tmp_path / "list")
    assert [pupil.name for pupil in read_class_list(tmp_path / "list", "list").pupils] == BOTH


def test_a_class_typed_on_one_line(read):
    assert read("Ana Reed; Bo Lind")[0] == BOTH
    assert read("Ana, Bo, Cy")[0] == ["Ana", "Bo", "Cy"]
    assert read("Ana Reed, Bo Lind")[0] == BOTH
