"""The pages come in the order that the config asks for."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
import zxingcpp

from mazebook.core.values import PAPERS
from tests.books import built, is_colored

CHAPTERS = """
title: Little Book
author: A. Writer
pages:
  - {chapter: Meadow, count: 5, size: 6, per_page: 4}
  - {chapter: Forest, count: 2, size: 9, title: "Trail {number}", difficulty: hard}
"""


def test_contents_and_cross_references_name_the_right_pages(tmp_path):
    output = built(tmp_path, CHAPTERS, "pdf")
    pages, mazes = output.pages(), output.mazes
    assert "Little Book" in pages[0] and "A. Writer" in pages[0]
    listed = dict(re.findall(r"(Meadow|Forest|Answers) (\d+)", pages[1]))
    assert listed == {"Meadow": "3", "Forest": "5", "Answers": "7"}
    assert all(name in pages[int(page) - 1] for name, page in listed.items())
    for maze in mazes:
        puzzle, key = (pages[maze[part]["page"] - 1] for part in ("puzzle", "answer"))
        assert maze["title"] in puzzle
        assert f"Answer on page {maze['answer']['page']}" in puzzle
        assert f"Maze {maze['number']} page {maze['puzzle']['page']}" in key
    assert mazes[5]["title"] == "Trail 6"


@pytest.mark.parametrize(
    ("answers", "puzzles", "keys"),
    [
        ("back", [2, 3, 4], [("book.pdf", 5), ("book.pdf", 5), ("book.pdf", 6)]),
        ("after", [2, 4, 6], [("book.pdf", 3), ("book.pdf", 5), ("book.pdf", 7)]),
        ("separate", [2, 3, 4], [("answers.pdf", 1), ("answers.pdf", 1), ("answers.pdf", 2)]),
        ("none", [2, 3, 4], [None] * 3),
    ],
)
def test_answer_modes(tmp_path, answers, puzzles, keys):
    config = f"theme: minimal\nanswers: {answers}\nanswers_per_page: 2\npages: [{{count: 3, size: 7}}]"
    output = built(tmp_path, config, "pdf,html")
    assert [maze["puzzle"]["page"] for maze in output.mazes] == puzzles
    assert [
        maze["answer"] and (maze["answer"]["file"], maze["answer"]["page"]) for maze in output.mazes
    ] == keys
    solved = [
        page for page in range(1, len(output.pages()) + 1) if is_colored(output.pixels(page, scale=1)).any()
    ]
    assert solved == sorted({key[1] for key in keys if key and key[0] == "book.pdf"})
    assert ('class="answer"' in output.text("book.html")) == (answers in ("back", "after"))


@pytest.mark.parametrize("paper", [*PAPERS, "6x9in", "a4 landscape"])
def test_a_maze_fills_its_page_with_square_cells(tmp_path, paper):
    output = built(tmp_path, f"paper: {paper}\nanswers: none\npages: [{{size: 10x13, markers: none}}]", "svg")
    width, height = (
        float(ElementTree.fromstring(output.text("mazes/001.svg")).get(side)[:-2]) - 4
        for side in ("width", "height")
    )
    assert width / height == pytest.approx(10 / 13, rel=0.01)
    size = PAPERS.get(paper) or {"6x9in": "6x9in", "a4 landscape": "297x210mm"}[paper]
    across, down = (float(side) * (25.4 if size.endswith("in") else 1) for side in size[:-2].split("x"))
    assert max(width / across, height / down) > 0.68


@pytest.mark.parametrize("per_page", [1, 2, 4, 6, 9])
def test_mazes_on_a_page_keep_clear_of_each_other_and_of_text(tmp_path, per_page):
    title = "A heading that is long enough to wrap or shrink on a crowded page"
    entry = (
        f"count: {per_page}, per_page: {per_page}, size: 8, title: {title}, text: {title} and then goes on"
    )
    output = built(tmp_path, f"theme: kids\npages: [{{{entry}}}]", "pdf")
    ink = output.pixels(2, scale=3).min(axis=-1) < 200
    for maze in output.mazes:
        left, top, right, bottom = (round(side * 3) for side in maze["puzzle"]["box"])
        ring = ink[top - 4 : bottom + 4, left - 4 : right + 4].copy()
        assert ring[3:-3, 3:-3].any()
        ring[3:-3, 3:-3] = False
        assert not ring.any()


def test_stars_follow_effort(tmp_path):
    output = built(tmp_path, "answers: none\npages: [{count: 3, effort: [15, 120, 600], title: Same}]", "pdf")
    filled = [is_colored(output.pixels(page, scale=3)[100:195, 1450:]).sum() for page in (2, 3, 4)]
    assert filled[0] < filled[1] < filled[2]
    assert np.diff(filled)[0] == pytest.approx(np.diff(filled)[1], rel=0.1), "one, three and five"


def test_users_text_stays_text(tmp_path):
    hostile = "</title></style><script>x()</script> & {{ 7*7 }} /*fonts*/"
    output = built(
        tmp_path,
        f'title: "{hostile}"\npages: [{{size: 5, title: "{hostile}", text: "{hostile}"}}]',
        "svg,html,pdf",
    )
    assert "<script" not in output.text("book.html")
    assert ElementTree.fromstring(output.text("mazes/001.svg")).find("{*}title").text == hostile
    assert hostile in output.pages()[1]


def test_book_html_stands_alone(tmp_path):
    html = built(tmp_path, CHAPTERS, "html").text("book.html")
    targets = re.findall(r'(?:href|src)="([^"]*)"|url\(([^)]*)\)', html)
    assert targets
    assert all("".join(target).startswith(("data:", "#")) for target in targets)


def test_a_users_template_replaces_one_and_keeps_the_rest(tmp_path):
    footer = '<p class="placed" style="{{ Box(50, 750, 300, 770) | placed }}">Leaf {{ page.number }}</p>'
    pages = built(tmp_path, "theme: mine\npages: [{size: 5}]", "pdf", {"mine/footer.html": footer}).pages()
    assert "Leaf 2" in pages[1] and "Maze 1" in pages[1]
    assert "Answer on page" not in pages[1]


@pytest.mark.parametrize("theme", ["classic", "kids", "minimal"])
def test_black_ink_leaves_no_color(tmp_path, theme):
    red = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9" fill="red"/></svg>'
    entry = "{chapter: A, shape: heart, style: tubes, markers: {start: dot.svg}}"
    config = f"theme: {theme}\nink: black\npages: [{entry}]"
    output = built(tmp_path, config, "pdf", {"dot.svg": red})
    assert all(np.ptp(output.pixels(page, scale=1), axis=-1).max() == 0 for page in range(1, 5))


def test_each_printed_code_scans_to_its_mazes_page_on_the_site(tmp_path):
    pages = "pages: [{size: 6}, {count: 4, per_page: 4, size: 5}]"
    config = "qr: true\nsite: {url: 'https://example.org/my-mazes/'}\n" + pages
    output = built(tmp_path, config, "pdf,site")
    for page in (2, 3):
        scanned = zxingcpp.read_barcodes(output.pixels(page, scale=3).astype(np.uint8))
        paths = [f"maze/{maze['id']}/" for maze in output.mazes if maze["puzzle"]["page"] == page]
        assert sorted(code.text for code in scanned) == sorted(
            f"https://example.org/my-mazes/{path}" for path in paths
        )
        assert all((output.folder / "site" / path / "index.html").is_file() for path in paths)


@pytest.mark.parametrize("inside", ["none", "#00f"])
def test_a_frame_goes_round_the_page_and_leaves_the_maze_clear(tmp_path, inside):
    border = f'<rect width="80" height="100" fill="{inside}" stroke="#00f" stroke-width="12"/>'
    files = {"frame.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 100">{border}</svg>'}
    output = built(tmp_path, "theme: minimal\npages: [{size: 8, frame: frame.svg}]", "pdf", files)
    blue = is_colored(output.pixels(2, scale=1))
    left, top, right, bottom = map(round, output.mazes[0]["puzzle"]["box"])
    assert all(part.any() for part in (blue[:top], blue[bottom:], blue[:, :left], blue[:, right:]))
    assert not blue[top:bottom, left:right].any()


def test_frames_take_turns_by_the_page(tmp_path):
    book = built(
        tmp_path, "front_matter: []\npages: [{count: 8, per_page: 4, size: 6, frame: [❄️, 🎄]}]", "pdf"
    )
    assert [maze["puzzle"]["page"] for maze in book.mazes] == [1] * 4 + [2] * 4
    assert (book.pixels(1)[:120] != book.pixels(2)[:120]).any()


@pytest.mark.parametrize("paper", ["a4", "a4 landscape"])
def test_three_mazes_share_a_page_in_strips_that_they_fill(tmp_path, paper):
    book = built(tmp_path, f"paper: {paper}\nanswers: after\npages: [{{count: 3, per_page: 3}}]", "pdf")
    assert {(maze["puzzle"]["page"], maze["answer"]["page"]) for maze in book.mazes} == {(2, 3)}
    boxes = np.array([maze["puzzle"]["box"] for maze in book.mazes]).reshape(3, 2, 2)
    along = int(paper == "a4")
    assert (boxes[1:, 0, along] > boxes[:-1, 1, along]).all()
    assert np.prod(boxes[:, 1] - boxes[:, 0], axis=1).sum() > 595 * 842 * 0.45
