"""A cover shows the book's own pictures."""

import numpy as np
import pytest
from scipy import ndimage

from mazebook import InputError
from tests.book.paper import forbidden, letters, pens, png
from tests.books import built, is_colored

BOOK = "version: 2\ntitle: Dinosaur Mazes\nseed: 1\npaper: 6x9in\ntheme: kids\nanswers: none\n"
MATTER = "front_matter: [title, copyright, belongs-to]\nback_matter: [certificate]\n"
PLAIN = "pages: [{count: 2, size: 5}]\n"
CREDIT = "Fluent Emoji, © Microsoft Corporation"
MAGENTA = (255, 0, 255)
DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1" fill="#f0f"/></svg>'
# From Microsoft's drawings.
T_REX_GREEN = (0x00, 0xD2, 0x6A)
APPLE_RED = (0xF8, 0x31, 0x2F)


def square_inches(pixels, color):
    return (pixels == color).all(axis=-1).sum() / 72**2


def front(book):
    pixels = book.pixels(1, "cover.pdf", scale=1)
    return pixels[:, pixels.shape[1] // 2 :]


@pytest.fixture(scope="module")
def dinosaurs(tmp_path_factory):
    config = f"""{BOOK}{MATTER}print: kdp
single_sided: true
cover: {{badge: Ages 4–8, highlight: dinosaur}}
pages:
  - {{count: 2, size: 9, shape: [🦖, 🥚], markers: {{start: 🍎}}}}
  - {{count: 7, size: 5}}
"""
    return built(tmp_path_factory.mktemp("dinosaurs"), config, "pdf")


def test_the_front_has_the_books_first_picture_and_its_marker_in_color(dinosaurs):
    assert square_inches(front(dinosaurs), T_REX_GREEN) > 1.5
    assert square_inches(front(dinosaurs), APPLE_RED) > 0.1


def test_the_badge_is_on_the_seal_and_the_highlight_is_largest(dinosaurs):
    assert "Ages4–8" in dinosaurs.pages("cover.pdf")[0].replace(" ", "")
    on_front = [each for each in letters(dinosaurs.folder / "cover.pdf") if each[1] > 6.3]
    heights = {
        capital: max(bottom - top for letter, _, top, _, bottom in on_front if letter == capital)
        for capital in "DM"
    }
    assert heights["D"] > heights["M"] * 1.15


def test_the_titles_letters_lie_inside_their_dark_outline(dinosaurs):
    pixels = front(dinosaurs)[:200]
    ink, dark = ((pixels == color).all(axis=-1) for color in ((0xFF, 0x7F, 0xA8), (0x23, 0x30, 0x6E)))
    assert ink.sum() > 500
    assert ndimage.binary_erosion(ndimage.binary_fill_holes(dark), iterations=4)[ink].all()


def test_a_black_interior_has_the_credit_and_no_color(dinosaurs):
    assert CREDIT in dinosaurs.pages()[1]
    assert not is_colored(dinosaurs.pixels(1, scale=1)).any()


def test_the_backs_samples_of_a_black_interior_promise_no_color(dinosaurs):
    digits = [each for each in letters(dinosaurs.folder / "cover.pdf") if each[0] in "12" and each[1] < 6]
    assert digits
    pixels = dinosaurs.pixels(1, "cover.pdf", scale=1)
    for _, left, _, _, bottom in digits:
        under_the_heading = pixels[round(bottom * 72) + 15 :, round(left * 72) - 10 :][:70, :50]
        assert not is_colored(under_the_heading).any()


def test_it_has_nothing_that_printers_refuse(dinosaurs):
    widths, sizes, _ = pens(dinosaurs.folder / "cover.pdf")
    assert min(widths) >= 0.85 and min(sizes) >= 7
    assert not forbidden(dinosaurs.folder / "cover.pdf")
    right, bottom = round(5.875 * 72), round(8.875 * 72)
    assert (dinosaurs.pixels(1, "cover.pdf", scale=1)[bottom - 86 : bottom, right - 144 : right] == 255).all()


def test_the_chosen_maze_is_large_and_all_of_its_picture_is_on_paper(tmp_path):
    config = "version: 2\ntheme: minimal\npaper: 6x9in\nanswers: none\ncover: {maze: 1, mascot: false}\n"
    # Left to itself, it would take the egg, which comes twice.
    pixels = front(built(tmp_path, config + "pages: [{count: 3, size: 9, shape: [🦖, 🥚, 🥚]}]", "pdf"))
    red, green, blue = np.moveaxis(pixels, -1, 0)
    skin, ground = (green > red + 60) & (green > blue + 15), (pixels == pixels[5, -5]).all(axis=-1)
    assert skin.sum() / 72**2 > 3
    assert not (ndimage.binary_dilation(skin, iterations=2) & ground).any()


def test_an_own_mascot_is_on_the_front_and_three_pages_and_needs_no_credit(tmp_path):
    config = BOOK + MATTER + PLAIN + "cover: {mascot: disc.svg, badge: false}"
    book = built(tmp_path, config, "pdf", {"disc.svg": DISC})
    pages = enumerate(book.pages(), 1)
    shown = [text for at, text in pages if square_inches(book.pixels(at, scale=1), MAGENTA) > 2]
    assert len(shown) == 3
    assert "belongs to" in shown[1] and "certificate" in shown[2]
    assert square_inches(front(book), MAGENTA) > 3
    assert not any(letter.isdigit() for letter, left, *_ in letters(book.folder / "cover.pdf") if left > 6.1)
    assert "Fluent" not in " ".join(book.pages())


@pytest.mark.parametrize(
    ("more", "credited"),
    [
        (PLAIN, False),
        (PLAIN + "cover: {mascot: 🦖}", True),
        (PLAIN + "defaults: {decorate: 🌴}", True),
        (PLAIN + "language: de\ndefaults: {markers: {finish: 🌴}}", True),
        ("pages: [{size: 14, shape: 🥚, outline: cells}]", False),
    ],
)
def test_only_a_book_with_bundled_pictures_credits_them(tmp_path, more, credited):
    book = built(tmp_path, f"{BOOK}front_matter: [copyright]\n{more}", "html")
    assert (CREDIT in book.text("book.html")) == credited


@pytest.mark.parametrize(
    ("cover", "said"),
    [
        ("maze: 12", "no maze 12; write a number from 1 to 11"),
        ("highlight: Dino", '"Dino" is not a word of the title; choose one from Dinosaur, Mazes'),
        ("mascot: art.png", '"art.png" has 200x200 pixels and needs'),
        ("badge: " + "Extraordinarily " * 9, "does not fit on the seal"),
    ],
)
def test_a_wrong_choice_is_refused_at_its_line(tmp_path, cover, said):
    config = f"cover:\n  {cover}\n{BOOK}print: kdp\nsingle_sided: true\npages: [{{count: 11, size: 5}}]"
    with pytest.raises(InputError, match=f"(?s)book.yaml:2.*{said}"):
        built(tmp_path, config, "pdf", {"art.png": png(200, 200)})
