"""One pupil's large print, reprint and line of answers are read back from the PDFs and the JSON."""

import re

import numpy as np
import pypdfium2
import pytest

from mazebook import InputError
from mazebook.book.edition import public_edition
from mazebook.config.load import load_config
from mazebook.config.roster import read_class_list
from mazebook.config.roster.finding import find_pupil
from mazebook.core.workers import Workers
from mazebook.output.build import build
from mazebook.output.proof.run import _whole_files, proof, proof_batch
from mazebook.output.reprint import reprint
from tests.books import Output, built
from tests.output.proof.books import assembled, mazes_of, written

CLASS = "Name,Level,Print\nAna Reed,Red,\nZoë Marsh,Blue,18 pt\nBo Li,Red,\nCy Dunn,Blue,\n"
LISTED = {"file": "class.csv", "text_size_column": "Print"}
WEEK = """
version: 2
paper: a4
answers: separate
collate: sheet
defaults:
  roster: {file: class.csv, text_size_column: Print, same_maze: true}
  levels: {Red: {age: 6}, Blue: {age: 7}}
pages:
  - {title: Monday, questions: add}
  - {title: Tuesday, per_page: 2, levels: {Red: {age: 5, rule: even}, Blue: {age: 5, trail: FOX}}}
"""


def book_of(folder, entry, listed=CLASS, **settings):
    (folder / "class.csv").write_text(listed, "utf-8")
    entry = {"roster": LISTED, "levels": {"Red": {}, "Blue": {}}, **entry}
    return assembled(folder, version=2, pages=[entry], **settings)


def ids(book):
    return [sheet.puzzle.id for sheet in book.sheets]


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    folder = tmp_path_factory.mktemp("week")
    (folder / "class.csv").write_text(CLASS, "utf-8")
    (folder / "book.yaml").write_text(WEEK)
    return build(load_config(folder / "book.yaml"), folder / "out", ["pdf"])


@pytest.mark.parametrize(
    "entry",
    [
        {"rule": "even", "age": 9, "per_page": 4},
        {"corridor": "14mm", "chapter": "One"},
        {"path": "wave", "count": 3, "per_page": 3},
    ],
    ids=str,
)
def test_large_print_is_the_same_puzzle_and_is_never_smaller(tmp_path, entry):
    usual, large = book_of(tmp_path, entry, CLASS.replace("18 pt", "")), book_of(tmp_path, entry)
    assert ids(large) == ids(usual)
    for before, after in zip(usual.sheets, large.sheets, strict=True):
        is_hers = after.spec.pupil.name == "Zoë Marsh"
        assert after.look.text_size_pt == (18 if is_hers else 0)
        assert after.figure.scale >= before.figure.scale * (0.97 if is_hers else 0.999)
        assert after.printed_as(is_answer=True)[0].text_size_pt == 0
        neighbors = {large.sheets[at - 1].spec.pupil for at, _ in large.pages[after.place.page - 1].slots}
        assert len(neighbors) == 1 or not is_hers


def test_a_wide_maze_is_turned_before_it_gets_larger_paper(tmp_path):
    book = book_of(tmp_path, {"size": "24x8", "trail": "FOX"}, paper="a4")
    layout = book.layout_of(book.pages[1])
    assert (round(layout.width_pt), round(layout.height_pt)) == (842, 595)
    assert "Zoë Marsh, page 2 of book.pdf is turned to landscape" in str(book.warnings[-1])


def test_levels_that_differ_only_in_looks_share_their_maze(tmp_path):
    entry = {"roster": {"file": "class.csv", "same_maze": True}, "rule": "even", "age": 10}
    looks = {"Red": {"text_size": "28pt", "markers": {"start": "🐭", "finish": "🧀"}}, "Blue": {}}
    groups = ids(book_of(tmp_path, entry))
    assert len(set(groups)) == 2
    assert set(ids(book_of(tmp_path, {**entry, "levels": looks}))) == {groups[1]}
    assert len(set(ids(book_of(tmp_path, {**entry, "levels": {**looks, "Blue": {"age": 9}}})))) == 2


@pytest.mark.parametrize(
    ("cell", "size_pt"),
    [("18", 18), ("24pt", 24), ("N20", 20), ("16,5 Punkt", 16.5), ("18.0", 18), ("-", 0), ("no", 0)],
)
def test_a_size_is_read_as_a_teacher_types_it(cell, size_pt):
    pupils = read_class_list(f"Name;Print\nAna;{cell}\nBo;\n".encode(), "c", text_size_column="Print").pupils
    assert [pupil.text_size_pt for pupil in pupils] == [size_pt, 0]


@pytest.mark.parametrize(
    ("cell", "settings", "message"),
    [
        ("big", {}, 'class.csv:3: .*"big" is not a size of type'),
        ("72", {}, "Zoë Marsh's maze.*smaller type in line 3"),
        ("30", {"booklet": True, "paper": "a5"}, 'Zoë Marsh\'s maze.*remove "booklet"'),
    ],
)
def test_large_print_that_cannot_be_had_is_refused(tmp_path, cell, settings, message):
    with pytest.raises(InputError, match=message):
        book_of(tmp_path, {"rule": "even", "age": 12}, CLASS.replace("18 pt", cell), **settings)


def test_the_build_names_each_page_that_is_on_other_paper(tmp_path):
    (tmp_path / "class.csv").write_text("Name,Print\nAna Reed,\nZoë Marsh,30", "utf-8")
    config = written(tmp_path, paper="a4", answers="none", pages=[{"roster": LISTED, "size": "4x7"}])
    result = build(load_config(config), tmp_path / "out", ["pdf"])
    with pypdfium2.PdfDocument(result.folder / "book.pdf") as pdf:
        assert [tuple(map(round, page.get_size())) for page in pdf] == [(595, 842), (842, 1191)]
    assert "Zoë Marsh, page 2 of book.pdf is on A3 paper" in result.warnings[0]
    assert not proof(result.book, result.folder).findings


def test_a_marking_page_has_each_pupils_answers_in_the_order_of_the_pile(week):
    output = Output(week.folder, ())
    (monday, tuesday), lines = output.pages("answers.pdf"), []
    for maze, level in zip(output.mazes[:4], ("Red", "Blue") * 2, strict=True):
        data = output.data(maze)
        sums = (sum(map(int, re.findall(r"\d+", data["labels"][cell]))) for cell in data["solution"][:-1])
        lines.append(" ".join([maze["name"], level, *map(str, sums)]))
    assert monday.endswith("Answers along the route " + " ".join(lines))
    assert re.search("Red Ana Reed, Bo Li Blue Zoë Marsh, Cy Dunn Secret word FOX", tuesday)


def test_the_proof_reads_the_lines(week):
    _, batches = _whole_files(week.book, week.folder, mazes_of(week))
    marking = batches[-1]
    assert [page.findings for page in proof_batch(marking)] == [[], []]
    marking.pages[1][0] = marking.pages[1][0]._replace(answers=("Ana Reed", "Red", "1"))
    assert [each.rule for each in proof_batch(marking)[0].findings] == ["maze-key"]


@pytest.mark.parametrize(
    "entry", [{"kind": "keys", "age": 11}, {"questions": "multiply", "age": 12}], ids=str
)
def test_a_day_of_36_is_marked_from_two_pages(tmp_path, entry):
    names = [f"Name{a} {b}" for a in "abcdef" for b in ("Li", "Reed", "Núñez-Fernández", "Ray", "Wu", "Dunn")]
    book = book_of(
        tmp_path, {**entry, "roster": "class.csv"}, "\n".join(["Name", *names]), answers="separate"
    )
    assert len(book.plan.answer_pages) <= 2
    assert [at for page in book.plan.answer_pages for at, _ in page.slots] == [*range(1, 37)]


def test_answers_stand_in_columns_and_a_whole_number_is_apart_from_its_fraction(tmp_path):
    book = book_of(tmp_path, {"questions": "fractions", "age": 13, "size": "4x4"}, answers="separate")
    [page] = book.plan.answer_pages
    rows = [[each for each in slot.texts if each.role == "answer"] for _, slot in page.slots]
    assert all(len({each.box.left for each in column}) == 1 for column in zip(*rows, strict=False))
    assert all(" ".join(each.fraction).strip() == each.text.replace("/", " ") for row in rows for each in row)
    assert any(each.fraction[0] for row in rows for each in row)


def test_a_reprint_has_the_very_sheets_of_the_class_and_replaces_nothing(week):
    output, files = Output(week.folder, ()), {each: each.read_bytes() for each in week.folder.glob("[!.]*.*")}
    done = reprint(week.book.config, week.folder, "zoe", Workers(1))
    assert [each.name for each in done.files] == ["pupil-zoe-marsh.pdf", "pupil-zoe-marsh-answers.pdf"]
    assert [each for each in done.warnings if "A3" not in each] == []
    assert all(each.read_bytes() == content for each, content in files.items())
    hers = [maze["puzzle"]["page"] for maze in output.mazes if maze["name"] == "Zoë Marsh"]
    assert len(output.pages(done.files[0].name)) == len(hers)
    for number, page in enumerate(hers, 1):
        assert np.array_equal(output.pixels(number, done.files[0].name, 1), output.pixels(page, scale=1))
    [keys] = output.pages(done.files[1].name)
    assert re.search(r"Monday [\d ]+ Zoë Marsh Tuesday FOX", keys)
    assert "Cy" not in keys


def test_a_reprint_outlives_other_builds_and_stays_off_the_gallery(tmp_path):
    config = (
        "version: 2\nanswers: after\nsite: true\npages: [{size: 5, per_page: 2, roster: {file: class.csv}}]"
    )
    output = built(tmp_path, config, files={"class.csv": "Ana Reed\nBo Li\n"})
    [first] = reprint(load_config(tmp_path / "book.yaml"), output.folder, "bo", Workers(1)).files
    assert [("Bo Li" in each, "Ana" in each) for each in output.pages(first.name)] == [(True, False)] * 2
    other = reprint(load_config(tmp_path / "book.yaml", "2"), output.folder, "bo", Workers(1))
    assert other.files[0].name == "pupil-bo-li.v2.pdf"
    assert "add --seed 0" in other.warnings[0]
    later = built(tmp_path, f"seed: 3\n{config}", "site")
    assert any(f"{first} was kept" in each for each in later.warnings)
    assert sorted(later.folder.rglob("pupil-*")) == [first, *other.files]


def test_a_gallery_does_not_show_who_needs_large_print(week):
    edition = public_edition(week.book)
    assert {(edition.layout_of(page).type.is_large, page.paper.steps) for page in edition.pages} == {
        (False, 0)
    }


PUPILS = read_class_list(
    "Name,ID\nZoë Marsh,7\nZoe Lane,8\nAna Reed,9\nAna Reed,10\nReed Ho,11\n王小明,12".encode(), "c"
).pupils


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" zoe  MARSH", "Zoë Marsh"),
        ("Marsh, Zoe", "Zoë Marsh"),
        ("Zoe L", "Zoe Lane"),
        ("lane", "Zoe Lane"),
        ("reed", "Reed Ho"),
        ("ana reed 2", "Ana Reed (2)"),
        ("9", "Ana Reed (1)"),
        ("王小明", "王小明"),
    ],
)
def test_a_pupil_is_found_by_a_name_as_it_is_typed(typed, meant):
    assert find_pupil(typed, [PUPILS]) == meant


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("zoe", 'write "Zoë Marsh" .line 2. or "Zoe Lane"'),
        ("Ana Reed", r'"Ana Reed \(1\)" .line 4. or "Ana Reed \(2\)"'),
        ("Zoey Marsch", 'did you mean "Zoë Marsh"'),
        ("", "no pupil is called"),
    ],
)
def test_a_name_that_is_no_one_pupils_is_refused(typed, message):
    with pytest.raises(InputError, match=message):
        find_pupil(typed, [PUPILS])
