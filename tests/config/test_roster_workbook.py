"""Class lists in workbooks. Every name here is made up."""

import subprocess
import sys
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from mazebook.config.roster import Pupil, read_class_list
from mazebook.core.errors import InputError


def saved(folder, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(folder / "class.xlsx")
    return folder / "class.xlsx"


def rewritten(file, old, new):
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert old in members["xl/worksheets/sheet1.xml"]
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data.replace(old, new) if "sheet1" in name else data)
    return file


def test_a_sheet_with_a_title_gaps_numbers_and_dates(tmp_path):
    rows = [
        ["Robins"],
        [],
        [None, "ID", "Surname", "First name", "Born", "Level"],
        [None, 1041.0, "Marsh", "Zoë", date(2017, 3, 4), "stretch"],
        [],
        [None, 1042, "Орлова", "Маша", date(2017, 5, 6)],
    ]
    found = read_class_list(saved(tmp_path, Robins=rows), "class.xlsx")
    assert found.pupils == (Pupil("Zoë Marsh", "hard", "1041", 4), Pupil("Маша Орлова", None, "1042", 6))
    assert found.notes == ('class.xlsx: line 1 is above the header and was left out: "Robins"',)


def test_the_sheet_with_names_is_read_and_the_others_are_mentioned(tmp_path):
    file = saved(tmp_path, About=[["Read me"]], Empty=[], Owls=[["Name"], ["Ann"]], Wrens=[["Name"], ["Ben"]])
    found = read_class_list(file, "class.xlsx")
    assert [pupil.name for pupil in found.pupils] == ["Ann"]
    assert 'only the sheet "Owls" was read, not "About", "Wrens"' in found.notes[0]


def test_a_workbook_is_known_by_its_content_and_its_declared_size_is_not_believed(tmp_path):
    file = rewritten(saved(tmp_path, A=[["Ann"], ["Ben"], ["Cy"]]), b'ref="A1:A3"', b'ref="A1:A1"')
    assert len(read_class_list(file.rename(tmp_path / "class.csv"), "class.csv").pupils) == 3


def test_a_formula_gives_its_result_and_is_refused_without_one(tmp_path):
    file = saved(tmp_path, A=[["Name"], ["Ann"], ["=B9"]])
    with pytest.raises(InputError, match=r"class.xlsx:3: .* formula without a result"):
        read_class_list(file, "class.xlsx")
    rewritten(file, b'<c r="A3">', b'<c r="A3" t="str"><v>Ben</v>')
    assert [pupil.name for pupil in read_class_list(file, "class.xlsx").pupils] == ["Ann", "Ben"]


def test_a_zip_bomb_is_refused_before_it_is_unpacked(tmp_path):
    file = rewritten(saved(tmp_path, A=[["Ann"]]), b"<sheetData>", b"<sheetData>" + b" " * 21_000_000)
    assert file.stat().st_size < 100_000
    with pytest.raises(InputError, match="limit of 20 MB"):
        read_class_list(file, "class.xlsx")


def test_entities_are_not_expanded(tmp_path):
    file = rewritten(saved(tmp_path, A=[["Ann"]]), b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet')
    with pytest.raises(InputError, match="damaged"):
        read_class_list(file, "class.xlsx")


@pytest.mark.parametrize(
    ("member", "kind"),
    [
        ("content.xml", ".ods"),
        ("Index/Document.iwa", "Numbers"),
        ("word/document.xml", "Word"),
        ("a.csv", "zip"),
    ],
)
def test_other_zipped_formats_are_named(tmp_path, member, kind):
    with zipfile.ZipFile(tmp_path / "list", "w") as archive:
        archive.writestr(member, "Ann")
    with pytest.raises(InputError, match=f"{kind}.*CSV UTF-8"):
        read_class_list(tmp_path / "list", "list")


def test_openpyxl_is_not_imported_until_a_workbook_is_read():
    code = "import sys, mazebook.config.roster; print('openpyxl' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
