"""HTML with empty boxes is laid out here.

WeasyPrint lays it out. Without Pango a browser does, which is good enough for printing at home.
The workers get their pages sooner if nothing here imports pikepdf.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import tee
from pathlib import Path

from mazebook.book.html.render import Html
from mazebook.core.errors import BuildError
from mazebook.core.workers import Workers
from mazebook.output.pdf.pango import fault_and_cure, find_pango
from mazebook.output.pdf.weasy import LaidOut, lay_out_part

PARTS_WHILE_IMPORTING = 4
"""The workers would lay out this many before this process had imported WeasyPrint and done one."""


def _browser() -> Path | None:
    """Return the browser that must lay out the pages, or None if Pango is there."""
    if not (faults := find_pango().faults):
        return None
    from mazebook.output.pdf.browser import find_browser

    if browser := find_browser():
        return browser
    raise BuildError(
        f"making a PDF needs Edge, Chrome or Chromium, or else the Pango library, {fault_and_cure(faults)}\n"
        "Without it, --only svg,html works, and book.html prints well from a browser."
    )


def require_pango(files: str) -> None:
    """Refuse to use a browser, whose PDF changes with its version and is held to no printer's rules."""
    if faults := find_pango().faults:
        raise BuildError(
            f"making {files} needs the Pango library, {fault_and_cure(faults)}\n"
            "Without it, print: home makes a PDF through Edge, Chrome or Chromium, and --only svg,html works."
        )


def layout_warnings() -> list[str]:
    """Return a warning for whoever has made a PDF, if a browser laid it out."""
    if not (browser := _browser()):
        return []
    return [
        f"{browser.name} laid out the pages, which is fine for printing at home. "
        f"A printer's files need the Pango library, {fault_and_cure(find_pango().faults)}"
    ]


def layout_workers(workers: Workers) -> Workers:
    """Return no workers for a browser, whose own processes would outlive a worker that was killed."""
    return Workers(1) if _browser() else workers


def start_layout(parts: Iterable[Html], workers: Workers) -> Iterator[tuple[Html, LaidOut]]:
    """Have the workers begin now. Each part is awaited only when it is asked for."""
    if browser := _browser():
        from mazebook.output.pdf.browser import lay_out_in_browser

        return (_completed(html, lay_out_in_browser(browser, html)) for html in parts)
    kept, sent = tee(parts)
    jobs = ((html.text, html.faces) for html in sent)
    return map(_completed, kept, workers.map(lay_out_part, jobs, backlog=PARTS_WHILE_IMPORTING))


def _completed(html: Html, laid_out: LaidOut) -> tuple[Html, LaidOut]:
    """Add the boxes that light HTML leaves out to those that the layout found."""
    boxes = [{**html.known_boxes.get(index, {}), **found} for index, found in enumerate(laid_out.boxes)]
    return html, replace(laid_out, boxes=boxes)
