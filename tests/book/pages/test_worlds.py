"""A world's page is judged as it is printed."""

import numpy as np
import pikepdf
import pytest

from mazebook.book.assemble import assemble
from mazebook.book.making import BuildTools, Memo
from mazebook.config.load import load_config
from mazebook.core.geometry import PT_PER_MM
from mazebook.core.workers import Workers, no_progress
from tests.books import built, is_colored

HEAD = "version: 2\ntheme: kids\nfront_matter: []\n"


def sheets(folder, text):
    (folder / "book.yaml").write_text(HEAD + text, "utf-8")
    return assemble(load_config(folder / "book.yaml"), BuildTools(Workers(1), no_progress, Memo())).sheets


@pytest.mark.parametrize(
    "size", ["age: 5", "corridor: 9mm", "age: 6, text_size: 20pt", "age: 7, per_page: 2"]
)
def test_no_world_ink_language_or_strip_changes_a_maze(tmp_path, size):
    looks = [
        ("", "grid: roads"),
        ("", "world: farm"),
        ("ink: black\nlanguage: de\n", "world: space, spot: 4, markers: {start: 🐶}"),
    ]
    ids = {
        tuple(each.puzzle.id for each in sheets(tmp_path, f"{book}pages: [{{{keys}, {size}, count: 2}}]"))
        for book, keys in looks
    }
    assert len(ids) == 1


@pytest.mark.parametrize("paper", ["a4", "letter", "8.5x11in\nprint: kdp\ntitle: T\nbleed: true"])
def test_the_youngest_have_roads_of_12_to_20_mm(tmp_path, paper):
    for sheet in sheets(tmp_path, f"paper: {paper}\npages: [{{world: farm, age: 3..5, count: 24, spot: 2}}]"):
        assert 12 <= sheet.printed_as(False)[1].corridor_pt / PT_PER_MM <= 20


def test_a_world_gives_its_words_unless_the_author_has_some(tmp_path):
    pages = "[{markers: {start: 🚒}}, {title: Mine, text: Go}, {markers: {start: 🐶}}]"
    told = [
        (each.title, each.text)
        for each in sheets(tmp_path, f"language: fr\ndefaults: {{world: town}}\npages: {pages}")
    ]
    assert told == [
        ("Les pompiers rentrent", "Le feu est éteint. Retourne à la caserne."),
        ("Mine", "Go"),
        ("À travers la ville", "Trouve le chemin du départ jusqu’à l’arrivée."),
    ]


def test_with_bleed_the_picture_reaches_every_edge_and_its_words_stand_on_plain_ground(tmp_path):
    config = "print: lulu\nbinding: coil\npaper: 8.5x11in\ntitle: T\nink: color\nseed: 1\nbleed: true\n"
    book = built(tmp_path, HEAD + config + "pages: [{world: space, age: 4, title: Zoom}]", "pdf")
    page = book.pixels(1, scale=1)
    for edge in (page[0], page[-1], page[:, 0], page[:, -1]):
        assert (edge.min(axis=1) < 200).mean() > 0.95
    assert "Zoom" in book.pages()[0]
    heading = page[60:110, page.shape[1] // 2 - 60 : page.shape[1] // 2 + 60]
    assert 0.6 < (heading.min(axis=2) > 240).mean() < 0.97
    with pikepdf.open(book.folder / "book.pdf") as pdf:
        forms = pdf.pages[0].Resources.XObject
        assert 0 < len(forms) < pdf.pages[0].Contents.read_bytes().count(b" Do ")
        assert all(each.Subtype == "/Form" and "/Group" not in each for each in forms.values())


def test_a_class_gets_one_story_in_pictures_of_their_own_and_a_file_has_the_scenery(tmp_path):
    pages = "ink: color\npages: [{world: reef, age: 5, roster: class.csv, per_page: 2}]"
    book = built(tmp_path, HEAD + pages, ["pdf", "svg"], {"class.csv": "Name\nAda\nBo\n"})
    text, page = book.pages()[0], book.pixels(1, scale=1)
    assert "Ada" in text and "Bo" in text
    assert len({each["title"] for each in book.mazes}) == 1
    assert len({each["id"] for each in book.mazes}) == 2
    assert all(is_colored(half).mean() > 0.25 for half in np.array_split(page, 2))
    assert "<use " in book.text("mazes/001.svg")
