"""Class lists as people paste them, and the pupils that they mean."""

from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook

from tests.output.site.galleries import DESKTOP

SHARED = yaml.safe_load((Path(__file__).parents[2] / "config/class_lists.yaml").read_text("utf-8"))
ABC = ["Anna Smith", "Ben Jones", "Cara Wu"]
FIRSTS = ["Anna", "Ben", "Cara"]
LISTS = {
    "a suffix": ("King, Jr., Martin\nWu, Cara\nSam Lee, Jr.", ["Martin King Jr.", "Cara Wu", "Sam Lee Jr."]),
    "a seating plan": ("Anna Smith\tBen Jones\nCara Wu\tDev Rao", [*ABC, "Dev Rao"]),
    "a plan of first names": (
        "Anna\tBen\tCara\tDev\nEve\tFay\tGus\tHal",
        [*FIRSTS, "Dev", "Eve", "Fay", "Gus", "Hal"],
    ),
    "commas and a class": ("Anna, Ben, Cara, 4B", FIRSTS),
    "Markdown": ("| Name | Age |\n|---|---|\n| Anna Smith | 7 |\n| Ben Jones | 8 |\n| Cara Wu | 7 |", ABC),
    "namesakes": ("Sam\nSam\nSam B.\nSam 2", ["Sam", "Sam", "Sam B.", "Sam 2"]),
    "names that are words": (
        "Mark Page\nMax\nGrace Child\nApril\nJ",
        ["Mark Page", "Max", "Grace Child", "April", "J"],
    ),
    "ids with letters": ("A100230 Anna Smith\nBen Jones 100231", ABC[:2]),
    "halves with a gap": ("No\tName\t\tNo\tName\n1\tAnna\t\t3\tCara\n2\tBen\t\t4\t", FIRSTS),
    "girls beside boys": ("Girls\tBoys\nAnna Smith\tBen Jones\nCara Wu\t", ABC),
    "a comma after each cell": ("Name, Level,\nAnna, easy,\nBen, ,\nCara, hard,", FIRSTS),
    "nothing": (" \n\t\n", []),
}


@pytest.fixture(scope="module")
def page(gallery, browser):
    page = browser.new_page(**DESKTOP)
    page.goto(gallery.address("make/index.html"))
    yield page
    page.close()


def found(page, text=None):
    if text is not None:
        page.evaluate(
            """text => {
              const box = document.getElementById("names");
              for (box.value of ["", text]) box.dispatchEvent(new Event("input", { bubbles: true }));
            }""",
            text,
        )
    return page.locator("#found li").all_text_contents()


def roles(page):
    return page.eval_on_selector_all("#list select", "menus => menus.map(menu => menu.value)")


def greeted(page):
    return [*filter(None, page.locator("#list .called").all_text_contents())]


def choose(page, column, role):
    page.get_by_label(f"What column {column} holds").select_option(role)


def cell(page, row, column):
    return page.get_by_label(f"Row {row}, column {column}", exact=True)


@pytest.mark.parametrize("case", SHARED.values(), ids=SHARED)
def test_the_page_reads_a_list_as_a_build_does(page, case):
    assert found(page, case["text"]) == case["pupils"]
    pupils, doubts, left_out = page.evaluate(
        """text => {
          const words = new ListWords(pageData().listWords);
          const { rows, roles, doubts } = readClassList(text, words);
          const pupils = rows.flatMap(row => row.isPupil ? pupilsIn(row.cells, roles, words) : []);
          const parts = ({ given, level, id }) => ({ called: given, levels: words.levelOf(level), ids: id });
          return [pupils.map(parts), doubts, rows.filter(row => !row.isPupil && !row.isHeader).length];
        }""",
        case["text"],
    )
    for key in {"called", "levels", "ids"} & set(case):
        assert [pupil[key] for pupil in pupils] == case[key]
    if "left_out" in case:
        assert left_out == len(case["left_out"])
    if case.get("doubt"):
        assert doubts and doubts[0] in page.inner_text("#doubts")


@pytest.mark.parametrize(("text", "pupils"), LISTS.values(), ids=LISTS)
def test_a_list_in_a_pasted_form_gives_its_pupils(page, text, pupils):
    assert found(page, text) == pupils


def test_each_role_changes_what_is_read(page):
    assert found(page, "Anna, Ben") == ["Ben Anna"]
    choose(page, 1, "name")
    choose(page, 2, "name")
    assert found(page) == ["Anna", "Ben"]

    assert found(page, "Smith\tAnna\t7\nJones\tBen\t9") == ["Smith Anna", "Jones Ben"]
    assert roles(page) == ["first", "last", "ignore"]
    assert "Check which column has the first names" in page.inner_text("#doubts")
    choose(page, 1, "last")
    choose(page, 2, "first")
    assert (found(page), greeted(page)) == (ABC[:2], FIRSTS[:2])
    choose(page, 1, "ignore")
    assert found(page) == FIRSTS[:2]
    assert page.is_hidden("#level-ages")
    choose(page, 3, "level")
    assert page.locator("#level-ages bdi").all_text_contents() == ["7", "9"]

    found(page, "Clarke Amelia\nde la Cruz Juan")
    assert page.is_visible("#turning")
    choose(page, 1, "turned")
    assert greeted(page) == ["Amelia", "Juan"]


def test_ticks_and_corrections_outlast_confirming_and_a_name_that_is_added(page):
    assert found(page, "No\tName\n1\tAna\n2\t\n3\tMrs Lee\n4\tBen") == ["Ana", "Ben"]
    assert "A ticked row has no name" in page.inner_text("#doubts")
    assert "Left out: 3 Mrs Lee." in page.inner_text("#doubts")
    cell(page, 2, 2).fill("Anna")
    page.keyboard.press("Enter")
    page.keyboard.type("Cara")
    page.get_by_label("Row 4 gets a sheet").check()
    page.get_by_label("Row 5 gets a sheet").uncheck()
    page.get_by_text("Looks right").click()
    assert page.is_hidden("#list") and page.is_hidden("#doubts")
    assert page.locator("#found li").all_inner_texts() == ["Anna", "Cara", "Mrs Lee"]
    page.get_by_text("Edit the list").click()
    cell(page, 4, 2).fill("Lee")
    page.focus("#names")
    page.keyboard.type("\nDev")
    assert found(page) == ["Anna", "Cara", "Lee", "Dev"]
    assert page.inner_text("#print-class") == "Print 4 sheets and their key"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_dropped_file_is_read(page, encoding):
    found(page, "")
    content = 'sep=;\r\nPrénom;Nom;Note\r\nNoè;Calò;"a\r\nb"\r\nÅke;O’Neill;\r\n'.encode(encoding)
    page.evaluate(
        """bytes => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], "class.csv"));
          document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        [*content],
    )
    page.wait_for_selector("#list")
    assert found(page) == ["Noè Calò", "Åke O’Neill"]
    assert ("not UTF-8" in page.inner_text("#doubts")) == (encoding == "cp1252")


def test_a_workbook_is_answered_with_what_to_do_and_loses_no_list(page, tmp_path):
    found(page, "Anna")
    Workbook().save(tmp_path / "4B.xlsx")
    page.set_input_files("#list-file", tmp_path / "4B.xlsx")
    problem = page.wait_for_selector("#file-problem").inner_text()
    assert "4B.xlsx" in problem and "copy the cells" in problem
    assert found(page) == ["Anna"]


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("Anna Smith", "Anna"),
        ("Roy, Mary Jane", "Mary Jane"),
        ("LEE Marie", "Marie"),
        ("LY Anna\nDUPONT Marie\nMARTIN Léo", "Anna"),
        ("JRR Tolkien", "JRR"),
        ("Apellidos y nombre\nGarcía de la Cruz María José", "María José"),
        ("王 小明", "王 小明"),
    ],
)
def test_the_task_calls_a_pupil_by_their_given_name(page, name, called):
    found(page, name)
    page.wait_for_selector("#preview[aria-busy=false]")
    assert page.inner_text("#preview .task") == f"{called}, help the monkey find the banana."


def test_a_whole_school_is_refused_and_not_cut_short(page):
    assert len(found(page, "Sam\n" * 201)) == 201
    assert "more than 200 pupils" in page.inner_text("#class-problem")
    assert page.is_disabled("#print-class")
    assert found(page, "Sam\n" * 5000) == []
    assert "more than 200 pupils" in page.inner_text("#class-problem")
