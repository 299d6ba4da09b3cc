"""A user's SVG is stripped of all but its drawing here, and is drawn by resvg with fonts for its text."""

import re
from base64 import b64encode
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from mazebook.core.errors import InputError
from mazebook.core.images.raster import encoded, in_srgb, opened

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_SVG_BYTES = 10_000_000
MOST_NESTED = 4

_SVG = "http://www.w3.org/2000/svg"
_INSIDE = re.compile(r"#|data:(image/(png|jpe?g|gif|webp)|font/|application/(x-)?font)", re.IGNORECASE)
_DATA = re.compile(r"\s*data:", re.IGNORECASE)
_SHOW_PICTURES = {"image", "feImage"}
_DRAWN_AS_THEY_ARE = {"PNG": "png", "JPEG": "jpeg", "MPO": "jpeg", "GIF": "gif", "WEBP": "webp"}
_CSS_ESCAPE = re.compile(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))")
_NOT_DRAWN = {"script", "foreignObject", "metadata"}
_ACTIVE = {"handler", "listener", "iframe", "embed", "object", "audio", "video"}
_SCRIPT_ADDRESS = re.compile(r"(java|vb)script:", re.IGNORECASE)

_BUNDLED = str(Path(__file__).parent.parent / "fonts" / "files")
_FOR_MAZES = (
    *(
        f"{name}-{face}"
        for name in ("Andika", "AtkinsonHyperlegible")
        for face in ("Regular", "Bold", "Italic")
    ),
    *("Fredoka-SemiBold", "YoungSerif-Regular", "NotoEmoji-Regular"),
)
"""The order of these fonts decides which supplies a letter that another lacks, so a change changes mazes."""
_LAST_RESORT = "Atkinson Hyperlegible"
_STAND_INS = {
    "serif": ("DejaVu Serif", "Noto Serif"),
    "sans-serif": ("DejaVu Sans", "Noto Sans"),
    "monospace": ("DejaVu Sans Mono", "Noto Sans Mono"),
    "cursive": (),
    "fantasy": (),
}
"""These replace a generic family if resvg's own choice is missing. An unknown font falls back to the serif.
"""


def is_svg(data: bytes) -> bool:
    return data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def safe_svg(data: bytes, name: str, depth: int = 0) -> bytes:
    """Return the SVG without scripts, links or anything else that is not drawn.

    A reference to another file is refused, since leaving it out would change the drawing. `depth` counts the
    SVGs in which this one is embedded.
    """
    from defusedxml.ElementTree import fromstring

    if len(data) > MAX_SVG_BYTES:
        raise InputError(f'"{name}" is over the limit of {MAX_SVG_BYTES // 10**6} MB for an SVG; simplify it')
    try:
        root = fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise InputError(f'"{name}" is damaged or declares entities; save it again as plain SVG') from None
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = f"{{{_SVG}}}{element.tag}"
        element[:] = [child for child in element if _local(child.tag) not in _NOT_DRAWN]
        _disarm(element)
        pictures = {
            key: _embedded(value, name, depth)
            for key, value in element.attrib.items()
            if key.endswith("href") and _local(element.tag) in _SHOW_PICTURES and _DATA.match(value)
        }
        for target in _references(element):
            if not (_INSIDE.match(target.strip()) or target in map(element.get, pictures)):
                raise _refusal(target, name)
        element.attrib.update(pictures)
    try:
        return svg_bytes(root)
    except RecursionError:
        raise InputError(f'"{name}" nests its groups too deeply; ungroup them') from None


def _refusal(target: str, name: str) -> InputError:
    if _DATA.match(target):
        return InputError(f'"{name}" holds "{target[:40]}" where it cannot be drawn; save it as a PNG')
    return InputError(
        f'"{name}" refers to "{target[:60]}", and an SVG may pull in no other file or URL; '
        "embed it or remove it"
    )


def _embedded(address: str, name: str, depth: int) -> str:
    """Return a data address that every renderer reads, whichever type the embedded picture claims to have."""
    from urllib.request import DataHandler, Request

    inner = f"{name} (a picture inside it)"
    padding = "==" if ";base64," in address else ""  # renderers do without it, and Python ignores any excess
    try:
        data = DataHandler().data_open(Request(address.strip() + padding)).read()
    except ValueError:
        raise InputError(f'"{inner}" is damaged; save it again as plain SVG') from None
    if is_svg(data):
        if depth == MOST_NESTED:
            raise InputError(f'"{name}" has too many SVGs inside each other; save it as a PNG')
        return data_address("svg+xml", safe_svg(data, name, depth + 1))
    image = opened(data, inner)
    if not (kind := _DRAWN_AS_THEY_ARE.get(image.format or "", "")):
        return data_address("png", encoded(in_srgb(image)))
    is_true = address.lower().replace("image/jpg", "image/jpeg").startswith(f"data:image/{kind}")
    return address if is_true else data_address(kind, data)


def data_address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def svg_bytes(root: Element) -> bytes:
    # Each time, since the prefixes are shared with every library in the process.
    ElementTree.register_namespace("", _SVG)
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _disarm(element: Element) -> None:
    """Take out event handlers, links and embedded pages, none of which resvg draws."""
    for key, value in list(element.attrib.items()):
        # Browsers skip white space inside an address's scheme.
        if _acts(_local(key), _local(element.tag)) or _SCRIPT_ADDRESS.search("".join(value.split())):
            del element.attrib[key]
    for child in element:
        is_foreign = child.tag.startswith("{") and not child.tag.startswith(f"{{{_SVG}}}")
        animated = child.get("attributeName", "").rpartition(":")[2].strip()
        if (is_foreign and _local(child.tag) != "style") or _local(child.tag) in _ACTIVE or _acts(animated):
            # Emptied and not removed, so that the text after it stays and style rules count as before.
            tail = child.tail
            child.clear()
            child.tag, child.tail = "desc", tail


def _acts(attribute: str, tag: str = "a") -> bool:
    return attribute.lower().startswith("on") or (tag == "a" and attribute in ("href", "ping"))


def _references(element: Element) -> list[str]:
    css = " ".join([*element.attrib.values(), element.text or "" if element.tag.endswith("style") else ""])
    css = _CSS_ESCAPE.sub(lambda found: found[2] or chr(min(int(found[1], 16), 0xFF)), css)
    links = [value for key, value in element.attrib.items() if key.endswith("href")]
    return links + re.findall(r"""(?:url\(|@import)\s*["']?\s*([^"')]*)""", css, re.IGNORECASE)


def rendered(svg: bytes, name: str, side_px: int, installed_fonts: bool = False) -> "Image":
    """Draw an SVG to fit a square. Without `installed_fonts` it comes out alike on every machine."""
    from PIL import Image
    from resvg_py import svg_to_bytes

    fonts = (font_options if installed_fonts else _bundled_font_options)(has_text=b"<text" in svg)
    try:
        png = svg_to_bytes(svg.decode(), width=side_px, height=side_px, dpi=96, **fonts)
    except ValueError as error:
        raise InputError(f'"{name}" cannot be drawn ({error}); save it again as plain SVG') from None
    return Image.open(BytesIO(png))


def _bundled_font_options(has_text: bool) -> dict[str, Any]:
    """Return the arguments with which resvg draws text alike on every machine."""
    files = [str(Path(_BUNDLED, f"{name}.ttf")) for name in _FOR_MAZES if has_text]
    families = {f"{generic.replace('-', '_')}_family": "Andika" for generic in _STAND_INS}
    return {"skip_system_fonts": True, "font_files": files, **families}


def font_options(has_text: bool) -> dict[str, Any]:
    """Return the arguments with which resvg draws all text. It would leave out text whose font is missing."""
    return {"font_dirs": [_BUNDLED], **_stand_ins()} if has_text else {"skip_system_fonts": True}


@cache
def _stand_ins() -> dict[str, str]:
    return {
        f"{generic.replace('-', '_')}_family": next(filter(_draws, names), _LAST_RESORT)
        for generic, names in _STAND_INS.items()
        if not _draws(generic)
    }


def _draws(family: str) -> bool:
    from PIL import Image
    from resvg_py import svg_to_bytes

    sample = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">'
        f'<text y="16" font-family="{family}">H</text></svg>'
    )
    return Image.open(BytesIO(svg_to_bytes(sample))).getbbox() is not None
