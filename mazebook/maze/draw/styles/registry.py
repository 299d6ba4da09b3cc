"""Every wall style by name."""

from mazebook.maze.draw.styles.lines import LINES
from mazebook.maze.draw.styles.rounded import ROUNDED
from mazebook.maze.draw.styles.sketch import SKETCH
from mazebook.maze.draw.styles.style import Style

STYLES: dict[str, Style] = {
    "lines": LINES,
    "rounded": ROUNDED,
    "tubes": Style(None),
    "sketch": SKETCH,
    "path": Style(None, centered=True),
}
