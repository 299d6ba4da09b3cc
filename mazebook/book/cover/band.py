"""Under a landscape, a band of the accent runs along the foot of the cover.

On the front it bears the author and the volume. On the back it is taller, for the facts and the barcode.
"""

import numpy as np

from mazebook.book.cover.draft import Draft
from mazebook.book.themes import LETTERS
from mazebook.core.fonts.catalog import width_em
from mazebook.core.fonts.wrapping import line_count
from mazebook.core.geometry import Box, Path
from mazebook.maze.draw.colors import WHITE
from mazebook.maze.draw.figure import Fill, Stroke


def add_band(draft: Draft, panel: Box, top_pt: float) -> None:
    """Add the band of one panel, from this height down and off the sheet."""
    sheet, spine, unit = draft.wrap.sheet, draft.wrap.spine, draft.unit
    left, right = (spine.center[0], sheet.right) if panel == draft.wrap.front else (0, spine.center[0])
    x = np.linspace(left, right, 90)
    swell_pt = unit * 0.7 if draft.theme.cover.is_playful else 0
    edge = np.column_stack(
        [x, top_pt - swell_pt * (1 + np.sin((x - panel.center[0]) / unit / 5.5 + np.pi / 2))]
    )
    area = np.vstack([edge, (right, sheet.bottom), (left, sheet.bottom)])
    line = Stroke(Path.polyline(edge), WHITE, unit * 0.8, "butt")
    if not draft.theme.cover.is_playful:
        line = Stroke(line.path, draft.scheme.highlight, max(unit * 0.3, 1), "butt")
    draft.layers += [Fill(Path.polyline(area, closed=True), draft.scheme.plate), line]
    draft.floors[panel] = top_pt
    draft.keep_clear(Box(left, top_pt + unit * 1.2, right, sheet.bottom))


def front_band(draft: Draft) -> None:
    """Add the band with the author and the volume, if the book has either."""
    author, volume, unit, wrap = draft.book.settings.author, draft.book.volume, draft.unit, draft.wrap
    if not (author or volume):
        return
    face, row = draft.theme.display.bold, wrap.front.grown(-wrap.margin_pt)
    volume_pt = draft.fitted(volume, face, unit * 5.2, row.width * 0.34)
    tag_pt = (
        min(width_em(volume, face) * volume_pt * 1.03 + volume_pt * 1.3, row.width * 0.6) if volume else 0
    )
    width = row.width - (tag_pt + unit * 3 if volume else 0)
    author_pt = draft.fitted(author, face, unit * 4.4, width)
    height = max(
        line_count(author, face, author_pt, width) * author_pt * 1.25, volume_pt * 1.45 if volume else 0
    )
    bottom = wrap.front.bottom - wrap.least_margin_pt
    row = row._replace(top=bottom - height, bottom=bottom)
    add_band(draft, wrap.front, row.top - unit * 2.2)
    if author:
        kind = "author display flush" if volume else "author display"
        draft.line(kind, author, row._replace(right=row.left + width), author_pt)
    if volume:
        tag = Box.centered(
            (row.right - tag_pt / 2 if author else row.center[0], row.center[1]), tag_pt, volume_pt * 1.45
        )
        radius = min(draft.theme.cover.plate_radius * unit, tag.height / 2)
        is_pale = draft.scheme.text == draft.scheme.ink
        color = LETTERS[0] if draft.theme.cover.is_playful else draft.scheme.highlight
        draft.layers.append(Fill(Path.panel(tag, radius), WHITE if is_pale else color))
        draft.line("volume display inked centered", volume, tag.grown(-volume_pt * 0.4), volume_pt)
