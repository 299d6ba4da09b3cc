"""A cover is measured from its PDF."""

import re

import numpy as np
import pytest

from mazebook import InputError
from tests.book.paper import forbidden, letters, page_sizes, pens, png
from tests.books import built, is_colored

LONG = (
    "title: The Absolutely Enormous Book of Tricky Mazes for Clever Children and Their Grandparents\n"
    "subtitle: Winding puzzles to share on rainy afternoons, long journeys and quiet evenings by the fire\n"
)
BLURB = "Find <b>your</b> way & mind the hedges. " * 6
# The settings, the mazes, the trim, the spine for so many pages, and what text keeps clear: at the
# trim, and on a spine that may have any.
EDITIONS = {
    "thin": ("title: Lost\nprint: kdp\npaper: 4x6in", 11, (4, 6), lambda pages: pages * 0.002252, 0.25, None),
    "cream": (
        LONG + "print: kdp\npaper: 8.25x6in\nstock: cream\ntheme: kids",
        54,
        (8.25, 6),
        lambda pages: pages * 0.0025,
        0.25,
        0.0625,
    ),
    "color": (
        LONG + "print: kdp\npaper: 8.5x8.5in\nink: color",
        11,
        (8.5, 8.5),
        lambda pages: pages * 0.002347,
        0.25,
        None,
    ),
    "lulu": (
        "title: Jolly Mazes\nprint: lulu\npaper: 6x9in\ntheme: minimal",
        72,
        (6, 9),
        lambda pages: pages / 444 + 0.06,
        0.5,
        0.125,
    ),
}
SMALL = "title: Hedges\nseed: 1\nprint: kdp\npaper: 4x6in\nsingle_sided: true\npages: [{count: 9, size: 6}]\n"


@pytest.fixture(scope="module", params=EDITIONS)
def edition(request, tmp_path_factory):
    settings, count, trim, spine, *rules = EDITIONS[request.param]
    config = f"""{settings}
author: Your Name Here
seed: 1
single_sided: true
answers: none
cover: {{blurb: '{BLURB}'}}
pages: [{{count: {count}, size: 5..9, grid: [square, polar]}}]
"""
    book = built(tmp_path_factory.mktemp("cover"), config, "pdf")
    return book, trim, spine(len(page_sizes(book.folder / "book.pdf"))), *rules


def test_one_page_wraps_round_the_built_book(edition):
    book, (width, height), spine, *_ = edition
    wanted = 2 * width + spine + 0.25, height + 0.25
    assert page_sizes(book.folder / "cover.pdf") == [pytest.approx(wanted, abs=0.001)]


def test_text_keeps_clear_of_the_trim_and_is_on_the_spine_only_where_allowed(edition):
    book, (width, height), spine, margin, clearance = edition
    on_spine = []
    for letter, left, top, right, bottom in letters(book.folder / "cover.pdf"):
        assert top >= 0.125 + margin and bottom <= 0.125 + height - margin
        start = 0.125 + (width + spine) * (left > 0.125 + width + spine)
        if start + width < right:
            on_spine.append((top, letter))
            assert left >= start + width + clearance and right <= start + width + spine - clearance
        else:
            assert left >= start + margin and right <= start + width - margin
    downward = "".join(letter for _, letter in sorted(on_spine))
    assert downward.startswith(("JollyMazes", "TheAbsolutely")) if clearance else downward == ""


def test_the_barcode_area_is_free_and_the_color_bleeds(edition):
    book, (width, height), *_ = edition
    pixels = book.pixels(1, "cover.pdf", scale=1)[:-1, :-1]
    across, down, inset = (261, 90, 0.375) if edition[3] == 0.5 else (144, 86, 0.25)  # Lulu's, or KDP's
    right, bottom = (round((0.125 + side - inset) * 72) for side in (width, height))
    assert (pixels[bottom - down : bottom, right - across : right] == 255).all()
    edges = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    assert (edges.min(axis=1) < 200).all()
    assert is_colored(pixels).mean() > 0.25


def test_it_has_the_authors_words_and_sample_pages(edition):
    text = edition[0].pages("cover.pdf")[0]
    assert BLURB.replace(" ", "") in text.replace(" ", "")
    assert "Your Name Here" in text
    assert len(set(re.findall(r"Maze \d+", text))) >= 3


def test_it_has_nothing_that_printers_refuse(edition):
    file = edition[0].folder / "cover.pdf"
    widths, sizes, _ = pens(file)
    assert min(widths) >= 0.85
    assert min(sizes) >= 7
    assert not forbidden(file)
    assert not edition[0].warnings


def test_at_home_there_is_a_cover_only_when_asked_for(tmp_path):
    config = "title: Hedges\npaper: 5x8in\npages: [{size: 6}]\n"
    assert not (built(tmp_path, config, "pdf").folder / "cover.pdf").exists()
    book = built(tmp_path, config + "cover: true", "pdf")
    assert page_sizes(book.folder / "cover.pdf") == [pytest.approx((10, 8), abs=0.02)]
    assert not (book.folder / "contact-sheet.png").exists()


def test_an_upright_image_fills_the_front_under_the_title(tmp_path):
    book = built(tmp_path, SMALL + "cover: {image: art.png}", "pdf", {"art.png": png(1500, 1875, "#ff0000")})
    red = (book.pixels(1, "cover.pdf", scale=1)[:-1, :-1] == (255, 0, 0)).all(axis=-1)
    assert not red[:, :298].any()
    assert red[-1, 303:].all() and red[:, -1].all()
    assert "Hedges" in "".join(
        letter for letter, left, *_ in letters(book.folder / "cover.pdf") if left > 4.2
    )


def test_a_wide_image_with_its_own_lettering_is_the_whole_cover(tmp_path):
    files = {"art.png": png(2500, 1880, "#ff0000")}
    book = built(tmp_path, SMALL + "cover: {image: art.png, title: false}", "pdf", files)
    red = (book.pixels(1, "cover.pdf", scale=1) == (255, 0, 0)).all(axis=-1)
    assert (~red).sum() / 72**2 == pytest.approx(2 * 1.2, abs=0.4)
    assert book.pages("cover.pdf") == [""]


@pytest.mark.parametrize(
    ("cover", "said"),
    [
        ("{image: art.png}", 'cover: "art.png" has 660x1000 pixels and needs 1238x1875 .* larger image'),
        ('{blurb: "' + "A line.\\n" * 60 + '"}', "cover: the blurb does not fit .* shorten it"),
    ],
)
def test_what_would_print_badly_is_refused(tmp_path, cover, said):
    with pytest.raises(InputError, match=said):
        built(tmp_path, f"{SMALL}cover: {cover}", "pdf", {"art.png": png(660, 1000)})
    assert not (tmp_path / "out" / "book.pdf").exists()


def test_the_seal_counts_the_mazes_on_one_line(tmp_path):
    config = "title: Hedges\ncover: true\nanswers: none\npages: [{count: 100, per_page: 9, size: 5}]"
    cover = built(tmp_path, config, "pdf").folder / "cover.pdf"
    digits = [(letter, top) for letter, left, top, *_ in letters(cover) if left > 8.6 and letter.isdigit()]
    assert "".join(letter for letter, _ in digits) == "100"
    assert np.ptp([top for _, top in digits]) < 0.05
