"""Ornaments are the small drawings of a book: stars, QR codes, frames, emblems and examples."""

from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from mazebook.book.themes import Emblem
from mazebook.core.fonts.emoji import emoji_path
from mazebook.core.geometry import Box, Path
from mazebook.core.images import Picture, on_white, pixels
from mazebook.core.rng import stream
from mazebook.kinds.making import draw, grid_of, make_puzzle
from mazebook.kinds.registry import all_examples, kind_of
from mazebook.maze.draw.colors import BLACK, WHITE
from mazebook.maze.draw.figure import Figure, Fill, Inset, Layer, Stroke
from mazebook.maze.draw.look import Look, Markers, Palette
from mazebook.maze.making.levels import STAR_EFFORTS
from mazebook.maze.shapes.shape import NAMED

OUTLINE_PT = 0.9
LEAST_LABELED_PT = 110
"""In a smaller example the words Start and Finish would leave no room for the maze."""
LEAST_LABELED_EM = 8
MOST_GROWTHS = 40
QUIET_MODULES = 4
"""The QR standard asks for this much white on every side."""
PATTERN_GRAY = "#9c9c9c"
PATTERN_CELL_PT = 15
EMOJI_SHARE = 0.058
"""Each emoji of a frame takes this share of the page's shorter side."""
PANEL_SHARE = 0.8
"""A frame with no clear middle gets a white panel of this much of the page."""
SAMPLE_PX = 200


class Ornament(NamedTuple):
    """An ornament is drawn at this size in the middle of its room."""

    size_pt: float
    room: Box


@lru_cache(maxsize=64)
def star_row(filled: int, size_pt: float, color: str, count: int = len(STAR_EFFORTS) + 1) -> Figure:
    """Draw a row of stars, since none of the text fonts has one."""
    radius, step = (size_pt - OUTLINE_PT) / 2, size_pt * 1.12
    outline = NAMED["star"]()[0] * radius
    stars = [
        Path.polyline(outline + np.array([size_pt / 2 + step * at, size_pt * 0.54]), True)
        for at in range(count)
    ]
    layers = Fill(Path.join(stars[:filled]), color), Stroke(Path.join(stars), color, OUTLINE_PT)
    return Figure(size_pt + step * (count - 1), size_pt, layers)


def qr_code(url: str, side_pt: float, on_dark: bool = False) -> Figure:
    """Draw a QR code. A camera needs it black on white, so on dark paper it gets a white panel."""
    import segno

    dark = np.array([list(row) for row in segno.make_qr(url, error="l").matrix], dtype=np.int8)
    dark = np.pad(dark, QUIET_MODULES if on_dark else 0)
    change = np.diff(np.pad(dark, ((0, 0), (1, 1))))
    (rows, starts), (_, stops) = np.nonzero(change > 0), np.nonzero(change < 0)
    corners = np.stack([starts, rows, stops, rows, stops, rows + 1, starts, rows + 1], axis=1).reshape(-1, 2)
    code = Fill(Path("MLLLZ" * len(rows), corners.astype(float) * side_pt / len(dark)), BLACK)
    paper = Fill(Path.panel(Box(0, 0, side_pt, side_pt)), WHITE)
    return Figure(side_pt, side_pt, (paper, code) if on_dark else (code,))


@lru_cache(maxsize=16)
def emblem(chosen: Emblem, look: Look, side_pt: float) -> Figure:
    """Draw a maze for the title page. It is none of the book's, so it gives nothing away."""
    palette = replace(look.palette, wall=look.palette.accent) if chosen.in_accent else look.palette
    look = replace(
        look, style=chosen.style, palette=palette, markers=Markers("none"), weight=look.weight * 1.3
    )
    return replace(draw(make_puzzle(chosen.recipe), look, side_pt, side_pt), answer=())


def _example_look(name: str, look: Look, side_pt: float) -> Look:
    has_words = side_pt >= max(LEAST_LABELED_PT, look.text_size_pt * LEAST_LABELED_EM)
    style = all_examples()[name].style or look.style
    return replace(look, style=style, markers=Markers("labels" if has_words else "arrows"))


@lru_cache(maxsize=128)
def least_example_pt(name: str, look: Look, side_pt: float) -> float:
    """Return `side_pt`, or as much more as the example's labels need to be in the look's `text_size`."""
    recipe = all_examples()[name].recipe
    kind, grid = kind_of(recipe), grid_of(recipe)
    for _ in range(MOST_GROWTHS if kind.is_lettered else 0):
        sizes = kind.measures(grid, recipe, _example_look(name, look, side_pt), side_pt, side_pt)
        if sizes.label_pt >= look.text_size_pt:
            break
        side_pt = ceil(side_pt * min(max(look.text_size_pt / max(sizes.label_pt, 1), 1.02), 1.25))
    return side_pt


@lru_cache(maxsize=16)
def example(name: str, look: Look, width_pt: float, height_pt: float) -> Figure:
    """Draw one of the kinds' small puzzles for the how-to-play page."""
    shown, look = all_examples()[name], _example_look(name, look, min(width_pt, height_pt))
    figure = draw(make_puzzle(shown.recipe), look, width_pt, height_pt)
    return replace(figure, layers=figure.layers + figure.answer if shown.solved else figure.layers, answer=())


@lru_cache(maxsize=4)
def backing(width_pt: float, height_pt: float) -> Figure:
    """Draw random diagonals for the back of a page.

    They hide a marker that soaks through, and are no puzzle.
    """
    random = stream("backing")
    columns, rows = (int(side / PATTERN_CELL_PT) - 1 for side in (width_pt, height_pt))

    def diagonal(x: int, y: int) -> list[tuple[int, int]]:
        return [(x + 1, y), (x, y + 1)] if random() < 0.5 else [(x, y), (x + 1, y + 1)]

    ends = np.array([diagonal(x, y) for y in range(rows) for x in range(columns)]) + 0.5
    stroke = Stroke(Path.segments(ends * PATTERN_CELL_PT), PATTERN_GRAY, PATTERN_CELL_PT * 0.3)
    return Figure((columns + 1) * PATTERN_CELL_PT, (rows + 1) * PATTERN_CELL_PT, (stroke,))


def clear_share(frame: str | Picture, box: Box) -> tuple[float, float]:
    """Return the shares of the box's width and height that the frame leaves clear, about its centre."""
    if isinstance(frame, str):
        side = min(box.width, box.height) * EMOJI_SHARE
        return 1 - 2 * side / box.width, 1 - 2 * side / box.height
    return _window(frame) or (PANEL_SHARE, PANEL_SHARE)


@lru_cache(maxsize=16)
def _window(picture: Picture) -> tuple[float, float] | None:
    """Return those shares for the largest blank rectangle in the picture, if it can hold a maze."""
    ink = np.asarray(on_white(pixels(picture)).convert("L").resize((SAMPLE_PX, SAMPLE_PX))) < 246
    half = SAMPLE_PX // 2
    folded = (ink | ink[::-1] | ink[:, ::-1] | ink[::-1, ::-1])[half:, half:]
    reach = np.minimum.accumulate(np.where(folded.any(axis=1), folded.argmax(axis=1), half))
    rows = int((reach * np.arange(1, half + 1)).argmax())
    across, down = int(reach[rows]) / half, (rows + 1) / half
    return (across, down) if min(across, down) >= 0.55 else None


@lru_cache(maxsize=16)
def frame_figure(frame: str | Picture, width_pt: float, height_pt: float, palette: Palette) -> Figure:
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
