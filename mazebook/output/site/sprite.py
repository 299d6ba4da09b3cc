"""This script draws templates/site/pictures.svg, which has the worksheets' pictures as a book draws them.

The file is kept, because drawing it would add seconds to every build of a site.
"""

import numpy as np

from mazebook.core.geometry import Box, Path
from mazebook.core.resources import shipped
from mazebook.maze.draw.art import MIDDLE_GRAY, picture_layers
from mazebook.maze.draw.colors import BLACK, WHITE
from mazebook.maze.draw.figure import Fill, Stroke
from mazebook.maze.draw.look import Look, Palette
from mazebook.maze.shapes.chains import thinned
from mazebook.output.site.worksheets import PAIRS

FILE = shipped("templates") / "site/pictures.svg"
SIDE_PT = 60
UNITS_PER_PT = 10
TOLERANCE_UNITS = 0.9
INKS = {BLACK: "--solid", MIDDLE_GRAY: "--shade", WHITE: "--blank"}
"""A style sheet that sets these, and `--lines`, turns a coloured picture into black ink."""
CREDIT = "Fluent Emoji, © Microsoft Corporation, MIT License. Drawn by python -m mazebook.output.site.sprite."


def _data(path: Path) -> str:
    """Write a path in whole steps from point to point, which takes a quarter of the bytes."""
    parts = []
    for line in thinned([each * UNITS_PER_PT for each in path.flattened(1)], TOLERANCE_UNITS):
        points = np.rint(line).astype(int)
        steps = " ".join(map(str, np.diff(points, axis=0).ravel()))
        parts.append(f"M{points[0][0]} {points[0][1]}l{steps}".replace(" -", "-"))
    return "".join(parts)


def _symbol(name: str, emoji: str) -> str:
    room = Box(0, 0, SIDE_PT, SIDE_PT)
    colored, black = (
        picture_layers(emoji, room, Look(palette=Palette(gray=gray)))[0] for gray in (False, True)
    )
    areas = "".join(
        f'<path style="fill:var({INKS[ink.color]},{area.color})" d="{_data(area.path)}"/>'
        for area, ink in zip(colored, black, strict=False)
        if isinstance(area, Fill) and isinstance(ink, Fill)
    )
    strokes = (layer for layer in black if isinstance(layer, Stroke))
    lines = "".join(
        f'<path style="stroke:{color}" stroke-width="{line.width_pt * UNITS_PER_PT:.0f}" '
        f'd="{_data(line.path)}"/>'
        for line, color in zip(strokes, ("var(--lines,none)", BLACK), strict=True)
    )
    side = SIDE_PT * UNITS_PER_PT
    return (
        f'<symbol id="picture-{name}" viewBox="0 0 {side} {side}">{areas}'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{lines}</g></symbol>'
    )


def sprite() -> str:
    symbols = (
        _symbol(name, emoji)
        for pair in PAIRS
        for name, emoji in zip((pair.start, pair.finish), pair.emoji, strict=True)
    )
    opening = '<svg xmlns="http://www.w3.org/2000/svg" class="sprite" aria-hidden="true">'
    return "\n".join([opening, f"<!-- {CREDIT} -->", *symbols, "</svg>\n"])


if __name__ == "__main__":
    FILE.write_text(sprite(), "utf-8", newline="\n")
