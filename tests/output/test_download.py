"""A pack's files and pictures fit a shop's limits, and its pictures show what is in it."""

import re
from io import BytesIO
from types import SimpleNamespace
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mazebook.app.studio import downloads
from mazebook.config.load import load_config
from mazebook.output.build import download_files
from mazebook.output.folder import staging
from mazebook.output.listing import download
from mazebook.output.listing.collage import FinishedBook
from mazebook.output.listing.scenes import SCENES
from mazebook.output.listing.write import _small_enough
from mazebook.output.pdf.palette import in_few_colors, is_flat
from mazebook.output.proof.shop import shop_faults
from tests.output.proof.books import assembled, written

LIMIT = 20_000
PACK = {"paper": ["a4", "letter"], "outputs": ["pdf", "pages", "listing"], "pages": [{"size": 4}]}


def packed(folder, monkeypatch, pdf_bytes, page_bytes):
    """Stage a pack of 128 pages with a thousandth of the bytes, under a thousandth of the limit."""
    monkeypatch.setattr(download, "MOST_DOWNLOAD_BYTES", LIMIT)
    settings, random = load_config(written(folder, **PACK)).settings, np.random.default_rng(1)
    pdfs = {name: random.bytes(pdf_bytes) for name in ("book.pdf", "book-letter.pdf")}
    pages = {f"pages/{number:03d}.png": random.bytes(page_bytes) for number in range(128)}
    with staging(out := folder.resolve() / "out") as staged:
        staged.write("pdf", pdfs.items())
        staged.write("pages", pages.items())
        staged.write("download", download_files(SimpleNamespace(settings=settings), staged))
    return settings, out, pdfs | pages


@pytest.mark.parametrize(("page_bytes", "first"), [(1, "book-letter.pdf"), (400, "part-1-of-5.zip")])
def test_every_file_is_in_one_of_five_that_are_small_enough(tmp_path, monkeypatch, page_bytes, first):
    settings, out, wanted = packed(tmp_path, monkeypatch, 9_500, page_bytes)
    files, found = sorted((out / "download").iterdir()), {}
    assert files[0].name == first and len(files) <= 5
    for file in files:
        assert file.stat().st_size <= LIMIT
        if file.suffix == ".zip":
            with ZipFile(file) as zipped:
                found |= {name: zipped.read(name) for name in zipped.namelist()}
        else:
            found[file.name] = file.read_bytes()
    assert found == wanted
    assert not list(shop_faults(settings, out))


def test_the_studio_saves_a_large_pack_in_its_parts(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "MOST_DOWNLOAD_BYTES", LIMIT)
    settings, out, _ = packed(tmp_path, monkeypatch, 9_500, 400)
    links = downloads.Downloads(out, "Pack", settings).summary(SimpleNamespace(say=str))["links"]
    assert [each["savedAs"] for each in links if each["isMain"]] == [
        f"Pack - part-{at}-of-5.zip" for at in range(1, 6)
    ]


@pytest.mark.parametrize(
    ("pdf_bytes", "page_bytes", "cure"),
    [
        (9_500, 900, 'take "pages" .* out of outputs, or keep fewer papers'),
        (21_000, 1, "book.*pdf has .* two volumes"),
    ],
)
def test_the_proof_has_the_cure_for_a_pack_that_cannot_fit(
    tmp_path, monkeypatch, pdf_bytes, page_bytes, cure
):
    settings, out, _ = packed(tmp_path, monkeypatch, pdf_bytes, page_bytes)
    (fault,) = shop_faults(settings, out)
    assert re.search(cure, fault.message) and not (out / "download").exists()


def test_a_palette_keeps_flat_colors_and_is_not_for_a_photograph():
    drawing = Image.new("RGB", (400, 400), "white")
    for band in range(20):
        ImageDraw.Draw(drawing).rectangle((0, 20 * band, 300, 400), (100 + 7 * band, 200, 241 - 5 * band))
    assert is_flat(drawing) and in_few_colors(drawing).convert("RGB").tobytes() == drawing.tobytes()
    assert not is_flat(Image.frombytes("RGB", (400, 400), np.random.default_rng(1).bytes(480_000)))


def test_a_busy_picture_for_the_shop_is_made_small_enough():
    noise = Image.frombytes("RGB", (700, 700), np.random.default_rng(1).bytes(1_470_000))
    (picture := Image.new("RGB", (2000, 2000), "white")).paste(noise)
    data = _small_enough(picture)
    assert len(data) < 1_000_000 and Image.open(BytesIO(data)).size == (2000, 2000)


def test_the_shop_sees_the_samples_and_every_kind(tmp_path):
    kinds = [{"kind": kind, "size": 9} for kind in ("keys", "one-way", "which", "jump")]
    pages = [{"count": 12, "size": 5}, *kinds]
    book = assembled(tmp_path, version=2, front_matter=[], cover={"samples": [7, 2, 9]}, pages=pages)
    shown = [card.clipping.page for card in SCENES["02-pages"](FinishedBook(book, {})).cards]
    assert shown[:3] == [7, 2, 9] and {13, 14, 15, 16} <= {*shown}
