"""A maze that is saved alone credits the bundled pictures in it."""

from xml.etree.ElementTree import fromstring

import numpy as np
import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from mazebook import make_maze

CREDIT = "Pictures: Fluent Emoji, © Microsoft Corporation, MIT License."
MOUSE = {"size": 4, "markers": {"start": "🐭"}}


def description(maze):
    return fromstring(maze.svg()).findtext("{*}desc")


@pytest.mark.parametrize(
    ("entry", "credit"),
    [
        (MOUSE, CREDIT),
        ({"size": 12, "shape": "🥚", "outline": "smooth", "ink": "black"}, CREDIT),
        ({"size": 5, "trail": "A🐝"}, CREDIT),
        ({"kind": "trace"}, CREDIT),
        ({"kind": "trace", "markers": "labels"}, None),
        ({"size": 12, "shape": "🥚", "outline": "cells"}, None),
        ({"size": 5, "trail": "AB"}, None),
    ],
)
def test_wherever_a_bundled_picture_stands_and_only_then(entry, credit):
    assert description(make_maze(**entry)) == credit


@pytest.mark.parametrize("more", [{}, {"paper": "a6"}, {"text_size": 24}], ids=str)
def test_a_pdf_has_the_line_under_its_maze_on_any_paper(tmp_path, more):
    make_maze(**MOUSE, **more).save(tmp_path / "maze.pdf")
    [page] = PdfDocument(tmp_path / "maze.pdf")
    foot = page.get_textpage().get_text_bounded(bottom=12, top=page.get_height() * 0.07)
    assert foot.strip() == CREDIT


@pytest.mark.parametrize("colors", [None, {"background": "#102040", "wall": "white"}])
def test_a_png_shows_the_line_and_holds_it_as_text(tmp_path, colors):
    make_maze(**MOUSE, colors=colors).save(tmp_path / "maze.png")
    with Image.open(tmp_path / "maze.png") as picture:
        assert picture.info["Copyright"] == CREDIT
        foot = np.asarray(picture.convert("L"))[-65:].astype(int)
    is_ink = (abs(foot - foot[-1, 0]) > 128).any(axis=0)
    assert np.count_nonzero(np.diff(is_ink)) > len(CREDIT), "the edges of its letters"
