"""The galleries that these tests build, and ways to read and play them."""

import json
import os
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pypdfium2
from PIL import Image

from mazebook.config.load import load_config
from mazebook.output.build import build as build_book

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 760}, "has_touch": True, "is_mobile": True}

HOSTILE = "</script><b>\"'&amp;<!--"
URL = "https://xn--bcher-kva.example/4%C2%B0/mazes"
"""What a browser makes of the address below."""
OPEN = f"""
version: 1
title: {json.dumps(HOSTILE)}
subtitle: {json.dumps(HOSTILE)}
author: {json.dumps(HOSTILE)}
seed: site
site: {{url: "https://Bücher.example/4°/mazes"}}
pages:
  - {{size: 6x6, difficulty: easy, title: {json.dumps(HOSTILE)}, text: {json.dumps(HOSTILE)}}}
  - {{size: 6x6, grid: hex, difficulty: hard, generator: kruskal, chapter: {json.dumps(HOSTILE)}}}
  - {{size: 8x6, grid: triangle, style: sketch}}
  - {{size: 4, grid: polar, generator: prim}}
  - {{size: 5x5, grid: octagon, generator: kruskal}}
  - {{size: 6x6, grid: organic, braid: 1}}
  - {{size: 9x9, weave: 1, style: tubes, difficulty: hard, seed: bridges}}
  - {{size: 14, shape: heart, generator: prim}}
  - {{size: 90x90, generator: prim}}
"""
SQUARE, HEX, TRIANGLE, POLAR, OCTAGON, ORGANIC, WOVEN, HEART, LARGE = range(9)
EVERY_KIND = range(LARGE)

CLASS_LIST = "Name\nQuillon Marsh\nYsolde Finch\n"
CLOSED = """
title: Class 4
seed: class
answers: separate
site: true
pages:
  - {roster: class.csv, size: 9x9, title: "For {name}", trail: OWL}
  - {kind: which, size: 7x7}
  - {kind: quiz, size: 4}
"""

ROADS = """
version: 2
language: de
seed: roads
front_matter: []
answers: none
site: {url: "https://example.org", answers: true}
pages:
  - {world: farm, kind: keys, keys: 1, size: 6, spot: 2}
  - {grid: roads, size: 10, weave: 100%, trail: EULE}
  - {grid: roads, kind: which, size: 7}
  - {grid: roads, kind: one-way, size: 7}
  - {grid: roads, kind: collect, size: 7, items: 3, hazards: 1}
"""
FARM, BRIDGES, *RULED = range(5)

STANDING = ["index.html", *(f"{name}/index.html" for name in ("make", "how", "statistics", "instructions"))]
ARROWS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}


@dataclass(frozen=True)
class Gallery:
    output: Path

    @property
    def site(self):
        return self.output / "site"

    @property
    def mazes(self):
        return json.loads((self.output / "manifest.json").read_text("utf-8"))["mazes"]

    def data(self, index):
        return json.loads((self.output / self.mazes[index]["data"]).read_text("utf-8"))

    def path(self, index):
        return f"maze/{self.mazes[index]['id']}/index.html"

    def address(self, page):
        """Of a maze by its position, or of a path with any query."""
        return f"{self.site.as_uri()}/{self.path(page) if isinstance(page, int) else page}"


def build(folder, config, outputs="site"):
    """The PNGs to download are slow to draw, and only those of the open gallery are looked at."""
    (folder / "book.yaml").write_text(config, "utf-8")
    with nullcontext() if config == OPEN else patch("mazebook.output.site.pictures.PNG_PX", (100, 100)):
        build_book(load_config(folder / "book.yaml"), folder / "out", [outputs])
    return Gallery(folder / "out")


def shared(tmp_path_factory, name, config, files=None):
    """Built by whichever of a run's processes needs it first. It gets its name only when it is whole."""
    base = tmp_path_factory.getbasetemp()
    finished = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / f"gallery-{name}"
    if not finished.exists():
        folder = tmp_path_factory.mktemp(name)
        for file, content in (files or {}).items():
            (folder / file).write_bytes(content)
        build(folder, config)
        with suppress(OSError):  # another was quicker
            folder.rename(finished)
    return Gallery(finished / "out")


def arrow_keys(data):
    """The keys that walk the stored solution of a maze of squares."""
    cells = np.array(data["cells"])
    return [ARROWS[tuple(np.sign(cells[b] - cells[a]))] for a, b in pairwise(data["solution"])]


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def on_screen(page, cells):
    """Where the maze's own picture has these cells."""
    return page.evaluate(
        """cells => {
          const { centers } = JSON.parse(document.getElementById("page-data").text);
          const matrix = document.getElementById("maze-layer").getScreenCTM();
          return cells.map(cell => new DOMPoint(centers[2 * cell], centers[2 * cell + 1]))
            .map(point => point.matrixTransform(matrix)).map(({ x, y }) => [x, y]);
        }""",
        cells,
    )


def dot(page):
    box = page.evaluate("document.getElementById('dot').getBoundingClientRect().toJSON()")
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def is_at(page, cell):
    return np.allclose(dot(page), on_screen(page, [cell])[0], atol=1)


def is_solved(page):
    return page.inner_text("#verdict").startswith("Solved in ")


def stage_pixels(page):
    """Without the rounded corners, or the part pixels at the top and bottom."""
    image = Image.open(BytesIO(page.locator("#stage").screenshot())).convert("RGB")
    return np.asarray(image).astype(int)[2:-2, 10:-10]


def red_count(pixels):
    red, green, blue = np.moveaxis(np.asarray(pixels).astype(int)[..., :3], -1, 0)
    return int(((red > 190) & (green < 100) & (blue < 100)).sum())


def ink_span(pixels):
    """How much of a page's width and height lies between its first and last ink."""
    ink = pixels.max(axis=2) < 200
    return [np.ptp(np.flatnonzero(ink.any(axis))) / ink.shape[1 - axis] for axis in (0, 1)]


def pdf_pages(content):
    """The text and the pixels of each page."""
    return [
        (page.get_textpage().get_text_range(), np.asarray(page.render().to_pil().convert("RGB")))
        for page in pypdfium2.PdfDocument(content)
    ]
