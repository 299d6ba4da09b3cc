import struct
import zlib
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mazebook.core.errors import InputError
from mazebook.core.images import load_picture, pixels
from mazebook.core.images.picture import data_uri
from mazebook.output.pdf.weasy import library

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'viewBox="0 0 20 10">{}</svg>'
)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    file = tmp_path_factory.mktemp("pictures") / "file"

    def load(data, name="cat.png"):
        file.write_bytes(data if isinstance(data, bytes) else data.encode())
        return load_picture(file, name)

    return load


def encoded(kind="png", mode="RGB", color="red", **options):
    Image.new(mode, (20, 10), color).save(data := BytesIO(), kind, **options)
    return data.getvalue()


def sideways_jpeg():
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "A. Photographer"
    return encoded("jpeg", exif=exif)


def claiming(width, height):
    """A small PNG whose header gives another size."""
    data = encoded()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def embedded(uri):
    return b64decode(uri.partition(",")[2])


def test_pictures_are_equal_by_content(load):
    assert load(encoded(), "a.png") == load(encoded(), "b.png") != load(encoded(color="blue"), "a.png")


def test_a_photo_is_embedded_upright_and_without_its_metadata(load):
    picture = load(sideways_jpeg())
    data = embedded(data_uri(picture))
    assert (picture.width, picture.height) == Image.open(BytesIO(data)).size == (10, 20)
    assert b"Photographer" not in data


def test_transparency_is_embedded_as_white_and_may_be_gray_and_smaller(load):
    picture = load(encoded(mode="RGBA", color=(0, 0, 0, 0)))
    image = Image.open(BytesIO(embedded(data_uri(picture, gray=True, longest_px=10))))
    assert (image.mode, image.size, image.getextrema()) == ("L", (10, 5), (255, 255))


def test_sixteen_bits_are_scaled_and_not_clipped(load):
    assert pixels(load(encoded(mode="I;16", color=128 * 257))).getpixel((0, 0))[0] in (127, 128)


@pytest.mark.parametrize("size", [(8000, 6300), (100_000, 100_000)])
def test_too_many_pixels_are_refused_before_decoding(load, size):
    with pytest.raises(InputError, match=r'"cat\.png" is over the limit of 50 megapixels'):
        load(claiming(*size))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"meow",
        encoded()[:50],
        encoded("jpeg")[:300],
        encoded("tiff")[:200],
        "<svg><g></svg>",
        "<html><p/></html>",
    ],
    ids=range(7),
)
def test_what_is_not_a_whole_image_is_refused(load, data):
    library()  # which must leave Pillow strict
    with pytest.raises(InputError, match=r'"cat.png" .*save it again'):
        load(data)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match=r'cannot read the image "cat\.png"'):
        load_picture(tmp_path / "cat.png", "cat.png")
    with pytest.raises(InputError, match="folder"):
        load_picture(tmp_path, "art")


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(
    st.sampled_from([encoded(), sideways_jpeg(), encoded("gif")]), st.integers(0, 200), st.binary(max_size=3)
)
def test_a_damaged_image_is_read_or_refused(load, data, at, junk):
    try:
        picture = load(data[:at] + junk + data[at + len(junk) :])
    except InputError as error:
        assert "cat.png" in str(error)
    else:
        assert picture.width * picture.height > 10**6 or pixels(picture).size == (
            picture.width,
            picture.height,
        )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_svg_stays_a_vector_in_its_proportions(load, encoding):
    picture = load(SVG.format('<rect width="10" height="10"/>').encode(encoding))
    assert picture.width == 2 * picture.height
    assert data_uri(picture).startswith("data:image/svg+xml")
    image = pixels(picture, 40)
    assert (image.getpixel((5, 5)), image.getpixel((35, 5))[3]) == ((0, 0, 0, 255), 0)


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{file}" width="20" height="10"/>',
        '<image xlink:href=" file://{file}" width="20" height="10"/>',
        '<image href="https://example.invalid/a.png"/>',
        '<image href="data:,%3Csvg%3E%3Cimage href=%22other.png%22/%3E%3C/svg%3E"/>',
        '<use href="other.svg#cat"/>',
        '<filter id="f"><feImage href="{file}"/></filter>',
        "<rect fill=\"URL( 'other.svg#paint')\"/>",
        '<style>@import "other.css";</style>',
        "<style>@font-face {{ src: url(other.ttf) }}</style>",
        '<style>@\\69mport "other.css";</style>',
        '<rect style="fill: \\75rl(other.svg#paint)"/>',
    ],
)
def test_an_svg_may_pull_in_nothing(load, tmp_path, body):
    (tmp_path / "other.png").write_bytes(encoded())
    with pytest.raises(InputError, match="no other file or URL"):
        load(SVG.format(body.format(file=tmp_path / "other.png")))


def test_an_svg_may_not_declare_entities(load):
    with pytest.raises(InputError, match="entities"):
        load('<!DOCTYPE svg [<!ENTITY other SYSTEM "other.txt">]>' + SVG.format("<text>&other;</text>"))


def test_an_svg_may_refer_to_itself_and_to_embedded_pixels(load):
    image = (
        f'<image id="a" width="10" height="10" href="data:image/png;base64,{b64encode(encoded()).decode()}"/>'
    )
    assert pixels(load(SVG.format(image + '<use href="#a" x="10"/>')), 40).getpixel((30, 10)) == (
        255,
        0,
        0,
        255,
    )


def test_scripts_and_style_sheet_instructions_are_left_out(load):
    picture = load('<?xml-stylesheet href="other.css"?>' + SVG.format("<script>go()</script><circle r='5'/>"))
    data = embedded(data_uri(picture))
    assert b"circle" in data
    assert b"go()" not in data
    assert b"other.css" not in data


@pytest.mark.parametrize(
    "body",
    [
        '<g onload="go()" ONCLICK="go()">{}</g>',
        '<a href="javascript:go()">{}</a>',
        '<a xlink:href=" java&#10;script:go()">{}</a>',
        '<a href="data:text/html,go()">{}</a>',
        '<a><set attributeName="xlink:href" to="data:text/html,go()"/>{}</a>',
        '<g><animate attributeName="onclick" values="go()"/>{}</g>',
        '<h:iframe xmlns:h="http://www.w3.org/1999/xhtml" srcdoc="go()"/>{}',
        "<handler>go()</handler>{}",
    ],
)
def test_an_svg_keeps_its_drawing_and_nothing_that_acts(load, body):
    picture = load(SVG.format(body.format('<rect width="10" height="10"/>')))
    assert b"go()" not in embedded(data_uri(picture))
    assert pixels(picture, 40).getpixel((5, 5)) == (0, 0, 0, 255)


def test_an_svg_nested_too_deeply_is_refused(load):
    with pytest.raises(InputError, match=r"cat\.png"):
        load(SVG.format("<g>" * 5000 + "</g>" * 5000))
