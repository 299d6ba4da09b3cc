"""Books to proof, and ways to spoil their PDFs."""

import json
import shutil
from contextlib import contextmanager

from pikepdf import Pdf, Stream

from mazebook.book.assemble import assemble
from mazebook.book.making import BuildTools, Memo
from mazebook.config.load import load_config
from mazebook.core.workers import Workers, no_progress
from mazebook.output.build import build


def written(folder, **settings):
    folder.mkdir(parents=True, exist_ok=True)
    config = folder / "book.yaml"
    config.write_text(json.dumps({"title": "Proof", "seed": 1, **settings}, ensure_ascii=False), "utf-8")
    return config


def built(folder, **settings):
    return build(load_config(written(folder, **settings)), folder / "out", ["pdf"])


def assembled(folder, **settings):
    return assemble(load_config(written(folder, **settings)), BuildTools(Workers(1), no_progress, Memo()))


def mazes_of(result):
    return json.loads((result.folder / "manifest.json").read_text("utf-8"))["mazes"]


def copied(result, folder):
    return shutil.copytree(result.folder, folder / "spoiled")


@contextmanager
def editing(file, **saving):
    with Pdf.open(file, allow_overwriting_input=True) as pdf:
        yield pdf
        pdf.save(file, **saving)


def paint(pdf, number, operators):
    """Over a page, in points from its top left corner."""
    page = pdf.pages[number - 1]
    page.contents_add(Stream(pdf, f"q 1 0 0 -1 0 {page.mediabox[3]} cm {operators} Q".encode()))


def line(points, width, color="0 0 0"):
    path = " l ".join(f"{x:.2f} {y:.2f}" for x, y in points).replace(" l ", " m ", 1)
    return f"{color} RG {width:.2f} w 1 j {path} l S"


def placed(figure, place, points):
    """Points of a maze's grid on its page."""
    return points * figure.scale + figure.origin + place["box"][:2] + 0.4
