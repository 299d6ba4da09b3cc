"""Who lays out the pages: WeasyPrint, or without Pango a browser, which will do for printing at home."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import tee
from pathlib import Path

from mazebook.book.html.render import Html
from mazebook.core.errors import BuildError
from mazebook.core.workers import Workers
from mazebook.output.pdf.browser import find_browser, lay_out_in_browser
from mazebook.output.pdf.laid_out import LaidOut
from mazebook.output.pdf.pango import fault_and_cure, find_pango
from mazebook.output.pdf.weasy import lay_out_part

_WITHOUT = "Without it, --only svg,html works, and book.html prints well from a browser."


def _browser() -> Path | None:
    """None if Pango is there."""
    if not (faults := find_pango().faults):
        return None
    if browser := find_browser():
        return browser
    raise BuildError(
        f"making a PDF needs Edge, Chrome or Chromium, or else the Pango library, {fault_and_cure(faults)}\n"
        f"{_WITHOUT}"
    )


def require_pango(files: str) -> None:
    """A browser's PDF changes with its version, and has not been held to any printer's rules."""
    if faults := find_pango().faults:
        raise BuildError(
            f"making {files} needs the Pango library, {fault_and_cure(faults)}\n"
            "Without it, print: home makes a PDF through Edge, Chrome or Chromium, and --only svg,html works."
        )


def layout_warnings() -> list[str]:
    """For whoever has made a PDF."""
    if not (browser := _browser()):
        return []
    return [
        f"{browser.name} laid out the pages, which is fine for printing at home. "
        f"A printer's files need the Pango library, {fault_and_cure(find_pango().faults)}"
    ]


def layout_workers(workers: Workers) -> Workers:
    """A browser has processes of its own, and would outlive a worker that was killed."""
    return Workers(1) if _browser() else workers


def start_layout(parts: Iterable[Html], workers: Workers) -> Iterator[tuple[Html, LaidOut]]:
    """The workers begin now, and each part is awaited only when it is asked for."""
    if browser := _browser():
        return (_completed(html, lay_out_in_browser(browser, html)) for html in parts)
    kept, sent = tee(parts)
    return map(_completed, kept, workers.map(lay_out_part, ((html.text, html.faces) for html in sent)))


def _completed(html: Html, laid_out: LaidOut) -> tuple[Html, LaidOut]:
    """Add the boxes that light HTML leaves out to those that the layout found."""
    boxes = [{**html.known_boxes.get(index, {}), **found} for index, found in enumerate(laid_out.boxes)]
    return html, replace(laid_out, boxes=boxes)
