"""The one place that calls WeasyPrint, which is slow to import and needs Pango.

Workers import this module, so it imports nothing of ours that would bring NumPy or Pydantic along.
"""

import contextlib
import gc
import io
import logging
import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from mazebook.core.errors import BuildError, InputError, MazebookError
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.process import collector_paused
from mazebook.core.workers import scratch_folder
from mazebook.output.pdf.laid_out import LaidOut, cannot_lay_out
from mazebook.output.pdf.pango import fault_and_cure, find_pango, loading_from

PT_PER_PX = 0.75
_MARGIN_BOXES = (
    *(
        f"@{side}-{place}"
        for side in ("top", "bottom")
        for place in ("left-corner", "left", "center", "right", "right-corner")
    ),
    *(f"@{side}-{place}" for side in ("left", "right") for place in ("top", "middle", "bottom")),
)
_NO_FAULT = "Using fontTools instead of HarfBuzz-Subset"
"""Without that optional library the fonts are cut down more slowly, and print the same."""


@cache
def library() -> Any:
    # fontTools stamps the time into each font that it cuts down, unless this is set.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "315532800")
    pango, ignored = find_pango(), io.StringIO()
    try:
        with (
            loading_from(pango.folder),
            contextlib.redirect_stdout(ignored),
            contextlib.redirect_stderr(ignored),
        ):
            import weasyprint
    except (OSError, ImportError, AttributeError) as error:  # an old Pango lacks functions
        faults = pango.faults or (str(error),)
        raise BuildError(f"WeasyPrint needs the Pango library, {fault_and_cure(faults)}") from None
    from PIL import ImageFile

    # WeasyPrint turns this on for the whole process, and half of a damaged image would then pass as whole.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    _skip_empty_margins(weasyprint.layout)
    return weasyprint


def _skip_empty_margins(layout: Any) -> None:
    """It sizes sixteen boxes in the margins of every page, even if no rule puts anything in them."""
    make = layout.make_margin_boxes

    def made_if_filled(context: Any, page: Any, state: object) -> Any:
        styles = (context.style_for(page.page_type, name) for name in _MARGIN_BOXES)
        contents = (style["content"] for style in styles if style is not None)
        is_filled = any(each not in ("normal", "inhibit", "none") for each in contents)
        return make(context, page, state) if is_filled else ()

    layout.make_margin_boxes = made_if_filled


def _fetcher(faces: Sequence[Path]) -> Any:
    """Serves the book's fonts and embedded data, and neither other files nor the network."""
    urls = library().urls

    def fetch(self: Any, url: str, headers: object = None) -> Any:
        if found := re.fullmatch(r"font:(\d+)", url):
            return urls.URLFetcherResponse(url, faces[int(found[1])].read_bytes())
        return urls.URLFetcher.fetch(self, url, headers)

    return type("Fetcher", (urls.URLFetcher,), {"fetch": fetch})(allowed_protocols={"data"})


@contextlib.contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    records: list[logging.LogRecord] = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append  # type: ignore[method-assign, assignment]
    logger = logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield records
    finally:
        logger.removeHandler(handler)


@contextlib.contextmanager
def _font_config() -> Iterator[Any]:
    """WeasyPrint copies fonts to a folder, which it would remove only if the garbage collector got to it."""
    with scratch_folder() as folder:
        config = library().text.fonts.FontConfiguration()
        config._folder = folder
        yield config


def lay_out(html: str, faces: Sequence[Path] = ()) -> LaidOut:
    """WeasyPrint logs what it could not draw and carries on. Here that is an error."""
    weasyprint = library()
    with _logged() as records, _font_config() as fonts:
        document = weasyprint.HTML(string=html, url_fetcher=_fetcher(faces)).render(font_config=fonts)
        pdf = document.write_pdf(uncompressed_pdf=True)
    problems, warnings, missing = [], [], ""
    for record in records:
        message = record.getMessage()
        if record.exc_info and isinstance(record.exc_info[1], KeyboardInterrupt):
            raise KeyboardInterrupt
        if code := re.search(r"\.notdef.*U\+([0-9A-F]+)", message, re.DOTALL):
            missing += chr(int(code[1], 16))
        elif record.levelno >= logging.ERROR:
            problems.append(cannot_lay_out(message))
        elif not message.startswith(_NO_FAULT):
            warnings.append(f"layout: {message[:200]}")
    if problems:
        raise InputError(*problems)
    boxes = [
        {name: tuple(side * PT_PER_PX for side in box) for name, box in page.anchors.items()}
        for page in document.pages
    ]
    families = sorted({font.family for font in document.fonts.values()})
    return LaidOut(pdf, boxes, families, warnings, "".join(dict.fromkeys(missing)))


def lay_out_part(part: tuple[str, Sequence[Path]]) -> LaidOut:
    with collector_paused():  # the pages' boxes live to the end, and are then cleared in one sweep
        laid_out = lay_out(*part)
        gc.collect(0)
    return laid_out


@contextlib.contextmanager
def at_each_page(check: Callable[[], None]) -> Iterator[None]:
    """Call `check` as this process lays out each page, so that it can end a long layout by raising."""

    def on_record(record: logging.LogRecord) -> bool:
        # WeasyPrint also reports while it is imported, and would never recover from being cut short there.
        if "Page" in record.getMessage():
            check()
        return False

    logger = logging.getLogger("weasyprint.progress")
    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addFilter(on_record)
    try:
        yield
    finally:
        logger.removeFilter(on_record)
        logger.setLevel(level)


def warm_up() -> None:
    """Import WeasyPrint now, while there is nothing to lay out. If it is missing, the first use says so."""
    with contextlib.suppress(MazebookError):
        if not find_pango().faults:
            # A letter makes it load all that it leaves for its first use. The machine may have no fonts.
            style = "@font-face{font-family:own;src:url(font:0)}*{font-family:own}"
            lay_out(f"<style>{style}</style>a", [FAMILIES["fredoka"].regular])
    gc.freeze()  # the collector need not walk all that was imported, again and again
