"""The layouts, the backdrop, the stickers, the samples and the volume, as the cover's PDF has them."""

import re
from io import BytesIO

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageColor

from mazebook import InputError
from mazebook.book.cover.render import blank_draft, front_of
from mazebook.book.cover.wrap import wrap_of
from mazebook.book.mascot import mascot_of
from mazebook.config.printers import PRINTERS
from mazebook.maze.draw.export import png, svg
from mazebook.output.proof.run import proof
from tests.book.paper import forbidden, letters
from tests.books import Output
from tests.books import built as built_from_text
from tests.output.proof.books import assembled, built

PAGES = [{"count": 5, "size": 5, "grid": ["square", "polar"]}]
BOOK = {"version": 2, "paper": "5x8in", "theme": "kids", "answers": "none", "pages": PAGES}
DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 2 2"><circle r="1" fill="#f0f"/></svg>'


def front(folder, **settings):
    """The front's drawing, without its words."""
    drawing = front_of(assembled(folder, **BOOK | settings)).drawing
    return np.asarray(Image.open(BytesIO(png(svg(drawing, inline=True).plain, 180))).convert("RGB")).astype(
        int
    )


def share_of(pixels, color):
    return (np.abs(pixels - color).max(axis=-1) < 4).mean()


def light(color):
    channels = np.array(color) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


@pytest.fixture(scope="module", params=["journey", "portrait", "cards", "sober"])
def second_volume(request, tmp_path_factory):
    cover = {"layout": request.param, "samples": [4, 2], "spine": "0.5in"}
    return built(
        tmp_path_factory.mktemp("volume"),
        **BOOK,
        title="Die kniffligsten Weihnachtslabyrinthe",
        author="Ann Lee",
        language="de",
        volume=2,
        colors={"accent": "#c62828"},
        cover=cover if request.param == "sober" else cover | {"world": "snow"},
    )


def test_the_volume_is_on_the_front_the_back_and_the_title_page(second_volume):
    found = letters(second_volume.folder / "cover.pdf")
    for panel in ([each for each in found if each[1] > 5.5], [each for each in found if each[1] < 5]):
        assert "Band2" in "".join(letter for letter, *_ in panel)
    assert "Band 2" in Output(second_volume.folder, ()).pages()[0]
    with pikepdf.open(second_volume.folder / "book.pdf") as pdf:
        assert str(pdf.docinfo.Title).endswith("labyrinthe, Band 2")


def test_the_back_has_the_authors_samples_in_their_order(second_volume):
    assert re.findall(r"Labyrinth (\d)", Output(second_volume.folder, ()).pages("cover.pdf")[0]) == ["4", "2"]


def test_the_accent_is_strong_and_there_is_no_grass_in_the_snow(second_volume):
    pixels = Output(second_volume.folder, ()).pixels(1, "cover.pdf", scale=1)[:, 396:]
    red, green, blue = np.moveaxis(pixels, -1, 0)
    assert ((red > 2.5 * green) & (red > 2.5 * blue)).mean() > 0.12
    assert ((green > blue + 60) & (green > red + 20)).mean() < 0.01
    assert not forbidden(second_volume.folder / "cover.pdf")


def test_a_printers_cover_has_the_volume_on_its_spine_and_passes_its_proof(tmp_path, monkeypatch):
    monkeypatch.setitem(vars(PRINTERS["kdp"]["paperback"]), "spine_text_from_pages", 24)
    pages = [{"world": "space", "age": 4}, {"count": 10, "size": 5}]
    cover = {"layout": "cards", "spine": "0.5in", "samples": [1, 2]}
    result = built(tmp_path, **BOOK | {"pages": pages}, print="kdp", single_sided=True, volume=3, cover=cover)
    on_spine = sorted(
        (top, letter) for letter, left, top, *_ in letters(result.folder / "cover.pdf") if 5.13 < left < 5.6
    )
    assert "".join(letter for _, letter in on_spine) == "Proof·Volume3"
    assert [each for each in proof(result.book, result.folder).findings if each.file == "cover.pdf"] == []


def test_the_next_volume_has_another_sky(tmp_path):
    cover = {"world": "farm", "layout": "portrait"}
    first, second = (
        np.median(front(tmp_path, cover=cover, volume=number)[:4], axis=(0, 1)) for number in (1, 2)
    )
    assert np.abs(first - second).max() > 60


@pytest.mark.parametrize("layout", ["portrait", "sober"])
def test_words_have_contrast_with_any_accent(tmp_path, layout):
    for accent in ("#ffffff", "#ffe000", "#00ff00", "#f57c00", "#ff0000", "#808080", "#0000ff", "#000000"):
        book = assembled(
            tmp_path, **BOOK, colors={"accent": accent}, cover={"layout": layout, "mascot": False}
        )
        scheme = blank_draft(book, wrap_of(book.settings, 24)).scheme
        dark, bright = sorted(light(ImageColor.getrgb(each)) for each in (scheme.text, scheme.plate))
        assert (bright + 0.05) / (dark + 0.05) >= 4.5


def test_stickers_are_the_authors_or_none(tmp_path):
    (tmp_path / "disc.svg").write_text(DISC)
    assert share_of(front(tmp_path, cover={"stickers": ["disc.svg"], "mascot": False}), (255, 0, 255)) > 0.002
    marked = {"pages": [{"size": 5, "markers": {"start": "disc.svg"}}]}
    assert share_of(front(tmp_path, **marked), (255, 0, 255)) > 0.002
    assert share_of(front(tmp_path, **marked, cover={"stickers": False}), (255, 0, 255)) == 0
    assert share_of(front(tmp_path, **marked, theme="classic"), (255, 0, 255)) == 0


@pytest.mark.parametrize(
    ("settings", "has_one"),
    [
        ({}, True),
        ({"theme": "classic"}, False),
        ({"theme": "minimal"}, False),
        ({"cover": {"layout": "sober"}}, False),
        ({"theme": "classic", "cover": {"mascot": True}}, True),
        ({"theme": "minimal", "cover": {"layout": "portrait"}}, True),
    ],
)
def test_a_book_for_adults_has_no_mascot_unasked(tmp_path, settings, has_one):
    book = assembled(tmp_path, **BOOK | {"pages": [{"size": 9, "shape": "🥚"}]} | settings)
    assert bool(mascot_of(book)) == has_one


@pytest.mark.parametrize(
    ("cover", "said"),
    [
        ("samples: [1, 6]", "no maze 6; write a number from 1 to 5"),
        ("{layout: journey, maze: 2}", "maze 2 has none; remove maze or layout"),
        ("{layout: sober, world: farm}", "has no scenery; remove world"),
        ("layout: fan", "journey, portrait, cards, sober"),
    ],
)
def test_a_wrong_choice_is_refused_at_its_line(tmp_path, cover, said):
    with pytest.raises(InputError, match=f"book.yaml:[23].*{said}"):
        built_from_text(tmp_path, f"version: 2\ncover:\n  {cover}\npages: [{{count: 5, size: 5}}]")
