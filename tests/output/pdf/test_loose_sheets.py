"""A maze's own PDF in the gallery."""

import zxingcpp

from mazebook.app.serve.served_files import preview_of
from mazebook.book.making import BuildTools, Memo
from mazebook.config.load import load_config
from mazebook.core.workers import Workers, no_progress
from mazebook.output.pdf import weasy
from tests.book.paper import letters
from tests.books import built

LONG = "The mouse who lost her way among the hedges of the palace and never came home for tea"
GALLERY = f"""
paper: a5
qr: true
site: {{url: "https://example.org/mazes"}}
front_matter: []
pages:
  - {{title: Λαβύρινθος, text: Find the way., size: 4, per_page: 4, chapter: One}}
  - {{title: {LONG}, kind: jump}}
"""


def test_a_sheet_has_its_title_text_and_code_and_nothing_of_the_book(tmp_path):
    output = built(tmp_path, GALLERY, "site")
    greek, jump = files = [f"site/maze/{maze['id']}/maze.pdf" for maze in output.mazes]
    assert output.pages(greek) == ["Λαβύρινθος Find the way."]
    assert output.pages(jump)[0].startswith(f"{LONG} From the ring to the star")
    _, _, top, _, bottom = letters(output.folder / jump)[0]
    assert (bottom - top) * 72 > 6, "the height of a capital in 9 pt type"
    for maze, file in zip(output.mazes, files, strict=True):
        (code,) = zxingcpp.read_barcodes(output.pixels(1, file, scale=3).astype("uint8"))
        assert code.text == f"https://example.org/mazes/maze/{maze['id']}/"


def test_the_preview_makes_no_pdf_and_needs_no_pango(tmp_path, monkeypatch):
    monkeypatch.delattr(weasy, "library")
    (tmp_path / "book.yaml").write_text("site: true\npages: [{size: 4}]")
    preview = preview_of(load_config(tmp_path / "book.yaml"), BuildTools(Workers(1), no_progress, Memo()))
    assert preview.maze_pages
    assert not [name for name in preview.files if name.endswith(".pdf")]
