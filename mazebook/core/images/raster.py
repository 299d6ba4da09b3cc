"""The bytes of a photo or a drawing become upright pixels here, whatever their format."""

import warnings
from contextlib import suppress
from functools import cache, lru_cache
from io import BytesIO
from math import ceil, sqrt
from typing import TYPE_CHECKING, Any

from mazebook.core.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 50_000_000
MAX_PHOTO_PIXELS = 210_000_000
"""Phones have sensors of up to 200 megapixels. Such a photo is reduced to MAX_PIXELS or fewer."""

_FORMATS = {
    "PNG": (".png",),
    "JPEG": (".jpg", ".jpeg", ".jfif"),
    "WEBP": (".webp",),
    "GIF": (".gif",),
    "BMP": (".bmp",),
    "TIFF": (".tif", ".tiff"),
    "AVIF": (".avif",),
    "HEIF": (".heic", ".heif", ".hif"),
}
RASTER_ENDINGS = tuple(ending for endings in _FORMATS.values() for ending in endings)
_DNG_VERSION = 50706


def is_photo(data: bytes) -> bool:
    """Say whether the file is in a camera's format: JPEG, HEIC or AVIF."""
    return data.startswith(b"\xff\xd8") or data[4:8] == b"ftyp"


@cache
def _prepare_pillow() -> None:
    from PIL import Image
    from pillow_heif import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    if Image.MAX_IMAGE_PIXELS:  # Pillow refuses to open twice as many
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PHOTO_PIXELS // 2)


@lru_cache(maxsize=1)
def opened(data: bytes, name: str) -> "Image":
    """Decode an image and turn it upright.

    Do not change the result: it is shared, as a photo is slow to decode.
    """
    from PIL import Image, ImageOps

    _prepare_pillow()
    most = MAX_PHOTO_PIXELS if is_photo(data) else MAX_PIXELS
    too_large = InputError(f'"{name}" is over the limit of {most // 10**6} megapixels; save it smaller')
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=tuple(_FORMATS))
            if image.width * image.height > most:
                raise too_large
            if image.format == "TIFF" and _DNG_VERSION in image.getexif():  # Pillow would read its thumbnail
                raise InputError(f'"{name}" is a camera\'s raw file; export it as JPEG')
            if (step := ceil(sqrt(image.width * image.height / MAX_PIXELS))) > 1:
                image.thumbnail((image.width // step, image.height // step), reducing_gap=1)
            image.load()
            with suppress(Exception):  # Damaged EXIF data is no reason to refuse sound pixels.
                ImageOps.exif_transpose(image, in_place=True)
            return image
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Pillow's decoders raise anything from EOFError to struct.error.
        raise InputError(
            f'"{name}" is damaged or not an image that mazebook reads; save it again as PNG, JPEG or SVG'
        ) from None


def rgba(image: "Image") -> "Image":
    """Convert to RGBA.

    A plain conversion would clip 16 bits to white, and take the range from 0 to 1 for black.
    """
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    elif image.mode == "F":
        image = image.point(lambda value: value * 255).convert("L")
    return image.convert("RGBA")


def on_white(image: "Image") -> "Image":
    """Return an RGBA image as RGB, as it looks on white paper."""
    from PIL import Image

    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def encoded(image: "Image", kind: str = "png", **options: Any) -> bytes:
    """Return the bytes of the image's file. The options are those of Pillow's `save`."""
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def in_srgb(image: "Image") -> "Image":
    """Convert to RGBA in sRGB. A profile that is damaged or for other channels is ignored, as in browsers."""
    plain = rgba(image)
    if not (profile := image.info.get("icc_profile")):
        return plain
    from PIL import ImageCms

    with suppress(OSError, ValueError, ImageCms.PyCMSError):
        own = ImageCms.ImageCmsProfile(BytesIO(profile))
        is_gray = own.profile.xcolor_space.strip() == "GRAY"
        channels = image if image.mode == "CMYK" else plain.convert("L" if is_gray else "RGB")
        srgb = ImageCms.createProfile("sRGB")
        if converted := ImageCms.profileToProfile(channels, own, srgb, outputMode="RGB"):
            converted.putalpha(plain.getchannel("A"))
            return converted
    return plain
