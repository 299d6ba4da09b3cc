"""Mazes read back from the pixels of a PDF, with none of the proof's code."""

import json
import re
from itertools import pairwise, product

import numpy as np
import pypdfium2 as pdfium
import pytest
from pikepdf import Stream
from scipy import ndimage

from mazebook.core.geometry import along
from tests.maze.tilings import LATTICES, WALLED_STYLES
from tests.output.proof.books import built, copied, editing, mazes_of, placed

ZOOM = 3
# Emoji that have no colour picture are drawn in the accent, as arrows and words are.
MARKERS = ["arrows", "labels", {"start": "👉", "finish": "🦲"}]
KEY_WALL = (148, 148, 148)
KINDS = [
    *({"grid": grid, "style": style} for grid, style in product(LATTICES, WALLED_STYLES)),
    *({"weave": 1, "style": style, "size": 7} for style in WALLED_STYLES),
]
FIGURE = re.compile(rb"q [-\d. ]+ cm 1 j\n[^Q]*Q\n")
each_kind = pytest.mark.parametrize(
    "index", range(len(KINDS)), ids=["-".join(map(str, kind.values())) for kind in KINDS]
)


def page_pixels(file):
    document = pdfium.PdfDocument(file)
    pages = [np.array(page.render(ZOOM, no_smoothpath=True).to_pil().convert("RGB")) for page in document]
    document.close()
    return pages


def window(place):
    left, top, right, bottom = np.array(place["box"]) * ZOOM
    return np.s_[int(top) : int(bottom) + 1, int(left) : int(right) + 1]


def pure(pixels, *color):
    return (pixels[..., 0] == color[0]) & (pixels[..., 1] == color[1]) & (pixels[..., 2] == color[2])


def sampled(pixels, a, b):
    """The pixels along the line from each point of `a` to that of `b`."""
    points = a[:, None] + (b - a)[:, None] * np.linspace(0, 1, 80)[:, None]
    x, y = np.moveaxis((points * ZOOM).astype(int), -1, 0)
    return pixels[y, x]


def count_blots(mask):
    return ndimage.label(mask, np.ones((3, 3)))[1]


def data_of(result, maze):
    return json.loads((result.folder / maze["data"]).read_text("utf-8"))


def pair_set(pairs):
    return {tuple(sorted(pair)) for pair in np.asarray(pairs).tolist()}


def test_a_square_maze_and_its_answer_from_the_published_files_alone(tmp_path):
    columns, rows = 12, 16
    entry = {"size": f"{columns}x{rows}", "markers": "none", "wall": "1pt"}
    result = built(tmp_path, paper="a5", colors={"answer": "#ff0000"}, pages=[entry])
    (maze,), pages = mazes_of(result), page_pixels(result.folder / "book.pdf")
    data = data_of(result, maze)
    cells = np.array(data["cells"])
    apart = np.abs(cells[:, None] - cells).sum(axis=2)
    neighbors = np.argwhere(np.triu(np.isclose(apart, 1)))
    assert len(neighbors) == 2 * columns * rows - columns - rows

    def between_centers(place):
        box = np.reshape(place["box"], (2, 2))
        centers = box[0] + 1 + cells / (columns, rows) * (box[1] - box[0] - 2)
        return sampled(pages[place["page"] - 1], centers[neighbors[:, 0]], centers[neighbors[:, 1]])

    for place, wall in ((maze["puzzle"], (0, 0, 0)), (maze["answer"], KEY_WALL)):
        walled = pure(between_centers(place), *wall).any(axis=1)
        assert pair_set(neighbors[~walled]) == pair_set(data["passages"])
    followed = pure(between_centers(maze["answer"]), 255, 0, 0).mean(axis=1) > 0.6
    assert pair_set(neighbors[followed]) == pair_set(list(pairwise(data["solution"])))
    assert not pure(pages[maze["puzzle"]["page"] - 1], 255, 0, 0).any()


@pytest.fixture(scope="module")
def matrix(tmp_path_factory):
    pages = [{**kind, "markers": MARKERS[index % len(MARKERS)]} for index, kind in enumerate(KINDS)]
    result = built(
        tmp_path_factory.mktemp("pixels"),
        colors={"wall": "#000000", "answer": "#ff0000", "accent": "#0000ff"},
        answers_per_page=6,
        front_matter=[],
        defaults={"size": 5, "per_page": 6, "gates": "top-bottom", "text": "Go on."},
        pages=pages,
    )
    return result, mazes_of(result), page_pixels(result.folder / "book.pdf")


def rewritten(matrix, folder, change):
    file = copied(matrix[0], folder) / "book.pdf"
    with editing(file) as pdf:
        for page in pdf.pages:
            page.Contents = Stream(pdf, change(page.Contents.read_bytes()))
    return page_pixels(file)


def across_edges(pages, figure, place, grid, reach):
    """Short lines through the middle of each edge, long enough to meet a wall that wobbles."""
    edges = np.arange(len(grid.sides))
    a, b = (placed(figure, place, grid.middles(edges) + grid.normals(edges) * by) for by in (-reach, reach))
    return sampled(pages[place["page"] - 1], a, b)


@each_kind
def test_no_style_closes_a_passage_or_opens_a_wall(matrix, index):
    result, mazes, pages = matrix
    sheet, place, data = result.book.sheets[index], mazes[index]["puzzle"], data_of(result, mazes[index])
    grid, crossings = sheet.puzzle.maze.grid, data["crossings"]
    assert bool(crossings) == ("weave" in KINDS[index])
    probes = across_edges(pages, sheet.figure, place, grid, 0.24 if crossings else 0.13)
    is_open = (pure(probes, 255, 255, 255) | pure(probes, 0, 0, 255)).all(axis=1)
    tunnels = pair_set([crossing[1:] for crossing in crossings])
    inner = grid.inner_count
    assert pair_set(grid.sides[:inner][is_open[:inner]]) == pair_set(data["passages"]) - tunnels
    assert sorted(grid.sides[inner:][is_open[inner:], 0]) == sorted([data["start"], data["finish"]])

    pixels = np.pad(pages[place["page"] - 1][window(place)], ((2, 2), (2, 2), (0, 0)), constant_values=255)
    paper = pure(pixels, 255, 255, 255) | pure(pixels, 0, 0, 255)
    if not crossings and KINDS[index]["style"] != "tubes":
        # A perfect maze with two gaps has two walls. A hole anywhere would make a third.
        assert count_blots(pure(pixels, 0, 0, 0)) == 2
    # All corridors are one piece with the paper outside, except that each bridge cuts a passage in two.
    sizes = np.bincount(ndimage.label(paper)[0].ravel())[1:]
    assert (sizes > 0.05 * (sheet.figure.scale * ZOOM) ** 2).sum() in (
        (len(crossings), len(crossings) + 1) if crossings else (1,)
    )


@each_kind
def test_the_key_runs_from_gap_to_gap_and_crosses_no_wall(matrix, keys_without_lines, index):
    result, mazes, pages = matrix
    sheet, place, data = result.book.sheets[index], mazes[index]["answer"], data_of(result, mazes[index])
    grid, steps = sheet.puzzle.maze.grid, pair_set(list(pairwise(data["solution"])))
    under = [crossing for crossing in data["crossings"] if tuple(sorted(crossing[1:])) in steps]
    steps -= pair_set([crossing[1:] for crossing in under])
    steps |= pair_set([(cell, end) for cell, *ends in under for end in ends])
    curves = grid.curves(np.arange(len(grid.sides)))
    # A little inside each edge, since the line ends at a gap.
    inset = grid.normals(np.arange(len(grid.sides))) * 0.07
    a, b = (placed(sheet.key_figure, place, along(curves, t) - inset) for t in (0.35, 0.65))
    crossed = pure(sampled(pages[place["page"] - 1], a, b), 255, 0, 0).any(axis=1)
    gaps = {(-1, data["start"]), (-1, data["finish"])}
    assert pair_set(grid.sides[crossed]) == steps | gaps

    red = pure(pages[place["page"] - 1][window(place)], 255, 0, 0)
    assert count_blots(red) == 1 + len(under)
    covered = red & pure(keys_without_lines[place["page"] - 1][window(place)], *KEY_WALL)
    # Where it goes under, the line ends against the side of the bridge.
    assert not (ndimage.binary_erosion(covered) if under else covered).any()


@pytest.fixture(scope="module")
def keys_without_lines(matrix, tmp_path_factory):
    answer = re.compile(rb"1.0000 0.0000 0.0000 RG[^S]*S")
    return rewritten(matrix, tmp_path_factory.mktemp("lines"), lambda content: answer.sub(b"", content))


def test_markers_cover_no_wall_and_no_gap(matrix, tmp_path):
    result, mazes, pages = matrix
    marker = re.compile(rb"0.0000 0.0000 1.0000 rg[^f]*f")
    bare = rewritten(matrix, tmp_path, lambda content: marker.sub(b"", content))
    for sheet, maze in zip(result.book.sheets, mazes, strict=True):
        place, puzzle = maze["puzzle"], sheet.puzzle
        with_markers, without = (each[place["page"] - 1] for each in (pages, bare))
        blue = pure(with_markers[window(place)], 0, 0, 255)
        assert count_blots(blue) >= 2
        assert pure(without[window(place)][blue], 255, 255, 255).all(), sheet.number
        gaps = puzzle.maze.grid.curves(np.array([puzzle.start.edge, puzzle.finish.edge]))
        for a, b in pairwise(placed(sheet.figure, place, along(gaps, t)) for t in np.linspace(0, 1, 5)):
            assert not pure(sampled(with_markers, a, b), 0, 0, 255).any(), sheet.number


def test_the_manifests_box_holds_the_whole_maze_and_no_other_ink(matrix, tmp_path):
    _, mazes, pages = matrix

    def without_mazes(content):
        # Stars and other ornaments are figures too, but have no black or grey stroke.
        return FIGURE.sub(
            lambda figure: b"" if re.search(rb"0.(000|580) G", figure[0]) else figure[0], content
        )

    rest = rewritten(matrix, tmp_path, without_mazes)
    changed = [(page != other).any(axis=2) for page, other in zip(pages, rest, strict=True)]
    for place in (maze[part] for maze in mazes for part in ("puzzle", "answer")):
        assert (rest[place["page"] - 1][window(place)] == 255).all()
        assert changed[place["page"] - 1][window(place)].any()
        changed[place["page"] - 1][window(place)] = False
    assert not any(page.any() for page in changed)
