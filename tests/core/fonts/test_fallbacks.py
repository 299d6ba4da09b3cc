"""A letter that the theme's fonts lack comes from another font, or is refused."""

import subprocess
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from mazebook import InputError
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.output.pdf.weasy import library
from tests.books import built


def embedded(output):
    """The name of each font, and whether its file is in the PDF."""
    with pikepdf.open(output.folder / "book.pdf") as pdf:
        descriptors = [
            each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/FontName" in each
        ]
        return [(str(each.FontName), "/FontFile2" in each or "/FontFile3" in each) for each in descriptors]


def images(output):
    with pikepdf.open(output.folder / "book.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        return ["/SMask" in each for each in streams if each.get("/Subtype") == "/Image"]


def test_accents_cyrillic_and_emoji_come_from_bundled_fonts_as_vectors(tmp_path):
    output = built(tmp_path, "title: Nguyễn Привет 🦕 ❤️ 👩‍🚀\npages: [{size: 4}]", "pdf")
    assert all("Mazebook" in name and is_in for name, is_in in embedded(output))
    assert not output.warnings
    assert not images(output)


def test_an_installed_font_stands_in_with_a_warning(tmp_path):
    if not subprocess.run(["fc-list", ":charset=8ff7"], capture_output=True, check=True).stdout:
        pytest.skip("no installed font has Chinese characters")
    output = built(tmp_path, "title: 迷路\npages: [{size: 4}]", "pdf")
    ((name, is_in),) = [font for font in embedded(output) if "Mazebook" not in font[0]]
    assert is_in
    (warning,) = output.warnings
    assert name.partition("+")[2].split("-")[0] in warning and "迷" in warning


def test_a_character_that_no_font_has_is_an_error(tmp_path):
    with pytest.raises(InputError, match=r"no font has the character .* \(U\+10FFF0"):
        built(tmp_path, "title: A \U0010fff0\npages: [{size: 4}]", "pdf")


@pytest.fixture
def no_devanagari():
    if subprocess.run(["fc-list", ":charset=930"], capture_output=True, check=True).stdout:
        pytest.skip("an installed font has Devanagari")


@pytest.mark.usefixtures("no_devanagari")
def test_a_name_a_title_and_a_story_that_no_font_has_are_one_error_each(tmp_path):
    config = "front_matter: [tale.md]\npages:\n- roster: class.csv\n  size: 4\n  title: My भूलभुलैया"
    files = {"class.csv": "Name\nAna Reed\nआरव शर्मा\n", "tale.md": "# Tale\n\nSay नमस्ते दुनिया\n"}
    with pytest.raises(InputError) as caught:
        built(tmp_path, config, "pdf", files)
    problems = caught.value.problems
    places = [(Path(each.file).name, each.line) for each in problems]
    assert places == [("class.csv", 3), ("tale.md", 3), ("book.yaml", 5)]
    for problem, text in zip(problems, ("आरव शर्मा", "नमस्ते", "भूलभुलैया"), strict=True):
        assert f'"{text}"' in problem.message
        assert "install the free font Noto Sans Devanagari" in problem.message


def test_a_build_is_quiet_without_harfbuzz_subset(tmp_path, monkeypatch):
    monkeypatch.setattr(library().pdf.fonts, "harfbuzz_subset", None)
    output = built(tmp_path, "theme: minimal\nfront_matter: []\npages: [{size: 4}]", "pdf")
    assert not output.warnings
    assert {is_in for _, is_in in embedded(output)} == {True}


def test_a_users_font_file_is_used(tmp_path):
    config = "title: Wide Words\nfront_matter: []\npages: [{size: 4}]\nfont: "
    own = built(
        tmp_path, config + "mine.ttf", "pdf", {"mine.ttf": FAMILIES["fredoka"].bold.read_bytes()}
    ).pixels(1)
    assert (own == built(tmp_path, config + "fredoka", "pdf").pixels(1)).all()
    assert (own != built(tmp_path, config + "andika", "pdf").pixels(1)).any()


def test_a_thick_book_keeps_its_parts_in_order_with_fonts_of_distinct_names(tmp_path):
    output = built(tmp_path, "answers: none\npages: [{count: 44, size: 5}]", "pdf")
    assert all(page.startswith(f"Maze {number} ") for number, page in enumerate(output.pages()[1:], 1))
    assert [maze["puzzle"]["page"] for maze in output.mazes] == list(range(2, 46))
    names = [name for name, _ in embedded(output)]
    assert len(set(names)) == len(names) > 3


def test_a_vector_marker_stays_vector_and_a_transparent_one_is_flattened(tmp_path):
    Image.new("RGBA", (40, 40), (200, 0, 0, 128)).save(png := BytesIO(), "png")
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="#00f"/></svg>'
    )
    config = "theme: minimal\nanswers: none\npages: [{size: 6, markers: {start: a.svg, finish: b.png}}]"
    output = built(tmp_path, config, "pdf", {"a.svg": svg, "b.png": png.getvalue()})
    assert images(output) == [False]
    pixels = output.pixels(2)
    top, bottom = pixels[: len(pixels) // 2], pixels[len(pixels) // 2 :]
    assert (top == (0, 0, 255)).all(axis=-1).sum() > 5000
    assert (abs(bottom - (227, 127, 127)) < 3).all(axis=-1).sum() > 5000
