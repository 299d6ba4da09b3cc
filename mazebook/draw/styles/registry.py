"""Every wall style by name."""

from mazebook.draw.styles.lines import LINES
from mazebook.draw.styles.rounded import ROUNDED
from mazebook.draw.styles.sketch import SKETCH
from mazebook.draw.styles.style import Style

STYLES: dict[str, Style] = {
    "lines": LINES,
    "rounded": ROUNDED,
    "tubes": Style(None),
    "sketch": SKETCH,
    "path": Style(None, centered=True),
}
