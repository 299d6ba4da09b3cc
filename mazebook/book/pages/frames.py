"""Pictures round a page, and how much of the page they leave clear."""

from functools import lru_cache

import numpy as np

from mazebook.core.fonts.emoji import emoji_path
from mazebook.core.geometry import Box, Path
from mazebook.core.images import Picture, on_white, pixels
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Figure, Fill, Inset, Layer
from mazebook.maze.draw.look import Art, Palette

EMOJI_SHARE = 0.058
"""Of the page's shorter side."""
PANEL_SHARE = 0.8
"""A picture with no clear middle gets a white panel of this much of the page."""
SAMPLE_PX = 200


def clear_share(frame: Art, box: Box) -> tuple[float, float]:
    """Of the box's width and of its height, about its centre."""
    if isinstance(frame, str):
        side = min(box.width, box.height) * EMOJI_SHARE
        return 1 - 2 * side / box.width, 1 - 2 * side / box.height
    return _window(frame) or (PANEL_SHARE, PANEL_SHARE)


@lru_cache(maxsize=16)
def _window(picture: Picture) -> tuple[float, float] | None:
    """The largest blank rectangle about the picture's centre, if it is big enough to hold a maze."""
    ink = np.asarray(on_white(pixels(picture)).convert("L").resize((SAMPLE_PX, SAMPLE_PX))) < 246
    half = SAMPLE_PX // 2
    folded = (ink | ink[::-1] | ink[:, ::-1] | ink[::-1, ::-1])[half:, half:]
    reach = np.minimum.accumulate(np.where(folded.any(axis=1), folded.argmax(axis=1), half))
    rows = int((reach * np.arange(1, half + 1)).argmax())
    across, down = int(reach[rows]) / half, (rows + 1) / half
    return (across, down) if min(across, down) >= 0.55 else None


@lru_cache(maxsize=16)
def frame_figure(frame: Art, width_pt: float, height_pt: float, palette: Palette) -> Figure:
    box = Box(0, 0, width_pt, height_pt)
    layers: list[Layer]
    if isinstance(frame, str):
        side = min(width_pt, height_pt) * EMOJI_SHARE
        glyph = emoji_path(frame).fitted(Box(0, 0, side, side))
        xs, ys = (np.linspace(0, span - side, round((span - side) / (side * 1.35)) + 1) for span in box[2:])
        spots = [(x, y) for x in xs for y in ys if x in xs[[0, -1]] or y in ys[[0, -1]]]
        layers = [Fill(Path.join(glyph.moved(1, x, y) for x, y in spots), palette.accent)]
    else:
        layers = [Inset(frame, box, palette.gray)]
        if not _window(frame):
            panel = Box.centered(box.center, width_pt * PANEL_SHARE, height_pt * PANEL_SHARE)
            layers.append(Fill(Path.panel(panel), WHITE))
    return Figure(width_pt, height_pt, tuple(layers))
