"""Pages from the built-in templates, rewritten so that they come out the same for a third less work.

It relies on what only those templates promise: a section is one sheet, a placed figure stands straight on
its section and has no look of its own, and no rule selects by an id or a style. A user's are left alone.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from mazebook.book.html.render import Html
from mazebook.output.pdf.laid_out import LaidOut

_PLACED_FIGURE = re.compile(
    r'<div class="figure placed" id="([^"]+)" '
    r'style="left:([-\d.]+)pt;top:([-\d.]+)pt;width:([\d.]+)pt;height:([\d.]+)pt"></div>'
)
_STYLED = re.compile(r'<(\w+)(?: class="([^"]*)")? style="([^"&<>{}]*)">')


class Lightened(NamedTuple):
    text: str
    boxes: dict[int, dict[str, tuple[float, ...]]]
    """Of the figures that were taken out, by the index of their page."""

    def completed(self, laid_out: LaidOut) -> LaidOut:
        return replace(
            laid_out, boxes=[self.boxes.get(page, {}) | found for page, found in enumerate(laid_out.boxes)]
        )


def lightened(html: Html) -> Lightened:
    if not html.is_built_in:
        return Lightened(html.text, {})
    boxes = {
        page: {name: _box(*map(float, place)) for name, *place in _PLACED_FIGURE.findall(section)}
        for page, section in enumerate(html.text.split("<section")[1:])
    }
    return Lightened(_with_shared_styles(_PLACED_FIGURE.sub("", html.text)), boxes)


def _box(left: float, top: float, width: float, height: float) -> tuple[float, ...]:
    return left, top, left + width, top + height


def _with_shared_styles(text: str) -> str:
    """WeasyPrint works out one style for elements that are alike, but not if they have a style attribute."""
    names: dict[str, str] = {}

    def with_class(found: re.Match[str]) -> str:
        tag, classes, style = found.groups("")
        return f'<{tag} class="{classes} {names.setdefault(style, f"style-{len(names)}")}">'

    text = _STYLED.sub(with_class, text)
    # The id gives each the upper hand that the attribute had.
    rules = "".join(f".{name}:not(#none){{{style}}}" for style, name in names.items())
    return text.replace("</style>", f"{rules}</style>", 1)
