"""Pictures as phones, scanners and drawing programs write them."""

from base64 import b64decode, b64encode
from io import BytesIO
from urllib.parse import quote

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageDraw

from mazebook.core.errors import InputError
from mazebook.core.images import pixels, raster
from mazebook.core.images.picture import data_uri, decoded, shown_pixels
from tests.books import built
from tests.core.images.test_picture_files import RED_IS_BLUE

pillow_heif.register_heif_opener()
CORNERS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)]
AS_STORED = {
    1: lambda rows: rows,
    3: lambda rows: rows[::-1, ::-1],
    5: lambda rows: rows.swapaxes(0, 1),
    6: lambda rows: np.rot90(rows, 1),
    8: lambda rows: np.rot90(rows, -1),
}
"""For an EXIF orientation, how a camera stores the upright picture."""


def saved(image, kind, **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def quarters(orientation=1):
    rows = np.array(CORNERS, np.uint8).reshape(2, 2, 3).repeat(32, 0).repeat(48, 1)
    return Image.fromarray(AS_STORED[orientation](rows))


def corners_of(image):
    spots = [(across * image.width // 4, down * image.height // 4) for down in (1, 3) for across in (1, 3)]
    return np.array([image.convert("RGB").getpixel(spot) for spot in spots])


def assert_upright(image, size=(96, 64)):
    assert image.size == size
    assert np.abs(corners_of(image) - CORNERS).max() < 12


@pytest.mark.parametrize("orientation", AS_STORED)
@pytest.mark.parametrize("kind", ["jpeg", "heif", "avif", "tiff", "webp"])
def test_a_photo_stands_upright_and_loses_its_metadata(kind, orientation):
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = orientation, "A. Photographer"
    picture = decoded(saved(quarters(orientation), kind, exif=exif.tobytes()), "photo")
    assert_upright(pixels(picture))
    embedded = b64decode(data_uri(picture).partition(",")[2])
    assert_upright(Image.open(BytesIO(embedded)))
    assert b"Photographer" not in embedded


@pytest.mark.parametrize(
    ("kind", "mode", "color", "options", "shown"),
    [
        ("tiff", "I;16", 100 * 257, {}, (100, 100, 100, 255)),
        ("tiff", "I;16B", 0x6464, {}, (100, 100, 100, 255)),
        ("tiff", "F", 0.4, {}, (102, 102, 102, 255)),
        ("tiff", "CMYK", (255, 0, 0, 0), {"compression": "tiff_lzw"}, (0, 255, 255, 255)),
        ("tiff", "LAB", (128, 128, 128), {}, (119, 119, 119, 255)),
        ("tiff", "1", 0, {"compression": "group4"}, (0, 0, 0, 255)),
        ("avif", "RGBA", (200, 0, 0, 128), {}, (200, 0, 0, 128)),
        ("heif", "RGBA", (200, 0, 0, 128), {}, (200, 0, 0, 128)),
        ("heif", "RGB", (200, 0, 0), {"icc_profile": RED_IS_BLUE}, (0, 0, 200, 255)),
        ("heif", "I;16", 100 * 257, {}, (100, 100, 100, 255)),
    ],
    ids=range(10),
)
def test_any_depth_and_any_inks_give_their_colour(kind, mode, color, options, shown):
    picture = decoded(saved(Image.new(mode, (64, 64), color), kind, **options), "photo")
    assert shown_pixels(picture).getpixel((9, 9)) == pytest.approx(shown, abs=4)


@pytest.mark.parametrize("kind", ["jpeg", "heif"])
def test_a_photo_with_too_many_pixels_is_reduced(kind, monkeypatch):
    monkeypatch.setattr(raster, "MAX_PIXELS", 96 * 64 - 1)
    assert_upright(raster.opened(saved(quarters(), kind), "large"), (48, 32))


def test_a_raw_file_is_not_taken_for_its_thumbnail():
    with pytest.raises(InputError, match=r"raw file; export it as JPEG"):
        decoded(saved(quarters(), "tiff", tiffinfo={50706: b"\1\4\0\0"}), "photo.dng")


def holding(address):
    image = f'<image width="96" height="64" href="{address}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 64">{image}</svg>'.encode()


@pytest.mark.parametrize(
    ("claimed", "kind"),
    [("", "png"), ("", "jpeg"), ("img/png", "png"), ("image/png", "jpeg"), ("image/tiff", "tiff")],
)
def test_a_picture_in_an_svg_is_drawn_whatever_type_it_claims(claimed, kind):
    address = f"data:{claimed};base64,{b64encode(saved(quarters(), kind)).decode().rstrip('=')}"
    assert_upright(pixels(decoded(holding(address), "art.svg"), 96))


def test_an_svg_in_an_svg_is_drawn_and_disarmed():
    inner = '<svg viewBox="0 0 3 2" onload="go()"><rect width="3" height="2" fill="#00f"/></svg>'
    picture = decoded(holding(f"data:image/svg+xml,{quote(inner)}"), "art.svg")
    assert pixels(picture, 96).getpixel((9, 9)) == (0, 0, 255, 255)
    assert b"go()" not in b64decode(picture.data.partition(b"base64,")[2].partition(b'"')[0])


@pytest.mark.slow
def test_a_heic_goes_wherever_a_picture_does(tmp_path):
    """Each place has a colour of its own, which must reach the paper."""
    colors = {
        "cover": (200, 0, 0),
        "page": (0, 160, 0),
        "marker": (0, 0, 220),
        "frame": (220, 0, 220),
        "scene": (250, 230, 120),
        "props/one": (0, 200, 200),
    }
    files = {}
    for name, color in {**colors, "shape": (0, 0, 0)}.items():
        ImageDraw.Draw(image := Image.new("RGB", (128, 180), "white")).ellipse((4, 4, 124, 176), color)
        files[f"{name}.HEIC"] = saved(image, "heif")
    config = """
version: 2
paper: a6
ink: color
answers: none
cover: {image: cover.HEIC}
front_matter: [cover]
pages:
  - page: page.HEIC
  - {size: 9, shape: shape.HEIC, markers: {start: marker.HEIC}, decorate: props/}
  - {size: 4, frame: frame.HEIC}
  - {size: 4, scene: scene.HEIC}
"""
    book = built(tmp_path, config, "pdf", files)
    paper = np.concatenate([book.pixels(page)[::2, ::2].reshape(-1, 3) for page in range(1, 6)]).astype(int)
    found = [name for name, color in colors.items() if (abs(paper - color).max(axis=1) < 10).sum() > 20]
    assert found == [*colors]
