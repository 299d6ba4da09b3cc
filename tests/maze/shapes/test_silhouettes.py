import unicodedata

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from mazebook.core.errors import InputError
from mazebook.core.fonts.catalog import EMOJI
from mazebook.core.fonts.emoji import emoji_names
from mazebook.maze.shapes import raster
from mazebook.maze.shapes.shape import NAMED, Shape, silhouette


def pieces_and_holes(bitmap):
    return ndimage.label(bitmap)[1], ndimage.label(~np.pad(bitmap, 1))[1] - 1


@pytest.mark.parametrize("name", NAMED)
def test_named_shapes_are_filled_as_pillow_fills_them(name):
    bitmap, polygons = silhouette(Shape("named", name)).bitmap, NAMED[name]()
    image = Image.new("1", bitmap.shape[::-1])
    low, extent = polygons[0].min(axis=0), np.ptp(polygons[0], axis=0).max()
    for polygon, ink in zip(polygons, (1, 0), strict=False):
        ImageDraw.Draw(image).polygon(((polygon - low) / extent * 600).ravel().tolist(), ink)
    assert (np.asarray(image) != bitmap).mean() < 0.01


def test_growing_is_nearly_round():
    dot = np.pad([[True]], 25)
    distance = ndimage.distance_transform_edt(~dot)
    grown = raster.grown(dot, 20)
    assert grown[distance <= 20].all()
    assert not grown[distance > 23].any()


@pytest.mark.parametrize(
    ("text", "pieces", "holes"),
    [
        ("MAX", 3, 1),
        ("Zoë", 5, 2),
        ("Billie", 8, 3),
        ("AVATAR", 6, 4),
        ("Ann Lee", 6, 3),
        ("Йоё", 6, 2),
        ("I❤U", 3, 0),
    ],
)
def test_letters_dots_and_accents_stand_apart_and_keep_their_counters(text, pieces, holes):
    outline = silhouette(Shape("text", text))
    assert pieces_and_holes(outline.bitmap) == (pieces, holes)
    assert (len(outline.parts), sum(len(part.holes) for part in outline.parts)) == (pieces, holes)


def test_an_accent_typed_apart_gives_the_same_shape():
    assert (
        len(
            {silhouette(Shape("text", unicodedata.normalize(form, "José"))).digest for form in ("NFC", "NFD")}
        )
        == 1
    )


@pytest.mark.parametrize(
    ("text", "cause"), [("  ", "empty"), ("小明", "U\\+5C0F"), ("a" * 61, "limit of 60")]
)
def test_text_that_cannot_be_a_shape(text, cause):
    with pytest.raises(InputError, match=cause):
        silhouette(Shape("text", text))


@pytest.mark.parametrize("emoji", "🦕🐈🐟🚗🚀🍎")
def test_an_emoji_is_what_freetype_draws_filled_in(emoji):
    image = Image.new("L", (900, 900))
    ImageDraw.Draw(image).text((50, 50), emoji, 255, ImageFont.truetype(EMOJI.regular, 600))
    bitmap = silhouette(Shape("emoji", emoji)).bitmap
    drawn = np.asarray(image.crop(image.getbbox()).resize(bitmap.shape[::-1])) > 127
    filled = ndimage.binary_fill_holes(drawn)
    assert (filled & bitmap).sum() > 0.93 * (filled | bitmap).sum()


def test_a_giraffe_keeps_its_legs_apart():
    bitmap = silhouette(Shape("emoji", "🦒")).bitmap
    assert ndimage.label(bitmap[len(bitmap) * 9 // 10])[1] >= 3


def test_emoji_from_all_over_the_font_are_solid_and_raise_no_warning():
    for name, emoji in list(emoji_names().items())[::100]:
        outline = silhouette(Shape("emoji", emoji))
        assert outline.bitmap.mean() > 0.2, name
        assert outline.specks == 0
