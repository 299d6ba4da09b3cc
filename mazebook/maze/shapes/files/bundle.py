"""Writes fluent-emoji-flat.json.xz from the unpacked npm package @iconify-json/fluent-emoji-flat 1.2.6.

    python mazebook/maze/shapes/files/bundle.py FOLDER

The few pictures with gradients, opacity or clipping are traced here, once, so that no renderer's version
can change a maze. Pictures that are in the file already must never change, for the same reason.
"""

import json
import lzma
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

import numpy as np
from PIL import Image, ImageColor
from resvg_py import svg_to_bytes

from mazebook.core.fonts.emoji import emoji_names
from mazebook.maze.shapes.artwork import FILE
from mazebook.maze.shapes.tracing import flat_areas

SIDE_PX = 1280
PLAIN = {"g", "path", "d", "fill", "fill-rule", "clip-rule"}
Entry = tuple[str, bool, str]


def _paths(element: Element, inherited: dict[str, str]) -> Iterator[Entry]:
    style = inherited | element.attrib
    if element.tag == "path" and (fill := style.get("fill", "#000")) != "none":
        yield "#" + bytes(ImageColor.getrgb(fill)).hex(), style.get("fill-rule") == "evenodd", style["d"]
    for child in element:
        yield from _paths(child, style)


def _traced(body: str) -> Iterator[Entry]:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{body}</svg>'
    pixels = np.asarray(Image.open(BytesIO(bytes(svg_to_bytes(svg, width=SIDE_PX)))).convert("RGBA"))
    opacity = pixels[..., 3:] / 255
    on_white = (pixels[..., :3] * opacity + 255 * (1 - opacity)).astype(np.uint8)
    for area in flat_areas(on_white, opacity[..., 0] > 0.25):
        rings = (" ".join(f"{each:.3f}" for each in (ring * 32 / SIDE_PX).flat) for ring in area.rings)
        yield area.color, False, "".join(f"M{ring}Z" for ring in rings)


def main(folder: Path) -> None:
    icons = json.loads((folder / "icons.json").read_text("utf-8"))["icons"]
    pictures, nameable = {}, set(emoji_names().values())
    for codes, name in json.loads((folder / "chars.json").read_text("utf-8")).items():
        emoji = "".join(chr(int(code, 16)) for code in codes.split("-") if code != "fe0f")
        if emoji in nameable and name in icons:
            body = icons[name]["body"]
            is_plain = set(re.findall(r'(?<=<)\w+|[\w-]+(?==")', body)) <= PLAIN
            entries = _paths(fromstring(f"<g>{body}</g>"), {}) if is_plain else _traced(body)
            pictures[emoji] = list(entries)
    FILE.write_bytes(lzma.compress(json.dumps(pictures, sort_keys=True, separators=(",", ":")).encode()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
