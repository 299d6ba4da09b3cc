"""An author fills a book, replaces one maze, and keeps out those of an earlier volume."""

import json
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from mazebook import InputError
from tests.books import built


def page_count(book):
    return json.loads(book.text("manifest.json"))["page_count"]


def ids(book):
    return [maze["id"] for maze in book.mazes]


@pytest.mark.parametrize("settings", ["", "single_sided: true\nback_matter: [certificate]", "answers: after"])
def test_fill_gives_as_many_mazes_as_fit(tmp_path, settings):
    config = (
        f"title: T\nseed: 1\nprint: kdp\nmax_pages: 41\n{settings}\n"
        "pages: [{count: 3, size: 5}, {chapter: C, count: N, size: 6}]"
    )
    book = built(tmp_path, config.replace("N", "fill"))
    assert page_count(book) <= 40
    with pytest.raises(InputError, match="max_pages"):
        built(tmp_path, config.replace("N", str(len(book.mazes) - 3 + 1)))


def test_reroll_replaces_one_maze_and_nothing_else(tmp_path):
    first, second, third = (
        ids(built(tmp_path, f"seed: 1\npages: [{{count: 2, size: 7}}, {{count: 5, size: 6..9{reroll}}}]"))
        for reroll in ("", ", reroll: [3]", ", reroll: [3, 3]")
    )
    assert [len(set(each)) for each in zip(first, second, third, strict=True)] == [1, 1, 1, 1, 3, 1, 1]


def test_avoid_keeps_out_earlier_mazes_and_their_mirrored_and_rotated_copies(tmp_path):
    def walls(book, maze):
        data = book.data(maze)
        middles = np.array(data["cells"])[data["passages"]].mean(axis=1) - np.mean(data["cells"], axis=0)
        copies = (middles[:, ::order] * (x, y) for order in (1, -1) for x in (1, -1) for y in (1, -1))
        return frozenset(frozenset(map(tuple, copy.round(2).tolist())) for copy in copies)

    # A 3x3 grid has so few mazes that two volumes are sure to meet.
    config = "seed: {}\npages: [{{count: 9, size: 3, generator: wilson}}]\n"
    first = built(tmp_path / "one", config.format(1))
    earlier = {walls(first, maze) for maze in first.mazes}
    careless = built(tmp_path / "two", config.format(2))
    assert earlier & {walls(careless, maze) for maze in careless.mazes}
    second = built(tmp_path, config.format(2) + "avoid: [one/out/manifest.json]")
    assert len({walls(second, maze) for maze in second.mazes} - earlier) == 9


def test_a_book_for_print_comes_with_a_contact_sheet_and_a_chart(tmp_path):
    config = (
        "title: T\nseed: 1\nprint: kdp\npaper: 5x8in\n"
        "pages: [{chapter: 🐭 One, count: 8, size: 5}, {chapter: Two, count: 8, size: 6..20}]"
    )
    book = built(tmp_path, config, "pdf")
    with Image.open(book.folder / "contact-sheet.png") as image:
        paper = ndimage.binary_fill_holes(np.asarray(image.convert("L")) > 250)
    assert ndimage.label(ndimage.binary_opening(paper, np.ones((30, 30))))[1] == page_count(book)

    paths = ElementTree.fromstring(book.text("effort.svg")).findall(".//{*}path[@stroke]")
    lines = [line for path in paths for line in re.findall(r"M(\d+) (\d+)L\1 (\d+)", path.get("d"))]
    heights = np.array([int(foot) - int(top) for _, foot, top in lines])
    efforts = np.array([maze["effort"] for maze in book.mazes])
    assert heights / heights.max() == pytest.approx(efforts / efforts.max(), abs=0.001)
