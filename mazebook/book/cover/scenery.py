"""The land that a picture book's cover stands on, and lettering that needs no plate."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import shapely

from mazebook.book.cover import stickers
from mazebook.book.cover.draft import Draft
from mazebook.book.cover.gaps import Gaps
from mazebook.book.cover.title import LEADING
from mazebook.book.pages.artwork import Text
from mazebook.core.fonts.catalog import advances, opened, width_em
from mazebook.core.fonts.outlines import BASELINE_EM, text_path
from mazebook.core.geometry import Box, Path
from mazebook.maze.draw.colors import WHITE, shade
from mazebook.maze.draw.figure import Fill, Layer, Stroke

HORIZON = 0.66
"""Of the sheet's height, from its top."""
TUFTS_ON_A_HILL = 14
PUFFS = ((-9, 0, 3.4), (-4, -2.6, 4.6), (2.6, -3, 5.8), (9, -0.6, 4))
"""The discs that make a cloud: x, y and radius."""
CLOUD_SIZES = (0.9, 0.6)
"""The most for each cloud of a panel."""


def hills(draft: Draft) -> list[Layer]:
    """Each lower and nearer than the last, across the whole sheet."""
    sheet, unit, colors = draft.wrap.sheet, draft.unit, draft.scheme.hills
    layers: list[Layer] = []
    for at, color in enumerate(colors):
        x = np.linspace(sheet.left, sheet.right, 200)
        along = (x - draft.wrap.front.left) / draft.wrap.front.width
        level = sheet.height * (HORIZON + (1 - HORIZON) * at / len(colors) * 0.9)
        y = level + unit * (4.2 - at) * np.sin(along * (7.3 - 1.4 * at) + 2.6 * at + 3.4)
        crest = np.column_stack([x, y])
        foot = [(sheet.right, sheet.bottom), (sheet.left, sheet.bottom)]
        spots = crest[np.linspace(6 + 4 * at, 185 + 4 * at, TUFTS_ON_A_HILL).astype(int)]
        spots[:, 1] += unit * (5.5 + 2.5 * np.sin(np.arange(TUFTS_ON_A_HILL) * 2.4))
        blades = np.array([[(-0.5, 0), (-1.2, -1.3)], [(0, 0), (0, -1.9)], [(0.5, 0), (1.2, -1.3)]]) * unit
        tufts = Path.segments((spots[:, None, None] + blades).reshape(-1, 2, 2))
        layers += [
            Fill(Path.polyline(np.concatenate([crest, foot]), closed=True), color),
            Stroke(tufts, shade(color, 0.84), max(unit * 0.45, 1)),
        ]
    return layers


def clouds(draft: Draft, panel: Box) -> list[Layer]:
    """In what is left of a panel's sky. They may slip a little way behind other things."""
    puffs = shapely.union_all([shapely.Point(x, y).buffer(radius, 12) for x, y, radius in PUFFS])
    cloud, unit = shapely.union(puffs, shapely.box(-9, -3, 9, 3.4)), draft.unit
    gaps = Gaps(panel._replace(top=0, bottom=panel.bottom * (HORIZON - 0.03)), draft.taken)
    layers: list[Layer] = []
    for most in CLOUD_SIZES:
        if not draft.scheme.hills or gaps.radii.max() < unit * 4.5:
            break
        x, y = gaps.places[gaps.radii.argmax()].tolist()
        size = min(float(gaps.radii.max()) / 9, unit * most)
        x = min(max(x, panel.left + size * 13), panel.right - size * 13)
        layers.append(Fill(stickers.path_of(cloud).moved(size, x, y + size * 2.5), WHITE))
        gaps.take(shapely.Point(x, y).buffer(unit * 45))
    return layers


def can_outline(draft: Draft, text: str) -> bool:
    """Only the display font's own letters are sure to be set where their outline is drawn."""
    return all(each in advances(draft.theme.display.bold) and each < "\u0590" for each in text)


def outline_title(draft: Draft, texts: list[Text]) -> None:
    """A dark shape that hugs the centred lines of a title, and a ribbon for the subtitle."""
    lines = [replace(each, kind=f"{each.kind} outlined") for each in texts if each.kind != "subtitle"]
    face, rim_pt = draft.theme.display.bold, max(line.size_pt for line in lines) * 0.11
    font = opened(face)
    middle_em = (font["hhea"].ascent + font["hhea"].descent) / font["head"].unitsPerEm / 2
    rings = []
    for line in lines:
        y = line.box.top + (LEADING / 2 + middle_em - BASELINE_EM) * line.size_pt
        rings += text_path(line.text, face).moved(line.size_pt, line.box.center[0], y).flattened(4)
    # A bar from the middle of each line to the next one's makes one shape of them all.
    for upper, lower in pairwise(texts):
        wide = min(width_em(each.text, face) * each.size_pt for each in (upper, lower)) - rim_pt
        x, wide = upper.box.center[0], min(max(wide, 1), upper.box.width)
        bar = Box(x - wide / 2, upper.box.center[1] + rim_pt, x + wide / 2, lower.box.center[1])
        rings += Path.panel(bar).flattened()
    letters = stickers.covered(rings).buffer(rim_pt * 2).buffer(-rim_pt * 2)
    shape = stickers.cut_round(letters, rim_pt)
    for subtitle in texts[len(lines) :]:
        box, size_pt = subtitle.box, subtitle.size_pt
        wide = min(width_em(subtitle.text, draft.theme.body.bold) * size_pt, box.width) + size_pt * 1.8
        ribbon = Box.centered(box.center, wide, box.height + size_pt * 0.6)
        band = stickers.covered(Path.panel(ribbon, min(ribbon.height / 2, draft.unit * 4)).flattened())
        shape = shapely.union(shape, band).buffer(rim_pt).buffer(-rim_pt)
    path, edge_pt = stickers.path_of(shape), draft.unit * 1.9
    shadow = path.moved(1, edge_pt * 0.3, edge_pt * 0.45)
    draft.texts += [*lines, *texts[len(lines) :]]
    draft.taken.append(shape.buffer(edge_pt / 2))
    draft.layers += [
        Stroke(shadow, draft.scheme.shadow, edge_pt),
        Stroke(path, WHITE, edge_pt),
        Fill(path, draft.scheme.plate),
    ]
