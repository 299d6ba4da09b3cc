"""Class lists in text files. Every name here is made up."""

import codecs
import unicodedata

import pytest

from mazebook.config.roster import Pupil, read_class_list
from mazebook.core.errors import InputError

NAMES = ["Zoë Marsh", "José Núñez", "Ann O'Neil", "Ben Ode"]


@pytest.fixture
def read(tmp_path):
    def read(content, **columns):
        file = tmp_path / "list"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_class_list(file, "class.csv", **columns)

    return read


@pytest.fixture
def refused(read):
    def refused(content, **columns):
        with pytest.raises(InputError) as caught:
            read(content, **columns)
        assert all(problem.file == "class.csv" for problem in caught.value.problems)
        return caught.value

    return refused


def names(class_list):
    return [pupil.name for pupil in class_list.pupils]


def table(header, row):
    people = (name.split() for name in NAMES)
    rows = [row.format(n=n, first=first, last=last) for n, (first, last) in enumerate(people, 1)]
    return "\n".join([header, *rows] if header else rows) + "\n"


def test_a_pupil_has_a_name_a_level_an_id_and_a_line(read):
    found = read("Student ID,Name,Level\n007,  Ann   Lee ,Support\n\n008,Ben,\n")
    assert found.pupils == (Pupil("Ann Lee", "easy", "007", 2), Pupil("Ben", None, "008", 4))
    assert found.notes == ()


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{first} {last}"),
        ("", "{n}. {first} {last}"),
        ("", "• {first} {last}"),
        ("", "\t{first} {last}\n"),
        ("", "{first} {last},"),
        ("", "{first} {last} <pupil{n}@example.org>"),
        ("", "{n},{first} {last}"),
        ("", "{n}\t{first} {last}\tpupil{n}@example.org\t2017-03-0{n}"),
        ("", "Year 3,{first} {last}"),
        ("Name", "{first} {last}"),
        ("PUPIL'S NAME:", '"{first} {last}"'),
        ("Students", "{first} {last},{n}"),
        ("#,Student,E-mail,Date of birth", "{n},{first} {last},p{n}@example.org,0{n}/03/2017"),
        ("Class,Name,Parent name", "Class 3B,{first} {last},Pat {last}"),
        ("Student,Name", "100{n},{first} {last}"),
        ("First name,Last name", "{first},{last}"),
        ("first_name|last_name", "{first}|{last}"),
        ("Surname\tLegal Forename", "{last}\t{first}"),
        ("StudentLastName,StudentFirstName", "{last},{first}"),
        ("Last, First", "{last}, {first}"),
        ("Name,Surname", "{first},{last}"),
        ("Name,First name", "{first} {last},{first}"),
        ("Nr.;Name;Vorname;Klasse", "{n};{last};{first};3b"),
        ("Schüler/in;Geburtsdatum", "{first} {last};0{n}.03.2017"),
        ("N°;Nom;Prénom", "{n};{last};{first}"),
        ("Nom et prénom de l'élève", "{first} {last}"),
        ("Apellidos;Nombre", "{last};{first}"),
        ("Nombre del alumno/a,Edad", "{first} {last},8"),
        ("sep=;\nName;Notes", "{first} {last};likes cats, dogs, and fish"),
        ("Name,Notes", '{first} {last},"two\nlines; or three"'),
        (",,\n,Name,", ",{first} {last},\n,,"),
    ],
)
def test_layouts_that_need_no_remark(read, header, row):
    found = read(table(header, row))
    assert (names(found), found.notes) == (NAMES, ())


@pytest.mark.parametrize(
    ("header", "row", "remark"),
    [
        ("Robins, autumn term\n\nName;Level", "{first} {last};easy", '"Robins, autumn term"'),
        ("Students\nTeacher,Ms Okafor\nName,Age", "{first} {last},8", '"Teacher, Ms Okafor"'),
        ("Class 3B", "{first} {last}", 'line 1 looks like a title or a total and was left out: "Class 3B"'),
        ("Ms Okafor's class\n", "{first} {last},hard", "Okafor"),
        ("Teacher,Ms Okafor", "{first} {last},hard", "Okafor"),
        ("", "{first},{last}", "read as first and last name"),
        ("", "{first} {last},Owls", "names were taken from column A"),
        ("", "{first} {last},Student", "names were taken from column A"),
        ("Oppilas,Pisteet", "{first} {last},{n}", 'names were taken from column "Oppilas"'),
        ("Name,Level", "{first} {last},B{n}", '"B1" is not a level'),
    ],
)
def test_what_is_left_out_or_guessed_is_said(read, header, row, remark):
    found = read(table(header, row))
    assert names(found) == NAMES
    assert any(remark in note for note in found.notes)
    assert all(note.startswith("class.csv: ") for note in found.notes)


@pytest.mark.parametrize("last", ["Total,4", "Total: 4", "4 pupils", "Gesamt,4", "Name,Age", "-----", ",8"])
def test_a_last_row_that_is_no_pupil_is_left_out_with_a_note(read, last):
    found = read(table("Name,Age", "{first} {last},8") + last)
    assert names(found) == NAMES
    assert [note.split()[1:3] for note in found.notes] == [["line", "6"]]


def test_surnames_that_are_also_words_of_titles_are_kept(read):
    assert names(read("Last,First\nSum,Kai\nHouse,Greta\nGrade,Lu\n")) == [
        "Kai Sum",
        "Greta House",
        "Lu Grade",
    ]
    people = ["Anna Klassen", "Tom Register", "Mo Page", "Student A", "Pupil 2"]
    assert names(read("\n".join(people))) == people


@pytest.mark.parametrize("header", ["", "Name\n"])
@pytest.mark.parametrize("form", ["{}", '"{}"'])
def test_a_comma_inside_a_name_does_not_split_it(read, header, form):
    people = ["Smith, John", "de la Cruz, Ana María", "Mo"]
    assert names(read(header + "\n".join(map(form.format, people)))) == people


def test_semicolons_separate_where_names_have_commas(read):
    found = read("Smith, John;easy\nLee, Ann;hard\n")
    assert [(each.name, each.level) for each in found.pupils] == [
        ("Smith, John", "easy"),
        ("Lee, Ann", "hard"),
    ]


def test_two_spanish_surnames_are_both_kept(read):
    assert names(read("Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Eva\n")) == ["Eva Ruiz Gil"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(read, encoding, line_end):
    found = read(table("Name\tAge", "{first} {last}\t8").replace("\n", line_end).encode(encoding))
    assert [(each.name, each.line) for each in found.pupils] == list(zip(NAMES, [2, 3, 4, 5], strict=True))
    assert len(found.notes) == (not encoding.startswith("utf"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_other_scripts_come_through_composed(read, encoding):
    people = ["Маша Орлова", "王小明", "ليلى حسن", "Nguyễn Thị Ánh", "अनन्या", "علی\u200cرضا"]
    assert names(read(unicodedata.normalize("NFD", "\n".join(people)).encode(encoding))) == people


def test_invisible_characters_are_tidied(read):
    assert names(read("\u200eAnn\xa0Lee\u200b\n\ufeffBen\n\x1a")) == ["Ann Lee", "Ben"]


@pytest.mark.parametrize(
    "data",
    [
        "Ann\nMichał".encode("cp1252", "replace"),
        "Ann\nZo\ufffd".encode(),
        "Ann\nZoë".encode().decode("cp1252").encode(),
        "Ann\nJosé".encode("mac_roman"),
    ],
)
def test_a_garbled_name_is_refused(refused, data):
    (problem,) = refused(data).problems
    assert problem.line == 2
    assert "CSV UTF-8" in problem.message


@pytest.mark.parametrize("form", ["Name,Level\n{}", "Name,Group\n{}", "{}"])
def test_levels(read, form):
    written = ["Beginner", "SUPPORT", "core", "stretch ", "expert", "fácil", "schwer", ""]
    rows = "\n".join(
        f"{name},{level}"
        for name, level in zip(["Al", "Bo", "Cy", "Di", "Ed", "Fi", "Gus", "Hal"], written, strict=True)
    )
    levels = [pupil.level for pupil in read(form.format(rows)).pupils]
    assert levels == ["beginner", "easy", "medium", "hard", "expert", "easy", "hard", None]


def test_a_level_typed_after_a_name_is_not_printed_with_it(read):
    found = read("Ann - support\nBen (hard)\nCy (Cyrus)\n")
    assert [(each.name, each.level) for each in found.pupils] == [
        ("Ann", "easy"),
        ("Ben", "hard"),
        ("Cy (Cyrus)", None),
    ]


def test_every_problem_is_reported_at_once(refused):
    error = refused("Name,Level,Age\nAnn,strech,8\n,easy,8\nBen,easy,8\n#REF!,hard,8\n")
    assert [problem.line for problem in error.problems] == [2, 3, 5]
    assert 'class.csv:2: unknown level "strech"; did you mean "stretch"?' in str(error)


def test_two_pupils_of_one_name_are_two_pupils(read):
    found = read("Sam\nAnn\nSam\n")
    assert names(found) == ["Sam", "Ann", "Sam"]
    assert "2 pupils" in found.notes[0]


def test_a_running_number_is_no_id(read):
    assert {pupil.id for pupil in read(table("No.,Name", "{n},{first} {last}")).pupils} == {None}


@pytest.mark.parametrize(
    "content",
    [
        "Name,Name\nAnn,Ben\n",
        "Ann,Ben,Cy\nDi,Ed,Fi\n",
        "Ann Lee,Pat Lee\nBen Ode,Jo Ode\n",
        "Reader,Buddy,Age,Room\nAnn,Ben,8,1\n",
    ],
)
def test_an_ambiguous_name_column_says_how_to_choose_and_that_works(read, refused, content):
    assert "roster: {file: class.csv, name_column: A}" in str(refused(content))
    assert names(read(content, name_column="A"))[0].startswith("Ann")


@pytest.mark.parametrize("choice", ["Called + Family", "called+family", "C + B", "3 + 2", "c + Family"])
def test_columns_are_chosen_by_header_letter_or_number(read, choice):
    found = read(
        "Robins\nKey,Family,Called,Set\nx1,Lee,Ann,core\n",
        name_column="Called + Family",
        level_column="Set",
        id_column="1",
    )
    assert found.pupils == (Pupil("Ann Lee", "medium", "x1", 3),)
    assert names(read("Level,Family,Called\neasy,Lee,Ann\n", name_column=choice)) == ["Ann Lee"]


def test_a_column_that_is_not_there_is_named_with_those_that_are(refused):
    error = refused("Name,Level\nAnn,easy\n", name_column="Nmae", level_column="9")
    assert [problem.key for problem in error.problems] == ["name_column", "level_column"]
    assert 'did you mean "Name"?' in str(error)
    assert 'choose from "Name", "Level"' in str(error)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no pupils"),
        ("Name,Level\n,\n", "no pupils"),
        ("1,easy\n2,hard\n", "no column holds names"),
        ('Ann\n"Ben\nCy\nDi\n', "class.csv:2: a cell never ends"),
        ("Name,Age\nLee, Ann,8\n", "more cells than the header"),
        ("Ann " * 30, "limit of 100 characters"),
        ("Ann\n" * 5001, "limit of 5,000 pupils"),
        ("a," * 600, "limit of 500 columns"),
        (b" " * 5_000_001, "limit of 5 MB"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), ".xls"),
        (b"%PDF-1.7", "a PDF"),
        ("<html><table><tr><td>Ann", "web page"),
        ("{\\rtf1\\ansi Ann}", "rich text"),
        (codecs.BOM_UTF16_LE + b"A\0n", "cut short"),
        (bytes(range(256)), "not a text file"),
    ],
    ids=lambda value: repr(value[:16]),
)
def test_what_cannot_be_read_is_refused_by_its_cause(refused, content, cause):
    assert cause in str(refused(content))


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        read_class_list(tmp_path / "none.csv", "none.csv")
    with pytest.raises(InputError, match="directory"):
        read_class_list(tmp_path, ".")
