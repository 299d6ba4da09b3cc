"""Light HTML spares WeasyPrint work and must change nothing on paper. A folder of templates turns it off."""

import numpy as np
import pytest

from mazebook.output.pdf import layout
from mazebook.output.pdf.weasy import library
from tests.books import built

EVERY_PAGE = """version: 2
title: Mazes
author: Ann
seed: 1
theme: kids
cover: true
front_matter: [title, copyright, belongs-to, how-to-play, contents]
back_matter: [certificate]
pages:
  - {chapter: One, count: 2, size: 6, per_page: 2, trail: CAT, frame: 🌸, text: 'a <p style="top:0">'}
  - {page: story.md}
  - {size: 5, text_size: 18pt, colors: {background: black, wall: white}}
"""
SHEETS = "version: 2\nseed: 1\nanswers: separate\npages: [{roster: class.csv, size: 5, per_page: 2}]\n"
FILES = {
    "story.md": "# Once\n\n- upon\n\n| a | b |\n|--:|---|\n| 1 | 2 |\n",
    "class.csv": "Name\nAda\nBo\n",
    "theme/custom.css": "",
}


@pytest.mark.parametrize("book", [EVERY_PAGE, SHEETS], ids=["book", "sheets"])
def test_the_pages_and_the_boxes_are_those_of_the_templates_as_written(tmp_path, monkeypatch, book):
    sent, real = [], layout.lay_out_part
    monkeypatch.setattr(layout, "lay_out_part", lambda part: sent.append(part[0]) or real(part))
    quick = built(tmp_path / "quick", book, "pdf", FILES)
    assert "figure placed" not in max(sent, key=lambda html: html.count("<section"))
    sent.clear()
    whole = built(tmp_path / "whole", f"{book}templates: theme", "pdf", FILES)
    assert "figure placed" in max(sent, key=lambda html: html.count("<section"))
    assert quick.mazes == whole.mazes
    for name in (file.name for file in whole.folder.glob("*.pdf")):
        assert quick.pages(name) == whole.pages(name)
        for page in range(1, len(whole.pages(name)) + 1):
            assert np.array_equal(quick.pixels(page, name, 1), whole.pixels(page, name, 1))


def test_only_a_page_with_a_users_rule_for_a_margin_gets_boxes_there(tmp_path, monkeypatch):
    boxes, made = library().formatting_structure.boxes, []
    real = boxes.MarginBox.__init__
    monkeypatch.setattr(boxes.MarginBox, "__init__", lambda *given: made.append(real(*given)))
    files = {"theme/custom.css": '@page :first { @right-bottom { content: "Draft"; margin-left: -99pt } }'}
    book = "front_matter: []\ntemplates: theme\npages: [{size: 4}]"
    assert ["Draft" in page for page in built(tmp_path, book, "pdf", files).pages()] == [True, False]
    assert len(made) == 16
