"""A pack to sell as a download: several papers, a cover page, pages as pictures and a shop's listing."""

import json
import re

import numpy as np
import pytest
import shapely
from PIL import Image

from mazebook import InputError
from mazebook.book.cover.render import front_of
from mazebook.config.load import load_config
from mazebook.maze.draw.figure import Stroke
from mazebook.output.build import build
from mazebook.output.listing.collage import FinishedBook
from mazebook.output.listing.scenes import SCENES, contents
from mazebook.output.proof.run import Proof, proof
from tests.book.paper import forbidden, page_sizes
from tests.books import Output, is_colored
from tests.output.proof.books import assembled, built, copied, editing, line, mazes_of, paint, placed, written

PACK = {
    "version": 2,
    "title": "Rock Pools",
    "paper": ["a6", "4.5 x 5in"],
    "ink": "black",
    "cover": True,
    "front_matter": ["cover"],
    "answers": "separate",
    "booklet": True,
    "colors": {"background": "transparent"},
    "outputs": ["pdf", "html", "svg", "png", "pages", "listing"],
    "pages": [{"corridor": "9mm"}, {"age": 6}],
}
OTHER = "4.5x5in"


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    return build(load_config(written(folder, **PACK)), folder / "out")


def test_each_paper_has_its_files_and_passes_its_proof(pack):
    stems = ("book", "answers", "cover", "booklet")
    assert proof(pack.book, pack.folder) == Proof(
        tuple(f"{stem}{suffix}.pdf" for suffix in ("", f"-{OTHER}") for stem in stems), ()
    )
    assert page_sizes(pack.folder / "book.pdf") == [pytest.approx((4.134, 5.827), abs=0.001)] * 3
    assert page_sizes(pack.folder / f"book-{OTHER}.pdf") == [(4.5, 5)] * 3
    manifest = json.loads((pack.folder / "manifest.json").read_text())
    assert (manifest["format"], manifest["other_papers"]) == (1, {OTHER: {"page_count": 3}})


def test_a_blocked_maze_on_the_second_paper_is_found(pack, tmp_path):
    sheet, place = pack.book.other_papers[0].sheets[0], mazes_of(pack)[0]["other_papers"][OTHER]["puzzle"]
    route = placed(sheet.figure, place, sheet.puzzle.grid.centers[sheet.puzzle.solution[1:3]])
    with editing((folder := copied(pack, tmp_path)) / place["file"]) as pdf:
        paint(pdf, place["page"], line(route, sheet.figure.scale))
    assert {(each.file, each.page) for each in proof(pack.book, folder).findings} == {
        (f"book-{OTHER}.pdf", 2)
    }


@pytest.mark.parametrize(
    "entry", [{"corridor": "8mm"}, {"age": 5, "per_page": 2}, {"count": "fill", "size": 6, "rule": "odd"}]
)
def test_mazes_that_the_page_sizes_suit_every_paper_in_any_order(tmp_path, entry):
    def made(*papers):
        return assembled(tmp_path, version=2, paper=papers, max_pages=8, pages=[entry])

    def ids(book):
        return [sheet.puzzle.id for sheet in book.sheets]

    book = made("a5", "8x4in")
    assert ids(book) == ids(book.other_papers[0]) == ids(made("8x4in", "a5"))
    assert book.warnings == []
    for each in book.on_each_paper:
        assert len(each.pages) <= 8
        assert "corridor" not in entry or each.sheets[0].printed_as(False)[1].corridor_pt >= 8 * 72 / 25.4


def test_a_corridor_holds_where_the_roomier_paper_has_larger_markers(tmp_path):
    entry = {"corridor": "13mm", "markers": {"start": "🐭", "finish": "🧀"}}
    for book in assembled(tmp_path, version=2, paper=["a5", "half-letter"], pages=[entry]).on_each_paper:
        assert book.sheets[0].printed_as(False)[1].corridor_pt >= 13 * 72 / 25.4


def test_a_problem_on_a_further_paper_names_it(tmp_path):
    with pytest.raises(InputError, match="on a6 paper, maze 1, at size 20x20, has corridors"):
        assembled(tmp_path, paper=["a4", "a6"], pages=[{"size": "20x20", "corridor": "7mm"}])


def test_the_first_page_is_the_front_of_the_cover_in_color_and_the_rest_is_black(pack):
    output = Output(pack.folder, ())
    first, whole = output.pixels(1, scale=1), output.pixels(1, "cover.pdf", scale=1)
    front = whole[:, -first.shape[1] :]
    assert np.abs(first - front).mean() < 10 and is_colored(first).mean() > 0.3
    gold = (np.abs(first[:110] - (246, 196, 83)) < 6).all(axis=-1)
    assert gold.sum() > 1500  # the title's letters
    assert not is_colored(output.pixels(2)).any()
    cover = re.search(r'<section class="page cover-page.*?</section>', output.text("book.html"), re.DOTALL)[0]
    assert "<svg" in cover and "Pools" in cover


def test_pages_are_the_pdfs_at_300_dpi(pack):
    names = [
        f"pages{paper}/{page}.png"
        for paper in ("", f"-{OTHER}")
        for page in ("001", "002", "003", "answers/001")
    ]
    assert {name for name in pack.files if name.startswith("pages")} == {*names}
    with Image.open(pack.folder / f"pages-{OTHER}/002.png") as image:
        assert (image.size, image.info["dpi"]) == ((1350, 1500), pytest.approx((300, 300), abs=0.01))
        pixels = np.asarray(image.convert("RGB"))
    from_pdf = Output(pack.folder, ()).pixels(2, f"book-{OTHER}.pdf", scale=300 / 72)[:1500, :1350]
    assert np.abs(pixels - from_pdf).mean() < 1 and pixels.min() == 0
    assert is_colored(np.asarray(Image.open(pack.folder / "pages/001.png")).astype(int)).any()


def test_the_mazes_alone_are_transparent_beside_an_opaque_pdf(pack):
    alpha = np.asarray(Image.open(pack.folder / "mazes/001.png").convert("RGBA"))[..., 3]
    assert (alpha == 0).mean() > 0.8 and alpha.max() == 255
    assert "<rect" not in (pack.folder / "mazes/001.svg").read_text()
    assert not forbidden(pack.folder / "book.pdf")


def test_the_listing_shows_the_books_own_cover(pack):
    assert [name for name in pack.files if name.startswith("listing")] == [
        f"listing/{each}.png" for each in SCENES
    ]
    images = [Image.open(pack.folder / f"listing/{name}.png") for name in SCENES]
    assert {image.size for image in images} == {(2000, 2000)}
    assert max(file.stat().st_size for file in (pack.folder / "listing").iterdir()) < 1_000_000
    assert "download/part.zip" in pack.files  # which has more PDFs than a shop takes
    # The cover stands 404 of 600 tall, about a middle that is 268 down.
    half = 404 * 105 / 148 / 2
    shown = images[0].crop([round(side / 0.3) for side in (300 - half, 66, 300 + half, 470)]).resize((50, 70))
    cover = Image.open(pack.folder / "pages/001.png").resize((50, 70))
    assert np.abs(np.asarray(shown).astype(int) - cover).mean() < 4


def test_the_listing_says_what_is_true_in_the_books_language(tmp_path):
    settings = {
        "language": "de",
        "answers": "none",
        "paper": ["a4", "letter"],
        "stars": False,
        "text_size": 18,
    }
    book = assembled(tmp_path, **settings, outputs=["pdf", "pages"], pages=[{"count": 3, "size": 5}])
    assert contents(book) == [
        *(
            "3 Labyrinthe",
            "4 Seiten",
            "Großdruck, 18 pt",
            "A4 + US Letter",
            "PDF zum Ausdrucken",
            "Auch als PNG",
        )
    ]
    assert SCENES["04-answer"](FinishedBook(book, {})) is None


def test_only_keeps_what_is_current_and_a_dropped_paper_is_cleaned_up(pack, tmp_path):
    folder = copied(pack, tmp_path)
    kept = build(load_config(written(tmp_path, **PACK)), folder, ["svg"])
    assert kept.files == pack.files and mazes_of(kept) == mazes_of(pack)
    build(load_config(written(tmp_path, **{**PACK, "paper": "a6", "cover": False})), folder, ["pages"])
    assert sorted(each.name for each in folder.iterdir()) == [".mazebook", "manifest.json", "mazes", "pages"]


def test_a_book_with_no_copyright_page_credits_its_pictures_on_its_last(tmp_path):
    result = built(tmp_path, paper="a4", pages=[{"size": 5, "markers": {"start": "🐭"}}])
    assert ["Fluent Emoji" in page for page in Output(result.folder, ()).pages()] == [False, False, True]
    assert proof(result.book, result.folder).findings == ()


@pytest.mark.parametrize("markers", ["arrows", {"start": "🐭"}])
def test_the_seal_hides_no_box_of_a_quiz(tmp_path, markers):
    book = assembled(tmp_path, theme="kids", pages=[{"count": 2, "questions": "add", "markers": markers}])
    front = front_of(book)
    (count,) = (text.box for text in front.texts if text.kind == "seal display")
    seal = shapely.Point(count.center[0], count.center[1] + count.width * 0.09).buffer(count.width / 2)
    lines = (each for each in front.drawing.layers if isinstance(each, Stroke))
    inked = [each.path.points for each in lines if each.color == front.scheme.wall]
    assert not shapely.contains_xy(seal, np.concatenate(inked)).any()
