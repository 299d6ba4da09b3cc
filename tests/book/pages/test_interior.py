"""The interior of a printer's book is measured from its PDF."""

from itertools import groupby

import pytest

from mazebook import InputError
from tests.book.paper import forbidden, ink_margins, page_sizes, pens, png
from tests.books import built, is_colored

BOOK = """
title: Hedges
author: Your Name Here
seed: 1
front_matter: [title, copyright, belongs-to, how-to-play, contents]
back_matter: [certificate]
pages:
  - {chapter: First, count: 9, size: 6x8, markers: labels}
  - {chapter: Second, count: 3, size: 5, grid: polar, style: tubes}
  - {chapter: Third, count: 5, size: 8, weave: 1}
"""
# The settings, the page's size, the bleed outside and at the spine, and the least outer and inner margins.
EDITIONS = {
    "kdp": ("print: kdp\npaper: 6x9in", (6, 9), 0, 0, 0.25, 0.375),
    "kdp-bleed": (
        "print: kdp\npaper: 8.25x6in\nbleed: true\ntheme: kids",
        (8.375, 6.25),
        0.125,
        0,
        0.375,
        0.375,
    ),
    "lulu-bleed": (
        "print: lulu\npaper: 5x8in\nbleed: true\ntheme: minimal",
        (5.25, 8.25),
        0.125,
        0.125,
        0.5,
        0.5,
    ),
}
PIXEL = 1 / 72


@pytest.fixture(scope="module", params=EDITIONS)
def edition(request, tmp_path_factory):
    settings, *rules = EDITIONS[request.param]
    return built(tmp_path_factory.mktemp("interior"), BOOK + settings, "pdf"), *rules


def test_the_pages_have_the_printers_size_and_an_even_count(edition):
    book, size, *_ = edition
    sizes = page_sizes(book.folder / "book.pdf")
    assert len(sizes) % 2 == 0
    assert sizes == [pytest.approx(size, abs=0.001)] * len(sizes)


def test_ink_keeps_to_mirrored_margins(edition):
    book, _, bleed, spine_bleed, outer, gutter = edition
    margins = ink_margins(book.folder / "book.pdf")
    for number, sides in enumerate(margins, 1):
        if sides:
            left, top, right, bottom = sides
            inside, outside = (left, right) if number % 2 else (right, left)
            assert inside - spine_bleed >= gutter - PIXEL
            assert min(outside, top, bottom) - bleed >= outer - PIXEL
    for maze in book.mazes[1:3]:
        left, _, right, _ = margins[maze["puzzle"]["page"] - 1]
        wider_left = left - right + (bleed - spine_bleed) * (1 if maze["puzzle"]["page"] % 2 else -1) > 0
        assert wider_left == (maze["puzzle"]["page"] % 2 == 1)
    assert max(len(list(run)) for blank, run in groupby(margins) if blank is None) <= 2


def test_chapters_and_keys_open_on_the_right(edition):
    mazes = edition[0].mazes
    openings = [mazes[at]["puzzle"]["page"] for at in (0, 9, 12)] + [mazes[0]["answer"]["page"]]
    assert [page % 2 for page in openings] == [1, 1, 1, 1]


def test_nothing_is_too_fine_too_pale_or_forbidden(edition):
    file = edition[0].folder / "book.pdf"
    widths, sizes, colors = pens(file)
    assert min(widths) >= 0.85
    assert min(sizes) >= 7
    assert (0,) in colors
    assert all(len(color) == 1 and not 0.8 < color[0] < 1 for color in colors)
    assert not forbidden(file)
    assert not edition[0].warnings


def test_the_gutter_follows_the_final_page_count(tmp_path):
    def inside_margin(count):
        config = (
            "title: T\nseed: 1\nprint: lulu\npaper: 6x9in\nsingle_sided: true\nanswers: none\n"
            f"pages: [{{count: {count}, size: 9x6}}]"
        )
        book = built(tmp_path, config, "pdf")
        return len(book.pages()), book.mazes[0]["puzzle"]["box"][0] / 72

    (thin, narrow), (thick, wide) = inside_margin(15), inside_margin(74)
    assert thin <= 60 and thick > 150
    assert 0.5 <= narrow < 1.0 <= wide


@pytest.mark.parametrize("backs", ["true", "pattern"])
def test_single_sided_mazes_have_nothing_to_spoil_behind_them(tmp_path, backs):
    config = (
        f"title: T\nseed: 1\nprint: kdp\npaper: 5x8in\nsingle_sided: {backs}\nanswers: after\n"
        "pages: [{count: 5, size: 6}]"
    )
    book = built(tmp_path, config, "pdf")
    margins, texts = ink_margins(book.folder / "book.pdf"), book.pages()
    for page in (maze[side]["page"] for maze in book.mazes for side in ("puzzle", "answer")):
        assert page % 2 == 1
        assert texts[page] == ""
        assert (margins[page] is None) == (backs == "true")


def test_color_ink_and_a_picture_that_bleeds(tmp_path):
    config = (
        "title: T\nseed: 1\nprint: kdp\npaper: 4x6in\nink: color\nbleed: true\n"
        "pages: [{page: art.png}, {count: 16, size: 6}]"
    )
    book = built(tmp_path, config, "pdf", {"art.png": png(1250, 1880, "#3070c0f0", "RGBA")})
    assert is_colored(book.pixels(5, scale=1)[:-1, :-1]).all()
    assert is_colored(book.pixels(book.mazes[0]["answer"]["page"])).any()
    assert not forbidden(book.folder / "book.pdf")


def test_dense_keys_get_more_room_and_keep_their_lines(tmp_path):
    config = (
        "title: T\nseed: 1\nprint: kdp\npaper: 6x9in\nanswers_per_page: 9\n"
        "pages: [{count: 18, size: 6}, {count: 4, size: 48x60}]"
    )
    book = built(tmp_path, config, "pdf")
    shared = [len(list(run)) for _, run in groupby(maze["answer"]["page"] for maze in book.mazes)]
    assert shared[:2] == [9, 9]
    assert all(maze["answer"]["box"][2] - maze["answer"]["box"][0] > 48 * 3 for maze in book.mazes[18:])
    assert min(pens(book.folder / "book.pdf")[0]) >= 0.85


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("print: kdp\npages: [{count: 3, size: 6}]", "at least 24 pages .* add mazes"),
        ("print: lulu\npages: [{count: 18, size: 6}]", "at least 32 pages"),
        ("print: kdp\nstock: cream\nsingle_sided: true\npages: [{count: 260, size: 5}]", "at most 550 pages"),
        ("print: kdp\npaper: tabloid\npages: [{count: 30}]", "does not offer .* 8.5x11.69in"),
        ("print: lulu\npaper: 8x10in\npages: [{count: 30}]", "does not offer .* 7x10in"),
        ("print: kdp\npaper: 4x6in\npages: [{count: 20, size: 5}, {size: 90}]", "too narrow .* smaller size"),
        ("print: kdp\npages: [{count: 30, wall: 0.5pt}]", "no line under 0.85pt"),
        ("print: kdp\nink: color\nstock: cream\npages: [{count: 30}]", "white paper only"),
        (
            "print: kdp\nbleed: true\npages: [{page: art.png}, {count: 20, size: 6}]",
            "300x400 pixels and needs",
        ),
        (
            "print: kdp\npages: [{size: 4, markers: {start: drawn hen, finish: art.png, size: 5cm}}]",
            "markers: .* 300x400 pixels and needs",
        ),
        ("print: kdp\nmax_pages: 24\npages: [{count: 30, size: 6}]", "raise max_pages"),
    ],
)
def test_a_book_that_the_printer_would_not_take_is_refused_with_the_cure(tmp_path, settings, said):
    with pytest.raises(InputError, match=said):
        built(tmp_path, "title: T\nseed: 1\n" + settings, "pdf", {"art.png": png(300, 400)})
    assert not (tmp_path / "out" / "book.pdf").exists()
