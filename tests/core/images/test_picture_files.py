"""Pictures in the files that a build writes: how often, how large, and in which colours."""

import re
import struct
from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageCms

import mazebook
from mazebook.core.images import load_picture
from mazebook.core.images.picture import data_uri
from mazebook.maze.shapes.shape import Shape, silhouette
from tests.book.paper import png
from tests.books import built

D50 = struct.pack(">3i", 63190, 65536, 54061)


def profile(space, connection, tags):
    """An ICC profile of version 2."""
    tags = {b"wtpt": b"XYZ \0\0\0\0" + D50, **tags}
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += name + struct.pack(">II", start + len(body), len(data))
        body += data + b"\0" * (-len(data) % 4)
    header = struct.pack(">I4xI", start + len(body), 0x02100000) + b"scnr" + space + connection
    return (header.ljust(36, b"\0") + b"acsp").ljust(68, b"\0") + D50.ljust(60, b"\0") + table + body


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_IS_BLUE = re.sub(rb"([rb])XYZ", lambda found: b"bXYZ" if found[1] == b"r" else b"rXYZ", SRGB)
LINEAR_GRAY = profile(b"GRAY", b"XYZ ", {b"kTRC": b"curv" + bytes(8)})
# Its table makes paper white, all four inks black, and any others a lightness of 50: in sRGB, 119.
GRAY_INKS = profile(
    b"CMYK",
    b"Lab ",
    {
        b"A2B0": b"mft1\0\0\0\0\4\3\2\0"
        + struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536)
        + bytes(range(256)) * 4
        + bytes([255, 128, 128] + [128, 128, 128] * 14 + [0, 128, 128])
        + bytes(range(256)) * 3
    },
)


def loaded(folder, image, kind, icc):
    image.save(folder / "art", kind, icc_profile=icc)
    return load_picture(folder / "art", "art")


def images_in(text):
    return [Image.open(BytesIO(b64decode(each))) for each in re.findall(r'image/\w+;base64,([^"]+)', text)]


@pytest.mark.parametrize(
    ("mode", "color", "kind", "icc", "shown"),
    [
        ("RGB", (200, 0, 0), "jpeg", RED_IS_BLUE, (0, 0, 200)),
        ("RGBA", (255, 0, 0, 128), "png", RED_IS_BLUE, (127, 127, 255)),
        ("P", (255, 0, 0), "png", RED_IS_BLUE, (0, 0, 255)),
        ("L", 128, "png", LINEAR_GRAY, (188, 188, 188)),
        ("I;16", 128 * 257, "png", LINEAR_GRAY, (188, 188, 188)),
        ("CMYK", (255, 0, 0, 0), "jpeg", GRAY_INKS, (119, 119, 119)),
        ("CMYK", (255, 0, 0, 0), "jpeg", None, (0, 255, 255)),
        ("RGB", (200, 0, 0), "png", GRAY_INKS, (200, 0, 0)),
        ("RGB", (200, 0, 0), "png", b"damaged", (200, 0, 0)),
    ],
    ids=range(9),
)
def test_colours_are_converted_to_srgb(tmp_path, mode, color, kind, icc, shown):
    (image,) = images_in(data_uri(loaded(tmp_path, Image.new(mode, (16, 16), color), kind, icc)))
    assert image.getpixel((8, 8)) == pytest.approx(shown, abs=3)


def test_a_profile_does_not_change_a_shape(tmp_path):
    blot = Image.radial_gradient("L")
    masks = {
        silhouette(Shape("image", "art", loaded(tmp_path, blot, "png", icc))).digest
        for icc in (None, LINEAR_GRAY)
    }
    assert len(masks) == 1


def test_a_marker_is_stored_once_and_no_larger_than_needed(tmp_path):
    config = "pages: [{count: 6, size: 5..20, markers: {start: art.png, finish: art.png}}]"
    book = built(tmp_path, config, "html,svg", {"art.png": png(1500, 1500)})
    html = book.text("book.html")
    (stored,) = images_in(html)
    widest_in = max(map(int, re.findall(r'<use [^>]*width="(\d+)"[^>]*#picture', html))) / 7200
    assert 300 <= stored.width / widest_in < 900
    assert all(image.width <= stored.width for image in images_in(book.text("mazes/001.svg")))


def test_a_picture_is_stored_once_for_its_largest_place(tmp_path):
    config = (
        "paper: a6\nfront_matter: [story.md]\n"
        "pages: [{size: 4, markers: {start: art.png}}, {size: 4, frame: art.png}]"
    )
    files = {"art.png": png(2000, 2800), "story.md": "![A <blue> sky](art.png)\n\n" * 2}
    html = built(tmp_path, config, "html", files).text("book.html")
    (stored,) = images_in(html)
    assert 1500 <= stored.height < 2000
    assert html.count('aria-label="A &lt;blue&gt; sky"') == 2


def test_a_png_prints_at_the_size_of_its_svg(tmp_path):
    maze = mazebook.make_maze(size=4, paper="3x3in")
    maze.save(tmp_path / "maze.png")
    image = Image.open(tmp_path / "maze.png")
    width_mm = float(re.search(r'width="([\d.]+)mm"', maze.svg())[1])
    assert image.width / image.info["dpi"][0] * 25.4 == pytest.approx(width_mm, abs=0.1)
    assert np.asarray(image.convert("L")).min() == 0
