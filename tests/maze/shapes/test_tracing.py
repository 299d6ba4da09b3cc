"""One figure, a house with a chimney on its right, as people would hand it in."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import WIDEST
from mazebook.core.images import load_picture
from mazebook.maze.shapes.shape import Shape, silhouette

pytestmark = pytest.mark.slow

HOUSE = np.array([(10, 5), (15, 9), (15, 5), (18, 5), (18, 26), (3, 26), (3, 12)])


def house(mode="L", paper="white", ink="black", scale=20, pen=0):
    image = Image.new(mode, (22 * scale, 30 * scale), paper)
    ImageDraw.Draw(image).polygon((HOUSE * scale).ravel().tolist(), None if pen else ink, ink, pen or 1)
    return image


def bordered(drawing, pen):
    page = ImageOps.expand(drawing, 30, "white")
    ImageDraw.Draw(page).rounded_rectangle(
        (10, 10, page.width - 10, page.height - 10), 12, None, "black", pen
    )
    return page


def likeness(outline):
    truth = house("1", 0, 1)
    truth = np.asarray(truth.crop(truth.getbbox()))
    assert np.divide(*outline.bitmap.shape) == pytest.approx(np.divide(*truth.shape), rel=0.04)
    found = np.asarray(Image.fromarray(outline.bitmap).resize(truth.shape[::-1]))
    return (found & truth).sum() / (found | truth).sum()


def photographed(drawing):
    """On cream paper with grain, lit from one corner so that the far one is half as bright."""
    y, x = np.mgrid[: drawing.height, : drawing.width] / drawing.height
    light = np.asarray(drawing) * (0.92 - 0.3 * x - 0.25 * y * y)
    light += np.random.default_rng(1).normal(0, 4, light.shape)
    return Image.fromarray((light[..., None] * (1, 0.96, 0.88)).clip(0, 255).astype(np.uint8))


@pytest.fixture
def trace(tmp_path):
    def trace(image, name="house.png", **options):
        if isinstance(image, str):
            (tmp_path / name).write_text(image)
        else:
            image.save(tmp_path / name, **options)
        return silhouette(Shape("image", name, load_picture(tmp_path / name, name)))

    return trace


KINDS = {
    "gray.png": house,
    "one-bit.png": lambda: house("1"),
    "tiny.png": lambda: house(scale=4),
    "yellow.png": lambda: house("RGB", ink="yellow"),
    "white-on-nothing.png": lambda: house("RGBA", (0, 0, 0, 0), "white"),
    "gray-and-alpha.png": lambda: house("LA", (0, 0), (0, 255)),
    "palette.png": lambda: house("RGB", ink="navy").quantize(4),
    "palette-and-alpha.png": lambda: house("RGBA", (0, 0, 0, 0), "red").quantize(4),
    "sixteen-bits.png": lambda: Image.fromarray(np.asarray(house(ink=40)).astype(np.uint16) * 257),
    "cmyk.jpg": lambda: house().convert("CMYK"),
    "cropped-tight.png": lambda: house().crop((60, 100, 361, 521)),
    "pale.png": lambda: house("RGB", ink="pink"),
    "pencil.jpg": lambda: photographed(house(ink=190, pen=3)),
    "outline.png": lambda: house(pen=6),
    "bold-outline.png": lambda: house(pen=45),
    "page-with-a-border.png": lambda: bordered(house(pen=4), 8),
    "page-with-two-borders.png": lambda: bordered(bordered(house(pen=4), 3), 8),
    "page-askew.png": lambda: bordered(house(pen=4), 6).rotate(1, expand=True, fillcolor=255),
    "solid-with-a-border.png": lambda: bordered(house(), 8),
    "outline-on-nothing.png": lambda: house("RGBA", (0, 0, 0, 0), pen=6),
    "fine-pen-large-scan.png": lambda: house(ink=70, scale=100, pen=2),
}


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_image_gives_the_house(trace, name):
    assert likeness(trace(KINDS[name](), name)) > 0.95


@pytest.mark.parametrize("ground", ["", '<rect width="22" height="30" fill="white"/>'])
def test_an_svg_gives_the_house(trace, ground):
    points = " ".join(map(str, HOUSE.ravel()))
    svg = f'<svg viewBox="0 0 22 30">{ground}<polygon points="{points}"/></svg>'
    assert likeness(trace(svg, "house.svg")) > 0.97


def test_a_phones_sideways_unevenly_lit_photo_of_a_line_drawing(trace):
    exif = Image.Exif()
    exif[0x0112] = 6  # stored a quarter turn anticlockwise
    photo = photographed(house(ink=60, scale=40, pen=5)).rotate(90, expand=True)
    outline = trace(photo, "photo.jpg", exif=exif)
    assert likeness(outline) > 0.95
    assert outline.specks == 0


@pytest.mark.parametrize(
    "table", [[(0, 0, 439, 30)], [(0, 0, 439, 30), (0, 0, 20, 599), (420, 0, 439, 599), (0, 570, 439, 599)]]
)
def test_the_table_round_the_paper_is_not_part_of_the_drawing(trace, table):
    drawing = house(ink=60, pen=3)
    for box in table:
        ImageDraw.Draw(drawing).rectangle(box, 70)
    assert likeness(trace(photographed(drawing), "photo.jpg")) > 0.95


def test_an_outline_whose_ends_do_not_meet_is_still_filled(trace):
    drawing = house(pen=4)
    ImageDraw.Draw(drawing).rectangle((200, 500, 232, 540), "white")
    assert likeness(trace(drawing)) > 0.95


def covered(outline):
    return outline.bitmap.mean()


@pytest.mark.parametrize(
    ("path", "share"),
    [
        ("M12 2L19 9L12 22L5 9Z", 0.5),
        ("M10 21H3V3H21V21H14M7 8H17M7 12H17M7 16H17", 1),
        ("M3 3H10V10H3ZM14 3H21V10H14ZM3 14H10V21H3ZM14 14H21V21H14Z", 4 * 9**2 / 20**2),
    ],
    ids=["closed", "with a gap", "in parts"],
)
def test_an_icon_that_is_only_a_stroke_is_filled(trace, path, share):
    svg = f'<svg viewBox="0 0 24 24"><path d="{path}" fill="none" stroke="#000" stroke-width="2"/></svg>'
    assert covered(trace(svg, "icon.svg")) == pytest.approx(share, abs=0.025)


def drawn(*boxes):
    image = Image.new("L", (400, 400), "white")
    for box, pen in boxes:
        ImageDraw.Draw(image).rectangle(box, None, "black", pen)
    return image


def test_a_broad_ring_and_a_word_keep_their_holes_and_a_window_its_frame(trace):
    assert covered(trace(drawn(((0, 20, 399, 379), 80)))) == pytest.approx(
        1 - 240 * 200 / 400 / 360, abs=0.01
    )
    word = Image.new("L", (900, 300), "white")
    ImageDraw.Draw(word).text((30, 0), "DOOR", "black", ImageFont.truetype(WIDEST.regular, 220))
    assert [len(part.holes) for part in trace(word).parts] == [1] * 4
    panes = [((x, y, x + 150, y + 150), 4) for x in (40, 210) for y in (40, 210)]
    assert covered(trace(drawn(((10, 10, 390, 390), 5), *panes))) > 0.99


def lettered(text, family):
    font = f'font-size="60" font-weight="bold" font-family="{family}"'
    return f'<svg viewBox="0 0 200 100"><text x="10" y="70" {font}>{text}</text></svg>'


@pytest.mark.parametrize("family", ["DejaVu Serif", "Liberation Mono", "sans-serif", "No Such Font"])
def test_an_svgs_text_is_traced_in_a_bundled_font_whatever_is_installed(trace, family):
    image = Image.new("L", (1200, 600), "white")
    ImageDraw.Draw(image).text((60, 420), "HIT", "black", ImageFont.truetype(WIDEST.bold, 360), "ls")
    meant, found = trace(image).bitmap, trace(lettered("HIT", family), "word.svg").bitmap
    assert found.shape == pytest.approx(meant.shape, abs=2)
    assert (np.asarray(Image.fromarray(found).resize(meant.shape[::-1])) == meant).mean() > 0.96


def test_an_svgs_text_in_letters_that_are_not_bundled_is_refused(trace):
    with pytest.raises(InputError, match=r'"word\.svg" has text with "猫".*convert its text'):
        trace(lettered("<tspan>猫</tspan>", "serif"), "word.svg")


def test_specks_are_dropped_and_counted(trace):
    image = house()
    for x, y in (10, 10), (400, 30), (420, 580):
        ImageDraw.Draw(image).ellipse((x, y, x + 6, y + 6), "black")
    outline = trace(image)
    assert outline.specks == 3
    assert likeness(outline) > 0.97


def test_a_window_stays_a_hole_and_a_pinhole_does_not(trace):
    image = house()
    ImageDraw.Draw(image).rectangle((120, 300, 220, 400), "white")
    ImageDraw.Draw(image).rectangle((300, 450, 304, 454), "white")
    assert likeness(trace(image)) == pytest.approx(1 - 101**2 / (np.asarray(house()) == 0).sum(), abs=0.01)
    assert [len(part.holes) for part in trace(image).parts] == [1]


@pytest.mark.parametrize("color", ["white", "black", (0, 0, 0, 0), (200, 200, 200, 255)])
@pytest.mark.parametrize("side", [1, 80])
def test_a_blank_image_is_refused(trace, color, side):
    with pytest.raises(InputError, match=r'"empty\.png" is blank'):
        trace(Image.new("RGBA", (side, side), color), "empty.png")


def test_a_photo_of_bare_paper_is_blank(trace):
    with pytest.raises(InputError, match="is blank"):
        trace(photographed(Image.new("L", (300, 400), 255)), "paper.jpg")
