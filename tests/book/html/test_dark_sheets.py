"""Light on dark, against the pixels of the PDF and the SVG."""

from io import BytesIO

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw
from resvg_py import svg_to_bytes

import mazebook
from mazebook.book.html.dark_paper import dark_papers
from mazebook.output.proof.run import proof
from tests.book.paper import ink_margins, letters
from tests.output.proof.books import assembled, built, copied, editing, mazes_of, paint

NIGHT = {"wall": "white", "background": "black"}
KINDS = [
    {"size": 5, "style": "tubes", "weave": 0.5, "trail": "at", "markers": {"start": "🐭", "finish": "🧀"}},
    {"kind": "keys", "keys": 1, "size": 6, "style": "path"},
    {"kind": "floors", "size": "7x3"},
    {"kind": "which", "size": 6},
    {"kind": "jump", "size": 4},
    {"kind": "quiz", "size": 3},
    {"kind": "one-way", "size": 6, "style": "path"},
    {"shape": "🐢", "outline": "smooth", "size": 10},
    {"size": 12, "grid": "hex", "style": "rounded"},
    {"kind": "trace", "path": "loops"},
]


def gray(file, number, scale=1):
    with pypdfium2.PdfDocument(file) as pdf:
        return pdf[number - 1].render(scale=scale, grayscale=True).to_numpy().squeeze().astype(int)


def assert_every_letter_is_light_on_dark(file, number):
    pixels, found = gray(file, number, 2), letters(file, number)
    assert found
    for letter, *box in found:
        left, top, right, bottom = np.rint(np.array(box) * 144).astype(int)
        around = pixels[top - 3 : bottom + 3, left - 3 : right + 3]
        assert np.percentile(around, 20) < 40 and around.max() > 140, letter


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    settings = {"theme": "kids", "ink": "black", "colors": {"wall": "yellow", "background": "navy"}}
    pages = [{"chapter": "Night", **KINDS[0]}, *KINDS[1:]]
    defaults = {"per_page": 4}
    return built(tmp_path_factory.mktemp("night"), answers="none", defaults=defaults, pages=pages, **settings)


def test_black_ink_makes_it_white_on_black_for_every_kind_and_the_proof_passes(night):
    file = night.folder / "book.pdf"
    for number in range(1, 7):
        pixels = gray(file, number)[20:-20, 20:-20]
        assert np.median(pixels) == 0 and (pixels > 200).mean() < 0.2
        assert_every_letter_is_light_on_dark(file, number)
    assert proof(night.book, night.folder).findings == ()


@pytest.mark.parametrize(("at", "rules"), [(3, {"maze-route", "maze-passage"}), (4, {"maze-sign"})])
def test_the_proof_still_finds_a_fault(night, tmp_path, at, rules):
    folder, place = copied(night, tmp_path), mazes_of(night)[at]["puzzle"]
    left, top, right, bottom = place["box"]
    with editing(folder / "book.pdf") as pdf:
        paint(pdf, place["page"], f"1 g {left} {top * 0.4 + bottom * 0.6} {right - left} 12 re f")
    assert rules <= {finding.rule for finding in proof(night.book, folder).findings}


def test_a_level_is_dark_alone_and_its_key_is_on_white(tmp_path):
    (tmp_path / "class.csv").write_text("Name,Level\nAda,Red\nBo,Blue\nCy,Red\n")
    levels = {"Red": {"colors": {"wall": "yellow", "background": "black"}}, "Blue": {}}
    entry = {"roster": "class.csv", "size": 5, "per_page": 2, "trail": "at", "levels": levels}
    file = built(tmp_path, name_line=True, pages=[entry]).folder / "book.pdf"
    shared = gray(file, 1)
    assert (np.median(shared[:390]), np.median(shared[400:]), np.median(gray(file, 3))) == (0, 255, 255)
    assert_every_letter_is_light_on_dark(file, 2)
    assert min(ink_margins(file)[1]) >= 1 / 6


@pytest.mark.parametrize(("printer", "bleed", "margins"), [("lulu", False, 0.5), ("kdp", True, 0)])
def test_the_dark_paper_keeps_to_a_printers_margins_or_bleeds(tmp_path, printer, bleed, margins):
    pages = [{"size": 5, "count": 32}]
    book = assembled(tmp_path, print=printer, bleed=bleed, paper="6x9in", colors=NIGHT, pages=pages)
    for page in book.pages[4:6]:
        [(_, (left, top, right, bottom))] = dark_papers(book, page)
        gaps = np.array([left, top, book.layout.width_pt - right, book.layout.height_pt - bottom]) / 72
        assert gaps == pytest.approx([margins] * 4, abs=0.02) and gaps.min() >= margins
        room = page.slots[0][1].box
        assert min(room.left - left, room.top - top, right - room.right) > 8


@pytest.mark.parametrize(
    "entry",
    [
        *KINDS[1:7],
        {"size": 5, "style": "tubes", "trail": "at"},
        {"kind": "trace", "markers": "none"},
        {"rule": "even"},
    ],
)
def test_an_svg_has_no_white_that_it_took_for_the_paper(entry):
    maze = mazebook.make_maze(colors={"wall": "yellow", "background": "black"}, **entry)
    pixels = np.asarray(
        Image.open(BytesIO(bytes(svg_to_bytes(maze.svg(answer=True), width=300, dpi=96)))).convert("RGB")
    )
    assert np.median(pixels) == 0 and pixels.max() == 255
    assert not (pixels.min(axis=2) > 235).any()


def test_a_dark_background_alone_gets_white_walls_and_a_pale_one_stays_a_panel(tmp_path):
    pages = [{"size": 4, "colors": {"background": each}} for each in ("black", "lightyellow")]
    result = built(tmp_path, answers="none", front_matter=[], pages=pages)
    dark, pale = (gray(result.folder / "book.pdf", number) for number in (1, 2))
    assert (dark[25, 300], pale[25, 300]) == (0, 255)
    assert proof(result.book, result.folder).findings == ()


@pytest.mark.parametrize("colors", [NIGHT, {"wall": "white", "fill": "black"}])
def test_the_gates_of_a_dark_maze_in_a_scene_are_open(tmp_path, colors):
    Image.new("RGB", (60, 80), "black").save(tmp_path / "sky.png")
    entry = {"size": 3, "scene": "sky.png", "colors": colors, "markers": "none"}
    result = built(tmp_path, front_matter=[], answers="none", pages=[entry])
    left, top, right, bottom = np.rint(mazes_of(result)[0]["puzzle"]["box"]).astype(int)
    ink = Image.fromarray(
        gray(result.folder / "book.pdf", 1)[top - 9 : bottom + 9, left - 9 : right + 9] > 128
    )
    ImageDraw.floodfill(ink, (0, 0), 1)
    assert np.asarray(ink).all(), "all the dark is one piece, inside the maze and out"
